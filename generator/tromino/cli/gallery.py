"""`tromino build`, `serve` and `figures`: every board."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from tromino.cli import arguments
from tromino.cli.arguments import option
from tromino.cli.terminal import remark, result
from tromino.errors import TrominoError
from tromino.figures import catalogue, kept
from tromino.figures.batch import Batch, Target
from tromino.figures.workers import checked_jobs
from tromino.files.output import WORK_FOLDER, files_below, replacing
from tromino.phrases import counted

_batch_options = arguments.together(
    option("--min-k K", f"[default: {catalogue.DEFAULT_MIN_K}]"),
    option("--max-k K", f"[default: {catalogue.DEFAULT_MAX_K}]"),
    option("--jobs N", "Processes. [default: one a core]"),
    option(
        "--keep MANIFEST",
        "Also publish every figure that an earlier manifest.json lists. May be repeated.",
        multiple=True,
    ),
    click.option(
        "--prune", is_flag=True, help="Forget what was published, less what --keep lists."
    ),
)


@click.command()
@option("--out DIR", "[default: public]")
@_batch_options
@option(
    "--also K,ROW,COL",
    "Publish one more board, in every style and format. May be repeated.",
    multiple=True,
)
@option(
    "--published MANIFEST",
    "What is published now, for a build that starts with no output folder, as in CI.",
)
@option("--base-url URL", "Where the site will be served.")
@option("--title TEXT", "The site's name.")
def build(
    out: Path | None,
    published: Path | None,
    base_url: str | None,
    title: str | None,
    **options: Any,
) -> None:
    """Build the whole site."""
    # MkDocs takes longer to import than `figures` can spare.
    from tromino.gallery import run
    from tromino.gallery.plugin import Run
    from tromino.notes.snippets import checked_base_url

    start = time.monotonic()
    if title is not None:
        title = _checked_title(title)
    settings = {"site_name": title, "site_url": checked_base_url(base_url) if base_url else None}
    # The rest are the plugin's settings. None leaves a setting as it is, and a list adds to it.
    options["prune"] = options["prune"] or None
    options["also"] = list(options["also"])
    options["keep"] = [manifest.absolute() for manifest in options["keep"]]
    config = run.chosen_config()
    notices: list[str] = []
    paths = kept.listed_in(published) if published else []
    started = Run(progress=_progress, tell=notices.append, published=paths)
    out, site = run.build_site(config, out, settings, options, started)
    for line in f"Used {_config_name(config)}", *notices:
        remark(line)
    _summary(site.catalogue, out, out / site.folder / "index.html", start)


@click.command()
@option("--port N", type=click.IntRange(1, 65535), default=8000, show_default=True)
def serve(port: int) -> None:
    """Preview the site on 127.0.0.1, reloading as pages change."""
    from tromino.gallery import run

    config = run.chosen_config()
    remark(f"Using {_config_name(config)}")
    run.serve_site(config, port)


@click.command()
@option("--out DIR", required=True)
@_batch_options
def figures(
    out: Path,
    min_k: int | None,
    max_k: int | None,
    jobs: int | None,
    keep: tuple[Path, ...],
    prune: bool,
) -> None:
    """Write every board's SVG and a manifest, with no site."""
    start = time.monotonic()
    chosen = catalogue.checked_catalogue(
        catalogue.DEFAULT_MIN_K if min_k is None else min_k,
        catalogue.DEFAULT_MAX_K if max_k is None else max_k,
        rules=catalogue.RULES[:1],
    )
    jobs = checked_jobs(jobs)
    kept.keeping(chosen, (), keep)  # A bad manifest is named before the folder is touched.
    with replacing(out, "figures") as draft:
        published = kept.keeping(chosen, () if prune else kept.in_folder(out), keep)
        with closing(Batch(published, Target(draft), jobs)) as batch:
            batch.start(unlisted={})
            batch.add_extras(published.extra_figures())
            batch.finish(_progress)
    if notice := kept.notice(chosen, published):
        remark(notice)
    _summary(chosen, out, out / "manifest.json", start)


def _checked_title(title: str) -> str:
    try:
        # Under LC_ALL=C, bytes outside ASCII may arrive undecoded.
        title = title.encode("utf-8", "surrogateescape").decode("utf-8")
    except UnicodeError:
        raise TrominoError("the title is not valid text; give it in UTF-8") from None
    if not title.strip():
        raise TrominoError("the title is empty; give some text, or leave out --title")
    return title


def _config_name(config: Path) -> str:
    return "the packaged mkdocs.yml" if config.is_absolute() else f"./{config}"


def _progress(results: Iterable[object], total: int) -> Iterator[object]:
    label = "Drawing and verifying figures"
    with click.progressbar(results, total, label, file=sys.stderr) as bar:
        yield from bar


def _summary(built: catalogue.Catalogue, out: Path, entrance: Path, start: float) -> None:
    files = [name for name in files_below(out) if not name.startswith((WORK_FOLDER, ".git/"))]
    size = sum(os.lstat(f"{out}/{name}").st_size for name in files)
    result(
        f"Wrote {counted(built.boards(), 'board')} (k = {built.ks[0]} to {built.ks[-1]}): "
        f"{len(files):,} files, {size / 1e6:.1f} MB, in {time.monotonic() - start:.1f} s. "
        f"See {entrance}"
    )
