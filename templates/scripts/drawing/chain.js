// A hole's chain: the tile at the centre of each sub-board that holds the hole. It tells one large board from another.
import { data } from "../shared/basics.js";
import { contrast, mixed, outlineOn } from "./colours.js";
import { fillOf, finish, finishedTiles, sceneFor } from "./picture.js";
import { boxOf, tiles } from "./recursion.js";

const { colours } = data;
const [FADE, ALIKE] = [0.72, 1.2];

// The calls whose hole is the real one, largest first.
export const chainOf = (board) => tiles(board).filter(({ hole }) => hole[0] === board.row && hole[1] === board.col);

// The view, as draw/chain.py draws it.
export function chainPicture(figure) {
  const scene = sceneFor(figure, figure.k);
  const { style } = scene;
  const chain = chainOf(figure);
  const hues = style.coloured ? style.levels : [style.grid];
  const faded = (colour) => (colour === "none" ? colour : mixed(colour, style.paper ?? colours.paper, FADE));
  const fill = (tile) => (chain.includes(tile) ? hues[(tile.level - 1) % hues.length] : faded(fillOf(tile, figure)));

  if (style.tiled) {
    finishedTiles(scene, figure, tiles(figure));
    for (const path of scene.marks.children) for (const paint of ["fill", "stroke"]) path.setAttribute(paint, faded(path.getAttribute(paint)));
  } else {
    scene.emptyBoard(style.quiet);
  }
  for (const tile of chain) scene.tiles([tile], fill);
  for (const call of chain) scene.square(...boxOf(call), "none", style.accent, Math.max(scene.bold, call.size / 160));
  for (const tile of chain) if (contrast(fill(tile), style.accent) < ALIKE) scene.outlines([tile], "none", outlineOn(fill(tile)));
  return finish(scene, figure, tiles(figure), { fill, rings: [] });
}
