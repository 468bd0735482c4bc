// @ts-check
// What the program was given: the numbers that the student types, or else a guess from the paste.
import { isDecimal, plain } from "./reading/lines.js";

/** @typedef {import("./reading/lines.js").Line} Line */
/** @typedef {import("./reading/squares.js").Asked} Asked */
/** @typedef {{ asked: Asked, numbers: number[], isSide: boolean, base: number }} Guess */

export const MAX_K = 6;

/**
 * The question, or else { refusal, ...fields } for the phrase that says what to mend.
 * @param {string} typed
 * @returns {{ asked: Asked | null, refusal?: string, max?: number, last?: number }}
 */
export function readInput(typed) {
  const numbers = plain(typed).split(/[\s,;]+/).filter(Boolean);
  if (!numbers.length) return { asked: null };
  const [k, row, col] = numbers.map(Number);
  if (numbers.length !== 3 || !numbers.every(isDecimal)) return { asked: null, refusal: "bad_input" };
  if (k > MAX_K) return { asked: null, refusal: "large_input", max: MAX_K };
  if (Math.max(row, col) >= 2 ** k) return { asked: null, refusal: "off_board", last: 2 ** k - 1 };
  return { asked: { side: 2 ** k, hole: [row, col] } };
}

/**
 * The ways to understand three numbers above a board as its input, the lesson's way first.
 * For an 8x8 board, "3 1 5", "8 1 5", "3 2 6" and "1 5 3" may all mean the hole (1, 5).
 * @param {Line[]} above
 * @param {number} side
 * @returns {Guess[]}
 */
export function guessesAt(above, side) {
  const numbers = above.flatMap(({ cells }) => (cells.every(isDecimal) ? cells.map(Number) : []));
  if (numbers.length !== 3) return [];
  const orders = [numbers, [numbers[2], numbers[0], numbers[1]]].filter(([size]) => size === side || 2 ** size === side);
  return orders
    .flatMap(([size, row, col]) => [0, 1].map((base) => ({ asked: { side, hole: [row - base, col - base] }, numbers, isSide: size === side, base })))
    .filter(({ asked }) => asked.hole.every((at) => at >= 0 && at < side));
}
