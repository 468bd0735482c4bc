"""Draw, verify and write every figure of a catalogue, and the manifest."""

import json
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from tromino import export
from tromino.draw.picture import Picture
from tromino.draw.scene import Scene
from tromino.draw.views import picture_scene
from tromino.figures.cache import LastFiles, seal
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

Makers = Mapping[str, Callable[[], bytes]]
"""How to make each of some files, by its path."""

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


class Target(NamedTuple):
    """Where a batch writes."""

    folder: Path
    figures: str = ""
    """The figures' folder within it, such as "figures/"."""
    last: LastFiles | None = None
    taken: Collection[str] = ()
    """The paths at which a site has files of its own."""

    def write(self, key: str, makers: Makers) -> str:
        """Write files, from the last site if it has them unchanged, and return their seal."""
        paths = [path for path in makers if path not in self.taken]
        if unchanged := self.last and self.last.unchanged(key, paths):
            files, sealed = unchanged
        else:
            files = {path: makers[path]() for path in paths}
            sealed = seal(key, files) if self.last else ""
        for folder in {path.rpartition("/")[0] for path in paths}:
            (self.folder / folder).mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            _create(f"{self.folder}/{path}", data)
        return sealed


class Batch:
    """Fills a folder. It starts on each task at once, while the caller makes its pages."""

    def __init__(self, catalogue: Catalogue, target: Target, jobs: int | None = None) -> None:
        self._target = target
        # The catalogue goes to a worker with every task, so it has no more than they need.
        self._rules = replace(catalogue, also=(), used=frozenset(), kept=frozenset())
        boards = catalogue.boards() + len(catalogue.kept)
        is_small = boards <= _WORTH_SHARING and len(catalogue.rules) == 1
        self._workers = Workers[tuple[str, Listed]](1 if is_small else checked_jobs(jobs))

    def __enter__(self) -> "Batch":
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()

    def add_boards(self) -> None:
        """The figures that the rules give."""
        write = partial(_write_boards, self._target, self._rules)
        self._workers.add(partial(write, *share) for share in _shares(self._rules))

    def add_figures(self, figures: Sequence[Figure]) -> None:
        # A kept range may have thousands, and a task for each would cost more than drawing it.
        size = 1 + len(figures) // _MAX_TASKS
        shares = (figures[start : start + size] for start in range(0, len(figures), size))
        self._workers.add(partial(_write, self._target, self._rules, each) for each in shares)

    def add_illustrations(self, paths: Iterable[str]) -> None:
        write = partial(_write_illustration, self._target, self._rules.colors)
        self._workers.add(partial(write, path) for path in paths)

    def add_files(self, makers: Makers) -> None:
        """Files that only the colours decide, and that the manifest does not list."""
        self._workers.add([partial(_write_files, self._target, self._rules.colors, makers)])

    def finish(self, progress: Progress | None = None) -> list[str]:
        """Wait for every task, write the manifest, and return the seals."""
        results: Iterable[Any] = self._workers.results()
        done = [
            each
            for _, each in sorted(progress(results, len(self._workers)) if progress else results)
        ]
        file = self._target.folder / f"{self._target.figures}{MANIFEST}"
        file.write_bytes(manifest([part for _, part in done]))
        return [sealed for sealed, _ in done]


def listed(figures: Sequence[Figure], illustrated: Iterable[str] = ()) -> Listed:
    others = [listing(path, path.rpartition(".")[2], _alt(path)) for path in illustrated]
    plain = [figure.listing() for figure in figures if figure.is_plain]
    return _lines([*plain, *others]), _lines([f.listing() for f in figures if not f.is_plain])


def manifest(parts: Sequence[Listed]) -> bytes:
    figures, views = (",\n".join(filter(None, kind)) for kind in zip(*parts, strict=True))
    text = f'{{"version":{MANIFEST_VERSION},"figures":[\n{figures}\n],"views":[\n{views}\n]}}\n'
    # Only ASCII, so that a script reads it whatever its locale.
    return text.encode("ascii")


def illustration(path: str, colors: tuple[str, ...]) -> bytes:
    # The illustrations need the solver, which takes longer to import than `figures` can spare.
    from tromino.figures.illustrations import scene

    name, _, format = path.rpartition(".")
    return export.render(scene(name, colors) if colors else scene(name), format)


def _alt(path: str) -> str:
    from tromino.figures.illustrations import alt

    return alt(path.rpartition(".")[0])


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


def _write_boards(
    target: Target, catalogue: Catalogue, k: int, places: range
) -> tuple[str, Listed]:
    holes = (divmod(place, 1 << k) for place in places)
    figures = [figure for hole in holes for figure in catalogue.board_figures(k, hole)]
    return _write(target, catalogue, figures)


def _write(target: Target, catalogue: Catalogue, figures: Sequence[Figure]) -> tuple[str, Listed]:
    makers = {target.figures + each.path: partial(content, each, catalogue) for each in figures}
    return target.write(str(catalogue.colors), makers), listed(figures)


def _write_illustration(target: Target, colors: tuple[str, ...], path: str) -> tuple[str, Listed]:
    makers = {target.figures + path: partial(illustration, path, colors)}
    return target.write(str(colors), makers), listed([], [path])


def _write_files(target: Target, colors: tuple[str, ...], makers: Makers) -> tuple[str, Listed]:
    return target.write(str(colors), makers), listed([])


def _create(path: str, data: bytes) -> None:
    # A Path and a buffered stream for each of thousands of files cost as much as writing them.
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666)
    try:
        while data:
            data = data[os.write(file, data) :]
    finally:
        os.close(file)
