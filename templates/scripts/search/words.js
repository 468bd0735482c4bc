// @ts-check
// Cuts a text into words, each with a key that its other spellings and endings share.

/** @typedef {{ key: string, start: number, end: number }} Word */

// Punctuation parts words, and is otherwise ignored.
const WORD = new RegExp(
  [
    /\p{sc=Han}/u, // Chinese has no spaces, so each character counts as a word.
    /\d+ ?[x×*] ?\d+/u, // 8x8, 8 × 8
    /[\da-z]\^[\da-z]/u, // 2^k, n^2
    /c(?:\+\+|＋＋|#)/u,
    /(?:(?!\p{sc=Han})[\p{L}\p{N}])+(?:['’][a-z]+)?/u, // Golomb's, can't
  ].map(({ source }) => source).join("|"),
  "giu",
);

/** @type {[RegExp, string][]} */
const AMERICAN = [
  [/(?<=..)our/, "or"], // colouring, but not four
  [/(?<=..)tre(?=s?$)/, "ter"], // centre
  [/(?<=...[iy])s(?=e[sd]?$|ing$|ations?$)/, "z"], // visualise, analysed
  [/(?<=..en)c(?=e[sd]?$|ing$)/, "s"], // licence
  [/^grey/, "gray"],
];
const PLURAL = /(?<=..[^su])s$/;
const VERB_ENDING = /(?<=[aeiouy].*)(?:ing|(?<!e)ed)$/;
const OTHER_ENDING = /(?<=....)(?:ation|ate|ion|ively|ive|ity|ness|ly)$/;
// A word like this needs its final e: "note" is not "not".
const SHORT = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

/**
 * "Tiles", "tiled" and "tiling" all give "tile"; "recursion" and "recursively" give "recurs".
 * @param {string} word
 */
function keyOf(word) {
  let key = word.normalize("NFKC").toLowerCase().replace(/['’]s$|['’]/, "").replace(/ ?[x×*] ?(?=\d)/, "x");
  // Many books call the exponent n.
  key = key.replace("^n", "^k");
  if (!/^[a-z]{3,}$/.test(key)) return key;
  for (const [british, american] of AMERICAN) key = key.replace(british, american);
  key = key.replace(PLURAL, "").replace(/(?<=..)ie[d]?$/, "y");
  if (VERB_ENDING.test(key)) key = `${key.replace(VERB_ENDING, "")}e`;
  // "Rectangular" is of a rectangle.
  key = key.replace(OTHER_ENDING, "").replace(/(?<=....)ular$/, "le");
  if (key.endsWith("e") && !SHORT.test(key.slice(0, -1))) key = key.slice(0, -1);
  // "Swapped" and "labelled" double their last letter. "Fill" loses one too, and so does "filled".
  return key.replace(/(?<=..)(.)\1$/, "$1");
}

/**
 * @param {string} text
 * @returns {Word[]}
 */
export const wordsOf = (text) =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ key: keyOf(word), start: index, end: index + word.length }));

/**
 * Words as one string, with a space at each end, so that `includes` finds only whole words.
 * @param {Word[]} words
 */
export const phraseOf = (words) => ` ${words.map(({ key }) => key).join(" ")} `;

/** @param {string} text */
export const phraseIn = (text) => phraseOf(wordsOf(text));

/** @param {string} text */
export const isChinese = (text) => /\p{sc=Han}/u.test(text);
