"""Under our theme we see to the whole site: its menu, search and links, and the course's pages."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from tromino.errors import BuildError
from tromino.files.bundled import TEMPLATES
from tromino.files.output import SERVED_DOTFILES, replacing
from tromino.gallery import content, menu, prose, search, sources, theme
from tromino.gallery.formulas import Formulas
from tromino.gallery.frame import Frame
from tromino.gallery.languages import split
from tromino.gallery.links import NOT_FOUND_PAGE, Pages, check_links
from tromino.gallery.listings import Listings
from tromino.gallery.plan import Plan
from tromino.gallery.settings import THEME, Settings
from tromino.gallery.site import Make, Site
from tromino.phrases import SOURCE_LANGUAGE


class OwnTheme(Frame):
    def __init__(self, config: MkDocsConfig) -> None:
        super().__init__(config)
        self._listings = Listings()
        self._titles: dict[str, str] = {}
        self._searched: dict[str, str] = {}
        # The published paths end in .html, which also lets the site work from file://.
        config.use_directory_urls = False
        # MkDocs' own sitemap carries the date, so no two days' builds would be alike.
        config.theme.static_templates.discard("sitemap.xml")
        installed = Path(theme.__file__).parent
        self.folders = [
            TEMPLATES / "theme" if f == installed else f for f in map(Path, config.theme.dirs)
        ]
        config.theme.dirs = list(map(str, self.folders))
        # A course's pages may use what ours do.
        for name, settings in content.EXTENSIONS.items():
            if not {name, f"markdown.extensions.{name}"} & set(config.markdown_extensions):
                config.markdown_extensions.append(name)
                config.mdx_configs[name] = dict(settings)
        config.markdown_extensions.append(Formulas())  # type: ignore[arg-type]

    def configure(self, settings: Settings) -> None:
        if settings.catalogue.colors and (blocks := self.config.plugins.get("tromino")):
            blocks.config["colors"] = blocks.config.get("colors") or list(settings.catalogue.colors)

    @contextmanager
    def guarding(self, folder: str) -> Iterator[None]:
        """MkDocs is about to empty site_dir, whoever's files are there. It gets a draft instead."""
        config, warnings = self.config, CountHandler(level=logging.WARNING)
        inputs = [Path(config.docs_dir), *self.folders]
        with replacing(Path(config.site_dir), "build", inputs) as draft, ExitStack() as undo:
            undo.callback(setattr, config, "site_dir", config.site_dir)
            config.site_dir = str(draft)
            for logger in map(logging.getLogger, ("mkdocs", "properdocs")):
                logger.addHandler(warnings)
                undo.callback(logger.removeHandler, warnings)
            yield
            # MkDocs would count these only after the site was published.
            if config.strict and warnings.counts:
                raise BuildError("MkDocs gave warnings in a strict build; mend what they name")

    def sort_out(self, files: Files, settings: Settings) -> dict[str, Path]:
        packaged = dict(sources.packaged_pages())
        for file in list(files):
            name = file.src_uri
            if name in packaged and self.config.theme.name != THEME:
                # In a checkout, docs_dir holds the package's pages themselves.
                packaged[name] = Path(file.abs_src_path or packaged[name])
                files.remove(file)
            elif name == "sitemap.xml":
                files.remove(file)
            elif name.partition("/")[0] in SERVED_DOTFILES:
                file.inclusion = (
                    InclusionLevel.INCLUDED
                )  # MkDocs leaves out all that start with a dot.
            elif split(name)[0] != SOURCE_LANGUAGE:
                level = sources.inclusion_of(name, "", self.config)
                if split(name)[0] not in settings.languages and file.is_documentation_page():
                    level = InclusionLevel.EXCLUDED
                if level.is_excluded():
                    file.inclusion = level
        return packaged

    def begin(self, plan: Plan, files: Files, stubs: Mapping[str, File]) -> None:
        super().begin(plan, files, stubs)
        choose = menu.course_menu if self.config.theme.name == THEME else menu.checkout_menu
        entries = choose(self.config.nav, files)
        # Its titles are known only once every page has been read.
        self._menu_in = cache(
            lambda language: [*menu.translated(entries, language, plan.site.find, self._titles)]
        )

    def course_markdown(self, markdown: str, page: Page) -> str:
        name, context = page.file.src_uri, self.plan.site.context(page.file.dest_uri)
        is_own = name not in sources.packaged_pages()
        if is_own and not split(name)[1].startswith(prose.LITERAL_FOLDER):
            markdown = prose.with_literal_code(markdown)
        return prose.expand(markdown, name, page.file.content_string, context, self._listings)

    def page_html(self, html: str, page: Page) -> str:
        path = page.file.dest_uri
        if path not in self.plan.pages:
            html = content.polished(self._listings.restored(html))
        self._titles[path] = Markup(page.title).striptags()
        if page.meta.get("search", True) and path != NOT_FOUND_PAGE and path not in self.plan.rows:
            self._searched[path] = html
        return html

    def environment(self, usual: jinja2.Environment) -> jinja2.Environment:
        ours = self.plan.site.environment
        ours.filters.update({**usual.filters, **ours.filters})
        return ours

    def context(self, page: Page) -> dict[str, Any]:
        return self.plan.site.context(page.file.dest_uri) | {
            "menu_in": self._menu_in,
            "titles": self._titles,
        }

    def files(self) -> dict[str, Make]:
        languages = self.plan.site.languages
        return {f"search/{each}.js": partial(self._search_index, each) for each in languages}

    def check(self, pages: Pages) -> None:
        # A size's rows are made alike, so the first stands for all.
        alike = {path for size in self.plan.rows.values() for path in size} - self.plan.rows.keys()
        check_links(pages, self.plan.site.base_url, self.plan.site.own, alike)

    def _search_index(self, language: str, site: Site) -> bytes:
        return search.index_script(
            (path, self._titles[path], html)
            for path, html in sorted(self._searched.items())
            if path == site.find(split(path)[1], language)
        )
