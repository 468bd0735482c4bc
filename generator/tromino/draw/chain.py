"""A finished board with its chain picked out: the k tiles that the hole decides.

They lie at the centres of the sub-boards that hold the hole. Every other sub-board has its hole in
a corner, so its tiles follow from the chain.
"""

from typing import Any

from tromino.draw import board, geometry, palette
from tromino.draw.annotations import annotations
from tromino.draw.finished import finished_tiles
from tromino.draw.picture import Picture
from tromino.draw.scene import Disc, Element
from tromino.recursion import chain_of

FADE = 0.72
"""How much of the paper's colour the other tiles take."""
_ALIKE = 1.2
"""The contrast below which two colours may run together."""


def draw(picture: Picture) -> board.Drawn:
    style, k, side = picture.inks, picture.k, picture.side
    weight, calls = geometry.line_weight(side), chain_of(k, picture.hole)
    # Black and white has no colour to pick a tile out with, so it uses the grid's grey.
    hues = style.levels if style.coloured else (style.grid,)
    fills = {call.divide()[0]: hues[n % len(hues)] for n, call in enumerate(calls)}

    def faded(colour: Any) -> Any:
        return colour and palette.mixed(colour, style.paper or palette.PAPER, FADE)

    chain = [geometry.tile_shapes([each], weight)[0] for each in fills.items()]
    rest = board.empty(picture)
    if style.tiled:
        finished = finished_tiles(k, picture.hole, style)
        rest = tuple(s._replace(fill=faded(s.fill), stroke=faded(s.stroke)) for s in finished)
    elements: list[Element] = [
        *rest,
        *chain,
        *(board.frame(call, style, board.bold(side, call.size)) for call in calls),
        # A frame of the chain's own colour would join two of its tiles, so outline them again.
        *(s._replace(fill=None) for s in chain if palette.contrast(s.fill, style.accent) < _ALIKE),
    ]
    # The frames lead the eye to the hole, and a large board's ring would only cross them.
    elements += [each for each in board.on_top(picture, {}) if not isinstance(each, Disc)]
    for n, tile in board.shown_tiles(picture).items() if style.numbered else ():
        ground = fills.get(tile) or faded(style.fill(tile, k))
        elements += [board.number(cell, n, ground, k) for cell in tile]
    return board.view_of(picture), elements + annotations(picture, side)
