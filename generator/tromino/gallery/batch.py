"""Draw, verify and write every figure of a catalogue, and the manifest."""

import json
import os
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from tromino import export
from tromino.draw.board import figure_scene
from tromino.draw.figure import Figure
from tromino.draw.scene import Scene
from tromino.gallery.catalogue import Catalogue, Entry
from tromino.gallery.verify import verify
from tromino.gallery.workers import share

MANIFEST = "manifest.json"
MANIFEST_VERSION = 1
_WORTH_SHARING = 80
"""Boards. Fewer are done before a second process has started."""

Progress = Callable[[int, int], None]
"""Told how many parts of the work are done, and of how many."""


def content(entry: Entry) -> bytes:
    """A file's bytes. Every format is made from a Scene whose SVG was verified."""
    if entry.all_steps:
        return export.render_pages([_drawn(frame)[0] for frame in entry.figure.frames("steps")])
    scene, svg = _drawn(entry.figure)
    return svg if entry.format == "svg" else export.render(scene, entry.format)


def write_figures(
    catalogue: Catalogue,
    folder: Path,
    jobs: int | None = None,
    progress: Progress | None = None,
    others: Iterable[dict[str, Any]] = (),
) -> None:
    """Fill `folder`. The manifest also lists `others`, which the caller writes."""
    extras = catalogue.extra_entries()
    for k in {*catalogue.ks, *(entry.figure.k for entry in extras)}:
        (folder / f"k{k}").mkdir(parents=True, exist_ok=True)
    tasks = [partial(_write_row, folder, catalogue, k, row) for k, row in catalogue.rows()]
    tasks += [partial(_write, folder, [entry]) for entry in extras]
    parts = [""] * len(tasks)
    jobs = jobs if catalogue.boards() > _WORTH_SHARING else 1
    for done, (index, part) in enumerate(share(tasks, jobs), 1):
        parts[index] = part
        if progress:
            progress(done, len(tasks))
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
def _drawn(figure: Figure) -> tuple[Scene, bytes]:
    scene = figure_scene(figure)
    svg = export.render(scene, "svg")
    verify(figure, svg.decode())
    return scene, svg


def _write_row(folder: Path, catalogue: Catalogue, k: int, row: int) -> str:
    return _write(folder, catalogue.row_entries(k, row))


def _write(folder: Path, entries: list[Entry]) -> str:
    for entry in entries:
        _create(f"{folder}/{entry.path}", content(entry))
    return listed(entry.listing() for entry in entries)


def _create(path: str, data: bytes) -> None:
    # A Path and a buffered stream for each of thousands of files cost as much as writing them.
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666)
    try:
        while data:
            data = data[os.write(file, data) :]
    finally:
        os.close(file)
