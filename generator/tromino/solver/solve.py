"""Any board: try the proofs, give each region to the engine that suits it, verify the result."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tromino.errors import BuildError, TrominoError
from tromino.model import MAX_K, Board, Cover, Region, Tile, k_of, regions_of
from tromino.recursion import cover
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
    board: Board,
    shape: str = "l",
    *,
    count: bool = False,
    most: bool = False,
    seconds: float = math.inf,
    on_work: Callable[[Outcome], None] = lambda _: None,
) -> Outcome:
    """Tile a board or say why not; with `most`, cover what can be; with `count`, count.

    `on_work` is shown what is known, again and again while an engine runs.

    >>> solve_board(Board(3, 5)).reason.code
    'colouring'
    """
    deadline = Deadline(seconds, lambda: on_work(outcome))
    _check_size(board, shape)
    if count:
        _check_countable(board, shape)
    if is_golombs(board, shape):
        tiles = _by_recursion(0, 0, board)
        outcome = Outcome(shape, most, Cover(board, tuple(tiles)), tileable=True)
    else:
        reason = disproof(frozenset(board.cells()), shape)
        outcome = Outcome(shape, most, Cover(board, ()), False if reason else None, reason)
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
    return outcome


def _max_side(shape: str) -> int:
    return _MAX_MATCHED_SIDE if shape == "domino" else _MAX_SOLVED_SIDE


def _check_size(board: Board, shape: str) -> None:
    if max(board.rows, board.cols) > _max_side(shape) and not is_golombs(board, shape):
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


def is_golombs(board: Board, shape: str) -> bool:
    """Whether this is the recursion's own problem."""
    k = k_of(board.rows)
    is_in_range = k is not None and k <= MAX_K
    return shape == "l" and is_in_range and board.cols == board.rows and len(board.holes) == 1


def _by_recursion(top: int, left: int, board: Board) -> list[Tile]:
    ((row, col),) = board.holes
    tiles: list[Tile] = []
    cover(tiles, top, left, board.rows, (top + row, left + col))
    return tiles


def _recursion_on(region: Region, shape: str) -> list[Tile] | None:
    """The recursion's tiling, if a region is its problem drawn with a margin."""
    top, left, rows, cols = box_round(region)
    if len(region) != rows * cols - 1:
        return None
    holes = (c for c in Board(rows, cols).cells() if (top + c[0], left + c[1]) not in region)
    board = Board(rows, cols, frozenset(holes))
    return _by_recursion(top, left, board) if is_golombs(board, shape) else None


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
    whole = _recursion_on(region, shape)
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
