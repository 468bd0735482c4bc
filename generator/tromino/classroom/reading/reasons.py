"""Why lines make no board, and how to mend that. Nothing here changes a mark."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from tromino.classroom.reading.cuts import PLAIN, row_of
from tromino.classroom.reading.lines import Line
from tromino.classroom.reading.squares import is_clumped
from tromino.classroom.remarks import Remark, remark


def why_no_board(lines: Sequence[Line], otherwise: Remark) -> Remark:
    """What keeps the largest table among these lines from being a board, if there is a table."""
    runs = groupby((line for line in lines if line.cells != ["..."]), _kind)
    tables = [table for is_row, run in runs if is_row and len(table := list(run)) > 1]
    if not tables:
        return otherwise
    return _why_not_square(max(tables, key=lambda table: len(table) * _width(table)))


def place_of(lines: Sequence[Line]) -> Remark:
    first, last = lines[0].number, lines[-1].number
    return remark("one_line" if first == last else "lines", first=first, last=last)


def _kind(line: Line) -> tuple[str, int] | None:
    """What the rows of one table have in common. A cell more or less than 2^k doesn't end it."""
    is_row = len(line.cells) > 1 and row_of(line, PLAIN)
    return (line.heading, (len(line.cells) + 1).bit_length()) if is_row else None


def _width(table: Sequence[Line]) -> int:
    counts = Counter(len(line.cells) for line in table)
    return max(counts, key=lambda width: counts[width] * width)


def _why_not_square(table: Sequence[Line]) -> Remark:
    place, width = place_of(table), _width(table)
    if any("..." in line.cells for line in table):
        return remark("dots", place=place)
    if odd := next((line for line in table if len(line.cells) != width), None):
        key = "cell_short" if len(odd.cells) == width - 1 else "ragged"
        return remark(key, line=odd.number, count=len(odd.cells), width=width)
    if width == 3 and all(line.cells[2] in ("1", "2", "3", "4") for line in table):
        return remark("tile_list", place=place)
    if len(table) != width:
        return remark("not_square", place=place, height=len(table), width=width)
    cells = [line.cells for line in table]
    is_tiled = is_clumped(cells) or (width == 2 and len({*cells[0], *cells[1]}) < 4)
    return remark("doubtful" if is_tiled else "no_clumps", place=place)
