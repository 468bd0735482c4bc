"""What marking has to say, kept as phrases until the language is known."""

from collections.abc import Mapping
from typing import NamedTuple

from tromino.model import Tile
from tromino.phrases import say

_MOST_CELLS = 6
_LONGEST_LABEL = 12


class Remark(NamedTuple):
    """A fault, a likely slip or why an answer is unreadable. Most faults are never printed."""

    key: str
    """Its phrase, in the topic `marking`."""
    cells: Tile = ()
    label: str = ""
    fields: Mapping[str, object] = {}

    def said(self, language: str) -> str:
        """The sentence.

        >>> Remark("uncovered", ((0, 0), (0, 1), (7, 7))).said("en")
        'no tile covers (0, 0), (0, 1) and (7, 7)'
        """
        fields = {
            name: value.said(language) if isinstance(value, Remark) else value
            for name, value in self.fields.items()
        }
        cells, label = _listed(self.cells, language), _shown(self.label, language)
        return say(f"marking.{self.key}", language, cells=cells, label=label, **fields)


class PastLimitError(Exception):
    """An answer is too large to read."""

    def __init__(self, reason: Remark) -> None:
        self.reason = reason


def remark(key: str, cells: Tile = (), label: str = "", **fields: object) -> Remark:
    return Remark(key, cells, label, fields)


def _listed(cells: Tile, language: str) -> str:
    parts = [f"({row}, {col})" for row, col in cells[:_MOST_CELLS]]
    if len(cells) > _MOST_CELLS:
        parts.append(say("marking.more_cells", language, count=len(cells) - _MOST_CELLS))
    if len(parts) < 2:
        return "".join(parts)
    first = say("marking.comma", language).join(parts[:-1])
    return say("marking.and", language, first=first, last=parts[-1])


def _shown(label: str, language: str) -> str:
    """Short, and quoted unless it is a number or letters."""
    if not label:
        return say("marking.blank", language)
    label = label if len(label) <= _LONGEST_LABEL else f"{label[:_LONGEST_LABEL]}..."
    return label if label.removeprefix("-").isalnum() else repr(label)
