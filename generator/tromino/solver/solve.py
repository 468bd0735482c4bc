"""Any board: try the proofs, give each region to the engine that suits it, verify the result."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from tromino.draw.options import blaming
from tromino.errors import BuildError, TrominoError, one_of
from tromino.model import (
    MAX_K,
    SHAPES,
    Board,
    Cell,
    Cover,
    Region,
    Tile,
    checked_hole,
    k_of,
    regions_of,
)
from tromino.recursion import cover, tile_board
from tromino.solver import matching, search, sweep
from tromino.solver.deadline import Deadline, OutOfTime
from tromino.solver.proofs import Reason, disproof
from tromino.solver.regions import box_round, reachable, width_of

_MAX_SOLVED_SIDE = 64
"""The longest side that the sweep and the search take. The recursion goes further."""
_MAX_MATCHED_SIDE = 256
"""The longest side for dominoes."""
_NONE_FOUND = Reason("search", "a complete search found none")


@dataclass
class Outcome:
    """What is known of a board."""

    drawn: Board
    """The board before any holes were added."""
    shape: str
    most: bool
    """Whether a best cover was asked for."""
    tiling: Cover
    """A whole tiling, or the best cover found if that was asked for, or no tiles."""
    tileable: bool | None = None
    reason: Reason | None = None
    count: int | None = None
    finished: bool = True
    """False if time ran out before all that was asked had been settled."""


def solve_board(
    drawn: Board,
    tile: str = "l",
    holes: Iterable[Cell] = (),
    *,
    count: bool = False,
    most: bool = False,
    seconds: float = math.inf,
    on_work: Callable[[Outcome], None] = lambda _: None,
) -> Outcome:
    """Tile a board or say why not; with `most`, cover what can be; with `count`, count.

    `on_work` is shown what is known, again and again while an engine runs, and at the end.

    >>> solve_board(Board(3, 5)).reason.code
    'colouring'
    """
    with blaming("tile"):
        shape = one_of("tile", str(tile).lower(), SHAPES)
    with blaming("holes"):
        board = replace(drawn, holes=drawn.holes | _checked_holes(holes, drawn))
    outcome = Outcome(drawn, shape, most, Cover(board, ()))
    deadline = Deadline(seconds, lambda: on_work(outcome))
    _check_size(board, shape)
    if count:
        _check_countable(board, shape)
    if (k := recursion_k(board, shape)) is not None:
        outcome.tiling, outcome.tileable = tile_board(k, min(board.holes)), True
    elif reason := disproof(frozenset(board.cells()), shape):
        outcome.tileable, outcome.reason = False, reason
    try:
        if most and not outcome.tileable:
            _cover_most(outcome, shape, deadline)
        elif outcome.tileable is None:
            _tile(outcome, shape, deadline)
        if count and outcome.tileable:
            parts = regions_of(board.cells())
            outcome.count = math.prod(sweep.count_tilings(p, shape, deadline) for p in parts)
    except OutOfTime:
        outcome.finished = False
        if outcome.tileable is None:
            outcome.reason = Reason("timeout", f"the time limit of {seconds:g} s ran out")
    if count and outcome.tileable is False:
        outcome.count = 0
    _verify(outcome, shape)
    on_work(outcome)
    return outcome


def _checked_holes(holes: Any, board: Board) -> frozenset[Cell]:
    listed = list(holes) if isinstance(holes, Iterable) and not isinstance(holes, str) else None
    if listed is None or not all(isinstance(hole, Iterable) for hole in listed):
        raise TrominoError(f"holes must be a list of (row, col), such as [(1, 5)], not {holes!r}")
    return frozenset(checked_hole(hole, board.rows, board.cols) for hole in listed)


def _max_side(shape: str) -> int:
    return _MAX_MATCHED_SIDE if shape == "domino" else _MAX_SOLVED_SIDE


def _check_size(board: Board, shape: str) -> None:
    if max(board.rows, board.cols) > _max_side(shape) and recursion_k(board, shape) is None:
        raise TrominoError(
            f"a {board.rows}x{board.cols} board is past the limit; give one of up to "
            f"{_MAX_SOLVED_SIDE}x{_MAX_SOLVED_SIDE}, for dominoes up to "
            f"{_MAX_MATCHED_SIDE}x{_MAX_MATCHED_SIDE}, or for L-trominoes a 2^k board with one "
            f"hole, up to {1 << MAX_K}x{1 << MAX_K}"
        )


def _check_countable(board: Board, shape: str) -> None:
    if max(board.rows, board.cols) > _MAX_SOLVED_SIDE:
        width = min(board.rows, board.cols)
    else:
        width = max(map(width_of, regions_of(board.cells())), default=0)
    if width > sweep.MAX_WIDTH:
        raise TrominoError(
            f"counting stops at {sweep.MAX_WIDTH}x{_max_side(shape)}, and this board is "
            f"{width} cells wide; give a narrower board, or leave out the count"
        )


def recursion_k(board: Board, shape: str) -> int | None:
    """The board's k, if this is the recursion's own problem: Ls, on a 2^k square with one hole."""
    is_square = board.cols == board.rows <= 1 << MAX_K
    return k_of(board.rows) if shape == "l" and is_square and len(board.holes) == 1 else None


def _recursion_on(region: Region, shape: str) -> list[Tile]:
    """The recursion's tiling, if a region is its problem drawn with a margin. Otherwise none."""
    top, left, rows, cols = box_round(region)
    holes = frozenset(product(range(top, top + rows), range(left, left + cols))) - region
    tiles: list[Tile] = []
    if recursion_k(Board(rows, cols, holes), shape):
        cover(tiles, top, left, rows, min(holes))
    return tiles


def _parts(board: Board, cells: Region) -> list[Region]:
    """What to give the engines, narrowest first: that may settle it without OR-Tools."""
    if cells and max(board.rows, board.cols) > _MAX_SOLVED_SIDE:
        return [cells]  # One flow is much quicker than sweeps over this many cells.
    return sorted(regions_of(cells), key=width_of)


def _tile(outcome: Outcome, shape: str, deadline: Deadline) -> None:
    board = outcome.tiling.board
    tiles: list[Tile] = []
    for region in _parts(board, frozenset(board.cells())):
        found = _recursion_on(region, shape) or _tiling(region, shape, deadline)
        if found is None:
            outcome.tileable, outcome.reason = False, _NONE_FOUND
            return
        tiles += found
    outcome.tiling, outcome.tileable = Cover(board, tuple(tiles)), True


def _tiling(region: Region, shape: str, deadline: Deadline) -> list[Tile] | None:
    if width_of(region) <= sweep.max_width(shape):
        return sweep.best_cover(region, shape, deadline, spare=0)
    if shape == "domino":
        tiles = matching.best_cover(region, deadline)
        return tiles if 2 * len(tiles) == len(region) else None
    return search.find_tiling(region, shape, deadline)


def _cover_most(outcome: Outcome, shape: str, deadline: Deadline) -> None:
    """Record each cover as it is found, so that the best outlives the time limit."""
    board = outcome.tiling.board
    for region in _parts(board, reachable(frozenset(board.cells()), shape)):
        settled = outcome.tiling.tiles
        for tiles in _covers(region, shape, deadline):
            outcome.tiling = Cover(board, (*settled, *tiles))
    outcome.tileable = sum(map(len, outcome.tiling.tiles)) == board.area
    if not outcome.tileable:
        outcome.reason = outcome.reason or _NONE_FOUND


def _covers(region: Region, shape: str, deadline: Deadline) -> Iterator[list[Tile]]:
    width = width_of(region)
    whole: list[Tile] | None = _recursion_on(region, shape)
    if not whole and width <= sweep.max_width(shape):
        whole = sweep.best_cover(region, shape, deadline, spare=0)
    if whole:
        yield whole
    elif width <= sweep.max_width(shape, most=True):
        yield sweep.best_cover(region, shape, deadline, spare=len(region)) or []
    elif shape == "domino":
        yield matching.best_cover(region, deadline)
    else:
        yield from search.covers(region, shape, deadline)


def _verify(outcome: Outcome, shape: str) -> None:
    tiling = outcome.tiling
    left = 0 if outcome.tileable else tiling.board.area - sum(map(len, tiling.tiles))
    if fault := tiling.fault(shape, left):
        raise BuildError(f"the solver's answer is wrong: {fault}; please report this board")
