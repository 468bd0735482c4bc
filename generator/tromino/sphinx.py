"""The Sphinx extension: a directive `tromino`, in reStructuredText and in MyST."""

import os
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.addnodes import only
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import SphinxDirective

from tromino.files.replace import make_folder, replace_files
from tromino.notes.blocks import KEYS, REPEATABLE, Block, block_of, language_of
from tromino.notes.html import figure_html
from tromino.notes.settings import BlockError, read_settings


class _Mistake(SphinxError):
    category = "Mistake in a tromino directive"


class _AnyOption(dict[str, Any]):
    """Docutils would only warn of a mistyped option, and drop the figure."""

    def __missing__(self, _: str) -> Any:
        return directives.unchanged


class _Directive(SphinxDirective):
    has_content = True
    option_spec: ClassVar[dict[str, Any]] = _AnyOption(dict.fromkeys(KEYS, directives.unchanged))

    def run(self) -> list[nodes.Node]:
        block = self._block()
        # Sphinx takes the best of these files for each builder.
        stem = Path(self.env.doctreedir, "tromino", block.name.replace("/", "-"))
        make_folder(stem.parent)
        replace_files(
            (Path(f"{stem}.{each}"), block.content(each)) for each in ("svg", "pdf", "png")
        )
        address = Path(os.path.relpath(stem, self.env.srcdir)).as_posix()
        image = nodes.image(uri=f"/{address}.*", alt=block.alt, width=f"{block.size[0]}px")
        figure = nodes.figure("", image, classes=["tromino"])
        figure += [nodes.caption("", block.caption)] if block.caption else []
        self.set_source_info(figure)
        self.add_name(figure)
        if not block.player:
            return [figure]
        return [nodes.raw("", figure_html(block), format="html"), only("", figure, expr="not html")]

    def _block(self) -> Block:
        """From the options, with an item a line, and from any YAML under them."""
        options = {key: text or "" for key, text in self.options.items() if key != "name"}
        settings: list[Any] = [
            (key, text.splitlines() if key in REPEATABLE else text, 0)
            for key, text in options.items()
        ]
        try:
            settings += read_settings("\n".join(self.content)) if self.content else []
            return block_of(settings, language_of(self.config.language))
        except BlockError as error:
            raise _Mistake(f"{self.get_location()}: {error}") from None


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("tromino", _Directive)
    safe = {"parallel_read_safe": True, "parallel_write_safe": True}
    return {"version": version("tromino-gallery"), **safe}
