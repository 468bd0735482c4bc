// Each board's game, kept in the browser. Later releases must read what this stores:
//   tromino-puzzle:K,ROW,COL  its positions, oldest first, between spaces. Each is an address's `tiles`,
//                             or + and the one tile that it adds to the position before: "20 +1 +10 20.1"
//   tromino-puzzle:latest     K,ROW,COL of the board played last at each size, latest first, between spaces
import { listen, stored } from "../core.js";
import { Game, Position } from "./game.js";

const PREFIX = "tromino-puzzle:";
const nameOf = ({ k, row, col }) => `${k},${row},${col}`;
const read = (name) => stored(() => localStorage.getItem(PREFIX + name)) ?? "";
// The games of this visit, each with what the storage held when it was opened or kept. They last where storage is forbidden or full.
const played = new Map();
const isUpToDate = (board) => played.get(nameOf(board))?.text === read(nameOf(board));

// The last position is always written out, so that it can be looked up.
function textOf(positions) {
  const parts = positions.map(({ text }, at) => {
    const added = at > 0 && at < positions.length - 1 && /^(.+)\.(\d+)$/.exec(text);
    return added && added[1] === positions[at - 1].text ? `+${added[2]}` : text;
  });
  return parts.join(" ");
}

function positionsIn(board, text) {
  const positions = [];
  for (const part of text.split(" ")) {
    const position = part.startsWith("+") ? positions.at(-1)?.withWritten(part.slice(1)) : Position.read(board, part);
    if (position) positions.push(position);
  }
  return positions;
}

function latestBoards() {
  const boards = [...read("latest").matchAll(/(\d+),(\d+),(\d+)/g)].map(([, k, row, col]) => ({ k: +k, row: +row, col: +col }));
  return boards.filter(({ k, row, col }) => Math.max(row, col) < 2 ** k);
}

export const savedGames = {
  // The board's game as it was left, or a new one.
  open(board) {
    if (isUpToDate(board)) return played.get(nameOf(board)).game;
    const positions = positionsIn(board, read(nameOf(board)));
    const game = new Game(positions.length ? positions : [new Position(board)]);
    played.set(nameOf(board), { game, text: read(nameOf(board)) });
    return game;
  },

  get allowed() {
    return stored(() => localStorage.length >= 0) ?? false;
  },

  /**
   * Whether the stored game of its board stands at this position.
   * @param {Position} position
   */
  holds(position) {
    return read(nameOf(position.board)).split(" ").at(-1) === position.text;
  },

  keep(game) {
    const { now, positions } = game;
    const text = textOf(positions);
    const latest = [now.board, ...latestBoards().filter(({ k }) => k !== now.board.k)];
    stored(() => {
      if (text) localStorage.setItem(PREFIX + nameOf(now.board), text);
      else localStorage.removeItem(PREFIX + nameOf(now.board));
      localStorage.setItem(`${PREFIX}latest`, latest.map(nameOf).join(" "));
    });
    played.set(nameOf(now.board), { game, text: read(nameOf(now.board)) });
  },

  // Of the boards whose k is one of `ks`, the one that was played last.
  latest(ks) {
    return latestBoards().find(({ k }) => ks.includes(k));
  },

  // Calls `changed` when another tab, or a page visited since this one, has played on.
  watch(board, changed) {
    for (const type of ["storage", "pageshow"]) listen(type, () => isUpToDate(board()) || changed());
  },
};
