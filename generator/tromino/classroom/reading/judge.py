"""Lists of tiles as online judges take them: lines of `row col c`."""

import re
from typing import NamedTuple

from tromino.classroom.reading.answers import Unreadable
from tromino.classroom.reading.lines import Line, lines_of
from tromino.model import L_FORMS, Tile, tile_count

_INTEGER = re.compile(r"-?[0-9]{1,9}")
_MAX_LINES = 1_000_000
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


def read_tile_lists(text: str, k: int) -> list[list[ListedTile] | Unreadable]:
    """The lists in a program's output: one, unless it falls into several of full length."""
    count = tile_count(k)
    groups: list[list[ListedTile]] = []
    others: list[Line] = []
    for line in lines_of(text, _MAX_LINES):
        if not (item := _listed_tile(line)):
            others.append(line)
        elif groups and not line.apart and line.number - groups[-1][-1].line <= 1:
            groups[-1].append(item)
        else:
            groups.append([item])
    if groups and all(len(group) == count for group in groups):
        return [_checked(group) for group in groups]
    listed = [item for group in groups for item in group]
    if len(listed) == count - 1:
        above = [line for line in others if not listed or line.number == listed[0].line - 1]
        tails = [tail for line in above[-1:] for tail in line.after_prompt]
        listed[:0] = [*filter(None, map(_listed_tile, tails))][:1]
    if not listed and (count or others):
        return [Unreadable("no list of tiles was found; print a line 'row col c' for each tile")]
    if len(listed) < count:
        first = listed[0].line - (len(listed) == count - 1)
        for line in others:
            numbers = sum(_INTEGER.fullmatch(cell) is not None for cell in line.cells)
            if line.number >= first and numbers >= 2:
                reason = f"line {line.number} is not three whole numbers; print 'row col c'"
                return [Unreadable(reason)]
    if len(listed) == count + 1 and listed[0].row == k:
        reason = f"line {listed[0].line} may be the input or a tile too many; print only the tiles"
        return [Unreadable(reason)]
    return [_checked(listed)]


def _listed_tile(line: Line) -> ListedTile | None:
    if len(line.cells) == 3 and all(map(_INTEGER.fullmatch, line.cells)):
        return ListedTile(line.number, *map(int, line.cells))
    return None


def _checked(listed: list[ListedTile]) -> list[ListedTile] | Unreadable:
    for item in listed:
        if item.missing not in _ARMS:
            return Unreadable(
                f"line {item.line} has c = {item.missing}, which names no corner; "
                "use 1 top-left, 2 top-right, 3 bottom-left or 4 bottom-right"
            )
    return listed
