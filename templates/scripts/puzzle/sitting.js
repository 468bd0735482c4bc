// A sitting at the puzzle: the game in hand, and the games that Undo leads back to. Each change is saved.
import { Game, Position } from "./game.js";
import { savedGames } from "./saved-games.js";
import { recall, remember } from "./this-tab.js";

const sameBoard = (a, b) => a.k === b.k && a.row === b.row && a.col === b.col;

export class Sitting {
  // `linked` is the position that the address gives, if any. A saved game stays as it is until the first move.
  constructor(board, linked) {
    this.game = savedGames.open(board);
    const saved = this.now;
    const follows = linked && linked.text !== saved.text;
    // A link's tiles, while they are shown over the player's own game. With no such game, they become it.
    this.link = follows && saved.tiles.length ? linked : null;
    if (follows && !this.link) this.game = new Game([...(this.game.canUndo ? this.game.positions : []), linked]);
    // Each board that was left, with the text of its `link`, and how many positions the next game had on arrival.
    // A reload takes up this tab's trail again. Another board, or another link, starts a new one.
    const before = recall("sitting");
    const goesOn = before && sameBoard(before.board, board) && (!follows || before.link === linked.text);
    this.trail = goesOn ? before.trail : [];
    this.rememberTrail();
    // The phrase that says what is on the board.
    this.greeting = !saved.tiles.length ? "start" : follows ? "linked_over_saved" : "resumed";
  }

  get now() {
    return this.link ?? this.game.now;
  }

  get justArrived() {
    return this.trail.at(-1)?.arrivedWith === this.game.positions.length;
  }

  get canUndo() {
    return this.justArrived || this.game.canUndo;
  }

  get place() {
    return { board: this.now.board, link: this.link?.text ?? null };
  }

  rememberTrail() {
    remember("sitting", { ...this.place, trail: this.trail });
  }

  save() {
    savedGames.keep(this.game);
    this.rememberTrail();
  }

  move(position) {
    if (this.link) this.game.move(this.link);
    this.link = null;
    this.game.move(position);
    this.save();
  }

  // A hole that is `typed` passes through others on the way, and Undo should not stop at each.
  goTo(board, typed = false) {
    if (typed && this.justArrived && this.trail.at(-1).typed) this.goBack();
    if (!sameBoard(board, this.now.board)) {
      // Tiles that came from a link have had no move to save them.
      if (this.game.canUndo) savedGames.keep(this.game);
      const left = this.place;
      [this.game, this.link] = [savedGames.open(board), null];
      this.trail.push({ left, typed, arrivedWith: this.game.positions.length });
    }
    this.save();
  }

  // The game is opened afresh, since another tab may have played on.
  goBack() {
    const { board, link } = this.trail.pop().left;
    [this.game, this.link] = [savedGames.open(board), link && Position.read(board, link)];
  }

  undo() {
    if (this.link) this.link = null;
    else if (this.justArrived) this.goBack();
    else this.game.undo();
    this.save();
  }
}
