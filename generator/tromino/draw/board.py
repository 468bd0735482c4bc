"""The recursion's board: finished or part-way, and the parts that its other views share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from tromino.draw import geometry, palette
from tromino.draw.annotations import annotations
from tromino.draw.finished import finished_tiles
from tromino.draw.lettering import text_width
from tromino.draw.picture import Picture
from tromino.draw.scene import Disc, Element, Label, View
from tromino.draw.styles import Style
from tromino.model import HOLE, Cell, Tile, tile_count
from tromino.recursion import Call, calls_to, covering_tile, level_of, tile_board

BOLD = 2.4
"""How much heavier than an outline the lines of a frame are."""

Drawn = tuple[View, Sequence[Element]]
Elements = tuple[Element, ...]


def draw(picture: Picture) -> Drawn:
    style, side = picture.inks, picture.side
    tiles = shown_tiles(picture) if picture.is_frame or style.numbered else {}
    elements: Sequence[Element]
    if picture.step:
        elements = _at_step(picture, picture.step, tiles.values())
    elif picture.level:
        elements = _at_level(picture, picture.level, list(tiles.values()))
    elif picture.is_frame or not style.tiled:
        elements = empty(picture)
    else:
        elements = finished_tiles(picture.k, picture.hole, style)
    return view_of(picture), [*elements, *on_top(picture, tiles), *annotations(picture, side)]


def older_stand_in(cell: Cell, fill: str) -> Disc:
    """A dot on the hole that a call was given, to tell it from the three that it makes."""
    return Disc(cell[1] + 0.5, cell[0] + 0.5, 0.2, palette.ink_on(fill))


def view_of(picture: Picture) -> View:
    return geometry.board_view(picture.side, picture.side, picture.first_index is not None)


def empty(picture: Picture) -> Elements:
    return _empty(picture.side, picture.inks)


@lru_cache(maxsize=16)
def _empty(side: int, style: Style) -> Elements:
    return tuple(geometry.empty_board(side, geometry.line_weight(side), style))


def painted(tiles: Iterable[Tile], k: int, style: Style) -> Elements:
    coloured = ((tile, style.fill(tile, k)) for tile in tiles)
    return tuple(geometry.tile_shapes(coloured, geometry.line_weight(1 << k)))


def on_top(picture: Picture, tiles: dict[int, Tile]) -> list[Element]:
    """The hole, and whatever numbers the picture has."""
    style, side = picture.inks, picture.side
    elements = geometry.hole_elements(picture.hole, side, not style.numbered, style.crossed_hole)
    if style.numbered:
        labels = [hole_label(picture.hole, picture), *numbers(tiles, picture)]
        # Labels of one colour come together, so that a writer can state the colour once.
        elements += sorted(labels, key=lambda label: label.fill)
    if picture.first_index is not None:
        elements += geometry.indices(side, side, picture.first_index, style.quiet)
    return elements


def numbers(tiles: dict[int, Tile], picture: Picture) -> list[Label]:
    style, k = picture.inks, picture.k
    return [number(cell, n, style.fill(tile, k), k) for n, tile in tiles.items() for cell in tile]


def number(cell: Cell, value: int, fill: str, k: int) -> Label:
    return geometry.cell_label(cell, str(value), geometry.label_size(len(str(tile_count(k)))), fill)


def hole_label(cell: Cell, picture: Picture) -> Label:
    """What the real hole shows, drawn at `cell`: as large as the numbers, if that fits."""
    usual = number(cell, HOLE, palette.HOLE, picture.k)
    if (text := picture.hole_label) == usual.text:
        return usual
    return usual._replace(text=text, size=min(usual.size, round(0.85 / text_width(text), 2)))


def shown_tiles(picture: Picture) -> dict[int, Tile]:
    """The tiles that a picture shows, by textbook number."""
    tiles = all_tiles(picture.k, picture.hole)[: picture.step]
    level = picture.k if picture.level is None else picture.level
    return {n: tile for n, tile in enumerate(tiles, 1) if level_of(tile, picture.k) <= level}


@lru_cache(maxsize=1)
def all_tiles(k: int, hole: Cell) -> tuple[Tile, ...]:
    """A board's frames are drawn one after another."""
    return tile_board(k, hole).tiles


def in_hand(picture: Picture, step: int) -> tuple[Elements, Elements]:
    """What marks the call that places a tile: under the grid, and over the tiles."""
    calls = calls_to(picture.k, picture.hole, step)
    under, over = _in_hand(calls[-1], covering_tile(calls), picture.k, picture.inks)
    return under, over + way_to(calls, picture.inks)


def way_to(calls: Sequence[Call], style: Style) -> Elements:
    """On a large board one call's frame is too small to find, so frame its callers too."""
    side = calls[0].size
    return tuple(frame(c, style, side / 300) for c in calls if side >= geometry.RING_FROM_SIDE)


@lru_cache(maxsize=1024)
def _in_hand(call: Call, older: Tile | None, k: int, style: Style) -> tuple[Elements, Elements]:
    side = 1 << k
    over: list[Element] = [_newest([call.divide()[0]], side, style)]
    over.append(frame(call, style, bold(side)))
    if older:
        over.append(geometry.stand_in(call.hole, style.fill(older, k)))
    return wash(call, style), tuple(over)


def _at_step(picture: Picture, step: int, tiles: Iterable[Tile]) -> Elements:
    under, over = in_hand(picture, step)
    return under + empty(picture) + painted(tiles, picture.k, picture.inks) + over


def _at_level(picture: Picture, level: int, tiles: list[Tile]) -> Elements:
    style, k, side = picture.inks, picture.k, picture.side
    whole = Call(0, 0, side, picture.hole)
    # Every sub-board of the level is in hand. Their lines go under the tiles, not across them.
    return (
        *wash(whole, style),
        *empty(picture),
        geometry.grid(side, side, style.accent, bold(side), side >> (level - 1)),
        frame(whole, style, bold(side)),
        *painted(tiles, k, style),
        _newest([tile for tile in tiles if level_of(tile, k) == level], side, style),
    )


def bold(side: int, size: int = 0) -> float:
    """The weight of a frame's lines; more for those that cut a large sub-board of that `size`."""
    return round(max(BOLD * geometry.line_weight(side), size / 160), 3)


def _newest(tiles: Iterable[Tile], side: int, style: Style) -> Element:
    return geometry.polygons(map(geometry.outline, tiles), None, style.line, bold(side))


def wash(call: Call, style: Style) -> Elements:
    box = geometry.rectangle(call.top, call.left, call.size, call.size)
    return (geometry.polygons([box], style.wash),) if style.wash else ()


def frame(call: Call, style: Style, weight: float) -> Element:
    box = geometry.rectangle(call.top, call.left, call.size, call.size)
    return geometry.polygons([box], None, style.accent, weight)
