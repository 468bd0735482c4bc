"""What the lesson's pages need: names for their templates, files to publish, and illustrations."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tromino.draw import lessons
from tromino.gallery import listing
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE

if TYPE_CHECKING:
    from tromino.gallery.pages import Site

TEMPLATE_NAMES = {"recursion_lines": listing.recursion_lines}
ILLUSTRATIONS = lessons.ILLUSTRATIONS


def files(site: "Site") -> dict[str, Callable[[], bytes]]:
    made: dict[str, Callable[[], bytes]] = {}
    for language in LANGUAGES:
        home = "" if language == SOURCE_LANGUAGE else f"{language}/"
        for program in listing.PROGRAMS:
            made[f"{home}code/{program.file}"] = partial(_download, program, language)
    return made


def _download(program: listing.Program, language: str) -> bytes:
    return program.source(language).encode()
