// A figure is { k, row, col, style, view, step, level }, with null for no step or no level.
// This file names one and puts it into words, as notes/names.py and draw/picture.py do.
import { data, say } from "../shared/basics.js";

const { styles } = data;

export const tileCount = (k) => (4 ** k - 1) / 3;
export const isFrame = (figure) => figure.step !== null || figure.level !== null;
export const figure = (fields) => ({ style: "color", view: "board", step: null, level: null, ...fields });

export const title = ({ k, row, col, indices }) => {
  const first = indices ?? 0;
  const title = say("title", { side: 2 ** k, row: row + first, col: col + first });
  return first ? say("from_one", { title }) : title;
};

function stateOf({ k, style, view = "board", step, level, cut, animate }) {
  if (animate) return `moving_${animate}`;
  if (view !== "board") return cut ? "cut" : view;
  if (step !== null) return "step";
  if (level !== null) return "level";
  if (!styles[style].tiled) return "empty";
  return k > 1 ? "tiled" : "tiled_one";
}

export const alt = (figure) =>
  say("alt", {
    title: title(figure),
    state: say(stateOf(figure), { ...figure, step: figure.step ?? 1, count: tileCount(figure.k) }),
    style: say(`style_${figure.style}`),
  });

export const path = ({ k, row, col, style, view = "board", step, level, cut, animate }, format) => {
  const parts = [
    `k${k}/r${row}-c${col}`,
    style !== "color" && style,
    view !== "board" && (cut ? "cut" : view),
    step !== null && `step${step}`,
    level !== null && `level${level}`,
    animate,
  ];
  return `${parts.filter(Boolean).join("-")}.${format}`;
};
