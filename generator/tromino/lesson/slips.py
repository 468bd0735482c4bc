"""The usual slips in the lesson's program, and which of them print a student's board.

A cause is named only if the program with that slip prints the very same board, number for number.
The page "Check my program" gets these tables from `page_tables`, and has a copy of `prints`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product
from typing import NamedTuple

from tromino.lesson.labels import FILLERS
from tromino.model import HOLE, TWO_BY_TWO, UNCOVERED, Cell

LARGEST_SIDE = 64
"""No slip is tried on a larger board."""
MOST_CAUSES = 3
"""A longer list would be no help, so then none is named."""

_ALL = 0, 1, 2, 3
_EACH = (0,), (1,), (2,), (3,)


class Slip(NamedTuple):
    cause: str
    """Its phrase is check.slip_CAUSE."""
    cases: tuple[frozenset[str], ...]
    """The changes to each of the four cases, from the top left on. `prints` knows their names."""


class Misreading(NamedTuple):
    """A way to take the hole that was asked for to mean another cell."""

    cause: str
    swapped: bool = False
    from_bottom: bool = False
    shift: int = 0

    def of(self, hole: Cell, side: int) -> Cell:
        row, col = hole[::-1] if self.swapped else hole
        cell = side - 1 - row if self.from_bottom else row, col
        # The program's tests take a hole just off the board for the cell beside it.
        row, col = (min(max(at + self.shift, 0), side - 1) for at in cell)
        return row, col


class Printed(NamedTuple):
    """A board that a student's program printed."""

    rows: Sequence[Sequence[str]]
    asked: Cell
    """The hole that the program was given."""
    tiled_round: Cell | None
    """Its own hole, if it is a valid tiling."""


def _slip(cause: str, **changes: Sequence[int]) -> Slip:
    """Each change comes with the cases that have it."""
    return Slip(cause, tuple(frozenset(c for c in changes if at in changes[c]) for at in _ALL))


def _slips(cause: str, *changes: str) -> Iterator[Slip]:
    """Some changes together: in any one case, or in all four."""
    return (_slip(cause, **dict.fromkeys(changes, cases)) for cases in (*_EACH, _ALL))


SLIPS = (
    *_slips("counter", "late_number"),
    _slip("label", hole_as_first_tile=_ALL),
    _slip("base", stops_at_two=_ALL),
    _slip("untouched", never_starts=_ALL),
    _slip("size", half_the_board=_ALL),
    _slip("constant", never_counts=_ALL),
    *_slips("offset", "no_top"),
    *_slips("offset", "no_left"),
    *_slips("offset", "no_top", "no_left"),
    *_slips("offset", "left_for_top"),
    *_slips("offset", "top_for_left"),
    *_slips("edge", "row_edge"),
    *_slips("edge", "col_edge"),
    *_slips("edge", "row_edge", "col_edge"),
    _slip("edge", row_edge=(0, 1), col_edge=(0, 2)),  # Every < is <=.
    _slip("edge", row_edge=(2, 3), col_edge=(1, 3)),  # Every >= is >.
    *_slips("test", "row_reversed"),
    *_slips("test", "col_reversed"),
    *_slips("test", "or_for_and"),
    *_slips("test", "row_for_col"),
    *_slips("test", "no_row_test"),
    *_slips("test", "no_col_test"),
    *_slips("write", "no_write"),
    *_slips("call", "no_call_with_hole"),
    *_slips("call", "no_call_without"),
    *_slips("call", "no_call_with_hole", "no_call_without"),
    *_slips("passed", "passes_real_hole"),
    *_slips("passed", "passes_centre"),
    *_slips("passed", "passes_corner"),
)
MISREADINGS = (
    Misreading("swapped", swapped=True),
    *(Misreading("from_one", shift=shift) for shift in (-1, 1)),
    *(Misreading("swapped_from_one", swapped=True, shift=shift) for shift in (-1, 1)),
    *(Misreading("bottom_left", swapped, from_bottom=True) for swapped in (False, True)),
)


def likely_causes(boards: Sequence[Printed]) -> list[str]:
    """The causes that explain all of one program's boards, if there are only a few.

    >>> likely_causes([Printed([["1", "-1"], ["1", "1"]], asked=(1, 0), tiled_round=(0, 1))])
    ['swapped']
    """
    failed = [board for board in boards if board.tiled_round != board.asked]
    if not failed:
        return []
    causes = [
        misreading.cause
        for misreading in MISREADINGS
        if all(b.tiled_round == misreading.of(b.asked, len(b.rows)) for b in boards)
    ]
    # On the diagonal, a swap changes nothing.
    if "from_one" in causes and "swapped_from_one" in causes:
        causes.remove("swapped_from_one")
    # Larger boards first: they rule a slip out sooner.
    tried = sorted((b for b in boards if len(b.rows) <= LARGEST_SIDE), key=lambda b: -len(b.rows))
    if any(board in tried for board in failed):
        slips = list(SLIPS)
        for board in tried:
            namings = list(_namings(board))
            slips = [
                s for s in slips if any(prints(s, board.rows, board.asked, n) for n in namings)
            ]
        causes += [slip.cause for slip in slips]
    if all(_has_one_row(board.rows) for board in boards):
        causes.append("rows")
    # Many slips leave the board empty, and that one's sentence is true of them all.
    causes = ["untouched"] if "untouched" in causes else list(dict.fromkeys(causes))
    # Too many slips that are in no table spoil a 2x2 in the same few ways.
    is_tiny = all(len(board.rows) == 2 and not board.tiled_round for board in failed)
    return [] if is_tiny or len(causes) > MOST_CAUSES else causes


def prints(slip: Slip, rows: Sequence[Sequence[str]], hole: Cell, names: Mapping[int, str]) -> bool:
    """Whether the lesson's program, with a slip, prints these rows. `names` label its numbers."""
    has = slip.cases
    board = {hole: 1 if "hole_as_first_tile" in has[0] else HOLE}
    count = 0

    def agrees(top: int, left: int, size: int) -> bool:
        cells = product(range(top, top + size), range(left, left + size))
        return all(rows[row][col] == names[board.get((row, col), UNCOVERED)] for row, col in cells)

    def call(top: int, left: int, size: int, hole: Cell) -> bool:
        """Nothing writes to a sub-board after its call, so each is compared as it is finished."""
        nonlocal count
        if size == 1:
            return rows[top][left] == names[board.get((top, left), UNCOVERED)]
        if "never_starts" in has[0] or (size == 2 and "stops_at_two" in has[0]):
            return agrees(top, left, size)
        count = 1 if "never_counts" in has[0] else count + 1
        number, half = count, size // 2
        for (down, across), changes in zip(TWO_BY_TWO, has, strict=True):
            row, col = hole[::-1] if "row_for_col" in changes else hole
            its_top = 0 if "no_top" in changes else left if "left_for_top" in changes else top
            its_left = 0 if "no_left" in changes else top if "top_for_left" in changes else left
            middle_row = its_top + half + ("row_edge" in changes)
            middle_col = its_left + half + ("col_edge" in changes)
            in_rows = ((row >= middle_row) == down) != ("row_reversed" in changes)
            in_cols = ((col >= middle_col) == across) != ("col_reversed" in changes)
            in_rows |= "no_row_test" in changes
            in_cols |= "no_col_test" in changes
            centre = top + half - 1 + down, left + half - 1 + across
            corner = top + down * half, left + across * half
            if (in_rows or in_cols) if "or_for_and" in changes else (in_rows and in_cols):
                its_hole = centre if "passes_centre" in changes else hole
                is_called = "no_call_with_hole" not in changes
            else:
                if "no_write" not in changes:
                    board[centre] = count if "late_number" in changes else number
                its_hole = corner if "passes_corner" in changes else centre
                its_hole = hole if "passes_real_hole" in changes else its_hole
                is_called = "no_call_without" not in changes
            if not (call(*corner, half, its_hole) if is_called else agrees(*corner, half)):
                return False
        return True

    if "half_the_board" in has[0]:
        half = len(rows) // 2
        rest = (agrees(down * half, across * half, half) for down, across in TWO_BY_TWO[1:])
        return all(rest) and call(0, 0, half, hole)
    return call(0, 0, len(rows), hole)


def _namings(board: Printed) -> Iterator[dict[int, str]]:
    """A program may count its tiles from 1 or 0, and has its own marks for the hole and no tile."""
    rows, (row, col), _ = board
    counts = Counter(chain(*rows))
    filler = next((label for label, n in counts.items() if n > 1 and label.lower() in FILLERS), "0")
    half = len(rows) // 2
    centre = [rows[half - down][half - across] for down, across in TWO_BY_TWO]
    for first in (1, 0) if "0" in centre and centre.count("1") < 2 else (1,):
        # A tile's number on the hole is no mark: it was written there.
        is_number = rows[row][col].isdecimal() and (first == 0 or rows[row][col] != "0")
        names = {number: str(number - 1 + first) for number in range(1, len(rows) ** 2 // 3 + 1)}
        yield names | {HOLE: "-1" if is_number else rows[row][col], UNCOVERED: filler}


def _has_one_row(rows: Sequence[Sequence[str]]) -> bool:
    """Every row is the same, though tiles were written."""
    is_written = any(label.lower() not in FILLERS for label in rows[0])
    return is_written and all(row == rows[0] for row in rows)
