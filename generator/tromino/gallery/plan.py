"""Every path of a site, and how to make it. The build, the preview and each theme read this."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import jinja2

from tromino import export
from tromino.draw.picture import Picture
from tromino.draw.views import picture_scene
from tromino.errors import BuildError
from tromino.figures import batch, cache, illustrations
from tromino.figures.catalogue import figure_at
from tromino.gallery import content, script_data, teaching
from tromino.gallery.content import MAX_K_ON_ONE_PAGE, Content
from tromino.gallery.languages import folder_of, split
from tromino.gallery.links import NOT_FOUND_PAGE
from tromino.gallery.settings import Settings
from tromino.gallery.site import Make, Site
from tromino.lesson import listing
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE

HOME = "index.html"
DATA_SCRIPT = "assets/data.js"
MANIFEST = f"figures/{batch.MANIFEST}"
_MANUAL = "manual/"
_NOT_REPLACEABLE = {
    MANIFEST,
    DATA_SCRIPT,
    cache.PATH,
    *(f"assets/phrases-{language}.js" for language in LANGUAGES),
    *(f"search/{language}.js" for language in LANGUAGES),
}
"""Each describes this very build, so a course's copy would be out of date."""

MakePage = Callable[[Site, cache.Cache], Content]


@dataclass(frozen=True)
class Plan:
    """The figures are in the site's catalogue. A path that the course has filled is not here."""

    site: Site
    pages: Mapping[str, MakePage]
    """MkDocs puts each in the theme's frame."""
    rows: Mapping[str, Mapping[str, Callable[[], Content]]]
    """The row pages of each size and language. They are too many for MkDocs, so only the first is
    in `pages`, and the others borrow its frame. Its path is the key."""
    files: Mapping[str, Make]
    decks: batch.Makers

    def has(self, path: str) -> bool:
        """Whether the site has a path of ours, or would publish it for a page that links there."""
        figure = path.removeprefix("figures/")
        if figure != path:
            return path == MANIFEST or figure in illustrations.PATHS or bool(figure_at(figure))
        return any(
            path in each for each in (self.pages, self.files, self.decks, *self.rows.values())
        )


def plan_of(
    settings: Settings,
    environment: jinja2.Environment,
    sources: Mapping[str, Path],
    own: Collection[str],
    hidden: Collection[str],
) -> Plan:
    """`sources` has the package's Markdown by its pages' paths, less those that are `hidden`."""
    if clash := sorted(_NOT_REPLACEABLE.intersection(own)):
        raise BuildError(f"the gallery writes {clash[0]} itself; rename the one in docs_dir")
    languages = settings.languages
    forwards = _forwards(languages, sources, own)
    generated = {path: spec for each in LANGUAGES for path, spec in _gallery_pages(settings, each)}
    # The manual is in English whatever the site's languages.
    ours = {
        path
        for path in {*sources, *generated}.difference(own, forwards)
        if split(path)[0] in languages or path.startswith(_MANUAL)
    }
    site = Site(
        **vars(settings),
        environment=environment,
        own=frozenset(own),
        pages=frozenset({*ours, *(path for path in own if path.endswith(".html"))}),
        left_out=frozenset({*sources, *generated, *hidden}.difference(ours, own, forwards)),
    )
    pages: dict[str, MakePage] = {
        path: partial(content.written, path, sources[path]) for path in sources if path in ours
    }
    sizes: dict[tuple[str, int], dict[str, Callable[[], Content]]] = {}
    for path, (template, values) in generated.items():
        if path in ours and "row" in values:
            size = sizes.setdefault((split(path)[0], values["k"]), {})
            size[path] = partial(content.drawn_up, path, template, values, site)
        if path in ours and ("row" not in values or len(size) == 1):
            pages[path] = partial(content.generated, path, template, values)
    decks = teaching.decks(languages, settings.catalogue.colors)
    return Plan(
        site,
        pages,
        rows={next(iter(size)): size for size in sizes.values()},
        files={path: make for path, make in _files(site, forwards).items() if path not in own},
        decks={path: make for path, make in decks.items() if path not in own},
    )


def _forwards(
    languages: tuple[str, ...], sources: Collection[str], own: Collection[str]
) -> dict[str, str]:
    """Pages that only lead on, and where to. With no English, the course's pages at the top are in
    the language that remains, so its puzzle.html stands for zh/puzzle.html."""
    if SOURCE_LANGUAGE in languages:
        return {}
    folder = folder_of(languages[0])
    forwards = {folder + name: name for name in own if folder + name in sources}
    if HOME not in own:
        forwards[HOME] = folder + HOME
    return {path: target for path, target in forwards.items() if path not in own}


def _gallery_pages(
    settings: Settings, language: str
) -> Iterator[tuple[str, tuple[str, dict[str, Any]]]]:
    """Each page's path, with its template and that template's values."""
    folder = f"{folder_of(language)}gallery/"
    yield folder + HOME, ("gallery.html", {})
    for k in settings.published.ks:
        yield f"{folder}k{k}.html", ("boards.html", {"k": k})
        for row in range(1 << k if k > MAX_K_ON_ONE_PAGE else 0):
            yield f"{folder}k{k}-r{row}.html", ("row.html", {"k": k, "row": row})


def _files(site: Site, forwards: Mapping[str, str]) -> dict[str, Make]:
    files: dict[str, Make] = {NOT_FOUND_PAGE: _not_found, **script_data.files(site.languages)}
    for language in site.languages:
        for program in listing.PROGRAMS:
            path = f"{folder_of(language)}code/{program.file}"
            files[path] = partial(_download, program, language)
    for path, target in forwards.items():
        files[path] = partial(rendered, "forward.html", path, address=site.root_from(path) + target)
    if site.base_url:
        paths = sorted(site.pages - {NOT_FOUND_PAGE})
        files["sitemap.xml"] = partial(rendered, "sitemap.xml", "sitemap.xml", paths=paths)
    return files


def rendered(template: str, path: str, site: Site, **values: object) -> bytes:
    return str(site.render(template, path, **values)).encode()


def _not_found(site: Site) -> bytes:
    root = site.root_from(NOT_FOUND_PAGE)
    homes = {language: root + folder_of(language) for language in site.languages}
    picture = export.render(picture_scene(site.catalogue.coloured(Picture(2, (1, 2)))), "svg")
    return rendered("not-found.html", NOT_FOUND_PAGE, site, homes=homes, picture=picture.decode())


def _download(program: listing.Program, language: str, _site: Site) -> bytes:
    return program.source(language).encode()
