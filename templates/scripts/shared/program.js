// @ts-check
// The reader's programming language, such as "cpp". The lesson's tabs and the player share it, and the browser keeps it.
import { stored } from "./basics.js";

const KEY = "tromino-program";
// It is kept as the id of its tab, as earlier releases kept it.
const PREFIX = "tab-";
/** @type {((program: string) => void)[]} */
const listeners = [];

/** @returns {string | undefined} */
export const chosenProgram = () => stored(() => localStorage.getItem(KEY))?.replace(PREFIX, "");

/** @param {string} program */
export function chooseProgram(program) {
  stored(() => localStorage.setItem(KEY, PREFIX + program));
  for (const listener of listeners) listener(program);
}

/** @param {(program: string) => void} listener */
export function whenProgramChosen(listener) {
  listeners.push(listener);
}
