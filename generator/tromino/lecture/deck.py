"""From a lecturer's choices to a file."""

import re
import unicodedata
from importlib import import_module
from typing import Any

from tromino.draw.lessons import EXAMPLE
from tromino.draw.lettering import is_chinese
from tromino.draw.look_file import CourseLook
from tromino.draw.picture import checked_picture
from tromino.errors import TrominoError, one_of
from tromino.files.text import one_line, plain
from tromino.lecture.parts import PARTS
from tromino.lecture.slides import Lecture
from tromino.lesson.listing import PROGRAMS, PYTHON
from tromino.model import whole_number

MIN_K, DEFAULT_K, MAX_K = 2, 3, 4
DEFAULT_HOLE = EXAMPLE.hole
CODES = {program.lexer: program for program in PROGRAMS}
MAX_CREDIT_WIDTH = 80
"""Of the author and of the course, which share the footer. A Chinese character counts twice."""
FORMATS = {"pptx": "powerpoint", "tex": "beamer"}


def checked_lecture(
    k: Any = DEFAULT_K,
    hole: Any = DEFAULT_HOLE,
    code: Any = None,
    parts: str | None = None,
    author: str | None = None,
    course: str | None = None,
    **options: Any,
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
    credits = _credit("author", author or ""), _credit("course", course or "")
    return Lecture(picture.k, picture.hole, look, program, _parts(parts), *credits)


def _parts(names: str | None) -> tuple[str, ...]:
    """From text such as "proof, idea". They come in the lecture's order."""
    given = PARTS if names is None else re.findall(r"[^,;\s]+", plain(names).lower())
    chosen = {one_of("part", name, PARTS) for name in given or [""]}
    return tuple(name for name in PARTS if name in chosen)


def _credit(option: str, text: str) -> str:
    text = one_line(text)
    if odd := next((c for c in text if unicodedata.category(c) in ("Cc", "Cs", "Cn")), None):
        raise TrominoError(f"the {option} has U+{ord(odd):04X}, which is not text; type it again")
    if len(text) + sum(map(is_chinese, text)) > MAX_CREDIT_WIDTH:
        raise TrominoError(
            f"the {option} is too long for the footer; give at most {MAX_CREDIT_WIDTH} "
            f"characters, or {MAX_CREDIT_WIDTH // 2} in Chinese"
        )
    return text


def render(lecture: Lecture, format: str) -> bytes:
    content: bytes = import_module(f"{__package__}.{FORMATS[format]}").render(lecture)
    return content
