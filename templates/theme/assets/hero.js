// The home page's board: move the hole, and the tiling follows.
((T) => {
  "use strict";
  const hero = T.byId("hero");
  const k = Number(hero.dataset.k);
  let hole;

  function move(row, col) {
    hole = [row, col];
    board.show(T.picture(T.figure({ k, row, col })));
    T.byId("hero-hole").textContent = T.say("hero_hole", { row, col });
    hero.querySelector("figcaption a").search = T.search({ k, row, col, step: 0 });
  }

  const board = new T.Board(hero.querySelector(".board"), { current: () => hole, onArrow: move, onClick: move });
  move(Number(hero.dataset.row), Number(hero.dataset.col));
})(Tromino);
