// The search behind the puzzle's hints: of all a board's tilings, the one nearest a player's tiles.
//
// Covering the first free cell in reading order each time, all that matters of the past is which of the
// next `side` cells are taken. Remembering each such state makes the search complete and bounded, so it
// never has to give up. The states double with each column: 16 columns is the limit.
import { cellsOf, covers } from "../core.js";
import { everyTile, sameTile, without } from "./game.js";

const IMPOSSIBLE = 2 ** 29;
// How many cells on end are taken, from the first.
const run = (taken) => 31 - Math.clz32(~taken & (taken + 1));

// For each cell, the tiles that start there. `mask` has a bit for each cell, counted from that one.
// A move costs the player's tiles whose first cell it takes: each alike, but an older one a little more.
function movesOf({ k, row, col }, placed) {
  const side = 2 ** k;
  const spotsOf = (tile) => cellsOf(tile).map(([r, c]) => r * side + c);
  const owners = new Map(placed.map((tile, at) => [spotsOf(tile)[0], { tile, cost: placed.length ** 2 + placed.length - at }]));
  const moves = Array.from({ length: side * side }, () => []);
  for (const tile of everyTile(side).filter((each) => !covers(each, row, col))) {
    const spots = spotsOf(tile);
    const lost = spots.map((spot) => owners.get(spot)).filter((owner) => owner && !sameTile(owner.tile, tile));
    moves[spots[0]].push({
      tile,
      mask: spots.reduce((mask, spot) => mask | (1 << (spot - spots[0])), 0),
      cost: lost.reduce((sum, owner) => sum + owner.cost, 0),
    });
  }
  moves[row * side + col].push({ tile: null, mask: 1, cost: 0 });
  return moves.map((choices) => choices.sort((a, b) => a.cost - b.cost));
}

// The cheapest tiling that these moves make, or null.
function cheapest(moves, side) {
  // One more than each state's least cost, so that 0 means not yet known.
  const known = moves.map(() => null);

  function least(from, ahead) {
    const at = from + run(ahead);
    const taken = ahead >> (at - from);
    if (at === moves.length) return 0;
    const costs = (known[at] ??= new Int32Array(1 << side));
    if (costs[taken >> 1]) return costs[taken >> 1] - 1;
    let best = IMPOSSIBLE;
    for (const { mask, cost } of moves[at]) {
      if (cost < best && !(mask & taken)) best = Math.min(best, cost + least(at, taken | mask));
    }
    costs[taken >> 1] = best + 1;
    return best;
  }

  if (least(0, 0) === IMPOSSIBLE) return null;
  const tiles = [];
  for (let [at, taken] = [0, 0]; at < moves.length; [at, taken] = [at + run(taken), taken >> run(taken)]) {
    const best = least(at, taken);
    const move = moves[at].find(({ mask, cost }) => !(mask & taken) && cost + least(at, taken | mask) === best);
    if (move.tile) tiles.push(move.tile);
    taken |= move.mask;
  }
  return tiles;
}

// `takeBack` is the fewest of `placed` that must go, the latest where there is a choice; `add` finishes the board.
export const completion = (board, placed) => {
  const side = 2 ** board.k;
  const moves = movesOf(board, placed);
  // Most positions can be finished, and that is much quicker to find out.
  const keepingAll = moves.map((choices) => choices.filter((move) => !move.cost));
  const tiling = cheapest(keepingAll, side) ?? cheapest(moves, side);
  return { takeBack: without(placed, tiling), add: without(tiling, placed) };
};
