"""Pictures of failed boards, to send back: one in a file, or all in a folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tromino import export
from tromino.classroom.report import ReportRow, say_count
from tromino.errors import TrominoError
from tromino.files.replace import make_folder, replace_files
from tromino.files.text import printable
from tromino.phrases import say

SUFFIX = "-faults.png"


def check_place(place: Path) -> None:
    """Refuse a file of an unknown format, before any marking is done."""
    if _is_one_figure(place):
        export.format_of(place)


def draw_faults(boards: Sequence[ReportRow], place: Path, language: str) -> list[str]:
    """Write the figures, and say what was written and which older figures lie beside them."""
    readable = [marked for marked in boards if marked.marks.picture]
    failed = [marked for marked in readable if not marked.marks.passed]
    if not _is_one_figure(place):
        return _fill_folder(failed, place, language)
    if len(failed) > 1:
        raise TrominoError(f"{len(failed):,} boards have faults; give --draw a folder for them")
    if not readable:
        return _leftovers([place] if place.exists() else [], language)
    export.save((failed or readable)[0].marks.scene(), place)
    return [say("report.wrote", language, file=place)]


def _is_one_figure(place: Path) -> bool:
    return bool(place.suffix) and not place.is_dir()


def _fill_folder(failed: Sequence[ReportRow], folder: Path, language: str) -> list[str]:
    files = [folder / name for name in _names(failed)]
    leftovers = _leftovers(sorted(set(folder.glob(f"*{SUFFIX}")).difference(files)), language)
    if not failed:
        return leftovers
    make_folder(folder)
    figures = (export.render(marked.marks.scene(), "png", 1000) for marked in failed)
    replace_files(zip(files, figures, strict=True))
    return [say_count("drew_board", len(failed), language, folder=folder), *leftovers]


def _leftovers(files: Sequence[Path], language: str) -> list[str]:
    """They are named and not removed: they may belong to another class's answers."""
    names = printable(", ".join(map(str, files)))
    return [say("report.leftovers", language, files=names)] if files else []


def _names(boards: Sequence[ReportRow]) -> Iterator[str]:
    """A figure's name for each board, from its file's folder and name, and never one twice."""
    taken: set[str] = set()
    for marked in boards:
        number = "" if marked.alone else str(marked.board)
        parts = marked.file.parent.name, marked.file.stem, number
        stem = "-".join(part[:30] for part in parts if part.strip("-.")) or "input"
        name, copy = stem, 1
        while name.casefold() in taken:
            copy += 1
            name = f"{stem}~{copy}"
        taken.add(name.casefold())
        yield name + SUFFIX
