"""From squares to answers: each a board, with its earlier states and the evidence about it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice
from typing import NamedTuple

from tromino.classroom.faults import Rows, Survey, is_right, survey_grid
from tromino.classroom.outcomes import Answer
from tromino.classroom.reading.layouts import PROMPT_SIGNS, SEPARATED
from tromino.classroom.reading.lines import MAX_SIDE, Line, lines_of, too_wide
from tromino.classroom.reading.reasons import place_of, why_no_board
from tromino.classroom.reading.squares import Square, clumped, spelt_squares, squares_of
from tromino.classroom.reading.surroundings import (
    Run,
    Usual,
    could_be_board,
    is_more_of,
    loose_runs,
    preambles,
    shape_of_line,
)
from tromino.classroom.remarks import remark
from tromino.lesson.labels import BLANK, FILLERS, HOLE_MARKS
from tromino.model import Cell, k_of

_TYPED = re.compile(r"\d+([ \t]\d+)* ?")


class _Reading(NamedTuple):
    square: Square
    survey: Survey
    right: bool
    """Whether it is a valid tiling of what was asked."""


def read_answers(text: str, side: int | None = None, hole: Cell | None = None) -> list[Answer]:
    r"""The answers in a program's output. There is always at least one.

    >>> [answer.rows for answer in read_answers("k = 1\n0 X\n0 0\n\n1 X\n1 1\nelapsed 3 ms")]
    [[['1', 'X'], ['1', '1']]]
    """
    lines = lines_of(text)
    if len(lines) == 1 == len(lines[0].cells) and (side == 1 or lines[0].cells == ["-1"]):
        return [read_matrix([lines[0].cells], hole)]
    readings = list(_readings(lines, side, hole))
    boards = _boards(_best(readings, lines), side)
    if not boards:
        return [Answer(why_no_board(lines, remark("no_board" if lines else "empty")))]
    answers = _answers(lines, boards, _rivalled(readings, boards), side, hole)
    # One doubt is enough for all that lies between two boards.
    stretches = groupby(answers, lambda answer: answer.is_board)
    return [each for is_board, run in stretches for each in islice(run, None if is_board else 1)]


def read_matrix(rows: Rows, hole: Cell | None) -> Answer:
    """A matrix from Python has nothing round it, so it is the board if it is square."""
    for at, row in enumerate(rows):
        if len(row) > MAX_SIDE:
            return Answer(too_wide(len(row)))
        if len(row) != len(rows):
            return Answer(remark("matrix_not_square", row=at, count=len(row), side=len(rows)))
    if not rows:
        return Answer(remark("empty_matrix"))
    # Only labels that hide the tiles leave a matrix in doubt.
    return Answer(remark("hidden_tiles"), rows, survey_grid(rows, hole), True, True)


def _span(square: Square) -> range:
    return range(square.top, square.stop)


def _readings(lines: Sequence[Line], side: int | None, hole: Cell | None) -> Iterator[_Reading]:
    k = k_of(side) if side else None
    spelt = spelt_squares(lines, k, hole) if k and hole else ()
    surveys: dict[tuple[tuple[str, ...], ...], Survey] = {}
    for square in chain(squares_of(lines), spelt):
        is_plain = square.layout == SEPARATED and k_of(square.side)
        if square.side == 2 or is_plain or clumped(square.rows):
            key = tuple(map(tuple, square.rows))
            survey = surveys[key] = surveys.get(key) or survey_grid(square.rows, hole)
            if not survey.faults or _may_be_spoilt(square):
                yield _Reading(square, survey, is_right(survey, side, hole))


def _may_be_spoilt(square: Square) -> bool:
    """Almost any short lines make a faulty square, if blanks are guessed or a digit is a cell."""
    if square.side > 2:
        blanks = sum(row.count(BLANK) for row in square.rows)
        return not (square.prompted and square.layout.width == 1 and blanks > 2)
    above, below = square.rows
    if square.layout.width == 1:
        is_digits = "".join(above + below).isdecimal() and BLANK in above + below
        is_unsure = square.prompted or square.guessed or is_digits or {*above}.isdisjoint(below)
        return not is_unsure or _filler(square.rows) is not None
    return not (square.guessed and BLANK in above + below)


class _Score(NamedTuple):
    """How well some squares account for the text. The first field that differs decides."""

    proven: int = 0
    """The cells in valid tilings above 2x2, which no bad reading makes by chance."""
    lines: int = 0
    area: int = 0
    fewer_faulty: int = 0
    right: int = 0
    fewer_guesses: int = 0
    fewer_faults: int = 0


def _best(readings: Sequence[_Reading], lines: Sequence[Line]) -> list[_Reading]:
    """The squares that share no line and together account best for the text."""
    if len(readings) < 2:
        return list(readings)
    ending_at = defaultdict(list)
    for reading in readings:
        ending_at[reading.square.stop].append(reading)
    # For each number of lines from the top: their best score, and the last square that has it.
    best: list[tuple[_Score, _Reading | None, int]] = [(_Score(), None, 0)]
    for stop in range(1, len(lines) + 1):
        choice = best[-1]
        for reading in ending_at.get(stop, ()):
            square, survey, right = reading
            starts = [(square.top, -1)] if square.prompted else preambles(lines, square.top, survey)
            for start, more in starts:
                area = square.side**2 * (square.side > 2)
                own = _Score(
                    proven=area * (not survey.faults),
                    lines=square.side + more,
                    area=area,
                    fewer_faulty=-bool(survey.faults),
                    right=right,
                    fewer_guesses=-square.guessed - lines[square.top + 1].apart,
                    fewer_faults=-len(survey.faults),
                )
                score = _Score(*map(sum, zip(best[start][0], own, strict=True)))
                if score > choice[0]:
                    choice = score, reading, start
        best.append(choice)
    chosen = []
    _, last, start = best[-1]
    while last:
        chosen.append(last)
        _, last, start = best[start]
    return chosen[::-1]


def _boards(chosen: Sequence[_Reading], side: int | None) -> list[_Reading]:
    """Without the tables whose size rules them out. Their lines are then judged like any others."""
    sides = {reading.square.side for reading in chosen}

    def is_board(reading: _Reading) -> bool:
        square, survey, _ = reading
        if not survey.faults and square.side > 2:
            return True
        if side in sides:
            return square.side == side
        return k_of(square.side) is not None or len(chosen) == 1

    return list(filter(is_board, chosen))


def _rivalled(readings: Sequence[_Reading], boards: Sequence[_Reading]) -> set[int]:
    """The lines of each right reading that was not chosen, unless a right board needs one."""
    taken = {at for board in boards if board.right for at in _span(board.square)}
    spans = (_span(reading.square) for reading in readings if reading.right)
    return {at for span in spans if taken.isdisjoint(span) for at in span}


def _answers(
    lines: Sequence[Line],
    boards: Sequence[_Reading],
    rivalled: set[int],
    side: int | None,
    hole: Cell | None,
) -> Iterator[Answer]:
    is_asked = any(board.square.side == side for board in boards)
    layouts = {board.square.layout for board in boards}
    has_2x2 = any(board.square.side == 2 for board in boards)
    shapes = {shape_of_line(lines[at]) for board in boards for at in _span(board.square)}
    usual = Usual(side if is_asked else None, layouts, has_2x2, shapes)
    finals = _finals(boards)
    gaps: list[list[Run]] = []
    for before, after in zip([None, *boards], [*boards, None], strict=True):
        start, stop = before.square.stop if before else 0, after.square.top if after else len(lines)
        between = lines[start:stop]
        edges = [lines[at] for at in (start - 1, stop) if 0 <= at < len(lines)]
        # Input that is not echoed leaves the prompt on the first row's line.
        final = finals[len(gaps)].survey if after and not after.square.prompted else None
        gaps.append(loose_runs(between, before and before.survey, final, edges) if between else [])
    for at, board in enumerate(boards):
        square, survey, _ = board
        above, below = gaps[at : at + 2]
        own = list(lines[square.top : square.stop])
        if above and _joins(above[-1], square.top - 1, board, lines):
            own[:0] = above.pop().rows
        if below and _joins(below[0], square.stop, board, lines):
            own += below.pop(0).rows
        yield from _loose(above, usual)
        if len(own) > square.side:
            yield Answer(why_no_board(own, remark("scrap", line=own[0].number)))
        elif finals[at] is board or (board.right and _loose(below, usual)):
            is_board = _is_board(board, side, len(boards) > 1 or bool(hole and board.right), lines)
            is_prelude = _is_slight(board) and (
                _loose(below, usual)
                or any(not _is_board(each, side, True, lines) for each in boards[at + 1 : at + 2])
            )
            is_certain = not (square.guessed or is_prelude) and rivalled.isdisjoint(_span(square))
            doubt = remark(
                "hidden_tiles" if survey.hides_tiles else "doubtful", place=place_of(own)
            )
            doubt = doubt if is_board and not square.guessed else why_no_board(own, doubt)
            yield Answer(doubt, square.rows, survey, is_board, is_certain)
    yield from _loose(gaps[-1], usual)


def _is_slight(board: _Reading) -> bool:
    """Whether, above a board that can't be read, it may be an earlier state or the echo."""
    square, survey, _ = board
    return bool(survey.faults) and (square.side == 2 or _filler(square.rows) is not None)


def _loose(runs: Sequence[Run], usual: Usual) -> list[Answer]:
    """One answer for all that could be a board between two that were read."""
    first = next((run.rows for run in runs if could_be_board(run, usual)), None)
    return [Answer(why_no_board(first, remark("scrap", line=first[0].number)))] if first else []


def _joins(run: Run, at: int, board: _Reading, lines: Sequence[Line]) -> bool:
    """Whether a run has the line next to a square, so that the board may be larger or elsewhere."""
    square = board.square
    if not 0 <= at < len(lines) or lines[at] not in (run.rows[0], run.rows[-1]):
        return False
    if lines[max(at, square.top)].apart and not lines[square.top + 1].apart:
        return False
    if square.prompted and at < square.top:
        return False
    return is_more_of(lines[at], square, lines[square.stop - 1])


def _is_board(board: _Reading, side: int | None, is_expected: bool, lines: Sequence[Line]) -> bool:
    """Whether it can't as well be echoed input, code or timings.

    It `is_expected` beside other boards, or if it has the hole that was asked for.
    """
    square, survey, _ = board
    if square.side > 2:
        return not survey.faults or clumped(square.rows) or not is_expected
    cells = square.rows[0] + square.rows[1]
    # After a prompt, no column is in line, so a fault may be a blank that was put in the wrong one.
    if _may_be_other_lines(square, lines) or (square.prompted and survey.faults and BLANK in cells):
        return False
    if side == 2 or (len(lines) == 2 and square.layout == SEPARATED and not square.prompted):
        return True
    if not "".join(cells).isdecimal() or (BLANK in cells and not survey.faults):
        return True
    # "11" over "10" may be two numbers, and "1 1" over "1 2" the input.
    if not survey.faults:
        return "0" in cells and (is_expected or not (square.layout.width or square.prompted))
    return (len({*cells}) < 4 or BLANK in cells) and not _TYPED.fullmatch(
        lines[square.stop - 1].text
    )


def _may_be_other_lines(square: Square, lines: Sequence[Line]) -> bool:
    """Whether a 2x2 has cells that may as well be prose or an echo."""
    above, below = square.rows
    first, second = lines[square.top : square.stop]
    # A line of blanks between two pairs of numbers may be a row, and one pair the input.
    is_parted = second.apart and first.beside_blanks and second.beside_blanks
    if is_parted and "".join(above + below).isdecimal():
        return True
    # With no sign to end a prompt, any prose may end like a row: "Step 1", or "-- tile 1 --".
    is_unsigned = square.prompted and not any(sign in first.text for sign in PROMPT_SIGNS)
    if is_unsigned and (above[0] == BLANK or not {*below, *HOLE_MARKS}.issuperset(above)):
        return True
    # The prompt of "Enter the hole: 1 2" is followed by the input.
    if square.prompted and "".join(above).isdecimal() and {*above}.isdisjoint(below):
        return True
    # "11" over the echo "1 " is a tiling, with a blank for its hole.
    is_unspaced = square.layout.width == 1 and "".join(above + below).isdecimal()
    return is_unspaced and BLANK in below and second.apart


def _finals(boards: Sequence[_Reading]) -> list[_Reading]:
    """For each square, the board of which it is an earlier state, or else itself."""
    finals: list[_Reading] = []
    for board in reversed(boards):
        finals.append(finals[-1] if finals and _precedes(board, finals[-1]) else board)
    return finals[::-1]


def _precedes(state: _Reading, final: _Reading) -> bool:
    """Whether a square is the same as a board, but for cells that are not filled yet."""
    before, after = state.square.rows, final.square.rows
    if len(before) != len(after):
        return False
    if before == after:
        return True
    # A faulty program may write over its own cells, so nothing more can be asked of its states.
    if final.survey.faults and _filler(before) is not None and not state.right:
        return True
    changed = {old for old, new in zip(chain(*before), chain(*after), strict=True) if old != new}
    return len(changed) == 1 and changed.pop().lower() in FILLERS


def _filler(rows: Rows) -> str | None:
    """What stands in three cells or more for no tile yet, if anything does."""
    counts = Counter(chain(*rows))
    return next((label for label, n in counts.items() if n > 2 and label.lower() in FILLERS), None)
