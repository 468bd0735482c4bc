// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // shared/basics.js
  var data = Tromino.data;
  var { phrases } = data;
  var byId = (id) => document.getElementById(id);
  var make = (name, properties) => Object.assign(document.createElement(name), properties);
  for (const table of document.querySelectorAll("script.phrases")) Object.assign(phrases, JSON.parse(table.textContent));
  var say = (key, fields = {}) => phrases[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
  var search = (fields) => `?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null))}`;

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

  // drawing/recursion.js
  var corners = (row, col) => [[row, col], [row, col + 1], [row + 1, col], [row + 1, col + 1]];
  var cellsOf = ({ row, col, home }) => corners(row, col).filter((_, corner2) => corner2 !== home);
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

  // drawing/picture.js
  var { colours, styles: styles2, sizes, drawing, inks } = data;
  var OUTLINES = ["m1 0h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z", "h2v1h-1v1h-1z"];
  var outline = (tile) => `M${tile.col} ${tile.row}${OUTLINES[tile.home]}`;
  var square = (top, left, size) => `M${left} ${top}h${size}v${size}h${-size}z`;
  var inkOn = (fill) => inks[fill]?.label ?? colours.ink;
  var outlineOn = (fill) => inks[fill]?.outline ?? colours.ink;
  var svgElement = (name, attributes, ...children) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
    made.append(...children);
    return made;
  };
  var element = svgElement;
  var Pen = class _Pen {
    constructor(marks2, side, weight, style) {
      Object.assign(this, { marks: marks2, side, weight, style, bold: drawing.bold * weight });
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
      this.square(row, col, 1, colours.hole, crossed ? colours.paper : colours.ink);
      if (!marked) return;
      if (crossed) this.path(`M${col + 0.28} ${row + 0.28}l.44 .44m0 -.44l-.44 .44`, "none", colours.paper, 0.1);
      for (const [r, weight] of rings) {
        if (crossed) this.ring(row, col, r, 2 * weight, colours.paper);
        this.ring(row, col, r, weight, colours.hole);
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
      const marks2 = element("g", { transform: `translate(${-left * units} ${-top * units}) scale(${units})` });
      super(marks2, 2 ** k, sizes[k].weight, style);
      this.sizes = sizes[k];
      this.margin = -left;
      this.svg = element(
        "svg",
        { width: size, height: size, viewBox: `0 0 ${box} ${box}`, role: "img" },
        element("title", {}, title2),
        element("desc", {}, description),
        element("rect", { width: box, height: box, fill: style.paper ?? "none" }),
        marks2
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
      scene.labels([[figure2.row, figure2.col, "-1", colours.paper], ...tiles2.flatMap(label)], scene.sizes.label);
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
    const frame2 = () => scene.square(...inHand, "none", style.accent, scene.bold);
    if (newest.length) scene.square(...inHand, style.wash);
    if (isFrame(figure2) || !style.tiled) scene.emptyBoard(style.tiled ? style.grid : style.quiet);
    if (figure2.level) {
      scene.grid(style.accent, scene.bold, newest[0].size);
      frame2();
    }
    scene.tiles(tiles2, fill);
    if (newest.length) scene.outlines(newest, "none", style.line, scene.bold);
    if (figure2.step) {
      frame2();
      scene.standIn(newest[0], tiles2, fill);
    }
    if (!isFrame(figure2) && style.tiled) scene.square(0, 0, scene.side, "none", colours.ink);
    return finish(scene, figure2, tiles2);
  }

  // drawing/views.js
  var { colours: colours2, sizes: sizes2, drawing: drawing2 } = data;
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
      const fill = tile ? fillOf(tile, figure2) : colours2.hole;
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
    constructor(search3) {
      this.fields = /* @__PURE__ */ new Map();
      this.typed = /* @__PURE__ */ new Map();
      this.ignored = [];
      for (const [typed, value] of new URLSearchParams(search3.replace(/&(amp(;|%3B))+/gi, "&"))) {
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
    board(minK, maxK, example2) {
      const k = this.whole("k", minK, maxK, example2.k);
      const max = 2 ** k - 1;
      let hole = Math.max(example2.row, example2.col) <= max ? [example2.row, example2.col] : [0, 1];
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
  var readAddress = (read2) => {
    const query = new Query(location.search);
    const state2 = read2(query);
    for (const name of query.unread) query.ignore(name, say("valid_unknown"));
    const parts = query.ignored.slice(0, MAX_PARTS).join(say("ignored_and")) + (query.ignored[MAX_PARTS] ? " \u2026" : "");
    if (parts) notice(say("ignored", { parts }));
    return state2;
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
  var writeAddress = (search3) => {
    for (const link of document.querySelectorAll("a.switch")) link.search = search3;
    waiting = search3;
    clearTimeout(timer);
    const wait = busyUntil - performance.now() - BURST * INTERVAL;
    if (wait > 0) timer = setTimeout(write, wait);
    else write();
  };

  // shared/board.js
  var ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  var Board = class {
    // `current()` is the cell that arrow keys start from.
    constructor(element2, { current: current2, onArrow, onClick }) {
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
        const cell = current2().map((at, axis) => at + arrow[axis]);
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

  // player/alone.js
  var MOVES = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
  var JUMPS = { Home: 0, End: Infinity };
  var alone = (current2, transport2) => {
    const [player3, button] = [byId("player"), byId("full-screen")];
    const isFramed = player3.classList.contains("alone");
    let byTab = false;
    let hasBegun = false;
    function fill(on) {
      button.setAttribute("aria-pressed", on);
      if (isFramed) return;
      player3.classList.toggle("alone", on);
      for (let inner = player3; inner !== document.body; inner = inner.parentElement) {
        for (const other of inner.parentElement.children) other.inert = on && other !== inner;
      }
      byId("board").setAttribute("aria-label", byId("board").dataset[on ? "labelAlone" : "label"]);
      hasBegun = false;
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
      if (!player3.classList.contains("alone") || event.altKey || event.ctrlKey || event.metaKey) return;
      if (key === "Escape" && button.getAttribute("aria-pressed") === "true") return toggle();
      if (!(key in MOVES || key in JUMPS) || belongsToControl(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (key === " " && event.target.matches("button, select")) player3.focus({ preventScroll: true });
      const by = key === " " && event.shiftKey ? -1 : MOVES[key];
      if (by === 1 && !hasBegun && !isFrame(current2())) transport2.jump(0);
      else if (by) transport2.move(by);
      else transport2.jump(JUMPS[key]);
      hasBegun = true;
    }
    addEventListener("keydown", press, true);
    addEventListener("pointerdown", () => byTab = hasBegun = false);
    document.addEventListener("fullscreenchange", () => fill(document.fullscreenElement === player3));
    button.onclick = toggle;
    button.hidden = isFramed && !document.fullscreenEnabled;
  };

  // player/player.js
  var FRAME_MS = 40;
  var FINISHED = { view: "board", step: null, level: null, cut: false };
  var WAYS = {
    step: { last: (k) => tileCount(k), frame: (at) => ({ step: at }), position: ({ step }) => step },
    split: {
      last: (k) => 2 * tileCount(k),
      frame: (at) => at ? { view: "split", step: Math.ceil(at / 2), cut: at % 2 === 1 } : { step: 0 },
      position: ({ step, cut }) => 2 * step - cut
    },
    level: { last: (k) => k, frame: (at) => ({ level: at }), position: ({ level }) => level }
  };
  var frame = (by, number, cut = false) => {
    const at = by === "split" && number ? 2 * number - cut : number;
    return { ...FINISHED, by, ...number === null ? {} : WAYS[by].frame(at) };
  };
  var player = (current2, change2) => {
    let timer2 = null;
    let left = null;
    const way = () => WAYS[current2().by];
    const end = () => way().last(current2().k) + 1;
    const position = () => isFrame(current2()) ? way().position(current2()) : end();
    const canPlay = () => data.styles[current2().style].tiled;
    function go(to) {
      left = null;
      if (canPlay()) change2({ ...FINISHED, ...to < end() ? way().frame(Math.max(0, to)) : {} });
    }
    function setTimer(next) {
      clearTimeout(timer2);
      timer2 = next;
      byId("player").classList.toggle("playing", timer2 !== null);
      byId("play").lastElementChild.textContent = say(timer2 === null ? "play" : "pause");
      byId("told").setAttribute("aria-live", timer2 === null ? "polite" : "off");
    }
    function run() {
      const { speed, by } = current2();
      const stride = by === "level" ? 1 : Math.ceil(speed * FRAME_MS / 1e3);
      const tick = () => {
        go(position() + stride);
        if (isFrame(current2())) run();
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
    byId("play").onclick = () => timer2 === null ? play() : setTimer(null);
    byId("speed").onchange = ({ target }) => {
      change2({ speed: target.value });
      if (timer2 !== null) run();
    };
    byId("by").onchange = ({ target: { value: by } }) => {
      const { k, step, level, cut } = current2();
      setTimer(null);
      if (step !== null && left?.step !== step) left = { k, step, cut };
      if (left?.k !== k || !isFrame(current2())) left = null;
      if (by === "level") change2(frame(by, step && callAt(current2()).level));
      else change2(frame(by, left?.step ?? level, left?.cut));
    };
    function show(state2) {
      if (!isFrame(state2)) setTimer(null);
      const at = canPlay() ? position() : 0;
      const numbers = state2.by === "level" ? { at, last: state2.k } : { at: state2.step ?? 0, last: tileCount(state2.k) };
      const kind = state2.cut ? "cut" : state2.by === "level" ? "level" : "step";
      const counter = say(at === end() ? "at_end" : `at_${kind}`, numbers);
      Object.assign(byId("position"), { max: end(), value: at }).setAttribute("aria-valuetext", counter);
      byId("counter").textContent = counter;
      byId("by").value = state2.by;
      byId("speed").value = state2.speed;
      for (const id of ["first", "back", "play", "forward", "last", "position", "by"]) byId(id).disabled = !canPlay();
      for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", at === 0);
      for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", !isFrame(state2));
    }
    return { show, play, jump, move };
  };

  // player/story.js
  var MAX_K_FOR_MATRIX = 4;
  var corner = (index) => say(`corner${index}`);
  function holeOf(call, figure2) {
    if (!coverer(call)) return say("real_hole");
    const [row, col] = call.hole.map((at) => at + (figure2.indices ?? 0));
    const isSplit = figure2.view === "split";
    const isMarked = 2 ** figure2.k < data.drawing.ringFromSide && !(isSplit && data.styles[figure2.style].numbered);
    return say(!isMarked ? "stand_in_at" : isSplit ? "stand_in_dotted" : "stand_in", { row, col });
  }
  function sentence(figure2, newest) {
    const first = figure2.indices ?? 0;
    if (!data.styles[figure2.style].tiled) return say("told_blank");
    if (!isFrame(figure2)) return say("told_end");
    if (figure2.level) {
      const { size, level } = newest[0];
      return say(level > 1 ? "told_level" : "told_first_level", { size, n: level, count: newest.length });
    }
    if (!figure2.step) return say("told_start", { row: figure2.row + first, col: figure2.col + first });
    const call = callAt(figure2);
    const fields = { size: call.size, half: call.size / 2, n: call.number, corner: corner(call.home), hole: holeOf(call, figure2) };
    const kind = figure2.view !== "split" ? "told" : figure2.cut ? "told_cut" : "told_placed";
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
  function showCode(figure2, call, newest) {
    const running = new Set(newest.length ? ["place"] : call ? ["start"] : []);
    for (const { home } of newest) for (const quadrant of [0, 1, 2, 3]) if (quadrant !== home) running.add(`cover${quadrant}`);
    const made = (newest.length ? newest : [call]).filter((each) => each?.caller);
    const callers = new Set(made.map(({ quadrant, caller }) => `${quadrant === caller.home ? "home" : "call"}${quadrant}`));
    for (const line of document.querySelectorAll(".source [data-role]")) {
      line.classList.toggle("running", running.has(line.dataset.role));
      line.classList.toggle("caller", callers.has(line.dataset.role));
    }
  }
  function showMatrix(figure2, tiles2, newest) {
    const table = byId("matrix-table");
    table.replaceChildren();
    byId("matrix-box").hidden = figure2.k > MAX_K_FOR_MATRIX;
    if (figure2.k > MAX_K_FOR_MATRIX) return;
    const side = 2 ** figure2.k;
    table.classList.toggle("large", figure2.k === MAX_K_FOR_MATRIX);
    const write2 = (cell, textContent, className) => Object.assign(cell, { textContent, className });
    for (let row = 0; row < side; row++) {
      const line = table.insertRow();
      for (let col = 0; col < side; col++) write2(line.insertCell(), 0, "unset");
    }
    write2(table.rows[figure2.row].cells[figure2.col], -1, "hole");
    for (const tile of tiles2) {
      const kind = newest.includes(tile) ? "newest" : "";
      for (const [row, col] of cellsOf(tile)) write2(table.rows[row].cells[col], tile.number, kind);
    }
  }
  var tell = (figure2) => {
    const { tiles: tiles2, newest } = shown(figure2);
    byId("told").textContent = sentence(figure2, newest);
    const call = newest[0] ?? (isFrame(figure2) ? callAt(figure2) : null);
    showCalls(figure2, call);
    showCode(figure2, call, newest);
    if (byId("matrix-box")) showMatrix(figure2, tiles2, newest);
  };

  // player/tree.js
  var { styles: styles3, drawing: drawing3 } = data;
  var [LABELS, ACROSS, DOWN, MARGIN] = [1.25, 1.2, 1.45, 0.15];
  var WIDTH = LABELS + 4 * ACROSS;
  var [LINE, TEXT, UNITS] = [0.022, 0.34, 100];
  var SMALLEST_CELL = 1 / 8;
  function smallBoard(paper, [top, left], call, figure2, isRunning) {
    const { style } = paper;
    const fill = (tile2) => fillOf(tile2, figure2);
    const side = Math.min(call.size, 1 / SMALLEST_CELL);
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
    const style = styles3[figure2.style];
    const running = [];
    for (let call = figure2.step ? callAt(figure2) : null; call; call = call.caller) running.unshift(call);
    const root = tiles(figure2)[0];
    const opened = isFrame(figure2) ? running : [root];
    const [width, height] = [WIDTH, figure2.k * DOWN + 1 + 2 * MARGIN].map((length) => length * UNITS);
    const size = Math.min(TEXT, 1.45 / (2 * `${root.size}`.length + 1));
    const marks2 = svgElement("g", { transform: `scale(${UNITS})` });
    const labels = svgElement("g", { fill: style.quiet, "font-family": drawing3.font, "font-size": size * UNITS });
    const paper = new Pen(marks2, WIDTH, LINE, style);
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
      const [side, y] = [2 ** (figure2.k - depth), corner2(depth, 0)[0] + 0.5 + drawing3.baseline * size];
      labels.append(svgElement("text", { x: MARGIN * UNITS, y: y * UNITS }, `${side}\xD7${side}`));
    }
    const path = running.map((call) => say(call.caller ? `corner${call.quadrant}` : "whole_board")).join(" \u2192 ");
    return svgElement(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": say("tree_alt", { path: path || say("no_calls") }) },
      svgElement("rect", { width, height, rx: 6, fill: style.paper ?? "none" }),
      marks2,
      labels
    );
  };

  // player/viewer.js
  var { styles: styles4, sizes: sizes3 } = data;
  var player2 = byId("player");
  var { address, playing, marks, ...given } = JSON.parse(player2.dataset.start);
  var ks = Object.keys(sizes3).map(Number);
  var choices = (id) => [...byId(id).options].map((option) => option.value);
  var plain = figure({ by: "step", speed: "1", ...given });
  var example = { ...plain, ...frame(plain.by, plain.step ?? plain.level) };
  function readFrame(query, k, tiled) {
    const view = query.choice("view", ["board", "split"], "board");
    const by = query.choice("by", choices("by"), view === "split" ? view : null);
    const cut = query.choice("cut", ["0", "1"], "0") === "1";
    let frame2 = null;
    for (const [name, last] of [["step", tileCount(k)], ["level", k]]) {
      const number = query.whole(name, 0, last, null);
      if (number === null) continue;
      if (frame2 || !tiled) query.ignore(name, say("valid_frame"));
      else frame2 = frame(name === "step" && by === "split" ? by : name, number, cut);
    }
    return frame2 ?? (tiled ? frame(by ?? "step", view === "split" ? 1 : null) : frame("step", null));
  }
  function read(query) {
    const board2 = query.board(ks[0], ks.at(-1), example);
    const readable = Object.keys(styles4).filter((name) => board2.k <= styles4[name].max_k);
    const style = query.choice("style", readable, "color");
    const frame2 = readFrame(query, board2.k, styles4[style].tiled);
    const speed = query.choice("speed", choices("speed"), example.speed);
    return query.unread.size === query.fields.size ? example : { ...example, ...board2, style, ...frame2, speed };
  }
  var state = address ? readAddress(read) : example;
  var current = () => state;
  function search2() {
    const { k, row, col, step, level } = state;
    const unusual = (name) => state[name] === example[name] ? null : state[name];
    const by = level === null ? unusual("by") : null;
    return search({ k, row, col, style: unusual("style"), step, level, by, cut: state.cut ? 1 : null, speed: unusual("speed") });
  }
  function change(fields) {
    state = { ...state, ...fields };
    if ("row" in fields || "col" in fields || !byId("settings")) notice();
    if (address === "kept") writeAddress(search2());
    for (const show of views2) show(state);
  }
  function showBoard(figure2) {
    const scene = playerPicture(figure2);
    if (marks) scene.svg.append(...new DOMParser().parseFromString(marks, "image/svg+xml").querySelectorAll("svg > g"));
    board.show(scene);
    player2.classList.toggle("dividing", figure2.by === "split");
    byId("tree").replaceChildren(figure2.by === "split" ? tree(figure2) : "");
  }
  var moveHole = (row, col) => change({ row, col });
  var board = new Board(byId("board"), {
    current: () => [state.row, state.col],
    onArrow: moveHole,
    onClick: moveHole
  });
  var transport = player(current, change);
  var views2 = [showBoard, tell, transport.show];
  if (byId("open-viewer")) views2.push(() => byId("open-viewer").search = search2());
  alone(current, transport);
  function start(viewsOf = () => []) {
    views2.push(...viewsOf(current, change, search2));
    for (const show of views2) show(state);
    if (playing && !matchMedia("(prefers-reduced-motion: reduce)").matches) transport.play();
  }

  // player/embed.js
  start();
})();
