"""`tromino draw` and `tromino matrix`: one board."""

import re
from pathlib import Path
from typing import Any

import click

from tromino.api.tiling import tile
from tromino.cli import arguments
from tromino.cli.terminal import remark, result
from tromino.draw.look import checked_hole_label
from tromino.draw.look_file import read_look
from tromino.draw.picture import Picture
from tromino.export.tex import NEEDS_CTEX
from tromino.model import HOLE, matrix_text


@click.command(cls=arguments.BoardCommand)
@arguments.board_arguments
@arguments.option(
    "-o --out FILE",
    "A .svg, .png, .pdf, .tex, .pptx, .gif or .html file. Without it, SVG is printed.",
)
@arguments.picture_options(Picture)
@arguments.look_option
def draw(k: int, row: int, col: int, out: Path | None, **options: Any) -> None:
    """Draw the 2^K board with its hole at ROW, COL."""
    tiling = tile(k, (row, col))
    if out is not None and str(out) != "-":
        files = tiling.save(out, **options)
        remark(f"Wrote {files[0]}" + (f" to {files[-1]}" if len(files) > 1 else ""))
        if out.suffix.lower() == ".tex" and NEEDS_CTEX in files[-1].read_text("utf-8"):
            remark(NEEDS_CTEX)
        if len(files) > 1 and (stale := _other_frames(out, files)):
            remark(f"Warning: older frames such as {stale[0]} are still there; remove them.")
    else:
        result(tiling.svg(**options).encode())


@click.command(cls=arguments.BoardCommand)
@arguments.board_arguments
@arguments.picture_options(Picture, "hole_label")
@arguments.look_option
def matrix(k: int, row: int, col: int, hole_label: str | None, look: Path | None) -> None:
    """Print the textbook matrix, with -1 for the hole."""
    tiling, usual = tile(k, (row, col)), read_look(look).hole_label or str(HOLE)
    label = usual if hole_label is None else checked_hole_label(hole_label)
    result(matrix_text(tiling.matrix, label))


def _other_frames(out: Path, written: list[Path]) -> list[Path]:
    """Files that a pattern such as `f-*.png` would take for part of the sequence just written."""
    frame = re.compile(rf"{re.escape(out.stem)}-\d+{re.escape(out.suffix)}")
    return sorted(
        {file for file in out.parent.iterdir() if frame.fullmatch(file.name)} - {*written}
    )
