"""The published program's function, in pieces that fit on a slide."""

import re
from collections.abc import Iterable
from textwrap import dedent

from tromino.errors import BuildError
from tromino.lecture.slides import CodeLine, Lecture
from tromino.lesson import trace
from tromino.lesson.listing import PYTHON, Program

WIDEST = 56
"""In characters. Only a typed signature is longer, and it is broken after a comma."""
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


def excerpt(
    lecture: Lecture,
    cases: Iterable[int],
    marked: str | None = None,
    *,
    head: bool = True,
    buggy: bool = False,
) -> tuple[CodeLine, ...]:
    """Some of the four cases, each named in a comment. `marked` is a kind of event."""
    opening, *all_cases = _pieces(lecture.program)
    remark = "#" if lecture.program == PYTHON else "//"
    lines = list(opening) if head else []
    for case in cases:
        test, *branches = all_cases[case]
        if head and case > 0:
            lines.append(f"{_indent(test)}{remark} ...")
        lines += [f"{test}  {remark} {lecture.say(f'quadrant_{case}')}", *branches]
    lines = [with_late_counter(line) if buggy else line for line in lines]
    return tuple(CodeLine(line, bool(marked and _LINES[marked].search(line))) for line in lines)


def with_late_counter(code: str) -> str:
    """The bug to find: the shared counter is written in place of the call's own number."""
    return _WRITE.sub(r"\1tile", code)


def _pieces(program: Program) -> list[list[str]]:
    """The function's opening lines, and then those of each case, with no comment or blank line."""
    # From the signature to the last line that is further in, and the brace after that.
    function = re.search(
        r"(?m)^( *)\w.*ChessBoard\(.*size\).*\n(\1 .*\n|\n)+(\1\}\n)?", program.source()
    )
    if not function:
        raise BuildError(f"the lecture can't find the function ChessBoard in {program.file}")
    pieces: list[list[str]] = [[]]
    for line in dedent(function[0]).splitlines():
        if _LINES[trace.TEST].search(line):
            pieces.append([])
        if line and not _COMMENT.match(line):
            pieces[-1] += _broken(line)
    return pieces


def _broken(line: str) -> list[str]:
    if len(line) <= WIDEST:
        return [line]
    end = line.rindex(", ", 0, WIDEST) + 1
    return [line[:end], " " * line.index("(") + line[end:]]


def _indent(line: str) -> str:
    return line.removesuffix(line.lstrip())
