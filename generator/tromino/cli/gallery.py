"""`tromino build`, `serve` and `figures`: every board."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from tromino.cli import arguments
from tromino.cli.arguments import whole
from tromino.cli.terminal import remark, result
from tromino.errors import TrominoError
from tromino.figures import catalogue
from tromino.figures.batch import Batch
from tromino.figures.losses import losses, published_in
from tromino.figures.workers import checked_jobs
from tromino.files.output import WORK_FOLDER, files_below, replacing
from tromino.phrases import counted

_batch_options = arguments.together(
    click.option("--min-k", type=whole, metavar="K", help=f"[default: {catalogue.DEFAULT_MIN_K}]"),
    click.option("--max-k", type=whole, metavar="K", help=f"[default: {catalogue.DEFAULT_MAX_K}]"),
    click.option("--jobs", type=whole, metavar="N", help="Processes. [default: one a core]"),
    click.option(
        "--keep",
        type=arguments.PATH,
        metavar="MANIFEST",
        multiple=True,
        help="Also publish every figure that an earlier manifest.json lists. May be repeated.",
    ),
)


@click.command()
@click.option("--out", type=arguments.PATH, metavar="DIR", help="[default: public]")
@_batch_options
@click.option(
    "--also",
    type=arguments.numbers("K,ROW,COL"),
    metavar="K,ROW,COL",
    multiple=True,
    help="Publish one more board, in every style and format. May be repeated.",
)
@click.option("--base-url", metavar="URL", help="Where the site will be served.")
@click.option("--title", metavar="TEXT", help="The site's name.")
def build(
    out: Path | None,
    min_k: int | None,
    max_k: int | None,
    jobs: int | None,
    keep: tuple[Path, ...],
    also: tuple[tuple[int, ...], ...],
    base_url: str | None,
    title: str | None,
) -> None:
    """Build the whole site."""
    # MkDocs takes longer to import than `figures` can spare.
    from tromino.gallery import run
    from tromino.gallery.building import Run
    from tromino.notes.snippets import checked_base_url

    start = time.monotonic()
    if title is not None:
        title = _checked_title(title)
    settings = {"site_name": title, "site_url": checked_base_url(base_url) if base_url else None}
    options: dict[str, Any] = {"min_k": min_k, "max_k": max_k, "jobs": jobs}
    options |= {"also": list(also), "keep": [manifest.absolute() for manifest in keep]}
    config = run.chosen_config()
    notices: list[str] = []
    built = run.build_site(
        config, out, settings, options, Run(progress=_progress, tell=notices.append)
    )
    for line in f"Used {_config_name(config)}", *notices:
        remark(line)
    _summary(built.catalogue, built.out, built.home / "index.html", start)


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, metavar="N", show_default=True)
def serve(port: int) -> None:
    """Preview the site on 127.0.0.1, reloading as pages change."""
    from tromino.gallery import run

    config = run.chosen_config()
    remark(f"Using {_config_name(config)}")
    run.serve_site(config, port)


@click.command()
@click.option("--out", type=arguments.PATH, metavar="DIR", required=True)
@_batch_options
def figures(
    out: Path, min_k: int | None, max_k: int | None, jobs: int | None, keep: tuple[Path, ...]
) -> None:
    """Write every board's SVG and a manifest, with no site."""
    start = time.monotonic()
    chosen = catalogue.checked_catalogue(
        catalogue.DEFAULT_MIN_K if min_k is None else min_k,
        catalogue.DEFAULT_MAX_K if max_k is None else max_k,
        rules=catalogue.RULES[:1],
    )
    jobs = checked_jobs(jobs)
    scenes = {}
    if keep:
        # The illustrations need the solver, which takes longer to import than the rest can spare.
        from tromino.figures import illustrations
        from tromino.figures.kept import kept_by

        kept = kept_by(keep)
        chosen = replace(chosen, kept=kept.figures)
        scenes = {
            p: illustrations.scene(illustrations.PATHS[p]) for p in sorted(kept.illustrations)
        }
    with replacing(out, "figures") as draft, Batch(chosen, draft, jobs) as batch:
        batch.start()
        before = published_in(out)
        batch.add(chosen.extra_figures(with_kept=True), scenes)
        batch.finish(_progress)
        notice = losses(before, published_in(draft), "") if before else None
    if notice:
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
