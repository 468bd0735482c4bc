// @ts-check
// Reads what was typed as a list of terms: the things that a good result speaks of.
import { isChinese, phraseIn, phraseOf, wordsOf } from "./words.js";

/**
 * @typedef {object} Term
 * @property {string} typed
 * @property {string} phrase What was typed, as `phraseOf` gives it.
 * @property {string[]} others Other phrases that will do.
 * @property {boolean} isFiller
 */

const LONGEST_NAME = 8;
const SHORTEST_START = 3;
const SHORTEST_MISSPELT = 5;
const segmenter = Intl.Segmenter && new Intl.Segmenter("zh", { granularity: "word" });

/**
 * Whether one letter added, dropped or changed, or two letters swapped, makes one word the other.
 * @param {string} a
 * @param {string} b
 */
function differByOneSlip(a, b) {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || x[1] + x[0] + x.slice(2) === y;
}

export class Vocabulary {
  /**
   * @param {string} text All that the site says.
   * @param {string[][]} synonyms Each is a list of names for one thing.
   * @param {string[]} fillers Words that say nothing of the subject, such as "what" and "the".
   */
  constructor(text, synonyms, fillers) {
    /** @type {Map<string, string[]>} */
    this.synonyms = new Map();
    for (const names of synonyms.map((each) => each.map(phraseIn))) {
      for (const name of names) this.synonyms.set(name, [...(this.synonyms.get(name) ?? []), ...names]);
    }
    this.fillers = new Set(fillers.map(phraseIn));
    const spellings = new Set(`${text} ${synonyms.flat().join(" ")}`.toLowerCase().match(/[a-z]+/g));
    /** Each English word, with its phrase. */
    this.spellings = [...spellings].map((spelling) => [spelling, phraseIn(spelling)]);
  }

  /**
   * The English words that may be meant by one that the site lacks: it is half typed, or else misspelt.
   * @param {string} typed
   */
  guesses(typed) {
    const [word, phrase] = [typed.toLowerCase(), phraseIn(typed)];
    if (word.length < SHORTEST_START || this.spellings.some(([, known]) => known === phrase)) return [];
    let near = this.spellings.filter(([known]) => known.startsWith(word));
    if (!near.length && word.length >= SHORTEST_MISSPELT) near = this.spellings.filter(([known]) => differByOneSlip(word, known));
    return near.map(([, known]) => known);
  }

  /**
   * "The time complexity?" has the terms "The" and "time complexity". 时间复杂度是多少 has 时间复杂度 and 是多少.
   * @param {string} query
   * @returns {Term[]}
   */
  termsOf(query) {
    const ends = new Set(segmenter && [...segmenter.segment(query)].map(({ index }) => index));
    const terms = [];
    for (const words = wordsOf(query); words.length; ) {
      // The longest name that we know comes first, since the browser doesn't know the subject's words.
      let length = this.nameLength(words) || 1;
      const goesOn = () => ends.size && isChinese(words[length]?.key ?? "") && !ends.has(words[length].start);
      if (length === 1) while (goesOn()) length++;
      // It cuts a word that it doesn't know, such as 评分, into characters, and one alone would find too much.
      const isLeftOver = (/** @type {number} */ n) =>
        isChinese(words[n]?.key ?? "") && !this.nameLength(words.slice(n)) && (!words[n + 1] || ends.has(words[n + 1].start));
      if (isLeftOver(0)) while (isLeftOver(length) && words[length].start === words[length - 1].end) length++;
      const taken = words.splice(0, length);
      const [typed, phrase] = [query.slice(taken[0].start, taken[length - 1].end), phraseOf(taken)];
      const meant = [phrase, ...this.guesses(typed)].flatMap((each) => this.synonyms.get(each) ?? each);
      const others = [...new Set(meant)].filter((each) => each !== phrase);
      terms.push({ typed, phrase, others, isFiller: this.fillers.has(phrase) });
    }
    return terms;
  }

  /**
   * How many of the first words make the longest name or filler that we know, or 0.
   * @param {import("./words.js").Word[]} words
   */
  nameLength(words) {
    const isName = (/** @type {string} */ phrase) => this.synonyms.has(phrase) || this.fillers.has(phrase);
    let length = Math.min(LONGEST_NAME, words.length);
    while (length && !isName(phraseOf(words.slice(0, length)))) length--;
    return length;
  }
}
