"""Colours, named by role, and how to keep them legible on one another.

In a drawing that the browser will colour, a role such as "accent" stands for a colour. The ink and
the outline for it are then roles too: "ink:accent" and "outline:accent".
"""

from functools import cache

PAPER = "#ffffff"
DARK_PAPER = "#0b1f3a"
"""Of the dark deck, and so of a figure that is made for it in the viewer."""
INK = "#2b2622"
HOLE = "#000000"
GRID = "#bdb8b0"
INDEX = "#5c5650"

# The three stay apart in grey, and under protanopia, deuteranopia and tritanopia.
LIGHT = "#fff3b0"
MIDDLE = "#7fb8e6"
STRONG = "#c8551b"

PUZZLE = (STRONG, MIDDLE, LIGHT, "#a9dcb8", "#f59bc0", "#f0a020", "#8fa6ee", "#d9dfe4")
"""For tiles placed by hand. An L touches at most seven others."""

ACCENT = "#5b21b6"
WASH = "#ece6fb"
BRIGHT_ACCENT = "#a865f7"
"""For a dark page. It shows on a white one too."""
HIGHLIGHT = "#e6007e"
GREY_ACCENT = "#6e6e6e"
GREY_WASH = "#e6e6e6"

LAST_LEVEL = ("#fbf8f0", "#d9dfe4")
LEVELS = (
    "#c62839",
    "#f0a020",
    "#1f72b8",
    "#62c08a",
    "#8a4fb0",
    "#f59bc0",
    "#0f8080",
    "#c5cc4a",
    "#8fa6ee",
)
"""A hue for each level above the last, dark and light by turns so that they differ in grey."""


@cache
def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    low, high = sorted(map(_luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


def _luminance(colour: str) -> float:
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@cache
def ink_on(fill: str) -> str:
    """The colour for a label on `fill`. Whichever it is, the contrast is at least 3.75."""
    if not fill.startswith("#"):
        return f"ink:{fill}"
    return PAPER if contrast(PAPER, fill) >= 3.75 else INK


def outline_on(fill: str) -> str:
    """The colour for a line round `fill`: dark, unless that would hardly show."""
    if not fill.startswith("#"):
        return f"outline:{fill}"
    return INK if contrast(INK, fill) >= 2 else PAPER


def mixed(one: str, other: str, share: float) -> str:
    """`one` with a share of `other` in it."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return f"#{bytes(round(a + (b - a) * share) for a, b in pairs).hex()}"
