"""The MkDocs plugin `tromino-gallery`. `tromino build` and `mkdocs build` both run through it."""

from collections.abc import Callable, Collection
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from tromino.errors import BuildError
from tromino.figures import kept
from tromino.figures.batch import Progress
from tromino.figures.cache import Cache
from tromino.gallery import last_site, preview, settings, stubs
from tromino.gallery.build import FIRST, LAST, ROW_MARK, Build
from tromino.gallery.host_theme import HostTheme
from tromino.gallery.languages import split
from tromino.gallery.own_theme import OwnTheme
from tromino.gallery.plan import plan_of
from tromino.notes.hooks import leave_out_worksheets, log, plain_errors

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer


@dataclass
class Run:
    """How the build was started."""

    command: str = "build"
    on_request: bool = False
    """Whether the preview draws each figure when it is asked for, and the build draws none."""
    progress: Progress | None = None
    tell: Callable[[str], None] = log.info
    """Takes a notice. A warning would fail a strict build."""
    last_site: Path | None = None
    """Where the site is published, if MkDocs is given a draft to fill."""
    published: Collection[str] = ()
    """The figures that are published elsewhere than in the output folder."""


class GalleryPlugin(BasePlugin[settings.GalleryConfig]):  # type: ignore[no-untyped-call]
    """What every theme needs. The rest is a second plugin's, which this one adds to each build."""

    build: Build

    def __init__(self) -> None:
        self.run = Run()
        self._open = ExitStack()
        # static-i18n builds each further language from within the first one's on_post_build.
        self._depth = 0

    def on_startup(self, *, command: str, dirty: bool) -> None:
        # Without live reloading, on_serve is never called. Only the command line tells of it.
        context = click.get_current_context(silent=True)
        reloads = context is not None and context.params.get("livereload", True)
        self.run = Run(command, on_request=command == "serve" and reloads)

    @event_priority(FIRST)
    @plain_errors()
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._depth += 1
        if self._depth > 1:
            return
        # Mistakes are named before the last site is touched. What it keeps is added below.
        self._settings = settings.checked_settings(self.config, config, ())
        kind = OwnTheme if settings.has_our_theme(config) else HostTheme
        self._theme: OwnTheme | HostTheme = kind(config, self._settings)
        config.plugins["tromino-gallery/theme"] = self._theme
        folder, site = self._settings.folder, self.run.last_site or Path(config.site_dir)
        published = {*self.run.published, *last_site.on_mikes_branch(f"{folder}figures/")}
        if self.run.command == "gh-deploy":
            published |= last_site.on_branch(config, f"{folder}figures/")
        if self.run.command != "serve":
            self._open.enter_context(self._theme.guarding())
        last = last_site.gallery_in(site, folder)
        self._cache = Cache(last)
        if self.run.command != "serve" and not self.config.prune:
            published |= kept.in_folder(last / "figures")
            self._settings = settings.checked_settings(self.config, config, published)

    @event_priority(FIRST)
    def _hide_worksheets(self, files: Files, /, **_: Any) -> None:
        leave_out_worksheets(files, self.run.tell)

    @event_priority(LAST)
    @plain_errors()
    def _add_our_pages(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self._depth == 1:
            packaged = self._theme.sort_out(files)
            plan = plan_of(self._settings, self._cache, packaged, files, config)
            self.build = Build(plan, self._cache, Path(config.site_dir))
            self._open.enter_context(closing(self.build.batch))
            if not self.run.on_request:
                self.build.batch.start(plan.decks)
        stubs.add(self.build.plan, files, config)
        self._theme.begin(self.build, files)

    on_files = CombinedEvent(_hide_worksheets, _add_our_pages)

    @event_priority(FIRST)
    @plain_errors()
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        if not (path := self.build.plan.path_of(page.file)):
            return html
        content = self.build.plan.pages[path]()
        stubs.fill(page, content)
        return ROW_MARK if path in self.build.plan.rows else content.html

    @event_priority(LAST)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if not (path := self.build.plan.path_of(page.file)):
            return output
        tag = str(config.theme.get("language") or config.theme.get("locale"))
        if self._depth > 1 and not tag.startswith(split(path)[0]):
            # The page stays in the frame of the site's first language.
            return Path(page.file.abs_dest_path).read_text("utf-8")
        if path in self.build.plan.rows:
            self.build.take_frame(path, output)
        return output

    @event_priority(LAST)
    @plain_errors()
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._depth -= 1
        if self._depth:
            return
        build = self.build
        with self._open:
            build.use_linked_figures(config.site_url)
            build.write_cache([] if self.run.on_request else build.write_files(self.run.progress))
        # The preview goes on answering from the last whole build while the next is made.
        self._served = build
        if notice := kept.notice(self._settings.catalogue, build.catalogue):
            self.run.tell(notice)
        if self.run.command == "gh-deploy":
            last_site.deploy_without_work_folder(config)

    @plain_errors()
    def on_build_error(self, *, error: BaseException) -> None:
        self._depth = 0
        if isinstance(error, jinja2.TemplateNotFound):
            error = BuildError(str(error))  # It is an OSError, and would be blamed on the folder.
        self._open.__exit__(type(error), error, error.__traceback__)

    def on_shutdown(self) -> None:
        # Only an interrupted build is still open here.
        self.on_build_error(error=KeyboardInterrupt())

    def on_serve(self, server: "LiveReloadServer", /, **_: Any) -> "LiveReloadServer":
        app = server.get_app() or server.serve_request
        mount = server.mount_path + self._settings.folder
        server.set_app(preview.on_request(app, mount, lambda path: self._served.on_request(path)))
        return server
