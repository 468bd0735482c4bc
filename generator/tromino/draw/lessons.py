"""The illustrations of the algorithm page. Their titles are the phrases of `algorithm.toml`."""

from collections.abc import Callable, Iterable
from functools import partial

from tromino.draw import geometry, palette
from tromino.draw.board import BOLD
from tromino.draw.scene import Element, Scene, View
from tromino.model import L_FORMS, Cell
from tromino.recursion import Call

EXAMPLE = Call(0, 0, 8, (1, 5))
_WEIGHT = geometry.line_weight(EXAMPLE.size)
_GAP = 0.6


def orientations() -> Scene:
    tiles = [tuple((row, col + 3 * n) for row, col in tile) for n, tile in enumerate(L_FORMS)]
    elements = geometry.tile_shapes(((tile, palette.STRONG) for tile in tiles), _WEIGHT)
    return _scene(View(-0.5, -0.5, 12, 3, 48), elements)


def sub_board() -> Scene:
    side = EXAMPLE.size
    top, left, size, hole = EXAMPLE.divide()[1][1]
    box = [geometry.rectangle(top, left, size, size)]
    elements = [
        geometry.polygons(box, palette.WASH),
        *geometry.empty_board(side, side, _WEIGHT),
        geometry.polygons(box, None, palette.ACCENT, BOLD * _WEIGHT),
        *geometry.hole_elements(hole, side),
        *geometry.indices(side, side),
    ]
    return _scene(geometry.board_view(side, side, indexed=True), elements)


def divided(hole: Cell) -> Scene:
    """The induction step: the quadrants, the centre tile, and the cells that stand in as holes."""
    side = EXAMPLE.size
    centre, _ = EXAMPLE._replace(hole=hole).divide()
    elements = [
        *geometry.empty_board(side, side, _WEIGHT),
        geometry.grid(side, side, palette.ACCENT, BOLD * _WEIGHT, side // 2),
        *geometry.tile_shapes([(centre, palette.STRONG)], _WEIGHT),
        *(geometry.stand_in(cell, palette.STRONG) for cell in centre),
        *geometry.hole_elements(hole, side),
    ]
    return _scene(geometry.board_view(side, side), elements)


def apart(hole: Cell) -> Scene:
    """The four quadrants, drawn apart: each is a smaller board with one hole."""
    side = EXAMPLE.size
    elements: list[Element] = []
    for top, left, half, its_hole in EXAMPLE._replace(hole=hole).divide()[1]:
        down, across = top + _GAP * bool(top), left + _GAP * bool(left)
        row, col = its_hole[0] - top, its_hole[1] - left
        fill = palette.HOLE if its_hole == hole else palette.STRONG
        cell = geometry.polygons(geometry.squares([(row, col)]), fill, palette.INK, _WEIGHT)
        shapes = [*geometry.empty_board(half, half, _WEIGHT), cell]
        elements += [geometry.moved(shape, down, across) for shape in shapes]
        if its_hole != hole:
            elements.append(geometry.stand_in((row + down, col + across), fill))
    view = geometry.board_view(side, side)
    return _scene(view._replace(width=view.width + _GAP, height=view.height + _GAP), elements)


def _scene(view: View, elements: Iterable[Element]) -> Scene:
    return Scene(view, palette.PAPER, tuple(elements), "", "")


ILLUSTRATIONS: dict[str, Callable[[], Scene]] = {
    "orientations": orientations,
    "sub-board": sub_board,
    "induction": partial(divided, EXAMPLE.hole),
    "quadrants": partial(apart, EXAMPLE.hole),
    "case-top-left": partial(divided, (2, 1)),
    "case-top-right": partial(divided, EXAMPLE.hole),
    "case-bottom-left": partial(divided, (6, 2)),
    "case-bottom-right": partial(divided, (5, 6)),
    "centre-hole": partial(apart, (3, 4)),
}
