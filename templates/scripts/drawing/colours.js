// @ts-check
// Keeping colours legible on one another, as draw/palette.py does. A colour is "#rrggbb".
import { data } from "../shared/basics.js";

/** @type {{ paper: string, ink: string }} */
const { paper, ink } = data.colours;

/** @param {string} colour */
const bytesOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @type {Map<string, number>} */
const luminances = new Map();

/** @param {string} colour */
function luminance(colour) {
  let known = luminances.get(colour);
  if (known === undefined) {
    const shares = bytesOf(colour).map((byte) => byte / 255);
    const [red, green, blue] = shares.map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
    known = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    luminances.set(colour, known);
  }
  return known;
}

/** WCAG's ratio, from 1 to 21. @type {(one: string, other: string) => number} */
export function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The colour for a label on `fill`. @param {string} fill */
export const inkOn = (fill) => (contrast(paper, fill) >= 3.75 ? paper : ink);

/** The colour for a line round `fill`: dark, unless that would hardly show. @param {string} fill */
export const outlineOn = (fill) => (contrast(ink, fill) < 2 ? paper : ink);

/** `one` with a share of `other` in it. @type {(one: string, other: string, share: number) => string} */
export function mixed(one, other, share) {
  const [from, to] = [one, other].map(bytesOf);
  return `#${from.map((byte, at) => Math.round(byte + (to[at] - byte) * share).toString(16).padStart(2, "0")).join("")}`;
}

/** The colour that "gold", "#AFC" or "1e1e2e" means, if any. @param {string} typed */
export function colourOf(typed) {
  const text = typed.trim().toLowerCase();
  const digits = /^#?((?:[0-9a-f]{3}){1,2})$/.exec(text)?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  if (!/^[a-z]+$/.test(text) || text === "currentcolor") return undefined;
  // A canvas knows the CSS names, and keeps its old colour when it is given any other.
  const canvas = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  canvas.fillStyle = "transparent";
  canvas.fillStyle = text;
  return canvas.fillStyle.startsWith("#") ? canvas.fillStyle : undefined;
}
