"""The students' pages in the menu of another theme."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from tromino.gallery.languages import folder_of, section_of, split
from tromino.gallery.menu import STANDARD
from tromino.gallery.plan import HOME
from tromino.gallery.site import Site
from tromino.phrases import say

_PHRASES = {HOME: "site.name", **STANDARD}
_FOR_STUDENTS = [name for name in _PHRASES if section_of(name) not in ("teach", "manual")]


def is_for_students(name: str) -> bool:
    """
    >>> [is_for_students(n) for n in ("gallery/k5.html", "gallery/k5-r0.html", "teach.html")]
    [True, False, False]
    """
    return section_of(name) in map(section_of, _FOR_STUDENTS) and not re.search(r"-r\d", name)


def title_of(path: str) -> str | None:
    """A page's short name in a menu, if it has one."""
    language, name = split(path)
    return say(_PHRASES[name], language) if name in _PHRASES else None


def join(
    nav: Navigation, site: Site, ours: Mapping[str, Page], language: str, has_nav: bool
) -> None:
    """Put our section at the entry that names our folder or, in a site with no `nav`, at the end.

    A page that `nav` places by itself is not in the section too.
    """
    folder = site.folder
    placed = {id(page) for page in nav.pages}
    free = {path: page for path, page in ours.items() if id(page) not in placed}
    items = list(_section(site, free, language))
    for siblings, place, item in list(_walk(nav.items)):
        if isinstance(item, Page) and item.file.src_dir is None and not item.file.generated_by:
            if item.file.src_uri == folder.rstrip("/") and items:
                title = item.title or say("site.name", language)
                siblings[place], items = Section(title, items), []
            elif item.file.dest_uri.startswith(folder):
                # It has no page to take a title from, as in "tromino/viewer.html?k=4".
                path = item.file.dest_uri.removeprefix(folder)
                item.title = item.title or title_of(path) or path
    if items and not has_nav:
        nav.items.append(Section(say("site.name", language), items))
    _link_up(nav)


def _section(site: Site, pages: Mapping[str, Page], language: str) -> Iterator[Any]:
    """Each page at the top, and a smaller section for each folder."""
    home = folder_of(language)
    kept = {f"{home}gallery/k{k}.html" for k in site.published.ks if k not in site.catalogue.ks}
    for name in _FOR_STUDENTS:
        inside = f"{home}{section_of(name)}/"
        others = (p for p in pages if p.startswith(inside) and is_for_students(split(p)[1]))
        paths = dict.fromkeys([home + name, *others])
        group: list[Any] = [pages[path] for path in paths if path in pages and path not in kept]
        yield from [Section(title_of(home + name) or name, group)] if len(group) > 1 else group


def _walk(items: list[Any]) -> Iterator[tuple[list[Any], int, Any]]:
    """Each item of a menu in reading order, after the list that it is in and its place there."""
    for place, item in enumerate(items):
        yield items, place, item
        yield from _walk(item.children or [])


def _link_up(nav: Navigation) -> None:
    items = [item for _, _, item in _walk(nav.items)]
    for item in items:
        for child in item.children or []:
            child.parent = item
    nav.pages = [item for item in items if isinstance(item, Page)]
    for earlier, later in pairwise(nav.pages):
        earlier.next_page, later.previous_page = later, earlier
