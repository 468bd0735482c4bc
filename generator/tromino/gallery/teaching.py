"""What the site takes from the lecture: the decks to download, and the figures of teach.html."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup, escape

from tromino.draw.options import chosen_options
from tromino.draw.palette import DARK_PAPER
from tromino.draw.picture import BOARD, CUT, SPLIT, Picture
from tromino.gallery.languages import folder_of
from tromino.lecture import deck, spans
from tromino.lecture.outline import outline
from tromino.lecture.parts import PARTS

_ON_INDUCTION = "problem,idea,proof,end"
_DECKS = {
    "lecture.pptx": {},
    "lecture-dark.pptx": {"background": DARK_PAPER},
    "lecture.tex": {},
    "proof.pptx": {"parts": _ON_INDUCTION},
    "proof.tex": {"parts": _ON_INDUCTION},
}
"""The name of each published deck, and its options."""
_TAGS = {1: "sup", -1: "sub"}


def decks(languages: Iterable[str], colors: tuple[str, ...]) -> dict[str, Callable[[], bytes]]:
    """How to make each published deck, by its path. Each callable can be sent to a worker."""
    return {
        f"{folder_of(language)}lecture/{name}": partial(
            _deck, name.partition(".")[2], language=language, colors=colors, **options
        )
        for language in languages
        for name, options in _DECKS.items()
    }


def _deck(format: str, **options: Any) -> bytes:
    return deck.render(deck.checked_lecture(**options), format)


class Card(NamedTuple):
    """A figure of the lecture, with its slide's words."""

    shown: Picture | str
    """A Picture, or an illustration's name."""
    title: Markup
    points: Markup
    picture: Picture | None
    """What the viewer should open, if it is one of the recursion's pictures."""


@cache
def lecture_cards(language: str) -> list[Card]:
    """The handout's figures that have a published file, once each."""
    # The trace takes the longest to draw, and none of its figures has a file.
    parts = outline(deck.checked_lecture(language=language, parts=",".join({*PARTS} - {"trace"})))
    _cover, *pages = (page for part in parts for slide in part.slides for page in slide.pages)
    cards: dict[Picture | str, Card] = {}
    for page in pages:
        shown = page.twin or page.figure
        picture = _plain(shown) if isinstance(shown, Picture) else None
        if page.in_handout and (file := page.illustration or picture):
            points = Markup("<br>").join(map(_html, page.points))
            cards.setdefault(file, Card(file, _html(page.title), points, picture))
    return list(cards.values())


def _plain(picture: Picture) -> Picture:
    """As the site publishes it."""
    return Picture(
        picture.k, picture.hole, picture.style, picture.view, picture.step, picture.level
    )


def _html(words: str) -> Markup:
    def marked_up(span: spans.Span) -> Markup:
        tag = "code" if span.is_code else _TAGS.get(span.rise)
        return Markup("<{0}>{1}</{0}>").format(tag, span.text) if tag else escape(span.text)

    return Markup().join(map(marked_up, spans.of_words(words)))


def viewer_address(picture: Picture) -> str:
    """Where the viewer shows a picture, from the home of a language.

    >>> viewer_address(Picture(3, (1, 5), view="tree"))
    'viewer.html?k=3&row=1&col=5&view=tree#use'
    """
    fields = {"k": picture.k, "row": picture.hole[0], "col": picture.hole[1]}
    # The other views are not in the player, but under "Use this figure".
    anchor = "" if picture.view in (BOARD, SPLIT, CUT) else "#use"
    return f"viewer.html?{urlencode(fields | chosen_options(picture))}{anchor}"
