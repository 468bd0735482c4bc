"""What the lesson's program does, an event at a time. All five languages have the same events.

The program writes a tile's three cells one by one, between its calls. So part-way through, its
matrix is not the picture of some whole tiles that `--step` draws.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from tromino.model import Board, Cell, Cover
from tromino.recursion import Call

CALL, NUMBER, TEST, WRITE, RETURN = "call", "number", "test", "write", "return"


class Running(NamedTuple):
    """A call in progress."""

    call: Call
    t: int | None = None
    """The number of its tile, once it has taken one."""


class Event(NamedTuple):
    """Something that the program has just done."""

    kind: str
    stack: tuple[Running, ...]
    """From the first call to the one that acts."""
    quadrant: int | None = None
    """Which of the four cases a test or a write is in, from 0."""
    cell: Cell | None = None
    """The cell written."""


def events(k: int, hole: Cell) -> list[Event]:
    """The whole run. A call on a single cell only returns.

    >>> [event.kind for event in events(1, (0, 1))][:9]
    ['call', 'number', 'test', 'write', 'call', 'return', 'test', 'call', 'return']
    """
    return list(_run(Call(0, 0, 1 << k, hole), (), count(1)))


def _run(call: Call, callers: tuple[Running, ...], numbers: Iterator[int]) -> Iterator[Event]:
    stack = *callers, Running(call)
    yield Event(CALL, stack)
    if call.size > 1:
        stack = *callers, Running(call, next(numbers))
        yield Event(NUMBER, stack)
        tile, quadrants = call.divide()
        for case, quadrant in enumerate(quadrants):
            yield Event(TEST, stack, case)
            if quadrant.hole in tile:
                yield Event(WRITE, stack, case, quadrant.hole)
            yield from _run(quadrant, stack, numbers)
    yield Event(RETURN, stack)


def counter_after(past: Iterable[Event]) -> int:
    """The program's `tile`."""
    return sum(event.kind == NUMBER for event in past)


def matrix_after(past: Iterable[Event], k: int, hole: Cell) -> list[list[int]]:
    """The program's `board`.

    >>> matrix_after(events(1, (0, 1))[:4], 1, (0, 1))
    [[1, -1], [0, 0]]
    """
    matrix = Cover(Board(1 << k, 1 << k, frozenset({hole})), ()).matrix()
    for event in past:
        if event.cell and (number := event.stack[-1].t):
            matrix[event.cell[0]][event.cell[1]] = number
    return matrix
