"""Each engine against a brute force, and against the others where brute force is too slow."""

import importlib.util
import random

import pytest

from support.commands import need
from support.covers import FORMS, brute_force, left_by, random_boards, rectangle
from tromino.model import Board
from tromino.solver import matching, search, sweep
from tromino.solver.bands import better_covers
from tromino.solver.deadline import Deadline, OutOfTime
from tromino.solver.proofs import disproof, most_tiles
from tromino.solver.solve import solve_board

every_shape = pytest.mark.parametrize("shape", FORMS)


@pytest.fixture
def ortools():
    need(importlib.util.find_spec("ortools"), 'pip install ".[solver]"')


def boards(seed, number, shape, side=6):
    drawn = (rectangle(r, c, *holes) for r, c, holes in random_boards(seed, number, shape, side))
    return [cells for cells in drawn if cells]


@every_shape
@pytest.mark.slow
def test_the_sweep_agrees_with_brute_force(shape):
    answers = set()
    for cells in boards(1, 250, shape):
        tilings, most = brute_force(cells, shape)
        assert sweep.count_tilings(cells, shape, Deadline()) == tilings
        whole = sweep.best_cover(cells, shape, Deadline(), spare=0)
        assert (whole is not None) == (tilings > 0)
        assert whole is None or not left_by(whole, cells, shape)
        best = sweep.best_cover(cells, shape, Deadline(), spare=len(cells))
        assert len(left_by(best, cells, shape)) == len(cells) - most * len(FORMS[shape][0])
        answers.add(tilings > 0)
    assert answers == {True, False}


@every_shape
@pytest.mark.slow
def test_proofs_and_bounds_are_never_wrong(shape):
    codes = set()
    for cells in boards(1, 250, shape):
        tilings, most = brute_force(cells, shape)
        assert most_tiles(cells, shape) >= most
        if reason := disproof(cells, shape):
            assert tilings == 0
            codes.add(reason.code)
    assert codes >= {"area", "unreachable", "colouring"}


@every_shape
@pytest.mark.parametrize("from_scratch", [False, True])
def test_the_search_agrees_with_the_sweep(ortools, monkeypatch, shape, from_scratch):
    if from_scratch:
        # On boards this small the bands alone find the best cover, which would hide CP-SAT.
        monkeypatch.setattr(search, "better_covers", lambda *_: iter(()))
    for cells in boards(2 + from_scratch, 25, shape, side=9):
        best = sweep.best_cover(cells, shape, Deadline(), spare=len(cells))
        left = len(left_by(best, cells, shape))
        whole = search.find_tiling(cells, shape, Deadline())
        assert (whole is not None) == (left == 0) == (count(cells, shape) > 0)
        assert whole is None or not left_by(whole, cells, shape)
        *_, last = [], *search.covers(cells, shape, Deadline())
        assert len(left_by(last, cells, shape)) == left


def test_the_matching_agrees_with_brute_force_and_the_sweep(ortools):
    for cells in boards(4, 250, "domino"):
        tiles = matching.best_cover(cells, Deadline())
        assert (
            len(left_by(tiles, cells, "domino")) == len(cells) - 2 * brute_force(cells, "domino")[1]
        )
    chance = random.Random(5)
    for _ in range(30):
        cells = frozenset(chance.sample(sorted(rectangle(12, 30)), chance.randint(150, 360)))
        swept = sweep.best_cover(cells, "domino", Deadline(), spare=len(cells))
        tiles = matching.best_cover(cells, Deadline())
        assert len(left_by(tiles, cells, "domino")) == len(cells) - 2 * len(swept)


@pytest.mark.parametrize("side", [20, 100])
def test_wide_boards_of_dominoes(ortools, side):
    gomorys = solve_board(Board(side, side, frozenset({(0, 0), (9, 14)})), "domino")
    assert len(gomorys.tiling.tiles) == side * side // 2 - 1
    # The colours balance, but (0, 0) and (0, 2) both need (0, 1).
    pinched = Board(side, side, frozenset({(1, 0), (1, 2), (0, 3), (5, 5), (7, 7), (9, 9)}))
    none, best = (solve_board(pinched, "domino", most=most) for most in (False, True))
    assert (none.tileable, none.reason.code, none.tiling.tiles) == (False, "search", ())
    assert best.finished and len(best.tiling.tiles) == pinched.area // 2 - 1


def count(cells, shape):
    return sweep.count_tilings(cells, shape, Deadline())


@every_shape
def test_bands_give_ever_larger_covers(shape):
    cells = rectangle(20, 23, (1, 5), (9, 9), (10, 17))
    left = [len(left_by(tiles, cells, shape)) for tiles in better_covers(cells, shape, Deadline())]
    assert left == sorted(set(left), reverse=True)
    assert left[-1] == len(cells) - most_tiles(cells, shape) * len(FORMS[shape][0])


@pytest.mark.parametrize(
    "engine",
    [
        sweep.count_tilings,
        lambda *given: sweep.best_cover(*given, spare=0),
        search.find_tiling,
        lambda cells, _, deadline: matching.best_cover(cells, deadline),
        lambda *given: list(search.covers(*given)),
    ],
)
def test_every_engine_heeds_the_deadline(ortools, engine):
    with pytest.raises(OutOfTime):
        engine(rectangle(6, 6), "l", Deadline(0))


class LastMoment(Deadline):
    """Never runs out between steps, but leaves CP-SAT no time."""

    def remaining(self):
        return 1e-9


def test_a_search_cut_short_is_not_a_proof(ortools, monkeypatch):
    with pytest.raises(OutOfTime):
        search.find_tiling(rectangle(18, 18), "l", LastMoment())
    monkeypatch.setattr(search, "better_covers", lambda *_: iter(()))
    with pytest.raises(OutOfTime):
        list(search.covers(rectangle(18, 18), "l", LastMoment()))
