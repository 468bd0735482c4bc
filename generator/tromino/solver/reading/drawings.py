"""Boards as people draw them in text, in any two symbols."""

import re
from collections import Counter
from typing import NamedTuple

from tromino.errors import TrominoError
from tromino.files.text import plain
from tromino.model import MAX_K, Board
from tromino.solver.reading.numbers import as_symbol, as_symbols
from tromino.solver.reading.rows import BLANK, DELIMITERS, NumberedLines, rows_of, symbols_in
from tromino.solver.reading.titles import check_rows, title_length

_MAX_DRAWN_SIDE = 1 << MAX_K

_OBVIOUS = {frozenset("#"): "#", frozenset("⬜"): "⬜", frozenset("⬜🚫"): "⬜"}
"""Sets of symbols that can be read only one way, and which symbol is the cell."""
_FENCE = re.compile(r"```\w*\s*")


class Drawing(NamedTuple):
    board: Board
    title: str = ""
    """The text above the board that was passed over."""


def drawn_board(text: str, name: str = "the drawing", cell: str | None = None) -> Drawing:
    r"""The board that `text` shows. `cell` is the symbol for a cell to cover.

    >>> drawn_board("My board\n1 0\n1 1", cell="1")
    Drawing(board=Board(rows=2, cols=2, holes=frozenset({(0, 1)})), title='My board')
    """
    typed = dict(enumerate(text.splitlines(), 1))
    lines = {number: plain(line).rstrip() for number, line in typed.items()}
    # A drawing copied from Markdown may bring its fences along.
    lines = {number: line for number, line in lines.items() if not _FENCE.fullmatch(line)}
    if respelt := as_symbols(lines):
        lines = typed = respelt
        cell = cell and as_symbol(plain(cell))
    filled = [number for number, line in lines.items() if symbols_in(line)]
    if not filled:
        raise TrominoError(f"{name} has no board in it; draw one with # for each cell")
    first = title_length({number: lines[number] for number in filled}, cell and plain(cell), name)
    title = " ".join(lines[number].strip(DELIMITERS + BLANK) for number in filled[:first])
    start = 1
    if first:
        # Blank lines under a title set it off. Any others are the board's own empty rows.
        start = next(n for n, line in lines.items() if line and n > filled[first - 1])
    lines = {number: line for number, line in lines.items() if start <= number <= filled[-1]}
    symbols = _two_symbols(lines, name)
    rows = rows_of(lines, typed, symbols, name)
    height, width = len(rows), max(map(len, rows.values()))
    if max(height, width) > _MAX_DRAWN_SIDE:
        raise TrominoError(f"{name} is {height}x{width}, past the limit; give a smaller board")
    cell = _cell_symbol(symbols, cell, name)
    for hole in set(symbols) - {cell}:
        check_rows(rows, cell, hole, name)
    holes = frozenset(
        (row, col)
        for row, line in enumerate(rows.values())
        for col, symbol in enumerate(line.ljust(width))
        if symbol != cell
    )
    return Drawing(Board(height, width, holes), title)


def _two_symbols(lines: NumberedLines, name: str) -> list[str]:
    """The drawing's symbols. Of more than two, the stray one is that which fewest rows have."""
    rows = (dict.fromkeys(line) for line in reversed(lines.values()))
    tally = Counter(symbol for row in rows for symbol in row if symbols_in(symbol))
    symbols = [symbol for symbol, _ in tally.most_common()]
    if len(symbols) > 2:
        number = next(number for number, line in lines.items() if symbols[2] in line)
        raise TrominoError(
            f"{name}, line {number}: {symbols[2]!r} is a third symbol, beside {symbols[0]!r} and "
            f"{symbols[1]!r}; draw the board with one symbol for cells and one for holes"
        )
    return symbols


def _cell_symbol(symbols: list[str], cell: str | None, name: str) -> str:
    drawn_in = " and ".join(map(repr, symbols))
    choices = " or ".join(f"--cell {symbol!r}" for symbol in symbols)
    if cell is None:
        if frozenset(symbols) not in _OBVIOUS:
            raise TrominoError(
                f"{name} is drawn in {drawn_in}, which people use for cells and for holes alike; "
                f"name the symbol of the cells to cover, with {choices}"
            )
        return _OBVIOUS[frozenset(symbols)]
    if plain(cell) not in symbols:
        raise TrominoError(f"{name} is drawn in {drawn_in}, not {cell!r}; give {choices}")
    return plain(cell)
