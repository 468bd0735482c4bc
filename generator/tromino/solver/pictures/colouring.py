"""Colours for any tiling, such that tiles that share an edge differ."""

import heapq
from collections.abc import Sequence
from itertools import permutations

from tromino.model import Tile, neighbours

COLOURS = 5
"""Tiles are a planar map, so this many always do, by the proof of the five colour theorem."""
_MOST_TO_SPARE = 2048

Graph = list[list[int]]


def colour_numbers(tiles: Sequence[Tile]) -> list[int]:
    """A colour for each tile, from 0. The higher ones are used only where they seem needed.

    >>> colour_numbers([((0, 0), (0, 1)), ((1, 0), (1, 1))])
    [1, 0]
    """
    touching = _touching(tiles)
    colours: dict[int, int] = {}
    for tile in _smallest_last(touching):
        colours[tile] = _make_room(tile, touching, colours)
    return [colours[tile] for tile in range(len(tiles))]


def _touching(tiles: Sequence[Tile]) -> Graph:
    owner = {cell: number for number, tile in enumerate(tiles) for cell in tile}
    return [
        sorted({owner.get(near, number) for cell in tile for near in neighbours(cell)} - {number})
        for number, tile in enumerate(tiles)
    ]


def _smallest_last(touching: Graph) -> list[int]:
    """An order in which no tile touches more than five of those before it."""
    degree = dict(enumerate(map(len, touching)))
    queue = sorted((count, tile) for tile, count in degree.items())
    order = []
    while queue:
        _, tile = heapq.heappop(queue)
        if degree.pop(tile, None) is not None:
            order.append(tile)
            for other in touching[tile]:
                if other in degree:
                    degree[other] -= 1
                    heapq.heappush(queue, (degree[other], other))
    return order[::-1]


def _make_room(tile: int, touching: Graph, colours: dict[int, int]) -> int:
    """A colour that the tile's neighbours lack, if need be after swapping two along a chain."""
    near = [other for other in touching[tile] if other in colours]
    taken = {colours[other] for other in near}
    # Sparing a colour takes long chains on a large board.
    for allowed in range(3 if len(touching) <= _MOST_TO_SPARE else COLOURS, COLOURS + 1):
        for colour in range(allowed):
            if colour not in taken:
                return colour
        for wanted, instead in permutations(range(allowed), 2):
            starts = [other for other in near if colours[other] == wanted]
            chain = _chain(starts, (wanted, instead), near, touching, colours)
            if chain:
                for link in chain:
                    colours[link] = wanted + instead - colours[link]
                return wanted
    raise AssertionError("tiles that do not overlap can be coloured with five colours")


def _chain(
    starts: list[int],
    pair: tuple[int, int],
    near: list[int],
    touching: Graph,
    colours: dict[int, int],
) -> list[int] | None:
    """The tiles joined to `starts` in two colours, or None if that leads back to `near`."""
    chain, seen = list(starts), set(starts)
    for link in chain:
        for other in touching[link]:
            if other not in seen and colours.get(other) in pair:
                if other in near:
                    return None
                seen.add(other)
                chain.append(other)
    return chain
