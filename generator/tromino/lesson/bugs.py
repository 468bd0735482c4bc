"""The usual bugs, each an edit of the lesson's Python program, and what that then prints."""

from difflib import ndiff
from functools import cache
from itertools import dropwhile, takewhile

from tromino.errors import BuildError
from tromino.lesson.listing import PYTHON
from tromino.model import Cell

BUGS = {
    "counter": {"] = t\n": "] = tile\n"},
    "swapped": {"k, row, col =": "k, col, row ="},
    "rows": {"[[0] * n for _ in range(n)]": "[[0] * n] * n"},
    "label": {"board[row][col] = -1\ntile = 0": "tile = -1"},
    "base": {"size == 1": "size == 2"},
    "offset": {
        "< tr + s": "< s",
        "< tc + s": "< s",
        ">= tr + s": ">= s",
        ">= tc + s": ">= s",
    },
}
"""Each bug's edits: the right text, and the wrong text that takes its place."""


def buggy_source(bug: str) -> str:
    source = PYTHON.source()
    for right, wrong in BUGS[bug].items():
        if right not in source:
            raise BuildError(f"the bug {bug!r} edits {right!r}, which {PYTHON.file} no longer has")
        source = source.replace(right, wrong)
    return source


def changed_lines(bug: str) -> list[tuple[str, str]]:
    """The first place where the bug differs: lines marked "del" or "ins", as in HTML.

    >>> changed_lines("base")
    [('del', 'if size == 1:'), ('ins', 'if size == 2:')]
    """
    marks = {"-": "del", "+": "ins"}
    lines = ndiff(PYTHON.source().splitlines(), buggy_source(bug).splitlines())
    change = takewhile(lambda line: line[0] != " ", dropwhile(lambda line: line[0] == " ", lines))
    return [(marks[line[0]], line[1:].strip()) for line in change if line[0] in marks]


@cache
def printed(source: str, k: int, hole: Cell) -> tuple[tuple[int, ...], ...]:
    """The matrix that a version of the lesson's program prints."""
    rows = []
    terminal = {
        "input": lambda: f"{k} {hole[0]} {hole[1]}",
        "print": lambda *cells: rows.append(tuple(map(int, cells))),
    }
    exec(source, terminal)
    return tuple(rows)
