"""The gallery in one folder of a site that has another theme.

Ours is built apart, from a configuration of its own, before the host's old site is touched. The
host is only told our paths, so that its links to them pass. The files are copied in at the end.
"""

import posixpath
import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel, get_files
from mkdocs.structure.nav import Navigation

from tromino.errors import TrominoError
from tromino.figures.catalogue import Figure, figure_at
from tromino.figures.losses import losses, published_in
from tromino.files.replace import cannot_write
from tromino.gallery import apart, preview, settings
from tromino.gallery.building import Run, log
from tromino.gallery.site import Site
from tromino.notes.hooks import plain_errors

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

_LAST = -200
"""After the host's other plugins, so that none of them takes our files for the host's."""


class _Told(File):
    """One of our paths, for the host's links and `nav`. It is of no kind that a plugin works on."""

    def copy_file(self, dirty: bool = False) -> None:
        pass

    def _no(self) -> bool:
        return False

    is_documentation_page = is_static_page = is_media_file = is_javascript = is_css = _no


class Guest(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    site: Site
    folder: str

    def __init__(self) -> None:
        self._scratch = TemporaryDirectory(prefix="tromino-")
        self._out = Path(self._scratch.name, "site")
        self._built_from: apart.Plan | None = None

    def configure(self, options: settings.GalleryConfig, run: Run) -> None:
        self.folder = settings.checked_folder(options.path)
        self._options, self._run = options, run

    def close(self) -> None:
        self._scratch.cleanup()

    @plain_errors()
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        theirs = get_files(config)
        self._refuse_pages_in_our_folder(theirs)
        self._before = published_in(Path(self._run.last_site or config.site_dir, self.folder))
        plan = apart.plan(self._options, config, self.folder)
        linked = frozenset(self._linked_figures(theirs, config))
        if not self._run.on_request:
            plan = plan._replace(linked=linked)
        if plan != self._built_from:
            self._built = apart.build(plan, self._out, self._run)
            self._built_from = plan
            log.info(f"Built the tromino gallery for {self.folder}/")
        catalogue = self._built.catalogue
        self.site = replace(self._built, catalogue=replace(catalogue, used=catalogue.used | linked))
        self._paths = published_in(self._out)
        if self._run.on_request:
            self._paths |= preview.paths(self.site)

    def _linked_figures(self, theirs: Files, config: MkDocsConfig) -> Iterator[Figure]:
        """Each figure that the host's pages or `nav` name is published, whatever the range of k."""
        address = re.compile(rf"{re.escape(self.folder)}/figures/(k\d+/[\w-]+\.\w+)")
        texts = [
            page.content_bytes.decode("utf-8", "replace") for page in theirs.documentation_pages()
        ]
        for text in [*texts, *_addresses(config.nav)]:
            yield from filter(None, map(figure_at, address.findall(text)))

    def _refuse_pages_in_our_folder(self, files: Files) -> None:
        for file in files:
            # Some hosts ignore case.
            is_inside = f"{file.dest_uri}/".casefold().startswith(f"{self.folder}/".casefold())
            is_page = _is_page(file.dest_uri) or file.dest_uri == self.folder
            if is_inside and is_page and not file.inclusion.is_excluded():
                raise TrominoError(
                    f"{file.src_uri} would be published at {file.dest_uri}, but {self.folder}/ is "
                    "the gallery's folder; move the page, or set another 'path' for tromino-gallery"
                )

    @event_priority(_LAST)
    @plain_errors()
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._refuse_pages_in_our_folder(files)  # Plugins may have added some.
        # A file of the host's own, such as its version of the lecture, wins.
        published = (file.dest_uri for file in files if not file.inclusion.is_excluded())
        inside = f"{self.folder}/"
        self._theirs = {path.removeprefix(inside) for path in published if path.startswith(inside)}
        names = {path: path for path in self._paths}
        # People link to a page by the name of its source.
        names |= {f"{path.removesuffix('.html')}.md": path for path in names if _is_page(path)}
        for address in _addresses(config.nav):
            # MkDocs takes "tromino/" and "tromino/viewer.html?k=4" there for files' names.
            name = address.removeprefix(inside)
            if address.startswith(inside) and _page_at(name) in self._paths:
                names.setdefault(name, name)
        for name, path in names.items():
            if (source := inside + name) not in files.src_uris:
                file = _Told(
                    source, None, config.site_dir, False, inclusion=InclusionLevel.NOT_IN_NAV
                )
                file.dest_uri = file.url = inside + path
                files.append(file)

    @event_priority(100)
    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        """MkDocs reads a title from a page's source, and ours have none there."""
        for page in nav.pages:
            if isinstance(page.file, _Told) and page.title is None:
                path = _page_at(page.file.dest_uri.removeprefix(f"{self.folder}/"))
                page.title = self.site.title_of(path)

    @event_priority(_LAST)
    @plain_errors()
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        target = Path(config.site_dir, self.folder)
        try:
            for name in sorted(published_in(self._out) - self._theirs):
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(self._out / name, target / name)
        except OSError as error:
            raise cannot_write(target, error) from error
        notice = losses(self._before, published_in(target), "figures/")
        if notice and not self._run.serving:
            self._run.tell(notice)

    def on_serve(self, server: "LiveReloadServer", /, **_: Any) -> "LiveReloadServer":
        app = server.get_app() or server.serve_request
        mount_path = f"{server.mount_path}{self.folder}/"
        server.set_app(preview.on_request(app, mount_path, lambda: self.site))
        return server


def _is_page(path: str) -> bool:
    return path.endswith(".html")


def _page_at(address: str) -> str:
    """
    >>> _page_at("viewer.html?k=4"), _page_at("zh/"), _page_at("")
    ('viewer.html', 'zh/index.html', 'index.html')
    """
    path = urlsplit(address).path
    return path if posixpath.basename(path) else f"{path}index.html"


def _addresses(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, dict | list):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _addresses(item)
