"""A course's look: defaults for its pictures, said once in a YAML file."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tromino.draw import look
from tromino.draw.options import is_given, options_of, with_options
from tromino.errors import TrominoError, unknown
from tromino.files.text import TextReader, name_of

_MAX_BYTES = 100_000
# From a Chinese keyboard or a word processor: `background：“#0b1f3a”` is `background: "#0b1f3a"`.
_AS_YAML = str.maketrans(
    {
        "：": ": ",
        "，": ",",
        "“": '"',
        "”": '"',
        "‘": "'",
        "’": "'",
        "\xa0": " ",
        "\u3000": " ",
        "\t": " ",
    }
)
_Described = TypeVar("_Described", bound=look.Look)


class CourseLook(NamedTuple):
    """Checked values. None, or no colours, leaves a picture as it would be."""

    colors: tuple[str, ...] = ()
    background: str | None = None
    frame_color: str | None = None
    indices: int | str | None = None
    hole_label: str | None = None
    language: str | None = None


def read_look(source: object) -> CourseLook:
    """The look in a file. One that was read already passes through, and None is no look."""
    if source is None or isinstance(source, CourseLook):
        return source or CourseLook()
    if not isinstance(source, str | os.PathLike):
        raise TrominoError(f"look must name a YAML file, not {source!r}")
    # YAML is slow to import, and most pictures have no look.
    from tromino.files.settings import SettingError, read_settings

    path = Path(source)
    text = TextReader().read(path, _MAX_BYTES).translate(_AS_YAML)
    values: dict[str, Any] = {}
    line = 1
    try:
        for key, value, line in read_settings(text):  # noqa: B007 (an error names the line)
            if (key := key.lower().replace("-", "_")) in values:
                raise TrominoError(f"{key} is given twice; keep one")
            values[key] = _checked(key, value)
    except TrominoError as error:
        line = error.line if isinstance(error, SettingError) else line
        raise TrominoError(f"{name_of(path)}, line {line or 1}: {error}") from None
    return CourseLook(**values)


def _checked(key: str, value: object) -> Any:
    from tromino.draw.picture import Picture  # It imports this module.

    if key not in CourseLook._fields:
        raise unknown("key", key, CourseLook._fields)
    if not value:
        raise TrominoError(f"{key} has no value; give one, or remove the line")
    if isinstance(value, list) and key != "colors":
        raise TrominoError(f"{key} must be one value, not a list")
    # A small numbered board can use every key.
    option, board = options_of(Picture)[key], Picture(1, (0, 0), "numbered")
    return option.check(option.from_text(value) if isinstance(value, str) else value, board)


def with_look(start: _Described, given: Mapping[str, Any]) -> _Described:
    """`start` with users' options. Their `look` fills in the rest, where the picture can use it.

    >>> from tromino.draw.picture import Picture
    >>> course = CourseLook(background="#0b1f3a", indices=1, hole_label="0")
    >>> picture = with_look(Picture(3, (1, 5)), {"look": course, "indices": 0})
    >>> picture.background, picture.indices, picture.hole_label
    ('#0b1f3a', 0, '-1')
    """
    options = dict(given)
    course = read_look(options.pop("look", None))
    described = with_options(start, options)
    for name, value in course._asdict().items():
        if is_given(value) and not is_given(options.get(name)) and described.can_use(name):
            described = replace(described, **{name: value})
    return described
