"""The Scene of a student's board, with its faults marked.

Sound tiles are pale, so that the eye goes to the faults. These are dark with a white label, which
shows in grey as well. A large board is cut down to the part round its first fault.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tromino.draw import geometry, palette
from tromino.draw.printed import FAULTY, SOUND, cell_labels, painted_pieces
from tromino.draw.scene import Label, Scene
from tromino.model import Cell, Tile
from tromino.phrases import say

_LARGEST_WHOLE, _PART = 32, 16
_LONGEST_LABEL = 6


class FaultPicture(NamedTuple):
    """The part of a board that its picture shows. Cells have the whole board's coordinates."""

    side: int
    corner: Cell
    groups: tuple[tuple[str, ...], ...]
    """Cells that touch are drawn as one piece where they are equal here."""
    labelled: bool
    hole: Cell | None
    faulty: frozenset[Cell]
    asked: Cell | None
    """Where the hole should be."""


def fault_picture(
    side: int,
    labels: Sequence[Sequence[str]] | None,
    tiles: Sequence[Tile],
    hole: Cell | None,
    faulty: Sequence[Cell],
    asked: Cell | None,
) -> FaultPicture:
    """Keep what the picture needs of a printed board, or of `tiles` if there are no `labels`."""
    size = side if side <= _LARGEST_WHOLE else _PART
    focus = faulty[0] if faulty else hole or (0, 0)
    top, left = (max(0, min(at - size // 2, side - size)) for at in focus)
    rows, cols = range(top, top + size), range(left, left + size)
    if labels is None:
        numbers = {cell: str(n) for n, tile in enumerate(tiles, 1) for cell in tile}
        groups = tuple(tuple(numbers.get((row, col), "") for col in cols) for row in rows)
    else:
        groups = tuple(tuple(labels[row][left : left + size]) for row in rows)
    shown = frozenset((row, col) for row, col in faulty if row in rows and col in cols)
    return FaultPicture(side, (top, left), groups, labels is not None, hole, shown, asked)


def fault_scene(board: FaultPicture, description: str, language: str) -> Scene:
    size, (top, left) = len(board.groups), board.corner
    labels = {
        (row, col): text
        for row, texts in enumerate(board.groups, top)
        for col, text in enumerate(texts, left)
    }
    fills = {
        cell: palette.HOLE if cell == board.hole else FAULTY if cell in board.faulty else SOUND
        for cell in labels
    }
    elements = painted_pieces(labels, fills, size)
    if board.asked in fills and board.asked != board.hole:
        elements.append(geometry.stand_in(board.asked, fills[board.asked]))
    if board.labelled:
        drawn = {cell: text if _can_draw(text) else "?" for cell, text in labels.items() if text}
        elements += cell_labels(drawn, fills)
    title = say(f"marking.picture{'_faults' if board.faulty else ''}", language, side=board.side)
    if size < board.side:
        title = say("marking.picture_part", language, title=title)
    view = geometry.board_view(size, size, indexed=True)
    elements = [*geometry.moved(elements, -top, -left), *_indices(top, left, size)]
    return Scene(view, palette.PAPER, tuple(elements), title, description)


def _can_draw(text: str) -> bool:
    return text.isascii() and text.isprintable() and len(text) <= _LONGEST_LABEL


def _indices(top: int, left: int, size: int) -> Iterator[Label]:
    digits = len(str(max(top, left) + size - 1))
    for label in geometry.indices(size, size):
        number = int(label.text) + (left if label.y < 0 else top)
        yield label._replace(text=str(number), size=min(label.size, round(1 / digits, 2)))
