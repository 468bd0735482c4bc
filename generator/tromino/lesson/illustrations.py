"""The lesson's illustrations, and the runs of its program that some of them show."""

from functools import partial

from tromino.draw import lessons
from tromino.draw.printed import printed_scene
from tromino.draw.scene import Scene
from tromino.lesson import bugs, listing
from tromino.model import matrix_text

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


ILLUSTRATIONS = lessons.ILLUSTRATIONS | {f"bug-{b}": partial(_bug_scene, b) for b in bugs.BUGS}
