"""`tromino solve`: any board, and any of the three tiles."""

import errno
import json
from pathlib import Path
from typing import Any

import click

from tromino import export
from tromino.api.solution import Solution, solution_of
from tromino.cli import arguments
from tromino.cli.progress import Progress
from tromino.cli.terminal import NO, UNDECIDED, remark, result
from tromino.draw.look import Look
from tromino.draw.look_file import read_look
from tromino.errors import TrominoError
from tromino.files.replace import cannot_write
from tromino.files.text import TextReader
from tromino.model import SHAPES, Board, Cell
from tromino.solver.deadline import DEFAULT_TIME_LIMIT
from tromino.solver.pictures.boards import checked_look
from tromino.solver.reading.sources import read_board


@click.command()
@click.argument("board")
@click.option("--tile", default="l", metavar="|".join(SHAPES), help="The tile. The L by default.")
@click.option(
    "--hole",
    "holes",
    type=arguments.numbers("ROW,COL"),
    multiple=True,
    metavar="ROW,COL",
    help="Take this cell away. Repeat it for more holes.",
)
@click.option("--cell", metavar="CHAR", help="The file's symbol for a cell to cover.")
@click.option("--count", is_flag=True, help="Print the exact number of tilings.")
@click.option("--most", is_flag=True, help="Cover as many cells as possible.")
@click.option(
    "-o",
    "--out",
    type=arguments.PATH,
    metavar="FILE",
    help="Draw the tiling, or why there is none, in a .svg, .png, .pdf, .tex or .pptx file.",
)
@arguments.picture_options(Look)
@arguments.look_option
@click.option("--json", "as_json", is_flag=True, help="Print the answer as one JSON object.")
@click.option(
    "--time-limit",
    type=float,
    default=DEFAULT_TIME_LIMIT,
    metavar="SECONDS",
    help=f"Give up as undecided after this long. {DEFAULT_TIME_LIMIT} by default.",
)
@arguments.encoding_option
def solve(
    board: str,
    tile: str,
    holes: tuple[Cell, ...],
    cell: str | None,
    count: bool,
    most: bool,
    out: Path | None,
    as_json: bool,
    time_limit: float,
    reader: TextReader,
    **options: Any,
) -> int:
    """Tile any board, or say why it has no tiling.

    BOARD is a size such as 5x8, a text file with a # for each cell, or - for standard input.

    Boards go up to 64x64, for dominoes to 256x256, and 2^k boards with one hole to 1024x1024.
    Past 12 cells wide (8 for --most with straight tiles) a board needs the `solver` extra, and
    --count is refused.

    Exits with 0 for a tiling or a best cover, 1 for no tiling, and 3 if time ran out.
    """
    if out is not None:
        export.format_of(out)
        if not out.parent.exists():  # Or a long search would be lost.
            raise cannot_write(out, OSError(errno.ENOENT, "no such folder"))
    elif given := [name for name, value in options.items() if value not in (None, ())]:
        raise TrominoError(f"--{given[0]} is for a figure; name a file for it with -o")
    options["look"] = read_look(options["look"])
    drawing = read_board(board, cell, reader)
    checked_look(drawing.board, options)  # Before a search that may be long.
    progress = Progress(drawing.title, time_limit)
    try:
        solution = solution_of(drawing.board, tile, holes, count, most, time_limit, progress)
    finally:
        progress.clear()
    progress.read(Board(*solution.size, frozenset(solution.holes)))
    if out is not None:
        solution.save(out, **options)

    has_tiles = solution.tileable or most
    if as_json:
        result(json.dumps(_fields(solution, count)))
    elif has_tiles or count:
        remark(solution.summary)
        if out is None and (most or not count):
            result(str(solution))
        if solution.count is not None:
            result(str(solution.count))
    else:
        result(solution.summary)
    if out is not None:
        remark(f"Wrote {out}")
        if options["colors"] and not solution.tiles:
            remark("Warning: --colors is for tiles, and this figure has none.")
    if not solution.finished:
        unsettled = "the count" if solution.tileable else "the search"
        remark(f"Time ran out before the end of {unsettled}; allow more with --time-limit")
        return UNDECIDED
    return 0 if has_tiles else NO


def _fields(solution: Solution, count: bool) -> dict[str, object]:
    reason = {"code": solution.reason_code, "message": solution.reason}
    fields: dict[str, object] = {
        "size": solution.size,
        "holes": solution.holes,
        "tileable": solution.tileable,
        "finished": solution.finished,
        "reason": reason if solution.reason else None,
        "tiles": solution.tiles,
        "uncovered": solution.uncovered,
    }
    if count:
        # Counts pass 2^53, where many readers of JSON start to round.
        fields["count"] = None if solution.count is None else str(solution.count)
    return fields
