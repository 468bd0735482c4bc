"""Read back a picture of several small boards: each border, and the hole and tile inside it."""

import re
from collections.abc import Iterator

from tromino.draw.picture import QUADRANTS, Picture
from tromino.draw.tree import MAX_DEPTH
from tromino.recursion import Call, calls_to

Corners = list[tuple[float, float]]
_NUMBER = r"-?[\d.]+"


def small_boards_fault(picture: Picture, svg: str) -> str | None:
    if picture.view == QUADRANTS:
        calls = calls_to(picture.k, picture.hole, picture.step or 1)[-1].divide()[1]
    else:
        calls = tuple(_below(Call(0, 0, picture.side, picture.hole), MAX_DEPTH))
    boards: list[tuple[Corners, list[Corners]]] = []
    for is_filled, corners in polygons_in(svg):
        if is_filled:
            boards[-1][1].append(corners)
        elif not boards or corners != boards[-1][0]:  # A frame repeats its board's border.
            boards.append((corners, []))
    if len(boards) != len(calls):
        return "a sub-board is missing"
    for call, (border, shapes) in zip(calls, boards, strict=True):
        if not shapes and picture.step is None:
            return "a sub-board has no hole"
        if not all(_is_in_place(corners, border, call) for corners in shapes):
            return "a sub-board's hole or tile is misplaced"
    return None


def _below(call: Call, depth: int) -> Iterator[Call]:
    yield call
    for quadrant in call.divide()[1] if depth and call.size > 1 else ():
        yield from _below(quadrant, depth - 1)


def _is_in_place(corners: Corners, border: Corners, call: Call) -> bool:
    """Whether a square lies over the call's hole, or an L over its tile and not its fourth cell."""
    (top, left), (bottom, _) = min(border), max(border)

    def covers_cell(row: int, col: int) -> bool:
        y, x = (
            start + (at + 0.5) * (bottom - top) / call.size
            for start, at in ((top, row - call.top), (left, col - call.left))
        )
        return covers(corners, y, x)

    if len(corners) == 4:
        return covers_cell(*call.hole)
    middle = call.top + call.size // 2, call.left + call.size // 2
    block = [(middle[0] - up, middle[1] - back) for up in (1, 0) for back in (1, 0)]
    return tuple(cell for cell in block if covers_cell(*cell)) == call.divide()[0]


def covers(corners: Corners, y: float, x: float) -> bool:
    # Inside an upright polygon, an odd number of corners lie above and to the left.
    return sum(cy < y and cx < x for cy, cx in corners) % 2 == 1


def polygons_in(svg: str) -> Iterator[tuple[bool, Corners]]:
    """Whether each closed path is filled, and its corners as (y, x)."""
    for tag in re.findall("<path [^>]*", svg):
        if outline := re.search(rf' d="M({_NUMBER}) ({_NUMBER})((?:[hv]{_NUMBER})+)z"', tag):
            x, y = float(outline[1]), float(outline[2])
            corners = [(y, x)]
            for axis, length in re.findall(rf"([hv])({_NUMBER})", outline[3]):
                x, y = (x + float(length), y) if axis == "h" else (x, y + float(length))
                corners.append((y, x))
            yield ' fill="none"' not in tag, corners
