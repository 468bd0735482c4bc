"""The words of each language: a folder a language, a TOML table a topic."""

import re
import tomllib
from functools import cache
from pathlib import Path

from tromino.errors import BuildError, one_of

_FOLDER = Path(__file__).parent
SOURCE_LANGUAGE = "en"
LANGUAGES = (SOURCE_LANGUAGE, "zh")


@cache
def table(topic: str, language: str = SOURCE_LANGUAGE) -> dict[str, str]:
    """A topic's phrases. A translation must have the English keys, with the same {fields}."""
    one_of("language", language, LANGUAGES)
    path = _FOLDER / language / f"{topic}.toml"
    phrases: dict[str, str] = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    if language != SOURCE_LANGUAGE:
        for key, english in table(topic).items():
            is_missing = key not in phrases or (english and not phrases[key])
            if is_missing or _fields(phrases[key]) != _fields(english):
                raise BuildError(
                    f"phrases/{language}/{topic}.toml lacks the phrase {key!r} or one of its "
                    f"fields; translate {english!r}"
                )
    return phrases


def say(name: str, language: str = SOURCE_LANGUAGE, /, **fields: object) -> str:
    """The phrase `topic.key`, filled in.

    >>> say("figure.title", "en", side=8, row=1, col=5)
    '8×8 board with the hole at row 1, column 5'
    """
    return _phrase(name, language).format_map(fields)


@cache
def _phrase(name: str, language: str) -> str:
    topic, key = name.split(".")
    phrases = table(topic, language)
    if key not in phrases:
        raise BuildError(f"phrases/{language}/{topic}.toml lacks the phrase {key!r}; add it")
    return phrases[key]


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number of things, in the English of the commands' messages.

    >>> counted(1, "board"), counted(1024, "board")
    ('1 board', '1,024 boards')
    """
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def _fields(phrase: str) -> set[str]:
    return set(re.findall(r"\{(\w+)", phrase))
