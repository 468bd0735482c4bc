"""The container of a .pptx: XML files in a ZIP, with a list of their types and of their links."""

import io
import posixpath
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_OFFICE = "application/vnd.openxmlformats-officedocument"
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


class Kind(NamedTuple):
    path: str
    """With {} for a member's number."""
    content_type: str
    relationship: str


def _kind(name: str, path: str) -> Kind:
    return Kind(f"ppt/{path}.xml", f"{_OFFICE}.presentationml.{name}+xml", f"{_LINKS}/{name}")


ABOUT = Kind(
    "docProps/core.xml",
    "application/vnd.openxmlformats-package.core-properties+xml",
    "http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties",
)
PRESENTATION = _kind("presentation.main", "presentation")._replace(
    relationship=f"{_LINKS}/officeDocument"
)
SETTINGS = {name: _kind(name, name) for name in ("presProps", "viewProps", "tableStyles")}
"""Ours are empty, but PowerPoint expects them."""
THEME = Kind("ppt/theme/theme{}.xml", f"{_OFFICE}.theme+xml", f"{_LINKS}/theme")
IMAGE = Kind("ppt/media/image{}.png", "image/png", f"{_LINKS}/image")
MASTER = _kind("slideMaster", "slideMasters/slideMaster{}")
LAYOUT = _kind("slideLayout", "slideLayouts/slideLayout{}")
SLIDE = _kind("slide", "slides/slide{}")
NOTES_MASTER = _kind("notesMaster", "notesMasters/notesMaster{}")
NOTES = _kind("notesSlide", "notesSlides/notesSlide{}")


class Member(NamedTuple):
    kind: Kind
    number: int = 1

    @property
    def path(self) -> str:
        return self.kind.path.format(self.number)


def links_path(path: str) -> str:
    """Where the links of a member are listed. The package's own path is "".

    >>> links_path("ppt/presentation.xml"), links_path("")
    ('ppt/_rels/presentation.xml.rels', '_rels/.rels')
    """
    folder, name = posixpath.split(path)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def links(path: str, targets: Iterable[Member]) -> Iterator[tuple[str, str]]:
    """The type of each link from a member, and its target from that member's folder."""
    folder = f"/{posixpath.dirname(path)}"
    return ((to.kind.relationship, posixpath.relpath(f"/{to.path}", folder)) for to in targets)


def zipped(files: Mapping[str, str | bytes], start: bytes = b"") -> bytes:
    """An archive of XML and pictures, after those of `start`. It is the same at every run."""
    stream = io.BytesIO(start)
    with zipfile.ZipFile(stream, "a") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)  # Dated 1980, and not by the clock.
            member.create_system = 0  # MS-DOS, as PowerPoint writes; by default it is the host's.
            data = f"{_DECLARATION}{content}" if isinstance(content, str) else content
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()
