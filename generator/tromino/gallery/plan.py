"""Every path of a site, and how to make it. The build, the preview and each theme read this."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from tromino import export
from tromino.draw.picture import Picture
from tromino.draw.views import picture_scene
from tromino.errors import BuildError
from tromino.figures import batch, cache
from tromino.figures.catalogue import Figure, Illustration, figure_at
from tromino.gallery import content, script_data, teaching, templating
from tromino.gallery.content import MAX_K_ON_ONE_PAGE, Content
from tromino.gallery.languages import folder_of, split
from tromino.gallery.links import NOT_FOUND_PAGE
from tromino.gallery.settings import Settings
from tromino.gallery.site import Site
from tromino.gallery.sources import is_shown, page_path, published_in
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

MakePage = Callable[[], Content]


@dataclass(frozen=True)
class Plan:
    """The figures are in the site's catalogue. No path in `site.own` is written."""

    site: Site
    pages: Mapping[str, MakePage]
    """MkDocs puts each in the theme's frame."""
    rows: Mapping[str, Mapping[str, MakePage]]
    """The row pages of each size and language. They are too many for MkDocs, so only the first is
    in `pages`, and the others borrow its frame. Its path is the key."""
    files: batch.Makers
    decks: batch.Makers

    def has(self, path: str) -> bool:
        """Whether the site has a path of ours, or would publish it for a page that links there."""
        listed = [MANIFEST], self.pages, self.files, self.decks, *self.rows.values()
        return any(path in each for each in listed) or bool(self.figure_at(path))

    def figure_at(self, path: str) -> Figure | Illustration | None:
        if (name := path.removeprefix("figures/")) == path:
            return None
        named = (each for each in self.site.catalogue.illustrations if each.path == name)
        return figure_at(name) or next(named, None)

    def path_of(self, file: File) -> str | None:
        """Which of `pages` a file of MkDocs' stands for, if any."""
        path = page_path(file.src_uri.removeprefix(self.site.folder))
        return path if file.src_uri.startswith(self.site.folder) and path in self.pages else None


def plan_of(
    settings: Settings,
    last: cache.Cache,
    sources: Mapping[str, Path],
    files: Files,
    config: MkDocsConfig,
) -> Plan:
    """`sources` has the package's Markdown by its pages' paths, and `files` are the course's."""
    own = published_in(settings.folder, files)
    if clash := sorted(_NOT_REPLACEABLE.intersection(own)):
        raise BuildError(f"the gallery writes {clash[0]} itself; rename the one in docs_dir")
    languages = settings.languages
    generated = {path: spec for each in LANGUAGES for path, spec in _gallery_pages(settings, each)}
    shown = [path for path in (*sources, *generated) if is_shown(path, settings.folder, config)]
    forwards = _forwards(languages, sources.keys() & shown, own)
    replaced = own.union(forwards)
    # The manual is in English whatever the site's languages.
    readable = (p for p in shown if split(p)[0] in languages or p.startswith(_MANUAL))
    ours = [path for path in readable if path not in replaced]
    site = Site(
        **vars(settings),
        environment=templating.environment([] if settings.folder else config.theme.dirs),
        own=own,
        pages=frozenset({*ours, *(path for path in own if path.endswith(".html"))}),
        left_out=frozenset({*sources, *generated}.difference(ours, replaced)),
    )
    pages: dict[str, MakePage] = {}
    sizes: dict[tuple[str, int], dict[str, MakePage]] = {}
    for path in ours:
        if path in sources:
            pages[path] = partial(content.written, path, sources[path], site, last)
            continue
        template, values = generated[path]
        make = partial(content.generated, path, template, values, site)
        if "row" in values:
            size = sizes.setdefault((split(path)[0], values["k"]), {})
            size[path] = make
        if "row" not in values or len(size) == 1:
            pages[path] = partial(content.cached, path, template, site, last, make)
    return Plan(
        site,
        pages,
        rows={next(iter(size)): size for size in sizes.values()},
        files=_files(site, forwards),
        decks=teaching.decks(languages, settings.catalogue.colors),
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


def _files(site: Site, forwards: Mapping[str, str]) -> batch.Makers:
    files = {NOT_FOUND_PAGE: partial(_not_found, site)} | script_data.files(site)
    for language in site.languages:
        for program in listing.PROGRAMS:
            path = f"{folder_of(language)}code/{program.file}"
            files[path] = partial(str.encode, program.source(language))
    for path, target in forwards.items():
        address = site.root_from(path) + target
        files[path] = partial(site.file, "forward.html", path, address=address)
    if site.base_url:
        paths = sorted(site.pages - {NOT_FOUND_PAGE})
        files["sitemap.xml"] = partial(site.file, "sitemap.xml", "sitemap.xml", paths=paths)
    return files


def _not_found(site: Site) -> bytes:
    root = site.root_from(NOT_FOUND_PAGE)
    homes = {language: root + folder_of(language) for language in site.languages}
    scene = picture_scene(Picture(2, (1, 2)).in_colors(site.catalogue.colors))
    picture = export.render(scene, "svg")
    return site.file("not-found.html", NOT_FOUND_PAGE, homes=homes, picture=picture.decode())
