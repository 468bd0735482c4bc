// @ts-check
// The player's one state. The address, the fields, the board, the messages and the downloads are all drawn from it.
import { figure } from "../core.js";

/**
 * @typedef {import("../drawing/figure.js").Figure} Figure
 * @typedef {Pick<Figure, "view" | "step" | "level" | "line"> & { by: string }} Frame A place in one way of advancing.
 * @typedef {object} Controls
 * @property {string} by The way of advancing: see frames.js.
 * @property {Frame | null} left The frame that was showing when Advance changed, until the player moves on.
 * @property {string} speed
 * @property {string} code The programming language.
 * @property {"code" | "board" | null} show What the player alone shows. With null, the code comes with the lines.
 * @property {"dark" | "light" | null} hostScheme What the page round the frame says that it is.
 * @property {string} kind The Picture chosen under "Use this figure".
 * @property {string} dialect The language of the snippet.
 * @property {import("../shared/fields.js").Typing | null} typing
 * @property {string} notice What was wrong with the address.
 * @property {string} remark What else had to change with the board's size.
 * @property {boolean} isMaking Whether the look's controls are unfolded.
 * @property {string} cells The cells to mark, as typed or pointed at.
 * @property {number[] | null} corner Where the rectangle that is being pointed at began.
 * @property {string} markNotice Why a mark was not added.
 * @property {string | null} badHoleLabel A label for the hole that is typed, but cannot be used.
 * @typedef {Figure & Controls} State
 * @typedef {(state: State) => void} View
 * @typedef {{ current: () => State, change: (fields: Partial<State>) => void }} Store
 */

/** @type {Controls} */
const AT_FIRST = {
  by: "step",
  left: null,
  speed: "1",
  code: "python",
  show: null,
  hostScheme: null,
  kind: "shown",
  dialect: "markdown",
  typing: null,
  notice: "",
  remark: "",
  isMaking: false,
  cells: "",
  corner: null,
  markNotice: "",
  badHoleLabel: null,
};

/** @param {Partial<State>} fields @returns {State} */
export const stateOf = (fields) => ({ ...AT_FIRST, ...figure(fields) });

/** @param {State} state */
export const showsCode = ({ show, by }) => (show ? show === "code" : by === "line");

/**
 * The state after a change. A message lasts until what it speaks of changes, whatever else does.
 * @param {State} state
 * @param {Partial<State>} fields
 * @returns {State}
 */
export function changed(state, fields) {
  /** @param {(keyof State)[]} names */
  const alters = (...names) => names.some((name) => name in fields && fields[name] !== state[name]);
  return {
    ...state,
    ...(alters("k", "row", "col") && { notice: "", remark: "" }),
    // Another hole is another run of the program, in which an event's number means another line.
    ...(alters("row", "col") && state.line !== null && { line: 0, left: null }),
    ...(alters("style") && { remark: "" }),
    ...(("row" in fields || alters("indices")) && { typing: null }),
    ...(alters("k", "style") && { left: null }),
    ...(alters("k", "indices") && { cells: "", corner: null, markNotice: "" }),
    ...fields,
  };
}
