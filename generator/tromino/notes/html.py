"""A block as HTML."""

import base64
from collections.abc import Callable
from functools import cache
from typing import Any

import jinja2

from tromino.files.bundled import TEMPLATES
from tromino.notes.blocks import Block

_TYPES = {"svg": "image/svg+xml", "png": "image/png", "gif": "image/gif"}


def data_address(block: Block, format: str) -> str:
    """The figure itself as an address, for a tool that has no way to publish a file."""
    return f"data:{_TYPES[format]};base64,{base64.b64encode(block.content(format)).decode()}"


def figure_html(block: Block, address: Callable[[Block, str], str] | None = None) -> str:
    """`address` publishes a block's file of some format. Without it, the HTML holds everything."""
    source = (address or data_address)(block, "svg")
    page = address(block, "html") if address and block.player else None
    return str(_macros().figure(block, source, page))


def player_frame(page: str, title: str) -> str:
    """A self-contained player, in a frame that keeps it from its host."""
    return str(_macros().frame(title, None, None, page))


@cache
def _macros() -> Any:
    loader = jinja2.FileSystemLoader(TEMPLATES / "snippets")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined
    )
    return environment.get_template("block.html").module
