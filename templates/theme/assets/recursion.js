// The recursion of recursion.py. The tests hold the two to the same tiles.
// A tile is { row, col, home }: the 2x2 box at (row, col), less its corner `home` (0 to 3).
((T) => {
  "use strict";

  const corners = (row, col) => [[row, col], [row, col + 1], [row + 1, col], [row + 1, col + 1]];

  T.cellsOf = ({ row, col, home }) => corners(row, col).filter((_, corner) => corner !== home);
  T.boxOf = ({ top, left, size }) => [top, left, size];
  T.covers = (tile, row, col) => T.cellsOf(tile).some(([r, c]) => r === row && c === col);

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
  T.tiles = ({ k, row, col }) => {
    const key = `${k},${row},${col}`;
    if (latest.key !== key) {
      latest = { key, tiles: [] };
      cover(latest.tiles, 0, 0, 2 ** k, [row, col], null, null);
    }
    return latest.tiles;
  };

  // The call that places a figure's latest tile.
  T.callAt = (figure) => T.tiles(figure)[(figure.step || 1) - 1];

  // The four calls that a call makes. Those on one cell place no tile.
  T.quadrantsOf = (call) =>
    call.quadrants ??
    corners(call.top, call.left).map(([top, left]) => ({ top, left, size: 1, hole: [top, left], caller: call, number: call.number }));

  // The tile that covers a call's hole, or null for the real hole.
  T.coverer = ({ caller, hole }) => caller && (T.covers(caller, ...hole) ? caller : T.coverer(caller));

  // A `cut` is a step before its tile is down.
  T.placedCount = ({ k, step, cut }) => (step === null ? T.tileCount(k) : step - Boolean(cut));

  // The tiles that a figure shows, and those among them that its frame has just placed.
  T.shown = (figure) => {
    const all = T.data.styles[figure.style].tiled ? T.tiles(figure) : [];
    const { level, cut } = figure;
    const step = figure.view === "split" ? (figure.step ?? 1) : figure.step;
    const tiles = level === null ? all.slice(0, T.placedCount({ ...figure, step })) : all.filter((t) => t.level <= level);
    return { tiles, newest: step && !cut ? tiles.slice(-1) : tiles.filter((t) => t.level === level) };
  };
})(Tromino);
