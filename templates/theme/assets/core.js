// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  var __defProp = Object.defineProperty;
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };

  // core.js
  var core_exports = {};
  __export(core_exports, {
    Board: () => Board,
    PLAIN_LOOK: () => PLAIN_LOOK,
    Pen: () => Pen,
    Query: () => Query,
    Scene: () => Scene,
    Sheet: () => Sheet,
    alt: () => alt,
    apart: () => apart,
    areaInWords: () => areaInWords,
    boxOf: () => boxOf,
    byId: () => byId,
    callAt: () => callAt,
    canSet: () => canSet,
    cellsOf: () => cellsOf,
    chainOf: () => chainOf,
    chooseProgram: () => chooseProgram,
    chosenProgram: () => chosenProgram,
    colourOf: () => colourOf,
    contrast: () => contrast,
    coverer: () => coverer,
    covers: () => covers,
    data: () => data,
    drawMarks: () => drawMarks,
    figure: () => figure,
    fillOf: () => fillOf,
    finish: () => finish,
    firstIndex: () => firstIndex,
    hasNumbers: () => hasNumbers,
    here: () => here,
    holeFields: () => holeFields,
    homeOf: () => homeOf,
    inkOn: () => inkOn,
    inksOf: () => inksOf,
    isChinese: () => isChinese,
    isFrame: () => isFrame,
    isOfAnySize: () => isOfAnySize,
    labelHole: () => labelHole,
    layOutLabels: () => layOutLabels,
    make: () => make,
    markChain: () => markChain,
    markInHand: () => markInHand,
    mixed: () => mixed,
    notice: () => notice,
    numberTiles: () => numberTiles,
    outlineOn: () => outlineOn,
    ownQuery: () => ownQuery,
    pageAddress: () => pageAddress,
    partsOf: () => partsOf,
    path: () => path,
    picture: () => picture,
    placedCount: () => placedCount,
    playerPicture: () => playerPicture,
    quadrantsOf: () => quadrantsOf,
    readAddress: () => readAddress,
    say: () => say,
    sceneFor: () => sceneFor,
    search: () => search,
    showHoleFields: () => showHoleFields,
    shown: () => shown,
    site: () => site,
    stored: () => stored,
    svgElement: () => svgElement,
    takesIndices: () => takesIndices,
    textWidth: () => textWidth,
    tileCount: () => tileCount,
    tiles: () => tiles,
    title: () => title,
    views: () => views,
    watchHoleFields: () => watchHoleFields,
    whenProgramChosen: () => whenProgramChosen,
    wholeBoard: () => wholeBoard,
    wholeNumber: () => wholeNumber,
    writeAddress: () => writeAddress
  });

  // shared/basics.js
  var data = Tromino.data;
  var { phrases } = data;
  var byId = (id) => document.getElementById(id);
  var make = (name, properties) => Object.assign(document.createElement(name), properties);
  for (const table of document.querySelectorAll("script.phrases")) Object.assign(phrases, JSON.parse(table.textContent));
  var say = (key, fields = {}) => phrases[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
  var search = (fields) => `?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null))}`;
  var stored = (use) => {
    try {
      return use();
    } catch {
      return null;
    }
  };

  // drawing/colours.js
  var { paper, ink } = data.colours;
  var bytesOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  var luminances = /* @__PURE__ */ new Map();
  function luminance(colour) {
    let known = luminances.get(colour);
    if (known === void 0) {
      const shares = bytesOf(colour).map((byte) => byte / 255);
      const [red, green, blue] = shares.map((share) => share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
      known = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
      luminances.set(colour, known);
    }
    return known;
  }
  function contrast(one, other) {
    const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }
  var inkOn = (fill) => contrast(paper, fill) >= 3.75 ? paper : ink;
  var outlineOn = (fill) => contrast(ink, fill) < 2 ? paper : ink;
  function mixed(one, other, share) {
    const [from, to] = [one, other].map(bytesOf);
    return `#${from.map((byte, at) => Math.round(byte + (to[at] - byte) * share).toString(16).padStart(2, "0")).join("")}`;
  }
  function colourOf(typed) {
    const text = typed.trim().toLowerCase();
    const digits = /^#?((?:[0-9a-f]{3}){1,2})$/.exec(text)?.[1];
    if (digits) return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
    if (!/^[a-z]+$/.test(text) || text === "currentcolor") return void 0;
    const canvas = (
      /** @type {CanvasRenderingContext2D} */
      document.createElement("canvas").getContext("2d")
    );
    canvas.fillStyle = "transparent";
    canvas.fillStyle = text;
    return canvas.fillStyle.startsWith("#") ? canvas.fillStyle : void 0;
  }

  // drawing/look.js
  var { colours, styles } = data;
  var PLAIN_LOOK = { colors: [], background: colours.paper, frame_color: null, indices: null, hole_label: "-1", highlight: [], label: [] };
  var hasNumbers = ({ style = "color", view = "board" }) => styles[style].numbered && ["board", "cut", "split", "quadrants"].includes(view);
  function takesIndices({ k, view }) {
    if (view === "general" || view === "cost") return false;
    return view === "tree" ? k <= data.limits.kForTreeIndices : 2 ** k <= data.limits.sideForIndices;
  }
  function firstIndex(figure2) {
    const { indices = null } = figure2;
    if (indices === "none" || !takesIndices(figure2)) return null;
    return indices ?? (hasNumbers(figure2) ? 0 : null);
  }
  function recoloured({ style: name = "color", colors = [], background = colours.paper, frame_color: frameColor }) {
    const style = { ...styles[name] };
    if (colors.length && style.coloured) Object.assign(style, { checker: colors.slice(0, 2), levels: colors.slice(2) });
    const accents = style.coloured ? [style.accent, colours.brightAccent] : [style.accent];
    if (background === "none") {
      const grey = colours.onAnyPage;
      Object.assign(style, { paper: null, wash: null, line: grey, grid: grey, quiet: grey, accent: accents.at(-1) });
    } else if (background !== style.paper) {
      const line = inkOn(background);
      const accent = accents.find((each) => contrast(each, background) >= 3) ?? line;
      const [grid, wash] = [mixed(background, line, 0.4), mixed(background, accent, 0.2)];
      Object.assign(style, { paper: background, line, grid, quiet: line, accent, wash });
      if (!style.coloured) Object.assign(style, { checker: [background, background], levels: [background] });
    }
    if (frameColor) {
      const share = style.line === colours.ink ? 0.12 : 0.2;
      Object.assign(style, { accent: frameColor, wash: style.paper && mixed(style.paper, frameColor, share) });
    }
    const grounds = [...style.checker, ...style.levels, style.paper ?? colours.hole];
    style.crossed_hole = grounds.some((ground) => contrast(colours.hole, ground) < 3);
    return style;
  }
  var inks = /* @__PURE__ */ new WeakMap();
  function inksOf(figure2) {
    if (!inks.has(figure2)) inks.set(figure2, recoloured(figure2));
    return inks.get(figure2);
  }

  // drawing/figure.js
  var { styles: styles2 } = data;
  var CORNERS = ["top_left", "top_right", "bottom_left", "bottom_right"];
  var MARKS_TOLD = 8;
  var tileCount = (k) => (4 ** k - 1) / 3;
  var isFrame = ({ step, level, line = null }) => step !== null || level !== null || line !== null;
  var figure = (fields) => ({ style: "color", view: "board", step: null, level: null, line: null, animate: null, ...PLAIN_LOOK, ...fields });
  var isOfAnySize = ({ view }) => view === "general" || view === "cost";
  var homeOf = ({ k, row, col }) => 2 * (row >> k - 1) + (col >> k - 1);
  var title = (figure2) => {
    if (isOfAnySize(figure2)) return say(`title_${figure2.view}`, { corner: say(CORNERS[homeOf(figure2)]) });
    const first = firstIndex(figure2) ?? 0;
    const title2 = say("title", { side: 2 ** figure2.k, row: figure2.row + first, col: figure2.col + first });
    return first ? say("from_one", { title: title2 }) : title2;
  };
  function stateOf({ k, style, view = "board", step, level, line = null, animate }) {
    if (animate) return `moving_${animate}`;
    if (view !== "board") return view === "tree" && step ? "tree_step" : view;
    if (line !== null) return "line";
    if (step !== null) return "step";
    if (level !== null) return "level";
    if (!styles2[style].tiled) return "empty";
    return k > 1 ? "tiled" : "tiled_one";
  }
  function areaInWords([top, left, rows, cols], start) {
    const [first, last] = [[top, left], [top + rows - 1, left + cols - 1]].map(([row, col]) => `(${row + start}, ${col + start})`);
    return first === last ? first : say("area", { first, last });
  }
  function marksInWords(figure2) {
    const { highlight = [], label = [] } = figure2;
    const marks = [...highlight.map((area) => ["highlight", area]), ...label.map((each) => ["label", ...each])];
    const start = firstIndex(figure2) ?? 0;
    return marks.slice(0, MARKS_TOLD).map(([kind, area, text]) => say(kind, { place: areaInWords(area, start), text })).join("");
  }
  var alt = (figure2) => {
    if (isOfAnySize(figure2)) return say(figure2.view, { title: title(figure2) }) + marksInWords(figure2);
    const state = say(stateOf(figure2), { ...figure2, step: figure2.step ?? 1, count: tileCount(figure2.k) });
    return say("alt", { title: title(figure2), state, style: say(`style_${figure2.style}`) }) + marksInWords(figure2);
  };
  var path = ({ k, row, col, style, view = "board", step, level, line = null, animate }, format) => {
    const parts = [
      `k${k}/r${row}-c${col}`,
      style !== "color" && style,
      view !== "board" && view,
      step !== null && `step${step}`,
      level !== null && `level${level}`,
      line !== null && `line${line}`,
      animate
    ];
    return `${parts.filter(Boolean).join("-")}.${format}`;
  };

  // drawing/recursion.js
  var corners = (row, col) => [[row, col], [row, col + 1], [row + 1, col], [row + 1, col + 1]];
  var cellsOf = ({ row, col, home }) => corners(row, col).filter((_, corner) => corner !== home);
  var boxOf = ({ top, left, size }) => [top, left, size];
  var covers = (tile, row, col) => cellsOf(tile).some(([r, c]) => r === row && c === col);
  function cover(calls, top, left, size, hole, caller, quadrant) {
    if (size === 1) return;
    const half = size / 2;
    const [row, col] = [top + half, left + half];
    const holes = corners(row - 1, col - 1);
    const home = 2 * (hole[0] >= row) + (hole[1] >= col);
    const level = caller ? caller.level + 1 : 1;
    const call = { row: row - 1, col: col - 1, home, top, left, size, hole, level, caller, quadrant };
    call.number = calls.push(call);
    if (caller) (caller.quadrants ??= []).push(call);
    holes[home] = hole;
    cover(calls, top, left, half, holes[0], call, 0);
    cover(calls, top, col, half, holes[1], call, 1);
    cover(calls, row, left, half, holes[2], call, 2);
    cover(calls, row, col, half, holes[3], call, 3);
  }
  var latest = {};
  var tiles = ({ k, row, col }) => {
    const key = `${k},${row},${col}`;
    if (latest.key !== key) {
      latest = { key, tiles: [] };
      cover(latest.tiles, 0, 0, 2 ** k, [row, col], null, null);
    }
    return latest.tiles;
  };
  var callAt = (figure2) => tiles(figure2)[(figure2.step || 1) - 1];
  var quadrantsOf = (call) => call.quadrants ?? corners(call.top, call.left).map(([top, left]) => ({ top, left, size: 1, hole: [top, left], caller: call, number: call.number }));
  var coverer = ({ caller, hole }) => caller && (covers(caller, ...hole) ? caller : coverer(caller));
  var placedCount = ({ k, step, view }) => step === null ? tileCount(k) : step - (view === "cut");
  var shown = (figure2) => {
    const all = data.styles[figure2.style].tiled ? tiles(figure2) : [];
    const { level, view } = figure2;
    const step = view === "split" || view === "cut" ? figure2.step ?? 1 : figure2.step;
    const down = level === null ? all.slice(0, placedCount({ ...figure2, step })) : all.filter((t) => t.level <= level);
    return { tiles: down, newest: step && view !== "cut" ? down.slice(-1) : down.filter((t) => t.level === level) };
  };

  // drawing/chain.js
  var { colours: colours2 } = data;
  var chainOf = (board) => tiles(board).filter(({ hole }) => hole[0] === board.row && hole[1] === board.col);
  var markChain = (scene, board) => {
    const chain = chainOf(board);
    const line = scene.side / 240;
    scene.square(0, 0, scene.side, colours2.paper).setAttribute("fill-opacity", 0.72);
    for (const box of chain.map(boxOf)) {
      scene.square(...box, colours2.accent).setAttribute("fill-opacity", 0.06);
      scene.square(...box, "none", colours2.accent, line);
    }
    scene.outlines(chain, colours2.accent, colours2.paper, line / 2).classList.add("chain");
    scene.hole(board.row, board.col);
  };

  // drawing/lettering.js
  var { letters, inMainFont, widths, raised, lowered } = data.lettering;
  var [RAISED, LOWERED, SMALL] = [0.38, -0.16, 0.7];
  var CHINESE = /(?=[\p{L}\p{N}\p{P}\p{Sm}])[\u3001-\u3247\u3250-\u9fff\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6b\uff01-\uff60\u{20000}-\u{3fffd}]/u;
  var isChinese = (text) => CHINESE.test(text);
  var canSet = (character) => (letters + raised + lowered).includes(character) || isChinese(character);
  function runsOf(text) {
    const characters = [...text];
    if (characters.every((each) => letters.lastIndexOf(each, inMainFont - 1) >= 0)) return [{ text, up: 0 }];
    const runs = [];
    for (const character of characters) {
      const up = raised.includes(character) ? RAISED : lowered.includes(character) ? LOWERED : 0;
      if (runs.at(-1)?.up !== up) runs.push({ text: "", up });
      runs[runs.length - 1].text += up ? character.normalize("NFKC") : character;
    }
    return runs;
  }
  var plainWidth = (text) => [...text].reduce((sum, each) => sum + (widths[letters.indexOf(each)] ?? 1e3), 0) / 1e3;
  var textWidth = (text) => runsOf(text).reduce((sum, run) => sum + plainWidth(run.text) * (run.up ? SMALL : 1), 0);
  function partsOf(label) {
    const runs = /^[ -~]*$/.test(label) ? [] : runsOf(label);
    if (!runs.some((run) => run.up)) return [{ text: label, across: 0, up: 0, scale: 1 }];
    let left = -textWidth(label) / 2;
    const parts = runs.map(({ text, up }, at) => {
      const scale = up ? SMALL : 1;
      const isBase = !up && at < runs.length - 1;
      const before = isBase ? text.trimEnd() : text.slice(0, text.length - text.trimStart().length);
      const across = left + scale * plainWidth(before);
      left += scale * plainWidth(text);
      return { text: text.trim(), across, up, scale, anchor: isBase ? "end" : "start" };
    });
    return parts.filter((part) => part.text);
  }

  // drawing/marks.js
  var { colours: colours3 } = data;
  var SMALLEST = 1 / 100;
  var [PADDING, LINE] = [0.5, 1.45];
  var overlap = (a, b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
  function stacked(texts, [top, left, height, width], across, scale = 1) {
    const line = scale * Math.min(0.5 * height, height / (LINE * texts.length), Math.max(0.5, across / 14));
    return texts.map((text, at) => {
      const length = Math.max(1.2, textWidth(text) + PADDING);
      const size = Math.min(line, 0.9 * width / length);
      const y = top + height / 2 + (at - (texts.length - 1) / 2) * LINE * line;
      return { text, size, x: left + width / 2, y, width: length * size, height: 1.3 * size };
    });
  }
  function* slid(plates, [top, , , width]) {
    yield plates;
    const step = plates[0].size / 4;
    const above = plates[0].y - plates[0].height / 2 - top;
    const beside = (width - Math.max(...plates.map((plate) => plate.width))) / 2;
    for (let steps = 1; steps <= Math.max(above, beside) / step; steps++) {
      const shifts = [-steps * step, steps * step];
      if (steps * step <= above) for (const shift of shifts) yield plates.map((plate) => ({ ...plate, y: plate.y + shift }));
      if (steps * step <= beside) for (const shift of shifts) yield plates.map((plate) => ({ ...plate, x: plate.x + shift }));
    }
  }
  function clearOf(others, texts, box, across) {
    for (const scale of [1, 0.75, 0.5]) {
      for (const moved of slid(stacked(texts, box, across, scale), box)) {
        if (!moved.some((plate) => others.some((other) => overlap(plate, other)))) return moved;
      }
    }
    return void 0;
  }
  function layOutLabels(labels, { across, place = (area) => area }) {
    const refused = /* @__PURE__ */ new Set();
    const places = /* @__PURE__ */ new Map();
    for (const label of labels) {
      const box = place(label[0]);
      if (!box || stacked([label[1]], box, across)[0].size < SMALLEST * across) {
        refused.add(label);
        continue;
      }
      if (!places.has(`${box}`)) places.set(`${box}`, { box, texts: /* @__PURE__ */ new Set(), plates: [] });
      places.get(`${box}`)?.texts.add(label[1]);
    }
    const others = [];
    let crowded = 0;
    for (const each of [...places.values()].sort((a, b) => a.box[2] * a.box[3] - b.box[2] * b.box[3])) {
      const clear = clearOf(others, [...each.texts], each.box, across);
      if (!clear) crowded++;
      each.plates = clear ?? stacked([...each.texts], each.box, across);
      others.push(...each.plates);
    }
    return { plates: [...places.values()].flatMap((each) => each.plates), refused, crowded };
  }
  function drawMarks(sheet, { highlight = [], label = [] }, layout) {
    if (!highlight.length && !label.length) return;
    const { across, place = (area) => area, scale = 1, left: start = 0 } = layout;
    const { marks: under, parent } = sheet;
    sheet.drawIn(parent);
    let pen = sheet.within(0, start, 0, scale);
    const weight = Math.max(0.1, across / 130);
    for (const [top, left, height, width] of highlight.map(place).filter((box) => box !== null)) {
      const inset = Math.min(height, width) >= 6 * weight ? weight : -weight;
      for (const [colour, thickness] of [[colours3.paper, 1.7 * weight], [colours3.highlight, weight]]) {
        pen.rectangle(top + inset, left + inset, height - 2 * inset, width - 2 * inset, "none", colour, thickness);
      }
    }
    for (const { text, size, x, y, width, height } of layOutLabels(label, layout).plates) {
      pen.rectangle(y - height / 2, x - width / 2, height, width, colours3.paper, colours3.ink, 0.05 * size);
      sheet.write([[start + x * scale, y * scale, text, colours3.ink]], size * scale);
      sheet.drawIn(parent);
      pen = sheet.within(0, start, 0, scale);
    }
    sheet.marks = under;
  }

  // drawing/pen.js
  var { colours: colours4, styles: styles3, sizes, drawing } = data;
  var OUTLINES = ["m1 0h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z", "h2v1h-1v1h-1z"];
  var outline = (tile) => `M${tile.col} ${tile.row}${OUTLINES[tile.home]}`;
  var svgElement = (name, attributes, ...children) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
    made.append(...children);
    return made;
  };
  var element = svgElement;
  var Pen = class _Pen {
    constructor(marks, side, weight, style) {
      this.marks = marks;
      this.side = side;
      this.weight = weight;
      this.style = style;
      this.bold = drawing.bold * weight;
    }
    // A pen for a smaller board that lies within this drawing.
    within(top, left, side, scale = 1, weight = this.weight) {
      const group = element("g", { transform: `translate(${left} ${top}) scale(${scale})` });
      return new _Pen(this.marks.appendChild(group), side, weight, this.style);
    }
    path(d, fill, stroke = "none", weight = this.weight) {
      return this.marks.appendChild(element("path", { d, fill: fill ?? "none", stroke, "stroke-width": weight }));
    }
    square(top, left, size, ...paint) {
      return this.rectangle(top, left, size, size, ...paint);
    }
    rectangle(top, left, height, width, ...paint) {
      return this.path(`M${left} ${top}h${width}v${height}h${-width}z`, ...paint);
    }
    outlines(tiles2, ...paint) {
      return this.path(tiles2.map(outline).join(""), ...paint);
    }
    grid(stroke, weight, every = 1) {
      let d = "";
      for (let at = every; at < this.side; at += every) d += `M0 ${at}h${this.side}M${at} 0v${this.side}`;
      this.path(d, "none", stroke, weight);
    }
    emptyBoard(lines = this.style.grid) {
      this.grid(lines, this.weight / 2);
      this.square(0, 0, this.side, "none", this.style.line);
    }
    tiles(tiles2, fillOf2) {
      const groups = {};
      for (const tile of tiles2) (groups[fillOf2(tile)] ??= []).push(tile);
      for (const [fill, alike] of Object.entries(groups)) this.outlines(alike, fill, outlineOn(fill));
    }
    // `rings` lead the eye to it on a large board. A cell that is to have a number gets neither them nor a cross.
    hole(row, col, marked = true, rings = this.sizes?.rings ?? []) {
      const crossed = this.style.crossed_hole;
      this.square(row, col, 1, colours4.hole, crossed ? colours4.paper : colours4.ink);
      if (!marked) return;
      if (crossed) this.path(`M${col + 0.28} ${row + 0.28}l.44 .44m0 -.44l-.44 .44`, "none", colours4.paper, 0.1);
      for (const [r, weight] of rings) {
        if (crossed) this.ring(row, col, r, 2 * weight, colours4.paper);
        this.ring(row, col, r, weight, colours4.hole);
      }
    }
    ring(row, col, r, weight, stroke, fill = "none") {
      this.marks.append(element("circle", { cx: col + 0.5, cy: row + 0.5, r, fill, stroke, "stroke-width": weight }));
    }
    // Rings a covered cell, whose colour is `fill`, that serves as a sub-board's hole.
    ringCell(row, col, fill) {
      this.ring(row, col, ...drawing.standIn, inkOn(fill));
    }
    // Dots the hole that a call was given, to tell it from the three that the call makes.
    dotCell(row, col, fill) {
      this.ring(row, col, drawing.olderStandIn, 0, "none", inkOn(fill));
    }
    // Rings a call's hole, if that is a cell of one of `tiles`.
    standIn(call, tiles2, fillOf2) {
      const tile = tiles2.find((other) => covers(other, ...call.hole));
      if (tile) this.ringCell(...call.hole, fillOf2(tile));
    }
  };
  var inUnits = (cells) => Number((cells * drawing.units).toFixed(3));
  var Sheet = class extends Pen {
    constructor(view, title2, description, style, side = 0, weight = 0) {
      super(null, side, weight, style);
      const [left, top, across, down, pixels] = view;
      const [width, height] = [across, down].map(inUnits);
      const wide = Math.round(across * pixels);
      this.origin = { left, top };
      this.svg = element(
        "svg",
        { width: wide, height: Math.round(wide * down / across), viewBox: `0 0 ${width} ${height}`, role: "img" },
        element("title", {}, title2),
        element("desc", {}, description),
        element("rect", { width, height, fill: style.paper ?? "none" })
      );
      this.drawIn(this.svg);
    }
    // What is drawn from now on goes at the end of `parent`.
    drawIn(parent) {
      const { left, top } = this.origin;
      this.parent = parent;
      this.marks = parent.appendChild(element("g", { transform: `translate(${inUnits(-left)} ${inUnits(-top)}) scale(${drawing.units})` }));
    }
    // Each text is [x, y, text, colour], and is centred on that point. Shapes drawn later lie under it, until `drawIn`.
    write(texts, size) {
      const group = element("g", { "font-family": drawing.font, "font-size": inUnits(size), "text-anchor": "middle" });
      for (const [x, y, text, fill] of texts) {
        for (const part of partsOf(`${text}`)) {
          const place = {
            x: inUnits(x + part.across * size - this.origin.left),
            y: inUnits(y + (drawing.baseline - part.up) * size - this.origin.top)
          };
          const line = group.appendChild(element("text", { ...place, fill }, part.text));
          if (part.anchor) line.setAttribute("text-anchor", part.anchor);
          if (part.scale !== 1) line.setAttribute("font-size", inUnits(part.scale * size));
          if (isChinese(part.text)) line.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:lang", "zh");
        }
      }
      this.parent.append(group);
    }
  };
  var Scene = class extends Sheet {
    constructor(k, title2, description, indexed = false, style = styles3.color, gap = 0) {
      const [left, top, width, height, pixels] = sizes[k][indexed ? "indexedView" : "view"];
      super([left, top, width + gap, height + gap, pixels], title2, description, style, 2 ** k, sizes[k].weight);
      this.sizes = sizes[k];
    }
    // Each label is [row, col, text, colour], and is centred on that cell.
    labels(labels, size) {
      this.write(labels.map(([row, col, ...rest]) => [col + 0.5, row + 0.5, ...rest]), size);
    }
    // Row and column numbers, on a scene that was made `indexed`.
    indices(firstRow = 0, firstCol = firstRow, place = (at) => at) {
      const away = drawing.indexOffset - 0.5;
      const labels = Array.from({ length: this.side }, (_, at) => [
        [away, place(at), firstCol + at, this.style.quiet],
        [place(at), away, firstRow + at, this.style.quiet]
      ]);
      this.labels(labels.flat(), drawing.indexSize);
    }
  };

  // drawing/picture.js
  var { colours: colours5, sizes: sizes2 } = data;
  var fillOf = (tile, figure2) => {
    const { levels, checker } = inksOf(figure2);
    return tile.level < figure2.k ? levels[(tile.level - 1) % levels.length] : checker[(tile.row / 2 + tile.col / 2) % 2];
  };
  var sceneFor = (figure2, k, gap) => new Scene(k, title(figure2), alt(figure2), firstIndex(figure2) !== null, inksOf(figure2), gap);
  function labelHole(scene, figure2, row, col) {
    const text = figure2.hole_label ?? PLAIN_LOOK.hole_label;
    const fits = text === PLAIN_LOOK.hole_label ? Infinity : Math.round(85 / textWidth(text)) / 100;
    scene.labels([[row, col, text, colours5.paper]], Math.min(sizes2[figure2.k].label, fits));
  }
  function numberTiles(scene, figure2, tiles2) {
    const label = (tile) => (tile.cells ?? cellsOf(tile)).map((cell) => [...cell, tile.number, inkOn(fillOf(tile, figure2))]);
    scene.labels(tiles2.flatMap(label), sizes2[figure2.k].label);
  }
  var finish = (scene, figure2, tiles2) => {
    const { numbered } = scene.style;
    scene.hole(figure2.row, figure2.col, !numbered);
    if (numbered) {
      labelHole(scene, figure2, figure2.row, figure2.col);
      numberTiles(scene, figure2, tiles2);
    }
    if (firstIndex(figure2) !== null) scene.indices(firstIndex(figure2));
    drawMarks(scene, figure2, { across: 2 ** figure2.k });
    return scene;
  };
  function finishedTiles(scene, figure2, tiles2) {
    const { side, style } = scene;
    const [first, second] = style.checker;
    let stripes = "";
    for (let at = 2; at < side; at += 4) stripes += `M0 ${at}h${side}v2h${-side}zM${at} 0h2v${side}h-2z`;
    scene.square(0, 0, side, first, outlineOn(first));
    if (stripes) scene.path(stripes, second, outlineOn(second)).setAttribute("fill-rule", "evenodd");
    if (stripes && outlineOn(first) !== outlineOn(second)) scene.square(0, 0, side, "none", style.line);
    scene.tiles(tiles2.filter((tile) => tile.level < figure2.k), (tile) => fillOf(tile, figure2));
  }
  function markInHand(pen, figure2, call) {
    pen.outlines([call], "none", pen.style.line, pen.bold);
    pen.square(...boxOf(call), "none", pen.style.accent, pen.bold);
    const older = coverer(call);
    if (older) pen.ringCell(...call.hole, fillOf(older, figure2));
  }
  function wholeBoard(figure2) {
    const scene = sceneFor(figure2, figure2.k);
    const { style, side } = scene;
    const { tiles: tiles2, newest } = shown(figure2);
    if (!isFrame(figure2) && style.tiled) {
      finishedTiles(scene, figure2, tiles2);
      return finish(scene, figure2, tiles2);
    }
    if (newest.length) scene.square(...figure2.step ? boxOf(newest[0]) : [0, 0, side], style.wash);
    scene.emptyBoard(style.tiled ? style.grid : style.quiet);
    if (figure2.level) {
      scene.grid(style.accent, scene.bold, newest[0].size);
      scene.square(0, 0, side, "none", style.accent, scene.bold);
    }
    scene.tiles(tiles2, (tile) => fillOf(tile, figure2));
    if (figure2.level) scene.outlines(newest, "none", style.line, scene.bold);
    if (figure2.step) markInHand(scene, figure2, newest[0]);
    return finish(scene, figure2, tiles2);
  }

  // drawing/views.js
  var { colours: colours6, sizes: sizes3, drawing: drawing2 } = data;
  var findable = (side) => side >= 2 * drawing2.ringFromSide;
  function split(figure2) {
    const scene = sceneFor(figure2, figure2.k);
    const { style } = scene;
    const call = callAt(figure2);
    const { tiles: tiles2 } = shown(figure2);
    const fill = (tile) => fillOf(tile, figure2);
    const bold = Math.max(scene.bold, call.size / 160);
    const older = coverer(call);
    if (call.caller) scene.square(...boxOf(call), style.wash);
    scene.emptyBoard();
    scene.within(...boxOf(call)).grid(style.accent, bold, call.size / 2);
    scene.tiles(tiles2, fill);
    if (call.caller) scene.square(...boxOf(call), "none", style.accent, bold);
    if (figure2.view !== "cut") for (const cell of cellsOf(call)) scene.ringCell(...cell, fill(call));
    if (older && !style.numbered) scene.dotCell(...call.hole, fill(older));
    if (findable(scene.side)) scene.ring(call.row + 0.5, call.col + 0.5, ...scene.sizes.rings[0], style.accent);
    return finish(scene, figure2, tiles2);
  }
  function apart(figure2) {
    const call = callAt(figure2);
    const gap = drawing2.gap * Math.max(1, call.size / 8);
    const shifted = (at) => at + gap * (at >= call.size / 2);
    const place = ([top, left, rows, cols]) => {
      const [row, col] = [top - call.top, left - call.left];
      if (Math.min(row, col) < 0 || Math.max(row + rows, col + cols) > call.size) return null;
      return [shifted(row), shifted(col), shifted(row + rows - 1) + 1 - shifted(row), shifted(col + cols - 1) + 1 - shifted(col)];
    };
    return { gap, shifted, place, across: call.size + gap };
  }
  function quadrants(figure2) {
    const call = callAt(figure2);
    const [k, half] = [Math.log2(call.size), call.size / 2];
    const layout = apart(figure2);
    const { gap, shifted } = layout;
    const scene = sceneFor(figure2, k, gap);
    const { style } = scene;
    const numbers = [];
    for (const quadrant of quadrantsOf(call)) {
      const [down, across] = [shifted(quadrant.top - call.top), shifted(quadrant.left - call.left)];
      const pen = scene.within(down, across, half);
      const [row, col] = [quadrant.hole[0] - quadrant.top, quadrant.hole[1] - quadrant.left];
      const tile = coverer(quadrant);
      const fill = tile ? fillOf(tile, figure2) : colours6.hole;
      pen.emptyBoard();
      if (tile) {
        pen.square(row, col, 1, fill, outlineOn(fill));
        if (tile === call) pen.ringCell(row, col, fill);
        else if (!style.numbered) pen.dotCell(row, col, fill);
        if (findable(call.size)) pen.ring(row, col, ...sizes3[k - 1].rings[0], style.accent);
      } else {
        pen.hole(row, col, !style.numbered, sizes3[k].rings);
      }
      if (tile) numbers.push([down + row, across + col, tile.number, inkOn(fill)]);
      else if (style.numbered) labelHole(scene, figure2, down + row, across + col);
    }
    if (style.numbered) scene.labels(numbers, sizes3[figure2.k].label);
    const first = firstIndex(figure2);
    if (first !== null) scene.indices(first + call.top, first + call.left, shifted);
    drawMarks(scene, figure2, layout);
    return scene;
  }
  var views = { board: wholeBoard, cut: split, split, quadrants };
  var picture = (figure2) => views[figure2.view ?? "board"](figure2);
  var playerPicture = (figure2) => {
    const scene = picture(figure2);
    if (figure2.step && figure2.view !== "quadrants" && scene.side >= drawing2.ringFromSide) {
      for (let call = callAt(figure2); call; call = call.caller) {
        scene.square(...boxOf(call), "none", scene.style.accent, scene.side / 300);
      }
    }
    return scene;
  };

  // shared/address.js
  var TRACKING = /^(utm_|mc_)|clid$|^(spm|from|isappinstalled)$/;
  var PUNCTUATION = /[\s.,;:!?)\]>'"。、”]+$/;
  var REPEATABLE = ["highlight", "label"];
  var COLOUR_MARK = /([=,])#(?=(?:[0-9a-f]{3}){1,2}(?![\w-]))/gi;
  var [MAX_SHOWN, MAX_PARTS] = [40, 5];
  var Query = class {
    constructor(search2) {
      this.fields = /* @__PURE__ */ new Map();
      this.typed = /* @__PURE__ */ new Map();
      this.values = /* @__PURE__ */ new Map();
      this.ignored = [];
      this.instead = null;
      for (const [typed, value] of new URLSearchParams(search2.replace(/&(amp(;|%3B))+/gi, "&"))) {
        const [name, text] = [typed.toLowerCase().replace("-", "_"), value].map((part) => part.normalize("NFKC").replace(PUNCTUATION, "").trim());
        if (!name || TRACKING.test(name)) continue;
        if (!this.has(name)) {
          this.fields.set(name, text);
          this.typed.set(name, `${typed}=${value}`);
          this.values.set(name, [value]);
        } else if (REPEATABLE.includes(name)) {
          this.values.get(name).push(value);
        } else if (this.fields.get(name) !== text) {
          this.note(`${typed}=${value}`, say("valid_once", { name }));
        }
      }
      this.unread = new Set(this.fields.keys());
    }
    has(name) {
      return this.fields.has(name);
    }
    text(name) {
      this.unread.delete(name);
      return this.fields.get(name) ?? null;
    }
    // Each of a field's values just as it stands, with its full stop or its raised ².
    exact(name) {
      this.unread.delete(name);
      return this.values.get(name) ?? [];
    }
    note(part, why) {
      this.ignored.push(say("ignored_part", { text: part.slice(0, MAX_SHOWN), why }));
    }
    ignore(name, why) {
      this.unread.delete(name);
      this.note(this.typed.get(name) ?? `${name}=`, why);
    }
    // `parse` gives undefined for a text that it refuses.
    read(name, parse, why, fallback) {
      if (!this.has(name)) return fallback;
      const value = parse(this.text(name));
      if (value === void 0) this.ignore(name, why);
      return value ?? fallback;
    }
    whole(name, min, max, fallback) {
      return this.read(name, (text) => wholeNumber(text, min, max), say("valid_range", { name, min, max }), fallback);
    }
    choice(name, names, fallback) {
      const parse = (text) => names.find((each) => each === text.toLowerCase());
      return this.read(name, parse, say("valid_names", { name, names: names.join(", ") }), fallback);
    }
    // The hole is `row` and `col`, or `hole=ROW,COL`. What the address lacks comes from the example, if that fits.
    board(minK, maxK, example) {
      const faults = this.ignored.length;
      const k = this.whole("k", minK, maxK, example.k);
      const max = 2 ** k - 1;
      let hole = Math.max(example.row, example.col) <= max ? [example.row, example.col] : [0, 1];
      const parse = (text) => {
        const cell = text.replace(/^[([]/, "").split(",").map((part) => wholeNumber(part, 0, max));
        return cell.length === 2 && !cell.includes(void 0) ? cell : void 0;
      };
      if (this.has("row") || this.has("col")) {
        if (this.has("hole")) this.ignore("hole", say("valid_once", { name: "hole" }));
        hole = ["row", "col"].map((name, axis) => {
          if (!this.has(name)) this.ignore(name, say("valid_pair"));
          return this.whole(name, 0, max, hole[axis]);
        });
      } else {
        hole = this.read("hole", parse, say("valid_hole", { max }), hole);
      }
      const board = { k, row: hole[0], col: hole[1] };
      if (this.ignored.length > faults) this.instead = board;
      return board;
    }
    // Once all is read: a list of each part that was bad or never asked for, or "" for none.
    complaint() {
      for (const name of this.unread) this.ignore(name, say("valid_unknown"));
      const parts = this.ignored.slice(0, MAX_PARTS).join(say("ignored_and")) + (this.ignored[MAX_PARTS] ? " \u2026" : "");
      return parts && say("ignored", { parts }) + (this.instead ? say("shown_instead", { title: title(this.instead) }) : "");
    }
  };
  var wholeNumber = (text, min, max) => {
    const digits = text.normalize("NFKC").trim();
    const value = /^\d+$/.test(digits) ? Number(digits) : NaN;
    return value >= min && value <= max ? value : void 0;
  };
  var notice = (text = "", id = "notice") => {
    for (const notice2 of document.querySelectorAll(".notice[role]")) notice2.textContent = notice2.id === id ? text : "";
  };
  function ownAddress() {
    const [, search2, hash] = /^([^#]*)(.*)$/s.exec((location.search + location.hash).replace(COLOUR_MARK, "$1%23"));
    return { search: search2, hash };
  }
  var ownQuery = () => new Query(ownAddress().search);
  var readAddress = (read) => {
    const query = ownQuery();
    const state = read(query);
    const complaint = query.complaint();
    if (complaint) notice(complaint);
    return state;
  };
  var [BURST, INTERVAL] = [30, 500];
  var busyUntil = 0;
  var [waiting, timer] = [null, null];
  function write() {
    if (waiting === null) return;
    busyUntil = Math.max(busyUntil, performance.now()) + INTERVAL;
    try {
      history.replaceState(history.state, "", waiting + ownAddress().hash);
    } catch {
    }
    waiting = null;
  }
  addEventListener("pagehide", write);
  var writeAddress = (search2) => {
    for (const link of document.querySelectorAll("a.switch")) link.search = search2;
    waiting = search2;
    clearTimeout(timer);
    const wait = busyUntil - performance.now() - BURST * INTERVAL;
    if (wait > 0) timer = setTimeout(write, wait);
    else write();
  };

  // shared/board.js
  var ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  var Board = class {
    // `current()` is the cell that arrow keys start from.
    constructor(element2, { current, onArrow, onClick }) {
      this.element = element2;
      element2.tabIndex = 0;
      element2.setAttribute("role", "application");
      element2.setAttribute("aria-label", element2.dataset.label);
      element2.addEventListener("click", (event) => {
        const cell = this.cellAt(event);
        if (cell) onClick(...cell);
      });
      element2.addEventListener("keydown", (event) => {
        const arrow = ARROWS[event.key];
        if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        const cell = current().map((at, axis) => at + arrow[axis]);
        if (this.has(cell)) onArrow(...cell, event);
      });
    }
    show(scene) {
      this.scene = scene;
      scene.svg.style.pointerEvents = "none";
      this.element.replaceChildren(scene.svg);
    }
    has(cell) {
      return cell.every((at) => at >= 0 && at < this.scene.side);
    }
    cellAt({ clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.scene.marks.getScreenCTM().inverse());
      const cell = [Math.floor(y), Math.floor(x)];
      return this.has(cell) ? cell : null;
    }
  };

  // shared/copy.js
  var here = new URL(document.body.dataset.root, location.href).href;
  var site = data.baseUrl ?? here.replace(/[()'&]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  var pageAddress = (name = "") => site + new URL(name, location.href).href.slice(here.length).split(/[?#]/)[0];
  for (const button of document.querySelectorAll("[data-copies]")) {
    const label = button.textContent;
    const text = byId(button.dataset.copies);
    button.onclick = async () => {
      let copied = true;
      try {
        await navigator.clipboard.writeText(text.textContent);
      } catch {
        getSelection().selectAllChildren(text);
        copied = document.execCommand("copy");
      }
      button.textContent = say(copied ? "copied" : "copy_by_hand");
      setTimeout(() => button.textContent = label, 2e3);
    };
  }

  // shared/fields.js
  var NAMES = ["row", "col"];
  var field = (name) => (
    /** @type {HTMLInputElement} */
    byId(name)
  );
  function rangeOf(state) {
    const min = firstIndex(state) ?? 0;
    return { min, max: min + 2 ** state.k - 1 };
  }
  function watchHoleFields(current, change) {
    for (const name of NAMES) {
      const take = ({ type }) => {
        const { typing, ...now } = current();
        const { min, max } = rangeOf(now);
        const { value: text, validity } = field(name);
        const values = NAMES.map((each) => wholeNumber(field(each).value, min, max));
        const [row, col] = values;
        const isTyping = type === "input";
        const goesOn = typing?.name === name && typing.text && text.startsWith(typing.text);
        const before = goesOn ? typing.before : { row: now.row, col: now.col };
        const hole = row === void 0 || col === void 0 ? before : { row: row - min, col: col - min };
        const isEmptied = isTyping && !text && !validity.badInput;
        const bad = NAMES.filter((each, axis) => values[axis] === void 0 && !(each === name && isEmptied));
        change({ ...hole, typing: isTyping || bad.length ? { bad, name: isTyping ? name : null, text, before } : null });
      };
      field(name).oninput = field(name).onchange = take;
      field(name).setAttribute("aria-describedby", "field-notice");
    }
  }
  function showHoleFields(state, remark = "") {
    const { min, max } = rangeOf(state);
    const bad = state.typing?.bad ?? [];
    for (const name of NAMES) {
      Object.assign(field(name), { min, max }).setAttribute("aria-invalid", `${bad.includes(name)}`);
      if (!state.typing && field(name).value !== `${state[name] + min}`) field(name).value = `${state[name] + min}`;
    }
    const message = bad.length ? say("bad_fields", { min, max, row: state.row + min, col: state.col + min }) : remark;
    const notice2 = (
      /** @type {HTMLElement} */
      byId("field-notice")
    );
    if (notice2.textContent !== message) notice2.textContent = message;
  }
  function holeFields(current, change) {
    let typing = null;
    let shown2 = "";
    const nameOf = ({ k, row, col }) => `${[k, row, col]}`;
    watchHoleFields(
      () => ({ ...current(), typing }),
      ({ typing: typed, ...hole }) => {
        const board = { ...current(), ...hole };
        [typing, shown2] = [typed && { ...typed, bad: [] }, nameOf(board)];
        if (shown2 !== nameOf(current())) change(hole);
        typing = typed;
        showHoleFields({ ...board, typing });
      }
    );
    return (board) => {
      const lostItsMessage = typing?.bad.length && !byId("field-notice")?.textContent;
      if (nameOf(board) !== shown2 || lostItsMessage) typing = null;
      shown2 = nameOf(board);
      showHoleFields({ ...board, typing });
    };
  }

  // shared/program.js
  var KEY = "tromino-program";
  var PREFIX = "tab-";
  var listeners = [];
  var chosenProgram = () => stored(() => localStorage.getItem(KEY))?.replace(PREFIX, "");
  function chooseProgram(program) {
    stored(() => localStorage.setItem(KEY, PREFIX + program));
    for (const listener of listeners) listener(program);
  }
  function whenProgramChosen(listener) {
    listeners.push(listener);
  }

  // shared/global.js
  Object.assign(Tromino, core_exports);
})();
