"""Vector PDF, through reportlab."""

import io
import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tromino.draw.lettering import label_font
from tromino.draw.scene import POINTS_A_PIXEL, Disc, Label, Polyline, Scene, Shape
from tromino.export.typeset import typeset

_EVEN_ODD, _NON_ZERO = 0, 1
_number = lru_cache(maxsize=4096)(fp_str)
"""A board has many points, but few coordinates."""


def render(scene: Scene, width: int | None = None) -> bytes:
    return render_pages([scene], width)


def render_pages(scenes: Sequence[Scene], width: int | None = None) -> bytes:
    stream = io.BytesIO()
    canvas = new_canvas(stream, scenes[-1].title)
    canvas.setSubject(scenes[-1].description)
    for scene in scenes:
        across = scene.view.pixels(width)[0] * POINTS_A_PIXEL
        down = across * scene.view.height / scene.view.width
        canvas.setPageSize((across, down))
        paint(canvas, scene, 0, down, across)
        canvas.showPage()
    # ASCII85 only makes the file larger, and slowly. The setting is global, so it is put back.
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        canvas.save()
    finally:
        rl_config.useA85 = before
    return stream.getvalue()


def new_canvas(stream: io.BytesIO, title: str) -> Canvas:
    """A canvas whose bytes depend only on what is drawn, and whose fonts are all embedded."""
    font: Any = embedded_font(label_font())  # The stubs take this name for a number.
    # Even an invariant canvas takes its date, and its ID, from this variable.
    epoch = os.environ.pop("SOURCE_DATE_EPOCH", None)
    try:
        canvas = Canvas(stream, invariant=1, pageCompression=1, initialFontName=font)
    finally:
        if epoch is not None:
            os.environ["SOURCE_DATE_EPOCH"] = epoch
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setCreator("tromino-gallery")
    return canvas


@cache
def embedded_font(file: Path) -> str:
    """The name under which reportlab knows a font of the labels."""
    name = f"TrominoLabel {file}"
    pdfmetrics.registerFont(TTFont(name, str(file)))
    return name


def paint(canvas: Canvas, scene: Scene, left: float, top: float, width: float) -> None:
    """Draw a scene `width` points across, its top-left corner at (left, top) on the page."""
    view = scene.view
    scale = width / view.width
    canvas.saveState()
    # PDF's origin is the lower left, and its y runs up.
    canvas.transform(scale, 0, 0, -scale, left - view.left * scale, top + view.top * scale)
    edge = canvas.beginPath()
    edge.rect(view.left, view.top, view.width, view.height)
    if scene.background:
        canvas.setFillColor(HexColor(scene.background))
    canvas.clipPath(edge, stroke=0, fill=bool(scene.background))
    for element in scene.elements:
        if element.fill:
            canvas.setFillColor(HexColor(element.fill))
        if isinstance(element, Label):
            for part, file in typeset(element, scene.font):
                _label(canvas, part, file, scale)
            continue
        if element.stroke:
            canvas.setStrokeColor(HexColor(element.stroke))
            canvas.setLineWidth(element.weight)
        if isinstance(element, Disc):
            canvas.circle(
                element.x, element.y, element.radius, bool(element.stroke), bool(element.fill)
            )
        else:
            _shape(canvas, element)
    canvas.restoreState()


class _Outline(NamedTuple):
    """What a canvas asks of a path. Its own path formats every number afresh, which is slow."""

    shape: Shape

    def getCode(self) -> str:
        paths = self.shape.paths
        return " ".join(["n", *(_operators(line, p.closed) for p in paths for line in p.lines)])


@lru_cache(maxsize=4096)
def _operators(line: Polyline, closed: bool) -> str:
    first, *rest = (f"{_number(x)} {_number(y)}" for x, y in line)
    return " ".join([f"{first} m", *(f"{point} l" for point in rest), *["h"] * closed])


def _shape(canvas: Canvas, shape: Shape) -> None:
    if any(path.lines for path in shape.paths):
        rule = _EVEN_ODD if shape.even_odd else _NON_ZERO
        canvas.drawPath(_Outline(shape), bool(shape.stroke), bool(shape.fill), rule)


def _label(canvas: Canvas, label: Label, file: Path, scale: float) -> None:
    canvas.saveState()
    canvas.transform(1 / scale, 0, 0, -1 / scale, label.x, label.baseline)
    canvas.setFont(embedded_font(file), label.size * scale)
    canvas.drawCentredString(0, 0, label.text)
    canvas.restoreState()
