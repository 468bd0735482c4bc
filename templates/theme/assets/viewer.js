// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var Board = /* @__PURE__ */ shared("Board");
  var Pen = /* @__PURE__ */ shared("Pen");
  var alt = /* @__PURE__ */ shared("alt");
  var byId = /* @__PURE__ */ shared("byId");
  var callAt = /* @__PURE__ */ shared("callAt");
  var cellsOf = /* @__PURE__ */ shared("cellsOf");
  var coverer = /* @__PURE__ */ shared("coverer");
  var data = /* @__PURE__ */ shared("data");
  var figure = /* @__PURE__ */ shared("figure");
  var fillOf = /* @__PURE__ */ shared("fillOf");
  var here = /* @__PURE__ */ shared("here");
  var holeFields = /* @__PURE__ */ shared("holeFields");
  var isFrame = /* @__PURE__ */ shared("isFrame");
  var make = /* @__PURE__ */ shared("make");
  var notice = /* @__PURE__ */ shared("notice");
  var outlineOn = /* @__PURE__ */ shared("outlineOn");
  var pageAddress = /* @__PURE__ */ shared("pageAddress");
  var path = /* @__PURE__ */ shared("path");
  var placedCount = /* @__PURE__ */ shared("placedCount");
  var playerPicture = /* @__PURE__ */ shared("playerPicture");
  var quadrantsOf = /* @__PURE__ */ shared("quadrantsOf");
  var readAddress = /* @__PURE__ */ shared("readAddress");
  var say = /* @__PURE__ */ shared("say");
  var search = /* @__PURE__ */ shared("search");
  var shown = /* @__PURE__ */ shared("shown");
  var site = /* @__PURE__ */ shared("site");
  var svgElement = /* @__PURE__ */ shared("svgElement");
  var tileCount = /* @__PURE__ */ shared("tileCount");
  var tiles = /* @__PURE__ */ shared("tiles");
  var title = /* @__PURE__ */ shared("title");
  var views = /* @__PURE__ */ shared("views");
  var writeAddress = /* @__PURE__ */ shared("writeAddress");

  // player/downloads.js
  var { published } = data;
  var PNG_WIDTH = 1600;
  var onDisk = location.protocol === "file:";
  var isPublished = (figure2, format) => {
    const isPaged = figure2.animate && format === "pdf";
    const frames = isPaged ? "all_steps" : figure2.step !== null ? "steps" : figure2.level !== null ? "levels" : null;
    const gives = (rule) => figure2.k <= rule.max_k && rule.frames === frames && rule.view === figure2.view && rule.animate === (isPaged ? null : figure2.animate ?? null) && rule.styles.includes(figure2.style) && rule.formats.includes(format);
    return published.ks.includes(figure2.k) && published.rules.some(gives) || published.extras.includes(path(figure2, format));
  };
  var fileName = (figure2, format) => path(figure2, format).replace("/", "-");
  var fileAddress = (figure2, format, site2 = here) => `${site2}figures/${path(figure2, format)}`;
  var canDraw = (figure2) => figure2.view in views && !figure2.animate;
  var wayTo = (figure2, format) => {
    const isThere = isPublished(figure2, format);
    if (isThere && !onDisk) return "get";
    if (canDraw(figure2) && ["svg", "png"].includes(format)) return "make";
    if (format === "png" && !figure2.animate && wayTo(figure2, "svg") === "get") return "make";
    return isThere ? "open" : null;
  };
  var svgOf = (figure2) => new XMLSerializer().serializeToString(playerPicture(figure2).svg);
  var imageAddress = (figure2) => canDraw(figure2) ? `data:image/svg+xml,${encodeURIComponent(svgOf(figure2))}` : fileAddress(figure2, "svg");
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
      const control = byId(`${each}-${id}`);
      control.hidden = each !== way;
      if (control.hidden) control.removeAttribute("href");
      else if (way === "make") control.onclick = () => save(figure2, format);
      else control.href = fileAddress(figure2, format);
    }
    if (way === "get") byId(`get-${id}`).download = fileName(figure2, format);
    return way;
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
    let timer = null;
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
      clearTimeout(timer);
      timer = next;
      byId("player").classList.toggle("playing", timer !== null);
      byId("play").lastElementChild.textContent = say(timer === null ? "play" : "pause");
      byId("told").setAttribute("aria-live", timer === null ? "polite" : "off");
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
    byId("play").onclick = () => timer === null ? play() : setTimer(null);
    byId("speed").onchange = ({ target }) => {
      change2({ speed: target.value });
      if (timer !== null) run();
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

  // player/settings.js
  var { styles } = data;
  var settings = (current2, change2) => {
    byId("k").onchange = ({ target }) => {
      const k = Number(target.value);
      let { row, col, style } = current2();
      const notices = [];
      if (Math.max(row, col) >= 2 ** k) {
        [row, col] = [row, col].map((at) => at >> current2().k - k);
        notices.push(say("hole_moved", { row, col }));
      }
      if (k > styles[style].max_k) {
        style = "color";
        notices.push(say("style_dropped"));
      }
      change2({ k, row, col, style, ...frame(current2().by, null) });
      notice(notices.join(" "), "field-notice");
    };
    byId("style").onchange = ({ target: { value: style } }) => change2(styles[style].tiled ? { style } : { style, ...frame("step", null) });
    const showHole = holeFields(current2, change2);
    return (state2) => {
      byId("k").value = state2.k;
      showHole(state2);
      for (const option of byId("style").options) option.disabled = state2.k > styles[option.value].max_k;
      byId("style").value = state2.style;
    };
  };

  // player/share.js
  var { dialects, maxKForAllSteps, ownColors, puzzleKs, styles: styles2 } = data;
  var frameCode = byId("embed")?.textContent;
  var escaped = (text, escapes) => [...text].map((character) => escapes[character] ?? character).join("");
  var filled = (template, fields) => template.replace(/@@(\w+)@@/g, (_, name) => fields[name]);
  var checked = (id) => byId(id).querySelector(":checked");
  function pictureOf(kind, { k, row, col, style, view, step, level, cut }) {
    const board2 = figure({ k, row, col, style: styles2[style].tiled ? style : "color" });
    const divided = step > 1 ? step : null;
    if (kind === "shown") return { ...board2, style, view, level, cut, step: view === "split" && !cut ? divided : step };
    if (kind in views) return { ...board2, view: kind, step: divided };
    const other = kind === "tree" ? { view: kind } : { animate: k > maxKForAllSteps ? "levels" : "steps" };
    const inColour = { ...board2, ...other, style: "color" };
    return isPublished(inColour, "svg") ? inColour : { ...board2, ...other };
  }
  var allSteps = ({ k, row, col, style }) => figure({ k, row, col, style, animate: "steps" });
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
  function command(figure2, format) {
    const words = ["tromino draw", figure2.k, figure2.row, figure2.col];
    if (figure2.style !== "color") words.push("--style", figure2.style);
    if (ownColors[figure2.style]) words.push("--colors", `"${ownColors[figure2.style]}"`);
    if (figure2.view !== "board") words.push("--view", figure2.view);
    for (const frame2 of ["step", "level"]) if (figure2[frame2] !== null) words.push(`--${frame2}`, figure2[frame2]);
    if (figure2.animate) words.push(format === "pdf" ? "--frames" : "--animate", figure2.animate);
    return [...words, "-o", fileName(figure2, format)].join(" ");
  }
  function showFiles(figure2, kind) {
    const ways = ["svg", "png", "gif"].map((format) => offer(format, figure2, format));
    ways.push(offer("pdf", !figure2.animate && figure2, "pdf"), offer("steps", allSteps(figure2), "pdf"));
    const isThere = isPublished(figure2, "svg");
    byId("on-disk").hidden = !ways.includes("open");
    byId("unpublished").hidden = isThere || !ways[0];
    byId("by-command").hidden = Boolean(ways[0]);
    byId("permanent").hidden = !isThere;
    byId("figure-link").textContent = isThere ? fileAddress(figure2, "svg", site) : "";
    const hasPreview = kind !== "shown" && ways[0];
    const src = hasPreview ? imageAddress(figure2) : void 0;
    if (byId("preview").firstChild?.src === src) return;
    byId("preview").replaceChildren(...hasPreview ? [make("img", { src, alt: alt(figure2) })] : []);
  }
  function showSnippet(figure2, source) {
    const radios = [...byId("dialects").querySelectorAll("input")];
    for (const radio of radios) radio.disabled = !fileFor(radio.value, figure2);
    if (checked("dialects").disabled) (radios.find((radio) => !radio.disabled) ?? {}).checked = true;
    const name = checked("dialects").value;
    const file = fileFor(name, figure2);
    const isLinked = file && dialects[name].links && isPublished(...file);
    byId("pasting").hidden = !file;
    byId("snippet").textContent = file ? snippet(name, file, source) : "";
    byId("snippet-file").textContent = !file ? "" : say(isLinked ? "file_linked" : "file_needed", { file: fileName(...file) });
    offer("named", file && !isLinked && file[0], file?.[1]);
    byId("drawing").hidden = Boolean(figure2.cut);
    byId("command").textContent = command(...file ?? [figure2, "svg"]);
  }
  function showLinks({ k, row, col }, view, search3) {
    const [src, title2] = [pageAddress("embed.html") + search3, title({ k, row, col })].map((text) => escaped(text, { "&": "&amp;" }));
    byId("view-link").textContent = view;
    byId("embed").textContent = filled(frameCode, { src, title: title2 });
    byId("try-embed").search = search3;
    byId("to-puzzle").search = search({ k, row, col });
    byId("to-puzzle").hidden = !puzzleKs.includes(k);
  }
  var share = (current2, search3) => {
    function show(state2) {
      const kind = checked("kinds").value;
      const figure2 = pictureOf(kind, state2);
      const view = pageAddress() + search3();
      showFiles(figure2, kind);
      showSnippet(figure2, `${view}#kind-${kind}`);
      showLinks(state2, view, search3());
    }
    const named = byId(location.hash.slice(1));
    if (named?.name === "kind") named.checked = true;
    byId("local").hidden = !site.startsWith("file:");
    byId("share").onchange = () => show(current2());
    return show;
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
    const write = (cell, textContent, className) => Object.assign(cell, { textContent, className });
    for (let row = 0; row < side; row++) {
      const line = table.insertRow();
      for (let col = 0; col < side; col++) write(line.insertCell(), 0, "unset");
    }
    write(table.rows[figure2.row].cells[figure2.col], -1, "hole");
    for (const tile of tiles2) {
      const kind = newest.includes(tile) ? "newest" : "";
      for (const [row, col] of cellsOf(tile)) write(table.rows[row].cells[col], tile.number, kind);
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
  var { styles: styles3, drawing } = data;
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
    const labels = svgElement("g", { fill: style.quiet, "font-family": drawing.font, "font-size": size * UNITS });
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
      const [side, y] = [2 ** (figure2.k - depth), corner2(depth, 0)[0] + 0.5 + drawing.baseline * size];
      labels.append(svgElement("text", { x: MARGIN * UNITS, y: y * UNITS }, `${side}\xD7${side}`));
    }
    const path2 = running.map((call) => say(call.caller ? `corner${call.quadrant}` : "whole_board")).join(" \u2192 ");
    return svgElement(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": say("tree_alt", { path: path2 || say("no_calls") }) },
      svgElement("rect", { width, height, rx: 6, fill: style.paper ?? "none" }),
      marks2,
      labels
    );
  };

  // player/viewer.js
  var { styles: styles4, sizes } = data;
  var player2 = byId("player");
  var { address, playing, marks, ...given } = JSON.parse(player2.dataset.start);
  var ks = Object.keys(sizes).map(Number);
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

  // player/main.js
  Object.assign(Tromino, { isPublished });
  start((current2, change2, search3) => byId("settings") ? [settings(current2, change2), share(current2, search3)] : []);
})();
