"""Chance that a seed fixes for good: `random.shuffle` may change between versions of Python."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

_Thing = TypeVar("_Thing")


def shuffled(things: Iterable[_Thing], seed: str) -> list[_Thing]:
    """Things in the order of a digest of the seed and their text."""

    def digest(thing: _Thing) -> bytes:
        return hashlib.sha256(f"{seed}/{thing}".encode(errors="backslashreplace")).digest()

    return sorted(things, key=digest)
