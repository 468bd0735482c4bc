"""`tromino solve`: any board, and any of the three tiles."""

import errno
import json
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from tromino import export
from tromino.api.solution import Solution, solution_of
from tromino.cli import arguments
from tromino.cli.arguments import option
from tromino.cli.progress import Progress
from tromino.cli.terminal import NO, UNDECIDED, remark, result
from tromino.draw.look import Look
from tromino.draw.look_file import read_look
from tromino.errors import TrominoError
from tromino.files.replace import cannot_write
from tromino.files.text import TextReader
from tromino.model import SHAPES, Cell
from tromino.solver.deadline import DEFAULT_TIME_LIMIT, checked_seconds
from tromino.solver.pictures.boards import checked_look
from tromino.solver.reading.sources import read_board
from tromino.solver.solve import solve_board


@click.command()
@click.argument("board")
@option(f"--tile {'|'.join(SHAPES)}", "The tile. The L by default.", default="l")
@option("--hole holes ROW,COL", "Take this cell away. Repeat it for more holes.", multiple=True)
@option("--cell CHAR", "The file's symbol for a cell to cover.")
@click.option("--count", is_flag=True, help="Print the exact number of tilings.")
@click.option("--most", is_flag=True, help="Cover as many cells as possible.")
@option(
    "-o --out FILE",
    "Draw the tiling, or why there is none, in a .svg, .png, .pdf, .tex or .pptx file.",
)
@arguments.picture_options(Look)
@arguments.look_option
@click.option("--json", "as_json", is_flag=True, help="Print the answer as one JSON object.")
@option(
    "--time-limit SECONDS",
    f"Give up as undecided after this long. {DEFAULT_TIME_LIMIT} by default.",
    default=DEFAULT_TIME_LIMIT,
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
    seconds = checked_seconds(time_limit)
    with closing(Progress(drawing.title, seconds)) as progress:
        outcome = solve_board(
            drawing.board, tile, holes, count=count, most=most, seconds=seconds, on_work=progress
        )
    solution = solution_of(outcome)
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
