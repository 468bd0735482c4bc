"""The options that any picture of a board takes: its size, its colours, and marks on its cells."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from tromino.draw import lettering, palette
from tromino.draw.options import option, options_of
from tromino.draw.scene import checked_width
from tromino.draw.styles import NO_BACKGROUND
from tromino.errors import TrominoError
from tromino.files.text import one_line, plain
from tromino.model import checked_hole, typed_number, whole_number
from tromino.phrases import SOURCE_LANGUAGE, say

MAX_COLORS = 12
MAX_SIDE_FOR_INDICES = 32
MAX_LABEL_LENGTH = 24
MAX_HOLE_LABEL_LENGTH = 6
MAX_AREAS = 1024
NO_INDICES = "none"
_MARKS_TOLD = 8
_AREA = re.compile(r"\(?([-+]?\d+),([-+]?\d+)\)?(?::\(?([-+]?\d+),([-+]?\d+)\)?)?")


class Area(NamedTuple):
    """A cell, or a rectangle of cells."""

    top: int
    left: int
    rows: int
    cols: int

    def in_words(self, start: int = 0, language: str = SOURCE_LANGUAGE) -> str:
        first = self.top + start, self.left + start
        last = first[0] + self.rows - 1, first[1] + self.cols - 1
        return str(first) if first == last else say("figure.area", language, first=first, last=last)


def checked_colour(value: Any, _look: object = None) -> str:
    """A colour as "#rrggbb".

    >>> checked_colour("#AFC"), checked_colour("Gold")
    ('#aaffcc', '#ffd700')
    """
    from PIL import ImageColor

    text = plain(value).strip().lower() if isinstance(value, str) else ""
    if not (re.fullmatch("#([0-9a-f]{3}){1,2}", text) or text in ImageColor.colormap):
        raise TrominoError(
            f"{value!r} is not a colour; give a CSS name such as gold, "
            'or 3 or 6 hex digits in double quotes, such as "#1e1e2e"'
        )
    return f"#{bytes(ImageColor.getrgb(text)).hex()}"


def checked_colors(value: Any, _look: object = None) -> tuple[str, ...]:
    names = re.split("[,，]", value) if isinstance(value, str) else _items(value)
    colors = tuple(map(checked_colour, names))
    if not 3 <= len(colors) <= MAX_COLORS:
        raise TrominoError(
            f"touching tiles must differ, so give 3 to {MAX_COLORS} colours, not {len(colors)}"
        )
    return colors


def checked_background(value: Any, _look: object = None) -> str:
    is_none = isinstance(value, str) and value.strip().lower() in (NO_BACKGROUND, "transparent")
    return NO_BACKGROUND if is_none else checked_colour(value)


def checked_hole_label(value: Any) -> str:
    """A number, or a short word with no space, which would shift a matrix's columns."""
    text = one_line(value if isinstance(value, str) else str(whole_number(value, "hole_label")))
    if not 1 <= len(text) <= MAX_HOLE_LABEL_LENGTH or " " in text:
        raise TrominoError(
            f"the hole's label has 1 to {MAX_HOLE_LABEL_LENGTH} characters and no space, "
            f"not {text!r}; give one such as 0 or X"
        )
    return _label_text(text)


def _indices(value: Any, look: "Look") -> int | str:
    if isinstance(value, str) and value.strip().lower() == NO_INDICES:
        return NO_INDICES
    if isinstance(value, str) or whole_number(value, "the first index") not in (0, 1):
        raise TrominoError(f"indices start at 0 or at 1, not at {value!r}; give 0, 1 or none")
    if max(look.size) > MAX_SIDE_FOR_INDICES:
        raise TrominoError(
            f"indices would be too small to read past {MAX_SIDE_FOR_INDICES} cells a side; "
            "leave them out"
        )
    return int(value)


def _highlights(value: Any, look: "Look") -> tuple[Area, ...]:
    return tuple(_area(item, look) for item in _items(value))


def _labels(value: Any, look: "Look") -> tuple[tuple[Area, str], ...]:
    pairs = value.items() if isinstance(value, Mapping) else map(_place_and_text, _items(value))
    return tuple((_area(place, look), _label_text(str(text))) for place, text in _items(pairs))


def _items(value: Any) -> list[Any]:
    items = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    if len(items) > MAX_AREAS:
        raise TrominoError(
            f"a list of {len(items):,} is past the limit of {MAX_AREAS:,}; shorten it"
        )
    return items


def _area(value: Any, look: "Look") -> Area:
    # A pair of numbers, or of pairs, reads as the flag's text does.
    text = value if isinstance(value, str) else _as_text(value)
    if not (match := _AREA.fullmatch("".join(plain(text).split()))):
        raise TrominoError(
            f"{value!r} is not a cell or a rectangle; "
            'give "2,3" or "0,4:3,7", each in its own double quotes'
        )
    numbers = [typed_number(number) for number in match.groups() if number]
    corners = (checked_hole(cell, *look.size, name="cell") for cell in (numbers[:2], numbers[-2:]))
    (top, bottom), (left, right) = map(sorted, zip(*corners, strict=True))
    return Area(top, left, bottom - top + 1, right - left + 1)


def _as_text(value: Any) -> str:
    if not isinstance(value, list | tuple):
        return str(value)
    return (":" if value and isinstance(value[0], list | tuple) else ",").join(map(_as_text, value))


def _place_and_text(item: Any) -> tuple[str, str]:
    parts = re.split("[=＝]", item, maxsplit=1) if isinstance(item, str) else []
    if len(parts) != 2:
        raise TrominoError(
            f'{item!r} is not a label; give "2,3=A" or "0,4:3,7=B", each in its own double quotes'
        )
    return parts[0], parts[1]


def _label_text(text: str) -> str:
    text = one_line(text)
    if not 1 <= len(text) <= MAX_LABEL_LENGTH:
        raise TrominoError(f"a label has from 1 to {MAX_LABEL_LENGTH} characters, not {len(text)}")
    for char in text:
        if not lettering.can_set(char):
            raise TrominoError(
                f"a figure can't set {char!r} (U+{ord(char):04X}); "
                "spell the label without it, or put those words in a caption"
            )
    return text


def _font(value: Any, _look: object) -> str:
    if not (isinstance(value, str | os.PathLike) and Path(value).is_file()):
        raise TrominoError(f"there is no font file {value}; give a .ttf or .ttc file")
    return str(Path(value))


@dataclass(frozen=True, kw_only=True)
class Look:
    width: int | None = option("PIXELS", "A PNG has 1600 by default.", checked_width, typed_number)
    colors: tuple[str, ...] = option("C1,C2,C3", "The tiles' colours.", checked_colors, default=())
    background: str = option(
        "C|none", "The paper's colour.", checked_background, default=palette.PAPER
    )
    indices: int | str | None = option(
        "0|1|none", "Number the rows and columns.", _indices, typed_number
    )
    highlight: tuple[Area, ...] = option(
        "R,C[:R,C]", "Frame a cell or a rectangle.", _highlights, default=(), repeatable=True
    )
    label: tuple[tuple[Area, str], ...] = option(
        "R,C[:R,C]=TEXT", "Write short text there.", _labels, default=(), repeatable=True
    )
    font: str | None = option("FILE", "A .ttf or .ttc file, for Chinese in PNG and PDF.", _font)

    @property
    def size(self) -> tuple[int, int]:
        """The board's rows and columns."""
        raise NotImplementedError

    @property
    def first_index(self) -> int | None:
        """Where the numbers of the rows and columns start, if they are shown."""
        return self.indices if isinstance(self.indices, int) else None

    def can_use(self, name: str) -> bool:
        """Whether an option of a course's look suits this picture."""
        is_too_large = name == "indices" and max(self.size) > MAX_SIDE_FOR_INDICES
        return name in options_of(self) and not is_too_large

    def marks(self, language: str = SOURCE_LANGUAGE) -> str:
        """The highlights and labels in words, to follow the alt text."""
        if not (self.highlight or self.label):
            return ""
        places = [
            *(("highlight", area, "") for area in self.highlight),
            *(("label", *each) for each in self.label),
        ]
        start = self.first_index or 0
        return "".join(
            say(f"figure.{kind}", language, place=area.in_words(start, language), text=text)
            for kind, area, text in places[:_MARKS_TOLD]
        )
