"""The styles, in our colours or a user's. A new one is an entry in STYLES and its phrases."""

from functools import lru_cache
from typing import NamedTuple

from tromino.draw import palette
from tromino.model import MAX_K, Tile
from tromino.recursion import level_of


class Style(NamedTuple):
    checker: tuple[str, str] = (palette.LIGHT, palette.MIDDLE)
    """The colours that the last level's tiles take by turns, like a chessboard of 2x2 blocks."""
    levels: tuple[str, ...] = (palette.STRONG,)
    """The colours of the levels above, from the first, repeated as needed.

    One is enough to keep touching tiles apart: no two of these tiles share an edge.
    """
    accent: str = palette.ACCENT
    wash: str | None = palette.WASH
    numbered: bool = False
    tiled: bool = True
    max_k: int = MAX_K
    beyond: str = ""
    """Why the style can't be read past max_k."""
    coloured: bool = True
    paper: str | None = palette.PAPER
    line: str = palette.INK
    """For lines on the paper, as is `grid`."""
    grid: str = palette.GRID
    quiet: str = palette.INDEX
    """For indices, and lines that should not draw the eye."""
    crossed_hole: bool = False
    """Whether black alone would not tell the hole from a tile or the paper."""

    def fill(self, tile: Tile, k: int) -> str:
        """The colour of one of the recursion's tiles on a 2^k board."""
        level = level_of(tile, k)
        if level < k:
            return self.levels[(level - 1) % len(self.levels)]
        row, col = tile[0]
        return self.checker[(row // 2 + col // 2) % 2]


DEFAULT_STYLE = "color"
STYLES = {
    DEFAULT_STYLE: Style(),
    "numbered": Style(numbered=True, max_k=5, beyond="the numbers would be too small to read"),
    "outline": Style(
        checker=(palette.PAPER, palette.PAPER),
        levels=(palette.PAPER,),
        accent=palette.GREY_ACCENT,
        wash=palette.GREY_WASH,
        coloured=False,
        max_k=8,
        beyond="the outlines would merge into grey",
    ),
    "depth": Style(checker=palette.LAST_LEVEL, levels=palette.LEVELS),
    "blank": Style(
        tiled=False, coloured=False, max_k=8, beyond="the grid lines would merge into grey"
    ),
}


NO_BACKGROUND = "none"
_ON_ANY_PAGE = "#858585"


@lru_cache(maxsize=64)
def recoloured(
    name: str,
    colors: tuple[str, ...] = (),
    background: str = palette.PAPER,
    frame_color: str | None = None,
) -> Style:
    """A style with a user's colours for tiles, paper and frames, and lines that show on them."""
    style = STYLES[name]
    if colors:
        style = style._replace(checker=(colors[0], colors[1]), levels=colors[2:])
    accents = (style.accent, palette.BRIGHT_ACCENT) if style.coloured else (style.accent,)
    if background == NO_BACKGROUND:
        grey = _ON_ANY_PAGE
        style = style._replace(paper=None, wash=None, line=grey, grid=grey, quiet=grey)
        style = style._replace(accent=accents[-1])
    elif background != style.paper:
        line = palette.ink_on(background)
        accent = next((each for each in accents if palette.contrast(each, background) >= 3), line)
        grid, wash = palette.mixed(background, line, 0.4), palette.mixed(background, accent, 0.2)
        style = style._replace(paper=background, line=line, grid=grid, quiet=line)
        style = style._replace(accent=accent, wash=wash)
        if not style.coloured:
            style = style._replace(checker=(background, background), levels=(background,))
    if frame_color:
        share = 0.12 if style.line == palette.INK else 0.2  # A tint shows less on a dark paper.
        tint = style.paper and palette.mixed(style.paper, frame_color, share)
        style = style._replace(accent=frame_color, wash=tint)
    grounds = *style.checker, *style.levels, style.paper or palette.HOLE
    return style._replace(crossed_hole=min(palette.contrast(palette.HOLE, g) for g in grounds) < 3)


def readable_styles(k: int) -> list[str]:
    return [name for name, style in STYLES.items() if k <= style.max_k]
