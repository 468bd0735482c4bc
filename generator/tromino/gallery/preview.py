"""Under `mkdocs serve`, make figures and gallery pages on request, so that reloads are quick."""

import mimetypes
from collections.abc import Callable, Iterable
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tromino import export
from tromino.figures import batch, illustrations
from tromino.figures.catalogue import Catalogue, Figure
from tromino.gallery import teaching
from tromino.gallery.pages import gallery_pages
from tromino.gallery.site import Site


def on_request(app: WSGIApplication, mount_path: str, site: Callable[[], Site]) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        is_ours = path.startswith(mount_path)
        body = _content(site(), path.removeprefix(mount_path)) if is_ours else None
        if body is None:
            return app(environ, start_response)
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        start_response("200 OK", [("Content-Type", kind), ("Content-Length", str(len(body)))])
        return [body]

    return serve


def paths(site: Site) -> set[str]:
    """All that is made on request."""
    figures = [*_by_path(site.catalogue), *illustrations.PATHS, batch.MANIFEST]
    return {*site.pages, *_decks(site), *(f"figures/{path}" for path in figures)}


def _content(site: Site, path: str) -> bytes | None:
    for page in path, f"{path}index.html":
        if page in site.pages:
            return gallery_pages(site.catalogue.ks)[page](site)
    if path in site.sources.own:
        return None
    if deck := _decks(site).get(path):
        return deck()
    if not path.startswith("figures/"):
        return None
    path = path.removeprefix("figures/")
    figures = _by_path(site.catalogue)
    scenes = illustrations.by_path(site.catalogue.colors)
    if path == batch.MANIFEST:
        return batch.manifest([batch.listed([*figures.values()], scenes)])
    if path in scenes:
        return export.render(scenes[path], path.rpartition(".")[2])
    return batch.content(figures[path], site.catalogue) if path in figures else None


def _decks(site: Site) -> dict[str, Callable[[], bytes]]:
    return teaching.decks(site.languages, site.catalogue.colors)


@lru_cache(maxsize=1)
def _by_path(catalogue: Catalogue) -> dict[str, Figure]:
    return {figure.path: figure for figure in catalogue.figures()}
