"""The Python-Markdown extension `tromino`, which draws fenced blocks."""

import re
from typing import Any

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from tromino.draw.look_file import CourseLook, read_look
from tromino.errors import TrominoError, one_of
from tromino.files.settings import SettingError
from tromino.notes import fences
from tromino.notes.blocks import Block, quoted, read_block
from tromino.notes.fences import Fence
from tromino.notes.html import Placing, figure_html
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE

_WIDTH = re.compile(r"""width=(["']?)(?P<number>\d+(?:\.\d+)?)(?P<unit>%|px|r?em|cm|mm|in|pt)?\1""")


class TrominoExtension(Extension):
    def __init__(self, **settings: Any) -> None:
        self.config = {
            "language": ["", "The language of the alt text"],
            "look": ["", "A YAML file of the course's colours and other defaults"],
        }
        super().__init__(**settings)

    def extendMarkdown(self, md: Markdown) -> None:
        found: list[Fence] = []
        # After pymdownx.snippets (32) has brought its files in, and before any fence is taken.
        md.preprocessors.register(_SetAside(found), "tromino", 31.5)
        # After the raw HTML and the highlighted code are back (30).
        md.postprocessors.register(_Draw(md, found, self), "tromino", 24)

    def look(self) -> CourseLook:
        return read_look(self.getConfig("look") or None)

    def figure(self, fence: Fence, md: Markdown, is_in_a_figure: bool) -> str:
        look = self.look()
        language = self.getConfig("language") or look.language or SOURCE_LANGUAGE
        try:
            block = block_in(fence, one_of("language", language, LANGUAGES), look)
            return figure_html(block, placing_of(fence, is_in_a_figure))
        except SettingError as error:
            raise TrominoError(quoted(error, fence.source)) from None


def block_in(fence: Fence, language: str, look: CourseLook) -> Block:
    if not fence.closed:
        raise SettingError("the block never ends; close it with a matching fence")
    return read_block(fence.body, language, look)


def placing_of(fence: Fence, is_in_a_figure: bool) -> Placing:
    """What the fence says of its figure, as in ```{.tromino #fig-a .wide width=50%}."""
    placing = Placing(is_in_a_figure=is_in_a_figure)
    for word in fence.attributes:
        if re.fullmatch(r"#[\w:.-]+", word) and not placing.id:
            placing = placing._replace(id=word[1:])
        elif re.fullmatch(r"\.[\w-]+", word):
            placing = placing._replace(classes=(*placing.classes, word[1:]))
        elif width := _WIDTH.fullmatch(word):
            placing = placing._replace(width=width["number"] + (width["unit"] or "px"))
        else:
            raise SettingError(
                f"{word!r} is not read on the fence, which takes one #id, any .class and a width "
                "such as width=50%; put settings inside the block"
            )
    return placing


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
                is_in_a_figure = fences.is_in_a_figure(text, fence.token)
                figure = self._extension.figure(fence, self.md, is_in_a_figure)
                text = fences.with_figure(text, fence.token, figure)
            else:
                text = fences.with_source(text, fence, fence.token in page.code)
        return text
