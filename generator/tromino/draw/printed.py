"""The picture of a matrix that a buggy program printed."""

from collections import defaultdict
from collections.abc import Sequence

from tromino.draw import geometry, palette
from tromino.draw.scene import Element, Scene
from tromino.model import HOLE, L_FORMS, UNCOVERED, Cell, Region, regions_of, shape_of

SOUND, FAULTY = palette.LAST_LEVEL[0], palette.LEVELS[0]


def printed_scene(matrix: Sequence[Sequence[int]], hole: Cell) -> Scene:
    """Red where equal numbers make no L, where they are 0, and where `hole` is not the hole."""
    side = len(matrix)
    places: dict[int, list[Cell]] = defaultdict(list)
    for row, numbers in enumerate(matrix):
        for col, number in enumerate(numbers):
            places[number].append((row, col))
    pieces = {piece: number for number, cells in places.items() for piece in regions_of(cells)}
    fills = {cell: _fill(piece, number) for piece, number in pieces.items() for cell in piece}
    overwritten = matrix[hole[0]][hole[1]] != HOLE
    if overwritten:
        fills[hole] = FAULTY

    elements: list[Element] = [
        geometry.polygons(geometry.squares(sorted(c for c in fills if fills[c] == fill)), fill)
        for fill in sorted(set(fills.values()))
    ]
    rims = [line for piece in pieces for line in geometry.borders(piece)]
    elements.append(geometry.polygons(rims, None, palette.INK, geometry.line_weight(side)))
    if overwritten:
        elements.append(geometry.stand_in(hole, FAULTY))
    size = geometry.label_size(max(len(str(number)) for number in places))
    for row, col in sorted(fills, key=lambda cell: (fills[cell], cell)):
        elements.append(
            geometry.cell_label((row, col), str(matrix[row][col]), size, fills[row, col])
        )
    view = geometry.board_view(side, side, indexed=True)
    return Scene(view, palette.PAPER, (*elements, *geometry.indices(side, side)), "", "")


def _fill(piece: Region, number: int) -> str:
    if number == HOLE:
        return palette.HOLE
    return SOUND if number != UNCOVERED and shape_of(tuple(piece)) in L_FORMS else FAULTY
