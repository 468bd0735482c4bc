// @ts-check
// From squares to answers: which get a verdict, which need a look, and which are passed over.
import { tables } from "../tables.js";
import { isPowerOfTwo, speltSquare, squaresOf } from "./squares.js";
import { straysAmong } from "./strays.js";
import { countOf } from "./tables.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./squares.js").Square} Square */
/** @typedef {import("./squares.js").Asked} Asked */
/** @typedef {Pick<Square, "rows" | "start" | "isSure">} Answer A board, or else rows that need a look. */

const isFiller = (/** @type {string} */ label) => tables.fillers.includes(label.toLowerCase());

/** Those of the size asked for, or else of 2^k, if there are any. The rest are other tables. */
function ofLikelySize(/** @type {Square[]} */ squares, /** @type {Asked | null} */ asked) {
  if (asked && squares.some(({ side }) => side === asked.side)) return squares.filter(({ side, survey }) => Math.abs(side - asked.side) <= (survey ? 0 : 1));
  const likely = squares.filter(({ side, isValid, survey }) => isPowerOfTwo(side) || isValid || !survey);
  return likely.length ? likely : squares;
}

/** Whether a square has the size of a later board, and cells that seem not to be filled yet. */
function isUnfinished(/** @type {Square} */ square, /** @type {Square} */ board) {
  const cells = square.rows.flat();
  const hasFiller = [...new Set(cells)].some((label) => isFiller(label) && countOf(cells, label) > 2);
  return hasFiller && (square.side === board.side || !board.survey);
}

/** Whether a square is the same as a later board, but for cells that are not filled yet. */
function isState(/** @type {Square} */ square, /** @type {Square} */ board) {
  if (!square.survey || !board.survey || square.side !== board.side) return false;
  const changed = new Set(square.rows.flatMap((labels, row) => labels.filter((label, col) => label !== board.rows[row][col])));
  return changed.size < 2 && [...changed].every(isFiller);
}

/** Without each board's earlier states, its copies and its input. */
function finalsOf(/** @type {Square[]} */ squares) {
  const finals = squares.slice(-1);
  for (const square of squares.slice(0, -1).reverse()) {
    const [board] = finals;
    const isInput = !square.isSure && String(square.rows[0]) === `${board.side},${board.side}`;
    if (isInput || isState(square, board)) continue;
    if (board.isValid || !isUnfinished(square, board)) finals.unshift(square);
    else if (square.isValid) finals[0] = { ...board, isSure: false };
  }
  return finals;
}

/**
 * The answers in a program's output. With a question there is one at most.
 * @type {(lines: Line[], asked: Asked | null) => Answer[]}
 */
export function answersIn(lines, asked) {
  const [{ cells = [] } = {}] = lines;
  const isOneCell = lines.length === 1 && cells.length === 1 && tables.holeMarks.includes(cells[0]);
  if (isOneCell && asked) return [{ rows: [cells], start: 0, isSure: true }];
  const likely = ofLikelySize(squaresOf(lines, asked), asked);
  const squares = finalsOf(likely);
  if (!asked) {
    const wouldPass = squares.length && squares.every(({ isSure, isValid }) => isSure && isValid);
    return wouldPass ? [...squares, ...straysAmong(likely, lines)].sort((a, b) => a.start - b.start) : squares;
  }
  const right = squares.filter(({ isSure, isValid, side, survey }) => isSure && isValid && side === asked.side && String(survey?.hole) === String(asked.hole));
  if (right.length) return [right.findLast(({ rows }) => rows.flat().includes("1")) ?? right[right.length - 1]];
  const rows = speltSquare(lines, asked);
  return rows ? [{ rows, start: 0, isSure: true }] : squares.slice(-1);
}
