"""What both MkDocs plugins need in their hooks."""

import logging
import posixpath
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files

from tromino.errors import TrominoError
from tromino.files.worksheets import FILES, HOLES, KEYS, RECORD, SHEETS

log = logging.getLogger("mkdocs.plugins.tromino")


@contextmanager
def plain_errors() -> Iterator[None]:
    """MkDocs prints a PluginError as one line, and any other error as a traceback."""
    try:
        yield
    except TrominoError as error:
        raise PluginError(str(error)) from error


def leave_out_worksheets(files: Files, tell: Callable[[str], None] = log.info) -> None:
    """Take out each folder that `tromino worksheet` wrote. It has keys and students' names.

    A PDF that was copied out alone stays. So do pages, and the rest of the top folder.
    """
    named: dict[str, set[str]] = {}
    for file in files:
        folder, name = posixpath.split(file.src_uri)
        named.setdefault(folder, set()).add(name)
    for folder, names in named.items():
        if names.isdisjoint([SHEETS, KEYS]) or names.isdisjoint([HOLES, RECORD]):
            continue
        starts = (f"{folder}/",) if folder else (*FILES, RECORD, "marks")
        private = [
            f for f in files if f.src_uri.startswith(starts) and not f.is_documentation_page()
        ]
        for file in private:
            files.remove(file)
        if any(file.inclusion.is_included() for file in private):
            tell(f"Left out the worksheets in {folder or 'docs_dir'}: they have keys and names.")
