"""From a lecturer's choices to a file."""

from importlib import import_module
from typing import Any

from tromino.draw.lessons import EXAMPLE
from tromino.draw.look_file import CourseLook
from tromino.draw.picture import checked_picture
from tromino.errors import TrominoError, one_of
from tromino.lecture.slides import Lecture
from tromino.lesson.listing import PROGRAMS, PYTHON
from tromino.model import whole_number

MIN_K, DEFAULT_K, MAX_K = 2, 3, 4
DEFAULT_HOLE = EXAMPLE.hole
CODES = {program.lexer: program for program in PROGRAMS}
# Writers load on first use: python-pptx is slow to import, and teach.html needs neither.
FORMATS = {"pptx": "powerpoint", "tex": "beamer"}


def checked_lecture(
    k: Any = DEFAULT_K, hole: Any = DEFAULT_HOLE, code: Any = None, **options: Any
) -> Lecture:
    """The lecture that a user asked for. The options are `look` and those that a look may set."""
    if not MIN_K <= whole_number(k, "k") <= MAX_K:
        raise TrominoError(
            f"a lecture's board has a k from {MIN_K} to {MAX_K}, not {k}: a smaller one has no "
            "recursion to show, and a larger one can't be read from the back row; "
            "give 2, 3 or 4 for a 4x4, 8x8 or 16x16 board"
        )
    # The numbered board is the one picture that can use every option of a look.
    picture = checked_picture(k, hole, style="numbered", **options)
    look = CourseLook(*(getattr(picture, name) for name in CourseLook._fields))
    program = PYTHON if code is None else CODES[one_of("programming language", code, CODES)]
    return Lecture(picture.k, picture.hole, look, program)


def render(lecture: Lecture, format: str) -> bytes:
    content: bytes = import_module(f"{__package__}.{FORMATS[format]}").render(lecture)
    return content
