"""Where things go on a wide slide, in points from its top-left corner."""

from typing import NamedTuple

from tromino.draw import geometry
from tromino.draw.scene import Element, Scene
from tromino.lecture.slides import Layout, Page, Slide


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


WIDTH, HEIGHT = 960, 540
TITLE, BODY = Box(48, 22, 864, 68), Box(48, 100, 864, 400)
TITLE_SIZE, COVER_SIZE, TEXT_SIZE, SMALL_SIZE = 32, 44, 28, 18
CODE_LEADING = 1.2
_POINT_HEIGHT = 44
"""Of a point that takes one line, with the space above it."""
_GAP = 12
_LISTING_SIZE, _EXCERPT_SIZE = 22, 16


class Arrangement(NamedTuple):
    points: Box
    figure: Box | None = None
    code: Box | None = None
    code_size: int = 0
    title: Box | None = None
    """None for where the theme puts it."""


def arranged(slide: Slide, page: Page) -> Arrangement:
    # Every page of a slide has room for its longest code, so that nothing jumps at a click.
    layout, code_lines = slide.layout, max(len(each.code) for each in slide.pages)
    if layout is Layout.COVER:
        return Arrangement(
            Box(48, 296, 440, 100), Box(512, 70, 400, 400), title=Box(48, 130, 440, 156)
        )
    if layout in (Layout.BESIDE, Layout.QUESTIONS):
        return Arrangement(BODY._replace(width=432), Box(500, BODY.top, 412, BODY.height))
    if layout is Layout.NARROW:
        return Arrangement(BODY._replace(width=336), Box(388, BODY.top, 536, BODY.height))
    if layout in (Layout.BUG, Layout.TRACE):
        code = BODY._replace(width=552, height=code_lines * CODE_LEADING * _EXCERPT_SIZE)
        return Arrangement(_under(code), Box(604, BODY.top, 324, BODY.height), code, _EXCERPT_SIZE)
    above = BODY._replace(height=BODY.height - _GAP - _POINT_HEIGHT * len(page.points))
    if layout is Layout.WIDE:
        return Arrangement(_under(above), above)
    size = min(_LISTING_SIZE, int(above.height / code_lines / CODE_LEADING))
    code = above._replace(height=code_lines * CODE_LEADING * size)
    return Arrangement(_under(code), None, code, size)


def _under(box: Box) -> Box:
    """The rest of the body."""
    top = box.top + box.height + _GAP
    return box._replace(top=top, height=BODY.top + BODY.height - top)


def fitted(scene: Scene, box: Box) -> list[Element]:
    """A scene's elements, as large as fits in the middle of a box."""
    view = scene.view
    scale = min(box.width / view.width, box.height / view.height)
    down = box.top + box.height / 2 - scale * (view.top + view.height / 2)
    across = box.left + box.width / 2 - scale * (view.left + view.width / 2)
    return geometry.moved(scene.elements, down, across, scale)
