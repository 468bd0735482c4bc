"""A Scene's elements as PowerPoint's shapes, which each have a box of their own."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tromino.draw.scene import Disc, Element, Label, Polyline, Shape
from tromino.export.powerpoint.masters import Box
from tromino.lecture import spans

_LABEL_WIDTH, _LABEL_HEIGHT = 0.65, 1.25
"""Of a character and of a line, in em. A label is centred in its box, and never wraps."""


class Drawn(NamedTuple):
    """An ellipse, unless it has lines or text."""

    box: Box
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0
    lines: tuple[tuple[Polyline, bool], ...] = ()
    """Each from the box's corner, and whether it is closed."""
    text: tuple[spans.Span, ...] = ()
    size: float = 0


def shapes_of(elements: Iterable[Element]) -> Iterator[Drawn]:
    for element in elements:
        if isinstance(element, Label):
            yield _label(element)
        elif isinstance(element, Disc):
            x, y, radius = element[:3]
            box = Box(x - radius, y - radius, 2 * radius, 2 * radius)
            yield Drawn(box, element.fill, element.stroke, element.weight)
        else:
            yield from _freeforms(element)


def _label(label: Label) -> Drawn:
    width, height = _LABEL_WIDTH * len(label.text) * label.size, _LABEL_HEIGHT * label.size
    box = Box(label.x - width / 2, label.y - height / 2, width, height)
    return Drawn(box, label.fill, text=tuple(spans.of_label(label.text)), size=label.size)


def _freeforms(shape: Shape) -> Iterator[Drawn]:
    """A shape for each tile, so that a lecturer can move or recolour one. A grid stays whole."""
    lines = [(line, path.closed) for path in shape.paths for line in path.lines]
    is_tiles = shape.fill and not shape.even_odd
    for together in [[line] for line in lines] if is_tiles else filter(None, [lines]):
        box = around(Box(x, y, 0, 0) for line, _ in together for x, y in line)
        within = tuple(
            (tuple((round(x - box.left, 3), round(y - box.top, 3)) for x, y in line), closed)
            for line, closed in together
        )
        yield Drawn(box, shape.fill, shape.stroke, shape.weight, within)


def around(boxes: Iterable[Box]) -> Box:
    corners = [(box.left, box.top, box.left + box.width, box.top + box.height) for box in boxes]
    lefts, tops, rights, bottoms = zip(*corners, strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))
