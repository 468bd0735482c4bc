"""The Sphinx extension: a directive `tromino`, in reStructuredText and in MyST.

It draws the picture, and leaves the rest to Sphinx's own `figure` directive.
"""

import re
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from docutils.statemachine import StringList
from sphinx.addnodes import only
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.directives.patches import Figure
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relpath

from tromino.draw.look_file import CourseLook, read_look
from tromino.errors import TrominoError, unknown
from tromino.files.replace import make_folder, replace_file
from tromino.files.settings import SettingError, Value, read_settings
from tromino.notes.blocks import KEYS, REPEATABLE, Block, block_of, language_of
from tromino.notes.html import companion_html, image_class

_FIGURE_OPTIONS: dict[str, Any] = dict(Figure.option_spec or {})
# The first key of some YAML, such as `k: 3` or `{"k": 3}`, after any comments.
_FIRST_KEY = re.compile(r"""(?:\s*(?:#.*|---)\n)*[\s{"']*([\w-]+)["']?\s*:""")
_Settings = list[tuple[str, Value, int]]
_logger = logging.getLogger(__name__)


class _Directive(SphinxDirective, Figure):
    required_arguments = 0
    # Any option passes: MyST would only warn of a mistyped one, and draw the figure without it.
    option_spec: ClassVar[dict[str, Any]] = defaultdict(
        lambda: directives.unchanged, dict.fromkeys(KEYS, directives.unchanged)
    )

    def run(self) -> list[nodes.Node]:
        try:
            return self._figure()
        except TrominoError as error:
            source, line = self.get_source_info()
            line = (line or 0) + (error.line if isinstance(error, SettingError) else 0)
            _logger.error("tromino directive: %s", error, location=f"{source}:{line}")
            self.env.note_reread()  # So that the next build does not pass it over.
            return [nodes.comment("", "", tromino_mistake=True)]

    def _figure(self) -> list[nodes.Node]:
        settings, self.options = self._sorted_options()
        if self._body_has_settings(settings):
            settings += self._body_settings()
            self.content = StringList()
        look = self._look()
        block = block_of(settings, language_of(self.config.language, look.language), look)
        if block.caption and self.content:
            raise SettingError(
                "there is a caption in the body too; keep one", self._line_of(":caption:")
            )
        chosen_width = self.options.get("width", "")
        self.options["alt"] = block.alt
        if not self.options.keys() & {"width", "height"}:
            self.options["width"] = f"{block.size[0]}px"
        self.options["figclass"] = ["tromino", *self.options.get("figclass", [])]
        self.arguments = ["tromino"]  # Not yet the path, from which docutils would take any spaces.
        figure, *messages = Figure.run(self)
        if isinstance(figure, nodes.figure):
            self._add_files(next(figure.findall(nodes.image)), block)
            if block.caption:
                # Only a node with a source, and a place in it, is offered for translation.
                figure += (caption := nodes.caption(block.caption, block.caption))
                self.set_source_info(caption)
            _add_companion(figure, block, chosen_width)
        return [figure, *messages]

    def _sorted_options(self) -> tuple[_Settings, dict[str, Any]]:
        """The block's settings, whose lists have an item a line, and the figure's options."""
        settings: _Settings = []
        options = {}
        for key, given in self.options.items():
            text, line = given or "", self._line_of(f":{key}:", f"{key}:")
            # A width such as 300 is the drawing's; one such as 50% or 8cm is the figure's.
            is_figures_width = key == "width" and not text.strip().isdecimal()
            if key.replace("-", "_") in KEYS and not is_figures_width:
                settings.append((key, text.splitlines() if key in REPEATABLE else text, line))
            elif key not in _FIGURE_OPTIONS:
                raise SettingError(
                    unknown("option", key, dict.fromkeys([*KEYS, *_FIGURE_OPTIONS])), line
                )
            else:
                try:
                    options[key] = _FIGURE_OPTIONS[key](text)
                except (ValueError, TypeError) as error:
                    reason = " ".join(str(error).split())
                    raise SettingError(f"{key} can't be {text!r}: {reason}", line) from None
        return settings, options

    def _body_has_settings(self, settings: _Settings) -> bool:
        """Whether the body is YAML, as in a fenced block. Any other body is the caption."""
        if self.content and not any(key in ("k", "board") for key, _, _ in settings):
            return True
        first = _FIRST_KEY.match("\n".join(self.content))
        return first is not None and first[1].replace("-", "_") in KEYS

    def _body_settings(self) -> _Settings:
        above = self._line_of(self.content[0].strip()) - 1
        try:
            found = read_settings("\n".join(self.content))
            return [(key, value, above + line) for key, value, line in found]
        except SettingError as error:
            raise SettingError(error, above + max(error.line, 1)) from None

    def _line_of(self, *beginnings: str) -> int:
        """How far below the directive's first line is the one that begins so."""
        lines = enumerate(self.block_text.splitlines())
        return next((at for at, line in lines if line.strip().startswith(beginnings)), 0)

    def _look(self) -> CourseLook:
        if file := self.config.tromino_look:
            self.env.note_dependency(file)
        return read_look(file or None)

    def _add_files(self, image: nodes.image, block: Block) -> None:
        """Write the picture in several formats, of which Sphinx takes the best for each builder."""
        stem = Path(self.env.doctreedir, "tromino", block.name.replace("/", "-"))
        make_folder(stem.parent)
        for format in "svg", "pdf", "png":
            try:
                content = block.content(format)
            except TrominoError as error:
                # As with a Chinese label and no font, which matters only where SVG won't do.
                image["tromino_only_svg"] = str(error)
                self.env.note_reread()
                continue
            # Sphinx reads again every page that shows a file whose time has changed.
            if not (file := Path(f"{stem}.{format}")).is_file() or file.read_bytes() != content:
                replace_file(file, content)
        # On Windows there is no relative path to another drive, and this gives the whole one.
        path = Path(relpath(stem, self.env.srcdir))
        image["uri"] = f"{'' if path.is_absolute() else '/'}{path.as_posix()}.*"


def _add_companion(figure: nodes.figure, block: Block, width: str) -> None:
    """Add a player, or a moving picture's stand-in. An EPUB is HTML too, but can't take them."""
    if html := companion_html(block, width):
        # A link to the full-size picture would stay behind when the picture is hidden.
        next(figure.findall(nodes.image))["classes"] += [image_class(block), "no-scaled-link"]
        figure.insert(1, only("", nodes.raw("", html, format="html"), expr="html and not epub"))


def _find_look(app: Sphinx, config: Config) -> None:
    """The look is named from the folder of conf.py, as Sphinx's own files are."""
    if config.tromino_look:
        config.tromino_look = str(Path(app.confdir, config.tromino_look))


def _fail_at_a_mistake(app: Sphinx, doctree: nodes.document, _docname: str) -> None:
    """Notes with a figure missing should not be published, even by a build that has no -W."""
    if any(each.get("tromino_mistake") for each in doctree.findall(nodes.comment)):
        app.statuscode = 1
    types = app.builder.supported_image_types
    for image in doctree.findall(nodes.image) if types and "image/svg+xml" not in types else ():
        if reason := image.get("tromino_only_svg"):
            _logger.error("tromino directive: %s", reason, location=image)
            app.statuscode = 1


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("tromino", _Directive)
    app.add_config_value("tromino_look", "", "env")
    app.connect("config-inited", _find_look)
    app.connect("doctree-resolved", _fail_at_a_mistake)
    safe = {"parallel_read_safe": True, "parallel_write_safe": True}
    return {"version": version("tromino-gallery"), "env_version": 2, **safe}
