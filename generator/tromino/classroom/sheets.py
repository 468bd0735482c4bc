"""Who gets which exercises. A sheet depends only on the seed and its place in the list."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tromino.classroom.roster import Student
from tromino.classroom.seeds import shuffled
from tromino.classroom.spreadsheet import csv_with_ids, number_or_text
from tromino.errors import TrominoError, one_of
from tromino.model import Cell, checked_hole, tile_count

TASKS = ("tile", "finish", "number")
MIN_SHEET_K, MAX_SHEET_K = 2, 5
MAX_SHEETS = 2000


class Exercise(NamedTuple):
    task: str
    k: int
    hole: Cell

    @property
    def given(self) -> int:
        """The tiles in place in a part-done recursion: a quadrant, and the start of the next."""
        return 1 + tile_count(self.k - 1) + (self.k > 2) if self.task == "finish" else 0


class Sheet(NamedTuple):
    number: int
    student: Student
    exercises: tuple[Exercise, ...]


def deal(
    students: Sequence[Student],
    k: int,
    tasks: Sequence[str],
    seed: str,
    one_hole: Cell | None = None,
) -> list[Sheet]:
    """A sheet for each student. In one task, no hole comes twice until every cell has had its turn.

    A sheet's holes are in different quadrants, so that no two of its boards start alike.
    With `one_hole`, every exercise of every sheet has that.

    >>> [sheet.exercises[0].hole for sheet in deal([Student()] * 2, 3, ["tile"], "1")]
    [(7, 4), (5, 4)]
    """
    if not MIN_SHEET_K <= k <= MAX_SHEET_K:
        raise TrominoError(
            f"k = {k} suits no worksheet; the side is 2^k, "
            f"so give a k from {MIN_SHEET_K} to {MAX_SHEET_K}"
        )
    for task in tasks:
        one_of("task", task, TASKS)
    check_count(len(students))
    one_hole = one_hole and checked_hole(one_hole, 1 << k, 1 << k)
    half = 1 << (k - 1)
    places = shuffled(product(range(4), range(half * half)), seed)
    spots = {t: [s for _, s in shuffled(product([t], range(half * half)), seed)] for t in TASKS}

    def hole(at: int, task: str) -> Cell:
        if one_hole:
            return one_hole
        lap, turn = divmod(at, len(places))
        quadrant, spot = places[turn]
        shift = TASKS.index(task)
        down, across = divmod((quadrant + shift) % 4, 2)
        # Once the cells run out, the same holes at least come in new combinations.
        row, col = divmod(spots[task][(spot + lap * shift) % (half * half)], half)
        return down * half + row, across * half + col

    return [
        Sheet(at + 1, student, tuple(Exercise(t, k, hole(at, t)) for t in dict.fromkeys(tasks)))
        for at, student in enumerate(students)
    ]


def check_count(count: int) -> None:
    if not 1 <= count <= MAX_SHEETS:
        raise TrominoError(f"cannot make {count:,} sheets; ask for 1 to {MAX_SHEETS:,}")


def holes_table(sheets: Sequence[Sheet]) -> bytes:
    """Each sheet's first board, in the form that `check --holes` reads."""
    rows = []
    for number, student, (first, *_) in sheets:
        codes = map(number_or_text, (student.id, student.username))
        rows.append((number, student.name, first.k, *first.hole, *codes))
    return csv_with_ids(["sheet", "name", "k", "row", "col"], rows)
