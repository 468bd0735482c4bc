"""The pages and other files that nobody writes by hand, and how to make each."""

from functools import partial

from tromino import export
from tromino.draw.picture import Picture
from tromino.draw.views import picture_scene
from tromino.gallery import script_data, search
from tromino.gallery.languages import folder_of, split
from tromino.gallery.links import NOT_FOUND_PAGE
from tromino.gallery.site import Make, Site
from tromino.lesson import listing
from tromino.phrases import LANGUAGES

MAX_K_ON_ONE_PAGE = 4


def gallery_pages(ks: range) -> dict[str, Make]:
    """The gallery's pages, in every language."""
    pages: list[tuple[str, str, dict[str, object]]] = [("index", "gallery.html", {})]
    for k in ks:
        pages.append((f"k{k}", "boards.html", {"k": k}))
        if k > MAX_K_ON_ONE_PAGE:
            pages += [(f"k{k}-r{row}", "row.html", {"k": k, "row": row}) for row in range(1 << k)]
    return {
        path: partial(_page, template, path, values)
        for language in LANGUAGES
        for name, template, values in pages
        for path in [f"{folder_of(language)}gallery/{name}.html"]
    }


def other_files(site: Site) -> dict[str, Make]:
    files: dict[str, Make] = {NOT_FOUND_PAGE: _not_found, **script_data.files(site.languages)}
    for language in site.languages:
        files[f"search/{language}.js"] = partial(_search_index, language)
        for program in listing.PROGRAMS:
            path = f"{folder_of(language)}code/{program.file}"
            files[path] = partial(_download, program, language)
    for path, target in site.sources.forwards.items():
        files[path] = partial(_page, "forward.html", path, {"target": target})
    if site.base_url:
        files["sitemap.xml"] = _sitemap
    return files


def _page(template: str, path: str, values: dict[str, object], site: Site) -> bytes:
    return site.render(template, path, **values)


def _not_found(site: Site) -> bytes:
    root = site.root_from(NOT_FOUND_PAGE)
    homes = {language: root + folder_of(language) for language in site.languages}
    picture = export.render(picture_scene(site.catalogue.coloured(Picture(2, (1, 2)))), "svg")
    return site.render("not-found.html", NOT_FOUND_PAGE, homes=homes, picture=picture.decode())


def _search_index(language: str, site: Site) -> bytes:
    return search.index_script(
        (path, site.titles[path], html)
        for path, html in site.searched.items()
        if path == site.find(split(path)[1], language)
    )


def _download(program: listing.Program, language: str, _site: Site) -> bytes:
    return program.source(language).encode()


def _sitemap(site: Site) -> bytes:
    return site.render("sitemap.xml", "sitemap.xml", paths=sorted([*site.written, *site.pages]))
