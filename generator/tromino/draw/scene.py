"""A Scene: what a figure shows, apart from any file format.

Lengths are in cells. x runs right and y runs down from the board's top-left corner, so the cell
(row, col) has its middle at x = col + 0.5, y = row + 0.5. Colours are opaque, as "#rrggbb".
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tromino.errors import TrominoError
from tromino.model import whole_number

Point = tuple[float, float]
Polyline = tuple[Point, ...]

MIN_WIDTH, MAX_WIDTH = 16, 10_000
POINTS_A_PIXEL = 0.75
"""On paper a pixel is 1/96 inch."""
BASELINE = 0.36
"""Half a digit's height, in em. Renderers disagree about any centring of their own."""


@dataclass(frozen=True, eq=False)
class Path:
    """Some polygons, or some open lines.

    Paths compare by identity, so that a writer can cheaply remember one that many scenes share.
    """

    lines: tuple[Polyline, ...]
    closed: bool = True


class Shape(NamedTuple):
    """Paths painted alike: all filled, then all stroked."""

    paths: tuple[Path, ...]
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0
    even_odd: bool = False
    """Leave a place unfilled where two polygons overlap."""


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0


class Label(NamedTuple):
    """A number or a short name, centred on (x, y). Words belong in the caption.

    The text may hold superscripts, as in "2ᵏ". `lettering` tells a writer how to set them.
    """

    x: float
    y: float
    text: str
    size: float
    fill: str

    @property
    def baseline(self) -> float:
        return self.y + BASELINE * self.size


Element = Shape | Disc | Label


class View(NamedTuple):
    """The part of the plane that a figure shows, and its natural size."""

    left: float
    top: float
    width: float
    height: float
    cell_pixels: int

    def pixels(self, width: int | None = None) -> tuple[int, int]:
        """The figure's size at `width` pixels across, or else at its natural size."""
        across = width or round(self.width * self.cell_pixels)
        return across, max(1, round(across * self.height / self.width))


class Shot(NamedTuple):
    """Elements that show from the frame `start` until before `stop`, or for ever."""

    elements: tuple[Element, ...]
    start: int = 0
    stop: int | None = None


class Motion(NamedTuple):
    """Shots painted in order. The last frame, where it rests, has those that never stop."""

    shots: tuple[Shot, ...]
    frames: int
    seconds: float
    loop: float | None
    """How long it rests before playing again, if it does."""

    def frame(self, at: int) -> tuple[Element, ...]:
        shown = (shot for shot in self.shots if shot.start <= at < (shot.stop or self.frames))
        return tuple(element for shot in shown for element in shot.elements)


class Scene(NamedTuple):
    """Elements painted in order on a background, or on none."""

    view: View
    background: str | None
    elements: tuple[Element, ...]
    title: str = ""
    description: str = ""
    motion: Motion | None = None
    font: str | None = None
    """A user's font file, for Chinese labels in the formats that hold their own letters."""


def checked_width(value: Any, _described: object = None) -> int:
    if not MIN_WIDTH <= (width := whole_number(value, "the width")) <= MAX_WIDTH:
        raise TrominoError(
            f"a width of {width} pixels is out of range; give one from {MIN_WIDTH} to {MAX_WIDTH}"
        )
    return width
