"""Under another theme, our pages are some of the host's, in one folder of its site."""

import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, get_files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from tromino.files.bundled import TEMPLATES
from tromino.gallery import host_menu, last_site, search, sources
from tromino.gallery.frame import Frame
from tromino.gallery.languages import split
from tromino.gallery.plan import Plan, rendered
from tromino.gallery.settings import Settings
from tromino.gallery.site import Make, Site
from tromino.gallery.stubs import path_named
from tromino.notes.blocks import language_of

_ASSETS = TEMPLATES / "theme" / "assets"
_PIXELS_IN_A_REM = 16


class HostTheme(Frame):
    def __init__(self, config: MkDocsConfig) -> None:
        super().__init__(config)
        self.folders = [TEMPLATES / "theme"]
        self._forwards: dict[str, Make] = {}

    def configure(self, settings: Settings) -> None:
        sources.refuse_pages_in(settings.folder, get_files(self.config))

    def guarding(self, folder: str) -> AbstractContextManager[None]:
        return last_site.set_aside(Path(self.config.site_dir), folder)

    def sort_out(self, files: Files, settings: Settings) -> dict[str, Path]:
        sources.refuse_pages_in(settings.folder, files)  # Plugins may have added some.
        return sources.packaged_pages()

    def begin(self, plan: Plan, files: Files, stubs: Mapping[str, File]) -> None:
        super().begin(plan, files, stubs)
        theme, languages = self.config.theme, plan.site.languages
        language = language_of(theme.get("language") or theme.get("locale"))
        self._language = language if language in languages else languages[0]
        self._paths = {stub.src_uri: path for path, stub in stubs.items()}
        self._take_redirects()

    def _take_redirects(self) -> None:
        """mkdocs-redirects ends each target with a slash, which kills one that ends in .html."""
        redirects: dict[str, Any] = getattr(self.config.plugins.get("redirects"), "redirects", {})
        folder, others = self.plan.site.folder, dict(redirects)
        for old, new in redirects.items():
            if (path := path_named(str(new), folder)) and self.plan.has(path):
                page = File(old, None, "", self.config.use_directory_urls).dest_uri
                address = "../" * page.count("/") + folder + path + re.sub(r"^[^?#]*", "", new)
                forward = partial(rendered, "forward.html", path, address=address)
                self._forwards["../" * folder.count("/") + page] = forward
                del others[old]
        if redirects:
            vars(self.config.plugins["redirects"])["redirects"] = others

    def join_menu(self, nav: Navigation) -> None:
        host_menu.join(nav, self.plan, self.stubs, self._language, has_nav=bool(self.config.nav))

    def page_html(self, html: str, page: Page) -> str:
        if not (path := self._paths.get(page.file.src_uri)):
            return html
        page.meta["title"] = host_menu.title_of(path) or page.meta["title"]
        # These two are Material's.
        page.meta["hide"] = ["toc"] if page.meta.get("wide") else []
        page.meta["search"] = {"exclude": not self._is_searched(path)}
        return str(self.plan.site.render("hosted.html", path, html=Markup(html), meta=page.meta))

    @contextmanager
    def searching(self, page: Page) -> Iterator[None]:
        """The host's search is shown the students' prose, and no controls, programs or data."""
        path, whole = self._paths.get(page.file.src_uri), page.content or ""
        page.content = search.prose_of(whole) if path else whole
        yield
        page.content = whole
        if path and not self._is_searched(path):
            # MkDocs' own search has no way to pass over a page.
            index = getattr(self.config.plugins.get("search"), "search_index", None)
            entries = getattr(index, "_entries", [])
            while entries and entries[-1]["location"].startswith(page.url):
                entries.pop()

    def _is_searched(self, path: str) -> bool:
        language, name = split(path)
        return language == self._language and host_menu.is_for_students(name)

    def files(self) -> dict[str, Make]:
        scripts = {f"assets/{file.name}": partial(_copy, file) for file in _ASSETS.glob("*.js")}
        return {**scripts, "assets/hosted.css": _style_sheet, **self._forwards}


def _copy(file: Path, _site: Site) -> bytes:
    return file.read_bytes()


def _style_sheet(site: Site) -> bytes:
    """Our sheets, kept to our part of the page. Material's rem is a quarter larger than ours."""
    sheet = str(site.render("hosted.css", "assets/hosted.css"))
    return re.sub(
        r"([\d.]+)rem\b", lambda n: f"{float(n[1]) * _PIXELS_IN_A_REM:g}px", sheet
    ).encode()
