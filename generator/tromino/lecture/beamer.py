"""The lecture as one Beamer file, with its colours named at the top."""

import re
from functools import cache, lru_cache
from itertools import groupby

import jinja2

from tromino.draw.lettering import runs
from tromino.draw.picture import Picture
from tromino.draw.scene import Disc, Element, Label, Path, Scene
from tromino.export.tex import ESCAPES, RISES, beyond_pdflatex
from tromino.files.bundled import TEMPLATES
from tromino.lecture import colours, spans
from tromino.lecture.boards import scene_of
from tromino.lecture.outline import outline
from tromino.lecture.slides import Layout, Lecture

_LITERAL = str.maketrans(ESCAPES | {"'": r"\textquotesingle{}"})
_IN_CODE = _LITERAL | {ord(sign): sign for sign in "<>[]"}
_IN_FORMULAS = str.maketrans(
    {"−": "-", "×": r"\times", "·": r"\cdot", "≥": r"\geq", "…": r"\dots", "Θ": r"\Theta"}
)
_LIGATURE = re.compile(r"(?<=([-<>,]))(?=\1)")
"""Between two signs that TeX would join into another, such as "--" and "<<"."""
_FORMULA_LABEL = re.compile(r"\d*[kcᵏ×][\dkcᵏ⁻¹²Θ×+=…() ]*", re.ASCII)


def render(lecture: Lecture) -> bytes:
    hole = (run.text for run in runs(lecture.look.hole_label or ""))
    words = "".join([lecture.say("cover_title"), *lecture.credits, *hole])
    source = _template().render(
        lecture=lecture,
        parts=outline(lecture),
        needs_xelatex=bool(beyond_pdflatex(words)),
        named=colours.colours_of(lecture.look),
        printed=colours.printed_colours(lecture.look),
    )
    return source.encode()


def _drawing(figure: Picture | Scene) -> str:
    """A figure in the macros of lecture.tex: its box, and then a line for each shape."""
    scene = scene_of(figure)
    left, top, width, height, _ = scene.view
    box = _arguments(left, top, left + width, top + height)
    return f"{box}{{% {scene.description}\n{_shapes(scene.elements)}}}"


@lru_cache(maxsize=128)
def _shapes(elements: tuple[Element, ...]) -> str:
    lines = []
    for _, run in groupby(elements, lambda each: isinstance(each, Label)):
        alike: dict[str, list[str]] = {}
        for each in run:
            if isinstance(each, Label):
                placed = rf"\at{_arguments(each.x, each.baseline)}{{{_label(each.text)}}}"
                alike.setdefault(_arguments(_colour(each.fill), each.size), []).append(placed)
                continue
            inks = _arguments(_colour(each.fill), _colour(each.stroke), each.weight)
            if isinstance(each, Disc):
                lines.append(rf"\disc{inks}{_arguments(each.x, each.y, each.radius)}")
            else:
                # PDF's operators: f fills, S strokes, B does both, and * leaves overlaps empty.
                paint = "S" if not each.fill else "fB"[bool(each.stroke)] + "*" * each.even_odd
                lines.append(rf"\paths{inks}{{{' '.join(map(_path, each.paths))} {paint}}}")
        lines += (rf"\labels{ink}{{{''.join(labels)}}}" for ink, labels in alike.items())
    return "\n".join(lines)


@lru_cache(maxsize=1024)
def _path(path: Path) -> str:
    """PDF's operators: m moves, l draws a line, and h closes."""
    return " ".join(
        " ".join(
            f"{round(x, 3):g} {round(y, 3):g} {'l' if n else 'm'}" for n, (x, y) in enumerate(line)
        )
        + " h" * path.closed
        for line in path.lines
    )


def _arguments(*values: str | float) -> str:
    return "".join(f"{{{v}}}" if isinstance(v, str) else f"{{{round(v, 2):g}}}" for v in values)


def _colour(colour: str | None) -> str:
    """A stand-in's role, in xcolor's words; or else the colour itself."""
    if colour in colours.PAINTS:
        return _mixed(colours.PAINTS[colour])
    return colours.FIXED[colour] if colour else ""


def _mixed(paint: colours.Paint) -> str:
    if paint.pale:
        return f"{paint.role}!{colours.PALE}!white"
    return paint.role if paint.opacity == 100 else f"{paint.role}!{paint.opacity}!{colours.PAPER}"


def _literal(text: str, escapes: dict[int, str] = _LITERAL) -> str:
    return _LIGATURE.sub("{}", text.translate(escapes))


def _formula(text: str) -> str:
    raised = (f"^{{{run}}}" if rise else run for run, rise in runs(text))
    return f"${''.join(raised).translate(_IN_FORMULAS)}$"


def _label(text: str) -> str:
    """Labels such as "4ᵏc", "k = 0" and "8×8" are formulas."""
    if _FORMULA_LABEL.fullmatch(text):
        return _formula(text).replace(r"\times", r"{\times}")
    return "".join(RISES[rise] % _literal(run) for run, rise in runs(text))


def _words(words: str) -> str:
    setters = {
        spans.WORDS: lambda text: text.translate(_LITERAL).replace("’", "'"),
        spans.CODE: lambda text: rf"\texttt{{{_typed(text)}}}",
        spans.FORMULA: _formula,
    }
    return "".join(setters[kind](text) for kind, text in spans.pieces(words))


def _typed(code: str) -> str:
    """TeX would make one space of several."""
    return re.sub("  +", lambda spaces: "~" * len(spaces[0]), _literal(code, _IN_CODE))


def _code(line: str, comment: str) -> str:
    return "".join(
        (r"\textbf{%s}" if span.is_bold else r"\codenote{%s}" if span.paint else "%s")
        % _typed(span.text)
        for span in spans.of_code(line, comment)
    )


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
        optimized=False,  # It takes longer than it saves.
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters.update(words=_words, literal=_literal, code=_code, mixed=_mixed, drawing=_drawing)
    made.globals.update(Layout=Layout, colours=colours)
    return made.get_template("lecture.tex")
