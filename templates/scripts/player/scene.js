// @ts-check
// The player's board: a figure, or the cells that the program has written so far.
import { boxOf, coverer, fillOf, finish, outlineOn, picture, quadrantsOf, sceneFor } from "../core.js";
import { momentAt, tilesWritten } from "./trace.js";

/** @typedef {import("../drawing/figure.js").Figure} Figure */

/** @type {(figure: Figure, line: number) => import("../core.js").Scene} */
function atLine(figure, line) {
  const scene = sceneFor(figure, figure.k);
  const { style } = scene;
  const moment = momentAt(figure, line);
  const begun = tilesWritten(figure, moment);
  const running = moment.stack.at(-1);
  /** @param {unknown} tile */
  const fill = (tile) => fillOf(tile, figure);
  /** @type {(box: number[], ...paint: unknown[]) => SVGElement} */
  const square = ([top, left, size], ...paint) => scene.square(top, left, size, ...paint);

  if (running) square(boxOf(running.call), style.wash);
  scene.emptyBoard();
  scene.tiles(begun.filter((tile) => !tile.cells), fill);
  for (const tile of begun) for (const cell of tile.cells ?? []) square([...cell, 1], fill(tile), outlineOn(fill(tile)));
  if (running) {
    const { call, quadrant, written } = running;
    const bold = Math.max(scene.bold, scene.side / 200);
    for (const caller of moment.stack) square(boxOf(caller.call), "none", style.accent, caller === running ? bold : bold / 3);
    if (moment.kind === "test") {
      square(boxOf(quadrantsOf(call)[quadrant ?? 0]), "none", style.accent, bold).setAttribute("stroke-dasharray", `${2.5 * bold} ${1.5 * bold}`);
    }
    if (moment.kind === "write") square([...written[written.length - 1], 1], "none", style.line, bold);
    const older = coverer(call);
    if (older) scene.ringCell(call.hole[0], call.hole[1], fill(older));
  }
  return finish(scene, figure, begun);
}

/** @param {Figure} figure @returns {import("../core.js").Scene} */
export const playerScene = (figure) => (figure.line === null ? picture(figure) : atLine(figure, figure.line));
