"""`tromino check`: mark what students' programs printed."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from tromino.classroom import fault_figures, report, scores
from tromino.classroom.cases import read_cases
from tromino.classroom.marking import DEMANDS, Question, checked_question
from tromino.classroom.register import Register
from tromino.classroom.roster import read_holes
from tromino.classroom.submissions import answer_files, mark_file
from tromino.cli import arguments
from tromino.cli.terminal import BAD_INPUT, NO, remark, result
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
@click.option(
    "--hole", type=arguments.numbers("ROW,COL"), metavar="ROW,COL", help="The hole must be here."
)
@click.option(
    "--holes", type=arguments.PATH, metavar="FILE", help="Each student's own hole: a holes.csv."
)
@click.option(
    "--cases",
    type=arguments.PATH,
    metavar="DIR",
    help="Score each FILE/STUDENT/N.out against this test set, from `tromino cases`.",
)
@click.option("--k", type=arguments.whole, metavar="K", help="The board's side must be 2^K.")
@click.option(
    "--judge", type=arguments.whole, metavar="K", help="Read lines of 'row col c' on a 2^K board."
)
@click.option(
    "--require", default=DEMANDS[0], metavar="|".join(DEMANDS), help="What it takes to pass."
)
@click.option(
    "--language",
    default=SOURCE_LANGUAGE,
    metavar="|".join(LANGUAGES),
    help="Of the feedback. The default is en.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object for each answer.")
@click.option("--csv", type=arguments.PATH, metavar="FILE", help="Also write a spreadsheet.")
@click.option(
    "--draw",
    type=arguments.PATH,
    metavar="PATH",
    help="Draw the faults: one board to a .svg, .png, .pdf or .tex file, or all to a folder.",
)
@arguments.encoding_option
def check(
    sources: tuple[Path, ...],
    hole: tuple[int, int] | None,
    holes: Path | None,
    cases: Path | None,
    k: int | None,
    judge: int | None,
    require: str,
    language: str,
    as_json: bool,
    csv: Path | None,
    draw: Path | None,
    reader: TextReader,
) -> int:
    """Mark printed tilings. FILE is a file, a folder, or - for standard input.

    Exits with 0 if every board passes, 1 if one is wrong, and 2 if one can't be read.
    """
    # YAML is slow to import, and `tromino --help` loads this module.
    from tromino.classroom.sites import check_private

    question = checked_question(k, hole, judge, require, language)
    if hole and holes:
        raise TrominoError("--hole is for everyone and --holes for each student; leave one out")
    if cases and (hole or holes or question.k is not None):
        raise TrominoError("--cases gives the boards; leave out --hole, --holes, --k and --judge")
    if csv:
        report.check_place(csv)
        check_private(csv)
    if draw:
        fault_figures.check_place(draw)
        check_private(draw, draw / fault_figures.SUFFIX)
    own = [path for path in (holes, cases, draw) if path]
    if cases:
        done = _score_students(sources, own, cases, question, reader, as_json)
    else:
        done = _mark_files(sources, own, holes, question, reader, as_json)
    if done.summary:
        (remark if as_json else result)(done.summary)
    if done.omissions:
        remark(printable(done.omissions))
    for line in report.save(csv, done.spreadsheet, language) if csv else ():
        remark(line)
    for line in fault_figures.draw_faults(done.boards, draw, language) if draw else ():
        remark(line)
    return BAD_INPUT if "unreadable" in done.results else 0 if done.results == {"pass"} else NO


def _mark_files(
    sources: Sequence[Path],
    own: Sequence[Path],
    holes: Path | None,
    question: Question,
    reader: TextReader,
    as_json: bool,
) -> _Marking:
    language = question.language
    register = Register(read_holes(holes, reader), question, sources) if holes else None
    boards = []
    for file in answer_files(sources, own):
        student, found = (
            register.mark(file, reader) if register else (None, mark_file(file, question, reader))
        )
        for index, marks in enumerate(found):
            boards.append(row := report.ReportRow(file, index, marks, len(found) == 1, student))
            result(report.as_json(row) if as_json else report.as_text(row, language))
    absent = register.absent() if register else None
    return _Marking(
        boards,
        {row.result for row in boards},
        report.summary(boards, question.require, language) if len(boards) > 1 else "",
        say("report.absent", language, names=register.called(absent))
        if register and absent
        else "",
        report.as_csv(boards, absent),
    )


def _score_students(
    sources: Sequence[Path],
    own: Sequence[Path],
    test_set: Path,
    question: Question,
    reader: TextReader,
    as_json: bool,
) -> _Marking:
    language = question.language
    cases = read_cases(test_set, reader)
    folders, strays = scores.student_folders(sources, cases, own)
    scored = []
    for folder in folders:
        scored.append(score := scores.score_folder(folder, cases, question, reader))
        result(scores.as_json(score) if as_json else scores.as_text(score, language))
    return _Marking(
        [row for score in scored for row in score.boards.values() if row],
        {each for score in scored for each in score.results.values()},
        scores.summary(scored, language) if len(scored) > 1 else "",
        say("report.strays", language, files=", ".join(map(str, strays))) if strays else "",
        scores.as_csv(scored, language),
    )
