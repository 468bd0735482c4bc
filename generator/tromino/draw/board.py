"""The Scene of a Picture: the recursion's board, finished or part-way."""

from collections.abc import Sequence

from tromino.draw import geometry, palette
from tromino.draw.finished import finished_tiles
from tromino.draw.picture import Picture
from tromino.draw.scene import Element, Label, Scene
from tromino.draw.styles import STYLES
from tromino.model import HOLE, Tile, tile_count
from tromino.recursion import level_of, sub_board, tile_board

BOLD = 2.4
"""How much heavier than an outline the elements of a frame are."""


def picture_scene(picture: Picture) -> Scene:
    style, side = STYLES[picture.style], picture.side
    elements: list[Element] = []
    if picture.is_frame:
        elements += _part_way(picture)
    elif style.tiled:
        elements += finished_tiles(picture.k, picture.hole, style)
    else:
        elements += geometry.empty_board(side, side, geometry.line_weight(side), palette.INDEX)
    elements += geometry.hole_elements(picture.hole, side, ringed=not style.numbered)
    if style.numbered:
        elements += _numbers(picture)
    view = geometry.board_view(side, side, indexed=style.numbered)
    return Scene(view, palette.PAPER, tuple(elements), picture.title(), picture.alt())


def shown_tiles(picture: Picture) -> dict[int, Tile]:
    """The tiles that a picture shows, by textbook number."""
    tiles = tile_board(picture.k, picture.hole).tiles[: picture.step]
    level = picture.k if picture.level is None else picture.level
    return {n: tile for n, tile in enumerate(tiles, 1) if level_of(tile, picture.k) <= level}


def _part_way(picture: Picture) -> list[Element]:
    style, k, side = STYLES[picture.style], picture.k, picture.side
    weight = geometry.line_weight(side)
    bold = round(BOLD * weight, 3)
    tiles = list(shown_tiles(picture).values())
    under: list[Element] = [*geometry.empty_board(side, side, weight)]
    over: list[Element] = []
    newest: Sequence[Tile] = ()
    if picture.step:
        newest = tiles[-1:]
        top, left, size = sub_board(tiles[-1])
        in_hand = [geometry.rectangle(top, left, size, size)]
        under.insert(0, geometry.polygons(in_hand, style.wash))
        over.append(geometry.polygons(in_hand, None, style.accent, bold))
        over += [
            geometry.stand_in((row, col), style.fill(tile, k))
            for tile in tiles[:-1]
            for row, col in tile
            if top <= row < top + size and left <= col < left + size
        ]
    elif picture.level:
        # Every sub-board of the level is in hand. Their lines go under the tiles, not across them.
        newest = [tile for tile in tiles if level_of(tile, k) == picture.level]
        whole = [geometry.rectangle(0, 0, side, side)]
        under.insert(0, geometry.polygons(whole, style.wash))
        under.append(geometry.grid(side, side, style.accent, bold, side >> (picture.level - 1)))
        under.append(geometry.polygons(whole, None, style.accent, bold))
    over.insert(0, geometry.polygons(map(geometry.outline, newest), None, palette.INK, bold))
    painted = geometry.tile_shapes(((tile, style.fill(tile, k)) for tile in tiles), weight)
    return [*under, *painted, *over]


def _numbers(picture: Picture) -> list[Label]:
    style = STYLES[picture.style]
    size = geometry.label_size(len(str(tile_count(picture.k))))
    labels = [geometry.cell_label(picture.hole, str(HOLE), size, palette.HOLE)]
    for number, tile in shown_tiles(picture).items():
        fill = style.fill(tile, picture.k)
        labels += [geometry.cell_label(cell, str(number), size, fill) for cell in tile]
    # Labels of one colour come together, so that a writer can state the colour once.
    labels.sort(key=lambda label: label.fill)
    return labels + geometry.indices(picture.side, picture.side)
