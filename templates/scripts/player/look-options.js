// @ts-check
// The look's options as text. An address, a command and a block all spell them alike.
import { canSet, colourOf, data, layOutLabels, PLAIN_LOOK, say } from "../core.js";

/**
 * @typedef {import("../drawing/look.js").Area} Area
 * @typedef {import("../drawing/look.js").Look} Look
 * @typedef {import("../core.js").Query} Query
 */

const { limits } = data;
const AREA = /^\(?(\d+),(\d+)\)?(?::\(?(\d+),(\d+)\)?)?$/;

/** The area of "2,3" or "0,4:3,7", counted from `first`, if it is on the board. @type {(text: string, k: number, first?: number) => Area | undefined} */
export function areaOf(text, k, first = 0) {
  const numbers = AREA.exec(text.normalize("NFKC").replace(/\s/g, ""))?.slice(1).filter(Boolean).map((digits) => Number(digits) - first);
  return numbers?.every((at) => at >= 0 && at < 2 ** k) ? areaBetween(numbers.slice(0, 2), numbers.slice(-2)) : undefined;
}

/** @type {(one: number[], other: number[]) => Area} */
export const areaBetween = (one, other) => [...one.map((at, axis) => Math.min(at, other[axis])), ...one.map((at, axis) => Math.abs(at - other[axis]) + 1)];

/** @type {(area: Area, first?: number) => string} */
export function areaText([top, left, rows, cols], first = 0) {
  const corner = `${top + first},${left + first}`;
  return rows * cols === 1 ? corner : `${corner}:${top + first + rows - 1},${left + first + cols - 1}`;
}

/** @param {string} typed */
export const oneLine = (typed) => typed.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ").trim();

/** Why a figure cannot take a text as a label, or as the hole's label, or else "". @param {string} text */
export function labelFault(text, isForHole = false) {
  const characters = [...text];
  const character = characters.find((each) => !canSet(each));
  if (character) return say("valid_character", { character, code: character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0") });
  const max = isForHole ? limits.holeLabel : limits.label;
  const fits = text && characters.length <= max && !(isForHole && text.includes(" "));
  return fits ? "" : say(isForHole ? "valid_hole_label" : "valid_text", { max });
}

/** @param {string} text */
function coloursOf(text) {
  const colours = text.split(",").map(colourOf).filter((colour) => colour !== undefined);
  const isWhole = colours.length === text.split(",").length;
  return isWhole && colours.length >= 3 && colours.length <= limits.colors ? colours : undefined;
}

/** @param {string} text */
const backgroundOf = (text) => (["none", "transparent"].includes(text.toLowerCase()) ? "none" : colourOf(text));

/** The marks that fit a board. @type {(look: Look, k: number) => Pick<Look, "highlight" | "label">} */
export function marksThatFit({ highlight, label }, k) {
  /** @param {Area} area */
  const place = (area) => (Math.max(area[0] + area[2], area[1] + area[3]) <= 2 ** k ? area : null);
  const { refused } = layOutLabels(label, { across: 2 ** k, place });
  return { highlight: highlight.filter(place), label: label.filter((each) => !refused.has(each)) };
}

/** @type {(query: Query, k: number) => Pick<Look, "highlight" | "label">} */
function readMarks(query, k) {
  const badArea = say("valid_area", { min: 0, max: 2 ** k - 1 });
  /** @param {string} name @returns {string[]} */
  const textsOf = (name) => {
    const texts = query.exact(name);
    if (texts.length > limits.areas) query.note(`${name}=${texts[limits.areas]}`, say("valid_marks", { max: limits.areas }));
    return texts.slice(0, limits.areas);
  };
  /** @type {Pick<Look, "highlight" | "label">} */
  const marks = { highlight: [], label: [] };
  for (const typed of textsOf("highlight")) {
    const area = areaOf(typed.replace(/[.。]$/, ""), k);
    if (area) marks.highlight.push(area);
    else query.note(`highlight=${typed}`, badArea);
  }
  for (const typed of textsOf("label")) {
    const [, place = "", words = ""] = /^(.*?)[=＝](.*)$/s.exec(typed) ?? [];
    const [area, text] = [areaOf(place, k), oneLine(words)];
    if (area && !labelFault(text)) marks.label.push([area, text]);
    else query.note(`label=${typed}`, !place ? say("valid_label") : !area ? badArea : labelFault(text));
  }
  const { refused } = layOutLabels(marks.label, { across: 2 ** k });
  for (const [area, text] of refused) query.note(`label=${areaText(area)}=${text}`, say("label_small"));
  return { ...marks, label: marks.label.filter((each) => !refused.has(each)) };
}

/** How an address gives each option that has one value. @type {Record<string, (query: Query, name: string) => unknown>} */
const READERS = {
  colors: (query, name) => query.read(name, coloursOf, say("valid_colors", { max: limits.colors })),
  background: (query, name) => query.read(name, backgroundOf, say("valid_colour")),
  ...Object.fromEntries(data.colourOptions.map((/** @type {string} */ name) => [name, readColour])),
  ...Object.fromEntries(Object.keys(data.choiceOptions).map((name) => [name, readChoice])),
  hole_label(query, name) {
    const text = oneLine(query.exact(name)[0] ?? "");
    const fault = labelFault(text, true);
    return query.read(name, () => (fault ? undefined : text), fault);
  },
};

/** @type {(query: Query, name: string) => unknown} */
function readColour(query, name) {
  return query.read(name, colourOf, say("valid_colour"));
}

/** One of an option's listed values. Digits are a number, as in Python. @param {string} text */
export const choiceOf = (text) => (/^\d+$/.test(text) ? Number(text) : text);

/** @type {(query: Query, name: string) => unknown} */
function readChoice(query, name) {
  return choiceOf(query.choice(name, data.choiceOptions[name]));
}

/** @type {(query: Query, k: number) => Look} */
export function readLook(query, k) {
  const given = Object.entries(READERS).map(([name, read]) => [name, read(query, name)]);
  return { ...PLAIN_LOOK, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)), ...readMarks(query, k) };
}

/** Each option that is not plain, with its text. `highlight` and `label` repeat. @type {(look: Look) => string[][]} */
export function lookOptions(look) {
  const single = /** @type {(keyof Look)[]} */ (Object.keys(READERS));
  return [
    ...single.filter((name) => `${look[name]}` !== `${PLAIN_LOOK[name]}`).map((name) => [name, `${look[name]}`]),
    ...look.highlight.map((area) => ["highlight", areaText(area)]),
    ...look.label.map(([area, text]) => ["label", `${areaText(area)}=${text}`]),
  ];
}
