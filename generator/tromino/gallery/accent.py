"""A site's accent colour, made dark or light enough to be read as a link."""

from typing import Any, NamedTuple

from PIL import ImageColor

from tromino.errors import TrominoError

_Colour = tuple[int, ...]
_READABLE = 4.5
"""WCAG's least contrast for text."""
# Of the grounds in theme.css that links stand on, those that give the least contrast.
_LIGHT_GROUND, _DARK_GROUND = (0xEC, 0xE6, 0xFB), (0x37, 0x2D, 0x52)


class Accent(NamedTuple):
    on_light: str
    on_dark: str


def checked_accent(value: Any) -> Accent:
    """
    >>> checked_accent("navy").on_light
    '#000080'
    """
    try:
        colour = ImageColor.getrgb(str(value).strip())[:3]
    except ValueError:
        raise TrominoError(
            f"the accent {value!r} is no colour; give a CSS name, or hex in quotes as "
            '"#00629b", since YAML reads # as a comment'
        ) from None
    return Accent(_readable(colour, _LIGHT_GROUND, 0), _readable(colour, _DARK_GROUND, 255))


def _readable(colour: _Colour, ground: _Colour, towards: int) -> str:
    mixes = (
        tuple(round(min(part, 255) * (1 - step / 50) + towards * step / 50) for part in colour)
        for step in range(51)
    )
    return f"#{bytes(next(mix for mix in mixes if _contrast(mix, ground) >= _READABLE)).hex()}"


def _contrast(*colours: _Colour) -> float:
    darker, lighter = sorted(map(_luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: _Colour) -> float:
    parts = (part / 255 for part in colour)
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
