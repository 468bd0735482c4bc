"""What is known of a site. Each stage of the build makes a new Site that knows more."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

import jinja2

from tromino.errors import BuildError
from tromino.figures.catalogue import Catalogue
from tromino.gallery.accent import Accent
from tromino.gallery.languages import folder_of, section_of, split
from tromino.gallery.links import NOT_FOUND_PAGE, without_links
from tromino.gallery.menu import Entry, translated
from tromino.gallery.sources import Sources
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE, say


@dataclass(frozen=True)
class Identity:
    """What makes a site someone's own, besides its title and its pages."""

    languages: tuple[str, ...] = LANGUAGES
    accent: Accent | None = None
    description: str | None = None
    copyright: str | None = None
    sheets: Sequence[str] = ()
    scripts: Sequence[str] = ()
    host: Entry | None = None
    """The home page and the name of the site that this is a folder of."""


@dataclass(frozen=True)
class Site:
    """Templates know it as `site`, and courses have copies of those: keep its names."""

    title: str
    base_url: str | None
    catalogue: Catalogue
    identity: Identity
    environment: jinja2.Environment

    # Known once the files have been gathered.
    sources: Sources = field(default_factory=lambda: Sources(set(), set(), {}))
    written: Collection[str] = ()
    """The paths of the pages that come from Markdown."""
    pages: Collection[str] = ()
    """The paths of the gallery's pages."""
    menu: Sequence[Entry] = ()

    # Known once the pages have been read, as are the figures that they use.
    titles: Mapping[str, str] = field(default_factory=dict)
    """The title of each written page, by its path."""
    searched: Mapping[str, str] = field(default_factory=dict)
    """The HTML of each page that the search looks through."""

    @property
    def languages(self) -> tuple[str, ...]:
        return self.identity.languages

    def find(self, name: str, language: str) -> str | None:
        """The path of a page in a language, or else in another, if the site has it at all."""
        paths = (folder_of(each) + name for each in (language, SOURCE_LANGUAGE, *self.languages))
        return next(filter(self._has, paths), None)

    def _has(self, path: str) -> bool:
        return path in self.pages or path in self.written or path in self.sources.own

    def context(self, path: str) -> dict[str, Any]:
        """What every template knows about the page at `path`."""
        language, name = split(path)
        language = language if language in self.languages else self.languages[0]
        root = self.root_from(path)
        others = (other for other in self.languages if other != language)
        twins = {other: self._twin(path, other) for other in others}
        untitled = self.title == say("site.name")
        return {
            "site": self,
            "site_name": say("site.name", language) if untitled else self.title,
            "language": language,
            "path": path,
            "shared_path": name,
            "section": section_of(path),
            "root": root,
            "home": root + folder_of(language),
            "twins": twins,
            "say": say,
            "t": lambda name, **fields: say(name, language, **fields),
        }

    def _twin(self, path: str, language: str) -> str:
        """A page in another language, or else the first page of its section there, or else home."""
        names = split(path)[1], f"{section_of(path)}/index.html"
        nearest = (folder_of(language) + name for name in names)
        return next(filter(self._has, nearest), f"{folder_of(language)}index.html")

    def menu_in(self, language: str) -> list[Entry]:
        """The top menu. Its titles are known only once every page has been read."""
        return self._menus[language]

    @cached_property
    def _menus(self) -> dict[str, list[Entry]]:
        return {each: [*translated(self.menu, each, self.find, self.titles)] for each in LANGUAGES}

    def title_of(self, path: str) -> str:
        """What a menu calls a file of the site."""
        language, name = split(path)
        if name == "index.html":
            return say("site.name", language)
        return (
            next(translated([Entry(path)], language, self.find, self.titles), Entry(name)).title
            or name
        )

    def root_from(self, path: str) -> str:
        if path == NOT_FOUND_PAGE:
            # The host shows this page at any depth, so its links start from the host's root.
            return urlsplit(self.base_url or "/").path
        return "../" * path.count("/")

    def render(self, template: str, path: str, /, **values: Any) -> bytes:
        try:
            page = self.environment.get_template(f"pages/{template}")
            html = page.render(self.context(path), **values)
        except jinja2.TemplateError as error:
            raise BuildError(f"templates/pages/{template} failed for {path}: {error}") from error
        return without_links(html, path, self.sources.left_out).encode()


Make = Callable[[Site], bytes]
"""Makes a file, once all is known of the site."""
