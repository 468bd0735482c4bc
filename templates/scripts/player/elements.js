// @ts-check
// The player's elements. A course's copy of an older template lacks the newer ones, so those are `optional`.
import { byId } from "../core.js";

/** An element that every release's template has. @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (byId(id));

/** A field, a list or a button. @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const optional = (id) => /** @type {HTMLInputElement | null} */ (byId(id));

/** The values in a list or a group of radio buttons, if the page has it. @param {string} id */
export const choicesIn = (id) => [...(byId(id)?.querySelectorAll("option, input") ?? [])].map((each) => each.getAttribute("value") ?? "");

/** A screen reader reads a message again whenever it is set. @type {(notice: HTMLElement, text: string) => void} */
export function setText(notice, text) {
  if (notice.textContent !== text) notice.textContent = text;
}
