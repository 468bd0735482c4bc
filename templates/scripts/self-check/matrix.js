// What a student pastes into the checker: one plain square of labels, and the program's input,
// which may also stand above the square as it was typed.
// Each reader returns its value, or { refusal, ...fields } for the phrase that says what to mend.
import { tables } from "./tables.js";

const MAX_K = 6;
const MAX_SIDE = 2 ** MAX_K;
const MAX_CHARACTERS = 200_000;
const LABEL = /^(-?[\p{L}\p{N}]{1,6}|[^\s[\]{}|])$/u;
const INNERMOST = /[[{]([^[\]{}]*)[\]}]/g;

// Chinese keyboards type wide digits and commas, and typeset pages have a minus sign of their own.
const plain = (text) => text.normalize("NFKC").replace(/\u2212/g, "-").replace(/\p{Cf}/gu, "");
const words = (line) => line.split(/[\s,;]+/).filter(Boolean);

// NumPy prints array([...], dtype=int32) round an array, and np.int64(3) round a number.
const withoutNumPy = (text) => text.replace(/np\.\w{1,10}\(([^()]{1,30})\)/g, "$1").replace(/array\(|(?<=\]),\s*(?:shape=\([\d, ]*\),?\s*)?(?:dtype=[^()]{1,12})?\)|(?<=\])\)/g, "");

// Lists print strings in quotes, NumPy prints 3 as "3." or "3.0e+00", and %02d prints it as "03".
// Digits that ran together are no such number, and stay as they were printed.
function label(word) {
  const bare = word.replace(/^(['"])(.+)\1$/, "$2");
  const isNumber = /^-?\d{1,6}(\.\d*)?(e[-+]\d+)?$/i.test(bare) && Number.isSafeInteger(Number(bare)) && Math.abs(bare) < 1e6;
  return isNumber ? String(Number(bare)) : bare;
}

// "3 1 5" on one line or on several, above a board. No board has a row of three cells.
function withoutInput(text) {
  const [all, typed] = text.match(/^\s*(\d+[ ,\t]+\d+[ ,\t]+\d+|\d+[ \t]*\n\s*\d+\s+\d+)[ \t]*\n(?=\s*\S)/) ?? [];
  const rest = text.slice(all?.length);
  const isRowOfThree = words(rest.trimStart().split("\n")[0]).length === 3 && !/[[{]/.test(rest);
  return typed && !isRowOfThree ? { typed, text: rest } : { text };
}

export const readMatrix = (pasted) => {
  if (pasted.length > MAX_CHARACTERS) return { refusal: "too_large", max: MAX_SIDE };
  const { typed, text } = withoutInput(withoutNumPy(plain(pasted).replace(/\r\n?/g, "\n")));
  if (/[[\s]\.\.\.[\s,]/.test(text)) return { refusal: "dots" };
  const lists = [...text.matchAll(INNERMOST)].map((list) => list[1]);
  const [outside] = lists.length ? words(text.replace(INNERMOST, " ").replace(/[[\]{}]/g, " ")) : [];
  if (outside) return { refusal: "not_a_label", word: outside.slice(0, 20) };

  const lines = lists.length ? lists : text.split("\n");
  const rows = lines.map((line) => words(line).map(label)).filter((row) => row.length);
  if (!rows.length) return { refusal: "nothing" };
  if (rows.length > MAX_SIDE && rows.at(-1).length > MAX_SIDE) return { refusal: "too_large", max: MAX_SIDE };
  const word = rows.flat().find((each) => !LABEL.test(each));
  if (word) return { refusal: "not_a_label", word: word.slice(0, 20) };

  const width = rows[rows.length >> 1].length;
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) return { refusal: "ragged", line: odd + 1, count: rows[odd].length, width };
  if (width !== rows.length) return { refusal: "not_square", height: rows.length, width };
  if (width === 1 && !tables.holeMarks.includes(rows[0][0])) return { refusal: "one_word" };
  const counts = (labels) => labels.slice(1).every((each, at) => each - labels[1] === at);
  if (width > 2 && counts(rows[0]) && counts(rows.map((row) => row[0]))) return { refusal: "indices" };
  return { rows, typed };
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
