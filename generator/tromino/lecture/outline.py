"""The lecture, slide by slide. Its words are the phrases of `lecture.toml`."""

from collections.abc import Iterator
from functools import lru_cache

from tromino.draw.picture import COST, CUT, GENERAL, QUADRANTS, SPLIT, TREE
from tromino.lecture import boards, code, matrices
from tromino.lecture.running import run_pages
from tromino.lecture.slides import CodeLine, Layout, Lecture, Page, Part, Slide
from tromino.lecture.tracing import trace_pages
from tromino.lesson import bugs, trace
from tromino.model import HOLE, tile_count
from tromino.recursion import Call, calls_from, tile_board


@lru_cache(maxsize=2)
def outline(lecture: Lecture) -> list[Part]:
    """The lecture's parts. The first note of each slide gives the minutes that it takes."""
    parts, minute = [], 0
    for name, slides in _PARTS.items():
        timed = []
        for slide in slides(lecture):
            timed.append(_timed(lecture, slide, minute))
            minute += slide.minutes
        parts.append(Part(lecture.say(f"part_{name}"), tuple(timed)))
    return parts


def _timed(lecture: Lecture, slide: Slide, start: int) -> Slide:
    first, *others = slide.pages
    span = {"minutes": slide.minutes, "start": start, "end": start + slide.minutes}
    time = lecture.say("clicks" if others else "time", count=len(slide.pages), **span)
    shared = lecture.say("shared_time", **span)
    pages = [page._replace(notes=(shared, *page.notes)) for page in others]
    return slide._replace(pages=(first._replace(notes=(time, *first.notes)), *pages))


def _slide(minutes: int, *pages: Page, layout: Layout = Layout.BESIDE) -> Slide:
    return Slide(minutes, layout, pages)


def _problem(lecture: Lecture) -> Iterator[Slide]:
    k, side, (row, col) = lecture.k, 1 << lecture.k, lecture.hole
    decoration = lecture.picture(4, (10, 3), indices="none")
    yield _slide(1, lecture.page("cover", decoration), layout=Layout.COVER)
    blank = lecture.picture(style="blank")
    yield _slide(1, lecture.page("problem", blank, k=k, side=side, places=side**2))
    counts = {"side": side, "cells": side**2 - 1, "count": tile_count(k)}
    tile = lecture.page("tile", boards.orientations(lecture), **counts)
    yield _slide(1, tile._replace(illustration="algorithm/orientations"), layout=Layout.WIDE)
    # Its hole is in the same quadrant as the lecture's, so their centre tiles face the same way.
    # If the lecture's own board is 4x4 too, the cell beside its hole keeps that one unsolved.
    small = (4 * row // side, 4 * col // side) if k > 2 else (row, col ^ 1)
    yield _slide(3, lecture.page("try", lecture.picture(2, small, style="blank")))
    solved = lecture.picture(2, small)
    yield _slide(1, lecture.page("small", boards.with_cut(solved))._replace(twin=solved))


def _idea(lecture: Lecture) -> Iterator[Slide]:
    k, half = lecture.k, 1 << (lecture.k - 1)
    cut = lecture.page("cut", lecture.picture(view=CUT), quadrant_cells=half**2)
    yield _slide(2, cut._replace(illustration="algorithm/cut"))
    yield _slide(2, lecture.page("split", lecture.picture(view=SPLIT)))
    yield _slide(1, lecture.page("quadrants", lecture.picture(view=QUADRANTS), half=half))
    by_level = " + ".join(str(4**level) for level in range(k))
    answer = lecture.page("answer", lecture.picture(), sum=by_level, count=tile_count(k))
    yield _slide(2, *(_level(lecture, level) for level in range(2, k)), answer)
    yield _slide(1, lecture.page("algorithm", lecture.picture(view=SPLIT)))


def _level(lecture: Lecture, level: int) -> Page:
    twin, size = lecture.picture(level=level), 2 << (lecture.k - level)
    calls = [call for call in calls_from(_first_call(lecture)) if call.size == size]
    figure = boards.placing(twin, [call.divide()[0] for call in calls], calls, cut=True)
    page = lecture.page("again", figure, size=size, placed=len(calls))
    return page._replace(name=f"level-{level}", twin=twin)


def _first_call(lecture: Lecture) -> Call:
    return Call(0, 0, 1 << lecture.k, lecture.hole)


def _proof(lecture: Lecture) -> Iterator[Slide]:
    yield _slide(2, lecture.page("theorem", boards.smallest(lecture)))
    step = lecture.page("step", lecture.picture(view=GENERAL))
    yield _slide(4, step._replace(illustration="algorithm/general-step"))
    # Always 8x8: in a 4x4's quadrants every cell touches the centre, so nothing would go wrong.
    whole, apart = (lecture.picture(3, (3, 4), view=view) for view in (SPLIT, QUADRANTS))
    anywhere = lecture.page("anywhere", whole)
    yield _slide(2, anywhere._replace(twin=apart, illustration="algorithm/centre-hole"))


def _run(lecture: Lecture) -> Iterator[Slide]:
    yield _slide(2, *run_pages(lecture))


def _program(lecture: Lecture) -> Iterator[Slide]:
    side, each, (row, col) = 1 << lecture.k, tile_count(lecture.k - 1), lecture.hole
    numbered = lecture.picture(style="numbered")
    numbers = {"each": each, "first_quadrant": each + 1, "second_quadrant": each + 2}
    yield _slide(1, lecture.page("matrix", numbered, **numbers))

    home = _first_call(lecture).divide()[1][numbered.home]
    place = {"top": home.top, "left": home.left, "row": row, "col": col, "half": home.size}
    arguments = lecture.page("arguments", matrices.sub_board(lecture, home), side=side, **place)
    if numbered.first_index == 1:
        arguments = arguments._replace(notes=(*arguments.notes, lecture.say("other_indices")))
    yield _slide(2, arguments._replace(illustration="algorithm/sub-board"))

    start = lecture.page("start")._replace(code=code.start(lecture.program))
    if numbered.hole_label != str(HOLE):
        start = start._replace(notes=(*start.notes, lecture.say("other_label")))
    yield _slide(1, start, layout=Layout.LISTING)

    first = lecture.page("code", boards.corners(lecture))._replace(code=code.listing(lecture, [0]))
    yield _slide(3, first, layout=Layout.ILLUSTRATED)
    others = lecture.page("cases")._replace(code=code.listing(lecture, [1, 2]))
    fourth = lecture.page("fourth")._replace(code=code.listing(lecture, [3]))
    yield _slide(1, others, fourth, layout=Layout.LISTING)


def _trace(lecture: Lecture) -> Iterator[Slide]:
    yield _slide(5, *trace_pages(lecture), layout=Layout.TRACE)


def _bug(lecture: Lecture) -> Iterator[Slide]:
    printed = bugs.printed(bugs.buggy_source("counter"), lecture.k, lecture.hole)
    centre, quadrants = _first_call(lecture).divide()
    read = [printed[row][col] for row, col in centre]
    numbers = lecture.say("comma").join(map(str, read))
    last_case = [quadrant.hole for quadrant in quadrants].index(centre[-1])
    right = code.in_play(lecture, last_case, trace.WRITE)

    alt = lecture.say("bug_alt", side=len(printed), numbers=numbers)
    bug = lecture.page(
        "bug", matrices.faulty(lecture, printed, alt), numbers=numbers, last=read[-1]
    )
    wrong = tuple(CodeLine(code.with_late_counter(line.text)) for line in right)
    bug = bug._replace(code=wrong, illustration="algorithm/bug-counter")
    yield _slide(2, bug, layout=Layout.ILLUSTRATED)
    # As the program prints it, whatever the look.
    mended = lecture.picture(style="numbered", indices=0, hole_label=HOLE)
    mend = lecture.page("mend", mended)._replace(code=right)
    yield _slide(1, mend, layout=Layout.ILLUSTRATED)


def _cost(lecture: Lecture) -> Iterator[Slide]:
    calls = lecture.say("comma").join(str(4**level) for level in range(lecture.k + 1))
    figure = lecture.picture(view=TREE, indices="none")
    tree = lecture.page("tree", figure, calls=calls, leaves=4**lecture.k)
    yield _slide(1, tree, layout=Layout.WIDE)
    cost = lecture.page("cost", lecture.picture(view=COST))
    yield _slide(2, cost._replace(illustration="algorithm/cost-tree"), layout=Layout.NARROW)
    yield _slide(2, lecture.page("linear", lecture.picture(indices="none")))


def _end(lecture: Lecture) -> Iterator[Slide]:
    first = 1 if lecture.look.indices == 1 else 0
    asked = lecture.picture(3, (6, 1), style="blank", indices=first)
    tile = tile_board(asked.k, asked.hole).tiles[0]
    cells = lecture.say("comma").join(str((row + first, col + first)) for row, col in tile)
    yield _slide(1, lecture.page("questions", asked, cells=cells), layout=Layout.QUESTIONS)
    summary = lecture.page("summary", lecture.picture(view=SPLIT, indices="none"))
    yield _slide(1, summary)


_PARTS = {
    "problem": _problem,
    "idea": _idea,
    "proof": _proof,
    "run": _run,
    "program": _program,
    "trace": _trace,
    "bug": _bug,
    "cost": _cost,
    "end": _end,
}
