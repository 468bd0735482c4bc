"""The inductive step for a board of any size: no grid, and the sides marked 2ᵏ and 2ᵏ⁻¹.

Only the hole's quadrant is taken from the Picture. Within it the hole is drawn clear of every edge
and diagonal, so that the figure suggests no special case. Lengths are in drawn cells.
"""

from tromino.draw import geometry, palette
from tromino.draw.annotations import Box, annotations
from tromino.draw.board import Drawn
from tromino.draw.lettering import text_width
from tromino.draw.look import Area
from tromino.draw.picture import Picture
from tromino.draw.scene import Element, Label, Point, View
from tromino.draw.styles import Style
from tromino.errors import TrominoError
from tromino.recursion import Call

SIDE = 12
HALF = SIDE // 2
HOLES = (1, 2), (1, 9), (10, 2), (10, 9)
"""Where the hole is drawn, for each quadrant in reading order."""
_WHOLE_SIDE, _HALF_SIDE = "2ᵏ", "2ᵏ⁻¹"
_BOLD, _OUTLINE, _FINE = 0.1, 0.07, 0.05
_TEXT, _INNER_TEXT = 1.0, 0.85
_AWAY = 0.9
"""From the board to a line that measures it."""
_ARROW_LENGTH, _ARROW_WIDTH, _STOP = 0.45, 0.14, 0.4
_EDGING = ((_BOLD, HALF), (SIDE - _BOLD, HALF)), ((HALF, _BOLD), (HALF, SIDE - _BOLD))
_VIEW = View(-1.9, -1.9, SIDE + 2.3, SIDE + 2.3, 30)


def draw(picture: Picture) -> Drawn:
    style, hole = picture.inks, HOLES[picture.home]
    tile, quadrants = Call(0, 0, SIDE, hole).divide()
    # The three quadrants without the hole share a colour: they make a large L like the small one.
    away, home = style.checker if style.coloured else (style.paper, style.wash)
    labelled = [_place(area, picture) for area, _ in picture.label]
    elements: list[Element] = []
    sizes: list[Element] = []
    for top, left, _, its_hole in quadrants:
        fill = home if its_hole == hole else away
        if fill:
            elements.append(geometry.polygons([geometry.rectangle(top, left, HALF, HALF)], fill))
        x, y = left + HALF / 2, top + HALF / 2
        if not any(_contains(box, x, y) for box in labelled):
            ink = palette.ink_on(fill) if fill else style.line
            sizes.append(Label(x, y, f"{_HALF_SIDE}×{_HALF_SIDE}", _INNER_TEXT, ink))
    if style.coloured:  # An edging, for the frames' colour may be close to a quadrant's.
        elements.append(geometry.strokes(_EDGING, palette.outline_on(style.checker[0]), 0.17))
    elements += [
        geometry.grid(SIDE, SIDE, style.accent, _BOLD, HALF),
        geometry.border(SIDE, SIDE, style.line, _BOLD),
        *geometry.tile_shapes([(tile, style.levels[0])], _OUTLINE),
        *(geometry.stand_in(cell, style.levels[0]) for cell in tile),
        *geometry.hole_elements(hole, SIDE, crossed=style.crossed_hole),
        *_measure((-_AWAY, 0), (-_AWAY, SIDE), _WHOLE_SIDE, style),
        *_measure((0, -_AWAY), (HALF, -_AWAY), _HALF_SIDE, style),
        *_measure((HALF, -_AWAY), (SIDE, -_AWAY), _HALF_SIDE, style),
    ]
    return _VIEW, elements + sizes + annotations(picture, SIDE, lambda area: _place(area, picture))


def _contains(box: Box, x: float, y: float) -> bool:
    top, left, height, width = box
    return top < y < top + height and left < x < left + width


def _measure(start: Point, end: Point, text: str, style: Style) -> list[Element]:
    """A level or upright line between two stops, with a length written in a gap at its middle."""
    is_level = start[1] == end[1]
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    reach = (end[0] - start[0] + end[1] - start[1]) / 2
    gap = 0.3 + _TEXT * (text_width(text) / 2 if is_level else 0.6)

    def at(along: float, aside: float = 0) -> Point:
        return (x + along, y + aside) if is_level else (x + aside, y + along)

    lines, heads = [], []
    for way in -1, 1:
        tip, neck = way * reach, way * (reach - _ARROW_LENGTH)
        lines += [(at(way * gap), at(neck)), (at(tip, -_STOP), at(tip, _STOP))]
        heads.append((at(tip), at(neck, -_ARROW_WIDTH), at(neck, _ARROW_WIDTH)))
    return [
        geometry.strokes(lines, style.quiet, _FINE),
        geometry.polygons(heads, style.quiet),
        Label(x, y, text, _TEXT, style.line),
    ]


def _place(area: Area, picture: Picture) -> Box:
    """Where some cells of the real board are drawn. Only what has edges here can be marked."""
    half = picture.side // 2
    if all(number % half == 0 for number in area) and (area.rows, area.cols) != (1, 1):
        top, left, rows, cols = (number // half * HALF for number in area)
        return top, left, rows, cols
    if area == Area(*picture.hole, 1, 1):
        return *HOLES[picture.home], 1, 1
    top, left = area.top - half, area.left - half
    if min(top, left) >= -1 and max(top + area.rows, left + area.cols) <= 1:
        return HALF + top, HALF + left, area.rows, area.cols
    raise TrominoError(
        f"the general view has no grid, so it can't mark {area.in_words()}; mark the hole, "
        f'cells at the centre, or whole quadrants, such as "0,0:{half - 1},{half - 1}"'
    )
