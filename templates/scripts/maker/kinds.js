// @ts-check
// The Pictures under "Use this figure": the figure that each is for a state, and its drawing.
import { apart, data, figure as figureOf, hasNumbers, isOfAnySize, layOutLabels, PLAIN_LOOK, takesIndices } from "../core.js";
import { sequenceOf } from "../player/address.js";
import { stepOf } from "../player/frames.js";
import { playerScene } from "../player/scene.js";
import { animation } from "./animation.js";
import { anySizeFigure, anySizeLayout } from "./any-size.js";
import { treeFigure, treeLayout } from "./tree.js";

/**
 * @typedef {import("../player/state.js").State} State
 * @typedef {import("../drawing/figure.js").Figure} Figure
 * @typedef {{ figure: Figure, leftOut: string[] }} Chosen
 * @typedef {(state: State, chosen: Chosen) => void} View
 */

const { styles, views } = data;

/** @param {State} state @returns {Partial<Figure>} */
function subjectOf(state) {
  const { kind, view, level, line } = state;
  const step = level === null ? stepOf(state) : null;
  // A divided board shows the first step unless told otherwise, and its file has no number.
  const divided = step !== null && step > 1 ? step : null;
  if (kind === "shown") return { style: state.style, view, level, line, step: view === "board" ? state.step : divided };
  if (kind === "animation") return { animate: sequenceOf(state) };
  return { view: kind, step: !views[kind].has_steps ? null : views[kind].of_one_call ? divided : step };
}

/** @param {Figure} figure @returns {import("../drawing/marks.js").Layout} */
export function layoutOf(figure) {
  if (isOfAnySize(figure)) return anySizeLayout(figure);
  if (figure.view === "tree") return treeLayout(figure);
  return figure.view === "quadrants" ? apart(figure) : { across: 2 ** figure.k };
}

/**
 * The chosen Picture, with as much of the look as it can show, and the names of the options that it cannot.
 * @param {State} state
 * @returns {Chosen}
 */
export function chosenFigure(state) {
  const { k, row, col, kind, colors, indices, hole_label, highlight, label } = state;
  const look = Object.fromEntries(Object.entries(state).filter(([name]) => name in PLAIN_LOOK));
  const style = styles[state.style].tiled || kind === "chain" ? state.style : "color";
  const figure = figureOf({ k, row, col, style, ...look, ...subjectOf(state) });
  if (!styles[figure.style].coloured) figure.colors = PLAIN_LOOK.colors;
  if (!hasNumbers(figure)) figure.hole_label = PLAIN_LOOK.hole_label;
  // Among numbers the indices start at 0 anyway, and elsewhere there are none.
  if (!takesIndices(figure) || indices === (hasNumbers(figure) ? 0 : "none")) figure.indices = null;
  const layout = layoutOf(figure);
  const { refused } = layOutLabels(label, layout);
  figure.highlight = highlight.filter((area) => layout.place?.(area) !== null);
  figure.label = label.filter((each) => !refused.has(each));
  const lost = {
    colors: figure.colors !== colors && colors.length > 0,
    indices: typeof indices === "number" && !takesIndices(figure),
    hole_label: figure.hole_label !== hole_label,
    marks: figure.highlight.length + figure.label.length < highlight.length + label.length,
  };
  return { figure, leftOut: Object.entries(lost).filter(([, isLost]) => isLost).map(([name]) => name) };
}

/** @param {Figure} figure @returns {import("../core.js").Sheet} */
export function drawn(figure) {
  if (figure.animate) return animation(figure);
  if (isOfAnySize(figure)) return anySizeFigure(figure);
  if (figure.view === "tree") return treeFigure(figure);
  return playerScene(figure);
}
