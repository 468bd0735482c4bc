"""Boards whose rows all have the same number of separated cells."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tromino.classroom.reading.grid import SURE_MARKS, Grid, Rows, lone_cells, looks_tiled
from tromino.classroom.reading.lines import Line, is_label, line_of
from tromino.model import k_of


class Found(NamedTuple):
    """One or more boards, in lines[start:stop]."""

    start: int
    stop: int
    grids: list[Grid]


def separated_boards(lines: Sequence[Line], side: int | None) -> Iterator[Found]:
    done = 0
    for start, stop in _runs(lines):
        echoed = _after_their_holes(lines[start:stop]) if side == 2 else []
        found = Found(start, stop, echoed) if echoed else _boards(lines, start, stop, start > done)
        if found:
            done = found.stop
            yield found


def _runs(lines: Sequence[Line]) -> Iterator[tuple[int, int]]:
    """Stretches of rows of one width. Empty lines and rules end one only once it is square."""
    for width, run in groupby(
        range(len(lines)), lambda at: lines[at].is_row * len(lines[at].cells)
    ):
        if not width:
            continue
        start, *rest = run
        stop = start + 1 + len(rest)
        breaks = [at for at in rest if lines[at].apart]
        for at, following in zip(breaks, [*breaks[1:], stop], strict=False):
            heading = at - start == 1 and _is_heading(lines[start])
            if heading or following - start > width:
                yield start, at
                start = at
        yield start, stop


def _boards(lines: Sequence[Line], start: int, stop: int, free_above: bool) -> Found | None:
    width = len(lines[start].cells)
    if rows := _without_row_numbers([line.cells for line in lines[start:stop]]):
        return Found(start, stop, [Grid(rows)])
    while (stop - start) % width and _is_heading(lines[start]):
        start += 1
    while (stop - start) % width and lines[stop - 1].words:
        stop -= 1
    if start == stop:
        return None
    rows = [line.cells for line in lines[start:stop]]
    prompted = (stop - start + 1) % width == 0 and free_above and not lines[start].apart
    above = lines[start - 1]
    first = after_prompt(above, width) if prompted else None
    doubt = ""
    if prompted and not first and above.words and len(above.cells) >= width:
        tail = above.cells[-width:]
        # The prompt's last word may have the first cell stuck to it: a tile's label or the hole.
        if tail[0].endswith(tuple(filter(None, (tail[1], rows[0][0], *SURE_MARKS, "0")))):
            first, doubt = tail, _run_into(above)
    # "hole: 0 1" ends in two numbers too, so a 2x2 board must show itself by its hole.
    if first and (width > 2 or set(SURE_MARKS).intersection(first + rows[0])):
        start -= 1
        rows.insert(0, first)
    elif lines[start].words:
        rows[0] = after_prompt(lines[start], width) or rows[0]
    if len(rows) % width or (len(rows) > width and k_of(width) is None):
        return None
    squares = [rows[top : top + width] for top in range(0, len(rows), width)]
    grids = [_unglued(Grid(squares[0], doubt), lines[start]), *map(Grid, squares[1:])]
    unmistakable = width >= 4 and k_of(width) is not None and len(grids) == 1
    if unmistakable or all(looks_tiled(grid.rows) for grid in grids):
        return Found(start, stop, grids)
    return None


def _unglued(grid: Grid, line: Line) -> Grid:
    """A board whose first cell may have a prompt's end stuck to it, as in "Enter k3 3 4 4".

    It has, if it is like no other cell and ends in the label of a neighbour that is a cell short.
    """
    rows = grid.rows
    first = rows[0][0]
    if (first.isdigit() and not line.words) or _count(rows, first) > 1:
        return grid
    doubtful = not first.isdigit() and first not in SURE_MARKS
    for beside in rows[0][1], rows[1][0]:
        stuck = first.removesuffix(beside)
        if stuck not in ("", first) and _count(rows, beside) % 3 == 2:
            if stuck[-1] not in "-0123456789":
                return Grid([[beside, *rows[0][1:]], *rows[1:]])
            doubtful = True
    return Grid(rows, _run_into(line)) if doubtful and line.words else grid


def _count(rows: Rows, label: str) -> int:
    return sum(row.count(label) for row in rows)


def _run_into(line: Line) -> str:
    return f"other output may run into a row on line {line.number}; start the board on a new line"


def _after_their_holes(lines: Sequence[Line]) -> list[Grid]:
    """2x2 boards, each under a line that gives its hole's place and is as wide as its rows."""
    if len(lines) % 3 or len(lines[0].cells) != 2:
        return []
    grids = []
    for at in range(0, len(lines), 3):
        echo, *rows = (line.cells for line in lines[at : at + 3])
        holes = list(lone_cells(rows).values())
        if len(holes) != 1 or echo not in ([str(n + base) for n in holes[0]] for base in (0, 1)):
            return []
        grids.append(Grid(rows))
    return grids


def after_prompt(line: Line, width: int) -> list[str] | None:
    """The row that follows a prompt on its line, if there is one of that width."""
    if line.after_prompt:
        rest = line_of(line.number, line.after_prompt)
        if rest.is_row and len(rest.cells) == width:
            return rest.cells
    prompt, row = line.cells[:-width], line.cells[-width:]
    if prompt and not is_label(prompt[-1]) and all(map(is_label, row)):
        return row
    return None


def _is_heading(line: Line) -> bool:
    """Words, or column numbers: no tiling's first row has four labels that all differ."""
    return line.words > 0 or (len(line.cells) >= 4 and _counts_up(line.cells))


def _without_row_numbers(rows: Rows) -> Rows | None:
    side = len(rows[0]) - 1
    if k_of(side) is None or side < 2:
        return None
    if len(rows) == side + 1 and _counts_up(rows[0][1:]):
        rows = rows[1:]
    if len(rows) != side or not _counts_up([row[0] for row in rows]):
        return None
    board = [row[1:] for row in rows]
    return board if looks_tiled(board) else None


def _counts_up(cells: list[str]) -> bool:
    return cells[0] in ("0", "1") and all(
        cell == str(number) for number, cell in enumerate(cells, int(cells[0]))
    )
