"""What is wrong with a printed board: its labels taken apart into tiles, a hole and faults."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tromino.classroom.reading.lines import BLANK
from tromino.classroom.reading.squares import SURE_MARKS, Rows
from tromino.model import Cell, Tile, regions_of

HOLE_MARKS = (*SURE_MARKS, "x", "None", "null", "nan", "NaN", ".", "0")
"""The usual marks for the hole, surest first. Any label that occurs once will do."""
UNFILLED = ("-1", BLANK, "none", "null", "nan")
"""What stands for no tile, in lower case. 0 is not here: many programs count tiles from it."""

_MOST_CELLS = 6
_LONGEST_LABEL = 12


class Fault(NamedTuple):
    cells: Tile
    wording: str
    """With {cells} and {label} to fill in. A large board's faults are mostly never printed."""
    label: str = ""

    def __str__(self) -> str:
        return self.wording.format(cells=listed(self.cells), label=shown(self.label))


class Survey(NamedTuple):
    """What lies on a board."""

    side: int
    tiles: Sequence[Tile]
    """The well-formed tiles."""
    hole: Cell | None
    faults: Sequence[Fault]
    slips: Sequence[str] = ()


def listed(cells: Sequence[Cell]) -> str:
    """Cells in words.

    >>> listed([(0, 0), (0, 1), (7, 7)])
    '(0, 0), (0, 1) and (7, 7)'
    """
    parts = [f"({row}, {col})" for row, col in cells[:_MOST_CELLS]]
    if len(cells) > _MOST_CELLS:
        parts.append(f"{len(cells) - _MOST_CELLS:,} more")
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def shown(label: str) -> str:
    """A label for a message: short, and quoted unless it is a number or letters."""
    if label == BLANK:
        return "(blank)"
    label = label if len(label) <= _LONGEST_LABEL else f"{label[:_LONGEST_LABEL]}..."
    return label if label.removeprefix("-").isalnum() else repr(label)


def survey_grid(rows: Rows, asked: Cell | None) -> Survey:
    """A tile is three cells in an L with one label that no cell touching them has."""
    places: dict[str, list[Cell]] = defaultdict(list)
    for row, labels in enumerate(rows):
        for col, label in enumerate(labels):
            places[label].append((row, col))
    tiles: list[Tile] = []
    misfits: list[tuple[str, Tile]] = []
    for label, cells in places.items():
        regions = [cells] if _is_l(cells) else map(sorted, regions_of(cells))
        for piece in map(tuple, regions):
            if _is_l(piece) and label.lower() not in UNFILLED:
                tiles.append(piece)
            else:
                misfits.append((label, piece))
    hole = _hole({label: cells[0] for label, cells in places.items() if len(cells) == 1}, asked)
    misfits = [(label, piece) for label, piece in misfits if piece != (hole,)]
    if hole is None and not misfits:
        wording = "tiles cover every cell, so there is no hole"
        return Survey(len(rows), tiles, None, [Fault((), wording)])
    if hole is None and len(misfits) == 1 and len(misfits[0][1]) in (1, 4):
        label, piece = misfits[0]
        return _shared_mark(len(rows), tiles, label, piece, tuple(places[label]))
    by_label: dict[str, list[Tile]] = defaultdict(list)
    for label, piece in misfits:
        by_label[label].append(piece)
    unfilled = [label for label in by_label if label.lower() in UNFILLED and len(places[label]) > 1]
    faults = [
        _fault(label, piece, len(places[label]))
        for label, pieces in by_label.items()
        if label not in unfilled
        for piece in _to_blame(pieces)
    ]
    for label in unfilled:
        wording = (
            "the hole's mark {label} must occur once, but is at {cells}"
            if hole is None
            else "no tile covers {cells}, where the label is {label}"
        )
        faults.append(Fault(tuple(places[label]), wording, label))
    # A stray cell is the cause, and the tile that lacks it only the effect.
    faults.sort(key=lambda f: (len(f.cells) == 2 and f.label not in unfilled, f.cells[0]))
    return Survey(len(rows), tiles, hole, faults, list(_slips(faults)))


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


def _shared_mark(side: int, tiles: list[Tile], label: str, piece: Tile, cells: Tile) -> Survey:
    """All is well but that the one cell left over has a tile's label."""
    wording = "no label occurs just once to mark the hole: {label} is at {cells}"
    middle = side // 2 - 1, side // 2
    central = sum(row in middle and col in middle for row, col in cells) >= 3
    slip = (
        f"the hole probably shares the label {shown(label)} with "
        + ("the first tile" if central and len(cells) == 4 else "a tile")
        + "; mark the hole -1 and count the tiles from 1"
    )
    at_fault = cells if len(cells) == 4 else piece
    if at_fault != cells:
        wording = "the cell left over, {cells}, has the label {label}, which tiles have too"
    return Survey(side, tiles, None, [Fault(at_fault, wording, label)], [slip])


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


def _fault(label: str, piece: Tile, occurrences: int) -> Fault:
    if len(piece) == 1 and occurrences == 1:
        wording = "{cells} is in no tile: no other cell has its label {label}"
    elif len(piece) == 1:
        wording = "{cells} is cut off from the rest of tile {label}"
    elif len(piece) == 3:
        wording = "tile {label} is straight, not an L: {cells}"
    else:
        wording = f"tile {{label}} has {len(piece):,} cells, not 3: {{cells}}"
    return Fault(piece, wording, label)


def _slips(faults: Sequence[Fault]) -> Iterator[str]:
    zeros = sum(len(fault.cells) for fault in faults if fault.label == "0")
    if zeros > 4:
        yield "the cells labelled 0 were probably never filled; check that each quadrant is called"
    elif faults and all(len(fault.cells) > 3 and len(fault.cells) % 3 == 0 for fault in faults):
        yield "tiles that touch probably share a label; give each tile its own number"
