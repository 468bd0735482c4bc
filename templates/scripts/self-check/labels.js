// @ts-check
// What a board's labels mean. These are the rules of classroom/faults.py, and the tests hold the two together.
import { tables } from "./tables.js";

/** @typedef {[number, number]} Cell */
/** @typedef {Map<string, Cell[]>} Places Each label's cells, in reading order. */

const isNumber = (/** @type {string} */ label) => /^-?\d+$/.test(label);
const isAlphanumeric = (/** @type {string} */ label) => /^-?[\p{L}\p{N}]+$/u.test(label);

/** @param {string[][]} rows */
export function placesOf(rows) {
  /** @type {Places} */
  const places = new Map(rows.flat().map((label) => [label, []]));
  rows.forEach((labels, row) => labels.forEach((label, col) => places.get(label)?.push([row, col])));
  return places;
}

/** @param {Cell[]} cells */
export function isL(cells) {
  const span = (/** @type {number} */ axis) => Math.max(...cells.map((cell) => cell[axis])) - Math.min(...cells.map((cell) => cell[axis]));
  return cells.length === 3 && span(0) === 1 && span(1) === 1;
}

/** Whether cells lie round the board's centre, where the first call puts its tile. */
export function isFirstTile(/** @type {Cell[]} */ cells, /** @type {number} */ side) {
  const middle = [Math.floor(side / 2) - 1, Math.floor(side / 2)];
  return cells.flat().every((at) => middle.includes(at));
}

/**
 * The labels of cells never filled: such as -1, the one letter or sign among numbers, and some zeros.
 * @param {Places} places
 * @param {number} side
 */
export function unfilledLabels(places, side) {
  const found = [...places.keys()].filter((label) => tables.unfilled.includes(label.toLowerCase()));
  const repeated = [...places].filter(([label, cells]) => cells.length > 1 && !found.includes(label)).map(([label]) => label);
  const oddOnes = [isNumber, isAlphanumeric].map((isUsual) => repeated.filter((label) => !isUsual(label)));
  const odd = String(repeated) === "." ? repeated : oddOnes.find((labels) => labels.length === 1 && repeated.length > 2);
  return new Set([...found, ...(odd ?? []), ...(zeroIsUnfilled(places, side) ? ["0"] : [])]);
}

/**
 * @param {Places} places
 * @param {number} side
 */
function zeroIsUnfilled(places, side) {
  const zeros = places.get("0") ?? [];
  const others = [...places].filter(([label]) => label !== "0");
  // Where labels are used again, so may 0 be.
  if (zeros.length < 2 || others.some(([, cells]) => cells.length > 3)) return false;
  // Four zeros and no other mark are the hole and a tile.
  if (!isL(zeros)) return zeros.length !== 4 || others.some(([, cells]) => cells.length === 1);
  if (isFirstTile(zeros, side)) return false;
  const numbers = others.filter(([, cells]) => cells.length > 1).map(([label]) => label);
  return numbers.every((label) => /^\d+$/.test(label)) && numbers.some((label) => Number(label) > numbers.length);
}

/**
 * Whether tiles have the same label just when they point the same way: UL, UR, LL, LR.
 * @param {{ label: string, home: number }[]} tiles
 */
export function namesDirections(tiles) {
  const count = (/** @type {(tile: typeof tiles[0]) => unknown} */ of) => new Set(tiles.map(of)).size;
  const pairs = count(({ label, home }) => `${home} ${label}`);
  return pairs === count(({ label }) => label) && pairs === count(({ home }) => home);
}
