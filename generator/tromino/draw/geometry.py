"""The pieces that every picture of a board is made of."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import starmap

from tromino.draw import palette
from tromino.draw.scene import Disc, Element, Label, Path, Point, Polyline, Shape, View
from tromino.draw.styles import Style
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


@lru_cache(maxsize=4096)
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


def moved(
    elements: Iterable[Element], down: float, across: float, scale: float = 1
) -> list[Element]:
    """Elements scaled about the origin, and then shifted."""

    def at(x: float, y: float) -> Point:
        return x * scale + across, y * scale + down

    def move(each: Element) -> Element:
        if isinstance(each, Label):
            return Label(*at(each.x, each.y), each.text, each.size * scale, each.fill)
        weight = each.weight * scale
        if isinstance(each, Disc):
            return Disc(*at(each.x, each.y), each.radius * scale, each.fill, each.stroke, weight)
        paths = (
            Path(tuple(tuple(starmap(at, line)) for line in path.lines), path.closed)
            for path in each.paths
        )
        return each._replace(paths=tuple(paths), weight=weight)

    return list(map(move, elements))


def strokes(lines: Iterable[Polyline], colour: str, weight: float) -> Shape:
    return Shape((Path(tuple(lines), closed=False),), None, colour, weight)


def outlines_by_fill(tiles: Iterable[tuple[Tile, str]]) -> dict[str, Path]:
    """One path for each colour, from pairs of a tile and its colour."""
    groups: dict[str, list[Polyline]] = {}
    for tile, fill in tiles:
        groups.setdefault(fill, []).append(outline(tile))
    return {fill: Path(tuple(lines)) for fill, lines in groups.items()}


def tile_shapes(tiles: Iterable[tuple[Tile, str]], weight: float) -> list[Shape]:
    """Outlined tiles, from pairs of a tile and its colour."""
    paths = outlines_by_fill(tiles)
    return [Shape((path,), fill, palette.outline_on(fill), weight) for fill, path in paths.items()]


def grid(rows: int, cols: int, stroke: str, weight: float, every: int = 1) -> Shape:
    """The lines between the cells, or between blocks of `every` cells."""
    lines = [((0, row), (cols, row)) for row in range(every, rows, every)]
    lines += [((col, 0), (col, rows)) for col in range(every, cols, every)]
    return strokes(lines, stroke, weight)


def border(rows: float, cols: float, stroke: str, weight: float) -> Shape:
    return polygons([rectangle(0, 0, rows, cols)], None, stroke, weight)


def empty_board(side: int, weight: float, style: Style) -> list[Element]:
    """A fine grid in a heavier border. With no tiles to come, the grid is the picture."""
    lines = style.grid if style.tiled else style.quiet
    return [grid(side, side, lines, weight / 2), border(side, side, style.line, weight)]


def hole_elements(
    hole: Cell, side: int, ringed: bool = True, crossed: bool = False
) -> list[Element]:
    """A black cell, and a ring round it where one cell is too small to catch the eye."""
    weight = line_weight(side)
    edge = palette.PAPER if crossed else palette.INK
    elements: list[Element] = [polygons(squares([hole]), palette.HOLE, edge, weight)]
    if crossed and ringed:
        elements.append(strokes(cross(hole), palette.PAPER, 0.1))
    if ringed and side >= RING_FROM_SIDE:
        elements += finder(hole[1] + 0.5, hole[0] + 0.5, side, palette.HOLE, crossed)
    return elements


def finder(x: float, y: float, side: int, colour: str, haloed: bool = False) -> list[Element]:
    """A ring that leads the eye to a small thing on a large board."""
    # Up to 64x64 the ring passes between the cells' middles, so it hides no cell's colour.
    radius, weight = (2.53, 0.24) if side < 64 else (4.74 * side / 64, 0.38 * side / 64)
    halo = [Disc(x, y, radius, None, palette.PAPER, 2 * weight)] if haloed else []
    return [*halo, Disc(x, y, radius, None, colour, weight)]


def cross(cell: Cell) -> list[Polyline]:
    row, col = cell
    leans = 0.22, -0.22
    return [((col + 0.5 - lean, row + 0.28), (col + 0.5 + lean, row + 0.72)) for lean in leans]


def stand_in(cell: tuple[float, float], fill: str) -> Disc:
    """A ring on a covered cell that serves as a sub-board's hole. A label fits inside it."""
    return Disc(cell[1] + 0.5, cell[0] + 0.5, 0.37, None, palette.ink_on(fill), 0.07)


def label_size(characters: int) -> float:
    """The size at which a label of that length fits in a cell."""
    return min(0.44, round(1.2 / max(1, characters), 2))


def cell_label(cell: Cell, text: str, size: float, fill: str) -> Label:
    """A label in a cell whose colour is `fill`."""
    return Label(cell[1] + 0.5, cell[0] + 0.5, text, size, palette.ink_on(fill))


def indices(rows: int, cols: int, first: int = 0, fill: str = palette.INDEX) -> list[Label]:
    """Column numbers above the board and row numbers to its left."""
    away, size = INDEX_OFFSET, INDEX_SIZE
    across = [Label(col + 0.5, away, str(first + col), size, fill) for col in range(cols)]
    return across + [Label(away, row + 0.5, str(first + row), size, fill) for row in range(rows)]
