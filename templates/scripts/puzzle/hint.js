// What to tell a player who asks. A hint is { phrase, fields }, with a `tile` to place or tiles to `takeBack`.
import { cellsOf, say, tiles } from "../core.js";
import { completion } from "./completion.js";
import { elbowOf, everyTile, without } from "./game.js";

function about(tile) {
  const [row, col] = elbowOf(tile);
  return { row, col, corner: say(`corner${tile.home}`) };
}

// On the recursion's path: its first tile that is missing, and the call that places it.
function fromRecursion(position) {
  const [call] = without(tiles(position.board), position.tiles);
  const phrase = position.isHole(...call.hole) ? "hint_hole" : "hint_stand_in";
  return { phrase, fields: { ...about(call), size: call.size }, tile: call, call };
}

// Off it: the tile for the cell with the fewest ways to be covered, and nearest the player's latest.
function fromCompletion(position, add) {
  const fitting = everyTile(position.side).filter((tile) => position.fits(tile));
  const ways = {};
  for (const cell of fitting.flatMap(cellsOf)) ways[cell] = (ways[cell] ?? 0) + 1;
  const latest = position.tiles.at(-1);
  const distance = ([row, col]) => Math.hypot(row - latest.row - 0.5, col - latest.col - 0.5);
  const [{ tile, cell }] = add
    .flatMap((each) => cellsOf(each).map((at) => ({ tile: each, cell: at })))
    .sort((a, b) => ways[a.cell] - ways[b.cell] || distance(a.cell) - distance(b.cell));
  const fields = { ...about(tile), tight_row: cell[0], tight_col: cell[1] };
  return { phrase: ways[cell] === 1 ? "hint_forced" : "hint_own", fields, tile };
}

export const deadEnd = (takeBack) => ({
  phrase: takeBack.length === 1 ? "dead_end_one" : "dead_end",
  fields: { ...about(takeBack.at(-1)), count: takeBack.length },
  takeBack,
});

export const hint = (position) => {
  if (!position.strays.length) return fromRecursion(position);
  const { takeBack, add } = completion(position.board, position.tiles);
  return takeBack.length ? deadEnd(takeBack) : fromCompletion(position, add);
};
