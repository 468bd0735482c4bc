"""The solver against published theorems and counts, and an independent counter's boards."""

import pytest

from support.covers import left_by, rectangle
from tromino.model import Board
from tromino.solver.solve import solve_board

REFERENCE = [
    ("domino", 0, ".####### ######## ######## ######## ######## ######## ######## #######."),
    ("domino", 0, "#### #### ##.# ####"),
    ("straight", 356, "######## ######## ##.##### ######## ######## ######## ######## ########"),
    ("l", 30355, ".####### ######## ######## ######## ######## ######## ######## ########"),
    ("l", 0, "######## ######## #.###### ######## ########"),
    ("l", 0, "##.## #####"),
    ("l", 0, "##### ##### #####"),
    ("l", 1, ".# ##"),
    ("l", 0, "#.### .#### ##### #####"),
    ("l", 1, "#. ##"),
    ("l", 1, "##.. ##.. #### ####"),
    ("l", 4, "###... ###... ###... ###### ###### ######"),
    ("domino", 0, "### .#."),
    ("l", 64, "######### ######### ######### ...###... ...###... ...###..."),
    ("l", 253, "######## #..##### #.###### ######## ####.### ######## ######## ########"),
    ("l", 0, "#.###### ..###### ######## ######## ######## ######## ######## #######."),
]


def count(rows, cols, *holes, shape="l"):
    return solve_board(Board(rows, cols, frozenset(holes)), shape, count=True).count


def tileable(rows, cols, *holes, shape="l"):
    outcome = solve_board(Board(rows, cols, frozenset(holes)), shape)
    if outcome.tileable:
        assert not left_by(outcome.tiling.tiles, rectangle(rows, cols, *holes), shape)
    return outcome.tileable


def failing(rows, cols):
    return {hole for hole in rectangle(rows, cols) if not tileable(rows, cols, hole)}


@pytest.mark.parametrize(("shape", "tilings", "drawing"), REFERENCE)
def test_reference_boards(shape, tilings, drawing):
    lines = drawing.split()
    size = len(lines), len(lines[0])
    holes = [(r, c) for r, c in rectangle(*size) if lines[r][c] != "#"]
    assert count(*size, *holes, shape=shape) == tilings
    assert tileable(*size, *holes, shape=shape) is (tilings > 0)


@pytest.mark.parametrize("n", [2, 3, 4, 6, 7, 8, 9, 10, 11])
@pytest.mark.slow
def test_chu_and_johnsonbaugh(n):
    assert failing(n, n) == (set() if n % 3 else rectangle(n, n))


@pytest.mark.parametrize("m", range(2, 13))
def test_full_rectangles(m):
    for n in range(m, 16):
        assert tileable(m, n) is (m * n % 3 == 0 and not (m == 3 and n % 2 == 1))


@pytest.mark.parametrize(("m", "n"), [(4, 7), (4, 10), (4, 13), (7, 10), (8, 11)])
@pytest.mark.slow
def test_ash_and_golomb(m, n):
    assert failing(m, n) == set()


@pytest.mark.slow
def test_the_cells_that_fail():
    for n in 5, 8, 11, 14:
        assert failing(2, n) == {(r, c) for r in (0, 1) for c in range(2, n, 3)}
    assert failing(5, 5) == {(r, c) for r, c in rectangle(5, 5) if r % 2 or c % 2}
    for n in 8, 11, 14:
        assert failing(5, n) == {(2, 1), (2, n - 2)}


@pytest.mark.slow
def test_oeis_a233807():
    def total(n):
        return count(n, n) + sum(count(n, n, hole) for hole in rectangle(n, n))

    assert [total(n) for n in range(1, 9)] == [1, 4, 0, 16, 128, 162, 34528, 943096]


def test_counts_by_hole():
    assert {count(4, 4, hole) for hole in rectangle(4, 4)} == {1}
    eight = [count(8, 8, hole) for hole in rectangle(8, 8)]
    assert (min(eight), max(eight)) == (count(8, 8, (1, 2)), count(8, 8, (0, 7))) == (5853, 30355)


def test_oeis_a046984():
    assert [count(4, 3 * n) for n in range(1, 5)] == [4, 18, 88, 468]


def test_straight_trominoes_on_the_chessboard():
    counts = {hole: count(8, 8, hole, shape="straight") for hole in rectangle(8, 8)}
    working = {hole: tilings for hole, tilings in counts.items() if tilings}
    assert working == dict.fromkeys([(2, 2), (2, 5), (5, 2), (5, 5)], 356)


def test_oeis_a004003():
    assert [count(n, n, shape="domino") for n in (2, 4, 6, 8)] == [2, 36, 6728, 12988816]


def test_long_domino_strips_count_in_fibonacci_numbers():
    before, tilings = 1, 1
    for _ in range(63):
        before, tilings = tilings, before + tilings
    assert count(2, 64, shape="domino") == count(64, 2, shape="domino") == tilings


@pytest.mark.slow
def test_gomory():
    for first in rectangle(4, 4):
        for second in rectangle(8, 8, first):
            opposite = (sum(first) + sum(second)) % 2 == 1
            assert tileable(8, 8, first, second, shape="domino") is opposite
