"""Which folders a site publishes, so that sheets and keys stay out of them."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from tromino.errors import TrominoError
from tromino.files.output import WORK_FOLDER
from tromino.files.project import configs_in, settings_of

_DEFAULTS = {"docs_dir": "docs", "site_dir": "site"}


def check_private(folder: Path) -> None:
    """Refuse a folder whose files would be published."""
    # A link may lead into a site, and a site may follow a link that leads out of it.
    spellings = {Path(os.path.abspath(folder)), Path(os.path.realpath(folder))}  # noqa: PTH100
    around = {place for path in spellings for place in (path, *path.parents)}
    mend = "sheets and keys must not be published, so choose a folder outside it"
    for place in sorted(around):
        if os.path.isdir(place / WORK_FOLDER):  # noqa: PTH112 (never raises)
            raise TrominoError(f"{folder} is in the built site {place}; {mend}")
    identities = set(map(_identity, around))
    for project in sorted({*around, Path.cwd(), *Path.cwd().parents}):
        for config in configs_in(project):
            for key, published in _published(config):
                if _identity(published) in identities:
                    raise TrominoError(f"{folder} is in the {key} of {config}; {mend}")


def _identity(folder: Path) -> tuple[object, ...]:
    """The same for every spelling of a folder: on macOS and Windows, Docs is docs.

    What does not exist yet has only its name, which is then taken to ignore case.
    """
    folder = Path(os.path.realpath(folder))
    try:
        status = folder.stat()
    except OSError:
        above = _identity(folder.parent) if folder.parent != folder else (folder.anchor,)
        return *above, unicodedata.normalize("NFC", folder.name).casefold()
    # Some network drives number every file 0.
    return status.st_dev, status.st_ino or str(folder).casefold()


def _published(config: Path) -> Iterator[tuple[str, Path]]:
    """The folders that an MkDocs project publishes."""
    settings = {**_DEFAULTS, **settings_of(config)}
    theme = settings.get("theme")
    settings["custom_dir"] = theme.get("custom_dir") if isinstance(theme, dict) else None
    for key in *_DEFAULTS, "custom_dir":
        value = settings[key]
        if isinstance(value, list) and value:  # !ENV [NAME, ..., default]
            value = next(
                (os.environ[n] for n in map(str, value[:-1]) if n in os.environ), value[-1]
            )
        if isinstance(value, str) and value:
            yield key, config.parent / value
