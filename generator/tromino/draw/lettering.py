"""What a label may hold, how wide it is, and where its raised and lowered parts go.

No font need be installed but for Chinese. Bitstream Vera Sans comes with reportlab, and what it
lacks with us, from its twin DejaVu Sans. That is also the font that SVG asks for.
"""

import string
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tromino.draw.scene import BASELINE, Label

SYMBOLS = "×÷±−≤≥≠≈∞√π·°¹²³¼½¾…–—‘’“”"
_ACCENTED = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ"
CHARACTERS = frozenset(
    f"{string.ascii_letters}{string.digits}{string.punctuation} {_ACCENTED}{SYMBOLS}µ"
)
"""Those of the main font. A text of these alone is set as it stands, even with a ² in it."""
BORROWED = frozenset(
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩαβγδεζηθικλμνξοπρςστυφχψωϑϕϵΆΈΉΊΌΎΏΪΫάέήίόύώϊϋΐΰ→←⇒⇔≡∈∉⊂⊆∪∩∑⌊⌋⌈⌉∀∃"
    "ĀāĂăĆćĈĉĊċČčĎďĒēĔĕĖėĚěĜĝĞğĠġĢģĤĥĨĩĪīĬĭİĴĵĶķĹĺĻļĽľŁłŃ"
    "ńŅņŇňŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŨũŪūŬŭŮůŰűŴŵŶŷŸŹźŻżŽž"
)
"""Those of our own small font. Of Central Europe's letters it has those that pdflatex can set."""
_OWN_FONT = Path(__file__).parent / "letters" / "TrominoLetters.ttf"

RAISED, LOWERED = 1, -1
_RISES = {"<super>": RAISED, "<sub>": LOWERED}
_SMALL = 0.7
_SHIFTS = {0: 0.0, RAISED: 0.38, LOWERED: -0.16}
"""How far a run's baseline is above the label's, in em."""


class Run(NamedTuple):
    """Ordinary characters that stand at one height: `rise` is 0, RAISED or LOWERED."""

    text: str
    rise: int = 0


def can_set(char: str) -> bool:
    ordinary = _ordinary(char).text
    return ordinary in CHARACTERS or ordinary in BORROWED or is_chinese(char)


def is_chinese(char: str) -> bool:
    """Whether this is a Chinese character or punctuation mark. Emoji are as wide, but are not."""
    kind = unicodedata.category(char)
    return unicodedata.east_asian_width(char) in "WF" and (kind[0] in "LNP" or kind == "Sm")


def runs(text: str) -> list[Run]:
    """A text as stretches of ordinary characters, because few fonts have a ᵏ.

    >>> runs("2ᵏ⁻¹")
    [Run(text='2', rise=0), Run(text='k−1', rise=1)]
    """
    if CHARACTERS.issuperset(text):
        return [Run(text)]
    alike = groupby(map(_ordinary, text), lambda run: run.rise)
    return [Run("".join(run.text for run in chars), rise) for rise, chars in alike]


def _ordinary(char: str) -> Run:
    """Unicode itself says that ᵏ is a raised k."""
    match unicodedata.decomposition(char).split():
        case [kind, code] if kind in _RISES:
            return Run(chr(int(code, 16)), _RISES[kind])
    return Run(char)


def parts(
    label: Label, font_of: Callable[[str], object] = lambda _: None
) -> list[tuple[Label, int]]:
    """A label cut where its height or `font_of` a character changes, each part with its rise."""
    pieces = [
        Run("".join(chars), rise)
        for text, rise in runs(label.text)
        for _, chars in groupby(text, font_of)
    ]
    if pieces == [Run(label.text)]:
        return [(label, 0)]
    placed = []
    left = label.x - label.size * text_width(label.text) / 2
    for text, rise in pieces:
        size = label.size * (_SMALL if rise else 1)
        right = left + size * text_width(text)
        # SVG drops a space at either end of a text, so such a space becomes a gap.
        if words := text.strip():
            x = left + size * (text_width(text[: text.index(words)]) + text_width(words) / 2)
            y = label.baseline - _SHIFTS[rise] * label.size - BASELINE * size
            placed.append((Label(x, y, words, size, label.fill), rise))
        left = right
    return placed


@cache
def label_font() -> Path:
    """Bitstream Vera Sans, found without the cost of importing reportlab."""
    spec = find_spec("reportlab")
    assert spec and spec.origin, "reportlab is a declared dependency"
    return Path(spec.origin).parent / "fonts" / "Vera.ttf"


def own_font(char: str) -> Path | None:
    """The font that we bring for an ordinary character, if any."""
    return label_font() if char in CHARACTERS else _OWN_FONT if char in BORROWED else None


@lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    """In em. It is the same on every machine, since a Chinese character is 1 in any font."""
    return sum(
        _width("".join(chars), font) * (_SMALL if rise else 1)
        for run, rise in runs(text)
        for font, chars in groupby(run, own_font)
    )


def _width(text: str, file: Path | None) -> float:
    from PIL import ImageFont

    if file is None:
        return len(text)
    font = ImageFont.truetype(file, 1000, layout_engine=ImageFont.Layout.BASIC)
    return font.getlength(text) / 1000
