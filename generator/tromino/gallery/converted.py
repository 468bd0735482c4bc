"""The preview's memory of the package's pages, which MkDocs would convert again at each edit."""

from typing import NamedTuple

from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents


class _Converted(NamedTuple):
    markdown: str
    html: str
    title: str | None
    toc: TableOfContents
    anchors: set[str] | None


class ConvertedPages:
    def __init__(self) -> None:
        self._settings: object = None
        self._pages: dict[str, _Converted] = {}
        self._markdown: dict[str, str] = {}

    def start(self, settings: object) -> None:
        """Begin a build. What was converted under other settings is forgotten."""
        if settings != self._settings:
            self._settings, self._pages = settings, {}
        self._markdown = {}

    def to_convert(self, page: Page, markdown: str) -> str:
        """What MkDocs must convert: nothing, if the page is as it was."""
        if "```tromino" in markdown:
            return markdown  # Converting a block is what adds its figure to the site.
        self._markdown[page.file.src_uri] = markdown
        return "" if self._recalled(page) else markdown

    def html(self, page: Page, html: str) -> str:
        """The page's HTML, given what MkDocs made of `to_convert`."""
        if known := self._recalled(page):
            page.title, page.toc, page.present_anchor_ids = known.title, known.toc, known.anchors
            return known.html
        if (markdown := self._markdown.get(page.file.src_uri)) is not None:
            converted = _Converted(markdown, html, page.title, page.toc, page.present_anchor_ids)
            self._pages[page.file.src_uri] = converted
        return html

    def _recalled(self, page: Page) -> _Converted | None:
        known = self._pages.get(page.file.src_uri)
        return known if known and known.markdown == self._markdown.get(page.file.src_uri) else None
