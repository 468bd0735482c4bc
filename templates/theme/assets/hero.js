// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var Board = /* @__PURE__ */ shared("Board");
  var byId = /* @__PURE__ */ shared("byId");
  var figure = /* @__PURE__ */ shared("figure");
  var ownQuery = /* @__PURE__ */ shared("ownQuery");
  var picture = /* @__PURE__ */ shared("picture");
  var say = /* @__PURE__ */ shared("say");
  var search = /* @__PURE__ */ shared("search");
  var writeAddress = /* @__PURE__ */ shared("writeAddress");

  // site/hero.js
  var hero = byId("hero");
  var example = { k: Number(hero.dataset.k), row: Number(hero.dataset.row), col: Number(hero.dataset.col) };
  var { k } = example;
  var hole;
  function show({ row, col }) {
    hole = [row, col];
    board.show(picture(figure({ k, row, col })));
    byId("hero-hole").textContent = say("hero_hole", { row, col });
    hero.querySelector("figcaption a").search = search({ k, row, col, step: 0 });
  }
  function move(row, col) {
    show({ row, col });
    writeAddress(search({ row, col }));
  }
  var board = new Board(hero.querySelector(".board"), { current: () => hole, onArrow: move, onClick: move });
  show(ownQuery().board(k, k, example));
})();
