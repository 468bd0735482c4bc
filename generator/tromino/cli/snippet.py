"""`tromino snippet`: text to paste into notes."""

import re
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from tromino.cli import arguments
from tromino.cli.arguments import option
from tromino.cli.terminal import remark, result, write_editable
from tromino.draw.picture import Picture, checked_picture
from tromino.errors import TrominoError
from tromino.export import tex
from tromino.figures.catalogue import ALWAYS, DEFAULT, Catalogue, Figure, checked_catalogue
from tromino.files.project import configs_in, settings_of
from tromino.model import typed_number
from tromino.notes import snippets
from tromino.notes.names import file_name, own_look
from tromino.phrases import LANGUAGES, SOURCE_LANGUAGE


@click.command(cls=arguments.BoardCommand)
@arguments.board_arguments
@option(
    "--for dialect LANGUAGE",
    f"One of: {', '.join(snippets.DIALECTS)}. [default: markdown]",
    default="markdown",
)
@option(
    "--base-url URL",
    "The gallery's address. Without it, the snippet shows a file beside your notes.",
    envvar="TROMINO_BASE_URL",
    show_envvar=True,
)
@option("-o --out FILE", "Write the snippet there, in UTF-8.")
@arguments.picture_options(
    Picture, "style", "view", "step", "level", "animate", "hole_label", "frame_color"
)
@arguments.look_option
@option("--file PATH", "The figure's file, from the notes.", type=str)
@option("--format svg|png|pdf|tex|gif", "[default: the best for the language]")
@option("--caption TEXT", "Plain text to go with the figure.", default="")
@option("--alt TEXT", "Alt text, in place of ours.")
@option(
    f"--lang --language language {'|'.join(LANGUAGES)}",
    "Of the alt text, and of any words in the figure.",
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
    **options: Any,
) -> None:
    """Print text that puts a figure in your notes."""
    picture = checked_picture(k, (row, col), **options)
    shown, extension = snippets.shown_file(dialect, picture, format, file)
    base_url = base_url and snippets.checked_base_url(base_url)
    if file and snippets.DIALECTS[dialect].links:
        base_url = None
    if base_url and (own_look(shown) or not _is_published(shown, extension, base_url)):
        remark("The gallery does not publish this figure, so the snippet shows a file.")
        base_url = None
    _write(snippets.snippet(dialect, picture, base_url, format, caption, alt, file), out)
    if snippets.DIALECTS[dialect].escapes is tex.ESCAPES and (odd := tex.beyond_pdflatex(caption)):
        remark(
            f"Warning: pdflatex can't set {odd[:20]!r}; use XeLaTeX with a font that can, or ctex."
        )
    if shown.frames:
        remark("The frame has an overlay for each step. For one still picture, add --step N.")
    if not base_url:
        name = snippets.checked_file(file) if file else file_name(shown, extension)
        given = options | {"frames": shown.frames}
        flags = "".join(
            f" {arguments.flag_of(each)} {_for_a_shell(str(value))}"
            for each, value in given.items()
            if value is not None
        )
        remark(f"Make the file with: tromino draw {k} {row} {col}{flags} -o {_for_a_shell(name)}")


def _is_published(picture: Picture, format: str, base_url: str) -> bool:
    """By the gallery of the current folder's project, or else by a default one."""
    figure = Figure(replace(picture, language=SOURCE_LANGUAGE), format)
    galleries = [DEFAULT]
    for settings in map(settings_of, configs_in(Path())):
        if ours := _catalogue(settings.get("plugins") or []):
            # At another address it may be this gallery or someone else's, so both must have it.
            is_here = base_url.startswith(str(settings.get("site_url", "")))
            galleries = [ours] if is_here else [ours, DEFAULT]
    return figure in ALWAYS or all(
        each.has_by_rule(figure) or figure in each.extra_figures() for each in galleries
    )


def _catalogue(plugins: Any) -> Catalogue | None:
    """That of `plugins: [tromino-gallery: {max_k: 3}]`, which MkDocs also takes as a mapping."""
    for plugin in [plugins] if isinstance(plugins, dict) else plugins:
        if isinstance(plugin, dict) and isinstance(options := plugin.get("tromino-gallery"), dict):
            try:
                min_k = typed_number(str(options.get("min_k", DEFAULT.ks[0])))
                max_k = typed_number(str(options.get("max_k", DEFAULT.ks[-1])))
                also = [[typed_number(str(n)) for n in each] for each in options.get("also", [])]
                return checked_catalogue(min_k, max_k, also)
            except TrominoError:  # As with `max_k: !ENV [K, 3]`, which only the build knows.
                return Catalogue(range(0))
    return None


def _write(text: str, out: Path | None) -> None:
    if out is None or str(out) == "-":
        return result(text)
    # With `draw`, -o names the picture. Here that would put text in the picture's place.
    if out.suffix.lower() in (".svg", ".png", ".pdf", ".gif"):
        raise TrominoError(
            f"-o names the file for the snippet's text, not the figure; give --file {out}"
        )
    write_editable(out, f"{text}\n".encode())


def _for_a_shell(word: str) -> str:
    """Double quotes work in cmd.exe and PowerShell too, but round $HOME only single ones do."""
    if re.fullmatch(r"[\w./+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'[$`"!]|\\$', word) else f'"{word}"'
