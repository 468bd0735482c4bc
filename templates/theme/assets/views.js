// The pictures of one call's divide, drawn as draw/board.py and draw/quadrants.py draw it.
((T) => {
  "use strict";
  const { colours, sizes, drawing } = T.data;

  const findable = (side) => side >= 2 * drawing.ringFromSide;

  // One call, cut into quadrants; and unless the figure is only the `cut`, its tile and the holes that it makes.
  function split(figure) {
    const scene = T.sceneFor(figure, figure.k);
    const { style } = scene;
    const call = T.callAt(figure);
    const { tiles } = T.shown(figure);
    const fill = (tile) => T.fillOf(tile, figure);
    const bold = Math.max(scene.bold, call.size / 160);
    const older = T.coverer(call);

    if (call.caller) scene.square(...T.boxOf(call), style.wash);
    scene.emptyBoard();
    scene.within(...T.boxOf(call)).grid(style.accent, bold, call.size / 2);
    scene.tiles(tiles, fill);
    if (call.caller) scene.square(...T.boxOf(call), "none", style.accent, bold);
    if (!figure.cut) for (const cell of T.cellsOf(call)) scene.ringCell(...cell, fill(call));
    if (older && !style.numbered) scene.dotCell(...call.hole, fill(older));
    if (findable(scene.side)) scene.ring(call.row + 0.5, call.col + 0.5, ...scene.sizes.rings[0], style.accent);
    return T.finish(scene, figure, tiles);
  }

  function quadrants(figure) {
    const call = T.callAt(figure);
    const [k, half] = [Math.log2(call.size), call.size / 2];
    const gap = drawing.gap * Math.max(1, call.size / 8);
    const scene = T.sceneFor(figure, k, gap);
    const { style } = scene;
    const shifted = (at) => at + gap * (at >= half);
    const numbers = [];
    for (const quadrant of T.quadrantsOf(call)) {
      const [down, across] = [shifted(quadrant.top - call.top), shifted(quadrant.left - call.left)];
      const pen = scene.within(down, across, half);
      const [row, col] = [quadrant.hole[0] - quadrant.top, quadrant.hole[1] - quadrant.left];
      const tile = T.coverer(quadrant);
      const fill = tile ? T.fillOf(tile, figure) : colours.hole;
      pen.emptyBoard();
      if (tile) {
        pen.square(row, col, 1, fill, T.outlineOn(fill));
        if (tile === call) pen.ringCell(row, col, fill);
        else if (!style.numbered) pen.dotCell(row, col, fill);
        if (findable(call.size)) pen.ring(row, col, ...sizes[k - 1].rings[0], style.accent);
      } else {
        pen.hole(row, col, !style.numbered, sizes[k].rings);
      }
      numbers.push([down + row, across + col, tile?.number ?? -1, T.inkOn(fill)]);
    }
    if (style.numbered) scene.labels(numbers, sizes[figure.k].label);
    const first = T.firstIndex(figure);
    if (first !== null) scene.indices(first + call.top, first + call.left, shifted);
    return scene;
  }

  Object.assign(T.views, { split, quadrants });

  // On a large board one call's frame is too small to find, so the player frames the calls that led there too.
  T.playerPicture = (figure) => {
    const scene = T.picture(figure);
    if (figure.step && figure.view !== "quadrants" && scene.side >= drawing.ringFromSide) {
      for (let call = T.callAt(figure); call; call = call.caller) {
        scene.square(...T.boxOf(call), "none", scene.style.accent, scene.side / 300);
      }
    }
    return scene;
  };
})(Tromino);
