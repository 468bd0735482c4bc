"""The figures that explain something, published as `figures/TOPIC/NAME.svg`, `.png` and `.pdf`."""

from collections.abc import Callable
from functools import cache
from typing import Any

from tromino import export
from tromino.draw.scene import Scene
from tromino.errors import unknown
from tromino.gallery import lesson, variants
from tromino.gallery.catalogue import FORMATS, listing
from tromino.phrases import SOURCE_LANGUAGE, say

ILLUSTRATIONS: dict[str, Callable[[], Scene]] = {
    f"{topic}/{name}": draw
    for topic, table in (("algorithm", lesson.ILLUSTRATIONS), ("variants", variants.ILLUSTRATIONS))
    for name, draw in table.items()
}
PATHS = {f"{name}.{format}": (name, format) for format in FORMATS for name in ILLUSTRATIONS}


def alt(name: str, language: str = SOURCE_LANGUAGE) -> str:
    return say(name.replace("/", "."), language)


@cache
def scene(name: str) -> Scene:
    if name not in ILLUSTRATIONS:
        raise unknown("illustration", name, ILLUSTRATIONS)
    return ILLUSTRATIONS[name]()._replace(title=alt(name), description=alt(name))


@cache
def content(name: str, format: str = "svg") -> bytes:
    return export.render(scene(name), format)


def listings() -> list[dict[str, Any]]:
    return [listing(path, format, alt(name)) for path, (name, format) in PATHS.items()]
