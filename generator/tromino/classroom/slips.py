"""The usual bugs, each known by what it leaves on the board. The lesson describes the same."""

from collections.abc import Iterator

from tromino.classroom.faults import Survey
from tromino.classroom.reading.squares import Rows
from tromino.classroom.remarks import Remark, remark
from tromino.model import Cell, Tile, k_of
from tromino.recursion import level_of, tile_board


def hole_slips(hole: Cell | None, asked: Cell | None, side: int) -> Iterator[Remark]:
    """Each usual misreading of the hole asked for that gives the hole found."""
    if hole is None or asked is None or hole == asked:
        return
    row, col = asked
    if hole == (col, row):
        yield remark("swapped")
    if hole in ((row - 1, col - 1), (row + 1, col + 1)):
        yield remark("from_one")
    if hole in ((col - 1, row - 1), (col + 1, row + 1)) and row != col:
        yield remark("swapped_from_one")
    if hole in ((side - 1 - row, col), (side - 1 - col, row)):
        yield remark("bottom_left")


def board_slip(rows: Rows, survey: Survey) -> Remark | None:
    """The one bug that best explains a board's faults, if any does."""
    if not survey.faults:
        return None
    if len(rows) > 2 and len(set(rows[0])) > 1 and rows.count(rows[0]) == len(rows):
        return remark("same_rows")
    if slip := _recursion_slip(rows, survey.hole) or survey.slip:
        return slip
    zeros = [fault.cells for fault in survey.faults if fault.label == "0"]
    scattered = sum(len(cells) for cells in zeros if len(cells) <= 2)
    # With no offset, only the top-left sub-boards come out right.
    if scattered > 1 and 2 * scattered > sum(map(len, zeros)) and "0" not in rows[0][:2]:
        return remark("no_offset")
    if sum(map(len, zeros)) > 4:
        return remark("never_filled", label="0")
    if all(len(fault.cells) > 3 and len(fault.cells) % 3 == 0 for fault in survey.faults):
        return remark("shared_labels")
    return None


def _recursion_slip(rows: Rows, hole: Cell | None) -> Remark | None:
    """Bugs that spoil all the tiles of the 2x2 sub-boards and no others, or just the others."""
    k = k_of(len(rows))
    if k is None or k < 2 or hole is None:
        return None
    last: list[set[str]] = []
    upper: list[set[str]] = []
    for tile in tile_board(k, hole).tiles:
        (last if level_of(tile, k) == k else upper).append(_labels(rows, tile))
    if any(len(labels) > 1 for labels in last):
        return None
    # The counter grows in each call, so a tile's three cells get three numbers.
    if all(len(labels) == 3 for labels in upper):
        return remark("late_counter")
    if len(set().union(*last)) == 1 and all(len(labels - last[0]) == 1 for labels in upper):
        return remark("early_base")
    return None


def _labels(rows: Rows, tile: Tile) -> set[str]:
    return {rows[row][col] for row, col in tile}
