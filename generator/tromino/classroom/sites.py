"""What a site would publish, so that keys, marks and students' names stay out of it."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tromino.errors import TrominoError
from tromino.files.output import WORK_FOLDER
from tromino.files.project import configs_in, settings_of
from tromino.files.text import TextReader

_MAX_BYTES = 10_000_000
_LEFT_BY_A_BUILD = WORK_FOLDER, ".buildinfo", "site_libs"
"""Ours, Sphinx's and Quarto's."""
# As in html_static_path = ["_static", "files"]. Running conf.py would run someone's code.
_SPHINX_PATHS = re.compile(r"^\s*(html_(?:static|extra)_path)\s*\+?=\s*[\[(]([^\])]*)", re.M)


def check_private(*files: Path) -> None:
    """Refuse a file that a site round it, or round the current folder, would publish."""
    # A link may lead into a site, and a site may follow a link that leads out of it.
    paths = {Path(spell(file)) for file in files for spell in (os.path.abspath, os.path.realpath)}
    around = {place for path in paths for place in (path, *path.parents)}
    folded = set(map(_folded, around))
    for project in sorted({*around, Path.cwd(), *Path.cwd().parents}):
        for published, what in _published(project, around):
            if _folded(published) in folded:
                raise TrominoError(
                    f"{files[0]} would be in {what}; "
                    "keys and marks must not be published, so choose a place outside it"
                )


def _published(project: Path, around: set[Path]) -> Iterator[tuple[Path, str]]:
    """What a folder publishes, and what to call it. Patterns are tried on the paths `around`."""
    if any(os.path.lexists(project / name) for name in _LEFT_BY_A_BUILD):
        yield project, f"the built site {project}"
    found = [(config, _mkdocs(settings_of(config))) for config in configs_in(project)]
    for name, read in ("zensical.toml", _zensical), ("conf.py", _sphinx):
        if os.path.isfile(config := project / name):  # noqa: PTH113 (never raises)
            found.append((config, read(config)))
    for config in filter(os.path.isfile, (project / "_quarto.yml", project / "_quarto.yaml")):
        found.append((config, _quarto(config, around)))
    for config, folders in found:
        yield from ((project / folder, f"the {key} of {config}") for key, folder in folders)


def _mkdocs(settings: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    theme = settings.get("theme")
    folders = {
        "docs_dir": settings.get("docs_dir", "docs"),
        "site_dir": settings.get("site_dir", "site"),
        "custom_dir": theme.get("custom_dir") if isinstance(theme, dict) else None,
    }
    for key, value in folders.items():
        if isinstance(value, list) and value:  # !ENV [NAME, ..., default]
            value = next(
                (os.environ[n] for n in map(str, value[:-1]) if n in os.environ), value[-1]
            )
        if isinstance(value, str) and value:
            yield key, value


def _zensical(config: Path) -> Iterator[tuple[str, str]]:
    try:
        settings = tomllib.loads(TextReader().read(config, _MAX_BYTES))
    except tomllib.TOMLDecodeError as error:
        raise TrominoError(f"cannot read {config}: {error}; mend that file first") from error
    project = settings.get("project")
    return _mkdocs(project if isinstance(project, dict) else settings)


def _sphinx(config: Path) -> Iterator[tuple[str, str]]:
    yield from [("_static folder", "_static"), ("_build folder", "_build")]
    for key, paths in _SPHINX_PATHS.findall(TextReader().read(config, _MAX_BYTES)):
        yield from ((key, path) for path in re.findall(r"""["']([^"']+)["']""", paths))


def _quarto(config: Path, around: set[Path]) -> Iterator[tuple[str, str]]:
    project = settings_of(config).get("project")
    settings = project if isinstance(project, dict) else {}
    for folder in settings.get("output-dir"), "_site", "_book", "_manuscript":
        if folder:
            yield "output-dir", str(folder)
    resources = settings.get("resources") or []
    inside = [path for path in around if config.parent in path.parents]
    for resource in map(str, [resources] if isinstance(resources, str) else resources):
        # As in "handouts/" or "*.pdf", which Quarto looks for at any depth.
        pattern = resource.replace("**/", "").strip("./") or "*"
        yield from (("resources", str(path)) for path in inside if path.match(pattern))


def _folded(path: Path) -> str:
    """The same for every spelling of a path: on macOS and Windows, Docs is docs."""
    return unicodedata.normalize("NFC", os.path.realpath(path)).casefold()
