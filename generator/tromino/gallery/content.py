"""Our pages without a theme's frame. We convert them ourselves, as each site's Markdown differs."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from markdown import Markdown
from markupsafe import Markup
from mkdocs.utils.meta import get_data

from tromino.figures.cache import Cache
from tromino.gallery import prose, silhouettes
from tromino.gallery.formulas import Formulas, with_whole_formulas
from tromino.gallery.languages import split
from tromino.gallery.links import without_links
from tromino.gallery.listings import Listings
from tromino.gallery.search import with_anchored_folds
from tromino.gallery.site import Site
from tromino.notes.extension import TrominoExtension

MAX_K_ON_ONE_PAGE = 4
EXTENSIONS: dict[str, dict[str, Any]] = {
    "toc": {},
    "tables": {},
    "fenced_code": {},
    "admonition": {},
    "attr_list": {},
    "md_in_html": {},
    "codehilite": {"guess_lang": False},
}
"""What the package's pages are written with."""
_LINK_TO_A_SOURCE = re.compile(r'(<a\s(?:[^>]*\s)?href="[^":?#]*)\.md(?=["?#])')
_TITLE = re.compile(r"(?s)<h1\b.*?</h1>")


class Content(NamedTuple):
    html: str
    meta: dict[str, Any]
    """Front matter. It has `title`, and may have `widget` and `wide`."""
    headings: list[Any]
    """As Markdown's `toc_tokens`."""


def written(path: str, source: Path, site: Site, cache: Cache) -> Content:
    text = source.read_text("utf-8-sig")
    return _cached(path, text, site, cache, lambda: _converted(path, text, site))


def generated(
    path: str, template: str, values: dict[str, Any], site: Site, cache: Cache
) -> Content:
    return _cached(path, template, site, cache, lambda: drawn_up(path, template, values, site))


def drawn_up(path: str, template: str, values: dict[str, Any], site: Site) -> Content:
    page = site.render(template, path, **values)
    meta = {"wide": True, "widget": " ".join(getattr(page, "widgets", []))}
    return _finished(path, str(page), meta, [], site)


def polished(html: str) -> str:
    """What a written page needs once Markdown is done, whoever wrote it."""
    return silhouettes.clipped(with_anchored_folds(html))


def _cached(
    path: str, source: str, site: Site, cache: Cache, make: Callable[[], Content]
) -> Content:
    boards = site.catalogue.ks, site.catalogue.also, site.catalogue.colors
    settings = site.title, site.base_url, site.languages, boards, sorted(site.left_out)
    return Content(*cache.value(repr((path, source, settings)), make))


def _converted(path: str, text: str, site: Site) -> Content:
    markdown, meta = get_data(text)
    listings = Listings()
    name = f"{path.removesuffix('.html')}.md"
    markdown = prose.expand(markdown, name, text, site.context(path), listings)
    blocks = TrominoExtension(language=split(path)[0])
    converter = Markdown(extensions=[*EXTENSIONS, Formulas(), blocks], extension_configs=EXTENSIONS)
    html = _LINK_TO_A_SOURCE.sub(r"\1.html", with_whole_formulas(converter.convert(markdown)))
    headings = vars(converter)["toc_tokens"]
    return _finished(path, polished(listings.restored(html)), meta, headings, site)


def _finished(
    path: str, html: str, meta: dict[str, Any], headings: list[Any], site: Site
) -> Content:
    title = Markup(found[0]).striptags() if (found := _TITLE.search(html)) else path
    return Content(without_links(html, path, site.left_out), {"title": title, **meta}, headings)
