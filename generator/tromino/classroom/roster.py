"""A class list: students alone for worksheets, or with their holes for marking."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tromino.classroom import tables
from tromino.errors import TrominoError
from tromino.files.text import NAME_ENCODINGS, TextReader, name_of, plain, read_bytes
from tromino.model import MAX_K, Cell, checked_hole, checked_k, typed_number

MAX_LIST_BYTES = 2_000_000
TEST_STUDENT = "Student, Test", "Test Student"
"""Canvas lists the account with which a teacher previews a course."""


class Student(NamedTuple):
    name: str = ""
    id: str = ""
    username: str = ""

    def __str__(self) -> str:
        code = self.id or self.username
        return f"{self.name} ({code})" if self.name and code else self.name or code


class Assigned(NamedTuple):
    """The board that one student was given."""

    name: str
    sheet: str
    k: int | None
    hole: Cell
    id: str = ""
    username: str = ""

    @property
    def student(self) -> Student:
        return Student(self.name, self.id, self.username)


def students_in(data: bytes, file: str, reader: TextReader) -> list[Student]:
    """A name a line, or a table with a column of names and perhaps one of IDs."""
    text = reader.decode_names(data, file)
    table = tables.find_table(text, file, tables.NAMES)
    students = _tabled(table) if table and any(table.headings[1:]) else _listed(text, file, table)
    if found := [each for each in students if each.name and each.name not in TEST_STUDENT]:
        return found
    raise TrominoError(f"{file} has no names in it; write one name a line")


def misreadings(data: bytes) -> Iterator[list[Student]]:
    """What a list comes to in each encoding that any release may have guessed."""
    for encoding in *NAME_ENCODINGS, "latin-1":
        with suppress(TrominoError):
            yield students_in(data, "", TextReader(encoding))


def _tabled(table: tables.Table) -> Iterator[Student]:
    for number, record in table.records():
        if not (name := _name(record)):
            raise TrominoError(f"line {number} of {table.file} has no name; add one or remove it")
        yield Student(name, _id(record), _id(record, tables.USERNAME))


def _listed(text: str, file: str, table: tables.Table | None) -> Iterator[Student]:
    """Lines are taken whole, since a name may have a comma."""
    lines = list(enumerate(text.split("\n"), 1))
    if table:
        lines = lines[table.rows[0][0] - 1 :] if table.rows else []
    for number, line in lines:
        name = line.strip(" \t,;|")
        if tables.says_nothing(name) or tables.heading(name) in tables.ID:
            continue
        if quoted := re.fullmatch('"((?:[^"]|"")*)"', name):
            name = quoted[1].replace('""', '"')
        elif _has_columns(name):
            raise TrominoError(
                f"line {number} of {file} has several columns; head each, one of them 'name', "
                "or put quotes round a name with a comma"
            )
        if not table or tables.heading(name) != table.headings[0]:
            yield Student(tables.tidy(name))


def read_holes(source: Path, reader: TextReader) -> list[Assigned]:
    """A table with the columns name, sheet or id, row, col and perhaps k, as `worksheet` writes."""
    file = name_of(source)
    text = reader.decode_names(read_bytes(source, MAX_LIST_BYTES), file)
    table = tables.find_table(text, file, {"row"})
    if not table or "col" not in table.headings:
        raise TrominoError(f"{file} is not a table of holes; give it the columns name, row and col")
    assigned = []
    for number, record in table.records():
        given, *hole = (typed_number(_whole(record.get(each, ""))) for each in ("k", "row", "col"))
        try:
            k = None if given == "" else checked_k(given)
            side = 1 << (MAX_K if k is None else k)
            cell = checked_hole(hole, side, side)
        except TrominoError as error:
            raise TrominoError(f"line {number} of {file}: {error}") from None
        name, sheet = _name(record).removeprefix("'"), _whole(record.get("sheet", ""))
        codes = _id(record), _id(record, tables.USERNAME)
        if not (name or sheet or any(codes)):
            raise TrominoError(f"line {number} of {file} has no name; add one or remove it")
        assigned.append(Assigned(name, sheet, k, cell, *codes))
    if not assigned:
        raise TrominoError(f"{file} has no students in it; add a line for each")
    return assigned


def is_east_asian(name: str) -> bool:
    """Whether a name is in a script that puts no space after the family name."""
    return unicodedata.east_asian_width(name[0]) == "W"


def _has_columns(line: str) -> bool:
    """Whether a line is more than a name, which may be "Family, Given"."""
    fields = [field.strip() for field in line.split(",")]
    if re.search(r"[;\t|]|,\S", line) or len(fields) > 2:
        return True
    return len(fields) == 2 and any("@" in field or field.isdigit() for field in fields)


def _field(record: dict[str, str], headings: Sequence[str]) -> str:
    return next((record[heading] for heading in headings if heading in record), "")


def _id(record: dict[str, str], headings: Sequence[str] = tables.ID) -> str:
    """Exports keep an ID from being taken for a number as '007 or ="007"."""
    return _whole(_field(record, headings).lstrip("'=").strip('"'))


def _name(record: dict[str, str]) -> str:
    given, family, full = (_field(record, k) for k in (tables.GIVEN, tables.FAMILY, tables.FULL))
    if family and not _includes(full, family):
        if record.keys() & {"姓", "姓氏"}:
            return f"{family}{'' if is_east_asian(family) else ' '}{given}".strip()
        return f"{given or full} {family}".strip()
    return full or given


def _includes(full: str, family: str) -> bool:
    """Whether a name has the family name as whole words."""
    if is_east_asian(family):
        return full.startswith(family)
    return re.search(rf"(?<!\w){re.escape(family)}(?!\w)", full, re.IGNORECASE) is not None


def _whole(text: str) -> str:
    """A whole number without the decimals that a spreadsheet may add. Other text is kept."""
    return re.sub(r"^(-?[0-9]+)[.,]0*$", r"\1", plain(text))
