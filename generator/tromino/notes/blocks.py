"""What a fenced `tromino` block asks for."""

import re
from typing import Any, NamedTuple

import yaml

from tromino.draw.options import options_of
from tromino.draw.picture import Picture, checked_picture
from tromino.errors import TrominoError, unknown
from tromino.model import checked_k, typed_number

_OPTIONS = {name: each for name, each in options_of(Picture).items() if name != "frames"}
_KEYS = ("k", "hole", *_OPTIONS, "caption", "alt")


class Request(NamedTuple):
    picture: Picture
    caption: str
    alt: str | None


class BlockError(TrominoError):
    """A mistake in a block. `line` counts from the opening fence, which is 0."""

    def __init__(self, message: object, line: int = 0) -> None:
        super().__init__(str(message))
        self.line = line


def read_block(body: str) -> Request:
    values, lines = _settings(body)
    for key in "k", "hole":
        if key not in values:
            raise BlockError(f"the block has no {key}; it needs, say, 'k: 3' and 'hole: [1, 5]'")
    caption, alt = values.pop("caption", ""), values.pop("alt", None)
    options = {name: _OPTIONS[name].from_text(values[name]) for name in values if name in _OPTIONS}
    key = "k"
    try:
        k, key = checked_k(typed_number(values["k"])), "hole"
        return Request(checked_picture(k, values["hole"], **options), caption, alt)
    except TrominoError as error:
        raise BlockError(error, lines[getattr(error, "option", key)]) from None


def _settings(body: str) -> tuple[dict[str, Any], dict[str, int]]:
    # Composed, not loaded: loading would read 010 as 8, and the caption "No" as False.
    try:
        root = yaml.compose(body, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise BlockError(
            "this is not 'key: value'; put text with a colon or other symbol in single quotes",
            mark.line + 1 if mark else 0,
        ) from None
    if not isinstance(root, yaml.MappingNode):
        raise BlockError("the block needs lines of 'key: value', such as 'k: 3'")
    values: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for name, node in root.value:
        key, line = str(name.value), name.start_mark.line + 1
        if key not in _KEYS:
            raise BlockError(unknown("key", key, _KEYS), line)
        if key in values:
            raise BlockError(f"{key} is given twice; keep one", line)
        if key == "hole":
            values[key] = _hole(node)
        elif not isinstance(node, yaml.ScalarNode):
            raise BlockError(f"{key} must be one value; put text with brackets in quotes", line)
        elif key in ("caption", "alt") and _is_altered(body, node):
            raise BlockError(f"YAML would alter this {key}; put it in single quotes", line)
        else:
            values[key] = node.value
        lines[key] = line
    return values, lines


def _is_altered(body: str, node: yaml.ScalarNode) -> bool:
    """Whether YAML took part of some text for a tag, a comment, or an escape such as TeX's."""
    source, after = body[node.start_mark.index : node.end_mark.index], body[node.end_mark.index :]
    if node.style == '"':
        return re.search(r"\\[A-Za-z]", source.replace("\\\\", "")) is not None
    return source.startswith(("!", "&")) or (not node.style and after.lstrip(" \t").startswith("#"))


def _hole(node: yaml.Node) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return [typed_number(part) for part in re.split("[,，]", node.value.strip("()"))]
    if isinstance(node, yaml.SequenceNode):
        return [typed_number(str(item.value)) for item in node.value]
    return "a mapping"
