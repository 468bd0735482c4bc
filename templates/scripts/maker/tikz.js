// @ts-check
// A drawing as TikZ, written as export/tikz.py writes a Scene. It reads the drawing's SVG, so every view has it.
import { data, isChinese, isFrame, runsOf, shown } from "../core.js";

/**
 * @typedef {import("../drawing/figure.js").Figure} Figure
 * @typedef {{ x: number, y: number, scale: number }} Place Where a group's origin is in the figure, and its scale.
 */

const { tikz, drawing } = data;
const POINTS_A_PIXEL = 0.75;
const CORNERS_A_TILE = 6;

/**
 * Whether TeX's memory holds a figure. Only a board that is part-way tiled has an outline for every tile.
 * @param {Figure} figure
 */
export function fitsTex(figure) {
  if (!isFrame(figure) || figure.view === "tree" || figure.view === "quadrants") return true;
  // Line by line, the board may have all its tiles.
  const { tiles, newest } = shown(figure);
  const gridCorners = 4 * 2 ** figure.k;
  return CORNERS_A_TILE * (tiles.length + newest.length) + 2 * gridCorners <= tikz.maxCorners;
}

/** @type {(x: number, y: number, place?: Place) => string} */
const point = (x, y, place = { x: 0, y: 0, scale: 1 }) => `(${[place.x + x * place.scale, place.y + y * place.scale].map((at) => Number(at.toFixed(3)))})`;

/** The lines of a path's `d`. Our drawings use only the commands M, L, H, V and Z. @type {(d: string, place: Place) => string[]} */
function linesOf(d, place) {
  /** @type {string[][]} */
  const lines = [];
  let [x, y] = [0, 0];
  let start = [0, 0];
  for (const [, command, numbers] of d.matchAll(/([mlhvz])([^mlhvz]*)/gi)) {
    const [first, second] = numbers.trim().split(" ").map(Number);
    const name = command.toLowerCase();
    const [fromX, fromY] = name === command ? [x, y] : [0, 0];
    if (name === "h") x = fromX + first;
    else if (name === "v") y = fromY + first;
    else [x, y] = name === "z" ? start : [fromX + first, fromY + second];
    if (name === "m") {
      start = [x, y];
      lines.push([]);
    }
    lines[lines.length - 1].push(name === "z" ? "cycle" : point(x, y, place));
  }
  return lines.filter((line) => line.length > 1).map((line) => line.join("--"));
}

/** @param {string} colour */
const nameOf = (colour) => `tromino${colour.slice(1)}`;

/** A path or a circle, at `unit` points a cell. @type {(shape: Element, place: Place, unit: number) => Generator<string>} */
function* shapeCommands(shape, place, unit) {
  /** @param {string} name */
  const attribute = (name) => shape.getAttribute(name) ?? "";
  /** @param {string} cells */
  const length = (cells) => `${(Number(cells) * place.scale * unit).toFixed(3)}bp`;
  const [fill, stroke, dashes, isEvenOdd] = ["fill", "stroke", "stroke-dasharray", "fill-rule"].map(attribute);
  const [dash, gap = dash] = dashes.split(" ");
  const paint = [
    fill !== "none" && `fill=${nameOf(fill)}`,
    stroke !== "none" && `draw=${nameOf(stroke)},line width=${length(attribute("stroke-width"))}`,
    dashes && `dash pattern=on ${length(dash)} off ${length(gap)}`,
    isEvenOdd && "even odd rule",
  ].filter(Boolean);
  if (!paint.length) return;
  if (shape.tagName === "circle") {
    yield `\\path[${paint}] ${point(Number(attribute("cx")), Number(attribute("cy")), place)} circle[radius=${length(attribute("r"))}];`;
    return;
  }
  const lines = linesOf(attribute("d"), place);
  const batch = isEvenOdd ? lines.length : tikz.linesAPath;
  for (let start = 0; start < lines.length; start += batch) yield `\\path[${paint}]\n${lines.slice(start, start + batch).join("\n")};`;
}

/** @type {(label: [number, number, string, string], size: number, unit: number) => string} */
function labelCommand([x, y, text, fill], size, unit) {
  const runs = runsOf(`${text}`).map(({ text: run, up }) => {
    const literal = [...run].map((character) => tikz.escapes[character] ?? data.dialects.latex.escapes[character] ?? character).join("");
    return up ? `\\text${up > 0 ? "super" : "sub"}script{${literal}}` : literal;
  });
  const options = `anchor=base,inner sep=0,text=${nameOf(fill)},scale=${((size * unit) / 10).toFixed(3)}`;
  return `\\node[${options}] at ${point(x, y + drawing.baseline * size)} {\\fontsize{10}{10}\\sffamily ${runs.join("")}};`;
}

/** @type {(group: Element, place: Place, unit: number) => Generator<string>} */
function* groupCommands(group, place, unit) {
  for (const child of group.children) {
    if (child.tagName !== "g") {
      yield* shapeCommands(child, place, unit);
      continue;
    }
    const [x, y, scale] = (child.getAttribute("transform") ?? "").match(/-?\d[^ )]*/g)?.map(Number) ?? [];
    yield* groupCommands(child, { x: place.x + x * place.scale, y: place.y + y * place.scale, scale: place.scale * scale }, unit);
  }
}

/** Whether a drawing has letters that pdflatex cannot set. @param {import("../core.js").Sheet} sheet */
export const needsCtex = (sheet) => [...sheet.written.values()].some(({ texts }) => isChinese(`${texts}`));

/** @param {import("../core.js").Sheet} sheet */
export function tikzOf(sheet) {
  const [left, top, width, height] = sheet.view;
  const pixels = ["width", "height"].map((name) => Number(sheet.svg.getAttribute(name)));
  const unit = (pixels[0] * Math.min(1, tikz.naturalLimit / Math.max(...pixels)) * POINTS_A_PIXEL) / width;
  const box = `${point(left, top)} rectangle ${point(left + width, top + height)}`;
  /** @type {Element[]} */
  const groups = [...sheet.svg.querySelectorAll(":scope > g")];
  const body = [
    sheet.style.paper ? `\\fill[${nameOf(sheet.style.paper)}] ${box};` : `\\path ${box};`,
    `\\begin{scope}\\clip ${box};`,
    ...groups.flatMap((group) => {
      const { texts, size } = sheet.written.get(group) ?? {};
      return texts?.map((/** @type {any} */ label) => labelCommand(label, size, unit)) ?? [...groupCommands(group, { x: 0, y: 0, scale: 1 }, unit)];
    }),
  ].join("\n");
  const colours = [...new Set(body.match(/(?<=[=[]tromino)[0-9a-f]{6}/g))].sort();
  return [
    `% ${sheet.svg.querySelector("desc").textContent}`,
    ...(needsCtex(sheet) ? [`% ${tikz.needsCtex}`] : []),
    `\\begin{tikzpicture}[x=${unit.toFixed(4)}bp,y=-${unit.toFixed(4)}bp]`,
    ...colours.map((digits) => `\\definecolor{tromino${digits}}{HTML}{${digits.toUpperCase()}}`),
    body,
    "\\end{scope}\n\\end{tikzpicture}%\n",
  ].join("\n");
}
