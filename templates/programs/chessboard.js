// @about
let board;
let tile = 0;

// @function
function ChessBoard(tr, tc, dr, dc, size) {
  if (size === 1) return;
  // @number
  const t = ++tile;
  const s = size / 2;

  // @top_left
  if (dr < tr + s && dc < tc + s) {
    ChessBoard(tr, tc, dr, dc, s);
  } else {
    board[tr + s - 1][tc + s - 1] = t;
    ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s);
  }

  // @top_right
  if (dr < tr + s && dc >= tc + s) {
    ChessBoard(tr, tc + s, dr, dc, s);
  } else {
    board[tr + s - 1][tc + s] = t;
    ChessBoard(tr, tc + s, tr + s - 1, tc + s, s);
  }

  // @bottom_left
  if (dr >= tr + s && dc < tc + s) {
    ChessBoard(tr + s, tc, dr, dc, s);
  } else {
    board[tr + s][tc + s - 1] = t;
    ChessBoard(tr + s, tc, tr + s, tc + s - 1, s);
  }

  // @bottom_right
  if (dr >= tr + s && dc >= tc + s) {
    ChessBoard(tr + s, tc + s, dr, dc, s);
  } else {
    board[tr + s][tc + s] = t;
    ChessBoard(tr + s, tc + s, tr + s, tc + s, s);
  }
}

// @read
process.stdin.once("data", (input) => {
  process.stdin.destroy();
  const [k, row, col] = String(input).trim().split(/\s+/).map(Number);
  const n = 2 ** k;
  const below = (value, limit) => Number.isInteger(value) && value >= 0 && value < limit;
  if (!(below(k, 11) && below(row, n) && below(col, n))) {
    console.error("@bad_input");
    process.exit(1);
  }

  // @start
  board = Array.from({ length: n }, () => Array(n).fill(0));
  board[row][col] = -1;
  ChessBoard(0, 0, row, col, n);

  // @print
  const width = Math.max(2, String(tile).length);
  for (const line of board) {
    console.log(line.map((cell) => String(cell).padStart(width)).join(" "));
  }
});
