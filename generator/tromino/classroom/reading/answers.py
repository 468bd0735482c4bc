"""Stage 3: the one rule that says which squares are boards.

Where squares overlap, take the larger, and then the one more in tiles; never take one that leaves a
row of its table unused. A square taken is a board if it shows itself to be one, or is like one that
does, or if nothing else can be the board. What is left and looks like part of a board is
unreadable, so that a broken board never goes unnoticed beside a good one, and it takes with it the
squares that may be part of it. The rest is passed over.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import chain

from tromino.classroom.reading.leftovers import Usual, broken_boards, why_no_board
from tromino.classroom.reading.lines import MAX_SIDE, SEPARATED, lines_of, too_wide
from tromino.classroom.reading.squares import SURE_MARKS, Rows, Square, clumped, squares_of
from tromino.classroom.remarks import Remark, remark
from tromino.model import k_of


def read_answers(text: str, side: int | None = None) -> list[Rows | Remark]:
    r"""At least one result: each board's labels, and the reason for each that can't be read.

    >>> read_answers("k = 1\n1 X\n1 1\nelapsed 3 ms")
    [[['1', 'X'], ['1', '1']]]
    """
    lines = lines_of(text)
    if len(lines) == 1 == len(lines[0].cells) and (side == 1 or lines[0].cells == ["-1"]):
        return [[lines[0].cells]]
    taken = _taken(squares_of(lines))
    empty = _starting_boards(taken)
    results = [square for square in taken if square.lines not in empty and not _is_offcut(square)]
    boards = _boards(results, side, len(lines))
    sides = {board.side for board in boards.values()}
    usual = Usual(
        side if side and side in sides else min(sides - {2}, default=2),
        side in sides,
        {board.layout for board in boards.values()},
        {"0", *(cell for board in boards.values() for row in board.rows for cell in row)},
    )
    found: list[Square | Remark] = []
    done = 0
    for square in [*(each for each in taken if each.lines in boards or each.lines in empty), None]:
        between = lines[done : square.lines.start if square else None]
        found += broken_boards(between, usual, first=not done, last=bool(done) and not square)
        found += [square] if square and square.lines in boards else []
        done = square.lines.stop if square else 0
    if not any(isinstance(each, Remark) for each in found):
        return [each.rows for each in found if isinstance(each, Square)] or [why_no_board(lines)]
    kept = (each for each in found if isinstance(each, Remark) or _stands_alone(each))
    return [each.rows if isinstance(each, Square) else each for each in kept]


def read_matrix(rows: Rows) -> Rows | Remark:
    """A matrix from Python has nothing round it, so it is the board if it is square."""
    for at, row in enumerate(rows):
        if len(row) > MAX_SIDE:
            return too_wide(len(row))
        if len(row) != len(rows):
            return remark("matrix_not_square", row=at, count=len(row), side=len(rows))
    return rows or remark("empty_matrix")


def _taken(squares: Iterable[Square]) -> list[Square]:
    """In the order of the text, the best squares that share no line and leave no row unused."""
    usable, starts = deque[Square](), set()
    for square in sorted(squares, key=lambda square: -square.lines.start):
        if not square.runs_on or square.lines.stop in starts:
            usable.appendleft(square)
            starts.add(square.lines.start)
    taken, used, echoed = [], set[int](), set[int]()
    for square in sorted(usable, key=lambda s: (-s.side, -s.tiled, s.prompted - len(s.lines))):
        rows = square.lines[-square.side :]
        # A board's last row may look like the echo of the next board's input.
        if used.isdisjoint(square.lines) and not echoed.issuperset(rows):
            taken.append(square)
            used.update(rows)
            echoed.update(square.lines)
    return sorted(taken, key=lambda square: square.lines.stop)


def _stands_alone(square: Square) -> bool:
    """Whether it is an answer whatever the unreadable lines are: no starting board, no bad cut."""
    return not _is_empty(square) and square.edged + (square.tiled == 1) + (square.side > 2) >= 2


def _is_offcut(square: Square) -> bool:
    """Whether it may be a piece of an empty board: zeros with no spaces fit any width of cell."""
    return square.side > 2 and square.layout != SEPARATED and not square.edged and _is_empty(square)


def _starting_boards(squares: Sequence[Square]) -> set[range]:
    """The lines of the empty boards that many programs show before they fill them."""
    found = set()
    result = None
    for square in reversed(squares):
        if result and _is_empty(square) and _fills(result, square):
            found.add(square.lines)
        else:
            result = square
    return found


def _fills(result: Square, empty: Square) -> bool:
    same_hole = {*empty.lone.values()} <= {*result.lone.values()}
    return result.side == empty.side and (same_hole if result.tiled == 1 else not _is_empty(result))


def _is_empty(square: Square) -> bool:
    """One label throughout, but for the hole. On a 2x2, most labels would make that a tile."""
    fillers = set(chain(*square.rows)).difference(square.lone)
    is_tile = square.side == 2 and any(map(str.isalnum, fillers - {"0", "X", "None"}))
    return len(fillers) == 1 and len(square.lone) <= 1 and not is_tile


def _boards(squares: Sequence[Square], side: int | None, count: int) -> dict[range, Square]:
    """By their lines, the squares that can't as well be echoed input, code or timings."""
    sure = {square.lines: square for square in squares if _shows_itself(square, side)}
    layouts = {layout for square in sure.values() for layout in (square.layout, SEPARATED)}
    marks = {mark for square in sure.values() if square.tiled == 1 for mark in square.lone}
    marks |= {"0"} if sure else set()
    largest = max((square.side for square in squares), default=0)

    def counts(square: Square) -> bool:
        if square.side > 2:
            alike = k_of(square.side) is not None and clumped(square.rows)
            only = square.side == largest and not sure
        else:
            marked = square.tiled == 1 and not marks.isdisjoint(square.lone)
            alike = marked if "".join(chain(*square.rows)).isdecimal() else square.layout in layouts
            joined = not (square.runs_on or {*square.rows[0]}.isdisjoint(square.rows[1]))
            alike = alike and (square.tiled == 1 or joined)
            only = len(squares) == 1 and (side == 2 or (count, square.layout) == (2, SEPARATED))
        return only or (alike and side in (None, square.side))

    return sure | {square.lines: square for square in squares if counts(square)}


def _shows_itself(square: Square, side: int | None) -> bool:
    """By tiles or by the hole's mark. Any three equal numbers and a fourth would tile a 2x2."""
    if square.tiled == 1 and (square.side > 2 or side == 2):
        return True
    marks = {*square.lone}.intersection(SURE_MARKS)
    # A space after a number is no sign of a hole.
    marked = any(mark or square.side > 2 or square.tiled == 1 for mark in marks)
    marked = marked and clumped(square.rows)
    return k_of(square.side) is not None and (marked or (square.side > 2 and square.tiled > 1 / 2))
