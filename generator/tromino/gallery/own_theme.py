"""Under our theme we see to the whole site: its menu, search and links, and the course's pages."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from tromino.errors import BuildError
from tromino.files.bundled import TEMPLATES
from tromino.files.output import SERVED_DOTFILES, replacing
from tromino.gallery import content, menu, prose, search, sources, theme
from tromino.gallery.build import FIRST, Build
from tromino.gallery.formulas import Formulas
from tromino.gallery.languages import split
from tromino.gallery.links import NOT_FOUND_PAGE, check_links
from tromino.gallery.settings import THEME, Settings
from tromino.notes.hooks import plain_errors
from tromino.phrases import SOURCE_LANGUAGE


class OwnTheme(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """The gallery's plugin calls `guarding`, `sort_out` and `begin`, and MkDocs the rest."""

    def __init__(self, config: MkDocsConfig, settings: Settings) -> None:
        self._config, self._languages = config, settings.languages
        self._titles: dict[str, str] = {}
        self._searched: dict[str, str] = {}
        # The published paths end in .html, which also lets the site work from file://.
        config.use_directory_urls = False
        # MkDocs' own sitemap carries the date, so no two days' builds would be alike.
        config.theme.static_templates.discard("sitemap.xml")
        installed, ours = Path(theme.__file__).parent, str(TEMPLATES / "theme")
        config.theme.dirs = [ours if Path(f) == installed else f for f in config.theme.dirs]
        # A course's pages may use what ours do.
        for name, options in content.EXTENSIONS.items():
            if not {name, f"markdown.extensions.{name}"} & set(config.markdown_extensions):
                config.markdown_extensions.append(name)
                config.mdx_configs[name] = dict(options)
        config.markdown_extensions.append(Formulas())  # type: ignore[arg-type]
        if settings.catalogue.colors and (blocks := config.plugins.get("tromino")):
            blocks.config["colors"] = blocks.config.get("colors") or list(settings.catalogue.colors)

    @contextmanager
    def guarding(self) -> Iterator[None]:
        """MkDocs is about to empty site_dir, whoever's files are there. It gets a draft instead."""
        config, warnings = self._config, CountHandler(level=logging.WARNING)
        inputs = map(Path, [config.docs_dir, *config.theme.dirs])
        with replacing(Path(config.site_dir), "build", inputs) as draft, ExitStack() as undo:
            undo.callback(setattr, config, "site_dir", config.site_dir)
            config.site_dir = str(draft)
            for logger in map(logging.getLogger, ("mkdocs", "properdocs")):
                logger.addHandler(warnings)
                undo.callback(logger.removeHandler, warnings)
            yield
            plan = self._build.plan
            # A size's rows are made alike, so the first stands for all.
            alike = {path for size in plan.rows.values() for path in size} - plan.rows.keys()
            check_links(self._build.pages, plan.site.base_url, plan.site.own, alike)
            # MkDocs would count these only after the site was published.
            if config.strict and warnings.counts:
                raise BuildError("MkDocs gave warnings in a strict build; mend what they name")

    def sort_out(self, files: Files) -> dict[str, Path]:
        """Settle which of the course's files are published, and return our pages' sources."""
        packaged = dict(sources.packaged_pages())
        for file in list(files):
            name, language = file.src_uri, split(file.src_uri)[0]
            if self._config.theme.name != THEME and _is_packaged(name):
                # In a checkout, docs_dir holds the package's pages themselves.
                packaged[sources.page_path(name)] = Path(self._config.docs_dir, name)
                files.remove(file)
            elif name == "sitemap.xml":
                files.remove(file)
            elif name.partition("/")[0] in SERVED_DOTFILES:
                # MkDocs leaves out all that start with a dot.
                file.inclusion = InclusionLevel.INCLUDED
            elif language != SOURCE_LANGUAGE:
                if language not in self._languages and file.is_documentation_page():
                    file.inclusion = InclusionLevel.EXCLUDED
                elif (level := sources.inclusion_of(name, "", self._config)).is_excluded():
                    file.inclusion = level
        return packaged

    def begin(self, build: Build, files: Files) -> None:
        self._build, self._site = build, build.plan.site
        for language in self._languages:
            build.files[f"search/{language}.js"] = partial(self._search_index, language)
        entries = menu.entries_of(self._config.nav, files, self._config.theme.name != THEME)
        # Its titles are known only once every page has been read.
        self._menu_in = cache(
            lambda language: [*menu.translated(entries, language, self._site.find, self._titles)]
        )

    @plain_errors()
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        name, context = page.file.src_uri, self._site.context(page.file.dest_uri)
        if not _is_packaged(name) and not split(name)[1].startswith(prose.LITERAL_FOLDER):
            markdown = prose.with_literal_code(markdown)
        return prose.expand(markdown, name, page.file.content_string, context)

    @event_priority(FIRST - 1)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        path, plan = page.file.dest_uri, self._build.plan
        self._titles[path] = Markup(page.title).striptags()
        if path not in plan.pages:
            html = content.polished(html)
        if page.meta.get("search", True) and path != NOT_FOUND_PAGE and path not in plan.rows:
            self._searched[path] = html
        return html

    def on_env(self, env: jinja2.Environment, /, **_: Any) -> jinja2.Environment:
        ours = self._site.environment
        ours.filters.update({**env.filters, **ours.filters})
        return ours

    @event_priority(FIRST)
    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        context.update(self._site.context(page.file.dest_uri))
        context.update(menu_in=self._menu_in, titles=self._titles)

    def _search_index(self, language: str) -> bytes:
        return search.index_script(
            (path, self._titles[path], html)
            for path, html in sorted(self._searched.items())
            if path == self._site.find(split(path)[1], language)
        )


def _is_packaged(name: str) -> bool:
    return name.endswith(".md") and sources.page_path(name) in sources.packaged_pages()
