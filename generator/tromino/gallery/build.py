"""One build of a plan: it fills the gallery's folder while MkDocs makes the pages."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from markupsafe import escape

from tromino.figures import batch, cache, illustrations
from tromino.figures.catalogue import Figure, figure_at
from tromino.gallery import script_data
from tromino.gallery.content import Content
from tromino.gallery.plan import DATA_SCRIPT, MANIFEST, Plan
from tromino.gallery.site import Make

ROW_MARK = "<h1>TrominoRowsContentGoesHere</h1>"
"""What a theme is given as the content of a size's first row. Minifiers leave it alone, and without
a heading Material would add one."""


class Build:
    def __init__(self, plan: Plan, notes: cache.Cache, folder: Path) -> None:
        self.plan, self._cache = plan, notes
        self._target = batch.Target(folder, "figures/", notes.last_files, plan.site.own)
        self._batch: batch.Batch | None = None
        self._frames: dict[str, str] = {}
        self.catalogue = plan.site.published
        """In the end it has the figures that the pages link to, as `used`."""

    def start(self) -> batch.Batch:
        """Begin on all that no page decides. The preview leaves that until it is asked for."""
        self._batch = batch.Batch(self.catalogue, self._target, self.plan.site.jobs)
        self._batch.add_files(self.plan.decks)
        self._batch.add_boards()
        self._batch.add_illustrations(illustrations.PATHS)
        return self._batch

    def content(self, path: str) -> Content:
        return self.plan.pages[path](self.plan.site, self._cache)

    def take_frame(self, first_row: str, html: str) -> None:
        """A whole page, as the theme made it round ROW_MARK."""
        self._frames[first_row] = html

    def _makers(self, more: dict[str, Make]) -> dict[str, Callable[[], bytes]]:
        """The plan's files and the theme's, once the pages have told which figures they use."""
        site = self.plan.site
        makers: dict[str, Callable[[], bytes]] = {
            path: partial(make, site) for path, make in {**self.plan.files, **more}.items()
        }
        offered = replace(site.catalogue, used=self.catalogue.used)
        makers[DATA_SCRIPT] = partial(script_data.data_script, offered, site.base_url)
        return makers

    def _row_makers(self, first_row: str) -> dict[str, Callable[[], bytes]]:
        return {path: partial(self._row, first_row, path) for path in self.plan.rows[first_row]}

    def use(self, linked: Iterable[Figure]) -> None:
        singles = (figure for figure in linked if not self.catalogue.has_by_rule(figure))
        self.catalogue = replace(self.catalogue, used=self.catalogue.used.union(singles))

    def _write_rows(self) -> list[str]:
        """A size's rows are made alike. So if the first is as it was, the others are."""
        return [
            self._target.write(self._row(first, first).decode(), self._row_makers(first))
            for first in self._frames
        ]

    def finish(self, more: dict[str, Make], progress: batch.Progress | None) -> None:
        seals = []
        if self._batch:
            self._batch.add_figures(self.catalogue.extra_figures(with_kept=True))
            self._target._replace(last=None).write("", self._makers(more))
            seals = [*self._write_rows(), *self._batch.finish(progress)]
        self._target._replace(last=None).write(
            "", {cache.PATH: partial(self._cache.content, seals)}
        )

    def on_request(self, more: dict[str, Make], path: str) -> bytes | None:
        """A file that the preview has not written."""
        makers = {**self._makers(more), **self.plan.decks}
        for first_row in self._frames:
            makers |= self._row_makers(first_row)
        if path in self.plan.site.own:
            return None
        if path in makers:
            return makers[path]()
        if path == MANIFEST:
            return batch.manifest([batch.listed([*self.catalogue.figures()], illustrations.PATHS)])
        if not path.startswith("figures/"):
            return None
        if (name := path.removeprefix("figures/")) in illustrations.PATHS:
            return batch.illustration(name, self.catalogue.colors)
        figure = figure_at(name)
        return batch.content(figure, self.catalogue) if figure else None

    def _row(self, first_row: str, path: str) -> bytes:
        first, row = self.content(first_row), self.plan.rows[first_row][path]()
        frame = self._frames[first_row].replace(
            first_row.rpartition("/")[2], path.rpartition("/")[2]
        )
        frame = frame.replace(escape(first.meta["title"]), escape(row.meta["title"]))
        return frame.replace(ROW_MARK, row.html).encode()
