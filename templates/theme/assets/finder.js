// The gallery's large boards: point at a cell or type it, and get that board with its links.
((T) => {
  "use strict";
  const { byId } = T;
  // The smallest tiles of the chain are specks on the whole board, and its cells are too small for a finger.
  const CLOSE_UP_K = 4;
  const CLOSE_UP_SIDE = 2 ** CLOSE_UP_K;
  const element = byId("board");
  const [k, row, col] = ["k", "row", "col"].map((name) => Number(byId("finder").dataset[name]));
  let chosen = T.readAddress((query) => query.board(k, k, { k, row, col }));

  function listChain() {
    const items = T.chainOf(chosen).map(({ size, home }) => T.say("chain_link", { size, corner: T.say(`corner${home}`) }));
    byId("chain").replaceChildren(...items.map((textContent) => T.make("li", { textContent })));
  }

  function pictureOf(shown) {
    const scene = T.picture(T.figure(shown));
    if (byId("show-chain").checked) T.markChain(scene, shown);
    return scene;
  }

  // The sub-board that holds the hole is tiled as a board of its own would be.
  function drawCloseUp() {
    const [row, col] = holeInCloseUp();
    const [top, left] = [chosen.row - row, chosen.col - col];
    const scene = pictureOf({ k: CLOSE_UP_K, row, col });
    const range = T.say("close_up", { top, left, bottom: top + CLOSE_UP_SIDE - 1, right: left + CLOSE_UP_SIDE - 1 });
    scene.svg.querySelector("desc").remove();
    scene.svg.querySelector("title").textContent = byId("close-up-range").textContent = range;
    closeUp.show(scene);
  }

  function chooseInCloseUp(row, col) {
    const from = holeInCloseUp();
    chooseCell(chosen.row - from[0] + row, chosen.col - from[1] + col);
  }

  function draw() {
    const file = `figures/${T.path(T.figure(chosen), "svg")}`;
    board.show(pictureOf(chosen));
    drawCloseUp();
    showFields(chosen);
    listChain();
    byId("found").textContent = T.say("hole_at", chosen);
    byId("watch").search = T.search({ ...chosen, step: 0 });
    byId("use").search = T.search(chosen);
    byId("file").href = T.here + file;
    byId("link").textContent = T.site + file;
    byId("its-row").href = `k${k}-r${chosen.row}.html#c${chosen.col}`;
  }

  function choose(change) {
    chosen = { ...chosen, ...change };
    T.notice();
    T.writeAddress(T.search({ row: chosen.row, col: chosen.col }));
    draw();
  }

  const chooseCell = (row, col) => choose({ row, col });
  const board = new T.Board(element, { current: () => [chosen.row, chosen.col], onArrow: chooseCell, onClick: chooseCell });
  const holeInCloseUp = () => [chosen.row % CLOSE_UP_SIDE, chosen.col % CLOSE_UP_SIDE];
  const closeUp = new T.Board(byId("close-up"), { current: holeInCloseUp, onArrow: chooseInCloseUp, onClick: chooseInCloseUp });
  const showFields = T.holeFields(() => chosen, choose);

  // The cells are too small to count, so the one under the mouse is named.
  element.onpointermove = element.onpointerleave = (event) => {
    const cell = event.type === "pointermove" && event.pointerType !== "touch" && board.cellAt(event);
    byId("pointed").textContent = cell ? `(${cell.join(", ")})` : "";
  };
  byId("show-chain").onchange = draw;
  // Going back, the browser restores the box.
  addEventListener("pageshow", draw);
  draw();
})(Tromino);
