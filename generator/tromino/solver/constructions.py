"""Named boards, and the tilings that a proof builds for them with no search."""

from collections.abc import Sequence

from tromino.model import Board, Cell, Region, Tile
from tromino.recursion import tile_board
from tromino.solver.regions import covered_by


def l_board(arm: int) -> Board:
    """Three arm x arm blocks: a square less its top-right quarter."""
    return _of_blocks(["#.", "##"], arm)


def t_board(block: int) -> Board:
    """Four block x block squares: three in a row, and one below the middle."""
    return _of_blocks(["###", ".#."], block)


def _of_blocks(plan: list[str], block: int) -> Board:
    whole = Board(len(plan) * block, len(plan[0]) * block)
    gaps = ((r, c) for r, c in whole.cells() if plan[r // block][c // block] != "#")
    return Board(whole.rows, whole.cols, frozenset(gaps))


def tile_l_board(k: int) -> list[Tile]:
    """The recursion on the 2^k board with its hole in the missing quarter, less that quarter."""
    side = 1 << k
    board = l_board(side // 2)
    return [tile for tile in tile_board(k, (0, side - 1)).tiles if tile[0] in board]


def four_ls(k: int) -> list[Region]:
    """The four half-size Ls that make the L-shaped board of side 2^k: the smallest case, scaled."""
    scale = 1 << k - 2
    cells = covered_by(tile_l_board(k))
    return [
        frozenset((row, col) for row, col in cells if (row // scale, col // scale) in tile)
        for tile in tile_l_board(2)
    ]


def rook_tour(rows: int, cols: int) -> list[Cell]:
    """A closed path through every cell, for an even number of rows: a snake, and a way back.

    >>> rook_tour(2, 3)
    [(0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (0, 0)]
    """
    snake = [(row, col) for row in range(rows) for col in range(1, cols)[:: -1 if row % 2 else 1]]
    return snake + [(row, 0) for row in reversed(range(rows))]


def dominoes_along(tour: Sequence[Cell], board: Board) -> list[Tile]:
    """Gomory's tiling of a board that lacks one cell of each colour: pair off cells on the tour."""
    start = tour.index(min(board.holes))
    cells = [cell for cell in (*tour[start:], *tour[:start]) if cell in board]
    return [tuple(sorted(pair)) for pair in zip(cells[::2], cells[1::2], strict=True)]
