"""`pandoc-tromino`: a JSON filter for pandoc and Quarto. It gives each output what it can show."""

import json
import re
import sys
from pathlib import Path
from typing import Any

from tromino.errors import TrominoError
from tromino.files.replace import make_folder, replace_file
from tromino.notes.blocks import Block, language_of, quoted, read_block
from tromino.notes.html import data_address, figure_html
from tromino.notes.settings import BlockError

FOLDER = Path("tromino-figures")
_WEB = ("html", "html4", "html5", "chunkedhtml", "revealjs", "slidy", "slideous", "s5", "dzslides")
_FORMATS = {
    **dict.fromkeys(("latex", "beamer", "context", "pdf"), "pdf"),
    **dict.fromkeys(("docx", "pptx", "odt", "rtf"), "png"),
}
"""For the outputs that can't show SVG."""
_FIRST_WITH_FIGURES = [1, 23]


def main() -> None:
    output = sys.argv[1] if len(sys.argv) > 1 else "html"
    source = b"" if sys.stdin.isatty() else sys.stdin.buffer.read()
    try:
        document = json.loads(source)
    except ValueError:
        sys.exit("pandoc-tromino is a filter; run it as: pandoc --filter pandoc-tromino notes.md")
    language = language_of(*re.findall(r'"c": "([^"]*)"', json.dumps(document["meta"].get("lang"))))
    has_figures = document["pandoc-api-version"] >= _FIRST_WITH_FIGURES

    def drawn(node: dict[str, Any]) -> dict[str, Any]:
        if node.get("t") != "CodeBlock" or not {"tromino", "{tromino}"} & set(node["c"][0][1]):
            return node
        (name, _, attributes), body = node["c"]
        try:
            return _element(read_block(body, language), name, output, has_figures)
        except BlockError as error:
            # Only the readers with +sourcepos say where a block is.
            place = re.match(r"(.*)@(\d+)", dict(attributes).get("data-pos", ""))
            if place:
                sys.exit(f"{place[1]}:{int(place[2]) + error.line}: tromino block: {error}")
            sys.exit(quoted(error, body))
        except TrominoError as error:
            sys.exit(quoted(error, body))

    json.dump(json.loads(source, object_hook=drawn), sys.stdout)


def _element(block: Block, name: str, output: str, has_figures: bool) -> dict[str, Any]:
    if block.player and output in _WEB:
        return _node("Div", [name, [], []], [_node("RawBlock", "html", figure_html(block))])
    # A slide's figure is sized by pandoc to fit, unless the block has a width.
    attributes = [["width", f"{block.size[0]}px"]] if block.width or output != "beamer" else []
    alt, caption, address = _inlines(block.alt), _inlines(block.caption), _address(block, output)
    title = block.alt if output in ("pptx", "docx") else ""  # Their alt text is made from it.
    if caption and not has_figures:
        # Before pandoc 3, a figure is an image with such a title, whose text is the caption.
        attributes.append(["alt", block.alt])
        return {
            "t": "Para",
            "c": [_node("Image", [name, [], attributes], caption, [address, f"fig:{title}"])],
        }
    image = _node("Image", ["" if caption else name, [], attributes], alt, [address, title])
    if not caption:
        return {"t": "Para", "c": [image]}
    return _node(
        "Figure",
        [name, [], []],
        [None, [{"t": "Plain", "c": caption}]],
        [{"t": "Plain", "c": [image]}],
    )


def _address(block: Block, output: str) -> str:
    if output in _WEB:
        return data_address(block, "svg")
    # LaTeX can read only a file, and a slide's alt text would get the whole of a data address.
    format = "gif" if block.scene.motion and output == "pptx" else _FORMATS.get(output, "svg")
    file = FOLDER / f"{block.name}.{format}"
    make_folder(file.parent)
    replace_file(file, block.content(format))
    return file.as_posix()


def _node(kind: str, *content: object) -> dict[str, Any]:
    return {"t": kind, "c": content}


def _inlines(text: str) -> list[dict[str, str]]:
    return [part for word in text.split() for part in ({"t": "Space"}, {"t": "Str", "c": word})][1:]
