"""The one font of the PNG and PDF figures, and what every format can set.

The font comes with reportlab, so none need be installed. SVG asks for its twin, DejaVu Sans.
"""

import string
from functools import cache
from importlib.util import find_spec
from pathlib import Path

SYMBOLS = "×÷±−≤≥≠≈∞√π·°¹²³¼½¾…–—"
_ACCENTED = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ"
CHARACTERS = frozenset(
    f"{string.ascii_letters}{string.digits}{string.punctuation} {_ACCENTED}{SYMBOLS}"
)


def label_font() -> Path:
    """Bitstream Vera Sans, found without the cost of importing reportlab."""
    spec = find_spec("reportlab")
    assert spec and spec.origin, "reportlab is a declared dependency"
    return Path(spec.origin).parent / "fonts" / "Vera.ttf"


@cache
def text_width(text: str) -> float:
    """In em."""
    from PIL import ImageFont

    font = ImageFont.truetype(label_font(), 1000, layout_engine=ImageFont.Layout.BASIC)
    return font.getlength(text) / 1000
