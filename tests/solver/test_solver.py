"""Which engine takes a board, which reason it gives, and what happens at the limits."""

import sys

import pytest

from support.covers import FORMS, brute_force, left_by, random_boards, rectangle
from support.referee import textbook_matrix, textbook_tiles
from tromino.errors import BuildError, TrominoError
from tromino.model import Board
from tromino.solver import constructions, search, sweep
from tromino.solver.deadline import OutOfTime
from tromino.solver.solve import solve_board


def board(rows, cols, *holes):
    return Board(rows, cols, frozenset(holes))


@pytest.fixture
def no_ortools(monkeypatch):
    for module in "sat.python.cp_model", "graph.python.max_flow":
        monkeypatch.setitem(sys.modules, f"ortools.{module}", None)


@pytest.mark.parametrize("shape", FORMS)
@pytest.mark.slow
def test_answers_agree_with_brute_force(no_ortools, shape):
    for rows, cols, holes in random_boards(1, 250, shape):
        cells = rectangle(rows, cols, *holes)
        tilings, most = brute_force(cells, shape)
        plain = solve_board(Board(rows, cols, holes), shape)
        full = solve_board(Board(rows, cols, holes), shape, count=True, most=True)
        assert plain.tileable is full.tileable is (tilings > 0)
        assert plain.reason == full.reason
        assert (plain.reason is None) == (tilings > 0)
        assert left_by(plain.tiling.tiles, cells, shape) == (set() if tilings else cells)
        assert (full.count, len(full.tiling.tiles)) == (tilings, most)


@pytest.mark.parametrize(
    ("given", "shape", "code", "words", "sizes"),
    [
        (board(5, 5), "l", "area", "25 cells", []),
        (board(4, 5, (0, 1), (1, 0)), "l", "unreachable", "(0, 0)", [1]),
        (board(2, 7, (0, 2), (1, 2)), "l", "region", "at (0, 0) has 4 cells", [4]),
        (board(3, 5), "l", "colouring", "only 5 tiles", [6]),
        (board(8, 8, (0, 0), (7, 7)), "domino", "colouring", "30 light", [30, 32]),
        (board(8, 8, (0, 0)), "straight", "colouring", "rising", [20, 22, 21]),
        (board(8, 8, (0, 1)), "straight", "colouring", "falling", [22, 21, 20]),
        (board(2, 5, (0, 2)), "l", "search", "complete search", []),
    ],
)
def test_reasons(given, shape, code, words, sizes):
    reason = solve_board(given, shape).reason
    assert (reason.code, [len(group) for group in reason.groups]) == (code, sizes)
    assert words in reason.message


def test_a_colouring_applies_to_each_region():
    # Two T shapes: one has light cells to spare and the other dark, so the whole is balanced.
    tees = board(2, 8, (0, 3), (0, 4), (1, 0), (1, 2), (1, 3), (1, 4), (1, 5), (1, 7))
    reason = solve_board(tees, "domino").reason
    assert reason.code == "colouring"
    assert "region at (0, 0)" in reason.message


@pytest.mark.parametrize(("k", "hole"), [(0, (0, 0)), (3, (1, 5)), (5, (30, 2)), (7, (100, 3))])
def test_golombs_board_gets_the_recursion(no_ortools, k, hole):
    for most in False, True:
        outcome = solve_board(board(2**k, 2**k, hole), most=most)
        assert outcome.tiling.matrix() == textbook_matrix(k, hole)


def test_golombs_board_with_a_margin_gets_it_too(no_ortools):
    cells = {(r + 1, c + 2) for r, c in rectangle(16, 16, (1, 5))}
    tiles = solve_board(Board(17, 18, rectangle(17, 18) - cells)).tiling.tiles
    assert [{(r - 1, c - 2) for r, c in tile} for tile in tiles] == textbook_tiles(4, (1, 5))


@pytest.mark.parametrize("shape", FORMS)
@pytest.mark.slow
def test_the_sweep_reaches_12_by_64_either_way_round(no_ortools, shape):
    assert solve_board(Board(12, 64), shape).tileable
    assert solve_board(Board(64, 12), shape, most=True).tileable
    width = 8 if shape == "straight" else 12
    outcome = solve_board(board(width, 63, (1, 5)), shape, most=True)
    assert len(outcome.tiling.tiles) == (width * 63 - 1) // len(FORMS[shape][0])


def test_separate_narrow_regions_multiply(no_ortools):
    cross = [(r, c) for r, c in rectangle(17, 17) if 8 in (r, c)]
    assert solve_board(board(17, 17, *cross), "domino", count=True).count == 12988816**4


def test_without_ortools_proofs_answer_and_the_rest_says_what_to_install(no_ortools):
    assert solve_board(board(64, 64, (0, 0), (63, 63)), "domino").reason.code == "colouring"
    assert solve_board(Board(12, 256), "domino").tileable
    wide = [(13, 15, "l", False), (10, 10, "straight", True), (13, 13, "domino", True)]
    for rows, cols, shape, most in wide:
        with pytest.raises(TrominoError, match=r"solver.*pip install ortools"):
            solve_board(Board(rows, cols), shape, most=most)


@pytest.mark.parametrize(
    ("given", "shape", "count", "words"),
    [
        (Board(2, 65), "l", False, "64x64"),
        (Board(10**12, 10**12), "l", True, "64x64"),
        (board(2048, 2048, (0, 1)), "l", False, "1024x1024"),
        (board(128, 128, (0, 1)), "straight", False, "64x64"),
        (Board(2, 257), "domino", False, "256x256"),
        (Board(13, 13), "l", True, "counting stops at 12x64"),
        (board(1024, 1024, (0, 1)), "l", True, "counting stops at 12x64"),
    ],
)
def test_refusals(given, shape, count, words):
    with pytest.raises(TrominoError, match=words):
        solve_board(given, shape, count=count)


def test_out_of_time_is_undecided_never_none():
    outcome = solve_board(board(2, 5, (0, 2)), count=True, seconds=0)
    assert (outcome.tileable, outcome.finished, outcome.count) == (None, False, None)
    assert outcome.reason.code == "timeout"


def test_out_of_time_keeps_what_is_known(monkeypatch):
    counted = solve_board(board(8, 8, (1, 5)), count=True, seconds=0)
    assert (counted.tileable, counted.finished, counted.count) == (True, False, None)

    def one_tile(*_):
        yield [((0, 0), (0, 1), (1, 0))]
        raise OutOfTime

    monkeypatch.setattr(search, "covers", one_tile)
    covered = solve_board(Board(13, 13), most=True)
    assert (covered.tileable, covered.finished, covered.reason.code) == (False, False, "area")
    assert covered.tiling.tiles == (((0, 0), (0, 1), (1, 0)),)


def test_a_wrong_tiling_is_never_returned(monkeypatch):
    monkeypatch.setattr(sweep, "best_cover", lambda *_, spare: [((0, 0), (0, 1))])
    with pytest.raises(BuildError, match="2 cells are left uncovered"):
        solve_board(Board(2, 2), "domino")


@pytest.mark.parametrize("k", [2, 3, 4, 5])
def test_the_recursion_tiles_the_l_board_in_four_smaller_ls(k):
    tiles = constructions.tile_l_board(k)
    assert not left_by(tiles, constructions.l_board(2 ** (k - 1)).cells(), "l")
    for piece in constructions.four_ls(k):
        inside = [tile for tile in tiles if tile[0] in piece]
        assert len(inside) == 4 ** (k - 2)
        assert not left_by(inside, piece, "l")


def test_gomorys_construction_works_for_every_pair_of_holes():
    tour, cells = constructions.rook_tour(8, 8), rectangle(8, 8)
    for light in (cell for cell in cells if sum(cell) % 2 == 0):
        for dark in (cell for cell in cells if sum(cell) % 2 == 1):
            tiles = constructions.dominoes_along(tour, board(8, 8, light, dark))
            assert not left_by(tiles, cells - {light, dark}, "domino")
