"""`tromino cases`: a test set for students' programs."""

from pathlib import Path

import click

from tromino.classroom.cases import choose_cases, write_cases
from tromino.cli import arguments
from tromino.cli.terminal import remark


@click.command()
@click.option("--out", type=arguments.PATH, required=True, metavar="DIR", help="The set's folder.")
@click.option("--seed", default="1", metavar="TEXT", help="The same seed gives the same cases.")
@click.option(
    "--max-k",
    type=arguments.whole,
    default=5,
    metavar="K",
    help="The largest board has side 2^K. The default is 5.",
)
def cases(out: Path, seed: str, max_k: int) -> None:
    """Write a test set for students' programs.

    DIR gets 1.in, which holds "k row col", 1.out, which holds the textbook matrix, and so on.
    Mark the programs' outputs with `tromino check ANSWERS --cases DIR`.
    """
    chosen = choose_cases(max_k, seed)
    write_cases(chosen, out)
    remark(f"Wrote {len(chosen)} cases to {out}, from k = 1 to k = {max_k}")
