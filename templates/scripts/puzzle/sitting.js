// A sitting at the puzzle: the game in hand, and the games that Undo leads back to. Each change is saved.
import { Game } from "./game.js";
import { savedGames } from "./saved-games.js";

const sameBoard = (a, b) => a.k === b.k && a.row === b.row && a.col === b.col;

export class Sitting {
  // `linked` is the position that the address gives, if any. A saved game stays as it is until the first move.
  constructor(board, linked) {
    this.game = savedGames.open(board);
    // Each game that was left, and how many positions the next had on arrival.
    this.trail = [];
    const saved = this.now;
    const follows = linked && linked.text !== saved.text;
    if (follows && saved.tiles.length) this.game.move(linked);
    else if (follows) this.game = new Game([linked]);
    // The phrase that says what is on the board.
    this.greeting = !saved.tiles.length ? "start" : follows ? "linked_over_saved" : "resumed";
  }

  get now() {
    return this.game.now;
  }

  get justArrived() {
    return this.trail.at(-1)?.arrivedWith === this.game.positions.length;
  }

  get canUndo() {
    return this.justArrived || this.game.canUndo;
  }

  move(position) {
    this.game.move(position);
    savedGames.keep(this.game);
  }

  // A hole that is `typed` passes through others on the way, and Undo should not stop at each.
  goTo(board, typed = false) {
    if (typed && this.justArrived && this.trail.at(-1).typed) this.game = this.trail.pop().left;
    if (!sameBoard(board, this.now.board)) {
      const left = this.game;
      this.game = savedGames.open(board);
      this.trail.push({ left, typed, arrivedWith: this.game.positions.length });
    }
    savedGames.keep(this.game);
  }

  undo() {
    if (this.justArrived) this.game = this.trail.pop().left;
    else this.game.undo();
    savedGames.keep(this.game);
  }
}
