// @ts-check
// The top of the recursion tree as a figure, drawn as draw/tree.py draws it. Lengths are in eighths of the root's side.
import {
  alt, callAt, coverer, drawMarks, fillOf, firstIndex, inksOf, outlineOn, quadrantsOf, Sheet, tileCount, tiles, title,
} from "../core.js";

/**
 * @typedef {import("../drawing/figure.js").Figure} Figure
 * @typedef {{ call: any, depth: number, x: number }} Node `x` is the middle of its top edge, from the root's.
 */

const MAX_DEPTH = 2;
const SIDES = [8, 4, 2];
const TOPS = [0, 11, 18];
/** By the tree's depth, how far apart the four calls under a board are in each row. */
const SPREADS = [[], [5.5], [10.4, 2.45]];
/** Smaller cells are drawn at this size, with no grid. */
const SMALLEST_CELL = 0.25;
const [WEIGHT, TEXT] = [0.07, 0.95];

/** @param {Figure} figure */
export function treeLayout(figure) {
  const { k } = figure;
  const depth = Math.min(k, MAX_DEPTH);
  const reach = Math.max(SIDES[0] / 2 + 1.5, 1.5 * SPREADS[depth].reduce((sum, each) => sum + each, 0) + SIDES[depth] / 2);
  const margin = 0.5 + 0.62 * TEXT * (2 * `${2 ** k}`.length + 2.5);
  const top = firstIndex(figure) === null ? 0.5 : 1.6;
  const bottom = TOPS[depth] + SIDES[depth] + [0.5, 1.8, 3.6][Math.max(0, Math.min(k - MAX_DEPTH, 2))];
  const view = [-reach - margin - 0.3, -top, 2 * reach + margin + 0.8, top + bottom, 24];
  const scale = SIDES[0] / 2 ** k;
  return { depth, view, sizesAt: -reach - margin / 2, scale, left: -SIDES[0] / 2, across: (0.4 * view[2]) / scale };
}

/** @param {Figure} figure */
export function treeFigure(figure) {
  const { k, step } = figure;
  const style = inksOf(figure);
  const layout = treeLayout(figure);
  const sheet = new Sheet(layout.view, title(figure), alt(figure), style);
  /** @type {unknown[]} */
  const running = [];
  for (let call = step ? callAt(figure) : null; call; call = call.caller) running.unshift(call);
  /** @param {any} call */
  const hasBegun = (call) => step === null || call.number <= step;

  /** The number of the call's tile: beside its board, or in the crowded last row, under it. @param {Node} node */
  function writeNumber({ call, depth, x }) {
    const [text, side, digits] = [`${call.number}`, SIDES[depth], `${tileCount(k)}`.length];
    const size = Math.min(TEXT, (depth < MAX_DEPTH ? 3.6 : 3.2) / digits);
    const [across, down] = depth < MAX_DEPTH ? [side / 2 + 0.4 + 0.32 * size * text.length, side / 2] : [0, side + 0.9];
    sheet.write([[x + across, TOPS[depth] + down, text, running.includes(call) ? style.accent : style.quiet]], size);
  }

  /** @param {Node} node */
  function drawBoard(node) {
    const { call, depth, x } = node;
    const side = SIDES[depth];
    const [top, left, cell] = [TOPS[depth], x - side / 2, Math.max(side / call.size, SMALLEST_CELL)];
    const weight = WEIGHT / Math.max(1, cell);
    if (cell === side / call.size) sheet.within(top, left, call.size, cell).grid(style.grid, weight / 2);
    sheet.square(top, left, side, "none", hasBegun(call) ? style.line : style.grid, WEIGHT);
    if (hasBegun(call) && call.size > 1) {
      sheet.within(top + side / 2, x, 2, cell, weight).tiles([{ row: -1, col: -1, home: call.home }], () => fillOf(call, figure));
      writeNumber(node);
    }
    const older = coverer(call);
    if (hasBegun(call) || !older) {
      const [down, across] = [call.hole[0] - call.top, call.hole[1] - call.left].map((at) => Math.min((at / call.size) * side, side - cell));
      const pen = sheet.within(top + down, left + across, 1, cell, 0.05);
      if (older) {
        pen.square(0, 0, 1, fillOf(older, figure), outlineOn(fillOf(older, figure)));
        pen.ringCell(0, 0, fillOf(older, figure));
      } else {
        pen.hole(0, 0);
      }
    }
    if (running.includes(call)) sheet.square(top, left, side, "none", style.accent, 3 * WEIGHT);
  }

  /** @param {Node} node */
  function drawBranch(node) {
    const { call, depth, x } = node;
    const foot = TOPS[depth] + SIDES[depth];
    /** @type {unknown[]} */
    const below = depth < layout.depth ? quadrantsOf(call) : [];
    const children = below.map((inner, at) => ({ call: inner, depth: depth + 1, x: x + (at - 1.5) * SPREADS[layout.depth][depth] }));
    for (const child of children) {
      const isRunning = running.includes(child.call);
      const colour = isRunning ? style.accent : hasBegun(child.call) ? style.quiet : style.grid;
      sheet.path(`M${x} ${foot}L${child.x} ${TOPS[child.depth]}`, "none", colour, (isRunning ? 3 : 1) * WEIGHT);
    }
    drawBoard(node);
    if (!children.length && call.size > 2) {
      const colour = running.slice(0, -1).includes(call) ? style.accent : style.quiet;
      for (const down of [2, 2.5, 3]) sheet.ring(foot + down - 0.5, x - 0.5, 0.12, 0, "none", colour);
    }
    children.forEach(drawBranch);
  }

  drawBranch({ call: tiles(figure)[0], depth: 0, x: 0 });
  for (let depth = 0; depth <= layout.depth; depth++) {
    const side = 2 ** (k - depth);
    sheet.write([[layout.sizesAt, TOPS[depth] + SIDES[depth] / 2, `${side}×${side}`, style.quiet]], TEXT);
  }
  drawMarks(sheet, figure, layout);
  const first = firstIndex(figure);
  for (let at = 0; first !== null && at < 2 ** k; at++) {
    const middle = (at + 0.5) * layout.scale;
    sheet.write([[layout.left + middle, -0.7, first + at, style.quiet], [layout.left - 0.7, middle, first + at, style.quiet]], 0.7);
  }
  return sheet;
}
