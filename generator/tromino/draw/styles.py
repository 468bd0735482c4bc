"""The styles. A new one is an entry in STYLES and its phrases."""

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
    wash: str = palette.WASH
    numbered: bool = False
    tiled: bool = True
    max_k: int = MAX_K
    beyond: str = ""
    """Why the style can't be read past max_k."""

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
        max_k=8,
        beyond="the outlines would merge into grey",
    ),
    "depth": Style(checker=palette.LAST_LEVEL, levels=palette.LEVELS),
    "blank": Style(tiled=False, max_k=8, beyond="the grid lines would merge into grey"),
}


def readable_styles(k: int) -> list[str]:
    return [name for name, style in STYLES.items() if k <= style.max_k]
