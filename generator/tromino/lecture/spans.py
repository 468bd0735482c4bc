"""A slide's words and code as spans, each set in one way."""

import re
from itertools import cycle
from typing import NamedTuple

from tromino.draw.lettering import runs
from tromino.lecture.colours import QUIET, Paint

_MARKED = re.compile(r"`([^`]+)`|\$([^$]+)\$|(\d+×\d+)")
_KEYWORD = re.compile(
    r"\b(and|const|def|else|for|function|global|if|in|int|let|new|return|static|void)\b"
)
"""Those of the lesson's five programs."""
WORDS, CODE, FORMULA = range(3)


class Span(NamedTuple):
    text: str
    rise: int = 0
    """1 for a superscript, and -1 for a subscript."""
    is_code: bool = False
    is_bold: bool = False
    is_italic: bool = False
    paint: Paint | None = None


def pieces(words: str) -> list[tuple[int, str]]:
    """One of our phrases, with `code` and $formulas$. A size such as 8×8 is a formula too.

    >>> pieces("`size` is $2ᵏ$") == [(CODE, "size"), (WORDS, " is "), (FORMULA, "2ᵏ")]
    True
    """
    kinds = cycle((WORDS, CODE, FORMULA, FORMULA))
    return [(kind, text) for kind, text in zip(kinds, _MARKED.split(words), strict=False) if text]


def of_words(words: str) -> list[Span]:
    """A formula has its Latin letters in italics, and no line ends within it."""
    spans = []
    for kind, text in pieces(words):
        if kind != FORMULA:
            spans.append(Span(text, is_code=kind == CODE))
            continue
        for run, rise in runs(text.replace(" ", "\N{NO-BREAK SPACE}")):
            parts = re.findall("([A-Za-z])|([^A-Za-z]+)", run)
            spans += (Span(letter or rest, rise, is_italic=bool(letter)) for letter, rest in parts)
    return spans


def flat(words: str) -> str:
    """For a presenter's view, which may show no formatting.

    >>> flat("`size` is $2ᵏ$, and half is $2ᵏ⁻¹$")
    'size is 2^k, and half is 2^(k−1)'
    """
    return "".join(
        text if not rise else f"^{text}" if len(text) == 1 else f"^({text})"
        for kind, piece in pieces(words)
        for text, rise in (runs(piece) if kind == FORMULA else [(piece, 0)])
    )


def of_label(text: str) -> list[Span]:
    """Text that may be a user's, so that nothing in it is markup."""
    return [Span(run.text, run.rise) for run in runs(text) if run.text]


def of_code(line: str, comment: str) -> list[Span]:
    """Keywords are bold, and all from the sign `comment` on is quiet. No colour suits any theme."""
    code, sign, remark = line.partition(comment)
    words = enumerate(_KEYWORD.split(code))
    spans = [Span(text, is_code=True, is_bold=bool(place % 2)) for place, text in words]
    spans.append(Span(sign + remark, is_code=True, paint=QUIET))
    return [span for span in spans if span.text]
