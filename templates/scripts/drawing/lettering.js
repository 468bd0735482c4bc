// @ts-check
// What a label may hold, how wide it is, and where its raised and lowered parts go, as in draw/lettering.py.
import { data } from "../shared/basics.js";

/** @type {{ letters: string, inMainFont: number, widths: number[], raised: string, lowered: string }} */
const { letters, inMainFont, widths, raised, lowered } = data.lettering;
const [RAISED, LOWERED, SMALL] = [0.38, -0.16, 0.7];
// The wide letters, digits and punctuation. Emoji are as wide, but are none of these.
const CHINESE = /(?=[\p{L}\p{N}\p{P}\p{Sm}])[\u3001-\u3247\u3250-\u9fff\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6b\uff01-\uff60\u{20000}-\u{3fffd}]/u;

/** Whether a text has any Chinese in it. @param {string} text */
export const isChinese = (text) => CHINESE.test(text);

/** @param {string} character */
export const canSet = (character) => (letters + raised + lowered).includes(character) || isChinese(character);

/**
 * A text as stretches of ordinary characters, because few fonts have a ᵏ. `up` is a stretch's rise, in em.
 * @param {string} text
 */
export function runsOf(text) {
  const characters = [...text];
  if (characters.every((each) => letters.lastIndexOf(each, inMainFont - 1) >= 0)) return [{ text, up: 0 }];
  /** @type {{ text: string, up: number }[]} */
  const runs = [];
  for (const character of characters) {
    const up = raised.includes(character) ? RAISED : lowered.includes(character) ? LOWERED : 0;
    if (runs.at(-1)?.up !== up) runs.push({ text: "", up });
    runs[runs.length - 1].text += up ? character.normalize("NFKC") : character;
  }
  return runs;
}

/** A Chinese character is 1 em in any font. @param {string} text */
const plainWidth = (text) => [...text].reduce((sum, each) => sum + (widths[letters.indexOf(each)] ?? 1000), 0) / 1000;

/** In em. @param {string} text */
export const textWidth = (text) => runsOf(text).reduce((sum, run) => sum + plainWidth(run.text) * (run.up ? SMALL : 1), 0);

/**
 * A label's parts, each anchored so many em `across` from the label's middle, and `up` from its baseline.
 * @param {string} label
 * @returns {{ text: string, across: number, up: number, scale: number, anchor?: string }[]}
 */
export function partsOf(label) {
  const runs = /^[ -~]*$/.test(label) ? [] : runsOf(label);
  if (!runs.some((run) => run.up)) return [{ text: label, across: 0, up: 0, scale: 1 }];
  let left = -textWidth(label) / 2;
  const parts = runs.map(({ text, up }, at) => {
    const scale = up ? SMALL : 1;
    // A raised part starts where the one before it ends, so that they touch in any reader's font.
    const isBase = !up && at < runs.length - 1;
    // SVG drops a space at either end of a text, so such a space becomes a gap.
    const before = isBase ? text.trimEnd() : text.slice(0, text.length - text.trimStart().length);
    const across = left + scale * plainWidth(before);
    left += scale * plainWidth(text);
    return { text: text.trim(), across, up, scale, anchor: isBase ? "end" : "start" };
  });
  return parts.filter((part) => part.text);
}
