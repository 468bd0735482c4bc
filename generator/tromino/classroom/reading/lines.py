"""A program's output as lines, without what only decorates them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from tromino.classroom.remarks import PastLimitError, Remark, remark
from tromino.files.text import plain, separator_of
from tromino.lesson.labels import BLANK
from tromino.model import MAX_K

MAX_SIDE, MAX_LINES = 1 << MAX_K, 200_000
FIELD = re.compile(r"[^\s,;|]+")

_QUOTED_BLANK = "\N{OPEN BOX}"
# A terminal's colours, and the type that NumPy prints round a number.
_DECORATION = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|np\.\w{1,10}\(([^()]{1,30})\)")
# Echoed input such as "x 1" over "y 1". A colon after each name keeps it from being a row.
# The row "a 0" above those two is no part of them.
_NAMED = re.compile(r"^([a-zX])( +\d+ *\n)(?!\1|x +\d+ *\ny )([a-zY])(?= +\d+ *$)", re.MULTILINE)
_ARRAY = re.compile(
    r"(\[\s*+(?:\[[^\[\]]*+\][\s,]*+)++\]"
    r"|\{\s*+(?:\{[^{}:]*+\}[\s,]*+)++\}"
    r"|[\[(]\s*+(?:\([^()]*+\)[\s,]*+)++[\])])"
)
_ARRAY_ROW = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
# NumPy wraps a long row that is printed by itself, and JSON gives "hole": [0, 1] four lines.
_LINE = re.compile(r"^(\[[-+\d .e]*+(?:\n [-+\d .e]++)++\]|.*+(?:(?<=: \[)[\s\d,]{1,99}\])?)", re.M)
_RULE = re.compile(r"[\s,;\"]*+|[-\s=_+|:~\u2500-\u257f]{3,}+|\s*+(?:[*#`]{3,}+)\s*+")
_BLANKS = re.compile(r"[ \t,;|]{2,}+")
_INTEGERS = re.compile(r"(?:[ \t]*+(?:-?[1-9][0-9]*+|0)(?![^ \t]))++[ \t]*+")
_ROW_NUMBER = re.compile(r"^\s*+(?:row|第)?\s*+\d++\s*+行?\s*+:", re.IGNORECASE)
_QUOTED = re.compile(r"""(['"])([^'"]{0,30})\1""")
_BRACKETS = str.maketrans("[]{}()", "      ")
_WHOLE = re.compile(r"[-+]?[0-9]{1,15}(?:[.,]0*)?|[-+]?[0-9](?:\.[0-9]{0,20})?[eE][-+]?0?[0-9]")
# "OK" and a unit of time are words here, though other pairs of letters are labels.
_LABEL = re.compile(
    r"-?[0-9]+|[^=:]?|(?![mun]s|OK)[0-9A-Za-z*]{2}|[A-Za-z#][-_]?[0-9]+|([^=:])\1++"
    r"|(?i:none|null|nan)"
)


class Line(NamedTuple):
    number: int
    text: str
    cells: list[str]
    """All that stands between its spaces and separators, words too."""
    words: int
    apart: bool = False
    """Whether an empty line, a rule or an array's edge comes before it."""
    array: int = 0
    """Which of the text's nested arrays it is a row of, if any."""
    beside_blanks: bool = False
    """Whether the line above or below is only spaces and separators, as a row of blanks is."""


def lines_of(text: str, limit: int = MAX_LINES) -> list[Line]:
    """The lines that hold anything. Each row of an array is a line, however it was laid out.

    >>> [line.cells for line in lines_of("board = [[1., -1.], [1., 1.]]")]
    [['board', '='], ['1', '-1'], ['1', '1']]
    """
    text = _NAMED.sub(r"\1:\2\3:", _DECORATION.sub(r"\1", plain(text)))
    # A program that is stuck in a loop prints the same few lines again and again.
    read = lru_cache(maxsize=256)(_read)
    lines: list[Line] = []
    apart, blanks = True, False
    for count, (number, piece, array) in enumerate(_pieces(text, limit)):
        if count > limit:
            raise PastLimitError(remark("too_many_lines", limit=limit))
        if not (content := read(piece)):
            if _BLANKS.fullmatch(_ROW_NUMBER.sub("", piece)):
                blanks = True
                lines[-1:] = [last._replace(beside_blanks=True) for last in lines[-1:]]
            apart = True
            continue
        line = Line(number, *content, apart or array != lines[-1].array, array, blanks)
        # A board may have a column of row numbers.
        if len(line.cells) > MAX_SIDE + 1 and lines and len(line.cells) == len(lines[-1].cells):
            raise PastLimitError(too_wide(len(line.cells)))
        lines.append(line)
        apart = blanks = False
    return lines


def line_of(number: int, text: str) -> Line:
    cells = list(map(label, FIELD.findall(text)))
    return Line(number, text, cells, count_words(cells))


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


@lru_cache(maxsize=4096)
def is_word(cell: str) -> bool:
    """Whether it looks more like a word than a label, as "Done", "k:" and "0.003" do."""
    return not _LABEL.fullmatch(cell)


def count_words(cells: Iterable[str]) -> int:
    return sum(map(is_word, filterfalse(str.isdecimal, cells)))


def _pieces(text: str, limit: int) -> Iterator[tuple[int, str, int]]:
    """Lines and arrays' rows, each with the line on which it starts and its array."""
    number = 1
    for index, part in enumerate(_ARRAY.split(text, limit)):
        array, done = index if index % 2 else 0, 0
        for piece in (_ARRAY_ROW if array else _LINE).finditer(part):
            number += part.count("\n", done, piece.start())
            done = piece.start()
            yield number, " ".join(piece[1].split()) if "\n" in piece[1] else piece[1], array
        number += part.count("\n", done)


def _read(piece: str) -> tuple[str, list[str], int] | None:
    """A line's text, cells and number of words. An empty line or a rule has none."""
    if _INTEGERS.fullmatch(piece):  # The usual row needs no more, which matters at a million cells.
        return piece, piece.split(), 0
    if _RULE.fullmatch(piece):
        return None
    line = line_of(0, _bare(piece))
    return (line.text, line.cells, line.words) if line.cells else None


def _bare(text: str) -> str:
    """A line without its quotes, its brackets, a heading such as "Row 2:" or decimal commas."""
    if text.count("(") == 1:  # A spreadsheet's accounting format shows -1 as (1).
        text = re.sub(r"""(?<![^\s,;|"])\((1(?:[.,]0+)?)\)""", r" -\1", text)
    if "," in text and separator_of(text, ";|\t") in text and not re.search(r",(?!0+\b)", text):
        text = text.replace(",", ".")
    text = _QUOTED.sub(lambda quoted: quoted[2].strip() or _QUOTED_BLANK, text)
    return _ROW_NUMBER.sub("", text).translate(_BRACKETS)
