"""A teacher's table, as a spreadsheet, Markdown or a text editor saves it: headings and rows."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tromino.errors import TrominoError
from tromino.files.text import one_line, plain, separator_of, visible

# Headings, surest first: beside "name", a column "student" holds numbers.
FULL = ("fullname", "studentname", "name", "names", "姓名", "学生姓名", "student", "students")
GIVEN = ("firstname", "givenname", "forename", "名", "名字")
FAMILY = ("lastname", "familyname", "surname", "姓", "姓氏")
ID = (
    "学号",
    "學號",
    "学生学号",
    "学生id",
    "studentid",
    "studentnumber",
    "studentno",
    "idnumber",
    "id",
)
USERNAME = ("username", "用户名")
"""Blackboard names each upload after this, and not after the ID."""
NAMES = FULL + GIVEN + FAMILY
_BESIDE_NAMES = (*ID, *USERNAME, "no", "email", "序号", "班级", "性别")
_KNOWN = NAMES + _BESIDE_NAMES
_HEADING_ROWS = 10
# Canvas's gradebook has this row between its headings and its students.
_LAST_HEADING_ROW = "pointspossible"

_Rows = list[tuple[int, list[str]]]
"""Each with its line's number."""


class Table(NamedTuple):
    file: str
    headings: list[str]
    rows: _Rows

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        for number, row in self.rows:
            if any(row[len(self.headings) :]):
                raise TrominoError(
                    f"line {number} of {self.file} has more columns than there are headings; "
                    "put quotes round a name with a comma"
                )
            if list(map(heading, row)) != self.headings:
                yield number, dict(zip(self.headings, row, strict=False))


def find_table(text: str, file: str, wanted: Collection[str]) -> Table | None:
    """The rows under the line near the top that has a wanted heading, and the most known ones."""
    found = [
        Table(file, list(map(heading, row)), rows[at + 1 :])
        for rows in _splittings(text, file)
        for at, (_, row) in enumerate(rows[:_HEADING_ROWS])
        if any(heading(cell) in wanted for cell in row)
    ]
    if not found:
        return None
    _, headings, rows = max(found, key=_sureness)
    for kind in FULL, GIVEN, FAMILY:
        surest = next((each for each in kind if each in headings), None)
        if surest and headings.count(surest) > 1:
            raise TrominoError(f"{file} has several columns of names; head just one of them so")
    firsts = [heading(row[0]) for _, row in rows[:_HEADING_ROWS]]
    start = firsts.index(_LAST_HEADING_ROW) + 1 if _LAST_HEADING_ROW in firsts else 0
    return Table(file, headings, rows[start:])


def heading(text: str) -> str:
    """One spelling for each heading.

    >>> heading("**Student No.** (new):")
    'studentno'
    """
    key = re.sub(r"[\s_:*.-]|\([^()]*\)", "", plain(text)).casefold()
    return "col" if key == "column" else key


def tidy(text: str) -> str:
    return one_line(visible(text))


def says_nothing(line: str) -> bool:
    """Whether a line is empty, a rule, or a fence from Markdown."""
    return re.fullmatch(r"[\s,;|:+=_\u2500-\u257f-]*|```\w*", line) is not None


def _sureness(table: Table) -> tuple[int, int, bool]:
    """A title such as "Students" is a heading too, but a worse one than any under it."""
    known = sum(each in _KNOWN for each in table.headings)
    return known, sum(map(bool, table.headings)), "students" not in table.headings


def _splittings(text: str, file: str) -> Iterator[_Rows]:
    lines = text.split("\n")
    for delimiter in dict.fromkeys(map(separator_of, lines[:_HEADING_ROWS])):
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = [(reader.line_num, list(map(tidy, row))) for row in reader]
        except csv.Error as error:
            raise TrominoError(f"cannot read {file}: {error}; save it again as CSV") from None
        yield [(number, row) for number, row in rows if not says_nothing("".join(row))]
    yield _between_spaces([(n, at) for n, at in enumerate(lines, 1) if not says_nothing(at)])


def _between_spaces(lines: list[tuple[int, str]]) -> _Rows:
    """The rows from a line such as "ID Name" on. A row's spare words belong to its name."""
    for at, (number, line) in enumerate(lines[:_HEADING_ROWS]):
        if separator_of(line) in line.strip():
            continue  # In "ID , Name , Final mark", the spaces part no columns.
        headings: list[str] = []
        for word in map(heading, tidy(line).split()):
            if headings and headings[-1] + word in _KNOWN:
                headings[-1] += word
            else:
                headings.append(word)
        names = [column for column, each in enumerate(headings) if each in NAMES]
        if names and any(each in _BESIDE_NAMES for each in headings):
            rows = [(number, headings)]
            for below, text in lines[at + 1 :]:
                words = tidy(text).split()
                name = slice(names[0], names[0] + 1 + max(0, len(words) - len(headings)))
                words[name] = [" ".join(words[name])]
                rows.append((below, words))
            return rows
    return []
