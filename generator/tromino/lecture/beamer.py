"""The lecture as one Beamer file, with its figures in TikZ and its colours named at the top."""

from collections.abc import Iterable
from functools import cache
from itertools import count

import jinja2

from tromino.draw.scene import Scene
from tromino.export import tikz
from tromino.export.tex import ESCAPES, beyond_pdflatex
from tromino.files.bundled import TEMPLATES
from tromino.lecture import arrangement, colours, spans
from tromino.lecture.boards import scene_of
from tromino.lecture.outline import outline
from tromino.lecture.slides import Layout, Lecture, Slide

_SCALE = 160 / 25.4 * 72 / arrangement.WIDTH
"""Beamer's wide page is 160 mm across, and a projector makes it as large as any other slide."""
_LARGER_CODE = 1.08
"""Beside a board, code is as large as its width allows, and TeX's typewriter font is narrow."""
_LITERAL = str.maketrans(ESCAPES | {"\N{NO-BREAK SPACE}": "~", "’": "'"})
_RISES = {1: r"\textsuperscript", -1: r"\textsubscript"}


def render(lecture: Lecture) -> bytes:
    parts = outline(lecture)
    words = lecture.say("cover_title") + _text(spans.of_label(lecture.look.hole_label or ""))
    return (
        _template()
        .render(
            lecture=lecture,
            parts=parts,
            needs_ctex=bool(beyond_pdflatex(words)),
            named=colours.colours_of(lecture.look),
            printed=colours.printed_colours(lecture.look),
        )
        .encode()
    )


def _overlays(slide: Slide) -> list[str]:
    """When each page shows: "7|handout:1" is at the seventh click, and first in a handout."""
    printed = count(1)
    return [
        f"{click}|handout:{next(printed) if page.in_handout else 0}"
        for click, page in enumerate(slide.pages, 1)
    ]


def _picture(scene: Scene, box: arrangement.Box) -> str:
    view = scene.view
    unit = _SCALE * min(box.width / view.width, box.height / view.height)
    corner = f"({view.left:.3f},{view.top:.3f})"
    return "\n".join(
        [
            f"\\begin{{tikzpicture}}[x={unit:.3f}bp,y=-{unit:.3f}bp]",
            f"\\useasboundingbox {corner} rectangle +({view.width:.3f},{view.height:.3f});",
            *(line for each in scene.elements for line in tikz.commands(each, unit, _colour)),
            "\\end{tikzpicture}",
        ]
    )


def _colour(colour: str) -> str:
    """A stand-in's role, in xcolor's words; or else the colour itself."""
    if colour in colours.PAINTS:
        return _mixed(colours.PAINTS[colour])
    return colours.FIXED[colour]


def _mixed(paint: colours.Paint) -> str:
    if paint.pale:
        return f"{paint.role}!{colours.PALE}!white"
    return paint.role if paint.opacity == 100 else f"{paint.role}!{paint.opacity}!{colours.PAPER}"


def _text(pieces: Iterable[spans.Span], in_listing: bool = False) -> str:
    return "".join(_span(span, in_listing) for span in pieces)


def _span(span: spans.Span, in_listing: bool) -> str:
    text = span.text.translate(_LITERAL)
    if span.is_code:
        text = text.replace(" ", "~")
    commands = [
        _RISES.get(span.rise),
        span.is_bold and r"\textbf",
        span.paint and rf"\textcolor{{{_mixed(span.paint)}}}",
        span.is_code and not in_listing and r"\texttt",
    ]
    for command in filter(None, commands):
        text = f"{command}{{{text}}}"
    return text


@cache
def _template() -> jinja2.Template:
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "lecture"),
        undefined=jinja2.StrictUndefined,
        # TeX has its own use for braces and %, and Beamer for angle brackets.
        block_start_string="((*",
        block_end_string="*))",
        variable_start_string="(((",
        variable_end_string=")))",
        comment_start_string="((=",
        comment_end_string="=))",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters.update(
        words=lambda words: _text(spans.of_words(words)),
        code=lambda line, lexer: _text(spans.of_code(line, lexer), in_listing=True),
        scaled=lambda points: f"{points * _SCALE:.1f}",
        mixed=_mixed,
    )
    made.globals.update(
        Layout=Layout,
        colours=colours,
        overlays=_overlays,
        arranged=arrangement.arranged,
        larger_code=_LARGER_CODE,
        picture=_picture,
        scene_of=scene_of,
    )
    return made.get_template("lecture.tex")
