"""The call that places a tile: its quadrants, and the three holes that the tile makes.

The cut is the same picture a moment earlier, before the tile is placed.
"""

from tromino.draw import board, geometry
from tromino.draw.annotations import annotations
from tromino.draw.picture import CUT, Picture
from tromino.recursion import calls_to, covering_tile


def draw(picture: Picture) -> board.Drawn:
    style, k, side, step = picture.inks, picture.k, picture.side, picture.step or 1
    calls = calls_to(k, picture.hole, step)
    top, left, size, hole = call = calls[-1]
    placed = {} if picture.view == CUT else {step: call.divide()[0]}
    earlier = dict(enumerate(board.all_tiles(k, picture.hole)[: step - 1], 1)) if step > 1 else {}
    bold = board.bold(side, size)
    lines = geometry.grid(size, size, style.accent, bold, size // 2)
    elements = [*board.empty(picture), *geometry.moved([lines], top, left)]
    elements += board.painted(earlier.values(), k, style) + board.painted(placed.values(), k, style)
    if step > 1:
        elements = [*board.wash(call, style), *elements, board.frame(call, style, bold)]
    for tile in placed.values():
        elements += [geometry.stand_in(cell, style.fill(tile, k)) for cell in tile]
    if (older := covering_tile(calls)) and not style.numbered:
        elements.append(board.older_stand_in(hole, style.fill(older, k)))
    if side >= 2 * geometry.RING_FROM_SIDE:
        elements += geometry.finder(left + size / 2, top + size / 2, side, style.accent)
    elements += board.way_to(calls, style)
    elements += board.on_top(picture, earlier | placed)
    return board.view_of(picture), elements + annotations(picture, side)
