// @ts-check
// A program's output as lines, without what only decorates them.
// Each file in this folder is a copy of its namesake in classroom/reading/, which has the reasons and
// the examples. The tests hold the two together.

/** @typedef {{ number: number, text: string, cells: string[], words: number, heading: string, gap: number, array: number }} Line */

export const BLANK = "";
export const FIELD = /[^\s,;|]+/g;

const LONGEST_HEADING = 100;
const QUOTED_BLANK = "\u2423";
const ESCAPE = String.fromCharCode(27);
const DECORATION = new RegExp(`${ESCAPE}\\[[0-9;]*[A-Za-z]|np\\.\\w{1,10}\\(([^()]{1,30})\\)|\\*\\*(\\w)\\*\\*`, "g");
const NAMED = /^([xr])( \d+ *\n[yc])(?= \d+ *$)/gim;
const ARRAY = /(\[\s*(?:\[[^[\]]*\][\s,]*)+\]|\{\s*(?:\{[^{}:]*\}[\s,]*)+\}|[[(]\s*(?:\([^()]*\)[\s,]*)+[\])])/;
const ARRAY_ROW = /[[{(]([^[\]{}()]*)[\]})]/g;
const LINE = /^(\[[-+\d .,e]*(?:\n [-+\d .,e]+)+\n?\]|.*)/gm;
const RULE = /^(?:[\s,;"]*|[-\s=_+|:~\u2500-\u257f]{3,}|\s*[*#`]{3,}\s*)$/;
const HEADING = /^(?=[^:=]*[\p{L}_]|\s*\d+\s*:).*(?:[:=]|[a-z)>\u4e00-\u9fff][?>]|[A-Za-z-] (?=\[[^,[]*,))/u;
const FRAMED = /^\s*([#*])(?=.*[\p{L}\p{N}_])(.*)\1\s*$/u;
const WHOLE = /^(?:[-+]?\d{1,15}(?:[.,]0*)?|[-+]?\d(?:\.\d{0,20})?[eE][-+]?0?\d)$/;
const LABEL = /^(?:-?\d+|[^=:]?|(?![mun]s|OK)[0-9A-Za-z*]{2}|([^=:])\1+)$/u;
const NAMED_LABEL = /^(?:(?:[a-z#]|tile)[-_]?\d+|hole|none|null|nan)$/i;
/** @type {Record<string, string>} */
const LOOKALIKES = { "−": "-", "–": "-", "‘": "'", "’": "'", "“": '"', "”": '"', "│": "|", "┃": "|", "║": "|", "、": "," };

export const isDecimal = (/** @type {string} */ text) => /^\d+$/.test(text);
export const countWords = (/** @type {string[]} */ cells) => cells.filter((cell) => !LABEL.test(cell) && !NAMED_LABEL.test(cell)).length;

/** Chinese keyboards type wide digits and commas, and typeset pages have a minus sign of their own. */
export const plain = (/** @type {string} */ text) =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, "")
    .replace(/[^\xa1-\xff]+/g, (run) => run.normalize("NFKC"))
    .replace(/[−–‘’“”│┃║、]/g, (sign) => LOOKALIKES[sign]);

/** The commonest candidate, or else the first. */
export const separatorOf = (/** @type {string} */ text, among = ",;\t|") =>
  [...among].reduce((best, each) => (text.split(each).length > text.split(best).length ? each : best));

/** One spelling for each label: "07" and "7.0" are both "7". */
export function label(/** @type {string} */ field) {
  const bare = field.trim();
  const value = WHOLE.test(bare) ? Number(bare.replace(",", ".")) : NaN;
  if (Number.isInteger(value)) return String(value);
  return bare === QUOTED_BLANK ? BLANK : bare;
}

/** @returns {Line} */
export function lineOf(/** @type {string} */ text) {
  const cells = (text.match(FIELD) ?? []).map(label);
  return { number: 0, text, cells, words: countWords(cells), heading: "", gap: 0, array: 0 };
}

/** A line without its quotes, brackets, decimal commas or frame. */
function bare(/** @type {string} */ text) {
  if (text.split("(").length === 2) text = text.replace(/(^|[\s,;|"])\((1(?:[.,]0+)?)\)/, "$1 -$2");
  if (text.includes(separatorOf(text, ";|\t")) && !/,(?!0+\b)/.test(text)) text = text.replaceAll(",", ".");
  const framed = text.match(FRAMED);
  if (framed && !framed[2].includes(framed[1])) text = framed[2];
  return text.replace(/(['"])([^'"]{0,30})\1/g, (_, __, inside) => inside.trim() || QUOTED_BLANK).replace(/[[\]{}()]/g, " ");
}

/** Lines and arrays' rows, each with the line on which it starts and its array. */
function* pieces(/** @type {string} */ output) {
  const text = plain(output).replace(DECORATION, "$1$2").replace(NAMED, "$1:$2:");
  let number = 1;
  for (const [index, part] of text.split(ARRAY).entries()) {
    const array = index % 2 ? index : 0;
    let done = 0;
    for (const { 1: piece, index: start } of part.matchAll(array ? ARRAY_ROW : LINE)) {
      number += part.slice(done, start).split("\n").length - 1;
      done = start;
      yield { number, array, piece: piece.includes("\n") ? piece.trim().replace(/\s+/g, " ") : piece };
    }
    number += part.slice(done).split("\n").length - 1;
  }
}

/** The lines that hold anything. Each row of an array is a line, however it was laid out. */
export function linesOf(/** @type {string} */ output) {
  /** @type {Line[]} */
  const lines = [];
  let gap = 0;
  for (const { number, array, piece } of pieces(output)) {
    const prompt = piece.match(HEADING)?.[0] ?? "";
    const heading = prompt.slice(-LONGEST_HEADING).replace(/[\d\s]/g, "");
    const line = { ...lineOf(bare(piece.slice(prompt.length))), number, heading, gap, array };
    const isEmpty = RULE.test(piece) || !(line.cells.length || heading);
    if (!isEmpty) lines.push(line);
    gap = isEmpty ? gap + 1 : 0;
  }
  return lines;
}
