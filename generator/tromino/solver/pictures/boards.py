"""Boards of any shape: their cells, their holes, and tiles on them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tromino.draw import geometry, palette
from tromino.draw.scene import Disc, Element, Path, Scene, Shape
from tromino.model import Board, Cell, Region, Tile, regions_of
from tromino.solver.pictures import colours
from tromino.solver.pictures.colouring import colour_numbers
from tromino.solver.regions import covered_by

MAX_SIDE_FOR_LABELS = 16
_FEW = 8
"""So few crosses on a large board are hard to find without a ring round each."""


class BoardPainter(NamedTuple):
    """A board to draw on."""

    board: Board
    outside: Region = frozenset()
    """The missing cells that are left as paper. The others are holes, and black."""

    @property
    def side(self) -> int:
        return max(self.board.rows, self.board.cols)

    @property
    def weight(self) -> float:
        return geometry.line_weight(self.side)

    def scene(
        self, elements: Iterable[Element], indexed: bool = False, over: Iterable[Element] = ()
    ) -> Scene:
        """The empty board, `elements`, the holes, the border, and `over`. It has no words yet."""
        board = self.board
        cells, holes = frozenset(board.cells()), board.holes - self.outside
        layers: list[Element] = [self.painted(cells, colours.CELL), *elements]
        layers.append(geometry.polygons(geometry.squares(sorted(holes)), palette.HOLE))
        layers.append(
            geometry.polygons(geometry.borders(cells | holes), None, palette.INK, self.weight)
        )
        layers += over
        if indexed:
            layers += geometry.indices(board.rows, board.cols)
        drawn = tuple(element for element in layers if not _is_empty(element))
        view = geometry.board_view(board.rows, board.cols, indexed)
        return Scene(view, palette.PAPER, drawn, "", "")

    def painted(self, cells: Iterable[Cell], fill: str) -> Shape:
        """Cells in a colour, with the fine grid between them."""
        squares = geometry.squares(sorted(cells))
        return geometry.polygons(squares, fill, palette.GRID, self.weight / 2)

    def tiles(self, tiles: Sequence[Tile]) -> list[Shape]:
        """Outlined tiles, those that touch in different colours."""
        fills = (colours.TILES[number] for number in colour_numbers(tiles))
        return geometry.tile_shapes(zip(tiles, fills, strict=True), self.weight)

    def crosses(self, cells: Iterable[Cell]) -> list[Element]:
        """The mark of a cell that is not covered."""
        cells = sorted(cells)
        strokes = tuple(
            ((col + 0.5 - lean, row + 0.28), (col + 0.5 + lean, row + 0.72))
            for row, col in cells
            for lean in (0.22, -0.22)
        )
        elements: list[Element] = [
            Shape((Path(strokes, closed=False),), None, palette.ACCENT, 0.11)
        ]
        if self.side >= geometry.RING_FROM_SIDE and len(cells) <= _FEW:
            for colour, weight in (palette.PAPER, 0.5), (palette.ACCENT, 0.25):
                elements += [Disc(c + 0.5, r + 0.5, 1.6, None, colour, weight) for r, c in cells]
        return elements


def outside_of(board: Board) -> Region:
    """The missing cells that give a drawn board its shape: groups of them that reach the edge."""

    def on_edge(cell: Cell) -> bool:
        return cell[0] in (0, board.rows - 1) or cell[1] in (0, board.cols - 1)

    gaps = (gap for gap in regions_of(board.holes) if len(gap) > 1 and any(map(on_edge, gap)))
    return frozenset().union(*gaps)


def tiling_scene(painter: BoardPainter, tiles: Sequence[Tile]) -> Scene:
    """Tiles on a board, and a cross on each cell that they leave."""
    left = frozenset(painter.board.cells()) - covered_by(tiles)
    return painter.scene(painter.tiles(tiles), over=painter.crosses(left))


def _is_empty(element: Element) -> bool:
    return isinstance(element, Shape) and not any(path.lines for path in element.paths)
