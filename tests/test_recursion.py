import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import referee
from tromino.model import Board, Cover
from tromino.recursion import Call, level_of, sub_board, tile_board, upper_tiles


def assert_right(k, hole):
    tiling = tile_board(k, hole)
    referee.assert_tiles_board(tiling.tiles, 2**k, hole)
    assert tiling.matrix() == referee.textbook_matrix(k, hole)


@pytest.mark.parametrize("k", [*range(5), pytest.param(5, marks=pytest.mark.slow)])
def test_every_small_board(k):
    for hole in referee.holes(k):
        assert_right(k, hole)


@pytest.mark.slow
@settings(max_examples=15)
@given(st.integers(6, 8), st.data())
def test_large_boards(k, data):
    place = st.integers(0, 2**k - 1)
    assert_right(k, data.draw(st.tuples(place, place)))


def test_a_tile_tells_which_call_placed_it():
    def walk(call, level):
        if call.size > 1:
            tile, quadrants = call.divide()
            yield tile, call[:3], level
            for quadrant in quadrants:
                yield from walk(quadrant, level + 1)

    for hole in referee.holes(3):
        root = Call(0, 0, 8, hole)
        tiles = tile_board(3, hole).tiles
        assert list(walk(root, 1)) == [(t, sub_board(t), level_of(t, 3)) for t in tiles]
        assert list(upper_tiles(root)) == [t for t in tiles if level_of(t, 3) < 3]


@pytest.mark.parametrize(
    ("tiles", "fault"),
    [
        ([((0, 0), (1, 0), (1, 1))], None),
        ([], "uncovered"),
        ([((0, 0), (1, 0))], "shape"),
        ([((0, 0), (0, 1), (1, 0))], "leaves the board"),
        ([((0, 0), (1, 0), (1, 1))] * 2, "twice"),
    ],
)
def test_the_rule_for_a_valid_tiling(tiles, fault):
    found = Cover(Board(2, 2, frozenset({(0, 1)})), tuple(tiles)).fault()
    assert found is None if fault is None else fault in found
