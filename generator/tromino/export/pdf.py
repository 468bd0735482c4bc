"""Vector PDF, through reportlab."""

import io
import os
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from tromino.draw.geometry import polygons, rectangle
from tromino.draw.lettering import label_font
from tromino.draw.scene import POINTS_A_PIXEL, Disc, Label, Polyline, Scene, Shape
from tromino.export.typeset import typeset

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
    edge = polygons([rectangle(view.top, view.left, view.height, view.width)], scene.background)
    canvas.addLiteral(f"{_outline(edge)} W n {_operators(edge)}")
    for are_labels, elements in groupby(scene.elements, lambda each: isinstance(each, Label)):
        if are_labels:
            _write(canvas, elements, scene.font, scale)
        else:
            canvas.addLiteral("\n".join(map(_operators, elements)))
    canvas.restoreState()


@lru_cache(maxsize=512)
def _operators(element: Shape | Disc) -> str:
    """Boards share most of their elements, and a canvas would format every number afresh."""
    fill, stroke, outline = element.fill, element.stroke, _outline(element)
    if not (outline and (fill or stroke)):
        return ""
    inks = [f"{fp_str(HexColor(fill).rgb())} rg"] if fill else []
    if stroke:
        inks.append(f"{fp_str(HexColor(stroke).rgb())} RG {_number(element.weight)} w")
    # f fills, S strokes and B does both. A star leaves overlaps unfilled.
    star = "*" if isinstance(element, Shape) and element.even_odd else ""
    return " ".join([*inks, outline, "S" if not fill else f"B{star}" if stroke else f"f{star}"])


def _outline(element: Shape | Disc) -> str:
    if isinstance(element, Shape):
        return " ".join(_line(line, path.closed) for path in element.paths for line in path.lines)
    circle = PDFPathObject()
    circle.circle(element.x, element.y, element.radius)
    return str(circle.getCode())


@lru_cache(maxsize=4096)
def _line(line: Polyline, closed: bool) -> str:
    first, *rest = (f"{_number(x)} {_number(y)}" for x, y in line)
    return " ".join([f"{first} m", *(f"{point} l" for point in rest), *["h"] * closed])


def _write(canvas: Canvas, labels: Iterable[Any], chosen_font: str | None, scale: float) -> None:
    text = canvas.beginText()
    parts = (part for label in labels for part in typeset(label, chosen_font))
    for (file, size, fill), alike in groupby(parts, lambda at: (at[1], at[0].size, at[0].fill)):
        font = embedded_font(file)
        text.setFont(font, size * scale)
        text.setFillColor(HexColor(fill))
        for part, _ in alike:
            start = part.x - pdfmetrics.stringWidth(part.text, font, size) / 2
            text.setTextTransform(1 / scale, 0, 0, -1 / scale, start, part.baseline)
            text.textOut(part.text)
    canvas.drawText(text)
