"""The lecture's figures as Scenes, in stand-in colours."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tromino.draw import board, geometry, palette
from tromino.draw.picture import BOARD, GENERAL, Picture
from tromino.draw.scene import Element, Label, Scene, View
from tromino.draw.styles import Style
from tromino.draw.views import picture_scene
from tromino.lecture.colours import PLAIN, stand_in_style
from tromino.lecture.legible import legible
from tromino.lecture.slides import Lecture
from tromino.model import L_FORMS, Tile
from tromino.phrases import say
from tromino.recursion import Call

_ALL_STRONG = PLAIN._replace(checker=(PLAIN.levels[0], PLAIN.levels[0]))


@dataclass(frozen=True)
class _InStandIns(Picture):
    @property
    def inks(self) -> Style:
        style = stand_in_style(self.style, self.colors)
        if self.view == GENERAL:  # Its quadrants have their sizes written on them.
            return style._replace(checker=stand_in_style(self.style, (), pale=True).checker)
        return style


@lru_cache(maxsize=128)
def scene_of(figure: Picture | Scene) -> Scene:
    """What a writer draws for a page's figure."""
    return legible(drawn(figure), figure.view) if isinstance(figure, Picture) else legible(figure)


def drawn(picture: Picture) -> Scene:
    picture = _InStandIns(**vars(picture))
    scene = picture_scene(picture)
    if picture.view != BOARD or picture.is_frame or not picture.inks.tiled:
        return scene
    # A finished board is usually crossed stripes. On a slide, a lecturer expects whole tiles.
    tiles = board.shown_tiles(picture)
    painted = board.painted(tiles.values(), picture.k, picture.inks)
    return scene._replace(elements=(*painted, *board.on_top(picture, tiles)))


def orientations(lecture: Lecture) -> Scene:
    """The four turns of the tile, with lines between its cells."""
    elements: list[Element] = []
    for place, tile in enumerate(L_FORMS):
        cells = geometry.tile_shapes((((cell,), PLAIN.levels[0]) for cell in tile), 0.015)
        edge = geometry.polygons([geometry.outline(tile)], None, palette.INK, 0.05)
        elements += geometry.moved([*cells, edge], 0, 3 * place)
    alt = say("algorithm.orientations", lecture.language)
    return Scene(View(-0.5, -0.5, 12, 3, 48), None, tuple(elements), alt, alt)


def with_cut(picture: Picture) -> Scene:
    """A finished board, with the lines between its quadrants under the centre tile."""
    scene, side = drawn(picture), picture.side
    cut = geometry.grid(side, side, PLAIN.accent, 0.1, side // 2)
    centre = board.painted([board.shown_tiles(picture)[1]], picture.k, PLAIN)
    return scene._replace(elements=(*scene.elements, cut, *centre))


def placing(
    picture: Picture, new: Collection[Tile], in_hand: Sequence[Call], *, cut: bool = False
) -> Scene:
    """A step or a level for a projector: the new tiles bright, and the earlier ones pale.

    The calls in hand are framed, and with `cut` each is cut in four.
    """
    picture, side = _InStandIns(**vars(picture)), picture.side
    pale = stand_in_style(picture.style, picture.colors, pale=True)
    weight = geometry.line_weight(side)
    earlier = [tile for tile in board.shown_tiles(picture).values() if tile not in new]
    boxes = [geometry.rectangle(top, left, size, size) for top, left, size, _ in in_hand]
    elements = [geometry.polygons(boxes, PLAIN.wash), *board.empty(picture)]
    elements += board.painted(earlier, picture.k, pale)
    for top, left, size, _ in in_hand if cut else ():
        lines = geometry.grid(size, size, PLAIN.accent, weight, size // 2)
        elements += geometry.moved([lines], top, left)
    # A lone new tile takes the strongest colour, since its own may be too light to catch the eye.
    elements += board.painted(new, picture.k, picture.inks if len(new) > 1 else _ALL_STRONG)
    elements.append(geometry.polygons(boxes, None, PLAIN.accent, 1.5 * weight))
    stand_ins = (call.hole for call in in_hand if call.hole != picture.hole)
    elements += (geometry.stand_in(cell, pale.levels[0]) for cell in stand_ins)
    elements += board.on_top(picture, {})
    return Scene(board.view_of(picture), None, tuple(elements), picture.title(), picture.alt())


def corners(lecture: Lecture) -> Scene:
    """Any sub-board, with the rows and columns where its halves start, in the program's words."""
    side, half, size = 8, 4, 0.8
    cell, pale = (half - 1, half - 1), stand_in_style("numbered", ()).levels[0]
    elements = [
        *geometry.empty_board(side, 0.06, PLAIN),
        geometry.grid(side, side, PLAIN.accent, 0.12, half),
        *geometry.tile_shapes([((cell,), pale)], 0.06),
        geometry.cell_label(cell, "t", size, pale),
    ]
    for at, step in (0.5, ""), (half + 0.5, " + s"):
        elements.append(Label(at, -0.7, f"tc{step}", size, PLAIN.line))
        elements.append(Label(-0.7 - 0.15 * len(step), at, f"tr{step}", size, PLAIN.line))
    alt = lecture.say("code_alt")
    return Scene(View(-2.5, -1.4, side + 2.7, side + 1.6, 48), None, tuple(elements), alt, alt)
