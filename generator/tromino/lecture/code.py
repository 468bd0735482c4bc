"""The published program's function, in pieces that fit on a slide."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain
from textwrap import dedent

from tromino.lecture.slides import CodeLine, Lecture
from tromino.lesson import trace
from tromino.lesson.listing import Program, function_of
from tromino.model import HOLE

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
_FROM_ONE = {
    "ChessBoard(0, 0": "ChessBoard(1, 1",
    "* n for _ in range(n)": "* (n + 1) for _ in range(n + 1)",
    "[1024][1024]": "[1025][1025]",
    "(n, std::vector<int>(n,": "(n + 1, std::vector<int>(n + 1,",
    "[n][n]": "[n + 1][n + 1]",
    "n }, () => Array(n)": "n + 1 }, () => Array(n + 1)",
}
"""What changes in the programs' set-up to count from 1: the first call, and the matrix's size."""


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


def start(lecture: Lecture) -> tuple[CodeLine, ...]:
    """The global variables, where a language declares them, and the lines up to the first call.

    They count as the lecture does, and mark the hole as it does. The function needs no change.
    """
    source = lecture.program.source()
    before = source[: function_of(lecture.program).start()]
    declared = re.findall(r"(?m)^ *(\w.* (?:board|tile)\b.*;)$", before)
    paragraph = next(each for each in source.split("\n\n") if "ChessBoard(0, 0" in each)
    lines = [line.strip() for line in paragraph.splitlines() if not _COMMENT.match(line)]
    text = "\n".join([*declared, "// ...", *lines] if declared else lines)
    for from_zero, from_one in _FROM_ONE.items() if lecture.first else ():
        text = text.replace(from_zero, from_one)
    mark, label = hole_mark(lecture), lecture.look.hole_label
    shown = "" if mark == label else f"  {lecture.comment} {lecture.say('shown_as', label=label)}"
    text = re.sub("= -1(;?)", lambda found: f"= {mark}{found[1]}{shown}", text)
    return tuple(map(CodeLine, text.splitlines()))


def hole_mark(lecture: Lecture) -> str:
    """The number in the hole's cell. A label such as X is no number, and stands for -1."""
    label = lecture.look.hole_label or ""
    return label if re.fullmatch("0|-?[1-9][0-9]*", label) else str(HOLE)


def pseudocode(lecture: Lecture) -> tuple[CodeLine, ...]:
    lines = lecture.say("procedure_code", comment=lecture.comment).splitlines()
    return tuple(map(CodeLine, lines))


def _name(lecture: Lecture, case: int) -> str:
    return f"{lecture.comment} {lecture.say(f'quadrant_{case}')}"


def with_late_counter(code: str) -> str:
    """The bug to find: the shared counter is written in place of the call's own number."""
    return _WRITE.sub(r"\1tile", code)


@cache
def _pieces(program: Program) -> list[list[str]]:
    """The function's opening lines, and then those of each case, with no comment or blank line."""
    pieces: list[list[str]] = [[]]
    for line in dedent(function_of(program)[0]).splitlines():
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
