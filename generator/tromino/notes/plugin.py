"""The MkDocs plugin `tromino`: the extension, with figures as files and mistakes by their line."""

import re
from functools import partial
from typing import TYPE_CHECKING, Any

from markdown import Markdown
from mkdocs.config import Config
from mkdocs.config import config_options as option
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from tromino.draw.look import checked_colors
from tromino.draw.look_file import CourseLook
from tromino.files.settings import SettingError
from tromino.notes.blocks import Block, language_of, quoted
from tromino.notes.extension import TrominoExtension, block_in, placing_of
from tromino.notes.fences import Fence, fences_in
from tromino.notes.hooks import leave_out_worksheets, plain_errors
from tromino.notes.html import figure_html
from tromino.phrases import LANGUAGES

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

FOLDER = "assets/tromino"
_DARK_PAGE = "#1e2129"
"""Material's."""


class NotesConfig(Config):  # type: ignore[no-untyped-call]
    language = option.Optional(option.Choice(LANGUAGES))
    colors = option.Optional(option.Type((list, str)))
    look = option.Optional(option.File(exists=True))


class NotesPlugin(BasePlugin[NotesConfig]):  # type: ignore[no-untyped-call]
    @plain_errors()
    def on_config(self, config: MkDocsConfig) -> None:
        extensions: list[Any] = config.markdown_extensions
        # Some plugins configure a site again for each language. The last one added is in force.
        extensions[:] = [each for each in extensions if not isinstance(each, _InMkDocs)]
        extensions.append(ours := _InMkDocs(self.config))
        ours.look()  # A mistake in it is reported even before there is a block.

    def on_files(self, files: Files, /, **_: Any) -> None:
        leave_out_worksheets(files)

    def on_serve(self, server: "LiveReloadServer", **_: Any) -> None:
        if self.config.look:
            server.watch(self.config.look)

    def on_page_content(self, html: str, page: Page, **_: Any) -> None:
        # MkDocs checks links against the anchors that it saw before the figures were in.
        if page.present_anchor_ids is not None:
            page.present_anchor_ids.update(re.findall(r'class="tromino[^"]*" id="([^"]*)"', html))


class _InMkDocs(TrominoExtension):
    def __init__(self, settings: NotesConfig) -> None:
        super().__init__(language=settings.language or "", look=settings.look or "")
        self._settings = settings

    def look(self) -> CourseLook:
        look, colors = super().look(), self._settings.colors
        return look._replace(colors=checked_colors(colors)) if colors else look

    @plain_errors()
    def figure(self, fence: Fence, md: Markdown, is_in_a_figure: bool) -> str:
        if "relpath" not in md.treeprocessors:
            return super().figure(fence, md, is_in_a_figure)
        # Whatever renders part of a page, such as a blog's excerpt, needs this for its links too.
        links: Any = md.treeprocessors["relpath"]
        file, theme = links.file, links.config.theme
        folders = file.src_uri.partition("/")[0], file.dest_uri.partition("/")[0]
        tags = self.getConfig("language"), *folders, theme.get("language") or theme.get("locale")
        look = self.look()
        language = language_of(*tags, look.language)
        try:
            block, dark = block_in(fence, language, look), None
            if _can_be_dark(theme) and not look.background:
                dark = block_in(fence, language, look._replace(background=_DARK_PAGE))
            placing = placing_of(fence, is_in_a_figure)
            return figure_html(block, placing, partial(_published, links), dark)
        except SettingError as error:
            raise PluginError(_located(error, fence, file)) from None


def _can_be_dark(theme: Theme) -> bool:
    """By the settings of Material, or of the theme `mkdocs`."""
    has_switch = theme.get("user_color_mode_toggle") or theme.get("color_mode") in ("dark", "auto")
    return bool(has_switch) or "slate" in str(theme.get("palette"))


def _published(links: Any, block: Block, format: str) -> str:
    path = f"{FOLDER}/{block.name}.{format}"
    if (file := links.files.src_uris.get(path)) is None:
        file = File(path, None, links.config.site_dir, use_directory_urls=False)
        file.content_bytes = block.content(format)
        links.files.append(file)
    return str(file.url_relative_to(links.file))


def _located(error: SettingError, fence: Fence, file: File) -> str:
    """The page has been cut and added to since it was read, so the fence is looked for again."""
    for each in fences_in(file.content_string.split("\n")):
        if each.source.split() == fence.source.split():
            return f"{file.src_uri}:{each.start + 1 + error.line}: tromino block: {error}"
    return f"{file.src_uri}, in text that it includes: {quoted(error, fence.source)}"
