// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var Board = /* @__PURE__ */ shared("Board");
  var byId = /* @__PURE__ */ shared("byId");
  var chainOf = /* @__PURE__ */ shared("chainOf");
  var figure = /* @__PURE__ */ shared("figure");
  var here = /* @__PURE__ */ shared("here");
  var holeFields = /* @__PURE__ */ shared("holeFields");
  var listen = /* @__PURE__ */ shared("listen");
  var make = /* @__PURE__ */ shared("make");
  var markChain = /* @__PURE__ */ shared("markChain");
  var notice = /* @__PURE__ */ shared("notice");
  var path = /* @__PURE__ */ shared("path");
  var picture = /* @__PURE__ */ shared("picture");
  var readAddress = /* @__PURE__ */ shared("readAddress");
  var say = /* @__PURE__ */ shared("say");
  var search = /* @__PURE__ */ shared("search");
  var site = /* @__PURE__ */ shared("site");
  var writeAddress = /* @__PURE__ */ shared("writeAddress");

  // site/finder.js
  var CLOSE_UP_K = 4;
  var CLOSE_UP_SIDE = 2 ** CLOSE_UP_K;
  var element = byId("board");
  var [k, row, col] = ["k", "row", "col"].map((name) => Number(byId("finder").dataset[name]));
  var chosen = readAddress((query) => query.board(k, k, { k, row, col }));
  function listChain() {
    const items = chainOf(chosen).map(({ size, home }) => say("chain_link", { size, corner: say(`corner${home}`) }));
    byId("chain").replaceChildren(...items.map((textContent) => make("li", { textContent })));
  }
  function pictureOf(shown) {
    const scene = picture(figure(shown));
    if (byId("show-chain").checked) markChain(scene, shown);
    return scene;
  }
  function drawCloseUp() {
    const [row2, col2] = holeInCloseUp();
    const [top, left] = [chosen.row - row2, chosen.col - col2];
    const scene = pictureOf({ k: CLOSE_UP_K, row: row2, col: col2 });
    const range = say("close_up", { top, left, bottom: top + CLOSE_UP_SIDE - 1, right: left + CLOSE_UP_SIDE - 1 });
    scene.svg.querySelector("desc").remove();
    scene.svg.querySelector("title").textContent = byId("close-up-range").textContent = range;
    closeUp.show(scene);
  }
  function chooseInCloseUp(row2, col2) {
    const from = holeInCloseUp();
    chooseCell(chosen.row - from[0] + row2, chosen.col - from[1] + col2);
  }
  function draw() {
    const file = `figures/${path(figure(chosen), "svg")}`;
    board.show(pictureOf(chosen));
    drawCloseUp();
    showFields(chosen);
    listChain();
    byId("found").textContent = say("hole_at", chosen);
    byId("watch").search = search({ ...chosen, step: 0 });
    byId("use").search = search(chosen);
    byId("file").href = here + file;
    byId("link").textContent = site + file;
    byId("its-row").href = `k${k}-r${chosen.row}.html#c${chosen.col}`;
  }
  function choose(change) {
    chosen = { ...chosen, ...change };
    notice();
    writeAddress(search({ row: chosen.row, col: chosen.col }));
    draw();
  }
  var chooseCell = (row2, col2) => choose({ row: row2, col: col2 });
  var board = new Board(element, { current: () => [chosen.row, chosen.col], onArrow: chooseCell, onClick: chooseCell });
  var holeInCloseUp = () => [chosen.row % CLOSE_UP_SIDE, chosen.col % CLOSE_UP_SIDE];
  var closeUp = new Board(byId("close-up"), { current: holeInCloseUp, onArrow: chooseInCloseUp, onClick: chooseInCloseUp });
  var showFields = holeFields(() => chosen, choose);
  element.onpointermove = element.onpointerleave = (event) => {
    const cell = event.type === "pointermove" && event.pointerType !== "touch" && board.cellAt(event);
    byId("pointed").textContent = cell ? `(${cell.join(", ")})` : "";
  };
  byId("show-chain").onchange = draw;
  listen("pageshow", draw);
  draw();
})();
