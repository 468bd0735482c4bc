"""The lecture as a .pptx. Text is in placeholders, and boards are shapes in the theme's colours.

Each click is a slide, with notes of its own. So the deck needs no animation, and reads the same in
any program, in print and in the slide sorter. The XML is in `templates/lecture/`.
"""

from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup

from tromino.draw.scene import Scene
from tromino.export.powerpoint import writer
from tromino.export.powerpoint.masters import Box
from tromino.lecture import arrangement, colours, shapes, spans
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
        wordless = scene._replace(title="", description="")  # The same in every language.
        xml += _macros().figure(scene.description, _drawn(wordless, boxes.figure))
    # The layout has a placeholder for each text of the page.
    layout = "twoObj" if page.code and page.points else "obj"
    layout = "title" if slide.layout is Layout.COVER else layout
    return writer.Sheet(layout, xml, notes=tuple(map(spans.flat, page.notes)))


@lru_cache(maxsize=128)
def _drawn(scene: Scene, box: Box) -> Markup:
    return Markup(_macros().drawn(tuple(shapes.shapes_of(arrangement.fitted(scene, box)))))


@lru_cache(maxsize=4096)
def _piece(macro: str, *arguments: Hashable) -> Markup:
    """A macro of slide.xml. The same tiles, numbers and lines of code come again and again."""
    made: Markup = getattr(_macros(), macro)(*arguments)
    return made


@cache
def _macros() -> Any:
    names = {"Layout": Layout, "arrangement": arrangement, "colours": colours, "spans": spans}
    template = writer.templates().get_template("lecture/slide.xml")
    return template.make_module(names | {"piece": _piece, "around": shapes.around})
