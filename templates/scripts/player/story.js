// What the player says beside the board: a sentence, the chain of calls, the code and the matrix.
import { byId, callAt, cellsOf, coverer, data, isFrame, make, say, shown } from "../core.js";

const MAX_K_FOR_MATRIX = 4;
const corner = (index) => say(`corner${index}`);

// A large board has a ring round its real hole, and a stand-in's is too small to see, so there it is named by its cell.
function holeOf(call, figure) {
  if (!coverer(call)) return say("real_hole");
  const [row, col] = call.hole.map((at) => at + (figure.indices ?? 0));
  const isSplit = figure.view === "split";
  const isMarked = 2 ** figure.k < data.drawing.ringFromSide && !(isSplit && data.styles[figure.style].numbered);
  return say(!isMarked ? "stand_in_at" : isSplit ? "stand_in_dotted" : "stand_in", { row, col });
}

function sentence(figure, newest) {
  const first = figure.indices ?? 0;
  if (!data.styles[figure.style].tiled) return say("told_blank");
  if (!isFrame(figure)) return say("told_end");
  if (figure.level) {
    const { size, level } = newest[0];
    return say(level > 1 ? "told_level" : "told_first_level", { size, n: level, count: newest.length });
  }
  if (!figure.step) return say("told_start", { row: figure.row + first, col: figure.col + first });
  const call = callAt(figure);
  const fields = { size: call.size, half: call.size / 2, n: call.number, corner: corner(call.home), hole: holeOf(call, figure) };
  const kind = figure.view !== "split" ? "told" : figure.cut ? "told_cut" : "told_placed";
  return say(`${kind}_${call.size > 2 ? "centre" : "block"}`, fields);
}

// Each link of the chain is [code, remark].
function chain(figure, call) {
  const links = [];
  for (; call; call = call.caller) {
    const { top, left, size, hole, level, caller } = call;
    if (figure.level && caller) {
      links.unshift([`ChessBoard(…, ${size})`, say("calls_of_level", { size, count: 4 ** (level - 1) })]);
    } else {
      links.unshift([`ChessBoard(${[top, left, ...hole, size].join(", ")})`, caller ? corner(call.quadrant) : say("whole_board")]);
    }
  }
  return links;
}

function showCalls(figure, call) {
  const list = byId("calls");
  list.style.setProperty("--depth", figure.k);
  list.replaceChildren();
  for (const [code, remark] of chain(figure, call)) {
    const item = list.appendChild(make("li"));
    item.append(make("code", { textContent: code }), make("span", { textContent: remark }));
  }
  if (!list.children.length) list.append(make("li", { textContent: say("no_calls") }));
}

// The lines that place the frame's tiles, and those that made their calls.
function showCode(figure, call, newest) {
  const running = new Set(newest.length ? ["place"] : call ? ["start"] : []);
  for (const { home } of newest) for (const quadrant of [0, 1, 2, 3]) if (quadrant !== home) running.add(`cover${quadrant}`);
  const made = (newest.length ? newest : [call]).filter((each) => each?.caller);
  const callers = new Set(made.map(({ quadrant, caller }) => `${quadrant === caller.home ? "home" : "call"}${quadrant}`));
  for (const line of document.querySelectorAll(".source [data-role]")) {
    line.classList.toggle("running", running.has(line.dataset.role));
    line.classList.toggle("caller", callers.has(line.dataset.role));
  }
}

function showMatrix(figure, tiles, newest) {
  const table = byId("matrix-table");
  table.replaceChildren();
  byId("matrix-box").hidden = figure.k > MAX_K_FOR_MATRIX;
  if (figure.k > MAX_K_FOR_MATRIX) return;
  const side = 2 ** figure.k;
  table.classList.toggle("large", figure.k === MAX_K_FOR_MATRIX);
  const write = (cell, textContent, className) => Object.assign(cell, { textContent, className });
  for (let row = 0; row < side; row++) {
    const line = table.insertRow();
    for (let col = 0; col < side; col++) write(line.insertCell(), 0, "unset");
  }
  write(table.rows[figure.row].cells[figure.col], -1, "hole");
  for (const tile of tiles) {
    const kind = newest.includes(tile) ? "newest" : "";
    for (const [row, col] of cellsOf(tile)) write(table.rows[row].cells[col], tile.number, kind);
  }
}

export const tell = (figure) => {
  const { tiles, newest } = shown(figure);
  byId("told").textContent = sentence(figure, newest);
  const call = newest[0] ?? (isFrame(figure) ? callAt(figure) : null);
  showCalls(figure, call);
  showCode(figure, call, newest);
  if (byId("matrix-box")) showMatrix(figure, tiles, newest);
};
