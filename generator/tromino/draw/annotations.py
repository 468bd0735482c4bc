"""What a user adds to any board: highlights, labels and indices.

Each highlight and label brings its own white ground, so it shows on every colour.
"""

import warnings
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tromino.draw import geometry, palette
from tromino.draw.lettering import text_width
from tromino.draw.look import Area, Look
from tromino.draw.scene import Element, Label
from tromino.errors import TrominoError

Box = tuple[float, float, float, float]
"""The top, left, height and width."""
Place = Callable[[Area], Box]
"""Where a view draws some cells."""

_SMALLEST = 1 / 100
"""The least size of a label, as a share of the picture's width."""
_PADDING = 0.5
_LINE = 1.45
"""From one label to the next in the same place, in em."""


class _Plate(NamedTuple):
    """A label on its white ground, whose middle is (x, y)."""

    text: str
    size: float
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "_Plate") -> bool:
        return (
            2 * abs(self.x - other.x) < self.width + other.width
            and 2 * abs(self.y - other.y) < self.height + other.height
        )


def annotations(look: Look, across: float, place: Place = lambda area: area) -> list[Element]:
    """The highlights and labels of a picture that is so many cells across."""
    if not (look.highlight or look.label):
        return []
    elements: list[Element] = []
    for area in look.highlight:
        elements += _highlight(*place(area), across)
    for plate in _plates(look, across, place):
        elements += _label(plate)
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


def _plates(look: Look, across: float, place: Place) -> list[_Plate]:
    """The labels in the order given, clear of each other. Those of one place take a line each."""
    texts: dict[Box, list[str]] = {}
    for area, text in dict.fromkeys(look.label):
        texts.setdefault(place(area), []).append(text)
    placed: dict[Box, list[_Plate]] = {}
    # A cell's label can go nowhere else, so the small places choose first.
    for box in sorted(texts, key=lambda box: box[2] * box[3]):
        others = [plate for plates in placed.values() for plate in plates]
        placed[box] = _clear_of(others, texts[box], box, across)
    return [plate for box in texts for plate in placed[box]]


def _clear_of(others: list[_Plate], texts: list[str], box: Box, across: float) -> list[_Plate]:
    """Labels in the middle of a box; or else as near it, and as large, as the others allow."""
    usual = _stacked(texts, box, across, 1)
    for text in texts:
        [plate] = _stacked([text], box, across, 1)
        if plate.size < _SMALLEST * across:
            raise TrominoError(
                f"the label {plate.text!r} would be too small to read, under a hundredth of the "
                "picture; shorten it, or give it a larger rectangle"
            )
    for plates in (_stacked(texts, box, across, scale) for scale in (1, 0.75, 0.5)):
        for moved in _slid(plates, box):
            if not any(plate.overlaps(other) for other in others for plate in moved):
                return moved
    under = next(other for other in others for plate in usual if plate.overlaps(other))
    # Not an error: the blocks that people have stored must still draw.
    advice = f"the label {texts[0]!r} overlaps {under.text!r}; give it other cells, or more"
    warnings.warn(advice, stacklevel=1)
    return usual


def _stacked(texts: list[str], box: Box, across: float, scale: float) -> list[_Plate]:
    top, left, height, width = box
    plates = []
    line = scale * min(0.5 * height, height / (_LINE * len(texts)), max(0.5, across / 14))
    for n, text in enumerate(texts):
        length = max(1.2, text_width(text) + _PADDING)
        size = min(line, 0.9 * width / length)
        y = top + height / 2 + (n - (len(texts) - 1) / 2) * _LINE * line
        plates.append(_Plate(text, size, left + width / 2, y, length * size, 1.3 * size))
    return plates


def _slid(plates: list[_Plate], box: Box) -> Iterator[list[_Plate]]:
    """The plates as they are, then ever further up, down, left and right, within their box."""
    yield plates
    step = plates[0].size / 4
    above = plates[0].y - plates[0].height / 2 - box[0]
    beside = (box[3] - max(plate.width for plate in plates)) / 2
    for distance in (n * step for n in range(1, int(max(above, beside) / step) + 1)):
        for shift in (-distance, distance) if distance <= above else ():
            yield [plate._replace(y=plate.y + shift) for plate in plates]
        for shift in (-distance, distance) if distance <= beside else ():
            yield [plate._replace(x=plate.x + shift) for plate in plates]


def _label(plate: _Plate) -> list[Element]:
    text, size, x, y, width, height = plate
    box = geometry.rectangle(y - height / 2, x - width / 2, height, width)
    return [
        geometry.polygons([box], palette.PAPER, palette.INK, 0.05 * size),
        Label(x, y, text, size, palette.INK),
    ]
