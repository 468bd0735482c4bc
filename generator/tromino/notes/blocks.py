"""A block in someone's notes: what it asks for, and its figure. Every writing tool comes here."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from tromino import export
from tromino.draw.look import Look
from tromino.draw.look_file import CourseLook
from tromino.draw.options import OptionError, blaming, chosen_options, options_of
from tromino.draw.picture import COST, Picture, checked_picture
from tromino.draw.scene import Scene
from tromino.draw.views import at_rest, picture_scene
from tromino.errors import TrominoError, one_of, unknown
from tromino.files.settings import SettingError, Value, read_settings
from tromino.model import checked_k, typed_number
from tromino.notes.names import file_path
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE

_WORDS = "caption", "alt"
_NOT_KEYS = "frames", "font"
"""A block is one figure, and names no file: the notes would break without it."""
_LOOK_KEYS = tuple(name for name in options_of(Look) if name not in _NOT_KEYS)
_DRAW_KEYS = tuple(name for name in options_of(Picture) if name not in _NOT_KEYS)
_PICTURE_KEYS = ("k", "hole", *_DRAW_KEYS, "interactive")
_SOLVER_KEYS = ("board", "tile", "holes", "hole", "cell", "most", "count", "time_limit")
KEYS = tuple(dict.fromkeys((*_PICTURE_KEYS, *_SOLVER_KEYS, *_WORDS)))
REPEATABLE = ("highlight", "label", "holes")
_LISTS = (*REPEATABLE, "hole", "colors", "board")
_SPELT_OUT = {"style", "view", "step", "level", "animate", "width"}
"""The options that need no digest in a file's name. The width is the page's business."""
_SWITCH = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
NO_LOOK = CourseLook()
STILL_SVG = "still.svg"
"""The extension of a moving figure's stand-in, for readers who ask for less motion."""


class Block(NamedTuple):
    name: str
    """A path that no other figure has, less its extension."""
    scene: Scene
    still: Scene
    """For where nothing moves."""
    alt: str
    width: int | None
    caption: str = ""
    player: str | None = None
    """A whole page, to show in place of the figure on a screen."""

    @property
    def size(self) -> tuple[int, int]:
        return self.scene.view.pixels(self.width)

    def content(self, format: str) -> bytes:
        if format == "html":
            return (self.player or "").encode()
        if format == STILL_SVG:
            return export.render(self.still, "svg")
        # The page sets the size, so blocks that differ only in width share their files.
        return export.render(self.scene if format in export.MOVING else self.still, format)


@lru_cache(maxsize=64)
def read_block(body: str, language: str = SOURCE_LANGUAGE, look: CourseLook = NO_LOOK) -> Block:
    """The block of some YAML. Blogs render a post several times, so the last few are kept."""
    return block_of(read_settings(body), language, look)


def block_of(settings: Iterable[tuple[str, Value, int]], language: str, look: CourseLook) -> Block:
    """`language` is the page's and `look` is the course's. The block's own keys outrank both."""
    values: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for key, value, line in settings:
        if (key := key.replace("-", "_")) in values:
            raise SettingError(f"{key} is given twice; keep one", line)
        if isinstance(value, list) and key in KEYS and key not in _LISTS:
            raise SettingError(f"{key} must be one value; put text with brackets in quotes", line)
        values[key], lines[key] = value, line
    keys = (*_SOLVER_KEYS, *_LOOK_KEYS) if "board" in values else _PICTURE_KEYS
    for key in values:
        if key not in (*keys, *_WORDS):
            raise SettingError(unknown("key", key, (*keys, *_WORDS)), lines[key])
    if not values:
        raise SettingError("the block needs lines of 'key: value', such as 'k: 3'")
    # The look's language has had its turn, in choosing the page's.
    look = look._replace(language=None)
    try:
        block = (_solved if "board" in values else _tiled)(values, language, look)
    except TrominoError as error:
        raise SettingError(error, lines.get(getattr(error, "option", ""), 0)) from None
    return block._replace(caption=values.get("caption", ""), alt=values.get("alt") or block.alt)


def language_of(*tags: object) -> str:
    """The first of some language tags, such as zh-CN, that has phrases."""
    codes = (re.split("[-_]", str(tag).lower())[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), SOURCE_LANGUAGE)


def quoted(error: TrominoError, body: str) -> str:
    """A mistake with its block, for where there is no line to name."""
    return f"tromino block: {error}. The block is: {' | '.join(body.strip().splitlines())[:300]}"


def _tiled(values: Mapping[str, Any], language: str, look: CourseLook) -> Block:
    for key in "k", "hole":
        if key not in values:
            raise OptionError(f"the block has no {key}; it needs, say, 'k: 3' and 'hole: [1, 5]'")
    with blaming("k"):
        k = checked_k(typed_number(values["k"]))
    with blaming("hole"):
        picture = checked_picture(k, _cell(values["hole"]), look=look, **_options(values, Picture))
    player, language = None, values.get("language", language)
    if picture.view == COST:  # The only view with words in it.
        picture = replace(picture, language=language)
    with blaming("interactive"):
        if _is_on(values, "interactive"):
            from tromino.player.page import player_html

            player = player_html(replace(picture, width=None), language)
            picture = at_rest(picture)
    scene = picture_scene(picture)
    name = file_path(picture, "").rstrip(".")
    if player or chosen_options(picture).keys() - _SPELT_OUT:
        name += "-" + _digest(scene, player or "")
    still = picture_scene(at_rest(picture)) if picture.animate else scene
    return Block(name, scene, still, picture.alt(language), picture.width, player=player)


def _solved(values: Mapping[str, Any], language: str, look: CourseLook) -> Block:
    from tromino.notes.boards import solved_figure

    holes = values.get("holes", [])
    holes = [*([holes] if isinstance(holes, str) else holes), *filter(None, [values.get("hole")])]
    flags = {name: _is_on(values, name) for name in ("most", "count")}
    options: dict[str, Any] = {"look": look} | _options(values, Look)
    scene, alt = solved_figure(
        {**values, **flags, "holes": [*map(_cell, holes)]}, options, language
    )
    return Block(f"boards/{_digest(scene)}", scene, scene, alt, options.get("width"))


def _options(values: Mapping[str, Any], kind: type) -> dict[str, Any]:
    return {
        name: each.from_text(values[name]) if isinstance(values[name], str) else values[name]
        for name, each in options_of(kind).items()
        if name in values
    }


def _cell(value: Value) -> list[int | str]:
    parts = re.split("[,，]", value.strip("()[] ")) if isinstance(value, str) else value
    return [typed_number(str(part)) for part in parts]


def _is_on(values: Mapping[str, Any], key: str) -> bool:
    """A directive's flag has no text, and is on."""
    text = values.get(key, "false").lower() or "true"
    with blaming(key):
        return _SWITCH[one_of(f"value of {key}", text, _SWITCH)]


def _digest(scene: Scene, more: str = "") -> str:
    return hashlib.sha256(export.render(scene, "svg") + more.encode()).hexdigest()[:10]
