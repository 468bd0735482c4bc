"""Every square of labels that the lines may make. These are proposals, and they may overlap."""

import operator
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from tromino.classroom.faults import Rows
from tromino.classroom.reading.layouts import (
    SEPARATED,
    Layout,
    Row,
    after_prompt,
    other_layouts,
    row_of,
)
from tromino.classroom.reading.lines import FIELD, Line, is_word
from tromino.files.text import SEPARATORS
from tromino.lesson.labels import BLANK, HOLE_MARKS
from tromino.model import Cell, k_of
from tromino.recursion import tile_board

_MOST_WORDS = 3
"""In a row whose labels run together, such as "ABC DEA" or "10-11111"."""
_MOST_HEADINGS = 3
_PATIENCE, _REWARD = 40, 4
"""Lines of one shape are given up after so many tries, less some for each likely board.

A program that is stuck in a loop prints thousands. Lines that are given up still need a look.
"""


class Square(NamedTuple):
    rows: Rows
    top: int
    """The index of its first line."""
    layout: Layout
    prompted: bool = False
    """Whether its first row shares a line with a prompt."""
    guessed: bool = False
    """Whether the text leaves some cell open to doubt. A guess is never marked wrong."""
    is_clear: bool = False
    """Whether it is above 2x2, and its first line is surely a row of the same board as the rest."""

    @property
    def side(self) -> int:
        return len(self.rows)

    @property
    def stop(self) -> int:
        return self.top + len(self.rows)


def squares_of(lines: Sequence[Line]) -> Iterator[Square]:
    """A table is cut into one square after another, so the time is linear in the text."""
    tries = Counter[tuple[int, ...]]()
    doubtful: list[Square] = []
    top = 0
    while top < len(lines) - 1:
        first, second = lines[top], lines[top + 1]
        shape = len(first.text), len(first.cells), len(second.text), len(second.cells)
        if second.words > _MOST_WORDS or tries[shape] == _PATIENCE:
            top += 1
            continue
        found = _squares_from(lines, top)
        is_rewarded = tries[shape] and any(_is_likely(square.rows) for square in found)
        tries[shape] = max(0, tries[shape] - _REWARD) if is_rewarded else tries[shape] + 1
        yield from found
        # Echoed input looks like a 2x2, so one is sought on every line.
        large = [square for square in found if square.side > 2]
        if sure := [square.stop for square in large if square.is_clear]:
            top, doubtful = max(sure), []
            continue
        # What was taken for the first row may be a heading, so the next few lines get a turn.
        doubtful = [square for square in doubtful if square.stop > top] + large[:1]
        top += 1
        if len(doubtful) > _MOST_HEADINGS:
            top, doubtful = max(top, min(square.stop for square in doubtful)), []


def spelt_squares(lines: Sequence[Line], k: int, hole: Cell) -> Iterator[Square]:
    """Where digits that run together spell the textbook's matrix, as "445-1" does 4, 4, 5, -1."""
    run_together = re.compile(rf"\d{{{len(str(4**k // 3)) + 1}}}|\d-1")
    if k < 2 or len(lines) < 1 << k or not any(run_together.search(line.text) for line in lines):
        return
    rows = [list(map(str, row)) for row in tile_board(k, hole).matrix()]
    top = 0
    while top <= len(lines) - len(rows):
        first = lines[top]
        count = 0
        if any(_spells(line.text, rows[0]) for line in _first_rows(first, lines[top + 1])):
            count = 1
            while count < len(rows) and _spells(lines[top + count].text, rows[count]):
                count += 1
        if count == len(rows):
            yield Square(rows, top, Layout(width=1), not _spells(first.text, rows[0]), guessed=True)
        top += count or 1


def clumped(rows: Sequence[Sequence[str]], one_in: int = 8) -> bool:
    """Whether labels come in clumps, as they do even in a bad tiling and seldom in other tables.

    In a tiling, one cell in three is the same as its right neighbour, and likewise downwards.
    """
    area = sum(map(len, rows))
    across = (map(operator.eq, row, row[1:]) for row in rows)
    down = (map(operator.eq, above, below) for above, below in pairwise(rows))
    return all(
        one_in * sum(map(sum, pairs)) >= area
        for pairs in ([across, down] if rows[1:] else [across])
    )


def counts_up(cells: Sequence[str]) -> bool:
    """Whether they are the numbers of rows or columns: 0, 1, 2, ... or 1, 2, 3, ..."""
    first = cells[0]
    return first in ("0", "1") and all(cell == str(n) for n, cell in enumerate(cells, int(first)))


def _squares_from(lines: Sequence[Line], top: int) -> list[Square]:
    """The squares that start on a line."""
    first, second = lines[top], lines[top + 1]
    firsts = _first_rows(first, second)
    if len(second.cells) > 3:  # Beyond a 2x2, one row is never half as long as the next.
        firsts = [each for each in firsts if 2 * len(each.text) > len(second.text.strip())]
    found = list(_squares_in(SEPARATED, lines, top, firsts)) if len(second.cells) > 1 else []
    # The short path: a plain board is read in no other way.
    if not firsts or any(each.is_clear and k_of(each.side) for each in found):
        return found
    for layout in dict.fromkeys(other_layouts(second)):
        for square in _squares_in(layout, lines, top, firsts):
            if not any(
                square.rows == each.rows and square.guessed >= each.guessed for each in found
            ):
                found.append(square)
    return found


def _is_likely(rows: Rows) -> bool:
    """Whether it has as many equal neighbours as a tiling has, and more than one label."""
    return clumped(rows, one_in=4) and (len(rows) > 2 or len({*rows[0], *rows[1]}) == 2)


def _is_even(lines: Sequence[Line], top: int, stop: int) -> bool:
    """Whether there is an empty line or a rule between all of these rows, or between none."""
    return len({line.apart for line in lines[top + 1 : stop]}) == 1


def _squares_in(
    layout: Layout, lines: Sequence[Line], top: int, firsts: Sequence[Line]
) -> Iterator[Square]:
    line, second = lines[top], lines[top + 1]
    if not (below := row_of(second, layout)):
        return
    for first in firsts:
        if not (row := row_of(first, layout)):
            continue
        prompt = line.text.removesuffix(first.text)
        is_found = False
        for numbered in range(1 + counts_up([row.cells[0], below.cells[0]])):
            rows, unshown = _stacked(row, lines, top, layout, numbered)
            if not rows or not _is_whole(lines, top, len(rows), layout):
                continue
            # One word is allowed in a square: it may be the hole's mark, or a stray label.
            others = lines[top + 1 : top + len(rows)]
            words = first.words + sum(each.words for each in others) if layout == SEPARATED else 0
            if words > 1:
                continue
            if len(rows) == 2 and _is_chance(rows, first, second, is_alone=len(lines) == 2):
                continue
            corner = _corner(rows, prompt, first) if len(firsts) > 1 else _Corner.CELL
            if corner is _Corner.PROMPT:
                continue
            is_misplaced = words > 0 and bool(prompt or any(is_word(row[0]) for row in rows))
            guessed = unshown or is_misplaced or corner is _Corner.EITHER
            is_found = corner is _Corner.CELL and not guessed
            is_clear = is_found and not words and _has_clear_top(rows, lines, top)
            yield Square(rows, top, layout, bool(prompt), guessed, is_clear)
        if is_found:
            return  # A shorter row would take this one's first cell for the prompt's end.


class _Corner(Enum):
    """What the first cell is, on a line that may start with a prompt."""

    CELL = auto()
    STRAY = auto()
    """A cell, though like neither of its neighbours."""
    EITHER = auto()
    PROMPT = auto()


def _corner(rows: Rows, prompt: str, first: Line) -> _Corner:
    corner, likely = rows[0][0], (rows[0][1], rows[1][0], *filter(None, HOLE_MARKS))
    if corner == BLANK and prompt and first.text.endswith("  "):
        return _Corner.EITHER  # The prompt's own space, if the blank is at the row's other end.
    if corner in (*likely, BLANK):
        return _Corner.CELL
    if prompt and (prompt[-1] + first.text[0]).isalpha():
        return _Corner.PROMPT  # The "e" of "hole".
    if corner.endswith(likely):
        # The "33" of "k = 33 3 4 4" may be a cell, as a word may. The "k3" of "k3 3" is not.
        is_cell = corner.isdecimal() or (not prompt and is_word(corner))
        return _Corner.EITHER if is_cell else _Corner.PROMPT
    if corner.isalpha() and prompt.rstrip()[-1:].isalpha():
        return _Corner.EITHER  # The "k" of "Enter k".
    return _Corner.STRAY


def _has_clear_top(rows: Rows, lines: Sequence[Line], top: int) -> bool:
    is_even = len(rows) > 2 and _is_even(lines, top, top + len(rows))
    # A label too long for the board, such as "121211" on a 4x4, may be several that touch.
    is_short = max(map(len, rows[0] + rows[1])) <= len(str(len(rows) ** 2))
    return is_even and is_short and all(map(clumped, (rows[:1], rows[:2], rows)))


def _first_rows(line: Line, below: Line) -> list[Line]:
    """What on a line may be a board's first row: all of it, or what follows a prompt."""
    corner = line.cells[0]
    # The prompt "k" makes the first cell "k3".
    if not line.words and not (corner[:1].isalpha() and len(corner) > 1):
        return [line]
    tails = after_prompt(line, len(below.text))
    # A word by itself, such as "hole", may be a cell.
    return [line, *tails] if corner.isascii() and corner.isalpha() else [*tails, line]


def _stacked(
    first: Row, lines: Sequence[Line], top: int, layout: Layout, numbered: int
) -> tuple[Rows, bool]:
    """As many rows as they are wide, or none; and whether one lacks a blank at its end.

    They are `numbered` if the first column is to be the rows' numbers, which are left out.
    """
    stack, left, right = [first], first.start, first.start + len(first.cells)
    missing = 0
    while len(stack) < max(2, right - left - numbered):
        at = top + len(stack)
        if at == len(lines) or not (row := row_of(lines[at], layout)):
            return [], False
        stack.append(row)
        left, right = min(left, row.start), max(right, row.start + len(row.cells))
        missing = right - left - min(len(row.cells), len(first.cells))
        if missing > (0 if layout == SEPARATED else 2):
            return [], False
    side = len(stack)
    # Among all the ways to cut a line, some would make a square of an odd size by chance.
    if side != right - left - numbered or not (k_of(side) or layout == SEPARATED):
        return [], False
    if numbered and not counts_up([row.cells[0] for row in stack]):
        return [], False
    rows = [
        [*[BLANK] * (start - left), *cells, *[BLANK] * (right - start - len(cells))][numbered:]
        for cells, start, _ in stack
    ]
    if sum(row.count(BLANK) for row in rows) > side:
        return [], False
    # With its headings, a board of 4x4 is a square of 5x5.
    if side % 2 and counts_up([row[0] for row in rows[1:]]):
        return [], False
    return rows, any(row.length < right for row in stack)


def _is_whole(lines: Sequence[Line], top: int, side: int, layout: Layout) -> bool:
    """Whether it is no part of an array, and not the end of one table and the start of the next."""
    stop = top + side
    for edge in top, stop:
        # One array is one board at most: four pairs of offsets are not two boards of 2x2.
        if 0 < edge < len(lines) and lines[edge - 1].array == lines[edge].array > 0:
            return False
    if stop == len(lines) or lines[stop].apart:
        return True
    return _is_even(lines, top, stop) or len(lines[stop].cells) != len(lines[stop - 1].cells)


def _is_chance(rows: Rows, first: Line, second: Line, is_alone: bool) -> bool:
    """Whether a row of a 2x2 is more likely something else. Any three equal cells tile it.

    A program prints both rows alike, so "1 1" over "  1 -1" is none. Nor is "3" over "3 3".
    """
    if signs_in(first.text) != signs_in(second.text):
        return True
    if rows[0] == first.cells and counts_up([rows[0][0], rows[1][0]]) and _has_third_cell(first):
        return True
    if not "".join(rows[0]).isdecimal() or (is_alone and not "".join(rows[1]).isdecimal()):
        return False
    if BLANK in rows[0] + rows[1] and not first.array:
        is_bare = "".join(rows[1]).isdecimal() and not signs_in(first.text)
        return is_bare and len(first.text) != len(second.text)
    gaps = {FIELD.sub("x", line.text.rstrip()) for line in (first, second)}
    spans = [[field.span() for field in FIELD.finditer(line.text)] for line in (first, second)]
    starts, ends = ({tuple(span[edge] for span in row) for row in spans} for edge in (0, 1))
    return len(spans[0]) == len(spans[1]) and 1 not in (len(gaps), len(starts), len(ends))


def _has_third_cell(line: Line) -> bool:
    """Whether two labels leave room for a blank, as in the numbered row "  0     1"."""
    rows = (row_of(line, layout) for layout in other_layouts(line) if layout.width > 1)
    return any(row and (row.start, row.length) == (0, 3) for row in rows)


def signs_in(text: str) -> set[str]:
    return {*text}.intersection(SEPARATORS)


def _spells(text: str, cells: Sequence[str]) -> bool:
    at = 0
    for cell in cells:
        while text.startswith(" ", at):
            at += 1
        spellings = filter(None, HOLE_MARKS) if cell == "-1" else [cell]
        if not (found := next((each for each in spellings if text.startswith(each, at)), None)):
            return False
        at += len(found)
    return not text[at:].strip()
