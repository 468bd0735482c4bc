"""Boards that only their layout shows: a blank for the hole, or labels with nothing between."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tromino.classroom.reading.grid import Grid, Rows, looks_tiled
from tromino.classroom.reading.lines import (
    BLANK,
    MAX_SIDE,
    Line,
    bare,
    is_label,
    label,
    line_of,
    too_large,
)

Cutter = Callable[[Line], list[str] | None]
"""Cuts a line into one row's cells, if the line fits a layout."""


def laid_out_board(lines: Sequence[Line], start: int, side: int, above: Line | None) -> Grid | None:
    """The board in lines[start : start + side]. `above` is the line before, if no board has it."""
    if not _may_be_rows(lines[start + 1 : start + min(side, 4)], side):
        return None
    first, rest = lines[start], lines[start + 1 : start + side]
    below = lines[start + side : start + 2 * side]
    # A prompt's last space may be its own or the row's. Two numbers after one are just its answer.
    text = first.after_prompt if side > 2 else None
    texts = [] if text is None else dict.fromkeys([text.removeprefix(" "), text])
    for row in first, *(line_of(first.number, text, first.apart) for text in texts):
        if grid := _board([row, *rest], above, below):
            return grid
    return None


def _board(window: Sequence[Line], above: Line | None, below: Sequence[Line]) -> Grid | None:
    side = len(window)
    if not _may_be_rows(window, side) or all(len(line.cells) == side for line in window):
        return None
    for cut in _cutters(window, side):
        rows = _rows(window, cut)
        if not rows or not looks_tiled(rows):
            continue
        if side > MAX_SIDE:
            raise too_large(side)
        runs_up = above and not window[0].apart and _continues(cut(above), rows)
        runs_down = below and not below[0].apart and _continues(cut(below[0]), rows)
        if runs_up or (runs_down and (len(below) < side or not _rows(below, cut))):
            return None
        if below and rows[0][-1] == BLANK and _starts_a_line_later(window, below[0], cut):
            return None
        return Grid(rows, _doubt(window, rows))
    return None


def _may_be_rows(window: Sequence[Line], side: int) -> bool:
    """A quick way to pass over prose. Rows are all single-spaced or all double-spaced."""
    return len({line.apart for line in window[1:]}) <= 1 and all(
        len(line.text) >= side - 1 and len(line.cells) <= side and line.words <= 2
        for line in window
    )


def _rows(window: Sequence[Line], cut: Cutter) -> Rows | None:
    rows: Rows = []
    blanks = 0
    for line in window:
        row = cut(line)
        if row is None or (blanks := blanks + row.count(BLANK)) > 1:
            return None
        rows.append(row)
    return rows


def _continues(row: list[str] | None, rows: Rows) -> bool:
    """A board's first and last rows each hold two cells of some tile; "Done" does not."""
    if row is None or row.count(BLANK) > (not any(BLANK in other for other in rows)):
        return False
    return any(map(operator.eq, row, row[1:]))


def _starts_a_line_later(window: Sequence[Line], below: Line, cut: Cutter) -> bool:
    """Whether a short first line is better taken for echoed input than for the hole's row."""
    rows = _rows([*window[1:], below], cut)
    if rows is None or below.apart > window[1].apart:
        return False
    return BLANK in rows[-1] or below.apart < window[1].apart


def _doubt(window: Sequence[Line], rows: Rows) -> str:
    """A line that just stops may end in a blank hole, or may have lost a cell anywhere."""
    for line, row in zip(window, rows, strict=True):
        if row[-1] != BLANK:
            continue
        padded = len(line.text) == max(len(other.text) for other in window)
        closed = line.text.rstrip(" ").endswith(tuple("\t,;|")) or line.text.endswith("  ")
        if not (padded or closed) or any("-1" in other for other in rows):
            return (
                f"line {line.number} is a cell short; "
                "print every cell, with a mark such as -1 for the hole"
            )
    return ""


def _cutters(window: Sequence[Line], side: int) -> Iterator[Cutter]:
    full = next((line for line in window if len(line.cells) == side), None)
    for delimiter in ";|\t,":
        if full and len(fields := bare(full.text).split(delimiter)) >= side:
            margin = next(at for at, field in enumerate(fields) if field.strip())
            yield partial(_delimited, side, delimiter, margin)
    left = min(len(line.text) - len(line.text.lstrip()) for line in window)
    right = max(len(line.text.rstrip()) for line in window)
    for width in range(-((left - right) // side), min(32, (right - left - 1) // (side - 1)) + 1):
        yield partial(_fixed_width, side, width, right - side * width, str.rjust)
        yield partial(_fixed_width, side, width, left, str.ljust)
    if full:
        yield partial(_single_spaced, side)


def _delimited(side: int, delimiter: str, margin: int, line: Line) -> list[str] | None:
    """The blank is a row's first or last cell, so only another row tells it from a margin."""
    fields = [label(field) for field in bare(line.text).split(delimiter)]
    row = fields[margin : margin + side]
    if len(row) < side - 1 or any(fields[:margin] + fields[margin + side :]):
        return None
    return row + [BLANK] * (side - len(row)) if all(map(is_label, row)) else None


def _fixed_width(
    side: int, width: int, left: int, justify: Callable[[str, int], str], line: Line
) -> list[str] | None:
    text = line.text.rstrip()
    if text[: max(0, left)].strip() or len(text) > left + side * width:
        return None
    text = (text[left:] if left >= 0 else " " * -left + text).ljust(side * width)
    row = []
    for at in range(0, side * width, width):
        field = text[at : at + width]
        cell = label(field)
        if width > 1 and (field != justify(field.strip(), width) or not is_label(cell)):
            return None
        if width > 1 and field.isalpha():
            return None  # Letters with nothing between them are a cell each.
        row.append(cell)
    return None if width == 1 and {",", ";", "\t"} & set(text) else row


def _single_spaced(side: int, line: Line) -> list[str] | None:
    """Labels of any length with one space between, where more spaces can only be the blank."""
    parts = [part.split() for part in re.split(r"^ +| {2,}", line.text.rstrip())]
    if line.words or len(line.cells) != sum(map(len, parts)):
        return None
    if len(line.cells) == side and len(parts) == 1:
        return line.cells
    if len(line.cells) == side - 1 and len(parts) <= 2:
        return [*line.cells[: len(parts[0])], BLANK, *line.cells[len(parts[0]) :]]
    return None
