// A position of the puzzle as a picture, with its hint and the player's aim.
import { boxOf, cellsOf, data, Scene, title } from "../core.js";

const { colours, drawing } = data;
const colourOf = (tile) => tile.colour;

function ghost(scene, tile, fill, stroke) {
  const path = scene.outlines([tile], fill, stroke, 1.5 * scene.weight);
  path.setAttribute("fill-opacity", 0.45);
  path.setAttribute("stroke-dasharray", "0.2 0.12");
  return path;
}

// Larger than a figure's, so that those of the largest board can be read on a phone.
function indices(scene, named) {
  const away = drawing.indexOffset - 0.5;
  const colour = (axis, at) => (named?.[axis] === at ? colours.accent : colours.index);
  const labels = Array.from({ length: scene.side }, (_, at) => [[at, away, at, colour(0, at)], [away, at, at, colour(1, at)]]);
  scene.labels(labels.flat(), Math.max(drawing.indexSize, scene.side / 34));
}

function crossOut(scene, tiles) {
  const crosses = tiles.flatMap(cellsOf).map(([row, col]) => `M${col + 0.3} ${row + 0.3}l.4 .4m0 -.4l-.4 .4`).join("");
  scene.outlines(tiles, colours.paper, colours.accent, scene.bold).setAttribute("fill-opacity", 0.7);
  scene.path(crosses, "none", colours.accent, scene.bold).classList.add("crosses");
}

// `preview` is the tile that a click would place, and `cursor` the cell that Enter would act on.
export const puzzlePicture = (position, description, { hint, preview, cursor }) => {
  const { k, row, col } = position.board;
  const scene = new Scene(k, title(position.board), description, true);
  const box = hint.call && boxOf(hint.call);
  if (box) scene.square(...box, colours.wash);
  scene.emptyBoard();
  scene.tiles(position.tiles, colourOf);
  scene.hole(row, col);
  if (hint.takeBack) crossOut(scene, hint.takeBack);
  if (box) {
    scene.square(...box, "none", colours.accent, scene.bold);
    scene.standIn(hint.call, position.tiles, colourOf);
  }
  const hinted = hint.tile && ghost(scene, hint.tile, colours.accent, colours.accent);
  if (preview) {
    const fill = position.fits(preview) ? colours.strong : "none";
    (preview === hint.tile ? hinted : ghost(scene, preview, fill, colours.index)).classList.add("preview");
  }
  if (cursor) scene.square(cursor[0] + 0.3, cursor[1] + 0.3, 0.4, colours.accent, colours.paper);
  indices(scene, cursor);
  return scene;
};
