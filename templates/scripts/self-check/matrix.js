// What a student pastes into the checker: one plain square of labels, and the program's input.
// Each reader returns its value, or { refusal, ...fields } for the phrase that says what to mend.
import { HOLE_MARKS } from "./verdict.js";

const MAX_K = 6;
const MAX_SIDE = 2 ** MAX_K;
const MAX_CHARACTERS = 200_000;
const LABEL = /^(-?[\p{L}\p{N}]{1,6}|[^\s[\]{}|])$/u;
const INNERMOST = /[[{]([^[\]{}]*)[\]}]/g;

// Chinese keyboards type wide digits and commas, and typeset pages have a minus sign of their own.
const plain = (text) => text.normalize("NFKC").replace(/\u2212/g, "-").replace(/\p{Cf}/gu, "");
const words = (line) => line.split(/[\s,;]+/).filter(Boolean);

// Lists print strings in quotes, NumPy prints 3 as "3." or "3.0e+00", and %02d prints it as "03".
function label(word) {
  const bare = word.replace(/^(['"])(.+)\1$/, "$2");
  return /^-?\d+(\.\d*)?(e[-+]\d+)?$/i.test(bare) ? String(Number(bare)) : bare;
}

export const readMatrix = (pasted) => {
  if (pasted.length > MAX_CHARACTERS) return { refusal: "too_large", max: MAX_SIDE };
  const text = plain(pasted);
  const lists = [...text.matchAll(INNERMOST)].map((list) => list[1]);
  const [outside] = lists.length ? words(text.replace(INNERMOST, " ").replace(/[[\]{}]/g, " ")) : [];
  if (outside) return { refusal: "not_a_label", word: outside.slice(0, 20) };

  const lines = lists.length ? lists : text.split(/[\r\n]/);
  const rows = lines.map((line) => words(line).map(label)).filter((row) => row.length);
  if (!rows.length) return { refusal: "nothing" };
  if (rows.length > MAX_SIDE && rows.at(-1).length > MAX_SIDE) return { refusal: "too_large", max: MAX_SIDE };
  const word = rows.flat().find((each) => !LABEL.test(each));
  if (word) return { refusal: "not_a_label", word: word.slice(0, 20) };

  const width = rows[rows.length >> 1].length;
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) return { refusal: "ragged", line: odd + 1, count: rows[odd].length, width };
  if (width !== rows.length) return { refusal: "not_square", height: rows.length, width };
  if (width === 1 && !HOLE_MARKS.includes(rows[0][0])) return { refusal: "one_word" };
  const counts = (labels) => labels.slice(1).every((each, at) => each - labels[1] === at);
  if (width > 2 && counts(rows[0]) && counts(rows.map((row) => row[0]))) return { refusal: "indices" };
  return { rows };
};

export const readInput = (typed) => {
  const numbers = words(plain(typed));
  if (!numbers.length) return { asked: null };
  const [k, row, col] = numbers.map(Number);
  if (numbers.length !== 3 || !numbers.every((each) => /^\d+$/.test(each))) return { refusal: "bad_input" };
  if (k > MAX_K) return { refusal: "large_input", max: MAX_K };
  if (Math.max(row, col) >= 2 ** k) return { refusal: "off_board", last: 2 ** k - 1 };
  return { asked: { side: 2 ** k, hole: [row, col] } };
};
