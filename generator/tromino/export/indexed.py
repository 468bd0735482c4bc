"""A picture's colours as a palette: its flat colours, and blends of them for smooth edges."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image

from tromino.draw.palette import mixed
from tromino.draw.scene import Element, Label, Shape

SIZE = 255
"""One more place is left for clear pixels."""
_NEAR = 12
_SHARES = 1 / 2, 1 / 4, 3 / 4, 1 / 8, 3 / 8, 5 / 8, 7 / 8


def palette_of(elements: Iterable[Element], background: str | None) -> tuple[str, ...]:
    """The most needed first. There may be more than SIZE."""
    flat = {background}
    smooth: set[str | None] = set()
    for element in elements:
        own = element.fill, None if isinstance(element, Label) else element.stroke
        flat.update(own)
        if not (isinstance(element, Shape) and element.fill):
            smooth.update(own)
    return _blended(*(tuple(sorted(filter(None, each))) for each in (flat, smooth)))


def indexed(image: Image.Image, colours: tuple[str, ...]) -> Image.Image:
    rgb = image if image.mode == "RGB" else image.convert("RGB")
    return rgb.quantize(palette=_as_image(colours), dither=Image.Dither.NONE)


@lru_cache(maxsize=16)
def _blended(flat: tuple[str, ...], smooth: tuple[str, ...]) -> tuple[str, ...]:
    blends = (mixed(a, b, share) for share in _SHARES for a in smooth for b in flat)
    taken = list(map(_rgb, flat))
    # Pillow looks colours up by their top six bits, so a blend must keep clear of a flat colour.
    apart = (blend for blend in blends if not _is_near(_rgb(blend), taken))
    return tuple(dict.fromkeys([*flat, *apart]))


@lru_cache(maxsize=16)
def _as_image(colours: tuple[str, ...]) -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(b"".join(map(_rgb, colours[:SIZE])))
    return image


def _rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _is_near(colour: bytes, others: Iterable[bytes]) -> bool:
    red, green, blue = colour
    return any(
        abs(red - r) <= _NEAR and abs(green - g) <= _NEAR and abs(blue - b) <= _NEAR
        for r, g, b in others
    )
