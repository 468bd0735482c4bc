"""The site's pages: what their templates know, and the pages that nobody writes by hand."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from tromino import export
from tromino.draw.picture import Picture, checked_picture
from tromino.draw.views import picture_scene
from tromino.errors import BuildError
from tromino.files.bundled import TEMPLATES
from tromino.gallery import illustrations, lesson, menu, script_data, search
from tromino.gallery.accent import Accent
from tromino.gallery.catalogue import Catalogue, Figure
from tromino.gallery.languages import folder_of, section_of, split
from tromino.gallery.links import NOT_FOUND_PAGE, without_links
from tromino.gallery.sources import Sources
from tromino.model import tile_count
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE, say, table

MAX_K_ON_ONE_PAGE = 4


class _Compiled(jinja2.BytecodeCache):
    """Keeps compiled templates between the preview's rebuilds. Jinja notices a changed source."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._code:
            bucket.bytecode_from_string(self._code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


@dataclass(frozen=True)
class Identity:
    """What makes a site someone's own, besides its title and its pages."""

    languages: tuple[str, ...] = LANGUAGES
    accent: Accent | None = None
    description: str | None = None
    copyright: str | None = None
    sheets: Sequence[str] = ()
    scripts: Sequence[str] = ()


class Site:
    def __init__(
        self,
        title: str,
        base_url: str | None,
        catalogue: Catalogue,
        theme: Sequence[str],
        identity: Identity | None = None,
    ) -> None:
        self.title = title
        self.base_url = base_url
        self.catalogue = catalogue
        self.written: list[str] = []
        """The paths of the pages that come from Markdown."""
        self.identity = identity or Identity()
        self.languages = self.identity.languages
        self.sources = Sources(set(), set(), {})
        self.menu: list[menu.Entry] = []
        self.titles: dict[str, str] = {}
        """The title of each written page, by its path."""
        self.searched: dict[str, str] = {}
        """The HTML of each page that the search looks through."""
        self._menus: dict[str, list[menu.Entry]] = {}
        self.environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader([*theme, TEMPLATES]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self.environment.filters.update(
            thousands="{:,}".format, scrollable=_scrollable, unbroken=_unbroken, under=_under
        )
        self.environment.globals.update(
            Figure=Figure,
            Picture=Picture,
            checked_picture=checked_picture,
            picture_scene=picture_scene,
            illustrations=illustrations,
            tile_count=tile_count,
            phrases_of=table,
            max_k_on_one_page=MAX_K_ON_ONE_PAGE,
            **script_data.TEMPLATE_NAMES,
            **lesson.TEMPLATE_NAMES,
        )
        self.pages = dict(self._gallery_pages())
        """The gallery's pages, and how to make each."""

    def use(self, figure: Figure) -> None:
        """Publish a figure because a page shows it."""
        self.catalogue = replace(self.catalogue, used=self.catalogue.used | {figure})

    def generated(self) -> dict[str, Callable[[], bytes] | None]:
        """Each file that no one writes by hand, and how to make it."""
        files: dict[str, Callable[[], bytes] | None] = dict(self.pages)
        files[NOT_FOUND_PAGE] = self._not_found
        files |= script_data.files(self) | lesson.files(self)
        for language in self.languages:
            files[f"search/{language}.js"] = partial(self._search_index, language)
        for path, target in self.sources.forwards.items():
            files[path] = partial(self.render, "forward.html", path, target=target)
        if self.base_url:
            files["sitemap.xml"] = lambda: self.render(
                "sitemap.xml", "sitemap.xml", paths=sorted([*self.written, *self.pages])
            )
        return files

    def find(self, name: str, language: str) -> str | None:
        """The path of a page in a language, or else in another, if the site has it at all."""
        paths = (folder_of(each) + name for each in (language, SOURCE_LANGUAGE, *self.languages))
        return next(filter(self._has, paths), None)

    def _has(self, path: str) -> bool:
        return path in self.pages or path in self.written or path in self.sources.own

    def context(self, path: str) -> dict[str, Any]:
        """What every template knows about the page at `path`."""
        language, name = split(path)
        language = language if language in self.languages else self.languages[0]
        root = self._root(path)
        twins = {other: folder_of(other) + name for other in self.languages if other != language}
        for other, twin in twins.items():
            if not self._has(twin):
                twins[other] = f"{folder_of(other)}index.html"
        untitled = self.title == say("site.name")
        return {
            "site": self,
            "site_name": say("site.name", language) if untitled else self.title,
            "language": language,
            "path": path,
            "shared_path": name,
            "section": section_of(path),
            "root": root,
            "home": root + folder_of(language),
            "twins": twins,
            "say": say,
            "t": lambda name, **fields: say(name, language, **fields),
        }

    def menu_in(self, language: str) -> list[menu.Entry]:
        """The top menu. Its titles are known only once every page has been read."""
        if language not in self._menus:
            entries = menu.translated(self.menu, language, self.find, self.titles)
            self._menus[language] = list(entries)
        return self._menus[language]

    def _root(self, path: str) -> str:
        if path == NOT_FOUND_PAGE:
            # The host shows this page at any depth, so its links start from the host's root.
            return urlsplit(self.base_url or "/").path
        return "../" * path.count("/")

    def _search_index(self, language: str) -> bytes:
        return search.index_script(
            (path, self.titles[path], html)
            for path, html in self.searched.items()
            if path == self.find(split(path)[1], language)
        )

    def _gallery_pages(self) -> list[tuple[str, Callable[[], bytes]]]:
        pages: list[tuple[str, str, dict[str, int]]] = [("index", "gallery.html", {})]
        for k in self.catalogue.ks:
            pages.append((f"k{k}", "boards.html", {"k": k}))
            if k > MAX_K_ON_ONE_PAGE:
                pages += [
                    (f"k{k}-r{row}", "row.html", {"k": k, "row": row}) for row in range(1 << k)
                ]
        return [
            (path, partial(self.render, template, path, **values))
            for language in LANGUAGES
            for name, template, values in pages
            for path in [f"{folder_of(language)}gallery/{name}.html"]
        ]

    def _not_found(self) -> bytes:
        root = self._root(NOT_FOUND_PAGE)
        homes = {language: root + folder_of(language) for language in self.languages}
        picture = export.render(
            picture_scene(self.catalogue.coloured(Picture(2, (1, 2)))), "svg"
        ).decode()
        return self.render("not-found.html", NOT_FOUND_PAGE, homes=homes, picture=picture)

    def render(self, template: str, path: str, /, **values: Any) -> bytes:
        try:
            page = self.environment.get_template(f"pages/{template}")
            html = page.render(self.context(path), **values)
        except jinja2.TemplateError as error:
            raise BuildError(f"templates/pages/{template} failed for {path}: {error}") from error
        return without_links(html, path, self.sources.left_out).encode()


def _under(address: str, root: str) -> str:
    """A file of the site from a page at some depth. Any other address stays as it is."""
    return address if urlsplit(address).scheme or address.startswith("/") else root + address


def _unbroken(html: str) -> Markup:
    """Mark short code, which a browser would break after the dashes of `--hole`."""
    return Markup(re.sub(r"<code>(?=[^<\n]{1,24}</code>)", '<code class="short">', html))


def _scrollable(html: str) -> Markup:
    """Tables and code may scroll sideways, so the keyboard must be able to reach them."""
    html = re.sub(r"(?s)<table>.*?</table>", r'<div class="table" tabindex="0">\g<0></div>', html)
    return Markup(html.replace("<pre>", '<pre tabindex="0">'))
