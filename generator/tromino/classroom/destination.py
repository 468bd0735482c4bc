"""Write worksheets, but never over a file that we didn't write or a key still in use."""

import base64
import hashlib
import re
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from tromino.classroom.roster import NO_STUDENT, read_holes
from tromino.classroom.sheets import Sheet
from tromino.errors import TrominoError
from tromino.files.replace import check_ours, make_folder, replace_files
from tromino.files.text import TextReader
from tromino.model import Cell

SHEETS, KEYS, HOLES = FILES = "sheets.pdf", "keys.pdf", "holes.csv"
_RECORD = ".tromino-worksheets"
"""The digests of the files that we wrote, by which an annotated key is told from our own."""
_PAGE = re.compile(rb"/ASCII85Decode /FlateDecode \] /Length \d+\s*>>\s*stream\s(.*?~>)", re.S)
# The phrase worksheet.board, in any language, as a PDF's text: 8×8 board, hole at \(1, 5\)
_BOARD_LINE = re.compile(rb"\((\d+)\S+?\1 [^\n]*?\\\((\d+), (\d+)\\\)\) Tj")


def check_folder(folder: Path) -> None:
    def is_ours(file: Path) -> bool:
        is_plain = file.is_file() and not file.is_symlink()
        return is_plain and _digest(file.read_bytes()) in _recorded(folder)

    for name in FILES:
        check_ours(folder / name, is_ours)


def write(folder: Path, sheets: Sequence[Sheet], files: Mapping[str, bytes]) -> None:
    check_folder(folder)
    if change := _change(folder, sheets, files[KEYS]):
        raise TrominoError(
            f"{folder} has the keys of other sheets, which may be printed already ({change}); "
            "choose another folder"
        )
    make_folder(folder)
    # The record goes first and keeps the old digests, so an interrupted run can be repeated.
    record = "\n".join(sorted(_recorded(folder) | set(map(_digest, files.values())))) + "\n"
    contents = {_RECORD: record.encode(), **files}
    replace_files((folder / name, content) for name, content in contents.items())


def _change(folder: Path, sheets: Sequence[Sheet], keys: bytes) -> str | None:
    """What the new sheets would alter or drop. They may only add: students, IDs or exercises."""
    old_keys = (folder / KEYS).read_bytes() if (folder / KEYS).exists() else b""
    if not (folder / HOLES).exists():
        return f"its {HOLES} is gone" if old_keys not in (b"", keys) else None
    old = read_holes(folder / HOLES, TextReader())
    if len(old) > len(sheets):
        return f"it has {len(old):,} of them"
    for was, (number, student, (first, *_)) in zip(old, sheets, strict=False):
        # A spreadsheet's guard against formulas may have added apostrophes.
        is_same = was.name.replace("'", "") == student.name.replace("'", "")
        if was.name != NO_STUDENT and not (is_same and was.id in ("", student.id)):
            return f"sheet {number} was for {str(was.student) or 'no name'}"
        if (was.k, was.hole) != (first.k, first.hole):
            return f"sheet {number} began with another board"
    holes = (exercise.hole for sheet in sheets[: len(old)] for exercise in sheet.exercises)
    # Each search goes on from where the last one ended, so the order must be the same too.
    return None if all(hole in holes for hole in _holes_in(old_keys)) else "they had other tasks"


def _holes_in(pdf: bytes) -> list[Cell]:
    """Every exercise's hole. The table has only a sheet's first, so only the pages know these."""
    pages = (zlib.decompress(base64.a85decode(page, adobe=True)) for page in _PAGE.findall(pdf))
    return [(int(row), int(col)) for page in pages for _, row, col in _BOARD_LINE.findall(page)]


def _recorded(folder: Path) -> set[str]:
    record = folder / _RECORD
    return set(record.read_text("ascii", "ignore").split()) if record.is_file() else set()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
