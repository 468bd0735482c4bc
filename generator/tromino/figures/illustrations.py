"""The figures that explain something, published as `figures/TOPIC/NAME.svg`, `.png` and `.pdf`."""

from collections.abc import Callable
from functools import cache

from tromino import export
from tromino.draw import lessons
from tromino.draw.scene import Scene
from tromino.errors import one_of
from tromino.figures import variants
from tromino.figures.catalogue import FORMATS, Illustration
from tromino.figures.verify import verify
from tromino.lesson import illustrations as lesson
from tromino.phrases import SOURCE_LANGUAGE, say

ILLUSTRATIONS: dict[str, Callable[[], Scene]] = {
    f"{topic}/{name}": draw
    for topic, table in (("algorithm", lesson.ILLUSTRATIONS), ("variants", variants.ILLUSTRATIONS))
    for name, draw in table.items()
}
FILES = tuple(Illustration(name, format) for format in FORMATS for name in ILLUSTRATIONS)


def alt(name: str, language: str = SOURCE_LANGUAGE) -> str:
    return say(name.replace("/", "."), language)


@cache
def scene(name: str, colors: tuple[str, ...]) -> Scene:
    """Those that stand beside the recursion's boards take a site's `colors` as they do."""
    draw: Callable[..., Scene] = ILLUSTRATIONS[one_of("illustration", name, ILLUSTRATIONS)]
    drawn = draw(colors) if draw in lessons.ILLUSTRATIONS.values() else draw()
    if picture := lessons.PICTURES.get(name.removeprefix("algorithm/")):
        verify(picture.in_colors(colors), export.render(drawn, "svg").decode())
    return drawn._replace(title=alt(name), description=alt(name))
