"""Three verdicts on each board of an answer, and the reasons for them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tromino.classroom.faults import Fault, Survey, survey_grid
from tromino.classroom.pictures.faults import FaultPicture, fault_picture, fault_scene
from tromino.classroom.reading.answers import Unreadable, read_answers
from tromino.classroom.reading.judge import read_tile_lists
from tromino.classroom.reading.squares import Rows
from tromino.classroom.tile_lists import survey_list
from tromino.draw.scene import Scene
from tromino.errors import TrominoError, unknown
from tromino.model import MAX_K, Cell, checked_hole, checked_k, k_of
from tromino.recursion import tile_board

DEMANDS = ("valid", "recursive", "textbook")
_MOST_FAULTS = 8


class Question(NamedTuple):
    """What the teacher asked for. Make one from users' input with `checked_question`."""

    k: int | None = None
    hole: Cell | None = None
    judge: bool = False
    require: str = DEMANDS[0]


class Marks(NamedTuple):
    """The verdicts on one board. They are None where it can't be read."""

    problems: tuple[str, ...]
    valid: bool | None = None
    recursive: bool | None = None
    textbook_numbering: bool | None = None
    passed: bool = False
    side: int | None = None
    hole: Cell | None = None
    picture: FaultPicture | None = None

    @property
    def outcome(self) -> str:
        if not self.valid:
            return "unreadable" if self.valid is None else "wrong"
        if not self.recursive:
            return "valid, but not the recursion's tiling"
        numbering = "in" if self.textbook_numbering else "not in"
        return f"valid, the recursion's tiling, {numbering} textbook numbering"

    def scene(self) -> Scene:
        if self.picture is None:
            raise TrominoError(f"there is no board to draw: {self.problems[0]}")
        return fault_scene(self.picture, "; ".join([self.outcome, *self.problems]))


def checked_question(k: Any, hole: Any, judge: Any, require: Any) -> Question:
    if require not in DEMANDS:
        raise unknown("requirement", require, DEMANDS)
    k = None if k is None else checked_k(k)
    if judge is not None:
        if k not in (None, checked_k(judge, name="the judge's k")):
            raise TrominoError(f"k = {k} differs from the judge's k = {judge}; leave k out")
        k = checked_k(judge)
    side = 1 << (MAX_K if k is None else k)
    hole = None if hole is None else checked_hole(hole, side, side)
    return Question(k, hole, judge is not None, require)


def mark_text(text: str, question: Question) -> list[Marks]:
    """The marks of each board in a program's output. There is always at least one."""
    k, hole = question.k, question.hole
    try:
        if question.judge and k is not None:
            return [
                Marks((entries.reason,))
                if isinstance(entries, Unreadable)
                else _marks(survey_list(entries, k, hole), None, question)
                for entries in read_tile_lists(text, k)
            ]
        return [
            Marks((rows.reason,))
            if isinstance(rows, Unreadable)
            else _marks(survey_grid(rows, hole), rows, question)
            for rows in read_answers(text, None if k is None else 1 << k)
        ]
    except TrominoError as error:
        return [Marks((str(error),))]


def _marks(survey: Survey, rows: Rows | None, question: Question) -> Marks:
    side, hole = survey.side, survey.hole
    faults = [*_not_as_asked(survey, question), *survey.faults]
    valid = not faults
    recursive = numbered = False
    if valid and hole is not None:
        strays, misnumbered = _against_the_recursion(survey, hole, rows)
        recursive, numbered = not strays, not (strays or misnumbered)
        faults = {"valid": [], "recursive": strays}.get(question.require, strays or misnumbered)
    problems = [str(fault) for fault in faults[:_MOST_FAULTS]]
    if len(faults) > _MOST_FAULTS:
        problems.append(f"and {len(faults) - _MOST_FAULTS:,} more")
    problems += [*survey.slips, *_hole_slips(hole, question.hole, side)]
    faulty = [cell for fault in faults for cell in fault.cells]
    picture = fault_picture(side, rows, survey.tiles, hole, faulty, question.hole)
    return Marks(tuple(problems), valid, recursive, numbered, not faults, side, hole, picture)


def _not_as_asked(survey: Survey, question: Question) -> Iterator[Fault]:
    side, hole, asked = survey.side, survey.hole, question.hole
    if question.k is not None and side != 1 << question.k:
        yield Fault((), f"the board is {side}x{side}, not {1 << question.k}x{1 << question.k}")
    elif asked is not None and max(asked) >= side:
        yield Fault((), f"the hole should be at {asked}, which is off this {side}x{side} board")
    elif asked is not None and hole is not None and hole != asked:
        yield Fault((asked,), f"the hole is at {hole}, but should be at {asked}")


def _hole_slips(hole: Cell | None, asked: Cell | None, side: int) -> Iterator[str]:
    """Each usual misreading of the hole asked for that gives the hole found."""
    if hole is None or asked is None or hole == asked:
        return
    row, col = asked
    if hole == (col, row):
        yield "row and column are probably swapped; the row comes first"
    if hole in ((row - 1, col - 1), (row + 1, col + 1)):
        yield "the hole was probably counted from 1; rows and columns count from 0"
    if hole in ((col - 1, row - 1), (col + 1, row + 1)) and row != col:
        yield "row and column are probably swapped and counted from 1; give the row first, from 0"
    if hole in ((side - 1 - row, col), (side - 1 - col, row)):
        yield "the origin is probably at the bottom left; row 0 is the top row"


def _against_the_recursion(
    survey: Survey, hole: Cell, rows: Rows | None
) -> tuple[list[Fault], list[Fault]]:
    """A valid tiling's tiles that the recursion doesn't place, and those numbered otherwise."""
    side = survey.side
    k = k_of(side)
    if k is None:
        return [Fault((), f"the recursion needs a side of 2^k, not {side}")], []
    textbook = tile_board(k, hole).tiles
    if strays := set(survey.tiles).difference(textbook):
        wording = "the recursion places no tile on {cells}"
        return [Fault(tile, wording) for tile in sorted(strays)], []
    if rows is None:
        pairs = enumerate(zip(survey.tiles, textbook, strict=True), 1)
        wording = "the tile on {cells} is number {label} in the list, out of the recursion's order"
        return [], [Fault(tile, wording, str(n)) for n, (tile, due) in pairs if tile != due]
    return [], [
        Fault(tile, f"the tile on {{cells}} is labelled {{label}}, not {number}", label)
        for number, tile in enumerate(textbook, 1)
        if (label := rows[tile[0][0]][tile[0][1]]) != str(number)
    ]
