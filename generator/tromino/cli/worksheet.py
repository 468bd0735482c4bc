"""`tromino worksheet`: handouts and their keys."""

from collections import Counter
from pathlib import Path

import click

from tromino.classroom.roster import MAX_LIST_BYTES, Student, misreadings, students_in
from tromino.classroom.sheets import MAX_SHEET_K, MIN_SHEET_K, TASKS, check_count, deal, holes_table
from tromino.cli import arguments
from tromino.cli.arguments import option
from tromino.cli.terminal import remark
from tromino.errors import TrominoError
from tromino.files.text import TextReader, name_of, one_line, printable, read_bytes
from tromino.files.worksheets import FILES, HOLES, KEYS, SHEETS
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE, counted


@click.command()
@option("--out DIR", "A folder outside any site.", required=True)
@option("--count N", "Make N sheets without names.")
@option("--names FILE", "Make a sheet for each name.")
@option("--seed TEXT", "The same seed gives the same holes.", default="1")
@option(
    "--k K",
    f"Boards of side 2^K, for K from {MIN_SHEET_K} to {MAX_SHEET_K}. The default is 3.",
    default=3,
)
@option("--hole ROW,COL", "Give every sheet this hole, as in an exam.")
@option(
    f"--task tasks {'|'.join(TASKS)}",
    "An exercise to set; repeat it for more. The default is all three, or with --hole one.",
    multiple=True,
)
@option("--paper a4|letter", "The default is a4.", default="a4")
@option(f"--language {'|'.join(LANGUAGES)}", "The default is en.", default=SOURCE_LANGUAGE)
@option("--title TEXT", "Your own heading.")
@option("--font FILE", "A .ttf or .ttc font to embed.")
@arguments.encoding_option
def worksheet(
    out: Path,
    count: int | None,
    names: Path | None,
    seed: str,
    k: int,
    hole: tuple[int, int] | None,
    tasks: tuple[str, ...],
    paper: str,
    language: str,
    title: str | None,
    font: Path | None,
    reader: TextReader,
) -> None:
    """Write worksheets, each with its own holes, and their keys.

    DIR gets sheets.pdf, keys.pdf, and holes.csv for `tromino check --holes`.
    """
    # reportlab is slow to import, and `tromino --help` loads this module.
    from tromino.classroom import destination, pages, sites
    from tromino.export.fonts import Typeface

    if names is not None and count is not None:
        raise TrominoError("--names sets the number of sheets; leave out --count")
    count = 1 if count is None else count
    check_count(count)
    data = read_bytes(names, MAX_LIST_BYTES) if names else b""
    students = students_in(data, name_of(names), reader) if names else [Student()] * count
    sites.check_private(*(out / name for name in FILES))
    destination.check_folder(out)
    # On one board, each exercise gives another away.
    usual = (destination.recorded_tasks(out) or TASKS[:1]) if hole else TASKS
    sheets = deal(students, k, tasks or usual, seed, hole)
    title = title and one_line(title)
    layout = pages.Layout(paper.lower(), language, title, Typeface(font))
    files = {
        SHEETS: pages.sheets_pdf(sheets, layout),
        KEYS: pages.keys_pdf(sheets, layout, seed),
        HOLES: holes_table(sheets),
    }
    destination.write(out, sheets, files, misreadings(data) if reader.asked else ())
    if names:
        _echo(list(map(str, students)))
    if hole and len(sheets[0].exercises) > 1:
        remark("The exercises share one board, so one gives another away.")
    if not hole and len(sheets) > 4**k:
        remark(f"The board has {4**k} cells for {len(sheets)} sheets, so some holes come again.")
    remark(f"Wrote {counted(len(sheets), 'sheet')} to {out}: {', '.join(files)}")


def _echo(names: list[str]) -> None:
    """A heading or a total that was taken for a name shows at one end of the list."""
    ends = f"from '{names[0]}' to '{names[-1]}'" if len(names) > 1 else f"'{names[0]}'"
    remark(printable(f"Read {counted(len(names), 'name')}, {ends}"))
    counts = Counter(name.casefold() for name in names)
    if repeated := dict.fromkeys(name for name in names if counts[name.casefold()] > 1):
        remark(printable(f"Listed more than once, with a sheet each time: {'; '.join(repeated)}"))
