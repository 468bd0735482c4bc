// @ts-check
// Finds the sections that speak of a query's terms, best first.
import { Vocabulary } from "./query.js";
import { phraseIn } from "./words.js";

/**
 * What gallery/search.py writes.
 * @typedef {{ id: string, headings: string[], defines: string[], text: string, code: string, weight: number }} Section
 * @typedef {{ pages: { path: string, sections: Section[] }[], synonyms: string[][], fillers: string[] }} Index
 */
/** @typedef {import("./query.js").Term} Term */
/** @typedef {Section & { path: string, phrases: Record<"heading" | "address" | "above" | "text" | "code", string> & { defines: string[] } }} Entry */
/** @typedef {{ entry: Entry, score: number, held: Term[], missing: Term[] }} Result */

// What a term counts for in each place. In the text, that is the most that any number of mentions come to.
const POINTS = { heading: 2, wholeHeading: 3, defines: 5, above: 1, text: 2, code: 0.3 };
const FOR_A_SYNONYM = 0.8;
const FOR_TERMS_IN_ORDER = 0.5;
/** How much of the terms' worth a result must have. */
const LEAST_SHARE = 0.4;
/** A text of this many letters needs one mention for half of its points, and a longer one needs more. */
const USUAL_LENGTH = 600;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * @param {Entry} entry
 * @param {string} phrase
 */
function pointsFor({ phrases: { heading, address, defines, above, text, code } }, phrase) {
  const mentions = text.split(phrase).length - 1;
  const inText = (POINTS.text * mentions) / (mentions + 0.5 + (0.5 * text.length) / USUAL_LENGTH);
  const inName = (/** @type {string} */ name) =>
    name.includes(phrase) ? POINTS.heading + (POINTS.wholeHeading * phrase.length) / name.length : 0;
  const defined = defines.includes(phrase) ? POINTS.defines : 0;
  const inCode = code.includes(phrase) ? POINTS.code : 0;
  return inText + inCode + Math.max(inName(heading), inName(address), defined, above.includes(phrase) ? POINTS.above : 0);
}

export class Searcher {
  /** @param {Index} index */
  constructor({ pages, synonyms, fillers }) {
    /** @type {Entry[]} */
    this.entries = pages.flatMap(({ path, sections }) =>
      sections.map((section) => {
        const { id, headings, defines, text, code } = section;
        // An address is a second name: puzzle.html for "Try it yourself".
        const address = id || path.replace(/(\/index)?\.html$/, "").replace(/.*\//, "");
        const phrases = {
          heading: phraseIn(headings[headings.length - 1]),
          above: phraseIn(headings.slice(0, -1).join(" ")),
          address: phraseIn(address),
          defines: defines.map(phraseIn),
          text: phraseIn(text),
          code: phraseIn(code),
        };
        return { ...section, path, phrases };
      }),
    );
    const everything = this.entries.flatMap(({ path, id, headings, text, code }) => [path, id, ...headings, text, code]);
    this.vocabulary = new Vocabulary(everything.join(" "), synonyms, fillers);
  }

  /**
   * Each entry's points for a term, and the term's worth: the fewer sections have it, the more it tells.
   * @param {Pick<Term, "phrase" | "others">} term
   */
  weigh({ phrase, others }) {
    const points = this.entries.map((entry) =>
      Math.max(pointsFor(entry, phrase), ...others.map((other) => FOR_A_SYNONYM * pointsFor(entry, other))),
    );
    const holders = points.filter(Boolean).length;
    // On so small a site even a plain word may be rare, and the root keeps it from outweighing the rest.
    return { points, worth: holders && Math.sqrt(Math.log(1 + this.entries.length / holders)) };
  }

  /**
   * A result may lack some terms, and says which. One that the site lacks is worth nothing.
   * @param {string} query
   * @returns {Result[]}
   */
  find(query) {
    const typed = this.vocabulary.termsOf(query);
    const telling = typed.filter(({ isFiller }) => !isFiller);
    const distinct = new Map((telling.length ? telling : typed).map((term) => [term.phrase, term]));
    const terms = [...distinct.values()].map((term) => ({ ...term, ...this.weigh(term) }));
    // The rarest first, for an excerpt to show.
    const byWorth = [...terms].sort((a, b) => b.worth - a.worth);
    const neighbours = terms.length > 1 ? typed.slice(1).map(({ phrase }, n) => typed[n].phrase + phrase.trimStart()) : [];
    const pairs = [...new Set(neighbours)].map((phrase) => this.weigh({ phrase, others: [] }));
    const whole = sum(terms.map(({ worth }) => worth));
    const results = this.entries.flatMap((entry, n) => {
      const held = byWorth.filter(({ points }) => points[n]);
      const share = held.length && sum(held.map(({ worth }) => worth)) / whole;
      if (share < LEAST_SHARE) return [];
      const [single, paired] = [held, pairs].map((all) => sum(all.map(({ points, worth }) => points[n] * worth)));
      const score = entry.weight * share ** 2 * (single + FOR_TERMS_IN_ORDER * paired);
      return { entry, score, held, missing: terms.filter(({ points }) => !points[n]) };
    });
    return results.sort((a, b) => b.score - a.score);
  }
}
