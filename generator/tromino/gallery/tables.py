"""Tables of sentences, which a phone has no room to show in columns."""

import re
from unicodedata import east_asian_width

from markupsafe import Markup

_TABLE = re.compile(r"(?s)<table>(\s*<thead>.*?</thead>)(.*?)</table>")
_HEADER = re.compile(r"(?s)<th\b[^>]*>(.*?)</th>")
_ROW = re.compile(r"(?s)<tr>.*?</tr>")
_CELL_START = re.compile(r"<td\b")
# A little more than a line of a phone. Tables of numbers stay well below it.
_LONGEST_ROW_IN_COLUMNS = 50


def stackable(html: str) -> Markup:
    """Mark each table with a long row, and give its cells their headers, for prose.css to stack."""
    return Markup(_TABLE.sub(_marked, html))


def _marked(table: re.Match[str]) -> str:
    head, body = table.groups()
    headers = [Markup(header).striptags() for header in _HEADER.findall(head)]
    rows = _ROW.findall(body)
    # In a course's own HTML, a cell that spans columns has no one header.
    is_regular = all(len(_CELL_START.findall(row)) == len(headers) for row in rows)
    if not is_regular or all(_width(row) <= _LONGEST_ROW_IN_COLUMNS for row in rows):
        return table[0]

    def with_headers(row: re.Match[str]) -> str:
        starts = (Markup('<td data-header="{}"').format(header) for header in headers)
        return _CELL_START.sub(lambda _: next(starts), row[0])

    return f'<table class="wordy">{head}{_ROW.sub(with_headers, body)}</table>'


def _width(row: str) -> int:
    """In letters. A Chinese character is as wide as two."""
    return sum(2 if east_asian_width(sign) in "WF" else 1 for sign in Markup(row).striptags())
