"""The pages of the trace: the moments of the program's run that are worth a click."""

from collections.abc import Iterator

from tromino.lecture import code, matrices
from tromino.lecture.slides import Lecture, Page
from tromino.lesson import trace
from tromino.lesson.trace import Event
from tromino.model import tile_count

_IN_HANDOUT = "own", "whole", "third"


def trace_pages(lecture: Lecture) -> list[Page]:
    run = trace.events(lecture.k, lecture.hole)
    return [_page(lecture, name, run[: at + 1]) for at, name in moments(run)]


def moments(run: list[Event]) -> list[tuple[int, str]]:
    """The place of each chosen event in the run, and the name of its phrases."""
    side = run[0].stack[0].call.size

    def places(kind: str, size: int) -> list[int]:
        found = (event.kind == kind and event.stack[-1].call.size == size for event in run)
        return [at for at, is_found in enumerate(found) if is_found]

    first, second, third = places(trace.WRITE, side)
    small_writes = places(trace.WRITE, 2)
    # With the hole at the top left, the first call writes nothing until that quadrant is full.
    is_home = run[first].quadrant != 0
    chosen = {
        places(trace.NUMBER, side)[0]: "number",
        places(trace.TEST, side)[0]: "home" if is_home else "away",
        first: "back" if is_home else "write",
        places(trace.CALL, side // 2)[0]: "call",
        places(trace.NUMBER, side // 2)[0]: "own",
        small_writes[0]: "small",
        next(at for at in places(trace.RETURN, 1) if at > small_writes[0]): "base",
        small_writes[2]: "whole",
        second: "back",
        third: "third",
        small_writes[-1]: "last",
    }
    if not is_home:
        (passed,) = (at for at in places(trace.TEST, side) if run[at + 1].kind == trace.CALL)
        chosen[passed] = "pass"
    return sorted(chosen.items())


def _page(lecture: Lecture, name: str, past: list[Event]) -> Page:
    event, half = past[-1], 1 << (lecture.k - 1)
    matrix, counter = trace.matrix_after(past, lecture.k, lecture.hole), trace.counter_after(past)
    fields = {
        "k": lecture.k,
        **lecture.arguments(lecture.first_call),
        "half": half,
        "middle": lecture.first + half,
        "corner": lecture.first + half - 1,
        "depth": len(event.stack),
        "t": event.stack[-1].t,
        "tile": counter,
        "after": counter + tile_count(lecture.k - 1),
        "missing": 3 - sum(row.count(1) for row in matrix),
    }
    *said, asked = lecture.notes(f"trace_{name}", **fields)
    return Page(
        f"trace-{len(past)}",
        lecture.say(f"trace_{name}_title", **fields),
        (lecture.say("trace_state", tile=counter), *_calls_in_words(lecture, event)),
        (*said, *(_skipped_writes(lecture, past) if name == "small" else ()), asked),
        matrices.held(lecture, matrix, event.stack[-1].call),
        code.in_play(lecture, event.quadrant, event.kind),
        in_handout=name in _IN_HANDOUT,
    )


def _skipped_writes(lecture: Lecture, past: list[Event]) -> Iterator[str]:
    """What the calls between the first and the newest have written, out of the class's sight."""
    for event in past[:-1]:
        if event.cell and len(event.stack) > 1:
            (row, col), (call, t) = (at + lecture.first for at in event.cell), event.stack[-1]
            yield lecture.say("trace_on_the_way", size=call.size, t=t, row=row, col=col)


def _calls_in_words(lecture: Lecture, event: Event) -> Iterator[str]:
    """Each call in progress, with the variables that it has set so far."""
    for running in event.stack:
        words = f"ChessBoard{tuple(lecture.arguments(running.call).values())}"
        if running.t is not None:
            words += f"  t = {running.t}"
            # The line that sets s comes just after the one that sets t.
            if not (event.kind == trace.NUMBER and running == event.stack[-1]):
                words += f", s = {running.call.size // 2}"
        yield f"`{words}`"
