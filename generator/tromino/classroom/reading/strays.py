"""Boards that make no square, as when a program's second case crashes after a few rows."""

from collections.abc import Iterator, Sequence

from tromino.classroom.faults import Rows
from tromino.classroom.reading.cuts import after_prompt, cuts_of, row_of
from tromino.classroom.reading.lines import Line
from tromino.classroom.reading.squares import Square
from tromino.lesson.labels import BLANK


def strays_among(squares: Sequence[Square], lines: Sequence[Line]) -> Iterator[Square]:
    """The top two rows of each board that is in none of the squares, and no copy of one."""
    taken = {at for square in squares for at in square.span}
    tops = {str(square.rows[:2]) for square in squares}
    for at, line in enumerate(lines[:-1]):
        # Only a table's top is tried. Somewhere in a long trace, two lines would do by chance.
        above = lines[at - 1]
        is_top = not at or at - 1 in taken or len(above.cells) - above.words != len(line.cells)
        if is_top and taken.isdisjoint((at, at + 1)):
            rows = next(filter(_is_tiled, _readings(line, lines[at + 1])), None)
            if rows and str(rows) not in tops:
                yield Square(rows, range(at, at + 2))


def _readings(line: Line, below: Line) -> Iterator[Rows]:
    for top in [line, *after_prompt(line)] if line.words else [line]:
        for cut in cuts_of(below):
            if (first := row_of(top, cut)) and (second := row_of(below, cut)):
                left = min(first.start, second.start)
                yield [[BLANK] * (row.start - left) + row.cells for row in (first, second)]


def _is_tiled(rows: Rows) -> bool:
    """Whether Ls cover the top row, but for the hole, the row's number, or a column too many."""
    row, below = rows
    covered = set()
    for col in range(min(map(len, rows)) - 1):
        pair, near = row[col : col + 2], row[max(0, col - 1) : col + 3]
        box = pair + below[col : col + 2]
        for at in col, col + 1:
            if box.count(row[at]) == 3 and near.count(row[at]) == pair.count(row[at]):
                covered.add(at)
    # Six numbers are more likely a tile's cells, "(2, 3) (3, 2) (3, 3)", perhaps after its label.
    return len(row) not in (6, 7) and len(covered) >= max(3, len(row) - 2 - (len(row) > 8))
