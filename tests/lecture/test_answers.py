"""The answers in the speaker's notes, each against a computation."""

import re
from fractions import Fraction

import pytest

import tromino
from support import referee, running
from tromino.lesson import bugs
from tromino.lesson.listing import PYTHON
from tromino.phrases import LANGUAGES, say

BOARDS = [(k, hole) for k in (1, 2, 3) for hole in referee.holes(k)] + [(4, (9, 2)), (5, (0, 31))]


def assert_says(part, formula):
    for language in LANGUAGES:
        assert formula in say(f"lecture.solution_{part}", language)


def test_the_tilings_of_a_strip():
    assert_says("problem", "$2ⁿ$")
    assert [tromino.solve(f"2x{3 * n}", count=True).count for n in range(1, 6)] == [2, 4, 8, 16, 32]


def test_the_tiles_on_the_edge():
    assert_says("idea", "$2ᵏ⁺¹ − 4$")
    for k, hole in BOARDS[4:]:
        tiles = referee.textbook_tiles(k, hole)
        on_the_edge = [tile for tile in tiles if any({0, 2**k - 1} & {*cell} for cell in tile)]
        assert len(on_the_edge) == 2 ** (k + 1) - 4


def test_the_sum():
    assert_says("proof", "$1/3 − 1/(3 · 4ᵏ)$")
    for k in range(1, 20):
        total = sum(Fraction(1, 4**n) for n in range(1, k + 1))
        assert total == Fraction(1, 3) - Fraction(1, 3 * 4**k)


@pytest.mark.parametrize("hole", [(0, 0), (3, 20), (31, 9)])
def test_the_call_that_places_tile_100(hole):
    assert_says("run", "2×2")
    calls = tromino.tile(5, hole).calls
    assert [calls[n - 1].size for n in (87, 88, 89, 94, 99, 100)] == [16, 8, 4, 4, 4, 2]


def test_a_write_after_its_call():
    late, moved = re.subn(r"( +board\[tr.*\n)( +ChessBoard.*\n)", r"\2\1", PYTHON.source())
    assert moved == 4
    for k, hole in BOARDS:
        assert bugs.printed(late, k, hole) == bugs.printed(PYTHON.source(), k, hole)


@pytest.mark.parametrize(("k", "hole"), [(2, (0, 1)), (3, (0, 0)), (3, (7, 7)), (4, (9, 2))])
def test_the_unfinished_tiles(k, hole):
    assert_says("trace", "$k − 1$")
    unfinished = [
        sum(sum(row.count(n) for row in board) < 3 for n in range(1, tile + 1))
        for line, stack, board, tile in running.moments(k, hole)
        if line.startswith("def") and stack[-1][4] == 2
    ]
    assert max(unfinished) == unfinished[0] == k - 1


def test_the_tiles_that_the_bug_spoils():
    assert_says("bug", "$(4ᵏ⁻¹ − 1)/3$")
    for k, hole in BOARDS:
        printed = bugs.printed(bugs.buggy_source("counter"), k, hole)
        numbers = ({printed[row][col] for row, col in t} for t in referee.textbook_tiles(k, hole))
        assert sum(len(each) > 1 for each in numbers) == (4 ** (k - 1) - 1) // 3


@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_the_cost_of_drawing_each_cut(k):
    assert_says("cost", "$2 · 4ᵏ − 2ᵏ$")
    sides = [m.stack[-1][4] for m in running.moments(k, (0, 1)) if m.line.startswith("def")]
    assert sum(sides) == 2 * 4**k - 2**k


def test_off_the_chain_every_hole_is_in_a_corner_and_each_hole_has_its_own_chain():
    chains = set()
    for hole in referee.holes(3):
        tiling = tromino.tile(3, hole)
        pairs = [*zip(tiling.calls, tiling.tiles, strict=True)]
        chains.add(tuple(tile for call, tile in pairs if call.hole == hole))
        for top, left, size, (row, col) in (call for call, _ in pairs if call.hole != hole):
            assert {row - top, col - left} <= {0, size - 1}
    assert len(chains) == 4**3 and {*map(len, chains)} == {3}
