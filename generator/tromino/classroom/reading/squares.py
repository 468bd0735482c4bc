"""Stage 2: every square that the lines' rows make. Squares may overlap; stage 3 chooses."""

import operator
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise, product
from typing import NamedTuple

from tromino.classroom.reading.lines import BLANK, SEPARATED, Line, Row, count_words
from tromino.files.text import SEPARATORS, separator_of
from tromino.model import Cell, k_of, typed_number

Rows = list[list[str]]
SURE_MARKS = ("-1", "X", "*", BLANK, "#")
"""Marks for the hole that no echoed input has."""


class Square(NamedTuple):
    side: int
    rows: Rows
    layout: str
    lone: dict[str, Cell]
    """Where each label that occurs just once is."""
    tiled: float
    """How much of it seems to be in tiles: 1 for a tiling."""
    lines: range
    """The indices of the lines that it accounts for: its rows, and any echo of its input."""
    runs_on: bool
    """Whether another row follows."""
    edged: bool
    """Whether its rows are evenly spaced, with no other row beside them."""
    prompted: bool


def squares_of(lines: Sequence[Line]) -> Iterator[Square]:
    """In order of their first rows. One that follows a row must follow an echo or a square."""
    stops = set()
    for top in range(len(lines) - 1):
        for layout, rows, prompted, guessed in _stacks(lines, top):
            side, stop = len(rows), top + len(rows)
            back, on = (_is_one_more(lines, at, range(top, stop), layout) for at in (top - 1, stop))
            follows = top in stops and lines[top].apart >= lines[top + 1].apart
            starts = [top] if prompted or follows or not back else []
            if not starts and side > 2:
                continue
            lone, tiled = _measures(rows)
            edged = not (back or on) and len({line.apart for line in lines[top + 1 : stop]}) == 1
            whole = layout == SEPARATED and side > 2 and k_of(side) and not (back or on)
            # A wrong guess never makes a tiling or an empty board, so those bear a guess out.
            empty = side > 2 and rows[0][0] == rows[1][0] and len({*chain(*rows)}) <= 2
            likely = not guessed and (whole or clumped(rows)) and (edged or k_of(side))
            if tiled == 1 or (empty and k_of(side)) or likely:
                above = () if prompted else range(top)[-3:]
                for start in starts + [at for at in above if _is_echo(lines[at:top], side, lone)]:
                    stops.add(stop)
                    span = range(start, stop)
                    yield Square(side, rows, layout, lone, tiled, span, on, edged, prompted)


def clumped(rows: Rows) -> bool:
    """Whether labels come in clumps, as they do even in a bad tiling and seldom in other tables."""
    area = sum(map(len, rows))
    if area == 4 and len(rows) == 2:
        return len({*rows[0], *rows[1]}) < 4 or "-1" in rows[0] + rows[1]
    across, down = _pairs(rows)
    return 8 * across >= area and (8 * down >= area or len(rows) == 1)


def _stacks(lines: Sequence[Line], top: int) -> Iterator[tuple[str, Rows, bool, bool]]:
    """The squares that start on a line, each with whether it follows a prompt and is a guess."""
    line, seen = lines[top], []
    # One row may be short of a blank hole, and the first column may be row numbers.
    for (layout, second), more, numbered in product(lines[top + 1].rows.items(), (0, 1), (0, 1)):
        side = len(second.cells) + more - numbered
        if not 2 <= side <= len(lines) - top or _cuts_an_array(lines, top, top + side):
            continue
        for first in line, *line.after_prompt:
            stack = chain([first], map(lines.__getitem__, range(top + 1, top + side)))
            rows, unshown = _filled((each.rows.get(layout) for each in stack), side + numbered)
            rows, prompted = rows and _unnumbered(rows), first is not line
            if not rows or rows in seen or (unshown and (layout == SEPARATED or prompted)):
                continue
            cells = list(chain.from_iterable(rows))
            # The first cell may be a prompt's last letter, or have its last digit stuck on.
            stray = line.after_prompt and cells[0] not in (cells[1], cells[side], "0", *SURE_MARKS)
            after_word = line.text.removesuffix(first.text).rstrip()[-1:].isalpha()
            if stray and after_word:
                continue
            below = lines[top + 1 : top + 3]
            if side == 2 and _is_chance(cells, [first, *below], unshown, prompted):
                continue
            by_eye = layout not in (SEPARATED, *SEPARATORS) and (prompted or cells.count(BLANK) > 1)
            odd = k_of(side) is None and (layout != SEPARATED or count_words(cells))
            seen += [] if unshown else [rows]
            yield layout, rows, prompted, any((unshown, stray, by_eye, odd))


def _is_chance(cells: list[str], lines: Sequence[Line], unshown: bool, prompted: bool) -> bool:
    """Whether a 2x2, which is a tiling if any three cells agree, may be no board or not this one.

    Echoed input makes one, with itself, a board's first row or its column numbers: "3" over "3 3".
    After a prompt, nothing shows on which side a blank is.
    """
    first, second, *rest = lines
    numbered = any(line.cells[:1] == cells[2:3] and line.indent < second.indent for line in rest)
    heading = numbered and _counts_up(cells[2:])
    # Row numbers beside blanks make one too, but its columns don't line up.
    askew = _counts_up(cells[::2]) and len({len(line.text.strip(" ,")) for line in lines[:2]}) > 1
    unlike = len({separator_of(line.text) in line.text for line in (first, second)}) > 1
    numbers = "".join(cells).isdecimal() and (unshown or prompted)
    return (
        heading
        or (askew and not prompted)
        or unlike
        or numbers
        or (prompted and len(first.cells + second.cells) < 4)
    )


def _filled(stack: Iterable[Row | None], width: int) -> tuple[Rows, bool]:
    """Rows of this width, or none. One may lack a blank, which is a guess if nothing shows it."""
    rows: list[Row] = []
    missing = 0
    for row in stack:
        if not row or len(row.cells) > width or (missing := missing + width - len(row.cells)) > 1:
            return [], False
        rows.append(row)
    short, *_, full = sorted(rows, key=lambda row: len(row.cells))
    blank = [BLANK] * missing
    filled = blank + short.cells if short.indent > full.indent else short.cells + blank
    guessed = missing > 0 and short.length < full.length
    return [filled if row is short else row.cells for row in rows], guessed


def _unnumbered(rows: Rows) -> Rows:
    """A square without its row numbers. None if the extra column is not those, or with headings."""
    column = [row[0] for row in rows]
    if len(rows[0]) == len(rows):
        return [] if len(rows) % 2 and _counts_up(column[1:]) else rows
    return [row[1:] for row in rows] if column[0] in ("0", "1") and _counts_up(column) else []


def _counts_up(cells: Sequence[str]) -> bool:
    first = typed_number(cells[0])
    if isinstance(first, str) or first < 0:
        return False
    return all(cell == str(n) for n, cell in enumerate(cells, first))


def _is_one_more(lines: Sequence[Line], at: int, rows: range, layout: str) -> bool:
    """Whether the line next to a square's rows is one more, and not a heading or "Done"."""
    spaced = all(lines[row].apart for row in rows[1:])
    if not 0 <= at < len(lines) or (lines[max(at, rows.start)].apart and not spaced):
        return False
    line, last = lines[at], lines[rows[-1]].rows[layout]
    width = max(len(rows), *(len(lines[row].rows[layout].cells) for row in rows[1:]))
    if len(line.cells) == width and not count_words(line.cells):
        return width == 2 or not _counts_up(line.cells[-len(rows) :])
    row = line.rows.get(layout)
    if row and width > 2 and row[1:] == last[1:] and len(row.cells) == len(last.cells) < width:
        return True
    # A board's first and last rows each hold two cells of some tile, or else its hole.
    pair, guessed = _filled([row, last], width)
    fits = pair and not guessed and not count_words(pair[0])
    return bool(fits) and (clumped(pair[:1]) or (width == 2 and BLANK in pair[0]))


def _is_echo(lines: Sequence[Line], side: int, lone: dict[str, Cell]) -> bool:
    """Whether lines only give a square's hole or its columns, and perhaps its k or its side."""
    numbers = [field for line in lines for field in line.fields[:5]]
    typed = not any(separator_of(line.text, ",;|") in line.text for line in lines)
    places = [(0, 1), *islice(lone.values(), 4 * typed)]
    pairs = [[str(row + base), str(col + base)] for row, col in places for base in (0, 1)]
    sizes = [[], [str(k_of(side))], [str(side)]]
    return any(numbers in ([*size, *pair], [*pair, *size]) for pair, size in product(pairs, sizes))


def _cuts_an_array(lines: Sequence[Line], *edges: int) -> bool:
    """One array is one board at most: four pairs of offsets are not two boards of 2x2."""
    return any(0 < at < len(lines) and lines[at - 1].array == lines[at].array > 0 for at in edges)


def _pairs(rows: Rows) -> tuple[int, int]:
    """How many equal cells are side by side, and one above the other: in a tiling, one a tile."""
    across = sum(sum(map(operator.eq, row, row[1:])) for row in rows)
    return across, sum(sum(map(operator.eq, above, below)) for above, below in pairwise(rows))


def _measures(rows: Rows) -> tuple[dict[str, Cell], float]:
    """A square's lone labels, and how near its counts are to a tiling's, from 0 to 1."""
    counts = Counter(chain.from_iterable(rows))
    cells = product(range(len(rows)), repeat=2)
    lone = {rows[row][col]: (row, col) for row, col in cells if counts[rows[row][col]] == 1}
    # A tiling has one 2x2 box with just three equal cells for each tile.
    elbows = sum(
        (a == d and (a == b) != (a == c)) or (b == c and (a == b) != (d == b))
        for above, below in pairwise(rows)
        for a, b, c, d in zip(above, above[1:], below, below[1:], strict=False)
    )
    tiles = (len(rows) ** 2 - 1) / 3
    misses = max(abs(len(lone) - 1), *(abs(count - tiles) for count in (elbows, *_pairs(rows))))
    return lone, max(0, 1 - misses / tiles)
