"""`tromino draw` and `tromino matrix`: one board."""

import re
from pathlib import Path
from typing import Any

import click

from tromino.api.tiling import tile
from tromino.cli import arguments
from tromino.cli.terminal import remark, result
from tromino.draw.picture import Picture


@click.command(cls=arguments.BoardCommand)
@arguments.board_arguments
@click.option(
    "-o",
    "--out",
    type=arguments.PATH,
    metavar="FILE",
    help="A .svg, .png, .pdf, .tex, .pptx, .gif or .html file. Without it, SVG is printed.",
)
@arguments.picture_options(Picture)
def draw(k: int, row: int, col: int, out: Path | None, **options: Any) -> None:
    """Draw the 2^K board with its hole at ROW, COL."""
    tiling = tile(k, (row, col))
    if out is not None and str(out) != "-":
        files = tiling.save(out, **options)
        remark(f"Wrote {files[0]}" + (f" to {files[-1]}" if len(files) > 1 else ""))
        if len(files) > 1 and (stale := _other_frames(out, files)):
            remark(f"Warning: older frames such as {stale[0]} are still there; remove them.")
    else:
        result(tiling.svg(**options).encode())


@click.command(cls=arguments.BoardCommand)
@arguments.board_arguments
def matrix(k: int, row: int, col: int) -> None:
    """Print the textbook matrix, with -1 for the hole."""
    result(str(tile(k, (row, col))))


def _other_frames(out: Path, written: list[Path]) -> list[Path]:
    """Files that a pattern such as `f-*.png` would take for part of the sequence just written."""
    frame = re.compile(rf"{re.escape(out.stem)}-\d+{re.escape(out.suffix)}")
    return sorted(
        {file for file in out.parent.iterdir() if frame.fullmatch(file.name)} - {*written}
    )
