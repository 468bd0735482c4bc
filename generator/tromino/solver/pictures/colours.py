"""The further colours of other boards, of proofs and of maps."""

from tromino.draw import palette

# The spare fourth and fifth fall between and below the first three in grey.
TILES = (palette.LIGHT, palette.MIDDLE, palette.STRONG, "#a9dcb8", "#6b4c9a")

CELL = "#f4f1ea"
"""A cell with nothing on it. It must differ from the paper round the board."""
MARKED = "#d9ccf7"
CHESSBOARD = ("#f6ead2", "#b58863")
DIAGONALS = (palette.LIGHT, palette.MIDDLE, "#e08a5a")
WORKS = "#a9dcb8"
NONE = "#d4d4d4"
"""A count of 0, which is off the heat map's scale."""

_HEAT = ("#fff8d6", "#fcd581", "#ee9a4d", "#c8551b", "#7a2410")


def heat(share: float) -> str:
    """A colour that darkens steadily as `share` goes from 0 to 1."""
    position = share * (len(_HEAT) - 1)
    step = min(int(position), len(_HEAT) - 2)
    return palette.mixed(_HEAT[step], _HEAT[step + 1], position - step)
