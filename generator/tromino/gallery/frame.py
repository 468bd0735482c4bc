"""What a theme decides. The same plan goes in our theme's frame, or in another's."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from tromino.gallery.links import Pages
from tromino.gallery.plan import Plan
from tromino.gallery.settings import Settings
from tromino.gallery.site import Make


class Frame:
    """The methods are in the order of a build. Most need do nothing."""

    folders: list[Path]
    """Where the frame's templates are."""

    def __init__(self, config: MkDocsConfig) -> None:
        self.config = config

    def configure(self, settings: Settings) -> None:
        """Before the last site is touched."""

    def guarding(self, folder: str) -> AbstractContextManager[None]:
        """Keep the last site safe while the build runs."""
        raise NotImplementedError

    def sort_out(self, files: Files, settings: Settings) -> dict[str, Path]:
        """Settle which of the course's files are published, and return our pages' sources."""
        raise NotImplementedError

    def begin(self, plan: Plan, files: Files, stubs: Mapping[str, File]) -> None:
        self.plan, self.stubs = plan, stubs

    def join_menu(self, nav: Navigation) -> None:
        pass

    def course_markdown(self, markdown: str, page: Page) -> str:
        return markdown

    def page_html(self, html: str, page: Page) -> str:
        return html

    def environment(self, usual: jinja2.Environment) -> jinja2.Environment:
        return usual

    def context(self, page: Page) -> dict[str, Any]:
        return {}

    def searching(self, page: Page) -> AbstractContextManager[None]:
        """Lasts while MkDocs' search plugins read a page."""
        return nullcontext()

    def files(self) -> dict[str, Make]:
        """What the frame adds to the gallery's folder."""
        return {}

    def check(self, pages: Pages) -> None:
        """The last chance to stop a site from being published."""
