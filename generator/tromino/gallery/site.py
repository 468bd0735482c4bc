"""What templates know of a site: its settings, and which pages it has."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import jinja2

from tromino.errors import BuildError
from tromino.gallery.languages import folder_of, section_of, split
from tromino.gallery.links import NOT_FOUND_PAGE
from tromino.gallery.settings import Settings
from tromino.phrases import SOURCE_LANGUAGE, say


@dataclass(frozen=True)
class Site(Settings):
    """Every path here is a published one, from the gallery's folder."""

    environment: jinja2.Environment
    own: frozenset[str]
    """The files that are the course's and not the package's."""
    pages: frozenset[str]
    """The course's and the package's."""
    left_out: frozenset[str]

    def find(self, name: str, language: str) -> str | None:
        """The path of a page in a language, or else in another, if the site has it at all."""
        paths = (folder_of(each) + name for each in (language, SOURCE_LANGUAGE, *self.languages))
        return next(filter(self._has, paths), None)

    def _has(self, path: str) -> bool:
        return path in self.pages or path in self.own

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

    def root_from(self, path: str) -> str:
        if path == NOT_FOUND_PAGE:
            # The host shows this page at any depth, so its links start from the host's root.
            return urlsplit(self.base_url or "/").path
        return "../" * path.count("/")

    def render(self, template: str, path: str, /, **values: Any) -> Any:
        """One of templates/pages/, filled in. The result has the text and the variables."""
        try:
            page = self.environment.get_template(f"pages/{template}")
            return page.make_module(self.context(path) | values)
        except jinja2.TemplateError as error:
            raise BuildError(f"templates/pages/{template} failed for {path}: {error}") from error

    def file(self, template: str, path: str, /, **values: Any) -> bytes:
        return str(self.render(template, path, **values)).encode()
