"""Cells, tiles, boards and tilings as frozen values, and the rule for a valid tiling."""

import operator
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from tromino.errors import TrominoError

Cell = tuple[int, int]
"""(row, col), counted from 0 at the top left."""

Tile = tuple[Cell, ...]
"""The cells that one tile covers, in reading order."""

Region = frozenset[Cell]

MAX_K = 10
HOLE = -1
"""How a hole prints in a matrix."""
UNCOVERED = 0
"""How a cell that no tile covers prints in a matrix."""


class TileShape(NamedTuple):
    """A kind of tile. The solver works out from this which of its arguments and engines apply."""

    name: str
    plural: str
    forms: tuple[Tile, ...]
    """Every turn and mirror image, pushed into the top-left corner."""

    @property
    def size(self) -> int:
        return len(self.forms[0])


TWO_BY_TWO = (0, 0), (0, 1), (1, 0), (1, 1)
"""A block's cells, or a board's quadrants: top-left, top-right, bottom-left, bottom-right."""
# In the order of their missing corner.
L_FORMS = tuple(TWO_BY_TWO[:missing] + TWO_BY_TWO[missing + 1 :] for missing in range(4))
_BARS = ((0, 0), (0, 1), (0, 2)), ((0, 0), (1, 0), (2, 0))
SHAPES = {
    "l": TileShape("L-tromino", "L-trominoes", L_FORMS),
    "domino": TileShape("domino", "dominoes", tuple(bar[:2] for bar in _BARS)),
    "straight": TileShape("straight tromino", "straight trominoes", _BARS),
}


@dataclass(frozen=True)
class Board:
    """A rectangle of cells, less its holes."""

    rows: int
    cols: int
    holes: frozenset[Cell] = frozenset()

    @property
    def area(self) -> int:
        return self.rows * self.cols - len(self.holes)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols and cell not in self.holes

    def cells(self) -> Iterator[Cell]:
        """The cells to cover, in reading order."""
        cells = product(range(self.rows), range(self.cols))
        return (cell for cell in cells if cell not in self.holes)


@dataclass(frozen=True)
class Cover:
    """Tiles on a board, in the order in which they were placed."""

    board: Board
    tiles: tuple[Tile, ...]

    def matrix(self) -> list[list[int]]:
        """Each cell's tile, numbered from 1."""
        matrix = [[UNCOVERED] * self.board.cols for _ in range(self.board.rows)]
        for row, col in self.board.holes:
            matrix[row][col] = HOLE
        for number, tile in enumerate(self.tiles, 1):
            for row, col in tile:
                matrix[row][col] = number
        return matrix

    def uncovered(self) -> list[Cell]:
        """The cells that no tile covers, in reading order."""
        covered = {cell for tile in self.tiles for cell in tile}
        return [cell for cell in self.board.cells() if cell not in covered]

    def fault(self, shape: str = "l", uncovered: int = 0) -> str | None:
        """Why these tiles do not cover all but `uncovered` cells once each, or None if they do."""
        covered: set[Cell] = set()
        for tile in self.tiles:
            if shape_of(tile) not in SHAPES[shape].forms:
                return f"the tile {tile} has the wrong shape"
            for cell in tile:
                if cell not in self.board:
                    return f"the tile {tile} leaves the board at {cell}"
                if cell in covered:
                    return f"the cell {cell} is covered twice"
                covered.add(cell)
        left = self.board.area - len(covered)
        return None if left == uncovered else f"{left} cells are left uncovered"


def matrix_text(matrix: list[list[int]], hole_label: str = str(HOLE)) -> str:
    """A matrix in right-aligned columns, a row a line.

    >>> print(matrix_text([[1, HOLE], [1, 1]], "0"))
    1 0
    1 1
    """
    # A Chinese character takes two columns of a terminal.
    columns = sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in hole_label)
    width = max(columns, len(str(max(0, *map(max, matrix)))))
    line = " ".join([f"%{width}s"] * len(matrix[0]))
    hole = " " * (width - columns) + hole_label
    return "\n".join(
        " ".join(hole if n == HOLE else str(n).rjust(width) for n in row)
        if HOLE in row
        else line % tuple(row)
        for row in matrix
    )


def shape_of(tile: Tile) -> Tile:
    """A tile pushed into the top-left corner, as in SHAPES."""
    rows, cols = zip(*tile, strict=True)
    top, left = min(rows), min(cols)
    return tuple(sorted([(row - top, col - left) for row, col in tile]))


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    row, col = cell
    return (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)


def regions_of(cells: Iterable[Cell]) -> list[Region]:
    """The parts that hang together by edges, in the reading order of their first cells.

    >>> [sorted(region) for region in regions_of([(0, 0), (1, 1), (1, 2)])]
    [[(0, 0)], [(1, 1), (1, 2)]]
    """
    unseen = set(cells)
    regions = []
    for first in sorted(unseen):
        if first in unseen:
            unseen.remove(first)
            region = [first]
            for cell in region:
                joined = [other for other in neighbours(cell) if other in unseen]
                unseen.difference_update(joined)
                region += joined
            regions.append(frozenset(region))
    return regions


def tile_count(k: int) -> int:
    """How many L-trominoes cover a 2^k board with one hole."""
    return ((1 << 2 * k) - 1) // 3


def k_of(side: int) -> int | None:
    """The k for which 2^k is `side`, if there is one."""
    return side.bit_length() - 1 if side > 0 and side & (side - 1) == 0 else None


def typed_number(text: str) -> int | str:
    """The whole number that someone typed, or else the text as it is. 010 is ten."""
    return int(text) if re.fullmatch(r"\s*[-+]?\d{1,18}\s*", text) else text


def typed_decimal(text: str) -> float | str:
    """As `typed_number`, for a number that may have a point or a decimal comma."""
    is_number = re.fullmatch(r"\s*[-+]?\d*[.,]?\d+\s*", text)
    return float(text.replace(",", ".")) if is_number else text


def whole_number(value: Any, name: str) -> int:
    """`value` as an int. NumPy's integers pass; 2.5, "2" and True do not."""
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        raise TrominoError(f"{name} must be a whole number, not {value!r}")
    return operator.index(value)


def checked_k(value: Any, limit: int = MAX_K, name: str = "k") -> int:
    """`value` as a k from 0 to `limit`."""
    k = whole_number(value, name)
    if 0 <= k <= limit:
        return k
    exponent = k_of(k)
    if exponent is not None and exponent <= limit:
        raise TrominoError(
            f"{name} = {k} is past the limit; give one from 0 to {limit} "
            f"(the side is 2^k, so for a board of {k}x{k} give {exponent})"
        )
    cause = "is negative" if k < 0 else "is past the limit"
    raise TrominoError(f"{name} = {k} {cause}; give a whole number from 0 to {limit}")


def checked_hole(value: Any, rows: int, cols: int, name: str = "hole") -> Cell:
    """`value` as a cell of a rows x cols board. It is never wrapped or clamped."""
    try:
        # A set or a mapping has no first and second, and a string is no pair of numbers.
        row, col = [] if isinstance(value, str | bytes | set | frozenset | dict) else value
    except (TypeError, ValueError):
        raise TrominoError(f"the {name} must be a pair (row, col), not {value!r}") from None
    row, col = whole_number(row, f"the {name}'s row"), whole_number(col, f"the {name}'s column")
    if not (0 <= row < rows and 0 <= col < cols):
        row_range = "" if rows == cols else f" from 0 to {rows - 1}"
        raise TrominoError(
            f"the {name} ({row}, {col}) is off the {rows}x{cols} board; "
            f"give a row{row_range} and a column from 0 to {cols - 1}"
        )
    return row, col
