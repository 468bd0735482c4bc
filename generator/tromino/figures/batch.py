"""Draw, verify and write every figure of a catalogue, and the manifest."""

import json
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from tromino import export
from tromino.draw.picture import Picture
from tromino.draw.scene import Scene
from tromino.draw.views import picture_scene
from tromino.figures.cache import LastFiles, seal
from tromino.figures.catalogue import Catalogue, Figure, Illustration
from tromino.figures.verify import verify
from tromino.figures.workers import Workers
from tromino.model import Cell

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


def content(figure: Figure | Illustration, catalogue: Catalogue) -> bytes:
    """A file's bytes. Every format is made from a Scene whose SVG was verified."""
    if isinstance(figure, Illustration):
        # They need the solver, which takes longer to import than `figures` can spare.
        from tromino.figures import illustrations

        return export.render(illustrations.scene(figure.name, catalogue.colors), figure.format)
    picture = figure.picture.in_colors(catalogue.colors)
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

    def write(self, makers: Makers, key: str | None = None) -> str:
        """Write files. Given a key, reuse the last site's if they are right, and return a seal."""
        paths = [path for path in makers if path not in self.taken]
        if key and self.last and (unchanged := self.last.unchanged(key, paths)):
            files, sealed = unchanged
        else:
            files = {path: makers[path]() for path in paths}
            sealed = seal(key, files) if key and self.last else ""
        for folder in {path.rpartition("/")[0] for path in paths}:
            (self.folder / folder).mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            _create(f"{self.folder}/{path}", data)
        return sealed


class Batch:
    """Fills a folder. It starts on each task at once, while the caller makes its pages."""

    def __init__(self, catalogue: Catalogue, target: Target, jobs: int) -> None:
        self._catalogue, self._target = catalogue, target
        # The catalogue goes to a worker with every task, so it has no more than they need.
        self._rules = Catalogue(catalogue.ks, catalogue.rules, colors=catalogue.colors)
        boards = catalogue.boards() + len(catalogue.kept)
        is_small = boards <= _WORTH_SHARING and len(catalogue.rules) == 1
        self._workers = Workers[tuple[str, Listed]](1 if is_small else jobs)

    def start(self, unlisted: Makers) -> None:
        """Begin on the rules' figures, the illustrations, and files that only colours decide."""
        self._add(_write_unlisted, [unlisted])
        self._add(_write_boards, _shares(self._rules))
        self._add(_write_figures, ([each] for each in self._catalogue.illustrations))

    def _add(self, write: Callable[..., tuple[str, Listed]], shares: Iterable[Any]) -> None:
        self._workers.add(partial(write, self._target, self._rules, each) for each in shares)

    def close(self) -> None:
        self._workers.close()

    def add_extras(self, extras: Sequence[Figure]) -> None:
        # A kept range may have thousands, and a task for each would cost more than drawing it.
        size = 1 + len(extras) // _MAX_TASKS
        self._add(_write_figures, (extras[n : n + size] for n in range(0, len(extras), size)))

    def finish(self, progress: Progress | None = None) -> list[str]:
        """Wait for every task, write the manifest, and return the seals."""
        results = self._workers.results()
        done = sorted(progress(results, len(self._workers)) if progress else results)
        parts = [part for _, (_, part) in done]
        self._target.write({self._target.figures + MANIFEST: partial(_manifest, parts)})
        return [sealed for _, (sealed, _) in done]


def manifest(catalogue: Catalogue) -> bytes:
    """What a batch would list, with nothing drawn."""
    boards = (board for share in _shares(catalogue) for board in share)
    by_rule = [figure for board in boards for figure in catalogue.board_figures(*board)]
    return _manifest([_listed([*by_rule, *catalogue.illustrations, *catalogue.extra_figures()])])


def _listed(figures: Iterable[Figure | Illustration]) -> Listed:
    """Scripts tell the `figures` apart by a few keys, so an item with more is among the `views`."""
    items = [figure.listing() for figure in figures]
    plain = [item for item in items if "view" not in item]
    return _lines(plain), _lines([item for item in items if "view" in item])


def _manifest(parts: Sequence[Listed]) -> bytes:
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


def _shares(catalogue: Catalogue) -> Iterator[list[tuple[int, Cell]]]:
    """The boards of each task, as k and a hole."""
    for k in catalogue.ks:
        boards = [(k, (row, col)) for row, col in product(range(1 << k), repeat=2)]
        size = max(1, _FILES_A_TASK // len(catalogue.board_figures(*boards[0])))
        yield from (boards[n : n + size] for n in range(0, len(boards), size))


def _write_boards(
    target: Target, catalogue: Catalogue, boards: list[tuple[int, Cell]]
) -> tuple[str, Listed]:
    figures = [figure for board in boards for figure in catalogue.board_figures(*board)]
    return _write_figures(target, catalogue, figures)


def _write_figures(
    target: Target, catalogue: Catalogue, figures: Sequence[Figure | Illustration]
) -> tuple[str, Listed]:
    makers = {target.figures + each.path: partial(content, each, catalogue) for each in figures}
    return target.write(makers, key=str(catalogue.colors)), _listed(figures)


def _write_unlisted(target: Target, catalogue: Catalogue, makers: Makers) -> tuple[str, Listed]:
    return target.write(makers, key=str(catalogue.colors)), _listed([])


def _create(path: str, data: bytes) -> None:
    # A Path and a buffered stream for each of thousands of files cost as much as writing them.
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666)
    try:
        while data:
            data = data[os.write(file, data) :]
    finally:
        os.close(file)
