"""Replace files whole or not at all, and put the system's refusals into words."""

import errno
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from tromino.errors import TrominoError, cause_of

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


def replace_file(path: Path, content: bytes) -> None:
    """Write one file. A failure leaves what was there."""
    replace_files([(path, content)])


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
            draft = target.with_name(f".tromino-{os.urandom(6).hex()}.tmp")
            with draft.open("xb") as stream:
                drafts[draft] = target
                stream.write(content)
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
        for draft, path in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise cannot_write(path, error) from error
    finally:
        for draft in drafts:
            draft.unlink(missing_ok=True)
