"""The pieces that every picture of a board is made of."""

from collections.abc import Iterable, Iterator
from functools import cache

from tromino.draw import palette
from tromino.draw.scene import Disc, Element, Label, Path, Point, Polyline, Shape, View
from tromino.model import Cell, Tile

_MARGIN_PIXELS = 4
_INDEX_MARGIN = 0.75
INDEX_OFFSET, INDEX_SIZE = -0.38, 0.34
RING_FROM_SIDE = 32


def board_view(rows: int, cols: int, indexed: bool = False) -> View:
    """The view of a board: room for its border, and for `indices` if it is to have them."""
    pixels = max(2, min(48, 768 // max(rows, cols)))
    after = _MARGIN_PIXELS / pixels
    before = round(_INDEX_MARGIN * pixels) / pixels if indexed else after
    return View(-before, -before, before + cols + after, before + rows + after, pixels)


def line_weight(side: int) -> float:
    """The weight of a tile's outline. It thins on huge boards, which would otherwise go dark."""
    return 0.05 if side <= 16 else 0.08 if side <= 64 else 0.06 if side <= 256 else 0.03


def rectangle(top: float, left: float, height: float, width: float) -> Polyline:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def polygons(
    lines: Iterable[Polyline], fill: str | None, stroke: str | None = None, weight: float = 0
) -> Shape:
    return Shape((Path(tuple(lines)),), fill, stroke, weight)


def squares(cells: Iterable[Cell]) -> Iterator[Polyline]:
    return (rectangle(row, col, 1, 1) for row, col in cells)


def outline(tile: Tile) -> Polyline:
    """The corners of a tile, clockwise from the top left of its first cell.

    >>> outline(((0, 0), (0, 1)))
    ((0, 0), (2, 0), (2, 1), (0, 1))
    """
    top, left = tile[0]
    corners = _corners(tuple([(row - top, col - left) for row, col in tile]))
    return tuple([(left + x, top + y) for x, y in corners])


@cache
def _corners(tile: Tile) -> Polyline:
    (ring,) = borders(tile)
    start = ring.index((0, 0))
    return ring[start:] + ring[:start]


def borders(cells: Iterable[Cell]) -> Iterator[Polyline]:
    """The closed lines round some cells, and round any gaps among them.

    >>> list(borders(frozenset({(0, 0), (0, 1)})))
    [((0, 0), (2, 0), (2, 1), (0, 1))]
    """
    edges: set[tuple[Point, Point]] = set()
    for square in squares(cells):
        edges.update(zip(square, square[1:] + square[:1], strict=True))
    # Where two cells meet at a corner only, two edges leave that corner. Either will do.
    onward: dict[Point, list[Point]] = {}
    for start, end in sorted(edges):
        if (end, start) not in edges:
            onward.setdefault(start, []).append(end)
    for start, ends in onward.items():
        while ends:
            ring = [start]
            while (point := onward[ring[-1]].pop()) != start:
                ring.append(point)
            turns = zip(ring[-1:] + ring, ring, ring[1:] + ring[:1], strict=False)
            yield tuple(b for a, b, c in turns if a[0] != c[0] and a[1] != c[1])


def moved(shape: Shape, down: float, across: float) -> Shape:
    paths = (
        Path(tuple(tuple((x + across, y + down) for x, y in line) for line in p.lines), p.closed)
        for p in shape.paths
    )
    return shape._replace(paths=tuple(paths))


def outlines_by_fill(tiles: Iterable[tuple[Tile, str]]) -> dict[str, Path]:
    """One path for each colour, from pairs of a tile and its colour."""
    groups: dict[str, list[Polyline]] = {}
    for tile, fill in tiles:
        groups.setdefault(fill, []).append(outline(tile))
    return {fill: Path(tuple(lines)) for fill, lines in groups.items()}


def tile_shapes(tiles: Iterable[tuple[Tile, str]], weight: float) -> list[Shape]:
    """Outlined tiles, from pairs of a tile and its colour."""
    paths = outlines_by_fill(tiles)
    return [Shape((path,), fill, palette.INK, weight) for fill, path in paths.items()]


def grid(rows: int, cols: int, stroke: str, weight: float, every: int = 1) -> Shape:
    """The lines between the cells, or between blocks of `every` cells."""
    lines = [((0, row), (cols, row)) for row in range(every, rows, every)]
    lines += [((col, 0), (col, rows)) for col in range(every, cols, every)]
    return Shape((Path(tuple(lines), closed=False),), None, stroke, weight)


def empty_board(rows: int, cols: int, weight: float, lines: str = palette.GRID) -> list[Shape]:
    """A fine grid in a dark border."""
    border = polygons([rectangle(0, 0, rows, cols)], None, palette.INK, weight)
    return [grid(rows, cols, lines, weight / 2), border]


def hole_elements(hole: Cell, side: int, ringed: bool = True) -> list[Element]:
    """A black cell, and a ring round it where one cell is too small to catch the eye."""
    elements: list[Element] = [
        polygons(squares([hole]), palette.HOLE, palette.INK, line_weight(side))
    ]
    if not ringed or side < RING_FROM_SIDE:
        return elements
    # Up to 64x64 the ring passes between the cells' middles, so it hides no cell's colour.
    x, y, scale = hole[1] + 0.5, hole[0] + 0.5, side / 64
    if side < 64:
        return [*elements, Disc(x, y, 2.53, None, palette.HOLE, 0.24)]
    return [*elements, Disc(x, y, 4.74 * scale, None, palette.HOLE, 0.38 * scale)]


def stand_in(cell: tuple[float, float], fill: str) -> Disc:
    """A ring on a covered cell that serves as a sub-board's hole. A label fits inside it."""
    return Disc(cell[1] + 0.5, cell[0] + 0.5, 0.37, None, palette.ink_on(fill), 0.07)


def label_size(characters: int) -> float:
    """The size at which a label of that length fits in a cell."""
    return min(0.44, round(1.2 / max(1, characters), 2))


def cell_label(cell: Cell, text: str, size: float, fill: str) -> Label:
    """A label in a cell whose colour is `fill`."""
    return Label(cell[1] + 0.5, cell[0] + 0.5, text, size, palette.ink_on(fill))


def indices(rows: int, cols: int) -> list[Label]:
    """Column numbers above the board and row numbers to its left."""
    away, size = INDEX_OFFSET, INDEX_SIZE
    across = [Label(col + 0.5, away, str(col), size, palette.INDEX) for col in range(cols)]
    return across + [Label(away, row + 0.5, str(row), size, palette.INDEX) for row in range(rows)]
