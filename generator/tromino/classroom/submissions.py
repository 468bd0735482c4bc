"""From files and folders to marks. One file that can't be read doesn't stop the rest."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse
from pathlib import Path

from tromino.classroom.fault_figures import SUFFIX
from tromino.classroom.marking import Marks, Question, mark_text, unreadable
from tromino.classroom.report import is_report
from tromino.errors import TrominoError
from tromino.files.text import STANDARD_INPUT, TextReader
from tromino.phrases import say

MAX_BYTES = 32_000_000
"""Room for k = 10 in the widest usual form, NumPy's savetxt."""
_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
BLACKBOARD_UPLOAD = re.compile(r"(.+?)_attempt_\d{4}(?:-\d\d){5}")
"""As in Tiling_s2300022_attempt_2026-03-01-10-22-33_out.txt."""


def answer_files(sources: Sequence[Path], own: Iterable[Path] = ()) -> list[Path]:
    """Each file named, and those in each folder and below it, with 2.txt before 10.txt.

    In a folder, the marker's `own` files, marks and figures are passed over.
    """
    real = set(map(os.path.realpath, own))
    files = []
    for source in sources:
        if source == STANDARD_INPUT or not os.path.isdir(source):  # noqa: PTH112 (never raises)
            files.append(source)
        elif found := sorted(filterfalse(is_report, _below(source)), key=natural_order):
            files += (
                f for f in found if not (os.path.realpath(f) in real or f.name.endswith(SUFFIX))
            )
        else:
            raise TrominoError(
                f"{source} has no files in it; name the folder that holds the answers"
            )
    if not files:
        raise TrominoError(f"{sources[0]} has no answers in it; name the folder that holds them")
    return _without_receipts(list(dict.fromkeys(files)))


def mark_file(file: Path, question: Question, reader: TextReader) -> list[Marks]:
    try:
        text = reader.read(file, MAX_BYTES)
    except TrominoError as error:
        return [unreadable(say("report.cannot_read", question.language, cause=error), question)]
    return mark_text(text, question)


def absolute(path: Path) -> Path:
    """Unlike `resolve`, this leaves a link its own name, which may be a student's."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def is_clutter(path: Path) -> bool:
    return path.name.startswith((".", "~$")) or path.name.lower() in _CLUTTER


def _without_receipts(files: list[Path]) -> list[Path]:
    """Blackboard adds a text file on each attempt. It is the answer only if none was uploaded."""
    receipts = {
        file.with_name(f"{upload[0]}.txt")
        for file in files
        if (upload := BLACKBOARD_UPLOAD.match(file.name))
        and file.name[upload.end() :].startswith("_")
    }
    return [file for file in files if file not in receipts]


def _below(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    if folder.resolve() in above:
        return  # A link back to a folder on the way here.
    try:
        entries = list(os.scandir(folder))
        folders = {entry.name for entry in entries if entry.is_dir()}
    except OSError:
        yield folder  # Reading it fails too, which puts it in the report.
        return
    for entry in entries:
        path = folder / entry.name
        if is_clutter(path):
            continue
        if entry.name in folders:
            yield from _below(path, above | {folder.resolve()})
        elif not path.is_fifo():  # It would wait for a writer for ever.
            yield path


def natural_order(path: Path) -> tuple[list[str], str]:
    padded = [re.sub("[0-9]+", lambda digits: digits[0].zfill(20), part) for part in path.parts]
    return [part.casefold() for part in padded], str(path)
