// @ts-check
// The general and cost views. Python has drawn them (player/any_size.py), and this only colours them.
import { alt, byId, data, drawMarks, here, homeOf, inkOn, inksOf, make, outlineOn, Sheet, title } from "../core.js";

/**
 * @typedef {import("../drawing/figure.js").Figure} Figure
 * @typedef {import("../drawing/look.js").Area} Area
 */

/** @returns {{ side: number, holes: number[][], drawings: Record<string, { view: number[], elements: number[] }>, elements: any[][] }} */
const handed = () => data.anySize;
export const hasAnySize = () => Boolean(handed());

/** @type {Promise<unknown> | null} */
let loading = null;

/** Few readers want these views, so their drawings come when asked for. They come as a script, since file:// allows no `fetch`. */
export function loadAnySize() {
  loading ??= new Promise((onload, fail) => {
    const onerror = () => fail((loading = null));
    document.head.append(make("script", { src: here + byId("share")?.dataset.anySize, onload, onerror }));
  });
  return loading;
}

/** @param {Figure} figure */
function drawingOf(figure) {
  const { coloured, crossed_hole: crossed } = inksOf(figure);
  return handed().drawings[figure.view === "cost" ? "cost" : `general ${homeOf(figure)} ${Number(coloured)} ${Number(crossed)}`];
}

/** The colour for a role such as "accent" or "ink:checker0", or null where the paper is clear. @type {(role: string | null, style: any) => string | null} */
function colourFor(role, style) {
  if (!role || role.startsWith("#")) return role;
  const [name, derived] = role.split(":").reverse();
  const colour = { checker0: style.checker[0], checker1: style.checker[1], level0: style.levels[0] }[name] ?? style[name];
  if (!derived) return colour;
  return !colour ? style.line : derived === "ink" ? inkOn(colour) : outlineOn(colour);
}

/** As in draw/general.py, only what has edges in the picture can be marked. @param {Figure} figure */
export function anySizeLayout(figure) {
  const [half, drawnHalf] = [2 ** (figure.k - 1), handed().side / 2];
  /** @param {Area} area */
  const place = (area) => {
    const [top, left, rows, cols] = area;
    if (figure.view === "cost") return null;
    if (area.every((number) => number % half === 0) && rows * cols > 1) return area.map((number) => (number / half) * drawnHalf);
    if (`${area}` === `${[figure.row, figure.col, 1, 1]}`) return [...handed().holes[homeOf(figure)], 1, 1];
    const isAtCentre = Math.min(top, left) >= half - 1 && Math.max(top + rows, left + cols) <= half + 1;
    return isAtCentre ? [drawnHalf + top - half, drawnHalf + left - half, rows, cols] : null;
  };
  return { across: handed().side, place };
}

/** @param {Figure} figure */
export function anySizeFigure(figure) {
  const style = inksOf(figure);
  const { view, elements } = drawingOf(figure);
  const sheet = new Sheet(view, title(figure), alt(figure), style);
  const layout = anySizeLayout(figure);
  const labelled = figure.label.map(([area]) => layout.place(area)).filter((box) => box !== null);
  for (const [kind, fillRole, strokeRole, weight, ...rest] of elements.map((at) => handed().elements[at])) {
    const [fill, stroke] = [fillRole, strokeRole].map((role) => colourFor(role, style) ?? "none");
    const [x, y, last] = rest;
    if (kind === "path") sheet.path(rest[0], fill, stroke, weight);
    if (kind === "disc") sheet.ring(y - 0.5, x - 0.5, last, weight, stroke, fill);
    // A quadrant's own label takes the place of its size.
    const isReplaced = labelled.some(([top, left, height, width]) => top < y && y < top + height && left < x && x < left + width);
    if (kind === "label" && !isReplaced) sheet.write([[x, y, last, fill]], weight);
  }
  drawMarks(sheet, figure, layout);
  return sheet;
}
