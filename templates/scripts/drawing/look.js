// @ts-check
// A figure's look, and the style that it makes, as draw/look.py and draw/styles.py have them.
import { data } from "../shared/basics.js";
import { contrast, inkOn, mixed } from "./colours.js";

/**
 * @typedef {number[]} Area The top, the left, and the numbers of rows and columns.
 * @typedef {object} Look Its keys are the options' names in Python, in a block and in an address.
 * @property {string[]} colors
 * @property {string} background A colour, or "none".
 * @property {string | null} frame_color
 * @property {number | "none" | null} indices With null, only a picture with numbers has them.
 * @property {string} hole_label
 * @property {Area[]} highlight
 * @property {[Area, string][]} label
 * @typedef {Partial<Look> & { k: number, style?: string, view?: string }} Looked A figure, or only a board.
 */

const { colours, styles, views } = data;

/** @type {Look} */
export const PLAIN_LOOK = data.plainLook;

/** Whether each covered cell shows its tile's number. @param {Looked} figure @returns {boolean} */
export const hasNumbers = ({ style = "color", view = "board" }) => styles[style].numbered && views[view].has_cells;

/** Whether a figure has rows and columns that are large enough to number. @param {Looked} figure */
export function takesIndices({ k, view = "board" }) {
  if (views[view].of_any_size) return false;
  return view === "tree" ? k <= data.limits.kForTreeIndices : 2 ** k <= data.limits.sideForIndices;
}

/** Where the numbers of the rows and columns start, or null if they are not shown. @param {Looked} figure */
export function firstIndex(figure) {
  const { indices = null } = figure;
  if (indices === "none" || !takesIndices(figure)) return null;
  return indices ?? (hasNumbers(figure) ? 0 : null);
}

/** @param {Looked} figure */
function recoloured({ style: name = "color", colors = [], background = colours.paper, frame_color: frameColor }) {
  const style = { ...styles[name] };
  if (colors.length && style.coloured) Object.assign(style, { checker: colors.slice(0, 2), levels: colors.slice(2) });
  const accents = style.coloured ? [style.accent, colours.brightAccent] : [style.accent];
  if (background === "none") {
    const grey = colours.onAnyPage;
    Object.assign(style, { paper: null, wash: null, line: grey, grid: grey, quiet: grey, accent: accents.at(-1) });
  } else if (background !== style.paper) {
    const line = inkOn(background);
    const accent = accents.find((each) => contrast(each, background) >= 3) ?? line;
    const [grid, wash] = [mixed(background, line, 0.4), mixed(background, accent, 0.2)];
    Object.assign(style, { paper: background, line, grid, quiet: line, accent, wash });
    if (!style.coloured) Object.assign(style, { checker: [background, background], levels: [background] });
  }
  if (frameColor) {
    // A tint shows less on a dark paper.
    const share = style.line === colours.ink ? 0.12 : 0.2;
    Object.assign(style, { accent: frameColor, wash: style.paper && mixed(style.paper, frameColor, share) });
  }
  const grounds = [...style.checker, ...style.levels, style.paper ?? colours.hole];
  style.crossed_hole = grounds.some((ground) => contrast(colours.hole, ground) < 3);
  return style;
}

/** Each of a board's thousands of tiles asks. @type {WeakMap<Looked, any>} */
const inks = new WeakMap();

/** A figure's style, in the colours of its look. @param {Looked} figure */
export function inksOf(figure) {
  if (!inks.has(figure)) inks.set(figure, recoloured(figure));
  return inks.get(figure);
}
