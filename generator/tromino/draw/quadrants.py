"""One call's four quadrants, drawn apart: each is a smaller board with one hole."""

from tromino.draw import geometry, palette
from tromino.draw.annotations import annotations
from tromino.draw.board import Drawn, all_tiles, hole_label, number, older_stand_in
from tromino.draw.look import Area
from tromino.draw.picture import Picture
from tromino.draw.scene import Element
from tromino.errors import TrominoError
from tromino.model import Cell, Tile
from tromino.recursion import Call, calls_to, covering_tile

GAP = 0.6
_MAX_SIDE_FOR_GRID = 256


def draw(picture: Picture) -> Drawn:
    style, k = picture.inks, picture.k
    calls = calls_to(k, picture.hole, picture.step or 1)
    top, left, size, _ = call = calls[-1]
    half, gap = size // 2, GAP * max(1, size / 8)

    def shifted(at: int) -> float:
        """Where a row or a column of the call starts."""
        return at + gap * (at >= half)

    def place(area: Area) -> tuple[float, float, float, float]:
        row, col = area.top - top, area.left - left
        if min(row, col) < 0 or max(row + area.rows, col + area.cols) > size:
            shown = Area(top, left, size, size).in_words()
            raise TrominoError(
                f"this view shows only {shown}, not {area.in_words()}; mark those cells"
            )
        y, x = shifted(row), shifted(col)
        return y, x, shifted(row + area.rows - 1) + 1 - y, shifted(col + area.cols - 1) + 1 - x

    elements: list[Element] = []
    for quadrant in call.divide()[1]:
        tile = covering_tile([*calls, quadrant])
        own = _quadrant(quadrant, tile, quadrant.hole == call.hole, picture)
        elements += geometry.moved(own, shifted(quadrant.top - top), shifted(quadrant.left - left))
    if picture.first_index is not None:
        for at in range(size):
            above = geometry.indices(0, 1, picture.first_index + left + at, style.quiet)
            beside = geometry.indices(1, 0, picture.first_index + top + at, style.quiet)
            elements += geometry.moved(above, 0, shifted(at)) + geometry.moved(
                beside, shifted(at), 0
            )
    view = geometry.board_view(size, size, picture.first_index is not None)
    view = view._replace(width=view.width + gap, height=view.height + gap)
    return view, elements + annotations(picture, size + gap, place)


def _quadrant(call: Call, tile: Tile | None, is_home: bool, picture: Picture) -> list[Element]:
    """A quadrant at the origin. Its hole is the real one, or else a cell of `tile`."""
    style, side = picture.inks, 2 * call.size
    weight = geometry.line_weight(side)
    elements = geometry.empty_board(call.size, weight, style)[side > _MAX_SIDE_FOR_GRID :]
    cell: Cell = call.hole[0] - call.top, call.hole[1] - call.left
    fill = style.fill(tile, picture.k) if tile else palette.HOLE
    if tile is None:
        elements += geometry.hole_elements(cell, side, not style.numbered, style.crossed_hole)
    else:
        elements += geometry.tile_shapes([((cell,), fill)], weight)
        if not is_home:
            elements.append(geometry.stand_in(cell, fill))
        elif not style.numbered:
            elements.append(older_stand_in(cell, fill))
        if side >= 2 * geometry.RING_FROM_SIDE:
            elements += geometry.finder(cell[1] + 0.5, cell[0] + 0.5, side // 2, style.accent)
    if style.numbered and tile:
        value = all_tiles(picture.k, picture.hole).index(tile) + 1
        elements.append(number(cell, value, fill, picture.k))
    elif style.numbered:
        elements.append(hole_label(cell, picture))
    return elements
