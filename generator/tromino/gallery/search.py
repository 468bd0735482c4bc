"""What the search looks through: the pages' text, a section at a time."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from tromino.gallery.languages import section_of
from tromino.gallery.script_data import assignment
from tromino.phrases import LANGUAGES, table

# Students are most of those who search. So the lesson and the gallery outrank other pages, and an
# explanation outranks the notes on bugs and the exercises' answers.
_PAGE_WEIGHTS = {"algorithm": 1.5, "gallery": 1.5, "teach": 0.7, "manual": 0.5}
_ASIDE_WEIGHT = 0.3
_ASIDE_ANCHORS = "bug-", "fold-"

# A formula's parts join like a word's letters, so only these tags part words.
_BLOCK_END = re.compile(r"</(?:p|li|t[dh]|div|pre|figcaption|summary|h[1-6]|d[dt])>|<br\b")
_TAG = re.compile(r"(?s)<!--.*?-->|<[^>]*>")
# Controls, menus, and the one program, which would be found in five languages and in every player.
# data-search-exclude leaves out any other element, if it has none of its own kind inside it.
_NOT_PROSE = re.compile(
    r"(?s)<(script|style|svg|template|noscript|button|select|label|nav"
    r'|a(?=[^>]* class="button")|pre(?=[^>]* class="listing)|(?:pre|code)(?= id=)'
    r"|(?:p|a|span)(?=[^>]* hidden[ >])|\w+(?=[^>]* data-search-exclude))\b.*?</\1>"
)
_CODE = re.compile(r"(?s)<pre\b.*?</pre>")
_HEADING = re.compile(r'(?s)<h([23])\b[^>]*? id="([^"]*)"[^>]*>(.*?)</h[23]>')
_LABELS = re.compile(r'aria-(?:labelled|described)by="([^"]*)"')
TITLE = re.compile(r"(?s)<h1\b.*?</h1>")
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
    code: str
    """Its commands and listings, in which a word such as svg is seldom the subject."""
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
    prose = TITLE.sub("", prose_of(content), count=1)
    # A subheading that only names a control, which may be out of sight, starts no section.
    for label in _LABELS.findall(content):
        prose = prose.replace(f'<h3 id="{label}">', "<h3>")
    parts = ["1", "", html.escape(title), *_HEADING.split(prose)]
    headings: list[str] = []
    for level, anchor, heading, body in zip(*(parts[n::4] for n in range(4)), strict=True):
        headings = [*headings[: int(level) - 1], _text(heading)]
        weight = _PAGE_WEIGHTS.get(section_of(path), 1)
        yield _section(anchor, headings, _FOLD.sub("", _PROGRAM.sub("", body)), weight)
        for own_anchor, name, inside in _PROGRAM.findall(body) + _FOLD.findall(body):
            yield _section(own_anchor, [*headings, _text(name)], inside, weight)


def _section(anchor: str, headings: list[str], body: str, weight: float) -> _Section:
    weight *= _ASIDE_WEIGHT if anchor.startswith(_ASIDE_ANCHORS) else 1
    defines = [_text(term) for term in _BOLD.findall(body)]
    text, code = _text(_CODE.sub(" ", body)), _text(" ".join(_CODE.findall(body)))
    return _Section(html.unescape(anchor), headings, defines, text, code, weight)


def _text(markup: str) -> str:
    markup = _BLOCK_END.sub(r" \g<0>", markup).replace("<sup>", "^")
    return " ".join(html.unescape(_TAG.sub("", markup)).split())
