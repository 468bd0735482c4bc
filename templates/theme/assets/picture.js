// A figure as an SVG element, drawn as draw/board.py draws it. Lengths are in cells.
((T) => {
  "use strict";
  const { colours, styles, sizes, drawing } = T.data;

  // Each L's outline from the top left of its box, by missing corner.
  const OUTLINES = ["m1 0h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z", "h2v1h-1v1h-1z"];
  const outline = (tile) => `M${tile.col} ${tile.row}${OUTLINES[tile.home]}`;
  const square = (top, left, size) => `M${left} ${top}h${size}v${size}h${-size}z`;
  const inkOn = (fill) => (T.data.darkFills.includes(fill) ? colours.paper : colours.ink);

  function element(name, attributes, ...children) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
    made.append(...children);
    return made;
  }

  // The paper for one board, with the marks that pictures and the puzzle are made of.
  class Scene {
    constructor(k, title, description, indexed = false) {
      const [left, top, width, , pixels] = sizes[k][indexed ? "indexedView" : "view"];
      const { units } = drawing;
      const [size, box] = [Math.round(width * pixels), width * units];
      this.side = 2 ** k;
      this.sizes = sizes[k];
      this.weight = sizes[k].weight;
      this.bold = drawing.bold * this.weight;
      this.margin = -left;
      this.marks = element("g", { transform: `translate(${-left * units} ${-top * units}) scale(${units})` });
      this.svg = element(
        "svg",
        { width: size, height: size, viewBox: `0 0 ${box} ${box}`, role: "img" },
        element("title", {}, title),
        element("desc", {}, description),
        element("rect", { width: box, height: box, fill: colours.paper }),
        this.marks,
      );
    }

    path(d, fill, stroke = "none", weight = this.weight) {
      return this.marks.appendChild(element("path", { d, fill, stroke, "stroke-width": weight }));
    }

    square(top, left, size, ...paint) {
      return this.path(square(top, left, size), ...paint);
    }

    outlines(tiles, ...paint) {
      return this.path(tiles.map(outline).join(""), ...paint);
    }

    grid(stroke, weight, every = 1) {
      let d = "";
      for (let at = every; at < this.side; at += every) d += `M0 ${at}h${this.side}M${at} 0v${this.side}`;
      this.path(d, "none", stroke, weight);
    }

    emptyBoard(lines = colours.grid) {
      this.grid(lines, this.weight / 2);
      this.square(0, 0, this.side, "none", colours.ink);
    }

    tiles(tiles, fillOf) {
      const groups = {};
      for (const tile of tiles) (groups[fillOf(tile)] ??= []).push(tile);
      for (const [fill, alike] of Object.entries(groups)) this.outlines(alike, fill, colours.ink);
    }

    hole(row, col, ringed = true) {
      this.square(row, col, 1, colours.hole, colours.ink);
      for (const [r, , stroke, weight] of ringed ? this.sizes.rings : []) this.ring(row, col, r, weight, stroke);
    }

    ring(row, col, r, weight, stroke) {
      this.marks.append(element("circle", { cx: col + 0.5, cy: row + 0.5, r, fill: "none", stroke, "stroke-width": weight }));
    }

    // Rings a call's hole, if that is a cell of one of `tiles`.
    standIn(call, tiles, fillOf) {
      const tile = tiles.find((other) => T.covers(other, ...call.hole));
      if (tile) this.ring(...call.hole, ...drawing.standIn, inkOn(fillOf(tile)));
    }

    // Each label is [row, col, text, colour], and is centred on that cell.
    labels(labels, size) {
      const { units, font } = drawing;
      const group = element("g", { "font-family": font, "font-size": size * units, "text-anchor": "middle" });
      const at = (cells) => ((cells + 0.5 + this.margin) * units).toFixed(2);
      for (const [row, col, text, fill] of labels) {
        group.append(element("text", { x: at(col), y: at(row + drawing.baseline * size), fill }, text));
      }
      this.svg.append(group);
    }

    // Row and column numbers, on a scene that was made `indexed`.
    indices(first = 0) {
      const away = drawing.indexOffset - 0.5;
      const labels = Array.from({ length: this.side }, (_, at) => [
        [away, at, first + at, colours.index],
        [at, away, first + at, colours.index],
      ]);
      this.labels(labels.flat(), drawing.indexSize);
    }
  }

  function fillOf(tile, k, style) {
    if (tile.level < k) return style.levels[(tile.level - 1) % style.levels.length];
    return style.checker[(tile.row / 2 + tile.col / 2) % 2];
  }

  function number(scene, figure, tiles, fill) {
    const labels = [[figure.row, figure.col, "-1", colours.paper]];
    for (const tile of tiles) {
      for (const cell of T.cellsOf(tile)) labels.push([...cell, tile.number, inkOn(fill(tile))]);
    }
    scene.labels(labels, scene.sizes.label);
    scene.indices();
  }

  T.Scene = T.Sheet = Scene;

  T.picture = (figure) => {
    const style = styles[figure.style];
    const scene = new Scene(figure.k, T.title(figure), T.alt(figure), style.numbered);
    const { tiles, newest } = T.shown(figure);
    const fill = (tile) => fillOf(tile, figure.k, style);
    const inHand = figure.step ? [newest[0].top, newest[0].left, newest[0].size] : [0, 0, scene.side];
    const frame = () => scene.square(...inHand, "none", style.accent, scene.bold);

    if (newest.length) scene.square(...inHand, style.wash);
    if (T.isFrame(figure) || !style.tiled) scene.emptyBoard(style.tiled ? colours.grid : colours.index);
    if (figure.level) {
      scene.grid(style.accent, scene.bold, newest[0].size);
      frame();
    }
    scene.tiles(tiles, fill);
    if (newest.length) scene.outlines(newest, "none", colours.ink, scene.bold);
    if (figure.step) {
      frame();
      scene.standIn(newest[0], tiles, fill);
    }
    if (!T.isFrame(figure)) scene.square(0, 0, scene.side, "none", colours.ink);
    scene.hole(figure.row, figure.col, !style.numbered);
    if (style.numbered) number(scene, figure, tiles, fill);
    return scene;
  };
})(Tromino);
