"""Telling the text round a drawn board from its rows, and refusing a line that could be either."""

import re
from collections.abc import Set

from tromino.errors import TrominoError
from tromino.model import MAX_K
from tromino.solver.reading.rows import BLANK, DELIMITERS, NumberedLines, symbols_in

_USUAL_LETTERS = frozenset("xXoO01")
"""The letters and digits in which people draw holes."""
_NEVER_TEXT = frozenset(".🚫")
_LOOKALIKES = str.maketrans("0Il×", "o11x")
_SIZE = re.compile(r"(\d{1,4})(?:[ ,;\t]*[ ,;\txX×*][ ,;\t]*(\d{1,4}))?")
_UNDERLINE = re.compile(r"([-=~_*─━═—])\1*")
_MAX_TITLE_LINES = 100
_MAX_LINES = _MAX_TITLE_LINES + (1 << MAX_K)


def title_length(filled: NumberedLines, cell: str | None, name: str) -> int:
    """How many of the lines are a title. Only what can't be a row is passed over."""
    lines = [line.strip(DELIMITERS + BLANK) for line in filled.values()][:_MAX_LINES]
    used = [symbols_in(line) for line in lines]
    widths = [len(_cells(line)) for line in lines]
    last = min(len(lines) - 1, _MAX_TITLE_LINES)
    for index, number in zip(range(last), filled, strict=False):
        line, symbols = lines[index], used[index]
        # A line's like just under it is no evidence: a size may take two lines.
        below = next((n for n in range(index, len(used)) if used[n] != symbols), len(used))
        rows = [n for n in range(below, len(used)) if len(used[n]) <= 2] or [index]
        drawn, width = set().union(*(used[n] for n in rows)), max(widths[n] for n in rows)
        if _is_size(line, len(lines) - index - 1, max(widths[index + 1 :])):
            continue
        if index and _UNDERLINE.fullmatch(line):
            as_long = len(line) == len(lines[index - 1])
            if line[0] not in drawn and (len(line) != width or len(drawn) > 1 or line[0] == "="):
                continue
            if as_long or (line[0] not in drawn and len(line) > 2):
                raise TrominoError(
                    f"{name}, line {number}: this could be the title's underline or a row; "
                    "remove it if it is an underline, and otherwise remove the title"
                )
        if not _is_text(line, drawn, width, cell):
            return index
    return last


def check_rows(rows: NumberedLines, cell: str, hole: str, name: str) -> None:
    """Refuse a row that may be a label or a rule, for all that it has no third symbol."""
    if hole in _NEVER_TEXT:
        return
    with_cells = [row for row in rows.values() if cell in row]
    width, first = max(map(len, with_cells)), min(rows)
    among_cells = [number for number, row in rows.items() if cell in row and hole in row]
    is_odd = hole == "=" or (hole.isalnum() and hole not in _USUAL_LETTERS)
    is_odd = is_odd or _folded(hole) == _folded(cell)
    for number, row in rows.items():
        if cell in row:
            # Such as Q1 over a board of 1s, or #1 over a board of #s.
            is_label = (is_odd or (hole == "1" and cell != "0")) and among_cells == [first]
            is_unclear = is_label and number == first and len(row) < min(width, 4)
        elif among_cells:
            is_unclear = number == first and len(row) != width
        else:
            is_unclear = is_odd or len(row) != width
        if is_unclear:
            raise TrominoError(
                f"{name}, line {number}: {row[:20]!r} may not be a row of the board; "
                f"remove it, or if {hole!r} is a hole, draw every hole as "
                f"{'X' if cell == '.' else '.'!r} and give the row its full width"
            )


def _cells(line: str) -> list[str]:
    words = re.findall(f'[^{DELIMITERS}{BLANK}"]+', line)
    return words if len(words) > 1 else list(words[0])


def _folded(text: str) -> str:
    """Text without the differences that a slip of the hand or the eye makes."""
    return text.translate(_LOOKALIKES).lower()


def _is_size(line: str, rows: int, cols: int) -> bool:
    """Whether a line gives the size of the board under it, as 10 may over a board of 1s and 0s."""
    size = _SIZE.fullmatch(line)
    if not size or rows < 2 or line.startswith("0"):
        return False
    return sorted((int(size[1]), int(size[2] or size[1]))) == sorted((rows, cols))


def _is_text(line: str, drawn: Set[str], width: int, cell: str | None) -> bool:
    """Whether a line is words or numbers, and no row of the symbols `drawn`, even mistyped."""
    symbols, cells = symbols_in(line), _cells(line)
    foreign, alike = symbols - drawn, set(map(_folded, drawn))
    if 2 * sum(_folded(each) in alike for each in cells) > len(cells):
        return False
    if len(symbols | drawn) <= 2:
        # The line may bring the board's second symbol.
        is_label = symbols.isdisjoint({*drawn, *_USUAL_LETTERS, cell}) and min(symbols).isalnum()
        return is_label and len(cells) != width
    if size := _SIZE.fullmatch(line):
        return bool(size[2]) or (bool(foreign) and (len(line) != width or len(line) == 1))
    if len(symbols) <= 2 and len(cells) > len(symbols):
        return False
    letters = sum(symbol.isalnum() for symbol in foreign)
    return letters >= 2 or (letters == 1 and foreign == symbols)
