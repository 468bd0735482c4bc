"""`tromino snippet`: text to paste into notes."""

import re
import shlex
from pathlib import Path
from typing import Any

import click

from tromino.cli import arguments
from tromino.cli.terminal import remark, result
from tromino.draw.options import chosen_options
from tromino.draw.picture import Picture, checked_picture
from tromino.errors import TrominoError
from tromino.export import tex
from tromino.figures.catalogue import DEFAULT, Figure
from tromino.files.replace import replace_keeping_edits
from tromino.notes import snippets
from tromino.phrases import LANGUAGES

_IN_A_GALLERY = "style", "view", "step", "level", "animate"
"""The options that a published figure's path spells out."""


@click.command(cls=arguments.BoardCommand)
@arguments.board_arguments
@click.option(
    "--for",
    "dialect",
    default="markdown",
    metavar="LANGUAGE",
    help=f"One of: {', '.join(snippets.DIALECTS)}. [default: markdown]",
)
@click.option(
    "--base-url",
    metavar="URL",
    envvar="TROMINO_BASE_URL",
    show_envvar=True,
    help="The gallery's address. Without it, the snippet shows a file beside your notes.",
)
@click.option(
    "-o", "--out", type=arguments.PATH, metavar="FILE", help="Write the snippet there, in UTF-8."
)
@arguments.picture_options(Picture, *_IN_A_GALLERY, "hole_label", "frame_color")
@arguments.look_option
@click.option(
    "--file", metavar="PATH", help="The figure's file, from the notes. Put K in its name."
)
@click.option("--format", metavar="svg|png|pdf|gif", help="[default: the best for the language]")
@click.option("--caption", default="", metavar="TEXT", help="Plain text to go with the figure.")
@click.option("--alt", metavar="TEXT", help="Alt text, in place of ours.")
@click.option(
    "--lang",
    "--language",
    metavar="|".join(LANGUAGES),
    help="Of the alt text, and of any words in the figure.",
)
def snippet(
    k: int,
    row: int,
    col: int,
    dialect: str,
    base_url: str | None,
    out: Path | None,
    file: str | None,
    format: str | None,
    caption: str,
    alt: str | None,
    lang: str | None,
    **options: Any,
) -> None:
    """Print text that puts a figure in your notes."""
    picture = checked_picture(k, (row, col), language=lang, **options)
    shown, extension = snippets.shown_file(dialect, picture, format, file)
    figure = Figure(_as_published(shown), extension)
    if base_url and (changed := _unpublished_options(shown)):
        remark(f"Warning: a gallery has no figure with your {changed[0]}, so this shows a file.")
        base_url = None
    text = snippets.snippet(
        dialect, picture, base_url, format, caption, alt, picture.language, file
    )
    _write(text, out)
    if snippets.DIALECTS[dialect].escapes is tex.ESCAPES and (odd := tex.beyond_pdflatex(caption)):
        remark(
            f"Warning: pdflatex can't set {odd[:20]!r}; use XeLaTeX with a font that can, or ctex."
        )
    base_url = None if file and snippets.DIALECTS[dialect].links else base_url
    is_published = base_url and DEFAULT.has_by_rule(figure)
    if base_url and not is_published:
        remark(f"Warning: a default gallery does not publish {figure.path}, so check the link.")
    if shown.frames:
        remark("The frame has an overlay for each step. For one still picture, add --step N.")
    if not is_published:
        name = snippets.checked_file(file) if file else Path(figure.path).name
        given = options | {"frames": shown.frames, "language": lang}
        flags = "".join(
            f" {arguments.flag_of(each)} {_for_a_shell(str(value))}"
            for each, value in given.items()
            if value is not None
        )
        remark(f"Make the file with: tromino draw {k} {row} {col}{flags} -o {_for_a_shell(name)}")


def _as_published(picture: Picture) -> Picture:
    chosen = {name: getattr(picture, name) for name in (*_IN_A_GALLERY, "frames")}
    return Picture(picture.k, picture.hole, **chosen)


def _unpublished_options(picture: Picture) -> list[str]:
    """What makes a picture differ from the gallery's. Its language changes only the alt text."""
    same = *_IN_A_GALLERY, "frames", "language"
    return [name for name in chosen_options(picture) if name not in same]


def _write(text: str, out: Path | None) -> None:
    if out is None or str(out) == "-":
        return result(text)
    # With `draw`, -o names the picture. Here that would put text in the picture's place.
    if out.suffix.lower() in (".svg", ".png", ".pdf", ".gif"):
        raise TrominoError(
            f"-o names the file for the snippet's text, not the figure; give --file {out}"
        )
    if backup := replace_keeping_edits(out, f"{text}\n".encode()):
        remark(f"Kept the earlier {out} as {backup}")
    remark(f"Wrote {out}")


def _for_a_shell(word: str) -> str:
    """Double quotes work in cmd.exe and PowerShell too, but round $HOME only single ones do."""
    if re.fullmatch(r"[\w./+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'[$`"!]|\\$', word) else f'"{word}"'
