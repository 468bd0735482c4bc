"""Fonts that can print a worksheet's text, or a Chinese label.

reportlab embeds TrueType outlines only.
"""

import os
import re
import struct
import unicodedata
from functools import cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from tromino.draw.lettering import label_font
from tromino.errors import TrominoError

# The usual sans-serif faces of Linux, Windows and macOS, before whatever else is installed.
_PREFERRED = (
    *("dejavusans", "notosans-regular", "arial"),
    *("wqy-microhei", "wqy-zenhei", "msyh", "simhei", "simsun", "stheiti light", "arial unicode"),
)
_NOT_REGULAR = re.compile("bold|italic|oblique|light|thin|black|mono|condensed|narrow")
_SHAPED = range(0x900, 0xE00)  # The scripts of India, whose letters change order and form.
# A damaged file fails wherever the parser happens to be.
_BAD_FONT = TTFError, OSError, LookupError, ValueError, AssertionError, struct.error


class Typeface:
    """The font asked for and then the built-in one, or the built-in one and then the system's."""

    def __init__(self, file: Path | None = None) -> None:
        self._file = file
        self._fonts: list[TTFont] = []
        self._files: dict[str, Path] = {}
        self.font_for = cache(self._font_for)
        if file is not None:
            self._add(_chosen(file), file)
        self._add(_load(label_font()), label_font())

    def _font_for(self, text: str) -> str | None:
        """One font for a whole text if there is one, so that an accent matches its neighbours."""
        for char in text:
            if unicodedata.bidirectional(char) in ("R", "AL") or ord(char) in _SHAPED:
                raise TrominoError(
                    f"cannot lay out {_named(char)} in {text!r}; write it in Latin letters"
                )
            if not any(_covers(font, char) for font in self._fonts):
                self._add(*self._find(char, text))
        return next((font.fontName for font in self._fonts if _covers(font, text)), None)

    def runs(self, text: str, font: str | None = None) -> list[tuple[str, str]]:
        """A text in stretches, each with the name of its font."""
        if font := font or self.font_for(text):
            return [(font, text)]
        return [(font or "", "".join(chars)) for font, chars in groupby(text, self.font_for)]

    def file_for(self, char: str, text: str) -> Path:
        """The font file for a character of a text: the whole text's, if one has it all."""
        return self._files[self.font_for(text) or self.font_for(char) or ""]

    def _add(self, font: TTFont, file: Path) -> None:
        self._files[font.fontName] = file
        pdfmetrics.registerFont(font)
        self._fonts.append(font)

    def _find(self, char: str, text: str) -> tuple[TTFont, Path]:
        for file in system_fonts() if self._file is None else ():
            try:
                font = _load(file)
            except _BAD_FONT:
                continue
            if _covers(font, char):
                return font, file
        lack = f"{self._file} lacks" if self._file else "no installed TrueType font has"
        mend = "give --font" if self._file else "install, or name with --font,"
        raise TrominoError(
            f"{lack} {_named(char)}, needed for {text[:40]!r}; {mend} a .ttf or .ttc file "
            "that has it, such as WenQuanYi Micro Hei for Chinese"
        )


def _named(char: str) -> str:
    return f"the character {char!r} (U+{ord(char):04X})"


def _covers(font: TTFont, text: str) -> bool:
    glyphs = font.face.charToGlyph
    return all(char.isprintable() and glyphs.get(ord(char)) for char in text)


def _chosen(file: Path) -> TTFont:
    if not file.is_file():
        raise TrominoError(f"there is no font file {file}; give --font a .ttf or .ttc file")
    try:
        return _load(file)
    except _BAD_FONT as error:
        cause = "is not a TrueType font that may be embedded"
        if "postscript outlines" in str(error).lower():
            cause = "has PostScript outlines, which can't be embedded"
        raise TrominoError(f"{file} {cause}; give --font a TrueType file instead") from error


def _load(file: Path) -> TTFont:
    with file.open("rb") as stream:
        return TTFont(f"TrominoText {file}", stream)


def system_fonts() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises without a home)
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    folders = [
        *(Path(folder, "fonts") for folder in [*shared.split(":"), "/usr/share"]),
        *(home / folder for folder in (".fonts", ".local/share/fonts", "Library/Fonts")),
        home / "AppData/Local/Microsoft/Windows/Fonts",
        Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
        Path("/Library/Fonts"),
        Path("/System/Library/Fonts"),
    ]
    return sorted({file for at in folders for file in at.rglob("*.[tT][tT][fFcC]")}, key=_rank)


def _rank(file: Path) -> tuple[int, bool, str]:
    name = file.stem.lower()
    place = _PREFERRED.index(name) if name in _PREFERRED else len(_PREFERRED)
    return place, _NOT_REGULAR.search(name) is not None, str(file)
