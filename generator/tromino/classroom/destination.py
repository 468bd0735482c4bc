"""Write worksheets, but never over a file that we didn't write or a key still in use."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from tromino.errors import TrominoError
from tromino.files.replace import check_ours, make_folder, replace_files

SHEETS, KEYS, HOLES = FILES = "sheets.pdf", "keys.pdf", "holes.csv"
_RECORD = ".tromino-worksheets"
"""The digests of the files that we wrote, by which an annotated key is told from our own."""


def check_folder(folder: Path) -> None:
    def is_ours(file: Path) -> bool:
        is_plain = file.is_file() and not file.is_symlink()
        return is_plain and _digest(file.read_bytes()) in _recorded(folder)

    for name in FILES:
        check_ours(folder / name, is_ours)


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    check_folder(folder)
    _check_same_holes(folder, files)
    make_folder(folder)
    # The record goes first and keeps the old digests, so an interrupted run can be repeated.
    record = "\n".join(sorted(_recorded(folder) | set(map(_digest, files.values())))) + "\n"
    contents = {_RECORD: record.encode(), **files}
    replace_files((folder / name, content) for name, content in contents.items())


def _check_same_holes(folder: Path, files: Mapping[str, bytes]) -> None:
    """The old sheets may be printed already, so a new set may only add to them."""
    # Without the table, only the same keys again are known to be safe.
    name = next((name for name in (HOLES, KEYS) if (folder / name).exists()), None)
    if name and not files[name].startswith((folder / name).read_bytes()):
        raise TrominoError(
            f"{folder} has the keys of other sheets, which may be printed already; "
            "choose another folder"
        )


def _recorded(folder: Path) -> set[str]:
    record = folder / _RECORD
    return set(record.read_text("ascii", "ignore").split()) if record.is_file() else set()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
