// @ts-check
// Shows where a text has the terms that were sought.
import { isChinese, phraseOf, wordsOf } from "./words.js";

/** @typedef {import("./query.js").Term} Term */

/**
 * The start and end of each place where the text has a term, those of the first term first.
 * @param {string} text
 * @param {Term[]} terms
 */
function placesOf(text, terms) {
  const words = wordsOf(text);
  return terms.flatMap(({ phrase, others }) => [phrase, ...others]).flatMap((phrase) => {
    const keys = phrase.trim().split(" ");
    const startsIt = (/** @type {number} */ n) => words[n].key === keys[0] && phraseOf(words.slice(n, n + keys.length)) === phrase;
    return [...words.keys()].filter(startsIt).map((n) => [words[n].start, words[n + keys.length - 1].end]);
  });
}

/**
 * An element of the text, with the terms marked.
 * @param {string} tag
 * @param {string} text
 * @param {Term[]} terms
 */
export function marked(tag, text, terms) {
  const element = document.createElement(tag);
  let done = 0;
  for (const [start, end] of placesOf(text, terms).sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start < done) continue;
    element.append(text.slice(done, start), Object.assign(document.createElement("mark"), { textContent: text.slice(start, end) }));
    done = end;
  }
  element.append(text.slice(done));
  return element;
}

/**
 * A line or two round the first of the terms, from the first of the texts that has any.
 * @param {string[]} texts
 * @param {Term[]} terms
 */
export function excerpt(texts, terms) {
  const text = texts.find((each) => placesOf(each, terms).length) ?? texts[0];
  const reach = isChinese(text) ? 20 : 45;
  const start = Math.max(0, (placesOf(text, terms)[0]?.[0] ?? 0) - reach);
  const end = start + 3 * reach;
  let part = text.slice(start, end);
  if (start) part = `…${part.replace(/^\w{0,12} /, "")}`;
  return end < text.length ? `${part.replace(/ \w{0,12}$/, "")}…` : part;
}
