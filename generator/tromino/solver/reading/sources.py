"""The ways to name a board: a size, a file, or the drawing itself."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tromino.errors import TrominoError
from tromino.files.text import TextReader, name_of
from tromino.model import Board, whole_number
from tromino.solver.reading.drawings import Drawing, drawn_board

MAX_BYTES = 10_000_000
"""Room for the largest board in emoji, with commas."""
_SIZE = re.compile(r"\s*(\d{1,18})\s*[xX×*]\s*(\d{1,18})\s*")
_NEARLY_A_SIZE = re.compile(r"[-+\d\s.,xX×*]*")

BoardSource = str | os.PathLike[str] | tuple[int, int] | Sequence[str] | Sequence[Sequence[int]]


def read_board(source: Any, cell: Any = None, reader: TextReader | None = None) -> Drawing:
    """The board that a BoardSource names. `cell` is a drawing's symbol for a cell to cover.

    >>> read_board("5×8").board
    Board(rows=5, cols=8, holes=frozenset())
    """
    if cell is not None and not isinstance(cell, str):
        raise TrominoError(f"cell must be a symbol in quotes, such as '1', not {cell!r}")
    if isinstance(source, str) and (size := _SIZE.fullmatch(source)):
        return _rectangle(int(size[1]), int(size[2]), cell)
    if isinstance(source, str) and re.search(r"[\n\0]|^\[\s*\[", source):
        return drawn_board(source, cell=cell)
    if isinstance(source, str | os.PathLike):
        return _file(source, cell, reader or TextReader())
    if isinstance(source, list | tuple):
        if all(isinstance(row, str) for row in source):
            return drawn_board("\n".join(row.rstrip("\r\n") for row in source), cell=cell)
        if cell and all(isinstance(row, list | tuple) for row in source):
            return drawn_board("\n".join(",".join(map(str, row)) for row in source), cell=cell)
        if len(source) == 2 and not any(isinstance(side, Sequence) for side in source):
            rows, cols = (whole_number(side, "a side of the board") for side in source)
            return _rectangle(rows, cols, cell)
    raise TrominoError(
        f"{source!r:.40} is not a board; give a size such as (5, 8), a file, "
        "or a drawing such as ['# ', '##']"
    )


def _rectangle(rows: int, cols: int, cell: str | None) -> Drawing:
    if min(rows, cols) < 1:
        raise TrominoError(f"a {rows}x{cols} board has no cells; give at least 1 row and 1 column")
    if cell is not None:
        raise TrominoError("--cell names a symbol in a drawing, and a size has none; leave it out")
    return Drawing(Board(rows, cols))


def _file(source: str | os.PathLike[str], cell: str | None, reader: TextReader) -> Drawing:
    path = Path(source)
    is_like_size = isinstance(source, str) and source != "-" and _NEARLY_A_SIZE.fullmatch(source)
    # Path.is_file raises for a name that is too long to be a file's.
    if is_like_size and not os.path.isfile(path):  # noqa: PTH113
        raise TrominoError(
            f"{str(source)[:40]!r} is not a size or a file; give ROWSxCOLS, such as 5x8"
        )
    return drawn_board(reader.read(path, MAX_BYTES), name_of(path), cell)
