"""Marks as a person, a script and a spreadsheet want them."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tromino.classroom.marking import Marks
from tromino.classroom.roster import Assigned
from tromino.classroom.spreadsheet import csv_bytes, csv_with_ids, number_or_text
from tromino.errors import TrominoError
from tromino.files.replace import check_ours
from tromino.files.text import name_of, printable
from tromino.phrases import say

_COLUMNS = (
    *("file", "board", "result", "valid", "recursive", "textbook_numbering"),
    *("side", "hole_row", "hole_col", "problems"),
)
_KEYS = "valid", "k", "hole", "recursive", "textbook_numbering", "passed", "problems", "notes"
SCORE_COLUMNS = ("student", "score", "out_of")
# Our first columns, however a spreadsheet has saved them since.
_HEADING = re.compile(rb"[^\n]*\b(?:file\W+board\W+result|student\W+score\W+out_of)\b")
_ANSWERS = {True: "yes", False: "no", None: ""}


class ReportRow(NamedTuple):
    file: Path
    board: int
    marks: Marks
    alone: bool
    """Whether it is its file's only board."""
    student: Assigned | None = None

    @property
    def remarks(self) -> tuple[str, ...]:
        return self.marks.problems + self.marks.notes

    @property
    def result(self) -> str:
        return "unreadable" if self.marks.valid is None else "pass" if self.marks.passed else "fail"


def say_count(key: str, count: int, language: str, **fields: object) -> str:
    """A phrase that has a plural, whose key ends in s."""
    return say(f"report.{key}{'' if count == 1 else 's'}", language, count=f"{count:,}", **fields)


def as_text(marked: ReportRow, language: str) -> str:
    where = name_of(marked.file)
    if not marked.alone:
        where = say("report.board", language, file=where, number=marked.board)
    heading = say("report.heading", language, subject=where, outcome=marked.marks.outcome)
    return "\n  ".join(map(printable, [heading, *marked.remarks]))


def findings(marks: Marks) -> dict[str, Any]:
    """What the JSON and a Verdict say of a board."""
    return {key: getattr(marks, key) for key in _KEYS}


def fields(marked: ReportRow) -> dict[str, object]:
    return {"file": str(marked.file), "board": marked.board, **findings(marked.marks)}


def as_json(marked: ReportRow) -> str:
    return json.dumps(fields(marked))


def as_csv(boards: Sequence[ReportRow], absent: Iterable[Assigned] | None = None) -> bytes:
    """A row for each board. With a register, rows say whose they are, and the `absent` get one."""
    if absent is None:
        return csv_bytes([_COLUMNS, *map(_row, boards)])
    nothing = ["absent" if column == "result" else None for column in _COLUMNS]
    rows = [_whose(marked.student, _row(marked)) for marked in boards]
    rows += [_whose(student, nothing) for student in absent]
    return csv_with_ids(["name", "sheet", *_COLUMNS], rows)


def _whose(student: Assigned | None, row: Sequence[str | int | None]) -> list[str | int | None]:
    if student is None:
        return [None, None, *row, None, None]
    codes = student.sheet, student.id, student.username
    sheet, *ids = (number_or_text(printable(text)) for text in codes)
    return [printable(student.name), sheet, *row, *ids]


def _row(marked: ReportRow) -> list[str | int | None]:
    marks = marked.marks
    verdicts = [_ANSWERS[v] for v in (marks.valid, marks.recursive, marks.textbook_numbering)]
    file, hole = printable(name_of(marked.file)), marks.hole or (None, None)
    problems = printable(" | ".join(marked.remarks))
    return [file, marked.board, marked.result, *verdicts, marks.side, *hole, problems]


def is_report(file: Path) -> bool:
    """Whether a file is our marks, edited or not, so that a folder's own marks aren't marked."""
    try:
        if file.suffix.lower() != ".csv" or not file.is_file():
            return False
        with file.open("rb") as stream:
            return _HEADING.match(stream.read(1000)) is not None
    except OSError:
        return False


def check_place(file: Path) -> None:
    """Refuse to write marks over anything but earlier marks: `--csv *.csv` would eat an answer."""
    if file.suffix.lower() != ".csv":
        raise TrominoError(f"--csv writes a spreadsheet; give a name that ends in .csv, not {file}")
    check_ours(file, lambda old: not (old.is_file() and old.stat().st_size) or is_report(old))


def summary(boards: Sequence[ReportRow], require: str, language: str) -> str:
    verdicts = Counter(marked.marks.valid for marked in boards)
    counts = {
        "valid": verdicts[True],
        "wrong": verdicts[False],
        "unreadable": verdicts[None],
        "recursive": sum(bool(marked.marks.recursive) for marked in boards),
        "numbered": sum(bool(marked.marks.textbook_numbering) for marked in boards),
    }
    parts = [
        say(
            "report.summary",
            language,
            answers=say_count("answer", len(boards), language),
            files=say_count("file", sum(marked.board == 0 for marked in boards), language),
            **{name: f"{count:,}" for name, count in counts.items()},
        )
    ]
    if short := verdicts[True] - sum(marked.marks.passed for marked in boards):
        parts.append(say_count("short_answer", short, language, require=require))
    return say("report.between", language).join(parts)
