"""The colours, sizes and words that the scripts draw with."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any

from tromino.draw import geometry, lettering, look, palette
from tromino.draw.board import BOLD, older_stand_in
from tromino.draw.options import options_of
from tromino.draw.picture import DEFAULT_SECONDS, MAX_K_FOR_TREE_INDICES, VIEWS, Picture
from tromino.draw.quadrants import GAP
from tromino.draw.scene import BASELINE, Disc
from tromino.draw.styles import NO_BACKGROUND, STYLES, Style, recoloured
from tromino.export import svg
from tromino.model import tile_count
from tromino.phrases import table

VIEWER_KS = range(1, 9)
PALETTES = {
    "pastel": ("#fdf3dc", "#b5e0d3", "#ee8f86"),
    "sea": ("#e6f4f8", "#7cc4dd", "#14569c"),
    "forest": ("#f1f5d8", "#9fcb8c", "#8a4a22"),
    "night": ("#33456b", "#5f86b8", "#ffc857"),
    "grey": ("#f5f5f5", "#c4c4c4", "#777777"),
}
"""The viewer's ready-made tile colours. They differ in lightness, so they survive printing."""
_SUBJECT = "style", "view", "step", "level", "animate"
_NOT_IN_THE_BROWSER = "width", "frames", "seconds", "loop", "language", "font"
LOOK = {
    n: each for n, each in options_of(Picture).items() if n not in _SUBJECT + _NOT_IN_THE_BROWSER
}
"""The options that the browser takes from an address, and gives to a command or a block."""
COLOUR_OPTIONS = [name for name, each in LOOK.items() if each.check is look.checked_colour]
CHOICE_OPTIONS = {
    name: each.metavar.split("|")
    for name, each in LOOK.items()
    if re.fullmatch("[a-z0-9|]+", each.metavar)
}
"""Those that list their values, as in "0|1|none". These and the colours get a field unasked."""
_COLOURS = {
    "paper": palette.PAPER,
    "ink": palette.INK,
    "hole": palette.HOLE,
    "index": palette.INDEX,
    "strong": palette.STRONG,
    "accent": palette.ACCENT,
    "wash": palette.WASH,
    "puzzle": palette.PUZZLE,
    "brightAccent": palette.BRIGHT_ACCENT,
    "highlight": palette.HIGHLIGHT,
    "onAnyPage": recoloured("color", background=NO_BACKGROUND).line,
}
_LIMITS = {
    "colors": look.MAX_COLORS,
    "areas": look.MAX_AREAS,
    "label": look.MAX_LABEL_LENGTH,
    "holeLabel": look.MAX_HOLE_LABEL_LENGTH,
    "sideForIndices": look.MAX_SIDE_FOR_INDICES,
    "kForTreeIndices": MAX_K_FOR_TREE_INDICES,
}


def script_phrases(language: str) -> dict[str, str]:
    return table("figure", language) | table("script", language)


def drawing_data(styles: Mapping[str, Style] = STYLES) -> dict[str, Any]:
    """`styles` may be in a site's own colours."""
    ring = geometry.stand_in((0, 0), palette.PAPER)
    return {
        "colours": _COLOURS,
        "styles": {name: style._asdict() for name, style in styles.items()},
        "plainLook": {name: each.default for name, each in LOOK.items()},
        "colourOptions": COLOUR_OPTIONS,
        "choiceOptions": CHOICE_OPTIONS,
        "views": {name: view._asdict() for name, view in VIEWS.items()},
        "sizes": {k: _sizes(k) for k in VIEWER_KS},
        "limits": _LIMITS,
        "lettering": _lettering(),
        "drawing": {
            "bold": BOLD,
            "standIn": [ring.radius, ring.weight],
            "olderStandIn": older_stand_in((0, 0), palette.PAPER).radius,
            "ringFromSide": geometry.RING_FROM_SIDE,
            "gap": GAP,
            "seconds": DEFAULT_SECONDS,
            "units": svg.UNITS,
            "font": svg.FONT,
            "baseline": BASELINE,
            "indexOffset": geometry.INDEX_OFFSET,
            "indexSize": geometry.INDEX_SIZE,
        },
    }


def _sizes(k: int) -> dict[str, Any]:
    side = 1 << k
    hole = geometry.hole_elements((0, 0), side)
    return {
        "view": [round(n, 6) for n in geometry.board_view(side, side)],
        "indexedView": [round(n, 6) for n in geometry.board_view(side, side, indexed=True)],
        "weight": geometry.line_weight(side),
        "label": geometry.label_size(len(str(tile_count(k)))),
        "rings": [(ring.radius, ring.weight) for ring in hole if isinstance(ring, Disc)],
    }


@cache
def _lettering() -> dict[str, Any]:
    """What a label may hold, Chinese aside, and each letter's width in thousandths of an em."""
    letters = sorted(lettering.CHARACTERS) + sorted(lettering.BORROWED)
    small = {"<super>": "", "<sub>": ""}
    for char in map(chr, range(0x10000)):
        kind = unicodedata.decomposition(char).partition(" ")[0]
        if kind in small and lettering.can_set(char) and not lettering.is_chinese(char):
            small[kind] += char
    return {
        "letters": "".join(letters),
        "inMainFont": len(lettering.CHARACTERS),
        "widths": [round(1000 * lettering.text_width(letter)) for letter in letters],
        "raised": small["<super>"],
        "lowered": small["<sub>"],
    }
