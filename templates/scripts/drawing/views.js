// The pictures of one call's divide, drawn as draw/board.py and draw/quadrants.py draw it.
import { data } from "../shared/basics.js";
import { chainPicture } from "./chain.js";
import { inkOn, outlineOn } from "./colours.js";
import { firstIndex } from "./look.js";
import { drawMarks } from "./marks.js";
import { fillOf, finish, frameWayTo, labelHole, sceneFor, wholeBoard } from "./picture.js";
import { boxOf, callAt, cellsOf, coverer, quadrantsOf, shown } from "./recursion.js";

const { colours, sizes, drawing } = data;

const findable = (side) => side >= 2 * drawing.ringFromSide;

// One call, cut into quadrants; and unless the figure is only the cut, its tile and the holes that it makes.
function split(figure) {
  const scene = sceneFor(figure, figure.k);
  const { style } = scene;
  const call = callAt(figure);
  const { tiles } = shown(figure);
  const fill = (tile) => fillOf(tile, figure);
  const bold = Math.max(scene.bold, call.size / 160);
  const older = coverer(call);

  if (call.caller) scene.square(...boxOf(call), style.wash);
  scene.emptyBoard();
  scene.within(...boxOf(call)).grid(style.accent, bold, call.size / 2);
  scene.tiles(tiles, fill);
  if (call.caller) scene.square(...boxOf(call), "none", style.accent, bold);
  if (figure.view !== "cut") for (const cell of cellsOf(call)) scene.ringCell(...cell, fill(call));
  if (older && !style.numbered) scene.dotCell(...call.hole, fill(older));
  if (findable(scene.side)) scene.ring(call.row + 0.5, call.col + 0.5, ...scene.sizes.rings[0], style.accent);
  frameWayTo(scene, call);
  return finish(scene, figure, tiles);
}

// How a call's quadrants lie apart. `shifted` is where a row or a column of the call starts.
export function apart(figure) {
  const call = callAt(figure);
  const gap = drawing.gap * Math.max(1, call.size / 8);
  const shifted = (at) => at + gap * (at >= call.size / 2);
  /** @param {number[]} area */
  const place = ([top, left, rows, cols]) => {
    const [row, col] = [top - call.top, left - call.left];
    if (Math.min(row, col) < 0 || Math.max(row + rows, col + cols) > call.size) return null;
    return [shifted(row), shifted(col), shifted(row + rows - 1) + 1 - shifted(row), shifted(col + cols - 1) + 1 - shifted(col)];
  };
  return { gap, shifted, place, across: call.size + gap };
}

function quadrants(figure) {
  const call = callAt(figure);
  const [k, half] = [Math.log2(call.size), call.size / 2];
  const layout = apart(figure);
  const { gap, shifted } = layout;
  const scene = sceneFor(figure, k, gap);
  const { style } = scene;
  const numbers = [];
  for (const quadrant of quadrantsOf(call)) {
    const [down, across] = [shifted(quadrant.top - call.top), shifted(quadrant.left - call.left)];
    const pen = scene.within(down, across, half);
    const [row, col] = [quadrant.hole[0] - quadrant.top, quadrant.hole[1] - quadrant.left];
    const tile = coverer(quadrant);
    const fill = tile ? fillOf(tile, figure) : colours.hole;
    pen.emptyBoard();
    if (tile) {
      pen.square(row, col, 1, fill, outlineOn(fill));
      if (tile === call) pen.ringCell(row, col, fill);
      else if (!style.numbered) pen.dotCell(row, col, fill);
      if (findable(call.size)) pen.ring(row, col, ...sizes[k - 1].rings[0], style.accent);
    } else {
      pen.hole(row, col, !style.numbered, sizes[k].rings);
    }
    if (tile) numbers.push([down + row, across + col, tile.number, inkOn(fill)]);
    else if (style.numbered) labelHole(scene, figure, down + row, across + col);
  }
  if (style.numbered) scene.labels(numbers, sizes[figure.k].label);
  const first = firstIndex(figure);
  if (first !== null) scene.indices(first + call.top, first + call.left, shifted);
  drawMarks(scene, figure, layout);
  return scene;
}

export const views = { board: wholeBoard, cut: split, split, quadrants, chain: chainPicture };
export const picture = (figure) => views[figure.view ?? "board"](figure);
