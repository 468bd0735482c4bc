"""The lines round the boards: which are known to be harmless, and which could be a board too."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from tromino.classroom.faults import Survey
from tromino.classroom.reading.judge import tile_of
from tromino.classroom.reading.layouts import Layout, after_prompt, row_of
from tromino.classroom.reading.lines import Line
from tromino.classroom.reading.squares import Square, clumped, counts_up
from tromino.model import L_FORMS, k_of, shape_of

_UNSPACED = re.compile(r"[-\w*#. ]+", re.ASCII)
_DIGITS = re.compile(r"[0-9]++(?:-1|[Xx*#])[0-9]*+|(?:-1|[Xx*#])[0-9]++")
_LONGEST_ECHO = 4


class Usual(NamedTuple):
    """What is known of the boards in a file."""

    side: int | None
    """The side that was asked for, which rules out tables of another size."""
    layouts: Collection[Layout]


class Run(NamedTuple):
    """Lines of labels with no prose between them."""

    rows: list[Line]
    under: Line | None
    """The prose above them."""


def may_be_row(line: Line) -> bool:
    """Whether it is labels, even run together as in "aabb" or "445-1". The rest is prose."""
    if not line.words:
        return not _gives_a_tile(line.cells)
    if line.words == 1 and len(line.cells) > 2 and line.cells[0].lstrip("-").isdecimal():
        return clumped([line.cells])
    text = line.text.strip()
    return bool(_DIGITS.fullmatch(text) or (_UNSPACED.fullmatch(text) and _is_doubled(text)))


def preambles(lines: Sequence[Line], top: int, board: Survey) -> Iterator[tuple[int, int]]:
    """Where a board's own lines may start, and how many above `top` are its input or headings."""
    yield top, 0
    headings = int(top > 0 and _is_heading(lines[top - 1], board.side))
    if headings:
        yield top - 1, 1
    for skipped in {0, headings}:
        end = top - skipped
        while top - end < _LONGEST_ECHO and end > 0 and lines[end - 1].words:
            end -= 1  # A line such as "Result:" may come between.
        for start in reversed(range(end)[-_LONGEST_ECHO:]):
            if not _is_typed(lines[start]):
                break
            if _is_echo(lines[start:end], board):
                yield start, end - start + skipped


def loose_runs(lines: Sequence[Line], before: Survey | None, after: Survey | None) -> list[Run]:
    """Of the lines between two boards, each run of rows that is not known to be harmless."""
    runs = list(_runs(lines))
    if before and runs and runs[0].rows[:1] and runs[0].rows[0].cells == [str(before.side**2 // 3)]:
        del runs[0].rows[0]
    if after and runs and runs[-1].rows and _is_heading(runs[-1].rows[-1], after.side):
        del runs[-1].rows[-1]
    runs = [run for run in runs if run.rows and not _lists_tiles(run.rows, before, after)]
    if after and runs:
        last = runs[-1].rows
        starts = range(len(last))[-_LONGEST_ECHO:]
        del last[next((at for at in starts if _is_echo(last[at:], after)), len(last)) :]
    return [run for run in runs if run.rows]


def could_be_board(run: Run, usual: Usual) -> bool:
    """Whether a run could be a board or part of one, laid out plainly or as the others are."""
    lines, side = _with_tail(run), usual.side
    if side in (None, 2):
        if len(lines) > 1 and any(len(line.cells) <= 2 for line in lines):
            return True
        if any(len(line.cells) in (2, 3) and not _is_typed(line) for line in run.rows):
            return True
    # All the cells on one line, or each on its own, or all run together.
    cells = [cell for line in run.rows for cell in line.cells]
    if (abs(len(cells) - side * side) <= 1 if side else len(cells) >= 16) and clumped([cells]):
        return True
    unspaced = [[*line.text.strip()] for line in lines if len(line.cells) == 1]
    if sum(map(len, unspaced)) >= (side or 4) ** 2:
        return True
    plain = [line.cells for line in lines]
    cuts = ([row.cells for at in lines if (row := row_of(at, each))] for each in usual.layouts)
    tables = chain([plain], cuts, [unspaced] if len(unspaced) > 1 else [])
    return any(_could_be_rows(rows, side) for rows in tables)


def is_more_of(line: Line, square: Square, last: Line) -> bool:
    """Whether a line next to a square is one more row, like its `last` one."""
    row, like = row_of(line, square.layout), row_of(last, square.layout)
    if not row or not like:
        return False
    width = max(square.side, len(like.cells))
    return len(row.cells) == width or (abs(len(row.cells) - width) == 1 and clumped([row.cells]))


def _runs(lines: Sequence[Line]) -> Iterator[Run]:
    above = None
    for is_row, stretch in groupby(lines, may_be_row):
        run = list(stretch)
        if is_row:
            yield Run(run, above)
            continue
        above = run[-1]
        # After a prompt, a program may print one row and then crash.
        for line in run:
            if len(line.cells) - line.words >= 4 and line.words and clumped([line.cells]):
                yield Run([tail for tail in after_prompt(line) if not tail.words][:1], None)


def _with_tail(run: Run) -> list[Line]:
    """A run's rows, under the one that may have followed a prompt."""
    tails = after_prompt(run.under) if run.under else []
    return [tail for tail in tails if may_be_row(tail)][:1] + run.rows


def _gives_a_tile(cells: Sequence[str]) -> bool:
    """Whether they are a tile's three cells, as in "(1,1) (2,1) (2,2)", or its number and those."""
    if len(cells) not in (6, 7) or not all(map(str.isdecimal, cells)):
        return False
    numbers = [int(cell[:9]) for cell in cells[-6:]]
    return shape_of(tuple(zip(numbers[::2], numbers[1::2], strict=True))) in L_FORMS


def _is_doubled(text: str) -> bool:
    """Whether a quarter of its characters repeat the one before, as in a row with no spaces."""
    return 4 * len(re.findall(r"(\S)(?=\1)", text)) >= len(text)


def _is_heading(line: Line, side: int) -> bool:
    return len(line.cells) in (side, side + 1) and counts_up(line.cells[-side:])


def _is_typed(line: Line) -> bool:
    return len(line.cells) <= _LONGEST_ECHO and all(map(str.isdecimal, line.cells))


def _is_echo(lines: Sequence[Line], board: Survey) -> bool:
    """Whether lines give no more than a board's hole, counted from 0 or 1, and its k or side."""
    if not all(map(_is_typed, lines)):
        return False
    numbers = [int(cell[:9]) for line in lines for cell in line.cells]
    side, k = board.side, k_of(board.side)
    holes = [[at + base for at in board.hole] for base in (0, 1)] if board.hole else []

    def is_hole(pair: list[int]) -> bool:
        # A faulty board doesn't show what it was asked for.
        return pair in holes or bool(board.faults and len(pair) == 2 and max(pair) <= side)

    sizes = [[], [k], [side]]
    # "4 4 1 1" could be a board's row, and "1 1" over "0 0" a whole board.
    twice = [[k, k], [side, side]] if side > 2 and (len(lines) > 1 or side > 4) else []
    return (
        (numbers[:-2] in sizes + twice and is_hole(numbers[-2:]))
        or (numbers[2:] in sizes and is_hole(numbers[:2]))
        or (len(numbers) in (1, 3) and {k, side}.issuperset(numbers))
    )


def _lists_tiles(lines: Sequence[Line], *boards: Survey | None) -> bool:
    """Whether they are a line for each tile of a board, as a judge takes them: "row col c"."""
    sizes = {board.side**2 // 3 for board in boards if board and board.side > 2}
    listed = (tile_of(line.number, line.cells) for line in lines)
    return len(lines) in sizes and all(item and 1 <= item.missing <= 4 for item in listed)


def _could_be_rows(rows: Sequence[Sequence[str]], side: int | None) -> bool:
    # A row may lack a cell, or have its number and a stray one too.
    rows = [row for row in rows if len(row) > 1 and (not side or -1 <= len(row) - side <= 2)]
    if len(rows) == 1:
        return bool(k_of(len(rows[0]))) and clumped(rows)
    return bool(rows) and (clumped(rows) or clumped(rows[:1]))
