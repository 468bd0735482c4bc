"""The lecture as a .pptx. Text is in placeholders, and boards are shapes in the theme's colours.

Each click is a slide, with notes of its own. So the deck needs no animation, and reads the same in
any program, in print and in the slide sorter. python-pptx makes the package. The slides come from
`templates/lecture/`, since it would take seconds to add some thousands of shapes one by one.
"""

import re
import uuid
from collections.abc import Hashable
from functools import cache, lru_cache
from itertools import count
from typing import Any

import jinja2
from markupsafe import Markup
from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml

from tromino.export.slides import saved, wide_deck
from tromino.files.bundled import TEMPLATES
from tromino.lecture import arrangement, colours, master, shapes, spans
from tromino.lecture.boards import scene_of
from tromino.lecture.outline import outline
from tromino.lecture.slides import Layout, Lecture, Page, Slide

_EMU_A_POINT = 12_700


def render(lecture: Lecture) -> bytes:
    deck = wide_deck(lecture.say("cover_title"))
    deck.core_properties.language = lecture.say("locale")
    master.style_master(deck, lecture, _templates().get_template("theme.xml"))
    sections = {
        part.name: tuple(
            _add_slide(deck, lecture, slide, page) for slide in part.slides for page in slide.pages
        )
        for part in outline(lecture)
    }
    _list_notes_master(deck)
    deck.element.append(parse_xml(_piece("sections", tuple(sections.items()))))
    return saved(deck)


def _add_slide(deck: Any, lecture: Lecture, slide: Slide, page: Page) -> int:
    """Add a page and its notes to the package, and return the new slide's id."""
    listed = deck.element.get_or_add_sldIdLst()
    number, package = len(listed) + 1, deck.part.package
    shown = _slide_xml(lecture, slide, page, number)
    said = _templates().get_template("notes.xml").render(page=page, locale=lecture.say("locale"))
    added = _part(package, f"/ppt/slides/slide{number}.xml", CONTENT_TYPE.PML_SLIDE, shown)
    notes = _part(
        package, f"/ppt/notesSlides/notesSlide{number}.xml", CONTENT_TYPE.PML_NOTES_SLIDE, said
    )
    added.relate_to(master.layout_for(deck, slide, page).part, RELATIONSHIP_TYPE.SLIDE_LAYOUT)
    added.relate_to(notes, RELATIONSHIP_TYPE.NOTES_SLIDE)
    notes.relate_to(deck.part.notes_master_part, RELATIONSHIP_TYPE.NOTES_MASTER)
    notes.relate_to(added, RELATIONSHIP_TYPE.SLIDE)
    return int(listed.add_sldId(deck.part.relate_to(added, RELATIONSHIP_TYPE.SLIDE)).id)


def _part(package: Any, name: str, content_type: str, xml: str) -> Part:
    # No text has a line break, so each of them is only the template's layout.
    return Part(PackURI(name), content_type, package, re.sub(r"\n *", "", xml).encode())


def _slide_xml(lecture: Lecture, slide: Slide, page: Page, number: int) -> str:
    boxes = arrangement.arranged(slide, page)
    scene = scene_of(page.figure) if page.figure else None
    fitted = arrangement.fitted(scene, boxes.figure) if scene and boxes.figure else []
    template = _templates().get_template("slide.xml")
    return template.render(
        page=page,
        layout=slide.layout,
        boxes=boxes,
        scene=scene,
        drawn=list(shapes.shapes_of(fitted)),
        number=number,
        locale=lecture.say("locale"),
        lexer=lecture.program.lexer,
        next_id=count(2).__next__,
    )


@lru_cache(maxsize=4096)
def _piece(macro: str, *arguments: Hashable) -> Markup:
    """A macro of parts.xml. The same few tiles, numbers and lines of code come on many slides."""
    made: Markup = getattr(_templates().get_template("parts.xml").module, macro)(*arguments)
    return made


def _list_notes_master(deck: Any) -> None:
    """python-pptx adds the notes' master to the package, but not to the presentation's list."""
    relationship = deck.part.relate_to(deck.part.notes_master_part, RELATIONSHIP_TYPE.NOTES_MASTER)
    deck.element.sldMasterIdLst.addnext(parse_xml(_piece("notes_master", relationship)))


@cache
def _templates() -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "lecture"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters.update(
        emu=lambda points: round(points * _EMU_A_POINT),
        guid=lambda name: f"{{{uuid.uuid5(uuid.NAMESPACE_OID, name)}}}".upper(),
    )
    made.globals.update(
        Layout=Layout,
        arrangement=arrangement,
        colours=colours,
        spans=spans,
        piece=_piece,
        around=shapes.around,
        theme_colours=master.THEME_COLOURS,
    )
    return made
