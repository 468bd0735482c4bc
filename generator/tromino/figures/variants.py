"""The figures and the numbers of the pages on other boards and other tiles."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from tromino.draw.look import Look
from tromino.draw.scene import Scene
from tromino.model import Board, Cell, Region
from tromino.solver import constructions, proofs
from tromino.solver.constructions import l_board, t_board
from tromino.solver.pictures.answer import answer_scene, colouring_scene
from tromino.solver.pictures.boards import BoardPainter, outside_of
from tromino.solver.pictures.maps import atlas, heat_map, hole_map, pieces_scene, tour_scene
from tromino.solver.solve import Outcome, solve_board


def _less(rows: int, cols: int, *holes: Cell) -> Board:
    return Board(rows, cols, frozenset(holes))


_CHESSBOARD = Board(8, 8)
_MUTILATED = _less(8, 8, (0, 0), (7, 7))
_GOMORY = _less(8, 8, (1, 5), (5, 2))
_FOUR_LESS_ONE = _less(4, 4, (2, 2))
_STRAIGHT = _less(8, 8, (2, 5))


@cache
def _solved(board: Board, shape: str = "l", most: bool = False) -> Outcome:
    return solve_board(board, shape, most=most)


@cache
def _count(board: Board, shape: str = "l") -> int:
    return solve_board(board, shape, count=True).count or 0


def _by_hole(rows: int, cols: int, shape: str = "l") -> dict[Cell, int]:
    """The number of tilings for each hole. Mirror images have the same, so they are done once."""

    def mirrored(row: int, col: int) -> Cell:
        near = min(row, rows - 1 - row), min(col, cols - 1 - col)
        return (min(near), max(near)) if rows == cols else near

    holes = Board(rows, cols).cells()
    return {hole: _count(_less(rows, cols, mirrored(*hole)), shape) for hole in holes}


def _working(rows: int, cols: int, shape: str = "l") -> Region:
    return frozenset(hole for hole, tilings in _by_hole(rows, cols, shape).items() if tilings)


def _answer(board: Board, shape: str = "l", most: bool = False) -> Scene:
    """The solver's own picture: a tiling, a best cover, or the reason why there is no tiling."""
    return answer_scene(_solved(board, shape, most), Look())


def _map(rows: int, cols: int, shape: str = "l") -> Scene:
    # For dominoes the answer is the chessboard's colouring, so the map shows it.
    return hole_map(Board(rows, cols), _working(rows, cols, shape), chequered=shape == "domino")


def _every_hole(side: int) -> Scene:
    holes = Board(side, side).cells()
    return atlas(side, {hole: _solved(_less(side, side, hole)).tiling for hole in holes})


def _four_ls(k: int, tiled: bool) -> Scene:
    tiles = constructions.tile_l_board(k) if tiled else ()
    board = l_board(1 << k - 1)
    return pieces_scene(BoardPainter(board, outside_of(board)), constructions.four_ls(k), tiles)


def _diagonals(slope: int) -> Scene:
    colours = proofs.diagonals(frozenset(_CHESSBOARD.cells()), slope)
    return colouring_scene(BoardPainter(_CHESSBOARD), colours)


def _gomory(tiled: bool) -> Scene:
    tour = constructions.rook_tour(_GOMORY.rows, _GOMORY.cols)
    return tour_scene(_GOMORY, tour, constructions.dominoes_along(tour, _GOMORY) if tiled else ())


ILLUSTRATIONS: dict[str, Callable[[], Scene]] = {
    "l-board-4": partial(_four_ls, 2, tiled=True),
    "l-board-8": partial(_four_ls, 3, tiled=True),
    "l-board-16": partial(_four_ls, 4, tiled=True),
    "l-board-8-pieces": partial(_four_ls, 3, tiled=False),
    "l-board-6": lambda: _answer(l_board(3)),
    "t-board-6x9": lambda: _answer(t_board(3)),
    "t-board-4x6-most": lambda: _answer(t_board(2), most=True),
    "t-board-4x6-dominoes": lambda: _answer(t_board(2), "domino"),
    "t-board-6x9-dominoes-proof": lambda: _answer(t_board(3), "domino"),
    "5x5-holes": partial(_map, 5, 5),
    "5x5-every-hole": partial(_every_hole, 5),
    "5x5-r0-c2": partial(_answer, _less(5, 5, (0, 2))),
    "5x5-r0-c4": partial(_answer, _less(5, 5, (0, 4))),
    "5x5-r2-c2": partial(_answer, _less(5, 5, (2, 2))),
    "5x5-r1-c2-proof": partial(_answer, _less(5, 5, (1, 2))),
    "7x7-holes": partial(_map, 7, 7),
    "7x7-every-hole": partial(_every_hole, 7),
    "7x7-r1-c5": partial(_answer, _less(7, 7, (1, 5))),
    "2x8-holes": partial(_map, 2, 8),
    "5x8-holes": partial(_map, 5, 8),
    "3x5-proof": partial(_answer, Board(3, 5)),
    "5x9": partial(_answer, Board(5, 9)),
    "straight-rising": partial(_diagonals, 1),
    "straight-falling": partial(_diagonals, -1),
    "straight-holes": partial(_map, 8, 8, "straight"),
    "straight-r2-c5": partial(_answer, _STRAIGHT, "straight"),
    "domino-5x5-holes": partial(_map, 5, 5, "domino"),
    "domino-4x4-most": partial(_answer, _FOUR_LESS_ONE, "domino", most=True),
    "mutilated-proof": partial(_answer, _MUTILATED, "domino"),
    "mutilated-most": partial(_answer, _MUTILATED, "domino", most=True),
    "gomory-tour": partial(_gomory, tiled=False),
    "gomory-tiling": partial(_gomory, tiled=True),
    "5x5-counts": lambda: heat_map(Board(5, 5), _by_hole(5, 5)),
    "7x7-counts": lambda: heat_map(Board(7, 7), _by_hole(7, 7)),
    "8x8-counts": lambda: heat_map(_CHESSBOARD, _by_hole(8, 8)),
}
"""Each figure by its permanent name. Its alt text is the phrase `variants.NAME`."""


@cache
def facts() -> dict[str, object]:
    """Every number that the pages print."""
    eight, cells = _by_hole(8, 8), frozenset(_CHESSBOARD.cells())
    marked = _solved(_less(5, 5, (1, 2))).reason
    three_by_five = _solved(Board(3, 5)).reason
    assert marked and three_by_five
    return {
        "l_boards": [
            {"side": 2 * arm, "cells": l_board(arm).area, "tilings": _count(l_board(arm))}
            for arm in range(1, 7)
        ],
        "l_board_16_tiles": len(constructions.tile_l_board(4)),
        "t_large_cells": t_board(3).area,
        "t_large_tilings": _count(t_board(3)),
        "t_large_colours": _sizes(proofs.chessboard(frozenset(t_board(3).cells()))),
        "t_small_cells": t_board(2).area,
        "t_small_most": len(_solved(t_board(2), most=True).tiling.tiles),
        "t_small_domino_tilings": _count(t_board(2), "domino"),
        "five_cells": _less(5, 5, (0, 0)).area,
        "five_tiles": len(_solved(_less(5, 5, (0, 0))).tiling.tiles),
        "five_marked": len(marked.groups[0]),
        "five_working": len(_working(5, 5)),
        "seven_working": len(_working(7, 7)),
        "seven_tiles": len(_solved(_less(7, 7, (0, 0))).tiling.tiles),
        "three_by_five_marked": len(three_by_five.groups[0]),
        "three_by_five_tiles": Board(3, 5).area // 3,
        "five_by_eight_failing": sorted(frozenset(Board(5, 8).cells()) - _working(5, 8)),
        "five_by_nine_tilings": _count(Board(5, 9)),
        "squares": [
            {
                "side": side,
                "working": len(_working(side, side)),
                "fewest": min(_by_hole(side, side).values()),
                "most": max(_by_hole(side, side).values()),
                "total": sum(_by_hole(side, side).values()),
            }
            for side in (2, 4, 5, 7, 8)
        ],
        "eight_most": max(eight.values()),
        "eight_fewest": min(eight.values()),
        "eight_fewest_hole": min(eight, key=eight.__getitem__),
        "straight_tiles": len(_solved(_STRAIGHT, "straight").tiling.tiles),
        "straight_rising": _sizes(proofs.diagonals(cells, 1)),
        "straight_falling": _sizes(proofs.diagonals(cells, -1)),
        "straight_holes": sorted(_working(8, 8, "straight")),
        "straight_tilings": _count(_STRAIGHT, "straight"),
        "domino_squares": [
            {"side": side, "tilings": _count(Board(side, side), "domino")}
            for side in range(2, 13, 2)
        ],
        "domino_4x4_cells": _FOUR_LESS_ONE.area,
        "domino_4x4_most": len(_solved(_FOUR_LESS_ONE, "domino", most=True).tiling.tiles),
        "domino_5x5_colours": _sizes(proofs.chessboard(frozenset(Board(5, 5).cells()))),
        "domino_5x5_working": len(_working(5, 5, "domino")),
        "mutilated_cells": _MUTILATED.area,
        "mutilated_colours": _sizes(proofs.chessboard(frozenset(_MUTILATED.cells()))),
        "mutilated_most": len(_solved(_MUTILATED, "domino", most=True).tiling.tiles),
        "gomory_tilings": _count(_GOMORY, "domino"),
    }


def _sizes(groups: Iterable[Region]) -> list[int]:
    return [len(group) for group in groups]
