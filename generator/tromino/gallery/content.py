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
from tromino.gallery.search import TITLE, with_anchored_folds
from tromino.gallery.site import Site
from tromino.gallery.sources import source_name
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
_HIGHLIGHTED = re.compile(r"(?s)(<pre\b[^>]*><code\b[^>]*>)(\s*<span.*?)(?=</code></pre>)")
_PROGRAM_MARK = "TrominoProgramGoesHere"


class Content(NamedTuple):
    html: str
    meta: dict[str, Any]
    """Front matter. It has `title`, and may have `widget` and `wide`."""
    headings: list[Any]
    """As Markdown's `toc_tokens`."""


def written(path: str, source: Path, site: Site, cache: Cache) -> Content:
    text = source.read_text("utf-8-sig")
    return cached(path, text, site, cache, lambda: _converted(path, text, site))


def generated(path: str, template: str, values: dict[str, Any], site: Site) -> Content:
    page = site.render(template, path, **values)
    meta = {"wide": True, "widget": " ".join(getattr(page, "widgets", []))}
    return _finished(path, str(page), meta, [], site)


def cached(
    path: str, source: str, site: Site, cache: Cache, make: Callable[[], Content]
) -> Content:
    """The last build's page, if it had the same source and the same settings."""
    boards = site.catalogue.ks, site.catalogue.also, site.catalogue.colors
    settings = site.title, site.base_url, site.languages, boards, sorted(site.left_out)
    return Content(*cache.value(repr((path, source, settings)), make))


def polished(html: str) -> str:
    """What a written page needs once Markdown is done, whoever wrote it."""
    return silhouettes.clipped(with_anchored_folds(html))


def _converted(path: str, text: str, site: Site) -> Content:
    markdown, meta = get_data(text)
    markdown = prose.expand(markdown, source_name(path), text, site.context(path))
    blocks = TrominoExtension(language=split(path)[0])
    converter = Markdown(extensions=[*EXTENSIONS, Formulas(), blocks], extension_configs=EXTENSIONS)
    # The macros' programs are thousands of tags. Markdown would take 0.3 s to change none of them.
    programs = (found[2] for found in _HIGHLIGHTED.finditer(markdown))
    html = converter.convert(_HIGHLIGHTED.sub(rf"\1{_PROGRAM_MARK}", markdown))
    html = _LINK_TO_A_SOURCE.sub(r"\1.html", with_whole_formulas(html))
    html = re.sub(_PROGRAM_MARK, lambda _: next(programs), html)
    return _finished(path, polished(html), meta, vars(converter)["toc_tokens"], site)


def _finished(
    path: str, html: str, meta: dict[str, Any], headings: list[Any], site: Site
) -> Content:
    title = Markup(found[0]).striptags() if (found := TITLE.search(html)) else path
    return Content(without_links(html, path, site.left_out), {"title": title, **meta}, headings)
