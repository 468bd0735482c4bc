"""Text to paste into notes. The command and the site's copy buttons use the same templates."""

import re
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import jinja2

from tromino.draw.options import with_options
from tromino.draw.picture import MAX_K_FOR_ALL_STEPS, Picture
from tromino.errors import TrominoError, one_of
from tromino.export import MOVING, tex
from tromino.files.bundled import TEMPLATES
from tromino.files.text import one_line
from tromino.model import tile_count
from tromino.notes.names import file_name, file_path


class Dialect(NamedTuple):
    """A language that notes are written in. Its template is `templates/snippets/NAME.txt`."""

    label: str
    formats: tuple[str, ...]
    """The formats that it can show, the best first."""
    escapes: dict[str, str]
    all_steps: bool = False
    links: bool = False
    """Whether it can show a figure by its address, moving or still."""
    space: str = " "
    """How it spells a space in a file's name."""


def _entities(characters: str) -> dict[str, str]:
    return {character: f"&#{ord(character)};" for character in characters}


def _backslashed(characters: str) -> dict[str, str]:
    return {character: f"\\{character}" for character in characters}


DIALECTS = {
    # Markdown's dialects differ on what a backslash escapes, but all read numeric entities.
    "markdown": Dialect(
        "Markdown", ("svg", "png"), _entities('\\`*_{}[]<>&|~^$@#!:=+"'), links=True, space="%20"
    ),
    "html": Dialect("HTML", ("svg", "png"), _entities("&<>\"'"), links=True, space="%20"),
    "latex": Dialect("LaTeX", ("pdf", "tex", "png"), tex.ESCAPES),
    "beamer": Dialect("Beamer", ("pdf",), tex.ESCAPES, all_steps=True),
    "typst": Dialect("Typst", ("svg", "png"), _backslashed('\\"')),
    "rst": Dialect(
        "reStructuredText", ("svg", "png"), _backslashed("\\`*_|[]:@"), links=True, space="\\ "
    ),
}


def snippet(
    dialect: str,
    picture: Picture,
    base_url: str | None = None,
    format: str | None = None,
    caption: str = "",
    alt: str | None = None,
    file: str | None = None,
) -> str:
    """A snippet for the published figure, or with no base URL for a file beside the notes."""
    shown, format = shown_file(dialect, picture, format, file)
    chosen = DIALECTS[dialect]
    url = f"{checked_base_url(base_url)}figures/{file_path(shown, format)}" if base_url else ""
    escapes = str.maketrans(chosen.escapes)
    words = one_line(picture.alt() if alt is None else alt)
    caption = _curled(caption) if chosen.escapes is tex.ESCAPES else caption
    return fill_template(
        dialect,
        format=format,
        url="" if file and chosen.links else url,
        file=checked_file(file).replace(" ", chosen.space) if file else file_name(shown, format),
        alt=words.translate(escapes),
        plain_alt=words,
        caption=one_line(caption).translate(escapes),
        pages=tile_count(picture.k) + 1 - picture.first_step if shown.frames else 0,
    )


def shown_file(
    dialect: str, picture: Picture, format: str | None = None, file: str | None = None
) -> tuple[Picture, str]:
    """The picture in the file that a snippet shows, and the file's format."""
    chosen = DIALECTS[one_of("snippet language", dialect, DIALECTS)]
    has_overlays = chosen.all_steps and picture.has_steps
    # Without its overlays, a slide takes whatever LaTeX does.
    formats = (DIALECTS["latex"] if chosen.all_steps and not has_overlays else chosen).formats
    if picture.animate:
        if not chosen.links:
            raise TrominoError(f"{chosen.label} can't play an animation; use the beamer snippet")
        formats = MOVING
    if file is not None:
        extension = PurePosixPath(checked_file(file)).suffix.lower()[1:]
        if format not in (None, extension):
            raise TrominoError(f"{file} is not in the format {format}; leave the format out")
        format = extension
    format = one_of(f"format for {chosen.label}", formats[0] if format is None else format, formats)
    if has_overlays and picture.k > MAX_K_FOR_ALL_STEPS:
        raise TrominoError(
            f"{chosen.label} overlays show every step, for k up to {MAX_K_FOR_ALL_STEPS}; "
            "for one picture, give a step or a level, or use the latex snippet"
        )
    return with_options(picture, {"frames": "steps" if has_overlays else None}), format


def checked_file(file: str) -> str:
    """A path that every language takes as it is, but for its spaces."""
    path = file.replace("\\", "/")
    if odd := re.search(r"[^\w ./+-]|^ | {2}", path):
        raise TrominoError(
            f"notes can't safely name a file with {odd[0]!r} in it; give a path from the notes, "
            "in letters, digits, single spaces and _ - + . /"
        )
    return path


def _curled(text: str) -> str:
    """Quotation marks as LaTeX needs them. It prints a straight one as a closing one."""
    text = re.sub(r'"([^"]*)"', r"“\1”", text)
    return re.sub(r"(?<![^\s(“])'(?=\S.*')", "‘", text)


def fill_template(dialect: str, source: str = "", format: str = "", **fields: object) -> str:
    """A dialect's template, filled with text that is already escaped.

    `source` is a comment on where an unpublished file comes from. With no `pages`, it is a still.
    """
    template = _templates().get_template(f"{dialect}.txt")
    return template.render(fields, source=source, format=format).strip()


def checked_base_url(url: str) -> str:
    """A site's address, ending in a slash, and safe to put in any snippet as it is.

    >>> checked_base_url("https://example.edu/my notes (1)")
    'https://example.edu/my%20notes%20%281%29/'
    """
    try:
        parts = urlsplit(url.strip())
        host = parts.netloc.encode("idna").decode()
    except ValueError:
        parts, host = urlsplit(""), ""
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"[\w.:\[\]-]+", host):
        raise TrominoError(
            f"{url!r} is not a web address; give one like https://example.edu/tromino/"
        )
    if parts.query or parts.fragment or parts.path.endswith(".html"):
        raise TrominoError(f"the base URL {url!r} names a page; give only the site's folder")
    path = quote(parts.path.rstrip("/"), safe="/%", errors="surrogateescape")
    return f"{parts.scheme}://{host}{path}/"


@cache
def _templates() -> jinja2.Environment:
    # LaTeX is full of braces, so these templates take angle brackets.
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "snippets"),
        undefined=jinja2.StrictUndefined,
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
    )
