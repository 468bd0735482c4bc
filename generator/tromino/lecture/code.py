"""The published program's function, in pieces that fit on a slide."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain
from textwrap import dedent

from tromino.errors import BuildError
from tromino.lecture.slides import CodeLine, Lecture
from tromino.lesson import trace
from tromino.lesson.listing import PYTHON, Program

_NARROW = 43
"""How many characters a line may have and still be large beside a board."""
_COMMENT = re.compile(r" *(#|//|/\*)")
_WRITE = re.compile(r"(\] = )t\b")
_LINES = {
    trace.CALL: re.compile(r"^\w.*ChessBoard\("),
    trace.RETURN: re.compile(r"\breturn\b"),
    trace.NUMBER: re.compile(r"\bt = (\+\+)?tile"),
    trace.TEST: re.compile(r"if \(?dr "),
    trace.WRITE: re.compile(r"\] = t(ile)?\b"),
}
"""How to tell the line of each kind of event, in any of the five languages."""


def listing(lecture: Lecture, cases: Iterable[int]) -> tuple[CodeLine, ...]:
    """Some of the four cases, each named in a comment. The function's opening goes with case 0."""
    opening, *all_cases = _pieces(lecture.program)
    lines = []
    for case in cases:
        test, *branches = all_cases[case]
        lines += [*(opening if case == 0 else ()), f"{test}  {_name(lecture, case)}", *branches]
    return tuple(map(CodeLine, lines))


def in_play(lecture: Lecture, case: int | None, marked: str | None) -> tuple[CodeLine, ...]:
    """One case alone, or else the function's opening. `marked` is a kind of event."""
    lines, *all_cases = _pieces(lecture.program)
    if case is not None:
        own = "\n".join(line for line in all_cases[case] if line.startswith(" "))
        lines = [_name(lecture, case), *chain.from_iterable(map(_broken, dedent(own).splitlines()))]
    return tuple(CodeLine(line, bool(marked and _LINES[marked].search(line))) for line in lines)


def start(program: Program) -> tuple[CodeLine, ...]:
    """The global variables, where a language declares them, and the lines up to the first call."""
    source = program.source()
    declared = re.findall(
        r"(?m)^ *(\w.* (?:board|tile)\b.*;)$", source[: _function(program).start()]
    )
    paragraph = next(each for each in source.split("\n\n") if "ChessBoard(0, 0" in each)
    lines = [line.strip() for line in paragraph.splitlines() if not _COMMENT.match(line)]
    return tuple(map(CodeLine, [*declared, "// ...", *lines] if declared else lines))


def _name(lecture: Lecture, case: int) -> str:
    return f"{'#' if lecture.program == PYTHON else '//'} {lecture.say(f'quadrant_{case}')}"


def with_late_counter(code: str) -> str:
    """The bug to find: the shared counter is written in place of the call's own number."""
    return _WRITE.sub(r"\1tile", code)


def _function(program: Program) -> re.Match[str]:
    # From the signature to the last line that is further in, and the brace after that.
    pattern = r"(?m)^( *)\w.*ChessBoard\(.*size\).*\n(\1 .*\n|\n)+(\1\}\n)?"
    if not (function := re.search(pattern, program.source())):
        raise BuildError(f"the lecture can't find the function ChessBoard in {program.file}")
    return function


@cache
def _pieces(program: Program) -> list[list[str]]:
    """The function's opening lines, and then those of each case, with no comment or blank line."""
    pieces: list[list[str]] = [[]]
    for line in dedent(_function(program)[0]).splitlines():
        if _LINES[trace.TEST].search(line):
            pieces.append([])
        if line and not _COMMENT.match(line):
            pieces[-1] += _broken(line) if _LINES[trace.CALL].match(line) else [line]
    return pieces


def _broken(line: str) -> list[str]:
    """A long signature or call on two lines: the sub-board's corner, and then the rest."""
    if len(line) <= _NARROW:
        return [line]
    row, col, rest = line.split(", ", 2)
    return [f"{row}, {col},", " " * min(line.index("(") + 1, _NARROW - len(rest)) + rest]
