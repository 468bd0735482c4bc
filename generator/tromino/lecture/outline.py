"""The lecture, slide by slide. Its words are the phrases of `lecture.toml`."""

from collections.abc import Iterator

from tromino.draw.picture import COST, CUT, GENERAL, QUADRANTS, SPLIT, TREE
from tromino.lecture import boards, code
from tromino.lecture.slides import Layout, Lecture, Page, Part, Slide
from tromino.lecture.tracing import trace_pages
from tromino.lesson import bugs, trace
from tromino.model import HOLE, tile_count
from tromino.recursion import Call, calls_to

_ONE_BY_ONE = 22
"""The run shows so many tiles singly: all of an 8x8, or the centre and a quadrant of a 16x16."""


def outline(lecture: Lecture) -> list[Part]:
    """The lecture's parts. The first note of each slide gives its place in the 50 minutes."""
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
    yield _slide(2, lecture.page("problem", lecture.picture(style="blank"), k=k, side=side))
    counts = {"side": side, "cells": side**2 - 1, "count": tile_count(k)}
    tile = lecture.page("tile", boards.orientations(lecture), **counts)
    yield _slide(1, tile._replace(illustration="algorithm/orientations"), layout=Layout.WIDE)
    # Its hole is in the same quadrant as the lecture's, so their centre tiles face the same way.
    # If the lecture's own board is 4x4 too, the cell beside its hole keeps that one unsolved.
    small = (4 * row // side, 4 * col // side) if k > 2 else (row, col ^ 1)
    yield _slide(4, lecture.page("try", lecture.picture(2, small, style="blank")))
    yield _slide(2, lecture.page("small", lecture.picture(2, small)))


def _idea(lecture: Lecture) -> Iterator[Slide]:
    k, half = lecture.k, 1 << (lecture.k - 1)
    cut = lecture.page("cut", lecture.picture(view=CUT), quadrant_cells=half**2)
    yield _slide(2, cut._replace(illustration="algorithm/cut"))
    yield _slide(2, lecture.page("split", lecture.picture(view=SPLIT)))
    yield _slide(1, lecture.page("quadrants", lecture.picture(view=QUADRANTS), half=half))
    again = [
        lecture.page(
            "again", lecture.picture(level=level), size=2 << (k - level), placed=4 ** (level - 1)
        )._replace(name=f"level-{level}")
        for level in range(2, k)
    ]
    by_level = " + ".join(str(4**level) for level in range(k))
    answer = lecture.page("answer", lecture.picture(), sum=by_level, count=tile_count(k))
    yield _slide(2, *again, answer)


def _proof(lecture: Lecture) -> Iterator[Slide]:
    yield _slide(2, lecture.page("theorem", boards.smallest(lecture)))
    step = lecture.page("step", lecture.picture(view=GENERAL))
    yield _slide(4, step._replace(illustration="algorithm/general-step"))
    # Always 8x8: in a 4x4's quadrants every cell touches the centre, so nothing would go wrong.
    anywhere = lecture.page("anywhere", lecture.picture(3, (3, 4), view=QUADRANTS))
    yield _slide(3, anywhere._replace(illustration="algorithm/centre-hole"))


def _run(lecture: Lecture) -> Iterator[Slide]:
    count, each = tile_count(lecture.k), tile_count(lecture.k - 1)
    steps = [n for n in range(1, count + 1) if n <= _ONE_BY_ONE or (n - 1) % each == 0]
    # A handout has one moment: the first tile after a whole sub-board is done.
    printed = {2: 3, 3: 7, 4: 8}[lecture.k]
    pages = []
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        calls = calls_to(lecture.k, lecture.hole, step)
        sizes = " → ".join(str(call.size) for call in calls)
        fields = {"step": step, "count": count, "size": calls[-1].size, "calls": sizes}
        page = lecture.page("run", lecture.picture(step=step), **fields)
        notes = *(page.notes if step == 1 else ()), _what_follows(lecture, step, following)
        pages.append(page._replace(name=f"run-{step}", notes=notes, in_handout=step == printed))
    yield _slide(3, *pages)


def _what_follows(lecture: Lecture, step: int, following: int | None) -> str:
    if following is None:
        return lecture.say("run_done", count=step, each=tile_count(lecture.k - 1))
    if following > step + 1:
        return lecture.say("run_skip", step=following)
    call = calls_to(lecture.k, lecture.hole, following)[-1]
    return lecture.say("run_next", step=following, **call._asdict())


def _program(lecture: Lecture) -> Iterator[Slide]:
    side, each, (row, col) = 1 << lecture.k, tile_count(lecture.k - 1), lecture.hole
    numbers = {"each": each, "first_quadrant": each + 1, "second_quadrant": each + 2}
    yield _slide(1, lecture.page("matrix", lecture.picture(style="numbered"), **numbers))
    home = next(c for c in Call(0, 0, side, lecture.hole).divide()[1] if c.hole == lecture.hole)
    place = {"top": home.top, "left": home.left, "row": row, "col": col, "half": home.size}
    arguments = lecture.page("arguments", boards.sub_board(lecture, home), side=side, **place)
    yield _slide(1, arguments._replace(illustration="algorithm/sub-board"))
    first = lecture.page("code")._replace(code=code.excerpt(lecture, [0]))
    yield _slide(3, first, layout=Layout.LISTING)
    others = lecture.page("cases")._replace(code=code.excerpt(lecture, [1, 2, 3], head=False))
    yield _slide(1, others, layout=Layout.LISTING)


def _trace(lecture: Lecture) -> Iterator[Slide]:
    yield _slide(5, *trace_pages(lecture), layout=Layout.TRACE)


def _bug(lecture: Lecture) -> Iterator[Slide]:
    side = 1 << lecture.k
    printed = bugs.printed(bugs.buggy_source("counter"), lecture.k, lecture.hole)
    centre, quadrants = Call(0, 0, side, lecture.hole).divide()
    read = [printed[row][col] for row, col in centre]
    numbers = lecture.say("comma").join(map(str, read))
    last_case = [[quadrant.hole for quadrant in quadrants].index(centre[-1])]

    alt = lecture.say("bug_alt", side=side, numbers=numbers)
    bug = lecture.page(
        "bug", boards.faulty(printed, lecture.hole, alt), numbers=numbers, last=read[-1]
    )
    bug = bug._replace(code=code.excerpt(lecture, last_case, buggy=True))
    yield _slide(2, bug._replace(illustration="algorithm/bug-counter"), layout=Layout.BUG)
    # As the program prints it, whatever the look.
    mend = lecture.page("mend", lecture.picture(style="numbered", indices=0, hole_label=HOLE))
    mend = mend._replace(code=code.excerpt(lecture, last_case, trace.WRITE))
    yield _slide(1, mend, layout=Layout.BUG)


def _cost(lecture: Lecture) -> Iterator[Slide]:
    tree = lecture.page("tree", lecture.picture(view=TREE, indices="none"))
    yield _slide(1, tree, layout=Layout.WIDE)
    cost = lecture.page("cost", lecture.picture(view=COST))
    yield _slide(3, cost._replace(illustration="algorithm/cost-tree"), layout=Layout.NARROW)


def _end(lecture: Lecture) -> Iterator[Slide]:
    asked = lecture.picture(3, (6, 1), style="blank", indices=0)
    yield _slide(2, lecture.page("questions", asked), layout=Layout.QUESTIONS)
    yield _slide(1, lecture.page("summary", lecture.picture(view=SPLIT)))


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
