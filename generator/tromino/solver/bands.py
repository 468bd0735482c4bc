"""A good cover of a wide board, for the search to start from: the sweep, one band at a time."""

from collections.abc import Iterator

from tromino.model import Region, Tile
from tromino.solver.deadline import Deadline
from tromino.solver.regions import box_round, covered_by
from tromino.solver.sweep import best_cover, max_width

_PATIENCE = 2
"""How many rounds in a row may gain nothing."""


def better_covers(cells: Region, shape: str, deadline: Deadline) -> Iterator[list[Tile]]:
    """Ever larger covers, none of them proved best.

    Each band's tiles are lifted and laid again in the best way. The sweep leaves its spare cells
    as early as it can, so they drift to the top left, where they meet and make room for a tile.
    """
    tiles: list[Tile] = []
    idle = 0
    while idle < _PATIENCE:
        idle += 1
        for band in _bands(cells, max_width(shape, most=True), shift=idle):
            if band <= covered_by(tiles):
                continue
            kept = [tile for tile in tiles if not band.issuperset(tile)]
            free = band - covered_by(kept)
            before = len(tiles)
            tiles = kept + (best_cover(free, shape, deadline, len(free)) or [])
            if len(tiles) > before:
                idle = 0
                yield tiles


def _bands(cells: Region, width: int, shift: int) -> Iterator[Region]:
    """Overlapping bands of rows from the bottom up, then of columns from the right."""
    top, left, rows, cols = box_round(cells)
    for axis, first, length in (0, top, rows), (1, left, cols):
        for end in range(first + length + shift - 1, first, -(width // 2)):
            yield frozenset(cell for cell in cells if end - width <= cell[axis] < end)
