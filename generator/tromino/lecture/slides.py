"""What a lecture is made of, apart from any file format."""

from enum import Enum, auto
from typing import NamedTuple

from tromino.draw.look_file import CourseLook
from tromino.draw.picture import Picture, checked_picture
from tromino.draw.scene import Scene
from tromino.lesson.listing import PYTHON, Program
from tromino.model import Cell
from tromino.phrases import SOURCE_LANGUAGE, say, table
from tromino.recursion import Call


class Layout(Enum):
    COVER = auto()
    BESIDE = auto()
    """The points, and the figure to their right."""
    BUILT = auto()
    """The same, but each page adds a point."""
    QUESTIONS = auto()
    """The same, with the points numbered, and a small figure."""
    NARROW = auto()
    """The same, with the points in a narrow column to leave room for a wide figure."""
    WIDE = auto()
    """The figure, and the points under it."""
    LISTING = auto()
    """Code across the slide, and the points under it."""
    ILLUSTRATED = auto()
    """Code with the points under it, and the figure to their right."""
    TRACE = auto()
    """The same, but the points are small lines that give the program's state."""


class CodeLine(NamedTuple):
    text: str
    marked: bool = False


class Page(NamedTuple):
    """What the class sees between two clicks. `spans.pieces` reads its words."""

    name: str
    title: str
    points: tuple[str, ...]
    notes: tuple[str, ...]
    figure: Picture | Scene | None = None
    """A Scene is in the colours of `colours.py`."""
    code: tuple[CodeLine, ...] = ()
    twin: Picture | None = None
    """The Picture that teach.html and the viewer show for a figure that is drawn only on slides."""
    illustration: str | None = None
    """The site's own file of this figure, such as "algorithm/orientations"."""
    in_handout: bool = True


class Slide(NamedTuple):
    """One point of the lecture, made in one page or several."""

    minutes: int
    extra: int
    """The further minutes that it gets in a lecture with time to spare."""
    layout: Layout
    pages: tuple[Page, ...]


class Part(NamedTuple):
    name: str
    slides: tuple[Slide, ...]


class Lecture(NamedTuple):
    """What a lecturer chose. Make one from users' input with `deck.checked_lecture`."""

    k: int
    hole: Cell
    look: CourseLook
    program: Program
    parts: tuple[str, ...]
    author: str
    course: str

    @property
    def language(self) -> str:
        return self.look.language or SOURCE_LANGUAGE

    @property
    def credits(self) -> list[str]:
        """The lecturer's own text, in which nothing is markup."""
        return [text for text in (self.course, self.author) if text]

    @property
    def comment(self) -> str:
        """What starts a comment in the program's language."""
        return "#" if self.program == PYTHON else "//"

    @property
    def first(self) -> int:
        """The number of the top row and the left column, on the boards and in the program."""
        return int(self.look.indices == 1)

    @property
    def first_call(self) -> Call:
        return Call(0, 0, 1 << self.k, self.hole)

    def arguments(self, call: Call) -> dict[str, int]:
        """Those of the program's function, in its order, counted as the lecture counts."""
        places = zip(("top", "left", "row", "col"), (call.top, call.left, *call.hole), strict=True)
        return {name: at + self.first for name, at in places} | {"size": call.size}

    def say(self, key: str, /, **fields: object) -> str:
        return say(f"lecture.{key}", self.language, **fields)

    def picture(self, k: int | None = None, hole: Cell | None = None, **options: object) -> Picture:
        """The lecture's board or another, in the lecture's look."""
        return checked_picture(k or self.k, hole or self.hole, look=self.look, **options)

    def page(self, name: str, figure: Picture | Scene | None = None, /, **fields: object) -> Page:
        """The page whose phrases start with `name`."""
        has_points = f"{name}_points" in table("lecture")
        points = self.say(f"{name}_points", **fields).splitlines() if has_points else ()
        title = self.say(f"{name}_title", **fields)
        return Page(name, title, tuple(points), self.notes(name, **fields), figure)

    def notes(self, name: str, /, **fields: object) -> tuple[str, ...]:
        """What to recall from a part that is left out, what to say, and what to ask."""
        fields |= {part: self.say(f"about_{part}") for part in ("method", "program")}
        acts = [
            act
            for act in ("recall", "say", "ask", "spare_ask")
            if f"{name}_{act}" in table("lecture")
        ]
        said = (self.say(act, words=self.say(f"{name}_{act}", **fields)) for act in acts)
        return tuple(line for words in said for line in words.splitlines())
