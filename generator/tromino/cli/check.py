"""`tromino check`: mark what students' programs printed."""

import gc
from pathlib import Path

import click

from tromino.classroom import fault_figures, report
from tromino.classroom.marking import DEMANDS, checked_question
from tromino.classroom.register import Register
from tromino.classroom.roster import read_holes
from tromino.classroom.submissions import answer_files, mark_file
from tromino.cli import arguments
from tromino.cli.terminal import BAD_INPUT, NO, remark, result
from tromino.errors import TrominoError
from tromino.files.replace import replace_file
from tromino.files.text import TextReader


@click.command()
@click.argument("sources", nargs=-1, required=True, type=arguments.PATH, metavar="FILE...")
@click.option(
    "--hole", type=arguments.numbers("ROW,COL"), metavar="ROW,COL", help="The hole must be here."
)
@click.option(
    "--holes", type=arguments.PATH, metavar="FILE", help="Each student's own hole: a holes.csv."
)
@click.option("--k", type=arguments.whole, metavar="K", help="The board's side must be 2^K.")
@click.option(
    "--judge", type=arguments.whole, metavar="K", help="Read lines of 'row col c' on a 2^K board."
)
@click.option(
    "--require", default=DEMANDS[0], metavar="|".join(DEMANDS), help="What it takes to pass."
)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object for each board.")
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
    k: int | None,
    judge: int | None,
    require: str,
    as_json: bool,
    csv: Path | None,
    draw: Path | None,
    reader: TextReader,
) -> int:
    """Mark printed tilings. FILE is a file, a folder, or - for standard input.

    Exits with 0 if every board passes, 1 if one is wrong, and 2 if one can't be read.
    """
    question = checked_question(k, hole, judge, require)
    if hole and holes:
        raise TrominoError("--hole is for everyone and --holes for each student; leave one out")
    register = Register(read_holes(holes, reader), question) if holes else None
    if csv:
        report.check_place(csv)
    if draw:
        fault_figures.check_place(draw)
    # A large board makes a million small objects and no cycles, so collecting often is wasted.
    gc.set_threshold(1_000_000)
    boards = []
    for file in answer_files(sources, own=filter(None, (holes, draw))):
        student, found = (
            register.mark(file, reader) if register else (None, mark_file(file, question, reader))
        )
        for index, marks in enumerate(found):
            boards.append(report.ReportRow(file, index, marks, len(found) == 1, student))
            result((report.as_json if as_json else report.as_text)(boards[-1]))
    if notice := reader.notice():
        remark(report.printable(notice))
    if len(boards) > 1:
        (remark if as_json else result)(report.summary(boards, require))
    absent = register.absent() if register else None
    if absent:
        remark(report.printable(f"Nothing from: {'; '.join(each.called for each in absent)}"))
    if csv:
        replace_file(csv, report.as_csv(boards, absent))
        remark(f"Wrote {csv}")
    if draw:
        for line in fault_figures.draw_faults(boards, draw):
            remark(line)
    results = {marked.result for marked in boards}
    return BAD_INPUT if "unreadable" in results else NO if "fail" in results else 0
