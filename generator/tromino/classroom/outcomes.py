"""The one place where a printed answer gets its outcome.

A valid tiling proves itself: a bad reading of the text doesn't make one by chance, above 2x2.
"Wrong" proves nothing by itself, because it may be the reading that is wrong. So the two need
different evidence, and a reader's poor guess costs a teacher a look and nothing more.
"""

from enum import Enum, auto
from typing import NamedTuple

from tromino.classroom.faults import Rows, Survey
from tromino.classroom.remarks import Remark


class Outcome(Enum):
    PASS = auto()
    WRONG = auto()
    LOOK = auto()
    """A person must look. Reports call this unreadable."""


class Answer(NamedTuple):
    """What the readers propose for one board, or for lines that could be one."""

    doubt: Remark
    """What to tell the person, if one must look."""
    rows: Rows | None = None
    survey: Survey | None = None
    is_board: bool = False
    """Whether the square can't as well be something else, such as echoed input."""
    is_only_reading: bool = False
    """Whether nothing in it was guessed, and no other reading of its lines is right."""


def decide(answer: Answer, is_right: bool, is_settled: bool) -> Outcome:
    """`is_right`: it is a valid tiling of what was asked.

    `is_settled`: k and the hole are known, and some board in the file is right.
    """
    if answer.survey is None or not answer.is_board:
        return Outcome.LOOK
    if is_right:
        return Outcome.PASS
    if answer.survey.hides_tiles:
        return Outcome.LOOK  # Right programs print levels, or use numbers again.
    if is_settled:
        return Outcome.LOOK  # The question has its answer, so this may be a table for debugging.
    return Outcome.WRONG if answer.is_only_reading else Outcome.LOOK
