"""What the search looks through: the written pages' text, a section at a time."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from tromino.gallery.languages import section_of
from tromino.gallery.script_data import assignment
from tromino.phrases import LANGUAGES, table

# Students are most of those who search. So the lesson outranks other pages, and its explanation
# outranks its notes on bugs and its folded answers.
_PAGE_WEIGHTS = {"algorithm": 1.5, "teach": 0.7, "manual": 0.5}
_ASIDE_WEIGHT = 0.35
_BUG_PREFIX = "bug-"

# A formula's parts join like a word's letters, so only these tags part words.
_BLOCK_END = re.compile(r"</(?:p|li|t[dh]|div|pre|figcaption|summary|h[1-6]|d[dt])>|<br\b")
_TAG = re.compile(r"(?s)<!--.*?-->|<[^>]*>")
# The one program would be found in five languages, and again in every player.
_NOT_PROSE = re.compile(
    r"(?s)<(script|style|svg|template|noscript|button|select|label"
    r'|pre(?=[^>]* class="listing)|(?:pre|code)(?= id=)|(?:p|a|span)(?=[^>]* hidden[ >]))\b.*?</\1>'
)
_HEADING = re.compile(r'(?s)<h([23])\b[^>]*? id="([^"]*)"[^>]*>(.*?)</h[23]>')
_TITLE = re.compile(r"(?s)<h1\b.*?</h1>")
_BOLD = re.compile(r"(?s)<strong>(.*?)</strong>")
# What a section shows only when asked. Each gives an id, a name and the content.
_FOLD = re.compile(
    r'(?s)<details\b[^>]*? id="([^"]*)".*?<summary\b[^>]*>(.*?)</summary>(.*?)</details>'
)
_PROGRAM = re.compile(
    r'(?s)<section id="(program-[^"]*)"[^>]*? aria-label="([^"]*)"[^>]*>(.*?)</section>'
)
_FOLD_WITHOUT_ID = re.compile(r"<details\b(?![^>]*\sid=)")


class _Section(NamedTuple):
    id: str
    headings: list[str]
    """From the page's title down to the section's own heading."""
    defines: list[str]
    """Its terms in bold."""
    text: str
    weight: float


def with_anchored_folds(content: str) -> str:
    """A page in which each folded part has an id, so that a result can lead to it and open it.

    >>> with_anchored_folds('<details><details id="hint"><details class="note">')
    '<details id="fold-1"><details id="hint"><details id="fold-2" class="note">'
    """
    numbers = count(1)
    return _FOLD_WITHOUT_ID.sub(lambda _: f'<details id="fold-{next(numbers)}"', content)


def prose_of(content: str) -> str:
    """A page less its scripts, controls and programs."""
    return _NOT_PROSE.sub("", content)


def index_script(pages: Iterable[tuple[str, str, str]]) -> bytes:
    """The index of pages, each a path, a title and HTML. A script, since file:// has no `fetch`."""
    index = {
        "pages": [
            {"path": path, "sections": [each._asdict() for each in _sections(path, title, content)]}
            for path, title, content in pages
        ],
        "synonyms": [_names(key) for key in table("search") if key != "fillers"],
        "fillers": _names("fillers"),
    }
    return assignment("window.trominoSearchIndex", index)


def _names(key: str) -> list[str]:
    """A line of search.toml in all languages, since readers type in either on any page."""
    return [name.strip() for each in LANGUAGES for name in table("search", each)[key].split(",")]


def _sections(path: str, title: str, content: str) -> Iterator[_Section]:
    """A page's opening and each heading's part, each followed by its programs and folded parts."""
    prose = _TITLE.sub("", prose_of(content), count=1)
    parts = ["1", "", html.escape(title), *_HEADING.split(prose)]
    headings: list[str] = []
    for level, anchor, heading, body in zip(*(parts[n::4] for n in range(4)), strict=True):
        headings = [*headings[: int(level) - 1], _text(heading)]
        weight = _PAGE_WEIGHTS.get(section_of(path), 1)
        weight *= _ASIDE_WEIGHT if anchor.startswith(_BUG_PREFIX) else 1
        yield _section(anchor, headings, _FOLD.sub("", _PROGRAM.sub("", body)), weight)
        for pattern, share in (_PROGRAM, 1), (_FOLD, _ASIDE_WEIGHT):
            for own_anchor, name, inside in pattern.findall(body):
                yield _section(own_anchor, [*headings, _text(name)], inside, weight * share)


def _section(anchor: str, headings: list[str], body: str, weight: float) -> _Section:
    defines = [_text(term) for term in _BOLD.findall(body)]
    return _Section(html.unescape(anchor), headings, defines, _text(body), weight)


def _text(markup: str) -> str:
    markup = _BLOCK_END.sub(r" \g<0>", markup).replace("<sup>", "^")
    return " ".join(html.unescape(_TAG.sub("", markup)).split())
