// @ts-check
// The typed row and column of the hole: the inputs #row and #col, and their message in #field-notice.
// The two are one answer: the hole moves only while both are good. A second hole's ids start with a `prefix`.
import { firstIndex } from "../drawing/look.js";
import { wholeNumber } from "./address.js";
import { byId, say } from "./basics.js";

/**
 * @typedef {"row" | "col"} Name
 * @typedef {{ row: number, col: number }} Hole
 * @typedef {object} Typing What is in the fields, while that is not simply the hole.
 * @property {Name[]} bad
 * @property {Name | null} name The field being typed in.
 * @property {string} text Its text.
 * @property {Hole} before The hole before that text was begun.
 * @typedef {Hole & { k: number, typing?: Typing | null }} State
 */

/** @type {Name[]} */
const NAMES = ["row", "col"];
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** The least and the greatest number that a field takes. @param {State} state */
function rangeOf(state) {
  const min = firstIndex(state) ?? 0;
  return { min, max: min + 2 ** state.k - 1 };
}

/**
 * @param {() => State} current
 * @param {(fields: Hole & { typing: Typing | null }) => void} change
 */
export function watchHoleFields(current, change, prefix = "") {
  for (const name of NAMES) {
    /** @param {Event} event */
    const take = ({ type }) => {
      const { typing, ...now } = current();
      const { min, max } = rangeOf(now);
      const { value: text, validity } = field(prefix + name);
      const values = NAMES.map((each) => wholeNumber(field(prefix + each).value, min, max));
      const [row, col] = values;
      const isTyping = type === "input";
      // On the way to typing 29, the hole went to 2, and it goes back. An 8 that replaces a 6 leaves it at 6.
      const goesOn = typing?.name === name && typing.text && text.startsWith(typing.text);
      const before = goesOn ? typing.before : { row: now.row, col: now.col };
      const hole = row === undefined || col === undefined ? before : { row: row - min, col: col - min };
      // A field that has just been emptied is no mistake yet.
      const isEmptied = isTyping && !text && !validity.badInput;
      const bad = NAMES.filter((each, axis) => values[axis] === undefined && !(each === name && isEmptied));
      change({ ...hole, typing: isTyping || bad.length ? { bad, name: isTyping ? name : null, text, before } : null });
    };
    field(prefix + name).oninput = field(prefix + name).onchange = take;
    field(prefix + name).setAttribute("aria-describedby", `${prefix}field-notice`);
  }
}

/** Shows the fields, and their message after any `remark`. @param {State} state */
export function showHoleFields(state, remark = "", prefix = "") {
  const { min, max } = rangeOf(state);
  const bad = state.typing?.bad ?? [];
  for (const name of NAMES) {
    const input = field(prefix + name);
    Object.assign(input, { min, max }).setAttribute("aria-invalid", `${bad.includes(name)}`);
    // Setting the same text again would move the caret, at each frame of a board that is playing.
    if (!state.typing && input.value !== `${state[name] + min}`) input.value = `${state[name] + min}`;
  }
  const message = [remark, bad.length && say("bad_fields", { min, max, row: state.row + min, col: state.col + min })].filter(Boolean).join(" ");
  const notice = /** @type {HTMLElement} */ (byId(`${prefix}field-notice`));
  if (notice.textContent !== message) notice.textContent = message;
}

/**
 * The fields, for a page that keeps only its board. Returns their view of that board.
 * @param {() => State} current
 * @param {(hole: Hole) => void} change
 */
export function holeFields(current, change, prefix = "") {
  /** @type {Typing | null} */
  let typing = null;
  let shown = "";
  /** @param {State} board */
  const nameOf = ({ k, row, col }) => `${[k, row, col]}`;

  watchHoleFields(
    () => ({ ...current(), typing }),
    ({ typing: typed, ...hole }) => {
      const board = { ...current(), ...hole };
      // The page shows the new board at once. That is neither another board, nor a reason to drop the typing.
      [typing, shown] = [typed && { ...typed, bad: [] }, nameOf(board)];
      if (shown !== nameOf(current())) change(hole);
      typing = typed;
      showHoleFields({ ...board, typing }, "", prefix);
    },
    prefix,
  );
  /** @param {State} board */
  return (board) => {
    const lostItsMessage = typing?.bad.length && !byId(`${prefix}field-notice`)?.textContent;
    if (nameOf(board) !== shown || lostItsMessage) typing = null;
    shown = nameOf(board);
    showHoleFields({ ...board, typing }, "", prefix);
  };
}
