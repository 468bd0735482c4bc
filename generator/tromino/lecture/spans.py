"""A slide's words and code as spans, each set in one way."""

import re
from functools import cache
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Operator, is_token_subtype

from tromino.draw.lettering import runs
from tromino.lecture.colours import QUIET, Paint


class Span(NamedTuple):
    text: str
    rise: int = 0
    """1 for a superscript, and -1 for a subscript."""
    is_code: bool = False
    is_bold: bool = False
    paint: Paint | None = None


def of_words(words: str) -> list[Span]:
    """One of our phrases, where backticks go round code.

    >>> [(span.text, span.rise, span.is_code) for span in of_words("`size` is 2ᵏ")]
    [('size', 0, True), (' is 2', 0, False), ('k', 1, False)]
    """
    spans = []
    for place, piece in enumerate(words.split("`")):
        spans += [Span(piece, is_code=True)] if place % 2 else of_label(_unbroken(piece))
    return spans


def flat(words: str) -> str:
    """For a presenter's view, which may show no formatting.

    >>> flat("`size` is 2ᵏ, and half is 2ᵏ⁻¹")
    'size is 2^k, and half is 2^(k−1)'
    """
    return "".join(
        text if not rise else f"^{text}" if len(text) == 1 else f"^({text})"
        for text, rise in runs(words.replace("`", ""))
    )


def _unbroken(words: str) -> str:
    """So that no line ends in the middle of P(k − 1) or k = 3."""
    return re.sub(" ([×−=≥]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", words)


def of_label(text: str) -> list[Span]:
    """Text that may be a user's, so that nothing in it is markup."""
    return [Span(run.text, run.rise) for run in runs(text) if run.text]


@cache
def of_code(line: str, lexer: str) -> tuple[Span, ...]:
    """Keywords are bold and comments are quiet, since no colour is sure to suit a theme."""
    spans: list[Span] = []
    for token, text in get_lexer_by_name(lexer).get_tokens(line):
        is_bold = is_token_subtype(token, Keyword) or token is Operator.Word
        paint = QUIET if is_token_subtype(token, Comment) else None
        span = Span(text.rstrip("\n"), is_code=True, is_bold=is_bold, paint=paint)
        if spans and spans[-1]._replace(text=span.text) == span:
            span = span._replace(text=spans.pop().text + span.text)
        spans.append(span)
    return tuple(span for span in spans if span.text)
