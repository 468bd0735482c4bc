// @ts-check
// The code beside the board, in the reader's language, with the lines that are running.
import { chooseProgram, say, whenProgramChosen } from "../core.js";
import { control, element } from "./elements.js";

/**
 * Lines are named by their roles in lesson/listing.py.
 * @typedef {object} Marked
 * @property {string[]} running
 * @property {string[]} callers The lines that made the calls in progress.
 * @property {{ role: string, value: boolean }} [result] Of the test that has just run.
 */

/** The line by which a call calls one of its quadrants. @type {(caller: { home: number }, quadrant: number | null) => string} */
export const callingRole = ({ home }, quadrant) => `${quadrant === home ? "home" : "call"}${quadrant}`;

/** The lines that an event ran. @param {import("./trace.js").Moment} moment @returns {Marked} */
export function linesOfEvent({ kind, stack }) {
  if (!stack.length) return { running: [], callers: [] };
  const { call, quadrant } = stack[stack.length - 1];
  // Where a call comes from, and where it goes back to.
  const callers = kind === "call" || kind === "return" ? stack.slice(-2, -1).map((caller) => callingRole(caller.call, caller.quadrant)) : [];
  if (kind === "call") return { running: ["start"], callers };
  if (kind === "number") return { running: ["count", "place", "half"], callers, result: { role: "base", value: false } };
  if (kind === "test") return { running: [`test${quadrant}`], callers, result: { role: `test${quadrant}`, value: quadrant === call.home } };
  if (kind === "write") return { running: [`cover${quadrant}`], callers, result: { role: `test${quadrant}`, value: false } };
  if (call.size === 1) return { running: ["base", "leave"], callers, result: { role: "base", value: true } };
  // Python has no closing brace, and returns from its last call's line.
  return { running: [shownListing()?.querySelector("[data-role=end]") ? "end" : callingRole(call, quadrant)], callers };
}

const listings = [.../** @type {NodeListOf<HTMLElement>} */ (element("player").querySelectorAll(".listing"))];
const shownListing = () => listings.find((listing) => !listing.hidden);

let following = 0;

/** @param {Marked} marked */
export function markLines({ running, callers, result }) {
  for (const line of element("player").querySelectorAll(".running, .caller, [data-result]")) {
    line.removeAttribute("class");
    line.removeAttribute("data-result");
  }
  /** @param {string} role */
  const lineOf = (role) => shownListing()?.querySelector(`[data-role=${role}]`);
  for (const role of callers) lineOf(role)?.setAttribute("class", "caller");
  for (const role of running) lineOf(role)?.setAttribute("class", "running");
  if (result) lineOf(result.role)?.setAttribute("data-result", say(`is_${result.value}`));
  // Measuring now would lay the page out twice for each step.
  cancelAnimationFrame(following);
  following = requestAnimationFrame(followRunningLine);
}

/** Where only part of the code fits, it scrolls, and the page stays still. */
function followRunningLine() {
  const listing = shownListing();
  const line = listing?.querySelector(".running");
  if (!listing || !line) return;
  const [box, its] = [listing, line].map((each) => each.getBoundingClientRect());
  const isInView = its.top >= box.top + its.height && its.bottom <= box.bottom - 2 * its.height;
  if (!isInView) listing.scrollTop += its.top - box.top - box.height / 3;
}

/** The choice of language. @param {import("./state.js").Store} store @returns {import("./state.js").View} */
export function programChoice({ change }) {
  const list = control("program");
  list.onchange = () => chooseProgram(list.value);
  whenProgramChosen((code) => change({ code }));
  const sizes = new ResizeObserver(followRunningLine);
  for (const listing of listings) sizes.observe(listing);
  return ({ code }) => {
    list.value = code;
    for (const listing of listings) listing.hidden = listing.dataset.program !== code;
  };
}
