"""The tiles of a finished board, in few elements and little time.

A tile of the last level is its 2x2 block less one cell, so a finished board is a checker of blocks
with the other quarter of the tiles painted over it. A quadrant without the real hole is the same
on every board, so its outlines are worked out once.
"""

from functools import lru_cache

from tromino.draw import palette
from tromino.draw.geometry import border, line_weight, outlines_by_fill, polygons, rectangle
from tromino.draw.scene import Path, Shape
from tromino.draw.styles import Style
from tromino.model import Cell
from tromino.recursion import Call, upper_tiles


def finished_tiles(k: int, hole: Cell, style: Style) -> tuple[Shape, ...]:
    """Every tile. The hole must be painted over them."""
    # The four holes of one block differ only in the last level.
    return _checker(k, style) + _upper(k, (hole[0] & ~1, hole[1] & ~1), style)


@lru_cache(maxsize=16)
def _checker(k: int, style: Style) -> tuple[Shape, ...]:
    side = 1 << k
    weight = line_weight(side)
    first, second = ((fill, palette.outline_on(fill), weight) for fill in style.checker)
    ground = polygons([rectangle(0, 0, side, side)], *first)
    if side <= 2:
        return (ground,)
    # Crossed stripes cancel where they overlap, and their edges are the blocks' outlines.
    stripes = [rectangle(at, 0, 2, side) for at in range(2, side, 4)]
    stripes += [rectangle(0, at, side, 2) for at in range(2, side, 4)]
    shapes = ground, polygons(stripes, *second)._replace(even_odd=True)
    # The stripes' edges run along the border too, and may not show there.
    return shapes if second[1] == first[1] else (*shapes, border(side, side, style.line, weight))


@lru_cache(maxsize=128)
def _upper(k: int, hole: Cell, style: Style) -> tuple[Shape, ...]:
    paths: dict[str, list[Path]] = {}
    top = left = 0
    for level in range(k - 1):
        half = 1 << (k - level - 1)
        row, col = hole[0] & -half, hole[1] & -half
        for fill, path in _away_from(Call(top, left, 2 * half, (row, col)), k, style).items():
            paths.setdefault(fill, []).append(path)
        top, left = row, col
    weight = line_weight(1 << k)
    return tuple(
        Shape(tuple(group), fill, palette.outline_on(fill), weight) for fill, group in paths.items()
    )


@lru_cache(maxsize=256)
def _away_from(call: Call, k: int, style: Style) -> dict[str, Path]:
    """A call's centre tile, and the upper tiles of its three quadrants without the hole."""
    centre, quadrants = call.divide()
    tiles = [centre]
    for quadrant in quadrants:
        if quadrant.hole in centre:
            tiles.extend(upper_tiles(quadrant))
    return outlines_by_fill((tile, style.fill(tile, k)) for tile in tiles)
