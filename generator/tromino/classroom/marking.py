"""Three verdicts on each board of an answer, and the reasons for them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tromino.classroom.faults import Survey, survey_grid
from tromino.classroom.pictures.faults import FaultPicture, fault_picture, fault_scene
from tromino.classroom.reading.answers import read_answers, read_matrix
from tromino.classroom.reading.judge import ListedTile, read_tile_lists, read_tile_rows
from tromino.classroom.reading.lines import label
from tromino.classroom.reading.squares import Rows
from tromino.classroom.remarks import PastLimitError, Remark, remark
from tromino.classroom.slips import board_slip, hole_slips
from tromino.classroom.tile_lists import survey_list
from tromino.draw.scene import Scene
from tromino.errors import TrominoError, one_of, unknown
from tromino.files.text import plain
from tromino.model import MAX_K, Cell, Tile, checked_hole, checked_k, k_of
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE, say
from tromino.recursion import tile_board

DEMANDS = ("valid", "recursive", "textbook")
_MOST_FAULTS = 8


class Question(NamedTuple):
    """What the teacher asked for. Make one from users' input with `checked_question`."""

    k: int | None = None
    hole: Cell | None = None
    judge: bool = False
    require: str = DEMANDS[0]
    language: str = SOURCE_LANGUAGE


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
    notes: tuple[str, ...] = ()
    """What a teacher should know of a valid board, though it does not fail it."""
    language: str = SOURCE_LANGUAGE

    @property
    def outcome(self) -> str:
        verdicts = {
            "textbook": self.textbook_numbering,
            "recursive": self.recursive,
            "valid": self.valid,
            "wrong": self.valid is False,
        }
        key = next((name for name, holds in verdicts.items() if holds), "unreadable")
        return say(f"marking.{key}", self.language)

    def scene(self) -> Scene:
        if self.picture is None:
            raise TrominoError(f"there is no board to draw: {self.problems[0]}")
        sentences = self.outcome, *self.problems, *self.notes
        description = say("marking.between", self.language).join(sentences)
        return fault_scene(self.picture, description, self.language)


def checked_question(
    k: Any, hole: Any, judge: Any, require: Any, language: Any = SOURCE_LANGUAGE
) -> Question:
    if require not in DEMANDS:
        raise unknown("requirement", require, DEMANDS)
    k = None if k is None else checked_k(k)
    if judge is not None:
        if k not in (None, checked_k(judge, name="the judge's k")):
            raise TrominoError(f"k = {k} differs from the judge's k = {judge}; leave k out")
        k = checked_k(judge)
    side = 1 << (MAX_K if k is None else k)
    hole = None if hole is None else checked_hole(hole, side, side)
    return Question(k, hole, judge is not None, require, one_of("language", language, LANGUAGES))


def unreadable(reason: str | Remark, question: Question) -> Marks:
    said = reason.said(question.language) if isinstance(reason, Remark) else reason
    return Marks((said,), language=question.language)


def mark_text(text: str, question: Question) -> list[Marks]:
    """The marks of each board in a program's output. There is always at least one."""
    k = question.k
    try:
        if question.judge and k is not None:
            return [_mark_list(listed, k, question) for listed in read_tile_lists(text, k)]
        side = None if k is None else 1 << k
        return [_mark_board(rows, question) for rows in read_answers(text, side)]
    except PastLimitError as error:
        return [unreadable(error.reason, question)]


def mark_matrix(matrix: Iterable[Iterable[object]], question: Question) -> Marks:
    """The marks of a board, or of a judge's list of tiles, that is given as values."""
    rows = [[label(plain(str(cell))) for cell in row] for row in matrix]
    if question.judge and question.k is not None:
        return _mark_list(read_tile_rows(rows), question.k, question)
    return _mark_board(read_matrix(rows), question)


def _mark_list(listed: list[ListedTile] | Remark, k: int, question: Question) -> Marks:
    if isinstance(listed, Remark):
        return unreadable(listed, question)
    return _marks(survey_list(listed, k, question.hole), None, question)


def _mark_board(rows: Rows | Remark, question: Question) -> Marks:
    if isinstance(rows, Remark):
        return unreadable(rows, question)
    survey = survey_grid(rows, question.hole)
    return _marks(survey._replace(slip=board_slip(rows, survey)), rows, question)


def _marks(survey: Survey, rows: Rows | None, question: Question) -> Marks:
    side, hole, language = survey.side, survey.hole, question.language
    faults = [*_not_as_asked(survey, question), *survey.faults]
    valid = not faults
    recursive = numbered = False
    if valid and hole is not None:
        strays, misnumbered = _against_the_recursion(survey, hole, rows)
        recursive, numbered = not strays, not (strays or misnumbered)
        faults = {"valid": [], "recursive": strays}.get(question.require, strays or misnumbered)
    remarks = faults[:_MOST_FAULTS]
    if len(faults) > _MOST_FAULTS:
        remarks.append(remark("more_faults", count=len(faults) - _MOST_FAULTS))
    remarks += filter(None, [survey.slip, *hole_slips(hole, question.hole, side)])
    problems = tuple(each.said(language) for each in remarks)
    notes = tuple(each.said(language) for each in _notes(survey, rows)) if valid and rows else ()
    faulty = [cell for fault in faults for cell in fault.cells]
    picture = fault_picture(side, rows, survey.tiles, hole, faulty, question.hole)
    return Marks(
        problems, valid, recursive, numbered, not faults, side, hole, picture, notes, language
    )


def _not_as_asked(survey: Survey, question: Question) -> Iterator[Remark]:
    side, hole, asked = survey.side, survey.hole, question.hole
    if question.k is not None and side != 1 << question.k:
        yield remark("other_side", side=side, asked=1 << question.k)
    elif asked is not None and max(asked) >= side:
        yield remark("hole_off_board", side=side, asked=asked)
    elif asked is not None and hole is not None and hole != asked:
        yield remark("other_hole", (asked,), hole=hole)


def _notes(survey: Survey, rows: Rows) -> Iterator[Remark]:
    """Cells never filled look like a tile if they hold 0, or X on a board with no other tile."""
    filler = "X" if survey.side == 2 and "X" in rows[0] and "X" in rows[1] else "0"
    tiles = [tile for tile in survey.tiles if _label_of(tile, rows) == filler]
    k = k_of(survey.side)
    if tiles and k and k > 1 and survey.hole:
        # The recursion's first tile is 0 in a program that counts from 0, and has been filled.
        textbook = tile_board(k, survey.hole).tiles
        if all(_label_of(tile, rows) == str(n) for n, tile in enumerate(textbook)):
            return
    if tiles:
        yield remark("maybe_unfilled", tuple(cell for tile in tiles for cell in tile), filler)


def _label_of(tile: Tile, rows: Rows) -> str:
    return rows[tile[0][0]][tile[0][1]]


def _against_the_recursion(
    survey: Survey, hole: Cell, rows: Rows | None
) -> tuple[list[Remark], list[Remark]]:
    """A valid tiling's tiles that the recursion doesn't place, and those numbered otherwise."""
    k = k_of(survey.side)
    if k is None:
        return [remark("odd_side", side=survey.side)], []
    textbook = tile_board(k, hole).tiles
    if strays := set(survey.tiles).difference(textbook):
        return [Remark("not_recursive", tile) for tile in sorted(strays)], []
    if rows is None:
        pairs = enumerate(zip(survey.tiles, textbook, strict=True), 1)
        return [], [Remark("out_of_order", tile, str(n)) for n, (tile, due) in pairs if tile != due]
    return [], [
        remark("misnumbered", tile, found, number=number)
        for number, tile in enumerate(textbook, 1)
        if (found := _label_of(tile, rows)) != str(number)
    ]
