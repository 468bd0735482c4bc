"""The usual ways to cut a line into cells, and where a row may start after a prompt."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tromino.classroom.reading.lines import FIELD, MAX_SIDE, Line, count_words, label, line_of
from tromino.files.text import separator_of

_WIDEST_CELL = 12
_LONGEST_ROW = 32 * MAX_SIDE
_MOST_WORDS = 3
"""In a row whose labels run together, such as "ABC DEA" or "10-11111"."""
_NO_ROW = re.compile(r"\d ?|\d+\.\d+ *|[A-WYZ][a-z]{3,}")
"""A typed k, a timing or a word such as "Done", which some cut would part into cells."""
_PROSE = re.compile(r"[A-Za-z]{5,} \d")
"""Such as "elapsed 3 ms"."""
_LAST_LABEL = re.compile(r"-?[0-9]{1,15}(?:\.0*)?$|.$")


class Cut(NamedTuple):
    """Cells have one `separator` between them, or else one `width`, from column `offset` on."""

    separator: str = ""
    width: int = 0
    offset: int = 0


PLAIN = Cut()
"""Any spaces and separators part the cells. This can't show a blank, or labels that touch."""


class Row(NamedTuple):
    """Cells without the blanks at their ends: only another row tells a hole there from a margin."""

    cells: list[str]
    start: int = 0
    """How many blanks come before the cells."""

    @property
    def end(self) -> int:
        return self.start + len(self.cells)


def cuts_of(line: Line) -> Iterator[Cut]:
    """Each cut that may suit a line, the plainest first."""
    yield PLAIN
    text = line.text
    if not line.cells or line.words > _MOST_WORDS or len(text) > _LONGEST_ROW or _PROSE.match(text):
        return
    if (separator := separator_of(text)) in text:
        yield Cut(separator)
        return
    yield Cut(" ")
    spans = [field.span() for field in FIELD.finditer(text)]
    longest = max(end - start for start, end in spans)
    # In fixed widths, the labels all start or all end a whole number of widths apart.
    for edges in zip(*spans, strict=True):
        step = math.gcd(*(edge - edges[0] for edge in edges))
        for width in range(1, min(len(text), _WIDEST_CELL) + 1):
            # Labels touch only if they fill their cells, and no board has more tiles than cells.
            widest_label = 1 + len(str((len(text) // width + 1) ** 2))
            if step % width == 0 and min(width, longest) <= widest_label:
                yield Cut("", width, edges[0] % width)


def row_of(line: Line, cut: Cut) -> Row | None:
    """The line's cells, if the cut suits it.

    >>> row_of(line_of(1, " 9 9  1010"), Cut(width=2)).cells
    ['9', '9', '', '10', '10']
    """
    if cut != PLAIN:
        may_be_row = len(line.text) <= _LONGEST_ROW and not _NO_ROW.fullmatch(line.text)
        return _cut(line.text, cut) if may_be_row else None
    # In a long row, one word may be the hole's mark. "Case 2" and "Input 3 1" are no rows.
    return Row(line.cells) if line.words <= (len(line.cells) > 3) else None


def after_prompt(line: Line, length: int = 0) -> list[Line]:
    """What may follow a prompt. With its input redirected, a program starts its first row there.

    That row may well have the `length` of the next one.

    >>> [tail.text for tail in after_prompt(line_of(1, "Enter k1 -1"))]
    ['Enter k1 -1', 'r k1 -1', ' k1 -1', 'k1 -1', '1 -1']
    """
    text = line.text[-_LONGEST_ROW:]
    is_prompt = line.words or line.heading
    starts = [len(text) - length if is_prompt else 0, int(text.startswith(" ")), 0]
    # A prompt with no colon ends within a few letters of its last word: "Enter k x y3 3 4 4".
    fields = list(FIELD.finditer(text))
    words = [at for at, field in enumerate(fields) if count_words([label(field[0])])]
    for field in fields[words[-1] : words[-1] + 4] if words else fields[: not line.heading]:
        stuck = _LAST_LABEL.search(text, max(field.start(), field.end() - 40), field.end())
        starts += [field.start(), (stuck or field).start(), field.end()]
    # A prompt ends with no number: in "k 33 3 4 4", nothing shows where the row starts.
    starts = [at for at in dict.fromkeys(starts) if 0 <= at < len(text)]
    starts = [at for at in starts if not re.search(r"[-\d][ \t,;|]*$", text[:at][-40:])]
    return [line_of(line.number, text[at:]) for at in starts]


@lru_cache(maxsize=4 * MAX_SIDE)
def _cut(text: str, cut: Cut) -> Row | None:
    if cut.separator == " ":
        fields = re.findall(r"\S+|^ | {2,}", text)  # Between single spaces, more are a blank.
    elif cut.separator:
        fields = text.split(cut.separator)
    else:
        fields = _columns(" " * (-cut.offset % cut.width) + text, cut.width)
    filled = [at for at, field in enumerate(fields) if field.strip()]
    if not filled or filled[-1] - filled[0] > MAX_SIDE:
        return None
    cells = list(map(label, fields[filled[0] : filled[-1] + 1]))
    if count_words(cells) or not {*cells}.isdisjoint(",;|"):
        return None
    return Row(cells, filled[0])


def _columns(text: str, width: int) -> list[str]:
    """Fields of one width, or none unless their labels are all to the left or all to the right."""
    fields = [text[at : at + width].ljust(width) for at in range(0, len(text), width)]
    labels = list(filter(str.strip, fields))
    is_aligned = any(all(field[edge] != " " for field in labels) for edge in (0, -1))
    # Letters with nothing between them are a cell each, and " 01010" is not "01", "01" and "0 ".
    splits_letters = width > 1 and any(map(str.isalpha, fields))
    splits_numbers = "0 " in fields and any(field[0] == "0" != field.strip() for field in labels)
    return fields if is_aligned and not (splits_letters or splits_numbers) else []
