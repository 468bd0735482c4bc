// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var Board = /* @__PURE__ */ shared("Board");
  var PLAIN_LOOK = /* @__PURE__ */ shared("PLAIN_LOOK");
  var Pen = /* @__PURE__ */ shared("Pen");
  var Query = /* @__PURE__ */ shared("Query");
  var Sheet = /* @__PURE__ */ shared("Sheet");
  var alt = /* @__PURE__ */ shared("alt");
  var apart = /* @__PURE__ */ shared("apart");
  var areaInWords = /* @__PURE__ */ shared("areaInWords");
  var boxOf = /* @__PURE__ */ shared("boxOf");
  var byId = /* @__PURE__ */ shared("byId");
  var callAt = /* @__PURE__ */ shared("callAt");
  var canSet = /* @__PURE__ */ shared("canSet");
  var cellsOf = /* @__PURE__ */ shared("cellsOf");
  var chooseProgram = /* @__PURE__ */ shared("chooseProgram");
  var chosenProgram = /* @__PURE__ */ shared("chosenProgram");
  var colourOf = /* @__PURE__ */ shared("colourOf");
  var contrast = /* @__PURE__ */ shared("contrast");
  var coverer = /* @__PURE__ */ shared("coverer");
  var data = /* @__PURE__ */ shared("data");
  var drawMarks = /* @__PURE__ */ shared("drawMarks");
  var figure = /* @__PURE__ */ shared("figure");
  var fillOf = /* @__PURE__ */ shared("fillOf");
  var finish = /* @__PURE__ */ shared("finish");
  var firstIndex = /* @__PURE__ */ shared("firstIndex");
  var hasNumbers = /* @__PURE__ */ shared("hasNumbers");
  var here = /* @__PURE__ */ shared("here");
  var homeOf = /* @__PURE__ */ shared("homeOf");
  var inkOn = /* @__PURE__ */ shared("inkOn");
  var inksOf = /* @__PURE__ */ shared("inksOf");
  var isFrame = /* @__PURE__ */ shared("isFrame");
  var isOfAnySize = /* @__PURE__ */ shared("isOfAnySize");
  var layOutLabels = /* @__PURE__ */ shared("layOutLabels");
  var make = /* @__PURE__ */ shared("make");
  var markInHand = /* @__PURE__ */ shared("markInHand");
  var mixed = /* @__PURE__ */ shared("mixed");
  var numberTiles = /* @__PURE__ */ shared("numberTiles");
  var outlineOn = /* @__PURE__ */ shared("outlineOn");
  var ownQuery = /* @__PURE__ */ shared("ownQuery");
  var pageAddress = /* @__PURE__ */ shared("pageAddress");
  var path = /* @__PURE__ */ shared("path");
  var picture = /* @__PURE__ */ shared("picture");
  var placedCount = /* @__PURE__ */ shared("placedCount");
  var playerPicture = /* @__PURE__ */ shared("playerPicture");
  var quadrantsOf = /* @__PURE__ */ shared("quadrantsOf");
  var say = /* @__PURE__ */ shared("say");
  var sceneFor = /* @__PURE__ */ shared("sceneFor");
  var search = /* @__PURE__ */ shared("search");
  var showHoleFields = /* @__PURE__ */ shared("showHoleFields");
  var shown = /* @__PURE__ */ shared("shown");
  var site = /* @__PURE__ */ shared("site");
  var svgElement = /* @__PURE__ */ shared("svgElement");
  var takesIndices = /* @__PURE__ */ shared("takesIndices");
  var tileCount = /* @__PURE__ */ shared("tileCount");
  var tiles = /* @__PURE__ */ shared("tiles");
  var title = /* @__PURE__ */ shared("title");
  var watchHoleFields = /* @__PURE__ */ shared("watchHoleFields");
  var whenProgramChosen = /* @__PURE__ */ shared("whenProgramChosen");
  var writeAddress = /* @__PURE__ */ shared("writeAddress");

  // player/look-options.js
  var { limits } = data;
  var AREA = /^\(?(\d+),(\d+)\)?(?::\(?(\d+),(\d+)\)?)?$/;
  function areaOf(text, k, first = 0) {
    const numbers = AREA.exec(text.normalize("NFKC").replace(/\s/g, ""))?.slice(1).filter(Boolean).map((digits) => Number(digits) - first);
    return numbers?.every((at) => at >= 0 && at < 2 ** k) ? areaBetween(numbers.slice(0, 2), numbers.slice(-2)) : void 0;
  }
  var areaBetween = (one, other) => [...one.map((at, axis) => Math.min(at, other[axis])), ...one.map((at, axis) => Math.abs(at - other[axis]) + 1)];
  function areaText([top, left, rows, cols], first = 0) {
    const corner2 = `${top + first},${left + first}`;
    return rows * cols === 1 ? corner2 : `${corner2}:${top + first + rows - 1},${left + first + cols - 1}`;
  }
  function labelText(typed, longest = limits.label) {
    const text = typed.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ").trim();
    const characters = [...text];
    return text && characters.length <= longest && characters.every(canSet) ? text : void 0;
  }
  function holeLabelOf(typed) {
    const text = labelText(typed, limits.holeLabel);
    return text?.includes(" ") ? void 0 : text;
  }
  function coloursOf(text) {
    const colours2 = text.split(",").map(colourOf).filter((colour) => colour !== void 0);
    const isWhole = colours2.length === text.split(",").length;
    return isWhole && colours2.length >= 3 && colours2.length <= limits.colors ? colours2 : void 0;
  }
  var backgroundOf = (text) => ["none", "transparent"].includes(text.toLowerCase()) ? "none" : colourOf(text);
  function marksThatFit({ highlight, label }, k) {
    const place = (area) => Math.max(area[0] + area[2], area[1] + area[3]) <= 2 ** k ? area : null;
    const { refused } = layOutLabels(label, { across: 2 ** k, place });
    return { highlight: highlight.filter(place), label: label.filter((each) => !refused.has(each)) };
  }
  function readMarks(query, k) {
    const badArea = say("valid_area", { min: 0, max: 2 ** k - 1 });
    const textsOf = (name) => {
      const texts = query.exact(name);
      if (texts.length > limits.areas) query.note(`${name}=${texts[limits.areas]}`, say("valid_marks", { max: limits.areas }));
      return texts.slice(0, limits.areas);
    };
    const marks = { highlight: [], label: [] };
    for (const typed of textsOf("highlight")) {
      const area = areaOf(typed.replace(/[.。]$/, ""), k);
      if (area) marks.highlight.push(area);
      else query.note(`highlight=${typed}`, badArea);
    }
    for (const typed of textsOf("label")) {
      const [, place = "", words = ""] = /^(.*?)[=＝](.*)$/s.exec(typed) ?? [];
      const [area, text] = [areaOf(place, k), labelText(words)];
      if (area && text) marks.label.push([area, text]);
      else query.note(`label=${typed}`, !place ? say("valid_label") : !area ? badArea : say("valid_text", { max: limits.label }));
    }
    const { refused } = layOutLabels(marks.label, { across: 2 ** k });
    for (const [area, text] of refused) query.note(`label=${areaText(area)}=${text}`, say("label_small"));
    return { ...marks, label: marks.label.filter((each) => !refused.has(each)) };
  }
  function readLook(query, k) {
    const indices = query.choice("indices", ["0", "1", "none"], null);
    const holeLabel = () => holeLabelOf(query.exact("hole_label")[0]);
    return {
      colors: query.read("colors", coloursOf, say("valid_colors", { max: limits.colors }), PLAIN_LOOK.colors),
      background: query.read("background", backgroundOf, say("valid_colour"), PLAIN_LOOK.background),
      frame_color: query.read("frame_color", colourOf, say("valid_colour"), null),
      indices: indices === null || indices === "none" ? indices : Number(indices),
      hole_label: query.read("hole_label", holeLabel, say("valid_hole_label", { max: limits.holeLabel }), PLAIN_LOOK.hole_label),
      ...readMarks(query, k)
    };
  }
  function lookOptions(look) {
    const single = (
      /** @type {const} */
      ["colors", "background", "frame_color", "indices", "hole_label"]
    );
    return [
      ...single.filter((name) => `${look[name]}` !== `${PLAIN_LOOK[name]}`).map((name) => [name, `${look[name]}`]),
      ...look.highlight.map((area) => ["highlight", areaText(area)]),
      ...look.label.map(([area, text]) => ["label", `${areaText(area)}=${text}`])
    ];
  }

  // player/elements.js
  var element = (id) => (
    /** @type {HTMLElement} */
    byId(id)
  );
  var control = (id) => (
    /** @type {HTMLInputElement} */
    byId(id)
  );
  var optional = (id) => (
    /** @type {HTMLInputElement | null} */
    byId(id)
  );
  var choicesIn = (id) => [...byId(id)?.querySelectorAll("option, input") ?? []].map((each) => each.getAttribute("value") ?? "");
  function setText(notice, text) {
    if (notice.textContent !== text) notice.textContent = text;
  }

  // player/trace.js
  var eventCount = (size) => size === 1 ? 2 : 10 + 4 * eventCount(size / 2);
  function momentAt(board, line) {
    const stack = [];
    let [done, counter] = [0, 0];
    function follow(call) {
      const running = { call, start: done + 1, t: null, quadrant: null, written: [] };
      stack.push(running);
      if (++done === line) return "call";
      if (call.size === 1) return "return";
      running.t = ++counter;
      if (++done === line) return "number";
      for (const [quadrant, inner] of quadrantsOf(call).entries()) {
        running.quadrant = quadrant;
        if (++done === line) return "test";
        if (quadrant !== call.home) {
          running.written.push(inner.hole);
          if (++done === line) return "write";
        }
        if (line <= done + eventCount(inner.size)) return follow(inner);
        done += eventCount(inner.size);
        counter += tileCount(Math.log2(inner.size));
      }
      return "return";
    }
    const kind = line ? follow(tiles(board)[0]) : "start";
    return { kind, stack, counter };
  }
  function startOf({ caller, quadrant, size }) {
    if (!caller) return 1;
    const writes = quadrant + 1 - Number(caller.home <= quadrant);
    const [number, tests, itself] = [1, quadrant + 1, 1];
    return startOf(caller) + number + tests + writes + quadrant * eventCount(size) + itself;
  }
  function lineOfStep(figure2) {
    if (!figure2.step) return 0;
    const call = callAt(figure2);
    if (figure2.view === "cut") return startOf(call);
    return startOf(call) + (call.size === 2 ? eventCount(2) - 1 : 2 + Number(call.home !== 0));
  }
  var returnOf = ({ start: start2, call }) => start2 + eventCount(call.size) - 1;
  function lineAfterCall(board, line) {
    if (line >= eventCount(2 ** board.k)) return line + 1;
    const { kind, stack } = momentAt(board, line + 1);
    return kind === "call" ? returnOf(stack[stack.length - 1]) : line + 1;
  }
  var lineAfterReturn = (board, line) => momentAt(board, line).stack.map(returnOf).findLast((end) => end > line) ?? line + 1;
  function tilesWritten(board, { stack, counter }) {
    const begun = tiles(board).slice(0, counter);
    for (const { t, call, written } of stack) if (t !== null && written.length < 3) begun[t - 1] = { ...call, cells: written };
    return begun;
  }
  var cellsUnwritten = ({ stack }) => stack.flatMap(({ t, call, written }) => t === null ? [] : cellsOf(
    /** @type {any} */
    call
  ).slice(written.length));

  // player/frames.js
  var WAYS = {
    step: { last: tileCount, frame: (at) => ({ step: at }), position: ({ step }) => step ?? 0 },
    split: {
      last: (k) => 2 * tileCount(k),
      frame: (at) => at ? { view: at % 2 ? "cut" : "split", step: Math.ceil(at / 2) } : { step: 0 },
      position: ({ step, view }) => 2 * (step ?? 0) - Number(view === "cut")
    },
    level: { last: (k) => k, frame: (at) => ({ level: at }), position: ({ level }) => level ?? 0 },
    line: { last: (k) => eventCount(2 ** k), frame: (at) => ({ line: at }), position: ({ line }) => line ?? 0 }
  };
  function frame(by, number, cut = false) {
    const at = by === "split" && number ? 2 * number - Number(cut) : number;
    return { by, view: "board", step: null, level: null, line: null, ...at === null ? {} : WAYS[by].frame(at) };
  }
  var endOf = ({ by, k }) => WAYS[by].last(k) + 1;
  var positionOf = (state) => isFrame(state) ? WAYS[state.by].position(state) : endOf(state);
  var frameAt = (state, at) => ({ ...frame(state.by, null), ...at < endOf(state) && WAYS[state.by].frame(Math.max(0, at)) });
  function stepOf(state) {
    return state.line === null ? state.step ?? state.level : momentAt(state, state.line).counter;
  }
  function converted(state, by) {
    if (by === state.by) return frameAt(state, positionOf(state));
    const step = stepOf(state);
    if (!step) return frame(by, step);
    if (by === "level") return frame(by, callAt({ ...state, step }).level);
    return by === "line" ? frame(by, lineOfStep({ ...state, step })) : frame(by, step, state.view === "cut");
  }

  // player/address.js
  var { styles, sizes } = data;
  var KS = Object.keys(sizes).map(Number);
  var DIVIDED = ["cut", "split"];
  var MAX_K_FOR_MOVING_STEPS = 4;
  var sequenceOf = ({ k, by }) => k > MAX_K_FOR_MOVING_STEPS || by === "level" ? "levels" : "steps";
  function readPicture(query, k) {
    const kinds = choicesIn("kinds");
    const views = /* @__PURE__ */ new Set(["board", ...DIVIDED, ...kinds.filter((kind) => kind !== "shown" && kind !== "animation")]);
    const view = query.choice("view", [...views], "board");
    const sequences = k > MAX_K_FOR_MOVING_STEPS ? ["levels"] : ["steps", "levels"];
    const animate = kinds.length && view === "board" ? query.choice("animate", sequences, null) : null;
    if (kinds.length && view !== "board" && query.has("animate")) query.ignore("animate", say("valid_animate"));
    const by = DIVIDED.includes(view) ? "split" : animate === "levels" ? "level" : null;
    return { kind: animate ? "animation" : kinds.includes(view) ? view : "shown", view, by };
  }
  function readFrame(query, board) {
    const { k, style } = board;
    const { kind, view, by: implied } = readPicture(query, k);
    const named = query.choice("by", choicesIn("by"), null);
    const by = named ?? implied;
    const cut = query.choice("cut", ["0", "1"], view === "cut" && !named ? "1" : "0") === "1";
    const lasts = { step: tileCount(k), level: k, ...choicesIn("by").includes("line") && { line: eventCount(2 ** k) } };
    let found = null;
    for (const [name, last] of Object.entries(lasts)) {
      const number = query.whole(name, 0, last, null);
      if (number === null) continue;
      if (found || !styles[style].tiled) query.ignore(name, say("valid_frame"));
      else found = frame(name === "step" && by === "split" ? by : name, number, cut);
    }
    if (!styles[style].tiled) return { kind, ...frame("step", null) };
    if (found && by === "line") return { kind, ...converted({ ...board, ...found }, by) };
    return { kind, ...found ?? frame(by ?? "step", DIVIDED.includes(view) && !named ? 1 : null, cut) };
  }
  function readState(query, example2) {
    const board = query.board(KS[0], KS[KS.length - 1], example2);
    const readable = Object.keys(styles).filter((name) => board.k <= styles[name].max_k);
    const state = { ...example2, ...board, style: query.choice("style", readable, "color") };
    Object.assign(state, readFrame(query, state), readLook(query, board.k), {
      speed: query.choice("speed", choicesIn("speed"), example2.speed),
      code: choicesIn("program").length ? query.choice("code", choicesIn("program"), example2.code) : example2.code,
      show: query.choice("show", ["code", "board"], null)
    });
    const isBare = query.unread.size === query.fields.size;
    if (query.instead) query.instead = { ...board, indices: state.indices };
    return { ...isBare ? example2 : state, notice: query.complaint() };
  }
  function searchOf(state, example2) {
    const { k, row, col, step, level, line, kind, show } = state;
    const unusual = (name) => state[name] === example2[name] ? null : state[name];
    const animate = kind === "animation" ? sequenceOf(state) : null;
    const impliesBy = DIVIDED.includes(kind) || animate === "levels";
    const fields = {
      k,
      row,
      col,
      style: unusual("style"),
      step,
      level,
      by: impliesBy ? state.by : level === null ? unusual("by") : null,
      line,
      cut: state.view === "cut" ? 1 : null,
      speed: unusual("speed"),
      code: state.code === "python" && (chosenProgram() ?? "python") === "python" ? null : state.code,
      show,
      view: kind === "shown" || animate ? null : kind,
      animate
    };
    const given2 = Object.entries(fields).filter(([, value]) => value !== null).map(([name, value]) => [name, `${value}`]);
    const look = lookOptions(state).map(([name, text]) => [name, name.endsWith("label") ? text : text.replaceAll("#", "")]);
    return `?${new URLSearchParams([...given2, ...look])}`.replace(/%2C|%3A|%3D/g, decodeURIComponent);
  }

  // player/scene.js
  function atLine(figure2, line) {
    const scene = sceneFor(figure2, figure2.k);
    const { style } = scene;
    const moment = momentAt(figure2, line);
    const begun = tilesWritten(figure2, moment);
    const running = moment.stack.at(-1);
    const fill = (tile) => fillOf(tile, figure2);
    const square = ([top, left, size], ...paint) => scene.square(top, left, size, ...paint);
    if (running) square(boxOf(running.call), style.wash);
    scene.emptyBoard();
    scene.tiles(begun.filter((tile) => !tile.cells), fill);
    for (const tile of begun) for (const cell of tile.cells ?? []) square([...cell, 1], fill(tile), outlineOn(fill(tile)));
    if (running) {
      const { call, quadrant, written } = running;
      const bold = Math.max(scene.bold, scene.side / 200);
      for (const caller of moment.stack) square(boxOf(caller.call), "none", style.accent, caller === running ? bold : bold / 3);
      if (moment.kind === "test") {
        square(boxOf(quadrantsOf(call)[quadrant ?? 0]), "none", style.accent, bold).setAttribute("stroke-dasharray", `${2.5 * bold} ${1.5 * bold}`);
      }
      if (moment.kind === "write") square([...written[written.length - 1], 1], "none", style.line, bold);
      const older = coverer(call);
      if (older) scene.ringCell(call.hole[0], call.hole[1], fill(older));
    }
    return finish(scene, figure2, begun);
  }
  var playerScene = (figure2) => figure2.line === null ? playerPicture(figure2) : atLine(figure2, figure2.line);

  // maker/animation.js
  function during(start2, stop) {
    const time = (frames) => `${frames * data.drawing.seconds}s`;
    if (!stop) return svgElement("g", {}, svgElement("set", { attributeName: "display", to: "none", dur: time(start2) }));
    const timing = { attributeName: "display", to: "inline", begin: time(start2), dur: time(stop - start2) };
    return svgElement("g", { display: "none" }, svgElement("set", timing));
  }
  function tileByTile(figure2) {
    const scene = sceneFor(figure2, figure2.k);
    const all = tiles(figure2);
    const forEachTile = (lasts, draw) => {
      for (const tile of all) {
        scene.drawIn(scene.svg.appendChild(during(tile.number, lasts ? void 0 : tile.number + 1)));
        draw(tile);
      }
      scene.drawIn(scene.svg);
    };
    forEachTile(false, (tile) => {
      const [top, left, size] = boxOf(tile);
      scene.square(top, left, size, scene.style.wash);
    });
    scene.emptyBoard();
    forEachTile(true, (tile) => scene.tiles([tile], () => fillOf(tile, figure2)));
    forEachTile(false, (tile) => markInHand(scene, figure2, tile));
    if (scene.style.numbered) forEachTile(true, (tile) => numberTiles(scene, figure2, [tile]));
    return finish(scene, figure2, []);
  }
  function levelByLevel(figure2) {
    const scene = sceneFor(figure2, figure2.k);
    for (let at = 0; at <= figure2.k + 1; at++) {
      const level = at > figure2.k ? null : at;
      const { svg } = picture({ ...figure2, animate: null, level });
      scene.svg.appendChild(during(at, level === null ? void 0 : at + 1)).append(...svg.querySelectorAll(":scope > g"));
    }
    return scene;
  }
  var animation = (figure2) => figure2.animate === "steps" ? tileByTile(figure2) : levelByLevel(figure2);

  // maker/any-size.js
  var handed = JSON.parse(byId("any-size")?.textContent ?? "null");
  function drawingOf(figure2) {
    const { coloured, crossed_hole: crossed } = inksOf(figure2);
    return handed.drawings[figure2.view === "cost" ? "cost" : `general ${homeOf(figure2)} ${Number(coloured)} ${Number(crossed)}`];
  }
  function colourFor(role, style) {
    if (!role || role.startsWith("#")) return role;
    const [name, derived] = role.split(":").reverse();
    const colour = { checker0: style.checker[0], checker1: style.checker[1], level0: style.levels[0] }[name] ?? style[name];
    if (!derived) return colour;
    return !colour ? style.line : derived === "ink" ? inkOn(colour) : outlineOn(colour);
  }
  function anySizeLayout(figure2) {
    const [half, drawnHalf] = [2 ** (figure2.k - 1), handed.side / 2];
    const place = (area) => {
      const [top, left, rows, cols] = area;
      if (figure2.view === "cost") return null;
      if (area.every((number) => number % half === 0) && rows * cols > 1) return area.map((number) => number / half * drawnHalf);
      if (`${area}` === `${[figure2.row, figure2.col, 1, 1]}`) return [...drawingOf(figure2).hole, 1, 1];
      const isAtCentre = Math.min(top, left) >= half - 1 && Math.max(top + rows, left + cols) <= half + 1;
      return isAtCentre ? [drawnHalf + top - half, drawnHalf + left - half, rows, cols] : null;
    };
    return { across: handed.side, place };
  }
  function anySizeFigure(figure2) {
    const style = inksOf(figure2);
    const { view, elements } = drawingOf(figure2);
    const sheet = new Sheet(view, title(figure2), alt(figure2), style);
    const layout = anySizeLayout(figure2);
    const labelled = figure2.label.map(([area]) => layout.place(area)).filter((box) => box !== null);
    for (const [kind, fillRole, strokeRole, weight, ...rest] of elements.map((at) => handed.elements[at])) {
      const [fill, stroke] = [fillRole, strokeRole].map((role) => colourFor(role, style) ?? "none");
      const [x, y, last] = rest;
      if (kind === "path") sheet.path(rest[0], fill, stroke, weight);
      if (kind === "disc") sheet.ring(y - 0.5, x - 0.5, last, weight, stroke, fill);
      const isReplaced = labelled.some(([top, left, height, width]) => top < y && y < top + height && left < x && x < left + width);
      if (kind === "label" && !isReplaced) sheet.write([[x, y, last, fill]], weight);
    }
    drawMarks(sheet, figure2, layout);
    return sheet;
  }

  // maker/tree.js
  var MAX_DEPTH = 2;
  var SIDES = [8, 4, 2];
  var TOPS = [0, 11, 18];
  var SPREADS = [[], [5.5], [10.4, 2.45]];
  var SMALLEST_CELL = 0.25;
  var [WEIGHT, TEXT] = [0.07, 0.95];
  function treeLayout(figure2) {
    const { k } = figure2;
    const depth = Math.min(k, MAX_DEPTH);
    const reach = Math.max(SIDES[0] / 2 + 1.5, 1.5 * SPREADS[depth].reduce((sum, each) => sum + each, 0) + SIDES[depth] / 2);
    const margin = 0.5 + 0.62 * TEXT * (2 * `${2 ** k}`.length + 2.5);
    const top = firstIndex(figure2) === null ? 0.5 : 1.6;
    const bottom = TOPS[depth] + SIDES[depth] + [0.5, 1.8, 3.6][Math.max(0, Math.min(k - MAX_DEPTH, 2))];
    const view = [-reach - margin - 0.3, -top, 2 * reach + margin + 0.8, top + bottom, 24];
    const scale = SIDES[0] / 2 ** k;
    return { depth, view, sizesAt: -reach - margin / 2, scale, left: -SIDES[0] / 2, across: 0.4 * view[2] / scale };
  }
  function treeFigure(figure2) {
    const { k, step } = figure2;
    const style = inksOf(figure2);
    const layout = treeLayout(figure2);
    const sheet = new Sheet(layout.view, title(figure2), alt(figure2), style);
    const running = [];
    for (let call = step ? callAt(figure2) : null; call; call = call.caller) running.unshift(call);
    const hasBegun = (call) => step === null || call.number <= step;
    function writeNumber({ call, depth, x }) {
      const [text, side, digits] = [`${call.number}`, SIDES[depth], `${tileCount(k)}`.length];
      const size = Math.min(TEXT, (depth < MAX_DEPTH ? 3.6 : 3.2) / digits);
      const [across, down] = depth < MAX_DEPTH ? [side / 2 + 0.4 + 0.32 * size * text.length, side / 2] : [0, side + 0.9];
      sheet.write([[x + across, TOPS[depth] + down, text, running.includes(call) ? style.accent : style.quiet]], size);
    }
    function drawBoard(node) {
      const { call, depth, x } = node;
      const side = SIDES[depth];
      const [top, left, cell] = [TOPS[depth], x - side / 2, Math.max(side / call.size, SMALLEST_CELL)];
      const weight = WEIGHT / Math.max(1, cell);
      if (cell === side / call.size) sheet.within(top, left, call.size, cell).grid(style.grid, weight / 2);
      sheet.square(top, left, side, "none", hasBegun(call) ? style.line : style.grid, WEIGHT);
      if (hasBegun(call) && call.size > 1) {
        sheet.within(top + side / 2, x, 2, cell, weight).tiles([{ row: -1, col: -1, home: call.home }], () => fillOf(call, figure2));
        writeNumber(node);
      }
      const older = coverer(call);
      if (hasBegun(call) || !older) {
        const [down, across] = [call.hole[0] - call.top, call.hole[1] - call.left].map((at) => Math.min(at / call.size * side, side - cell));
        const pen = sheet.within(top + down, left + across, 1, cell, 0.05);
        if (older) {
          pen.square(0, 0, 1, fillOf(older, figure2), outlineOn(fillOf(older, figure2)));
          pen.ringCell(0, 0, fillOf(older, figure2));
        } else {
          pen.hole(0, 0);
        }
      }
      if (running.includes(call)) sheet.square(top, left, side, "none", style.accent, 3 * WEIGHT);
    }
    function drawBranch(node) {
      const { call, depth, x } = node;
      const foot = TOPS[depth] + SIDES[depth];
      const below = depth < layout.depth ? quadrantsOf(call) : [];
      const children = below.map((inner, at) => ({ call: inner, depth: depth + 1, x: x + (at - 1.5) * SPREADS[layout.depth][depth] }));
      for (const child of children) {
        const isRunning = running.includes(child.call);
        const colour = isRunning ? style.accent : hasBegun(child.call) ? style.quiet : style.grid;
        sheet.path(`M${x} ${foot}L${child.x} ${TOPS[child.depth]}`, "none", colour, (isRunning ? 3 : 1) * WEIGHT);
      }
      drawBoard(node);
      if (!children.length && call.size > 2) {
        const colour = running.slice(0, -1).includes(call) ? style.accent : style.quiet;
        for (const down of [2, 2.5, 3]) sheet.ring(foot + down - 0.5, x - 0.5, 0.12, 0, "none", colour);
      }
      children.forEach(drawBranch);
    }
    drawBranch({ call: tiles(figure2)[0], depth: 0, x: 0 });
    for (let depth = 0; depth <= layout.depth; depth++) {
      const side = 2 ** (k - depth);
      sheet.write([[layout.sizesAt, TOPS[depth] + SIDES[depth] / 2, `${side}\xD7${side}`, style.quiet]], TEXT);
    }
    drawMarks(sheet, figure2, layout);
    const first = firstIndex(figure2);
    for (let at = 0; first !== null && at < 2 ** k; at++) {
      const middle = (at + 0.5) * layout.scale;
      sheet.write([[layout.left + middle, -0.7, first + at, style.quiet], [layout.left - 0.7, middle, first + at, style.quiet]], 0.7);
    }
    return sheet;
  }

  // maker/kinds.js
  var { styles: styles2 } = data;
  function subjectOf(state) {
    const { kind, view, level, line } = state;
    const step = level === null ? stepOf(state) : null;
    const divided = step !== null && step > 1 ? step : null;
    if (kind === "shown") return { style: state.style, view, level, line, step: view === "board" ? state.step : divided, asPlayed: true };
    if (kind === "animation") return { animate: sequenceOf(state) };
    return { view: kind, step: kind === "tree" ? step : isOfAnySize({ view: kind }) ? null : divided };
  }
  function layoutOf(figure2) {
    if (isOfAnySize(figure2)) return anySizeLayout(figure2);
    if (figure2.view === "tree") return treeLayout(figure2);
    return figure2.view === "quadrants" ? apart(figure2) : { across: 2 ** figure2.k };
  }
  function chosenFigure(state) {
    const { k, row, col, style, colors, background, frame_color, indices, hole_label, highlight, label } = state;
    const figure2 = figure({ k, row, col, style: styles2[style].tiled ? style : "color", background, frame_color, ...subjectOf(state) });
    if (styles2[figure2.style].coloured) figure2.colors = colors;
    if (hasNumbers(figure2)) figure2.hole_label = hole_label;
    const saysNothing = indices === (hasNumbers(figure2) ? 0 : "none");
    if (takesIndices(figure2) && !saysNothing) figure2.indices = indices;
    const layout = layoutOf(figure2);
    const { refused } = layOutLabels(label, layout);
    figure2.highlight = highlight.filter((area) => layout.place?.(area) !== null);
    figure2.label = label.filter((each) => !refused.has(each));
    const lost = {
      colors: figure2.colors !== colors && colors.length > 0,
      indices: typeof indices === "number" && !takesIndices(figure2),
      hole_label: figure2.hole_label !== hole_label && hole_label !== PLAIN_LOOK.hole_label,
      marks: figure2.highlight.length + figure2.label.length < highlight.length + label.length
    };
    return { figure: figure2, leftOut: Object.entries(lost).filter(([, isLost]) => isLost).map(([name]) => name) };
  }
  function drawn(figure2) {
    if (figure2.animate) return animation(figure2);
    if (isOfAnySize(figure2)) return anySizeFigure(figure2);
    if (figure2.view === "tree") return treeFigure(figure2);
    return figure2.asPlayed ? playerScene(figure2) : picture(figure2);
  }

  // maker/downloads.js
  var { published } = data;
  var PNG_WIDTH = 1600;
  var onDisk = location.protocol === "file:";
  var isPublished = (figure2, format) => {
    if ((figure2.line ?? null) !== null || lookOptions(figure(figure2)).length) return false;
    const isPaged = figure2.animate && format === "pdf";
    const frames = isPaged ? "all_steps" : figure2.step !== null ? "steps" : figure2.level !== null ? "levels" : null;
    const gives = (rule) => figure2.k <= rule.max_k && rule.frames === frames && rule.view === figure2.view && rule.animate === (isPaged ? null : figure2.animate ?? null) && rule.styles.includes(figure2.style) && rule.formats.includes(format);
    return published.ks.includes(figure2.k) && published.rules.some(gives) || published.extras.includes(path(figure2, format));
  };
  var fileName = (figure2, format) => {
    const look = lookOptions(figure2).join();
    const digest = [...look].reduce((sum, character) => (sum * 31 + character.codePointAt(0)) % 1679609, 0).toString(36);
    return path(figure2, format).replace("/", "-").replace(".", look ? `-look-${digest}.` : ".");
  };
  var fileAddress = (figure2, format, site2 = here) => `${site2}figures/${path(figure2, format)}`;
  var wayTo = (figure2, format) => {
    const isThere = isPublished(figure2, format);
    if (isThere && !onDisk) return "get";
    if (format === "svg" || format === "png" && !figure2.animate) return "make";
    return isThere ? "open" : null;
  };
  var svgOf = (figure2) => new XMLSerializer().serializeToString(drawn(figure2).svg);
  var imageAddress = (figure2) => `data:image/svg+xml,${encodeURIComponent(svgOf(figure2))}`;
  async function pngOf(figure2) {
    const image = make("img", { src: imageAddress(figure2) });
    await image.decode();
    const [width, height] = [PNG_WIDTH, Math.round(PNG_WIDTH * image.height / image.width)];
    const canvas = make("canvas", { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0, width, height);
    return new Promise((resolve) => canvas.toBlob(resolve));
  }
  async function save(figure2, format) {
    const href = URL.createObjectURL(format === "png" ? await pngOf(figure2) : new Blob([svgOf(figure2)], { type: "image/svg+xml" }));
    make("a", { href, download: fileName(figure2, format) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 6e4);
  }
  var offer = (id, figure2, format) => {
    const way = figure2 && wayTo(figure2, format);
    for (const each of ["get", "make", "open"]) {
      const control2 = byId(`${each}-${id}`);
      control2.hidden = each !== way;
      if (control2.hidden) control2.removeAttribute("href");
      else if (way === "make") control2.onclick = () => save(figure2, format);
      else control2.href = fileAddress(figure2, format);
    }
    if (way === "get") byId(`get-${id}`).download = fileName(figure2, format);
    return way;
  };

  // maker/look-fields.js
  var TILE_COLOURS = ["tile-colour-0", "tile-colour-1", "tile-colour-2"];
  var radiosIn = (id) => [...element(id).querySelectorAll("input")];
  function lookFields({ current, change }) {
    const fold = (
      /** @type {HTMLDetailsElement} */
      element("look")
    );
    fold.hidden = false;
    fold.ontoggle = () => change({ isMaking: fold.open });
    const tileColours = () => {
      const { checker, levels } = inksOf({ ...current(), style: data.styles[current().style].coloured ? current().style : "color" });
      return [...checker, ...levels];
    };
    for (const radio of radiosIn("palettes")) radio.onchange = () => change({ colors: radio.value ? radio.value.split(",") : [] });
    for (const radio of radiosIn("backgrounds")) radio.onchange = () => change({ background: radio.value });
    TILE_COLOURS.forEach((id, at) => {
      control(id).oninput = () => change({ colors: tileColours().map((colour, place) => place === at ? control(id).value : colour) });
    });
    control("paper-colour").oninput = () => change({ background: control("paper-colour").value });
    control("frame-colour").oninput = () => change({ frame_color: control("frame-colour").value });
    control("indices").onchange = () => {
      const { value } = control("indices");
      change({ indices: value === "none" ? value : value ? Number(value) : null });
    };
    control("hole-label").oninput = () => {
      const { value } = control("hole-label");
      const label = value.trim() ? holeLabelOf(value) : PLAIN_LOOK.hole_label;
      change({ hole_label: label ?? PLAIN_LOOK.hole_label, badHoleLabel: label ? null : value });
    };
    control("plain-look").onclick = () => change({ ...PLAIN_LOOK, badHoleLabel: null });
    return (state) => {
      if (!state.isMaking) return;
      for (const radio of radiosIn("palettes")) radio.checked = radio.value === `${state.colors}`;
      for (const radio of radiosIn("backgrounds")) radio.checked = radio.value === state.background;
      const { paper, accent } = inksOf(state);
      const values = {
        ...Object.fromEntries(TILE_COLOURS.map((id, at) => [id, tileColours()[at]])),
        "paper-colour": paper ?? PLAIN_LOOK.background,
        "frame-colour": accent,
        indices: `${state.indices ?? ""}`
      };
      for (const [id, value] of Object.entries(values)) if (control(id).value !== value) control(id).value = value;
      const label = control("hole-label");
      if (label !== document.activeElement) label.value = state.badHoleLabel ?? (state.hole_label === PLAIN_LOOK.hole_label ? "" : state.hole_label);
      label.setAttribute("aria-invalid", `${state.badHoleLabel !== null}`);
      const why = say("valid_hole_label", { max: data.limits.holeLabel });
      setText(element("look-notice"), state.badHoleLabel === null ? "" : say("not_used", { why }));
    };
  }

  // maker/mark-fields.js
  var { colours, limits: limits2 } = data;
  var firstOf = (state) => firstIndex(state) ?? 0;
  var chosenArea = (state) => areaOf(state.cells, state.k, firstOf(state));
  function withMark(state, typed) {
    const area = chosenArea(state);
    if (!area) return say("valid_area", { min: firstOf(state), max: firstOf(state) + 2 ** state.k - 1 });
    if (Math.max(state.highlight.length, state.label.length) >= limits2.areas) return say("valid_marks", { max: limits2.areas });
    if (typed === null) return { highlight: [...state.highlight.filter((other) => `${other}` !== `${area}`), area] };
    const text = labelText(typed);
    if (!text) return say("valid_text", { max: limits2.label });
    const label = [...state.label.filter((other) => `${other}` !== `${[area, text]}`), [area, text]];
    const [before, after] = [state.label, label].map((labels) => layOutLabels(labels, { across: 2 ** state.k }));
    if (after.refused.size) return say("label_small");
    return after.crowded > before.crowded ? say("label_hidden") : { label };
  }
  function markFields({ current, change }) {
    const choose = (from, to, corner2) => change({ cells: areaText(areaBetween(from, to), firstOf(current())), corner: corner2, markNotice: "" });
    function freeCorner() {
      const { corner: corner2, row, col } = current();
      const [top, left, rows, cols] = chosenArea(current()) ?? [row, col, 1, 1];
      return [corner2?.[0] === top ? top + rows - 1 : top, corner2?.[1] === left ? left + cols - 1 : left];
    }
    const board = new Board(element("pointing"), {
      current: freeCorner,
      /** @type {(row: number, col: number, event: KeyboardEvent) => void} */
      onArrow: (row, col, { shiftKey }) => {
        const corner2 = shiftKey ? current().corner ?? freeCorner() : [row, col];
        choose(corner2, [row, col], corner2);
      },
      /** The first click chooses a cell, and the second the rectangle from there. @param {number[]} cell */
      onClick: (...cell) => {
        const { corner: corner2 } = current();
        choose(corner2 ?? cell, cell, corner2 ? null : cell);
      }
    });
    function add(typed) {
      const outcome = withMark(current(), typed);
      if (typeof outcome === "string") return change({ markNotice: say("not_added", { why: outcome }) });
      if (typed !== null) control("label-text").value = "";
      change({ ...outcome, corner: null, markNotice: "" });
    }
    control("cells").oninput = () => change({ cells: control("cells").value, corner: null, markNotice: "" });
    control("add-highlight").onclick = () => add(null);
    control("add-label").onclick = () => add(control("label-text").value);
    control("label-text").onkeydown = ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) add(control("label-text").value);
    };
    let listed = "";
    function list({ highlight, label }, first = 0) {
      const item = (words, without) => {
        const button = make("button", { type: "button", textContent: say("remove"), ariaLabel: `${say("remove")} ${words}` });
        button.onclick = () => {
          change(without);
          (element("marks").querySelector("button") ?? control("add-highlight")).focus();
        };
        const line = make("li", {});
        line.append(make("span", { textContent: words }), button);
        return line;
      };
      element("marks").replaceChildren(
        ...highlight.map((area) => item(say("highlight", { place: areaInWords(area, first) }), { highlight: highlight.filter((other) => other !== area) })),
        ...label.map((each) => item(say("label", { place: areaInWords(each[0], first), text: each[1] }), { label: label.filter((other) => other !== each) }))
      );
    }
    return (state) => {
      if (!state.isMaking) return;
      const scene = playerScene(state);
      const area = chosenArea(state);
      if (area) {
        const [top, left, rows, cols] = area;
        const weight = scene.side / 110;
        scene.drawIn(scene.svg);
        scene.rectangle(top, left, rows, cols, "none", colours.paper, weight);
        scene.rectangle(top, left, rows, cols, "none", colours.hole, weight).setAttribute("stroke-dasharray", `${2 * weight}`);
      }
      board.show(scene);
      if (control("cells").value !== state.cells) control("cells").value = state.cells;
      setText(element("pointed-at"), area ? areaInWords(area, firstOf(state)) : "");
      setText(element("mark-notice"), state.markNotice);
      const marks = JSON.stringify([state.highlight, state.label, firstOf(state)]);
      if (marks !== listed) list(state, firstOf(state));
      listed = marks;
    };
  }

  // maker/recipes.js
  function optionsOf(figure2) {
    const { style, view, step, level, animate } = figure2;
    const language = document.documentElement.lang.split("-")[0];
    const subject = {
      style: style === "color" ? null : style,
      view: view === "board" ? null : view,
      step,
      level,
      animate,
      // It is the one view with words in it.
      language: view === "cost" && language !== "en" ? language : null
    };
    const colors = figure2.colors.length ? figure2.colors : data.ownColors[style] ?? [];
    const given2 = Object.entries(subject).filter(([, value]) => value !== null).map(([name, value]) => [name, `${value}`]);
    return [...given2, ...lookOptions({ ...figure2, colors })];
  }
  var isWord = (text) => /^[a-z0-9]+$/i.test(text);
  function shellWord(text) {
    if (isWord(text)) return text;
    return /["$`\\!“”]/.test(text) ? `'${text.replaceAll("'", `'"'"'`)}'` : `"${text}"`;
  }
  function commandOf(figure2, format) {
    const flags = optionsOf(figure2).flatMap(([name, text]) => {
      const flag = name === "animate" && format === "pdf" ? "frames" : name.replace("_", "-");
      return [`--${flag}`, shellWord(text)];
    });
    return ["tromino draw", figure2.k, figure2.row, figure2.col, ...flags, "-o", fileName(figure2, format)].join(" ");
  }
  function blockOf(figure2) {
    const lines = ["```tromino", `k: ${figure2.k}`, `hole: [${figure2.row}, ${figure2.col}]`];
    const options = optionsOf(figure2);
    for (const name of new Set(options.map(([each]) => each))) {
      const values = options.filter(([each]) => each === name).map(([, text]) => isWord(text) ? text : `'${text.replaceAll("'", "''")}'`);
      lines.push(`${name}: ${values.length > 1 ? `[${values.join(", ")}]` : values[0]}`);
    }
    return [...lines, "```"].join("\n");
  }

  // player/state.js
  var AT_FIRST = {
    by: "step",
    left: null,
    speed: "1",
    code: "python",
    show: null,
    hostScheme: null,
    kind: "shown",
    dialect: "markdown",
    typing: null,
    notice: "",
    remark: "",
    isMaking: false,
    cells: "",
    corner: null,
    markNotice: "",
    badHoleLabel: null
  };
  var stateOf = (fields) => ({ ...AT_FIRST, ...figure(fields) });
  var showsCode = ({ show, by }) => show ? show === "code" : by === "line";
  function changed(state, fields) {
    const alters = (...names) => names.some((name) => name in fields && fields[name] !== state[name]);
    return {
      ...state,
      ...alters("k", "row", "col") && { notice: "", remark: "" },
      ...alters("style") && { remark: "" },
      ...("row" in fields || alters("indices")) && { typing: null },
      ...alters("k", "style") && { left: null },
      ...alters("k", "indices") && { cells: "", corner: null, markNotice: "" },
      ...fields
    };
  }

  // maker/share.js
  var { dialects, puzzleKs } = data;
  var [FRAME_SIZE, FRAME_SIZE_WITH_CODE] = ['width="700" height="500"', 'width="960" height="600"'];
  var frameCode = byId("embed")?.textContent;
  var escaped = (text, escapes) => [...text].map((character) => escapes[character] ?? character).join("");
  var filled = (template, fields) => template.replace(/@@(\w+)@@/g, (_, name) => fields[name]);
  var allSteps = (figure2) => figure({ ...figure2, view: "board", step: null, level: null, line: null, animate: "steps" });
  function fileFor(name, figure2) {
    const { formats, overlays, links } = dialects[name];
    if (figure2.animate) {
      const file = [figure2, overlays ? "pdf" : "svg"];
      return (overlays || links) && wayTo(...file) ? file : void 0;
    }
    const isFinished = figure2.view === "board" && !isFrame(figure2);
    if (overlays && isFinished && wayTo(allSteps(figure2), "pdf") === "get") return [allSteps(figure2), "pdf"];
    const files = formats.map((format) => [figure2, format]).filter((file) => wayTo(...file));
    return files.find((file) => links || wayTo(...file) !== "open") ?? files[0];
  }
  function snippet(name, [figure2, format], source) {
    const { escapes, templates } = dialects[name];
    const isPaged = figure2.animate && format === "pdf";
    const alt2 = alt(isPaged ? { ...figure2, animate: null } : figure2);
    const file = fileName(figure2, format);
    const fields = {
      url: fileAddress(figure2, format, site),
      file,
      source: say("snippet_source", { file, view: source }),
      alt: escaped(alt2, escapes),
      plain_alt: alt2,
      pages: tileCount(figure2.k) + 1
    };
    const template = isPaged ? "paged" : isPublished(figure2, format) ? "published" : "made";
    return filled(templates[template], fields);
  }
  var previewed = null;
  function showPreview(figure2) {
    if (previewed === JSON.stringify(figure2)) return;
    previewed = JSON.stringify(figure2);
    if (!figure2) return byId("preview").replaceChildren();
    const picture2 = make("picture");
    if (figure2.animate) picture2.append(make("source", { media: "(prefers-reduced-motion)", srcset: imageAddress({ ...figure2, animate: null }) }));
    picture2.append(make("img", { src: imageAddress(figure2), alt: alt(figure2) }));
    byId("preview").replaceChildren(picture2);
  }
  function showFiles(figure2) {
    const ways = ["svg", "png", "gif"].map((format) => offer(format, figure2, format));
    ways.push(offer("pdf", !figure2.animate && figure2, "pdf"), offer("steps", allSteps(figure2), "pdf"));
    const isThere = isPublished(figure2, "svg");
    byId("on-disk").hidden = !ways.includes("open");
    byId("unpublished").hidden = isThere || figure2.line !== null;
    byId("permanent").hidden = !isThere;
    byId("figure-link").textContent = isThere ? fileAddress(figure2, "svg", site) : "";
    if (byId("by-command")) byId("by-command").hidden = true;
    if (byId("for-slides")) byId("for-slides").hidden = !figure2.animate;
  }
  function showSnippet(figure2, dialect, source) {
    const radios = [...byId("dialects").querySelectorAll("input")];
    for (const radio of radios) radio.disabled = !fileFor(radio.value, figure2);
    const usable = radios.filter((radio) => !radio.disabled);
    const chosen = usable.find((radio) => radio.value === dialect) ?? usable[0];
    chosen.checked = true;
    const name = chosen.value;
    const file = fileFor(name, figure2);
    const isLinked = dialects[name].links && isPublished(...file);
    byId("snippet").textContent = snippet(name, file, source);
    byId("snippet-file").textContent = say(isLinked ? "file_linked" : "file_needed", { file: fileName(...file) });
    offer("named", !isLinked && file[0], file[1]);
    byId("drawing").hidden = figure2.line !== null;
    byId("command").textContent = commandOf(...file);
    if (byId("block")) byId("block").textContent = blockOf(figure2);
  }
  function showLinks(state, example2, view) {
    const { k, row, col, indices } = state;
    const search2 = searchOf({ ...state, kind: "shown", show: showsCode(state) ? "code" : state.show }, example2);
    const [src, title2] = [pageAddress("embed.html") + search2, title({ k, row, col, indices })].map((text) => escaped(text, { "&": "&amp;" }));
    byId("view-link").textContent = view;
    byId("embed").textContent = filled(frameCode.replace(FRAME_SIZE, showsCode(state) ? FRAME_SIZE_WITH_CODE : FRAME_SIZE), { src, title: title2 });
    byId("try-embed").search = search2;
    byId("to-puzzle").search = search({ k, row, col });
    byId("to-puzzle").hidden = !puzzleKs.includes(k);
    if (byId("with-code")) byId("with-code").checked = showsCode(state);
  }
  var share = ({ change }, example2) => {
    byId("local").hidden = !site.startsWith("file:");
    for (const part of byId("share").querySelectorAll("[data-newer]")) part.hidden = false;
    byId("kinds").onchange = ({ target }) => change({ kind: target.value });
    byId("dialects").onchange = ({ target }) => change({ dialect: target.value });
    if (byId("with-code")) byId("with-code").onchange = ({ target }) => change({ show: target.checked ? "code" : "board" });
    const named = byId(location.hash.slice(1));
    if (named?.name === "kind") {
      location.replace("#use");
      queueMicrotask(() => change({ kind: named.value }));
    }
    return (state) => {
      const { figure: figure2, leftOut } = chosenFigure(state);
      const view = pageAddress() + searchOf(state, example2);
      byId(`kind-${state.kind}`).checked = true;
      if (byId("left-out")) setText(byId("left-out"), leftOut.map((name) => say(`left_out_${name}`)).join(" "));
      showPreview(state.kind === "shown" ? null : figure2);
      showFiles(figure2);
      showSnippet(figure2, state.dialect, `${view}#use`);
      showLinks(state, example2, view);
    };
  };

  // player/settings.js
  var { styles: styles3 } = data;
  var settings = ({ current, change }) => {
    byId("k").onchange = ({ target }) => {
      const k = Number(target.value);
      const state = current();
      let { row, col, style } = state;
      const notices = [];
      if (k > styles3[style].max_k) {
        style = "color";
        notices.push(say("style_dropped"));
      }
      if (Math.max(row, col) >= 2 ** k) {
        [row, col] = [row, col].map((at) => at >> state.k - k);
        const first = firstIndex({ ...state, k, style }) ?? 0;
        notices.push(say("hole_moved", { row: row + first, col: col + first }));
      }
      const marks = marksThatFit(state, k);
      if (marks.highlight.length + marks.label.length < state.highlight.length + state.label.length) notices.push(say("marks_dropped"));
      change({ k, row, col, style, ...marks, ...frame(state.by, null), remark: notices.join(" ") });
    };
    byId("style").onchange = ({ target: { value: style } }) => change(styles3[style].tiled ? { style } : { style, ...frame("step", null) });
    watchHoleFields(current, change);
    return (state) => {
      byId("k").value = state.k;
      showHoleFields(state, state.remark);
      if (byId("first-index")) byId("first-index").textContent = firstIndex(state) ?? 0;
      for (const option of byId("style").options) option.disabled = state.k > styles3[option.value].max_k;
      byId("style").value = state.style;
    };
  };

  // player/surround.js
  var [BLACK, WHITE] = ["#000000", "#ffffff"];
  var LEGIBLE = 4.5;
  var PAGES = { dark: "#1a1816", light: "#fbf9f4" };
  var HUES = {
    dark: { link: "#f5a271", accent: "#c3aafa", mark: "#ffd84d", keyword: "#dab0fa", number: "#9ccdf5" },
    light: { link: "#a63f0d", accent: "#5b21b6", mark: "#ffd84d", keyword: "#7a24ad", number: "#125f9b" }
  };
  function variablesOn(page) {
    const scheme = contrast(page, WHITE) > contrast(page, BLACK) ? "dark" : "light";
    const [text, opposite] = scheme === "dark" ? [WHITE, BLACK] : [BLACK, WHITE];
    const hues = HUES[scheme];
    const tinted = (hue, share2) => contrast(text, mixed(page, hue, share2)) >= 7 ? mixed(page, hue, share2) : mixed(page, opposite, 0.2 + share2);
    const grounds = { page, card: tinted(WHITE, 0.06), wash: tinted(hues.accent, 0.18), mark: tinted(hues.mark, scheme === "dark" ? 0.18 : 0.35) };
    const legible = (hue) => Object.values(grounds).every((ground) => contrast(hue, ground) >= LEGIBLE) ? hue : text;
    const inks = { text, quiet: legible(mixed(text, page, 0.25)), link: legible(hues.link), accent: legible(hues.accent) };
    const rest = { keyword: legible(hues.keyword), number: legible(hues.number), line: mixed(page, text, 0.25), edge: mixed(page, text, 0.7) };
    return { scheme, variables: { ...grounds, ...inks, ...rest, "on-link": page } };
  }
  function followHost(change) {
    addEventListener("message", ({ source, data: data2 }) => {
      const hostScheme = data2?.trominoScheme;
      if (source === window.parent && (hostScheme === "dark" || hostScheme === "light")) change({ hostScheme });
    });
  }
  function surround(player3, state) {
    const isOwn = player3.classList.contains("alone") && ![PLAIN_LOOK.background, "none"].includes(state.background);
    const background = isOwn ? state.background : state.hostScheme && PAGES[state.hostScheme];
    const { style } = document.body.classList.contains("framed") ? document.documentElement : player3;
    const { scheme, variables } = variablesOn(background ?? WHITE);
    style.colorScheme = background ? scheme : "";
    for (const [name, colour] of Object.entries(variables)) style.setProperty(`--${name}`, background ? colour : null);
  }

  // player/alone.js
  var MOVES = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
  var JUMPS = { Home: 0, End: Infinity };
  var alone = ({ current, change }, transport) => {
    const [player3, button] = [byId("player"), byId("full-screen")];
    const isFramed = player3.classList.contains("alone");
    let byTab = false;
    let hasBegun = false;
    let hasKeyboard = window.top === window;
    let openedOn = current();
    function fill(on) {
      button.setAttribute("aria-pressed", on);
      if (isFramed) return;
      player3.classList.toggle("alone", on);
      for (let inner = player3; inner !== document.body; inner = inner.parentElement) {
        for (const other of inner.parentElement.children) other.inert = on && other !== inner;
      }
      byId("board").setAttribute("aria-label", byId("board").dataset[on ? "labelAlone" : "label"]);
      hasBegun = false;
      if (on) openedOn = current();
      show(current());
    }
    function show(state) {
      surround(player3, state);
      if (!byId("show-code")) return;
      player3.classList.toggle("coding", showsCode(state));
      byId("show-code").setAttribute("aria-pressed", showsCode(state));
      byId("hole-back").hidden = state.row === openedOn.row && state.col === openedOn.col;
    }
    function toggle() {
      const on = button.getAttribute("aria-pressed") !== "true";
      fill(on);
      if (on) player3.requestFullscreen?.().catch(() => fill(!isFramed));
      else if (document.fullscreenElement) document.exitFullscreen();
      (on ? player3 : button).focus({ preventScroll: true });
    }
    function belongsToControl({ key, target, shiftKey }) {
      if (key.startsWith("Page")) return false;
      if (target === byId("board")) return shiftKey && key.startsWith("Arrow");
      return byTab && target.matches(key === " " ? "button, select" : "select, input");
    }
    function press(event) {
      const { key } = event;
      if (key === "Tab") byTab = true;
      hasKeyboard = true;
      if (!player3.classList.contains("alone") || event.altKey || event.ctrlKey || event.metaKey) return;
      if (key === "Escape" && button.getAttribute("aria-pressed") === "true") return toggle();
      if (!(key in MOVES || key in JUMPS) || belongsToControl(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (key === " " && event.target.matches("button, select")) player3.focus({ preventScroll: true });
      const by = key === " " && event.shiftKey ? -1 : MOVES[key];
      if (by === 1 && !hasBegun && !isFrame(current())) transport.jump(0);
      else if (by) transport.move(by);
      else transport.jump(JUMPS[key]);
      hasBegun = true;
    }
    addEventListener("keydown", press, true);
    addEventListener("pointerdown", () => byTab = hasBegun = false);
    document.addEventListener("fullscreenchange", () => fill(document.fullscreenElement === player3));
    button.onclick = toggle;
    button.hidden = isFramed && !document.fullscreenEnabled;
    if (isFramed) followHost(change);
    addEventListener("click", () => hasKeyboard = true);
    addEventListener("blur", () => hasKeyboard = window.top === window);
    if (byId("show-code")) {
      byId("show-code").hidden = false;
      byId("show-code").onclick = () => change({ show: showsCode(current()) ? "board" : "code" });
      byId("hole-back").onclick = () => {
        change({ row: openedOn.row, col: openedOn.col });
        byId("board").focus();
      };
    }
    return { show, takesClick: () => hasKeyboard };
  };

  // player/listing.js
  var callingRole = ({ home }, quadrant) => `${quadrant === home ? "home" : "call"}${quadrant}`;
  function linesOfEvent({ kind, stack }) {
    if (!stack.length) return { running: [], callers: [] };
    const { call, quadrant } = stack[stack.length - 1];
    const callers = kind === "call" || kind === "return" ? stack.slice(-2, -1).map((caller) => callingRole(caller.call, caller.quadrant)) : [];
    if (kind === "call") return { running: ["start"], callers };
    if (kind === "number") return { running: ["count", "place", "half"], callers, result: { role: "base", value: false } };
    if (kind === "test") return { running: [`test${quadrant}`], callers, result: { role: `test${quadrant}`, value: quadrant === call.home } };
    if (kind === "write") return { running: [`cover${quadrant}`], callers, result: { role: `test${quadrant}`, value: false } };
    if (call.size === 1) return { running: ["base", "leave"], callers, result: { role: "base", value: true } };
    return { running: [shownListing()?.querySelector("[data-role=end]") ? "end" : callingRole(call, quadrant)], callers };
  }
  var listings = [.../** @type {NodeListOf<HTMLElement>} */
  element("player").querySelectorAll(".listing")];
  var shownListing = () => listings.find((listing) => !listing.hidden);
  var following = 0;
  function markLines({ running, callers, result }) {
    for (const line of element("player").querySelectorAll(".running, .caller, [data-result]")) {
      line.removeAttribute("class");
      line.removeAttribute("data-result");
    }
    const lineOf = (role) => shownListing()?.querySelector(`[data-role=${role}]`);
    for (const role of callers) lineOf(role)?.setAttribute("class", "caller");
    for (const role of running) lineOf(role)?.setAttribute("class", "running");
    if (result) lineOf(result.role)?.setAttribute("data-result", say(`is_${result.value}`));
    cancelAnimationFrame(following);
    following = requestAnimationFrame(followRunningLine);
  }
  function followRunningLine() {
    const listing = shownListing();
    const line = listing?.querySelector(".running");
    if (!listing || !line) return;
    const [box, its] = [listing, line].map((each) => each.getBoundingClientRect());
    const isInView = its.top >= box.top + its.height && its.bottom <= box.bottom - 2 * its.height;
    if (!isInView) listing.scrollTop += its.top - box.top - box.height / 3;
  }
  function programChoice({ change }) {
    const list = optional("program");
    if (!list) return () => {
    };
    list.hidden = false;
    list.onchange = () => chooseProgram(list.value);
    whenProgramChosen((code) => change({ code }));
    const sizes2 = new ResizeObserver(followRunningLine);
    for (const listing of listings) sizes2.observe(listing);
    return ({ code }) => {
      list.value = code;
      for (const listing of listings) listing.hidden = listing.dataset.program !== code;
    };
  }

  // player/matrix.js
  var MAX_K = 4;
  function contentsOf(state) {
    if (state.line !== null) {
      const moment = momentAt(state, state.line);
      const newest2 = moment.kind === "write" ? moment.stack[moment.stack.length - 1].written.slice(-1) : [];
      return { tiles: tilesWritten(state, moment), newest: newest2, unwritten: [] };
    }
    const { tiles: tiles2, newest } = shown(state);
    return { tiles: tiles2, newest: newest.flatMap(cellsOf), unwritten: cellsUnwritten(momentAt(state, lineOfStep(state))) };
  }
  function showMatrix(state) {
    const box = optional("matrix-box");
    if (!box) return;
    const table = (
      /** @type {HTMLTableElement} */
      element("matrix-table")
    );
    box.hidden = state.k > MAX_K;
    if (box.hidden) return;
    const side = 2 ** state.k;
    if (table.rows.length !== side) {
      table.replaceChildren();
      table.classList.toggle("large", state.k === MAX_K);
      table.style.setProperty("--side", `${side}`);
      for (let row = 0; row < side; row++) table.insertRow().append(...Array.from({ length: side }, () => make("td", {})));
    }
    const cells = Array.from({ length: side * side }, () => ({ text: "0", kind: "unset" }));
    const at = ([row, col]) => cells[row * side + col];
    const { tiles: tiles2, newest, unwritten } = contentsOf(state);
    Object.assign(at([state.row, state.col]), { text: "-1", kind: "hole" });
    for (const tile of tiles2) for (const cell of tile.cells ?? cellsOf(tile)) Object.assign(at(cell), { text: `${tile.number}`, kind: "" });
    for (const cell of newest) at(cell).kind = "newest";
    for (const cell of unwritten) at(cell).kind += " unwritten";
    table.querySelectorAll("td").forEach((cell, place) => {
      setText(cell, cells[place].text);
      if (cell.className !== cells[place].kind) cell.className = cells[place].kind;
    });
    const isPartLevel = state.level !== null && state.level > 0 && state.level < state.k;
    const note = optional("matrix-note") ?? box.appendChild(make("p", { id: "matrix-note", className: "aside" }));
    setText(note, unwritten.length ? say("unwritten") : isPartLevel ? say("no_such_matrix") : "");
  }

  // player/player.js
  var FRAME_MS = 40;
  var LEAPS = { "step-over": lineAfterCall, "step-out": lineAfterReturn };
  var player = ({ current, change }) => {
    let timer = null;
    const end = () => endOf(current());
    const position = () => positionOf(current());
    const canPlay = () => data.styles[current().style].tiled;
    const leaps = Object.keys(LEAPS).filter(byId);
    function go(to) {
      if (canPlay()) change({ ...frameAt(current(), to), left: null });
    }
    function setTimer(next) {
      clearTimeout(timer);
      timer = next;
      byId("player").classList.toggle("playing", timer !== null);
      byId("play").lastElementChild.textContent = say(timer === null ? "play" : "pause");
      byId("told").setAttribute("aria-live", timer === null ? "polite" : "off");
    }
    function run() {
      const { speed, by } = current();
      const stride = by === "level" ? 1 : Math.ceil(speed * FRAME_MS / 1e3);
      const tick = () => {
        go(position() + stride);
        if (isFrame(current())) run();
      };
      setTimer(setTimeout(tick, Math.max(FRAME_MS, 1e3 * stride / speed)));
    }
    function play() {
      if (position() === end()) go(0);
      run();
    }
    function jump(to) {
      setTimer(null);
      go(to);
    }
    const move = (by) => jump(position() + by);
    byId("first").onclick = () => jump(0);
    byId("back").onclick = () => move(-1);
    byId("forward").onclick = () => move(1);
    byId("last").onclick = () => jump(Infinity);
    byId("position").oninput = ({ target }) => jump(target.valueAsNumber);
    byId("play").onclick = () => timer === null ? play() : setTimer(null);
    byId("speed").onchange = ({ target }) => {
      change({ speed: target.value });
      if (timer !== null) run();
    };
    byId("by").onchange = ({ target: { value: by } }) => {
      const state = current();
      setTimer(null);
      const left = state.left ?? frameAt(state, position());
      change({ ...converted({ ...state, ...left }, by), left, ...by === "line" && { show: null } });
    };
    for (const id of leaps) byId(id).onclick = () => isFrame(current()) && jump(LEAPS[id](current(), current().line));
    function show(state) {
      if (!isFrame(state)) setTimer(null);
      const at = canPlay() ? position() : 0;
      const isByTile = state.by === "step" || state.by === "split";
      const numbers = isByTile ? { at: state.step ?? 0, last: tileCount(state.k) } : { at, last: end() - 1 };
      const kind = state.view === "cut" ? "cut" : isByTile ? "step" : state.by;
      const counter = say(at === end() ? "at_end" : `at_${kind}`, numbers);
      Object.assign(byId("position"), { max: end(), value: at }).setAttribute("aria-valuetext", counter);
      byId("counter").textContent = counter;
      byId("by").value = state.by;
      byId("speed").value = state.speed;
      for (const id of leaps) byId(id).parentElement.hidden = state.by !== "line";
      for (const id of ["first", "back", "play", "forward", "last", "position", "by"]) byId(id).disabled = !canPlay();
      for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", at === 0);
      for (const id of ["forward", "last", ...leaps]) byId(id).setAttribute("aria-disabled", !isFrame(state));
    }
    return { show, play, jump, move };
  };

  // player/lines.js
  var VARIABLES = ["tr", "tc", "dr", "dc", "size", "t", "s"];
  var argumentsOf = ({ top, left, hole, size }) => [top, left, ...hole, size];
  function eventSentence({ kind, stack }, { row, col, code }) {
    if (kind === "start") return say("line_start", { row, col });
    const { call, t, quadrant, written } = stack[stack.length - 1];
    const { top, left, size, hole, home } = call;
    const s = size / 2;
    const fields = { call: `ChessBoard(${argumentsOf(call).join(",\xA0")})`, size, s, t, corner: say(`corner${quadrant ?? 0}`) };
    if (kind === "test") {
      const [isBottom, isRight] = [Number(quadrant) >> 1, Number(quadrant) & 1];
      const parts = [[hole[0], isBottom ? ">=" : "<", top + s], [hole[1], isRight ? ">=" : "<", left + s]];
      const test = parts.map((part) => part.join("\xA0")).join(code === "python" ? " and " : " && ");
      return say(quadrant === home ? "line_true" : "line_false", { ...fields, test });
    }
    if (kind === "write") return say("line_write", { ...fields, row: written.at(-1)?.[0], col: written.at(-1)?.[1] });
    return say(kind === "return" && size === 1 ? "line_base" : `line_${kind}`, fields);
  }
  function showVariables(table, { stack, counter }, k) {
    table.replaceChildren();
    table.createCaption().textContent = `tile = ${counter}`;
    table.createTHead().insertRow().append(...VARIABLES.map((textContent) => make("th", { textContent, scope: "col" })));
    const body = table.createTBody();
    for (let depth = 0; depth <= k; depth++) {
      const running = stack[depth];
      const values = running ? [...argumentsOf(running.call), running.t, running.t && running.call.size / 2] : [];
      const line = body.insertRow();
      line.className = !running ? "spare" : depth === stack.length - 1 ? "acting" : "";
      line.append(...VARIABLES.map((_, at) => make("td", { textContent: values[at] ?? "\xA0" })));
    }
  }

  // player/story.js
  var corner = (index) => say(`corner${index}`);
  function holeOf(call, figure2) {
    if (!coverer(call)) return say("real_hole");
    const [row, col] = call.hole.map((at) => at + (firstIndex(figure2) ?? 0));
    const isSplit = figure2.view !== "board";
    const isMarked = 2 ** figure2.k < data.drawing.ringFromSide && !(isSplit && data.styles[figure2.style].numbered);
    return say(!isMarked ? "stand_in_at" : isSplit ? "stand_in_dotted" : "stand_in", { row, col });
  }
  function sentence(figure2, newest) {
    const first = firstIndex(figure2) ?? 0;
    if (!data.styles[figure2.style].tiled) return say("told_blank");
    if (!isFrame(figure2)) return say("told_end");
    if (figure2.level) {
      const { size, level } = newest[0];
      return say(level > 1 ? "told_level" : "told_first_level", { size, n: level, count: newest.length });
    }
    if (!figure2.step) return say("told_start", { row: figure2.row + first, col: figure2.col + first });
    const call = callAt(figure2);
    const fields = { size: call.size, half: call.size / 2, n: call.number, corner: corner(call.home), hole: holeOf(call, figure2) };
    const kind = { board: "told", cut: "told_cut", split: "told_placed" }[figure2.view];
    return say(`${kind}_${call.size > 2 ? "centre" : "block"}`, fields);
  }
  function chain(figure2, call) {
    const links = [];
    for (; call; call = call.caller) {
      const { top, left, size, hole, level, caller } = call;
      if (figure2.level && caller) {
        links.unshift([`ChessBoard(\u2026, ${size})`, say("calls_of_level", { size, count: 4 ** (level - 1) })]);
      } else {
        links.unshift([`ChessBoard(${[top, left, ...hole, size].join(", ")})`, caller ? corner(call.quadrant) : say("whole_board")]);
      }
    }
    return links;
  }
  function showCalls(figure2, call) {
    const list = byId("calls");
    list.style.setProperty("--depth", figure2.k);
    list.replaceChildren();
    for (const [code, remark] of chain(figure2, call)) {
      const item = list.appendChild(make("li"));
      item.append(make("code", { textContent: code }), make("span", { textContent: remark }));
    }
    if (!list.children.length) list.append(make("li", { textContent: say("no_calls") }));
  }
  function showCode(call, newest) {
    const running = new Set(newest.length ? ["place"] : call ? ["start"] : []);
    for (const { home } of newest) for (const quadrant of [0, 1, 2, 3]) if (quadrant !== home) running.add(`cover${quadrant}`);
    const made = (newest.length ? newest : [call]).filter((each) => each?.caller);
    const callers = new Set(made.map(({ quadrant, caller }) => callingRole(caller, quadrant)));
    markLines({ running: [...running], callers: [...callers] });
  }
  function tellLine(state) {
    const moment = momentAt(state, state.line);
    byId("told").textContent = eventSentence(moment, state);
    showVariables(byId("variables"), moment, state.k);
    markLines(linesOfEvent(moment));
  }
  var tell = (figure2) => {
    const isLine = figure2.line !== null;
    byId("calls").hidden = isLine;
    if (byId("variables")) byId("variables").hidden = !isLine;
    if (isLine) return tellLine(figure2);
    const { newest } = shown(figure2);
    byId("told").textContent = sentence(figure2, newest);
    const call = newest[0] ?? (isFrame(figure2) ? callAt(figure2) : null);
    showCalls(figure2, call);
    showCode(call, newest);
  };

  // player/tree.js
  var { drawing } = data;
  var [LABELS, ACROSS, DOWN, MARGIN] = [1.25, 1.2, 1.45, 0.15];
  var WIDTH = LABELS + 4 * ACROSS;
  var [LINE, TEXT2, UNITS] = [0.022, 0.34, 100];
  var SMALLEST_CELL2 = 1 / 8;
  function smallBoard(paper, [top, left], call, figure2, isRunning) {
    const { style } = paper;
    const fill = (tile2) => fillOf(tile2, figure2);
    const side = Math.min(call.size, 1 / SMALLEST_CELL2);
    const pen = paper.within(top, left, side, 1 / side, LINE * side);
    const placed = placedCount(figure2);
    const count = tileCount(Math.log2(call.size));
    const own = tiles(figure2).slice(call.number - 1, Math.min(placed, call.number - 1 + count));
    if (isRunning) pen.square(0, 0, side, style.wash);
    if (side === call.size) {
      pen.emptyBoard();
      pen.within(-call.top, -call.left, side).tiles(own, fill);
    } else {
      pen.square(0, 0, side, own.length === count ? style.checker[1] : "none", style.line);
      if (own.length) pen.tiles([{ row: side / 2 - 1, col: side / 2 - 1, home: call.home }], () => fill(call));
    }
    const [row, col] = [call.hole[0] - call.top, call.hole[1] - call.left].map((at) => Math.floor(at * side / call.size));
    const tile = coverer(call);
    if (!tile) {
      pen.hole(row, col);
    } else if (tile.number <= placed) {
      pen.square(row, col, 1, fill(tile), outlineOn(fill(tile)));
      if (tile.number === figure2.step) pen.ringCell(row, col, fill(tile));
      else pen.dotCell(row, col, fill(tile));
    }
    if (isRunning) paper.square(top, left, 1, "none", style.accent, 3 * LINE);
  }
  var tree = (figure2) => {
    const style = inksOf(figure2);
    const running = [];
    for (let call = figure2.step ? callAt(figure2) : null; call; call = call.caller) running.unshift(call);
    const root = tiles(figure2)[0];
    const opened = isFrame(figure2) ? running : [root];
    const [width, height] = [WIDTH, figure2.k * DOWN + 1 + 2 * MARGIN].map((length) => length * UNITS);
    const size = Math.min(TEXT2, 1.45 / (2 * `${root.size}`.length + 1));
    const marks = svgElement("g", { transform: `scale(${UNITS})` });
    const labels = svgElement("g", { fill: style.quiet, "font-family": drawing.font, "font-size": size * UNITS });
    const paper = new Pen(marks, WIDTH, LINE, style);
    const corner2 = (depth, place) => [MARGIN + depth * DOWN, LABELS + ACROSS * (depth ? place : 1.5)];
    smallBoard(paper, corner2(0), root, figure2, running.length > 0);
    opened.forEach((call, depth) => {
      const [top, left] = corner2(depth, call.quadrant);
      quadrantsOf(call).forEach((quadrant, place) => {
        const isRunning = quadrant === running[depth + 1];
        const at = corner2(depth + 1, place);
        const line = `M${left + 0.5} ${top + 1}L${at[1] + 0.5} ${at[0]}`;
        paper.path(line, "none", isRunning ? style.accent : style.quiet, (isRunning ? 3 : 1) * LINE);
        smallBoard(paper, at, quadrant, figure2, isRunning);
      });
    });
    for (let depth = 0; depth <= figure2.k; depth++) {
      const [side, y] = [2 ** (figure2.k - depth), corner2(depth, 0)[0] + 0.5 + drawing.baseline * size];
      labels.append(svgElement("text", { x: MARGIN * UNITS, y: y * UNITS }, `${side}\xD7${side}`));
    }
    const path2 = running.map((call) => say(call.caller ? `corner${call.quadrant}` : "whole_board")).join(" \u2192 ");
    return svgElement(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": say("tree_alt", { path: path2 || say("no_calls") }) },
      svgElement("rect", { width, height, rx: 6, fill: style.paper ?? "none" }),
      marks,
      labels
    );
  };

  // player/viewer.js
  var player2 = byId("player");
  var { address, playing, ...given } = JSON.parse(player2.dataset.start);
  var plain = stateOf({ code: choicesIn("program").find((code) => code === chosenProgram()) ?? "python", ...given });
  var example = { ...plain, ...frame(plain.by, plain.step ?? plain.level, plain.view === "cut") };
  function start(viewsOf = () => []) {
    if (byId("variables")) byId("by").append(make("option", { value: "line", textContent: say("by_line") }));
    let state = address ? readState(ownQuery(), example) : example;
    const store = { current: () => state, change };
    function change(fields) {
      state = changed(state, address === "read" && "step" in fields ? { notice: "", ...fields } : fields);
      if (address === "kept") writeAddress(searchOf(state, example));
      for (const show of views) show(state);
    }
    function showBoard(figure2) {
      board.show(playerScene(figure2));
      player2.classList.toggle("dividing", figure2.by === "split");
      player2.classList.toggle("tracing", figure2.by === "line");
      player2.querySelector(".tree").replaceChildren(figure2.by === "split" ? tree(figure2) : "");
      setText(byId("notice"), figure2.notice);
    }
    const transport = player(store);
    const screen = alone(store, transport);
    const moveHole = (row, col) => change({ row, col });
    const board = new Board(byId("board"), {
      current: () => [state.row, state.col],
      onArrow: moveHole,
      onClick: (row, col) => screen.takesClick() && moveHole(row, col)
    });
    const views = [screen.show, showBoard, programChoice(store), tell, showMatrix, transport.show];
    if (byId("open-viewer")) views.push(() => byId("open-viewer").search = searchOf(state, example));
    views.push(...viewsOf(store));
    for (const show of views) show(state);
    if (playing && !matchMedia("(prefers-reduced-motion: reduce)").matches) transport.play();
  }

  // player/main.js
  start((store) => [
    ...byId("settings") ? [settings(store), share(store, example)] : [],
    ...byId("look") ? [lookFields(store), markFields(store)] : []
  ]);
  function offeredAt(search2) {
    const state = readState(new Query(search2), example);
    const { figure: figure2, leftOut } = chosenFigure(state);
    const recipes = { command: commandOf(figure2, "svg"), block: blockOf(figure2) };
    return { notice: state.notice, search: searchOf(state, example), leftOut, svg: svgOf(figure2), ...recipes };
  }
  Object.assign(Tromino, { isPublished, offeredAt });
})();
