"""Pictures about all the holes of a board at once, and other drawings that explain an argument."""

from collections.abc import Mapping, Sequence

from tromino.draw import geometry, palette
from tromino.draw.scene import Element, Scene, Shape
from tromino.model import Board, Cell, Cover, Region, Tile
from tromino.solver.pictures import colours
from tromino.solver.pictures.boards import BoardPainter
from tromino.solver.proofs import chessboard


def hole_map(board: Board, works: Region, chequered: bool = False) -> Scene:
    """A tick on each cell that can be the hole, and a cross on the others.

    The ticked cells are green, unless the board is `chequered` in light and dark.
    """
    painter = BoardPainter(board)
    ticks = tuple(
        ((col + 0.27, row + 0.52), (col + 0.44, row + 0.7), (col + 0.74, row + 0.3))
        for row, col in sorted(works)
    )
    elements: list[Element] = [
        *(_chequers(painter) if chequered else [painter.painted(works, colours.WORKS)]),
        geometry.strokes(ticks, palette.INK, 0.08),
        *painter.crosses(frozenset(board.cells()) - works),
    ]
    return painter.scene(elements, indexed=True)


def _chequers(painter: BoardPainter) -> list[Shape]:
    groups = chessboard(frozenset(painter.board.cells()))
    return [*map(painter.painted, groups, colours.CHESSBOARD)]


def heat_map(board: Board, numbers: Mapping[Cell, int]) -> Scene:
    """Each cell's number, on a ground that is darker the larger the number, and grey for 0."""
    painter = BoardPainter(board)
    low, high = min(filter(None, numbers.values()), default=0), max(numbers.values())
    fills = {
        cell: colours.heat((n - low) / (high - low or 1)) if n else colours.NONE
        for cell, n in numbers.items()
    }
    elements: list[Element] = [
        painter.painted((cell for cell in fills if fills[cell] == fill), fill)
        for fill in sorted(set(fills.values()))
    ]
    size = 1.1 * geometry.label_size(len(str(high)))
    elements += [
        geometry.cell_label(cell, str(n), size, fills[cell]) for cell, n in numbers.items()
    ]
    return painter.scene(elements, indexed=True)


def atlas(side: int, tilings: Mapping[Cell, Cover]) -> Scene:
    """A square board once for each hole, each copy at the place that its hole has on the board."""
    pitch = side + 1
    shapes: list[Element] = []
    for (row, col), tiling in tilings.items():
        painter = BoardPainter(tiling.board)
        elements = painter.scene(painter.tiles(tiling.tiles)).elements
        # These cells are small, so their lines need more weight to be seen.
        bold = (m._replace(weight=1.6 * m.weight) for m in elements if isinstance(m, Shape))
        shapes += geometry.moved(bold, row * pitch, col * pitch)
    view = geometry.board_view(side * pitch - 1, side * pitch - 1)
    return Scene(view, palette.PAPER, tuple(shapes))


def pieces_scene(
    painter: BoardPainter, pieces: Sequence[Region], tiles: Sequence[Tile] = ()
) -> Scene:
    """A board cut into large pieces with bold borders: over its tiles, or else each in a colour."""
    elements: list[Element] = [*painter.tiles(tiles)]
    if not tiles:
        elements += map(painter.painted, pieces, colours.TILES)
    rims = [line for piece in pieces for line in geometry.borders(piece)]
    return painter.scene(
        [*elements, geometry.polygons(rims, None, palette.INK, 3 * painter.weight)]
    )


def tour_scene(board: Board, tour: Sequence[Cell], tiles: Sequence[Tile] = ()) -> Scene:
    """A closed path through the middles of a chessboard's cells, and any tiles laid along it."""
    painter = BoardPainter(board)
    elements: list[Element] = [*_chequers(painter)]
    if tiles:
        # Unfilled, so that each tile is seen to cover a light cell and a dark one.
        outlines = map(geometry.outline, tiles)
        elements.append(geometry.polygons(outlines, None, palette.INK, 2 * painter.weight))
    else:
        elements.append(geometry.grid(board.rows, board.cols, palette.INK, painter.weight / 2))
    middles = tuple((col + 0.5, row + 0.5) for row, col in tour)
    elements.append(geometry.polygons([middles], None, palette.ACCENT, 0.06))
    return painter.scene(elements)
