"""The MkDocs plugin `tromino`: it draws fenced blocks in anyone's pages, with no gallery."""

from functools import cache
from typing import Any

import jinja2
from markdown import Markdown
from mkdocs.config import Config
from mkdocs.config import config_options as option
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from tromino import export
from tromino.draw.views import picture_scene
from tromino.errors import BuildError, TrominoError
from tromino.files.bundled import TEMPLATES
from tromino.notes import fences
from tromino.notes.blocks import BlockError, read_block
from tromino.notes.hooks import plain_errors
from tromino.notes.names import file_path
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE

FOLDER = "assets/tromino"


class NotesConfig(Config):  # type: ignore[no-untyped-call]
    language = option.Optional(option.Choice(LANGUAGES))


class NotesPlugin(BasePlugin[NotesConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._figures: dict[str, str] = {}
        """The HTML for each token of the page in hand."""

    @plain_errors()
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        def render(text: str) -> str:
            extensions = config.markdown_extensions
            return Markdown(extensions=extensions, extension_configs=config.mdx_configs).convert(
                text
            )

        blocks = fences.live_blocks(markdown, render)
        self._figures = {}
        for block in blocks:
            try:
                self._figures[block.token] = self._draw(block, page, config, files)
            except TrominoError as error:
                # MkDocs has taken the front matter off the top.
                skipped = page.file.content_string.count("\n") - markdown.count("\n")
                line = max(0, skipped) + block.start + 1 + getattr(error, "line", 0)
                raise BuildError(f"{page.file.src_uri}:{line}: tromino block: {error}") from None
        return fences.with_tokens(markdown, blocks)

    def on_page_content(self, html: str, /, **_: Any) -> str:
        for token, figure in self._figures.items():
            html = fences.with_figure(html, token, figure)
        return html

    def _draw(self, block: fences.Block, page: Page, config: MkDocsConfig, files: Files) -> str:
        if not block.closed:
            raise BlockError("the block never ends; close it with a matching fence")
        if block.extra:
            raise BlockError(f"{block.extra!r} is not read on the fence; put settings inside it")
        request = read_block(block.body)
        scene = picture_scene(request.picture)
        path = f"{FOLDER}/{file_path(request.picture, 'svg')}"
        if (file := files.get_file_from_path(path)) is None:
            file = File.generated(config, path, content=export.render(scene, "svg"))
            files.append(file)
        return _template().render(
            src=file.url_relative_to(page.file),
            alt=request.alt or request.picture.alt(self._language(page, config)),
            size=scene.view.pixels(request.picture.width),
            caption=request.caption,
        )

    def _language(self, page: Page, config: MkDocsConfig) -> str:
        """The language of alt text: as configured, or by the page's folder, or by the theme."""
        theme = str(config.theme.get("language") or config.theme.get("locale"))
        guesses = self.config.language, page.file.src_uri.partition("/")[0], theme[:2]
        return next((guess for guess in guesses if guess in LANGUAGES), SOURCE_LANGUAGE)


@cache
def _template() -> jinja2.Template:
    loader = jinja2.FileSystemLoader(TEMPLATES / "snippets")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined
    )
    return environment.get_template("block.html")
