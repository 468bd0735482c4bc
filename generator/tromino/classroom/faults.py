"""What is wrong with a printed board: its labels taken apart into tiles, a hole and faults."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tromino.classroom.reading.lines import BLANK
from tromino.classroom.reading.squares import SURE_MARKS, Rows
from tromino.classroom.remarks import Remark, remark
from tromino.model import Cell, Tile, regions_of

HOLE_MARKS = (*SURE_MARKS, "x", "None", "null", "nan", "NaN", ".", "0")
"""The usual marks for the hole, surest first. Any label that occurs once will do."""
UNFILLED = ("-1", BLANK, "none", "null", "nan")
"""What stands for no tile, in lower case. 0 is not here: many programs count tiles from it."""


class Survey(NamedTuple):
    """What lies on a board."""

    side: int
    tiles: Sequence[Tile]
    """The well-formed tiles."""
    hole: Cell | None
    faults: Sequence[Remark]
    slip: Remark | None = None
    """The likely cause of the faults, where finding them shows it."""


def survey_grid(rows: Rows, asked: Cell | None) -> Survey:
    """A tile is three cells in an L with one label that no cell touching them has."""
    places: dict[str, list[Cell]] = defaultdict(list)
    for row, labels in enumerate(rows):
        for col, label in enumerate(labels):
            places[label].append((row, col))
    no_tile = _no_tile(places)
    tiles: list[Tile] = []
    misfits: list[tuple[str, Tile]] = []
    for label, cells in places.items():
        regions = [cells] if _is_l(cells) else map(sorted, regions_of(cells))
        for piece in map(tuple, regions):
            if _is_l(piece) and label not in no_tile:
                tiles.append(piece)
            else:
                misfits.append((label, piece))
    hole = _hole({label: cells[0] for label, cells in places.items() if len(cells) == 1}, asked)
    misfits = [(label, piece) for label, piece in misfits if piece != (hole,)]
    if hole is None and len(misfits) == 1 and len(misfits[0][1]) in (1, 4):
        label, piece = misfits[0]
        return _shared_mark(len(rows), tiles, label, piece, tuple(places[label]), asked)
    by_label: dict[str, list[Tile]] = defaultdict(list)
    for label, piece in misfits:
        by_label[label].append(piece)
    faults = []
    for label, pieces in by_label.items():
        if label in no_tile and len(places[label]) > 1:
            faults.append(Remark("unfilled" if hole else "many_holes", tuple(places[label]), label))
        else:
            faults += [_fault(label, piece, len(places[label])) for piece in _to_blame(pieces)]
    # A stray cell is the cause, and the tile that lacks it only the effect.
    faults.sort(key=lambda f: (len(f.cells) == 2 and f.label not in no_tile, f.cells[0]))
    if hole is None and not faults:
        faults.append(remark("no_hole"))
    if faults and asked and max(asked) < len(rows):
        label = rows[asked[0]][asked[1]]
        marked = hole and rows[hole[0]][hole[1]] in SURE_MARKS
        if not marked and hole != asked and label not in HOLE_MARKS:
            faults.insert(0, Remark("overwritten", (asked,), label))
            # The cell with a label of its own is then only a stray.
            if hole:
                faults.append(_fault(rows[hole[0]][hole[1]], (hole,), 1))
            hole = None
    return Survey(len(rows), tiles, hole, faults)


def _no_tile(places: dict[str, list[Cell]]) -> set[str]:
    """The labels of cells never filled.

    So is the one letter or sign among numbers, the one sign among letters, and "." by itself.
    """
    found = {label for label in places if label.lower() in UNFILLED}
    labels = {label for label, cells in places.items() if len(cells) > 1} - found
    if labels == {"."}:
        return found | labels
    for is_usual in str.isdecimal, str.isalnum:
        odd = {label for label in labels if not is_usual(label.removeprefix("-"))}
        if len(odd) == 1 and len(labels) > 2:
            return found | odd
    return found


def _is_l(cells: Sequence[Cell]) -> bool:
    if len(cells) != 3:
        return False
    (top, a), (_, b), (bottom, c) = cells
    return bottom - top == 1 and max(a, b, c) - min(a, b, c) == 1


def _hole(lone: dict[str, Cell], asked: Cell | None) -> Cell | None:
    """The hole among the cells whose label occurs once. Only a wrong board has a choice."""
    for mark in HOLE_MARKS:
        if mark in lone:
            return lone[mark]
    if len(lone) == 1:
        return next(iter(lone.values()))
    return asked if asked in lone.values() else None


def _shared_mark(
    side: int, tiles: list[Tile], label: str, piece: Tile, cells: Tile, asked: Cell | None
) -> Survey:
    """All is well but that the one cell left over has a tile's label."""
    middle = side // 2 - 1, side // 2
    first = len(cells) == 4 and sum(row in middle and col in middle for row, col in cells) >= 3
    if len(cells) == 4:
        fault = Remark("no_lone_label", cells, label)
    else:
        fault = Remark("left_over", piece, label)
    # A hole is marked 0 or 1, or with a letter. Any other number was written over the mark.
    if label.isdecimal() and label != "0" and len(cells) == 4 and (side == 2 or not first):
        faults = [Remark("overwritten", (asked,), label)] if asked in cells else []
        return Survey(side, tiles, None, [*faults, fault], remark("hole_covered"))
    slip = remark("shares_first" if first else "shares_other", label=label)
    return Survey(side, tiles, None, [fault], slip)


def _to_blame(pieces: list[Tile]) -> list[Tile]:
    """Of one label's misshapen pieces, two cells that meet are most of a tile; a third strayed."""
    if sum(map(len, pieces[:4])) not in (2, 3):
        return pieces
    cells = sorted(cell for piece in pieces for cell in piece)
    strays = [
        (row, col)
        for row, col in cells
        if not any(max(abs(row - r), abs(col - c)) == 1 for r, c in cells)
    ]
    if len(cells) == 2 and not strays:
        return [tuple(cells)]
    return [tuple(strays)] if len(strays) == 1 else pieces


def _fault(label: str, piece: Tile, occurrences: int) -> Remark:
    if len(piece) == 1:
        return Remark("stray" if occurrences == 1 else "cut_off", piece, label)
    return remark("straight" if len(piece) == 3 else "tile_size", piece, label, count=len(piece))
