// What the player says beside the board: a sentence, the chain of calls, and the lines of the code.
import { byId, callAt, coverer, data, firstIndex, isFrame, make, say, shown } from "../core.js";
import { argumentsOf, eventSentence, showVariables } from "./lines.js";
import { callingRole, linesOfEvent, markLines } from "./listing.js";
import { momentAt } from "./trace.js";

const corner = (index) => say(`corner${index}`);

// A large board has a ring round its real hole, and a stand-in's is too small to see, so there it is named by its cell.
function holeOf(call, figure) {
  if (!coverer(call)) return say("real_hole");
  const [row, col] = call.hole.map((at) => at + (firstIndex(figure) ?? 0));
  const isSplit = figure.view !== "board";
  const isMarked = 2 ** figure.k < data.drawing.ringFromSide && !(isSplit && data.styles[figure.style].numbered);
  return say(!isMarked ? "stand_in_at" : isSplit ? "stand_in_dotted" : "stand_in", { row, col });
}

function sentence(figure, newest) {
  const first = firstIndex(figure) ?? 0;
  if (!data.styles[figure.style].tiled) return say("told_blank");
  if (!isFrame(figure)) return say("told_end");
  if (figure.level) {
    const { size, level } = newest[0];
    return say(level > 1 ? "told_level" : "told_first_level", { size, n: level, count: newest.length });
  }
  if (!figure.step) return say("told_start", { row: figure.row + first, col: figure.col + first });
  const call = callAt(figure);
  const fields = { size: call.size, half: call.size / 2, n: call.number, corner: corner(call.home), hole: holeOf(call, figure) };
  const kind = { board: "told", cut: "told_cut", split: "told_placed" }[figure.view];
  return say(`${kind}_${call.size > 2 ? "centre" : "block"}`, fields);
}

// Each link of the chain is [code, remark].
function chain(figure, call) {
  const links = [];
  for (; call; call = call.caller) {
    const { size, level, caller } = call;
    if (figure.level && caller) {
      links.unshift([`ChessBoard(…, ${size})`, say("calls_of_level", { size, count: 4 ** (level - 1) })]);
    } else {
      links.unshift([`ChessBoard(${argumentsOf(call, firstIndex(figure) ?? 0).join(", ")})`, caller ? corner(call.quadrant) : say("whole_board")]);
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
function showCode(call, newest) {
  const running = new Set(newest.length ? ["place"] : call ? ["start"] : []);
  for (const { home } of newest) for (const quadrant of [0, 1, 2, 3]) if (quadrant !== home) running.add(`cover${quadrant}`);
  const made = (newest.length ? newest : [call]).filter((each) => each?.caller);
  const callers = new Set(made.map(({ quadrant, caller }) => callingRole(caller, quadrant)));
  markLines({ running: [...running], callers: [...callers] });
}

function tellLine(state) {
  const moment = momentAt(state, state.line);
  byId("told").textContent = eventSentence(moment, state);
  showVariables(byId("variables"), moment, state);
  markLines(linesOfEvent(moment));
}

export const tell = (figure) => {
  const isLine = figure.line !== null;
  byId("calls").hidden = isLine;
  byId("variables").hidden = !isLine;
  if (isLine) return tellLine(figure);
  const { newest } = shown(figure);
  byId("told").textContent = sentence(figure, newest);
  const call = newest[0] ?? (isFrame(figure) ? callAt(figure) : null);
  showCalls(figure, call);
  showCode(call, newest);
};
