"""What is wrong with a printed board: its labels taken apart into tiles, a hole and faults."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import filterfalse
from typing import NamedTuple

from tromino.classroom.remarks import Remark, remark
from tromino.lesson.labels import HOLE_MARKS, SURE_MARKS, UNFILLED
from tromino.model import Cell, Tile, k_of, regions_of, shape_of
from tromino.recursion import tile_board

Rows = list[list[str]]
_Places = dict[str, list[Cell]]
"""Each label's cells, in reading order."""


class Survey(NamedTuple):
    """What lies on a board."""

    side: int
    tiles: Sequence[Tile]
    """The well-formed tiles."""
    hole: Cell | None
    faults: Sequence[Remark]
    slip: Remark | None = None
    """The likely cause of the faults in a list of tiles."""
    hides_tiles: bool = False
    """Whether it may be the recursion's tiling, under labels that touching tiles share."""


def is_right(survey: Survey, side: int | None, hole: Cell | None) -> bool:
    """Whether it is a valid tiling, with the side and the hole that were asked for, if any."""
    return not survey.faults and side in (None, survey.side) and hole in (None, survey.hole)


def is_first_tile(cells: Sequence[Cell], side: int) -> bool:
    """Whether cells lie round the board's centre, where the first call puts its tile."""
    middle = side // 2 - 1, side // 2
    return all(row in middle and col in middle for row, col in cells)


def survey_grid(rows: Rows, asked: Cell | None) -> Survey:
    """A tile is three cells in an L with one label that no cell touching them has."""
    places: _Places = defaultdict(list)
    for row, labels in enumerate(rows):
        for col, label in enumerate(labels):
            places[label].append((row, col))
    hole = _hole({label: cells[0] for label, cells in places.items() if len(cells) == 1}, asked)
    no_tile = _no_tile(places) | ({"0"} if _zero_is_unfilled(places, len(rows)) else set())
    tiles: list[Tile] = []
    misfits: dict[str, list[Tile]] = defaultdict(list)
    for label, cells in places.items():
        if _is_l(cells) and label not in no_tile:
            tiles.append(tuple(cells))
            continue
        for piece in map(tuple, map(sorted, regions_of(cells))):
            if _is_l(piece) and label not in no_tile:
                tiles.append(piece)
            elif piece != (hole,):
                misfits[label].append(piece)
    if hole and not misfits:
        return Survey(len(rows), tiles, hole, [])
    merged = _merged_tiles(rows, hole, misfits) if hole and no_tile.isdisjoint(misfits) else {}
    if merged and _names_directions(merged):
        return Survey(len(rows), list(merged), hole, [])
    labels_used = set(merged.values())
    hides_tiles = len(labels_used) > 1 and labels_used.isdisjoint({"0", *no_tile})
    hole, faults = _faults(rows, places, misfits, no_tile, hole, asked)
    return Survey(len(rows), tiles, hole, faults, hides_tiles=hides_tiles)


def _faults(
    rows: Rows,
    places: _Places,
    misfits: dict[str, list[Tile]],
    no_tile: set[str],
    hole: Cell | None,
    asked: Cell | None,
) -> tuple[Cell | None, list[Remark]]:
    """The faults, and the hole unless it turns out to be a stray cell."""
    faults = []
    pieces = [(label, piece) for label, its in misfits.items() for piece in its]
    if hole is None and len(pieces) == 1 and len(pieces[0][1]) in (1, 4):
        # All is well but that the one cell left over has a tile's label.
        label, piece = pieces[0]
        cells = tuple(places[label])
        is_shared = len(cells) == 4
        faults.append(
            Remark("no_lone_label", cells, label)
            if is_shared
            else Remark("left_over", piece, label)
        )
    else:
        for label, its in misfits.items():
            cells = tuple(places[label])
            if label in no_tile and len(cells) > 1:
                is_mark = hole is None and label != "0"
                faults.append(Remark("many_holes" if is_mark else "unfilled", cells, label))
            else:
                faults += [_fault(label, piece, len(cells)) for piece in _to_blame(its)]
    # A stray cell is the cause, and the tile that lacks it only the effect.
    faults.sort(key=lambda f: (len(f.cells) == 2 and f.label not in no_tile, f.cells[0]))
    if asked and max(asked) < len(rows):
        label = rows[asked[0]][asked[1]]
        marked = hole and rows[hole[0]][hole[1]] in SURE_MARKS
        if not marked and hole != asked and label not in HOLE_MARKS:
            faults.insert(0, Remark("overwritten", (asked,), label))
            # The cell with a label of its own is then only a stray.
            if hole and rows[hole[0]][hole[1]] == "0":
                faults.append(Remark("unfilled", (hole,), "0"))
            elif hole:
                faults.append(_fault(rows[hole[0]][hole[1]], (hole,), 1))
            hole = None
    return hole, faults or [remark("no_hole")]


def _zero_is_unfilled(places: _Places, side: int) -> bool:
    """Whether cells of 0 were never filled. Many programs give 0 to the hole or to a tile."""
    zeros = places.get("0", [])
    if len(zeros) < 2:
        return False
    others = {label: len(cells) for label, cells in places.items() if label != "0"}
    if max(others.values(), default=0) > 3:
        return False  # Labels are used again, and so may 0 be.
    if not _is_l(zeros):
        return len(zeros) != 4 or 1 in others.values()  # Or else it is the hole and a tile.
    if is_first_tile(zeros, side):
        return False
    numbers = {label for label, count in others.items() if count > 1}
    in_order = {str(number) for number in range(1, len(numbers) + 1)}
    return all(map(str.isdecimal, numbers)) and numbers != in_order


def _merged_tiles(rows: Rows, hole: Cell, misfits: dict[str, list[Tile]]) -> dict[Tile, str]:
    """The label of each of the recursion's tiles, if each has just one."""
    k = k_of(len(rows))
    if k is None or any(len(piece) % 3 for pieces in misfits.values() for piece in pieces):
        return {}
    labels = {tile: {rows[row][col] for row, col in tile} for tile in tile_board(k, hole).tiles}
    if any(len(found) > 1 for found in labels.values()):
        return {}
    return {tile: found.pop() for tile, found in labels.items()}


def _names_directions(labels: dict[Tile, str]) -> bool:
    """Whether tiles have the same label just when they point the same way: UL, UR, LL, LR."""
    pairs = {(label, shape_of(tile)) for tile, label in labels.items()}
    return len(pairs) == len(set(labels.values())) == len({shape for _, shape in pairs})


def _no_tile(places: _Places) -> set[str]:
    """The labels of cells never filled.

    So is the one letter or sign among numbers, the one sign among letters, and "." by itself.
    """
    found = {label for label in filterfalse(str.isdecimal, places) if label.lower() in UNFILLED}
    labels = {label for label, cells in places.items() if len(cells) > 1} - found
    if all(map(str.isdecimal, labels)):
        return found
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
