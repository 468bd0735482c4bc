// @ts-check
// A board on which a hole is chosen: by a click, by the arrow keys, by typing, or a cell at a time with − and +.
import { Board, data, holeFields, make } from "../core.js";
import { part } from "./state.js";

/**
 * @typedef {import("./state.js").Hole} Hole
 * @typedef {import("../core.js").Scene} Scene
 */

// This many cells across a phone are each large enough for a finger.
const ZOOMED_SIDE = 12;

/**
 * The first row, or column, of a close-up that shows the one `at`. It stays at `first` until the hole comes to its edge.
 * @type {(at: number, first: number | undefined, side: number) => number}
 */
function firstInView(at, first, side) {
  if (first !== undefined && first < at && at < first + ZOOMED_SIDE - 1) return first;
  return Math.max(0, Math.min(at - ZOOMED_SIDE / 2, side - ZOOMED_SIDE));
}

/** Cuts a scene down to the close-up whose first cell is (top, left). @type {(scene: Scene, top: number, left: number) => void} */
function crop({ svg, origin }, top, left) {
  const box = [left - origin.left, top - origin.top, ZOOMED_SIDE, ZOOMED_SIDE];
  svg.setAttribute("viewBox", box.map((cells) => cells * data.drawing.units).join(" "));
  // The wide ring that leads the eye to the hole would only be in the way.
  for (const ring of svg.querySelectorAll("circle")) if (ring.r.baseVal.value > ZOOMED_SIDE / 8) ring.remove();
}

/**
 * The macro `picker` of pages/large-board.html, whose ids start with `prefix`. Returns the function that shows a scene in it.
 * @param {string} prefix
 * @param {() => Hole & { k: number }} current
 * @param {(hole: Hole) => void} choose
 */
export function picker(prefix, current, choose) {
  const element = part(`${prefix}board`);
  /** @type {(row: number, col: number) => void} */
  const chooseCell = (row, col) => choose({ row, col });
  const board = new Board(element, { current: () => [current().row, current().col], onArrow: chooseCell, onClick: chooseCell });
  const showFields = holeFields(current, choose, prefix);
  /** @type {HTMLButtonElement[]} */
  const buttons = [...part(`${prefix}picker`).querySelectorAll("[data-axis]")];
  /** @type {number[]} */
  let corner = [];

  /** The cell that a button leads to. @param {HTMLButtonElement} button */
  function cellAfter({ dataset: { axis, by } }) {
    const { row, col } = current();
    return axis === "row" ? [row + Number(by), col] : [row, col + Number(by)];
  }
  for (const button of buttons) {
    button.onclick = () => {
      const [row, col] = cellAfter(button);
      if (board.has([row, col])) chooseCell(row, col);
    };
  }

  // The cells may be too small to count, so the one under the mouse is named.
  const pointed = make("span", { className: "pointed", ariaHidden: "true" });
  element.after(pointed);
  element.onpointermove = element.onpointerleave = (/** @type {PointerEvent} */ event) => {
    const cell = event.type === "pointermove" && event.pointerType !== "touch" && board.cellAt(event);
    pointed.textContent = cell ? `(${cell.join(", ")})` : "";
  };

  /** @type {(scene: Scene, zoom: boolean) => void} */
  return (scene, zoom) => {
    const { row, col } = current();
    corner = zoom ? [row, col].map((at, axis) => firstInView(at, corner[axis], scene.side)) : [];
    if (zoom) crop(scene, corner[0], corner[1]);
    board.show(scene);
    showFields(current());
    for (const button of buttons) button.setAttribute("aria-disabled", `${!board.has(cellAfter(button))}`);
  };
}
