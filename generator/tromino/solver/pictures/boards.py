"""Boards of any shape: their cells, their holes, and tiles on them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tromino.draw import geometry, palette
from tromino.draw.annotations import annotations
from tromino.draw.look import NO_INDICES, Look
from tromino.draw.look_file import with_look
from tromino.draw.scene import Disc, Element, Scene, Shape
from tromino.draw.styles import DEFAULT_STYLE, Style, recoloured
from tromino.model import Board, Cell, Region, Tile, regions_of
from tromino.solver.pictures import colours
from tromino.solver.pictures.colouring import colour_numbers

MAX_SIDE_FOR_LABELS = 16
_FEW = 8
"""So few crosses on a large board are hard to find without a ring round each."""


@dataclass(frozen=True)
class _BoardLook(Look):
    """A user's options for a picture of any board."""

    rows: int
    cols: int

    @property
    def size(self) -> tuple[int, int]:
        return self.rows, self.cols


def checked_look(board: Board, options: Mapping[str, Any]) -> Look:
    return with_look(_BoardLook(board.rows, board.cols), options)


class BoardPainter(NamedTuple):
    """A board to draw on."""

    board: Board
    outside: Region = frozenset()
    """The missing cells that are left as paper. The others are holes, and black."""
    look: Look = Look()

    @property
    def inks(self) -> Style:
        return recoloured(DEFAULT_STYLE, self.look.colors, self.look.background)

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
        style, first = self.inks, self.look.first_index
        black = geometry.squares(sorted(holes))
        if style.crossed_hole:
            layers.append(geometry.polygons(black, palette.HOLE, palette.PAPER, self.weight))
            # A cross means a cell left uncovered here, so a hole that needs a sign has a ring.
            layers += [geometry.stand_in(hole, palette.HOLE) for hole in sorted(holes)]
        else:
            layers.append(geometry.polygons(black, palette.HOLE))
        rim = geometry.polygons(geometry.borders(cells | holes), None, style.line, self.weight)
        layers += [rim, *over]
        if indexed := first is not None or (indexed and self.look.indices != NO_INDICES):
            layers += geometry.indices(board.rows, board.cols, first or 0, style.quiet)
        layers += annotations(self.look, self.side)
        drawn = tuple(element for element in layers if not _is_empty(element))
        view = geometry.board_view(board.rows, board.cols, indexed)
        return Scene(view, style.paper, drawn, font=self.look.font)

    def painted(self, cells: Iterable[Cell], fill: str) -> Shape:
        """Cells in a colour, with the fine grid between them."""
        squares = geometry.squares(sorted(cells))
        return geometry.polygons(squares, fill, palette.GRID, self.weight / 2)

    def tiles(self, tiles: Sequence[Tile]) -> list[Shape]:
        """Outlined tiles, those that touch in different colours."""
        chosen = self.look.colors + colours.TILES[len(self.look.colors) :]
        fills = (chosen[number] for number in colour_numbers(tiles))
        return geometry.tile_shapes(zip(tiles, fills, strict=True), self.weight)

    def crosses(self, cells: Iterable[Cell]) -> list[Element]:
        """The mark of a cell that is not covered."""
        cells = sorted(cells)
        lines = [line for cell in cells for line in geometry.cross(cell)]
        elements: list[Element] = [geometry.strokes(lines, palette.ACCENT, 0.11)]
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


def _is_empty(element: Element) -> bool:
    return isinstance(element, Shape) and not any(path.lines for path in element.paths)
