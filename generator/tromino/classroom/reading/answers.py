"""Find the boards in what a program printed.

Prompts and timings are passed over. Whatever looks like a board but can't be read as one is
reported, so that a broken board never goes unnoticed beside a good one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from tromino.classroom.reading.broken import broken_boards
from tromino.classroom.reading.columns import laid_out_board
from tromino.classroom.reading.grid import (
    SURE_MARKS,
    Grid,
    Rows,
    Unreadable,
    lone_cells,
    looks_tiled,
)
from tromino.classroom.reading.lines import Line, lines_of
from tromino.classroom.reading.separated import Found, separated_boards
from tromino.model import k_of

_DOTS = {"...", ".."}


def read_answers(text: str, side: int | None = None) -> list[Grid | Unreadable]:
    r"""At least one result: a Grid for each board, and the reason for each that can't be read.

    Where a board of the expected `side` is found, doubtful tables of other widths are passed over.

    >>> read_answers("k = 1\n1 X\n1 1\nelapsed 3 ms")[0].rows
    [['1', 'X'], ['1', '1']]
    """
    lines = lines_of(text)
    if not lines:
        return [Unreadable("it is empty; check that the program's output was saved")]
    if [line.cells for line in lines] == [["-1"]] or (
        side == len(lines) == len(lines[0].cells) == 1
    ):
        return [Grid([lines[0].cells])]
    found = _without_starting_boards(list(_boards(lines, side)))
    sides = {len(grid.rows) for boards in found for grid in boards.grids}
    settled = side if side in sides else None
    usual = settled or min((other for other in sides if other >= 4), default=0)
    answers: list[Grid | Unreadable] = []
    done = 0
    for start, stop, grids in [*found, Found(len(lines), len(lines), [])]:
        between = lines[done:start]
        reasons = [
            _why_not_square(table)
            for table in _tables(between)
            if looks_tiled([line.cells for line in table]) and _may_be(_width(table), settled)
        ]
        if usual >= 4 and not reasons:
            reasons += islice(broken_boards(between, usual, lines[done - 1] if done else None), 1)
        answers += map(Unreadable, reasons)
        alone = stop - start == len(lines) and len(grids) == 1
        for grid in grids:
            size = len(grid.rows)
            if size == side or alone or _is_plainly_a_board(grid.rows) or size == max(sides) > 2:
                answers.append(grid)
            elif _may_be(size, settled):
                doubt = (
                    f"{_place(lines[start:stop])} may be a small board or other output; "
                    "remove them, or give the board's k"
                )
                # Any three equal numbers and a fourth tile a 2x2 board, so that settles nothing.
                answers.append(Unreadable(doubt) if size == 2 else grid._replace(doubt=doubt))
        done = stop
    return answers or [Unreadable(_why_none(lines))]


def _may_be(width: int, side: int | None) -> bool:
    """Whether a table is near enough to the side, if that is known, to be a try at the board."""
    return side is None or 4 * abs(width - side) < side


def _without_starting_boards(found: list[Found]) -> list[Found]:
    """Many programs show the empty board before they fill it."""
    following = iter([grid for boards in found for grid in boards.grids][1:])
    return [
        boards._replace(
            grids=[grid for grid in boards.grids if not _starts(grid.rows, next(following, None))]
        )
        for boards in found
    ]


def _starts(rows: Rows, result: Grid | None) -> bool:
    if not result or len(result.rows) != len(rows) or not _is_empty(rows) or _is_empty(result.rows):
        return False
    return all(cell in lone_cells(result.rows).values() for cell in lone_cells(rows).values())


def _is_empty(rows: Rows) -> bool:
    """One label throughout, but for the hole. Three cells of it would be a tile."""
    cells = [cell for row in rows for cell in row]
    return max(map(cells.count, cells[:2])) >= max(4, len(cells) - 1)


def _boards(lines: Sequence[Line], side: int | None) -> Iterator[Found]:
    separated = {found.start: found for found in separated_boards(lines, side)}
    at = done = 0
    while at < len(lines):
        found = _laid_out(lines, at, at > done, separated) or separated.get(at)
        if found and _splits_an_array(lines, found):
            found = None
        # "11" over "10" is a 2x2 board only if one is expected: it may be a row and a column.
        if found and (side == 2 or not _is_two_numbers(lines[found.start : found.stop])):
            yield found
            at = done = found.stop
        else:
            at += 1


def _laid_out(
    lines: Sequence[Line], start: int, free_above: bool, separated: dict[int, Found]
) -> Found | None:
    longest = min(len(lines) - start, len(lines[start].text) + 1)
    for k in reversed(range(1, longest.bit_length())):
        side = 1 << k
        grid = laid_out_board(lines, start, side, lines[start - 1] if free_above else None)
        # Labels that run together can form a smaller square by chance, but not one as large.
        if grid and not any(
            len(separated[at].grids[0].rows) >= side
            for at in range(start, start + side)
            if at in separated
        ):
            return Found(start, start + side, [grid])
    return None


def _splits_an_array(lines: Sequence[Line], found: Found) -> bool:
    """One array is one board at most: four pairs of offsets are not two boards of 2x2."""
    start, stop, grids = found
    seams = range(start, stop + 1, (stop - start) // len(grids))
    return any(0 < at < len(lines) and lines[at - 1].array == lines[at].array > 0 for at in seams)


def _is_two_numbers(lines: Sequence[Line]) -> bool:
    return len(lines) == 2 and all(line.text.strip().isdigit() for line in lines)


def _is_plainly_a_board(rows: Rows) -> bool:
    """False for what might as well be echoed input, source code or a table of timings."""
    if len(rows) != 2:
        return k_of(len(rows)) is not None
    return any(label in SURE_MARKS for label in lone_cells(rows))


def _tables(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Stretches of two rows or more, without any much shorter lines above and below."""
    stretches: list[list[Line]] = [[]]
    for line in lines:
        belongs = line.is_row or _DOTS.issuperset(line.cells)
        if stretches[-1] and not belongs:
            stretches.append([])
        if belongs:
            # One row and then an empty line may be the start of a double-spaced board.
            if line.apart and len(stretches[-1]) > 1 and not stretches[-1][-1].apart:
                stretches.append([])
            stretches[-1].append(line)
    for stretch in filter(None, stretches):
        width = _width(stretch)
        long = [at for at, line in enumerate(stretch) if 2 * len(line.cells) > width]
        if long and long[-1] > long[0]:
            yield stretch[long[0] : long[-1] + 1]


def _width(table: Sequence[Line]) -> int:
    counts = Counter(len(line.cells) for line in table)
    return max(counts, key=lambda width: counts[width] * width)


def _place(table: Sequence[Line]) -> str:
    first, last = table[0].number, table[-1].number
    return f"the rows on line {first}" if first == last else f"the rows on lines {first} to {last}"


def _why_not_square(table: Sequence[Line]) -> str:
    if any(len(line.cells) > 1 and _DOTS.intersection(line.cells) for line in table):
        return (
            f"{_place(table)} have '...' for some cells; print them all, "
            "as print(board.tolist()) does for a NumPy array"
        )
    width = _width(table)
    for line in table:
        if len(line.cells) != width:
            return (
                f"line {line.number} has {len(line.cells)} cells where other rows have {width}; "
                "print every cell, with a space between"
            )
    if width == 3 and all(line.cells[2] in ("1", "2", "3", "4") for line in table):
        return f"{_place(table)} look like a list of tiles, 'row col c'; mark it with --judge K"
    if len(table) == width:
        return f"{_place(table)} repeat too few labels to be taken for a board; print the tiling"
    return (
        f"{_place(table)} make {len(table)}x{width}, not a square; "
        "print the whole board, apart from other numbers"
    )


def _why_none(lines: Sequence[Line]) -> str:
    table = max(_tables(lines), key=lambda rows: len(rows) * _width(rows), default=None)
    if table:
        return _why_not_square(table)
    return "no board was found; print a square of labels, a row a line"
