"""`tromino cases`: a test set for students' programs."""

from pathlib import Path

import click

from tromino.classroom.cases import choose_cases, write_cases
from tromino.cli.arguments import option
from tromino.cli.terminal import remark


@click.command()
@option("--out DIR", "The set's folder.", required=True)
@option("--seed TEXT", "The same seed gives the same cases.", default="1")
@option("--max-k K", "The largest board has side 2^K. The default is 5.", default=5)
def cases(out: Path, seed: str, max_k: int) -> None:
    """Write a test set for students' programs.

    DIR gets 1.in, which holds "k row col", 1.out, which holds the textbook matrix, and so on.
    Mark the programs' outputs with `tromino check ANSWERS --cases DIR`.
    """
    chosen = choose_cases(max_k, seed)
    write_cases(chosen, out)
    remark(f"Wrote {len(chosen)} cases to {out}, from k = 1 to k = {max_k}")
