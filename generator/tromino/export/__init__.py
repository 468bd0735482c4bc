"""Scenes to bytes. Each format is one module with `render(scene, width) -> bytes`."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from tromino.draw.scene import Scene, checked_width
from tromino.errors import TrominoError, unknown
from tromino.files.replace import replace_file, replace_files

# Modules load on first use: Pillow and reportlab take longer to import than a figure to draw.
FORMATS = {"svg": "svg", "png": "png", "pdf": "pdf", "tex": "tikz", "pptx": "slides", "gif": "gif"}
STILL = tuple(format for format in FORMATS if format != "gif")
MOVING = ("svg", "gif")
_PAGED = ("pdf", "pptx")


def format_of(path: Path, among: Sequence[str] = STILL) -> str:
    """The format that a file's extension asks for."""
    extension = path.suffix.lower()
    if extension[1:] not in among:
        if path.name.startswith(".") and not extension:
            raise TrominoError(f"{path.name} is only an extension; put a name before it")
        raise unknown("extension", extension or path.name, (f".{name}" for name in among))
    return extension[1:]


def render(scene: Scene, format: str, width: int | None = None) -> bytes:
    """A scene in a format, `width` pixels across. A pixel is 1/96 inch in PDF and TikZ."""
    if scene.motion and format not in MOVING:
        raise TrominoError(f"a .{format} file can't move; write .svg or .gif, or ask for frames")
    content: bytes = _writer(format).render(scene, None if width is None else checked_width(width))
    return content


def render_pages(scenes: Sequence[Scene], format: str, width: int | None = None) -> bytes:
    """One file, with a page or a slide for each scene."""
    content: bytes = _writer(format).render_pages(scenes, width)
    return content


def save(scene: Scene, path: Path, width: int | None = None) -> list[Path]:
    replace_file(path, render(scene, format_of(path, [*FORMATS] if scene.motion else STILL), width))
    return [path]


def save_frames(scenes: Sequence[Scene], path: Path, width: int | None = None) -> list[Path]:
    """Write one file of many pages, or else NAME-00.EXT, NAME-01.EXT and so on."""
    format = format_of(path)
    if format in _PAGED:
        replace_file(path, render_pages(scenes, format, width))
        return [path]
    digits = len(str(len(scenes) - 1))
    paths = [path.with_stem(f"{path.stem}-{n:0{digits}}") for n in range(len(scenes))]
    replace_files(zip(paths, (render(scene, format, width) for scene in scenes), strict=True))
    return paths


@cache
def _writer(format: str) -> ModuleType:
    return import_module(f"{__name__}.{FORMATS[format]}")
