"""The tree of the recurrence for any k, with each level's calls, their size and their work.

A cell has one size throughout, so every call's tile does too: the boards shrink, and the work in
each does not. Lengths are in ems of the text.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tromino.draw import geometry
from tromino.draw.board import Drawn
from tromino.draw.lettering import text_width
from tromino.draw.picture import Picture
from tromino.draw.scene import Disc, Element, Label, View
from tromino.draw.styles import Style
from tromino.phrases import say
from tromino.recursion import Call


class _Level(NamedTuple):
    y: float
    """Of the boards' middles."""
    side: float
    calls: str
    size: str
    work: str


_CELL = 0.3
_LEVELS = (
    _Level(2.1, 4.2, "1", "2ᵏ", "c"),
    _Level(6.6, 2.1, "4", "2ᵏ⁻¹", "4c"),
    _Level(9.4, 1.05, "16", "2ᵏ⁻²", "16c"),
    _Level(13.3, 2 * _CELL, "4ᵏ⁻¹", "2", "4ᵏ⁻¹c"),
    _Level(15.1, _CELL, "4ᵏ", "1", "4ᵏc"),
)
_HEAD_Y, _ELLIPSIS_Y, _RULE_Y, _FOOT_Y = 0.6, 11.6, 16.2, 18.2
_SUM = "c + 4c + … + 4ᵏc = Θ(4ᵏ)"
_COLUMNS = {"calls": 11.7, "size": 14.9, "work": 18.2}
_LEFT, _RIGHT = -9.7, 20.0
_SPREADS = 4.9, 1.18
"""How far apart the four calls under a board are, in the second row and the third."""
_LAST_PARENTS = tuple(way * x for way in (-1, 1) for x in (2.7, 4.7, 6.7, 8.7))
_LEAF_SPREAD = 0.45
_EXAMPLE = Call(0, 0, 8, (1, 6))
"""Only to turn the tiles as some run of the recursion does."""
_TEXT, _WEIGHT = 1.05, 0.06


def draw(picture: Picture) -> Drawn:
    style = picture.inks
    elements = list(_branch(_EXAMPLE, 0, 0, style))
    for n, x in enumerate(sorted(_LAST_PARENTS)):
        elements += _last_calls(x, n % 4, style)
    for x in -1.5, -0.5, 0.5, 1.5:
        elements += _dots(x * _SPREADS[0], _ELLIPSIS_Y, 0, 1, style)
    for level in _LEVELS[-2:]:
        elements += _dots(0, level.y, 1, 0, style)
    elements += _table(picture.language, style)
    return View(_LEFT - 0.5, -1.3, _RIGHT - _LEFT + 1, 20, 20), elements


def _branch(call: Call, depth: int, x: float, style: Style) -> Iterator[Element]:
    below = call.divide()[1] if depth < len(_SPREADS) else ()
    places = [x + (n - 1.5) * _SPREADS[depth] for n in range(len(below))]
    if below:
        yield _edges(x, _LEVELS[depth], places, _LEVELS[depth + 1], style)
    yield from _board(x, _LEVELS[depth], call, style)
    for quadrant, place in zip(below, places, strict=True):
        yield from _branch(quadrant, depth + 1, place, style)


def _last_calls(x: float, quadrant: int, style: Style) -> Iterator[Element]:
    """A 2×2 board, and the four single cells under it."""
    parent, leaf = _LEVELS[-2:]
    places = [x + (n - 1.5) * _LEAF_SPREAD for n in range(4)]
    yield _edges(x, parent, places, leaf, style)
    yield from _board(x, parent, Call(0, 0, 2, divmod(3 - quadrant, 2)), style)
    for place in places:
        yield from _board(place, leaf, Call(0, 0, 1, (0, 0)), style)


def _edges(
    x: float, above: _Level, places: Iterable[float], below: _Level, style: Style
) -> Element:
    foot, top = (x, above.y + above.side / 2), below.y - below.side / 2
    return geometry.strokes([(foot, (place, top)) for place in places], style.quiet, 0.045)


def _board(x: float, level: _Level, call: Call, style: Style) -> list[Element]:
    side = level.side
    box = geometry.rectangle(level.y - side / 2, x - side / 2, side, side)
    elements: list[Element] = [geometry.polygons([box], style.wash)] if style.wash else []
    if call.size > 1:
        top, left = level.y - side / 2, x - side / 2
        cut = [((left, level.y), (left + side, level.y)), ((x, top), (x, top + side))]
        elements.append(geometry.strokes(cut, style.accent, 0.04))
        row, col = call.top + call.size // 2, call.left + call.size // 2
        tile = geometry.tile_shapes([(call.divide()[0], style.levels[0])], 0.04 / _CELL)
        elements += geometry.moved(tile, level.y - row * _CELL, x - col * _CELL, _CELL)
    return [*elements, geometry.polygons([box], None, style.line, _WEIGHT)]


def _dots(x: float, y: float, across: int, down: int, style: Style) -> list[Disc]:
    return [Disc(x + n * across, y + n * down, 0.08, style.quiet) for n in (-0.42, 0, 0.42)]


def _table(language: str, style: Style) -> Iterator[Element]:
    if style.wash:  # It leads the eye down the column of work, and along to its sum.
        column, start = _COLUMNS["work"] - 1.8, _RIGHT - _TEXT * text_width(_SUM) - 0.8
        band = (column, _HEAD_Y), (_RIGHT, _HEAD_Y), (_RIGHT, _FOOT_Y), (start, _FOOT_Y)
        yield geometry.polygons([(*band, (start, _RULE_Y), (column, _RULE_Y))], style.wash)
    for name, x in _COLUMNS.items():
        yield Label(x, -0.3, say(f"figure.cost_{name}", language), _TEXT, style.quiet)
        yield from (Label(x, level.y, getattr(level, name), _TEXT, style.line) for level in _LEVELS)
        yield from _dots(x, _ELLIPSIS_Y, 0, 1, style)
    rules = [((_COLUMNS["calls"] - 1.5, y), (_RIGHT, y)) for y in (_HEAD_Y, _RULE_Y)]
    yield geometry.strokes(rules, style.quiet, 0.045)
    x = _RIGHT - 0.4 - _TEXT * text_width(_SUM) / 2
    yield Label(x, (_RULE_Y + _FOOT_Y) / 2 + 0.05, _SUM, _TEXT, style.line)
