// A board, drawn as draw/board.py draws it. Lengths are in cells.
import { data } from "../shared/basics.js";
import { inkOn, outlineOn } from "./colours.js";
import { alt, isFrame, title } from "./figure.js";
import { textWidth } from "./lettering.js";
import { firstIndex, inksOf, PLAIN_LOOK } from "./look.js";
import { drawMarks } from "./marks.js";
import { Scene } from "./pen.js";
import { boxOf, cellsOf, coverer, shown } from "./recursion.js";

const { colours, sizes, drawing } = data;

export const fillOf = (tile, figure) => {
  const { levels, checker } = inksOf(figure);
  return tile.level < figure.k ? levels[(tile.level - 1) % levels.length] : checker[(tile.row / 2 + tile.col / 2) % 2];
};

export const sceneFor = (figure, k, gap) => new Scene(k, title(figure), alt(figure), firstIndex(figure) !== null, inksOf(figure), gap);

// What the hole shows among numbers, at a cell: as large as they are, if that fits.
export function labelHole(scene, figure, row, col) {
  const text = figure.hole_label ?? PLAIN_LOOK.hole_label;
  const fits = text === PLAIN_LOOK.hole_label ? Infinity : Math.round(85 / textWidth(text)) / 100;
  scene.labels([[row, col, text, colours.paper]], Math.min(sizes[figure.k].label, fits));
}

// A tile may list its `cells`, if only some are covered so far.
export function numberTiles(scene, figure, tiles, fill = (tile) => fillOf(tile, figure)) {
  const label = (tile) => (tile.cells ?? cellsOf(tile)).map((cell) => [...cell, tile.number, inkOn(fill(tile))]);
  scene.labels(tiles.flatMap(label), sizes[figure.k].label);
}

// What every view of the whole board ends with: the hole, any numbers, and the look's marks.
export const finish = (scene, figure, tiles, { fill = undefined, rings = undefined } = {}) => {
  const { numbered } = scene.style;
  scene.hole(figure.row, figure.col, !numbered, rings);
  if (numbered) {
    labelHole(scene, figure, figure.row, figure.col);
    numberTiles(scene, figure, tiles, fill);
  }
  if (firstIndex(figure) !== null) scene.indices(firstIndex(figure));
  drawMarks(scene, figure, { across: 2 ** figure.k });
  return scene;
};

// As draw/finished.py: a checker of 2x2 blocks, with the tiles of the levels above painted over it.
export function finishedTiles(scene, figure, tiles) {
  const { side, style } = scene;
  const [first, second] = style.checker;
  let stripes = "";
  for (let at = 2; at < side; at += 4) stripes += `M0 ${at}h${side}v2h${-side}zM${at} 0h2v${side}h-2z`;
  scene.square(0, 0, side, first, outlineOn(first));
  if (stripes) scene.path(stripes, second, outlineOn(second)).setAttribute("fill-rule", "evenodd");
  if (stripes && outlineOn(first) !== outlineOn(second)) scene.square(0, 0, side, "none", style.line);
  scene.tiles(tiles.filter((tile) => tile.level < figure.k), (tile) => fillOf(tile, figure));
}

// On a large board one call's frame is too small to find, so frame its callers too.
export function frameWayTo(pen, call) {
  if (pen.side < drawing.ringFromSide) return;
  for (; call; call = call.caller) pen.square(...boxOf(call), "none", pen.style.accent, pen.side / 300);
}

// What goes over the tiles to mark the call that has just placed one.
export function markInHand(pen, figure, call) {
  pen.outlines([call], "none", pen.style.line, pen.bold);
  pen.square(...boxOf(call), "none", pen.style.accent, pen.bold);
  const older = coverer(call);
  if (older) pen.ringCell(...call.hole, fillOf(older, figure));
  frameWayTo(pen, call);
}

export function wholeBoard(figure) {
  const scene = sceneFor(figure, figure.k);
  const { style, side } = scene;
  const { tiles, newest } = shown(figure);
  if (!isFrame(figure) && style.tiled) {
    finishedTiles(scene, figure, tiles);
    return finish(scene, figure, tiles);
  }
  if (newest.length) scene.square(...(figure.step ? boxOf(newest[0]) : [0, 0, side]), style.wash);
  scene.emptyBoard(style.tiled ? style.grid : style.quiet);
  if (figure.level) {
    scene.grid(style.accent, scene.bold, newest[0].size);
    scene.square(0, 0, side, "none", style.accent, scene.bold);
  }
  scene.tiles(tiles, (tile) => fillOf(tile, figure));
  if (figure.level) scene.outlines(newest, "none", style.line, scene.bold);
  if (figure.step) markInHand(scene, figure, newest[0]);
  return finish(scene, figure, tiles);
}
