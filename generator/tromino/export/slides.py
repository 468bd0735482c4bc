"""PowerPoint: a slide for each scene, with its title over its picture, on its own background."""

from collections.abc import Sequence

from tromino.draw import palette
from tromino.draw.scene import Scene
from tromino.draw.styles import DEFAULT_STYLE, recoloured
from tromino.export import png
from tromino.export.powerpoint import writer


def render(scene: Scene, width: int | None = None) -> bytes:
    return render_pages([scene], width)


def render_pages(scenes: Sequence[Scene], width: int | None = None) -> bytes:
    shapes = writer.macros("slides/parts.xml").titled_picture
    sheets = [writer.Sheet("titleOnly", shapes(each), png.render(each, width)) for each in scenes]
    style = recoloured(DEFAULT_STYLE, (), scenes[-1].background or palette.PAPER)
    return writer.themed(writer.unthemed(sheets, writer.About(scenes[-1].title)), style)
