// The marks that pictures are made of, and the paper that they go on. Lengths are in cells.
import { data } from "../shared/basics.js";
import { inkOn, outlineOn } from "./colours.js";
import { isChinese, partsOf } from "./lettering.js";
import { covers } from "./recursion.js";

const { colours, styles, sizes, drawing } = data;

// Each L's outline from the top left of its box, by missing corner.
const OUTLINES = ["m1 0h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z", "h2v1h-1v1h-1z"];
const outline = (tile) => `M${tile.col} ${tile.row}${OUTLINES[tile.home]}`;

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
    this.marks = marks;
    this.side = side;
    this.weight = weight;
    this.style = style;
    this.bold = drawing.bold * weight;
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
    return this.rectangle(top, left, size, size, ...paint);
  }

  rectangle(top, left, height, width, ...paint) {
    return this.path(`M${left} ${top}h${width}v${height}h${-width}z`, ...paint);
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

const inUnits = (cells) => Number((cells * drawing.units).toFixed(3));

// Paper with a pen. Its `view` is the [left, top, width, height] that it shows, and a cell's pixels.
export class Sheet extends Pen {
  constructor(view, title, description, style, side = 0, weight = 0) {
    super(null, side, weight, style);
    const [left, top, across, down, pixels] = view;
    const [width, height] = [across, down].map(inUnits);
    const wide = Math.round(across * pixels);
    this.view = view;
    this.origin = { left, top };
    // Each group of labels, with what `write` was given. TikZ sets a label whole, where SVG has it in parts.
    this.written = new Map();
    this.svg = element(
      "svg",
      { width: wide, height: Math.round((wide * down) / across), viewBox: `0 0 ${width} ${height}`, role: "img" },
      element("title", {}, title),
      element("desc", {}, description),
      element("rect", { width, height, fill: style.paper ?? "none" }),
    );
    this.drawIn(this.svg);
  }

  // What is drawn from now on goes at the end of `parent`.
  drawIn(parent) {
    const { left, top } = this.origin;
    this.parent = parent;
    this.marks = parent.appendChild(element("g", { transform: `translate(${inUnits(-left)} ${inUnits(-top)}) scale(${drawing.units})` }));
  }

  // Each text is [x, y, text, colour], and is centred on that point. Shapes drawn later lie under it, until `drawIn`.
  write(texts, size) {
    const group = element("g", { "font-family": drawing.font, "font-size": inUnits(size), "text-anchor": "middle" });
    for (const [x, y, text, fill] of texts) {
      for (const part of partsOf(`${text}`)) {
        const place = {
          x: inUnits(x + part.across * size - this.origin.left),
          y: inUnits(y + (drawing.baseline - part.up) * size - this.origin.top),
        };
        const line = group.appendChild(element("text", { ...place, fill }, part.text));
        if (part.anchor) line.setAttribute("text-anchor", part.anchor);
        if (part.scale !== 1) line.setAttribute("font-size", inUnits(part.scale * size));
        // Or a reader's system may choose the Japanese forms.
        if (isChinese(part.text)) line.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:lang", "zh");
      }
    }
    this.written.set(group, { texts, size });
    this.parent.append(group);
  }
}

// The drawing of a board. `gap` is room for quadrants drawn apart.
export class Scene extends Sheet {
  constructor(k, title, description, indexed = false, style = styles.color, gap = 0) {
    const [left, top, width, height, pixels] = sizes[k][indexed ? "indexedView" : "view"];
    super([left, top, width + gap, height + gap, pixels], title, description, style, 2 ** k, sizes[k].weight);
    this.sizes = sizes[k];
  }

  // Each label is [row, col, text, colour], and is centred on that cell.
  labels(labels, size) {
    this.write(labels.map(([row, col, ...rest]) => [col + 0.5, row + 0.5, ...rest]), size);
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
