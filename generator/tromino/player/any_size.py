"""The views for any size, drawn here once, with a role in place of each colour.

The browser only has to colour them. A role is found by drawing the view in several trial styles:
it is the one part of a style that gives an element's colour in all of them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from tromino.draw import palette
from tromino.draw.board import Drawn
from tromino.draw.cost import draw as cost
from tromino.draw.general import SIDE
from tromino.draw.general import draw as general
from tromino.draw.picture import Picture
from tromino.draw.scene import Disc, Element, Label, Polyline, Shape, View
from tromino.draw.styles import Style
from tromino.errors import BuildError
from tromino.phrases import SOURCE_LANGUAGE

_ROLES = "checker0", "checker1", "level0", "accent", "wash", "paper", "line", "grid", "quiet"
_LIGHT = {role: f"#fffff{n}" for n, role in enumerate(_ROLES)}
# Text and outlines are both dark on a light colour and both white on navy, but differ on grey.
_TRIALS = [_LIGHT, *(_LIGHT | {role: dark} for role in _ROLES for dark in ("#000040", "#666666"))]
_DERIVED: dict[str, Callable[[str], str]] = {
    "": str,
    "ink:": palette.ink_on,
    "outline:": palette.outline_on,
}
_ROLE_OF = {
    tuple(derive(trial[role]) for trial in _TRIALS): prefix + role
    for prefix, derive in _DERIVED.items()
    for role in _ROLES
}


@dataclass(frozen=True)
class _Trial(Picture):
    trial: Style = Style()  # noqa: RUF009 (a Style is a tuple)

    @property
    def inks(self) -> Style:
        return self.trial


class _Drawing(NamedTuple):
    view: View
    hole: tuple[float, float] | None
    elements: list[tuple[Any, ...]]


@cache
def any_size_json(language: str) -> Markup:
    """For a page's script element. Each drawing gives its elements' places in one shared list."""
    known: dict[tuple[Any, ...], int] = {}

    def handed(drawing: _Drawing) -> dict[str, Any]:
        places = [known.setdefault(element, len(known)) for element in drawing.elements]
        return {"view": drawing.view, "hole": drawing.hole, "elements": places}

    drawings = {"cost": handed(_in_roles(cost, language=language))} | {
        f"general {home} {coloured:d} {crossed:d}": handed(
            _in_roles(general, home, coloured=coloured, crossed_hole=crossed)
        )
        for home in range(4)
        for coloured in (False, True)
        for crossed in (False, True)
    }
    data = {"side": SIDE, "drawings": drawings, "elements": list(known)}
    return htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))


@cache
def _in_roles(
    draw: Callable[[Picture], Drawn], home: int = 0, language: str = SOURCE_LANGUAGE, **traits: bool
) -> _Drawing:
    drawn = [
        draw(_Trial(1, divmod(home, 2), language=language, trial=_style(trial, traits)))
        for trial in _TRIALS
    ]
    view, first = drawn[0]
    alike = zip(*(elements for _, elements in drawn), strict=True)
    return _Drawing(view, next(_holes(first), None), list(map(_element, alike)))


def _style(trial: dict[str, str], traits: dict[str, bool]) -> Style:
    fields: dict[str, Any] = {role: trial[role] for role in _ROLES if role in Style._fields}
    fields.update(traits)
    return Style((trial["checker0"], trial["checker1"]), (trial["level0"],), **fields)


def _holes(elements: Sequence[Element]) -> Iterator[tuple[float, float]]:
    for each in elements:
        if isinstance(each, Shape) and each.fill == palette.HOLE:
            x, y = each.paths[0].lines[0][0]
            yield y, x


def _element(alike: Sequence[Any]) -> tuple[Any, ...]:
    """One element, from its copy in each trial. scripts/maker/any-size.js reads it."""
    first, fill = alike[0], _role([each.fill for each in alike])
    if isinstance(first, Label):
        return "label", fill, None, first.size, *_rounded(first.x, first.y), first.text
    paint = fill, _role([each.stroke for each in alike]), *_rounded(first.weight)
    if isinstance(first, Disc):
        return "disc", *paint, *_rounded(first.x, first.y, first.radius)
    outlines = (_outline(line) + "z" * path.closed for path in first.paths for line in path.lines)
    return "path", *paint, "".join(outlines)


def _outline(line: Polyline) -> str:
    """As SVG spells it. Most sides are level or upright, and need only one number."""
    points = [(f"{round(x, 3):g}", f"{round(y, 3):g}") for x, y in line]
    sides = (
        f"H{x}" if y == last_y else f"V{y}" if x == last_x else f"L{x} {y}"
        for (last_x, last_y), (x, y) in pairwise(points)
    )
    return f"M{' '.join(points[0])}{''.join(sides)}"


def _role(colours: list[Any]) -> Any:
    """A role, or the colour itself if no style changes it."""
    if len(set(colours)) == 1:
        return colours[0]
    if tuple(colours) not in _ROLE_OF:
        raise BuildError("a view for any size has a colour with no role; add one in any_size.py")
    return _ROLE_OF[tuple(colours)]


def _rounded(*numbers: float) -> list[float]:
    return [round(number, 5) for number in numbers]
