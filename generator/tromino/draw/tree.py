"""The recursion tree: each call as a small board with its hole and its tile.

Lengths are in eighths of the root's side. A fourth row would have 64 boards, too many to read.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tromino.draw import geometry
from tromino.draw.annotations import annotations
from tromino.draw.board import Drawn
from tromino.draw.picture import Picture
from tromino.draw.scene import Disc, Element, Label, View
from tromino.model import tile_count
from tromino.recursion import Call, calls_to, covering_tile

MAX_DEPTH = 2
_SIDES = 8, 4, 2
_TOPS = 0, 11, 18
_SPREADS = {0: (), 1: (5.5,), 2: (10.4, 2.45)}
"""By the tree's depth, how far apart the four calls under a board are in each row."""
_SMALLEST_CELL = 0.25
"""Smaller cells are drawn at this size, with no grid."""
_WEIGHT, _TEXT = 0.07, 0.95


class _Node(NamedTuple):
    calls: tuple[Call, ...]
    """From the root to this one."""
    number: int
    """Of the tile that it places; for a single cell, of its caller's."""
    x: float
    """The middle of its top edge, from the root's."""

    @property
    def depth(self) -> int:
        return len(self.calls) - 1


def draw(picture: Picture) -> Drawn:
    style, depth = picture.inks, min(picture.k, MAX_DEPTH)
    root = _Node((Call(0, 0, picture.side, picture.hole),), min(1, picture.k), 0)
    running = calls_to(picture.k, picture.hole, picture.step) if picture.step else []
    elements = list(_branch(root, picture, running))
    reach = max(_SIDES[0] / 2 + 1.5, 1.5 * sum(_SPREADS[depth]) + _SIDES[depth] / 2)
    margin = 0.5 + 0.62 * _TEXT * (2 * len(str(picture.side)) + 2.5)
    for row in range(depth + 1):
        side, y = picture.side >> row, _TOPS[row] + _SIDES[row] / 2
        x = -reach - margin / 2
        elements.append(Label(x, y, f"{side}×{side}", _TEXT, style.quiet))
    top = 1.6 if picture.first_index is not None else 0.5
    bottom = _TOPS[depth] + _SIDES[depth] + (0.5, 1.8, 3.6)[max(0, min(picture.k - MAX_DEPTH, 2))]
    view = View(-reach - margin - 0.3, -top, 2 * reach + margin + 0.8, top + bottom, 24)
    return view, elements + _on_the_root(picture, view.width)


def _branch(node: _Node, picture: Picture, running: list[Call]) -> Iterator[Element]:
    style, depth, call = picture.inks, node.depth, node.calls[-1]
    foot = node.x, _TOPS[depth] + _SIDES[depth]
    children = []
    if depth < min(picture.k, MAX_DEPTH):
        spread, each = _SPREADS[min(picture.k, MAX_DEPTH)][depth], tile_count(picture.k - depth - 1)
        for n, quadrant in enumerate(call.divide()[1]):
            number = node.number + (1 + n * each if each else 0)
            children.append(_Node((*node.calls, quadrant), number, node.x + (n - 1.5) * spread))
    for child in children:
        paint = (
            (style.accent, 3 * _WEIGHT) if child.calls[-1] in running else (style.quiet, _WEIGHT)
        )
        paint = paint if _has_begun(child, picture) else (style.grid, _WEIGHT)
        yield geometry.strokes([(foot, (child.x, _TOPS[child.depth]))], *paint)
    yield from _board(node, picture, call in running)
    if not children and call.size > 2:
        colour = style.accent if call in running[:-1] else style.quiet
        yield from (Disc(node.x, foot[1] + 2 + 0.5 * n, 0.12, colour) for n in range(3))
    for child in children:
        yield from _branch(child, picture, running)


def _board(node: _Node, picture: Picture, is_running: bool) -> Iterator[Element]:
    style, k, call = picture.inks, picture.k, node.calls[-1]
    side, top = _SIDES[node.depth], _TOPS[node.depth]
    left, cell = node.x - side / 2, max(side / call.size, _SMALLEST_CELL)
    has_begun = _has_begun(node, picture)
    elements: list[Element] = [
        geometry.border(side, side, style.line if has_begun else style.grid, _WEIGHT)
    ]
    if cell == side / call.size:
        grid = geometry.grid(call.size, call.size, style.grid, _WEIGHT / 2 / max(1, cell))
        elements[:0] = geometry.moved([grid], 0, 0, cell)
    if has_begun and call.size > 1:
        tile, middle = call.divide()[0], call.size // 2
        shapes = geometry.tile_shapes([(tile, style.fill(tile, k))], _WEIGHT / max(1, cell))
        down, across = (side / 2 - (at + middle) * cell for at in (call.top, call.left))
        elements += geometry.moved(shapes, down, across, cell)
        elements.append(_number(node, k, style.accent if is_running else style.quiet))
    if has_begun or call.hole == picture.hole:
        shares = (call.hole[0] - call.top) / call.size, (call.hole[1] - call.left) / call.size
        down, across = (min(share * side, side - cell) for share in shares)
        elements += geometry.moved(_hole(node, picture), down, across, cell)
    if is_running:
        elements.append(geometry.border(side, side, style.accent, 3 * _WEIGHT))
    yield from geometry.moved(elements, top, left)


def _has_begun(node: _Node, picture: Picture) -> bool:
    return picture.step is None or node.number <= picture.step


def _hole(node: _Node, picture: Picture) -> list[Element]:
    style, origin = picture.inks, (0, 0)
    if tile := covering_tile(node.calls):
        fill = style.fill(tile, picture.k)
        return [*geometry.tile_shapes([((origin,), fill)], 0.05), geometry.stand_in(origin, fill)]
    return geometry.hole_elements(origin, 1, crossed=style.crossed_hole)


def _number(node: _Node, k: int, fill: str) -> Label:
    """The number of the call's tile: beside its board, or in the crowded last row, under it."""
    text, side, digits = str(node.number), _SIDES[node.depth], len(str(tile_count(k)))
    if node.depth < MAX_DEPTH:
        size = min(_TEXT, 3.6 / digits)
        return Label(side + 0.4 + 0.32 * size * len(text), side / 2, text, size, fill)
    return Label(side / 2, side + 0.9, text, min(_TEXT, 3.2 / digits), fill)


def _on_the_root(picture: Picture, across: float) -> list[Element]:
    scale = _SIDES[0] / picture.side
    elements = geometry.moved(annotations(picture, 0.4 * across / scale), 0, 0, scale)
    if picture.first_index is not None:
        for label in geometry.indices(*picture.size, picture.first_index, picture.inks.quiet):
            x, y = (at * scale if at > 0 else -0.7 for at in (label.x, label.y))
            elements.append(label._replace(x=x, y=y, size=0.7))
    return geometry.moved(elements, 0, -_SIDES[0] / 2)
