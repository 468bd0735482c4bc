// The player on every page that has one: one state, kept in the address, and its views.
import {
  Board, byId, data, figure as figureOf, notice, playerPicture, readAddress, say, search as queryOf, tileCount,
  writeAddress,
} from "../core.js";
import { alone } from "./alone.js";
import { frame as frameOf, player as transportOf } from "./player.js";
import { tell } from "./story.js";
import { tree } from "./tree.js";

const { styles, sizes } = data;
const player = byId("player");
// A frame only reads its address, and a file on its own has none: its host may add anything there.
const { address, playing, marks, ...given } = JSON.parse(player.dataset.start);
const ks = Object.keys(sizes).map(Number);
const choices = (id) => [...byId(id).options].map((option) => option.value);
const plain = figureOf({ by: "step", speed: "1", ...given });
const example = { ...plain, ...frameOf(plain.by, plain.step ?? plain.level) };

function readFrame(query, k, tiled) {
  const view = query.choice("view", ["board", "split"], "board");
  const by = query.choice("by", choices("by"), view === "split" ? view : null);
  const cut = query.choice("cut", ["0", "1"], "0") === "1";
  let frame = null;
  for (const [name, last] of [["step", tileCount(k)], ["level", k]]) {
    const number = query.whole(name, 0, last, null);
    if (number === null) continue;
    if (frame || !tiled) query.ignore(name, say("valid_frame"));
    else frame = frameOf(name === "step" && by === "split" ? by : name, number, cut);
  }
  return frame ?? (tiled ? frameOf(by ?? "step", view === "split" ? 1 : null) : frameOf("step", null));
}

function read(query) {
  const board = query.board(ks[0], ks.at(-1), example);
  const readable = Object.keys(styles).filter((name) => board.k <= styles[name].max_k);
  const style = query.choice("style", readable, "color");
  const frame = readFrame(query, board.k, styles[style].tiled);
  const speed = query.choice("speed", choices("speed"), example.speed);
  return query.unread.size === query.fields.size ? example : { ...example, ...board, style, ...frame, speed };
}

let state = address ? readAddress(read) : example;
const current = () => state;

function search() {
  const { k, row, col, step, level } = state;
  const unusual = (name) => (state[name] === example[name] ? null : state[name]);
  const by = level === null ? unusual("by") : null;
  return queryOf({ k, row, col, style: unusual("style"), step, level, by, cut: state.cut ? 1 : null, speed: unusual("speed") });
}

function change(fields) {
  state = { ...state, ...fields };
  // The message about a typed row outlasts the frames that play meanwhile.
  if ("row" in fields || "col" in fields || !byId("settings")) notice();
  if (address === "kept") writeAddress(search());
  for (const show of views) show(state);
}

function showBoard(figure) {
  const scene = playerPicture(figure);
  if (marks) scene.svg.append(...new DOMParser().parseFromString(marks, "image/svg+xml").querySelectorAll("svg > g"));
  board.show(scene);
  player.classList.toggle("dividing", figure.by === "split");
  byId("tree").replaceChildren(figure.by === "split" ? tree(figure) : "");
}

const moveHole = (row, col) => change({ row, col });
const board = new Board(byId("board"), {
  current: () => [state.row, state.col],
  onArrow: moveHole,
  onClick: moveHole,
});
const transport = transportOf(current, change);
const views = [showBoard, tell, transport.show];
if (byId("open-viewer")) views.push(() => (byId("open-viewer").search = search()));
alone(current, transport);

// `viewsOf` gives the views that only some pages have.
export function start(viewsOf = () => []) {
  views.push(...viewsOf(current, change, search));
  for (const show of views) show(state);
  if (playing && !matchMedia("(prefers-reduced-motion: reduce)").matches) transport.play();
}
