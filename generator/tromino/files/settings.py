"""Lines of `key: value` in YAML, as a block or a look has them: the keys and their texts."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from tromino.errors import TrominoError

Value = str | list[Any]
"""Text as it was typed, or a list of values."""
_QUOTES = "put text with a colon, a # or another symbol in single quotes"


class SettingError(TrominoError):
    """A mistake in some settings. Their first line is 1, and 0 stands for the whole."""

    def __init__(self, message: object, line: int = 0) -> None:
        super().__init__(str(message))
        self.line = line


def read_settings(body: str) -> Iterator[tuple[str, Value, int]]:
    """Each key, its value and its line."""
    # Text that was copied from a web page may have a no-break space after a key.
    body = re.sub(r"(?m)^([\w-]+:)\xa0", r"\1 ", body)
    # Composed, not loaded: loading would read 010 as 8, 2:3 as 123, and the caption "No" as False.
    try:
        root = yaml.compose(body, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        # A list that a comment cut short is noticed only lines later.
        is_list = "flow" in (getattr(error, "context", None) or "")
        place = getattr(error, "context_mark" if is_list else "problem_mark", None)
        line = min(place.line + 1, len(body.rstrip().splitlines())) if place else 0
        raise SettingError(f"this is not 'key: value'; {_QUOTES}", line) from None
    if root is None:  # Nothing but comments.
        return
    if not isinstance(root, yaml.MappingNode):
        raise SettingError(
            "this needs lines of 'key: value', with a plain colon and a space after it",
            root.start_mark.line + 1,
        )
    for name, node in root.value:
        key = str(name.value)
        yield key, _value(key, node, body), name.start_mark.line + 1


def _value(key: str, node: yaml.Node, body: str, depth: int = 0) -> Value:
    if isinstance(node, yaml.SequenceNode) and depth < 2:
        return [_value(key, item, body, depth + 1) for item in node.value]
    if not isinstance(node, yaml.ScalarNode) or _is_altered(key, node, body):
        raise SettingError(f"YAML would alter this {key}; {_QUOTES}", node.start_mark.line + 1)
    return str(node.value)


def _is_altered(key: str, node: yaml.ScalarNode, body: str) -> bool:
    """Whether YAML took part of some text for a tag, a comment, or an escape such as TeX's."""
    source, after = body[node.start_mark.index : node.end_mark.index], body[node.end_mark.index :]
    is_words = key in ("caption", "alt", "label")
    if node.style == '"':
        return is_words and re.search(r"\\[A-Za-z]", source.replace("\\\\", "")) is not None
    # After a number or a name, a comment is a comment.
    may_be_cut = is_words or not source or source.endswith(",")
    is_cut = may_be_cut and not node.style and after.lstrip(" \t").startswith("#")
    return is_cut or source.startswith(("!", "&"))
