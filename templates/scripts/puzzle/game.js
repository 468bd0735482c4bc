// The puzzle's rules. They know nothing of the page. Any tiling wins.
import { cellsOf, covers, data, tileCount, tiles as tilesOf } from "../core.js";

// A tile's elbow is the corner of its box opposite the missing one.
export const tileAtElbow = (row, col, home) => ({ row: row - 1 + (home >> 1), col: col - 1 + (home & 1), home });
export const elbowOf = ({ row, col, home }) => [row + 1 - (home >> 1), col + 1 - (home & 1)];
export const sameTile = (a, b) => a.row === b.row && a.col === b.col && a.home === b.home;
export const without = (tiles, others) => tiles.filter((tile) => !others.some((other) => sameTile(tile, other)));

// Addresses hold a tile as this number, so it can never change.
const codeOf = ({ row, col, home }, side) => (row * side + col) * 4 + home;
const tileOf = (code, side) => ({ row: Math.floor(code / 4 / side), col: Math.floor(code / 4) % side, home: code % 4 });

export const everyTile = (side) =>
  Array.from({ length: 4 * side * side }, (_, code) => tileOf(code, side)).filter(({ row, col }) => Math.max(row, col) < side - 1);

// A board and the tiles on it, oldest first. A move makes a new position.
export class Position {
  constructor(board, tiles = []) {
    this.board = board;
    this.side = 2 ** board.k;
    this.tiles = tiles;
  }

  // The position that `text` describes, or null if its tiles are not on the board, or overlap.
  static read(board, text) {
    return new Position(board).withWritten(text);
  }

  // Likewise, for more tiles on this position.
  withWritten(text) {
    let position = new Position(this.board, this.tiles);
    for (const code of text ? text.split(".") : []) {
      const tile = tileOf(Number(code), position.side);
      if (!/^\d+$/.test(code) || !position.fits(tile)) return null;
      position = position.with(tile);
    }
    return position;
  }

  get text() {
    return this.tiles.map((tile) => codeOf(tile, this.side)).join(".");
  }

  get won() {
    return this.tiles.length === tileCount(this.board.k);
  }

  // The tiles that the recursion would not place.
  get strays() {
    return without(this.tiles, tilesOf(this.board));
  }

  isHole(row, col) {
    return row === this.board.row && col === this.board.col;
  }

  tileAt(row, col) {
    const inBox = (tile) => (row - tile.row) >> 1 === 0 && (col - tile.col) >> 1 === 0;
    return this.tiles.find((tile) => inBox(tile) && covers(tile, row, col));
  }

  isFree(cell) {
    return cell.every((at) => at >= 0 && at < this.side) && !this.isHole(...cell) && !this.tileAt(...cell);
  }

  fits(tile) {
    return cellsOf(tile).every((cell) => this.isFree(cell));
  }

  // A tile takes the first colour that none of its neighbours has, and keeps it.
  with({ row, col, home }) {
    const around = cellsOf({ row, col, home }).flatMap(([r, c]) => [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]);
    const taken = around.map((cell) => this.tileAt(...cell)?.colour);
    const palette = data.colours.puzzle;
    const colour = palette.find((candidate) => !taken.includes(candidate)) ?? palette[0];
    return new Position(this.board, [...this.tiles, { row, col, home, colour }]);
  }

  without(tiles) {
    return new Position(this.board, without(this.tiles, tiles));
  }
}

// One board's position, and those that Undo leads back through.
export class Game {
  constructor(positions) {
    this.positions = positions;
  }

  get now() {
    return this.positions.at(-1);
  }

  get canUndo() {
    return this.positions.length > 1 || this.now.tiles.length > 0;
  }

  move(position) {
    this.positions.push(position);
  }

  // Before the oldest position that is known, its tiles went down one by one.
  undo() {
    const undone = this.positions.pop();
    if (!this.positions.length) this.move(undone.without(undone.tiles.slice(-1)));
  }
}
