"""Golomb's divide and conquer, and the calls that it makes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tromino.model import TWO_BY_TWO, Board, Cell, Cover, Tile, tile_count


def cover(tiles: list[Tile], top: int, left: int, size: int, hole: Cell) -> None:
    """Tile the size x size sub-board at (top, left), all but its hole."""
    if size == 1:
        return  # Nothing here but the hole.

    # Divide. Four cells meet at the centre, one from each quadrant.
    half = size // 2
    row, col = top + half, left + half
    holes = [(row - 1, col - 1), (row - 1, col), (row, col - 1), (row, col)]

    # One quadrant has the hole. One tile gives the other three a hole each.
    home = 2 * (hole[0] >= row) + (hole[1] >= col)
    tiles.append(tuple(holes[:home] + holes[home + 1 :]))
    holes[home] = hole

    # Conquer: the same problem four times, at half the size.
    cover(tiles, top, left, half, holes[0])
    cover(tiles, top, col, half, holes[1])
    cover(tiles, row, left, half, holes[2])
    cover(tiles, row, col, half, holes[3])


def tile_board(k: int, hole: Cell) -> Cover:
    """The recursion's tiling of a 2^k board, with its tiles in textbook order."""
    side = 1 << k
    tiles: list[Tile] = []
    cover(tiles, 0, 0, side, hole)
    return Cover(Board(side, side, frozenset({hole})), tuple(tiles))


class Call(NamedTuple):
    """The arguments of one call of `cover`."""

    top: int
    left: int
    size: int
    hole: Cell

    @lru_cache(maxsize=1024)  # noqa: B019 (a Call is a small value, so keeping it leaks nothing)
    def divide(self) -> tuple[Tile, tuple["Call", ...]]:
        """The tile that this call places, and the four calls that it makes."""
        top, left, size, hole = self
        half = size // 2
        quadrants = []
        tile = []
        for down, across in TWO_BY_TWO:
            row, col = top + down * half, left + across * half
            its_hole = hole
            if not (row <= hole[0] < row + half and col <= hole[1] < col + half):
                its_hole = top + half - 1 + down, left + half - 1 + across
                tile.append(its_hole)
            quadrants.append(Call(row, col, half, its_hole))
        return tuple(tile), tuple(quadrants)


def calls_from(call: Call) -> Iterator[Call]:
    """A call and all those below it that place a tile, in the order in which they begin."""
    if call.size > 1:
        yield call
        for quadrant in call.divide()[1]:
            yield from calls_from(quadrant)


def calls_to(k: int, hole: Cell, step: int) -> list[Call]:
    """The calls in progress as tile `step` is placed, from the whole board inwards.

    >>> calls_to(3, (1, 5), 7)[-1]
    Call(top=0, left=4, size=4, hole=(1, 5))
    """
    calls = [Call(0, 0, 1 << k, hole)]
    while step > 1:
        quadrant, before = divmod(step - 2, tile_count(k - len(calls)))
        calls.append(calls[-1].divide()[1][quadrant])
        step = before + 1
    return calls


def chain_of(k: int, hole: Cell) -> list[Call]:
    """The k calls that have the real hole and place a tile, from the whole board inwards.

    >>> [call[:3] for call in chain_of(3, (1, 5))]
    [(0, 0, 8), (0, 4, 4), (0, 4, 2)]
    """
    sizes = (1 << k - level for level in range(k))
    return [Call(hole[0] // size * size, hole[1] // size * size, size, hole) for size in sizes]


def covering_tile(calls: Sequence[Call]) -> Tile | None:
    """The tile that gave the last of some nested calls its hole, unless that is the real one."""
    tiles = (call.divide()[0] for call in reversed(calls[:-1]))
    return next((tile for tile in tiles if calls[-1].hole in tile), None)


def sub_board(tile: Tile) -> tuple[int, int, int]:
    """The (top, left, size) of the call that placed one of the recursion's tiles.

    The tile lies round its sub-board's centre, which is an odd multiple of half the size.

    >>> sub_board(((1, 6), (2, 5), (2, 6)))
    (0, 4, 4)
    """
    row, col = _centre(tile)
    half = row & -row
    return row - half, col - half, 2 * half


def level_of(tile: Tile, k: int) -> int:
    """The level that placed one of the recursion's tiles: 1 for the first tile, k for the last."""
    row = tile[2][0]
    return k + 1 - (row & -row).bit_length()


def upper_tiles(call: Call) -> Iterator[Tile]:
    """The tiles of a call and those below it, without the last level's.

    They lie as all the tiles of a board of half the size do, with their centres twice as far apart.
    """
    top, left, size, (hole_row, hole_col) = call
    tiles: list[Tile] = []
    cover(tiles, top // 2, left // 2, size // 2, (hole_row // 2, hole_col // 2))
    for tile in tiles:
        down, across = _centre(tile)
        yield tuple([(row + down, col + across) for row, col in tile])


def _centre(tile: Tile) -> Cell:
    return tile[2][0], max(tile[1][1], tile[2][1])
