"""The colours, sizes and words that the scripts draw with."""

from collections.abc import Mapping
from typing import Any

from tromino.draw import geometry, palette
from tromino.draw.board import BOLD, older_stand_in
from tromino.draw.quadrants import GAP
from tromino.draw.scene import BASELINE, Disc
from tromino.draw.styles import STYLES, Style
from tromino.export import svg
from tromino.model import tile_count
from tromino.phrases import table

VIEWER_KS = range(1, 9)
_COLOURS = {
    "paper": palette.PAPER,
    "ink": palette.INK,
    "hole": palette.HOLE,
    "index": palette.INDEX,
    "strong": palette.STRONG,
    "accent": palette.ACCENT,
    "wash": palette.WASH,
    "puzzle": palette.PUZZLE,
}


def script_phrases(language: str) -> dict[str, str]:
    return table("figure", language) | table("script", language)


def drawing_data(styles: Mapping[str, Style] = STYLES) -> dict[str, Any]:
    """`styles` may be in a site's or a picture's own colours."""
    tiles = (style.checker + style.levels for style in styles.values())
    fills = sorted({palette.HOLE, *palette.PUZZLE}.union(*tiles))
    ring = geometry.stand_in((0, 0), palette.PAPER)
    return {
        "colours": _COLOURS,
        "styles": {name: style._asdict() for name, style in styles.items()},
        "sizes": {k: _sizes(k) for k in VIEWER_KS},
        "inks": {c: {"label": palette.ink_on(c), "outline": palette.outline_on(c)} for c in fills},
        "drawing": {
            "bold": BOLD,
            "standIn": [ring.radius, ring.weight],
            "olderStandIn": older_stand_in((0, 0), palette.PAPER).radius,
            "ringFromSide": geometry.RING_FROM_SIDE,
            "gap": GAP,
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
        "view": [round(n, 4) for n in geometry.board_view(side, side)],
        "indexedView": [round(n, 4) for n in geometry.board_view(side, side, indexed=True)],
        "weight": geometry.line_weight(side),
        "label": geometry.label_size(len(str(tile_count(k)))),
        "rings": [(ring.radius, ring.weight) for ring in hole if isinstance(ring, Disc)],
    }
