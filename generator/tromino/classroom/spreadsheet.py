"""CSV that Excel opens by a double click, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Where Excel expects semicolons it starts a cell after each one, whatever the quotes.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*+[=+\-@＝＋－＠])""")
_NUMBER_OR_DATE = re.compile(r"[\d\s.,:/%eE+-]*\d%?|true|false", re.IGNORECASE)


def csv_bytes(rows: Iterable[Iterable[str | int | None]]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel takes it for the local code page."""
    stream = io.StringIO()
    csv.writer(stream).writerows(
        [_as_text(value) if isinstance(value, str) else value for value in row] for row in rows
    )
    return stream.getvalue().encode("utf-8-sig", "backslashreplace")


def csv_with_ids(headings: Sequence[str], rows: Sequence[Sequence[str | int | None]]) -> bytes:
    """Each row ends with a student's ID and username. A column that nobody has is left out."""
    names = [*headings, "id", "username"]
    kept = [at for at in range(len(names)) if at < len(headings) or any(row[at] for row in rows)]
    return csv_bytes([row[at] for at in kept] for row in (names, *rows))


def number_or_text(text: str) -> str | int:
    """A sheet's number or an ID as a number, for look-ups, if Excel would show all its digits."""
    return int(text) if re.fullmatch("[1-9][0-9]{0,10}", text) else text


def _as_text(text: str) -> str:
    """An apostrophe before whatever a spreadsheet would compute or convert.

    >>> [_as_text(text) for text in ("=1+1.txt", "007", "a-1.txt")]
    ["'=1+1.txt", "'007", 'a-1.txt']
    """
    return f"'{text}" if _NUMBER_OR_DATE.fullmatch(text) else _FORMULA.sub("'", text)
