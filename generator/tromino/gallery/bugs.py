"""The usual bugs, each an edit of the lesson's Python program, and what that then prints."""

from functools import cache
from typing import NamedTuple

from tromino.errors import BuildError
from tromino.gallery.listing import PYTHON
from tromino.model import Cell


class Edit(NamedTuple):
    right: str
    wrong: str


BUGS: dict[str, tuple[Edit, ...]] = {
    "counter": (Edit("] = t\n", "] = tile\n"),),
    "swapped": (Edit("k, row, col =", "k, col, row ="),),
    "rows": (Edit("[[0] * n for _ in range(n)]", "[[0] * n] * n"),),
    "label": (Edit("board[row][col] = -1\ntile = 0", "tile = -1"),),
    "base": (Edit("size == 1", "size == 2"),),
    "offset": (
        Edit("< tr + s", "< s"),
        Edit("< tc + s", "< s"),
        Edit(">= tr + s", ">= s"),
        Edit(">= tc + s", ">= s"),
    ),
}


def buggy_source(bug: str) -> str:
    source = PYTHON.source()
    for right, wrong in BUGS[bug]:
        if right not in source:
            raise BuildError(f"the bug {bug!r} edits {right!r}, which {PYTHON.file} no longer has")
        source = source.replace(right, wrong)
    return source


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
