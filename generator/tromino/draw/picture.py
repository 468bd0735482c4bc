"""The description of a picture of the recursion. A new option is a field here, and its drawing."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tromino.draw.look import Look, checked_colour, checked_hole_label
from tromino.draw.look_file import with_look
from tromino.draw.options import option
from tromino.draw.styles import DEFAULT_STYLE, STYLES, Style, readable_styles, recoloured
from tromino.errors import TrominoError, one_of
from tromino.model import (
    HOLE,
    Cell,
    checked_hole,
    checked_k,
    tile_count,
    typed_decimal,
    typed_number,
    whole_number,
)
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE, say


class ViewTraits(NamedTuple):
    """What the options, the viewer and the tests need to know of a view."""

    module: str
    """Of this package. Its function `draw` takes the Picture."""
    has_steps: bool = False
    of_one_call: bool = False
    """Whether it shows the call that places tile `step`, which is then 1 at least."""
    has_cells: bool = True
    """Whether the cells are of one size, and so can hold numbers."""
    of_any_size: bool = False


VIEWS = {
    (BOARD := "board"): ViewTraits("board", has_steps=True),
    (CUT := "cut"): ViewTraits("split", has_steps=True, of_one_call=True),
    (SPLIT := "split"): ViewTraits("split", has_steps=True, of_one_call=True),
    (QUADRANTS := "quadrants"): ViewTraits("quadrants", has_steps=True, of_one_call=True),
    (TREE := "tree"): ViewTraits("tree", has_steps=True, has_cells=False),
    (CHAIN := "chain"): ViewTraits("chain"),
    (GENERAL := "general"): ViewTraits("general", has_cells=False, of_any_size=True),
    (COST := "cost"): ViewTraits("cost", has_cells=False, of_any_size=True),
}
OF_ANY_SIZE = tuple(name for name, view in VIEWS.items() if view.of_any_size)
_NUMBERED_VIEWS = tuple(name for name, view in VIEWS.items() if view.has_cells)
_CORNERS = "top_left", "top_right", "bottom_left", "bottom_right"
SEQUENCES = ("steps", "levels")
MAX_K_FOR_ALL_STEPS = 5
MAX_K_FOR_MOVING_LEVELS = 8
MAX_K_FOR_TREE_INDICES = 3
DEFAULT_SECONDS = 0.75
MIN_SECONDS, MAX_SECONDS = 0.02, 60
"""Browsers slow down a GIF whose frames are any shorter."""


def _style(value: Any, picture: "Picture") -> str:
    style = STYLES[name := one_of("style", value, STYLES)]
    if picture.k > style.max_k:
        raise TrominoError(
            f"the {name} style stops at k = {style.max_k}: at k = {picture.k} {style.beyond}; "
            f"use one of: {', '.join(readable_styles(picture.k))}"
        )
    if picture.colors and not style.coloured:
        raise TrominoError(f"the {name} style has no colours; leave them out, or choose another")
    return name


def _view(value: Any, picture: "Picture") -> str:
    view = one_of("view", value, VIEWS)
    if view not in (BOARD, CHAIN):
        _check_has_tiles(picture)
    if view not in (BOARD, TREE, COST) and picture.k == 0:
        raise TrominoError("a 1x1 board has no quadrants; give a k of 1 or more")
    if view == COST and (picture.highlight or picture.label):
        raise TrominoError("the cost view has no cells to mark; leave out highlight and label")
    if view in OF_ANY_SIZE and isinstance(picture.indices, int):
        raise TrominoError(f"the {view} view has no rows or columns to number; leave out indices")
    if view == TREE and picture.k > MAX_K_FOR_TREE_INDICES and isinstance(picture.indices, int):
        raise TrominoError(
            f"a tree's indices would be too small past k = {MAX_K_FOR_TREE_INDICES}; leave them out"
        )
    return view


def _hole_label(value: Any, picture: "Picture") -> str:
    if not picture.has_numbers:
        raise TrominoError(
            "the hole has a label only among numbers; use the numbered style, "
            f"in a view that has a number in each cell: {', '.join(_NUMBERED_VIEWS)}"
        )
    return checked_hole_label(value)


def _frame(name: str, value: Any, first: int, last: int, picture: "Picture") -> int:
    _check_has_frames(picture, "a figure shows a step or a level, not both; leave one out")
    if not first <= (number := whole_number(value, name)) <= last:
        raise TrominoError(
            f"there is no {name} {number} in this view at k = {picture.k}; "
            f"give one from {first} to {last}"
        )
    return number


def _step(value: Any, picture: "Picture") -> int:
    return _frame("step", value, picture.first_step, tile_count(picture.k), picture)


def _level(value: Any, picture: "Picture") -> int:
    level = _frame("level", value, 0, picture.k, picture)
    _check_has_levels(picture)
    return level


def _frames(value: Any, picture: "Picture") -> str:
    _check_has_frames(picture, "frames and animations have every step; leave out step and level")
    kind, k = one_of("kind of frames", value, SEQUENCES), picture.k
    if kind == "levels":
        _check_has_levels(picture)
    if kind == "steps" and k > MAX_K_FOR_ALL_STEPS:
        raise TrominoError(
            f"k = {k} has {tile_count(k) + 1:,} steps, too many to write at once; "
            f"ask for the levels, for one step, or for k up to {MAX_K_FOR_ALL_STEPS}"
        )
    return kind


def _animate(value: Any, picture: "Picture") -> str:
    kind = _frames(value, picture)
    if picture.frames:
        raise TrominoError("an animation is one file, and frames are several; leave one out")
    if picture.view == QUADRANTS:
        raise TrominoError("the quadrants change size at each step; animate the split view")
    if picture.k > MAX_K_FOR_MOVING_LEVELS:
        raise TrominoError(f"animations stop at k = {MAX_K_FOR_MOVING_LEVELS}; give a smaller k")
    return kind


def _seconds(value: Any, _picture: object) -> float:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if not (is_number and MIN_SECONDS <= value <= MAX_SECONDS):
        raise TrominoError(f"give from {MIN_SECONDS} to {MAX_SECONDS} seconds, not {value!r}")
    return float(value)


def _check_has_frames(picture: "Picture", if_chosen_already: str) -> None:
    if not VIEWS[picture.view].has_steps:
        raise TrominoError(
            f"the {picture.view} view is one picture, with no steps or levels; "
            "leave them out, or choose another view"
        )
    if picture.is_frame:
        raise TrominoError(if_chosen_already)
    _check_has_tiles(picture)


def _check_has_tiles(picture: "Picture") -> None:
    if not STYLES[picture.style].tiled:
        raise TrominoError(
            f"the {picture.style} style has no tiles, so no frames, and no view but the chain; "
            "choose another style"
        )


def _check_has_levels(picture: "Picture") -> None:
    if picture.view != BOARD:
        raise TrominoError(f"the {picture.view} view goes by steps, not by levels; ask for steps")


@dataclass(frozen=True)
class Picture(Look):
    """Make one from users' input with `checked_picture`."""

    k: int
    hole: Cell
    style: str = option("|".join(STYLES), "How to draw.", _style, default=DEFAULT_STYLE)
    view: str = option("|".join(VIEWS), "What to draw.", _view, default=BOARD)
    step: int | None = option("N", "Stop at tile N.", _step, typed_number)
    level: int | None = option("N", "Show only the top N levels.", _level, typed_number)
    frames: str | None = option("steps|levels", "Write them all, as pages or files.", _frames)
    animate: str | None = option("steps|levels", "Play them in one .svg or .gif.", _animate)
    seconds: float | None = option(
        "S", f"A frame's time; {DEFAULT_SECONDS} by default.", _seconds, typed_decimal
    )
    loop: float | None = option("S", "Play again after resting this long.", _seconds, typed_decimal)
    language: str = option(
        "|".join(LANGUAGES),
        "Of the alt text, the player and the cost view.",
        lambda value, _: one_of("language", value, LANGUAGES),
        default=SOURCE_LANGUAGE,
    )
    hole_label: str = option(
        "TEXT",
        f"What the hole shows among numbers; {HOLE} by default.",
        _hole_label,
        default=str(HOLE),
    )
    frame_color: str | None = option("C", "Of the frames and quadrant lines.", checked_colour)

    @property
    def size(self) -> tuple[int, int]:
        return self.side, self.side

    @property
    def inks(self) -> Style:
        """The style, in the colours chosen."""
        return recoloured(self.style, self.colors, self.background, self.frame_color)

    @property
    def has_numbers(self) -> bool:
        """Whether each covered cell shows its tile's number."""
        return STYLES[self.style].numbered and self.view in _NUMBERED_VIEWS

    @property
    def first_index(self) -> int | None:
        return 0 if self.indices is None and self.has_numbers else super().first_index

    def can_use(self, name: str) -> bool:
        style = STYLES[self.style]
        suits = {
            # The depth style needs its own hue for each level.
            "colors": style.coloured and style.levels == STYLES[DEFAULT_STYLE].levels,
            "frame_color": style.coloured,
            "hole_label": self.has_numbers,
            "indices": self.view in _NUMBERED_VIEWS
            or (self.view == TREE and self.k <= MAX_K_FOR_TREE_INDICES),
        }
        return suits.get(name, True) and super().can_use(name)

    @property
    def has_steps(self) -> bool:
        """Whether this is the end of a sequence of steps, and not itself one of them."""
        return STYLES[self.style].tiled and VIEWS[self.view].has_steps and not self.is_frame

    @property
    def first_step(self) -> int:
        return int(VIEWS[self.view].of_one_call)

    @property
    def side(self) -> int:
        return 1 << self.k

    @property
    def home(self) -> int:
        """The quadrant with the hole, from 0 to 3 in reading order."""
        row, col = (2 * at >= self.side for at in self.hole)
        return 2 * row + col

    @property
    def is_frame(self) -> bool:
        return self.step is not None or self.level is not None

    def title(self, language: str | None = None) -> str:
        """With the hole as the picture's own indices give it."""
        start, language = self.first_index or 0, language or self.language
        if self.view in OF_ANY_SIZE:
            corner = say(f"figure.{_CORNERS[self.home]}", language)
            return say(f"figure.title_{self.view}", language, corner=corner)
        row, col = self.hole[0] + start, self.hole[1] + start
        title = say("figure.title", language, side=self.side, row=row, col=col)
        return say("figure.from_one", language, title=title) if start else title

    def alt(self, language: str | None = None) -> str:
        language = language or self.language
        title, count = self.title(language), tile_count(self.k)
        if self.view in OF_ANY_SIZE:
            return say(f"figure.{self.view}", language, title=title) + self.marks(language)
        if self.frames:
            return say("figure.all_steps", language, title=title)
        numbers = {"step": self.step or self.first_step, "level": self.level, "k": self.k}
        state = say(f"figure.{self._state()}", language, count=count, **numbers)
        style = say(f"figure.style_{self.style}", language)
        return say("figure.alt", language, title=title, state=state, style=style) + self.marks(
            language
        )

    def _state(self) -> str:
        if self.animate:
            return f"moving_{self.animate}"
        if self.view != BOARD:
            return "tree_step" if self.view == TREE and self.step else self.view
        if self.is_frame:
            return "level" if self.step is None else "step"
        if self.k == 0 or not STYLES[self.style].tiled:
            return "empty"
        return "tiled" if self.k > 1 else "tiled_one"

    def sequence(self, kind: str) -> list["Picture"]:
        """Every step or every level, to the full board."""
        still = self.still()
        if kind == "levels":
            return [replace(still, level=level) for level in range(self.k + 1)]
        return [replace(still, step=n) for n in range(self.first_step, tile_count(self.k) + 1)]

    def in_colors(self, colors: tuple[str, ...]) -> "Picture":
        """With a site's colours, if it has none of its own and its style has the usual three."""
        takes_them = colors and not self.colors and self.can_use("colors")
        return replace(self, colors=colors) if takes_them else self

    def still(self) -> "Picture":
        return replace(self, frames=None, animate=None, seconds=None, loop=None)


def checked_picture(k: Any, hole: Any, **options: Any) -> Picture:
    """The Picture that a user asked for, or the reason why there is none.

    Beside the Picture's own options there is `look`: a file, or what `read_look` made of one.
    """
    k = checked_k(k)
    return with_look(Picture(k, checked_hole(hole, 1 << k, 1 << k)), options)
