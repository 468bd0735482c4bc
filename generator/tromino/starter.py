"""The small project that a course starts from, and where its workflows get this package."""

import json
import os
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from tromino.errors import TrominoError
from tromino.files.bundled import TEMPLATES
from tromino.files.replace import make_folder, replace_files
from tromino.files.text import read_bytes

PACKAGE = "tromino-gallery"
REQUIREMENTS = "requirements.txt"
BLANK = f"{PACKAGE} @ git+FILL-IN-THE-URL"
"""No URL, so pip stops here and asks no host for anything."""
_TEMPLATES = {
    "mkdocs.yml": "mkdocs.yml",
    "docs/course.md": "course.md",
    REQUIREMENTS: "requirements.txt",
    ".github/workflows/pages.yml": "github.yml",
    ".gitlab-ci.yml": "gitlab.yml",
    ".gitignore": "gitignore",
}
_HARMLESS = {".git", ".DS_Store", "Thumbs.db", "desktop.ini"}
_MAX_WHEEL_BYTES = 100_000_000
_ARCHIVES = (".whl", ".tar.gz", ".zip")
_OPEN_QUERIES = {"ref", "ref_type", "raw", "inline", "job"}
"""GitHub's and GitLab's, as in ?raw=true. Any other may be a key, as in ?private_token=…"""


def project(source: str | None) -> tuple[dict[str, bytes], str]:
    """The project's files by their paths, and the line of requirements.txt that names us."""
    files = {path: (TEMPLATES / "course" / name).read_bytes() for path, name in _TEMPLATES.items()}
    if source is None:
        line = _recorded() or BLANK
    elif source.endswith(".whl") and "://" not in source:
        # The workflows can't reach this computer, so the wheel goes with the project.
        wheel = Path(source)
        files[wheel.name] = _read_wheel(wheel)
        line = f"./{wheel.name}"
    else:
        line = f"{PACKAGE} @ {_checked_url(source)}"
    files[REQUIREMENTS] += f"{line}\n".encode()
    return files, line


def write(folder: Path, files: dict[str, bytes]) -> None:
    if os.path.lexists(folder):
        if not folder.is_dir():
            raise TrominoError(f"{folder} is a file; choose a new or empty folder")
        if others := sorted({entry.name for entry in folder.iterdir()} - _HARMLESS):
            raise TrominoError(f"{folder} already holds {others[0]}; choose a new or empty folder")
    for path in files:
        make_folder((folder / path).parent)
    replace_files((folder / path, content) for path, content in files.items())


def _recorded() -> str | None:
    """The git URL and commit that this package was installed from (PEP 610)."""
    origin = json.loads(metadata.distribution(PACKAGE).read_text("direct_url.json") or "{}")
    if origin.get("vcs_info", {}).get("vcs") != "git" or _may_hold_a_secret(origin["url"]):
        return None
    inside = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    return f"{PACKAGE} @ git+{origin['url']}@{origin['vcs_info']['commit_id']}{inside}"


def _read_wheel(wheel: Path) -> bytes:
    if not re.fullmatch(r"tromino_gallery-[\w.+!-]+", wheel.name):
        raise TrominoError(
            f"{wheel} is no wheel of {PACKAGE}; give one under the name it came with"
        )
    return read_bytes(wheel, _MAX_WHEEL_BYTES)


def _checked_url(source: str) -> str:
    """An address as git or a browser shows it, in the form that pip takes.

    >>> _checked_url("git@example.edu:cs/tromino.git")
    'git+ssh://git@example.edu/cs/tromino.git'
    """
    url = re.sub(rf"^{PACKAGE}\s*@\s*", "", source.strip())
    url = re.sub(r"^(\w+@[\w.-]+):/?", r"ssh://\1/", url)
    if not re.fullmatch(r"(git\+)?((https?|ssh|git)://[^\s/]+|file://)/[^\s;]+", url):
        raise TrominoError(
            f"the source {source!r} is neither a URL nor a wheel; give one such as "
            "git+https://example.edu/tromino-gallery.git@COMMIT"
        )
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise TrominoError(f"the source {source!r} is not a valid URL: {error}") from None
    if _may_hold_a_secret(url):
        raise TrominoError(
            "the source may hold a password or a token, before its @ or after its ?, "
            f"which {REQUIREMENTS} would publish; leave that out, or "
            "write ${NAME} in its place, and set NAME in the workflow"
        )
    return url if url.startswith("git+") or parts.path.endswith(_ARCHIVES) else f"git+{url}"


def _may_hold_a_secret(url: str) -> bool:
    """On the web, a user with no password is how GitHub takes a token: https://TOKEN@host/…"""
    parts = urlsplit(url)
    login = parts.password or (None if parts.scheme.endswith("ssh") else parts.username)
    query = parse_qsl(parts.query, keep_blank_values=True)
    texts = [login, *(value or key for key, value in query if key not in _OPEN_QUERIES)]
    # pip takes ${NAME} from the environment.
    return any(text and not re.fullmatch(r"\$\{[A-Z0-9_]+\}", text) for text in texts)
