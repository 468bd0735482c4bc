"""What a user adds to any board: highlights, labels and indices.

Each highlight and label brings its own white ground, so it shows on every colour.
"""

from collections.abc import Callable

from tromino.draw import geometry, palette
from tromino.draw.lettering import text_width
from tromino.draw.look import Area, Look
from tromino.draw.scene import Element, Label
from tromino.errors import TrominoError

Place = Callable[[Area], tuple[float, float, float, float]]
"""Where a view draws some cells: the top, left, height and width."""

_SMALLEST = 1 / 100
"""The least size of a label, as a share of the picture's width."""
_PADDING = 0.5


def annotations(look: Look, across: float, place: Place = lambda area: area) -> list[Element]:
    """The highlights and labels of a picture that is so many cells across."""
    elements: list[Element] = []
    for area in look.highlight:
        elements += _highlight(*place(area), across)
    for area, text in look.label:
        elements += _label(text, *place(area), across)
    return elements


def _highlight(
    top: float, left: float, height: float, width: float, across: float
) -> list[Element]:
    weight = max(0.1, across / 130)
    # Inside its cells, so that neighbours stay apart; but round them if it would fill them.
    inset = weight if min(height, width) >= 6 * weight else -weight
    box = geometry.rectangle(top + inset, left + inset, height - 2 * inset, width - 2 * inset)
    return [
        geometry.polygons([box], None, palette.PAPER, 1.7 * weight),
        geometry.polygons([box], None, palette.HIGHLIGHT, weight),
    ]


def _label(
    text: str, top: float, left: float, height: float, width: float, across: float
) -> list[Element]:
    length = max(1.2, text_width(text) + _PADDING)
    size = min(0.5 * height, 0.9 * width / length, max(0.5, across / 14))
    if size < _SMALLEST * across:
        raise TrominoError(
            f"the label {text!r} would be too small to read, under a hundredth of the picture; "
            "shorten it, or give it a larger rectangle"
        )
    x, y = left + width / 2, top + height / 2
    plate = geometry.rectangle(y - 0.65 * size, x - length * size / 2, 1.3 * size, length * size)
    return [
        geometry.polygons([plate], palette.PAPER, palette.INK, 0.05 * size),
        Label(x, y, text, size, palette.INK),
    ]
