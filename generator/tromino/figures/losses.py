"""What to say when a build takes away something that people may have linked to."""

from collections.abc import Collection
from pathlib import Path

from tromino.figures.batch import MANIFEST
from tromino.files.output import files_below
from tromino.phrases import counted

_FIGURE_ENDINGS = (".svg", ".png", ".pdf", ".gif")


def published_in(folder: Path) -> set[str]:
    names = files_below(folder) if folder.is_dir() else []
    return {name for name in names if not name.startswith(".")}


def losses(before: Collection[str], after: Collection[str], figures_in: str) -> str | None:
    """A notice of the figures, below the folder `figures_in`, and the pages that have gone.

    >>> print(losses({"k1/r0-c0.svg", "k2/r0-c0.svg"}, {"k1/r0-c0.svg"}, ""))  # doctest: +ELLIPSIS
    This build removed 1 published figure, such as k2/r0-c0.svg. Links to it now fail. ...
    """
    gone = sorted(set(before).difference(after))
    figures = [n for n in gone if n.startswith(figures_in) and n.endswith(_FIGURE_ENDINGS)]
    # The players of blocks, in assets/, have names that nobody is promised.
    pages = [name for name in gone if name.endswith(".html") and not name.startswith("assets/")]
    kinds = {"published figure": figures, "page": pages}
    parts = [f"{counted(len(n), kind)}, such as {n[0]}" for kind, n in kinds.items() if n]
    if not parts:
        return None
    them = "it" if len(figures) + len(pages) == 1 else "them"
    mend = (
        "To publish the figures again, give --keep (or the setting 'keep') a copy of the earlier "
        f"{figures_in}{MANIFEST}, such as the live site's."
        if figures
        else "--keep keeps only figures; a page comes back with its source or its setting."
    )
    return f"This build removed {', and '.join(parts)}. Links to {them} now fail. {mend}"
