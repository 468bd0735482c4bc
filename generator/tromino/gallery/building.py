"""The hooks that make an MkDocs build into our site, with the guards on its output."""

import logging
import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import jinja2
from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from tromino.errors import BuildError
from tromino.figures import batch, illustrations
from tromino.figures.catalogue import Figure, figure_at
from tromino.figures.losses import losses, published_in
from tromino.files.output import SERVED_DOTFILES, replacing
from tromino.gallery import (
    menu,
    pages,
    preview,
    prose,
    search,
    settings,
    silhouettes,
    sources,
    teaching,
)
from tromino.gallery.converted import ConvertedPages
from tromino.gallery.languages import split
from tromino.gallery.links import NOT_FOUND_PAGE, check_links, read_pages, without_links
from tromino.gallery.listings import Listings
from tromino.gallery.site import Make, Site
from tromino.notes.hooks import plain_errors

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

_NOT_REPLACEABLE = re.compile(
    r"figures/manifest\.json|assets/(data|phrases-\w+)\.js|search/\w+\.js"
)
"""Each describes this very build, so a course's copy would be out of date."""
log = logging.getLogger("mkdocs.plugins.tromino")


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


def _log_notice(notice: str) -> None:
    log.info(notice)  # A warning would fail a strict build.


@dataclass
class Run:
    """How the build was started."""

    serving: bool = False
    on_request: bool = False
    """Whether the preview draws each figure when it is asked for, and the build draws none."""
    progress: batch.Progress | None = None
    tell: Callable[[str], None] = _log_notice
    last_site: Path | None = None
    """Where the site is published, if MkDocs is given a draft to fill."""


class SiteBuild(BasePlugin[settings.GalleryConfig]):  # type: ignore[no-untyped-call]
    site: Site
    host: menu.Entry | None = None
    """The site that ours is a folder of."""
    linked: frozenset[Figure] = frozenset()
    """The figures that the host's pages link to."""
    _batch: batch.Batch

    def __init__(self) -> None:
        self.run = Run()
        self._converted = ConvertedPages()
        self._output = ExitStack()
        self._warnings = CountHandler(level=logging.WARNING)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        serving = command == "serve"
        # Without live reloading, on_serve is never called. Only the command line tells of it.
        context = click.get_current_context(silent=True)
        reloads = context is not None and context.params.get("livereload", True)
        self.run = Run(serving, serving and reloads)

    @plain_errors()
    def on_config(self, config: MkDocsConfig) -> None:
        self.site = settings.configured_site(self.config, config, self.host)
        self._course = config.theme.name == settings.THEME
        extensions = [each for each in config.markdown_extensions if isinstance(each, str)]
        self._converted.start((extensions, config.mdx_configs))
        # What reading the pages finds out.
        self._used = {*self.site.catalogue.used, *self.linked}
        self._listings = Listings()
        self._titles: dict[str, str] = {}
        self._searched: dict[str, str] = {}

    @event_priority(100)
    @plain_errors()
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if self.run.serving or self.run.on_request:
            return
        # MkDocs is about to empty site_dir, whoever's files are there. It gets a draft to empty.
        inputs = map(Path, [config.docs_dir, *config.theme.dirs])
        draft = self._output.enter_context(replacing(Path(config.site_dir), "build", inputs))
        self._before = published_in(Path(config.site_dir))
        self._output.callback(setattr, config, "site_dir", config.site_dir)
        config.site_dir = str(draft)
        self._warnings.counts.clear()
        for logger in map(logging.getLogger, ("mkdocs", "properdocs")):
            logger.addHandler(self._warnings)
            self._output.callback(logger.removeHandler, self._warnings)

    @plain_errors()
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in files:
            # MkDocs leaves out every name that starts with a dot.
            if file.src_uri.partition("/")[0] in SERVED_DOTFILES:
                file.inclusion = InclusionLevel.INCLUDED
        if stock := files.get_file_from_path("sitemap.xml"):
            files.remove(stock)
        if not self.run.on_request:
            self._start_batch(files, config)
        found = sources.gather(files, config, self.site.languages, self._course)
        written = [file.dest_uri for file in files.documentation_pages()]
        self.site = replace(self.site, sources=found, written=written)
        self._add_generated(files, config)
        choose = menu.course_menu if self._course else menu.checkout_menu
        entries = choose(config.nav, sources.own_names(files, found.own), files)
        self.site = replace(self.site, menu=entries)

    def _start_batch(self, files: Files, config: MkDocsConfig) -> None:
        catalogue, folder = self.site.catalogue, Path(config.site_dir, "figures")
        for file in [each for each in files if each.src_uri.startswith("figures/")]:
            # A copy in docs_dir must not race the batch for a published path.
            figure = figure_at(file.src_uri.removeprefix("figures/"))
            if figure and catalogue.has_by_rule(figure):
                files.remove(file)
        self._batch = self._output.enter_context(batch.Batch(catalogue, folder, self.config.jobs))
        decks = teaching.decks(self.site.languages, catalogue.colors).items()
        ours = {path: make for path, make in decks if path not in files.src_uris}
        self._batch.add_files({Path(config.site_dir, path): make for path, make in ours.items()})
        self._batch.start()

    def _add_generated(self, files: Files, config: MkDocsConfig) -> None:
        site = self.site
        gallery = pages.gallery_pages(site.catalogue.ks)
        made: dict[str, Make | None] = {**gallery, **pages.other_files(site)}
        made |= dict.fromkeys(f"figures/{path}" for path in [*illustrations.PATHS, batch.MANIFEST])
        made |= dict.fromkeys(teaching.decks(site.languages, site.catalogue.colors))
        replaced = {path for path in made if path in site.sources.own or path in site.written}
        for path in sorted(replaced):
            if _NOT_REPLACEABLE.fullmatch(path):
                raise BuildError(f"the gallery writes {path} itself; rename the one in docs_dir")
        unwanted = {path for path in gallery if split(path)[0] not in site.languages} - replaced
        shown = gallery.keys() - unwanted - replaced
        for path, make in made.items():
            if path not in files.src_uris:
                is_written = path not in replaced | unwanted
                on_request = self.run.on_request and path in shown
                self._register(files, config, path, make if is_written and not on_request else None)
        found = site.sources._replace(left_out=site.sources.left_out | unwanted)
        self.site = replace(site, sources=found, pages=shown)

    def _register(self, files: Files, config: MkDocsConfig, path: str, make: Make | None) -> None:
        file = _Deferred(path, None, config.site_dir, config.use_directory_urls)
        file.make = (lambda: make(self.site)) if make else None
        files.append(file)

    @plain_errors()
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        is_own = self._course and page.file.src_uri not in sources.packaged_pages()
        markdown = prose.expand(markdown, page.file, self.site, self._listings, literal_code=is_own)
        for figure in prose.linked_figures(markdown):
            self._used.add(figure)
            if f"figures/{figure.path}" not in files.src_uris:
                self._register(files, config, f"figures/{figure.path}", None)
        # A course's page may include other files, and front matter may set a title.
        if (
            self.run.serving
            and page.file.dest_uri not in self.site.sources.own
            and "title" not in page.meta
        ):
            return self._converted.to_convert(page, markdown)
        return markdown

    @event_priority(-50)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        site, path = self.site, page.file.dest_uri
        html = self._listings.restored(self._converted.html(page, html))
        if path not in site.sources.own:
            html = without_links(html, path, site.sources.left_out)
        html = search.with_anchored_folds(html)
        self._titles[path] = Markup(page.title).striptags()
        if page.meta.get("search", True) and path != NOT_FOUND_PAGE:
            self._searched[path] = html
        return silhouettes.clipped(html)

    def on_env(self, env: jinja2.Environment, /, **_: Any) -> jinja2.Environment:
        catalogue = replace(self.site.catalogue, used=frozenset(self._used))
        site = replace(self.site, catalogue=catalogue, titles=self._titles, searched=self._searched)
        # The preview goes on answering from the last whole Site while the next is made.
        self.site = self._whole = site
        site.environment.filters.update({**env.filters, **site.environment.filters})
        return site.environment

    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        context.update(self.site.context(page.file.dest_uri))

    @event_priority(-100)
    @plain_errors()
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.run.on_request:
            return
        with self._output:
            draft, catalogue = Path(config.site_dir), self.site.catalogue
            scenes = illustrations.by_path(catalogue.colors).items()
            ours = {path: s for path, s in scenes if f"figures/{path}" not in self.site.sources.own}
            self._batch.add(catalogue.extra_figures(with_kept=True), ours)
            read = read_pages(draft)
            self._batch.finish(self.run.progress)
            if not self.run.serving:
                outside = [self.host.path] if self.host else []
                check_links(draft, read, self.site.base_url, self.site.sources.own, outside)
            # MkDocs would count these only after the site was published.
            if config.strict and self._warnings.counts:
                raise BuildError("MkDocs gave warnings in a strict build; mend what they name")
            after = published_in(draft)
        if not self.run.serving and (notice := losses(self._before, after, "figures/")):
            self.run.tell(notice)

    @plain_errors()
    def on_build_error(self, *, error: BaseException) -> None:
        if isinstance(error, jinja2.TemplateNotFound):
            error = BuildError(str(error))  # It is an OSError, and would be blamed on the folder.
        self._output.__exit__(type(error), error, error.__traceback__)

    def on_shutdown(self) -> None:
        # Only an interrupted build is still open here.
        self.on_build_error(error=KeyboardInterrupt())

    def on_serve(self, server: "LiveReloadServer", /, **_: Any) -> "LiveReloadServer":
        app = preview.on_request(server.serve_request, server.mount_path, lambda: self._whole)
        server.set_app(app)
        return server
