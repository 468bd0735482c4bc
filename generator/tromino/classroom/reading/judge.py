"""Lists of tiles as online judges take them: lines of `row col c`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tromino.classroom.reading.cuts import after_prompt
from tromino.classroom.reading.lines import Line, lines_of
from tromino.classroom.remarks import Remark, remark
from tromino.model import L_FORMS, Tile, tile_count

_INTEGER = re.compile(r"-?[0-9]{1,9}")
_MAX_LINES = 1_000_000
_NO_PROMPT = "", ":"
"""The headings that a tile's line may have: none, or a number such as "12:"."""
# From the elbow to the tile's cells, for each corner that its 2x2 box may lack. Corners count
# in reading order from 1, and the elbow is opposite the missing one.
_ARMS = {
    missing: tuple((row - (4 - missing) // 2, col - (4 - missing) % 2) for row, col in shape)
    for missing, shape in enumerate(L_FORMS, 1)
}


class ListedTile(NamedTuple):
    """One line of a list. The row and column are the elbow's, counted from 1."""

    line: int
    row: int
    col: int
    missing: int

    @property
    def tile(self) -> Tile:
        """The cells, counted from 0.

        >>> ListedTile(line=1, row=2, col=1, missing=2).tile
        ((0, 0), (1, 0), (1, 1))
        """
        row, col = self.row - 1, self.col - 1
        return tuple([(row + down, col + across) for down, across in _ARMS[self.missing]])


def read_tile_lists(text: str, k: int) -> list[list[ListedTile] | Remark]:
    """The lists in a program's output: one, unless it falls into several of full length."""
    count = tile_count(k)
    groups: list[list[ListedTile]] = []
    others: list[Line] = []
    for line in lines_of(text, _MAX_LINES):
        if line.heading not in _NO_PROMPT or not (item := tile_of(line.number, line.cells)):
            others.append(line)
        elif groups and not line.gap and line.number - groups[-1][-1].line <= 1:
            groups[-1].append(item)
        else:
            groups.append([item])
    if groups and all(len(group) == count for group in groups):
        return [_checked(group) for group in groups]
    listed = [item for group in groups for item in group]
    if len(listed) == count - 1:
        above = [line for line in others if not listed or line.number == listed[0].line - 1]
        tails = [tail for line in above[-1:] for tail in after_prompt(line)]
        listed[:0] = [item for tail in tails if (item := tile_of(tail.number, tail.cells))][:1]
    if not listed and (count or others):
        return [remark("no_list")]
    if len(listed) < count:
        first = listed[0].line - (len(listed) == count - 1)
        for line in others:
            numbers = sum(_INTEGER.fullmatch(cell) is not None for cell in line.cells)
            if line.number >= first and numbers >= 2:
                return [remark("not_three_numbers", line=line.number)]
    if len(listed) == count + 1 and listed[0].row == k:
        return [remark("input_or_tile", line=listed[0].line)]
    return [_checked(listed)]


def read_tile_rows(rows: Sequence[list[str]]) -> list[ListedTile] | Remark:
    """The list in a matrix, whose rows count as lines."""
    listed = []
    for number, cells in enumerate(rows, 1):
        if not (item := tile_of(number, cells)):
            return remark("not_three_numbers", line=number)
        listed.append(item)
    return _checked(listed)


def tile_of(number: int, cells: list[str]) -> ListedTile | None:
    if len(cells) == 3 and all(map(_INTEGER.fullmatch, cells)):
        return ListedTile(number, *map(int, cells))
    return None


def _checked(listed: list[ListedTile]) -> list[ListedTile] | Remark:
    for item in listed:
        if item.missing not in _ARMS:
            return remark("no_corner", line=item.line, corner=item.missing)
    return listed
