// @ts-check
// Boards that make no square, as when a program's second case crashes after a few rows.
import { afterPrompt, cutsOf, rowOf } from "./cuts.js";
import { BLANK } from "./lines.js";
import { countOf } from "./tables.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {import("./answers.js").Answer} Answer */

/** @type {(line: Line, below: Line) => Generator<string[][]>} */
function* readings(line, below) {
  for (const top of line.words ? [line, ...afterPrompt(line, 0)] : [line]) {
    for (const cut of cutsOf(below)) {
      const [first, second] = [rowOf(top, cut), rowOf(below, cut)];
      if (!first || !second) continue;
      const left = Math.min(first.start, second.start);
      yield [first, second].map(({ start, cells }) => [...Array(start - left).fill(BLANK), ...cells]);
    }
  }
}

/** Whether Ls cover the top row, but for the hole, the row's number, or a column too many. */
function isTiled(/** @type {string[][]} */ [row, below]) {
  const covered = new Set();
  for (let col = 0; col < Math.min(row.length, below.length) - 1; col++) {
    const [pair, near] = [row.slice(col, col + 2), row.slice(Math.max(0, col - 1), col + 3)];
    const box = [...pair, ...below.slice(col, col + 2)];
    for (const at of [col, col + 1]) if (countOf(box, row[at]) === 3 && countOf(near, row[at]) === countOf(pair, row[at])) covered.add(at);
  }
  return ![6, 7].includes(row.length) && covered.size >= Math.max(3, row.length - 2 - Number(row.length > 8));
}

/**
 * The top two rows of each board that is in none of the squares, and no copy of one.
 * @type {(squares: Answer[], lines: Line[]) => Answer[]}
 */
export function straysAmong(squares, lines) {
  const taken = new Set(squares.flatMap(({ start, rows }) => rows.map((_, at) => start + at)));
  const tops = new Set(squares.map(({ rows }) => String(rows.slice(0, 2))));
  return lines.slice(0, -1).flatMap((line, at) => {
    const above = lines[at - 1];
    const isTop = !at || taken.has(at - 1) || above.cells.length - above.words !== line.cells.length;
    const rows = isTop && !taken.has(at) && !taken.has(at + 1) && [...readings(line, lines[at + 1])].find(isTiled);
    return rows && !tops.has(String(rows)) ? [{ rows, start: at, isSure: false }] : [];
  });
}
