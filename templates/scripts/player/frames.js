// @ts-check
// The ways of advancing. Position 0 is the empty board. The finished board, which has no frame, comes after the last.
import { callAt, isFrame, tileCount } from "../core.js";
import { eventCount, lineOfStep, momentAt } from "./trace.js";

/**
 * @typedef {import("./state.js").Frame} Frame
 * @typedef {import("./state.js").State} State
 * @typedef {object} Way
 * @property {(k: number) => number} last The position before the finished board.
 * @property {(at: number) => Partial<Frame>} frame
 * @property {(frame: Frame) => number} position
 */

/** @type {Record<string, Way>} */
const WAYS = {
  step: { last: tileCount, frame: (at) => ({ step: at }), position: ({ step }) => step ?? 0 },
  split: {
    last: (k) => 2 * tileCount(k),
    frame: (at) => (at ? { view: at % 2 ? "cut" : "split", step: Math.ceil(at / 2) } : { step: 0 }),
    position: ({ step, view }) => 2 * (step ?? 0) - Number(view === "cut"),
  },
  level: { last: (k) => k, frame: (at) => ({ level: at }), position: ({ level }) => level ?? 0 },
  line: { last: (k) => eventCount(2 ** k), frame: (at) => ({ line: at }), position: ({ line }) => line ?? 0 },
};

/** The frame that shows tile, level or line `number`, or with null the finished board. @type {(by: string, number: number | null, cut?: boolean) => Frame} */
export function frame(by, number, cut = false) {
  const at = by === "split" && number ? 2 * number - Number(cut) : number;
  return { by, view: "board", step: null, level: null, line: null, ...(at === null ? {} : WAYS[by].frame(at)) };
}

/** The finished board's position. @param {State} state */
export const endOf = ({ by, k }) => WAYS[by].last(k) + 1;

/** @param {State} state */
export const positionOf = (state) => (isFrame(state) ? WAYS[state.by].position(state) : endOf(state));

/** @type {(state: State, at: number) => Frame} */
export const frameAt = (state, at) => ({ ...frame(state.by, null), ...(at < endOf(state) && WAYS[state.by].frame(Math.max(0, at))) });

/** The tile that a frame has reached, or null for the finished board. @param {State} state */
export function stepOf(state) {
  // Level N starts with tile N, since the recursion goes straight down before it goes across.
  return state.line === null ? (state.step ?? state.level) : momentAt(state, state.line).counter;
}

/** The same place in another way of advancing. @type {(state: State, by: string) => Frame} */
export function converted(state, by) {
  if (by === state.by) return frameAt(state, positionOf(state));
  const step = stepOf(state);
  if (!step) return frame(by, step);
  if (by === "level") return frame(by, callAt({ ...state, step }).level);
  return by === "line" ? frame(by, lineOfStep({ ...state, step })) : frame(by, step, state.view === "cut");
}
