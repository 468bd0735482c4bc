"""The lesson's programs, from `templates/programs/`, with comments in a page's language."""

import re
from functools import cache
from typing import NamedTuple

from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from tromino.files.bundled import TEMPLATES
from tromino.phrases import SOURCE_LANGUAGE, say

# C and C++ close each comment after a space. A compiler that reads UTF-8 as GBK, as MSVC does on
# Chinese Windows, can swallow the byte after a Chinese character, which must not end the line.
_COMMENT = re.compile(r"(?m)^( *(?:#|//|/\*) )@(\w+)(.*)$")


class Program(NamedTuple):
    name: str
    lexer: str
    file: str
    commands: tuple[str, ...]
    """What a student types to run it on the lesson's example."""

    def source(self, language: str = SOURCE_LANGUAGE) -> str:
        def comment(found: re.Match[str]) -> str:
            opening, key, closing = found.groups()
            lines = say(f"programs.{key}", language).splitlines()
            return "\n".join(opening + line + closing for line in lines)

        return _COMMENT.sub(comment, (TEMPLATES / "programs" / self.file).read_text("utf-8"))


PYTHON = Program("Python", "python", "chessboard.py", ("echo 3 1 5 | python3 chessboard.py",))
PROGRAMS = (
    PYTHON,
    Program(
        "C", "c", "chessboard.c", ("gcc chessboard.c -o chessboard", "echo 3 1 5 | ./chessboard")
    ),
    Program(
        "C++",
        "cpp",
        "chessboard.cpp",
        ("g++ chessboard.cpp -o chessboard", "echo 3 1 5 | ./chessboard"),
    ),
    Program(
        "Java",
        "java",
        "ChessBoard.java",
        ("javac -encoding UTF-8 ChessBoard.java", "echo 3 1 5 | java ChessBoard"),
    ),
    Program("JavaScript", "javascript", "chessboard.js", ("echo 3 1 5 | node chessboard.js",)),
)


@cache
def highlighted(source: str, lexer: str) -> Markup:
    return Markup(highlight(source, get_lexer_by_name(lexer), HtmlFormatter(nowrap=True)))


class CodeLine(NamedTuple):
    html: Markup
    role: str
    """How the player finds the line: "start", "place", "remark", "", or one of "home", "cover" and
    "call" with the quadrant's number."""


def recursion_lines(language: str) -> list[CodeLine]:
    """The Python program, for the player to follow."""
    source = PYTHON.source(language)
    by_quadrant = (f"{role}{n}" for n in range(4) for role in ("home", "cover", "call"))

    def role(code: str) -> str:
        if not code.strip() or code.lstrip().startswith("#"):
            return "remark"
        if re.match(r" +(ChessBoard\(|board\[)", code):
            return next(by_quadrant)
        return "start" if code.startswith("def ") else "place" if "t = tile" in code else ""

    marked = highlighted(source, PYTHON.lexer).splitlines()
    pairs = zip(marked, source.splitlines(), strict=True)
    return [CodeLine(Markup(html), role(code)) for html, code in pairs]
