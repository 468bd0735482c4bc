// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var Board = /* @__PURE__ */ shared("Board");
  var byId = /* @__PURE__ */ shared("byId");
  var figure = /* @__PURE__ */ shared("figure");
  var picture = /* @__PURE__ */ shared("picture");
  var say = /* @__PURE__ */ shared("say");
  var search = /* @__PURE__ */ shared("search");

  // site/hero.js
  var hero = byId("hero");
  var k = Number(hero.dataset.k);
  var hole;
  function move(row, col) {
    hole = [row, col];
    board.show(picture(figure({ k, row, col })));
    byId("hero-hole").textContent = say("hero_hole", { row, col });
    hero.querySelector("figcaption a").search = search({ k, row, col, step: 0 });
  }
  var board = new Board(hero.querySelector(".board"), { current: () => hole, onArrow: move, onClick: move });
  move(Number(hero.dataset.row), Number(hero.dataset.col));
})();
