"""What is left of a board that makes no table: one row, or cells without line ends or spaces."""

import operator
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from tromino.classroom.reading.lines import Line
from tromino.classroom.reading.separated import after_prompt
from tromino.model import k_of

_RUN_TOGETHER = re.compile(r"[0-9]*+(?:-1|[ Xx*#])?[0-9]*+")


def broken_boards(lines: Sequence[Line], side: int, board_row: Line | None) -> Iterator[str]:
    """Why some of these lines are a broken board, in a file whose boards have this side.

    `board_row` is a row of the board above them. Before any board, a lone row is echoed input.
    """
    for line in lines:
        if len(line.cells) - line.words >= side * side - 1 and _has_pairs(line.cells):
            yield f"line {line.number} has a whole board's cells; print a row a line"
        elif board_row and _is_first_row(line, side, board_row):
            yield f"line {line.number} starts a board that does not go on; print the whole board"
    for unspaced, run in groupby(lines, _is_unspaced):
        stretch = list(run)
        if unspaced and sum(len(line.text.strip()) for line in stretch) >= side * side:
            yield (
                f"the cells from line {stretch[0].number} on make no rows; "
                "print a row a line, with a space between cells"
            )


def _is_unspaced(line: Line) -> bool:
    return _RUN_TOGETHER.fullmatch(line.text.strip()) is not None


def _is_first_row(line: Line, side: int, board_row: Line) -> bool:
    if len(board_row.text) <= side:
        return len(line.text) == side and _has_pairs(line.text)
    cells = (after_prompt(line, side) or []) if line.words else line.cells
    return len(cells) >= side and k_of(len(cells)) is not None and _has_pairs(cells)


def _has_pairs(cells: Sequence[str]) -> bool:
    """Whether equal labels stand side by side as often as they must along a tiling's edge."""
    return 8 * sum(map(operator.eq, cells, cells[1:])) >= len(cells)
