/* @about */
#include <iomanip>
#include <iostream>
#include <vector>

std::vector<std::vector<int>> board;
int tile = 0;

/* @function */
void ChessBoard(int tr, int tc, int dr, int dc, int size) {
    if (size == 1) return;
    /* @number */
    int t = ++tile;
    int s = size / 2;

    /* @top_left */
    if (dr < tr + s && dc < tc + s) {
        ChessBoard(tr, tc, dr, dc, s);
    } else {
        board[tr + s - 1][tc + s - 1] = t;
        ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s);
    }

    /* @top_right */
    if (dr < tr + s && dc >= tc + s) {
        ChessBoard(tr, tc + s, dr, dc, s);
    } else {
        board[tr + s - 1][tc + s] = t;
        ChessBoard(tr, tc + s, tr + s - 1, tc + s, s);
    }

    /* @bottom_left */
    if (dr >= tr + s && dc < tc + s) {
        ChessBoard(tr + s, tc, dr, dc, s);
    } else {
        board[tr + s][tc + s - 1] = t;
        ChessBoard(tr + s, tc, tr + s, tc + s - 1, s);
    }

    /* @bottom_right */
    if (dr >= tr + s && dc >= tc + s) {
        ChessBoard(tr + s, tc + s, dr, dc, s);
    } else {
        board[tr + s][tc + s] = t;
        ChessBoard(tr + s, tc + s, tr + s, tc + s, s);
    }
}

int main() {
    /* @read */
    int k, row, col;
    if (!(std::cin >> k >> row >> col) || k < 0 || k > 10 ||
        row < 0 || row >= (1 << k) || col < 0 || col >= (1 << k)) {
        std::cerr << "@bad_input\n";
        return 1;
    }

    /* @start */
    int n = 1 << k;
    board.assign(n, std::vector<int>(n, 0));
    board[row][col] = -1;
    ChessBoard(0, 0, row, col, n);

    /* @print */
    int width = 2;
    for (int rest = tile; rest >= 100; rest /= 10) width++;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            std::cout << std::setw(width) << board[r][c] << (c + 1 < n ? ' ' : '\n');
        }
    }
}
