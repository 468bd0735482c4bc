"""A deck's colours by role, so that a theme, or a line at the top of a file, changes them all.

A Scene knows only "#rrggbb". So the boards are drawn in stand-in colours, one for each Paint, and
a writer looks each up in PAINTS. The few in FIXED are the same under any theme.
"""

from typing import NamedTuple

from tromino.draw import palette
from tromino.draw.chain import FADE
from tromino.draw.look_file import CourseLook
from tromino.draw.printed import FAULTY
from tromino.draw.styles import DEFAULT_STYLE, NO_BACKGROUND, STYLES, Style, recoloured

PAPER, INK, FRAME = "paper", "ink", "frame"
TILES = "tileA", "tileB", "tileC", "tileD", "tileE"
"""In the order of --colors. A lecture's board has at most three levels above the last."""
IN_A_THEME = {
    PAPER: "bg1",
    INK: "tx1",
    # Of a theme's colours, only those for text are sure to show on its background.
    FRAME: "tx2",
    **dict(zip(TILES, ("accent2", "accent3", "accent1", "accent4", "accent5"), strict=True)),
}
"""Where a PowerPoint theme has each role's colour."""
PALE = 40
"""How much of a tile's colour, in percent, is left under its numbers. The rest is white, so dark
numbers show even on a black tile."""


class Paint(NamedTuple):
    role: str
    opacity: int = 100
    """In percent, over the paper."""
    pale: bool = False


QUIET, WASH = Paint(INK, 70), Paint(FRAME, 16)
# The tiles' stand-ins are light, so that whatever is drawn on a tile comes out dark.
_FULL = [f"#fff0{0xA0 + 8 * n:x}" for n in range(len(TILES))]
_PALE = [f"#fff0e{n}" for n in range(len(TILES))]
_PAPER, _INK = "#fffffe", "#000001"
*_FADED, _FADED_OUTLINE = (palette.mixed(each, _PAPER, FADE) for each in (*_FULL, palette.INK))
"""As the chain view draws the other tiles."""
PAINTS = {
    _PAPER: Paint(PAPER),
    _INK: Paint(INK),
    palette.INDEX: QUIET,
    palette.GRID: Paint(INK, 40),
    _FADED_OUTLINE: Paint(INK, 40),
    palette.ACCENT: Paint(FRAME),
    palette.WASH: WASH,
    **{stand_in: Paint(role) for stand_in, role in zip(_FULL, TILES, strict=True)},
    **{stand_in: Paint(role, pale=True) for stand_in, role in zip(_PALE, TILES, strict=True)},
    **{stand_in: Paint(role, pale=True) for stand_in, role in zip(_FADED, TILES, strict=True)},
}
FIXED = {palette.HOLE: "black", palette.PAPER: "white", palette.INK: "outline", FAULTY: "fault"}
"""By their names in LaTeX: the hole, its cross, the lines and numbers on tiles, a faulty cell."""


def stand_in_style(name: str, colors: tuple[str, ...], pale: bool = False) -> Style:
    """A style in stand-in colours, as many as the lecturer gave. Those under text are pale."""
    style = STYLES[name]
    first, second, *levels = (_PALE if pale or style.numbered else _FULL)[: max(3, len(colors))]
    style = style._replace(checker=(first, second), levels=tuple(levels))
    # The hole always has its cross, since a theme may make the paper or a tile black.
    return style._replace(paper=_PAPER, line=_INK, crossed_hole=True)


PLAIN = stand_in_style(DEFAULT_STYLE, ())


def style_of(look: CourseLook) -> Style:
    """The real colours. A slide can't be transparent."""
    paper = look.background if look.background not in (None, NO_BACKGROUND) else None
    return recoloured(DEFAULT_STYLE, look.colors, paper or palette.PAPER, look.frame_color)


def colours_of(look: CourseLook) -> dict[str, str]:
    """The colour of each role that a deck uses.

    >>> colours_of(CourseLook(background="#0b1f3a"))[INK]
    '#ffffff'
    """
    style = style_of(look)
    tiles = dict(zip(TILES, (*style.checker, *style.levels), strict=False))
    return {PAPER: style.paper or palette.PAPER, INK: style.line, FRAME: style.accent, **tiles}


def printed_colours(look: CourseLook) -> dict[str, str]:
    """The same on white paper, where a frame that was chosen for a dark slide may not show."""
    shows = look.frame_color and palette.contrast(look.frame_color, palette.PAPER) >= 3
    return colours_of(
        look._replace(background=None, frame_color=look.frame_color if shows else None)
    )
