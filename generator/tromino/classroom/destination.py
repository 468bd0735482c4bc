"""Write worksheets, but never over a file that we didn't write or a key still in use."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tromino.classroom.roster import TEST_STUDENT, Student, read_holes
from tromino.classroom.sheets import Sheet
from tromino.errors import TrominoError
from tromino.files.replace import check_ours, discard_drafts, make_folder, replace_files
from tromino.files.text import TextReader
from tromino.files.worksheets import FILES, HOLES, KEYS, RECORD, SHEETS
from tromino.model import Cell

_EXERCISES = ".tromino-exercises.json"
"""By a PDF's digest, each of its sheets' exercises as [task, k, [row, col]]."""
_IGNORED = *(f"/{name}" for name in FILES), "/.tromino-*"
"""For git: a course's repository is often public. The folder may hold other things too."""
_Exercises = dict[str, list[list[list[object]]]]

# Folders from 1.0 and 1.1 have no such data, so their pages are read. ASCII85 is optional in them.
_PAGE = re.compile(
    rb"/Filter \[ (/ASCII85Decode )?/FlateDecode \] /Length (\d+)\s*>>\s*stream\r?\n"
)
# The phrase worksheet.board, in any language, as a PDF's text: 8×8 board, hole at \(1, 5\)
_BOARD_LINE = re.compile(rb"\((\d+)\S+?\1 [^\n]*?\\\((\d+), (\d+)\\\)\) Tj")


def recorded_tasks(folder: Path) -> list[str]:
    """The tasks of the sheets that a folder has. Those of 1.0 and 1.1 are not recorded."""
    return next(([str(task) for task, *_ in each[0]] for each in _exercises(folder).values()), [])


def check_folder(folder: Path) -> None:
    def is_ours(file: Path) -> bool:
        is_plain = file.is_file() and not file.is_symlink()
        return is_plain and _digest(file.read_bytes()) in _recorded(folder)

    for name in FILES:
        check_ours(folder / name, is_ours)


def write(
    folder: Path,
    sheets: Sequence[Sheet],
    files: Mapping[str, bytes],
    misread: Iterable[Sequence[Student]] = (),
) -> None:
    """`misread` is the same class list in wrong encodings. Names that came of those are mended."""
    check_folder(folder)
    if change := _change(folder, sheets, files[KEYS], [*misread]):
        raise TrominoError(
            f"{folder} has the keys of other sheets, which may be printed already ({change}); "
            f"choose another folder, or delete {SHEETS}, {KEYS} and {HOLES} from {folder} first"
        )
    make_folder(folder)
    discard_drafts(folder)
    # The records go first and keep what they had, so an interrupted run can be repeated.
    record = "\n".join(sorted(_recorded(folder) | set(map(_digest, files.values())))) + "\n"
    exercises = _exercises(folder)
    exercises |= {_digest(files[name]): _as_data(sheets) for name in (SHEETS, KEYS)}
    data = json.dumps({"version": 1, "pdfs": exercises}, sort_keys=True)
    contents = {RECORD: record.encode(), _EXERCISES: data.encode(), **files}
    contents = {".gitignore": _ignoring(folder / ".gitignore"), **contents}
    replace_files((folder / name, content) for name, content in contents.items())


def _ignoring(file: Path) -> bytes:
    """A .gitignore with our lines, after any that it has."""
    old = file.read_bytes() if file.is_file() else b""
    new = [line.encode() for line in _IGNORED if line.encode() not in old.splitlines()]
    return b"\n".join([*old.splitlines(), *new, b""]) if new else old


def _change(
    folder: Path, sheets: Sequence[Sheet], keys: bytes, misread: Sequence[Sequence[Student]]
) -> str | None:
    """What the new sheets would alter or drop. They may only add: students, IDs or exercises."""
    old_keys = (folder / KEYS).read_bytes() if (folder / KEYS).exists() else b""
    if not (folder / HOLES).exists():
        return f"its {HOLES} is gone" if old_keys not in (b"", keys) else None
    old = read_holes(folder / HOLES, TextReader())
    if any(was.name not in TEST_STUDENT for was in old[len(sheets) :]):
        return f"it has {len(old):,} of them"
    for was, (number, student, (first, *_)) in zip(old, sheets, strict=False):
        spellings = [student, *(each[number - 1] for each in misread if len(each) == len(sheets))]
        is_same = any(_letters(was.name) == _letters(each.name) for each in spellings)
        if was.name not in TEST_STUDENT and not (is_same and was.id in ("", student.id)):
            mend = "" if was.name.isascii() or misread else "; to respell it, give --encoding"
            return f"sheet {number} was for {str(was.student) or 'no name'}{mend}"
        if (was.k, was.hole) != (first.k, first.hole):
            return f"sheet {number} began with another board"
    for pdf in _old_pdfs(folder):
        if change := _change_of_tasks(folder, pdf, sheets, len(old)):
            return change
    return None


def _change_of_tasks(folder: Path, pdf: bytes, sheets: Sequence[Sheet], count: int) -> str | None:
    """The table has only a sheet's first hole. `count` is how many sheets the PDF has."""
    old: Sequence[Sequence[object]] | None = _exercises(folder).get(_digest(pdf))
    new: Sequence[Sequence[object]] = _as_data(sheets)
    if not old:
        holes = _holes_in(pdf)
        if not holes or len(holes) % count:
            return "their tasks can't be told"
        step = len(holes) // count
        old = [holes[at : at + step] for at in range(0, len(holes), step)]
        new = [[each.hole for each in sheet.exercises] for sheet in sheets]
    # Each search of an iterator goes on from where the last ended, so the order must stay.
    pairs = zip(old, map(iter, new), strict=False)
    are_kept = all(each in now for was, now in pairs for each in was)
    return None if are_kept else "they had other tasks"


def _as_data(sheets: Sequence[Sheet]) -> list[list[list[object]]]:
    return [[[task, k, [*hole]] for task, k, hole in sheet.exercises] for sheet in sheets]


def _letters(name: str) -> str:
    """A spreadsheet's guard against formulas may have added apostrophes."""
    return re.sub("[' ]", "", name)


def _old_pdfs(folder: Path) -> list[bytes]:
    return [(folder / name).read_bytes() for name in (SHEETS, KEYS) if (folder / name).exists()]


def _exercises(folder: Path) -> _Exercises:
    """Those of the PDFs that are still there."""
    try:
        recorded = dict(json.loads((folder / _EXERCISES).read_bytes())["pdfs"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}
    return {each: recorded[each] for each in map(_digest, _old_pdfs(folder)) if each in recorded}


def _holes_in(pdf: bytes) -> list[Cell]:
    holes = []
    for start in _PAGE.finditer(pdf):
        stream = pdf[start.end() : start.end() + int(start[2])]
        page = zlib.decompress(base64.a85decode(stream.strip(), adobe=True) if start[1] else stream)
        holes += [(int(row), int(col)) for _, row, col in _BOARD_LINE.findall(page)]
    return holes


def _recorded(folder: Path) -> set[str]:
    record = folder / RECORD
    return set(record.read_text("ascii", "ignore").split()) if record.is_file() else set()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
