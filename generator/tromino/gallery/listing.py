"""The recursion's source, highlighted, for the pages that print it."""

import inspect
import re
from functools import cache
from typing import NamedTuple

from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from tromino.recursion import cover


class CodeLine(NamedTuple):
    html: Markup
    role: str
    """How the player finds the line: "start", "place", "call0" to "call3", "remark" or ""."""


@cache
def recursion_lines() -> list[CodeLine]:
    source = inspect.getsource(cover)
    html = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))
    pairs = zip(html.splitlines(), source.splitlines(), strict=True)
    return [CodeLine(Markup(marked), _role(plain.strip())) for marked, plain in pairs]


def _role(code: str) -> str:
    if call := re.match(r"cover\(.*holes\[(\d)\]", code):
        return f"call{call[1]}"
    if not code or code.startswith(("#", '"""')):
        return "remark"
    return "start" if code.startswith("def ") else "place" if "tiles.append" in code else ""
