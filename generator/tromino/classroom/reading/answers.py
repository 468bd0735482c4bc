"""From squares to answers: which get a verdict, which need a look, and which are passed over."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from tromino.classroom.faults import Rows, Survey, is_right, survey_grid
from tromino.classroom.reading.lines import MAX_SIDE, Line, lines_of, too_wide
from tromino.classroom.reading.reasons import place_of, why_no_board
from tromino.classroom.reading.squares import Square, spelt_square, squares_of
from tromino.classroom.reading.strays import strays_among
from tromino.classroom.remarks import Remark, remark
from tromino.lesson.labels import FILLERS, HOLE_MARKS
from tromino.model import Cell, k_of


class Board(NamedTuple):
    rows: Rows
    survey: Survey


Answer = Board | Remark
"""A board to mark, or else why a person must look."""


def read_answers(text: str, side: int | None = None, hole: Cell | None = None) -> list[Answer]:
    r"""The answers in a program's output, given what was asked. There is always at least one.

    >>> [answer.rows for answer in read_answers("k = 1\n0 X\n0 0\n\n1 X\n1 1\nelapsed 3 ms")]
    [[['1', 'X'], ['1', '1']]]
    """
    lines = lines_of(text)
    if len(lines) == 1 == len(lines[0].cells) and lines[0].cells[0] in HOLE_MARKS:
        return [read_matrix([lines[0].cells], side, hole)]
    likely = _of_likely_size(squares_of(lines, side, hole), side)
    squares = _finals(likely)
    if side and hole:  # The question has one answer: a right board, or else the last.
        boards = [Board(each.rows, each.survey) for each in squares if each.is_sure and each.survey]
        if right := [board for board in boards if is_right(board.survey, side, hole)]:
            # If the tiling is shown in letters too, its numbers say more.
            return [max(reversed(right), key=lambda board: "1" in chain(*board.rows))]
        if rows := spelt_square(lines, side.bit_length() - 1, hole):
            return [read_matrix(rows, side, hole)]
        squares = squares[-1:]
    if not squares:
        return [why_no_board(lines, remark("no_board" if lines else "empty"))]
    if not hole and all(each.is_valid and each.is_sure for each in squares):  # It would pass.
        squares = sorted([*squares, *strays_among(likely, lines)], key=lambda each: each.span.start)
    return list(_answers(squares, lines))


def read_matrix(rows: Rows, side: int | None, hole: Cell | None) -> Answer:
    """A matrix from Python has nothing round it, so it is the board if it is square."""
    for at, row in enumerate(rows):
        if len(row) > MAX_SIDE:
            return too_wide(len(row))
        if len(row) != len(rows):
            return remark("matrix_not_square", row=at, count=len(row), side=len(rows))
    if not rows:
        return remark("empty_matrix")
    if len(rows) == 1 and not side:
        return remark("one_cell")
    return _shown(Board(rows, survey_grid(rows, hole)))


def _shown(board: Board) -> Answer:
    """Right programs print levels, or use numbers again, so hidden tiles are not wrong."""
    return remark("hidden_tiles") if board.survey.hides_tiles else board


def _of_likely_size(squares: list[Square], side: int | None) -> list[Square]:
    """Those of the size asked for, or else of 2^k, if there are any. The rest are other tables."""
    if side and any(each.side == side for each in squares):
        # Rows that make no square may be a cell short, or have one too many.
        return [each for each in squares if abs(each.side - side) <= (0 if each.survey else 1)]
    likely = [each for each in squares if k_of(each.side) or each.is_valid or not each.survey]
    return likely or squares


def _finals(squares: list[Square]) -> list[Square]:
    """Without each board's earlier states, its copies and its input."""
    finals = squares[-1:]
    for square in reversed(squares[:-1]):
        board = finals[-1]
        # Such as "8 8" over "1 5", for an 8x8 board and its hole.
        is_input = not square.is_sure and square.rows[0] == [str(board.side)] * 2
        if is_input or _is_state(square, board):
            continue
        # A faulty program may write over its own cells, so its states need not match its board.
        if board.is_valid or not _is_unfinished(square, board):
            finals.append(square)
        elif square.is_valid:  # It has a tile of 0, and may be the answer above a table of depths.
            finals[-1] = board._replace(is_sure=False)
    return finals[::-1]


def _is_unfinished(square: Square, board: Square) -> bool:
    """Whether a square has the size of a later board, and cells that seem not to be filled yet."""
    counts = Counter(square.cells)
    has_filler = any(count > 2 and label.lower() in FILLERS for label, count in counts.items())
    return has_filler and (square.side == board.side or not board.survey)


def _is_state(square: Square, board: Square) -> bool:
    """Whether a square is the same as a later board, but for cells that are not filled yet."""
    if not (square.survey and board.survey) or square.side != board.side:
        return False
    pairs = zip(square.cells, board.cells, strict=True)
    changed = {old for old, new in pairs if old != new}
    return len(changed) < 2 and all(label.lower() in FILLERS for label in changed)


def _answers(squares: Sequence[Square], lines: Sequence[Line]) -> Iterator[Answer]:
    """A board for each sure square, and one doubt for all that lie between two of those."""
    start, doubt = 0, None
    for rows, span, survey, is_sure in squares:
        if is_sure and survey:
            if doubt:
                yield why_no_board(lines[start : span.start], doubt)
            yield _shown(Board(rows, survey))
            start, doubt = span.stop, None
        elif not doubt:
            place = place_of(lines[span.start : span.stop])
            doubt = remark("doubtful" if survey else "scrap", place=place)
    if doubt:
        yield why_no_board(lines[start:], doubt)
