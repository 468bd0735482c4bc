// @ts-check
// A table: the rows of one width that end on some line, when the lines are cut in one way.
import { tables } from "../tables.js";
import { PLAIN, afterPrompt, rowOf } from "./cuts.js";
import { BLANK, isDecimal } from "./lines.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./cuts.js").Cut} Cut */
/** @typedef {{ start: number, end: number }} Columns */
/** @typedef {{ rows: string[][], top: number, cut: Cut, prompted: boolean }} Table */

/** A hole as it is typed. */
export const TYPED = /^\d{1,4}[ \t]\d{1,4} ?$/;
const MOST_STACKED = 16;
const UNPADDED = /^[^\s|]+[ \t][^\s|]+\s*$/;

export const countTrue = (/** @type {boolean[]} */ tests) => tests.filter(Boolean).length;
export const countOf = (/** @type {string[]} */ cells, /** @type {string} */ label) => countTrue(cells.map((cell) => cell === label));

/** For each cell of a top row: is it the hole, or has it a neighbour's label, as in a tile? */
export const tiledCells = (/** @type {string[]} */ row, /** @type {string[]} */ below) =>
  row.map((cell, col) => tables.holeMarks.includes(cell) || [row[col - 1], row[col + 1], below[col]].includes(cell));

/** Whether cells count up or down, as "0 1 2 3", "4 3 2 1", "r0 r1" and "a b c d" do. */
function counts(/** @type {string[]} */ cells) {
  const found = cells.map((cell) => cell.toLowerCase().replace(/^[rc](?=\d)/, ""));
  const orders = [found.map((_, at) => at), found.map((_, at) => at + 1), "abcdefghijklmnop".slice(0, cells.length).split("")].map(String);
  return cells.length > 1 && (orders.includes(String(found)) || (cells.length > 2 && orders.includes(String(found.toReversed()))));
}

/** Whether a row is a rule such as "# # # #", or the columns' numbers. */
function isEdge(/** @type {string[]} */ cells) {
  const isRule = /^[#*+-]$/.test(cells[0]) && new Set(cells).size === 1;
  return cells.length > 2 && (isRule || counts(cells.slice(cells.length % 2)));
}

/** Whether two lines may be in one table. */
function mayJoin(/** @type {Line} */ line, /** @type {Line} */ below) {
  const pair = [line, below];
  const isTyped = pair.every(({ cells }) => cells.length === 2) && pair.some(({ text }) => TYPED.test(text));
  if (isTyped && !line.heading && !pair.every(({ text }) => UNPADDED.test(text))) return false;
  return line.array === below.array && line.heading.endsWith(below.heading);
}

/** Whether a line is like the one above, and follows it as closely as that follows its own. */
function follows(/** @type {Line[]} */ lines, /** @type {number} */ at) {
  const [above, line] = [lines[at - 1], lines[at]];
  return at < lines.length && line.gap <= above.gap && line.heading === above.heading && mayJoin(above, line);
}

/** Whether more numbers of the same shape follow, so that no cut can end a table here. */
export function isMidTable(/** @type {Line[]} */ lines, /** @type {number} */ stop) {
  if (!follows(lines, stop) || lines[stop].text.includes(",") !== lines[stop - 1].text.includes(",")) return false;
  const [own, { cells, text }] = [lines[stop - 1].cells, lines[stop]];
  const isAlike = (own.length === cells.length && own.length > 3) || (own.length === 1 && own[0].length === text.length);
  return isAlike && isDecimal(cells.join("")) && !isEdge(cells);
}

/** @type {(cells: string[], line: Line, above: string[], cut: Cut) => boolean} */
function isFurtherRow(cells, line, above, cut) {
  const letters = (/** @type {string[]} */ row) => countTrue(row.map((cell) => /^\p{L}+$/u.test(cell)));
  if (isEdge(cells) || letters(cells) > letters(above) + 1) return false;
  return !line.words || (cut !== PLAIN && cells.some((cell, col) => cell === cells[col + 1]));
}

/**
 * The columns that the last two rows fill. The hole may be a blank at the end of one.
 * @type {(lines: Line[], stop: number, cut: Cut) => Columns}
 */
function columnsOf(lines, stop, cut) {
  const { text, heading } = lines[stop - 1];
  const last = rowOf(lines[stop - 1], cut);
  if (!last || cut === PLAIN || stop < 2) return last ?? { start: 0, end: 0 };
  const above = lines[stop - 2].heading === heading && rowOf(lines[stop - 2], cut);
  if (above) return { start: Math.min(last.start, above.start), end: Math.max(last.end, above.end) };
  const [before, ...rest] = text.split(last.cells[0] || " ");
  const start = last.start - Number(last.cells.length === 1 && before.length >= rest.join(last.cells[0] || " ").length);
  return { start, end: start + Math.max(2, last.cells.length) };
}

/**
 * A line's cells with the blanks at their ends, if it is a row in these columns.
 * @type {(line: Line, cut: Cut, columns: Columns) => string[] | null}
 */
function cellsIn(line, cut, { start, end }) {
  const row = rowOf(line, cut);
  if (!row || row.start < start || row.end > end) return null;
  if (cut === PLAIN) return row.end === end ? row.cells : null;
  const cells = [...Array(row.start - start).fill(BLANK), ...row.cells, ...Array(end - row.end).fill(BLANK)];
  return countOf(cells, BLANK) <= (line.words || cells.length < 8 ? 1 : 2) ? cells : null;
}

/**
 * Of a whole line, or what follows a prompt on it, the row that best fits the one below.
 * @type {(whole: string[] | null, pair: Line[], below: string[], cut: Cut, columns: Columns) => string[] | null}
 */
function firstRow(whole, [line, next], below, cut, columns) {
  if (whole && /^(?:\d+|[A-Za-z]{3,}|.?)$/u.test(whole[0])) return whole;
  const tails = afterPrompt(line, next.text.length).map((tail) => cellsIn(tail, cut, columns));
  const isPrompts = (/** @type {string[]} */ row) => row[0] === "hole" || (below.length > 2 && /^[a-z]$/.test(row[0]) && !tiledCells(row, below)[0]);
  const fit = (/** @type {string[] | null} */ row) => (row && !isPrompts(row) ? countTrue(tiledCells(row, below)) : -1);
  return [whole, ...tails].reduce((best, row) => (fit(row) > fit(best) ? row : best), null);
}

/**
 * The table whose last line is just before `stop`, unless a further row follows at once.
 * @type {(lines: Line[], stop: number, cut: Cut) => Table | null}
 */
export function tableAbove(lines, stop, cut) {
  const [last, columns] = [lines[stop - 1], columnsOf(lines, stop, cut)];
  const own = columns.end - columns.start > 1 && cellsIn(last, cut, columns);
  if (!own || (own.length > 3 && isEdge(own))) return null;
  const below = follows(lines, stop) && cellsIn(lines[stop], cut, columns);
  if (below && isFurtherRow(below, lines[stop], own, cut)) return null;
  const side = 2 ** Math.floor(Math.log2(own.length));
  let [rows, prompted, aboveRule] = [[own], false, 0];
  const highest = cut.width ? Math.max(0, stop - MOST_STACKED * side) : 0;
  for (let at = stop - 2; at >= highest && !prompted && mayJoin(lines[at], last); at--) {
    const isRuled = lines[at + 1].gap > last.gap;
    if (isRuled && rows.length >= side) break;
    const whole = lines[at].heading === last.heading ? cellsIn(lines[at], cut, columns) : null;
    const mayBeFirst = (rows.length + 1) % side === 0 || (!whole && rows.length < side);
    const cells = mayBeFirst ? firstRow(whole, lines.slice(at, at + 2), rows[rows.length - 1], cut, columns) : whole;
    if (!cells || (rows.length >= side && isEdge(cells))) break;
    prompted = cells !== whole;
    if (isRuled || aboveRule) aboveRule++;
    rows.push(cells);
  }
  if (aboveRule && rows.length % side) [rows, prompted] = [rows.slice(0, -aboveRule), false];
  const firsts = rows.reverse().map((row) => row[0]);
  const isNumbered = own.length > side && (counts(firsts.slice(0, side)) || counts(firsts.slice(-side)));
  return { rows: rows.map((row) => row.slice(Number(isNumbered))), top: stop - rows.length, cut, prompted };
}
