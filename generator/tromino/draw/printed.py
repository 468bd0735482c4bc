"""Pictures of a matrix that a buggy program printed, for the lesson and for marking."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from tromino.draw import geometry, palette
from tromino.draw.scene import Element, Scene
from tromino.model import HOLE, L_FORMS, UNCOVERED, Cell, Region, regions_of, shape_of

SOUND, FAULTY = palette.LAST_LEVEL[0], palette.LEVELS[0]


def printed_scene(matrix: Sequence[Sequence[int]], hole: Cell) -> Scene:
    """Red where equal numbers make no L, where they are 0, and where `hole` is not the hole."""
    side = len(matrix)
    labels = {(row, col): str(n) for row, line in enumerate(matrix) for col, n in enumerate(line)}
    fills = {cell: _fill(piece, int(labels[cell])) for piece in _pieces(labels) for cell in piece}
    overwritten = {hole: FAULTY} if matrix[hole[0]][hole[1]] != HOLE else {}
    fills |= overwritten
    elements = [
        *painted_pieces(labels, fills, side),
        *map(geometry.stand_in, overwritten, overwritten.values()),
        *cell_labels(labels, fills),
        *geometry.indices(side, side),
    ]
    return Scene(geometry.board_view(side, side, indexed=True), palette.PAPER, (*elements,))


def painted_pieces(
    labels: Mapping[Cell, str], fills: Mapping[Cell, str], side: int
) -> list[Element]:
    """Each cell in its colour, and a line round each group of touching cells with one label."""
    elements: list[Element] = [
        geometry.polygons(geometry.squares(sorted(c for c in fills if fills[c] == fill)), fill)
        for fill in sorted(set(fills.values()))
    ]
    rims = [line for piece in _pieces(labels) for line in geometry.borders(piece)]
    return [*elements, geometry.polygons(rims, None, palette.INK, geometry.line_weight(side))]


def cell_labels(labels: Mapping[Cell, str], fills: Mapping[Cell, str]) -> list[Element]:
    """All in one size. Those of a colour come together, for a writer to set as one group."""
    size = geometry.label_size(max(map(len, labels.values()), default=1))
    cells = sorted(labels, key=lambda cell: (fills[cell], cell))
    return [geometry.cell_label(cell, labels[cell], size, fills[cell]) for cell in cells]


def _pieces(labels: Mapping[Cell, str]) -> list[Region]:
    places: dict[str, list[Cell]] = defaultdict(list)
    for cell, label in labels.items():
        places[label].append(cell)
    return [piece for cells in places.values() for piece in regions_of(cells)]


def _fill(piece: Region, number: int) -> str:
    if number == HOLE:
        return palette.HOLE
    return SOUND if number != UNCOVERED and shape_of(tuple(piece)) in L_FORMS else FAULTY
