"""PowerPoint, through python-pptx: a wide slide for each scene, in the scene's own background."""

import io
from collections.abc import Sequence
from typing import Any

from tromino.draw.scene import Scene
from tromino.errors import TrominoError
from tromino.export import png

_WIDTH, _HEIGHT = 12_192_000, 6_858_000
"""16:9, in English Metric Units."""
_FILLED = 0.9
_BLANK_LAYOUT = 6


def render(scene: Scene, width: int | None = None) -> bytes:
    return render_pages([scene], width)


def render_pages(scenes: Sequence[Scene], width: int | None = None) -> bytes:
    try:
        from pptx import Presentation
        from pptx.dml.color import RGBColor
        from pptx.util import Emu
    except ImportError:
        raise TrominoError(
            ".pptx needs python-pptx, the 'slides' extra; install it with: pip install python-pptx"
        ) from None

    deck = Presentation()
    _widen(deck)
    about = deck.core_properties
    about.title, about.author, about.last_modified_by, about.comments = (
        scenes[-1].title[:255],
        "",
        "",
        "",
    )
    for scene in scenes:
        slide = deck.slides.add_slide(deck.slide_layouts[_BLANK_LAYOUT])
        if scene.background:
            slide.background.fill.solid()
            colour = RGBColor(*bytes.fromhex(scene.background[1:]))  # type: ignore[no-untyped-call]
            slide.background.fill.fore_color.rgb = colour
        scale = _FILLED * min(_WIDTH / scene.view.width, _HEIGHT / scene.view.height)
        across, down = round(scene.view.width * scale), round(scene.view.height * scale)
        box = map(Emu, ((_WIDTH - across) // 2, (_HEIGHT - down) // 2, across, down))
        picture = slide.shapes.add_picture(io.BytesIO(png.render(scene, width)), *box)
        picture.name = scene.title
        # python-pptx has no property for alt text.
        picture.element.nvPicPr.cNvPr.set("descr", scene.description)
    stream = io.BytesIO()
    deck.save(stream)
    return stream.getvalue()


def _widen(deck: Any) -> None:
    """The library's template is 4:3. Its layouts must follow, for the slides that people add."""
    scale = _WIDTH / deck.slide_width
    deck.slide_width, deck.slide_height = _WIDTH, _HEIGHT
    for layout in deck.slide_master, *deck.slide_layouts:
        for shape in layout.shapes:
            if shape.element.xfrm is not None:  # The others take the master's place.
                shape.left, shape.width = round(shape.left * scale), round(shape.width * scale)
