"""What the lesson's pages need: names for their templates, files to publish, and illustrations."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tromino.draw import lessons
from tromino.draw.printed import printed_scene
from tromino.draw.scene import Scene
from tromino.gallery import bugs, listing
from tromino.gallery.languages import folder_of
from tromino.model import matrix_text

if TYPE_CHECKING:
    from tromino.gallery.pages import Site

_K, _HOLE = 3, lessons.EXAMPLE.hole


def _bug_scene(bug: str) -> Scene:
    return printed_scene(bugs.printed(bugs.buggy_source(bug), _K, _HOLE), _HOLE)


def example_runs() -> dict[str, dict[str, str]]:
    """The input and output of the lesson's program, right and with each bug."""
    sources = {"right": listing.PYTHON.source()} | {b: bugs.buggy_source(b) for b in bugs.BUGS}
    return {
        name: {
            "input": f"{_K} {_HOLE[0]} {_HOLE[1]}",
            "output": matrix_text(list(map(list, bugs.printed(source, _K, _HOLE)))),
        }
        for name, source in sources.items()
    }


TEMPLATE_NAMES = {
    "recursion_lines": listing.recursion_lines,
    "lesson_programs": listing.PROGRAMS,
    "highlighted": listing.highlighted,
    "changed_lines": bugs.changed_lines,
    "example_runs": example_runs,
}
ILLUSTRATIONS = lessons.ILLUSTRATIONS | {f"bug-{b}": partial(_bug_scene, b) for b in bugs.BUGS}


def files(site: "Site") -> dict[str, Callable[[], bytes]]:
    return {
        f"{folder_of(language)}code/{program.file}": partial(_download, program, language)
        for language in site.languages
        for program in listing.PROGRAMS
    }


def _download(program: listing.Program, language: str) -> bytes:
    return program.source(language).encode()
