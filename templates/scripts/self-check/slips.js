// @ts-check
// Which slips in the lesson's program print a student's board. This is a copy of lesson/slips.py,
// which has the reasons. The tests hold the two together.
import { tables } from "./tables.js";

/** @typedef {import("./labels.js").Cell} Cell */

const [HOLE, UNCOVERED] = [-1, 0];
const QUADRANTS = [[0, 0], [0, 1], [1, 0], [1, 1]];

/**
 * Whether the lesson's program, with a slip, prints these rows.
 * @param {{ cases: string[][] }} slip
 * @param {string[][]} rows
 * @param {Cell} asked
 * @param {(number: number) => string} nameOf The label that the student's program gives a number.
 */
function prints({ cases }, rows, asked, nameOf) {
  const board = rows.map((labels) => labels.map(() => UNCOVERED));
  const always = (/** @type {string} */ change) => cases[0].includes(change);
  board[asked[0]][asked[1]] = always("hole_as_first_tile") ? 1 : HOLE;
  let count = 0;

  /** @type {(top: number, left: number, size: number, hole: number[]) => void} */
  const call = (top, left, size, hole) => {
    if (size === 1 || always("never_starts") || (size === 2 && always("stops_at_two"))) return;
    count = always("never_counts") ? 1 : count + 1;
    const [number, half] = [count, size / 2];
    QUADRANTS.forEach(([down, across], at) => {
      const has = (/** @type {string} */ change) => cases[at].includes(change);
      const [row, col] = has("row_for_col") ? [hole[1], hole[0]] : hole;
      const middleRow = half + (has("no_top") ? 0 : has("left_for_top") ? left : top) + (has("row_edge") ? 1 : 0);
      const middleCol = half + (has("no_left") ? 0 : has("top_for_left") ? top : left) + (has("col_edge") ? 1 : 0);
      const inRows = has("no_row_test") || (Number(row >= middleRow) === down) !== has("row_reversed");
      const inCols = has("no_col_test") || (Number(col >= middleCol) === across) !== has("col_reversed");
      const centre = [top + half - 1 + down, left + half - 1 + across];
      const corner = [top + down * half, left + across * half];
      const recurse = (/** @type {number[]} */ itsHole) => call(corner[0], corner[1], half, itsHole);
      if (has("or_for_and") ? inRows || inCols : inRows && inCols) {
        if (!has("no_call_with_hole")) recurse(has("passes_centre") ? centre : hole);
      } else {
        if (!has("no_write")) board[centre[0]][centre[1]] = has("late_number") ? count : number;
        if (!has("no_call_without")) recurse(has("passes_real_hole") ? hole : has("passes_corner") ? corner : centre);
      }
    });
  };

  call(0, 0, always("half_the_board") ? rows.length / 2 : rows.length, asked);
  return board.every((numbers, row) => numbers.every((number, col) => rows[row][col] === nameOf(number)));
}

const isFiller = (/** @type {string} */ label) => tables.fillers.includes(label.toLowerCase());

/**
 * A program may count its tiles from 1 or 0, and has its own marks for the hole and for no tile.
 * @param {string[][]} rows
 * @param {Cell} asked
 */
function namings(rows, [row, col]) {
  const labels = rows.flat();
  const filler = labels.find((label) => isFiller(label) && labels.indexOf(label) !== labels.lastIndexOf(label)) ?? "0";
  const half = rows.length / 2;
  const centre = QUADRANTS.map(([down, across]) => rows[half - down][half - across]);
  const firsts = centre.includes("0") && centre.filter((label) => label === "1").length < 2 ? [1, 0] : [1];
  return firsts.map((first) => {
    const isNumber = /^\d+$/.test(rows[row][col]) && (first === 0 || rows[row][col] !== "0");
    const mark = isNumber ? "-1" : rows[row][col];
    return (/** @type {number} */ number) => ({ [HOLE]: mark, [UNCOVERED]: filler })[number] ?? String(number - 1 + first);
  });
}

/**
 * @param {typeof tables.misreadings[0]} misreading
 * @param {Cell} asked
 * @param {number} side
 */
function misread({ swapped, from_bottom, shift }, asked, side) {
  const [row, col] = swapped ? [asked[1], asked[0]] : asked;
  return [from_bottom ? side - 1 - row : row, col].map((at) => Math.min(Math.max(at + shift, 0), side - 1));
}

/**
 * The causes that explain a wrong board, if there are only a few.
 * @param {string[][]} rows
 * @param {Cell} asked The hole that the program was given.
 * @param {Cell | null} tiledRound The board's own hole, if it is a valid tiling.
 */
export function likelyCauses(rows, asked, tiledRound) {
  if (rows.length === 2 && !tiledRound) return [];
  const misreadings = tables.misreadings.filter((each) => String(misread(each, asked, rows.length)) === String(tiledRound));
  const names = namings(rows, asked);
  const slips = tables.slips.filter((slip) => names.some((nameOf) => prints(slip, rows, asked, nameOf)));
  const causes = new Set([...misreadings, ...slips].map(({ cause }) => cause));
  if (causes.has("from_one")) causes.delete("swapped_from_one");
  if (!rows[0].every(isFiller) && rows.every((row) => String(row) === String(rows[0]))) causes.add("rows");
  if (causes.has("untouched")) return ["untouched"];
  return causes.size > tables.mostCauses ? [] : [...causes];
}
