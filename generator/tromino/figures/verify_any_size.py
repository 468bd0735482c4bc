"""Read back the two views for any size: their boards and tiles, and the formulas beside them."""

import re
from itertools import groupby

from tromino.draw.picture import Picture
from tromino.figures.verify_views import Corners, covers, polygons_in

_COST_ROWS = [
    "1 2 k c",
    "4 2 k−1 4c",
    "16 2 k−2 16c",
    "4 k−1 2 4 k−1 c",
    "4 k 1 4 k c",
    "c + 4c + … + 4 k c = Θ(4 k )",
]
"""Under the heads, with a space wherever the text is raised or comes down again."""
_AROUND = (-1, -1), (-1, 1), (1, -1), (1, 1)


def general_fault(picture: Picture, svg: str) -> str | None:
    shapes = list(polygons_in(svg))
    side = max(max(corners) for _, corners in shapes)[0]
    filled = [corners for is_filled, corners in shapes if is_filled]
    holes = [corners for corners in filled if len(corners) == 4 and _side(corners) == 1]
    tiles = [corners for corners in filled if len(corners) == 6]
    if len(holes) != 1 or len(tiles) != 1:
        return "there is not just one hole and one tile"
    home = tuple(1 if at >= picture.side // 2 else -1 for at in picture.hole)
    if tuple(1 if at >= side / 2 else -1 for at in min(holes[0])) != home:
        return "the hole is in the wrong quadrant"
    if _left_open(tiles[0], side / 2, side / 2) != [home]:
        return "the tile does not cover a cell of each other quadrant"
    words = [text for _, text in _texts(svg)]
    is_right = words == ["2", "k", *["2", "k−1"] * 2, *["2", "k−1", "×2", "k−1"] * 4]
    return None if is_right else "a length is wrong"


def cost_fault(svg: str) -> str | None:
    shapes = list(polygons_in(svg))
    boards = sorted((corners for is_filled, corners in shapes if not is_filled), key=_middle)
    rows = [list(row) for _, row in groupby(boards, lambda corners: _middle(corners)[0])]
    counts, sides = [len(row) for row in rows], [_side(row[0]) for row in rows]
    if len(rows) != 5 or counts[:3] != [1, 4, 16] or counts[4] != 4 * counts[3]:
        return "a board does not have four under it"
    if any(abs(sides[n] - 2 * sides[n + 1]) > 0.01 for n in (0, 1, 3)):
        return "a board is not half as wide as the one above"
    tiles = [corners for _, corners in shapes if len(corners) == 6 and _side(corners) < sides[2]]
    if sorted(map(_middle, tiles)) != [_middle(board) for row in rows[:4] for board in row]:
        return "a call has no tile at its centre"
    return None if _lines(svg)[1:] == _COST_ROWS else "a number is wrong"


def _left_open(tile: Corners, y: float, x: float) -> list[tuple[int, int]]:
    """The directions from (y, x) in which the tile does not cover the nearest cell."""
    return [(dy, dx) for dy, dx in _AROUND if not covers(tile, y + dy / 2, x + dx / 2)]


def _side(corners: Corners) -> float:
    return max(corners)[0] - min(corners)[0]


def _middle(corners: Corners) -> tuple[float, float]:
    ys, xs = zip(*corners, strict=True)
    return round((min(ys) + max(ys)) / 2, 2), round((min(xs) + max(xs)) / 2, 2)


def _texts(svg: str) -> list[tuple[float | None, str]]:
    """Each text with its y. A raised one, which has a size of its own, has None."""
    found = re.findall(r'<text([^>]*) y="([^"]*)"[^>]*>([^<]*)<', svg)
    return [(None if "font-size" in before else float(y), text) for before, y, text in found]


def _lines(svg: str) -> list[str]:
    """The texts of each height, from the top."""
    lines: dict[float, list[str]] = {}
    height = 0.0
    for y, text in _texts(svg):
        height = height if y is None else y
        lines.setdefault(height, []).append(text)
    return [" ".join(lines[y]) for y in sorted(lines)]
