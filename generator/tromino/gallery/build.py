"""One build of a plan: it fills the gallery's folder while MkDocs makes the pages."""

from collections import ChainMap
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from markupsafe import escape

from tromino.figures import batch, cache
from tromino.gallery import script_data
from tromino.gallery.links import Pages
from tromino.gallery.plan import DATA_SCRIPT, MANIFEST, MakePage, Plan

FIRST, LAST = 200, -200
"""For hooks that run before and after other plugins', whose priorities go from 100 to -100."""
ROW_MARK = "<h1>TrominoRowsContentGoesHere</h1>"
"""What a theme is given as the content of a size's first row. Minifiers leave it alone, and without
a heading Material would add one."""


class Build:
    def __init__(self, plan: Plan, last: cache.Cache, site_dir: Path) -> None:
        site = plan.site
        self.plan, self._cache = plan, last
        self._target = batch.Target(site_dir / site.folder, "figures/", last.last_files, site.own)
        self._rows: dict[str, dict[str, Callable[[], bytes]]] = {}
        self.batch = batch.Batch(site.published, self._target, site.jobs)
        self.pages = Pages(site_dir)
        self.files: dict[str, Callable[[], bytes]] = {DATA_SCRIPT: self._data_script}
        """Those that the finished pages decide. The theme adds its own."""
        self.catalogue = site.published
        """In the end it has the figures that the pages link to, as `used`."""

    def take_frame(self, first: str, html: str) -> None:
        """A size's first row, as the theme made it round ROW_MARK. All its rows get this frame."""
        name, title = first.rpartition("/")[2], escape(self.plan.pages[first]().meta["title"])

        def framed(path: str, make: MakePage) -> bytes:
            row = make()
            frame = html.replace(name, path.rpartition("/")[2])
            frame = frame.replace(title, escape(row.meta["title"]))
            return frame.replace(ROW_MARK, row.html).encode()

        rows = self.plan.rows[first]
        self._rows[first] = {path: partial(framed, path, make) for path, make in rows.items()}

    def use_linked_figures(self, site_url: str | None) -> None:
        linked = self.pages.linked_figures(self.plan.site.folder, site_url)
        singles = (figure for figure in linked if not self.catalogue.has_by_rule(figure))
        self.catalogue = replace(self.catalogue, used=self.catalogue.used.union(singles))

    def write_files(self, progress: batch.Progress | None) -> list[str]:
        """Write all that MkDocs has not, and return the seals."""
        self.batch.add_extras(self.catalogue.extra_figures())
        site = self.plan.site
        settings = site.title, site.base_url, site.languages, site.accent, site.catalogue.colors
        seals = [self._target.write(self.plan.files, key=repr((settings, sorted(site.pages))))]
        self._target.write(self.files)
        # A size's rows are made alike. So if the first is as it was, the others are.
        seals += [
            self._target.write(rows, key=rows[first]().decode())
            for first, rows in self._rows.items()
        ]
        return seals + self.batch.finish(progress)

    def write_cache(self, seals: list[str]) -> None:
        self._target.write({cache.PATH: partial(self._cache.content, seals)})

    def on_request(self, path: str) -> bytes | None:
        """A file that the preview has not written."""
        if path in self.plan.site.own:
            return None
        planned = {**self.plan.files, **self.plan.decks}
        if make := ChainMap(self.files, planned, *self._rows.values()).get(path):
            return make()
        if figure := self.plan.figure_at(path):
            return batch.content(figure, self.catalogue)
        return batch.manifest(self.catalogue) if path == MANIFEST else None

    def _data_script(self) -> bytes:
        """The browser is not told of what is only kept, which may be thousands of figures."""
        offered = replace(self.plan.site.catalogue, used=self.catalogue.used)
        return script_data.data_script(offered, self.plan.site.base_url)
