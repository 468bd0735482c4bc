"""What is wrong with a list of tiles: tiles off the board, on each other, or missing."""

from collections.abc import Callable, Sequence

from tromino.classroom.faults import Fault, Survey
from tromino.classroom.reading.judge import ListedTile
from tromino.model import Cell, Tile, tile_count

_Mend = Callable[[ListedTile, int], ListedTile]
# Each slip, and how to undo it on a board of a given side.
_SLIPS: dict[str, _Mend] = {
    "rows and columns are probably counted from 0; this form counts from 1": (
        lambda item, side: item._replace(row=item.row + 1, col=item.col + 1)
    ),
    "row and column are probably swapped; print the row first": (
        lambda item, side: item._replace(row=item.col, col=item.row)
    ),
    "the origin is probably at the bottom left; count rows from the top": (
        lambda item, side: item._replace(row=side + 1 - item.row)
    ),
    "c probably names the elbow's corner; name the missing corner, opposite it": (
        lambda item, side: item._replace(missing=5 - item.missing)
    ),
}


def survey_list(listed: Sequence[ListedTile], k: int, asked: Cell | None) -> Survey:
    side = 1 << k
    owners: dict[Cell, int] = {}
    tiles: list[Tile] = []
    faults: list[Fault] = []
    for item in listed:
        tile = item.tile
        inside = tuple([cell for cell in tile if 0 <= cell[0] < side and 0 <= cell[1] < side])
        taken = tuple([cell for cell in inside if cell in owners])
        if len(inside) < 3:
            faults.append(Fault(inside, f"{_name(item)} leaves the board"))
        elif taken:
            wording = f"{_name(item)} lies on that of line {owners[taken[0]]} at {{cells}}"
            faults.append(Fault(taken, wording))
        else:
            tiles.append(tile)
        for cell in inside:
            owners.setdefault(cell, item.line)
    free = [(row, col) for row in range(side) for col in range(side) if (row, col) not in owners]
    hole = free[0] if len(free) == 1 else asked if asked in free else None
    if len(free) > 1:
        wording = "no tile covers {cells}" + ("" if hole else ", and only one can be the hole")
        faults.append(Fault(tuple([cell for cell in free if cell != hole]), wording))
    if len(listed) != tile_count(k):
        wording = f"the board takes {tile_count(k):,} tiles, but the list has {len(listed):,}"
        return Survey(side, tiles, hole, [Fault((), wording), *faults])
    slips = [slip for slip, mend in _SLIPS.items() if faults and _fits(listed, mend, side, asked)]
    return Survey(side, tiles, hole, faults, slips)


def _name(item: ListedTile) -> str:
    return f"the tile '{item.row} {item.col} {item.missing}' of line {item.line}"


def _fits(listed: Sequence[ListedTile], mend: _Mend, side: int, hole: Cell | None) -> bool:
    taken = {hole}
    for item in listed:
        for cell in mend(item, side).tile:
            if cell in taken or not (0 <= cell[0] < side and 0 <= cell[1] < side):
                return False
            taken.add(cell)
    return True
