// The gallery's large boards: point at a cell or type it, and get that board with its links.
import { Board, byId, chainOf, figure, here, holeFields, listen, make, markChain, notice, path, picture, readAddress, say, search, site, writeAddress } from "../core.js";

// The smallest tiles of the chain are specks on the whole board, and its cells are too small for a finger.
const CLOSE_UP_K = 4;
const CLOSE_UP_SIDE = 2 ** CLOSE_UP_K;
const element = byId("board");
const [k, row, col] = ["k", "row", "col"].map((name) => Number(byId("finder").dataset[name]));
let chosen = readAddress((query) => query.board(k, k, { k, row, col }));

function listChain() {
  const items = chainOf(chosen).map(({ size, home }) => say("chain_link", { size, corner: say(`corner${home}`) }));
  byId("chain").replaceChildren(...items.map((textContent) => make("li", { textContent })));
}

function pictureOf(shown) {
  const scene = picture(figure(shown));
  if (byId("show-chain").checked) markChain(scene, shown);
  return scene;
}

// The sub-board that holds the hole is tiled as a board of its own would be.
function drawCloseUp() {
  const [row, col] = holeInCloseUp();
  const [top, left] = [chosen.row - row, chosen.col - col];
  const scene = pictureOf({ k: CLOSE_UP_K, row, col });
  const range = say("close_up", { top, left, bottom: top + CLOSE_UP_SIDE - 1, right: left + CLOSE_UP_SIDE - 1 });
  scene.svg.querySelector("desc").remove();
  scene.svg.querySelector("title").textContent = byId("close-up-range").textContent = range;
  closeUp.show(scene);
}

function chooseInCloseUp(row, col) {
  const from = holeInCloseUp();
  chooseCell(chosen.row - from[0] + row, chosen.col - from[1] + col);
}

function draw() {
  const file = `figures/${path(figure(chosen), "svg")}`;
  board.show(pictureOf(chosen));
  drawCloseUp();
  showFields(chosen);
  listChain();
  byId("found").textContent = say("hole_at", chosen);
  byId("watch").search = search({ ...chosen, step: 0 });
  byId("use").search = search(chosen);
  byId("file").href = here + file;
  byId("link").textContent = site + file;
  byId("its-row").href = `k${k}-r${chosen.row}.html#c${chosen.col}`;
}

function choose(change) {
  chosen = { ...chosen, ...change };
  notice();
  writeAddress(search({ row: chosen.row, col: chosen.col }));
  draw();
}

const chooseCell = (row, col) => choose({ row, col });
const board = new Board(element, { current: () => [chosen.row, chosen.col], onArrow: chooseCell, onClick: chooseCell });
const holeInCloseUp = () => [chosen.row % CLOSE_UP_SIDE, chosen.col % CLOSE_UP_SIDE];
const closeUp = new Board(byId("close-up"), { current: holeInCloseUp, onArrow: chooseInCloseUp, onClick: chooseInCloseUp });
const showFields = holeFields(() => chosen, choose);

// The cells are too small to count, so the one under the mouse is named.
element.onpointermove = element.onpointerleave = (event) => {
  const cell = event.type === "pointermove" && event.pointerType !== "touch" && board.cellAt(event);
  byId("pointed").textContent = cell ? `(${cell.join(", ")})` : "";
};
byId("show-chain").onchange = draw;
// Going back, the browser restores the box.
listen("pageshow", draw);
draw();
