"""Go on publishing what was published. A figure's path says what it shows, so it can be redrawn."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

from tromino.errors import TrominoError, cause_of
from tromino.figures.batch import MANIFEST, MANIFEST_VERSION
from tromino.figures.catalogue import MAX_K_FOR_EVERY_HOLE, Catalogue, Figure, endings, figure_at
from tromino.files.output import files_below
from tromino.model import MAX_K, tile_count
from tromino.phrases import counted

MAX_FIGURES = 100_000
MAX_BYTES = 50_000_000
MAX_LARGEST_BOARDS = 400
"""Kept figures may take as much drawing as this many boards of k = 10: some ten minutes."""
_CELLS_A_FILE = 5000
"""Starting a picture takes as long as drawing this many cells."""
_FIRST_RULES = 3
"""Every release has had these rules, so they tell whether it published a whole size."""
_MAX_PATH = 80


def in_folder(figures: Path) -> set[str]:
    """The paths that a folder of figures has, or had until someone deleted a file."""
    paths = set(files_below(figures) if figures.is_dir() else [])
    with suppress(TrominoError):
        paths.update(listed_in(figures / MANIFEST))
    return paths


def keeping(chosen: Catalogue, found: Iterable[str], manifests: Iterable[Path]) -> Catalogue:
    """The catalogue, with the figures among the paths `found`, and all that some manifests list."""
    listed = {path: manifest for manifest in manifests for path in listed_in(manifest)}
    paths = {*found, *listed}
    first = replace(chosen, rules=chosen.rules[:_FIRST_RULES])
    others = (k for k in range(MAX_K_FOR_EVERY_HOLE + 1) if k not in chosen.ks)
    ks = sorted([*chosen.ks, *(k for k in others if paths.issuperset(_paths_of_size(first, k)))])
    for k in ks if paths else ():
        paths.difference_update(_paths_of_size(chosen, k))
    if any(re.match(r"[a-z]{2,}/", path) for path in paths) and not chosen.illustrations:
        # They need the solver, which takes longer to import than `figures` can spare.
        from tromino.figures.illustrations import FILES

        chosen = replace(chosen, illustrations=tuple(f for f in FILES if f.path in paths))
    paths -= {each.path for each in chosen.extra_figures()}
    paths -= {each.path for each in chosen.illustrations}
    kept, cells = set(), 0
    for path in sorted(paths):
        if len(path) <= _MAX_PATH and (figure := figure_at(path)):
            kept.add(figure)
            cells += _cells(figure)
        elif path in listed:
            raise TrominoError(
                f"cannot keep {listed[path]}: it lists {path[:_MAX_PATH]!r}, "
                "which is no figure of tromino's; take that item out"
            )
        if cells > MAX_LARGEST_BOARDS * 4**MAX_K:
            raise TrominoError(
                f"cannot keep {listed.get(path, 'the published figures')}: that would take more "
                f"drawing than {MAX_LARGEST_BOARDS} boards of k = {MAX_K}; "
                "give --prune, and --keep a shorter manifest"
            )
    return replace(chosen, ks=tuple(ks), kept=frozenset(kept))


def notice(chosen: Catalogue, published: Catalogue) -> str | None:
    """What a build kept that its settings and pages no longer ask for."""
    sizes = [str(k) for k in published.ks if k not in chosen.ks]
    figures = published.kept - published.used
    parts = [f"k = {', '.join(sizes)}"] if sizes else []
    parts += [counted(len(figures), "single figure")] if figures else []
    kept = " and ".join(parts)
    return f"Kept what was published before ({kept}); prune forgets it." if kept else None


def _paths_of_size(catalogue: Catalogue, k: int) -> Iterable[str]:
    """The holes' paths differ only in their numbers, and thousands of Figures would be slow."""
    side, ends = range(1 << k), endings(catalogue.rules, k)
    return (f"k{k}/r{row}-c{col}{ending}" for row, col, ending in product(side, side, ends))


def _cells(figure: Figure) -> int:
    """About how much drawing a figure takes."""
    k, sequence = figure.picture.k, figure.picture.animate or figure.picture.frames
    frames = {"steps": tile_count(k) + 1, "levels": k + 1}.get(sequence or "", 1)
    return frames * ((1 << 2 * k) + _CELLS_A_FILE)


def listed_in(manifest: Path) -> list[str]:
    """The paths in a manifest of any release."""

    def refusal(cause: str, remedy: str = "give a gallery's figures/manifest.json") -> TrominoError:
        return TrominoError(f"cannot keep {manifest}: {cause}; {remedy}")

    if re.search(r"\bhttps?:/", manifest.as_posix()):
        raise refusal("it is an address, not a file", "download it, and name the file")
    try:
        with manifest.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise refusal(f"it is past the limit of {MAX_BYTES // 10**6} MB")
        listed = json.loads(content)
        if listed["version"] > MANIFEST_VERSION:
            raise refusal("a newer tromino wrote it", "upgrade this one")
        # A manifest of 1.0 has no views.
        paths = [str(item["path"]) for item in listed["figures"] + listed.get("views", [])]
    except OSError as error:
        raise refusal(cause_of(error)) from None
    except json.JSONDecodeError as error:
        raise refusal(f"it is no manifest: line {error.lineno} is not JSON") from None
    except (KeyError, TypeError, ValueError, RecursionError):
        raise refusal("it is no manifest of tromino's figures") from None
    if len(paths) > MAX_FIGURES:
        cause = f"it lists {len(paths):,} figures, past the limit of {MAX_FIGURES:,}"
        raise refusal(cause, "shorten it")
    return paths
