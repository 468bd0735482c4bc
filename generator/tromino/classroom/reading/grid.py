"""What the answer readers find: a square of labels, or the reason why there is none."""

import operator
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from tromino.classroom.reading.lines import BLANK
from tromino.model import Cell

SURE_MARKS = ("-1", "X", "*", BLANK, "#")
HOLE_MARKS = (*SURE_MARKS, "x", "None", "null", "nan", "NaN", ".", "0")
"""The usual marks for the hole, surest first. Any label that occurs once will do."""
UNFILLED = ("-1", BLANK, "none", "null", "nan")
"""What stands for no tile, in lower case. 0 is not here: many programs count tiles from it."""

Rows = list[list[str]]


class Grid(NamedTuple):
    rows: Rows
    doubt: str = ""
    """Why this may be a misreading. No misreading gives a valid tiling, so one settles it."""


class Unreadable(NamedTuple):
    reason: str


def lone_cells(rows: Rows) -> dict[str, Cell]:
    """Where each label that occurs just once is."""
    counts = Counter(chain.from_iterable(rows))
    return {
        label: (row, col)
        for row, labels in enumerate(rows)
        for col, label in enumerate(labels)
        if counts[label] == 1
    }


def looks_tiled(rows: Sequence[Sequence[str]]) -> bool:
    """Whether labels come in clumps, as they do even in a bad tiling and seldom in other tables."""
    area = sum(map(len, rows))
    if area <= 4:
        cells = [cell for row in rows for cell in row]
        return len(rows) == 2 and (len(set(cells)) < area or "-1" in cells)
    # In a tiling there is one pair of each kind to three cells.
    across = sum(sum(map(operator.eq, row, row[1:])) for row in rows)
    down = sum(sum(map(operator.eq, above, below)) for above, below in pairwise(rows))
    return 8 * min(across, down) >= area
