// The marks that pictures are made of, and a board drawn with them as draw/board.py draws it. Lengths are in cells.
import { data } from "../shared/basics.js";
import { alt, isFrame, title as titleOf } from "./figure.js";
import { boxOf, cellsOf, covers, shown } from "./recursion.js";

const { colours, styles, sizes, drawing, inks } = data;

// Each L's outline from the top left of its box, by missing corner.
const OUTLINES = ["m1 0h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z", "h2v1h-1v1h-1z"];
const outline = (tile) => `M${tile.col} ${tile.row}${OUTLINES[tile.home]}`;
const square = (top, left, size) => `M${left} ${top}h${size}v${size}h${-size}z`;

export const inkOn = (fill) => inks[fill]?.label ?? colours.ink;
export const outlineOn = (fill) => inks[fill]?.outline ?? colours.ink;

export const svgElement = (name, attributes, ...children) => {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
};
const element = svgElement;

// Draws a board of `side` cells into a group.
export class Pen {
  constructor(marks, side, weight, style) {
    Object.assign(this, { marks, side, weight, style, bold: drawing.bold * weight });
  }

  // A pen for a smaller board that lies within this drawing.
  within(top, left, side, scale = 1, weight = this.weight) {
    const group = element("g", { transform: `translate(${left} ${top}) scale(${scale})` });
    return new Pen(this.marks.appendChild(group), side, weight, this.style);
  }

  path(d, fill, stroke = "none", weight = this.weight) {
    return this.marks.appendChild(element("path", { d, fill: fill ?? "none", stroke, "stroke-width": weight }));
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

  emptyBoard(lines = this.style.grid) {
    this.grid(lines, this.weight / 2);
    this.square(0, 0, this.side, "none", this.style.line);
  }

  tiles(tiles, fillOf) {
    const groups = {};
    for (const tile of tiles) (groups[fillOf(tile)] ??= []).push(tile);
    for (const [fill, alike] of Object.entries(groups)) this.outlines(alike, fill, outlineOn(fill));
  }

  // `rings` lead the eye to it on a large board. A cell that is to have a number gets neither them nor a cross.
  hole(row, col, marked = true, rings = this.sizes?.rings ?? []) {
    const crossed = this.style.crossed_hole;
    this.square(row, col, 1, colours.hole, crossed ? colours.paper : colours.ink);
    if (!marked) return;
    if (crossed) this.path(`M${col + 0.28} ${row + 0.28}l.44 .44m0 -.44l-.44 .44`, "none", colours.paper, 0.1);
    for (const [r, weight] of rings) {
      if (crossed) this.ring(row, col, r, 2 * weight, colours.paper);
      this.ring(row, col, r, weight, colours.hole);
    }
  }

  ring(row, col, r, weight, stroke, fill = "none") {
    this.marks.append(element("circle", { cx: col + 0.5, cy: row + 0.5, r, fill, stroke, "stroke-width": weight }));
  }

  // Rings a covered cell, whose colour is `fill`, that serves as a sub-board's hole.
  ringCell(row, col, fill) {
    this.ring(row, col, ...drawing.standIn, inkOn(fill));
  }

  // Dots the hole that a call was given, to tell it from the three that the call makes.
  dotCell(row, col, fill) {
    this.ring(row, col, drawing.olderStandIn, 0, "none", inkOn(fill));
  }

  // Rings a call's hole, if that is a cell of one of `tiles`.
  standIn(call, tiles, fillOf) {
    const tile = tiles.find((other) => covers(other, ...call.hole));
    if (tile) this.ringCell(...call.hole, fillOf(tile));
  }
}

// A whole drawing: the paper, its words, and a pen. `gap` is room for quadrants drawn apart.
export class Scene extends Pen {
  constructor(k, title, description, indexed = false, style = styles.color, gap = 0) {
    const [left, top, width, , pixels] = sizes[k][indexed ? "indexedView" : "view"];
    const { units } = drawing;
    const [size, box] = [Math.round((width + gap) * pixels), (width + gap) * units];
    const marks = element("g", { transform: `translate(${-left * units} ${-top * units}) scale(${units})` });
    super(marks, 2 ** k, sizes[k].weight, style);
    this.sizes = sizes[k];
    this.margin = -left;
    this.svg = element(
      "svg",
      { width: size, height: size, viewBox: `0 0 ${box} ${box}`, role: "img" },
      element("title", {}, title),
      element("desc", {}, description),
      element("rect", { width: box, height: box, fill: style.paper ?? "none" }),
      marks,
    );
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
  indices(firstRow = 0, firstCol = firstRow, place = (at) => at) {
    const away = drawing.indexOffset - 0.5;
    const labels = Array.from({ length: this.side }, (_, at) => [
      [away, place(at), firstCol + at, this.style.quiet],
      [place(at), away, firstRow + at, this.style.quiet],
    ]);
    this.labels(labels.flat(), drawing.indexSize);
  }
}

export const fillOf = (tile, { k, style: name }) => {
  const { levels, checker } = styles[name];
  return tile.level < k ? levels[(tile.level - 1) % levels.length] : checker[(tile.row / 2 + tile.col / 2) % 2];
};

export const firstIndex = (figure) => figure.indices ?? (styles[figure.style].numbered ? 0 : null);
export const sceneFor = (figure, k, gap) =>
  new Scene(k, titleOf(figure), alt(figure), firstIndex(figure) !== null, styles[figure.style], gap);

// What every view of the whole board ends with: the hole, and any numbers.
export const finish = (scene, figure, tiles) => {
  const { numbered } = scene.style;
  scene.hole(figure.row, figure.col, !numbered);
  if (numbered) {
    const label = (tile) => cellsOf(tile).map((cell) => [...cell, tile.number, inkOn(fillOf(tile, figure))]);
    scene.labels([[figure.row, figure.col, "-1", colours.paper], ...tiles.flatMap(label)], scene.sizes.label);
  }
  if (firstIndex(figure) !== null) scene.indices(firstIndex(figure));
  return scene;
};

export function wholeBoard(figure) {
  const scene = sceneFor(figure, figure.k);
  const { style } = scene;
  const { tiles, newest } = shown(figure);
  const fill = (tile) => fillOf(tile, figure);
  const inHand = figure.step ? boxOf(newest[0]) : [0, 0, scene.side];
  const frame = () => scene.square(...inHand, "none", style.accent, scene.bold);

  if (newest.length) scene.square(...inHand, style.wash);
  if (isFrame(figure) || !style.tiled) scene.emptyBoard(style.tiled ? style.grid : style.quiet);
  if (figure.level) {
    scene.grid(style.accent, scene.bold, newest[0].size);
    frame();
  }
  scene.tiles(tiles, fill);
  if (newest.length) scene.outlines(newest, "none", style.line, scene.bold);
  if (figure.step) {
    frame();
    scene.standIn(newest[0], tiles, fill);
  }
  if (!isFrame(figure) && style.tiled) scene.square(0, 0, scene.side, "none", colours.ink);
  return finish(scene, figure, tiles);
}
