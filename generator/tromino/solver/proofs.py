"""Short proofs that a board has no tiling. Each takes one pass over the cells."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tromino.model import SHAPES, Cell, Region, TileShape, regions_of
from tromino.phrases import counted
from tromino.solver.regions import reachable


class Reason(NamedTuple):
    """Why a board has no tiling, or why that is not known."""

    code: str
    message: str
    groups: tuple[Region, ...] = ()
    """The cells that the argument points at: one group, or one for each colour."""


def disproof(cells: Region, shape: str) -> Reason | None:
    """The simplest proof that there is no tiling. None says nothing either way."""
    kind = SHAPES[shape]
    if len(cells) % kind.size:
        return Reason("area", f"the board has {_no_multiple(len(cells), kind)}")
    if stranded := cells - reachable(cells, shape):
        message = f"no {kind.name} that fits on the board covers the cell {min(stranded)}"
        return Reason("unreachable", message, (stranded,))
    regions = regions_of(cells)
    for region in sorted(regions, key=len):
        if len(region) % kind.size:
            message = f"{_part(region)} has {_no_multiple(len(region), kind)}"
            return Reason("region", message, (region,))
    arguments = list(_arguments(kind))
    for region in regions:
        where = "the board" if len(regions) == 1 else _part(region)
        for colouring, argument in arguments:
            colours = colouring(region)
            if max(map(len, colours)) > len(region) // kind.size:
                return argument(colours, where, kind)
    return None


def most_tiles(cells: Region, shape: str) -> int:
    """A number of tiles that no cover exceeds, by the area and by the colourings."""
    kind = SHAPES[shape]
    bounds = [len(cells) // kind.size]
    for colouring, _ in _arguments(kind):
        # A tile has all its cells but one outside each colour, and may need one of each.
        sizes = [len(colour) for colour in colouring(cells)]
        bounds += [(len(cells) - size) // (kind.size - 1) for size in sizes]
        bounds += sizes if len(sizes) == kind.size else []
    return min(bounds)


def chessboard(cells: Region) -> tuple[Region, ...]:
    """The light cells, which (0, 0) is one of, and the dark cells."""
    return _coloured(cells, 2, lambda cell: cell[0] + cell[1])


def diagonals(cells: Region, slope: int) -> tuple[Region, ...]:
    """Three colours by turns, on the rising diagonals (slope 1) or the falling ones (-1)."""
    return _coloured(cells, 3, lambda cell: cell[0] + slope * cell[1])


def _lattices(cells: Region) -> tuple[Region, ...]:
    """The four sets of every second cell of every second row."""
    return _coloured(cells, 4, lambda cell: cell[0] % 2 * 2 + cell[1] % 2)


def _coloured(cells: Region, colours: int, colour: Callable[[Cell], int]) -> tuple[Region, ...]:
    groups: list[list[Cell]] = [[] for _ in range(colours)]
    for cell in cells:
        groups[colour(cell) % colours].append(cell)
    return tuple(map(frozenset, groups))


_Colours = tuple[Region, ...]
_Argument = Callable[[_Colours, str, TileShape], Reason]


def _arguments(kind: TileShape) -> Iterator[tuple[Callable[[Region], _Colours], _Argument]]:
    """The colourings in which a tile never has two cells alike, each with its wording."""
    for colouring, argument in (
        (chessboard, _by_chessboard),
        (partial(diagonals, slope=1), partial(_by_diagonals, "rising")),
        (partial(diagonals, slope=-1), partial(_by_diagonals, "falling")),
        (_lattices, _by_lattice),
    ):
        if all(max(map(len, colouring(frozenset(form)))) == 1 for form in kind.forms):
            yield colouring, argument
            if colouring is chessboard:
                return  # The diagonals' wording needs a tile of three cells.


def _by_chessboard(colours: _Colours, where: str, kind: TileShape) -> Reason:
    light, dark = map(len, colours)
    message = (
        f"coloured like a chessboard, {where} has {counted(light, 'light cell')} and "
        f"{dark:,} dark, but every {kind.name} covers one of each"
    )
    return Reason("colouring", message, colours)


def _by_diagonals(direction: str, colours: _Colours, where: str, kind: TileShape) -> Reason:
    a, b, c = map(len, colours)
    message = (
        f"with its {direction} diagonals in three colours by turns, {where} has {a:,}, {b:,} and "
        f"{counted(c, 'cell')} of them, but every {kind.name} covers one of each"
    )
    return Reason("colouring", message, colours)


def _by_lattice(colours: _Colours, where: str, kind: TileShape) -> Reason:
    tiles = sum(map(len, colours)) // kind.size
    lattice = next(colour for colour in colours if len(colour) > tiles)
    row, col = (("even", "odd")[index % 2] for index in min(lattice))
    message = (
        f"{where} has {len(lattice):,} cells with an {row} row and an {col} column; each "
        f"{kind.name} covers at most one of them, and there is room for only "
        f"{counted(tiles, 'tile')}"
    )
    return Reason("colouring", message, (lattice,))


def _part(region: Region) -> str:
    return f"the separate region at {min(region)}"


def _no_multiple(area: int, kind: TileShape) -> str:
    cells = counted(area, "cell")
    return f"{cells}, which is not a multiple of the {kind.size} that each {kind.name} covers"
