// @ts-check
// What the lesson's program does, an event at a time, as lesson/trace.py lists it. All five languages have the same events.
// A 256×256 board has 349,522 of them, so one is found by counting, and no list is made.
import { callAt, cellsOf, quadrantsOf, tileCount, tiles } from "../core.js";

/**
 * @typedef {import("../drawing/figure.js").Figure} Figure
 * @typedef {object} Call As recursion.js makes it. A call on one cell has only its place, its size and its hole.
 * @property {number} top
 * @property {number} left
 * @property {number} size
 * @property {number[]} hole
 * @property {number} home
 * @property {number} number
 * @property {number} quadrant
 * @property {Call | null} caller
 * @typedef {object} Running A call in progress.
 * @property {Call} call
 * @property {number} start The number of the event that began it.
 * @property {number | null} t Its tile's number, once it has taken one.
 * @property {number | null} quadrant Which of the four cases it has reached.
 * @property {number[][]} written The cells that it has written.
 * @typedef {object} Moment The program just after an event.
 * @property {"start" | "call" | "number" | "test" | "write" | "return"} kind
 * @property {Running[]} stack From the first call to the one that acts.
 * @property {number} counter The program's `tile`.
 */

/** A call, a number, four tests, three cells and a return, round the four calls below. @type {(size: number) => number} */
export const eventCount = (size) => (size === 1 ? 2 : 10 + 4 * eventCount(size / 2));

/** The program after `line` events. @type {(board: Figure, line: number) => Moment} */
export function momentAt(board, line) {
  /** @type {Running[]} */
  const stack = [];
  let [done, counter] = [0, 0];

  /** Follows a call that has the event in it. @type {(call: Call) => Moment["kind"]} */
  function follow(call) {
    /** @type {Running} */
    const running = { call, start: done + 1, t: null, quadrant: null, written: [] };
    stack.push(running);
    if (++done === line) return "call";
    if (call.size === 1) return "return";
    running.t = ++counter;
    if (++done === line) return "number";
    for (const [quadrant, inner] of quadrantsOf(call).entries()) {
      running.quadrant = quadrant;
      if (++done === line) return "test";
      if (quadrant !== call.home) {
        running.written.push(inner.hole);
        if (++done === line) return "write";
      }
      if (line <= done + eventCount(inner.size)) return follow(inner);
      done += eventCount(inner.size);
      counter += tileCount(Math.log2(inner.size));
    }
    return "return";
  }

  const kind = line ? follow(tiles(board)[0]) : "start";
  return { kind, stack, counter };
}

/** @type {(call: Call) => number} */
function startOf({ caller, quadrant, size }) {
  if (!caller) return 1;
  const writes = quadrant + 1 - Number(caller.home <= quadrant);
  const [number, tests, itself] = [1, quadrant + 1, 1];
  return startOf(caller) + number + tests + writes + quadrant * eventCount(size) + itself;
}

/**
 * The event that a step stands for: the last before the program takes up another tile's call.
 * For a cut, it is the call itself.
 * @param {Figure} figure
 */
export function lineOfStep(figure) {
  if (!figure.step) return 0;
  /** @type {Call} */
  const call = callAt(figure);
  if (figure.view === "cut") return startOf(call);
  return startOf(call) + (call.size === 2 ? eventCount(2) - 1 : 2 + Number(call.home !== 0));
}

/** @param {Running} running */
const returnOf = ({ start, call }) => start + eventCount(call.size) - 1;

/** The next event; but if that is a call, its return. @type {(board: Figure, line: number) => number} */
export function lineAfterCall(board, line) {
  if (line >= eventCount(2 ** board.k)) return line + 1;
  const { kind, stack } = momentAt(board, line + 1);
  return kind === "call" ? returnOf(stack[stack.length - 1]) : line + 1;
}

/** The next return of a call that is in progress. @type {(board: Figure, line: number) => number} */
export const lineAfterReturn = (board, line) => momentAt(board, line).stack.map(returnOf).findLast((end) => end > line) ?? line + 1;

/** The tiles that have a number, each with the `cells` that the program has written. @type {(board: Figure, moment: Moment) => any[]} */
export function tilesWritten(board, { stack, counter }) {
  const begun = tiles(board).slice(0, counter);
  for (const { t, call, written } of stack) if (t !== null && written.length < 3) begun[t - 1] = { ...call, cells: written };
  return begun;
}

/** The cells of numbered tiles that the program has yet to write. @param {Moment} moment @returns {number[][]} */
export const cellsUnwritten = ({ stack }) =>
  stack.flatMap(({ t, call, written }) => (t === null ? [] : cellsOf(/** @type {any} */ (call)).slice(written.length)));
