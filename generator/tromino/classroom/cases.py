"""A test set for students' programs, as online judges take it: `N.in` and `N.out`."""

import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from tromino.classroom.seeds import shuffled
from tromino.classroom.submissions import natural_order
from tromino.errors import TrominoError
from tromino.files.replace import make_folder, replace_files
from tromino.files.text import TextReader, plain
from tromino.model import TWO_BY_TWO, Cell, checked_hole, checked_k, matrix_text, typed_number
from tromino.recursion import tile_board

_MAX_BYTES = 1000


class Case(NamedTuple):
    name: str
    k: int
    hole: Cell

    @property
    def input(self) -> str:
        return f"{self.k} {self.hole[0]} {self.hole[1]}"


def choose_cases(max_k: int, seed: str) -> list[Case]:
    """Ten boards, smallest first, so that the first one that fails is the easiest to debug.

    The holes are in a 2x2 board, at the centre, in each corner and inside each quadrant.
    """
    if checked_k(max_k, name="--max-k") < 2:
        raise TrominoError(f"--max-k = {max_k} leaves too few boards; give 2 or more")
    centre_k, *ks = (2 + at * (max_k - 1) // 9 for at in shuffled(range(9), seed))
    half = 1 << (centre_k - 1)
    choices = [(1, [(0, 1), (1, 0)]), (centre_k, [(half - 1, half), (half, half - 1)])]
    for (down, across), corner_k, k in zip(TWO_BY_TWO, ks[:4], ks[4:], strict=True):
        last = (1 << corner_k) - 1
        choices += [(corner_k, [(down * last, across * last)]), (k, _inside(k, down, across))]
    boards = sorted((k, shuffled(holes, seed)[0]) for k, holes in choices)
    return [Case(str(number), *board) for number, board in enumerate(boards, 1)]


def _inside(k: int, down: int, across: int) -> list[Cell]:
    """A quadrant's cells off both diagonals, where a swap or a mirror image shows."""
    half = 1 << (k - 1)
    rows, cols = (range(at * half, (at + 1) * half) for at in (down, across))
    return [(row, col) for row, col in product(rows, cols) if col not in (row, 2 * half - 1 - row)]


def write_cases(cases: Sequence[Case], folder: Path) -> None:
    """Outputs may have been collected for an older set, so no file is ever changed."""
    files = {}
    for case in cases:
        answer = matrix_text(tile_board(case.k, case.hole).matrix())
        files[folder / f"{case.name}.in"] = f"{case.input}\n".encode()
        files[folder / f"{case.name}.out"] = f"{answer}\n".encode()
    for file, content in files.items():
        if file.exists() and file.read_bytes() != content:
            raise TrominoError(f"{file} belongs to another test set; choose another folder")
    make_folder(folder)
    replace_files(files.items())


def read_cases(folder: Path, reader: TextReader) -> list[Case]:
    """Every `.in` file of a folder, so a teacher may add some."""
    files = sorted(folder.glob("[!.]*.in"), key=natural_order)
    if not files:
        raise TrominoError(f"{folder} has no .in files; give the folder that `tromino cases` wrote")
    return [_case(file, reader.read(file, _MAX_BYTES)) for file in files]


def _case(file: Path, text: str) -> Case:
    numbers = list(map(typed_number, re.findall(r"[^\s,;]+", plain(text))))
    try:
        if len(numbers) != 3:
            raise TrominoError("an input is three numbers; write k, the hole's row and its column")
        k = checked_k(numbers[0])
        return Case(file.stem, k, checked_hole(numbers[1:], 1 << k, 1 << k))
    except TrominoError as error:
        raise TrominoError(f"{file}: {error}") from None
