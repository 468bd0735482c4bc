"""The lecture's figures as Scenes, in stand-in colours."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields

from tromino.draw import board, geometry, palette
from tromino.draw.picture import BOARD, GENERAL, Picture
from tromino.draw.printed import printed_scene
from tromino.draw.scene import Element, Label, Scene, View
from tromino.draw.styles import Style
from tromino.draw.views import picture_scene
from tromino.lecture.colours import PLAIN, stand_in_style
from tromino.lecture.legible import legible
from tromino.lecture.slides import Lecture
from tromino.model import HOLE, L_FORMS, UNCOVERED, Cell, regions_of
from tromino.phrases import say
from tromino.recursion import Call, tile_board

Matrix = Sequence[Sequence[int]]


@dataclass(frozen=True)
class _InStandIns(Picture):
    @property
    def inks(self) -> Style:
        style = stand_in_style(self.style, self.colors)
        if self.view == GENERAL:  # Its quadrants have their sizes written on them.
            return style._replace(checker=stand_in_style(self.style, (), pale=True).checker)
        return style


def scene_of(figure: Picture | Scene) -> Scene:
    """What a writer draws for a page's figure."""
    return legible(_drawn(figure), figure.view) if isinstance(figure, Picture) else legible(figure)


def _drawn(picture: Picture) -> Scene:
    picture = _InStandIns(**{each.name: getattr(picture, each.name) for each in fields(picture)})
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


def smallest(lecture: Lecture) -> Scene:
    """The 1x1 board, over the four 2x2 boards."""
    elements: list[Element] = [
        Label(-1.4, y, f"k = {k}", 0.5, PLAIN.line) for k, y in enumerate((0.5, 3))
    ]
    elements += geometry.hole_elements((0, 0), 1, crossed=True)
    for place, tile in enumerate(L_FORMS):
        row, col = divmod(place, 2)
        own = geometry.tile_shapes([(tile, PLAIN.levels[0])], geometry.line_weight(2))
        hole = geometry.hole_elements((row, col), 2, crossed=True)
        elements += geometry.moved([*own, *hole], 2 + 2.5 * row, 2.5 * col)
    alt = lecture.say("theorem_alt")
    return Scene(View(-2.5, -0.3, 7.3, 7.1, 48), None, tuple(elements), alt, alt)


def sub_board(lecture: Lecture, call: Call) -> Scene:
    """The empty board with a call's sub-board framed, and with the program's own indices."""
    side = 1 << lecture.k
    under, frame = _framed(call, side, PLAIN)
    hole = geometry.hole_elements(lecture.hole, side, crossed=True)
    alt = lecture.say("arguments_alt", side=side, **call._asdict())
    return _indexed([*under, *hole, frame], side, alt)


def held(lecture: Lecture, matrix: Matrix, call: Call) -> Scene:
    """The matrix as the program holds it part-way, with the sub-board of the call in hand."""
    style, side = stand_in_style("numbered", lecture.look.colors), len(matrix)
    tiles = tile_board(lecture.k, lecture.hole).tiles
    places: dict[int, list[Cell]] = defaultdict(list)
    for row, numbers in enumerate(matrix):
        for col, number in enumerate(numbers):
            places[number].append((row, col))
    fills = {n: style.fill(tiles[n - 1], lecture.k) for n in places if n not in (HOLE, UNCOVERED)}
    pieces = [(tuple(sorted(piece)), fills[n]) for n in fills for piece in regions_of(places[n])]

    under, frame = _framed(call, side, style)
    elements = [*under, *geometry.tile_shapes(pieces, geometry.line_weight(side))]
    elements += [*geometry.hole_elements(lecture.hole, side, ringed=False, crossed=True), frame]
    for number, cells in places.items():
        labels = [
            board.number(c, number, fills.get(number, palette.HOLE), lecture.k) for c in cells
        ]
        is_blank = number == UNCOVERED
        elements += [label._replace(fill=style.quiet) if is_blank else label for label in labels]
    written = sum(len(places[number]) for number in fills)
    alt = lecture.say("trace_alt", side=side, written=written, cells=side**2 - 1, **call._asdict())
    return _indexed(elements, side, alt)


def faulty(matrix: Matrix, hole: Cell, alt: str) -> Scene:
    return printed_scene(matrix, hole)._replace(description=alt)


def _framed(call: Call, side: int, style: Style) -> tuple[list[Element], Element]:
    """The empty board with a sub-board tinted, and the frame that goes over everything."""
    box, weight = (
        [geometry.rectangle(call.top, call.left, call.size, call.size)],
        geometry.line_weight(side),
    )
    under = [geometry.polygons(box, style.wash), *geometry.empty_board(side, weight, style)]
    return under, geometry.polygons(box, None, style.accent, board.BOLD * weight)


def _indexed(elements: list[Element], side: int, alt: str) -> Scene:
    view = geometry.board_view(side, side, indexed=True)
    return Scene(view, None, (*elements, *geometry.indices(side, side)), alt, alt)
