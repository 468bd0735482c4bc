// The recursion of recursion.py. The tests hold the two to the same tiles.
// A tile is { row, col, home }: the 2x2 box at (row, col), less its corner `home` (0 to 3).
import { data } from "../shared/basics.js";
import { tileCount } from "./figure.js";

const corners = (row, col) => [[row, col], [row, col + 1], [row + 1, col], [row + 1, col + 1]];

export const cellsOf = ({ row, col, home }) => corners(row, col).filter((_, corner) => corner !== home);
export const boxOf = ({ top, left, size }) => [top, left, size];
export const covers = (tile, row, col) => cellsOf(tile).some(([r, c]) => r === row && c === col);

function cover(calls, top, left, size, hole, caller, quadrant) {
  if (size === 1) return;
  const half = size / 2;
  const [row, col] = [top + half, left + half];
  const holes = corners(row - 1, col - 1);
  const home = 2 * (hole[0] >= row) + (hole[1] >= col);
  const level = caller ? caller.level + 1 : 1;
  const call = { row: row - 1, col: col - 1, home, top, left, size, hole, level, caller, quadrant };
  call.number = calls.push(call);
  if (caller) (caller.quadrants ??= []).push(call);
  holes[home] = hole;
  cover(calls, top, left, half, holes[0], call, 0);
  cover(calls, top, col, half, holes[1], call, 1);
  cover(calls, row, left, half, holes[2], call, 2);
  cover(calls, row, col, half, holes[3], call, 3);
}

let latest = {};

// A board's tiles in textbook order. Each also records the call that placed it.
export const tiles = ({ k, row, col }) => {
  const key = `${k},${row},${col}`;
  if (latest.key !== key) {
    latest = { key, tiles: [] };
    cover(latest.tiles, 0, 0, 2 ** k, [row, col], null, null);
  }
  return latest.tiles;
};

// The call that places a figure's latest tile.
export const callAt = (figure) => tiles(figure)[(figure.step || 1) - 1];

// The four calls that a call makes. Those on one cell place no tile.
export const quadrantsOf = (call) =>
  call.quadrants ??
  corners(call.top, call.left).map(([top, left]) => ({ top, left, size: 1, hole: [top, left], caller: call, number: call.number }));

// The tile that covers a call's hole, or null for the real hole.
export const coverer = ({ caller, hole }) => caller && (covers(caller, ...hole) ? caller : coverer(caller));

// The cut is a step before its tile is down.
export const placedCount = ({ k, step, view }) => (step === null ? tileCount(k) : step - (view === "cut"));

// The tiles that a figure shows, and those among them that its frame has just placed.
export const shown = (figure) => {
  const all = data.styles[figure.style].tiled ? tiles(figure) : [];
  const { level, view } = figure;
  const step = view === "split" || view === "cut" ? (figure.step ?? 1) : figure.step;
  const down = level === null ? all.slice(0, placedCount({ ...figure, step })) : all.filter((t) => t.level <= level);
  return { tiles: down, newest: step && view !== "cut" ? down.slice(-1) : down.filter((t) => t.level === level) };
};
