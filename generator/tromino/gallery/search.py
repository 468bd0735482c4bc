"""What the search looks through: the written pages' text, a section at a time."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import count

from tromino.gallery.script_data import assignment

# A formula's parts join like a word's letters, so only these tags part words.
_BLOCK_END = re.compile(r"</(?:p|li|t[dh]|div|pre|figcaption|summary|h[1-6]|d[dt])>|<br\b")
_TAG = re.compile(r"(?s)<!--.*?-->|<[^>]*>")
# The one program would be found in five languages, and again in every player.
_NOT_PROSE = re.compile(
    r"(?s)<(script|style|svg|template|noscript|button|select|label"
    r'|pre(?=[^>]* class="listing)|section(?= id="program-))\b.*?</\1>'
)
_HEADING = re.compile(r'(?s)<h[23]\b[^>]*? id="([^"]*)"[^>]*>(.*?)</h[23]>')
_FOLD_WITHOUT_ID = re.compile(r"<details\b(?![^>]*\sid=)")
_TITLE = re.compile(r"(?s)<h1\b.*?</h1>")


def with_anchored_folds(content: str) -> str:
    """A page in which each folded part has an id, so that a result can lead to it and open it.

    >>> with_anchored_folds('<details><details id="hint"><details class="note">')
    '<details id="fold-1"><details id="hint"><details id="fold-2" class="note">'
    """
    numbers = count(1)
    return _FOLD_WITHOUT_ID.sub(lambda _: f'<details id="fold-{next(numbers)}"', content)


def index_script(pages: Iterable[tuple[str, str, str]]) -> bytes:
    """The index of pages, each a path, a title and HTML. A script, since file:// has no `fetch`."""
    index = [
        {"path": path, "title": title, "sections": list(_sections(content))}
        for path, title, content in pages
    ]
    return assignment("window.trominoSearchIndex", index)


def _sections(content: str) -> Iterator[tuple[str, str, str]]:
    """Each section's id, heading and text. The first has only text."""
    parts = ["", "", *_HEADING.split(_TITLE.sub("", _NOT_PROSE.sub("", content), count=1))]
    for anchor, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        yield html.unescape(anchor), _text(heading), _text(body)


def _text(markup: str) -> str:
    markup = _BLOCK_END.sub(r" \g<0>", markup).replace("<sup>", "^")
    return " ".join(html.unescape(_TAG.sub("", markup)).split())
