"""The colours, sizes and words that the scripts draw with."""

from typing import Any

from tromino.draw import geometry, palette
from tromino.draw.board import BOLD
from tromino.draw.scene import BASELINE
from tromino.draw.styles import STYLES
from tromino.export import svg
from tromino.model import tile_count
from tromino.phrases import table

VIEWER_KS = range(1, 9)
_COLOURS = {
    "paper": palette.PAPER,
    "ink": palette.INK,
    "hole": palette.HOLE,
    "grid": palette.GRID,
    "index": palette.INDEX,
    "strong": palette.STRONG,
    "accent": palette.ACCENT,
    "wash": palette.WASH,
    "puzzle": palette.PUZZLE,
}


def script_phrases(language: str) -> dict[str, str]:
    return table("figure", language) | table("script", language)


def drawing_data() -> dict[str, Any]:
    fills = set(palette.PUZZLE).union(*(style.checker + style.levels for style in STYLES.values()))
    ring = geometry.stand_in((0, 0), palette.PAPER)
    return {
        "colours": _COLOURS,
        "styles": {name: style._asdict() for name, style in STYLES.items()},
        "sizes": {k: _sizes(k) for k in VIEWER_KS},
        "darkFills": sorted(c for c in fills if palette.ink_on(c) == palette.PAPER),
        "drawing": {
            "bold": BOLD,
            "standIn": [ring.radius, ring.weight],
            "units": svg.UNITS,
            "font": svg.FONT,
            "baseline": BASELINE,
            "indexOffset": geometry.INDEX_OFFSET,
            "indexSize": geometry.INDEX_SIZE,
        },
    }


def _sizes(k: int) -> dict[str, Any]:
    side = 1 << k
    return {
        "view": [round(n, 4) for n in geometry.board_view(side, side)],
        "indexedView": [round(n, 4) for n in geometry.board_view(side, side, indexed=True)],
        "weight": geometry.line_weight(side),
        "label": geometry.label_size(len(str(tile_count(k)))),
        "rings": [ring[2:] for ring in geometry.hole_elements((0, 0), side)[1:]],
    }
