"""Draw, verify and write every figure of a catalogue, and the manifest."""

import json
import os
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from tromino import export
from tromino.draw.board import picture_scene
from tromino.draw.picture import Picture
from tromino.draw.scene import Scene
from tromino.gallery.catalogue import Catalogue, Figure
from tromino.gallery.verify import verify
from tromino.gallery.workers import share

MANIFEST = "manifest.json"
MANIFEST_VERSION = 1
_WORTH_SHARING = 80
"""Boards. Fewer are done before a second process has started."""

Progress = Callable[[Iterable[Any], int], Iterable[Any]]
"""Passes on so many results, showing how far they have got."""


def content(figure: Figure) -> bytes:
    """A file's bytes. Every format is made from a Scene whose SVG was verified."""
    picture = figure.picture
    if picture.frames:
        return export.render_pages([_drawn(each)[0] for each in picture.sequence(picture.frames)])
    scene, svg = _drawn(picture)
    return svg if figure.format == "svg" else export.render(scene, figure.format)


def write_figures(
    catalogue: Catalogue,
    folder: Path,
    jobs: int | None = None,
    progress: Progress | None = None,
    others: Iterable[dict[str, Any]] = (),
) -> None:
    """Fill `folder`. The manifest also lists `others`, which the caller writes."""
    extras = catalogue.extra_figures()
    for k in {*catalogue.ks, *(figure.picture.k for figure in extras)}:
        (folder / f"k{k}").mkdir(parents=True, exist_ok=True)
    tasks = [partial(_write_row, folder, catalogue, k, row) for k, row in catalogue.rows()]
    tasks += [partial(_write, folder, [figure]) for figure in extras]
    results = share(tasks, jobs if catalogue.boards() > _WORTH_SHARING else 1)
    parts = [part for _, part in sorted(progress(results, len(tasks)) if progress else results)]
    (folder / MANIFEST).write_bytes(manifest([*parts, listed(others)]))


def listed(items: Iterable[dict[str, Any]]) -> str:
    """Some of the manifest's items, one a line."""
    text = json.dumps(list(items), separators=(",", ":"))
    return text[1:-1].replace('},{"path"', '},\n{"path"')


def manifest(parts: Iterable[str]) -> bytes:
    # Only ASCII, so that a script reads it whatever its locale.
    figures = ",\n".join(filter(None, parts))
    return f'{{"version":{MANIFEST_VERSION},"figures":[\n{figures}\n]}}\n'.encode("ascii")


@lru_cache(maxsize=32)
def _drawn(picture: Picture) -> tuple[Scene, bytes]:
    scene = picture_scene(picture)
    svg = export.render(scene, "svg")
    verify(picture, svg.decode())
    return scene, svg


def _write_row(folder: Path, catalogue: Catalogue, k: int, row: int) -> str:
    return _write(folder, catalogue.row_figures(k, row))


def _write(folder: Path, figures: list[Figure]) -> str:
    for figure in figures:
        _create(f"{folder}/{figure.path}", content(figure))
    return listed(figure.listing() for figure in figures)


def _create(path: str, data: bytes) -> None:
    # A Path and a buffered stream for each of thousands of files cost as much as writing them.
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666)
    try:
        while data:
            data = data[os.write(file, data) :]
    finally:
        os.close(file)
