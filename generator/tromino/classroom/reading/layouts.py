"""The ways in which a program may lay out a row, and where a row may start after a prompt."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from tromino.classroom.reading.lines import (
    FIELD,
    MAX_SIDE,
    Line,
    count_words,
    is_word,
    label,
    line_of,
)
from tromino.files.text import separator_of
from tromino.lesson.labels import BLANK

PROMPT_SIGNS = ":?>="
_WIDEST_CELL = 12
_LONGEST_ROW = 32 * MAX_SIDE
_MOST_BLANKS = 2
_LAST_LABEL = re.compile(r"-?[0-9]{1,15}(?:\.0*)?$|.$")


class Layout(NamedTuple):
    """Cells have one `separator` between them, or else one `width`, from column `offset` on."""

    separator: str = ""
    width: int = 0
    offset: int = 0


SEPARATED = Layout()
"""Any spaces and separators part the cells. This can't show a blank, or labels that touch."""
SINGLE_SPACES = Layout(separator=" ")


class Row(NamedTuple):
    """Cells without the blanks at their ends: only another row tells a hole there from a margin."""

    cells: list[str]
    start: int
    """How many blanks come before the cells."""
    length: int
    """The number of cells and blanks in all."""


def other_layouts(line: Line) -> Iterator[Layout]:
    """Each layout besides SEPARATED that the line may have, the plainest first."""
    text = line.text
    if len(text) > _LONGEST_ROW or ":" in text or "=" in text:
        return
    if (separator := separator_of(text)) in text:
        yield Layout(separator)
        return
    yield SINGLE_SPACES
    spans = [field.span() for field in FIELD.finditer(text)]
    longest = max(end - start for start, end in spans)
    # In fixed widths, the labels all start or all end a whole number of widths apart.
    for edges in zip(*spans, strict=True):
        step = math.gcd(*(edge - edges[0] for edge in edges))
        for width in range(1, min(len(text), _WIDEST_CELL) + 1):
            # Labels touch only if they fill their cells, and no board has more tiles than cells.
            widest_label = 1 + len(str((len(text) // width + 1) ** 2))
            if step % width == 0 and min(width, longest) <= widest_label:
                yield Layout("", width, edges[0] % width)


def row_of(line: Line, layout: Layout) -> Row | None:
    """The line's cells in a layout, if it fits that.

    >>> row_of(line_of(1, " 9 9  1010"), Layout(width=2)).cells
    ['9', '9', '', '10', '10']
    """
    if layout != SEPARATED:
        return _cut(line.text, layout) if len(line.text) <= _LONGEST_ROW else None
    cells = line.cells
    # One word is allowed in a row: it may be the hole's mark, or a stray label.
    fits = not line.words or (line.words == 1 and len(cells) > 2 and not cells[0].endswith(":"))
    return Row(cells, 0, len(cells)) if fits else None


def after_prompt(line: Line, length: int = 0) -> list[Line]:
    """What may follow a prompt, longest first. With its input redirected, a row starts there.

    That row may well have the `length` of the next one.

    >>> [tail.text for tail in after_prompt(line_of(1, "Enter k: 1 -1"), length=4)]
    ['1 -1', ' 1 -1']
    """
    text = line.text[-_LONGEST_ROW:]
    sign = max(map(text.rfind, PROMPT_SIGNS)) + 1
    fields = list(FIELD.finditer(text, sign))
    words = [at for at, field in enumerate(fields) if is_word(label(field[0]))]
    if sign and not words:
        starts = {sign, sign + text.startswith(" ", sign)}  # The prompt's space, or the row's.
    else:
        # The row starts soon after the last word, perhaps stuck to the prompt's end.
        starts = {sign}
        for field in fields[words[-1] : words[-1] + 3] if words else fields[:1]:
            stuck = _LAST_LABEL.search(text, max(field.start(), field.end() - 40), field.end())
            starts |= {field.start(), (stuck or field).start(), field.end()}
    exact = max(sign, len(text) - length)
    tails = [
        line_of(line.number, text[at:])
        for at in sorted({*starts, exact})
        # A prompt ends with no number: in "k = 33 3 4 4", nothing shows where the row starts.
        if text[:at].rstrip(" \t,;|")[-1:] not in "-0123456789" and FIELD.search(text, at)
    ]
    return sorted(tails, key=lambda tail: (-len(tail.text.lstrip(" ")), len(tail.text) != length))


@lru_cache(maxsize=4 * MAX_SIDE)
def _cut(text: str, layout: Layout) -> Row | None:
    if layout == SINGLE_SPACES:
        fields = re.findall(r"\S+|^ | {2,}", text)
    elif layout.separator:
        fields = text.split(layout.separator)
    else:
        fields = _columns(text, layout.width, layout.offset)
    filled = list(compress(range(len(fields)), map(str.strip, fields)))
    if not filled or filled[-1] - filled[0] > MAX_SIDE:
        return None
    cells = list(map(label, fields[filled[0] : filled[-1] + 1]))
    if count_words(cells) or cells.count(BLANK) > _MOST_BLANKS or not {*cells}.isdisjoint(",;|"):
        return None
    return Row(cells, filled[0], len(fields))


def _columns(text: str, width: int, offset: int) -> list[str]:
    """Fields of one width, or none unless their labels are all to the left or all to the right."""
    text = " " * (-offset % width) + text
    end = max(len(text.rstrip()), len(text) - width + 1)
    fields = [text[at : at + width].ljust(width) for at in range(0, end, width)]
    labels = list(filter(str.strip, fields))
    is_aligned = any(all(field[edge] != " " for field in labels) for edge in (0, -1))
    # Letters with nothing between them are a cell each.
    splits_no_letters = width == 1 or not any(map(str.isalpha, fields))
    # A cut through a timing such as 0.003 leaves some numbers with a point.
    points = {"." in field for field in labels if field.strip(" .")} if "." in text else ()
    if not (is_aligned and splits_no_letters and len(points) < 2) or _splits_a_number(labels):
        return []
    return fields


def _splits_a_number(labels: list[str]) -> bool:
    """Whether some have a leading 0 and others none, as when " 01010" is cut "01", "01", "0 "."""
    numbers = list(filter(str.isdecimal, map(str.strip, labels)))
    padded = next((number for number in numbers if number[0] == "0" != number), "")
    return any(len(number) < len(padded) for number in numbers)
