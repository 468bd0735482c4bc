"""What the site's scripts need from Python, as a script: file:// allows no `fetch`."""

import json
from typing import Any

from tromino.draw import geometry, palette
from tromino.draw.board import BOLD
from tromino.draw.figure import MAX_K_FOR_ALL_STEPS
from tromino.draw.scene import BASELINE
from tromino.draw.styles import STYLES
from tromino.export import svg
from tromino.gallery.catalogue import Catalogue
from tromino.model import tile_count
from tromino.notes.snippets import DIALECTS, fill_template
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
_SNIPPET_FIELDS = ("url", "file", "alt", "plain_alt", "pages")


def phrases_script(language: str) -> bytes:
    return _assignment(
        "Tromino.data.phrases", table("figure", language) | table("script", language)
    )


def data_script(catalogue: Catalogue, base_url: str | None) -> bytes:
    fills = set(palette.PUZZLE).union(*(style.checker + style.levels for style in STYLES.values()))
    ring = geometry.stand_in((0, 0), palette.PAPER)
    data = {
        "baseUrl": base_url,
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
        "maxKForAllSteps": MAX_K_FOR_ALL_STEPS,
        "published": {
            "ks": list(catalogue.ks),
            "rules": [rule._asdict() for rule in catalogue.rules],
            "extras": [entry.path for entry in catalogue.extra_entries()],
        },
        "dialects": {name: _dialect(name) for name in DIALECTS},
    }
    return _assignment("window.Tromino", {"data": data})


def _assignment(name: str, value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    # The byte-order mark outranks whatever encoding a server declares.
    return f"{name} = {text};\n".encode("utf-8-sig")


def _sizes(k: int) -> dict[str, Any]:
    side = 1 << k
    return {
        "view": [round(n, 4) for n in geometry.board_view(side, side)],
        "indexedView": [round(n, 4) for n in geometry.board_view(side, side, indexed=True)],
        "weight": geometry.line_weight(side),
        "label": geometry.label_size(len(str(tile_count(k)))),
        "rings": [ring[2:] for ring in geometry.hole_elements((0, 0), side)[1:]],
    }


def _dialect(name: str) -> dict[str, Any]:
    """A snippet's template with marks for the script to fill, for a published file and a local."""
    dialect = DIALECTS[name]
    marks = {field: f"@@{field}@@" for field in _SNIPPET_FIELDS} | {"caption": ""}
    return {
        "format": dialect.formats[0],
        "allSteps": dialect.all_steps,
        "escapes": dialect.escapes,
        "published": fill_template(name, **marks),
        "local": fill_template(name, **marks | {"url": ""}),
    }
