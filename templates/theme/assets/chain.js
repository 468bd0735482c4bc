// A hole's chain: the tile at the centre of each sub-board that holds the hole. It tells one large board from another.
((T) => {
  "use strict";
  const { colours } = T.data;

  // The calls whose hole is the real one, largest first.
  T.chainOf = (board) => T.tiles(board).filter(({ hole }) => hole[0] === board.row && hole[1] === board.col);

  // Fades whatever is under the scene, and draws the chain over it.
  T.markChain = (scene, board) => {
    const chain = T.chainOf(board);
    // A line that is as easy to see on any size of board.
    const line = scene.side / 240;
    scene.square(0, 0, scene.side, colours.paper).setAttribute("fill-opacity", 0.72);
    for (const box of chain.map(T.boxOf)) {
      scene.square(...box, colours.accent).setAttribute("fill-opacity", 0.06);
      scene.square(...box, "none", colours.accent, line);
    }
    scene.outlines(chain, colours.accent, colours.paper, line / 2).classList.add("chain");
    scene.hole(board.row, board.col);
  };
})(Tromino);
