"""The puzzle's search, held to the Python solver."""

import random
from itertools import combinations

import pytest

import tromino
from support import referee

COMPLETE = """([board, positions]) => positions.map((tiles) => {
  const { takeBack, add } = Tromino.completion(board, tiles);
  return [takeBack.map((tile) => tiles.indexOf(tile)), add.map(Tromino.cellsOf)];
})"""


def cells_of(tile):
    box = [(tile["row"] + r, tile["col"] + c) for r in (0, 1) for c in (0, 1)]
    return [cell for corner, cell in enumerate(box) if corner != tile["home"]]


def first_moves(side, hole):
    boxes = range(side - 1)
    tiles = [{"row": r, "col": c, "home": h} for r in boxes for c in boxes for h in range(4)]
    return [tile for tile in tiles if hole not in cells_of(tile)]


def scattered(side, hole, count, chance):
    tiles, taken = [], set()
    choices = first_moves(side, hole)
    for tile in chance.sample(choices, len(choices)):
        if len(tiles) < count and taken.isdisjoint(cells_of(tile)):
            tiles.append(tile)
            taken.update(cells_of(tile))
    return tiles


def can_be_finished(side, hole, tiles, gone=()):
    kept = [cell for at, tile in enumerate(tiles) if at not in gone for cell in cells_of(tile)]
    if len(kept) + 1 == side**2:
        return True
    solution = tromino.solve(f"{side}x{side}", holes=[hole, *kept])
    assert solution.finished
    return solution.tileable


def take_backs(page, k, hole, positions):
    """What the search takes back from each position. The rest and what it adds must be a tiling."""
    board = {"k": k, "row": hole[0], "col": hole[1]}
    found = page.evaluate(COMPLETE, [board, positions])
    for tiles, (gone, added) in zip(positions, found, strict=True):
        kept = [cells_of(tile) for at, tile in enumerate(tiles) if at not in gone]
        referee.assert_tiles_board(kept + [list(map(tuple, t)) for t in added], 2**k, hole)
    return [gone for gone, _ in found]


def test_every_first_move_is_judged_as_the_solver_judges_it(visit):
    positions = [[tile] for tile in first_moves(8, (1, 5))]
    dead = list(map(bool, take_backs(visit("puzzle.html"), 3, (1, 5), positions)))
    assert dead == [not can_be_finished(8, (1, 5), tiles) for tiles in positions]
    assert (len(dead), sum(dead)) == (184, 63)


@pytest.mark.parametrize(
    ("k", "counts"), [(2, [1, 2, 3, 4] * 3), (3, [2, 3, 4, 5, 6, 8] * 5), (4, [5, 9, 12])]
)
def test_no_fewer_tiles_would_do_and_no_later_ones(visit, k, counts):
    page, chance, sizes = visit("puzzle.html"), random.Random(k), set()
    for count in counts:
        hole = chance.choice(referee.holes(k))
        tiles = scattered(2**k, hole, count, chance)
        [gone] = take_backs(page, k, hole, [tiles])
        sizes.add(len(gone))
        everyone = range(len(tiles))
        fewer = combinations(everyone, len(gone) - 1) if gone else []
        later = (other for other in combinations(everyone, len(gone)) if sum(other) > sum(gone))
        assert not any(can_be_finished(2**k, hole, tiles, other) for other in [*fewer, *later])
    assert len(sizes) > 1


def test_a_jammed_board_of_the_largest_size_is_put_right(visit):
    tiles = scattered(16, (5, 9), 85, random.Random(0))
    [gone] = take_backs(visit("puzzle.html"), 4, (5, 9), [tiles])
    assert 0 < len(gone) < len(tiles) / 2
