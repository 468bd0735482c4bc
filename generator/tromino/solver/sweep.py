"""A sweep over the boundary profile: finds, counts and maximises on narrow boards.

Cells are visited in reading order, with the short side across. A cell that is still free takes a
tile that starts there. All that matters of the tiles behind is the profile: which of the cells
ahead they cover. So the work grows with the number of profiles, and only linearly with the length.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tromino.model import SHAPES, Cell, Region, Tile
from tromino.solver.deadline import Deadline
from tromino.solver.regions import box_round, tiles_from

MAX_WIDTH = 12


def max_width(shape: str, most: bool = False) -> int:
    """The widest board to sweep. Once cells may stay uncovered, every profile is reached."""
    limit = 2**13 if most else 3**12
    return max(width for width in range(1, MAX_WIDTH + 1) if pow(*_digits(width, shape)) <= limit)


def _digits(width: int, shape: str) -> tuple[int, int]:
    """The base of a profile, and how many digits it has."""
    kind = SHAPES[shape]
    if tuple((0, col) for col in range(kind.size)) in kind.forms:
        return kind.size, width  # A bar covers a column's next places, so a digit counts them.
    # Any other tile needs a bit for each place that it can reach.
    return 2, max(row * width + col - first[1] for first, *_, (row, col) in kind.forms)


class _Stop(NamedTuple):
    """One place in the box round the board."""

    is_cell: bool
    tiles: dict[tuple[int, ...], Tile]
    """The tiles that start here, each by how many places ahead its cells are."""


def _route(cells: Region, shape: str) -> tuple[int, list[_Stop]]:
    """The width of the sweep, and its stops in order."""
    top, left, rows, cols = box_round(cells)
    turned = cols > rows
    length, width = (cols, rows) if turned else (rows, cols)
    # Each kind of tile is its own mirror image as a set, so a turned board takes the same tiles.
    original: dict[Cell, Cell] = {
        (col - left, row - top) if turned else (row - top, col - left): (row, col)
        for row, col in cells
    }
    upright = frozenset(original)
    stops = []
    for place in range(length * width):
        here = divmod(place, width)
        tiles = {}
        for tile in tiles_from(here, upright, shape):
            offsets = tuple(row * width + col - place for row, col in tile)
            tiles[offsets] = tuple(sorted(original[cell] for cell in tile))
        stops.append(_Stop(here in upright, tiles))
    return width, stops


def count_tilings(cells: Region, shape: str, deadline: Deadline) -> int:
    """The exact number of tilings.

    >>> count_tilings(frozenset((r, c) for r in range(4) for c in range(4)), "domino", Deadline())
    36
    """
    # Bit n of a profile says that the cell n places ahead is covered.
    ways = {0: 1}
    for stop in _route(cells, shape)[1]:
        deadline.remaining()
        if not stop.is_cell:
            ways = {profile >> 1: number for profile, number in ways.items()}
            continue
        onward, free = {}, {}
        for profile, number in ways.items():
            if profile & 1:
                onward[profile >> 1] = number
            else:
                free[profile >> 1] = number
        for offsets in stop.tiles:
            tile = sum(1 << offset for offset in offsets) >> 1
            for profile, number in free.items():
                if not profile & tile:
                    profile |= tile
                    onward[profile] = onward[profile] + number if profile in onward else number
        ways = onward
    return ways.get(0, 0)


class _Profiles:
    """Numbers the profiles densely, so that a set of them is the bits of one integer.

    The places are dealt round a ring of slots. A profile has a digit for each slot: how many of
    that slot's next places are covered. Laying a tile adds the same amount to any profile that has
    room for it, so one mask and one shift lay it in all of them at once.
    """

    def __init__(self, width: int, shape: str) -> None:
        self.base, self.slots = _digits(width, shape)
        self._clear = _with_digit_zero(self.base, self.slots)

    def unit(self, place: int) -> int:
        unit: int = self.base ** (place % self.slots)
        return unit

    def free_at(self, place: int) -> int:
        """The set of the profiles that leave a place free."""
        return self._clear[place % self.slots]

    def move(self, place: int, offsets: tuple[int, ...]) -> tuple[int, int]:
        """The set of the profiles with room for a tile, and what laying it and moving on adds."""
        room = self.free_at(place)
        for offset in offsets[1:]:
            room &= self.free_at(place + offset)
        return room, sum(self.unit(place + offset) for offset in offsets[1:])


@lru_cache(maxsize=8)
def _with_digit_zero(base: int, digits: int) -> list[int]:
    """For each position, the set of the numbers that have a 0 there."""
    runs = (base**position for position in range(digits))
    return [
        int(("0" * (base - 1) * run + "1" * run) * (base**digits // (base * run)), 2)
        for run in runs
    ]


Layers = dict[int, int]
"""For each number of cells left uncovered, the set of the profiles that need just so many."""


def best_cover(cells: Region, shape: str, deadline: Deadline, spare: int) -> list[Tile] | None:
    """As many tiles as fit, or None if that leaves more than `spare` cells uncovered.

    >>> best_cover(frozenset({(0, 0), (0, 1), (0, 2)}), "domino", Deadline(), spare=1)
    [((0, 1), (0, 2))]
    """
    width, stops = _route(cells, shape)
    profiles = _Profiles(width, shape)
    history: list[Layers] = [{0: 1}]
    for place, stop in enumerate(stops):
        deadline.remaining()
        history.append(_advance(history[-1], profiles, place, stop, spare))
    if not history[-1]:
        return None
    # Nothing is ahead of the last place, so only the empty profile is left. Walk back from it.
    profile, uncovered = 0, min(history.pop())
    tiles = []
    for place, stop in reversed(list(enumerate(stops))):
        layers = history.pop()
        profile, uncovered, tile = next(
            (before, cost, tile)
            for before, cost, room, tile in _ways_in(profile, uncovered, profiles, place, stop)
            if before >= 0 and (layers.get(cost, 0) & room) >> before & 1
        )
        if tile:
            tiles.append(tile)
    return sorted(tiles)


def _advance(layers: Layers, profiles: _Profiles, place: int, stop: _Stop, spare: int) -> Layers:
    if not stop.is_cell:
        return layers
    moves = [profiles.move(place, offsets) for offsets in stop.tiles]
    onward: Layers = {}
    seen = passed_over = 0
    for uncovered in range(min(layers, default=0), min(max(layers, default=0) + 1, spare) + 1):
        reached = layers.get(uncovered, 0)
        free = reached & profiles.free_at(place)
        after = passed_over | (reached ^ free) >> profiles.unit(place)
        for room, added in moves:
            after |= (free & room) << added
        # A profile stays only in the first layer that reaches it.
        if after := after ^ (after & seen):
            onward[uncovered] = after
            seen |= after
        passed_over = free
    return onward


def _ways_in(
    profile: int, uncovered: int, profiles: _Profiles, place: int, stop: _Stop
) -> Iterator[tuple[int, int, int, Tile]]:
    """How a stop might have led to a profile.

    Each way is the profile before, its layer, a set that it must be in, and the tile laid if any.
    """
    free = profiles.free_at(place)
    if not stop.is_cell:
        yield profile, uncovered, free, ()
        return
    yield profile + profiles.unit(place), uncovered, ~free, ()
    for offsets, tile in stop.tiles.items():
        room, added = profiles.move(place, offsets)
        yield profile - added, uncovered, room, tile
    yield profile, uncovered - 1, free, ()
