"""The player as one page that asks for nothing: for a frame, a file, or a notebook."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup

from tromino.draw.annotations import annotations
from tromino.draw.options import chosen_options
from tromino.draw.picture import BOARD, CUT, SPLIT, Picture
from tromino.draw.styles import Style
from tromino.errors import TrominoError
from tromino.files.bundled import TEMPLATES
from tromino.lesson import listing
from tromino.phrases import SOURCE_LANGUAGE, say
from tromino.player.data import LOOK, VIEWER_KS, drawing_data, script_phrases

_EXAMPLE = {"k": 3, "row": 1, "col": 5}
_NOT_PLAYED = {
    "width": "the player fills its frame, so it has no width",
    "frames": "the player has every frame in one file",
    "loop": "the player stops on the finished board, so it has no loop",
}


def check_playable(picture: Picture) -> None:
    """Refuse a picture that the player would not show as it was asked for."""
    if picture.k not in VIEWER_KS:
        raise TrominoError(
            f"the player takes k from {VIEWER_KS[0]} to {VIEWER_KS[-1]}, not {picture.k}; "
            "draw a still picture instead"
        )
    if picture.view not in (BOARD, CUT, SPLIT):
        raise TrominoError(
            f"the player has no {picture.view} view; "
            f"use the {SPLIT} view, which has the quadrants and the tree beside the board"
        )
    for name in chosen_options(picture):
        if name in _NOT_PLAYED:
            raise TrominoError(f"{_NOT_PLAYED[name]}; leave out {name}")
    annotations(picture, picture.side)  # It refuses a label that is too small to read.


def player_html(picture: Picture, language: str = SOURCE_LANGUAGE) -> str:
    """The player, opened at a picture. An animated one starts by itself.

    >>> player_html(Picture(3, (1, 5))).startswith("<!doctype html>")
    True
    """
    check_playable(picture)
    return _page(picture.title(language), _start(picture), drawing_data(), language)


def embed_html(language: str, styles: Mapping[str, Style], head: Markup) -> str:
    """A site's `embed.html`, which takes its board from its address. `head` joins its styles."""
    start = _EXAMPLE | {"address": True}
    return _page(say("viewer.embed_title", language), start, drawing_data(styles), language, head)


def _start(picture: Picture) -> dict[str, Any]:
    by_level = picture.level is not None or picture.animate == "levels"
    is_split = picture.view in (CUT, SPLIT)
    return {
        "k": picture.k,
        "row": picture.hole[0],
        "col": picture.hole[1],
        "style": picture.style,
        "view": picture.view,
        "by": "level" if by_level else "split" if is_split else "step",
        "step": (picture.step or 1) if is_split and not picture.animate else picture.step,
        "level": picture.level,
        "speed": f"{1 / (picture.seconds or 1):.3g}",
        "playing": bool(picture.animate),
        **{name: value for name, value in chosen_options(picture).items() if name in LOOK},
    }


def _page(
    title: str, start: dict[str, Any], data: dict[str, Any], language: str, head: str = ""
) -> str:
    return _template().render(
        title=title,
        head=head,
        start=start,
        data=data | {"phrases": script_phrases(language)},
        t=lambda name: say(name, language),
    )


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(
        asset=_asset, lesson_programs=listing.PROGRAMS, function_lines=listing.function_lines
    )
    return environment.get_template("pages/embed.html")


def _asset(name: str) -> Markup:
    return Markup((TEMPLATES / "theme" / "assets" / name).read_text("utf-8"))
