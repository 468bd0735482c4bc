"""Each student's outputs for a test set, as one score."""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tromino.classroom import report
from tromino.classroom.cases import Case
from tromino.classroom.marking import Marks, Question, causes_of
from tromino.classroom.remarks import remark
from tromino.classroom.report import ReportRow
from tromino.classroom.spreadsheet import csv_bytes, number_or_text
from tromino.classroom.submissions import absolute, is_clutter, mark_file, natural_order
from tromino.errors import TrominoError
from tromino.files.text import TextReader, printable
from tromino.phrases import say

_WORST_FIRST = "fail", "unreadable", "pass"
_SHORTFALLS = "fail", "unreadable", "missing"


class Score(NamedTuple):
    student: str
    boards: dict[Case, ReportRow | None]
    """The board that decides each case, or None where there is no output."""

    @property
    def results(self) -> dict[Case, str]:
        return {case: row.result if row else "missing" for case, row in self.boards.items()}

    def cases(self, result: str) -> list[Case]:
        return [case for case, its in self.results.items() if its == result]


def student_folders(
    sources: Sequence[Path], cases: Sequence[Case], own: Iterable[Path]
) -> tuple[list[Path], list[Path]]:
    """The students' folders, and the files beside them. A source may be one student's folder."""

    def has_outputs(folder: Path) -> bool:
        return any((folder / f"{case.name}.out").exists() for case in cases)

    ours = set(map(os.path.realpath, own))
    folders, strays = [], []
    for source in sources:
        if not source.is_dir():
            raise TrominoError(
                f"{source} is no folder; give one that has a folder for each student"
            )
        entries = [
            entry
            for entry in sorted(source.iterdir(), key=natural_order)
            if not (is_clutter(entry) or report.is_report(entry) or os.path.realpath(entry) in ours)
        ]
        if has_outputs(source) and not any(map(has_outputs, entries)):
            folders.append(source)
        else:
            folders += [entry for entry in entries if entry.is_dir()]
            strays += [entry for entry in entries if not entry.is_dir()]
    if not any(map(has_outputs, folders)):
        example = sources[0] / "STUDENT" / f"{cases[0].name}.out"
        raise TrominoError(f"{sources[0]} has no outputs for these cases; save each as {example}")
    return list(dict.fromkeys(folders)), strays


def score_folder(
    folder: Path, cases: Sequence[Case], question: Question, reader: TextReader
) -> Score:
    """An output passes if every board in it does."""
    boards: dict[Case, ReportRow] = {}
    for case in cases:
        if (file := folder / f"{case.name}.out").is_file():
            found = mark_file(file, question._replace(k=case.k, hole=case.hole), reader)
            rows = (ReportRow(file, at, marks, len(found) == 1) for at, marks in enumerate(found))
            boards[case] = min(rows, key=lambda row: _WORST_FIRST.index(row.result))
    language, all_marks = question.language, [row.marks for row in boards.values()]
    is_perfect = len(boards) == len(cases) and all(marks.passed for marks in all_marks)
    # One program printed them all, so a cause must explain them all.
    causes = causes_of(all_marks, language)

    def revised(marks: Marks) -> Marks:
        if marks.passed and marks.may_be_unfilled and not is_perfect:
            return marks._replace(passed=False, faults=(remark("unproven").said(language),))
        return marks._replace(causes=causes) if marks.valid is False else marks

    final = {case: row._replace(marks=revised(row.marks)) for case, row in boards.items()}
    return Score(absolute(folder).name, {case: final.get(case) for case in cases})


def as_text(score: Score, language: str) -> str:
    parts = [say("report.score", language, score=len(score.cases("pass")), count=len(score.boards))]
    for result in _SHORTFALLS:
        if names := say("report.comma", language).join(case.name for case in score.cases(result)):
            parts.append(say(f"report.{result}", language, cases=names))
    outcome = say("report.between", language).join(parts)
    heading = say("report.heading", language, subject=score.student, outcome=outcome)
    return "\n  ".join(map(printable, [heading, *_feedback(score, language)]))


def _feedback(score: Score, language: str) -> list[str]:
    """On the first case of each result: one bug fails many, and shows best on a small board."""
    lines = []
    for result in _WORST_FIRST:
        for case in score.cases(result):
            if (row := score.boards[case]) and row.remarks:
                subject = say("report.case", language, name=case.name, input=case.input)
                outcome = row.marks.outcome
                lines.append(say("report.heading", language, subject=subject, outcome=outcome))
                lines += [f"  {remark}" for remark in row.remarks]
                break
    largest = max((case.k for case in score.cases("pass")), default=0)
    failed = [case.k for case in score.cases("fail") + score.cases("unreadable")]
    # Almost any program passes the 2x2 board, which needs no recursion.
    if largest > 1 and failed and min(failed) > largest:
        lines.append(say("report.fixed_size", language, side=1 << largest))
    return lines


def as_json(score: Score) -> str:
    cases = [
        {"case": case.name, "result": score.results[case], **(report.fields(row) if row else {})}
        for case, row in score.boards.items()
    ]
    totals = {"score": len(score.cases("pass")), "out_of": len(cases)}
    return json.dumps({"student": score.student, **totals, "cases": cases})


def as_csv(scores: Sequence[Score], language: str) -> bytes:
    names = [printable(f"case {case.name}") for case in scores[0].boards]
    rows = [
        [
            *(number_or_text(printable(score.student)), len(score.cases("pass")), len(names)),
            *score.results.values(),
            printable(" | ".join(map(str.strip, _feedback(score, language)))),
        ]
        for score in scores
    ]
    return csv_bytes([[*report.SCORE_COLUMNS, *names, "problems"], *rows])


def summary(scores: Sequence[Score], language: str) -> str:
    return say(
        "report.scores",
        language,
        students=report.say_count("student", len(scores), language),
        full=sum(len(score.cases("pass")) == len(score.boards) for score in scores),
        unreadable=sum(bool(score.cases("unreadable")) for score in scores),
    )
