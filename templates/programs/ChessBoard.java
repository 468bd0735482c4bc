// @about
import java.util.Scanner;

public class ChessBoard {
    static int[][] board;
    static int tile = 0;

    // @function
    static void ChessBoard(int tr, int tc, int dr, int dc, int size) {
        if (size == 1) return;
        // @number
        int t = ++tile;
        int s = size / 2;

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

    public static void main(String[] args) {
        // @read
        Scanner in = new Scanner(System.in);
        int k = in.nextInt(), row = in.nextInt(), col = in.nextInt();
        int n = 1 << k;
        if (k < 0 || k > 10 || row < 0 || row >= n || col < 0 || col >= n) {
            System.err.println("@bad_input");
            System.exit(1);
        }

        // @start
        board = new int[n][n];
        board[row][col] = -1;
        ChessBoard(0, 0, row, col, n);

        // @print
        String format = " %" + Math.max(2, String.valueOf(tile).length()) + "d";
        for (int[] line : board) {
            StringBuilder text = new StringBuilder();
            for (int cell : line) text.append(String.format(format, cell));
            System.out.println(text.substring(1));
        }
    }
}
