"""Boards as programs print them, such as [[1., 1.], [1., -1.]], put as a character a cell."""

import re

from tromino.solver.reading.rows import NumberedLines

_NUMBER = re.compile(r"(?:-1|[0-9])(?:\.0*)?(?:[eE]\+?0+)?")
# A row may hold a word such as NaN, so that the refusal names that and not a bracket.
_ARRAY_ROW = re.compile(r'[\[{(]([-+.,\s\w"/]*+)[\]})]')
_ARRAY_START = re.compile(r'(?m)[\[{(]\s*+[\[{(]\s*+(-?[0-9]|[-\w"/]++,)|^ *+\[ *+-?[0-9.]++[, ]')
_FIELD = re.compile(r'[^\s,;"]+')


def as_symbol(number: str) -> str:
    """A number's first character stands for it. Other text is kept.

    >>> [as_symbol(text) for text in ("1.0", "-1", "10")]
    ['1', '-', '10']
    """
    return number[0] if _NUMBER.fullmatch(number) else number


def as_symbols(lines: NumberedLines) -> NumberedLines | None:
    """The lines with a character for each number, or None if they are a drawing already."""
    text = "\n".join(lines.values())
    if (array := _ARRAY_START.search(text)) and (rows := _array_rows(text[array.start() :])):
        return dict(enumerate(map(_respelt, rows), text.count("\n", 0, array.start()) + 1))
    # Beside semicolons, a comma is a decimal point.
    lines = {n: line.replace(",", ".") if ";" in line else line for n, line in lines.items()}
    fields = {number: _FIELD.findall(line) for number, line in lines.items()}
    numeric = [n for n, row in fields.items() if len(row) > 1 and all(map(_NUMBER.fullmatch, row))]
    values = {field for number in numeric for field in fields[number]}
    # Among numbers that are all alike, a wide gap may be a hole.
    has_gaps = len(values) == 1 and any("  " in lines[number].strip() for number in numeric)
    if has_gaps or all(len(value) == 1 for value in values):
        return None
    return {number: _respelt(line) for number, line in lines.items()}


def _array_rows(text: str) -> list[str]:
    """The rows in brackets, or none if that would pass over what may be another row."""
    rest = _ARRAY_ROW.sub("]", text)
    has_bad_row = re.search(r"[\[{(](?!\s*+[\[\]{(])", rest)
    if has_bad_row or any(line and set(line).isdisjoint("[]{}()") for line in rest.split("\n")):
        return []
    rows = _ARRAY_ROW.findall(text)
    if rest.strip("; \n") == "]":
        rows = rows[0].strip().split("\n")  # MATLAB has one pair of brackets, and a row a line.
    return [" ".join(_FIELD.findall(row)) for row in rows]


def _respelt(line: str) -> str:
    return re.sub(" +", " ", _FIELD.sub(lambda field: as_symbol(field[0]), line)).strip(" ")
