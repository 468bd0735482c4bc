// @ts-check
// A look's highlights and labels, laid out and drawn as draw/annotations.py does.
import { data } from "../shared/basics.js";
import { textWidth } from "./lettering.js";

/**
 * @typedef {import("./look.js").Area} Area
 * @typedef {import("./look.js").Look} Look
 * @typedef {number[]} Box The top, left, height and width.
 * @typedef {object} Layout How a view shows cells.
 * @property {number} across The picture's width in cells.
 * @property {(area: Area) => Box | null} [place] Where it draws some cells, or null if it has no such place.
 * @property {number} [scale] The tree's board is scaled,
 * @property {number} [left] and starts here.
 * @typedef {{ text: string, size: number, x: number, y: number, width: number, height: number }} Plate
 */

const { colours } = data;
/** The least size of a label, as a share of the picture's width. */
const SMALLEST = 1 / 100;
const [PADDING, LINE] = [0.5, 1.45];

/** @type {(a: Plate, b: Plate) => boolean} */
const overlap = (a, b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** The labels of one place take a line each. @type {(texts: string[], box: Box, across: number, scale?: number) => Plate[]} */
function stacked(texts, [top, left, height, width], across, scale = 1) {
  const line = scale * Math.min(0.5 * height, height / (LINE * texts.length), Math.max(0.5, across / 14));
  return texts.map((text, at) => {
    const length = Math.max(1.2, textWidth(text) + PADDING);
    const size = Math.min(line, (0.9 * width) / length);
    const y = top + height / 2 + (at - (texts.length - 1) / 2) * LINE * line;
    return { text, size, x: left + width / 2, y, width: length * size, height: 1.3 * size };
  });
}

/** The plates as they are, then ever further up, down, left and right, within their box. @type {(plates: Plate[], box: Box) => Generator<Plate[]>} */
function* slid(plates, [top, , , width]) {
  yield plates;
  const step = plates[0].size / 4;
  const above = plates[0].y - plates[0].height / 2 - top;
  const beside = (width - Math.max(...plates.map((plate) => plate.width))) / 2;
  for (let steps = 1; steps <= Math.max(above, beside) / step; steps++) {
    const shifts = [-steps * step, steps * step];
    if (steps * step <= above) for (const shift of shifts) yield plates.map((plate) => ({ ...plate, y: plate.y + shift }));
    if (steps * step <= beside) for (const shift of shifts) yield plates.map((plate) => ({ ...plate, x: plate.x + shift }));
  }
}

/**
 * Labels in the middle of a box; or else as near it, and as large, as the others allow.
 * @type {(others: Plate[], texts: string[], box: Box, across: number) => Plate[] | undefined}
 */
function clearOf(others, texts, box, across) {
  for (const scale of [1, 0.75, 0.5]) {
    for (const moved of slid(stacked(texts, box, across, scale), box)) {
      if (!moved.some((plate) => others.some((other) => overlap(plate, other)))) return moved;
    }
  }
  return undefined;
}

/**
 * The labels' plates; the labels `refused`, for having no place or being too small; and how many places are `crowded`.
 * @param {Look["label"]} labels
 * @param {Layout} layout
 */
export function layOutLabels(labels, { across, place = (area) => area }) {
  /** @type {Set<[Area, string]>} */
  const refused = new Set();
  /** @type {Map<string, { box: Box, texts: Set<string>, plates: Plate[] }>} */
  const places = new Map();
  for (const label of labels) {
    const box = place(label[0]);
    if (!box || stacked([label[1]], box, across)[0].size < SMALLEST * across) {
      refused.add(label);
      continue;
    }
    if (!places.has(`${box}`)) places.set(`${box}`, { box, texts: new Set(), plates: [] });
    places.get(`${box}`)?.texts.add(label[1]);
  }
  /** @type {Plate[]} */
  const others = [];
  let crowded = 0;
  // A cell's label can go nowhere else, so the small places choose first.
  for (const each of [...places.values()].sort((a, b) => a.box[2] * a.box[3] - b.box[2] * b.box[3])) {
    const clear = clearOf(others, [...each.texts], each.box, across);
    if (!clear) crowded++;
    each.plates = clear ?? stacked([...each.texts], each.box, across);
    others.push(...each.plates);
  }
  return { plates: [...places.values()].flatMap((each) => each.plates), refused, crowded };
}

/**
 * Each highlight and label brings its own white ground, so it shows on every colour.
 * @param {import("./pen.js").Sheet} sheet
 * @param {Partial<Look>} look
 * @param {Layout} layout
 */
export function drawMarks(sheet, { highlight = [], label = [] }, layout) {
  if (!highlight.length && !label.length) return;
  const { across, place = (area) => area, scale = 1, left: start = 0 } = layout;
  const { marks: under, parent } = sheet;
  sheet.drawIn(parent);
  let pen = sheet.within(0, start, 0, scale);
  const weight = Math.max(0.1, across / 130);
  for (const [top, left, height, width] of highlight.map(place).filter((box) => box !== null)) {
    // Inside its cells, so that neighbours stay apart; but round them if it would fill them.
    const inset = Math.min(height, width) >= 6 * weight ? weight : -weight;
    for (const [colour, thickness] of [[colours.paper, 1.7 * weight], [colours.highlight, weight]]) {
      pen.rectangle(top + inset, left + inset, height - 2 * inset, width - 2 * inset, "none", colour, thickness);
    }
  }
  for (const { text, size, x, y, width, height } of layOutLabels(label, layout).plates) {
    pen.rectangle(y - height / 2, x - width / 2, height, width, colours.paper, colours.ink, 0.05 * size);
    sheet.write([[start + x * scale, y * scale, text, colours.ink]], size * scale);
    // Where labels are crowded, each lies whole over those before it.
    sheet.drawIn(parent);
    pen = sheet.within(0, start, 0, scale);
  }
  // Whatever the caller adds to the board stays under the marks.
  sheet.marks = under;
}
