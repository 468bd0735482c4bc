"""Under another theme, our pages are some of the host's, in one folder of its site."""

import re
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from markupsafe import Markup
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, get_files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from tromino.files.bundled import TEMPLATES
from tromino.gallery import host_menu, last_site, search, sources
from tromino.gallery.build import FIRST, LAST, Build
from tromino.gallery.languages import split
from tromino.gallery.settings import Settings
from tromino.gallery.stubs import path_named
from tromino.notes.blocks import language_of
from tromino.notes.hooks import plain_errors

_ASSETS = TEMPLATES / "theme" / "assets"
_PIXELS_IN_A_REM = 16


class HostTheme(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """The gallery's plugin calls `guarding`, `sort_out` and `begin`, and MkDocs the rest."""

    def __init__(self, config: MkDocsConfig, settings: Settings) -> None:
        self._config, self._folder = config, settings.folder
        self._forwards: dict[str, bytes] = {}
        sources.refuse_pages_in(self._folder, get_files(config))

    def guarding(self) -> AbstractContextManager[None]:
        return last_site.set_aside(Path(self._config.site_dir), self._folder)

    def sort_out(self, files: Files) -> dict[str, Path]:
        sources.refuse_pages_in(self._folder, files)  # Plugins may have added some.
        return sources.packaged_pages()

    def begin(self, build: Build, _files: Files) -> None:
        self._plan = build.plan
        theme, languages = self._config.theme, build.plan.site.languages
        language = language_of(theme.get("language") or theme.get("locale"))
        self._language = language if language in languages else languages[0]
        build.files |= {f"assets/{file.name}": file.read_bytes for file in _ASSETS.glob("*.js")}
        build.files["assets/hosted.css"] = self._style_sheet
        if plugin := self._config.plugins.get("redirects"):
            self._take_redirects(vars(plugin))

    def _take_redirects(self, plugin: dict[str, Any]) -> None:
        """mkdocs-redirects ends each target with a slash, which kills one that ends in .html."""
        left = plugin["redirects"] = dict(plugin.get("redirects", {}))
        for old, new in list(left.items()):
            if (path := path_named(str(new), self._folder)) and self._plan.has(path):
                page = File(old, None, "", self._config.use_directory_urls).dest_uri
                address = "../" * page.count("/") + self._folder + path
                address += re.sub(r"^[^?#]*", "", new)
                self._forwards[page] = self._plan.site.file("forward.html", path, address=address)
                del left[old]

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for page, content in self._forwards.items():
            write_file(content, f"{config.site_dir}/{page}")

    @event_priority(FIRST)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        ours = {path: f.page for f in files if (path := self._plan.path_of(f)) and f.page}
        host_menu.join(nav, self._plan.site, ours, self._language, has_nav=bool(config.nav))

    @event_priority(FIRST - 1)
    @plain_errors()
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        if not (path := self._plan.path_of(page.file)):
            return html
        page.meta["title"] = host_menu.title_of(path) or page.meta["title"]
        language, name = split(path)
        is_searched = language == self._language and host_menu.is_for_students(name)
        # These two are Material's.
        page.meta["hide"] = ["toc"] if page.meta.get("wide") else []
        page.meta["search"] = {"exclude": not is_searched}
        return str(self._plan.site.render("hosted.html", path, html=Markup(html), meta=page.meta))

    @event_priority(FIRST)
    def _before_search(self, _context: Any, /, *, page: Page, **_: Any) -> None:
        """The host's search is shown the students' prose, and no controls, programs or data."""
        self._whole = page.content or ""
        if self._plan.path_of(page.file):
            page.content = search.prose_of(self._whole)

    @event_priority(LAST)
    def _after_search(self, _context: Any, /, *, page: Page, **_: Any) -> None:
        if not self._plan.path_of(page.file):
            return
        page.content = self._whole
        # MkDocs' own search has no way to pass over a page.
        index = getattr(self._config.plugins.get("search"), "search_index", None)
        entries = getattr(index, "_entries", []) if page.meta["search"]["exclude"] else []
        while entries and entries[-1]["location"].startswith(page.url):
            entries.pop()

    on_page_context = CombinedEvent(_before_search, _after_search)

    def _style_sheet(self) -> bytes:
        """Our sheets, kept to our part of the page. Material's rem is a quarter more than ours."""
        sheet = str(self._plan.site.render("hosted.css", "assets/hosted.css"))
        sheet = re.sub(r"([\d.]+)rem\b", lambda n: f"{float(n[1]) * _PIXELS_IN_A_REM:g}px", sheet)
        return sheet.encode()
