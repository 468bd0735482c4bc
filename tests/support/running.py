"""The published Python program, watched as it runs."""

import sys
from typing import NamedTuple

from tromino.lesson.listing import PYTHON

_VARIABLES = "tr", "tc", "dr", "dc", "size", "t", "s"


class Moment(NamedTuple):
    """What the program held just after it ran a line of ChessBoard."""

    line: str
    stack: list
    """The five arguments, `t` and `s` of each call in progress."""
    board: list
    tile: int


def moments(k, hole, source=None):
    """After each call's start, `t = tile`, quadrant's test and write, and as each call returns."""
    source, seen, last_line = source or PYTHON.source(), [], {}
    lines = source.splitlines()

    def note(frame, line):
        names, stack = frame.f_globals, []
        while frame.f_code.co_name == "ChessBoard":
            stack.insert(0, tuple(map(frame.f_locals.get, _VARIABLES)))
            frame = frame.f_back
        seen.append(Moment(line, stack, [row.copy() for row in names["board"]], names["tile"]))

    def watch(frame, event, _):
        if frame.f_code.co_name != "ChessBoard":
            return None
        # Python tells of a line before it runs, so that is when the one before has run.
        done, line = last_line.pop(frame, ""), lines[frame.f_lineno - 1].strip()
        if done.startswith(("t = tile", "if dr", "board[")):
            note(frame, done)
        if event == "line":
            last_line[frame] = line
        else:
            note(frame, line if event == "call" else "return")
        return watch

    before = sys.gettrace()
    sys.settrace(watch)
    try:
        exec(source, {"input": lambda: f"{k} {hole[0]} {hole[1]}", "print": lambda *_: None})
    finally:
        sys.settrace(before)
    return seen
