"""The lecture that some parts make: what each slide says in their company, and for how long."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tromino.lecture import parts
from tromino.lecture.slides import Lecture, Page, Part, Slide

MINUTES = 48
"""Of a class of 50. All the parts together take this long, and fewer are given more time."""


def outline(lecture: Lecture) -> list[Part]:
    """The title slide, and then the chosen parts. A page's first note gives its minutes."""
    plain = lecture._replace(parts=(), author="", course="")
    # Only the end depends on the selection. The others are drawn once for any.
    chosen = {name: _slides(name, lecture if name == "end" else plain) for name in lecture.parts}
    chosen[lecture.parts[0]] = parts.cover(plain), *chosen[lecture.parts[0]]
    spare = MINUTES - sum(slide.minutes for slides in chosen.values() for slide in slides)
    made, minute = [], 0
    for name, slides in chosen.items():
        timed = []
        for slide in slides:
            extra = min(spare, slide.extra)
            timed.append(_timed(lecture, slide._replace(minutes=slide.minutes + extra), minute))
            minute, spare = minute + timed[-1].minutes, spare - extra
        made.append(Part(lecture.say(f"part_{name}"), tuple(timed)))
    return made


@lru_cache(maxsize=32)
def _slides(part: str, lecture: Lecture) -> tuple[Slide, ...]:
    return tuple(parts.PARTS[part](lecture))


def _timed(lecture: Lecture, slide: Slide, start: int) -> Slide:
    span = {"minutes": slide.minutes, "start": start, "end": start + slide.minutes}
    first = "clicks" if len(slide.pages) > 1 else "time"
    pages: list[Page] = []
    for page in slide.pages:
        time = lecture.say("shared_time" if pages else first, count=len(slide.pages), **span)
        points, notes = (tuple(_kept(lines, lecture)) for lines in (page.points, page.notes))
        pages.append(page._replace(points=points, notes=(time, *notes)))
    return slide._replace(pages=tuple(pages))


def _kept(lines: Iterable[str], lecture: Lecture) -> Iterator[str]:
    """A line that starts "[proof !cost] " is for a lecture with the proof and without the cost."""
    for line in lines:
        needs, words = line[1:].split("] ", 1) if line.startswith("[") else ("", line)
        if all((need.lstrip("!") in lecture.parts) != (need[0] == "!") for need in needs.split()):
            yield words
