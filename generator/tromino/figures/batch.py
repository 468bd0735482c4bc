"""Draw, verify and write every figure of a catalogue, and the manifest."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from tromino import export
from tromino.draw.picture import Picture
from tromino.draw.scene import Scene
from tromino.draw.views import picture_scene
from tromino.figures.catalogue import Catalogue, Figure, listing
from tromino.figures.verify import verify
from tromino.figures.workers import Workers, checked_jobs

MANIFEST = "manifest.json"
MANIFEST_VERSION = 1
_WORTH_SHARING = 80
"""Boards of one SVG each. Fewer are done before a second process has started."""

_FILES_A_TASK = 64
"""A worker holds three tasks at a time. If they are long, the others end by waiting for it."""
_MAX_TASKS = 200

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


class Batch:
    """Fills a folder. It starts on the rules' figures at once, while the caller makes its pages."""

    def __init__(self, catalogue: Catalogue, folder: Path, jobs: int | None = None) -> None:
        self._folder = folder
        # The catalogue goes to a worker with every task, so it has no more than they need.
        self._rules = replace(catalogue, also=(), used=frozenset(), kept=frozenset())
        boards = catalogue.boards() + len(catalogue.kept)
        is_small = boards <= _WORTH_SHARING and len(catalogue.rules) == 1
        self._workers = Workers[Listed](1 if is_small else checked_jobs(jobs))

    def __enter__(self) -> "Batch":
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()

    def start(self) -> None:
        self._make_folders(f"k{k}" for k in self._rules.ks)
        write = partial(_write_boards, self._folder, self._rules)
        self._workers.add(partial(write, *share) for share in _shares(self._rules))

    def add(self, figures: Sequence[Figure], scenes: Mapping[str, Scene]) -> None:
        """Some figures that no rule gives, and the illustrations by their paths."""
        paths = [*(figure.path for figure in figures), *scenes]
        self._make_folders(path.partition("/")[0] for path in paths)
        # A kept range may have thousands, and a task for each would cost more than drawing it.
        size = 1 + len(figures) // _MAX_TASKS
        shares = (figures[start : start + size] for start in range(0, len(figures), size))
        self._workers.add(partial(_write, self._folder, self._rules, each) for each in shares)
        self._workers.add(partial(_write_scene, self._folder, *each) for each in scenes.items())

    def add_files(self, makers: Mapping[Path, Callable[[], bytes]]) -> None:
        """Files that the manifest does not list. One worker makes all, to import once."""
        self._workers.add([partial(_write_files, makers)])

    def finish(self, progress: Progress | None = None) -> None:
        results: Iterable[Any] = self._workers.results()
        parts = sorted(progress(results, len(self._workers)) if progress else results)
        (self._folder / MANIFEST).write_bytes(manifest([part for _, part in parts]))

    def _make_folders(self, names: Iterable[str]) -> None:
        for name in set(names):
            (self._folder / name).mkdir(parents=True, exist_ok=True)


def listed(figures: Sequence[Figure], scenes: Mapping[str, Scene] = {}) -> Listed:
    others = [listing(path, path.rpartition(".")[2], scenes[path].description) for path in scenes]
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


def _shares(catalogue: Catalogue) -> Iterator[tuple[int, range]]:
    """Each task's k, and the places of its holes in reading order."""
    for k in catalogue.ks:
        size = max(1, _FILES_A_TASK // len(catalogue.board_figures(k, (0, 0))))
        yield from ((k, range(4**k)[start : start + size]) for start in range(0, 4**k, size))


def _write_boards(folder: Path, catalogue: Catalogue, k: int, places: range) -> Listed:
    holes = (divmod(place, 1 << k) for place in places)
    figures = [figure for hole in holes for figure in catalogue.board_figures(k, hole)]
    return _write(folder, catalogue, figures)


def _write(folder: Path, catalogue: Catalogue, figures: Sequence[Figure]) -> Listed:
    for figure in figures:
        _create(f"{folder}/{figure.path}", content(figure, catalogue))
    return listed(figures)


def _write_scene(folder: Path, path: str, scene: Scene) -> Listed:
    _create(f"{folder}/{path}", export.render(scene, path.rpartition(".")[2]))
    return listed([], {path: scene})


def _write_files(makers: Mapping[Path, Callable[[], bytes]]) -> Listed:
    for path, make in makers.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(make())
    return listed([])


def _create(path: str, data: bytes) -> None:
    # A Path and a buffered stream for each of thousands of files cost as much as writing them.
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666)
    try:
        while data:
            data = data[os.write(file, data) :]
    finally:
        os.close(file)
