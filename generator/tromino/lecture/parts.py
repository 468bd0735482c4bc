"""The slides of each part. Their words are the phrases of `lecture.toml`."""

from collections.abc import Iterator, Sequence

from tromino.draw.lessons import PICTURES
from tromino.draw.picture import CHAIN, COST, CUT, QUADRANTS, SPLIT, TREE
from tromino.draw.scene import Scene
from tromino.lecture import boards, code, matrices, proof
from tromino.lecture.running import run_pages
from tromino.lecture.slides import CodeLine, Layout, Lecture, Page, Slide
from tromino.lecture.tracing import trace_pages
from tromino.lesson import bugs, trace
from tromino.model import tile_count
from tromino.recursion import calls_from


def _slide(minutes: int, *pages: Page, extra: int = 0, layout: Layout = Layout.BESIDE) -> Slide:
    return Slide(minutes, extra, layout, pages)


def cover(lecture: Lecture) -> Slide:
    decoration = lecture.picture(4, (10, 3), indices="none")
    return _slide(1, lecture.page("cover", decoration), layout=Layout.COVER)


def _problem(lecture: Lecture) -> Iterator[Slide]:
    k, side, (row, col) = lecture.k, 1 << lecture.k, lecture.hole
    blank = lecture.picture(style="blank")
    yield _slide(1, lecture.page("problem", blank, k=k, side=side, places=side**2))
    counts = {"side": side, "cells": side**2 - 1, "count": tile_count(k)}
    tile = lecture.page("tile", boards.orientations(lecture), **counts)
    tile = tile._replace(illustration="algorithm/orientations")
    yield _slide(1, tile, extra=1, layout=Layout.WIDE)
    # Its hole is in the same quadrant as the lecture's, so their centre tiles face the same way.
    # If the lecture's own board is 4x4 too, the cell beside its hole keeps that one unsolved.
    small = (4 * row // side, 4 * col // side) if k > 2 else (row, col ^ 1)
    yield _slide(3, lecture.page("try", lecture.picture(2, small, style="blank")), extra=1)
    solved = lecture.picture(2, small)
    yield _slide(1, lecture.page("small", boards.with_cut(solved))._replace(twin=solved), extra=1)


def _idea(lecture: Lecture) -> Iterator[Slide]:
    k, half = lecture.k, 1 << (lecture.k - 1)
    cut = lecture.page("cut", lecture.picture(view=CUT), quadrant_cells=half**2)
    yield _slide(2, cut._replace(illustration="algorithm/cut"))
    yield _slide(1, lecture.page("split", lecture.picture(view=SPLIT)), extra=1)
    yield _slide(1, lecture.page("quadrants", lecture.picture(view=QUADRANTS), half=half))
    by_level = " + ".join(str(4**level) for level in range(k))
    answer = lecture.page("answer", lecture.picture(), sum=by_level, count=tile_count(k))
    yield _slide(1, *(_level(lecture, level) for level in range(2, k)), answer, extra=2)
    yield _slide(1, lecture.page("algorithm", lecture.picture(view=SPLIT)))
    yield _slide(1, lecture.page("chain", lecture.picture(view=CHAIN), k=k), extra=2)


def _level(lecture: Lecture, level: int) -> Page:
    twin, size = lecture.picture(level=level), 2 << (lecture.k - level)
    calls = [call for call in calls_from(lecture.first_call) if call.size == size]
    figure = boards.placing(twin, [call.divide()[0] for call in calls], calls, cut=True)
    page = lecture.page("again", figure, size=size, placed=len(calls))
    return page._replace(name=f"level-{level}", twin=twin)


def _proof(lecture: Lecture) -> Iterator[Slide]:
    counted, *step = proof.inductive_step(lecture)
    yield _slide(2, lecture.page("divides", counted), extra=1)
    yield _built(lecture, "five", proof.five_by_five(lecture), 1, extra=2)
    yield _built(lecture, "weak", proof.weak_step(lecture), 3, extra=1, file="centre-hole")
    yield _slide(2, lecture.page("theorem", proof.smallest(lecture)))
    yield _built(lecture, "step", step, 3, extra=2, file="general-step")
    procedure = lecture.page("procedure")._replace(code=code.pseudocode(lecture))
    yield _slide(2, procedure, extra=1, layout=Layout.LISTING)


def _built(
    lecture: Lecture, name: str, figures: Sequence[Scene], minutes: int, extra: int, file: str = ""
) -> Slide:
    """Each click adds a point and changes the figure. It has its own line of what to say."""
    whole = lecture.page(name, figures[-1])
    whole = whole._replace(illustration=file and f"algorithm/{file}", twin=PICTURES.get(file))
    said = [lecture.say("say", words=line) for line in lecture.say(f"{name}_say").splitlines()]
    pages = [
        Page(f"{name}-{n}", whole.title, whole.points[:n], (said[n - 1],), figure, in_handout=False)
        for n, figure in enumerate(figures[:-1], 1)
    ]
    last = whole._replace(notes=(said[-1], whole.notes[-1]))
    return _slide(minutes, *pages, last, extra=extra, layout=Layout.BUILT)


def _run(lecture: Lecture) -> Iterator[Slide]:
    yield _slide(2, *run_pages(lecture), extra=1)


def _program(lecture: Lecture) -> Iterator[Slide]:
    each, first = tile_count(lecture.k - 1), lecture.first
    numbered = lecture.picture(style="numbered")
    numbers = {"each": each, "first_quadrant": each + 1, "second_quadrant": each + 2}
    yield _slide(1, lecture.page("matrix", numbered, **numbers), extra=1)

    home = lecture.first_call.divide()[1][numbered.home]
    figure, place = matrices.sub_board(lecture, home), lecture.arguments(home)
    arguments = lecture.page("arguments", figure, side=numbered.side, first=first, **place)
    yield _slide(1, arguments._replace(illustration="algorithm/sub-board"), extra=1)

    start = lecture.page("start", mark=code.hole_mark(lecture).replace("-", "−"))
    points = *start.points, *[lecture.say("start_from_one")] * first
    yield _slide(1, start._replace(code=code.start(lecture), points=points), layout=Layout.LISTING)

    case = lecture.page("code", boards.corners(lecture))._replace(code=code.listing(lecture, [0]))
    yield _slide(2, case, extra=2, layout=Layout.ILLUSTRATED)
    others = lecture.page("cases")._replace(code=code.listing(lecture, [1, 2]))
    fourth = lecture.page("fourth")._replace(code=code.listing(lecture, [3]))
    yield _slide(1, others, fourth, extra=1, layout=Layout.LISTING)


def _trace(lecture: Lecture) -> Iterator[Slide]:
    yield _slide(4, *trace_pages(lecture), extra=4, layout=Layout.TRACE)


def _bug(lecture: Lecture) -> Iterator[Slide]:
    printed = bugs.printed(bugs.buggy_source("counter"), lecture.k, lecture.hole)
    centre, quadrants = lecture.first_call.divide()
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
    yield _slide(2, bug, extra=1, layout=Layout.ILLUSTRATED)
    mend = lecture.page("mend", lecture.picture(style="numbered", indices=lecture.first))
    yield _slide(1, mend._replace(code=right), layout=Layout.ILLUSTRATED)


def _cost(lecture: Lecture) -> Iterator[Slide]:
    calls = lecture.say("comma").join(str(4**level) for level in range(lecture.k + 1))
    figure = lecture.picture(view=TREE, indices="none")
    tree = lecture.page("tree", figure, calls=calls, leaves=4**lecture.k)
    yield _slide(1, tree, extra=1, layout=Layout.WIDE)
    cost = lecture.page("cost", lecture.picture(view=COST))
    yield _slide(2, cost._replace(illustration="algorithm/cost-tree"), layout=Layout.NARROW)
    yield _slide(1, lecture.page("linear", lecture.picture(indices="none")), extra=1)


def _end(lecture: Lecture) -> Iterator[Slide]:
    """A question and a lesson from each of three parts. Those of the problem suit any lecture."""
    chosen = [part for part in _BY_WEIGHT if part in (*lecture.parts, "problem")][:3]
    chosen.sort(key=list(PARTS).index)
    questions = lecture.page("questions", lecture.picture(indices="none"))
    asked = tuple(lecture.say(f"question_{part}") for part in chosen)
    answers = (f"{n}. {lecture.say(f'solution_{part}')}" for n, part in enumerate(chosen, 1))
    questions = questions._replace(points=asked, notes=(*questions.notes, *answers))
    yield _slide(1, questions, extra=1, layout=Layout.QUESTIONS)
    summary = lecture.page("summary", lecture.picture(view=SPLIT, indices="none"))
    points = tuple(lecture.say(f"lesson_{part}") for part in chosen)
    yield _slide(1, summary._replace(points=points), extra=1)


PARTS = {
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
_BY_WEIGHT = "proof", "idea", "cost", "program", "bug", "trace", "run", "problem"
"""The parts, from the one that most deserves a place at the end."""
