"""A site's accent colour, made dark or light enough to be read as a link."""

from typing import Any, NamedTuple

from tromino.draw import palette
from tromino.draw.look import checked_colour

_READABLE = 4.5
"""WCAG's least contrast for text."""
# Of the grounds in theme.css that links stand on, those that give the least contrast.
_LIGHT_GROUND, _DARK_GROUND = "#ece6fb", "#372d52"


class Accent(NamedTuple):
    on_light: str
    on_dark: str


def checked_accent(value: Any) -> Accent:
    """
    >>> checked_accent("navy").on_light
    '#000080'
    """
    colour = checked_colour(value)
    return Accent(
        _readable(colour, _LIGHT_GROUND, "#000000"), _readable(colour, _DARK_GROUND, "#ffffff")
    )


def _readable(colour: str, ground: str, towards: str) -> str:
    mixes = (palette.mixed(colour, towards, step / 50) for step in range(51))
    return next(mix for mix in mixes if palette.contrast(mix, ground) >= _READABLE)
