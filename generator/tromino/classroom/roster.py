"""A class list: names alone for worksheets, or names with their holes for marking."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from tromino.errors import TrominoError
from tromino.files.text import TextReader, name_of, one_line, plain, separator_of, visible
from tromino.model import MAX_K, Cell, checked_hole, checked_k

_MAX_BYTES = 2_000_000
_HEADING_ROWS = 10
# Headings, surest first: beside "name", a column "student" holds numbers.
_FULL = ("fullname", "studentname", "name", "names", "姓名", "学生姓名", "student", "students")
_GIVEN = ("firstname", "givenname", "forename", "名")
_FAMILY = ("lastname", "familyname", "surname", "姓")
# Canvas's gradebook has this row between its headings and its students.
_LAST_HEADING_ROW = "pointspossible"


class Assigned(NamedTuple):
    """The board that one student was given."""

    name: str
    sheet: str
    k: int | None
    hole: Cell

    @property
    def called(self) -> str:
        return self.name or f"sheet {self.sheet}"


class _Table(NamedTuple):
    file: str
    headings: list[str]
    rows: list[tuple[int, list[str]]]
    """Each with its line's number."""

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        for number, row in self.rows:
            if any(row[len(self.headings) :]):
                raise TrominoError(
                    f"line {number} of {self.file} has more columns than there are headings; "
                    "put quotes round a name with a comma"
                )
            if any(row) and list(map(_heading, row)) != self.headings:
                yield number, dict(zip(self.headings, row, strict=False))


def read_names(source: Path, reader: TextReader) -> list[str]:
    """A name a line, or the names in a spreadsheet's column that is headed so."""
    text, file = reader.read(source, _MAX_BYTES), name_of(source)
    names = []
    table = _table(text, file, _FULL + _FAMILY + _GIVEN)
    if table and len(table.headings) > 1:
        for number, record in table.records():
            names.append(_name(record))
            if not names[-1]:
                raise TrominoError(f"line {number} of {file} has no name; add one or remove it")
    else:
        lines = list(enumerate(text.split("\n"), 1))
        if table:
            lines = lines[table.rows[0][0] - 1 :] if table.rows else []
        for number, line in lines:
            name = line.strip(" \t,;")
            if quoted := re.fullmatch('"((?:[^"]|"")*)"', name):
                name = quoted[1].replace('""', '"')
            elif _has_columns(name):
                raise TrominoError(
                    f"line {number} of {file} has several columns; head one of them 'name', "
                    "or put quotes round a name with a comma"
                )
            if not table or [_heading(name)] != table.headings:
                names.append(_tidy(name))
    if not any(names):
        raise TrominoError(f"{file} has no names in it; write one name a line")
    return [name for name in names if name]


def read_holes(source: Path, reader: TextReader) -> list[Assigned]:
    """A table with the columns name or sheet, row, col and perhaps k, as `worksheet` writes."""
    file = name_of(source)
    table = _table(reader.read(source, _MAX_BYTES), file, {"row"})
    if not table or "col" not in table.headings:
        raise TrominoError(f"{file} is not a table of holes; give it the columns name, row and col")
    assigned = []
    for number, record in table.records():
        try:
            k = checked_k(_number(record["k"])) if record.get("k") else None
            side = 1 << (MAX_K if k is None else k)
            hole = checked_hole([_number(record.get(c, "")) for c in ("row", "col")], side, side)
        except TrominoError as error:
            raise TrominoError(f"line {number} of {file}: {error}") from None
        name, sheet = _name(record).removeprefix("'"), _whole(record.get("sheet", ""))
        if not (name or sheet):
            raise TrominoError(f"line {number} of {file} has no name; add one or remove it")
        assigned.append(Assigned(name, sheet, k, hole))
    if not assigned:
        raise TrominoError(f"{file} has no students in it; add a line for each")
    return assigned


def _has_columns(line: str) -> bool:
    """Whether a line is more than a name, which may be "Family, Given"."""
    fields = [field.strip() for field in line.split(",")]
    if re.search(r"[;\t]|,\S", line) or len(fields) > 2:
        return True
    return len(fields) == 2 and any("@" in field or field.isdigit() for field in fields)


def _table(text: str, file: str, wanted: Collection[str]) -> _Table | None:
    """The rows under the first line near the top that has a wanted heading."""
    for delimiter in dict.fromkeys(map(separator_of, text.split("\n")[:_HEADING_ROWS])):
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = [(reader.line_num, list(map(_tidy, row))) for row in reader]
        except csv.Error as error:
            raise TrominoError(f"cannot read {file}: {error}; save it again as CSV") from None
        for at, (_, row) in enumerate(rows[:_HEADING_ROWS]):
            headings = list(map(_heading, row))
            if any(heading in wanted for heading in headings):
                return _headed(file, headings, rows[at + 1 :])
    return None


def _headed(file: str, headings: list[str], rows: list[tuple[int, list[str]]]) -> _Table:
    for kind in _FULL, _GIVEN, _FAMILY:
        surest = next((heading for heading in kind if heading in headings), None)
        if surest and headings.count(surest) > 1:
            raise TrominoError(f"{file} has several columns of names; head just one of them so")
    for at, (_, row) in enumerate(rows[:_HEADING_ROWS]):
        if row and _heading(row[0]) == _LAST_HEADING_ROW:
            return _Table(file, headings, rows[at + 1 :])
    return _Table(file, headings, rows)


def _heading(text: str) -> str:
    heading = re.sub(r"[\s_:*-]|\([^()]*\)", "", plain(text)).casefold()
    return "col" if heading == "column" else heading


def _name(record: dict[str, str]) -> str:
    given, family, full = (
        next((record[heading] for heading in kind if heading in record), "")
        for kind in (_GIVEN, _FAMILY, _FULL)
    )
    if family and not _includes(full, family):
        return family + given if "姓" in record else f"{given or full} {family}".strip()
    return full or given


def _includes(full: str, family: str) -> bool:
    """Whether a name has the family name as whole words. Chinese puts no space after it."""
    if unicodedata.east_asian_width(family[0]) == "W":
        return full.startswith(family)
    return re.search(rf"(?<!\w){re.escape(family)}(?!\w)", full, re.IGNORECASE) is not None


def _tidy(text: str) -> str:
    return one_line(visible(text))


def _number(text: str) -> int | str:
    whole = _whole(text)
    return int(whole) if re.fullmatch("-?[0-9]{1,9}", whole) else text


def _whole(text: str) -> str:
    """A whole number without the decimals that a spreadsheet may add."""
    return re.sub(r"(?<=[0-9])[.,]0*$", "", plain(text))
