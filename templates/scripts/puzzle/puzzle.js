// "Try it yourself": the puzzle's board and controls, by mouse, touch or keyboard.
import { Board, byId, covers, holeFields, listen, notice, pageAddress, readAddress, say, search as queryOf, tileCount, wholeNumber, writeAddress } from "../core.js";
import { completion } from "./completion.js";
import { elbowOf, Position, tileAtElbow, without } from "./game.js";
import { deadEnd, hint as hintFor } from "./hint.js";
import { markAddress, openedAtOwnAddress } from "./own-address.js";
import { puzzlePicture } from "./puzzle-picture.js";
import { savedGames } from "./saved-games.js";
import { Sitting } from "./sitting.js";

const EXAMPLE = { k: 3, row: 1, col: 5 };
const CLOCKWISE = [1, 3, 0, 2];
const DOUBLE_TAP_MS = 500;
const ks = [...byId("k").options].map((option) => Number(option.value));
const element = byId("board");

let sitting = readAddress((query) => {
  const named = ["k", "row", "col", "hole", "tiles"].some((name) => query.has(name));
  const opened = (!named && savedGames.latest(ks)) || query.board(ks[0], ks.at(-1), EXAMPLE);
  const read = (text) => Position.read(opened, text) ?? undefined;
  const linked = query.read("tiles", read, say("valid_tiles"), null);
  return new Sitting(opened, linked?.tiles.length && !openedAtOwnAddress ? linked : null);
});
let home = 1; // The corner that the tile in hand is missing.
let cursor = [1, 0]; // Where Enter acts. It shows while `aiming`.
let aiming = false;
let pointed = null; // Where a click would act. A hint moves the cursor, but cannot move the mouse.
let hint = {};
let picking = false; // Whether the next cell chosen becomes the hole.
let pressedAt = 0;
let tapped = null; // The tile that the latest click placed or took back, and when.

// The preview and the move both ask here. Any cell of a hinted tile stands for that tile.
const tileFor = (cell) => (hint.tile && covers(hint.tile, ...cell) ? hint.tile : tileAtElbow(...cell, home));
const search = (withTiles) => queryOf({ ...sitting.now.board, tiles: (withTiles && sitting.now.text) || null });

function draw() {
  const { now } = sitting;
  const tally = say("count", { placed: now.tiles.length, count: tileCount(now.board.k) });
  const aimed = pointed ?? (aiming && cursor);
  const preview = aimed && !picking && now.isFree(aimed) && tileFor(aimed);
  board.show(puzzlePicture(now, tally, { hint, preview, cursor: aiming ? cursor : null }));
  showFields(now.board);
  byId("tally").textContent = tally;
  byId("k").value = now.board.k;
  byId("pieces").elements[home].checked = true;
  byId("undo").setAttribute("aria-disabled", !sitting.canUndo);
  byId("clear").setAttribute("aria-disabled", !now.tiles.length);
  byId("pick").setAttribute("aria-pressed", picking);
  byId("link").textContent = pageAddress() + search(byId("with-tiles").checked);
  byId("puzzle").classList.toggle("won", now.won && !picking);
}

function tell(phrase, fields) {
  const { now } = sitting;
  if (now.won && !picking && phrase !== "linked_over_saved") phrase = now.strays.length ? "won_own" : "won";
  byId("told").textContent = say(phrase, { ...now.board, ...fields });
  draw();
}

function updateAddress() {
  writeAddress(search(true));
  markAddress(search(true), savedGames.holds(sitting.now));
}

// After any change of position. `stillTrue` is a hint that has outlived it.
function changed(phrase, fields, stillTrue = {}) {
  [hint, picking, tapped] = [stillTrue, false, null];
  cursor = cursor.map((at) => Math.min(at, sitting.now.side - 1));
  notice();
  updateAddress();
  tell(phrase, fields);
}

function goTo(to, typed) {
  sitting.goTo(to, typed);
  pointed = null;
  const phrase = sitting.now.tiles.length ? "new_board_resumed" : "new_board";
  changed(sitting.justArrived ? phrase : "same_board");
}

function takeBack(tile) {
  const left = hint.takeBack?.includes(tile) && without(hint.takeBack, [tile]);
  sitting.move(sitting.now.without([tile]));
  if (!left?.length) return changed(left ? "way_clear" : "removed");
  const next = deadEnd(left);
  cursor = elbowOf(left.at(-1));
  changed(next.phrase, next.fields, next);
}

// Returns the tile that it placed or took back.
function act(...cell) {
  const { now } = sitting;
  const [under, tile] = [now.tileAt(...cell), tileFor(cell)];
  cursor = cell;
  if (picking) {
    goTo({ k: now.board.k, row: cell[0], col: cell[1] });
    return tile;
  }
  if (under) {
    takeBack(under);
    return under;
  }
  if (!now.fits(tile)) {
    hint = {};
    return tell(now.isHole(...cell) ? "on_hole" : "no_fit");
  }
  const [row, col] = elbowOf(tile);
  sitting.move(now.with(tile));
  changed("placed", { row, col });
  return tile;
}

// The second half of a double tap would undo the first.
function click(...cell) {
  if (tapped && pressedAt - tapped.at < DOUBLE_TAP_MS && covers(tapped.tile, ...cell)) return;
  const tile = act(...cell);
  tapped = tile && { tile, at: pressedAt };
}

function aim(row, col) {
  const { now } = sitting;
  [cursor, aiming, pointed] = [[row, col], true, null];
  const what = now.tileAt(row, col) ? "covered" : now.isHole(row, col) ? "hole" : "free";
  byId("cursor").textContent = say("cursor", { row, col, what: say(`cursor_${what}`) });
  draw();
}

function turn(to) {
  const fields = { corner: say(`corner${to}`) };
  [home, tapped] = [to, null];
  if (!hint.tile) {
    byId("cursor").textContent = say("turned", fields);
    return draw();
  }
  // The hinted tile is no longer the one in hand.
  hint = {};
  tell("turned", fields);
}

function giveHint() {
  [picking, tapped] = [false, null];
  if (sitting.now.won) return tell("won");
  hint = hintFor(sitting.now);
  home = hint.tile?.home ?? home;
  cursor = elbowOf(hint.tile ?? hint.takeBack.at(-1));
  tell(hint.phrase, hint.fields);
}

function undo() {
  if (!sitting.canUndo) return;
  sitting.undo();
  changed("undone");
}

function pick(on) {
  [picking, hint, tapped] = [on, {}, null];
  if (sitting.link) tell(on ? "picking_linked" : "linked_over_saved");
  else tell(on ? "picking" : "start");
  if (on) element.focus();
}

function anyBoard(k) {
  const [row, col] = [0, 1].map(() => Math.floor(Math.random() * 2 ** k));
  return sitting.now.isHole(row, col) ? anyBoard(k) : { k, row, col };
}

// A hole that was typed off the board, such as (12, 3) on the 8×8, may have been meant for this size.
function boardOfSize(k) {
  const [row, col] = ["row", "col"].map((name) => wholeNumber(byId(name).value, 0, 2 ** k - 1));
  if (Math.max(row, col) >= sitting.now.side) return { k, row, col };
  return savedGames.latest([k]) ?? anyBoard(k);
}

function showAim(shown, cell = null) {
  [aiming, pointed] = [shown, cell];
  draw();
}

const rotate = () => turn(CLOCKWISE[home]);
const place = () => act(...cursor);
const LETTERS = new Map([["r", rotate], ["u", undo], ["h", giveHint]]);

function actionOf({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key?.toLowerCase();
  if (altKey) return null;
  // A field has an undo of its own.
  if (ctrlKey || metaKey) return letter === "z" && !shiftKey && target.type !== "number" && undo;
  if (key === "Escape") return picking && (() => pick(false));
  if (key === "Enter" || key === " ") return target === element && place;
  // Single letters act only while the puzzle has the focus, or dictated words would play it.
  return byId("puzzle").contains(target) && !target.closest(".fields label") && LETTERS.get(letter);
}

const board = new Board(element, { current: () => cursor, onArrow: aim, onClick: click });
const showFields = holeFields(() => sitting.now.board, (change) => goTo({ ...sitting.now.board, ...change }, true));

listen("keydown", (event) => {
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  aiming ||= event.target === element;
  if (!(event.repeat && action === place)) action();
});
element.onpointerdown = (event) => (pressedAt = event.timeStamp);
element.onpointermove = (event) => {
  const cell = event.pointerType === "touch" ? null : board.cellAt(event);
  if (`${cell}` === `${pointed}`) return;
  cursor = cell ?? cursor;
  showAim(Boolean(cell), cell);
};
element.oncontextmenu = (event) => {
  event.preventDefault();
  rotate();
};
element.onfocus = () => showAim(aiming || element.matches(":focus-visible"), pointed);
element.onpointerleave = element.onblur = () => showAim(false);
byId("pieces").onchange = ({ target }) => turn(Number(target.value));
byId("rotate").onclick = rotate;
byId("undo").onclick = undo;
byId("hint").onclick = giveHint;
byId("pick").onclick = () => pick(!picking);
byId("new-hole").onclick = () => goTo(anyBoard(sitting.now.board.k));
byId("with-tiles").onchange = draw;
byId("k").onchange = ({ target }) => goTo(boardOfSize(Number(target.value)));
byId("clear").onclick = () => {
  if (!sitting.now.tiles.length) return;
  sitting.move(new Position(sitting.now.board));
  changed("cleared");
};
savedGames.watch(() => sitting.now.board, () => {
  sitting = new Sitting(sitting.now.board, null);
  changed(sitting.greeting);
});
// A link within the page, such as "Skip to the content", leaves an entry in the history with the tiles of that time.
listen("popstate", updateAddress);
if (openedAtOwnAddress && location.search) updateAddress();
else markAddress(location.search, savedGames.holds(sitting.now));
byId("saved").hidden = !savedGames.allowed;
tell(sitting.greeting);

// For the tests, which hold it to Python's solver.
Object.assign(Tromino, { completion });
