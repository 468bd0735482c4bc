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
  function areaInWords([top, left, rows, cols], start2) {
    const [first, last] = [[top, left], [top + rows - 1, left + cols - 1]].map(([row, col]) => `(${row + start2}, ${col + start2})`);
    return first === last ? first : say("area", { first, last });
  }
  function marksInWords(figure2) {
    const { highlight = [], label = [] } = figure2;
    const marks = [...highlight.map((area) => ["highlight", area]), ...label.map((each) => ["label", ...each])];
    const start2 = firstIndex(figure2) ?? 0;
    return marks.slice(0, MARKS_TOLD).map(([kind, area, text]) => say(kind, { place: areaInWords(area, start2), text })).join("");
  }
  var alt = (figure2) => {
    if (isOfAnySize(figure2)) return say(figure2.view, { title: title(figure2) }) + marksInWords(figure2);
    const state = say(stateOf(figure2), { ...figure2, step: figure2.step ?? 1, count: tileCount(figure2.k) });
    return say("alt", { title: title(figure2), state, style: say(`style_${figure2.style}`) }) + marksInWords(figure2);
  };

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
  var placedCount = ({ k, step, view }) => step === null ? tileCount(k) : step - (view === "cut");
  var shown = (figure2) => {
    const all = data.styles[figure2.style].tiled ? tiles(figure2) : [];
    const { level, view } = figure2;
    const step = view === "split" || view === "cut" ? figure2.step ?? 1 : figure2.step;
    const down = level === null ? all.slice(0, placedCount({ ...figure2, step })) : all.filter((t) => t.level <= level);
    return { tiles: down, newest: step && view !== "cut" ? down.slice(-1) : down.filter((t) => t.level === level) };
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
  var { colours: colours2 } = data;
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
    const { across, place = (area) => area, scale = 1, left: start2 = 0 } = layout;
    const { marks: under, parent } = sheet;
    sheet.drawIn(parent);
    let pen = sheet.within(0, start2, 0, scale);
    const weight = Math.max(0.1, across / 130);
    for (const [top, left, height, width] of highlight.map(place).filter((box) => box !== null)) {
      const inset = Math.min(height, width) >= 6 * weight ? weight : -weight;
      for (const [colour, thickness] of [[colours2.paper, 1.7 * weight], [colours2.highlight, weight]]) {
        pen.rectangle(top + inset, left + inset, height - 2 * inset, width - 2 * inset, "none", colour, thickness);
      }
    }
    for (const { text, size, x, y, width, height } of layOutLabels(label, layout).plates) {
      pen.rectangle(y - height / 2, x - width / 2, height, width, colours2.paper, colours2.ink, 0.05 * size);
      sheet.write([[start2 + x * scale, y * scale, text, colours2.ink]], size * scale);
      sheet.drawIn(parent);
      pen = sheet.within(0, start2, 0, scale);
    }
    sheet.marks = under;
  }

  // drawing/pen.js
  var { colours: colours3, styles: styles3, sizes, drawing } = data;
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
      this.square(row, col, 1, colours3.hole, crossed ? colours3.paper : colours3.ink);
      if (!marked) return;
      if (crossed) this.path(`M${col + 0.28} ${row + 0.28}l.44 .44m0 -.44l-.44 .44`, "none", colours3.paper, 0.1);
      for (const [r, weight] of rings) {
        if (crossed) this.ring(row, col, r, 2 * weight, colours3.paper);
        this.ring(row, col, r, weight, colours3.hole);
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
  var { colours: colours4, sizes: sizes2 } = data;
  var fillOf = (tile, figure2) => {
    const { levels, checker } = inksOf(figure2);
    return tile.level < figure2.k ? levels[(tile.level - 1) % levels.length] : checker[(tile.row / 2 + tile.col / 2) % 2];
  };
  var sceneFor = (figure2, k, gap) => new Scene(k, title(figure2), alt(figure2), firstIndex(figure2) !== null, inksOf(figure2), gap);
  function labelHole(scene, figure2, row, col) {
    const text = figure2.hole_label ?? PLAIN_LOOK.hole_label;
    const fits = text === PLAIN_LOOK.hole_label ? Infinity : Math.round(85 / textWidth(text)) / 100;
    scene.labels([[row, col, text, colours4.paper]], Math.min(sizes2[figure2.k].label, fits));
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
  var { colours: colours5, sizes: sizes3, drawing: drawing2 } = data;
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
      const fill = tile ? fillOf(tile, figure2) : colours5.hole;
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
    constructor(search) {
      this.fields = /* @__PURE__ */ new Map();
      this.typed = /* @__PURE__ */ new Map();
      this.values = /* @__PURE__ */ new Map();
      this.ignored = [];
      this.instead = null;
      for (const [typed, value] of new URLSearchParams(search.replace(/&(amp(;|%3B))+/gi, "&"))) {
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
    board(minK, maxK, example2) {
      const faults = this.ignored.length;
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
  function ownAddress() {
    const [, search, hash] = /^([^#]*)(.*)$/s.exec((location.search + location.hash).replace(COLOUR_MARK, "$1%23"));
    return { search, hash };
  }
  var ownQuery = () => new Query(ownAddress().search);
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
  var writeAddress = (search) => {
    for (const link of document.querySelectorAll("a.switch")) link.search = search;
    waiting = search;
    clearTimeout(timer);
    const wait = busyUntil - performance.now() - BURST * INTERVAL;
    if (wait > 0) timer = setTimeout(write, wait);
    else write();
  };

  // shared/board.js
  var ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  var Board = class {
    // `current()` is the cell that arrow keys start from.
    constructor(element3, { current, onArrow, onClick }) {
      this.element = element3;
      element3.tabIndex = 0;
      element3.setAttribute("role", "application");
      element3.setAttribute("aria-label", element3.dataset.label);
      element3.addEventListener("click", (event) => {
        const cell = this.cellAt(event);
        if (cell) onClick(...cell);
      });
      element3.addEventListener("keydown", (event) => {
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

  // player/elements.js
  var element2 = (id) => (
    /** @type {HTMLElement} */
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
    const colours6 = text.split(",").map(colourOf).filter((colour) => colour !== void 0);
    const isWhole = colours6.length === text.split(",").length;
    return isWhole && colours6.length >= 3 && colours6.length <= limits.colors ? colours6 : void 0;
  }
  var backgroundOf = (text) => ["none", "transparent"].includes(text.toLowerCase()) ? "none" : colourOf(text);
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

  // player/address.js
  var { styles: styles4, sizes: sizes4 } = data;
  var KS = Object.keys(sizes4).map(Number);
  var DIVIDED = ["cut", "split"];
  var MAX_K_FOR_MOVING_STEPS = 4;
  var sequenceOf = ({ k, by }) => k > MAX_K_FOR_MOVING_STEPS || by === "level" ? "levels" : "steps";
  function readPicture(query, k) {
    const kinds = choicesIn("kinds");
    const views2 = /* @__PURE__ */ new Set(["board", ...DIVIDED, ...kinds.filter((kind) => kind !== "shown" && kind !== "animation")]);
    const view = query.choice("view", [...views2], "board");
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
      if (found || !styles4[style].tiled) query.ignore(name, say("valid_frame"));
      else found = frame(name === "step" && by === "split" ? by : name, number, cut);
    }
    if (!styles4[style].tiled) return { kind, ...frame("step", null) };
    if (found && by === "line") return { kind, ...converted({ ...board, ...found }, by) };
    return { kind, ...found ?? frame(by ?? "step", DIVIDED.includes(view) && !named ? 1 : null, cut) };
  }
  function readState(query, example2) {
    const board = query.board(KS[0], KS[KS.length - 1], example2);
    const readable = Object.keys(styles4).filter((name) => board.k <= styles4[name].max_k);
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
  var stateOf2 = (fields) => ({ ...AT_FIRST, ...figure(fields) });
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
    const tinted = (hue, share) => contrast(text, mixed(page, hue, share)) >= 7 ? mixed(page, hue, share) : mixed(page, opposite, 0.2 + share);
    const grounds = { page, card: tinted(WHITE, 0.06), wash: tinted(hues.accent, 0.18), mark: tinted(hues.mark, scheme === "dark" ? 0.18 : 0.35) };
    const legible = (hue) => Object.values(grounds).every((ground) => contrast(hue, ground) >= LEGIBLE) ? hue : text;
    const inks2 = { text, quiet: legible(mixed(text, page, 0.25)), link: legible(hues.link), accent: legible(hues.accent) };
    const rest = { keyword: legible(hues.keyword), number: legible(hues.number), line: mixed(page, text, 0.25), edge: mixed(page, text, 0.7) };
    return { scheme, variables: { ...grounds, ...inks2, ...rest, "on-link": page } };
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
  element2("player").querySelectorAll(".listing")];
  var shownListing = () => listings.find((listing) => !listing.hidden);
  var following = 0;
  function markLines({ running, callers, result }) {
    for (const line of element2("player").querySelectorAll(".running, .caller, [data-result]")) {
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
    const sizes5 = new ResizeObserver(followRunningLine);
    for (const listing of listings) sizes5.observe(listing);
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
      element2("matrix-table")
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
    let timer2 = null;
    const end = () => endOf(current());
    const position = () => positionOf(current());
    const canPlay = () => data.styles[current().style].tiled;
    const leaps = Object.keys(LEAPS).filter(byId);
    function go(to) {
      if (canPlay()) change({ ...frameAt(current(), to), left: null });
    }
    function setTimer(next) {
      clearTimeout(timer2);
      timer2 = next;
      byId("player").classList.toggle("playing", timer2 !== null);
      byId("play").lastElementChild.textContent = say(timer2 === null ? "play" : "pause");
      byId("told").setAttribute("aria-live", timer2 === null ? "polite" : "off");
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
    byId("play").onclick = () => timer2 === null ? play() : setTimer(null);
    byId("speed").onchange = ({ target }) => {
      change({ speed: target.value });
      if (timer2 !== null) run();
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
  var { drawing: drawing3 } = data;
  var [LABELS, ACROSS, DOWN, MARGIN] = [1.25, 1.2, 1.45, 0.15];
  var WIDTH = LABELS + 4 * ACROSS;
  var [LINE2, TEXT, UNITS] = [0.022, 0.34, 100];
  var SMALLEST_CELL = 1 / 8;
  function smallBoard(paper2, [top, left], call, figure2, isRunning) {
    const { style } = paper2;
    const fill = (tile2) => fillOf(tile2, figure2);
    const side = Math.min(call.size, 1 / SMALLEST_CELL);
    const pen = paper2.within(top, left, side, 1 / side, LINE2 * side);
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
    if (isRunning) paper2.square(top, left, 1, "none", style.accent, 3 * LINE2);
  }
  var tree = (figure2) => {
    const style = inksOf(figure2);
    const running = [];
    for (let call = figure2.step ? callAt(figure2) : null; call; call = call.caller) running.unshift(call);
    const root = tiles(figure2)[0];
    const opened = isFrame(figure2) ? running : [root];
    const [width, height] = [WIDTH, figure2.k * DOWN + 1 + 2 * MARGIN].map((length) => length * UNITS);
    const size = Math.min(TEXT, 1.45 / (2 * `${root.size}`.length + 1));
    const marks = svgElement("g", { transform: `scale(${UNITS})` });
    const labels = svgElement("g", { fill: style.quiet, "font-family": drawing3.font, "font-size": size * UNITS });
    const paper2 = new Pen(marks, WIDTH, LINE2, style);
    const corner2 = (depth, place) => [MARGIN + depth * DOWN, LABELS + ACROSS * (depth ? place : 1.5)];
    smallBoard(paper2, corner2(0), root, figure2, running.length > 0);
    opened.forEach((call, depth) => {
      const [top, left] = corner2(depth, call.quadrant);
      quadrantsOf(call).forEach((quadrant, place) => {
        const isRunning = quadrant === running[depth + 1];
        const at = corner2(depth + 1, place);
        const line = `M${left + 0.5} ${top + 1}L${at[1] + 0.5} ${at[0]}`;
        paper2.path(line, "none", isRunning ? style.accent : style.quiet, (isRunning ? 3 : 1) * LINE2);
        smallBoard(paper2, at, quadrant, figure2, isRunning);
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
      marks,
      labels
    );
  };

  // player/viewer.js
  var player2 = byId("player");
  var { address, playing, ...given } = JSON.parse(player2.dataset.start);
  var plain = stateOf2({ code: choicesIn("program").find((code) => code === chosenProgram()) ?? "python", ...given });
  var example = { ...plain, ...frame(plain.by, plain.step ?? plain.level, plain.view === "cut") };
  function start(viewsOf = () => []) {
    if (byId("variables")) byId("by").append(make("option", { value: "line", textContent: say("by_line") }));
    let state = address ? readState(ownQuery(), example) : example;
    const store = { current: () => state, change };
    function change(fields) {
      state = changed(state, address === "read" && "step" in fields ? { notice: "", ...fields } : fields);
      if (address === "kept") writeAddress(searchOf(state, example));
      for (const show of views2) show(state);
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
    const views2 = [screen.show, showBoard, programChoice(store), tell, showMatrix, transport.show];
    if (byId("open-viewer")) views2.push(() => byId("open-viewer").search = searchOf(state, example));
    views2.push(...viewsOf(store));
    for (const show of views2) show(state);
    if (playing && !matchMedia("(prefers-reduced-motion: reduce)").matches) transport.play();
  }

  // player/embed.js
  start();
})();
