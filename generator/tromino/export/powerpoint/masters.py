"""A wide deck's theme, and the placeholders of its masters and layouts. Lengths are in points."""

from typing import NamedTuple

from tromino.draw import palette
from tromino.draw.scene import View
from tromino.draw.styles import Style


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def holding(self, view: View) -> "Box":
        """The largest box of a view's shape that fits in the middle of this one."""
        scale = min(self.width / view.width, self.height / view.height)
        width, height = scale * view.width, scale * view.height
        left, top = self.left + (self.width - width) / 2, self.top + (self.height - height) / 2
        return Box(left, top, width, height)


WIDTH, HEIGHT = 960, 540
TITLE, BODY = Box(48, 22, 864, 68), Box(48, 100, 864, 400)
COVER_TITLE, SUBTITLE = Box(48, 100, 440, 156), Box(48, 266, 440, 234)
TITLE_SIZE, TEXT_SIZE, SMALL_SIZE = 32, 28, 19


def theme_slots(style: Style) -> dict[str, str]:
    """A theme's twelve colours, in the format's order."""
    paper, ink, frame = style.paper or palette.PAPER, style.line, style.accent
    wash = style.wash or paper
    pairs = (ink, paper, frame, wash) if ink == palette.INK else (paper, ink, wash, frame)
    # A university's main colour is its first accent, and goes to the centre tile.
    tiles = style.levels[0], *style.checker, *style.levels[1:3]
    accents = *tiles, *palette.LEVELS[len(tiles) : 6]
    names = "dk1", "lt1", "dk2", "lt2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink"
    return dict(zip(names, (*pairs, *accents, frame, frame), strict=True))


class Placeholder(NamedTuple):
    """A slide's finds its layout's by `idx`, and a layout's finds the master's by the type."""

    name: str
    type: str | None
    """None takes any content."""
    idx: int | None = None
    box: Box | None = None


_TITLE = Placeholder("Title", "title")
_HALF = BODY._replace(width=BODY.width / 2 - 8)
NUMBER = Placeholder("Slide number", "sldNum", 12, Box(846, 503, 66, 32))
FOOTERS = (
    Placeholder("Footer", "ftr", 11, Box(48, 503, 660, 32)),
    Placeholder("Date", "dt", 10, Box(712, 503, 130, 32)),
    NUMBER,
)
"""The master and every layout have these too."""
ON_THE_MASTER = _TITLE._replace(box=TITLE), Placeholder("Text", "body", 1, BODY)
LAYOUTS = {
    "title": (
        "Title Slide",
        Placeholder("Title", "ctrTitle", box=COVER_TITLE),
        Placeholder("Subtitle", "subTitle", 1, SUBTITLE),
    ),
    "obj": ("Title and Content", _TITLE, Placeholder("Text", None, 1)),
    "twoObj": (
        "Two Content",
        _TITLE,
        Placeholder("Text", None, 1, _HALF),
        Placeholder("Text", None, 2, _HALF._replace(left=_HALF.left + _HALF.width + 16)),
    ),
    "titleOnly": ("Title Only", _TITLE),
}
"""By PowerPoint's own types and names, by which it finds their like in another theme."""
SLIDE_OVER_NOTES = Box(54, 54, 432, 243)
NOTES = Placeholder("Notes", "body", 3, Box(54, 320, 432, 350))
