"""PowerPoint, through python-pptx: a wide slide for each scene, in the scene's own background."""

import io
import zipfile
from collections.abc import Sequence
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.util import Emu

from tromino.draw.scene import Scene
from tromino.export import png
from tromino.export.archive import zipped

_WIDTH, _HEIGHT = 12_192_000, 6_858_000
"""16:9, in English Metric Units."""
_FILLED = 0.9
_BLANK_LAYOUT = 6
_OF_THE_TEMPLATE = ("/thumbnail", "/extended-properties", "/printerSettings")
"""Parts that describe the library's own empty 4:3 file, and that a deck can do without."""


def render(scene: Scene, width: int | None = None) -> bytes:
    return render_pages([scene], width)


def render_pages(scenes: Sequence[Scene], width: int | None = None) -> bytes:
    deck = _wide_deck(scenes[-1].title)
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
    return _saved(deck)


def _wide_deck(title: str) -> Any:
    """An empty 16:9 presentation, with no author."""
    deck: Any = Presentation()
    _widen(deck)
    about = deck.core_properties
    about.title = title[:255]
    about.author = about.last_modified_by = about.comments = ""
    for relationships in deck.part.package._rels, deck.part.rels:
        for key, each in list(relationships.items()):
            if each.reltype.endswith(_OF_THE_TEMPLATE):
                relationships.pop(key)
    return deck


def _saved(deck: Any) -> bytes:
    """The deck's file, without the clock's time that python-pptx puts on each member."""
    dated = io.BytesIO()
    deck.save(dated)
    with zipfile.ZipFile(dated) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()})


def _widen(deck: Any) -> None:
    """The library's template is 4:3. Its layouts must follow, for the slides that people add."""
    scale = _WIDTH / deck.slide_width
    deck.slide_width, deck.slide_height = _WIDTH, _HEIGHT
    # It says "screen4x3". PowerPoint's own wide size has no type: "screen16x9" is a smaller one.
    del deck.element.sldSz.attrib["type"]
    for layout in deck.slide_master, *deck.slide_layouts:
        for shape in layout.shapes:
            if shape.element.xfrm is not None:  # The others take the master's place.
                shape.left, shape.width = round(shape.left * scale), round(shape.width * scale)
