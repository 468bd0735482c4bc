"""The boards of worksheets: black and white, with room for a pencil."""

from tromino.classroom.sheets import Exercise
from tromino.draw import board, geometry, palette
from tromino.draw.picture import Picture
from tromino.draw.scene import Element, Scene
from tromino.recursion import tile_board

_OUTLINE, _GRID = 0.07, 0.022
_GRID_GREY = "#9a9a9a"


def exercise_scene(exercise: Exercise, solved: bool) -> Scene:
    """The recursion's board. The tiles that the exercise gives are numbered and shaded."""
    task, k, hole = exercise
    side, given = 1 << k, exercise.given
    tiles = tile_board(k, hole).tiles
    drawn = len(tiles) if solved or task == "number" else given
    numbered = len(tiles) if solved else given
    fills = [palette.GREY_WASH if at < given else palette.PAPER for at in range(drawn)]
    elements: list[Element] = [
        geometry.grid(side, side, _GRID_GREY, _GRID),
        *geometry.tile_shapes(zip(tiles, fills, strict=False), _OUTLINE),
        *geometry.hole_elements(hole, side, ringed=False),
        geometry.border(side, side, palette.INK, _OUTLINE),
        *geometry.indices(side, side),
    ]
    for number, (tile, fill) in enumerate(zip(tiles[:numbered], fills, strict=False), 1):
        elements += [board.number(cell, number, fill, k) for cell in tile]
    title = Picture(k, hole).title()
    view = geometry.board_view(side, side, indexed=True)
    return Scene(view, palette.PAPER, tuple(elements), title, title)
