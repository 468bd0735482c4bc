// @ts-check
// The player's elements.
import { byId } from "../core.js";

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (byId(id));

/** A field, a list or a button. @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** The values in a list or a group of radio buttons, if the page has it. @param {string} id */
export const choicesIn = (id) => [...(byId(id)?.querySelectorAll("option, input") ?? [])].map((each) => each.getAttribute("value") ?? "");

/** A screen reader reads a message again whenever it is set. @type {(notice: HTMLElement, text: string) => void} */
export function setText(notice, text) {
  if (notice.textContent !== text) notice.textContent = text;
}
