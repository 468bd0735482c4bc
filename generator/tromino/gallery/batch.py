"""Draw, verify and write every figure of a catalogue, and the manifest."""

import json
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from tromino import export
from tromino.draw.picture import Picture
from tromino.draw.scene import Scene
from tromino.draw.views import picture_scene
from tromino.gallery.catalogue import Catalogue, Figure
from tromino.gallery.verify import verify
from tromino.gallery.workers import share

MANIFEST = "manifest.json"
MANIFEST_VERSION = 1
_WORTH_SHARING = 20
"""Tasks. Fewer are done before a second process has started."""

Progress = Callable[[Iterable[Any], int], Iterable[Any]]
"""Passes on so many results, showing how far they have got."""


Listed = tuple[str, str]
"""Some of the manifest's `figures`, and some of its `views`, as JSON."""


def content(figure: Figure, catalogue: Catalogue) -> bytes:
    """A file's bytes. Every format is made from a Scene whose SVG was verified."""
    picture = catalogue.coloured(figure.picture)
    if picture.frames:
        pages = [_drawn(frame)[0] for frame in picture.sequence(picture.frames)]
        return export.render_pages(pages, figure.format)
    scene, svg = _drawn(picture)
    return svg if figure.format == "svg" else export.render(scene, figure.format)


def write_figures(
    catalogue: Catalogue,
    folder: Path,
    jobs: int | None = None,
    progress: Progress | None = None,
    others: Sequence[dict[str, Any]] = (),
) -> None:
    """Fill `folder`. `others` are the manifest's items for the illustrations."""
    extras = catalogue.extra_figures()
    for k in {*catalogue.ks, *(figure.picture.k for figure in extras)}:
        (folder / f"k{k}").mkdir(parents=True, exist_ok=True)
    # The workers get no more than they need: the catalogue goes to them with every task.
    rules = replace(catalogue, also=(), used=frozenset())
    tasks = [partial(_write_row, folder, rules, k, row) for k, row in catalogue.rows()]
    tasks += [partial(_write, folder, rules, [figure]) for figure in extras]
    for item in others:
        from tromino.gallery import illustrations

        scene = illustrations.scene(item["path"].rpartition(".")[0], catalogue.colors)
        tasks.append(partial(_write_scene, folder, scene, item))
    results = share(tasks, jobs if len(tasks) > _WORTH_SHARING else 1)
    parts = [part for _, part in sorted(progress(results, len(tasks)) if progress else results)]
    (folder / MANIFEST).write_bytes(manifest(parts))


def listed(figures: Sequence[Figure], others: Sequence[dict[str, Any]] = ()) -> Listed:
    plain = [figure.listing() for figure in figures if figure.is_plain]
    return _lines([*plain, *others]), _lines([f.listing() for f in figures if not f.is_plain])


def manifest(parts: Sequence[Listed]) -> bytes:
    figures, views = (",\n".join(filter(None, kind)) for kind in zip(*parts, strict=True))
    text = f'{{"version":{MANIFEST_VERSION},"figures":[\n{figures}\n],"views":[\n{views}\n]}}\n'
    # Only ASCII, so that a script reads it whatever its locale.
    return text.encode("ascii")


def _lines(items: list[dict[str, Any]]) -> str:
    return json.dumps(items, separators=(",", ":"))[1:-1].replace('},{"path"', '},\n{"path"')


@lru_cache(maxsize=32)
def _drawn(picture: Picture) -> tuple[Scene, bytes]:
    scene = picture_scene(picture)
    svg = export.render(scene, "svg")
    verify(picture, svg.decode())
    return scene, svg


def _write_row(folder: Path, catalogue: Catalogue, k: int, row: int) -> Listed:
    return _write(folder, catalogue, catalogue.row_figures(k, row))


def _write(folder: Path, catalogue: Catalogue, figures: list[Figure]) -> Listed:
    for figure in figures:
        _create(f"{folder}/{figure.path}", content(figure, catalogue))
    return listed(figures)


def _write_scene(folder: Path, scene: Scene, item: dict[str, Any]) -> Listed:
    (folder / item["path"]).parent.mkdir(exist_ok=True)
    _create(f"{folder}/{item['path']}", export.render(scene, item["format"]))
    return listed([], [item])


def _create(path: str, data: bytes) -> None:
    # A Path and a buffered stream for each of thousands of files cost as much as writing them.
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666)
    try:
        while data:
            data = data[os.write(file, data) :]
    finally:
        os.close(file)
