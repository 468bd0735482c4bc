"""The illustrations of the algorithm page. Their titles are the phrases of `algorithm.toml`."""

from collections.abc import Callable, Iterable
from functools import partial

from tromino.draw import geometry, palette
from tromino.draw.board import BOLD
from tromino.draw.picture import QUADRANTS, SPLIT, Picture
from tromino.draw.scene import Element, Scene, View
from tromino.draw.styles import DEFAULT_STYLE, Style, recoloured
from tromino.draw.views import picture_scene
from tromino.model import L_FORMS, Cell
from tromino.recursion import Call

EXAMPLE = Call(0, 0, 8, (1, 5))
_WEIGHT = geometry.line_weight(EXAMPLE.size)


def orientations(colors: tuple[str, ...] = ()) -> Scene:
    fill = recoloured(DEFAULT_STYLE, colors).levels[0]
    tiles = [tuple((row, col + 3 * n) for row, col in tile) for n, tile in enumerate(L_FORMS)]
    elements = geometry.tile_shapes(((tile, fill) for tile in tiles), _WEIGHT)
    return _scene(View(-0.5, -0.5, 12, 3, 48), elements)


def sub_board(_colors: tuple[str, ...] = ()) -> Scene:
    side = EXAMPLE.size
    top, left, size, hole = EXAMPLE.divide()[1][1]
    box = [geometry.rectangle(top, left, size, size)]
    elements = [
        geometry.polygons(box, palette.WASH),
        *geometry.empty_board(side, _WEIGHT, Style()),
        geometry.polygons(box, None, palette.ACCENT, BOLD * _WEIGHT),
        *geometry.hole_elements(hole, side),
        *geometry.indices(side, side),
    ]
    return _scene(geometry.board_view(side, side, indexed=True), elements)


def _of(view: str, hole: Cell, colors: tuple[str, ...] = ()) -> Scene:
    return picture_scene(Picture(3, hole, view=view, colors=colors))


def _scene(view: View, elements: Iterable[Element]) -> Scene:
    return Scene(view, palette.PAPER, tuple(elements), "", "")


ILLUSTRATIONS: dict[str, Callable[..., Scene]] = {
    "orientations": orientations,
    "sub-board": sub_board,
    "induction": partial(_of, SPLIT, EXAMPLE.hole),
    "quadrants": partial(_of, QUADRANTS, EXAMPLE.hole),
    "case-top-left": partial(_of, SPLIT, (2, 1)),
    "case-top-right": partial(_of, SPLIT, EXAMPLE.hole),
    "case-bottom-left": partial(_of, SPLIT, (6, 2)),
    "case-bottom-right": partial(_of, SPLIT, (5, 6)),
    "centre-hole": partial(_of, QUADRANTS, (3, 4)),
}
"""Each may be given a site's colours for its tiles."""
