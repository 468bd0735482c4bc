"""The lesson's programs, from `templates/programs/`, with comments in a page's language."""

import re
from functools import cache
from textwrap import dedent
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

        source = _COMMENT.sub(comment, (TEMPLATES / "programs" / self.file).read_text("utf-8"))
        return source.replace("@bad_input", say("programs.bad_input", language))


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
    """How the player finds the line: a name from _ROLES, or "". The lines of the four cases have
    the quadrant's number too, as in "test0"."""


_ROLES = {
    "remark": r"^ *($|#|//|/\*)",
    "start": r"ChessBoard\(.*size\)",
    "base": r"size ===? 1",
    "leave": r"^ *return$",
    "count": r"tile \+= 1",
    "place": r"\bt = (\+\+)?tile",
    "half": r"\bs = size",
    "test": r"if \(?dr ",
    "home": r"ChessBoard\(.*dr, dc, s\)",
    "cover": r"\] = t\b",
    "call": r"ChessBoard\(tr",
    "end": r"^\}$",
}
"""How to tell each line in any of the five languages. The first that fits is taken."""
_CASE_ROLES = "test", "home", "cover", "call"
# From the signature to the last line that is further in, and the brace after that.
_FUNCTION = re.compile(r"(?m)^( *)\w.*ChessBoard\(.*size\).*\n(\1 .*\n|\n)+(\1\}\n)?")
# Most of a highlighted line's length is round names and signs, which get no colour.
_UNCOLOURED = re.compile(r'<span class="(?:n|nx|o|p|w)">([^<]*)</span>')


def recursion_lines(language: str) -> list[CodeLine]:
    """The whole Python program, with its comments."""
    return _lines(PYTHON.source(language), PYTHON.lexer)


@cache
def function_lines(program: Program) -> list[CodeLine]:
    """A program's recursive function with no comment or blank line, for the player to follow."""
    lines = _lines(dedent(function_of(program)[0]).strip(), program.lexer)
    return [line for line in lines if line.role != "remark"]


def program_html(program: Program, language: str) -> Markup:
    """A whole program. Its function and the comment above are one span, for print to keep whole."""
    function = function_of(program, language)
    source = function.string
    first = source.count("\n", 0, source.rindex("\n\n", 0, function.start())) + 2
    end = source.count("\n", 0, function.end())
    lines = highlighted(source, program.lexer).splitlines(keepends=True)
    parts = map(Markup().join, (lines[:first], lines[first:end], lines[end:]))
    return Markup('{}<span class="function">{}</span>{}').format(*parts)


def function_of(program: Program, language: str = SOURCE_LANGUAGE) -> re.Match[str]:
    function = _FUNCTION.search(program.source(language))
    assert function, f"{program.file} has the function ChessBoard"
    return function


def _lines(source: str, lexer: str) -> list[CodeLine]:
    marked = _UNCOLOURED.sub(r"\1", str(highlighted(source, lexer))).splitlines()
    lines, case = [], -1
    for html, code in zip(marked, source.splitlines(), strict=True):
        role = next((name for name, pattern in _ROLES.items() if re.search(pattern, code)), "")
        case += role == "test"
        lines.append(CodeLine(Markup(html), f"{role}{case}" if role in _CASE_ROLES else role))
    return lines
