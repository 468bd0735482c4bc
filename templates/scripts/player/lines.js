// @ts-check
// Line by line: what the program has just done, and the variables of the calls in progress.
// Rows and columns count as the picture's indices do. The function is the same whether its board starts at 0 or at 1.
import { firstIndex, make, say, tileCount } from "../core.js";

/** @typedef {import("./trace.js").Moment} Moment */

const VARIABLES = ["tr", "tc", "dr", "dc", "size", "t", "s"];

/** @type {(call: import("./trace.js").Call, first: number) => number[]} */
export const argumentsOf = ({ top, left, hole, size }, first) => [...[top, left, ...hole].map((at) => at + first), size];

/** @type {(moment: Moment, state: import("./state.js").State) => string} */
export function eventSentence({ kind, stack }, state) {
  const first = firstIndex(state) ?? 0;
  /** @param {number[]} cell */
  const counted = ([row, col]) => ({ row: row + first, col: col + first });
  if (kind === "start") return say("line_start", counted([state.row, state.col]));
  const { call, t, quadrant, written } = stack[stack.length - 1];
  const [top, left, holeRow, holeCol, size] = argumentsOf(call, first);
  const s = size / 2;
  const fields = { call: `ChessBoard(${argumentsOf(call, first).join(",\u00a0")})`, size, s, t, corner: say(`corner${quadrant ?? 0}`) };
  if (kind === "test") {
    const [isBottom, isRight] = [Number(quadrant) >> 1, Number(quadrant) & 1];
    const parts = [[holeRow, isBottom ? ">=" : "<", top + s], [holeCol, isRight ? ">=" : "<", left + s]];
    const test = parts.map((part) => part.join("\u00a0")).join(state.code === "python" ? " and " : " && ");
    return say(quadrant === call.home ? "line_true" : "line_false", { ...fields, test });
  }
  if (kind === "write") return say("line_write", { ...fields, ...counted(written[written.length - 1]) });
  return say(kind === "return" && size === 1 ? "line_base" : `line_${kind}`, fields);
}

/** A row for each call, with room for the deepest, so that nothing below it jumps. @type {(table: HTMLTableElement, moment: Moment, state: import("./state.js").State) => void} */
export function showVariables(table, { stack, counter }, state) {
  const { k } = state;
  // Each column has room for its longest number, and a gap.
  const room = [...Array(5).fill(2 ** k), tileCount(k), 2 ** k].map((most, at) => 1 + Math.max(`${most}`.length, VARIABLES[at].length));
  const whole = room.reduce((sum, each) => sum + each);
  table.style.setProperty("--characters", `${whole}`);
  table.replaceChildren();
  table.createCaption().textContent = `tile = ${counter}`;
  table.createTHead().insertRow().append(...VARIABLES.map((textContent, at) => make("th", { textContent, scope: "col", style: `width: ${(100 * room[at]) / whole}%` })));
  const body = table.createTBody();
  for (let depth = 0; depth <= k; depth++) {
    const running = stack[depth];
    const values = running ? [...argumentsOf(running.call, firstIndex(state) ?? 0), running.t, running.t && running.call.size / 2] : [];
    const line = body.insertRow();
    line.className = !running ? "spare" : depth === stack.length - 1 ? "acting" : "";
    line.append(...VARIABLES.map((_, at) => make("td", { textContent: values[at] ?? "\u00a0" })));
  }
}
