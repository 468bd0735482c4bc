"""`tile`, and the Tiling that it returns."""

import os
from functools import cached_property
from pathlib import Path

from tromino import export, model
from tromino.draw.board import figure_scene
from tromino.draw.figure import checked_figure
from tromino.draw.styles import DEFAULT_STYLE
from tromino.model import Cell, Tile
from tromino.recursion import tile_board


class Tiling:
    """The recursion's tiling of one board. A notebook shows it as a picture.

    >>> print(tile(1, (0, 1)))
     1 -1
     1  1
    """

    def __init__(self, k: int, hole: Cell) -> None:
        self._figure = checked_figure(k, hole)

    @property
    def k(self) -> int:
        """The board's side is 2^k."""
        return self._figure.k

    @property
    def hole(self) -> Cell:
        """The hole, as (row, col)."""
        return self._figure.hole

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles in textbook order, each as three (row, col) cells.

        >>> tile(2, (0, 1)).tiles[0]
        ((1, 2), (2, 1), (2, 2))
        """
        return self._tiling.tiles

    @property
    def matrix(self) -> list[list[int]]:
        """A new list of rows: each cell's tile in textbook numbering, and -1 for the hole.

        >>> tile(1, (0, 1)).matrix
        [[1, -1], [1, 1]]
        """
        return self._tiling.matrix()

    def svg(
        self,
        *,
        style: str = DEFAULT_STYLE,
        step: int | None = None,
        level: int | None = None,
        width: int | None = None,
    ) -> str:
        """The figure as SVG text.

        >>> tile(3, (1, 5)).svg(style="numbered", step=7)[:4]
        '<svg'
        """
        figure = checked_figure(self.k, self.hole, style, step, level)
        return export.render(figure_scene(figure), "svg", width).decode()

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        style: str = DEFAULT_STYLE,
        step: int | None = None,
        level: int | None = None,
        frames: str | None = None,
        width: int | None = None,
    ) -> list[Path]:
        """Write the figure as .svg, .png, .pdf or .tex, and return the files written.

        `frames="steps"` or `"levels"` writes them all: one PDF, or else numbered files.

        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     [file.name for file in tile(2, (0, 1)).save(f"{folder}/f.svg", frames="levels")]
        ['f-0.svg', 'f-1.svg', 'f-2.svg']
        """
        file = Path(path)
        export.format_of(file)
        figure = checked_figure(self.k, self.hole, style, step, level)
        if frames is not None:
            return export.save_frames([*map(figure_scene, figure.frames(frames))], file, width)
        export.save(figure_scene(figure), file, width)
        return [file]

    @cached_property
    def _tiling(self) -> model.Cover:
        return tile_board(self.k, self.hole)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"tromino.tile({self.k}, {self.hole})"

    def __str__(self) -> str:
        return model.matrix_text(self.matrix)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tiling) and self._figure == other._figure

    def __hash__(self) -> int:
        return hash(self._figure)


def tile(k: int, hole: Cell) -> Tiling:
    """Tile the 2^k x 2^k board less the cell `hole` = (row, col), counted from 0 at the top left.

    >>> len(tile(3, (1, 5)).tiles)
    21
    """
    return Tiling(k, hole)
