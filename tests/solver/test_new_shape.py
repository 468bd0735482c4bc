"""A new tile is one record, and every engine then gets it right."""

import random
from functools import cache

import pytest

import tromino
from tromino.model import SHAPES, TileShape, shape_of

NEW = {
    "t": [(0, 0), (0, 1), (0, 2), (1, 1)],
    "square": [(0, 0), (0, 1), (1, 0), (1, 1)],
    "s": [(0, 1), (0, 2), (1, 0), (1, 1)],
    "bar": [(0, 0), (0, 1), (0, 2), (0, 3)],
}


def forms_of(cells):
    mirrored = [[(a * r, b * c) for r, c in cells] for a in (1, -1) for b in (1, -1)]
    return {shape_of(f) for form in mirrored for f in (form, [cell[::-1] for cell in form])}


@cache
def most(cells, forms):
    if not cells:
        return 0
    row, col = min(cells)
    tiles = [{(row + r - f[0][0], col + c - f[0][1]) for r, c in f} for f in forms]
    laid = [1 + most(cells - tile, forms) for tile in tiles if tile <= cells]
    return max([most(cells - {(row, col)}, forms), *laid])


@pytest.fixture(autouse=True)
def added(monkeypatch):
    for name, cells in NEW.items():
        monkeypatch.setitem(SHAPES, name, TileShape(name, name, tuple(sorted(forms_of(cells)))))


def test_every_record_has_all_its_forms():
    assert all(set(kind.forms) == forms_of(kind.forms[0]) for kind in SHAPES.values())


def test_t_tetrominoes():
    assert [tromino.solve((n, n), tile="t", count=True).count for n in (4, 6, 8)] == [2, 0, 84]


@pytest.mark.parametrize("tile", NEW)
def test_best_covers_against_brute_force(tile):
    chance = random.Random(tile)
    for _ in range(25):
        size = chance.randint(2, 6), chance.randint(2, 6)
        cells = [(r, c) for r in range(size[0]) for c in range(size[1])]
        holes = chance.sample(cells, chance.randint(0, 3))
        solution = tromino.solve(size, tile=tile, holes=holes, most=True)
        assert len(solution.tiles) == most(frozenset(cells) - set(holes), SHAPES[tile].forms)
