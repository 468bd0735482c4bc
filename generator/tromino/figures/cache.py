"""What a build notes for the next, so that a rebuild need not draw or convert everything again.

Work is named by a key: all that decides it, besides the program. A seal is a digest of a key and of
the bytes that were made. Files of the last site that still give a known seal are therefore right.
"""

import gzip
import hashlib
import json
import platform
import zlib
from collections.abc import Callable, Iterable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from tromino.files import bundled

PATH = "assets/rebuild.json.gz"
_LIBRARIES = "jinja2 latex2mathml markdown markupsafe pillow pygments reportlab svgwrite"


class LastFiles(NamedTuple):
    folder: Path
    seals: frozenset[str]

    def unchanged(self, key: str, paths: Iterable[str]) -> tuple[dict[str, bytes], str] | None:
        """Some files and their seal, if the last site still has all as they were made."""
        try:
            files = {path: _read(f"{self.folder}/{path}") for path in paths}
        except OSError:
            return None
        return (files, found) if (found := seal(key, files)) in self.seals else None


def seal(key: str, files: Mapping[str, bytes] = {}) -> str:
    digest = hashlib.sha256(key.encode())
    for path, content in files.items():
        digest.update(f"\0{path}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:24]


class Cache:
    """It is a file of the site, so it goes wherever the site does. It holds nothing unpublished."""

    def __init__(self, last_site: Path) -> None:
        self._program = _program()
        self._values: dict[str, Any] = {}
        try:
            program, seals, values = json.loads(gzip.decompress((last_site / PATH).read_bytes()))
        except (OSError, EOFError, ValueError, zlib.error):
            program = None  # There is none, or it is damaged.
        if program != self._program:
            seals, values = [], {}
        self._last_values: dict[str, Any] = values
        self.last_files = LastFiles(last_site, frozenset(seals))

    def value(self, key: str, make: Callable[[], Any]) -> Any:
        """What `make` returns, which JSON must be able to hold."""
        name = seal(key)
        if name not in self._values:
            self._values[name] = self._last_values.get(name) or make()
        return self._values[name]

    def content(self, seals: Iterable[str]) -> bytes:
        text = json.dumps([self._program, sorted(seals), self._values], sort_keys=True)
        return gzip.compress(text.encode(), compresslevel=3, mtime=0)


def _program() -> str:
    """A digest of our source, since many commits share a version, and the libraries' versions."""
    code = (file for file in bundled.PACKAGE.rglob("*") if file.suffix in (".py", ".toml", ".ttf"))
    sources = [file for file in code if not file.is_relative_to(bundled.PACKAGE / "bundled")]
    templates = [file for file in bundled.TEMPLATES.rglob("*.*") if file.suffix != ".pyc"]
    versions = [platform.python_version(), zlib.ZLIB_RUNTIME_VERSION]
    versions += map(version, _LIBRARIES.split())
    files = [*sorted(sources), *sorted(templates)]
    return seal(" ".join(versions), {str(n): file.read_bytes() for n, file in enumerate(files)})


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - A Path for each would cost more.
        return file.readall()
