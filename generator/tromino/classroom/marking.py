"""Three verdicts on each board of an answer, and the reasons for them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from tromino.classroom.faults import Rows, Survey, is_first_tile
from tromino.classroom.pictures.faults import FaultPicture, fault_picture, fault_scene
from tromino.classroom.reading.answers import Answer, read_answers, read_matrix
from tromino.classroom.reading.judge import ListedTile, read_tile_lists, read_tile_rows
from tromino.classroom.reading.lines import label
from tromino.classroom.remarks import PastLimitError, Remark, remark
from tromino.classroom.text_boxes import as_typed
from tromino.classroom.tile_lists import survey_list
from tromino.draw.scene import Scene
from tromino.errors import TrominoError, one_of
from tromino.files.text import plain
from tromino.lesson.slips import MISREADINGS, Printed, likely_causes
from tromino.model import MAX_K, Cell, Tile, checked_hole, checked_k, k_of
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE, say
from tromino.recursion import tile_board

DEMANDS = ("valid", "recursive", "textbook")
_MOST_FAULTS = 8
_MOST_EXPLAINED = 10
"""Of one file's boards. A program that is stuck in a loop may print thousands."""


class Question(NamedTuple):
    """What the teacher asked for. Make one from users' input with `checked_question`."""

    k: int | None = None
    hole: Cell | None = None
    judge: bool = False
    require: str = DEMANDS[0]
    language: str = SOURCE_LANGUAGE

    @property
    def side(self) -> int | None:
        return None if self.k is None else 1 << self.k


class Marks(NamedTuple):
    """The verdicts on one board. They are None where it can't be read."""

    faults: tuple[str, ...]
    """Why it does not pass."""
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
    causes: tuple[str, ...] = ()
    printed: Printed | None = None
    """What a cause must explain."""
    may_be_unfilled: bool = False
    """Whether it is valid only if cells of 0, away from the first call's tile, are a tile."""

    @property
    def problems(self) -> tuple[str, ...]:
        return self.faults + self.causes

    @property
    def k(self) -> int | None:
        return k_of(self.side or 0)

    @property
    def outcome(self) -> str:
        """The verdict in words, with the size and the hole that were read."""
        verdicts = {
            "textbook": self.textbook_numbering,
            "recursive": self.recursive,
            "valid": self.valid,
            "wrong": self.valid is False,
        }
        key = next((name for name, holds in verdicts.items() if holds), "unreadable")
        verdict = say(f"marking.{key}", self.language)
        if self.side is None:
            return verdict
        read = "marking.read_hole" if self.hole else "marking.read_no_hole"
        return say(read, self.language, verdict=verdict, side=self.side, hole=self.hole)

    def scene(self) -> Scene:
        if self.picture is None:
            raise TrominoError(f"there is no board to draw: {self.problems[0]}")
        sentences = self.outcome, *self.problems, *self.notes
        description = say("marking.between", self.language).join(sentences)
        return fault_scene(self.picture, description, self.language)


def checked_question(
    k: Any, hole: Any, judge: Any, require: Any, language: Any = SOURCE_LANGUAGE
) -> Question:
    one_of("requirement", require, DEMANDS)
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
    text, k = as_typed(text), question.k
    try:
        if question.judge and k is not None:
            return [_mark_list(listed, k, question) for listed in read_tile_lists(text, k)]
        return _mark_answers(read_answers(text, question.side, question.hole), question)
    except PastLimitError as error:
        return [unreadable(error.reason, question)]


def mark_matrix(matrix: Iterable[Iterable[object]], question: Question) -> Marks:
    """The marks of a board, or of a judge's list of tiles, that is given as values."""
    rows = [[label(plain(str(cell))) for cell in row] for row in matrix]
    if question.judge and question.k is not None:
        return _mark_list(read_tile_rows(rows), question.k, question)
    return _mark_answers([read_matrix(rows, question.side, question.hole)], question)[0]


def causes_of(boards: Iterable[Marks], language: str) -> tuple[str, ...]:
    """Sentences on the slips that would print all of one program's boards."""
    return _said(likely_causes([marks.printed for marks in boards if marks.printed]), language)


def _said(causes: Sequence[str], language: str) -> tuple[str, ...]:
    """A slip that is in no table may print the same board, so each cause is only a possibility."""
    sentences = (say(f"check.slip_{cause}", language) for cause in causes)
    return tuple(say("check.possibility", language, cause=sentence) for sentence in sentences)


def _mark_list(listed: list[ListedTile] | Remark, k: int, question: Question) -> Marks:
    if isinstance(listed, Remark):
        return unreadable(listed, question)
    survey, asked = survey_list(listed, k, question.hole), question.hole
    marks = _marks(survey, None, question)
    if survey.slip:
        return marks._replace(causes=(survey.slip.said(question.language),))
    if asked and not survey.faults and survey.hole != asked:
        causes = (each.cause for each in MISREADINGS if each.of(asked, survey.side) == survey.hole)
        return marks._replace(causes=_said(list(dict.fromkeys(causes)), question.language))
    return marks


def _mark_answers(answers: Sequence[Answer], question: Question) -> list[Marks]:
    found = []
    for answer in answers:
        if isinstance(answer, Remark):
            found.append(unreadable(answer, question))
            continue
        marks = _marks(answer.survey, answer.rows, question)
        if len(found) < _MOST_EXPLAINED:
            marks = _explained(marks, _printed(answer.survey, answer.rows, question))
        found.append(marks)
    return found


def _explained(marks: Marks, printed: Printed | None) -> Marks:
    """With the slips that print this board. If its zeros may be a tile, they are only notes."""
    marks = marks._replace(printed=printed)
    if printed and marks.may_be_unfilled:
        causes = likely_causes([printed._replace(tiled_round=None)])
        return marks._replace(notes=marks.notes + _said(causes, marks.language))
    return marks._replace(causes=causes_of([marks], marks.language))


def _printed(survey: Survey, rows: Rows, question: Question) -> Printed | None:
    """The board with the input that gave it, if that is known: it was asked for, or is marked."""
    asked, side = question.hole or survey.hole, survey.side
    if not asked and [(f.key, f.label) for f in survey.faults] == [("no_lone_label", "0")]:
        # If the hole and the first tile are both 0, the hole is the cell that explains the rest.
        cells = survey.faults[0].cells
        fits = (cell for cell in cells if likely_causes([Printed(rows, cell, None)]) == ["label"])
        asked = next(fits, None)
    if not asked or max(asked) >= side or not k_of(side) or question.side not in (None, side):
        return None
    return Printed(rows, asked, None if survey.faults else survey.hole)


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
    notes = list(_notes(survey, rows)) if valid and rows else []
    faulty = [cell for fault in faults for cell in fault.cells]
    return Marks(
        tuple(each.said(language) for each in remarks),
        valid,
        recursive,
        numbered,
        passed=not faults,
        side=side,
        hole=hole,
        picture=fault_picture(side, rows, survey.tiles, hole, faulty, question.hole),
        notes=tuple(each.said(language) for each in notes),
        language=language,
        may_be_unfilled=any(not is_first_tile(note.cells, side) for note in notes),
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
