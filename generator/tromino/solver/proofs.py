"""Short proofs that a board has no tiling. Each takes one pass over the cells."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tromino.model import Cell, Region, regions_of
from tromino.phrases import counted
from tromino.solver.regions import covered_by, placements, tile_size

TILE_NAMES = {
    "l": ("L-tromino", "L-trominoes"),
    "domino": ("domino", "dominoes"),
    "straight": ("straight tromino", "straight trominoes"),
}
"""Each tile's name, and its plural."""


class Reason(NamedTuple):
    """Why a board has no tiling, or why that is not known."""

    code: str
    message: str
    groups: tuple[Region, ...] = ()
    """The cells that the argument points at: one group, or one for each colour."""


def disproof(cells: Region, shape: str) -> Reason | None:
    """The simplest proof that there is no tiling. None says nothing either way."""
    name, size = TILE_NAMES[shape][0], tile_size(shape)
    if len(cells) % size:
        return Reason("area", f"the board has {_no_multiple(len(cells), shape)}")
    if stranded := cells - covered_by(placements(cells, shape)):
        message = f"no {name} that fits on the board covers the cell {min(stranded)}"
        return Reason("unreachable", message, (stranded,))
    regions = regions_of(cells)
    for region in sorted(regions, key=len):
        if len(region) % size:
            message = f"{_part(region)} has {_no_multiple(len(region), shape)}"
            return Reason("region", message, (region,))
    for region in regions:
        where = "the board" if len(regions) == 1 else _part(region)
        if reason := next(_COLOURING_ARGUMENTS[shape](region, where), None):
            return reason
    return None


def most_tiles(cells: Region, shape: str) -> int:
    """A number of tiles that no cover exceeds, by the area and by the colourings."""
    if shape == "l":
        # An L has at least two cells outside each lattice.
        bounds = [(len(cells) - len(lattice)) // 2 for lattice in _lattices(cells)]
    elif shape == "domino":
        bounds = [*map(len, chessboard(cells))]
    else:
        bounds = [*map(len, diagonals(cells, 1) + diagonals(cells, -1))]
    return min(len(cells) // tile_size(shape), *bounds)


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
    return tuple(frozenset(c for c in cells if colour(c) % colours == n) for n in range(colours))


def _by_chessboard(region: Region, where: str) -> Iterator[Reason]:
    light, dark = chessboard(region)
    if len(light) != len(dark):
        message = (
            f"coloured like a chessboard, {where} has {counted(len(light), 'light cell')} and "
            f"{len(dark):,} dark, but every domino covers one of each"
        )
        yield Reason("colouring", message, (light, dark))


def _by_diagonals(region: Region, where: str) -> Iterator[Reason]:
    for slope, direction in (1, "rising"), (-1, "falling"):
        colours = diagonals(region, slope)
        a, b, c = map(len, colours)
        if not a == b == c:
            message = (
                f"with its {direction} diagonals in three colours by turns, {where} has {a:,}, "
                f"{b:,} and {counted(c, 'cell')} of them, "
                "but every straight tromino covers one of each"
            )
            yield Reason("colouring", message, colours)


def _by_lattice(region: Region, where: str) -> Iterator[Reason]:
    tiles = len(region) // 3
    for lattice in _lattices(region):
        if len(lattice) > tiles:
            row, col = (("even", "odd")[index % 2] for index in min(lattice))
            message = (
                f"{where} has {len(lattice):,} cells with an {row} row and an {col} column; an "
                "L-tromino covers at most one of them, and there is room for only "
                f"{counted(tiles, 'tile')}"
            )
            yield Reason("colouring", message, (lattice,))


_COLOURING_ARGUMENTS = {"l": _by_lattice, "domino": _by_chessboard, "straight": _by_diagonals}


def _part(region: Region) -> str:
    return f"the separate region at {min(region)}"


def _no_multiple(area: int, shape: str) -> str:
    cells, name, size = counted(area, "cell"), TILE_NAMES[shape][0], tile_size(shape)
    return f"{cells}, which is not a multiple of the {size} that each {name} covers"
