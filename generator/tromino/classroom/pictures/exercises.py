"""The boards of worksheets: black and white, with room for a pencil."""

from tromino.draw import geometry, palette
from tromino.draw.picture import Picture
from tromino.draw.scene import Element, Scene
from tromino.model import Cell, tile_count
from tromino.recursion import tile_board

_OUTLINE, _GRID = 0.07, 0.022
_GRID_GREY = "#9a9a9a"


def exercise_scene(k: int, hole: Cell, *, drawn: int, numbered: int, shaded: int) -> Scene:
    """The recursion's board, with its first so many tiles drawn, numbered and shaded."""
    side = 1 << k
    tiles = tile_board(k, hole).tiles
    fills = [palette.GREY_WASH if at < shaded else palette.PAPER for at in range(drawn)]
    elements: list[Element] = [
        geometry.grid(side, side, _GRID_GREY, _GRID),
        *geometry.tile_shapes(zip(tiles, fills, strict=False), _OUTLINE),
        *geometry.hole_elements(hole, side, ringed=False),
        geometry.polygons([geometry.rectangle(0, 0, side, side)], None, palette.INK, _OUTLINE),
        *geometry.indices(side, side),
    ]
    size = geometry.label_size(len(str(tile_count(k))))
    for number, (tile, fill) in enumerate(zip(tiles[:numbered], fills, strict=False), 1):
        elements += [geometry.cell_label(cell, str(number), size, fill) for cell in tile]
    title = Picture(k, hole).title()
    view = geometry.board_view(side, side, indexed=True)
    return Scene(view, palette.PAPER, tuple(elements), title, title)
