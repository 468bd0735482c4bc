"""Cut a board that is no rectangle out of its paper, which glares on a dark page.

The page clips the image, so the published file stays opaque, as notes and slides need it.
"""

import re
from functools import cache

from tromino.draw import palette
from tromino.draw.scene import Point, Polyline, Scene, Shape
from tromino.figures import illustrations

_IMAGE = re.compile(r'<img\b(?=[^>]* src="[./]*figures/(variants/[\w-]+)\.svg")(?![^>]* style=)')


def clipped(html: str) -> str:
    def clip(image: re.Match[str]) -> str:
        polygon = _polygon(image[1]) if image[1] in illustrations.ILLUSTRATIONS else None
        return f'<img style="clip-path: polygon({polygon})"' if polygon else image[0]

    return _IMAGE.sub(clip, html)


@cache
def _polygon(name: str) -> str | None:
    scene = illustrations.scene(name, ())
    view = scene.view
    if not (border := _border(scene)):
        return None
    margin = -view.left
    points = [_outward(border, corner, margin) for corner in range(len(border))]
    top, bottom = max(y for _, y in points), view.top + view.height
    if bottom - top > margin:
        # A key stands centred under the board, and its lettering needs the paper.
        left = min(x for x, y in _corners(scene) if y > top) - 3 * margin
        right = 2 * view.left + view.width - left
        key = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        points += [points[0], *key]
    return ", ".join(
        f"{(x - view.left) / view.width:.2%} {(y - view.top) / view.height:.2%}" for x, y in points
    )


def _border(scene: Scene) -> Polyline | None:
    """The line round a board that fills the figure's width, unless it is a rectangle."""
    for shape in scene.elements:
        if isinstance(shape, Shape) and (shape.fill, shape.stroke) == (None, palette.INK):
            lines = [line for path in shape.paths for line in path.lines]
            if len(lines) == 1 and len(lines[0]) > 4:
                across = [x for x, _ in lines[0]]
                if scene.view.width - (max(across) - min(across)) < 0.5:
                    return lines[0]
    return None


def _outward(ring: Polyline, corner: int, distance: float) -> Point:
    """A corner of a clockwise ring of right angles, moved out from both of its sides."""
    (x0, y0), (x, y), (x1, y1) = ring[corner - 1], ring[corner], ring[(corner + 1) % len(ring)]
    return x + (distance if y1 > y0 else -distance), y - (distance if x1 > x0 else -distance)


def _corners(scene: Scene) -> list[Point]:
    shapes = (element for element in scene.elements if isinstance(element, Shape))
    return [point for s in shapes for path in s.paths for line in path.lines for point in line]
