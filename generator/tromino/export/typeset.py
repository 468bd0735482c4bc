"""Labels for the formats that hold their own letters, PNG and PDF: each part with its font."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from tromino.draw import lettering
from tromino.draw.scene import Label

if TYPE_CHECKING:
    from tromino.export.fonts import Typeface


def typeset(label: Label, chosen: str | None) -> list[tuple[Label, Path]]:
    """Chinese is in the `chosen` font file, or else in one that is installed."""
    if lettering.CHARACTERS.issuperset(label.text):
        return [(label, lettering.label_font())]
    chinese = "".join(filter(lettering.is_chinese, label.text))

    def font_of(char: str) -> Path:
        return lettering.own_font(char) or _typeface(chosen).file_for(char, chinese)

    return [(part, font_of(part.text[0])) for part, _ in lettering.parts(label, font_of)]


@lru_cache(maxsize=4)
def _typeface(chosen: str | None) -> "Typeface":
    # It needs reportlab, which is slow to import, and a PNG has no other use for that.
    from tromino.export.fonts import Typeface

    return Typeface(Path(chosen) if chosen else None)
