"""The pages of the run: a tile at each click at first, and then a quadrant."""

from tromino.lecture import boards
from tromino.lecture.slides import Lecture, Page
from tromino.model import L_FORMS, shape_of, tile_count
from tromino.recursion import Call, calls_to, tile_board

_ONE_BY_ONE = {2: 5, 3: 7, 4: 8}
"""For each k, how many tiles come singly: until the recursion has left a finished 4x4."""


def run_pages(lecture: Lecture) -> list[Page]:
    count, each = tile_count(lecture.k), tile_count(lecture.k - 1)
    singly = _ONE_BY_ONE[lecture.k]
    steps = [n for n in range(1, count + 1) if n <= singly or (n - 1) % each == 0]
    pages = []
    for before, step, following in zip([0, *steps], steps, [*steps[1:], None], strict=False):
        page = _page(lecture, before + 1, step)
        notes = *(page.notes if step == 1 else ()), _what_follows(lecture, step, following)
        pages.append(page._replace(notes=notes, in_handout=step == singly))
    return pages


def _page(lecture: Lecture, first: int, step: int) -> Page:
    """The click that adds the tiles from `first` to `step`."""
    calls = calls_to(lecture.k, lecture.hole, step)[: None if first == step else 2]
    new = tile_board(lecture.k, lecture.hole).tiles[first - 1 : step]
    twin = lecture.picture(step=step)
    fields = {
        "first": first,
        "step": step,
        "count": tile_count(lecture.k),
        "size": calls[-1].size,
        "calls": " → ".join(str(call.size) for call in calls),
    }
    page = lecture.page("run", boards.placing(twin, new, calls[-1:]), **fields)
    if first < step:
        page = page._replace(points=tuple(lecture.say("run_jump_points", **fields).splitlines()))
    return page._replace(name=f"run-{step}", twin=twin)


def _what_follows(lecture: Lecture, step: int, following: int | None) -> str:
    if following is None:
        return lecture.say("run_done", count=step, each=tile_count(lecture.k - 1))
    calls = calls_to(lecture.k, lecture.hole, following)
    if following > step + 1:
        return lecture.say("run_skip", step=following, place=_place(lecture, *calls[:2]))
    outer, call = calls[-2:]
    gap = lecture.say(f"quadrant_{L_FORMS.index(shape_of(call.divide()[0]))}")
    sizes = {"size": call.size, "outer": outer.size}
    return lecture.say(
        "run_next", step=following, place=_place(lecture, outer, call), gap=gap, **sizes
    )


def _place(lecture: Lecture, outer: Call, inner: Call) -> str:
    return lecture.say(f"quadrant_{outer.divide()[1].index(inner)}")
