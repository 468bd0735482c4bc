"""The views for any size, drawn here once with a role, such as "accent", in place of each colour.

The browser only has to colour them: see scripts/maker/any-size.js.
"""

from dataclasses import dataclass
from itertools import product
from typing import Any

from tromino.draw import cost, general
from tromino.draw.board import Drawn
from tromino.draw.picture import Picture
from tromino.draw.scene import Disc, Element, Label
from tromino.draw.styles import Style
from tromino.export.svg import path_data

_ROLES: dict[str, Any] = {n: n for n in ("accent", "wash", "paper", "line", "grid", "quiet")}
_STYLE = Style(("checker0", "checker1"), ("level0",), **_ROLES)


@dataclass(frozen=True)
class _InRoles(Picture):
    coloured: bool = True
    crossed: bool = False

    @property
    def inks(self) -> Style:
        return _STYLE._replace(coloured=self.coloured, crossed_hole=self.crossed)


def any_size_data(language: str) -> dict[str, Any]:
    """Each drawing gives its elements' places in one shared list."""
    known: dict[tuple[Any, ...], int] = {}

    def handed(drawn: Drawn) -> dict[str, Any]:
        places = [known.setdefault(_element(each), len(known)) for each in drawn[1]]
        return {"view": drawn[0], "elements": places}

    drawings = {"cost": handed(cost.draw(_InRoles(1, (0, 0), language=language)))}
    for home, coloured, crossed in product(range(4), (False, True), (False, True)):
        picture = _InRoles(1, divmod(home, 2), coloured=coloured, crossed=crossed)
        drawings[f"general {home} {coloured:d} {crossed:d}"] = handed(general.draw(picture))
    return {
        "side": general.SIDE,
        "holes": general.HOLES,
        "drawings": drawings,
        "elements": [*known],
    }


def _element(each: Element) -> tuple[Any, ...]:
    if isinstance(each, Label):
        return "label", each.fill, None, each.size, *_rounded(each.x, each.y), each.text
    paint = each.fill, each.stroke, *_rounded(each.weight)
    if isinstance(each, Disc):
        return "disc", *paint, *_rounded(each.x, each.y, each.radius)
    return "path", *paint, "".join(map(path_data, each.paths))


def _rounded(*numbers: float) -> list[float]:
    return [round(number, 5) for number in numbers]
