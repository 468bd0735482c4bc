"""PNG, through Pillow.

Level and upright edges are snapped to whole pixels, which keeps them sharp. Pillow does not smooth
slanted lines or curves, so those are drawn large on a mask, which is then scaled down.
"""

import io
import math
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont, PngImagePlugin

from tromino.draw.scene import Disc, Element, Label, Point, Scene, Shape
from tromino.errors import TrominoError
from tromino.export.indexed import SIZE, indexed, palette_of
from tromino.export.typeset import typeset

DEFAULT_WIDTH = 1600
_DEFAULT_CELL_PIXELS = 4
_MAX_PIXELS = 150_000_000
_MAX_DPI = 2000
"""python-pptx takes anything above 2048 for 72."""
_SUPERSAMPLE = 4

_Box = tuple[int, int, int, int]
"""Left, top, right and bottom. Pillow includes the far edges."""


def render(scene: Scene, width: int | None = None) -> bytes:
    image = painted(scene, width)
    # With a palette a picture is compressed in a third of the time, and comes out smaller.
    if image.mode == "RGB" and len(colours := palette_of(scene.elements, scene.background)) <= SIZE:
        image = indexed(image, colours)
    words = PngImagePlugin.PngInfo()
    words.add_itxt("Title", scene.title)
    words.add_itxt("Description", scene.description)
    # At this resolution a word processor shows the figure at its natural size.
    dpi = min(96 * image.width / scene.view.pixels()[0], _MAX_DPI)
    stream = io.BytesIO()
    # Flat colour is all runs, and looking only for those is up to twice as fast.
    image.save(stream, "PNG", pnginfo=words, dpi=(dpi, dpi), compress_type=zlib.Z_RLE)
    return stream.getvalue()


def painted(scene: Scene, width: int | None = None) -> Image.Image:
    view = scene.view
    longest = max(view.width, view.height)
    if width is None:
        width = round(view.width * max(DEFAULT_WIDTH / longest, _DEFAULT_CELL_PIXELS))
    size = view.pixels(width)
    if width < view.width:
        raise TrominoError(
            f"at {width} pixels across, a cell would be less than a pixel; "
            f"give a width of {math.ceil(view.width)} or more"
        )
    if size[0] * size[1] > _MAX_PIXELS:
        raise TrominoError(f"{size[0]}x{size[1]} pixels is too large; give a smaller width")
    # With nothing to smooth there are few colours, which can go straight into a palette.
    mode = "P" if all(map(_is_square, scene.elements)) else "RGB"
    if scene.background:
        image = Image.new(mode, size, scene.background)
    else:
        # Smoothed edges take some of the colour that is under them, though it is unseen.
        image = Image.new("RGBA", size, (128, 128, 128, 0))
    canvas = _Canvas(image, scene, width / view.width)
    for element in scene.elements:
        canvas.paint(element)
    return image


def _is_square(element: Element) -> bool:
    return isinstance(element, Shape) and all(
        _is_upright(line + line[:1] if path.closed else line)
        for path in element.paths
        for line in path.lines
    )


def _is_upright(points: Sequence[Point]) -> bool:
    return all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(points))


@lru_cache(maxsize=512)
def _glyphs(text: str, size: int, file: Path) -> tuple[Image.Image, int, int]:
    """A label as a mask, and the mask's offset from the middle of the baseline."""
    # The basic layout gives the same pixels whether or not the system has libraqm.
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ms"))
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ms")
    return mask, left, top


class _Canvas:
    def __init__(self, image: Image.Image, scene: Scene, scale: float) -> None:
        self.image = image
        self.pen = ImageDraw.Draw(image)
        self.view = scene.view
        self.paper = scene.background
        self.font = scene.font
        self.scale = scale
        self.inks: dict[str, int | tuple[int, ...]] = {}

    def paint(self, element: Element) -> None:
        if isinstance(element, Shape):
            self._shape(element)
        elif isinstance(element, Disc):
            self._disc(element)
        else:
            self._label(element)

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.view.left) * self.scale), round((y - self.view.top) * self.scale)

    def _shape(self, shape: Shape) -> None:
        lines = [
            [self._at(x, y) for x, y in (line + line[:1] if path.closed else line)]
            for path in shape.paths
            for line in path.lines
        ]
        if shape.fill and shape.even_odd:
            self._paint(_boxes(lines), shape.fill)
        elif shape.fill:
            for line in lines:
                self._fill(line, shape.fill)
        thickness = shape.weight * self.scale
        # A line that rounds up to many times its weight would darken the whole board.
        if shape.stroke and (thickness >= 0.2 or not shape.fill or shape.fill == self.paper):
            for line in lines:
                self._stroke(line, shape.stroke, max(1, round(thickness)))

    def _fill(self, line: list[tuple[int, int]], colour: str) -> None:
        if _is_upright(line):
            self._paint(_boxes([line]), colour)
        else:
            self._smooth(line, 1, colour, lambda pen, points: pen.polygon(points, 255))

    def _paint(self, boxes: Iterable[_Box], colour: str) -> None:
        if colour not in self.inks:
            # Pillow would look the colour up again for every box.
            rgb, palette = ImageColor.getrgb(colour), self.image.palette
            self.inks[colour] = palette.getcolor(rgb) if palette else rgb
        for box in boxes:
            self.pen.rectangle(box, self.inks[colour])

    def _stroke(self, line: list[tuple[int, int]], colour: str, thickness: int) -> None:
        if not _is_upright(line):
            wide = thickness * _SUPERSAMPLE
            self._smooth(line, thickness, colour, lambda pen, at: pen.line(at, 255, wide, "curve"))
            return
        before = thickness // 2
        after = thickness - before - 1
        ends = (a + b if a < b else b + a for a, b in pairwise(line))
        self._paint(
            ((x0 - before, y0 - before, x1 + after, y1 + after) for x0, y0, x1, y1 in ends), colour
        )

    def _disc(self, disc: Disc) -> None:
        def ellipse(radius: float, colour: str, thickness: int) -> None:
            box = [self._at(disc.x + sign * radius, disc.y + sign * radius) for sign in (-1, 1)]
            inside = None if thickness else 255
            self._smooth(box, 1, colour, lambda pen, at: pen.ellipse(at, inside, 255, thickness))

        if disc.fill:
            ellipse(disc.radius, disc.fill, 0)
        if disc.stroke:
            # Pillow's outline grows inwards from the box.
            thickness = max(1, round(disc.weight * self.scale * _SUPERSAMPLE))
            ellipse(disc.radius + disc.weight / 2, disc.stroke, thickness)

    def _label(self, label: Label) -> None:
        for part, file in typeset(label, self.font):
            mask, left, top = _glyphs(part.text, max(1, round(part.size * self.scale)), file)
            x, y = self._at(part.x, part.baseline)
            self.pen.bitmap((x + left, y + top), mask, part.fill)

    def _smooth(
        self,
        points: list[tuple[int, int]],
        margin: int,
        colour: str,
        draw: Callable[[ImageDraw.ImageDraw, list[tuple[int, int]]], None],
    ) -> None:
        xs, ys = zip(*points, strict=True)
        left, top = min(xs) - margin, min(ys) - margin
        across, down = max(xs) + margin - left, max(ys) + margin - top
        mask = Image.new("L", (across * _SUPERSAMPLE, down * _SUPERSAMPLE))
        large = [((x - left) * _SUPERSAMPLE, (y - top) * _SUPERSAMPLE) for x, y in points]
        draw(ImageDraw.Draw(mask), large)
        self.pen.bitmap((left, top), mask.reduce(_SUPERSAMPLE), colour)


def _boxes(lines: list[list[tuple[int, int]]]) -> list[_Box]:
    """What lies in an odd number of some upright polygons, cut into level bands."""
    sides = (side for line in lines for side in pairwise(line))
    uprights = sorted((a[0], *sorted((a[1], b[1]))) for a, b in sides if a[1] != b[1])
    boxes = []
    for top, bottom in pairwise(sorted({y for line in lines for _, y in line})):
        xs = [x for x, start, end in uprights if start <= top < end]
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            if left < right:
                boxes.append((left, top, right - 1, bottom - 1))
    return boxes
