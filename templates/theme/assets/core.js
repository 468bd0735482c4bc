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
    Pen: () => Pen,
    Scene: () => Scene,
    alt: () => alt,
    boxOf: () => boxOf,
    byId: () => byId,
    callAt: () => callAt,
    cellsOf: () => cellsOf,
    chainOf: () => chainOf,
    coverer: () => coverer,
    covers: () => covers,
    data: () => data,
    figure: () => figure,
    fillOf: () => fillOf,
    finish: () => finish,
    firstIndex: () => firstIndex,
    here: () => here,
    holeFields: () => holeFields,
    inkOn: () => inkOn,
    isFrame: () => isFrame,
    make: () => make,
    markChain: () => markChain,
    notice: () => notice,
    outlineOn: () => outlineOn,
    pageAddress: () => pageAddress,
    path: () => path,
    picture: () => picture,
    placedCount: () => placedCount,
    playerPicture: () => playerPicture,
    quadrantsOf: () => quadrantsOf,
    readAddress: () => readAddress,
    say: () => say,
    sceneFor: () => sceneFor,
    search: () => search,
    shown: () => shown,
    site: () => site,
    stored: () => stored,
    svgElement: () => svgElement,
    tileCount: () => tileCount,
    tiles: () => tiles,
    title: () => title,
    views: () => views,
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

  // drawing/figure.js
  var { styles } = data;
  var tileCount = (k) => (4 ** k - 1) / 3;
  var isFrame = (figure2) => figure2.step !== null || figure2.level !== null;
  var figure = (fields) => ({ style: "color", view: "board", step: null, level: null, ...fields });
  var title = ({ k, row, col, indices }) => {
    const first = indices ?? 0;
    const title2 = say("title", { side: 2 ** k, row: row + first, col: col + first });
    return first ? say("from_one", { title: title2 }) : title2;
  };
  function stateOf({ k, style, view = "board", step, level, cut, animate }) {
    if (animate) return `moving_${animate}`;
    if (view !== "board") return cut ? "cut" : view;
    if (step !== null) return "step";
    if (level !== null) return "level";
    if (!styles[style].tiled) return "empty";
    return k > 1 ? "tiled" : "tiled_one";
  }
  var alt = (figure2) => say("alt", {
    title: title(figure2),
    state: say(stateOf(figure2), { ...figure2, step: figure2.step ?? 1, count: tileCount(figure2.k) }),
    style: say(`style_${figure2.style}`)
  });
  var path = ({ k, row, col, style, view = "board", step, level, cut, animate }, format) => {
    const parts = [
      `k${k}/r${row}-c${col}`,
      style !== "color" && style,
      view !== "board" && (cut ? "cut" : view),
      step !== null && `step${step}`,
      level !== null && `level${level}`,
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
  var placedCount = ({ k, step, cut }) => step === null ? tileCount(k) : step - Boolean(cut);
  var shown = (figure2) => {
    const all = data.styles[figure2.style].tiled ? tiles(figure2) : [];
    const { level, cut } = figure2;
    const step = figure2.view === "split" ? figure2.step ?? 1 : figure2.step;
    const down = level === null ? all.slice(0, placedCount({ ...figure2, step })) : all.filter((t) => t.level <= level);
    return { tiles: down, newest: step && !cut ? down.slice(-1) : down.filter((t) => t.level === level) };
  };

  // drawing/chain.js
  var { colours } = data;
  var chainOf = (board) => tiles(board).filter(({ hole }) => hole[0] === board.row && hole[1] === board.col);
  var markChain = (scene, board) => {
    const chain = chainOf(board);
    const line = scene.side / 240;
    scene.square(0, 0, scene.side, colours.paper).setAttribute("fill-opacity", 0.72);
    for (const box of chain.map(boxOf)) {
      scene.square(...box, colours.accent).setAttribute("fill-opacity", 0.06);
      scene.square(...box, "none", colours.accent, line);
    }
    scene.outlines(chain, colours.accent, colours.paper, line / 2).classList.add("chain");
    scene.hole(board.row, board.col);
  };

  // drawing/picture.js
  var { colours: colours2, styles: styles2, sizes, drawing, inks } = data;
  var OUTLINES = ["m1 0h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z", "h2v1h-1v1h-1z"];
  var outline = (tile) => `M${tile.col} ${tile.row}${OUTLINES[tile.home]}`;
  var square = (top, left, size) => `M${left} ${top}h${size}v${size}h${-size}z`;
  var inkOn = (fill) => inks[fill]?.label ?? colours2.ink;
  var outlineOn = (fill) => inks[fill]?.outline ?? colours2.ink;
  var svgElement = (name, attributes, ...children) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
    made.append(...children);
    return made;
  };
  var element = svgElement;
  var Pen = class _Pen {
    constructor(marks, side, weight, style) {
      Object.assign(this, { marks, side, weight, style, bold: drawing.bold * weight });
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
      return this.path(square(top, left, size), ...paint);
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
      this.square(row, col, 1, colours2.hole, crossed ? colours2.paper : colours2.ink);
      if (!marked) return;
      if (crossed) this.path(`M${col + 0.28} ${row + 0.28}l.44 .44m0 -.44l-.44 .44`, "none", colours2.paper, 0.1);
      for (const [r, weight] of rings) {
        if (crossed) this.ring(row, col, r, 2 * weight, colours2.paper);
        this.ring(row, col, r, weight, colours2.hole);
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
  var Scene = class extends Pen {
    constructor(k, title2, description, indexed = false, style = styles2.color, gap = 0) {
      const [left, top, width, , pixels] = sizes[k][indexed ? "indexedView" : "view"];
      const { units } = drawing;
      const [size, box] = [Math.round((width + gap) * pixels), (width + gap) * units];
      const marks = element("g", { transform: `translate(${-left * units} ${-top * units}) scale(${units})` });
      super(marks, 2 ** k, sizes[k].weight, style);
      this.sizes = sizes[k];
      this.margin = -left;
      this.svg = element(
        "svg",
        { width: size, height: size, viewBox: `0 0 ${box} ${box}`, role: "img" },
        element("title", {}, title2),
        element("desc", {}, description),
        element("rect", { width: box, height: box, fill: style.paper ?? "none" }),
        marks
      );
    }
    // Each label is [row, col, text, colour], and is centred on that cell.
    labels(labels, size) {
      const { units, font } = drawing;
      const group = element("g", { "font-family": font, "font-size": size * units, "text-anchor": "middle" });
      const at = (cells) => ((cells + 0.5 + this.margin) * units).toFixed(2);
      for (const [row, col, text, fill] of labels) {
        group.append(element("text", { x: at(col), y: at(row + drawing.baseline * size), fill }, text));
      }
      this.svg.append(group);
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
  var fillOf = (tile, { k, style: name }) => {
    const { levels, checker } = styles2[name];
    return tile.level < k ? levels[(tile.level - 1) % levels.length] : checker[(tile.row / 2 + tile.col / 2) % 2];
  };
  var firstIndex = (figure2) => figure2.indices ?? (styles2[figure2.style].numbered ? 0 : null);
  var sceneFor = (figure2, k, gap) => new Scene(k, title(figure2), alt(figure2), firstIndex(figure2) !== null, styles2[figure2.style], gap);
  var finish = (scene, figure2, tiles2) => {
    const { numbered } = scene.style;
    scene.hole(figure2.row, figure2.col, !numbered);
    if (numbered) {
      const label = (tile) => cellsOf(tile).map((cell) => [...cell, tile.number, inkOn(fillOf(tile, figure2))]);
      scene.labels([[figure2.row, figure2.col, "-1", colours2.paper], ...tiles2.flatMap(label)], scene.sizes.label);
    }
    if (firstIndex(figure2) !== null) scene.indices(firstIndex(figure2));
    return scene;
  };
  function wholeBoard(figure2) {
    const scene = sceneFor(figure2, figure2.k);
    const { style } = scene;
    const { tiles: tiles2, newest } = shown(figure2);
    const fill = (tile) => fillOf(tile, figure2);
    const inHand = figure2.step ? boxOf(newest[0]) : [0, 0, scene.side];
    const frame = () => scene.square(...inHand, "none", style.accent, scene.bold);
    if (newest.length) scene.square(...inHand, style.wash);
    if (isFrame(figure2) || !style.tiled) scene.emptyBoard(style.tiled ? style.grid : style.quiet);
    if (figure2.level) {
      scene.grid(style.accent, scene.bold, newest[0].size);
      frame();
    }
    scene.tiles(tiles2, fill);
    if (newest.length) scene.outlines(newest, "none", style.line, scene.bold);
    if (figure2.step) {
      frame();
      scene.standIn(newest[0], tiles2, fill);
    }
    if (!isFrame(figure2) && style.tiled) scene.square(0, 0, scene.side, "none", colours2.ink);
    return finish(scene, figure2, tiles2);
  }

  // drawing/views.js
  var { colours: colours3, sizes: sizes2, drawing: drawing2 } = data;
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
    if (!figure2.cut) for (const cell of cellsOf(call)) scene.ringCell(...cell, fill(call));
    if (older && !style.numbered) scene.dotCell(...call.hole, fill(older));
    if (findable(scene.side)) scene.ring(call.row + 0.5, call.col + 0.5, ...scene.sizes.rings[0], style.accent);
    return finish(scene, figure2, tiles2);
  }
  function quadrants(figure2) {
    const call = callAt(figure2);
    const [k, half] = [Math.log2(call.size), call.size / 2];
    const gap = drawing2.gap * Math.max(1, call.size / 8);
    const scene = sceneFor(figure2, k, gap);
    const { style } = scene;
    const shifted = (at) => at + gap * (at >= half);
    const numbers = [];
    for (const quadrant of quadrantsOf(call)) {
      const [down, across] = [shifted(quadrant.top - call.top), shifted(quadrant.left - call.left)];
      const pen = scene.within(down, across, half);
      const [row, col] = [quadrant.hole[0] - quadrant.top, quadrant.hole[1] - quadrant.left];
      const tile = coverer(quadrant);
      const fill = tile ? fillOf(tile, figure2) : colours3.hole;
      pen.emptyBoard();
      if (tile) {
        pen.square(row, col, 1, fill, outlineOn(fill));
        if (tile === call) pen.ringCell(row, col, fill);
        else if (!style.numbered) pen.dotCell(row, col, fill);
        if (findable(call.size)) pen.ring(row, col, ...sizes2[k - 1].rings[0], style.accent);
      } else {
        pen.hole(row, col, !style.numbered, sizes2[k].rings);
      }
      numbers.push([down + row, across + col, tile?.number ?? -1, inkOn(fill)]);
    }
    if (style.numbered) scene.labels(numbers, sizes2[figure2.k].label);
    const first = firstIndex(figure2);
    if (first !== null) scene.indices(first + call.top, first + call.left, shifted);
    return scene;
  }
  var views = { board: wholeBoard, split, quadrants };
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
  var [MAX_SHOWN, MAX_PARTS] = [40, 5];
  var Query = class {
    constructor(search2) {
      this.fields = /* @__PURE__ */ new Map();
      this.typed = /* @__PURE__ */ new Map();
      this.ignored = [];
      for (const [typed, value] of new URLSearchParams(search2.replace(/&(amp(;|%3B))+/gi, "&"))) {
        const [name, text] = [typed.toLowerCase(), value].map((part) => part.normalize("NFKC").replace(PUNCTUATION, "").trim());
        if (!name || TRACKING.test(name)) continue;
        if (!this.has(name)) {
          this.fields.set(name, text);
          this.typed.set(name, `${typed}=${value}`);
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
      return { k, row: hole[0], col: hole[1] };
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
  var readAddress = (read) => {
    const query = new Query(location.search);
    const state = read(query);
    for (const name of query.unread) query.ignore(name, say("valid_unknown"));
    const parts = query.ignored.slice(0, MAX_PARTS).join(say("ignored_and")) + (query.ignored[MAX_PARTS] ? " \u2026" : "");
    if (parts) notice(say("ignored", { parts }));
    return state;
  };
  var [BURST, INTERVAL] = [30, 500];
  var busyUntil = 0;
  var [waiting, timer] = [null, null];
  function write() {
    if (waiting === null) return;
    busyUntil = Math.max(busyUntil, performance.now()) + INTERVAL;
    try {
      history.replaceState(history.state, "", waiting + location.hash);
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
        if (this.has(cell)) onArrow(...cell);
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
  var anyBad = () => NAMES.some((name) => byId(name).getAttribute("aria-invalid") === "true");
  var holeFields = (current, change) => {
    let shown2 = null;
    const settled = {};
    let typing = null;
    for (const name of NAMES) {
      const field = byId(name);
      const take = ({ type }) => {
        const max = 2 ** current().k - 1;
        const value = wholeNumber(field.value, 0, max);
        if (type === "input" && !field.value && !field.validity.badInput) return;
        const to = value ?? settled[name];
        typing = name;
        if (to !== current()[name]) change({ [name]: to });
        typing = null;
        if (type === "change") settled[name] = to;
        field.setAttribute("aria-invalid", value === void 0);
        notice(anyBad() ? say("bad_cell", { max }) : "", "field-notice");
      };
      field.oninput = field.onchange = take;
      field.setAttribute("aria-describedby", "field-notice");
    }
    return (state) => {
      const board = `${[state.k, state.row, state.col]}`;
      const lostItsMessage = anyBad() && !byId("field-notice").textContent;
      if (board === shown2 && !lostItsMessage) return;
      shown2 = board;
      for (const name of NAMES.filter((each) => each !== typing)) {
        settled[name] = state[name];
        Object.assign(byId(name), { max: 2 ** state.k - 1, value: state[name] }).removeAttribute("aria-invalid");
      }
    };
  };

  // shared/global.js
  Object.assign(Tromino, core_exports);
})();
