// The verdict on a square of labels. The tests hold it to `tromino.check`'s.
// A piece is { label, cells }: cells with one label that hang together by their edges.
import { cellsOf, tiles as tilesOf } from "../core.js";
import { isFirstTile, isL, namesDirections, placesOf, unfilledLabels } from "./labels.js";
import { likelyCauses } from "./slips.js";
import { tables } from "./tables.js";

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

// The board taken apart: its tiles, its hole if one cell is marked as that, and the misfits.
function survey(rows, asked) {
  const places = placesOf(rows);
  const unfilled = unfilledLabels(places, rows.length);
  const isTile = ({ label, cells }) => isL(cells) && !unfilled.has(label);
  const pieces = piecesOf(rows);
  const others = pieces.filter((piece) => !isTile(piece));
  const lone = others.filter(({ label }) => places.get(label).length === 1);
  const marked = tables.holeMarks.map((mark) => lone.find(({ label }) => label === mark)).find(Boolean);
  const hole = marked ?? (lone.length === 1 ? lone[0] : lone.find(({ cells }) => same(cells[0], asked?.hole)));
  const misfits = others.filter((piece) => piece !== hole);
  // Where another cell was asked for and has a tile's label, a lone label is only what is left of a tile.
  const due = asked && rows[asked.hole[0]]?.[asked.hole[1]];
  const isStray = hole && misfits.length && due && !same(hole.cells[0], asked.hole) && !tables.sureMarks.includes(hole.label) && !tables.holeMarks.includes(due);
  return {
    rows,
    side: rows.length,
    places,
    tiles: pieces.filter(isTile),
    hole: hole && !isStray ? hole.cells[0] : null,
    misfits: isStray ? others : misfits,
    isUnfilled: (label) => unfilled.has(label) || (label === "0" && isStray && hole.label === "0"),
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

// Touching tiles may share a label. Then the recursion's tiles, if they fit, show what the labels stand for.
function withMergedTiles(board) {
  const recursion = board.hole && board.misfits.length ? recursionOn(board, null) : null;
  if (!recursion?.tiles.every(({ whole, label }) => whole && !board.isUnfilled(label))) return board;
  if (namesDirections(recursion.tiles)) return { ...board, tiles: recursion.tiles, misfits: [] };
  const labels = new Set(recursion.tiles.map(({ label }) => label));
  return { ...board, hidesTiles: labels.size > 1 && !labels.has("0") };
}

// The board taken apart, where `asked` may say which of several lone cells is the hole.
export const surveyOf = (rows, asked) => withMergedTiles(survey(rows, asked));

// All is well but that the one cell left over has a tile's label.
const sharesMark = ({ hole, misfits }) => !hole && misfits.length === 1 && [1, 4].includes(misfits[0].cells.length);

// If `isInDoubt`, its tile of 0 is taken for cells that were never filled.
function causesOf(board, asked, isInDoubt) {
  const { rows, side, hole, misfits, places } = board;
  if (side < 2 || !Number.isInteger(Math.log2(side)) || (asked && asked.side !== side)) return [];
  // If the hole and the first tile are both 0, the hole is the cell that explains the rest.
  const zeros = sharesMark(board) && misfits[0].label === "0" && places.get("0").length === 4 ? places.get("0") : [];
  const given = asked?.hole ?? hole ?? zeros.find((cell) => same(likelyCauses(rows, cell, null), "label"));
  return given ? likelyCauses(rows, given, misfits.length || isInDoubt ? null : hole) : [];
}

// A fault is { kind, cells, ...fields }, where the kind names its phrase.
function faultsOf(board, asked) {
  const { rows, side, hole, misfits, places, isUnfilled } = board;
  const faults = [];
  if (asked && asked.side !== side) faults.push({ kind: "side", cells: [], side, due: asked.side });
  else if (asked && hole && !same(hole, asked.hole)) faults.push({ kind: "moved", cells: [asked.hole], hole });
  else if (asked && !hole && !tables.holeMarks.includes(rows[asked.hole[0]][asked.hole[1]])) faults.push({ kind: "covered", cells: [asked.hole] });
  if (sharesMark(board)) {
    const { label, cells } = misfits[0];
    const sharing = places.get(label);
    return [...faults, { kind: "shared", label, cells: sharing.length === 4 ? sharing : cells }];
  }
  if (!hole && !faults.length) faults.push({ kind: "no_hole", cells: [] });
  const blank = misfits.filter(({ label }) => isUnfilled(label)).flatMap(({ cells }) => cells);
  if (blank.length) faults.push({ kind: "unfilled", cells: blank });
  for (const { label, cells } of misfits.filter((piece) => !isUnfilled(piece.label))) {
    faults.push({ kind: { 1: "stray", 3: "straight" }[cells.length] ?? "size", label, cells, count: cells.length });
  }
  return faults;
}

// Cells never filled look like a tile if they hold 0, or X on a board with no other tile.
function doubtfulTiles({ rows, side, tiles }, recursion) {
  const filler = side === 2 && rows.every((row) => row.includes("X")) ? "X" : "0";
  const countsFromZero = side > 2 && recursion?.tiles.every(({ label, number }) => label === String(number - 1));
  return countsFromZero ? [] : tiles.filter(({ label }) => label === filler);
}

// `asked` is the { side, hole } that the program was given, or null.
export const verdict = (rows, asked) => {
  const board = surveyOf(rows, asked);
  const recursion = recursionOn(board, asked);
  const asAsked = !asked || (asked.side === board.side && same(asked.hole, board.hole));
  const valid = Boolean(board.hole) && !board.misfits.length && asAsked;
  const faults = valid ? [] : faultsOf(board, asked);
  const doubtful = valid ? doubtfulTiles(board, recursion) : [];
  const isInDoubt = doubtful.some(({ cells }) => !isFirstTile(cells, board.side));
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
    causes: (valid && !isInDoubt) || board.hidesTiles ? [] : causesOf(board, asked, isInDoubt),
    missing,
    misnumbered,
    doubtful,
  };
};
