// @ts-check
// The player's state as an address, and back. Cells count from 0 there, whatever indices the picture shows.
import { chosenProgram, data, say, tileCount } from "../core.js";
import { choicesIn } from "./elements.js";
import { converted, frame } from "./frames.js";
import { lookOptions, readLook } from "./look-options.js";
import { eventCount } from "./trace.js";

/**
 * @typedef {import("../core.js").Query} Query
 * @typedef {import("./state.js").State} State
 */

const { styles, sizes } = data;
const KS = Object.keys(sizes).map(Number);
const DIVIDED = ["cut", "split"];
/** A larger board has too many steps to watch. */
const MAX_K_FOR_MOVING_STEPS = 4;

/** What the Picture "Animation" plays. @param {State} state */
export const sequenceOf = ({ k, by }) => (k > MAX_K_FOR_MOVING_STEPS || by === "level" ? "levels" : "steps");

/** The Picture under "Use this figure", and the way of advancing that goes with it. @type {(query: Query, k: number) => { kind: string, view: string, by: string | null }} */
function readPicture(query, k) {
  const kinds = choicesIn("kinds");
  const views = new Set(["board", ...DIVIDED, ...kinds.filter((kind) => kind !== "shown" && kind !== "animation")]);
  const view = query.choice("view", [...views], "board");
  const sequences = k > MAX_K_FOR_MOVING_STEPS ? ["levels"] : ["steps", "levels"];
  const animate = kinds.length && view === "board" ? query.choice("animate", sequences, null) : null;
  if (kinds.length && view !== "board" && query.has("animate")) query.ignore("animate", say("valid_animate"));
  const by = DIVIDED.includes(view) ? "split" : animate === "levels" ? "level" : null;
  return { kind: animate ? "animation" : kinds.includes(view) ? view : "shown", view, by };
}

/** @type {(query: Query, board: State) => Partial<State>} */
function readFrame(query, board) {
  const { k, style } = board;
  const { kind, view, by: implied } = readPicture(query, k);
  const named = query.choice("by", choicesIn("by"), null);
  const by = named ?? implied;
  const cut = query.choice("cut", ["0", "1"], view === "cut" && !named ? "1" : "0") === "1";
  const lasts = { step: tileCount(k), level: k, line: eventCount(2 ** k) };
  let found = null;
  for (const [name, last] of Object.entries(lasts)) {
    const number = query.whole(name, 0, last, null);
    if (number === null) continue;
    if (found || !styles[style].tiled) query.ignore(name, say("valid_frame"));
    else found = frame(name === "step" && by === "split" ? by : name, number, cut);
  }
  if (!styles[style].tiled) return { kind, ...frame("step", null) };
  if (found && by === "line") return { kind, ...converted({ ...board, ...found }, by) };
  return { kind, ...(found ?? frame(by ?? "step", DIVIDED.includes(view) && !named ? 1 : null, cut)) };
}

/** The state that an address asks for. What it leaves out is as in the page's `example`. @type {(query: Query, example: State) => State} */
export function readState(query, example) {
  const board = query.board(KS[0], KS[KS.length - 1], example);
  const readable = Object.keys(styles).filter((name) => board.k <= styles[name].max_k);
  const state = { ...example, ...board, style: query.choice("style", readable, "color") };
  Object.assign(state, readFrame(query, state), readLook(query, board.k), {
    speed: query.choice("speed", choicesIn("speed"), example.speed),
    code: query.choice("code", choicesIn("program"), example.code),
    show: query.choice("show", ["code", "board"], null),
  });
  const isBare = query.unread.size === query.fields.size;
  if (query.instead) query.instead = { ...board, indices: state.indices };
  return { ...(isBare ? example : state), notice: query.complaint() };
}

/** The query that leads back to a state. @type {(state: State, example: State) => string} */
export function searchOf(state, example) {
  const { k, row, col, step, level, line, kind, show } = state;
  /** @param {keyof State} name */
  const unusual = (name) => (state[name] === example[name] ? null : state[name]);
  const animate = kind === "animation" ? sequenceOf(state) : null;
  // These would bring a way of advancing of their own.
  const impliesBy = DIVIDED.includes(kind) || animate === "levels";
  const fields = {
    k,
    row,
    col,
    style: unusual("style"),
    step,
    level,
    by: impliesBy ? state.by : level === null ? unusual("by") : null,
    line,
    cut: state.view === "cut" ? 1 : null,
    speed: unusual("speed"),
    code: state.code === "python" && (chosenProgram() ?? "python") === "python" ? null : state.code,
    show,
    view: kind === "shown" || animate ? null : kind,
    animate,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== null).map(([name, value]) => [name, `${value}`]);
  const look = lookOptions(state).map(([name, text]) => [name, name.endsWith("label") ? text : text.replaceAll("#", "")]);
  return `?${new URLSearchParams([...given, ...look])}`.replace(/%2C|%3A|%3D/g, decodeURIComponent);
}
