"""A table: the rows of one width that end on some line, when the lines are cut in one way."""

import operator
import re
import string
from collections.abc import Sequence
from typing import NamedTuple

from tromino.classroom.faults import Rows
from tromino.classroom.reading.cuts import PLAIN, Cut, after_prompt, row_of
from tromino.classroom.reading.lines import Line
from tromino.lesson.labels import BLANK, HOLE_MARKS

TYPED = re.compile(r"\d{1,4}[ \t]\d{1,4} ?")
"""A hole as it is typed. A terminal shows it above the board, where it looks like a 2x2's row."""
_MOST_STACKED = 16
"""Any list of numbers can be cut into digits, so fixed widths are tried on so many squares only."""
_LETTERS = frozenset(string.ascii_lowercase)
_UNPADDED = re.compile(r"[^\s|]+[ \t][^\s|]+\s*")


class Table(NamedTuple):
    rows: Rows
    """Without their row numbers."""
    top: int
    """The index of its first line."""
    cut: Cut
    prompted: bool
    """Whether its first row shares a line with a prompt."""


def table_above(lines: Sequence[Line], stop: int, cut: Cut) -> Table | None:
    """The table whose last line is just before `stop`, unless a further row follows at once."""
    last, columns = lines[stop - 1], _columns(lines, stop, cut)
    own = len(columns) > 1 and _cells(last, cut, columns)
    if not own or (len(own) > 3 and _is_edge(own)):
        return None
    below = _follows(lines, stop) and _cells(lines[stop], cut, columns)
    if below and _is_further_row(below, lines[stop], own, cut):
        return None
    side = 1 << len(columns).bit_length() - 1  # One more column may be the row numbers.
    rows, prompted, above_rule = [own], False, 0
    highest = max(0, stop - _MOST_STACKED * side) if cut.width else 0
    for at in reversed(range(highest, stop - 1)):
        # A rule may cross a board, as between its quadrants. Above a board, it ends the table.
        is_ruled = lines[at + 1].gap > last.gap
        if prompted or not _may_join(lines[at], last) or (is_ruled and len(rows) >= side):
            break
        is_alike = lines[at].heading == last.heading
        cells = whole = _cells(lines[at], cut, columns) if is_alike else None
        if (len(rows) + 1) % side == 0 or (not whole and len(rows) < side):
            cells = _first_row(whole, lines[at : at + 2], rows[-1], cut, columns)
        if not cells or (len(rows) >= side and _is_edge(cells)):
            break
        prompted = cells is not whole
        above_rule += bool(is_ruled or above_rule)
        rows.append(cells)
    if above_rule and len(rows) % side:  # The rule parts two tables after all.
        rows, prompted = rows[:-above_rule], False
    rows.reverse()
    firsts = [row[0] for row in rows]
    is_numbered = len(own) > side and (_counts(firsts[:side]) or _counts(firsts[-side:]))
    return Table([row[is_numbered:] for row in rows], stop - len(rows), cut, prompted)


def is_mid_table(lines: Sequence[Line], stop: int) -> bool:
    """Whether more numbers of the same shape follow, so that no cut can end a table here."""
    # Cells such as "(4, 0) (5, 0) (5, 1)" are no further row of a board that has no commas.
    if not _follows(lines, stop) or ("," in lines[stop].text) != ("," in lines[stop - 1].text):
        return False
    own, below = lines[stop - 1].cells, lines[stop].cells
    is_alike = len(own) == len(below) > 3 or [*map(len, own)] == [len(lines[stop].text)]
    return is_alike and "".join(below).isdecimal() and not _is_edge(below)


def _follows(lines: Sequence[Line], at: int) -> bool:
    """Whether a line is like the one above, and follows it as closely as that follows its own."""
    is_close = at < len(lines) and lines[at].gap <= lines[at - 1].gap
    is_alike = is_close and lines[at].heading == lines[at - 1].heading
    return is_alike and _may_join(lines[at - 1], lines[at])


def tiled_cells(row: list[str], below: list[str]) -> list[bool]:
    """For each cell of a top row: is it the hole, or has it a neighbour's label, as in a tile?"""
    return [
        cell in HOLE_MARKS or cell in (*row[:col][-1:], *row[col + 1 : col + 2], below[col])
        for col, cell in enumerate(row)
    ]


def _columns(lines: Sequence[Line], stop: int, cut: Cut) -> range:
    """The columns that the last two rows fill. The hole may be a blank at the end of one."""
    if not (last := row_of(lines[stop - 1], cut)):
        return range(0)
    if cut == PLAIN or stop < 2:
        return range(last.start, last.end)
    if lines[stop - 2].heading == lines[stop - 1].heading and (
        above := row_of(lines[stop - 2], cut)
    ):
        return range(min(last.start, above.start), max(last.end, above.end))
    # Under a prompt, the blank of a 2x2's last row is on the side that has more room.
    before, _, after = lines[stop - 1].text.partition(last.cells[0] or " ")
    start = last.start - (len(last.cells) == 1 and len(before) >= len(after))
    return range(start, start + max(2, len(last.cells)))


def _cells(line: Line, cut: Cut, columns: range) -> list[str] | None:
    """A line's cells with the blanks at their ends, if it is a row in these columns."""
    if not (row := row_of(line, cut)) or row.start < columns.start or row.end > columns.stop:
        return None
    if cut == PLAIN:
        return row.cells if len(row.cells) == len(columns) else None
    cells = [BLANK] * (row.start - columns.start) + row.cells + [BLANK] * (columns.stop - row.end)
    return cells if cells.count(BLANK) <= (1 if line.words or len(cells) < 8 else 2) else None


def _first_row(
    whole: list[str] | None, pair: Sequence[Line], below: list[str], cut: Cut, columns: range
) -> list[str] | None:
    """Of a whole line, or what follows a prompt on it, the row that best fits the one below."""
    # A first cell such as "k3" has the prompt's end stuck to it, but "hole" has not.
    if whole and (whole[0].isdecimal() or re.fullmatch("[A-Za-z]{3,}|.?", whole[0])):
        return whole
    tails = (_cells(tail, cut, columns) for tail in after_prompt(pair[0], len(pair[1].text)))
    # In "Enter the hole 5, , 1, 1", the word "hole" is the prompt's, and so is its "e".
    rows = (row for row in (whole, *tails) if row and row[0] != "hole")
    if len(below) > 2:
        rows = (row for row in rows if row[0] not in _LETTERS or tiled_cells(row, below)[0])
    return max(rows, key=lambda row: sum(tiled_cells(row, below)), default=None)


def _may_join(line: Line, below: Line) -> bool:
    """Whether two lines may be in one table. A typed "0 1" is in none with a padded "  1 -1"."""
    texts = line.text, below.text
    is_typed = len(line.cells) == len(below.cells) == 2 and any(map(TYPED.fullmatch, texts))
    if is_typed and not line.heading and not all(map(_UNPADDED.fullmatch, texts)):
        return False
    return line.array == below.array and line.heading.endswith(below.heading)


def _is_further_row(cells: list[str], line: Line, above: list[str], cut: Cut) -> bool:
    """Whether a line's cells are like the row above them. "Hole at 0 1" and "Done" are not."""
    if _is_edge(cells) or sum(map(str.isalpha, cells)) > sum(map(str.isalpha, above)) + 1:
        return False
    return not line.words or (cut != PLAIN and any(map(operator.eq, cells, cells[1:])))


def _is_edge(cells: Sequence[str]) -> bool:
    """Whether a row is a rule such as "# # # #", or the columns' numbers, perhaps after a title."""
    is_rule = cells[0] in ("#", "*", "+", "-") and len({*cells}) == 1
    return len(cells) > 2 and (is_rule or _counts(cells[len(cells) % 2 :]))


def _counts(cells: Sequence[str]) -> bool:
    """Whether cells count up or down, as "0 1 2 3", "4 3 2 1", "r0 r1" and "a b c d" do."""
    if len({*cells}) < max(2, len(cells)):
        return False
    found = [re.sub(r"^[rc](?=\d)", "", cell.lower()) for cell in cells]
    numbers = list(map(str, range(len(cells) + 1)))
    orders = numbers[:-1], numbers[1:], [*"abcdefghijklmnop"[: len(cells)]]
    return found in orders or (len(cells) > 2 and found[::-1] in orders)
