"""The lines round the boards: which are known to be harmless, and which could be a board too."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple

from tromino.classroom.faults import Survey
from tromino.classroom.reading.judge import tile_of
from tromino.classroom.reading.layouts import SEPARATED, Layout, after_prompt, other_layouts, row_of
from tromino.classroom.reading.lines import FIELD, Line, count_words
from tromino.classroom.reading.squares import Square, clumped, counts_up, signs_in
from tromino.model import L_FORMS, k_of, shape_of

_UNSPACED = re.compile(r"[-\w*#. ]+", re.ASCII)
_DIGITS = re.compile(r"(?:[0-9 Xx*#]|-1)++")
_DOUBLE_LETTER = re.compile(r"([A-Za-z])\1")
_PAIR = re.compile(r" *(\S) *\1")
_BLANK_CELL = re.compile(r"(?:^|[\t,;|]) *+[\t,;|]|[\t,;|] ++$|^ \d  ++$")
"""As in the rows ",4,3,3" and "Row 0: 1  ". No typed input has one."""
_LONGEST_ECHO = 4
_ENOUGH_ROWS = 1024


class Usual(NamedTuple):
    """What is known of the boards in a file."""

    side: int | None
    """The side that was asked for, which rules out tables of another size."""
    layouts: Collection[Layout]
    has_2x2: bool
    shapes: Collection[tuple[int, int]]
    """The length and the number of cells of each of their lines."""


class Run(NamedTuple):
    """Lines of labels with no prose between them."""

    rows: list[Line]
    under: Line | None
    """The prose above them."""


def may_be_row(line: Line) -> bool:
    """Whether it is labels, even run together as in "aabb" or "445-1". The rest is prose."""
    if not line.words:
        return not _gives_a_tile(line.cells)
    if (
        line.words == 1
        and len(line.cells) > 2
        and line.cells[0].isdecimal()
        and clumped([line.cells])
    ):
        return True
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


def loose_runs(
    lines: Sequence[Line], before: Survey | None, after: Survey | None, edges: Sequence[Line]
) -> list[Run]:
    """Of the lines between two boards, each run of rows that is not known to be harmless.

    `edges` are the boards' own rows just above and below them.
    """
    runs = [run for run in _runs(lines) if run.rows]
    if after:
        _drop_preamble(runs, before, after, edges)
    if before and runs and [line.text for line in runs[0].rows[:1]] == [str(before.side**2 // 3)]:
        del runs[0].rows[0]  # The number of tiles.
    return [run for run in runs if run.rows and not _lists_tiles(run.rows, before, after)]


def could_be_board(run: Run, usual: Usual) -> bool:
    """Whether a run could be a board or part of one, laid out plainly or as the others are."""
    lines, side = _with_tail(run), usual.side
    if any(len(line.cells) > 3 and shape_of_line(line) in usual.shapes for line in run.rows):
        return True
    layouts = {SEPARATED, *usual.layouts, *(other_layouts(lines[-1]) if len(lines) > 1 else ())}
    sample = lines[:_ENOUGH_ROWS]
    tables = [[row.cells for line in sample if (row := row_of(line, each))] for each in layouts]
    if side in (None, 2):
        # Any two short lines could be a 2x2, and so could one that is not just numbers.
        if len(lines) > 1 and any(len(line.cells) <= 2 for line in lines):
            return True
        if _is_pair_under_blanks(run):
            return True
        if any(len(row) in (2, 3) and not "".join(row).isdecimal() for row in chain(*tables)):
            return True
    if usual.has_2x2 and any(map(_could_be_half_a_2x2, run.rows)):
        return True
    # All the cells on one line, or each on its own, or all run together.
    cells = [cell for line in run.rows for cell in line.cells]
    if (abs(len(cells) - side * side) <= 1 if side else len(cells) >= 16) and clumped([cells]):
        return True
    if sum(len(line.text.strip()) for line in lines if len(line.cells) == 1) >= (side or 4) ** 2:
        return True
    return any(_could_be_rows(rows, side) for rows in tables)


def shape_of_line(line: Line) -> tuple[int, int]:
    return len(line.text), len(line.cells)


def is_more_of(line: Line, square: Square, last: Line) -> bool:
    """Whether a line next to a square is one more row, like its `last` one."""
    row, like = row_of(line, square.layout), row_of(last, square.layout)
    if not row or not like:
        return False
    width = max(square.side, len(like.cells))
    return len(row.cells) == width or (abs(len(row.cells) - width) == 1 and clumped([row.cells]))


def _drop_preamble(
    runs: Sequence[Run], before: Survey | None, board: Survey, edges: Sequence[Line]
) -> None:
    """Take a board's column numbers and its echoed input off the runs above it."""
    for run in reversed(runs):
        rows = run.rows
        # The last row of a larger board, printed twice, may look like input: "  1 2 2".
        is_repeated = before and before.side > 2 and rows[0].text == edges[0].text
        if is_repeated or _lists_tiles(rows, before, board):
            return
        has_heading = _is_heading(rows[-1], board.side)
        # "0 1" may be the headings under the input, or else the input's own last line.
        for end in [len(rows) - 1, len(rows)] if has_heading else [len(rows)]:
            for start in range(end)[-_LONGEST_ECHO:]:
                if _is_echo(rows[start:end], board):
                    # Between two boards of 2x2, "1 1" may show that rows were paired wrongly.
                    is_pair = [row.cells for row in rows[start:]] == [rows[-1].cells[:1] * 2]
                    is_row = is_pair and any(_is_printed_like(rows[-1], row) for row in edges)
                    if not (is_row and before and before.side == board.side == 2):
                        del rows[start:]
                    return
        if has_heading:
            del rows[-1]
        if any(map(_is_typed, rows)):
            return


def _is_printed_like(line: Line, row: Line) -> bool:
    """Whether two lines share a label, and their gaps or their width, as "1 1" and "1 -1" do."""
    is_as_wide = len(line.text) == len(row.text) and signs_in(line.text) == signs_in(row.text)
    has_same_gaps = FIELD.split(line.text) == FIELD.split(row.text)
    return line.cells[0] in row.cells and (is_as_wide or has_same_gaps)


def _runs(lines: Sequence[Line]) -> Iterator[Run]:
    above = None
    for is_row, stretch in groupby(_told_apart(lines), itemgetter(0)):
        run = [line for _, line in stretch]
        if is_row:
            yield Run(run, above)
            continue
        above = run[-1]
        for line in filter(_may_end_in_a_row, run):
            yield Run([tail for tail in after_prompt(line) if may_be_row(tail)][:1], None)


def _told_apart(lines: Sequence[Line]) -> Iterator[tuple[bool, Line]]:
    """Each line, and whether it is a row. "EAAD0" may be a word, but not under "EEDD0"."""
    above, is_row = None, False
    for line in lines:
        is_row = may_be_row(line) or bool(above and _continues(line, above, is_row))
        above = line
        yield is_row, line


def _continues(line: Line, above: Line, is_under_a_row: bool) -> bool:
    """Whether it is as long as an unspaced row above, or is a word like "abbc0" above it."""
    if not above.words or len(line.text) != len(above.text):
        return False
    are_words = len(line.cells) == len(above.cells) == 1
    return is_under_a_row or (are_words and _DOUBLE_LETTER.search(above.text) is not None)


def _may_end_in_a_row(line: Line) -> bool:
    """After a prompt, a program may print one row and then crash, or print only blanks."""
    if not line.words:
        return False
    if len(line.cells) > 4 and not count_words(line.cells[-4:]) and clumped([line.cells]):
        return True
    return line.beside_blanks or _DOUBLE_LETTER.search(line.cells[-1][-64:]) is not None


def _with_tail(run: Run) -> list[Line]:
    """A run's rows, under the one that may have followed a prompt."""
    below = run.rows[0].text
    for tail in after_prompt(run.under, len(below)) if run.under else ():
        if may_be_row(tail) or (len(tail.text) == len(below) and tail.text[0] == below[0] != " "):
            return [tail, *run.rows]
    return run.rows


def _gives_a_tile(cells: Sequence[str]) -> bool:
    """Whether they are a tile's three cells, as in "(1,1) (2,1) (2,2)", or its number and those."""
    if len(cells) not in (6, 7) or not all(map(str.isdecimal, cells)):
        return False
    numbers = [int(cell[:9]) for cell in cells[-6:]]
    return shape_of(tuple(zip(numbers[::2], numbers[1::2], strict=True))) in L_FORMS


def _is_doubled(text: str) -> bool:
    """Whether many characters repeat the one before, as in "abba", and it is not like "Good"."""
    is_capitalised = text.istitle() and text.isalpha() and text[0] != "X"
    return not is_capitalised and 4 * len(re.findall(r"(\S)(?=\1)", text)) >= len(text)


def _is_heading(line: Line, side: int) -> bool:
    return len(line.cells) in (side, side + 1) and counts_up(line.cells[-side:])


def _is_typed(line: Line) -> bool:
    is_numbers = len(line.cells) <= _LONGEST_ECHO and all(map(str.isdecimal, line.cells))
    return is_numbers and not _BLANK_CELL.search(line.text)


def _is_echo(lines: Sequence[Line], board: Survey) -> bool:
    """Whether lines give no more than a board's hole, counted from 0 or 1, and its k or side."""
    if not all(map(_is_typed, lines)):
        return False
    numbers = [int(cell[:9]) for line in lines for cell in line.cells]
    # Two numbers may be all that shows of a 2x2 whose other cells are blank.
    is_row = any(line.beside_blanks and line.cells == line.cells[:1] * 2 for line in lines)
    if is_row or len(numbers) == len(lines) == 2:
        return False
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
        or (len(numbers) == 3 and {k, side}.issuperset(numbers))
    )


def _lists_tiles(lines: Sequence[Line], *boards: Survey | None) -> bool:
    """Whether they are a line for each tile of a board, as a judge takes them: "row col c"."""
    sizes = {board.side**2 // 3 for board in boards if board and board.side > 2}
    listed = (tile_of(line.number, line.cells) for line in lines)
    is_one_each = len(lines) in sizes and len({line.text for line in lines}) == len(lines)
    return is_one_each and all(item and 1 <= item.missing <= 4 for item in listed)


def _is_pair_under_blanks(run: Run) -> bool:
    """Whether it starts "11" or "1 1", under a prompt that ends in spaces enough for a row."""
    is_pair = _PAIR.fullmatch(run.rows[0].text)
    return bool(is_pair and run.under and run.under.text.endswith("  "))


def _could_be_half_a_2x2(line: Line) -> bool:
    """Beside a real 2x2, a pair of numbers could, and so could one label with a blank."""
    if len(line.cells) != 1:
        return len(line.cells) == 2
    [cell] = line.cells
    # One space after a word is common, as in the "y " that ends NumPy's "array(".
    return line.text == "1 " or (len(cell) < 4 and line.text not in (cell, f"{cell} "))


def _could_be_rows(rows: Sequence[Sequence[str]], side: int | None) -> bool:
    # A row may lack a cell, or have its number and a stray one too.
    rows = [row for row in rows if len(row) > 1 and (not side or -1 <= len(row) - side <= 2)]
    if len(rows) == 1:
        return bool(k_of(len(rows[0])) or not "".join(rows[0]).isdecimal()) and clumped(rows)
    return bool(rows) and (clumped(rows) or clumped(rows[:1]))
