"""A block as HTML."""

import base64
import hashlib
import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import jinja2

from tromino.files.bundled import TEMPLATES
from tromino.notes.blocks import STILL_SVG, Block

_PLAYER_WIDTH, _LEAST_PLAYER_HEIGHT = 720, 360

Publisher = Callable[[Block, str], str]
"""Publishes a block's file that has some extension, and returns its address."""


class Placing(NamedTuple):
    """How a figure sits in its page."""

    id: str = ""
    classes: tuple[str, ...] = ()
    width: str = ""
    """A length in CSS, such as 50%."""
    is_in_a_figure: bool = False
    """Whether the page has a <figure> of its own round it."""


def svg_address(block: Block, extension: str = "svg") -> str:
    """The figure itself as an address, for a tool that has no way to publish a file."""
    return f"data:image/svg+xml;base64,{base64.b64encode(block.content(extension)).decode()}"


def figure_html(
    block: Block, placing: Placing, publish: Publisher | None = None, dark: Block | None = None
) -> str:
    """With no way to publish files, the HTML holds everything. `dark` is for a dark page."""
    address = publish or svg_address
    companion, marked = companion_html(block, placing.width, publish), image_class(block)
    if dark and not marked and dark.name != block.name:
        marked = f"tromino-still-{_digest(dark)}"
        companion = str(_macros().dark_twin(marked, address(dark, "svg")))
    return str(_macros().figure(block, placing, address(block, "svg"), marked, companion))


def image_class(block: Block) -> str:
    """The class by which `companion_html` finds the block's <img>. A plain picture needs none."""
    if block.player:
        return "tromino-printed"
    if block.scene.motion:
        return f"tromino-moving-{_digest(block)}"
    return ""


def _digest(block: Block) -> str:
    return hashlib.sha256(block.name.encode()).hexdigest()[:10]


def companion_html(block: Block, width: str = "", publish: Publisher | None = None) -> str:
    """What goes beside a block's <img> on a web page, so that the <img> can be the tool's own.

    A player takes its place on a screen. A moving picture gets a still one to stand in for it.
    """
    if block.player:
        width = width or f"{block.width or _PLAYER_WIDTH}px"
        address = publish(block, "html") if publish else None
        return str(_macros().player(block.alt, width, _height(width), address, block.player))
    if block.scene.motion:
        still = (publish or svg_address)(block, STILL_SVG)
        return str(_macros().stand_in(image_class(block), still))
    return ""


def player_frame(page: str, title: str) -> str:
    """A self-contained player, in a frame that keeps it from its host."""
    width = f"{_PLAYER_WIDTH}px"
    return str(_macros().frame(title, width, _height(width), None, page))


def _height(width: str) -> int:
    """A player's height in pixels. A width such as 50% gets the usual one."""
    pixels = re.fullmatch(r"(\d+)px", width)
    return max(_LEAST_PLAYER_HEIGHT, (int(pixels[1]) if pixels else _PLAYER_WIDTH) * 3 // 4)


@cache
def _macros() -> Any:
    loader = jinja2.FileSystemLoader(TEMPLATES / "snippets")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined
    )
    return environment.get_template("block.html").module
