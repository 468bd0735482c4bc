"""Sort out MkDocs' files: which the course publishes, which it hides, and where ours are."""

from functools import cache
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions

from tromino.errors import TrominoError
from tromino.files import bundled
from tromino.files.output import files_below
from tromino.gallery.languages import split

_PACKAGED = bundled.ROOT / "site"


@cache
def packaged_pages() -> dict[str, Path]:
    """The package's Markdown, by its page's path."""
    names = (name for name in files_below(_PACKAGED) if name.endswith(".md"))
    return {page_path(name): _PACKAGED / name for name in names}


def source_name(path: str) -> str:
    """What MkDocs calls one of our pages, whether or not it has a file."""
    return f"{path.removesuffix('.html')}.md"


def page_path(name: str) -> str:
    """
    >>> page_path("zh/algorithm.md"), page_path("code/chessboard.py")
    ('zh/algorithm.html', 'code/chessboard.py')
    """
    return f"{name.removesuffix('.md')}.html" if name.endswith(".md") else name


def inclusion_of(name: str, folder: str, config: MkDocsConfig) -> InclusionLevel:
    """What `exclude_docs` and `draft_docs` make of a file in the gallery's folder.

    What is hidden is hidden in every language: `/solutions.md` hides zh/solutions.md too.
    """
    twins = [File(folder + each, None, "", False) for each in (name, split(name)[1])]
    set_exclusions(twins, config)
    return min((twin.inclusion for twin in twins), key=lambda level: level.value)


def is_shown(path: str, folder: str, config: MkDocsConfig) -> bool:
    """Whether the site has one of our pages. `/gallery/k6.md` hides gallery/k6.html."""
    return bool(inclusion_of(source_name(path), folder, config).is_included())


def published_in(folder: str, files: Files) -> frozenset[str]:
    """The paths, from the gallery's folder, of the course's files in it."""
    paths = (file.dest_uri for file in files if file.inclusion.is_included())
    return frozenset(path.removeprefix(folder) for path in paths if path.startswith(folder))


def refuse_pages_in(folder: str, files: Files) -> None:
    for file in files:
        # Some hosts ignore case.
        is_inside = f"{file.dest_uri}/".casefold().startswith(folder.casefold())
        is_page = file.dest_uri.endswith(".html") or f"{file.dest_uri}/" == folder
        if is_inside and is_page and file.inclusion.is_included():
            raise TrominoError(
                f"{file.src_uri} would be published at {file.dest_uri}, but {folder} is "
                "the gallery's folder; move the page, or set another 'path' for tromino-gallery"
            )
