// @ts-check
// Line by line: what the program has just done, and the variables of the calls in progress.
import { make, say } from "../core.js";

/** @typedef {import("./trace.js").Moment} Moment */

const VARIABLES = ["tr", "tc", "dr", "dc", "size", "t", "s"];

/** @param {import("./trace.js").Call} call */
const argumentsOf = ({ top, left, hole, size }) => [top, left, ...hole, size];

/** @type {(moment: Moment, state: import("./state.js").State) => string} */
export function eventSentence({ kind, stack }, { row, col, code }) {
  if (kind === "start") return say("line_start", { row, col });
  const { call, t, quadrant, written } = stack[stack.length - 1];
  const { top, left, size, hole, home } = call;
  const s = size / 2;
  const fields = { call: `ChessBoard(${argumentsOf(call).join(",\u00a0")})`, size, s, t, corner: say(`corner${quadrant ?? 0}`) };
  if (kind === "test") {
    const [isBottom, isRight] = [Number(quadrant) >> 1, Number(quadrant) & 1];
    const parts = [[hole[0], isBottom ? ">=" : "<", top + s], [hole[1], isRight ? ">=" : "<", left + s]];
    const test = parts.map((part) => part.join("\u00a0")).join(code === "python" ? " and " : " && ");
    return say(quadrant === home ? "line_true" : "line_false", { ...fields, test });
  }
  if (kind === "write") return say("line_write", { ...fields, row: written.at(-1)?.[0], col: written.at(-1)?.[1] });
  return say(kind === "return" && size === 1 ? "line_base" : `line_${kind}`, fields);
}

/** A row for each call, with room for the deepest, so that nothing below it jumps. @type {(table: HTMLTableElement, moment: Moment, k: number) => void} */
export function showVariables(table, { stack, counter }, k) {
  table.replaceChildren();
  table.createCaption().textContent = `tile = ${counter}`;
  table.createTHead().insertRow().append(...VARIABLES.map((textContent) => make("th", { textContent, scope: "col" })));
  const body = table.createTBody();
  for (let depth = 0; depth <= k; depth++) {
    const running = stack[depth];
    const values = running ? [...argumentsOf(running.call), running.t, running.t && running.call.size / 2] : [];
    const line = body.insertRow();
    line.className = !running ? "spare" : depth === stack.length - 1 ? "acting" : "";
    line.append(...VARIABLES.map((_, at) => make("td", { textContent: values[at] ?? "\u00a0" })));
  }
}
