"""Marks as a person, a script and a spreadsheet want them."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tromino.classroom.marking import Marks
from tromino.classroom.roster import Assigned
from tromino.classroom.spreadsheet import csv_bytes
from tromino.errors import TrominoError
from tromino.files.replace import check_ours
from tromino.files.text import name_of
from tromino.phrases import counted

_COLUMNS = (
    *("file", "board", "result", "valid", "recursive", "textbook_numbering"),
    *("side", "hole_row", "hole_col", "problems"),
)
_STUDENT_COLUMNS = ("name", "sheet")
_ANSWERS = {True: "yes", False: "no", None: ""}


class ReportRow(NamedTuple):
    file: Path
    board: int
    marks: Marks
    alone: bool
    """Whether it is its file's only board."""
    student: Assigned | None = None

    @property
    def result(self) -> str:
        return "unreadable" if self.marks.valid is None else "pass" if self.marks.passed else "fail"


def printable(text: str) -> str:
    r"""Text that can't move a terminal's cursor or start a line.

    >>> print(printable("甲\x1b[2J\n"))
    甲\x1b[2J\n
    """
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def as_text(marked: ReportRow) -> str:
    where = name_of(marked.file) + ("" if marked.alone else f", board {marked.board}")
    lines = [f"{where}: {marked.marks.outcome}", *marked.marks.problems]
    return "\n  ".join(map(printable, lines))


def as_json(marked: ReportRow) -> str:
    marks = marked.marks
    return json.dumps(
        {
            "file": str(marked.file),
            "board": marked.board,
            "valid": marks.valid,
            "hole": marks.hole,
            "recursive": marks.recursive,
            "textbook_numbering": marks.textbook_numbering,
            "passed": marks.passed,
            "problems": marks.problems,
        }
    )


def as_csv(boards: Iterable[ReportRow], absent: Iterable[Assigned] | None = None) -> bytes:
    """A row for each board. With a register, rows say whose they are, and the `absent` get one."""
    if absent is None:
        return csv_bytes([_COLUMNS, *map(_row, boards)])
    nothing = ["absent" if column == "result" else None for column in _COLUMNS]
    return csv_bytes(
        [
            _STUDENT_COLUMNS + _COLUMNS,
            *(_whose(marked.student) + _row(marked) for marked in boards),
            *([*_whose(student), *nothing] for student in absent),
        ]
    )


def _whose(student: Assigned | None) -> list[str | int | None]:
    if student is None:
        return [None, None]
    is_number = student.sheet.isdecimal() and len(student.sheet) < 10
    return [printable(student.name), int(student.sheet) if is_number else printable(student.sheet)]


def _row(marked: ReportRow) -> list[str | int | None]:
    marks = marked.marks
    verdicts = [_ANSWERS[v] for v in (marks.valid, marks.recursive, marks.textbook_numbering)]
    file, hole = printable(name_of(marked.file)), marks.hole or (None, None)
    problems = printable(" | ".join(marks.problems))
    return [file, marked.board, marked.result, *verdicts, marks.side, *hole, problems]


def is_report(file: Path) -> bool:
    """Whether a file has our columns and no others, so that a folder's own marks aren't marked."""
    headings = as_csv([]), as_csv([], [])
    try:
        if file.suffix.lower() != ".csv" or not file.is_file():
            return False
        with file.open("rb") as stream:
            return stream.read(max(map(len, headings))).startswith(headings)
    except OSError:
        return False


def check_place(file: Path) -> None:
    """Refuse to write marks over anything but earlier marks: `--csv *.csv` would eat an answer."""
    if file.suffix.lower() != ".csv":
        raise TrominoError(f"--csv writes a spreadsheet; give a name that ends in .csv, not {file}")
    check_ours(file, lambda old: not (old.is_file() and old.stat().st_size) or is_report(old))


def summary(boards: Sequence[ReportRow], require: str) -> str:
    count = Counter(marked.marks.valid for marked in boards)
    recursive = sum(bool(marked.marks.recursive) for marked in boards)
    numbered = sum(bool(marked.marks.textbook_numbering) for marked in boards)
    files = sum(marked.board == 0 for marked in boards)
    short = count[True] - sum(marked.marks.passed for marked in boards)
    return (
        f"{counted(len(boards), 'answer')} in {counted(files, 'file')}: {count[True]:,} valid "
        f"({recursive:,} the recursion's, {numbered:,} in textbook numbering), "
        f"{count[False]:,} wrong, {count[None]:,} unreadable"
    ) + (f"; --require {require} fails {counted(short, 'valid answer')}" if short else "")
