"""What a picture's file is called, beside someone's notes or in a gallery."""

from tromino.draw.picture import BOARD, Picture
from tromino.draw.styles import DEFAULT_STYLE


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
