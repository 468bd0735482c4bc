"""A drawing's rows at one character a cell: which blanks are holes, and which are spacing."""

import csv
import unicodedata
from collections.abc import Sequence

from tromino.errors import TrominoError
from tromino.files.text import separator_of
from tromino.model import regions_of
from tromino.solver.regions import box_round

DELIMITERS = ",;\t"
BLANK = " "

NumberedLines = dict[int, str]
"""Lines by their number in the file."""


def symbols_in(line: str) -> set[str]:
    # Some spreadsheets put every field in quotes.
    return set(line) - set(DELIMITERS + BLANK + '"')


def rows_of(
    lines: NumberedLines, typed: NumberedLines, symbols: Sequence[str], name: str
) -> NumberedLines:
    """The rows without whatever stands between their cells.

    `typed` has the same lines before their full-width characters were made plain.
    """
    text = "".join(lines.values())
    delimiter = separator_of(text, DELIMITERS)
    if delimiter in text or '"' in text:
        rows = {n: _fields(line, delimiter, f"{name}, line {n}") for n, line in lines.items()}
    else:
        rows = _unspaced(lines)
        if len(symbols) == 1:
            _check_wide_symbols({number: typed[number].rstrip() for number in lines}, name)
            _check_spacing(rows, symbols[0], rows != lines, name)
    return _without_blanks(rows, name) if len(symbols) == 2 else rows


def _unspaced(lines: NumberedLines) -> NumberedLines:
    if any(len(line.strip()) > 1 for line in lines.values()):
        for first in 0, 1:
            if not any(line[1 - first :: 2].strip() for line in lines.values()):
                return {number: line[first::2] for number, line in lines.items()}
    return lines


def _check_wide_symbols(typed: NumberedLines, name: str) -> None:
    """Beside a symbol two columns wide, some people type one blank for a hole and some two."""
    gapped = [number for number, line in typed.items() if 2 * BLANK in line]
    if not gapped:
        return
    line = typed[gapped[0]]
    width = unicodedata.east_asian_width(line[-1])
    if width == "A":
        # Such symbols as □ are wide only in East Asian fonts, where a gap makes its line too long.
        others = [len(other) for other in typed.values() if other and 2 * BLANK not in other]
        is_wide = line[-1] == "\ufe0f" or any(
            len(typed[number]) > max(others) for number in gapped if others
        )
    else:
        is_wide = width in ("W", "F")
    if is_wide:
        raise TrominoError(
            f"{name}, line {gapped[0]}: beside a wide symbol, two blanks could be one hole or two; "
            "draw each hole with a symbol, as in ⬜🚫⬜"
        )


def _check_spacing(rows: NumberedLines, symbol: str, were_spaced: bool, name: str) -> None:
    """Refuse blanks that look like spacing and, taken as holes, would cut the board to ribbons.

    The teeth of a comb look like spacing too, but they are joined to its back.
    """
    apart = [n for n, row in rows.items() if row.count(symbol) > 1 and 2 * symbol not in row]
    joined = [number for number, row in rows.items() if 2 * symbol in row]
    if not apart or (joined and were_spaced):
        return
    if joined:
        spaced = [n for n in apart if f"{symbol} {symbol}" in rows[n] or rows[n].count(symbol) > 2]
        if _ribbon_rows(rows, symbol).isdisjoint(spaced):
            return
    raise TrominoError(
        f"{name}, line {(joined or apart)[0]}: the blanks could be holes or uneven spacing; "
        "put one space between all cells or none, or draw each hole with a symbol such as '.'"
    )


def _ribbon_rows(rows: NumberedLines, symbol: str) -> set[int]:
    """The rows that cross a separate part of the board that is one cell wide."""
    cells = ((n, col) for n, row in rows.items() for col, each in enumerate(row) if each == symbol)
    ribbons = (part for part in regions_of(cells) if box_round(part).cols == 1)
    return {number for ribbon in ribbons for number, _ in ribbon}


def _fields(line: str, delimiter: str, where: str) -> str:
    try:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        fields = [line]
    row = [field.strip() or BLANK for field in fields]
    for field in row:
        if field != BLANK and (len(field) > 1 or not symbols_in(field)):
            between = {",": "commas", ";": "semicolons", "\t": "tabs"}[delimiter]
            raise TrominoError(
                f"{where}: {field[:20]!r} is not one cell; "
                f"put {between} between all the cells, or use none at all"
            )
    return "".join(row).rstrip()


def _without_blanks(rows: NumberedLines, name: str) -> NumberedLines:
    """Where holes have a symbol of their own, blanks can only be margins or double spacing."""
    filled = {number: row for number, row in rows.items() if row}
    numbers = list(filled)
    if numbers != list(range(numbers[0], numbers[-1] + 1, 2)):
        for number in range(numbers[0], numbers[-1]):
            if number not in filled:
                raise TrominoError(
                    f"{name}, line {number}: a blank line cuts the board in two; "
                    "remove it, or fill it with the symbol for holes"
                )
    margin = min(len(row) - len(row.lstrip()) for row in filled.values())
    for number, row in filled.items():
        if BLANK in row[margin:]:
            raise TrominoError(
                f"{name}, line {number}: a blank here could be a hole or only spacing; "
                "draw every hole with its symbol, and put one space between all cells or none"
            )
    return {number: row[margin:] for number, row in filled.items()}
