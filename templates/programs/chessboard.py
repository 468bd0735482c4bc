# @about


# @function
def ChessBoard(tr, tc, dr, dc, size):
    global tile
    if size == 1:
        return
    tile += 1
    # @number
    t = tile
    s = size // 2

    # @top_left
    if dr < tr + s and dc < tc + s:
        ChessBoard(tr, tc, dr, dc, s)
    else:
        board[tr + s - 1][tc + s - 1] = t
        ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s)

    # @top_right
    if dr < tr + s and dc >= tc + s:
        ChessBoard(tr, tc + s, dr, dc, s)
    else:
        board[tr + s - 1][tc + s] = t
        ChessBoard(tr, tc + s, tr + s - 1, tc + s, s)

    # @bottom_left
    if dr >= tr + s and dc < tc + s:
        ChessBoard(tr + s, tc, dr, dc, s)
    else:
        board[tr + s][tc + s - 1] = t
        ChessBoard(tr + s, tc, tr + s, tc + s - 1, s)

    # @bottom_right
    if dr >= tr + s and dc >= tc + s:
        ChessBoard(tr + s, tc + s, dr, dc, s)
    else:
        board[tr + s][tc + s] = t
        ChessBoard(tr + s, tc + s, tr + s, tc + s, s)


# @read
k, row, col = map(int, input().split())
if not (0 <= k <= 10 and 0 <= row < 2**k and 0 <= col < 2**k):
    raise SystemExit("@bad_input")

# @start
n = 2**k
board = [[0] * n for _ in range(n)]
board[row][col] = -1
tile = 0
ChessBoard(0, 0, row, col, n)

# @print
width = max(2, len(str(tile)))
for line in board:
    print(*(str(cell).rjust(width) for cell in line))
