"""The Scene of a Figure: the recursion's board, finished or part-way."""

from collections.abc import Sequence

from tromino.draw import geometry, palette
from tromino.draw.figure import Figure
from tromino.draw.finished import finished_tiles
from tromino.draw.scene import Element, Label, Scene
from tromino.draw.styles import STYLES
from tromino.model import HOLE, Tile, tile_count
from tromino.recursion import level_of, sub_board, tile_board

BOLD = 2.4
"""How much heavier than an outline the elements of a frame are."""


def figure_scene(figure: Figure) -> Scene:
    style, side = STYLES[figure.style], figure.side
    elements: list[Element] = []
    if figure.is_frame:
        elements += _part_way(figure)
    elif style.tiled:
        elements += finished_tiles(figure.k, figure.hole, style)
    else:
        elements += geometry.empty_board(side, side, geometry.line_weight(side), palette.INDEX)
    elements += geometry.hole_elements(figure.hole, side, ringed=not style.numbered)
    if style.numbered:
        elements += _numbers(figure)
    view = geometry.board_view(side, side, indexed=style.numbered)
    return Scene(view, palette.PAPER, tuple(elements), figure.title(), figure.alt())


def shown_tiles(figure: Figure) -> dict[int, Tile]:
    """The tiles that a figure shows, by textbook number."""
    tiles = tile_board(figure.k, figure.hole).tiles[: figure.step]
    level = figure.k if figure.level is None else figure.level
    return {n: tile for n, tile in enumerate(tiles, 1) if level_of(tile, figure.k) <= level}


def _part_way(figure: Figure) -> list[Element]:
    style, k, side = STYLES[figure.style], figure.k, figure.side
    weight = geometry.line_weight(side)
    bold = round(BOLD * weight, 3)
    tiles = list(shown_tiles(figure).values())
    under: list[Element] = [*geometry.empty_board(side, side, weight)]
    over: list[Element] = []
    newest: Sequence[Tile] = ()
    if figure.step:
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
    elif figure.level:
        # Every sub-board of the level is in hand. Their lines go under the tiles, not across them.
        newest = [tile for tile in tiles if level_of(tile, k) == figure.level]
        whole = [geometry.rectangle(0, 0, side, side)]
        under.insert(0, geometry.polygons(whole, style.wash))
        under.append(geometry.grid(side, side, style.accent, bold, side >> (figure.level - 1)))
        under.append(geometry.polygons(whole, None, style.accent, bold))
    over.insert(0, geometry.polygons(map(geometry.outline, newest), None, palette.INK, bold))
    painted = geometry.tile_shapes(((tile, style.fill(tile, k)) for tile in tiles), weight)
    return [*under, *painted, *over]


def _numbers(figure: Figure) -> list[Label]:
    style = STYLES[figure.style]
    size = geometry.label_size(len(str(tile_count(figure.k))))
    labels = [geometry.cell_label(figure.hole, str(HOLE), size, palette.HOLE)]
    for number, tile in shown_tiles(figure).items():
        fill = style.fill(tile, figure.k)
        labels += [geometry.cell_label(cell, str(number), size, fill) for cell in tile]
    # Labels of one colour come together, so that a writer can state the colour once.
    labels.sort(key=lambda label: label.fill)
    return labels + geometry.indices(figure.side, figure.side)
