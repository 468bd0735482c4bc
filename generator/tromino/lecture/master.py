"""A deck's theme and slide master: all that a university's own theme will replace."""

from typing import Any

import jinja2
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.util import Pt

from tromino.draw import palette
from tromino.lecture import arrangement
from tromino.lecture.colours import FRAME, INK, PAPER, TILES, colours_of
from tromino.lecture.slides import Layout, Lecture, Page, Slide

_COVER_LAYOUT, _TEXT_LAYOUT, _TWO_TEXTS_LAYOUT = 0, 1, 3
"""Their places in python-pptx's template."""
THEME_COLOURS = {
    PAPER: "bg1",
    INK: "tx1",
    # Of a theme's colours, only those for text are sure to show on its background.
    FRAME: "tx2",
    # A university's main colour is its first accent, and goes to the centre tile.
    **dict(zip(TILES, ("accent2", "accent3", "accent1", "accent4", "accent5"), strict=True)),
}
_SPARE_ACCENTS = {
    "accent4": palette.LEVELS[3],
    "accent5": palette.LEVELS[1],
    "accent6": palette.LEVELS[4],
}


def layout_for(deck: Any, slide: Slide, page: Page) -> Any:
    """The master's layout that has a placeholder for each text of a page."""
    if slide.layout is Layout.COVER:
        return deck.slide_layouts[_COVER_LAYOUT]
    return deck.slide_layouts[_TWO_TEXTS_LAYOUT if page.code and page.points else _TEXT_LAYOUT]


def style_master(deck: Any, lecture: Lecture, theme: jinja2.Template) -> None:
    master = deck.slide_master
    _colour(master, lecture, theme)
    title, body, *footers = master.placeholders
    title.left, title.top, title.width, title.height = map(Pt, arrangement.TITLE)
    body.left, body.top, body.width, body.height = map(Pt, arrangement.BODY)
    _set(master, ".//p:titleStyle/a:lvl1pPr", algn="l")
    _set(master, ".//p:titleStyle//a:defRPr", sz=100 * arrangement.TITLE_SIZE, b=1)
    _set(master, ".//p:bodyStyle//a:defRPr", sz=100 * arrangement.SMALL_SIZE)
    _set(master, ".//p:bodyStyle/a:lvl2pPr/a:defRPr", sz=2200)
    _set(master, ".//p:bodyStyle/a:lvl1pPr/a:defRPr", sz=100 * arrangement.TEXT_SIZE)
    _set(master, ".//p:bodyStyle/a:lvl1pPr/a:spcBef/a:spcPct", val=35_000)
    for footer in footers:
        _set(footer, ".//a:defRPr", sz=100 * arrangement.SMALL_SIZE)
    # On a page of notes, the slide's picture would be 4:3.
    picture = next(
        p for p in deck.notes_master.placeholders if p.element.ph_type == PP_PLACEHOLDER.SLIDE_IMAGE
    )
    picture.height = picture.width * arrangement.HEIGHT // arrangement.WIDTH
    # The library's template greys its footers and its subtitle too far for the back row.
    for holder in master, deck.slide_layouts[_COVER_LAYOUT]:
        for tint in holder.element.xpath(".//a:tint"):
            tint.getparent().remove(tint)


def _colour(master: Any, lecture: Lecture, theme: jinja2.Template) -> None:
    """A theme has dark and light colours, and the master says which of them are the background."""
    colours = colours_of(lecture.look)
    paper, ink, frame = colours[PAPER], colours[INK], colours[FRAME]
    wash = palette.mixed(paper, frame, 0.16)
    if ink == palette.INK:
        slots = {"dk1": ink, "lt1": paper, "dk2": frame, "lt2": wash}
    else:
        slots = {"dk1": paper, "lt1": ink, "dk2": wash, "lt2": frame}
        _set(master, "./p:clrMap", bg1="dk1", tx1="lt1", bg2="dk2", tx2="lt2")
    accents = _SPARE_ACCENTS | {
        THEME_COLOURS[role]: colours[role] for role in TILES if role in colours
    }
    slots |= dict(sorted(accents.items())) | {"hlink": frame, "folHlink": frame}
    # python-pptx keeps a theme as bytes, with no way to set them.
    master.part.part_related_by(RELATIONSHIP_TYPE.THEME)._blob = theme.render(slots=slots).encode()


def _set(holder: Any, path: str, **attributes: object) -> None:
    for element in holder.element.xpath(path):
        element.attrib.update({name: str(value) for name, value in attributes.items()})
