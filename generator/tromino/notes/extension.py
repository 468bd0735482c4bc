"""The Python-Markdown extension `tromino`, which draws fenced blocks."""

from typing import Any

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from tromino.errors import TrominoError, one_of
from tromino.notes import fences
from tromino.notes.blocks import Block, quoted, read_block
from tromino.notes.fences import Fence
from tromino.notes.html import figure_html
from tromino.notes.settings import BlockError
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE


class TrominoExtension(Extension):
    def __init__(self, **settings: Any) -> None:
        self.config = {"language": ["", "The language of the alt text"]}
        super().__init__(**settings)

    def extendMarkdown(self, md: Markdown) -> None:
        found: list[Fence] = []
        # After pymdownx.snippets (32) has brought its files in, and before any fence is taken.
        md.preprocessors.register(_SetAside(found), "tromino", 31.5)
        # After the raw HTML and the highlighted code are back (30).
        md.postprocessors.register(_Draw(md, found, self), "tromino", 24)

    def figure(self, fence: Fence, md: Markdown) -> str:
        language = one_of("language", self.getConfig("language") or SOURCE_LANGUAGE, LANGUAGES)
        try:
            return figure_html(block_in(fence, language))
        except BlockError as error:
            raise TrominoError(quoted(error, fence.source)) from None


def block_in(fence: Fence, language: str, colors: tuple[str, ...] = ()) -> Block:
    if not fence.closed:
        raise BlockError("the block never ends; close it with a matching fence")
    if fence.extra:
        raise BlockError(f"{fence.extra!r} is not read on the fence; put settings inside it")
    return read_block(fence.body, language, colors)


class _SetAside(Preprocessor):
    def __init__(self, found: list[Fence]) -> None:
        self._found = found

    def run(self, lines: list[str]) -> list[str]:
        self._found[:] = fences.fences_in(lines) if any("tromino" in line for line in lines) else []
        return fences.with_tokens(lines, self._found)


class _Draw(Postprocessor):
    def __init__(self, md: Markdown, found: list[Fence], extension: TrominoExtension) -> None:
        super().__init__(md)
        self._found, self._extension = found, extension

    def run(self, text: str) -> str:
        # This also runs on each heading, for the table of contents.
        here = [fence for fence in self._found if fence.token in text]
        page = fences.PageText(text if here else "")
        for fence in here:
            if fence.token in page.prose:
                text = fences.with_figure(text, fence.token, self._extension.figure(fence, self.md))
            else:
                text = fences.with_source(text, fence, fence.token in page.code)
        return text
