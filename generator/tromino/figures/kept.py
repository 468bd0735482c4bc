"""The figures that earlier manifests list. A path says what it shows, so it can be redrawn."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tromino.errors import TrominoError, cause_of
from tromino.figures import illustrations
from tromino.figures.batch import MANIFEST_VERSION
from tromino.figures.catalogue import Figure, figure_at

MAX_FIGURES = 100_000
MAX_BYTES = 50_000_000
_MAX_PATH = 80
_MEND = "give a gallery's figures/manifest.json"


class Kept(NamedTuple):
    figures: frozenset[Figure]
    illustrations: frozenset[str]
    """Their paths."""


def kept_by(manifests: Iterable[Path]) -> Kept:
    figures: set[Figure] = set()
    others: set[str] = set()
    for manifest in manifests:
        try:
            listed = _listed(_read(manifest))
        except TrominoError as error:
            raise TrominoError(f"cannot keep {manifest}: {error}") from None
        figures |= listed.figures
        others |= listed.illustrations
    return Kept(frozenset(figures), frozenset(others))


def _read(manifest: Path) -> bytes:
    if re.search(r"\bhttps?:/", manifest.as_posix()):
        raise TrominoError("the build asks nothing of the network; download it, and name the file")
    try:
        with manifest.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TrominoError(f"{cause_of(error)}; {_MEND}") from None
    if len(content) > MAX_BYTES:
        raise TrominoError(f"it is past the limit of {MAX_BYTES // 10**6} MB; {_MEND}")
    return content


@lru_cache(maxsize=4)  # The preview asks again at each edit.
def _listed(content: bytes) -> Kept:
    paths = _paths(content)
    if len(paths) > MAX_FIGURES:
        raise TrominoError(
            f"it lists {len(paths):,} figures, past the limit of {MAX_FIGURES:,}; shorten it"
        )
    others = frozenset(path for path in paths if path in illustrations.PATHS)
    return Kept(frozenset(_figure(path) for path in paths if path not in others), others)


def _paths(content: bytes) -> list[str]:
    try:
        manifest: Any = json.loads(content)
    except json.JSONDecodeError as error:
        raise TrominoError(f"it is no manifest: line {error.lineno} is not JSON; {_MEND}") from None
    except (ValueError, RecursionError):
        raise TrominoError(f"it is no manifest; {_MEND}") from None
    try:
        if manifest["version"] > MANIFEST_VERSION:
            raise TrominoError("a newer tromino wrote it; upgrade this one")
        # A manifest of 1.0 has no views.
        return [str(item["path"]) for item in manifest["figures"] + manifest.get("views", [])]
    except (KeyError, TypeError):
        raise TrominoError(f"it is no manifest of tromino's figures; {_MEND}") from None


def _figure(path: str) -> Figure:
    if len(path) > _MAX_PATH or not (figure := figure_at(path)):
        raise TrominoError(
            f"it lists {path[:_MAX_PATH]!r}, which is no figure of tromino's; take that item out"
        )
    return figure
