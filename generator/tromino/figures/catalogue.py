"""Which figures exist, and at which path. The batch, the pages and the viewer all ask here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from tromino.draw.look import checked_colors
from tromino.draw.picture import (
    BOARD,
    CHAIN,
    QUADRANTS,
    SEQUENCES,
    SPLIT,
    TREE,
    VIEWS,
    Picture,
    checked_picture,
)
from tromino.draw.styles import DEFAULT_STYLE, STYLES, readable_styles
from tromino.errors import TrominoError
from tromino.export import MOVING
from tromino.model import Cell, checked_k, typed_number
from tromino.notes.names import file_path
from tromino.phrases import say

DEFAULT_MIN_K, DEFAULT_MAX_K = 1, 6
MAX_K_FOR_EVERY_HOLE = 7
FORMATS = ("svg", "png", "pdf")
_PATH = re.compile(
    rf"k(?P<k>\d+)/r(?P<row>\d+)-c(?P<col>\d+)(-(?P<style>{'|'.join(STYLES)}))?"
    rf"(-(?P<view>{'|'.join(VIEWS)}))?(-step(?P<step>\d+))?(-level(?P<level>\d+))?"
    r"(-(?P<animate>steps|levels))?\.(?P<format>\w+)"
)


class Figure(NamedTuple):
    """One published file of a board."""

    picture: Picture
    format: str = "svg"

    @property
    def path(self) -> str:
        """The file's permanent path below `figures/`."""
        return file_path(self.picture, self.format)

    def listing(self) -> dict[str, Any]:
        """The file's item in the manifest."""
        picture = self.picture
        item = _listing(self.path, self.format, picture.alt(), picture)
        is_plain = picture.view == BOARD and not picture.animate
        return item if is_plain else item | {"view": picture.view, "animate": picture.animate}


class Illustration(NamedTuple):
    """One published file of a figure that explains something, such as "algorithm/induction"."""

    name: str
    format: str

    @property
    def path(self) -> str:
        return f"{self.name}.{self.format}"

    def listing(self) -> dict[str, Any]:
        return _listing(self.path, self.format, say(self.name.replace("/", ".")))


def figure_at(path: str) -> Figure | None:
    """The figure that has this path, whether or not some gallery publishes it."""
    if not (named := _PATH.fullmatch(path)):
        return None
    parts: dict[str, Any] = {n: typed_number(text) for n, text in named.groupdict().items() if text}
    format, hole = parts.pop("format"), (parts.pop("row"), parts.pop("col"))
    if "animate" in parts and (parts["animate"], format) == ("steps", "pdf"):
        parts["frames"] = parts.pop("animate")
    try:
        figure = Figure(checked_picture(hole=hole, **parts), format)
    except TrominoError:
        return None
    is_right = figure.path == path and format in (MOVING if figure.picture.animate else FORMATS)
    return figure if is_right else None


def _listing(path: str, format: str, alt: str, picture: Picture | None = None) -> dict[str, Any]:
    """An item of the manifest. An illustration has no Picture, and so nulls."""
    board = {key: getattr(picture, key, None) for key in ("k", "hole", "style", "step", "level")}
    return {"path": path, **board, "format": format, "alt": alt}


class Rule(NamedTuple):
    """Some files that every board up to `max_k` has."""

    max_k: int
    styles: tuple[str, ...]
    formats: tuple[str, ...]
    frames: str | None = None
    """"steps" or "levels" for a file a frame, or "all_steps" for the steps as pages of one file."""
    view: str = BOARD
    animate: str | None = None

    def figures(self, k: int, hole: Cell) -> Iterator[Figure]:
        paged = "steps" if self.frames == "all_steps" else None
        for style in self.styles if k or self.view == BOARD else ():
            whole = Picture(k, hole, style, self.view, frames=paged, animate=self.animate)
            for picture in whole.sequence(self.frames) if self.frames in SEQUENCES else [whole]:
                yield from (Figure(picture, format) for format in self.formats)


_COLOR = (DEFAULT_STYLE,)
_OTHERS = tuple(style for style in STYLES if style != DEFAULT_STYLE)
# Other people's notes link to these files. A rule may be added or widened, never narrowed.
RULES = (
    Rule(MAX_K_FOR_EVERY_HOLE, _COLOR, ("svg",)),
    Rule(4, _COLOR, ("png", "pdf")),
    Rule(4, _OTHERS, ("svg",)),
    Rule(3, _OTHERS, ("png", "pdf")),
    Rule(4, _COLOR, ("svg",), "levels"),
    Rule(3, _COLOR, ("svg",), "steps"),
    Rule(3, _COLOR, ("pdf",), "all_steps"),
    Rule(4, _COLOR, ("svg",), view=SPLIT),
    Rule(4, _COLOR, ("svg",), view=QUADRANTS),
    Rule(3, _COLOR, ("svg",), view=TREE),
    Rule(4, _COLOR, ("svg",), view=CHAIN),
    Rule(4, _COLOR, ("svg",), animate="steps"),
)


_LECTURE = [
    *(f"k3/r1-c5{view}" for view in ("", "-blank", "-numbered", "-level2", "-step7")),
    *(f"k3/r1-c5-{view}" for view in (SPLIT, QUADRANTS, TREE, CHAIN)),
    "k2/r1-c3",
]
_ALWAYS = [
    *(f"{name}.{format}" for name in _LECTURE for format in FORMATS),
    *(f"k3/r1-c5-steps.{format}" for format in ("svg", "gif", "pdf")),
]
ALWAYS = frozenset(filter(None, map(figure_at, _ALWAYS)))
"""Every site has these, whatever its range of k and whichever pages it shows."""


@lru_cache(maxsize=16)
def endings(rules: tuple[Rule, ...], k: int) -> frozenset[str]:
    """What follows the hole in the paths that rules give a board, such as "-depth.svg"."""
    figures = Catalogue([k], rules).board_figures(k, (0, 0))
    return frozenset(figure.path.removeprefix(f"k{k}/r0-c0") for figure in figures)


@dataclass(frozen=True)
class Catalogue:
    """What the rules give for every hole of some k, and some files besides."""

    ks: Sequence[int]
    rules: tuple[Rule, ...] = RULES
    also: tuple[Picture, ...] = ()
    """Boards that are published in every readable style and every format."""
    used: frozenset[Figure] = frozenset()
    """Files that pages show, whatever the range."""
    colors: tuple[str, ...] = ()
    """The tiles' colours, in the styles that have the usual three."""
    kept: frozenset[Figure] = frozenset()
    """Files that an earlier build published."""
    illustrations: tuple[Illustration, ...] = ()

    def board_figures(self, k: int, hole: Cell) -> list[Figure]:
        """The files that the rules give one board."""
        return [
            figure for rule in self.rules if k <= rule.max_k for figure in rule.figures(k, hole)
        ]

    def extra_figures(self) -> list[Figure]:
        """The boards' files that no rule gives."""
        extras = {*self.used, *self.kept}
        for each in self.also:
            rule = Rule(each.k, tuple(readable_styles(each.k)), FORMATS)
            extras.update(rule.figures(each.k, each.hole))
        return [e for e in sorted(extras, key=lambda e: e.path) if not self.has_by_rule(e)]

    def has_by_rule(self, figure: Figure) -> bool:
        k, (row, col) = figure.picture.k, figure.picture.hole
        ending = figure.path.removeprefix(f"k{k}/r{row}-c{col}")
        return k in self.ks and ending in endings(self.rules, k)

    def boards(self) -> int:
        """How many boards have every hole in the gallery."""
        return sum(1 << 2 * k for k in self.ks)


DEFAULT = Catalogue(range(DEFAULT_MIN_K, DEFAULT_MAX_K + 1))


def checked_catalogue(
    min_k: Any,
    max_k: Any,
    also: Iterable[Any] = (),
    rules: tuple[Rule, ...] = RULES,
    colors: Any = None,
) -> Catalogue:
    """The catalogue that a user asked for. Each of `also` is (k, row, col)."""
    min_k = checked_k(min_k, MAX_K_FOR_EVERY_HOLE, "min-k")
    max_k = checked_k(max_k, MAX_K_FOR_EVERY_HOLE, "max-k")
    if min_k > max_k:
        raise TrominoError(
            f"min-k = {min_k} is above max-k = {max_k}; lower one or raise the other"
        )
    boards = set()
    for board in also:
        if not isinstance(board, list | tuple) or len(board) != 3:
            raise TrominoError(f"each board in 'also' must be [k, row, col], not {board!r}")
        boards.add(checked_picture(board[0], board[1:]))
    listed = tuple(sorted(boards, key=lambda each: (each.k, each.hole)))
    own = checked_colors(colors) if colors else ()
    return Catalogue(range(min_k, max_k + 1), rules, listed, colors=own)
