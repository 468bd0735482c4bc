// The home page's board: move the hole, and the tiling follows.
import { Board, byId, figure, picture, say, search } from "../core.js";

const hero = byId("hero");
const k = Number(hero.dataset.k);
let hole;

function move(row, col) {
  hole = [row, col];
  board.show(picture(figure({ k, row, col })));
  byId("hero-hole").textContent = say("hero_hole", { row, col });
  hero.querySelector("figcaption a").search = search({ k, row, col, step: 0 });
}

const board = new Board(hero.querySelector(".board"), { current: () => hole, onArrow: move, onClick: move });
move(Number(hero.dataset.row), Number(hero.dataset.col));
