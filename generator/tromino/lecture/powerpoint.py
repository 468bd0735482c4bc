"""The lecture as a .pptx. Text is in placeholders, and boards are shapes in the theme's colours.

Each click is a slide, with notes of its own. So the deck needs no animation, and reads the same in
any program, in print and in the slide sorter. The XML is in `templates/lecture/`.
"""

from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from tromino.draw import geometry
from tromino.draw.scene import Element, Label, Shape, View
from tromino.export.powerpoint import writer
from tromino.export.powerpoint.masters import Box
from tromino.lecture import arrangement, colours, spans
from tromino.lecture.boards import scene_of
from tromino.lecture.outline import outline
from tromino.lecture.slides import Layout, Lecture, Page, Slide


def render(lecture: Lecture) -> bytes:
    look = lecture.look._replace(background=None, frame_color=None)
    return writer.themed(_unthemed(lecture._replace(look=look)), colours.style_of(lecture.look))


@lru_cache(maxsize=1)
def _unthemed(lecture: Lecture) -> bytes:
    sheets = [
        _sheet(lecture, slide, page)._replace(section=part.name)
        for part in outline(lecture)
        for slide in part.slides
        for page in slide.pages
    ]
    footer = " · ".join(lecture.credits)
    about = writer.About(lecture.say("cover_title"), lecture.author, footer, lecture.say("locale"))
    return writer.unthemed(sheets, about)


def _sheet(lecture: Lecture, slide: Slide, page: Page) -> writer.Sheet:
    boxes = arrangement.arranged(slide, page)
    xml = _macros().words(lecture, slide.layout, page, boxes)
    if page.figure and boxes.figure:
        scene = scene_of(page.figure)
        xml += _macros().figure(scene.description, _group(scene.elements, scene.view, boxes.figure))
    # The layout has a placeholder for each text of the page.
    layout = "twoObj" if page.code and page.points else "obj"
    layout = "title" if slide.layout is Layout.COVER else layout
    return writer.Sheet(layout, xml, notes=tuple(map(spans.flat, page.notes)))


@lru_cache(maxsize=128)
def _group(elements: tuple[Element, ...], view: View, box: Box) -> str:
    """A figure without its description, and so the same in every language."""
    placement = arrangement.placement(view, box)
    shapes = [shape for each in elements for shape in _shapes(each, *placement)]
    return str(_macros().group(box.holding(view), shapes))


@lru_cache(maxsize=4096)
def _shapes(element: Element, down: float, across: float, scale: float) -> list[str]:
    """A shape for each tile, so that a lecturer can recolour one. A grid stays whole."""
    if not isinstance(element, Shape):
        (placed,) = geometry.moved([element], down, across, scale)
        return [_macros().label(placed) if isinstance(placed, Label) else _macros().disc(placed)]
    lines = [(line, path.closed) for path in element.paths for line in path.lines]
    is_tiles = element.fill and not element.even_odd
    inks = _piece("inks", element.fill, element.stroke, scale * element.weight)
    shapes = []
    for together in [[line] for line in lines] if is_tiles else filter(None, [lines]):
        xs, ys = zip(*(point for line, _ in together for point in line), strict=True)
        left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        # From its own corner, a tile has one of only four forms.
        within = tuple(
            (tuple((round(x - left, 4), round(y - top, 4)) for x, y in line), closed)
            for line, closed in together
        )
        form = _piece("form", within, round(width, 4), round(height, 4))
        box = Box(across + scale * left, down + scale * top, scale * width, scale * height)
        shapes.append(_macros().shape(box, form, inks))
    return shapes


@lru_cache(maxsize=4096)
def _piece(macro: str, *arguments: Hashable) -> str:
    """A macro of slide.xml. The same tiles, numbers and lines of code come again and again."""
    return str(getattr(_macros(), macro)(*arguments))


@cache
def _macros() -> Any:
    names = {"Layout": Layout, "arrangement": arrangement, "colours": colours, "spans": spans}
    template = writer.templates().get_template("lecture/slide.xml")
    return template.make_module(names | {"piece": _piece})
