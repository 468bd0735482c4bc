// A hole's chain: the tile at the centre of each sub-board that holds the hole. It tells one large board from another.
import { data } from "../shared/basics.js";
import { boxOf, tiles } from "./recursion.js";

const { colours } = data;

// The calls whose hole is the real one, largest first.
export const chainOf = (board) => tiles(board).filter(({ hole }) => hole[0] === board.row && hole[1] === board.col);

// Fades whatever is under the scene, and draws the chain over it.
export const markChain = (scene, board) => {
  const chain = chainOf(board);
  // A line that is as easy to see on any size of board.
  const line = scene.side / 240;
  scene.square(0, 0, scene.side, colours.paper).setAttribute("fill-opacity", 0.72);
  for (const box of chain.map(boxOf)) {
    scene.square(...box, colours.accent).setAttribute("fill-opacity", 0.06);
    scene.square(...box, "none", colours.accent, line);
  }
  scene.outlines(chain, colours.accent, colours.paper, line / 2).classList.add("chain");
  scene.hole(board.row, board.col);
};
