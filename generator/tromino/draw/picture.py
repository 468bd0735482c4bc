"""The description of a picture of the recursion. A new option is a field here, and its drawing."""

from dataclasses import dataclass, replace
from typing import Any

from tromino.draw.options import option, with_options
from tromino.draw.scene import checked_width
from tromino.draw.styles import DEFAULT_STYLE, STYLES, readable_styles
from tromino.errors import TrominoError, one_of
from tromino.model import Cell, checked_hole, checked_k, tile_count, typed_number, whole_number
from tromino.phrases import SOURCE_LANGUAGE, say

SEQUENCES = ("steps", "levels")
MAX_K_FOR_ALL_STEPS = 5


def _style(value: Any, picture: "Picture") -> str:
    style = STYLES[name := one_of("style", value, STYLES)]
    if picture.k > style.max_k:
        raise TrominoError(
            f"the {name} style stops at k = {style.max_k}: at k = {picture.k} {style.beyond}; "
            f"use one of: {', '.join(readable_styles(picture.k))}"
        )
    return name


def _frame(name: str, value: Any, last: int, picture: "Picture") -> int:
    _check_has_frames(picture, "a figure shows a step or a level, not both; leave one out")
    if not 0 <= (number := whole_number(value, name)) <= last:
        raise TrominoError(
            f"there is no {name} {number} at k = {picture.k}; give one from 0 to {last}"
        )
    return number


def _step(value: Any, picture: "Picture") -> int:
    return _frame("step", value, tile_count(picture.k), picture)


def _level(value: Any, picture: "Picture") -> int:
    return _frame("level", value, picture.k, picture)


def _frames(value: Any, picture: "Picture") -> str:
    _check_has_frames(picture, "frames are all the steps or levels; leave out step and level")
    kind, k = one_of("kind of frames", value, SEQUENCES), picture.k
    if kind == "steps" and k > MAX_K_FOR_ALL_STEPS:
        raise TrominoError(
            f"k = {k} has {tile_count(k) + 1:,} steps, too many to write at once; "
            f"ask for the levels, for one step, or for k up to {MAX_K_FOR_ALL_STEPS}"
        )
    return kind


def _check_has_frames(picture: "Picture", if_chosen_already: str) -> None:
    if picture.is_frame:
        raise TrominoError(if_chosen_already)
    if not STYLES[picture.style].tiled:
        raise TrominoError(
            f"the {picture.style} style has no tiles, so no frames; choose another style"
        )


@dataclass(frozen=True)
class Picture:
    """Make one from users' input with `checked_picture`."""

    k: int
    hole: Cell
    style: str = option("|".join(STYLES), "How to draw.", _style, default=DEFAULT_STYLE)
    step: int | None = option("N", "Show only tiles 1 to N.", _step, typed_number)
    level: int | None = option("N", "Show only the top N levels.", _level, typed_number)
    frames: str | None = option("steps|levels", "Write them all, as pages or files.", _frames)
    width: int | None = option("PIXELS", "A PNG has 1600 by default.", checked_width, typed_number)

    @property
    def side(self) -> int:
        return 1 << self.k

    @property
    def is_frame(self) -> bool:
        return self.step is not None or self.level is not None

    def title(self, language: str = SOURCE_LANGUAGE) -> str:
        return say("figure.title", language, side=self.side, row=self.hole[0], col=self.hole[1])

    def alt(self, language: str = SOURCE_LANGUAGE) -> str:
        count = tile_count(self.k)
        if self.frames:
            return say("figure.all_steps", language, title=self.title(language))
        if self.step is not None:
            state = say("figure.step", language, step=self.step, count=count)
        elif self.level is not None:
            state = say("figure.level", language, level=self.level, k=self.k)
        elif count == 0 or not STYLES[self.style].tiled:
            state = say("figure.empty", language)
        else:
            state = say("figure.tiled" if count > 1 else "figure.tiled_one", language, count=count)
        style = say(f"figure.style_{self.style}", language)
        return say("figure.alt", language, title=self.title(language), state=state, style=style)

    def sequence(self, kind: str) -> list["Picture"]:
        """Every step or every level, from the empty board to the full one."""
        if kind == "levels":
            return [replace(self, frames=None, level=level) for level in range(self.k + 1)]
        return [replace(self, frames=None, step=step) for step in range(tile_count(self.k) + 1)]


def checked_picture(k: Any, hole: Any, **options: Any) -> Picture:
    """The Picture that a user asked for, or the reason why there is none."""
    k = checked_k(k)
    return with_options(Picture(k, checked_hole(hole, 1 << k, 1 << k)), options)
