"""`tromino init`: a course's own site."""

from pathlib import Path

import click

from tromino import starter
from tromino.cli import arguments
from tromino.cli.terminal import remark, result


@click.command()
@click.argument("folder", type=arguments.PATH, metavar="DIR")
@arguments.option(
    "--source URL",
    "Where the workflows get tromino: a git URL, or a wheel to keep in the project. "
    "[default: the git URL and commit that it was installed from]",
)
def init(folder: Path, source: str | None) -> None:
    """Start a course's own site, in a new or empty folder."""
    files, line = starter.project(source)
    starter.write(folder, files)
    result(f"Wrote {', '.join(files)} in {folder}. Run 'tromino serve' or 'tromino build' there.")
    number = files[starter.REQUIREMENTS].count(b"\n")
    mend = (
        f"Before you publish, fill in line {number} of {folder / starter.REQUIREMENTS}, as in "
        f"'{starter.PACKAGE} @ git+https://HOST/PATH.git@COMMIT'."
    )
    if line == starter.BLANK:
        remark(
            f"The workflows need a public git address for tromino, and pip recorded none. {mend}"
        )
    elif "file://" in line:
        remark(f"The workflows install {line}, which only this computer can reach. {mend}")
    else:
        remark(f"The workflows install {line}")
