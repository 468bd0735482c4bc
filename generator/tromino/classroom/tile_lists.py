"""What is wrong with a list of tiles: tiles off the board, on each other, or missing."""

from collections.abc import Callable, Sequence

from tromino.classroom.faults import Survey
from tromino.classroom.reading.judge import ListedTile
from tromino.classroom.remarks import Remark, remark
from tromino.model import Cell, Tile, tile_count

_Mend = Callable[[ListedTile, int], ListedTile]
# Each slip, and how to undo it on a board of a given side.
_SLIPS: dict[str, _Mend] = {
    "list_from_zero": lambda item, side: item._replace(row=item.row + 1, col=item.col + 1),
    "list_swapped": lambda item, side: item._replace(row=item.col, col=item.row),
    "list_bottom_left": lambda item, side: item._replace(row=side + 1 - item.row),
    "list_elbow": lambda item, side: item._replace(missing=5 - item.missing),
}


def survey_list(listed: Sequence[ListedTile], k: int, asked: Cell | None) -> Survey:
    side = 1 << k
    owners: dict[Cell, int] = {}
    tiles: list[Tile] = []
    faults: list[Remark] = []
    for item in listed:
        tile = item.tile
        inside = tuple([cell for cell in tile if 0 <= cell[0] < side and 0 <= cell[1] < side])
        taken = tuple([cell for cell in inside if cell in owners])
        if len(inside) < 3:
            faults.append(remark("off_board", inside, entry=_entry(item), line=item.line))
        elif taken:
            other = owners[taken[0]]
            faults.append(remark("overlap", taken, entry=_entry(item), line=item.line, other=other))
        else:
            tiles.append(tile)
        for cell in inside:
            owners.setdefault(cell, item.line)
    free = [(row, col) for row in range(side) for col in range(side) if (row, col) not in owners]
    hole = free[0] if len(free) == 1 else asked if asked in free else None
    if len(free) > 1:
        uncovered = tuple([cell for cell in free if cell != hole])
        faults.append(remark("uncovered" if hole else "uncovered_or_hole", uncovered))
    if len(listed) != tile_count(k):
        length = remark("list_length", due=tile_count(k), count=len(listed))
        return Survey(side, tiles, hole, [length, *faults])
    slips = (remark(key) for key, mend in _SLIPS.items() if _fits(listed, mend, side, asked))
    return Survey(side, tiles, hole, faults, next(slips, None) if faults else None)


def _entry(item: ListedTile) -> str:
    return f"{item.row} {item.col} {item.missing}"


def _fits(listed: Sequence[ListedTile], mend: _Mend, side: int, hole: Cell | None) -> bool:
    taken = {hole}
    for item in listed:
        for cell in mend(item, side).tile:
            if cell in taken or not (0 <= cell[0] < side and 0 <= cell[1] < side):
                return False
            taken.add(cell)
    return True
