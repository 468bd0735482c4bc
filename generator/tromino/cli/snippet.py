"""`tromino snippet`: text to paste into notes."""

import re
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from tromino.cli import arguments
from tromino.cli.terminal import remark, result
from tromino.draw.picture import Picture, checked_picture
from tromino.errors import TrominoError
from tromino.export import tex
from tromino.figures.catalogue import ALWAYS, DEFAULT, Catalogue, Figure, checked_catalogue
from tromino.files.replace import replace_keeping_edits
from tromino.model import typed_number
from tromino.notes import snippets
from tromino.notes.names import file_name, own_look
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
@click.option(
    "-o", "--out", type=arguments.PATH, metavar="FILE", help="Write the snippet there, in UTF-8."
)
@arguments.picture_options(
    Picture, "style", "view", "step", "level", "animate", "hole_label", "frame_color"
)
@arguments.look_option
@click.option("--file", metavar="PATH", help="The figure's file, from the notes.")
@click.option(
    "--format", metavar="svg|png|pdf|tex|gif", help="[default: the best for the language]"
)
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
    base_url = base_url and snippets.checked_base_url(base_url)
    if file and snippets.DIALECTS[dialect].links:
        base_url = None
    if base_url and (own_look(shown) or not _is_published(shown, extension, base_url)):
        remark("The gallery does not publish this figure, so the snippet shows a file.")
        base_url = None
    text = snippets.snippet(
        dialect, picture, base_url, format, caption, alt, picture.language, file
    )
    _write(text, out)
    if snippets.DIALECTS[dialect].escapes is tex.ESCAPES and (odd := tex.beyond_pdflatex(caption)):
        remark(
            f"Warning: pdflatex can't set {odd[:20]!r}; use XeLaTeX with a font that can, or ctex."
        )
    if shown.frames:
        remark("The frame has an overlay for each step. For one still picture, add --step N.")
    if not base_url:
        name = snippets.checked_file(file) if file else file_name(shown, extension)
        given = options | {"frames": shown.frames, "language": lang}
        flags = "".join(
            f" {arguments.flag_of(each)} {_for_a_shell(str(value))}"
            for each, value in given.items()
            if value is not None
        )
        remark(f"Make the file with: tromino draw {k} {row} {col}{flags} -o {_for_a_shell(name)}")


def _is_published(picture: Picture, format: str, base_url: str) -> bool:
    """By the gallery of the current folder's project, or else by a default one."""
    # YAML is slow to import, and `tromino --help` loads this module.
    from tromino.files.project import configs_in, settings_of

    figure = Figure(replace(picture, language=SOURCE_LANGUAGE), format)
    galleries = [DEFAULT]
    for settings in map(settings_of, configs_in(Path())):
        if ours := _catalogue(settings.get("plugins") or []):
            # At another address it may be this gallery or someone else's, so both must have it.
            is_here = base_url.startswith(str(settings.get("site_url", "")))
            galleries = [ours] if is_here else [ours, DEFAULT]
    return figure in ALWAYS or all(
        each.has_by_rule(figure) or figure in each.also_figures() for each in galleries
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
    if backup := replace_keeping_edits(out, f"{text}\n".encode()):
        remark(f"Kept the earlier {out} as {backup}")
    remark(f"Wrote {out}")


def _for_a_shell(word: str) -> str:
    """Double quotes work in cmd.exe and PowerShell too, but round $HOME only single ones do."""
    if re.fullmatch(r"[\w./+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'[$`"!]|\\$', word) else f'"{word}"'
