"""Lines that are in no board: whether they are a broken one, and how to mend it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from tromino.classroom.reading.lines import SEPARATED, Line, Row, count_words
from tromino.classroom.reading.squares import clumped
from tromino.classroom.remarks import Remark, remark
from tromino.files.text import SEPARATORS
from tromino.model import k_of

_UNSPACED = re.compile(r"[0-9]*+(?:-1|[Xx*#])?[0-9]*+")


class Usual(NamedTuple):
    """What the boards that were read are like."""

    side: int
    asked: bool
    """Whether that is the side asked for. Tables of a much different size are then other output."""
    layouts: set[str]
    labels: set[str]

    def is_near(self, width: int) -> bool:
        # Row numbers and a stray column make a try at the board up to two cells wider.
        more = width - self.side
        return not self.asked or 4 * abs(more) <= self.side or 0 < more <= 2


def broken_boards(lines: Sequence[Line], usual: Usual, first: bool, last: bool) -> list[Remark]:
    """Why these lines are broken boards. The `first` may have a row of echo, the `last` none."""
    reasons = []
    for table in _tables(lines):
        width = _width(table)
        square = len(table) == width > 2 and k_of(width)
        if usual.is_near(width) and (square or clumped([line.cells for line in table])):
            reasons.append(_why_not_square(table))
    starts = chain(_first_rows(lines, usual), _scraps(lines, usual, first))
    if last:
        rows = (line for line in lines if len(line.cells) == usual.side)
        starts = chain(starts, (line.number for line in rows if usual.labels >= {*line.cells}))
    return reasons or [remark("scrap", line=number) for number in sorted(starts)[:1]]


def why_no_board(lines: Sequence[Line]) -> Remark:
    if tables := _tables(lines):
        return _why_not_square(max(tables, key=lambda table: len(table) * _width(table)))
    return remark("no_board" if lines else "empty")


def _tables(lines: Sequence[Line]) -> list[list[Line]]:
    """Stretches of two rows or more. A cell more or less than 2^k doesn't end one."""
    runs = groupby((line for line in lines if line.cells != ["..."]), _width_class)
    return [table for is_row, run in runs if is_row and len(table := list(run)) > 1]


def _width_class(line: Line) -> int:
    return SEPARATED in line.rows and len(line.cells) > 1 and (len(line.cells) + 1).bit_length()


def _first_rows(lines: Sequence[Line], usual: Usual) -> Iterator[int]:
    """Lines that start a board with the next one, or that are half of a 2x2 by themselves."""
    halves = [(line, line) for line in lines if usual.side == 2 and len(line.cells) <= 2]
    for above, below in chain(pairwise(lines), halves):
        for layout, second in below.rows.items():
            # Any two lines are rows if each character is a cell, or if spaces are blank cells.
            known = layout in (*usual.layouts, *SEPARATORS) or usual.labels >= {*second.cells}
            firsts = (line.rows.get(layout) for line in (above, *above.after_prompt))
            for first in filter(None, firsts):
                width = max(len(first.cells), len(second.cells), 2)
                if usual.is_near(width) and _start_a_board(first, second, layout, known):
                    yield above.number


def _start_a_board(first: Row, second: Row, layout: str, known: bool) -> bool:
    cells = first.cells + second.cells
    if count_words(cells) or abs(len(first.cells) - len(second.cells)) > 1:
        return False
    if len(cells) > 6:
        return (known or not layout.startswith("1 wide")) and clumped([first.cells, second.cells])
    # Numbers are echoed input or timings, unless a separator shows a blank. JSON's commas don't.
    numbers = "".join(cells).replace(".", "").isdecimal() and layout not in ("\t", ";", "|")
    small = len(cells) <= 4 and min(first.length, second.length) > 1
    return known and small and not numbers


def _scraps(lines: Sequence[Line], usual: Usual, first: bool) -> Iterator[int]:
    """Lines that start a board's cells with no rows or no spaces, or rows that make no table."""
    side, layouts, rows = max(usual.side, 4), usual.layouts, []
    for line in lines:
        if len(line.cells) - count_words(line.cells) >= side * side - 1 and clumped([line.cells]):
            yield line.number
        cuts = [each.rows.get(name) for each in (line, *line.after_prompt[:1]) for name in layouts]
        cells = [row.cells for row in cuts if row and not count_words(row.cells)]
        if any(len(row) >= side and k_of(len(row)) and clumped([row]) for row in cells):
            rows.append(line.number)
    yield from rows[:1] if len(rows) > first else []
    for unspaced, run in groupby(lines, lambda line: bool(_UNSPACED.fullmatch(line.text.strip()))):
        stretch = list(run)
        if unspaced and sum(len(line.text.strip()) for line in stretch) >= side * side:
            yield stretch[0].number


def _width(table: Sequence[Line]) -> int:
    counts = Counter(len(line.cells) for line in table)
    return max(counts, key=lambda width: counts[width] * width)


def _why_not_square(table: Sequence[Line]) -> Remark:
    first, last, width = table[0].number, table[-1].number, _width(table)
    place = remark("one_line" if first == last else "lines", first=first, last=last)
    if any("..." in line.cells for line in table):
        return remark("dots", place=place)
    if odd := next((line for line in table if len(line.cells) != width), None):
        key = "cell_short" if len(odd.cells) == width - 1 else "ragged"
        return remark(key, line=odd.number, count=len(odd.cells), width=width)
    if width == 3 and all(line.cells[2] in ("1", "2", "3", "4") for line in table):
        return remark("tile_list", place=place)
    if len(table) != width:
        return remark("not_square", place=place, height=len(table), width=width)
    return remark(
        "doubtful" if clumped([line.cells for line in table]) else "no_clumps", place=place
    )
