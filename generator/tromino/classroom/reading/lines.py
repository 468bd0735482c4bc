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

_LONGEST_HEADING = 100
_QUOTED_BLANK = "\N{OPEN BOX}"
# A terminal's colours, the type that NumPy prints round a number, and Markdown's bold.
_DECORATION = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|np\.\w{1,10}\(([^()]{1,30})\)|\*\*(\w)\*\*")
# Echoed input, such as "x 1" over "y 2", is given colons so that it makes no 2x2.
_NAMED = re.compile(r"^([xr])( \d+ *\n[yc])(?= \d+ *$)", re.MULTILINE | re.IGNORECASE)
_ARRAY = re.compile(
    r"(\[\s*+(?:\[[^\[\]]*+\][\s,]*+)++\]"
    r"|\{\s*+(?:\{[^{}:]*+\}[\s,]*+)++\}"
    r"|[\[(]\s*+(?:\([^()]*+\)[\s,]*+)++[\])])"
)
_ARRAY_ROW = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
# NumPy and Node.js wrap a long row that is printed by itself.
_LINE = re.compile(r"^(\[[-+\d .,e]*+(?:\n [-+\d .,e]++)++\n?\]|.*+)", re.MULTILINE)
_RULE = re.compile(r"[\s,;\"]*+|[-\s=_+|:~\u2500-\u257f]{3,}+|\s*+(?:[*#`]{3,}+)\s*+")
_INTEGERS = re.compile(r"(?:[ \t]*+(?:-?[1-9][0-9]*+|0)(?![^ \t]))++[ \t]*+")
# Such as "Enter k:", "2:", "board[2] =", "hole?", "lab>", or the "INFO -" before a logged list.
_HEADING = re.compile(
    r"(?=[^:=]*[^\W\d]|\s*\d+\s*:)"
    r".*(?:[:=]|[a-z)>\u4e00-\u9fff][?>]|[A-Za-z-] (?=\[[^,\[]*,))"
)
_FRAMED = re.compile(r"\s*+([#*])(?=.*\w)(.*)\1\s*+")
_QUOTED = re.compile(r"""(['"])([^'"]{0,30})\1""")
_BRACKETS = str.maketrans("[]{}()", "      ")
_WHOLE = re.compile(r"[-+]?[0-9]{1,15}(?:[.,]0*)?|[-+]?[0-9](?:\.[0-9]{0,20})?[eE][-+]?0?[0-9]")
# Such as 12, A, NW, T12, ## or None. "OK" and a unit of time are words, though they are as short.
_LABEL = re.compile(
    r"-?[0-9]+|[^=:]?|(?![mun]s|OK)[0-9A-Za-z*]{2}|([^=:])\1++"
    r"|(?i:(?:[a-z#]|tile)[-_]?[0-9]+|hole|none|null|nan)"
)


class Line(NamedTuple):
    number: int
    text: str
    """What follows its heading."""
    cells: list[str]
    """All that stands between its spaces and separators, words too."""
    words: int
    heading: str = ""
    """Its prompt or title, without numbers, so that "Row 1:" and "Row 2:" have the same one."""
    gap: int = 0
    """How many empty lines and rules come just before it."""
    array: int = 0
    """Which of the text's nested arrays it is a row of, if any."""


def lines_of(text: str, limit: int = MAX_LINES) -> list[Line]:
    """The lines that hold anything. Each row of an array is a line, however it was laid out.

    >>> [line.cells for line in lines_of("board = [[1., -1.], [1., 1.]]")]
    [[], ['1', '-1'], ['1', '1']]
    """
    # A program that is stuck in a loop prints the same few lines again and again.
    read = lru_cache(maxsize=256)(_read)
    lines: list[Line] = []
    gap = 0
    for count, (number, piece, array) in enumerate(_pieces(text, limit)):
        if count > limit:
            raise PastLimitError(remark("too_many_lines", limit=limit))
        if not (content := read(piece)):
            gap += 1
            continue
        line = Line(number, *content, gap, array)
        # A board may have a column of row numbers.
        if len(line.cells) > MAX_SIDE + 1 and lines and len(line.cells) == len(lines[-1].cells):
            raise PastLimitError(too_wide(len(line.cells)))
        lines.append(line)
        gap = 0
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
    """Whether it looks more like a word than a label, as "Done" and "0.003" do."""
    return not _LABEL.fullmatch(cell)


def count_words(cells: Iterable[str]) -> int:
    return sum(map(is_word, filterfalse(str.isdecimal, cells)))


def _pieces(text: str, limit: int) -> Iterator[tuple[int, str, int]]:
    """Lines and arrays' rows, each with the line on which it starts and its array."""
    number = 1
    text = _NAMED.sub(r"\1:\2:", _DECORATION.sub(r"\1\2", plain(text)))
    for index, part in enumerate(_ARRAY.split(text, limit)):
        array, done = index if index % 2 else 0, 0
        for piece in (_ARRAY_ROW if array else _LINE).finditer(part):
            number += part.count("\n", done, piece.start())
            done = piece.start()
            yield number, " ".join(piece[1].split()) if "\n" in piece[1] else piece[1], array
        number += part.count("\n", done)


def _read(piece: str) -> tuple[str, list[str], int, str] | None:
    """A line's text, cells, number of words and heading. An empty line or a rule has none."""
    if _INTEGERS.fullmatch(piece):  # The usual row needs no more, which matters at a million cells.
        return piece, piece.split(), 0, ""
    if _RULE.fullmatch(piece):
        return None
    heading = found[0] if (found := _HEADING.match(piece)) else ""
    line = line_of(0, _bare(piece[len(heading) :]))
    heading = re.sub(r"[\d\s]", "", heading[-_LONGEST_HEADING:])
    return (line.text, line.cells, line.words, heading) if line.cells or heading else None


def _bare(text: str) -> str:
    """A line without its quotes, brackets and decimal commas, or a frame as in "# 1 1 2 2 #"."""
    if text.count("(") == 1:  # A spreadsheet's accounting format shows -1 as (1).
        text = re.sub(r"""(?<![^\s,;|"])\((1(?:[.,]0+)?)\)""", r" -\1", text)
    if "," in text and separator_of(text, ";|\t") in text and not re.search(r",(?!0+\b)", text):
        text = text.replace(",", ".")
    if (framed := _FRAMED.fullmatch(text)) and framed[1] not in framed[2]:
        text = framed[2]
    text = _QUOTED.sub(lambda quoted: quoted[2].strip() or _QUOTED_BLANK, text)
    return text.translate(_BRACKETS)
