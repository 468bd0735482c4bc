"""The trace, against the published program as it runs."""

import re

import pytest

from support import referee, running
from support.slide_programs import on_the_slides, output
from tromino.draw.scene import Label
from tromino.lecture import code, tracing
from tromino.lecture.boards import scene_of
from tromino.lecture.deck import CODES, checked_lecture
from tromino.lecture.outline import outline
from tromino.lesson import trace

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


def labels_on(scene, side):
    labels = [each for each in scene.elements if isinstance(each, Label)]
    found = {(int(label.y), int(label.x)): label.text for label in labels if min(label[:2]) > 0}
    return [[found[row, col] for col in range(side)] for row in range(side)]


@pytest.mark.parametrize(("k", "hole"), A_HOLE_IN_EACH_QUADRANT)
@pytest.mark.parametrize(("first", "label"), [(0, -1), (1, 0)])
def test_a_page_shows_the_line_calls_and_matrix_of_the_decks_own_program(k, hole, first, label):
    lecture = checked_lecture(k, hole, hole_label=label, indices=first)
    pages, moments = tracing.trace_pages(lecture), running.moments(k, hole, on_the_slides(lecture))
    assert len(pages) >= 10
    for page in pages:
        moment = moments[int(page.name.removeprefix("trace-")) - 1]
        (marked,) = (line.text for line in page.code if line.marked)
        assert marked.partition("#")[0].strip() == moment.line.partition("#")[0].strip()
        assert labels_on(page.figure, 2**k) == [
            [*map(str, row[first:])] for row in moment.board[first:]
        ]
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
    lines = [line.text for line in code.start(checked_lecture(code=name)) if line.text != "// ..."]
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


@pytest.mark.parametrize(
    ("name", "look", "first", "mark"),
    [
        *((name, {}, 0, -1) for name in CODES),
        *((name, {"indices": 1, "hole_label": 0}, 1, 0) for name in CODES),
        ("c", {"hole_label": "`\\"}, 0, -1),
    ],
)
@pytest.mark.slow
def test_the_program_on_the_slides_prints_the_boards_beside_it(tmp_path, name, look, first, mark):
    lecture = checked_lecture(3, (7, 2), code=name, **look)
    pages = {p.name: p for part in outline(lecture) for slide in part.slides for p in slide.pages}
    right = on_the_slides(lecture)
    wrong = code.with_late_counter(right)
    assert squeezed("\n".join(line.text for line in pages["bug"].code)) in squeezed(wrong)
    for source, names in (right, ["matrix", "mend"]), (wrong, ["bug"]):
        printed = output(lecture.program, source, tmp_path)
        assert printed[7][2] == str(mark)
        printed[7][2] = str(look.get("hole_label", -1))
        for scene in (scene_of(pages[each].figure) for each in names):
            assert labels_on(scene, 8) == printed
            above = [each.text for each in scene.elements if isinstance(each, Label) and each.y < 0]
            assert above == [str(first + col) for col in range(8)]
