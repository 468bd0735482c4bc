"""What a picture's file is called, beside someone's notes or in a gallery."""

import zlib

from tromino.draw.options import chosen_options
from tromino.draw.picture import BOARD, COST, Picture
from tromino.draw.styles import DEFAULT_STYLE

SPELT_OUT = "style", "view", "step", "level", "frames", "animate"
"""The options that a path spells out. A gallery's figures have no others."""


def file_path(picture: Picture, format: str) -> str:
    """A folder for the size, and a name that spells out what is shown, but not its Look.

    >>> file_path(Picture(3, (1, 5), "numbered", step=7), "svg")
    'k3/r1-c5-numbered-step7.svg'
    """
    parts = [
        f"k{picture.k}/r{picture.hole[0]}-c{picture.hole[1]}",
        picture.style != DEFAULT_STYLE and picture.style,
        picture.view != BOARD and picture.view,
        picture.step is not None and f"step{picture.step}",
        picture.level is not None and f"level{picture.level}",
        picture.frames or picture.animate,
    ]
    return f"{'-'.join(part for part in parts if part)}.{format}"


def own_look(picture: Picture) -> dict[str, object]:
    """What sets a picture apart from the one at its path. Only the cost has words to translate."""
    same = SPELT_OUT if picture.view == COST else (*SPELT_OUT, "language")
    return {name: value for name, value in chosen_options(picture).items() if name not in same}


def file_name(picture: Picture, format: str) -> str:
    """The name of the viewer's download. A look adds a digest, so that no two figures share one.

    >>> file_name(Picture(3, (1, 5)), "pdf")
    'k3-r1-c5.pdf'
    """
    look = own_look(picture)
    language = f"-{look.pop('language')}" if "language" in look else ""
    digest = f"-look-{zlib.crc32(repr(look).encode()):08x}" if look else ""
    return file_path(picture, format).replace("/", "-").replace(".", f"{digest}{language}.")
