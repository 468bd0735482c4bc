// @ts-check
// The search: the squares of labels in an output, each cut in the way that makes most sense of it.
import { cellsOf, tiles } from "../../core.js";
import { tables } from "../tables.js";
import { surveyOf } from "../verdict.js";
import { PLAIN, cutsOf } from "./cuts.js";
import { BLANK, countWords, isDecimal } from "./lines.js";
import { TYPED, countOf, countTrue, isMidTable, tableAbove, tiledCells } from "./tables.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./tables.js").Table} Table */
/** @typedef {{ side: number, hole: number[] }} Asked */
/**
 * @typedef {object} Square
 * @property {string[][]} rows
 * @property {number} side
 * @property {number} start The index of its first line.
 * @property {{ hole: number[] | null, tiles: unknown[] } | null} survey There is none if the rows only start a board.
 * @property {boolean} isValid
 * @property {boolean} isSure
 */

const [LONG_TRACE, MOST_TRIES] = [4, 4];

export const isPowerOfTwo = (/** @type {number} */ side) => side > 1 && Number.isInteger(Math.log2(side));
const linesIn = (/** @type {Square} */ { start, rows }, /** @type {Line[]} */ lines) => lines.slice(start, start + rows.length);
const isPrompted = (/** @type {Square} */ square, /** @type {Table} */ table) => table.prompted && square.start === table.top;

/** Whether labels come in clumps, as they do even in a bad tiling and seldom in other tables. */
function isClumped(/** @type {string[][]} */ rows) {
  const across = rows.flatMap((row) => row.map((cell, col) => cell === row[col + 1]));
  const down = rows.flatMap((row, at) => row.map((cell, col) => cell === rows[at + 1]?.[col]));
  return [across, down].every((pairs) => 8 * countTrue(pairs) >= pairs.length);
}

/** Whether rows are nearly a square, or begin as a tiling does. */
function startsABoard(/** @type {string[][]} */ rows) {
  const [first, second] = rows;
  const [height, width] = [rows.length, first.length];
  if (width < 3 || countWords(rows.slice(0, 2).flat()) > 1) return false;
  if (height === 1) {
    const pairs = countTrue(first.map((cell, col) => cell === first[col + 1] && cell !== "0" && /^[\p{L}\p{N}]+$/u.test(cell)));
    return width >= 8 && isPowerOfTwo(width) && width <= 4 * pairs && 2 * pairs <= width;
  }
  if (height > 2 && isPowerOfTwo(height) && Math.abs(width - height) === 1) return isClumped(rows);
  const hasBox = first.some((cell, col) => [first[col + 1], second[col], second[col + 1]].every((other) => other === cell));
  return isPowerOfTwo(width) && 2 * countTrue(tiledCells(first, second)) > width && !hasBox;
}

/**
 * Whether a row just stops a cell short, or the first cell may be the end of a prompt.
 * @type {(square: Square, table: Table, lines: Line[]) => boolean}
 */
function hasGuess(square, table, lines) {
  const [{ rows }, own] = [square, linesIn(square, lines)];
  const isShort = rows.some((row, at) => row.at(-1) === BLANK && /[\p{L}\p{N}]$/u.test(own[at].text));
  return isShort || ((own[0].words > 0 || isPrompted(square, table)) && !tiledCells(rows[0], rows[1])[0]);
}

function mayBeTrace(/** @type {Square} */ { rows }) {
  const cells = rows.flat();
  return rows.length < 8 && cells.every(isDecimal) && new Set(cells).size > 2;
}

/** Whether a square that is no tiling may still be a board, and not some other table. */
function mayBeFaulty(/** @type {Square} */ square, /** @type {Table} */ table) {
  const height = table.rows.length;
  if (height % square.side || (height >= LONG_TRACE * square.side && mayBeTrace(square))) return false;
  return (table.cut === PLAIN && height === square.side && isPowerOfTwo(height)) || isClumped(square.rows);
}

/** @type {(square: Square, table: Table, lines: Line[]) => boolean} */
function isSurelyFaulty(square, table, lines) {
  const cells = square.rows.flat();
  if (table.rows.length > square.side && mayBeTrace(square)) return false;
  const isClear = !table.cut.width || countOf(cells, BLANK) < 2;
  const isText = table.cut === PLAIN || !/\p{C}/u.test(cells.join(""));
  return isClear && isText && !hasGuess(square, table, lines);
}

/** @type {(square: Square, table: Table, lines: Line[], side?: number) => boolean} */
function mayBe2x2(square, table, lines, side) {
  const cells = square.rows.flat();
  const isNumbers = isDecimal(cells.join(""));
  if (isPrompted(square, table) && square.rows[0].includes(BLANK)) {
    const [first, second] = linesIn(square, lines);
    const isSpoilt = countOf(cells, BLANK) === 1 && new Set(cells).size < 4 && Boolean(first.words || first.heading);
    return (square.isValid || isSpoilt) && !TYPED.test(second.text);
  }
  if (side !== 2 && isNumbers && table.rows.length > 4) return false;
  if (square.isValid || !(isPrompted(square, table) || (side !== 2 && table.cut !== PLAIN))) return true;
  return new Set(cells).size < 4 && !(isNumbers && table.cut.width);
}

/** @type {(square: Square, table: Table, lines: Line[], side?: number) => boolean} */
function isSure2x2(square, table, lines, side) {
  const [cells, height] = [square.rows.flat(), table.rows.length];
  const isNumbers = isDecimal(cells.join(""));
  const isMarked = square.isValid && (cells.includes(BLANK) || !isNumbers);
  const isWhole = height === 2 || (height === 3 && TYPED.test(lines[table.top].text));
  if (hasGuess(square, table, lines) || !(isWhole || (isMarked && height % 2 === 0))) return false;
  const isPlain = table.cut === PLAIN && !isPrompted(square, table);
  const isExpected = side === 2 || (isPlain && lines.length === 2);
  const isTyped = linesIn(square, lines).some(({ text }) => TYPED.test(text));
  const mayBeInput = isTyped || new Set(cells).size === 4 || (isNumbers && isPrompted(square, table));
  if (!square.isValid) return (table.cut.width ?? 3) > 2 && (isExpected || !mayBeInput);
  if (!cells.some((cell) => tables.holeMarks.includes(cell))) return isPrompted(square, table) ? isMarked && lines[table.top].heading !== "" : isExpected || isMarked;
  return isExpected || isMarked || isPlain;
}

/**
 * A table's squares, from the last. Then any rows left over, if they start a board.
 * @param {Table} table
 * @param {Line[]} lines
 * @param {Asked | null} asked
 * @returns {Generator<Square>}
 */
function* squaresIn(table, lines, asked) {
  const [side, height, top] = [table.rows[0].length, table.rows.length, table.top];
  const isOne = height === side && (isPowerOfTwo(side) || table.cut === PLAIN);
  const leftOver = isOne || (isPowerOfTwo(side) && !lines[top].array) ? height % side : height;
  for (let at = height - side; at >= leftOver; at -= side) {
    const rows = table.rows.slice(at, at + side);
    if (String(rows) === String(table.rows.slice(at + side, at + 2 * side)) || countWords(rows.flat()) > 1) continue;
    const survey = surveyOf(rows, asked);
    const square = { rows, side, start: top + at, survey, isValid: Boolean(survey.hole) && !survey.misfits.length, isSure: false };
    if (side === 2 && mayBe2x2(square, table, lines, asked?.side)) {
      const mayBeMisread = isPrompted(square, table) && rows.flat().includes(BLANK);
      const isRight = square.isValid && (!asked || String(survey.hole) === String(asked.hole));
      yield { ...square, isSure: (isRight || !mayBeMisread) && isSure2x2(square, table, lines, asked?.side) };
    }
    if (side > 2 && (square.isValid || mayBeFaulty(square, table))) yield { ...square, isSure: square.isValid || isSurelyFaulty(square, table, lines) };
  }
  if (leftOver && [table.rows, table.rows.slice(-leftOver)].some(startsABoard)) {
    yield { rows: table.rows.slice(0, leftOver), side, start: top, survey: null, isValid: false, isSure: false };
  }
}

/** Whether one square makes more sense of its lines than another. */
function isBetter(/** @type {Square} */ one, /** @type {Square} */ other) {
  const [its, theirs] = [one, other].map(({ side, isValid, isSure, survey }) => [side > 2 && isValid, side > 2 && isSure, isValid, isSure, side, survey?.tiles.length ?? 0]);
  const first = its.findIndex((merit, at) => merit !== theirs[at]);
  return first >= 0 && its[first] > theirs[first];
}

/** Whether spaces part all a table's cells. */
function isPlain(/** @type {Table} */ { rows, cut, prompted }) {
  const side = rows[0].length;
  const longest = Math.max(String(side ** 2).length, "-1".length);
  return cut === PLAIN && rows.flat().every((cell) => cell.length <= longest) && side <= rows.length - Number(prompted);
}

/**
 * The squares of the best table that ends just before `stop`, and how far up any table went.
 * @type {(lines: Line[], stop: number, asked: Asked | null) => { squares: Square[], top: number }}
 */
function endingAt(lines, stop, asked) {
  /** @type {Square[]} */
  let best = [];
  let top = stop;
  for (const cut of cutsOf(lines[stop - 1])) {
    const table = tableAbove(lines, stop, cut);
    if (!table) continue;
    top = Math.min(top, table.top);
    const squares = [...squaresIn(table, lines, asked)];
    if (squares.length && (!best.length || isBetter(squares[0], best[0]))) best = squares;
    if (isPlain(table) || squares.some(({ isValid, side }) => isValid && side > 2)) break;
  }
  return { squares: best, top };
}

/**
 * From the top down. No two share a line.
 * @type {(lines: Line[], asked: Asked | null) => Square[]}
 */
export function squaresOf(lines, asked) {
  const hasEvenGaps = (/** @type {Square} */ square) => new Set(linesIn(square, lines).slice(1).map(({ gap }) => gap)).size === 1;
  /** @type {Square[]} */
  const found = [];
  const tries = lines.map(() => 0);
  for (let stop = lines.length; stop > 0; stop--) {
    if (tries[stop - 1] >= MOST_TRIES || isMidTable(lines, stop)) continue;
    const { squares, top } = endingAt(lines, stop, asked);
    for (let at = top; at < stop; at++) tries[at]++;
    const below = found.at(-1);
    if (squares.length && below && below.start < stop) {
      if (!isBetter(squares[0], below)) continue;
      found.pop();
    }
    found.push(...squares);
    const settled = squares.findLast((square) => square.isSure && (square.isValid || hasEvenGaps(square)));
    if (settled) stop = settled.start + 1;
  }
  return found.reverse();
}

/**
 * The textbook's matrix, if digits that run together spell it, as "445-1" does 4, 4, 5, -1.
 * @type {(lines: Line[], asked: Asked) => string[][] | null}
 */
export function speltSquare(lines, { side, hole: [row, col] }) {
  if (side < 4 || side > lines.length) return null;
  const rows = Array.from({ length: side }, () => Array(side).fill("-1"));
  for (const tile of tiles({ k: Math.log2(side), row, col })) for (const [r, c] of cellsOf(tile)) rows[r][c] = String(tile.number);
  const anyMark = `(?:${tables.holeMarks.filter(Boolean).join("|").replace(/[*.]/g, "\\$&")})`;
  const spelt = rows.map((labels) => labels.join(" *").replace("-1", anyMark));
  const further = `\\n(?: *${spelt.at(-1)}|[ \\d]{${side},}$)`;
  const pattern = new RegExp(`(?<![-\\d])(?<!\\d )${spelt.join(" *\\n *")} *$(?!${further})`, "m");
  const found = lines.map(({ heading, text }) => heading + text).join("\n").match(pattern);
  return found && found[0].trim().split(/\s+/).length < side ** 2 ? rows : null;
}
