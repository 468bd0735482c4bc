// @ts-check
// The program's matrix. It has the program's own values, whatever the look: the hole is -1.
import { cellsOf, make, say, shown } from "../core.js";
import { element, setText } from "./elements.js";
import { cellsUnwritten, lineOfStep, momentAt, tilesWritten } from "./trace.js";

const MAX_K = 4;

/**
 * The tiles in the matrix, the cells to point out, and the cells that the program has yet to write.
 * @param {import("./state.js").State} state
 * @returns {{ tiles: any[], newest: number[][], unwritten: number[][] }}
 */
function contentsOf(state) {
  if (state.line !== null) {
    const moment = momentAt(state, state.line);
    const newest = moment.kind === "write" ? moment.stack[moment.stack.length - 1].written.slice(-1) : [];
    return { tiles: tilesWritten(state, moment), newest, unwritten: [] };
  }
  const { tiles, newest } = shown(state);
  return { tiles, newest: newest.flatMap(cellsOf), unwritten: cellsUnwritten(momentAt(state, lineOfStep(state))) };
}

/** @type {import("./state.js").View} */
export function showMatrix(state) {
  const box = element("matrix-box");
  const table = /** @type {HTMLTableElement} */ (element("matrix-table"));
  box.hidden = state.k > MAX_K;
  if (box.hidden) return;
  const side = 2 ** state.k;
  if (table.rows.length !== side) {
    table.replaceChildren();
    table.classList.toggle("large", state.k === MAX_K);
    table.style.setProperty("--side", `${side}`);
    for (let row = 0; row < side; row++) table.insertRow().append(...Array.from({ length: side }, () => make("td", {})));
  }
  const cells = Array.from({ length: side * side }, () => ({ text: "0", kind: "unset" }));
  /** @param {number[]} cell */
  const at = ([row, col]) => cells[row * side + col];
  const { tiles, newest, unwritten } = contentsOf(state);
  Object.assign(at([state.row, state.col]), { text: "-1", kind: "hole" });
  for (const tile of tiles) for (const cell of tile.cells ?? cellsOf(tile)) Object.assign(at(cell), { text: `${tile.number}`, kind: "" });
  for (const cell of newest) at(cell).kind = "newest";
  for (const cell of unwritten) at(cell).kind += " unwritten";
  table.querySelectorAll("td").forEach((cell, place) => {
    setText(cell, cells[place].text);
    if (cell.className !== cells[place].kind) cell.className = cells[place].kind;
  });

  const isPartLevel = state.level !== null && state.level > 0 && state.level < state.k;
  setText(element("matrix-note"), unwritten.length ? say("unwritten") : isPartLevel ? say("no_such_matrix") : "");
}
