// The verdict on a square of labels. The tests hold it to `tromino.check`'s.
// A piece is { label, cells }: cells with one label that hang together by their edges.
import { cellsOf, tiles as tilesOf } from "../core.js";

export const HOLE_MARKS = ["-1", "X", "*", "#", "x", "None", "null", "nan", "NaN", ".", "0"];
const NO_TILE = ["-1", "none", "null", "nan"];
const same = (a, b) => String(a) === String(b);

function piecesOf(rows) {
  const seen = rows.map(() => []);
  const pieces = [];
  rows.forEach((labels, top) =>
    labels.forEach((label, left) => {
      const cells = [];
      const reached = [[top, left]];
      for (const [row, col] of reached) {
        if (rows[row]?.[col] !== label || seen[row][col]) continue;
        seen[row][col] = true;
        cells.push([row, col]);
        reached.push([row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]);
      }
      if (cells.length) pieces.push({ label, cells: cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]) });
    }),
  );
  return pieces;
}

const isL = (cells) => cells.length === 3 && [0, 1].every((axis) => new Set(cells.map((cell) => cell[axis])).size === 2);

// The board taken apart: its tiles, its hole if one cell is marked as that, and the misfits.
function survey(rows) {
  const counts = new Map();
  for (const label of rows.flat()) counts.set(label, (counts.get(label) ?? 0) + 1);
  const numeric = [...counts].every(([label, count]) => count === 1 || /^(-?\d+|\.)$/.test(label));
  const isBlank = (label) => NO_TILE.includes(label.toLowerCase()) || (numeric && label === ".");
  const isTile = ({ label, cells }) => isL(cells) && !isBlank(label);
  const pieces = piecesOf(rows);
  const others = pieces.filter((piece) => !isTile(piece));
  const lone = others.filter(({ label }) => counts.get(label) === 1);
  const marked = HOLE_MARKS.map((mark) => lone.find(({ label }) => label === mark)).find(Boolean);
  // On a board with other faults, a lone label is more likely what is left of a tile.
  const hole = marked ?? (others.length === 1 ? lone[0] : null);
  return {
    rows,
    side: rows.length,
    tiles: pieces.filter(isTile),
    hole: hole?.cells[0] ?? null,
    misfits: others.filter((piece) => piece !== hole),
    isUnfilled: (label) => label === "0" || isBlank(label),
  };
}

// The hole that the board's centre tiles point to, as far down as they are whole.
function impliedHole(rows) {
  let [top, left] = [0, 0];
  for (let half = rows.length / 2; half >= 1; half /= 2) {
    const box = { row: top + half - 1, col: left + half - 1 };
    const isWhole = (home) => new Set(cellsOf({ ...box, home }).map(([row, col]) => rows[row][col])).size === 1;
    const home = [0, 1, 2, 3].find(isWhole) ?? 0;
    [top, left] = [top + half * (home >> 1), left + half * (home & 1)];
  }
  return [top, left];
}

// The recursion's tiles on this board, each with the labels that the student has there.
function recursionOn({ rows, side, hole }, asked) {
  const k = Math.log2(side);
  if (!Number.isInteger(k) || (asked && asked.side !== side)) return null;
  const [row, col] = asked?.hole ?? hole ?? impliedHole(rows);
  const tiles = tilesOf({ k, row, col }).map((tile) => {
    const cells = cellsOf(tile);
    const labels = cells.map(([r, c]) => rows[r][c]);
    const kinds = new Set(labels).size;
    return { ...tile, cells, labels, label: labels[0], kinds, whole: kinds === 1 };
  });
  return { k, row, col, tiles, guessed: !asked && !hole };
}

function holeSlip({ side, hole }, [row, col]) {
  const isShifted = (r, c) => same(hole, [r - 1, c - 1]) || same(hole, [r + 1, c + 1]);
  if (same(hole, [col, row])) return "swapped";
  if (isShifted(row, col)) return "from_one";
  if (isShifted(col, row)) return "swapped_from_one";
  return same(hole, [side - 1 - row, col]) || same(hole, [side - 1 - col, row]) ? "origin" : null;
}

// A call that forgets its corner finds the hole at its bottom, unless it is at the top edge, and likewise at its right.
function forgetsCorner({ rows, isUnfilled }, smallest) {
  return smallest.every(({ row, col }) => {
    const corner = rows[row][col];
    return (!row || corner === rows[row][col + 1]) && (!col || corner === rows[row + 1][col]) && !(row + col && isUnfilled(corner));
  });
}

// The likeliest cause of a wrong board. A bug of the lesson is named only by a pattern of its own.
function slipOf(board, asked, recursion) {
  const { rows, side, hole, misfits, isUnfilled } = board;
  if (asked && asked.side !== side) return "side";
  if (rows.flat().every((label) => label === rows[0][0] && isUnfilled(label))) return "untouched";
  if (side > 2 && new Set(rows[0]).size > 1 && rows.every((row) => same(row, rows[0]))) return "rows";
  if (!misfits.length) return hole && asked ? holeSlip(board, asked.hole) : null;
  // A hole is marked 0 or 1, or with a letter. Any other number was written over the mark.
  if (!hole && misfits.length === 1 && [1, 4].includes(misfits[0].cells.length) && !(misfits[0].label > 1)) return "label";
  const hasBlanks = misfits.some(({ label }) => isUnfilled(label));
  if (!hasBlanks && misfits.every(({ cells }) => cells.length > 3 && cells.length % 3 === 0)) return "touching";
  if (!recursion) return null;

  const smallest = recursion.tiles.filter((tile) => tile.size === 2);
  const skipped = smallest.filter((tile) => tile.whole && isUnfilled(tile.label));
  if (skipped.length) return skipped.length === smallest.length ? "base" : "skipped";
  if (recursion.k === 1) return "cases";
  if (hasBlanks) return forgetsCorner(board, smallest) ? "offset" : "cases";
  // A late counter gives each cell of a tile its own number, except at the last level, where no call changes it.
  return hole && recursion.tiles.every((tile) => tile.kinds === (tile.size === 2 ? 1 : 3)) ? "counter" : "cases";
}

// A fault is { kind, cells, ...fields }, where the kind names its phrase.
function faultsOf({ rows, side, hole, misfits, isUnfilled }, asked, slip) {
  const faults = [];
  if (asked && asked.side !== side) faults.push({ kind: "side", cells: [], side, due: asked.side });
  else if (asked && hole && !same(hole, asked.hole)) faults.push({ kind: "moved", cells: [asked.hole], hole });
  else if (asked && !hole && slip !== "label") faults.push({ kind: "covered", cells: [asked.hole] });
  if (slip === "label") {
    const { label, cells } = misfits[0];
    const sharing = rows.flatMap((labels, row) => labels.flatMap((each, col) => (each === label ? [[row, col]] : [])));
    return [...faults, { kind: "shared", label, cells: sharing.length === 4 ? sharing : cells }];
  }
  if (!hole && !asked) faults.push({ kind: "no_hole", cells: [] });
  const blank = misfits.filter(({ label }) => isUnfilled(label)).flatMap(({ cells }) => cells);
  if (blank.length) faults.push({ kind: "unfilled", cells: blank });
  for (const { label, cells } of misfits.filter((piece) => !isUnfilled(piece.label))) {
    faults.push({ kind: { 1: "stray", 3: "straight" }[cells.length] ?? "size", label, cells, count: cells.length });
  }
  return faults;
}

// `asked` is the { side, hole } that the program was given, or null.
export const verdict = (rows, asked) => {
  const board = survey(rows);
  const recursion = recursionOn(board, asked);
  const asAsked = !asked || (asked.side === board.side && same(asked.hole, board.hole));
  const valid = Boolean(board.hole) && !board.misfits.length && asAsked;
  const slip = valid ? null : slipOf(board, asked, recursion);
  const faults = valid ? [] : faultsOf(board, asked, slip);
  const blank = new Set(faults.find(({ kind }) => kind === "unfilled")?.cells.map(String));
  const missing = recursion?.tiles.find((tile) => !tile.whole || blank.has(String(tile.cells[0])));
  const misnumbered = recursion?.tiles.find((tile) => tile.label !== String(tile.number));
  const recursive = valid && Boolean(recursion) && !missing;
  return {
    ...board,
    recursion,
    valid,
    recursive,
    textbook: recursive && !misnumbered,
    faults,
    slip,
    missing,
    misnumbered,
    zeros: board.tiles.filter(({ label }) => label === "0").flatMap(({ cells }) => cells),
  };
};
