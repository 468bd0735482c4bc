// @ts-check
// The animation as one moving SVG, as draw/views.py and export/svg.py make it.
// SMIL runs inside an <img>. Where nothing plays, it shows the finished board.
import { boxOf, data, fillOf, finish, markInHand, numberTiles, picture, sceneFor, svgElement, tiles } from "../core.js";

/** @typedef {import("../drawing/figure.js").Figure} Figure */

/** A group that shows from the frame `start` until before `stop`, or for ever. @type {(start: number, stop?: number) => SVGElement} */
function during(start, stop) {
  /** @param {number} frames */
  const time = (frames) => `${frames * data.drawing.seconds}s`;
  if (!stop) return svgElement("g", {}, svgElement("set", { attributeName: "display", to: "none", dur: time(start) }));
  const timing = { attributeName: "display", to: "inline", begin: time(start), dur: time(stop - start) };
  return svgElement("g", { display: "none" }, svgElement("set", timing));
}

/** Each tile is drawn once, where whole frames would grow quadratically. @param {Figure} figure */
function tileByTile(figure) {
  const scene = sceneFor(figure, figure.k);
  /** @type {any[]} */
  const all = tiles(figure);
  /** @type {(lasts: boolean, draw: (tile: any) => void) => void} */
  const forEachTile = (lasts, draw) => {
    for (const tile of all) {
      scene.drawIn(scene.svg.appendChild(during(tile.number, lasts ? undefined : tile.number + 1)));
      draw(tile);
    }
    scene.drawIn(scene.svg);
  };
  forEachTile(false, (tile) => {
    const [top, left, size] = boxOf(tile);
    scene.square(top, left, size, scene.style.wash);
  });
  scene.emptyBoard();
  forEachTile(true, (tile) => scene.tiles([tile], () => fillOf(tile, figure)));
  forEachTile(false, (tile) => markInHand(scene, figure, tile));
  if (scene.style.numbered) forEachTile(true, (tile) => numberTiles(scene, figure, [tile]));
  return finish(scene, figure, []);
}

/** @param {Figure} figure */
function levelByLevel(figure) {
  const scene = sceneFor(figure, figure.k);
  for (let at = 0; at <= figure.k + 1; at++) {
    const level = at > figure.k ? null : at;
    const { svg } = picture({ ...figure, animate: null, level });
    scene.svg.appendChild(during(at, level === null ? undefined : at + 1)).append(...svg.querySelectorAll(":scope > g"));
  }
  return scene;
}

/** @param {Figure} figure */
export const animation = (figure) => (figure.animate === "steps" ? tileByTile(figure) : levelByLevel(figure));
