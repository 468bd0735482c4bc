"""Stage 1: a program's output as lines, each cut into cells in every way that fits it."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, filterfalse, islice
from typing import NamedTuple

from tromino.classroom.remarks import PastLimitError, Remark, remark
from tromino.files.text import plain, separator_of
from tromino.model import MAX_K

MAX_SIDE, MAX_LINES = 1 << MAX_K, 200_000
BLANK = ""
"""The label of a cell in which nothing is printed."""
SEPARATED = "separated"
"""The layout in which any spaces and separators part the cells. It can't show a blank."""

_WIDEST_CELL = 32
_QUOTED_BLANK = "\N{OPEN BOX}"
# A terminal's colours, and the type that NumPy prints round a number.
_DECORATION = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|np\.\w{1,10}\(([^()]{1,30})\)")
# Echoed input such as "x 1" over "y 1". A colon after each name keeps it from being a row.
_NAMED = re.compile(r"^([a-zX])( +\d+ *\n)(?!\1)([a-zY])(?= +\d+ *$)", re.MULTILINE)
_ARRAY = re.compile(
    r"(\[\s*+(?:\[[^\[\]]*+\][\s,]*+)++\]"
    r"|\{\s*+(?:\{[^{}:]*+\}[\s,]*+)++\}"
    r"|[\[(]\s*+(?:\([^()]*+\)[\s,]*+)++[\])])"
)
_ARRAY_ROW = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
# NumPy wraps a long row that is printed by itself.
_LINE = re.compile(r"^(\[[-+\d .e]*+(?:\n [-+\d .e]++)++\]|.*)", re.MULTILINE)
_RULE = re.compile(r"[\s,;\"]*+|[-\s=_+|:~\u2500-\u257f]{3,}+|\s*+(?:[*#`]{3,}+)\s*+")
_ROW_NUMBER = re.compile(r"^\s*+(?:row|第)?\s*+\d++\s*+行?\s*+:", re.IGNORECASE)
_QUOTED = re.compile(r"""(['"])([^'"]{0,30})\1""")
_BRACKETS = str.maketrans("[]{}()", "      ")
_FIELD = re.compile(r"[^\s,;|]+")
_DIGIT = re.compile("[0-9]")
_WHOLE = re.compile(r"[-+]?[0-9]{1,15}(?:[.,]0*)?|[-+]?[0-9](?:\.[0-9]{0,20})?[eE][-+]?0?[0-9]")
# A unit of time is a word here, though other pairs of letters are labels.
_LABEL = re.compile(
    r"-?[0-9]+|[^=:]?|(?![mun]s)[A-Za-z]{2}|[A-Za-z#][-_]?[0-9]+|([^=:])\1+|(?i:none|null|nan)"
)
_LAST_LABEL = re.compile(r"-?[0-9]{1,15}(?:\.0*)?$|.$")


class Row(NamedTuple):
    """Cells without the blanks at their ends: only another row tells a hole there from a margin."""

    cells: list[str]
    indent: int
    length: int
    """The number of cells and blanks in all, of which `indent` come before the cells."""


@dataclass
class Line:
    number: int
    text: str
    apart: bool = False
    """Whether an empty line, a rule or an array's edge comes before it."""
    array: int = 0
    """Which of the text's nested arrays it is a row of, if any."""

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    @cached_property
    def fields(self) -> list[str]:
        """All that stands between its spaces and separators, words too."""
        return _FIELD.findall(self.text)

    @cached_property
    def cells(self) -> list[str]:
        return list(map(label, self.fields))

    @cached_property
    def rows(self) -> dict[str, Row]:
        """The row that it is in each layout that fits it, the plainest first."""
        rows = {}
        for layout, fields in _cuts(self.text) if len(self.text) < MAX_SIDE * _WIDEST_CELL else ():
            filled = list(compress(range(len(fields)), map(str.strip, fields)))
            if filled and filled[-1] - filled[0] <= MAX_SIDE:
                cells = list(map(label, fields[filled[0] : filled[-1] + 1]))
                # One word is allowed in a row: it may be the hole's mark, or a stray label.
                if count_words(cells) <= (len(cells) > 2 and not cells[0].endswith(":")):
                    rows[layout] = Row(cells, filled[0], len(fields))
        return rows

    @cached_property
    def after_prompt(self) -> list["Line"]:
        """What may follow a prompt. With its input redirected, a program prints a row there."""
        sign = max(map(self.text.rfind, ":?>=")) + 1
        # The space after a sign may be the prompt's or the row's.
        starts = [sign + self.text.startswith(" ", sign), sign] if sign else []
        # Otherwise the row starts soon after the last word, perhaps stuck to the prompt's end.
        word = max((at for at, cell in enumerate(self.cells) if count_words([cell])), default=None)
        for field in islice(_FIELD.finditer(self.text), word, 1 if word is None else word + 4):
            stuck = _LAST_LABEL.search(self.text, *field.span()) or field
            starts += [stuck.start()] if word is None else [field.start(), stuck.start()]
        tails = [self.text[at:] for at in dict.fromkeys(starts) if self.text[:at].strip(" \t,;|")]
        return [Line(self.number, tail) for tail in tails]


def lines_of(text: str, limit: int = MAX_LINES) -> list[Line]:
    """The lines that hold anything. Each row of an array is a line, however it was laid out.

    >>> [line.cells for line in lines_of("board = [[1., -1.], [1., 1.]]")]
    [['board', '='], ['1', '-1'], ['1', '1']]
    """
    lines: list[Line] = []
    apart = True
    text = _NAMED.sub(r"\1:\2\3:", _DECORATION.sub(r"\1", plain(text)))
    for count, (number, piece, array) in enumerate(_pieces(text)):
        if count > limit:
            raise PastLimitError(remark("too_many_lines", limit=limit))
        if _RULE.fullmatch(piece):
            apart = True
            continue
        line = Line(number, _bare(piece), apart or array != lines[-1].array, array)
        # A board may have a column of row numbers.
        if lines and len(line.cells) == len(lines[-1].cells) > MAX_SIDE + 1:
            raise PastLimitError(too_wide(len(line.cells)))
        lines.append(line)
        apart = False
    return lines


def too_wide(count: int) -> Remark:
    return remark("too_wide", count=count, side=MAX_SIDE, k=MAX_K)


@lru_cache(maxsize=4096)
def label(field: str) -> str:
    """One spelling for each label.

    >>> [label(field) for field in ("07", " 7. ", "7.000e+00", "a")]
    ['7', '7', '7', 'a']
    """
    field = field.strip()
    if field.isdecimal() and field[0] != "0":
        return field
    if _WHOLE.fullmatch(field) and (value := float(field.replace(",", "."))).is_integer():
        return str(int(value))
    return BLANK if field == _QUOTED_BLANK else field


def count_words(cells: Sequence[str]) -> int:
    """How many of the cells look more like words than labels."""
    return sum(not _LABEL.fullmatch(cell) for cell in filterfalse(str.isdecimal, cells))


def _pieces(text: str) -> Iterator[tuple[int, str, int]]:
    """Lines and arrays' rows, each with the line on which it starts and its array."""
    number = 1
    for index, part in enumerate(_ARRAY.split(text, MAX_LINES)):
        array, done = index if index % 2 else 0, 0
        for piece in (_ARRAY_ROW if array else _LINE).finditer(part):
            number += part.count("\n", done, piece.start())
            done = piece.start()
            yield number, " ".join(piece[1].split()) if "\n" in piece[1] else piece[1], array
        number += part.count("\n", done)


def _bare(text: str) -> str:
    """A line without its quotes, its brackets, a heading such as "Row 2:" or decimal commas."""
    if text.count("(") == 1:  # A spreadsheet's accounting format shows -1 as (1).
        text = re.sub(r"""(?<![^\s,;|"])\((1(?:[.,]0+)?)\)""", r" -\1", text)
    if "," in text and separator_of(text, ";|\t") in text and not re.search(r",(?!0+\b)", text):
        text = text.replace(",", ".")
    text = _QUOTED.sub(lambda quoted: quoted[2].strip() or _QUOTED_BLANK, text)
    return _ROW_NUMBER.sub("", text).translate(_BRACKETS)


def _cuts(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each layout that the line may have, by name, and its fields in that layout."""
    spans = [field.span() for field in _FIELD.finditer(text)]
    yield SEPARATED, [text[start:end] for start, end in spans]
    if (separator := separator_of(text)) in text:
        fields = text.split(separator)
        if len(spans) == sum(bool(field.strip()) for field in fields):
            yield separator, fields
        return
    if len(re.findall(r"\S  +(?=\S)", text)) <= 1:
        yield "single spaces", re.findall(r"\S+|^ | {2,}", text)
    # In fixed widths, the labels all start or all end a whole number of widths apart.
    for edges in zip(*spans, strict=True):
        step = math.gcd(*(edge - edges[0] for edge in edges))
        for width in range(1, min(len(text), _WIDEST_CELL) + 1):
            if step % width == 0 and text.strip().count(" " * width) <= 1:
                padded = " " * (-edges[0] % width) + text
                end = max(len(padded.rstrip()), len(padded) - width + 1)
                fields = [padded[at : at + width] for at in range(0, end, width)]
                # Letters with nothing between them are a cell each.
                words = any(map(str.isalpha, fields)) or count_words([*map(label, fields)])
                # A cut through a timing such as 0.003 leaves some numbers with a point.
                uneven = "." in text and len({"." in f for f in fields if _DIGIT.search(f)}) > 1
                if width == 1 or not (words or uneven):
                    yield f"{width} wide from {edges[0] % width}", fields
