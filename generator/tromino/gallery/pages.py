"""The site's pages: what their templates know, and the pages that nobody writes by hand."""

import posixpath
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from tromino import export
from tromino.draw.board import picture_scene
from tromino.draw.picture import Picture, checked_picture
from tromino.errors import BuildError
from tromino.files.bundled import TEMPLATES
from tromino.gallery import illustrations, lesson, script_data
from tromino.gallery.catalogue import Catalogue, Figure
from tromino.gallery.links import NOT_FOUND_PAGE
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


class Site:
    def __init__(
        self, title: str, base_url: str | None, catalogue: Catalogue, theme: Sequence[str]
    ) -> None:
        self.title = title
        self.base_url = base_url
        self.catalogue = catalogue
        self.written: list[str] = []
        """The paths of the pages that come from Markdown."""
        self.environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader([*theme, TEMPLATES]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self.environment.filters.update(thousands="{:,}".format, scrollable=_scrollable)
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
        if self.base_url:
            files["sitemap.xml"] = lambda: self.render(
                "sitemap.xml", "sitemap.xml", paths=sorted([*self.written, *self.pages])
            )
        return files

    def context(self, path: str) -> dict[str, Any]:
        """What every template knows about the page at `path`."""
        language = path.partition("/")[0]
        language = language if language in LANGUAGES else SOURCE_LANGUAGE
        root = "../" * path.count("/")
        shared = path.removeprefix(_folder(language))
        twins = {other: _folder(other) + shared for other in LANGUAGES if other != language}
        for other, twin in twins.items():
            if twin not in self.pages and twin not in self.written:
                twins[other] = f"{_folder(other)}index.html"
        untitled = self.title == say("site.name")
        return {
            "site": self,
            "site_name": say("site.name", language) if untitled else self.title,
            "language": language,
            "path": path,
            "section": posixpath.splitext(shared)[0].partition("/")[0],
            "root": root,
            "home": root + _folder(language),
            "twins": twins,
            "say": say,
            "t": lambda name, **fields: say(name, language, **fields),
        }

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
            for path in [f"{_folder(language)}gallery/{name}.html"]
        ]

    def _not_found(self) -> bytes:
        # The host shows this page at any depth, so its links start from the host's root.
        root = urlsplit(self.base_url or "/").path
        homes = {language: root + _folder(language) for language in LANGUAGES}
        picture = export.render(picture_scene(Picture(2, (1, 2))), "svg").decode()
        return self.render("not-found.html", NOT_FOUND_PAGE, homes=homes, picture=picture)

    def render(self, template: str, path: str, /, **values: Any) -> bytes:
        try:
            page = self.environment.get_template(f"pages/{template}")
            return page.render(self.context(path), **values).encode()
        except jinja2.TemplateError as error:
            raise BuildError(f"templates/pages/{template} failed for {path}: {error}") from error


def _folder(language: str) -> str:
    return "" if language == SOURCE_LANGUAGE else f"{language}/"


def _scrollable(html: str) -> Markup:
    """Tables and code may scroll sideways, so the keyboard must be able to reach them."""
    html = re.sub(r"(?s)<table>.*?</table>", r'<div class="table" tabindex="0">\g<0></div>', html)
    return Markup(html.replace("<pre>", '<pre tabindex="0">'))
