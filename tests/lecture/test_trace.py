"""The trace, against the published program as it runs."""

import re

import pytest

from support import referee, running
from tromino.draw.scene import Label
from tromino.lecture import code, tracing
from tromino.lecture.deck import CODES, checked_lecture
from tromino.lesson import bugs, trace

KINDS = {"def": "call", "t": "number", "if": "test", "board": "write", "return": "return"}
A_HOLE_IN_EACH_QUADRANT = [
    (2, (0, 1)),
    (2, (3, 3)),
    (3, (0, 0)),
    (3, (1, 5)),
    (3, (6, 2)),
    (4, (9, 14)),
]


@pytest.mark.parametrize(
    ("k", "hole"),
    [(k, hole) for k in range(3) for hole in referee.holes(k)] + A_HOLE_IN_EACH_QUADRANT[2:],
)
def test_every_event_is_what_the_program_does_and_holds(k, hole):
    events, moments = trace.events(k, hole), running.moments(k, hole)
    assert [event.kind for event in events] == [KINDS[re.match(r"\w+", m.line)[0]] for m in moments]
    for count, (event, moment) in enumerate(zip(events, moments, strict=True), 1):
        stack = [(call.top, call.left, *call.hole, call.size, t) for call, t in event.stack]
        assert stack == [call[:6] for call in moment.stack]
        assert trace.matrix_after(events[:count], k, hole) == moment.board
        assert trace.counter_after(events[:count]) == moment.tile


def numbers_on(scene, side):
    labels = [each for each in scene.elements if isinstance(each, Label)]
    found = {
        (int(label.y), int(label.x)): int(label.text) for label in labels if min(label[:2]) > 0
    }
    return [[found[row, col] for col in range(side)] for row in range(side)]


@pytest.mark.parametrize(("k", "hole"), A_HOLE_IN_EACH_QUADRANT)
def test_a_page_shows_the_programs_line_calls_and_matrix_whatever_the_look(k, hole):
    pages = tracing.trace_pages(checked_lecture(k, hole, hole_label="X", indices=1))
    moments = running.moments(k, hole)
    assert len(pages) >= 10
    for page in pages:
        moment = moments[int(page.name.removeprefix("trace-")) - 1]
        (marked,) = (line.text for line in page.code if line.marked)
        assert marked.partition("#")[0].strip() == moment.line
        assert numbers_on(page.figure, 2**k) == moment.board
        shown = [tuple(map(int, re.findall(r"\d+", point))) for point in page.points]
        calls = [tuple(value for value in call if value is not None) for call in moment.stack]
        assert shown == [(moment.tile,), *calls]


@pytest.mark.parametrize("k", [2, 3])
@pytest.mark.slow
def test_each_title_of_the_trace_is_true_for_every_hole(k):
    for hole in referee.holes(k):
        moments = running.moments(k, hole)
        for at, name in tracing.moments(trace.events(k, hole)):
            _, stack, board, tile = moments[at]
            cells, (*_, size, t, _) = [cell for row in board for cell in row], stack[-1]
            is_top_left = max(hole) < 2 ** (k - 1)
            claims = {
                "number": t == 1 and set(cells) == {0, -1},
                "home": is_top_left,
                "away": not is_top_left,
                "write": cells.count(1) == 1 and tile == 1,
                "call": len(stack) == 2 and t is None,
                "own": t == tile == 2,
                "small": size == 2 and t == k and cells.count(t) == 1,
                "base": size == 1 and len(stack) == k + 1,
                "whole": [n for n in range(1, tile + 1) if cells.count(n) == 3] == [k],
                "back": len(stack) == 1 and tile > 1 and cells.count(1) < 3,
                "pass": len(stack) == 1
                and moments[at + 1].stack[-1][2:4] == hole
                and cells.count(tile) == 3,
                "third": len(stack) == 1 and cells.count(1) == cells.count(2) == 3,
                "last": 0 not in cells and 0 in (c for row in moments[at - 1].board for c in row),
            }
            assert claims[name], (hole, name)


def squeezed(text):
    return re.sub(r"\s|(#|//).*|/\*.*\*/", "", text)


@pytest.mark.parametrize("name", CODES)
def test_the_slides_have_the_whole_published_function(name):
    lecture = checked_lecture(code=name)
    lines = code.listing(lecture, range(4))
    shown = squeezed("\n".join(line.text for line in lines))
    assert shown in squeezed(CODES[name].source())
    assert shown.count("ChessBoard(") == 9 and shown.count("{") == shown.count("}")
    for case in None, 0, 1, 2, 3:
        piece = [line.text for line in code.in_play(lecture, case, None)]
        assert squeezed("\n".join(piece)) in shown and max(map(len, piece)) <= 43


@pytest.mark.parametrize("name", CODES)
def test_the_start_has_the_programs_own_globals_and_first_call(name):
    lines = [line.text for line in code.start(CODES[name]) if line.text != "// ..."]
    assert {*lines} <= {line.strip() for line in CODES[name].source().splitlines()}
    for words in "tile = 0", "board[row][col] = -1", "ChessBoard(0, 0, row, col, n)":
        assert sum(words in line for line in lines) == 1


@pytest.mark.parametrize("name", CODES)
def test_every_language_marks_the_same_statement(name):
    def statement(page):
        (line,) = (line.text for line in page.code if line.marked)
        return re.search(r"ChessBoard|return|t = |dr \S+ tr \+ s.*dc \S+ tc|board.*= t", line)[0]

    ours, pythons = (tracing.trace_pages(checked_lecture(code=each)) for each in (name, "python"))
    assert [statement(page).replace("&&", "and") for page in ours] == [*map(statement, pythons)]


@pytest.mark.parametrize("name", CODES)
def test_the_bug_on_the_slide_is_the_one_whose_output_is_shown(name):
    """The languages' right programs agree, and each gets the same four edits as Python's."""
    assert code.with_late_counter(CODES["python"].source()) == bugs.buggy_source("counter")
    right = CODES[name].source().splitlines()
    wrong = code.with_late_counter(CODES[name].source()).splitlines()
    changed = [squeezed(line).rstrip(";") for line in wrong if line not in right]
    assert changed == [
        squeezed(line) for line in bugs.buggy_source("counter").splitlines() if "] = tile" in line
    ]
