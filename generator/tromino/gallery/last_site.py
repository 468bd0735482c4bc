"""The site that a build replaces: how it is found, and how it outlives a build that fails."""

import atexit
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig

from tromino.errors import TrominoError
from tromino.files.output import WORK_FOLDER
from tromino.files.replace import cannot_write, rename_patiently

_ASIDE, _DISCARDED = f"{WORK_FOLDER}-last", f"{WORK_FOLDER}-old"


def gallery_in(site: Path, folder: str) -> Path:
    """The last whole gallery. A build that did not finish has left it set aside."""
    return site / _ASIDE if (site / _ASIDE).is_dir() else site / folder


@contextmanager
def set_aside(site: Path, folder: str) -> Iterator[None]:
    """Keep the last gallery until the block succeeds. MkDocs empties a site, less its dotfiles."""
    aside, discarded = site / _ASIDE, site / _DISCARDED
    shutil.rmtree(discarded, ignore_errors=True)
    if not aside.exists():
        _move(site / folder, aside)
    yield
    # Renamed first, so that a kill can't leave half of it to be taken for the whole.
    _move(aside, discarded)
    shutil.rmtree(discarded, ignore_errors=True)


def _move(folder: Path, target: Path) -> None:
    try:
        if folder.is_dir():
            rename_patiently(folder, target)
    except OSError as error:
        raise cannot_write(target.parent, error) from error


def on_branch(config: MkDocsConfig, figures: str) -> set[str]:
    """The paths below `figures` on the branch that `mkdocs gh-deploy` is about to replace."""
    remote, branch = config.remote_name, f"refs/heads/{config.remote_branch}"
    if not _git("ls-remote", remote, branch):
        return set()
    is_shallow = _git("rev-parse", "--is-shallow-repository").strip() == "true"
    # gh-deploy builds on this ref, which a clone of one branch would never fetch.
    tracked = f"refs/remotes/{remote}/{config.remote_branch}"
    into = f"+{branch}:{tracked}" if remote in _git("remote").split() else branch
    _git("fetch", "--quiet", "--no-tags", *(["--depth=1"] if is_shallow else []), remote, into)
    paths = _git("ls-tree", "-rz", "--full-tree", "--name-only", "FETCH_HEAD", figures)
    return {path.removeprefix(figures) for path in paths.split("\0")}


def on_mikes_branch(figures: str) -> Iterator[str]:
    """The paths below `figures` in the version that `mike deploy` is about to replace, if any."""
    if not (version := os.environ.get("MIKE_DOCS_VERSION")):
        return
    # mike has updated a local branch, but tells the build neither which, nor under what prefix.
    with suppress(TrominoError):  # Outside a repository, the version was set by hand.
        for branch in _git("for-each-ref", "--format=%(refname)", "refs/heads").split():
            paths = _git("ls-tree", "-rz", "--full-tree", "--name-only", branch).split("\0")
            yield from (f"/{path}".partition(f"/{version}/{figures}")[2] for path in paths)


def deploy_without_work_folder(config: MkDocsConfig) -> None:
    """`mkdocs gh-deploy` pushes every file of site_dir, so it is shown a copy."""
    scratch = TemporaryDirectory(prefix="tromino-")
    atexit.register(scratch.cleanup)
    copy = Path(scratch.name, "site")
    shutil.copytree(config.site_dir, copy, ignore=shutil.ignore_patterns(WORK_FOLDER, ".git"))
    config.site_dir = os.fspath(copy)


def _git(*arguments: str) -> str:
    try:
        done = subprocess.run(
            ["git", *arguments], capture_output=True, encoding="utf-8", errors="replace"
        )
    except OSError as error:
        raise TrominoError("gh-deploy needs git; install it") from error
    if done.returncode:
        cause = done.stderr.strip().partition("\n")[0]
        raise TrominoError(f"cannot tell what is published, so nothing was deployed; git: {cause}")
    return done.stdout
