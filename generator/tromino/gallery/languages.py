"""Where each language's pages are: English at the top, and any other in a folder of its own."""

import posixpath
from collections.abc import Sequence
from typing import Any

from tromino.errors import TrominoError, one_of
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE


def checked_languages(names: Sequence[Any]) -> tuple[str, ...]:
    if not (chosen := {one_of("language", name, LANGUAGES) for name in names}):
        raise TrominoError(f"'languages' is empty; list some of: {', '.join(LANGUAGES)}")
    return tuple(language for language in LANGUAGES if language in chosen)


def folder_of(language: str) -> str:
    return "" if language == SOURCE_LANGUAGE else f"{language}/"


def split(path: str) -> tuple[str, str]:
    """The language of a path's folder, and the name that the path shares with its translations.

    >>> split("zh/variants/index.html"), split("variants/index.html")
    (('zh', 'variants/index.html'), ('en', 'variants/index.html'))
    """
    first = path.partition("/")[0]
    language = first if first in LANGUAGES else SOURCE_LANGUAGE
    return language, path.removeprefix(folder_of(language))


def section_of(path: str) -> str:
    """The page or folder at the top of its language that a path comes under.

    >>> section_of("zh/variants/index.html"), section_of("puzzle.md")
    ('variants', 'puzzle')
    """
    return posixpath.splitext(split(path)[1])[0].partition("/")[0]
