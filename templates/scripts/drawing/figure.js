// Names a figure and puts it into words, as notes/names.py and draw/picture.py do.
import { data, say } from "../shared/basics.js";
import { firstIndex, PLAIN_LOOK } from "./look.js";

/**
 * What to draw: Python's Picture, with its hole as `row` and `col`, and null for no step or no level.
 * `line` is the number of the program's events so far, which only the browser can draw.
 * @typedef {import("./look.js").Look & {
 *   k: number, row: number, col: number, style: string, view: string,
 *   step: number | null, level: number | null, line: number | null, animate: string | null,
 * }} Figure
 */

const { styles, views } = data;
const CORNERS = ["top_left", "top_right", "bottom_left", "bottom_right"];
const MARKS_TOLD = 8;

export const tileCount = (k) => (4 ** k - 1) / 3;
/** @param {Figure} figure */
export const isFrame = ({ step, level, line = null }) => step !== null || level !== null || line !== null;
/** @type {(fields: Partial<Figure>) => Figure} */
export const figure = (fields) => ({ style: "color", view: "board", step: null, level: null, line: null, animate: null, ...PLAIN_LOOK, ...fields });
export const isOfAnySize = ({ view }) => views[view ?? "board"].of_any_size;
// The quadrant with the hole, from 0 to 3 in reading order.
export const homeOf = ({ k, row, col }) => 2 * (row >> (k - 1)) + (col >> (k - 1));

export const title = (figure) => {
  if (isOfAnySize(figure)) return say(`title_${figure.view}`, { corner: say(CORNERS[homeOf(figure)]) });
  const first = firstIndex(figure) ?? 0;
  const title = say("title", { side: 2 ** figure.k, row: figure.row + first, col: figure.col + first });
  return first ? say("from_one", { title }) : title;
};

function stateOf({ k, style, view = "board", step, level, line = null, animate }) {
  if (animate) return `moving_${animate}`;
  if (view !== "board") return view === "tree" && step ? "tree_step" : view;
  if (line !== null) return "line";
  if (step !== null) return "step";
  if (level !== null) return "level";
  if (!styles[style].tiled) return "empty";
  return k > 1 ? "tiled" : "tiled_one";
}

/** A cell or a rectangle, with rows and columns counted from `start`. @type {(area: number[], start: number) => string} */
export function areaInWords([top, left, rows, cols], start) {
  const [first, last] = [[top, left], [top + rows - 1, left + cols - 1]].map(([row, col]) => `(${row + start}, ${col + start})`);
  return first === last ? first : say("area", { first, last });
}

function marksInWords(figure) {
  const { highlight = [], label = [] } = figure;
  const marks = [...highlight.map((area) => ["highlight", area]), ...label.map((each) => ["label", ...each])];
  const start = firstIndex(figure) ?? 0;
  return marks.slice(0, MARKS_TOLD).map(([kind, area, text]) => say(kind, { place: areaInWords(area, start), text })).join("");
}

export const alt = (figure) => {
  if (isOfAnySize(figure)) return say(figure.view, { title: title(figure) }) + marksInWords(figure);
  const state = say(stateOf(figure), { ...figure, step: figure.step ?? 1, count: tileCount(figure.k) });
  return say("alt", { title: title(figure), state, style: say(`style_${figure.style}`) }) + marksInWords(figure);
};

export const path = ({ k, row, col, style, view = "board", step, level, line = null, animate }, format) => {
  const parts = [
    `k${k}/r${row}-c${col}`,
    style !== "color" && style,
    view !== "board" && view,
    step !== null && `step${step}`,
    level !== null && `level${level}`,
    line !== null && `line${line}`,
    animate,
  ];
  return `${parts.filter(Boolean).join("-")}.${format}`;
};
