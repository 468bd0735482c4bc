"""A program's output as lines of labels, whatever stands between them and round them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tromino.errors import TrominoError
from tromino.files.text import plain
from tromino.model import MAX_K

MAX_SIDE = 1 << MAX_K
MAX_LINES = 200_000
BLANK = ""
"""The label of a cell in which nothing is printed."""

_QUOTED_BLANK = "\N{OPEN BOX}"
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_NUMPY_SCALAR = re.compile(r"np\.\w{1,10}\(([^()]{1,30})\)")
# A spreadsheet's accounting format shows -1 so.
_MINUS_ONE = re.compile(r"""(?<![^\s,;|"])\((1(?:[.,]0+)?)\)""")
_BRACKETS = str.maketrans("[]{}()", "      ")
_ARRAY = re.compile(
    r"\[\s*+(?:\[[^\[\]]*+\][\s,]*+)++\]"
    r"|\{\s*+(?:\{[^{}:]*+\}[\s,]*+)++\}"
    r"|[\[(]\s*+(?:\([^()]*+\)[\s,]*+)++[\])]"
    # NumPy wraps a long row that is printed by itself.
    r"|(?<![^\n])\[[-+\d .e]*+(?:\n [-+\d .e]++)++\]"
)
_ARRAY_ROW = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
_NO_CELLS = re.compile(r"[\s,;\"]*+|[-\s=_+|:~\u2500-\u257f]{3,}+|\s*+(?:[*#`]{3,}+)\s*+")
_ROW_NUMBER = re.compile(r"\s*+(?:row|第)?\s*+\d++\s*+行?\s*+:", re.IGNORECASE)
_QUOTED = re.compile(r"""(['"])([^'"]{0,30})\1""")
_INTEGERS = re.compile(r"(?: *+(?:-?[1-9][0-9]*+|0)(?![^ \t,])[\t,]?+)++ *+")
_SEPARATORS = re.compile(r"[\s,;|]+")
_WHOLE = re.compile(r"[-+]?[0-9]{1,15}(?:[.,]0*)?|[-+]?[0-9](?:\.[0-9]{0,20})?[eE][-+]?0?[0-9]")
# A unit of time is a word here, though other pairs of letters are labels.
_LABEL = re.compile(
    r"-?[0-9]+|[^=:]?|(?![mun]s)[A-Za-z]{2}|[A-Za-z#][-_]?[0-9]+|([^=:])\1+|(?i:none|null|nan)"
)


class Line(NamedTuple):
    number: int
    text: str
    cells: list[str]
    words: int
    """How many of the cells look more like words than labels."""
    apart: bool
    """Whether an empty line or a rule comes before it."""
    array: int = 0
    """Which of the text's nested arrays it is a row of, from 1."""

    @property
    def is_row(self) -> bool:
        """One word is allowed in a row: it may be the hole's mark, or a stray label."""
        if self.words == 1:
            return len(self.cells) > 2 and not self.cells[0].endswith(":")
        return len(self.cells) >= 2 and not self.words

    @property
    def after_prompt(self) -> str | None:
        """What follows a prompt. With its input redirected, a program prints a row there."""
        end = max(map(self.text.rfind, ":?>="))
        return self.text[end + 1 :] if end >= 0 else None


def too_large(side: int) -> TrominoError:
    return TrominoError(
        f"a row of {side:,} cells is past the limit; "
        f"give a board of up to {MAX_SIDE}x{MAX_SIDE} (k = {MAX_K})"
    )


def undecorated(text: str) -> str:
    """Plain text, without terminal colours or the types that NumPy prints round a number."""
    return _NUMPY_SCALAR.sub(r"\1", _COLOUR.sub("", plain(text)))


def lines_of(text: str) -> list[Line]:
    """The lines that hold anything. Each row of an array is a line, however it was laid out.

    >>> [line.cells for line in lines_of("board = [[1., -1.], [1., 1.]]")]
    [['board', '='], ['1', '-1'], ['1', '1']]
    """
    lines: list[Line] = []
    apart = True
    for count, (number, piece, array) in enumerate(_pieces(undecorated(text))):
        if count > MAX_LINES:
            raise TrominoError(
                f"more than {MAX_LINES:,} lines is past the limit; keep only the boards"
            )
        if _NO_CELLS.fullmatch(piece):
            apart = True
            continue
        line = line_of(number, piece, apart)
        # A board may have a column of row numbers.
        if lines and len(line.cells) == len(lines[-1].cells) > MAX_SIDE + 1:
            raise too_large(len(line.cells))
        lines.append(line._replace(array=array) if array else line)
        apart = False
    return lines


def line_of(number: int, text: str, apart: bool = False) -> Line:
    if _INTEGERS.fullmatch(text):
        # A short cut for the usual case, which matters at a million cells.
        return Line(number, text, text.replace(",", " ").split(), 0, apart)
    heading = _ROW_NUMBER.match(text)
    text = text[heading.end() :] if heading else text
    cells = [label(field) for field in _fields(text)]
    return Line(number, text, cells, sum(not is_label(cell) for cell in cells), apart)


@lru_cache(maxsize=4096)
def label(field: str) -> str:
    """One spelling for each label.

    >>> [label(field) for field in ("07", " 7. ", "7.000e+00", "a")]
    ['7', '7', '7', 'a']
    """
    field = field.strip()
    if _WHOLE.fullmatch(field) and (value := float(field.replace(",", "."))).is_integer():
        return str(int(value))
    return BLANK if field == _QUOTED_BLANK else field


@lru_cache(maxsize=4096)
def is_label(cell: str) -> bool:
    return _LABEL.fullmatch(cell) is not None


def bare(text: str) -> str:
    """A line without its quotes and brackets."""
    if text.count("(") == 1:
        text = _MINUS_ONE.sub(r" -\1", text)
    return _QUOTED.sub(lambda quoted: quoted[2].strip() or _QUOTED_BLANK, text).translate(_BRACKETS)


def _fields(text: str) -> list[str]:
    """What stands between a line's separators. Empty fields at its ends are taken for a margin."""
    text = bare(text)
    for delimiter in ";|\t,":
        if delimiter not in text:
            continue
        fields = [field.strip() for field in text.strip(" \t,;|").split(delimiter)]
        # Several tabs in a row line columns up; they are not empty cells.
        padded = delimiter == "\t" and fields.count("") > 1
        if not padded and not _SEPARATORS.search("".join(map(label, fields))):
            return fields
    return [field for field in _SEPARATORS.split(text) if field]


def _pieces(text: str) -> Iterator[tuple[int, str, int]]:
    """Lines and arrays' rows, each with the line on which it starts and its nested array."""
    number, done = 1, 0
    for index, array in enumerate(_ARRAY.finditer(text), 1):
        yield from _numbered(text[done : array.start()], number)
        nested = array[0][1:].lstrip()[0] in "[{("
        if nested:
            yield number, "", 0
        for row in _ARRAY_ROW.finditer(text, array.start(), array.end()):
            number += text.count("\n", done, row.start())
            done = row.start()
            yield number, " ".join(row[1].split()), index if nested else 0
        number += text.count("\n", done, array.end())
        done = array.end()
        if nested:
            yield number, "", 0
    yield from _numbered(text[done:], number)


def _numbered(text: str, first: int) -> Iterator[tuple[int, str, int]]:
    for number, piece in enumerate(text.split("\n", MAX_LINES + 1), first):
        yield number, piece, 0
