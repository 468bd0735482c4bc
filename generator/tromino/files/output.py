"""An output folder, replaced so that nothing is lost.

The folder itself is never renamed or emptied: it may be a mount point, a link, or a git checkout.
Work goes on in `OUT/.tromino/`:

    lock         held for the whole of a build
    record.json  every file that the last build wrote; nothing else is ever removed
    new/         the build in progress, which anyone may discard
    next.json    the record of a finished build
    ready/       a finished build whose entries are moving in; the next build completes the move
    old/         what they displaced
"""

import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tromino.errors import TrominoError
from tromino.files import bundled
from tromino.files.replace import cannot_write, check_ours, held_open, rename_patiently

WORK_FOLDER = ".tromino"
_RECORD_VERSION = 1
_LITTER = re.compile(r"(.*/)?(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)")
"""What file managers drop in any folder that they show."""
SERVED_DOTFILES = {".htaccess", ".nojekyll", ".well-known"}
_GIT_FILES = {".git", ".gitattributes", ".gitignore", ".gitkeep", ".github"}
HOST_FILES = {*SERVED_DOTFILES, *_GIT_FILES, "CNAME", "lost+found"}
"""What git and web hosts keep at the top of a site. These are left as they are."""


@contextmanager
def replacing(out: Path, kind: str, sources: Iterable[Path] = ()) -> Iterator[Path]:
    """Lend an empty folder, and publish its contents in `out` if the block succeeds.

    `kind` names the command, so that one command does not retire another's work.
    """
    from filelock import FileLock, Timeout

    try:
        folder = _Output(out, kind)
        folder.refuse_unsafe_place(sources)
        if not folder.work.is_dir():
            folder.refuse_strangers()
            folder.work.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.work / "lock", timeout=0):
            folder.refuse_strangers()
            folder.finish()
            draft = folder.work / "new"
            _discard(draft)
            draft.mkdir()
            try:
                yield draft
                # Someone may have saved a file there while the build ran.
                folder.refuse_strangers()
                folder.accept(draft)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
            folder.finish()
    except Timeout:
        raise TrominoError(f"another build is writing to {out}; wait for it to end") from None
    except OSError as error:
        raise cannot_write(out, error) from error


def files_below(folder: Path) -> list[str]:
    """Every file's path from `folder`, sorted, with forward slashes."""
    return sorted(name for name, is_folder in _walk(folder) if not is_folder)


class _Output:
    def __init__(self, out: Path, kind: str) -> None:
        self.name = out
        self.kind = kind
        self.path = Path(os.path.realpath(out))
        self.work = self.path / WORK_FOLDER
        self.record = self.work / "record.json"
        self.next = self.work / "next.json"
        self.ready = self.work / "ready"

    def refuse_unsafe_place(self, sources: Iterable[Path]) -> None:
        if self.path.exists() and not self.path.is_dir():
            raise self._refusal("is a file")
        if self.work.is_symlink():
            raise self._refusal(f"has a link where {WORK_FOLDER} should be")
        home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home() raises if there is none.
        for place, words in (Path.cwd(), "the current folder"), (home, "the home folder"):
            if place.resolve().is_relative_to(self.path):
                raise self._refusal(f"is, or holds, {words}")
        for source in (bundled.PACKAGE, bundled.TEMPLATES, bundled.ROOT / "site", *sources):
            real = source.resolve()
            if real.is_relative_to(self.path) or self.path.is_relative_to(real):
                raise self._refusal(f"overlaps the sources in {source}")

    def refuse_strangers(self) -> None:
        if not self.path.exists():
            return
        ours = self._recorded(self.record)
        if self.ready.exists():
            ours |= self._recorded(self.next)
        folders = {name.rpartition("/")[0] for name in ours}
        folders |= {parent.as_posix() for name in folders for parent in Path(name).parents}
        # Once a build has published a host's folder, it replaces that whole, like any other.
        for name, is_folder in _walk(self.path, skip={WORK_FOLDER, *HOST_FILES} - _top_names(ours)):
            if name not in (folders if is_folder else ours) and not _LITTER.fullmatch(name):
                check_ours(self.name / name, lambda _: False)

    def accept(self, draft: Path) -> None:
        """Mark a draft as finished. From here on it will be published, if not by this process."""
        ours = _top_names(self._recorded(self.record))
        for name in (HOST_FILES - ours) & set(os.listdir(draft)):  # noqa: PTH208
            if os.path.lexists(self.path / name):
                _discard(draft / name)
        record = {"version": _RECORD_VERSION, "kind": self.kind, "files": files_below(draft)}
        self.next.write_bytes(json.dumps(record).encode())
        draft.rename(self.ready)

    def finish(self) -> None:
        """Move a finished build in. Each step can be repeated, so a kill anywhere does no harm."""
        old = self.work / "old"
        was_begun = old.exists()
        _discard(old)
        if self.ready.exists() and self.next.exists():
            old.mkdir()
            if held := _move_all([*self._moves(old), (self.next, self.record)]):
                # A move that a killed build began can't be undone, so it waits for the next.
                if not was_begun:
                    self.next.unlink()
                    self._tidy()
                raise held_open(self.name / held.relative_to(self.path))
        self._tidy()

    def _moves(self, old: Path) -> Iterator[tuple[Path, Path]]:
        stale = _top_names(self._recorded(self.record)) - _top_names(self._recorded(self.next))
        for name in sorted(stale | {entry.name for entry in self.ready.iterdir()}):
            if os.path.lexists(self.path / name):
                yield self.path / name, old / name
            if name not in stale:
                yield self.ready / name, self.path / name

    def _tidy(self) -> None:
        for leftover in self.ready, self.next, self.work / "old":
            _discard(leftover)

    def _recorded(self, path: Path) -> set[str]:
        if not path.exists():
            return set()
        try:
            record = json.loads(path.read_bytes())
            version, kind, files = record["version"], record["kind"], set(record["files"])
            sound = not _top_names(files) & {"", ".", "..", WORK_FOLDER, ".git"}
        except (ValueError, TypeError, KeyError, AttributeError):
            sound = False
        if not sound:
            raise self._refusal(f"has a damaged {WORK_FOLDER}/{path.name}")
        if version != _RECORD_VERSION:
            raise self._refusal("was written by a newer tromino")
        if kind != self.kind:
            raise self._refusal(f"holds the output of 'tromino {kind}'")
        return files

    def _refusal(self, cause: str) -> TrominoError:
        return TrominoError(f"the output folder {self.name} {cause}; choose a new or empty folder")


def _move_all(moves: list[tuple[Path, Path]]) -> Path | None:
    """Make every move. If one is refused, undo those before it, and return the file to blame."""
    for done, (source, target) in enumerate(moves):
        try:
            rename_patiently(source, target)
        except PermissionError:
            for earlier_source, earlier_target in reversed(moves[:done]):
                rename_patiently(earlier_target, earlier_source)
            return _open_file_in(source)
    return None


def _open_file_in(entry: Path) -> Path:
    """Windows won't move a folder while a file in it is open, nor rename that file to itself."""
    for name in files_below(entry) if entry.is_dir() else []:
        try:
            (entry / name).replace(entry / name)
        except PermissionError:
            return entry / name
    return entry


def _walk(
    folder: Path | str, prefix: str = "", skip: Iterable[str] = ()
) -> Iterator[tuple[str, bool]]:
    """Each entry below a folder, and whether it is a folder. A link counts as a file."""
    with os.scandir(folder) as scan:
        entries = sorted(scan, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name not in skip:
            is_folder = entry.is_dir(follow_symlinks=False)
            yield prefix + entry.name, is_folder
            if is_folder:
                yield from _walk(entry.path, f"{prefix}{entry.name}/")


def _top_names(files: Iterable[str]) -> set[str]:
    return {name.partition("/")[0] for name in files}


def _discard(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
