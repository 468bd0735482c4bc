"""From the shapes of some slides to a .pptx. The XML round them is in `templates/slides/`."""

import re
import uuid
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import jinja2

from tromino.draw import palette
from tromino.draw.styles import Style
from tromino.export.powerpoint import masters, package
from tromino.export.powerpoint.package import Member
from tromino.files.bundled import TEMPLATES

_EMU_A_POINT = 12_700
_MASTER, _THEME = Member(package.MASTER), Member(package.THEME)
_NOTES_MASTER, _NOTES_THEME = Member(package.NOTES_MASTER), Member(package.THEME, 2)
_LAYOUTS = {name: Member(package.LAYOUT, n) for n, name in enumerate(masters.LAYOUTS, 1)}

_Written = tuple[Member, str | bytes | None, list[Member]]
"""A member, its content unless that depends on the colours, and what it links to."""


class Sheet(NamedTuple):
    """One slide of the file."""

    layout: str
    shapes: str
    """As XML, with ids from 10. A shape finds the `png` by the relationship rId2."""
    png: bytes = b""
    notes: tuple[str, ...] = ()
    section: str = ""


class About(NamedTuple):
    title: str
    author: str = ""
    footer: str = ""
    locale: str = ""


def unthemed(sheets: Sequence[Sheet], about: About) -> bytes:
    """All of a file but its theme and its master. A light deck and a dark one can share it."""
    members, small = list(_members(sheets, about)), macros("slides/package.xml")
    files = {"[Content_Types].xml": small.content_types([member for member, *_ in members])}
    linked = {"": [Member(package.PRESENTATION), Member(package.ABOUT)]}
    linked |= {member.path: targets for member, _, targets in members if targets}
    for path, targets in linked.items():
        files[package.links_path(path)] = small.relationships(package.links(path, targets))
    files |= {member.path: content for member, content, _ in members if content}
    return package.zipped(files)


def themed(start: bytes, style: Style) -> bytes:
    """The whole file, from what `unthemed` made."""
    master = macros("slides/masters.xml").master(is_dark=style.line != palette.INK)
    return package.zipped({_MASTER.path: master, _THEME.path: _theme(style)}, start)


def _members(sheets: Sequence[Sheet], about: About) -> Iterator[_Written]:
    small, inherited = macros("slides/package.xml"), macros("slides/masters.xml")
    slides = [Member(package.SLIDE, n) for n in range(1, len(sheets) + 1)]
    sections: dict[str, list[int]] = {}
    footers = inherited.footer_and_date(about.footer)
    for slide, sheet in zip(slides, sheets, strict=True):
        targets = [_LAYOUTS[sheet.layout]]
        if sheet.png:
            targets.append(Member(package.IMAGE, slide.number))
            yield targets[-1], sheet.png, []
        if sheet.notes:
            targets.append(Member(package.NOTES, slide.number))
            yield targets[-1], inherited.notes(sheet.notes, about.locale), [_NOTES_MASTER, slide]
        yield slide, inherited.slide(sheet, slide.number, footers), targets
        sections.setdefault(sheet.section, []).append(slide.number)

    settings = {name: Member(kind) for name, kind in package.SETTINGS.items()}
    presented = [_MASTER, _NOTES_MASTER, *slides, _THEME, *settings.values()]
    yield Member(package.PRESENTATION), small.presentation(sections), presented
    yield from ((member, small.settings(name), []) for name, member in settings.items())
    yield Member(package.ABOUT), small.properties(about), []
    yield _MASTER, None, [*_LAYOUTS.values(), _THEME]
    yield _THEME, None, []
    for name, layout in _LAYOUTS.items():
        yield layout, inherited.layout(name), [_MASTER]
    yield _NOTES_MASTER, inherited.notes_master(), [_NOTES_THEME]
    yield _NOTES_THEME, _theme(Style()), []


def _theme(style: Style) -> str:
    return templates().get_template("slides/theme.xml").render(slots=masters.theme_slots(style))


@cache
def macros(name: str) -> Any:
    return templates().get_template(name).module


def _source(name: str) -> str:
    """A template, less the line breaks and indents that make it readable."""
    return re.sub(r"\n *", "", (TEMPLATES / name).read_text("utf-8"))


@cache
def templates() -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FunctionLoader(_source),
        # Text is escaped where it is written. To escape every number too takes a fifth longer.
        autoescape=False,
        undefined=jinja2.StrictUndefined,
        optimized=False,  # It takes longer than it saves.
    )
    made.filters.update(
        emu=lambda points: round(points * _EMU_A_POINT),
        guid=lambda name: f"{{{uuid.uuid5(uuid.NAMESPACE_OID, name)}}}".upper(),
    )
    made.globals["masters"] = masters
    return made
