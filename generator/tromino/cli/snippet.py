"""`tromino snippet`: text to paste into notes."""

from pathlib import Path
from typing import Any

import click

from tromino.cli import arguments
from tromino.cli.terminal import remark, result
from tromino.draw.options import chosen_options
from tromino.draw.picture import Picture, checked_picture
from tromino.export import tex
from tromino.figures.catalogue import DEFAULT, Figure
from tromino.notes import snippets
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE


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
@arguments.picture_options(Picture, "style", "view", "step", "level", "animate")
@click.option(
    "--file", metavar="PATH", help="The figure's file, from the notes. Put K in its name."
)
@click.option("--format", metavar="svg|png|pdf|gif", help="[default: the best for the language]")
@click.option("--caption", default="", metavar="TEXT", help="Plain text to go with the figure.")
@click.option("--alt", metavar="TEXT", help="Alt text, in place of ours.")
@click.option(
    "--lang",
    "--language",
    default=SOURCE_LANGUAGE,
    metavar="|".join(LANGUAGES),
    help="Of the alt text.",
)
def snippet(
    k: int,
    row: int,
    col: int,
    dialect: str,
    base_url: str | None,
    file: str | None,
    format: str | None,
    caption: str,
    alt: str | None,
    lang: str,
    **options: Any,
) -> None:
    """Print text that puts a figure in your notes."""
    picture = checked_picture(k, (row, col), **options)
    result(snippets.snippet(dialect, picture, base_url, format, caption, alt, lang, file))
    if snippets.DIALECTS[dialect].escapes is tex.ESCAPES and (odd := tex.beyond_pdflatex(caption)):
        remark(
            f"Warning: pdflatex can't set {odd[:20]!r}; use XeLaTeX with a font that can, or ctex."
        )
    figure = Figure(*snippets.shown_file(dialect, picture, format, file))
    base_url = None if file and snippets.DIALECTS[dialect].links else base_url
    if base_url and DEFAULT.has_by_rule(figure):
        return
    if base_url:
        remark(f"Warning: a default gallery does not publish {figure.path}, so check the link.")
    flags = "".join(f" --{name} {value}" for name, value in chosen_options(figure.picture).items())
    name = snippets.checked_file(file) if file else Path(figure.path).name
    name = f'"{name}"' if " " in name else name
    remark(f"Make the file with: tromino draw {k} {row} {col}{flags} -o {name}")
