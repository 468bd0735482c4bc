"""Sets of cells: their extent, and the tiles that fit in them."""

from collections.abc import Iterable, Iterator

from tromino.draw.look import Area
from tromino.model import SHAPES, Cell, Region, Tile


def box_round(cells: Region) -> Area:
    rows, cols = zip(*cells, strict=True)
    top, left = min(rows), min(cols)
    return Area(top, left, max(rows) - top + 1, max(cols) - left + 1)


def width_of(cells: Region) -> int:
    """The shorter side of the box round some cells."""
    box = box_round(cells)
    return min(box.rows, box.cols)


def tiles_from(first: Cell, cells: Region, shape: str) -> Iterator[Tile]:
    """The tiles within `cells` whose first cell, in reading order, is `first`."""
    for form in SHAPES[shape].forms:
        down, across = first[0] - form[0][0], first[1] - form[0][1]
        tile = tuple([(row + down, col + across) for row, col in form])
        if cells.issuperset(tile):
            yield tile


def placements(cells: Region, shape: str) -> list[Tile]:
    """Every way to lay one tile within `cells`."""
    return [tile for first in sorted(cells) for tile in tiles_from(first, cells, shape)]


def reachable(cells: Region, shape: str) -> Region:
    """The cells that some tile within `cells` covers."""
    # Each form, as seen from each of its cells.
    ways = [
        [(row - top, col - left) for row, col in form]
        for form in SHAPES[shape].forms
        for top, left in form
    ]
    reached: set[Cell] = set()
    for row, col in cells:
        for way in () if (row, col) in reached else ways:
            if cells.issuperset(tile := [(row + down, col + across) for down, across in way]):
                reached.update(tile)
                break
    return frozenset(reached)


def covered_by(tiles: Iterable[Tile]) -> Region:
    return frozenset(cell for tile in tiles for cell in tile)
