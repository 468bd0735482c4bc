// The recursion tree beside the board: a row for each call in progress, with its three sisters.
// Each call is a small board, of side 1 in this drawing.
import {
  callAt, coverer, data, fillOf, inksOf, isFrame, outlineOn, Pen, placedCount, quadrantsOf, say, svgElement, tileCount, tiles,
} from "../core.js";

const { drawing } = data;
const [LABELS, ACROSS, DOWN, MARGIN] = [1.25, 1.2, 1.45, 0.15];
const WIDTH = LABELS + 4 * ACROSS;
const [LINE, TEXT, UNITS] = [0.022, 0.34, 100];
// Smaller cells are drawn at this size, with no grid.
const SMALLEST_CELL = 1 / 8;

function smallBoard(paper, [top, left], call, figure, isRunning) {
  const { style } = paper;
  const fill = (tile) => fillOf(tile, figure);
  const side = Math.min(call.size, 1 / SMALLEST_CELL);
  const pen = paper.within(top, left, side, 1 / side, LINE * side);
  const placed = placedCount(figure);
  // A call's tiles, and those of the calls below it, have consecutive numbers.
  const count = tileCount(Math.log2(call.size));
  const own = tiles(figure).slice(call.number - 1, Math.min(placed, call.number - 1 + count));

  if (isRunning) pen.square(0, 0, side, style.wash);
  if (side === call.size) {
    pen.emptyBoard();
    pen.within(-call.top, -call.left, side).tiles(own, fill);
  } else {
    pen.square(0, 0, side, own.length === count ? style.checker[1] : "none", style.line);
    if (own.length) pen.tiles([{ row: side / 2 - 1, col: side / 2 - 1, home: call.home }], () => fill(call));
  }
  const [row, col] = [call.hole[0] - call.top, call.hole[1] - call.left].map((at) => Math.floor((at * side) / call.size));
  const tile = coverer(call);
  if (!tile) {
    pen.hole(row, col);
  } else if (tile.number <= placed) {
    pen.square(row, col, 1, fill(tile), outlineOn(fill(tile)));
    if (tile.number === figure.step) pen.ringCell(row, col, fill(tile));
    else pen.dotCell(row, col, fill(tile));
  }
  if (isRunning) paper.square(top, left, 1, "none", style.accent, 3 * LINE);
}

export const tree = (figure) => {
  const style = inksOf(figure);
  const running = [];
  for (let call = figure.step ? callAt(figure) : null; call; call = call.caller) running.unshift(call);
  const root = tiles(figure)[0];
  // Before the first call there is only the board, and after the last, its four finished quadrants.
  const opened = isFrame(figure) ? running : [root];

  const [width, height] = [WIDTH, figure.k * DOWN + 1 + 2 * MARGIN].map((length) => length * UNITS);
  const size = Math.min(TEXT, 1.45 / (2 * `${root.size}`.length + 1));
  const marks = svgElement("g", { transform: `scale(${UNITS})` });
  const labels = svgElement("g", { fill: style.quiet, "font-family": drawing.font, "font-size": size * UNITS });
  const paper = new Pen(marks, WIDTH, LINE, style);
  const corner = (depth, place) => [MARGIN + depth * DOWN, LABELS + ACROSS * (depth ? place : 1.5)];

  smallBoard(paper, corner(0), root, figure, running.length > 0);
  opened.forEach((call, depth) => {
    const [top, left] = corner(depth, call.quadrant);
    quadrantsOf(call).forEach((quadrant, place) => {
      const isRunning = quadrant === running[depth + 1];
      const at = corner(depth + 1, place);
      const line = `M${left + 0.5} ${top + 1}L${at[1] + 0.5} ${at[0]}`;
      paper.path(line, "none", isRunning ? style.accent : style.quiet, (isRunning ? 3 : 1) * LINE);
      smallBoard(paper, at, quadrant, figure, isRunning);
    });
  });
  for (let depth = 0; depth <= figure.k; depth++) {
    const [side, y] = [2 ** (figure.k - depth), corner(depth, 0)[0] + 0.5 + drawing.baseline * size];
    labels.append(svgElement("text", { x: MARGIN * UNITS, y: y * UNITS }, `${side}×${side}`));
  }
  const path = running.map((call) => say(call.caller ? `corner${call.quadrant}` : "whole_board")).join(" → ");
  return svgElement(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": say("tree_alt", { path: path || say("no_calls") }) },
    svgElement("rect", { width, height, rx: 6, fill: style.paper ?? "none" }),
    marks,
    labels,
  );
};
