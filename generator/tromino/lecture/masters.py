"""A PowerPoint deck's theme, and the placeholders of its masters and layouts."""

from typing import NamedTuple

from tromino.draw import palette
from tromino.lecture.arrangement import BODY, COVER, TITLE, Box
from tromino.lecture.colours import FRAME, INK, PAPER, TILES, WASH
from tromino.lecture.slides import Layout, Page, Slide

THEME_COLOURS = {
    PAPER: "bg1",
    INK: "tx1",
    # Of a theme's colours, only those for text are sure to show on its background.
    FRAME: "tx2",
    # A university's main colour is its first accent, and goes to the centre tile.
    **dict(zip(TILES, ("accent2", "accent3", "accent1", "accent4", "accent5"), strict=True)),
}
_SPARE_ACCENTS = {f"accent{n}": colour for n, colour in enumerate(palette.LEVELS[3:6], 4)}


def is_dark(colours: dict[str, str]) -> bool:
    return colours[INK] != palette.INK


def theme_slots(colours: dict[str, str]) -> dict[str, str]:
    """A theme's twelve colours, in the format's order, from those of the roles."""
    paper, ink, frame = colours[PAPER], colours[INK], colours[FRAME]
    wash = palette.mixed(paper, frame, WASH.opacity / 100)
    pairs = (paper, ink, wash, frame) if is_dark(colours) else (ink, paper, frame, wash)
    accents = _SPARE_ACCENTS | {THEME_COLOURS[r]: colours[r] for r in TILES if r in colours}
    slots = dict(zip(("dk1", "lt1", "dk2", "lt2"), pairs, strict=True))
    return slots | dict(sorted(accents.items())) | {"hlink": frame, "folHlink": frame}


class Placeholder(NamedTuple):
    """A slide's finds its layout's by `idx`, and a layout's finds the master's by the type."""

    name: str
    type: str | None
    """None takes any content."""
    idx: int | None = None
    box: Box | None = None


_TITLE, _NUMBER = Placeholder("Title", "title"), Placeholder("Slide number", "sldNum", 12)
_HALF = BODY._replace(width=BODY.width / 2 - 8)
ON_THE_MASTER = (
    _TITLE._replace(box=TITLE),
    Placeholder("Text", "body", 1, BODY),
    _NUMBER._replace(idx=4, box=Box(792, 503, 120, 30)),
)
LAYOUTS = {
    "title": (
        "Title Slide",
        (
            Placeholder("Title", "ctrTitle", box=COVER.title),
            Placeholder("Subtitle", "subTitle", 1, COVER.points),
        ),
    ),
    "obj": ("Title and Content", (_TITLE, Placeholder("Text", None, 1), _NUMBER)),
    "twoObj": (
        "Two Content",
        (
            _TITLE,
            Placeholder("Text", None, 1, _HALF),
            Placeholder("Text", None, 2, _HALF._replace(left=_HALF.left + _HALF.width + 16)),
            _NUMBER,
        ),
    ),
    "titleOnly": ("Title Only", (_TITLE, _NUMBER)),
}
"""By PowerPoint's own types and names, by which it finds their like in another theme."""
SLIDE_OVER_NOTES = Box(54, 54, 432, 243)
NOTES = Placeholder("Notes", "body", 3, Box(54, 320, 432, 350))


def layout_for(slide: Slide, page: Page) -> str:
    """The layout that has a placeholder for each text of a page."""
    if slide.layout is Layout.COVER:
        return "title"
    return "twoObj" if page.code and page.points else "obj"
