"""Read each SVG back before it is published, and refuse one that shows the wrong thing.

A finished board is a checker of 2x2 blocks with the upper tiles and the hole painted over it. It
is a tiling exactly when these take one cell from every block. It is the recursion's tiling when,
besides, one upper tile lies at the centre of each sub-board: counting cells then forces the way
that each one faces. Both are a comparison of bit masks, and boards share most of their paths.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from tromino.draw.picture import BOARD, CHAIN, COST, CUT, GENERAL, QUADRANTS, TREE, Picture
from tromino.draw.styles import STYLES
from tromino.draw.views import at_rest
from tromino.errors import BuildError
from tromino.figures.verify_any_size import cost_fault, general_fault
from tromino.figures.verify_views import polygons_in, small_boards_fault
from tromino.model import Cell, Cover, Tile
from tromino.notes.names import file_path
from tromino.recursion import sub_board, tile_board

_POLYGON = re.compile(r"(-?\d+) (-?\d+)((?:[hv]-?\d+)+)z")
_TRANSFORM = re.compile(r"translate\(([\d.]+) ([\d.]+)\) scale\((\d+)\)")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_LABEL = re.compile(r"<text ([^>]*)>([^<]*)<")

Bounds = tuple[int, int, int, int]
"""Top, left, bottom, right."""


class _Painted(NamedTuple):
    """What a run of polygons paints."""

    boxes: tuple[Bounds, ...]
    tiles: int
    blocks: int
    """A bit for each 2x2 block from which a tile takes a cell."""
    centres: int
    """A bit for each corner of blocks round which a tile lies."""


def verify(picture: Picture, svg: str) -> None:
    try:
        fault = _fault(picture, svg)
    except ValueError as error:
        fault = str(error)
    if fault:
        raise BuildError(
            f"{file_path(picture, 'svg')} came out wrong ({fault}); please report this fault"
        )


def _fault(picture: Picture, svg: str) -> str | None:
    if picture.animate and (picture.view, picture.animate) != (BOARD, "steps"):
        return _whole_frames_fault(picture, svg)
    if picture.view in (QUADRANTS, TREE):
        return small_boards_fault(picture, svg)
    if picture.view == GENERAL:
        return general_fault(picture, svg)
    if picture.view == COST:
        return cost_fault(svg)
    *painted, hole = filter(None, map(_filled_path, svg.split("<path")[1:]))
    if hole != "M{1} {0}h1v1h-1z".format(*picture.hole):
        return "the hole is misplaced"
    runs = "".join(painted).split("M")[1:]
    style = STYLES[picture.style]
    if style.numbered and _labels(svg) != _numbers(picture):
        return "a number is wrong"
    if picture.view == CHAIN:
        runs, chain = runs[: -picture.k], runs[-picture.k :]
        picture = replace(picture, view=BOARD)
        if fault := _chain_fault(picture, chain, svg):
            return fault
    if not (picture.is_frame or picture.animate or picture.view != BOARD or not style.tiled):
        return _finished_fault(picture, runs)
    drawn = [tile for run in runs for tile in _tiles_in(run)]
    # An animation has its tiles in the order in which they appear.
    is_right = (
        drawn == _tiles(picture) if picture.animate else sorted(drawn) == sorted(_tiles(picture))
    )
    return None if is_right else "the tiles are not the frame's"


def _chain_fault(picture: Picture, runs: list[str], svg: str) -> str | None:
    row, col = picture.hole
    chain: dict[Tile, Bounds] = {}
    for tile in _tiling(picture.k, picture.hole).tiles:
        top, left, size = sub_board(tile)
        if top <= row < top + size and left <= col < left + size:
            chain[tile] = top, left, top + size, left + size
    if [tile for run in runs for tile in _tiles_in(run)] != list(chain):
        return "the tiles picked out are not the chain"
    lines = (corners for is_filled, corners in polygons_in(svg) if not is_filled)
    frames = {(*min(corners), *max(corners)) for corners in lines if len(corners) == 4}
    return None if frames == set(chain.values()) else "a frame is misplaced"


def _whole_frames_fault(picture: Picture, svg: str) -> str | None:
    """An animation whose frames each start at their timing and are pictures of their own."""
    head, *frames = svg.split("<set ")
    pictures = [*picture.sequence(picture.animate or ""), at_rest(picture)]
    if len(frames) != len(pictures):
        return "a frame is missing"
    faults = (_fault(each, head + frame) for each, frame in zip(pictures, frames, strict=True))
    return next(filter(None, faults), None)


@lru_cache(maxsize=1024)
def _tiles_in(run: str) -> list[Tile]:
    return [_cells(corners) for corners in _polygons(run) if not _is_wash(corners)]


@lru_cache(maxsize=512)
def _filled_path(markup: str) -> str | None:
    """The outline of a path that is filled, in whatever colour."""
    attributes = dict(_ATTRIBUTE.findall(markup.partition(">")[0]))
    return None if attributes.get("fill") == "none" else attributes.get("d")


def _finished_fault(picture: Picture, runs: list[str]) -> str | None:
    side = picture.side
    boxes: tuple[Bounds, ...] = ()
    tiles, blocks, centres = 0, _block_bit(picture.hole, side), 0
    for run in runs:
        painted = _painted(run, side)
        boxes += painted.boxes
        tiles += painted.tiles
        blocks |= painted.blocks
        centres |= painted.centres
    expected = _expected(side)
    if boxes != expected.boxes:
        return "the checker of blocks is wrong"
    if tiles != expected.tiles or blocks != expected.blocks:
        return "the tiles overlap or leave a gap"
    return None if centres == expected.centres else "the tiling is not the recursion's"


@cache
def _expected(side: int) -> _Painted:
    stripes = range(2, side, 4)
    boxes = [(0, 0, side, side)]
    boxes += [(at, 0, at + 2, side) for at in stripes] + [(0, at, side, at + 2) for at in stripes]
    centres, half = [], 2
    while half < side:
        lines = range(half, side, 2 * half)
        centres += [(row, col) for row in lines for col in lines]
        half *= 2
    every_block = (1 << max(1, side * side // 4)) - 1
    return _Painted(tuple(boxes), len(centres), every_block, _mask(centres, side))


@lru_cache(maxsize=256)
def _painted(run: str, side: int) -> _Painted:
    boxes: list[Bounds] = []
    cells: list[Cell] = []
    centres: list[Cell] = []
    for corners in _polygons(run):
        top, left, bottom, right = box = _box(corners)
        if len(corners) == 4:
            boxes.append(box)
        elif top % 2 and left % 2 and 0 < top < bottom < side and 0 < left < right < side:
            cells += _cells(corners)
            centres.append((top + 1, left + 1))
        else:
            raise ValueError("a tile is not at the meeting of four blocks")
    return _Painted(tuple(boxes), len(centres), _mask(cells, side), _mask(centres, side))


def _block_bit(cell: Cell, side: int) -> int:
    return 1 << (cell[0] // 2 * (side // 2) + cell[1] // 2)


def _mask(cells: list[Cell], side: int) -> int:
    # Or-ing bits into a huge integer one at a time would take quadratic time.
    digits = bytearray(b"0" * (side * side // 4 + 1))
    for row, col in cells:
        digits[row // 2 * (side // 2) + col // 2] = ord("1")
    return int(digits[::-1], 2)


def _polygons(run: str) -> Iterator[list[Cell]]:
    """The corners of each polygon, as (y, x)."""
    start_x = start_y = 0
    for text in run.split("m"):
        if not (match := _POLYGON.fullmatch(text)):
            raise ValueError("a path is not made of whole cells")
        start_x, start_y = x, y = start_x + int(match[1]), start_y + int(match[2])
        corners = [(y, x)]
        for direction, length in re.findall(r"([hv])(-?\d+)", match[3]):
            x, y = (x + int(length), y) if direction == "h" else (x, y + int(length))
            corners.append((y, x))
        yield corners


def _is_wash(corners: list[Cell]) -> bool:
    """Whether this is a sub-board, and no second hole."""
    return len(corners) == 4 and _box(corners)[2] - _box(corners)[0] > 1


def _box(corners: list[Cell]) -> Bounds:
    ys, xs = zip(*corners, strict=True)
    return min(ys), min(xs), max(ys), max(xs)


def _cells(corners: list[Cell]) -> Tile:
    """An L's cells: it has three of its box's corners, and the cell at each."""
    top, left, bottom, right = _box(corners)
    cells = tuple(
        (top + down, left + across)
        for down in (0, 1)
        for across in (0, 1)
        if (top + 2 * down, left + 2 * across) in corners
    )
    if (bottom - top, right - left, len(corners), len(cells)) != (2, 2, 6, 3):
        raise ValueError("a tile is not an L")
    return cells


@lru_cache(maxsize=1)
def _tiling(k: int, hole: Cell) -> Cover:
    tiling = tile_board(k, hole)
    if fault := tiling.fault():
        raise ValueError(fault)
    return tiling


def _tiles(picture: Picture) -> list[Tile]:
    if not STYLES[picture.style].tiled:
        return []
    smallest = 0 if picture.level is None else picture.side >> picture.level
    count = picture.step
    if picture.first_step:  # The split shows its call's tile, and the cut stops short of it.
        count = (picture.step or 1) - (picture.view == CUT)
    tiles = _tiling(picture.k, picture.hole).tiles[:count]
    return [tile for tile in tiles if sub_board(tile)[2] > smallest]


def _numbers(picture: Picture) -> dict[Cell, str]:
    matrix = _tiling(picture.k, picture.hole).matrix()
    cells = [cell for tile in _tiles(picture) for cell in tile]
    numbers = {(row, col): str(matrix[row][col]) for row, col in cells}
    return numbers | {picture.hole: picture.hole_label}


def _labels(svg: str) -> dict[Cell, str]:
    """The labels inside the board."""
    left, top, units = map(float, _TRANSFORM.findall(svg)[0])
    labels = ((dict(_ATTRIBUTE.findall(tag)), text) for tag, text in _LABEL.findall(svg))
    places = (
        ((float(at["y"]) - top) / units, (float(at["x"]) - left) / units, text)
        for at, text in labels
    )
    return {(int(y), int(x)): text for y, x, text in places if x > 0 and y > 0}
