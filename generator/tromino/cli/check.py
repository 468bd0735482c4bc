"""`tromino check`: mark what students' programs printed."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import click

from tromino.classroom import fault_figures, report, scores
from tromino.classroom.cases import read_cases
from tromino.classroom.marking import DEMANDS, Question, checked_question
from tromino.classroom.register import Register
from tromino.classroom.roster import read_holes
from tromino.classroom.sites import check_private
from tromino.classroom.submissions import answer_files, mark_file
from tromino.cli import arguments
from tromino.cli.arguments import option
from tromino.cli.terminal import BAD_INPUT, NO, remark, result, write_editable
from tromino.errors import TrominoError
from tromino.files.text import TextReader, printable
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE, say


class _Marking(NamedTuple):
    """What is left to report when every answer has had its lines."""

    boards: list[report.ReportRow]
    results: set[str]
    summary: str
    omissions: str
    """Who handed in nothing, or what belongs to nobody."""
    spreadsheet: bytes


@click.command()
@click.argument("sources", nargs=-1, required=True, type=arguments.PATH, metavar="FILE...")
@option("--hole ROW,COL", "The hole must be here.")
@option("--holes FILE", "Each student's own hole: a holes.csv.")
@option("--cases DIR", "Score each FILE/STUDENT/N.out against this test set, from `tromino cases`.")
@option("--k K", "The board's side must be 2^K.")
@option("--judge K", "Read lines of 'row col c' on a 2^K board.")
@option(f"--require {'|'.join(DEMANDS)}", "What it takes to pass.", default=DEMANDS[0])
@option(
    f"--language {'|'.join(LANGUAGES)}",
    "Of the feedback. The default is en.",
    default=SOURCE_LANGUAGE,
)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object for each answer.")
@option("--csv FILE", "Also write a spreadsheet.")
@option(
    "--draw PATH",
    "Draw the faults: one board to a .svg, .png, .pdf or .tex file, or all to a folder.",
)
@arguments.encoding_option
def check(
    sources: tuple[Path, ...],
    holes: Path | None,
    cases: Path | None,
    as_json: bool,
    csv: Path | None,
    draw: Path | None,
    reader: TextReader,
    **asked: Any,
) -> int:
    """Mark printed tilings. FILE is a file, a folder, or - for standard input.

    Exits with 0 if every board passes, 1 if one is wrong, and 2 if one can't be read.
    """
    question = checked_question(**asked)
    if question.hole and holes:
        raise TrominoError("--hole is for everyone and --holes for each student; leave one out")
    if cases and (question.hole or holes or question.k is not None):
        raise TrominoError("--cases gives the boards; leave out --hole, --holes, --k and --judge")
    if csv:
        report.check_place(csv)
        check_private(csv)
    if draw:
        fault_figures.check_place(draw)
        check_private(draw, draw / fault_figures.SUFFIX)
    own = [path for path in (holes, cases, draw) if path]
    if cases:
        test_set = read_cases(cases, reader)
        folders, strays = scores.student_folders(sources, test_set, own)
        scored = (scores.score_folder(folder, test_set, question, reader) for folder in folders)
        done = _tell_scores(scored, strays, question.language, as_json)
    else:
        register = Register(read_holes(holes, reader), question, sources) if holes else None
        done = _mark_files(answer_files(sources, own), register, question, reader, as_json)
    if done.summary:
        (remark if as_json else result)(done.summary)
    if done.omissions:
        remark(printable(done.omissions))
    if csv:
        write_editable(csv, done.spreadsheet, question.language)
    for line in fault_figures.draw_faults(done.boards, draw, question.language) if draw else ():
        remark(line)
    return BAD_INPUT if "unreadable" in done.results else 0 if done.results == {"pass"} else NO


def _mark_files(
    files: list[Path],
    register: Register | None,
    question: Question,
    reader: TextReader,
    as_json: bool,
) -> _Marking:
    language, boards = question.language, []
    for file in files:
        student, found = (
            register.mark(file, reader) if register else (None, mark_file(file, question, reader))
        )
        for index, marks in enumerate(found):
            boards.append(row := report.ReportRow(file, index, marks, len(found) == 1, student))
            result(report.as_json(row) if as_json else report.as_text(row, language))
    absent = register.absent() if register else None
    names = register.called(absent) if register and absent else ""
    return _Marking(
        boards,
        {row.result for row in boards},
        report.summary(boards, question.require, language) if len(boards) > 1 else "",
        names and say("report.absent", language, names=names),
        report.as_csv(boards, absent),
    )


def _tell_scores(
    scoring: Iterable[scores.Score], strays: list[Path], language: str, as_json: bool
) -> _Marking:
    scored = []
    for score in scoring:
        scored.append(score)
        result(scores.as_json(score) if as_json else scores.as_text(score, language))
    return _Marking(
        [row for score in scored for row in score.boards.values() if row],
        {each for score in scored for each in score.results.values()},
        scores.summary(scored, language) if len(scored) > 1 else "",
        say("report.strays", language, files=", ".join(map(str, strays))) if strays else "",
        scores.as_csv(scored, language),
    )
