"""`tromino lecture`: a lecture as one file."""

from pathlib import Path
from typing import Any

import click

from tromino.cli import arguments
from tromino.cli.arguments import option
from tromino.cli.terminal import write_editable
from tromino.draw.look_file import CourseLook
from tromino.draw.picture import Picture
from tromino.errors import TrominoError
from tromino.export import format_of
from tromino.lecture import deck
from tromino.lecture.parts import PARTS


@click.command(cls=arguments.BoardCommand)
@click.argument("board", nargs=-1, type=arguments.whole, metavar="[K ROW COL]")
@option("-o --out FILE", "A .pptx for PowerPoint, or a .tex for Beamer.", required=True)
@option("--parts A,B", f"Any of {', '.join(PARTS)}. All by default.")
@option("--author TEXT", "For the title slide and the footer.")
@option("--course TEXT", "For the title slide and the footer.")
@option(f"--code {'|'.join(deck.CODES)}", "The program's language; python by default.")
@option("--language en|zh", "Of the slides and the speaker's notes.")
@arguments.picture_options(Picture, *set(CourseLook._fields) - {"language"})
@arguments.look_option
def lecture(board: tuple[int, ...], out: Path, **options: Any) -> None:
    """Write a lecture of up to 50 minutes, with speaker's notes.

    It works through the 2^K board with its hole at ROW, COL. K is 2 to 4; the default is 3 1 5.
    """
    if len(board) not in (0, 3):
        raise TrominoError("give all three of K ROW COL, such as 3 1 5, or none of them")
    format = format_of(out, [*deck.FORMATS])
    k, *hole = board or (deck.DEFAULT_K, *deck.DEFAULT_HOLE)
    write_editable(out, deck.render(deck.checked_lecture(k, hole, **options), format))
