"""Declaring an option once, for the commands, the Python keywords and blocks in notes to share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field, fields, replace
from typing import Any, NamedTuple, TypeVar

from tromino.errors import TrominoError, unknown

_Described = TypeVar("_Described")


class Option(NamedTuple):
    default: Any
    metavar: str
    help: str
    check: Callable[[Any, Any], Any]
    """Takes a value and the description so far, and returns the value to keep."""
    from_text: Callable[[str], Any]
    """What a flag's or a block's text means. Text that means nothing is for `check` to refuse."""
    repeatable: bool


class OptionError(TrominoError):
    """A bad value, with its option's name, by which a block finds the line."""

    def __init__(self, message: object, option: str = "") -> None:
        super().__init__(str(message))
        self.option = option


@contextmanager
def blaming(option: str) -> Iterator[None]:
    """Put down to an option any error that is not another's already."""
    try:
        yield
    except TrominoError as error:
        raise OptionError(error, getattr(error, "option", option)) from None


def option(
    metavar: str,
    help: str,
    check: Callable[[Any, Any], Any],
    from_text: Callable[[str], Any] = str,
    default: Any = None,
    repeatable: bool = False,
) -> Any:
    """A field of a dataclass that users may set."""
    declared = Option(default, metavar, help, check, from_text, repeatable)
    return field(default=default, metadata={"option": declared})


def options_of(kind: Any) -> dict[str, Option]:
    return {each.name: each.metadata["option"] for each in fields(kind) if each.metadata}


def chosen_options(described: Any) -> dict[str, Any]:
    """The values that are not the defaults."""
    declared = options_of(described).items()
    return {n: value for n, each in declared if (value := getattr(described, n)) != each.default}


def is_given(value: object) -> bool:
    """None is no value. Nor is (), which click gives for a repeatable flag that is left out."""
    return value is not None and not (isinstance(value, tuple) and not value)


def with_options(start: _Described, given: Mapping[str, Any]) -> _Described:
    """`start` with users' values, checked in the order of their declarations."""
    described: Any = start
    declared = options_of(described)
    for name in given.keys() - declared.keys():
        raise OptionError(unknown("option", name, declared), name)
    for name, each in declared.items():
        if is_given(given.get(name)):
            with blaming(name):
                described = replace(described, **{name: each.check(given[name], described)})
    finished: _Described = described
    return finished
