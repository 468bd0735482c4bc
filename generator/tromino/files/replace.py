"""Replace files whole or not at all, and put the system's refusals into words."""

import errno
import itertools
import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from tromino.errors import TrominoError, cause_of

_DRAFT = ".tromino-{}.tmp"
_WAITS = 0.05, 0.15, 0.3, 0.5
_ADVICE = {
    errno.EACCES: "choose a place that you may write to",
    errno.EPERM: "choose a place that you may write to",
    errno.EROFS: "choose a place that you may write to",
    errno.ENOSPC: "free some space, or choose another disk",
    errno.EDQUOT: "free some space, or choose another disk",
    errno.EFBIG: "raise the limit on file size, or choose another disk",
    errno.ENOENT: "create its folder first",
}


def cannot_write(target: object, error: OSError) -> TrominoError:
    """The one-line error for a failed write to `target`."""
    mend = _ADVICE.get(error.errno or 0, "choose another place")
    return TrominoError(f"cannot write {target}: {cause_of(error)}; {mend}")


def held_open(file: object) -> TrominoError:
    """Windows refuses to replace a file that is open, in the words for one that is read-only."""
    return TrominoError(
        f"cannot replace {file}: permission denied; "
        "close it if another program has it open, or else get permission to change it"
    )


def rename_patiently(source: Path, target: Path) -> None:
    """On Windows, a virus scanner or an indexer may hold a new file for a moment."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(seconds)
    source.replace(target)


def discard_drafts(folder: Path) -> None:
    """Remove what a killed `replace_files` left in a folder that one command has to itself."""
    for draft in folder.glob(_DRAFT.format("*")):
        with suppress(OSError):
            draft.unlink()


def check_ours(file: Path, is_ours: Callable[[Path], bool]) -> None:
    """Refuse to replace someone else's file. Each kind of output knows its own by other signs."""
    if os.path.lexists(file) and not is_ours(file):
        raise TrominoError(
            f"tromino did not write {file}, or it has been changed since; "
            "move it away, or choose another place"
        )


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error


def replace_file(path: Path, content: bytes) -> None:
    """Write one file. A failure leaves what was there."""
    replace_files([(path, content)])


def replace_keeping_edits(path: Path, content: bytes) -> Path | None:
    """Write a file that its user may edit, and return where the one that was there is kept.

    A deck.pptx that differs is kept as deck.1.pptx, or deck.2.pptx if that name is taken. Nothing
    is copied twice, so repeating a command adds no file.
    """
    try:
        with ExitStack() as on_failure:
            backup = _backup_name(path, content)
            if backup and not backup.exists():
                # If the file stays as it was, perhaps open in Excel, it needs no copy.
                on_failure.callback(backup.unlink, missing_ok=True)
                shutil.copy(path, backup)  # With its mode, so that private marks stay private.
            replace_file(path, content)
            on_failure.pop_all()
    except OSError as error:
        raise cannot_write(path, error) from error
    return backup


def _backup_name(path: Path, content: bytes) -> Path | None:
    """The first numbered name that is free or has a copy already, if there is anything to keep."""
    if not path.is_file() or (old := path.read_bytes()) in (b"", content):
        return None
    for number in itertools.count(1):
        name = path.with_suffix(f".{number}{path.suffix}")
        if not os.path.lexists(name) or (name.is_file() and name.read_bytes() == old):
            break
    return name


def replace_files(files: Iterable[tuple[Path, bytes]]) -> None:
    """Write several files, touching none of the old ones until all the new are on disk."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in files:
            # Writing through a link keeps the link.
            target = Path(os.path.realpath(path))
            if target.exists() and not target.is_file():
                raise TrominoError(f"cannot write {path}: it is not a file; choose another name")
            if target.exists() and not os.access(target, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            draft = target.with_name(_DRAFT.format(os.urandom(6).hex()))
            # Noted first, so that it is removed wherever Ctrl-C falls.
            drafts[draft] = target
            draft.write_bytes(content)
            if target.exists():
                shutil.copymode(target, draft)
        for draft, path in drafts.items():
            try:
                rename_patiently(draft, path)
            except PermissionError as error:
                raise held_open(path) from error
    except OSError as error:
        raise cannot_write(path, error) from error
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()
