"""The search: the squares of labels in an output, each cut in the way that makes most sense of it.

It goes up from the last line, because a board is whole only if no further row follows it, and
because what a program prints straight above its board may look like rows: a trace, or the input.
"""

import operator
import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from tromino.classroom.faults import Rows, Survey, is_right, survey_grid
from tromino.classroom.reading.cuts import PLAIN, cuts_of
from tromino.classroom.reading.lines import Line, count_words
from tromino.classroom.reading.tables import TYPED, Table, is_mid_table, table_above, tiled_cells
from tromino.lesson.labels import BLANK, HOLE_MARKS
from tromino.model import Cell, k_of
from tromino.recursion import tile_board

_LARGEST_SPELT = 64
_MOST_TRIES = 4
"""A line that so many tables have had is the last row of no other. This keeps the time linear."""
_LONG_TRACE = 4
"""So many squares in one table, with nothing between them, are not just a few test cases."""


class Square(NamedTuple):
    rows: Rows
    span: range
    """The indices of its lines."""
    survey: Survey | None = None
    """There is none if the rows only start a board."""
    is_sure: bool = False
    """Whether it is surely a board, and surely has these cells."""

    @property
    def side(self) -> int:
        return len(self.rows[0])

    @property
    def cells(self) -> list[str]:
        return list(chain(*self.rows))

    @property
    def is_numbers(self) -> bool:
        return "".join(self.cells).isdecimal()

    @property
    def is_valid(self) -> bool:
        return self.survey is not None and not self.survey.faults


def squares_of(lines: Sequence[Line], side: int | None, hole: Cell | None) -> list[Square]:
    """From the top down. No two share a line."""
    found: list[Square] = []
    stop, tries = len(lines), [0] * len(lines)
    while stop:
        squares: list[Square] = []
        if tries[stop - 1] < _MOST_TRIES and not is_mid_table(lines, stop):
            squares, top = _ending_at(lines, stop, side, hole)
            tries[top:stop] = [count + 1 for count in tries[top:stop]]
        if squares and found and found[-1].span.start < stop:  # They overlap, so one must go.
            if _merit(squares[0]) > _merit(found[-1]):
                found.pop()
            else:
                squares = []
        found += squares
        stop = min([stop - 1, *(each.span.start for each in squares if _is_settled(each, lines))])
    return found[::-1]


def spelt_square(lines: Sequence[Line], k: int, hole: Cell) -> Rows | None:
    """The textbook's matrix, if digits that run together spell it, as "445-1" does 4, 4, 5, -1."""
    if not 4 <= 1 << k <= min(len(lines), _LARGEST_SPELT):
        return None
    rows = [list(map(str, row)) for row in tile_board(k, hole).matrix()]
    any_mark = f"(?:{'|'.join(map(re.escape, filter(None, HOLE_MARKS)))})"
    spelt = [" *".join(row).replace("-1", any_mark) for row in rows]
    # No number comes before its first cell, and no further row follows its last.
    further = rf"\n(?: *{spelt[-1]}|[ \d]{{{1 << k},}}$)"
    pattern = r"(?<![-\d])(?<!\d )" + r" *\n *".join(spelt) + rf" *$(?!{further})"
    text = "\n".join(line.heading + line.text for line in lines)
    found = re.search(pattern, text, re.MULTILINE)
    return rows if found and len(found[0].split()) < 4**k else None


def is_clumped(rows: Rows) -> bool:
    """Whether labels come in clumps, as they do even in a bad tiling and seldom in other tables.

    In a tiling, one cell in three is the same as its right neighbour, and likewise downwards.
    """
    area = sum(map(len, rows))
    across = (map(operator.eq, row, row[1:]) for row in rows)
    down = (map(operator.eq, above, below) for above, below in pairwise(rows))
    return all(8 * sum(map(sum, pairs)) >= area for pairs in (across, down))


def _ending_at(
    lines: Sequence[Line], stop: int, side: int | None, hole: Cell | None
) -> tuple[list[Square], int]:
    """The squares of the best table that ends just before `stop`, and how far up any table went."""
    readings, top = [], stop
    for cut in dict.fromkeys(cuts_of(lines[stop - 1])):
        if table := table_above(lines, stop, cut):
            readings.append(list(_squares_in(table, lines, side, hole)))
            top = min(top, table.top)
            if _is_plain(table) or any(each.is_valid and each.side > 2 for each in readings[-1]):
                break
    return max(filter(None, readings), key=lambda squares: _merit(squares[0]), default=[]), top


def _is_plain(table: Table) -> bool:
    """Whether spaces part all its cells. On an 8x8 board, "1010" may be two labels that touch."""
    side = len(table.rows[0])
    is_short = max(map(len, chain(*table.rows))) <= max(len(str(side**2)), len("-1"))
    return table.cut == PLAIN and is_short and side <= len(table.rows) - table.prompted


def _is_settled(square: Square, lines: Sequence[Line]) -> bool:
    """Whether its lines need no other reading. If a gap crosses it, it may be two tables' ends."""
    gaps = {lines[at].gap for at in square.span[1:]}
    return square.is_sure and (square.is_valid or len(gaps) == 1)


def _merit(square: Square) -> tuple[int, ...]:
    """How much sense it makes of its lines. Any sure board of 3x3 or more beats any 2x2."""
    is_large, tiles = square.side > 2, len(square.survey.tiles) if square.survey else 0
    is_valid, is_sure = square.is_valid, square.is_sure
    return is_large and is_valid, is_large and is_sure, is_valid, is_sure, square.side, tiles


def _squares_in(
    table: Table, lines: Sequence[Line], asked_side: int | None, hole: Cell | None
) -> Iterator[Square]:
    """A table's squares, from the last. Then any rows left over, if they start a board."""
    side, height, top = len(table.rows[0]), len(table.rows), table.top
    # Among all the ways to cut a line, some would make a square of an odd size by chance.
    # And one array is one board at most: four pairs of offsets are not two boards of 2x2.
    is_one = height == side and (k_of(side) or table.cut == PLAIN)
    left_over = height % side if is_one or (k_of(side) and not lines[top].array) else height
    for at in range(height - side, left_over - 1, -side):
        rows, span = table.rows[at : at + side], range(top + at, top + at + side)
        # A program that is stuck in a loop prints copies. One word may be the hole's mark.
        if rows == table.rows[at + side : at + 2 * side] or sum(map(count_words, rows)) > 1:
            continue
        square = Square(rows, span, survey := survey_grid(rows, hole))
        if side == 2 and _may_be_2x2(square, table, lines, asked_side):
            # In "Enter k: 1 " over "11", the prompt's space may have been taken for the hole.
            may_be_misread = _is_prompted(square, table) and BLANK in square.cells
            is_clear = not may_be_misread or is_right(survey, side, hole)
            yield square._replace(
                is_sure=is_clear and _is_sure_2x2(square, table, lines, asked_side)
            )
        elif side > 2 and (square.is_valid or _may_be_faulty(square, table)):
            yield square._replace(
                is_sure=square.is_valid or _is_surely_faulty(square, table, lines)
            )
    if left_over and any(map(_starts_a_board, (table.rows, table.rows[-left_over:]))):
        yield Square(table.rows[:left_over], range(top, top + left_over))


def _may_be_faulty(square: Square, table: Table) -> bool:
    """Whether a square that is no tiling may still be a board, and not some other table."""
    height = len(table.rows)
    if height % square.side or (height >= _LONG_TRACE * square.side and _may_be_trace(square)):
        return False
    stands_alone = table.cut == PLAIN and height == square.side and bool(k_of(height))
    return stands_alone or is_clumped(square.rows)


def _is_surely_faulty(square: Square, table: Table, lines: Sequence[Line]) -> bool:
    """Whether the faults are surely the program's, and not the reader's."""
    if len(table.rows) > square.side and _may_be_trace(square):
        return False
    is_clear = not table.cut.width or square.cells.count(BLANK) < 2
    is_text = table.cut == PLAIN or "".join(square.cells).isprintable()
    return is_clear and is_text and not _has_guess(square, table, lines)


def _may_be_trace(square: Square) -> bool:
    """A trace of calls has squares too: a few numbers wide, and neither blank nor with a hole."""
    is_narrow = square.side < 8 and square.is_numbers
    return is_narrow and len({*square.cells}) > 2 and BLANK not in square.cells


def _may_be_2x2(square: Square, table: Table, lines: Sequence[Line], side: int | None) -> bool:
    """Almost any two short lines can be cut into a 2x2, so most are passed over."""
    cells, is_prompted = square.cells, _is_prompted(square, table)
    if is_prompted and BLANK in cells[:2]:  # "Enter k: 1" above a typed "1 1" has no blank hole.
        first, second = (lines[at] for at in square.span)
        is_spoilt = cells.count(BLANK) == 1 and len({*cells}) < 4 and (first.words or first.heading)
        return bool(square.is_valid or is_spoilt) and not TYPED.fullmatch(second.text)
    if side != 2 and square.is_numbers and len(table.rows) > 4:  # A list of tiles' corners.
        return False
    if square.is_valid or not (is_prompted or (side != 2 and table.cut != PLAIN)):
        return True
    # Prose has four different labels, and a typed "13" over "14" has digits that touch.
    return len({*cells}) < 4 and not (square.is_numbers and table.cut.width)


def _is_sure_2x2(square: Square, table: Table, lines: Sequence[Line], side: int | None) -> bool:
    """A 2x2 proves nothing: even the typed input "1 1" over "1 2" is a valid tiling."""
    cells, height, is_prompted = square.cells, len(table.rows), _is_prompted(square, table)
    # No typed input has a letter, a sign or a blank.
    is_marked = square.is_valid and (BLANK in cells or not square.is_numbers)
    # The typed hole may stand above it. After any other row, it is not clear where it starts.
    is_whole = height == 2 or (height == 3 and TYPED.fullmatch(lines[table.top].text))
    if _has_guess(square, table, lines) or not (is_whole or (is_marked and height % 2 == 0)):
        return False
    is_plain = table.cut == PLAIN and not is_prompted
    is_expected = side == 2 or (is_plain and len(lines) == 2)
    if not square.is_valid:
        is_typed = any(TYPED.fullmatch(lines[at].text) for at in square.span)
        may_be_input = is_typed or len({*cells}) == 4 or (square.is_numbers and is_prompted)
        return table.cut.width not in (1, 2) and (is_expected or not may_be_input)
    if {*cells}.isdisjoint(HOLE_MARKS):
        # In "-- after tile 1 --", with no colon, nothing shows where a prompt would end.
        return (
            (is_marked and bool(lines[table.top].heading))
            if is_prompted
            else is_expected or is_marked
        )
    return is_expected or is_marked or is_plain


def _is_prompted(square: Square, table: Table) -> bool:
    return table.prompted and square.span.start == table.top


def _has_guess(square: Square, table: Table, lines: Sequence[Line]) -> bool:
    """Whether a row just stops a cell short, or the first cell may be the end of a prompt."""
    rows, own = square.rows, lines[square.span.start : square.span.stop]
    ends = zip(rows, own, strict=True)
    is_short = any(row[-1] == BLANK and line.text[-1].isalnum() for row, line in ends)
    is_prompted = own[0].words or _is_prompted(square, table)
    return is_short or bool(is_prompted and not tiled_cells(rows[0], rows[1])[0])


def _starts_a_board(rows: Rows) -> bool:
    """Whether rows are nearly a square, or begin as a tiling does."""
    height, width = len(rows), len(rows[0])
    if width < 3 or sum(map(count_words, rows[:2])) > 1:
        return False
    if height == 1:  # The program may have crashed after one row.
        pairs = sum(a == b != "0" and a.isalnum() for a, b in pairwise(rows[0]))
        return width >= 8 and bool(k_of(width)) and width <= 4 * pairs <= 2 * width
    if height > 2 and k_of(height) and abs(width - height) == 1:
        return is_clumped(rows)
    # No tiling has one label on four cells together, as a trace of calls has: "0 0" over "0 0".
    boxes = ({*rows[0][at : at + 2], *rows[1][at : at + 2]} for at in range(width - 1))
    is_tiled = 2 * sum(tiled_cells(rows[0], rows[1])) > width
    return bool(k_of(width)) and is_tiled and all(len(box) > 1 for box in boxes)
