// @ts-check
// The usual ways to cut a line into cells, and where a row may start after a prompt.
import { FIELD, countWords, label, lineOf, separatorOf } from "./lines.js";

/** @typedef {import("./lines.js").Line} Line */
/** @typedef {{ separator?: string, width?: number, offset?: number }} Cut */
/** @typedef {{ cells: string[], start: number, end: number }} Row Its cells, without the blanks at their ends. */

/** @type {Cut} Any spaces and separators part the cells. */
export const PLAIN = {};

const [WIDEST_CELL, LONGEST_ROW, MOST_WORDS] = [12, 32_768, 3];
const NO_ROW = /^(?:\d ?|\d+\.\d+ *|[A-WYZ][a-z]{3,})$/;
const PROSE = /^[A-Za-z]{5,} \d/;
const LAST_LABEL = /-?\d{1,15}(?:\.0*)?$|.$/u;

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const fieldsOf = (/** @type {string} */ text) => [...text.matchAll(FIELD)].map(({ 0: field, index }) => ({ field, start: index, end: index + field.length }));

/**
 * Each cut that may suit a line, the plainest first.
 * @returns {Cut[]}
 */
export function cutsOf(/** @type {Line} */ { text, cells, words }) {
  if (!cells.length || words > MOST_WORDS || text.length > LONGEST_ROW || PROSE.test(text)) return [PLAIN];
  const separator = separatorOf(text);
  if (text.includes(separator)) return [PLAIN, { separator }];
  const fields = fieldsOf(text);
  const longest = Math.max(...fields.map(({ field }) => field.length));
  const cuts = [PLAIN, { separator: " " }];
  for (const edges of [fields.map(({ start }) => start), fields.map(({ end }) => end)]) {
    const step = edges.reduce((common, edge) => gcd(common, edge - edges[0]), 0);
    for (let width = 1; width <= Math.min(text.length, WIDEST_CELL); width++) {
      const widestLabel = 1 + String((Math.floor(text.length / width) + 1) ** 2).length;
      if (step % width === 0 && Math.min(width, longest) <= widestLabel) cuts.push({ width, offset: edges[0] % width });
    }
  }
  return cuts;
}

/**
 * Fields of one width, or none unless their labels are all to the left or all to the right.
 * @param {string} text
 * @param {number} width
 */
function columns(text, width) {
  const fields = (text.match(new RegExp(`.{1,${width}}`, "gsu")) ?? []).map((field) => field.padEnd(width));
  const labels = fields.filter((field) => field.trim());
  const isAligned = [0, -1].some((edge) => labels.every((field) => field.at(edge) !== " "));
  const splitsLetters = width > 1 && fields.some((field) => /^\p{L}+$/u.test(field));
  const splitsNumbers = fields.includes("0 ") && labels.some((field) => field[0] === "0" && field.trim() !== "0");
  return isAligned && !splitsLetters && !splitsNumbers ? fields : [];
}

/**
 * The line's cells, if the cut suits it.
 * @param {Line} line
 * @param {Cut} cut
 * @returns {Row | null}
 */
export function rowOf({ text, cells, words }, cut) {
  if (cut === PLAIN) return words <= Number(cells.length > 3) ? { cells, start: 0, end: cells.length } : null;
  if (text.length > LONGEST_ROW || NO_ROW.test(text)) return null;
  const { separator, width = 1, offset = 0 } = cut;
  const fields = separator === " " ? (text.match(/\S+|^ | {2,}/g) ?? []) : separator ? text.split(separator) : columns(" ".repeat((width - offset) % width) + text, width);
  const [start, end] = [fields.findIndex((field) => field.trim()), fields.findLastIndex((field) => field.trim()) + 1];
  const labels = fields.slice(start, end).map(label);
  return !end || countWords(labels) || labels.some((each) => /^[,;|]$/.test(each)) ? null : { cells: labels, start, end };
}

/**
 * What may follow a prompt. That row may well have the `length` of the next one.
 * @param {Line} line
 * @param {number} length
 */
export function afterPrompt(line, length) {
  const text = line.text.slice(-LONGEST_ROW);
  const starts = [line.words || line.heading ? text.length - length : 0, Number(text.startsWith(" ")), 0];
  const fields = fieldsOf(text);
  const word = fields.findLastIndex(({ field }) => countWords([label(field)]));
  for (const { field, start, end } of word >= 0 ? fields.slice(word, word + 4) : fields.slice(0, line.heading ? 0 : 1)) {
    starts.push(start, end - (field.slice(-40).match(LAST_LABEL)?.[0] ?? field).length, end);
  }
  const isStart = (/** @type {number} */ at) => at >= 0 && at < text.length && !/[-\d][ \t,;|]*$/.test(text.slice(0, at).slice(-40));
  return [...new Set(starts)].filter(isStart).map((at) => lineOf(text.slice(at)));
}
