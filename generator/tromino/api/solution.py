"""`solve`, and the Solution that it returns."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tromino import export, model
from tromino.api.displayed import Svg
from tromino.draw.look import Look
from tromino.draw.scene import Scene
from tromino.files.text import TextReader
from tromino.model import Board, Cell, Tile
from tromino.phrases import counted
from tromino.solver.deadline import DEFAULT_TIME_LIMIT, checked_seconds
from tromino.solver.pictures.answer import answer_scene
from tromino.solver.pictures.boards import checked_look
from tromino.solver.reading.sources import BoardSource, read_board
from tromino.solver.solve import Outcome, solve_board

_HOLES_LISTED = 24


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Solution:
    """What `solve` found out about one board. A notebook shows the tiling, or the proof.

    >>> print(solve("2x3"))
     1  2  2
     1  1  2
    >>> cover = solve("1x5", tile="domino", holes=[(0, 0), (0, 1)], most=True)
    >>> cover.reason_code, cover.tiles, cover.uncovered
    ('area', (((0, 3), (0, 4)),), ((0, 2),))
    """

    size: tuple[int, int]
    """The board's (rows, cols)."""
    holes: tuple[Cell, ...]
    """Every (row, col) within that size that is not to be covered, in reading order."""
    tileable: bool | None
    """Whether the board has a tiling, or None if time ran out before that was known."""
    finished: bool
    """False if time ran out: a count is then missing, or a cover may not be the best."""
    tiles: tuple[Tile, ...]
    """The tiling, or with `most` the best cover, or else nothing. Each tile is its cells."""
    uncovered: tuple[Cell, ...]
    """With `most`, the cells that the cover leaves. Otherwise nothing."""
    count: int | None
    """The exact number of tilings, if it was asked for and found in time."""
    reason: str | None
    """Why there is no tiling, or why that is not known, in words. None if there is one."""
    reason_code: str | None
    """The kind of reason: area, unreachable, region, colouring, search or timeout."""
    _outcome: Outcome

    @property
    def matrix(self) -> list[list[int]]:
        """A new list of rows: each cell's tile from 1, -1 for a hole, and 0 for no tile.

        >>> solve("2x2", holes=[(0, 1)]).matrix
        [[1, -1], [1, 1]]
        """
        return self._outcome.tiling.matrix()

    @property
    def summary(self) -> str:
        """The answer in a sentence or two.

        >>> solve("4x4", tile="domino").summary
        'Tiled with 8 dominoes.'
        """
        shape = model.SHAPES[self._outcome.shape]
        tiles = counted(len(self.tiles), shape.name, shape.plural)
        if self.tileable:
            return f"Tiled with {tiles}."
        answer = f"{'Undecided' if self.tileable is None else 'No tiling'}: {self.reason}."
        if not self._outcome.most:
            return answer
        best = "The best cover" if self.finished else "The best cover found in time"
        return f"{answer} {best} has {tiles}, with {counted(len(self.uncovered), 'cell')} over."

    def svg(self, **options: Any) -> str:
        """The figure as SVG text: the tiles if there are any to show, or else the reason.

        It takes `width`, `colors`, `background`, `indices`, `highlight`, `label`, `font` and
        `look`. The colours are the tiles'; a reason is drawn in its own.

        >>> solve("3x5").svg()[:4]
        '<svg'
        """
        look = checked_look(self._outcome.drawn, options)
        return Svg(export.render(self._scene(look), "svg", look.width).decode())

    def save(self, path: str | os.PathLike[str], **options: Any) -> list[Path]:
        """Write the figure as .svg, .png, .pdf, .tex or .pptx, and return the files written.

        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     [file.name for file in solve("6x6").save(f"{folder}/six.svg")]
        ['six.svg']
        """
        look = checked_look(self._outcome.drawn, options)
        return export.save(self._scene(look), Path(path), look.width)

    def _scene(self, look: Look) -> Scene:
        scene = answer_scene(self._outcome, look)
        title = board_in_words(self._outcome.tiling.board)
        words = f"{title}. {self.summary}{look.marks()}"
        return scene if scene.title else scene._replace(title=title, description=words)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __bool__(self) -> bool:
        """True only if there is a tiling: not for a best cover, and not when undecided.

        >>> bool(solve("6x6")), bool(solve("5x5"))
        (True, False)
        """
        return self.tileable is True

    def __repr__(self) -> str:
        return f"<Solution: {board_in_words(self._outcome.tiling.board)}. {self.summary}>"

    def __str__(self) -> str:
        has_tiles = self.tileable or self._outcome.most
        return model.matrix_text(self.matrix) if has_tiles else self.summary


def solve(
    board: BoardSource,
    *,
    tile: str = "l",
    holes: Iterable[Cell] = (),
    cell: str | None = None,
    count: bool = False,
    most: bool = False,
    time_limit: float = DEFAULT_TIME_LIMIT,
    encoding: str | None = None,
) -> Solution:
    """Tile any board with the tile "l", "domino" or "straight", or say why it can't be done.

    `board` is a size, as "5x8" or (5, 8); a file; or a drawing, as a list of rows or as text of
    several lines. `cell` is the drawing's symbol for a cell to cover, and `holes` takes away more
    cells. `count` counts the tilings, `most` covers as much as possible, and `time_limit` is in
    seconds. `encoding` is a file's, if it is not Unicode.

    >>> solve("7x7", holes=[(1, 5)]).tileable
    True
    >>> solve(["##..", "##..", "####", "####"], cell="#", count=True).count
    1
    """
    drawn = read_board(board, cell, TextReader(encoding)).board
    seconds = checked_seconds(time_limit)
    return solution_of(solve_board(drawn, tile, holes, count=count, most=most, seconds=seconds))


def solution_of(outcome: Outcome) -> Solution:
    board, reason = outcome.tiling.board, outcome.reason
    return Solution(
        size=(board.rows, board.cols),
        holes=tuple(sorted(board.holes)),
        tileable=outcome.tileable,
        finished=outcome.finished,
        tiles=outcome.tiling.tiles,
        uncovered=tuple(outcome.tiling.uncovered())
        if outcome.most and not outcome.tileable
        else (),
        count=outcome.count,
        reason=reason.message if reason else None,
        reason_code=reason.code if reason else None,
        _outcome=outcome,
    )


def board_in_words(board: Board) -> str:
    """The size and the first of the holes."""
    rows, cols, holes = board.rows, board.cols, sorted(board.holes)
    if not holes:
        return f"{rows}x{cols} board with no holes"
    listed = ", ".join(map(str, holes[:_HOLES_LISTED]))
    more = f" and {len(holes) - _HOLES_LISTED:,} more" if len(holes) > _HOLES_LISTED else ""
    return f"{rows}x{cols} board with {counted(len(holes), 'hole')}: {listed}{more}"
