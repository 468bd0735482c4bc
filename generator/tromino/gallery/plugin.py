"""The MkDocs plugin `tromino-gallery`. `tromino build` and `mkdocs build` both run through it."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import click
import jinja2
from mkdocs.config import Config
from mkdocs.config import config_options as option
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from tromino.errors import BuildError
from tromino.files.output import SERVED_DOTFILES, replacing
from tromino.gallery import batch, catalogue, illustrations, preview, prose
from tromino.gallery.formulas import Formulas
from tromino.gallery.links import check_links
from tromino.gallery.pages import Site
from tromino.gallery.workers import checked_jobs
from tromino.notes.hooks import plain_errors
from tromino.notes.snippets import checked_base_url


class GalleryConfig(Config):  # type: ignore[no-untyped-call]
    min_k = option.Type(int, default=catalogue.DEFAULT_MIN_K)
    max_k = option.Type(int, default=catalogue.DEFAULT_MAX_K)
    also = option.Type(list, default=[])
    jobs = option.Optional(option.Type(int))


class _Deferred(File):
    """A file that MkDocs knows of, so that links to it pass, but that is made only when written."""

    make: Callable[[], bytes] | None = None
    """None for what the batch writes, or the preview makes on request."""

    def copy_file(self, dirty: bool = False) -> None:
        if self.make:
            path = Path(self.abs_dest_path)
            path.parent.mkdir(parents=True, exist_ok=True)
            with plain_errors():
                path.write_bytes(self.make())


class GalleryPlugin(BasePlugin[GalleryConfig]):  # type: ignore[no-untyped-call]
    site: Site
    progress: batch.Progress | None = None

    def __init__(self) -> None:
        self._serving = self._on_request = False
        self._output = ExitStack()
        self._warnings = CountHandler(level=logging.WARNING)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"
        # Without live reloading, on_serve is never called. Only the command line tells of it.
        context = click.get_current_context(silent=True)
        reloads = context is not None and context.params.get("livereload", True)
        self._on_request = self._serving and reloads

    @plain_errors()
    def on_config(self, config: MkDocsConfig) -> None:
        checked_jobs(self.config.jobs)
        chosen = catalogue.checked_catalogue(self.config.min_k, self.config.max_k, self.config.also)
        # The published paths end in .html, which also lets the site work from file://.
        config.use_directory_urls = False
        # MkDocs' own sitemap carries the date, so no two days' builds would be alike.
        config.theme.static_templates.discard("sitemap.xml")
        config.markdown_extensions.append(Formulas())  # type: ignore[arg-type]
        base_url = checked_base_url(config.site_url) if config.site_url else None
        self.site = Site(config.site_name, base_url, chosen, config.theme.dirs)

    @event_priority(100)
    @plain_errors()
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if self._serving:
            return
        # MkDocs is about to empty site_dir, whoever's files are there. It gets a draft to empty.
        sources = map(Path, [config.docs_dir, *config.theme.dirs])
        draft = self._output.enter_context(replacing(Path(config.site_dir), "build", sources))
        self._output.callback(setattr, config, "site_dir", config.site_dir)
        config.site_dir = str(draft)
        self._warnings.counts.clear()
        for log in map(logging.getLogger, ("mkdocs", "properdocs")):
            log.addHandler(self._warnings)
            self._output.callback(log.removeHandler, self._warnings)

    @plain_errors()
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.site.written = [file.dest_uri for file in files.documentation_pages()]
        for file in files:
            # MkDocs leaves out every name that starts with a dot.
            if file.src_uri.partition("/")[0] in SERVED_DOTFILES:
                file.inclusion = InclusionLevel.INCLUDED
        if stock := files.get_file_from_path("sitemap.xml"):
            files.remove(stock)
        made = self.site.generated()
        for name in illustrations.ILLUSTRATIONS:
            made[f"figures/{name}.svg"] = partial(illustrations.content, name)
        for path, make in {**made, f"figures/{batch.MANIFEST}": None}.items():
            if path in files.src_uris or path in self.site.written:
                raise BuildError(f"the gallery writes {path} itself; rename the one in docs_dir")
            on_request = self._on_request and path in self.site.pages
            _register(files, config, path, None if on_request else make)

    @plain_errors()
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        markdown = prose.expand(markdown, page.file.src_uri, page.file.dest_uri, self.site)
        for figure in prose.linked_figures(markdown, self.site.catalogue):
            self.site.use(figure)
            if f"figures/{figure.path}" not in files.src_uris:
                _register(files, config, f"figures/{figure.path}", None)
        return markdown

    def on_env(self, env: jinja2.Environment, /, **_: Any) -> jinja2.Environment:
        self.site.environment.filters.update({**env.filters, **self.site.environment.filters})
        return self.site.environment

    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        context.update(self.site.context(page.file.dest_uri))

    @event_priority(-100)
    @plain_errors()
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self._on_request:
            return
        with self._output:
            draft = Path(config.site_dir)
            others = illustrations.listings()
            batch.write_figures(
                self.site.catalogue, draft / "figures", self.config.jobs, self.progress, others
            )
            if not self._serving:
                check_links(draft, self.site.base_url)
            # MkDocs would count these only after the site was published.
            if config.strict and self._warnings.counts:
                raise BuildError("MkDocs gave warnings in a strict build; mend what they name")

    @plain_errors()
    def on_build_error(self, *, error: BaseException) -> None:
        self._output.__exit__(type(error), error, error.__traceback__)

    def on_shutdown(self) -> None:
        # Only an interrupted build is still open here.
        self.on_build_error(error=KeyboardInterrupt())

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> LiveReloadServer:
        app = preview.on_request(server.serve_request, server.mount_path, lambda: self.site)
        server.set_app(app)
        return server


def _register(
    files: Files, config: MkDocsConfig, path: str, make: Callable[[], bytes] | None
) -> None:
    file = _Deferred(path, None, config.site_dir, config.use_directory_urls)
    file.make = make
    files.append(file)
