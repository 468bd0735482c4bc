"""The lecture as a .pptx. Text is in placeholders, and boards are shapes in the theme's colours.

Each click is a slide, with notes of its own. So the deck needs no animation, and reads the same in
any program, in print and in the slide sorter. The XML is in `templates/lecture/pptx/`.
"""

import re
import uuid
from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from itertools import count
from typing import Any

import jinja2
from markupsafe import Markup

from tromino.draw.look_file import CourseLook
from tromino.export.archive import zipped
from tromino.files.bundled import TEMPLATES
from tromino.lecture import arrangement, colours, masters, package, shapes, spans
from tromino.lecture.boards import scene_of
from tromino.lecture.outline import outline
from tromino.lecture.package import Member
from tromino.lecture.slides import Layout, Lecture, Page, Slide

_EMU_A_POINT = 12_700
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_MASTER, _THEME = Member(package.MASTER), Member(package.THEME)
_NOTES_MASTER, _NOTES_THEME = Member(package.NOTES_MASTER), Member(package.THEME, 2)
_LAYOUTS = {name: Member(package.LAYOUT, n) for n, name in enumerate(masters.LAYOUTS, 1)}

_Written = tuple[Member, str | None, list[Member]]
"""A member, its XML unless that depends on the colours, and what it links to."""


def render(lecture: Lecture) -> bytes:
    named = colours.colours_of(lecture.look)
    master = _macros("masters").master(masters.is_dark(named))
    themed = {_MASTER.path: _file(master), _THEME.path: _file(_theme(named))}
    look = lecture.look._replace(background=None, frame_color=None)
    return zipped(themed, start=_unthemed(lecture._replace(look=look)))


@lru_cache(maxsize=1)
def _unthemed(lecture: Lecture) -> bytes:
    """All but the theme and the master. A light deck and a dark one share it."""
    members, macros = list(_members(lecture)), _macros("package")
    files = {"[Content_Types].xml": macros.content_types([member for member, *_ in members])}
    linked = {"": [Member(package.PRESENTATION), Member(package.ABOUT)]}
    linked |= {member.path: targets for member, _, targets in members if targets}
    for path, targets in linked.items():
        files[package.links_path(path)] = macros.relationships(package.links(path, targets))
    files |= {member.path: xml for member, xml, _ in members if xml}
    return zipped({path: _file(xml) for path, xml in files.items()})


def _members(lecture: Lecture) -> Iterator[_Written]:
    small, inherited, locale = _macros("package"), _macros("masters"), lecture.say("locale")
    sections: dict[str, list[int]] = {}
    slides: list[Member] = []
    for part in outline(lecture):
        for slide, page in ((each, page) for each in part.slides for page in each.pages):
            number = len(slides) + 1
            shown, notes = Member(package.SLIDE, number), Member(package.NOTES, number)
            layout = _LAYOUTS[masters.layout_for(slide, page)]
            yield shown, _slide(lecture, slide, page, number), [layout, notes]
            yield notes, inherited.notes(page.notes, locale), [_NOTES_MASTER, shown]
            slides.append(shown)
            sections.setdefault(part.name, []).append(number)

    settings = {name: Member(kind) for name, kind in package.SETTINGS.items()}
    presented = [_MASTER, _NOTES_MASTER, *slides, _THEME, *settings.values()]
    yield Member(package.PRESENTATION), small.presentation(sections), presented
    yield from ((member, small.settings(name), []) for name, member in settings.items())
    yield Member(package.ABOUT), small.about(lecture.say("cover_title"), locale), []
    yield _MASTER, None, [*_LAYOUTS.values(), _THEME]
    yield _THEME, None, []
    for name, layout in _LAYOUTS.items():
        yield layout, inherited.layout(name), [_MASTER]
    yield _NOTES_MASTER, inherited.notes_master(), [_NOTES_THEME]
    yield _NOTES_THEME, _theme(colours.colours_of(CourseLook())), []


def _slide(lecture: Lecture, slide: Slide, page: Page, number: int) -> str:
    boxes = arrangement.arranged(slide, page)
    scene = scene_of(page.figure) if page.figure else None
    fitted = arrangement.fitted(scene, boxes.figure) if scene and boxes.figure else []
    template = _templates().get_template("slide.xml")
    return template.render(
        page=page,
        layout=slide.layout,
        boxes=boxes,
        scene=scene,
        drawn=tuple(shapes.shapes_of(fitted)),
        number=number,
        locale=lecture.say("locale"),
        lexer=lecture.program.lexer,
        next_id=count(2).__next__,
    )


def _theme(named: dict[str, str]) -> str:
    return _templates().get_template("theme.xml").render(slots=masters.theme_slots(named))


def _file(xml: str) -> bytes:
    return f"{_DECLARATION}{xml}".encode()


@lru_cache(maxsize=4096)
def _piece(macro: str, *arguments: Hashable) -> Markup:
    """A macro of parts.xml. The same tiles, numbers, code and boards come again and again."""
    made: Markup = getattr(_macros("parts"), macro)(*arguments)
    return made


def _macros(name: str) -> Any:
    return _templates().get_template(f"{name}.xml").module


def _source(name: str) -> str:
    """A template, less the line breaks and indents that make it readable."""
    return re.sub(r"\n *", "", (TEMPLATES / "lecture" / "pptx" / name).read_text("utf-8"))


@cache
def _templates() -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FunctionLoader(_source), autoescape=True, undefined=jinja2.StrictUndefined
    )
    made.filters.update(
        emu=lambda points: round(points * _EMU_A_POINT),
        guid=lambda name: f"{{{uuid.uuid5(uuid.NAMESPACE_OID, name)}}}".upper(),
    )
    made.globals.update(
        Layout=Layout,
        arrangement=arrangement,
        colours=colours,
        masters=masters,
        spans=spans,
        piece=_piece,
        around=shapes.around,
    )
    return made
