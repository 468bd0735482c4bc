"""`pandoc-tromino`: a JSON filter for pandoc and Quarto.

A block becomes what `![caption](file){#id width=50%}` would, so that pandoc, Quarto and
pandoc-crossref treat it as any figure.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from tromino.draw.look_file import read_look
from tromino.errors import TrominoError
from tromino.files.replace import make_folder, replace_file
from tromino.files.settings import SettingError, read_settings
from tromino.notes.blocks import KEYS, Block, language_of, quoted, read_block
from tromino.notes.html import companion_html, image_class, svg_address

FOLDER = Path("tromino-figures")
_WEB = ("html", "html4", "html5", "chunkedhtml", "revealjs", "slidy", "slideous", "s5", "dzslides")
_FORMATS = {
    **dict.fromkeys(("latex", "beamer", "context", "pdf"), "pdf"),
    **dict.fromkeys(("docx", "pptx", "odt", "rtf"), "png"),
}
"""For the outputs that can't show SVG."""
_ON_PAPER = "latex", "context", "pdf", "typst", "docx", "odt"
_TEXT_WIDTH = 624
"""In pixels: a letter page within margins of an inch."""
_FIRST_WITH_FIGURES = [1, 23]
_OUR_CLASSES = {"tromino", "{tromino}"}
_QUARTO_NAMES = {"fig-cap": "caption", "fig-alt": "alt", "out-width": "width"}

Node = dict[str, Any]


class _Document:
    """What the filter knows of the whole document, and of the format that it is going to."""

    def __init__(self, tree: Node, output: str) -> None:
        meta = tree["meta"]
        self.output = output
        self.look = read_look(_text(meta.get("tromino-look")) or None)
        self.language = language_of(_text(meta.get("lang")), self.look.language)
        # Before pandoc 3 there is no Figure node.
        self.has_figures = tree["pandoc-api-version"] >= _FIRST_WITH_FIGURES
        # Whether Quarto's own filters have yet to see it. Its reader leaves this key for them.
        self.is_in_quarto = "quarto_pandoc_reader_opts" in meta
        is_book = self.is_in_quarto and "book" in meta
        self.book_folder = os.environ.get("QUARTO_PROJECT_DIR") if is_book else None
        self.blocks_to_append: list[Node] = []


class _Fence:
    """What is said of a figure outside its block's settings. The caption is in Markdown."""

    def __init__(self, name: str, classes: list[str], given: dict[str, str], block: Block) -> None:
        attributes = {_QUARTO_NAMES.get(key, key): value for key, value in given.items()}
        self.caption, self.alt = attributes.pop("caption", ""), attributes.pop("alt", "")
        if self.caption and block.caption:
            raise TrominoError("there is a caption on the fence and one inside the block; keep one")
        if attributes.get("label", "").startswith("fig"):  # Not a board's label, such as 0,0=A.
            name = attributes.pop("label")
        for key, value in attributes.items():
            is_for_the_image = key == "width" or (key == "style" and ":" in value)
            if key.replace("-", "_") in KEYS and not is_for_the_image:
                raise TrominoError(
                    f"{key}={value} is not read on the fence; put it inside the block"
                )
        self.name, self.attributes = name, attributes
        self.classes = [each for each in classes if each not in _OUR_CLASSES]


def main() -> None:
    output = sys.argv[1] if len(sys.argv) > 1 else "html"
    source = b"" if sys.stdin.isatty() else sys.stdin.buffer.read()
    try:
        tree = json.loads(source)
    except ValueError:
        sys.exit("pandoc-tromino is a filter; run it as: pandoc --filter pandoc-tromino notes.md")
    try:
        document = _Document(tree, output)
    except TrominoError as error:
        sys.exit(f"tromino-look: {error}")
    drawn = json.loads(source, object_hook=lambda node: _drawn(node, document))
    drawn["blocks"] += document.blocks_to_append
    json.dump(drawn, sys.stdout)


def _text(value: Any) -> str:
    """A value of the metadata, which pandoc may have read as Markdown, as plain text."""
    if isinstance(value, list):
        return "".join(map(_text, value))
    if isinstance(value, dict) and value.get("t") in ("RawInline", "Code"):
        return str(value["c"][-1])  # In looks\course.yml, pandoc takes \course for TeX.
    if isinstance(value, dict):
        return " " if value.get("t") == "Space" else _text(value.get("c"))
    return value if isinstance(value, str) else ""


def _drawn(node: Node, document: _Document) -> Node:
    if node.get("t") != "CodeBlock" or not _OUR_CLASSES & set(node["c"][0][1]):
        return node
    (name, classes, pairs), body = node["c"]
    attributes = dict(pairs)
    # Only the readers with +sourcepos say where a block is.
    place = re.match(r"(.*)@(\d+)", attributes.pop("data-pos", ""))
    try:
        block = read_block(body, document.language, document.look)
        fence = _Fence(name, classes, attributes | _cell_options(body), block)
        return _element(block._replace(alt=fence.alt or block.alt), fence, document)
    except TrominoError as error:
        if place and isinstance(error, SettingError):
            sys.exit(f"{place[1]}:{int(place[2]) + error.line}: tromino block: {error}")
        sys.exit(quoted(error, body))


def _cell_options(body: str) -> dict[str, str]:
    """Lines such as `#| fig-cap: Two tiles`, which are Quarto's way to give a cell attributes."""
    if not re.match(r"#\| [\w-]+:", body):
        return {}
    lines = (line[3:] if line.startswith("#| ") else "" for line in body.splitlines())
    return {key: str(value) for key, value, _ in read_settings("\n".join(lines))}


def _element(block: Block, fence: _Fence, document: _Document) -> Node:
    caption = _inlines(block.caption) or _markdown(fence.caption)
    image = _image(block, fence, caption, document)
    figure = _figure(fence.name, image, caption, document)
    if document.output not in _WEB or not image_class(block):
        return figure
    # For pandoc, a width with no unit is in pixels.
    width = re.sub(r"^\d+$", r"\g<0>px", fence.attributes.get("width", ""))
    companion = companion_html(block, width)
    if block.player:
        return _player(fence.name, image, companion, caption, document)
    if document.is_in_quarto:
        # Quarto fits a figure to its slide only if nothing is wrapped round it.
        document.blocks_to_append.append(_html(companion))
        return figure
    return _node("Div", ["", [], []], [_html(companion), figure])


def _image(block: Block, fence: _Fence, caption: list[Node], document: _Document) -> Node:
    output, classes = document.output, fence.classes.copy()
    attributes = _sized(fence.attributes, block, output)
    if output in _WEB and image_class(block):
        classes.append(image_class(block))
    if output == "revealjs" and block.player:
        classes.append("nostretch")  # Quarto would keep the image, and drop the player.
    # An image's own text is its alt text, except where it would be printed as the caption.
    is_printed = output == "pptx" or document.is_in_quarto or (caption and not document.has_figures)
    if is_printed:
        attributes["fig-alt" if document.is_in_quarto else "alt"] = block.alt
    text = caption if is_printed else _inlines(block.alt)
    title = block.alt if output in ("pptx", "docx") else ""  # Their alt text is made from it.
    target = [_address(block, document), title]
    return _node("Image", ["", classes, [*attributes.items()]], text, target)


def _sized(attributes: dict[str, str], block: Block, output: str) -> dict[str, str]:
    if given := attributes.keys() & {"width", "height"}:
        # A bare number means pixels too, and Quarto would hand "px" to Typst, which has none.
        return attributes | {key: attributes[key].removesuffix("px") for key in given}
    if output == "beamer" and not block.width:
        return attributes | {"height": "65%"}  # With room for a title and a caption.
    if output in _ON_PAPER and not block.width:
        # As a share of the text's width, whatever that is. A tall figure is no taller than that.
        return attributes | {"width": f"{block.size[0] / max(_TEXT_WIDTH, *block.size):.1%}"}
    return attributes | {"width": str(block.size[0])}


def _figure(name: str, image: Node, caption: list[Node], document: _Document) -> Node:
    if caption and document.has_figures:
        return _node("Figure", [name, [], []], [None, [_plain(*caption)]], [_plain(image)])
    (_, classes, attributes), text, (address, title) = image["c"]
    # Before pandoc 3, a figure is an image with such a title. On a slide, every image is one.
    title = f"fig:{title}" if caption and document.output != "pptx" else title
    return {"t": "Para", "c": [_node("Image", [name, classes, attributes], text, [address, title])]}


def _player(name: str, image: Node, frame: str, caption: list[Node], document: _Document) -> Node:
    content = _plain(image, _node("RawInline", "html", frame))
    is_numbered_by_quarto = document.is_in_quarto and name.startswith("fig-")
    if is_numbered_by_quarto or (caption and document.has_figures and not document.is_in_quarto):
        return _node("Figure", [name, [], []], [None, [_plain(*caption)]], [content])
    # Pandoc 2's figures hold one image and no more, and so do those that Quarto does not number.
    below = [_html("<figcaption>"), _plain(*caption), _html("</figcaption>")] if caption else []
    figure = [_html('<figure class="tromino">'), content, *below, _html("</figure>")]
    return _node("Div", [name, [], []], figure)


def _address(block: Block, document: _Document) -> str:
    if (output := document.output) in _WEB:
        return svg_address(block)
    # LaTeX can read only a file, and a slide's alt text would get the whole of a data address.
    format = "gif" if block.scene.motion and output == "pptx" else _FORMATS.get(output, "svg")
    file = FOLDER / f"{block.name}.{format}"
    make_folder(file.parent)
    replace_file(file, block.content(format))
    if document.book_folder:
        # Quarto would look for any other path in the chapter's folder.
        return f"/{file.resolve().relative_to(Path(document.book_folder).resolve()).as_posix()}"
    return file.as_posix()


def _markdown(text: str) -> list[Node]:
    """A caption in pandoc's Markdown, which only pandoc can read."""
    if not text:
        return []
    # After a word, "1. Two tiles" can't be taken for a list.
    source = f"Caption {' '.join(text.split())}".encode()
    command = [*_pandoc_command(), "--from=markdown", "--to=json"]
    done = subprocess.run(command, input=source, stdout=subprocess.PIPE)
    if done.returncode:
        raise TrominoError("pandoc could not read the caption")
    inlines: list[Node] = json.loads(done.stdout)["blocks"][0]["c"]
    return inlines[2:]


def _pandoc_command() -> list[str]:
    if pandoc := shutil.which("pandoc"):
        return [pandoc]
    if quarto := shutil.which("quarto", path=os.environ.get("QUARTO_BIN_PATH")):
        return [quarto, "pandoc"]
    raise TrominoError("a caption on the fence is read by pandoc; put pandoc on the PATH")


def _node(kind: str, *content: object) -> Node:
    return {"t": kind, "c": content}


def _plain(*inlines: Node) -> Node:
    return {"t": "Plain", "c": inlines}


def _html(text: str) -> Node:
    return _node("RawBlock", "html", text)


def _inlines(text: str) -> list[Node]:
    return [part for word in text.split() for part in ({"t": "Space"}, {"t": "Str", "c": word})][1:]
