"""`tile`, and the Tiling that it returns."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tromino import export, model
from tromino.api.displayed import Player, Svg
from tromino.draw.picture import checked_picture
from tromino.draw.views import picture_scene
from tromino.errors import TrominoError
from tromino.files.replace import replace_file
from tromino.model import Cell, Tile
from tromino.recursion import Call, calls_from, tile_board


@dataclass(frozen=True)
class Tiling:
    """The recursion's tiling of one board. A notebook shows it as a picture.

    >>> print(tile(1, (0, 1)))
     1 -1
     1  1
    """

    k: int
    """The board's side is 2^k."""
    hole: Cell
    """The hole, as (row, col)."""

    def __post_init__(self) -> None:
        # A hole may come as a list, or in NumPy's integers.
        checked = checked_picture(self.k, self.hole)
        vars(self).update(k=checked.k, hole=checked.hole)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles in textbook order, each as three (row, col) cells.

        >>> tile(2, (0, 1)).tiles[0]
        ((1, 2), (2, 1), (2, 2))
        """
        return self._tiling.tiles

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """The calls that place tiles, in order: `calls[n]` places `tiles[n]`.

        Each has its sub-board's `top`, `left` and `size`, and its `hole`, real or stand-in.

        >>> tile(3, (1, 5)).calls[1]
        Call(top=0, left=0, size=4, hole=(3, 3))
        """
        return tuple(calls_from(Call(0, 0, 1 << self.k, self.hole)))

    @property
    def matrix(self) -> list[list[int]]:
        """A new list of rows: each cell's tile in textbook numbering, and -1 for the hole.

        >>> tile(1, (0, 1)).matrix
        [[1, -1], [1, 1]]
        """
        return self._tiling.matrix()

    def svg(self, **options: Any) -> str:
        """The figure as SVG text, which a notebook shows. It takes the options of `tromino draw`.

        >>> tile(3, (1, 5)).svg(style="numbered", step=7)[:4]
        '<svg'
        """
        picture = checked_picture(self.k, self.hole, **options)
        if picture.frames:
            raise TrominoError("frames are several figures; name a file for them, with -o or save")
        return Svg(export.render(picture_scene(picture), "svg", picture.width).decode())

    def html(self, **options: Any) -> str:
        """The player, as one page that needs no other file. A notebook plays it.

        >>> tile(3, (1, 5)).html(view="split")[:15]
        '<!doctype html>'
        """
        from tromino.player.page import player_html

        picture = checked_picture(self.k, self.hole, **options)
        page = Player(player_html(picture, picture.language))
        page.description = picture.title()
        return page

    def save(self, path: str | os.PathLike[str], **options: Any) -> list[Path]:
        """Write the figure as .svg, .png, .pdf, .tex, .pptx, .gif or .html, and return the files.

        It takes the options of `tromino draw`. With `frames`, it writes pages or numbered files.

        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     [file.name for file in tile(2, (0, 1)).save(f"{folder}/f.svg", frames="levels")]
        ['f-0.svg', 'f-1.svg', 'f-2.svg']
        """
        format = export.format_of(Path(path), [*export.FORMATS, "html"])
        if format == "html":
            replace_file(Path(path), self.html(**options).encode())
            return [Path(path)]
        if format == "gif" and options.get("animate") is None:
            options["animate"] = options.pop("frames", None) or "steps"
        picture = checked_picture(self.k, self.hole, **options)
        if picture.frames:
            scenes = [*map(picture_scene, picture.sequence(picture.frames))]
            return export.save_frames(scenes, Path(path), picture.width)
        return export.save(picture_scene(picture), Path(path), picture.width)

    @cached_property
    def _tiling(self) -> model.Cover:
        return tile_board(self.k, self.hole)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"tromino.tile({self.k}, {self.hole})"

    def __str__(self) -> str:
        return model.matrix_text(self.matrix)


def tile(k: int, hole: Cell) -> Tiling:
    """Tile the 2^k x 2^k board less the cell `hole` = (row, col), counted from 0 at the top left.

    >>> len(tile(3, (1, 5)).tiles)
    21
    """
    return Tiling(k, hole)
