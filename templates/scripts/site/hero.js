// The home page's board: move the hole, and the tiling follows.
import { Board, byId, figure, ownQuery, picture, say, search, writeAddress } from "../core.js";

const hero = byId("hero");
const example = { k: Number(hero.dataset.k), row: Number(hero.dataset.row), col: Number(hero.dataset.col) };
const { k } = example;
let hole;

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

const board = new Board(hero.querySelector(".board"), { current: () => hole, onArrow: move, onClick: move });
show(ownQuery().board(k, k, example));
