"""The illustrations of the algorithm page. Their titles are the phrases of `algorithm.toml`."""

from collections.abc import Callable
from functools import partial

from tromino.draw import geometry, palette
from tromino.draw.board import BOLD, frame, wash
from tromino.draw.picture import COST, CUT, GENERAL, QUADRANTS, SPLIT, Picture
from tromino.draw.scene import Scene, View
from tromino.draw.styles import DEFAULT_STYLE, Style, recoloured
from tromino.draw.views import picture_scene
from tromino.model import L_FORMS
from tromino.recursion import Call

EXAMPLE = Call(0, 0, 8, (1, 5))
_WEIGHT = geometry.line_weight(EXAMPLE.size)


def orientations(colors: tuple[str, ...] = ()) -> Scene:
    fill = recoloured(DEFAULT_STYLE, colors).levels[0]
    tiles = [tuple((row, col + 3 * n) for row, col in tile) for n, tile in enumerate(L_FORMS)]
    elements = geometry.tile_shapes(((tile, fill) for tile in tiles), _WEIGHT)
    return Scene(View(-0.5, -0.5, 12, 3, 48), palette.PAPER, tuple(elements))


def sub_board(_colors: tuple[str, ...] = ()) -> Scene:
    side = EXAMPLE.size
    call = EXAMPLE.divide()[1][1]
    elements = [
        *wash(call, Style()),
        *geometry.empty_board(side, _WEIGHT, Style()),
        frame(call, Style(), BOLD * _WEIGHT),
        *geometry.hole_elements(call.hole, side),
        *geometry.indices(side, side),
    ]
    return Scene(geometry.board_view(side, side, indexed=True), palette.PAPER, tuple(elements))


def _of(picture: Picture, colors: tuple[str, ...] = ()) -> Scene:
    return picture_scene(picture.in_colors(colors))


PICTURES = {
    "induction": Picture(3, EXAMPLE.hole, view=SPLIT),
    "quadrants": Picture(3, EXAMPLE.hole, view=QUADRANTS),
    "case-top-left": Picture(3, (2, 1), view=SPLIT),
    "case-top-right": Picture(3, EXAMPLE.hole, view=SPLIT),
    "case-bottom-left": Picture(3, (6, 2), view=SPLIT),
    "case-bottom-right": Picture(3, (5, 6), view=SPLIT),
    "centre-hole": Picture(3, (3, 4), view=QUADRANTS),
    "cut": Picture(3, EXAMPLE.hole, view=CUT),
    "general-step": Picture(3, EXAMPLE.hole, view=GENERAL),
    "cost-tree": Picture(3, EXAMPLE.hole, view=COST),
}
"""The illustrations that are views of a board, and can be verified as such."""

ILLUSTRATIONS: dict[str, Callable[..., Scene]] = {
    "orientations": orientations,
    "sub-board": sub_board,
    **{name: partial(_of, picture) for name, picture in PICTURES.items()},
}
"""Each may be given a site's colours for its tiles."""
