"""Where things go on a wide slide, in points from its top-left corner."""

from typing import NamedTuple

from tromino.draw.scene import View
from tromino.export.powerpoint.masters import BODY, COVER_TITLE, SUBTITLE, Box
from tromino.lecture.slides import Layout, Page, Slide

COVER_SIZE = 44
CODE_LEADING = 1.2
_POINT_HEIGHT = 44
"""Of a point that takes one line, with the space above it."""
_GAP = 12
_LISTING_SIZE, _EXCERPT_SIZE = 24, 20
_NARROWEST_EXCERPT, _WIDEST_EXCERPT, _INSET = 540, 620, 8
_RIGHT = 936
"""A board beside code reaches into the margin."""
_WIDEST_CHARACTER = 0.62
"""In em, with some to spare. Consolas has 0.55, but the fonts that stand in for it have 0.6."""


class Arrangement(NamedTuple):
    points: Box
    figure: Box | None = None
    code: Box | None = None
    code_size: int = 0
    title: Box | None = None
    """None for where the theme puts it."""


def arranged(slide: Slide, page: Page) -> Arrangement:
    layout = slide.layout
    if layout is Layout.COVER:
        return Arrangement(SUBTITLE, Box(512, 70, 400, 400), title=COVER_TITLE)
    if layout in (Layout.BESIDE, Layout.BUILT):
        return Arrangement(BODY._replace(width=432), Box(500, BODY.top, 412, BODY.height))
    if layout is Layout.QUESTIONS:
        return Arrangement(BODY._replace(width=580), Box(642, BODY.top, 270, BODY.height))
    if layout is Layout.NARROW:
        return Arrangement(BODY._replace(width=336), Box(388, BODY.top, 536, BODY.height))
    above = BODY._replace(height=BODY.height - _GAP - _POINT_HEIGHT * len(page.points))
    if layout is Layout.WIDE:
        return Arrangement(_under(above), above)
    # Every page has room for the slide's longest code, so that nothing jumps at a click.
    ems = _WIDEST_CHARACTER * max(len(line.text) for each in slide.pages for line in each.code)
    if layout is Layout.LISTING:
        size = min(_LISTING_SIZE, int((BODY.width - _INSET) / ems))
        code = BODY._replace(height=len(page.code) * CODE_LEADING * size)
        return Arrangement(_under(code), None, code, size)
    size = min(_EXCERPT_SIZE, int((_WIDEST_EXCERPT - _INSET) / ems))
    height = max(len(each.code) for each in slide.pages) * CODE_LEADING * size
    code = Box(BODY.left, BODY.top + _GAP, max(_NARROWEST_EXCERPT, ems * size + _INSET), height)
    left = code.left + code.width + _GAP
    return Arrangement(_under(code), BODY._replace(left=left, width=_RIGHT - left), code, size)


def _under(box: Box) -> Box:
    """The rest of the body."""
    top = box.top + box.height + _GAP
    return box._replace(top=top, height=BODY.top + BODY.height - top)


def placement(view: View, box: Box) -> tuple[float, float, float]:
    """How far down and across to move a figure, and its scale, to fill the middle of a box."""
    left, top, width, _ = box.holding(view)
    scale = width / view.width
    return top - scale * view.top, left - scale * view.left, scale
