"""Making a Scene legible from the back row, in colours that are not yet known.

A lecturer may apply any theme to the deck. So whatever lies on a tile is drawn both dark and light.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from tromino.draw import palette
from tromino.draw.picture import BOARD, COST, TREE
from tromino.draw.scene import Disc, Element, Label, Path, Scene, Shape
from tromino.lecture.colours import PAINTS, PLAIN, TILES

_LARGER = 1.4
"""How much larger a number is on a slide than on a page. Two digits still fit in a cell."""
_EDGED = 1.8
"""The weight of a line with its edging, as a multiple of its own."""
_THINNEST_FRAME = 1 / 120
"""As a share of the figure's height."""
_path = lru_cache(maxsize=4096)(Path)


def legible(scene: Scene, view: str = BOARD) -> Scene:
    elements: list[Element] = []
    for are_tiles, run in groupby(scene.elements, _is_tiles):
        if are_tiles:
            elements += _rimmed([each for each in run if isinstance(each, Shape)])
        else:
            elements += (new for each in run for new in _clearer(each, scene, view))
    return scene._replace(elements=tuple(map(_shared, elements)))


def _shared(element: Element) -> Element:
    """Equal paths become one, so that a writer knows a figure that it has met in another deck."""
    if not isinstance(element, Shape):
        return element
    return element._replace(paths=tuple(_path(path.lines, path.closed) for path in element.paths))


def _is_tiles(element: Element) -> bool:
    """Whether this is outlined tiles in their full colour, which may be as dark as the outline."""
    if not (isinstance(element, Shape) and element.fill and element.stroke):
        return False
    paint = PAINTS.get(element.fill)
    return paint is not None and paint.role in TILES and not paint.pale


def _rimmed(tiles: list[Shape]) -> Iterator[Shape]:
    """Tiles with a white rim, and then their dark outlines over all the rims."""
    for shape in tiles:
        yield shape._replace(stroke=palette.PAPER, weight=_EDGED * shape.weight)
    for shape in tiles:
        yield shape._replace(fill=None)


def _clearer(element: Element, scene: Scene, view: str) -> list[Element]:
    if isinstance(element, Label):
        return [
            element._replace(size=_LARGER * element.size) if _has_room(element, view) else element
        ]
    if isinstance(element, Disc) and palette.INK in (element.fill, element.stroke):
        # A ring or a dot becomes white, with a dark edge.
        edge = element._replace(stroke=palette.INK, weight=element.weight + element.radius / 6)
        fill, stroke = element.fill and palette.PAPER, element.stroke and palette.PAPER
        return [edge, element._replace(fill=fill, stroke=stroke)]
    if isinstance(element, Shape) and element.stroke == PLAIN.accent and element.paths[0].closed:
        # A frame's colour shows on the paper, so it brings some paper with it over the tiles.
        weight = max(element.weight, _THINNEST_FRAME * scene.view.height)
        edging = element._replace(stroke=PLAIN.paper, weight=_EDGED * weight)
        return [edging, element._replace(weight=weight)]
    if element.fill == palette.HOLE and element.stroke:
        return [element._replace(stroke=PLAIN.line)]
    return [element]


def _has_room(label: Label, view: str) -> bool:
    """Whether a label can grow. On a board a number can, but not a hole's word."""
    is_number = label.text.removeprefix("-").isdecimal() and len(label.text) <= 2
    return view == TREE or (is_number and view != COST)
