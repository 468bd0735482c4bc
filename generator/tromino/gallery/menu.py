"""The top menu. It is written like MkDocs' `nav`, and names each page once for all languages."""

import posixpath
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mkdocs.structure.files import Files, file_sort_key
from mkdocs.utils import nest_paths

from tromino.files import bundled
from tromino.files.project import settings_of
from tromino.gallery.languages import section_of, split
from tromino.phrases import say

STANDARD = {
    "gallery/index.html": "site.gallery",
    "algorithm.html": "site.algorithm",
    "viewer.html": "site.viewer",
    "puzzle.html": "site.puzzle",
    "check.html": "site.check",
    "variants/index.html": "site.variants",
    "teach.html": "site.teach",
    "manual/index.html": "site.manual",
}
"""The package's pages in the menu's order, and the phrase that names each."""
MANUAL = "manual/index.html"
_PHRASES = {"index.html": "site.home", **STANDARD}


class Entry(NamedTuple):
    path: str
    """A published path, or another site's address."""
    title: str | None = None
    pages: tuple["Entry", ...] = ()
    """A section's pages. The menu leads to the first, and each lists the others at its side."""
    external: bool = False

    def holds(self, name: str) -> bool:
        """Whether the page of this name, in any language, comes under the entry."""
        own = split(self.path)[1]
        if self.pages:
            return any(page.holds(name) for page in self.pages)
        if own.endswith("/index.html"):
            return name.startswith(f"{posixpath.dirname(own)}/")
        return name == own


def translated(
    entries: Iterable[Entry],
    language: str,
    find: Callable[[str, str], str | None],
    titles: Mapping[str, str],
    phrases: Mapping[str, str] = _PHRASES,
) -> Iterator[Entry]:
    """The entries whose pages the site has, each with its path and title in a language."""
    for entry in entries:
        name = split(entry.path)[1]
        pages = tuple(translated(entry.pages, language, find, titles, {}))
        if entry.external:
            yield entry._replace(pages=pages)
        elif path := find(name, language) or next((page.path for page in pages), None):
            # A title in `nav` is in the language of the page that it stands beside.
            fits = entry.pages or path == find(name, split(entry.path)[0])
            usual = say(phrases[name], language) if name in phrases else titles.get(path, name)
            yield Entry(path, entry.title if entry.title and fits else usual, pages)


def entries_of(nav: Sequence[Any] | None, files: Files, is_checkout: bool) -> list[Entry]:
    """The menu that `nav` lists, or else the course's own pages and then the package's.

    In a checkout, `nav` lists the manual's pages instead.
    """
    manual = nav if is_checkout else settings_of(bundled.ROOT / "mkdocs.yml")["nav"]
    pages = _flat(_entries(manual or [], files))
    return [
        entry._replace(pages=pages) if entry.path == MANUAL and not entry.pages else entry
        for entry in (_entries(nav, files) if nav and not is_checkout else _unlisted(files))
    ]


def _unlisted(files: Files) -> list[Entry]:
    """The course's pages, less those in a section that the standard menu has, and then that."""
    taken = {*map(section_of, STANDARD), "index", "404"}
    listed = (file for file in files.documentation_pages() if file.inclusion.is_in_nav())
    in_order = sorted((f for f in listed if section_of(f.dest_uri) not in taken), key=file_sort_key)
    # One source for each name; a translation is found from it.
    sources: dict[str, str] = {}
    for file in in_order:
        sources.setdefault(split(file.src_uri)[1], file.src_uri)
    return [*_entries(nest_paths(sources), files, sources), *map(Entry, STANDARD)]


def _entries(
    nav: Sequence[Any] | Mapping[str, Any], files: Files, sources: Mapping[str, str] = {}
) -> Iterator[Entry]:
    for item in [nav] if isinstance(nav, Mapping) else nav:
        for given, target in item.items() if isinstance(item, Mapping) else [(None, item)]:
            title = None if given is None else str(given)
            if not isinstance(target, str):
                if pages := _flat(_entries(target, files, sources)):
                    yield pages[0]._replace(title=title, pages=pages)
            elif file := files.get_file_from_path(sources.get(target, target).lstrip("/")):
                yield Entry(file.dest_uri, title)
            else:
                yield Entry(target, title or target, external=True)


def _flat(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(page for entry in entries for page in entry.pages or [entry])
