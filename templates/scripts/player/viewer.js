// The player on every page that has one: it keeps the state, and shows each change in every view.
import { Board, byId, chosenProgram, ownQuery, writeAddress } from "../core.js";
import { readState, searchOf } from "./address.js";
import { alone } from "./alone.js";
import { choicesIn, setText } from "./elements.js";
import { frame } from "./frames.js";
import { programChoice } from "./listing.js";
import { showMatrix } from "./matrix.js";
import { player as transportOf } from "./player.js";
import { playerScene } from "./scene.js";
import { changed, stateOf } from "./state.js";
import { tell } from "./story.js";
import { tree } from "./tree.js";

const player = byId("player");
// A file on its own has no address: its host may add anything there. A frame only reads its own.
const { address, playing, ...given } = JSON.parse(player.dataset.start);
const keepsAddress = address && (window.top === window || !player.classList.contains("alone"));
const plain = stateOf({ code: choicesIn("program").find((code) => code === chosenProgram()) ?? "python", ...given });
export const example = { ...plain, ...frame(plain.by, plain.step ?? plain.level, plain.view === "cut") };

/**
 * `viewsOf` gives the views that only some pages have.
 * @param {(store: import("./state.js").Store) => import("./state.js").View[]} viewsOf
 */
export function start(viewsOf = () => []) {
  let state = address ? readState(ownQuery(), example) : example;
  const store = { current: () => state, change };

  function change(fields) {
    // A frame has no room to keep its notice once the player moves.
    state = changed(state, document.body.classList.contains("framed") && "step" in fields ? { notice: "", ...fields } : fields);
    if (keepsAddress) writeAddress(searchOf(state, example));
    for (const show of views) show(state);
  }

  function showBoard(figure) {
    board.show(playerScene(figure));
    player.classList.toggle("dividing", figure.by === "split");
    player.classList.toggle("tracing", figure.by === "line");
    player.querySelector(".tree").replaceChildren(figure.by === "split" ? tree(figure) : "");
    setText(byId("notice"), figure.notice);
  }

  const transport = transportOf(store);
  const screen = alone(store, transport);
  const moveHole = (row, col) => change({ row, col });
  const board = new Board(byId("board"), {
    current: () => [state.row, state.col],
    onArrow: moveHole,
    onClick: (row, col) => screen.takesClick() && moveHole(row, col),
  });
  const views = [screen.show, showBoard, programChoice(store), tell, showMatrix, transport.show];
  if (byId("open-viewer")) views.push(() => (byId("open-viewer").search = searchOf(state, example)));
  views.push(...viewsOf(store));
  for (const show of views) show(state);
  if (playing && !matchMedia("(prefers-reduced-motion: reduce)").matches) transport.play();
}
