// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var Board = /* @__PURE__ */ shared("Board");
  var Pen = /* @__PURE__ */ shared("Pen");
  var byId = /* @__PURE__ */ shared("byId");
  var chainOf = /* @__PURE__ */ shared("chainOf");
  var data = /* @__PURE__ */ shared("data");
  var figure = /* @__PURE__ */ shared("figure");
  var here = /* @__PURE__ */ shared("here");
  var holeFields = /* @__PURE__ */ shared("holeFields");
  var listen = /* @__PURE__ */ shared("listen");
  var make = /* @__PURE__ */ shared("make");
  var notice = /* @__PURE__ */ shared("notice");
  var path = /* @__PURE__ */ shared("path");
  var picture = /* @__PURE__ */ shared("picture");
  var readAddress = /* @__PURE__ */ shared("readAddress");
  var say = /* @__PURE__ */ shared("say");
  var search = /* @__PURE__ */ shared("search");
  var svgElement = /* @__PURE__ */ shared("svgElement");
  var tileCount = /* @__PURE__ */ shared("tileCount");
  var tiles = /* @__PURE__ */ shared("tiles");
  var wholeNumber = /* @__PURE__ */ shared("wholeNumber");
  var writeAddress = /* @__PURE__ */ shared("writeAddress");

  // gallery/state.js
  var part = byId;
  var k = Number(part("shelf").dataset.k);
  var STYLES = Object.keys(data.styles).filter((name) => k <= data.styles[name].max_k);
  var isOn = (query, name) => query.choice(name, ["0", "1"], "0") === "1";
  var readDisplay = (query, views) => ({
    k,
    style: query.choice("style", STYLES, "color"),
    view: query.choice("view", views, views[0]),
    distinct: isOn(query, "distinct")
  });
  function readState(query, sample) {
    const max = 2 ** k - 1;
    const parse = (text) => {
      const [row2, col2, ...more] = text.replace(/^[([]/, "").split(",").map((each) => wholeNumber(each, 0, max));
      return row2 === void 0 || col2 === void 0 || more.length ? void 0 : { row: row2, col: col2 };
    };
    const { row, col } = query.board(k, k, { k, ...sample });
    const other = query.read("compare", parse, say("valid_compare", { max }), null);
    if (other && query.has("view")) query.ignore("view", say("valid_one_view"));
    const display = readDisplay(query, ["board", "chain", "symmetry"]);
    return {
      ...display,
      row,
      col,
      view: other ? "compare" : display.view,
      other: other ?? opposite({ k, row, col }),
      zoom: Boolean(document.querySelector(".zoom")) && isOn(query, "zoom")
    };
  }
  var opposite = ({ k: k2, row, col }) => ({ row: 2 ** k2 - 1 - row, col: 2 ** k2 - 1 - col });
  var fieldsOf = ({ style, view, distinct }, usualView = "board") => ({
    style: style === "color" ? null : style,
    view: view === usualView || view === "compare" ? null : view,
    distinct: distinct ? 1 : null
  });
  var queryOf = (fields) => search(fields).replaceAll("%2C", ",").replace(/^\?$/, "");
  function addressOf(state) {
    const { row, col, view, other, zoom } = state;
    return queryOf({ row, col, ...fieldsOf(state), compare: view === "compare" ? `${other.row},${other.col}` : null, zoom: zoom ? 1 : null });
  }

  // gallery/symmetry.js
  var isDistinct = (k2, { row, col }) => row <= col && col < 2 ** (k2 - 1);
  function twinsOf({ k: k2, row, col }) {
    const [fromBottom, fromRight] = [2 ** k2 - 1 - row, 2 ** k2 - 1 - col];
    const turns = [
      { name: "itself", row, col },
      { name: "turn_right", row: col, col: fromBottom },
      { name: "turn_half", row: fromBottom, col: fromRight },
      { name: "turn_left", row: fromRight, col: row }
    ];
    const mirrors = [
      { name: "mirror_across", row, col: fromRight },
      { name: "mirror_down", row: fromBottom, col },
      { name: "mirror_diagonal", row: col, col: row },
      { name: "mirror_other_diagonal", row: fromRight, col: fromBottom }
    ];
    return row === col || row === fromRight ? turns : [...turns, ...mirrors];
  }

  // gallery/pictures.js
  var FILES = part("shelf").dataset.files.split(" ");
  var FADE = 0.75;
  function figureOf({ k: k2, style, view }, { row, col }) {
    return figure({ k: k2, row, col, style, view: view === "chain" || view === "symmetry" ? "chain" : "board" });
  }
  function viewerQuery(display, hole) {
    const { k: k2, row, col, style, view } = figureOf(display, hole);
    return queryOf({ k: k2, row, col, style: style === "color" ? null : style, view: view === "board" ? null : view });
  }
  function fileOf(display, hole) {
    const shown = figureOf(display, hole);
    const nearest = [shown, { ...shown, view: "board" }].find((each) => FILES.includes(path({ ...each, row: 0, col: 0 }, "svg")));
    return `${here}figures/${path(nearest ?? { ...shown, view: "board", style: "color" }, "svg")}`;
  }
  function differingTiles(board, other) {
    const theirs = tiles({ k: board.k, ...other });
    return tiles(board).filter((tile, at) => tile.home !== theirs[at].home);
  }
  function markDifference(scene, { row, col }, other, differing) {
    const { style, side: side2 } = scene;
    scene.drawIn(scene.svg);
    const veil = scene.outlines(differing, style.paper);
    veil.setAttribute("d", `M0 0h${side2}v${side2}H0zM${col} ${row}h1v1h-1z${veil.getAttribute("d")}`);
    veil.setAttribute("fill-rule", "evenodd");
    veil.setAttribute("fill-opacity", style.tiled ? FADE : 0);
    scene.square(0, 0, side2, "none", style.line);
    const paint = style.numbered ? [null, style.accent, scene.bold] : [style.coloured ? data.colours.brightAccent : style.grid, style.line];
    scene.outlines(differing, ...paint).classList.add("differing");
    if (differing.length) scene.ring(other.row, other.col, style.numbered ? 0.42 : 0.28, 0.08, style.line, style.numbered ? "none" : style.paper);
    if (!style.numbered) scene.hole(row, col);
  }
  function drawn(display, hole, against = hole) {
    const shown = figureOf(display, hole);
    const scene = picture(shown);
    if (display.view === "compare") {
      const differing = differingTiles(shown, against);
      markDifference(scene, hole, against, differing);
      scene.svg.querySelector("desc").append(" ", say("compared", { ...against, count: differing.length }));
    }
    return scene;
  }
  function symmetryPicture(display, hole) {
    const scene = picture(figureOf({ ...display, view: "board" }, hole));
    const { style, side: side2 } = scene;
    const half = side2 / 2;
    const line = side2 / 200;
    const stairs = `M0 0H${half}V${half}${"h-1v-1".repeat(half)}z`;
    scene.drawIn(scene.svg);
    scene.square(0, 0, side2, style.paper).setAttribute("fill-opacity", FADE);
    const triangle = scene.path(stairs, style.accent, style.accent, line);
    triangle.setAttribute("fill-opacity", 0.3);
    triangle.classList.add("triangle");
    const mirrors = scene.path(`M0 0L${side2} ${side2}M${side2} 0L0 ${side2}M${half} 0V${side2}M0 ${half}H${side2}`, "none", style.accent, line);
    mirrors.setAttribute("stroke-dasharray", 3 * line);
    const [, ...twins] = twinsOf({ k: display.k, ...hole });
    for (const { row, col } of twins) scene.ring(row, col, Math.max(0.3, side2 / 70), line, style.paper, style.accent);
    scene.hole(hole.row, hole.col);
    return scene;
  }

  // gallery/thumbnails.js
  var PUBLISHED = "color board";
  var shelf = part("shelf");
  var side = 2 ** Number(shelf.dataset.k);
  var thumbnails = /* @__PURE__ */ new Map();
  for (const list2 of shelf.querySelectorAll(".thumbs")) {
    for (const [at, item] of [...list2.children].entries()) {
      const hole = { row: Number(list2.dataset.firstRow) + Math.floor(at / side), col: at % side };
      const image = item.querySelector("img");
      thumbnails.set(item, { hole, image, source: image.src, holder: image.parentElement, shows: PUBLISHED });
      if (hole.row === hole.col) item.style.setProperty("--column", hole.col + 1);
    }
  }
  var wanted;
  var nearScreen = /* @__PURE__ */ new Set();
  function draw(item) {
    const thumbnail = (
      /** @type {Thumbnail} */
      thumbnails.get(
        /** @type {HTMLElement} */
        item
      )
    );
    const { display, chosen, name } = wanted;
    if (thumbnail.shows === name) return;
    thumbnail.shows = name;
    thumbnail.holder.replaceChildren(name === PUBLISHED ? thumbnail.image : drawn(display, thumbnail.hole, chosen).svg);
  }
  var observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) nearScreen[isIntersecting ? "add" : "delete"](target);
      nearScreen.forEach(draw);
    },
    { rootMargin: "50% 0px" }
  );
  for (const item of thumbnails.keys()) observer.observe(item);
  listen("beforeprint", () => [...thumbnails.keys()].forEach(draw));
  function list(display) {
    shelf.classList.toggle("distinct", display.distinct);
    shelf.classList.toggle("compared", display.view === "compare");
    part("distinct").checked = display.distinct;
    for (const row of shelf.querySelectorAll("[data-in-row]")) row.hidden = display.distinct && row.dataset.inRow >= side / 2;
    for (const [item, { hole, holder, image, source }] of thumbnails) {
      if (wanted.name !== PUBLISHED) image.removeAttribute("src");
      else if (!image.src) image.src = source;
      item.hidden = display.distinct && !isDistinct(display.k, hole);
      if (holder instanceof HTMLAnchorElement) holder.search = viewerQuery(display, hole);
      item.lastElementChild?.setAttribute("href", fileOf(display, hole));
    }
  }
  var listed = "";
  function showThumbnails(display, chosen) {
    const { style, view, distinct } = display;
    wanted = { display, chosen, name: `${style} ${view}${view === "compare" ? ` ${chosen?.row},${chosen?.col}` : ""}` };
    if (listed !== `${style} ${view} ${distinct}`) list(display);
    listed = `${style} ${view} ${distinct}`;
    for (const [item, { hole }] of thumbnails) item.classList.toggle("chosen", hole.row === chosen?.row && hole.col === chosen.col);
    nearScreen.forEach(draw);
  }

  // gallery/row-page.js
  var VIEWS = ["chain", "board"];
  var rowQuery = (display) => queryOf(fieldsOf({ ...display, view: "chain" }, "chain"));
  function startRowPage() {
    const read = () => readAddress((query) => readDisplay(query, VIEWS));
    const address = () => queryOf(fieldsOf(display, "chain"));
    let display = read();
    function show() {
      part("style").value = display.style;
      part("show-chain").checked = display.view === "chain";
      for (const link of part("shelf").querySelectorAll("a[rel]")) link.search = address();
      part("all-rows").search = queryOf(fieldsOf(display));
      showThumbnails(display);
    }
    part("shelf").onchange = () => {
      const view = part("show-chain").checked ? "chain" : "board";
      display = { ...display, view, style: part("style").value, distinct: part("distinct").checked };
      notice();
      writeAddress(address());
      show();
    };
    listen("popstate", () => {
      display = read();
      show();
    });
    show();
  }

  // gallery/answers.js
  function showChain(state) {
    const items = chainOf(state).map(({ size, home }) => {
      const tile = svgElement("svg", { viewBox: "0 0 2 2", role: "img", "aria-label": say("gap_at", { corner: say(`corner${home}`) }) });
      new Pen(tile, 2, 0).outlines([{ row: 0, col: 0, home }], "currentColor");
      const item = make("li", { textContent: `${size}\xD7${size}` });
      item.prepend(tile);
      return item;
    });
    part("chain").replaceChildren(...items);
  }
  function showDifference(state) {
    const count = differingTiles(state, state.other).length;
    const phrase = ["differ_none", "differ_one"][count] ?? "differ";
    part("differing").textContent = say(phrase, { count, tiles: tileCount(state.k).toLocaleString("en") });
  }
  function showTwins(state, choose) {
    const twins = twinsOf(state);
    const items = twins.map(({ name, row, col }) => {
      const button = make("button", { type: "button" });
      const { svg } = drawn(state, { row, col });
      svg.setAttribute("aria-hidden", "true");
      button.append(svg, make("span", { textContent: say(name) }), make("span", { textContent: ` (${row}, ${col})` }));
      button.onclick = () => {
        choose({ row, col });
        part("twins").querySelector("button").focus({ preventScroll: true });
      };
      const item = make("li");
      item.append(button);
      return item;
    });
    part("twins-name").textContent = say(twins.length === 4 ? "twins_on_diagonal" : "twins");
    part("twins").replaceChildren(...items);
  }

  // gallery/picker.js
  var ZOOMED_SIDE = 12;
  function firstInView(at, first, side2) {
    if (first !== void 0 && first < at && at < first + ZOOMED_SIDE - 1) return first;
    return Math.max(0, Math.min(at - ZOOMED_SIDE / 2, side2 - ZOOMED_SIDE));
  }
  function crop({ svg, origin }, top, left) {
    const box = [left - origin.left, top - origin.top, ZOOMED_SIDE, ZOOMED_SIDE];
    svg.setAttribute("viewBox", box.map((cells) => cells * data.drawing.units).join(" "));
    for (const ring of svg.querySelectorAll("circle")) if (ring.r.baseVal.value > ZOOMED_SIDE / 8) ring.remove();
  }
  function picker(prefix, current, choose) {
    const element = part(`${prefix}board`);
    const chooseCell = (row, col) => choose({ row, col });
    const board = new Board(element, { current: () => [current().row, current().col], onArrow: chooseCell, onClick: chooseCell });
    const showFields = holeFields(current, choose, prefix);
    const buttons = [...part(`${prefix}picker`).querySelectorAll("[data-axis]")];
    let corner = [];
    function cellAfter({ dataset: { axis, by } }) {
      const { row, col } = current();
      return axis === "row" ? [row + Number(by), col] : [row, col + Number(by)];
    }
    for (const button of buttons) {
      button.onclick = () => {
        const [row, col] = cellAfter(button);
        if (board.has([row, col])) chooseCell(row, col);
      };
    }
    const pointed = make("span", { className: "pointed", ariaHidden: "true" });
    element.after(pointed);
    element.onpointermove = element.onpointerleave = (event) => {
      const cell = event.type === "pointermove" && event.pointerType !== "touch" && board.cellAt(event);
      pointed.textContent = cell ? `(${cell.join(", ")})` : "";
    };
    return (scene, zoom) => {
      const { row, col } = current();
      corner = zoom ? [row, col].map((at, axis) => firstInView(at, corner[axis], scene.side)) : [];
      if (zoom) crop(scene, corner[0], corner[1]);
      board.show(scene);
      showFields(current());
      for (const button of buttons) button.setAttribute("aria-disabled", `${!board.has(cellAfter(button))}`);
    };
  }

  // gallery/size-page.js
  var QUESTIONS = ["chain", "compare", "symmetry"];
  function showLinks(state) {
    const { k: k2, row, col, style } = state;
    const played = style !== "color" && data.styles[style].tiled ? style : null;
    part("watch").search = queryOf({ k: k2, row, col, style: played, step: 0 });
    part("use").search = viewerQuery(state, state);
    part("file").href = fileOf(state, state);
    part("its-row")?.setAttribute("href", `k${k2}-r${row}.html${rowQuery({ ...state, distinct: false })}#c${col}`);
    for (const link of part("shelf").querySelectorAll(".rows a")) {
      link.search = rowQuery(state);
      link.classList.toggle("chosen", Number(link.dataset.inRow) === row);
    }
    for (const link of part("sizes").children) {
      const isReadable = link.dataset.k <= data.styles[style].max_k;
      link.search = queryOf(fieldsOf({ ...state, style: isReadable ? style : "color" }));
    }
  }
  function startSizePage() {
    const sample = { row: Number(part("finder").dataset.row), col: Number(part("finder").dataset.col) };
    const read = () => readAddress((query) => readState(query, sample));
    let state = read();
    const showBoard = picker("", () => ({ k: state.k, row: state.row, col: state.col }), change);
    const showOther = picker("other-", () => ({ k: state.k, ...state.other }), (other) => change({ other }));
    const zooms = part("finder").querySelectorAll(".zoom");
    function show() {
      const { row, col, view, other, zoom } = state;
      const hole = { row, col };
      for (const name of QUESTIONS) part(`about-${name}`).open = view === name;
      showBoard(view === "symmetry" ? symmetryPicture(state, hole) : drawn(state, hole, other), zoom);
      if (view === "chain") showChain(state);
      if (view === "symmetry") showTwins(state, change);
      if (view === "compare") {
        showOther(drawn(state, other, hole), zoom);
        showDifference(state);
      }
      for (const button of zooms) button.setAttribute("aria-pressed", zoom);
      part("style").value = state.style;
      part("found").textContent = say("hole_at", hole);
      showLinks(state);
      showThumbnails(state, hole);
    }
    function change(fields) {
      state = { ...state, ...fields };
      notice();
      writeAddress(addressOf(state));
      show();
    }
    for (const name of QUESTIONS) {
      const question = part(`about-${name}`);
      question.ontoggle = () => {
        if (question.open === (state.view === name)) return;
        if (location.hash.startsWith("#about-")) history.replaceState(history.state, "", location.pathname + location.search);
        const isSameHole = state.other.row === state.row && state.other.col === state.col;
        change({ view: question.open ? name : "board", other: isSameHole ? opposite(state) : state.other });
        question.firstElementChild.scrollIntoView({ block: "nearest" });
      };
    }
    for (const button of zooms) button.onclick = () => change({ zoom: !state.zoom });
    part("style").onchange = () => change({ style: part("style").value });
    part("distinct").onchange = () => change({ distinct: part("distinct").checked });
    part("see-distinct").onclick = () => {
      change({ distinct: true });
      part("all").scrollIntoView();
      part("distinct").focus({ preventScroll: true });
    };
    listen("popstate", () => {
      state = read();
      show();
    });
    show();
  }

  // gallery/main.js
  if (byId("finder")) startSizePage();
  else startRowPage();
})();
