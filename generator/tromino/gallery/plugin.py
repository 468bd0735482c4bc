"""The MkDocs plugin `tromino-gallery`. `tromino build` and `mkdocs build` both run through it."""

from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from tromino.errors import BuildError
from tromino.figures import kept
from tromino.figures.batch import Progress
from tromino.figures.cache import Cache
from tromino.gallery import last_site, preview, settings, sources, stubs, templating
from tromino.gallery.build import ROW_MARK, Build
from tromino.gallery.frame import Frame
from tromino.gallery.host_theme import HostTheme
from tromino.gallery.languages import split
from tromino.gallery.links import Pages
from tromino.gallery.own_theme import OwnTheme
from tromino.gallery.plan import Plan, plan_of
from tromino.notes.hooks import leave_out_worksheets, log, plain_errors

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

_FIRST, _LAST = 200, -200
"""Before and after the other plugins, whose priorities go from 100 to -100."""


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
    frame: Frame
    build: Build

    def __init__(self) -> None:
        self.run = Run()
        self._open = ExitStack()
        self._searching = ExitStack()
        # static-i18n builds each further language from within the first one's on_post_build.
        self._depth = 0

    def on_startup(self, *, command: str, dirty: bool) -> None:
        # Without live reloading, on_serve is never called. Only the command line tells of it.
        context = click.get_current_context(silent=True)
        reloads = context is not None and context.params.get("livereload", True)
        self.run = Run(command, on_request=command == "serve" and reloads)

    def on_config(self, config: MkDocsConfig) -> None:
        if not self._depth:
            self.frame = OwnTheme(config) if settings.has_our_theme(config) else HostTheme(config)

    @event_priority(_FIRST)
    @plain_errors()
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._depth += 1
        if self._depth > 1:
            return
        # Mistakes are named before the last site is touched.
        self._settings = settings.checked_settings(self.config, config, ())
        self.frame.configure(self._settings)
        folder, site = self._settings.folder, self.run.last_site or Path(config.site_dir)
        published = set(self.run.published)
        if self.run.command == "gh-deploy":
            published |= last_site.on_branch(config, f"{folder}figures/")
        if self.run.command != "serve":
            self._open.enter_context(self.frame.guarding(folder))
        last = last_site.gallery_in(site, folder)
        self._cache = Cache(last)
        if self.run.command != "serve" and not self.config.prune:
            published |= kept.in_folder(last / "figures")
            self._settings = settings.checked_settings(self.config, config, published)

    @event_priority(_FIRST)
    def _hide_worksheets(self, files: Files, /, **_: Any) -> None:
        leave_out_worksheets(files, self.run.tell)

    @event_priority(_LAST)
    @plain_errors()
    def _add_our_pages(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self._depth == 1:
            folder = Path(config.site_dir, self._settings.folder)
            self.build = Build(self._plan(files, config), self._cache, folder)
            if not self.run.on_request:
                self._open.enter_context(self.build.start())
        added = stubs.add(self.build.plan, files, config)
        self._paths = {stub.src_uri: path for path, stub in added.items()}
        self.frame.begin(self.build.plan, files, added)

    on_files = CombinedEvent(_hide_worksheets, _add_our_pages)

    def _plan(self, files: Files, config: MkDocsConfig) -> Plan:
        folder = self._settings.folder
        packaged = self.frame.sort_out(files, self._settings)
        shown = {n for n in packaged if sources.inclusion_of(n, folder, config).is_included()}
        return plan_of(
            self._settings,
            templating.environment(self.frame.folders),
            sources={sources.page_path(n): file for n, file in packaged.items() if n in shown},
            own=sources.published_in(folder, files),
            hidden=[sources.page_path(name) for name in packaged if name not in shown],
        )

    @event_priority(_FIRST)
    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self.frame.join_menu(nav)

    @plain_errors()
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        return self.frame.course_markdown(markdown, page)

    @event_priority(_FIRST)
    @plain_errors()
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        if path := self._paths.get(page.file.src_uri):
            content = self.build.content(path)
            stubs.fill(page, content)
            html = ROW_MARK if path in self.build.plan.rows else content.html
        return self.frame.page_html(html, page)

    def on_env(self, env: jinja2.Environment, /, **_: Any) -> jinja2.Environment:
        return self.frame.environment(env)

    @event_priority(_FIRST)
    def _before_search(self, context: Any, /, *, page: Page, **_: Any) -> None:
        context.update(self.frame.context(page))
        self._searching.enter_context(self.frame.searching(page))

    @event_priority(_LAST)
    def _after_search(self, context: Any, /, **_: Any) -> None:
        self._searching.close()

    on_page_context = CombinedEvent(_before_search, _after_search)

    @event_priority(_LAST)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if not (path := self._paths.get(page.file.src_uri)):
            return output
        tag = str(config.theme.get("language") or config.theme.get("locale"))
        if self._depth > 1 and not tag.startswith(split(path)[0]):
            # The page stays in the frame of the site's first language.
            return Path(page.file.abs_dest_path).read_text("utf-8")
        if path in self.build.plan.rows:
            self.build.take_frame(path, output)
        return output

    @event_priority(_LAST)
    @plain_errors()
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._depth -= 1
        if self._depth:
            return
        build, site = self.build, self.build.plan.site
        with self._open:
            pages = Pages(Path(config.site_dir))
            build.use(pages.linked_figures(site.folder, config.site_url))
            build.finish(self.frame.files(), self.run.progress)
            if self.run.command != "serve":
                self.frame.check(pages)
        # The preview goes on answering from the last whole build while the next is made.
        self._served = build, self.frame.files()
        if notice := kept.notice(site.catalogue, build.catalogue):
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
        def content(path: str) -> bytes | None:
            build, more = self._served
            return build.on_request(more, path)

        app = server.get_app() or server.serve_request
        server.set_app(preview.on_request(app, server.mount_path + self._settings.folder, content))
        return server
