"""The errors that users are meant to see. Each message is one line: the cause, then the mend."""

from collections.abc import Collection, Iterable


class TrominoError(Exception):
    """Bad input, or a refusal.

    >>> import tromino
    >>> try:
    ...     tromino.tile(2, (4, 0))
    ... except tromino.TrominoError as error:
    ...     print(error)
    the hole (4, 0) is off the 4x4 board; give a row and a column from 0 to 3
    """


class BuildError(TrominoError):
    """The input was acceptable, but what was built from it must not be published."""


def unknown(kind: str, name: object, valid: Iterable[str]) -> TrominoError:
    """The error for a mistyped name, listing the right ones."""
    return TrominoError(f"unknown {kind} {name!r}; use one of: {', '.join(valid)}")


def one_of(kind: str, name: object, valid: Collection[str]) -> str:
    """`name`, if it is valid."""
    if not isinstance(name, str) or name not in valid:
        raise unknown(kind, name, valid)
    return name


def cause_of(error: OSError) -> str:
    """The system's words for a failure, to go inside a message."""
    return (error.strerror or str(error)).lower()
