"""What `solve` says while it works."""

import sys
import time

import click

from tromino.api.solution import board_in_words
from tromino.cli.terminal import remark
from tromino.phrases import counted
from tromino.solver.solve import Outcome


class Progress:
    """The board as soon as work on it starts, and on a terminal a line that counts the seconds."""

    def __init__(self, title: str, time_limit: float) -> None:
        self._title, self._time_limit = title, time_limit
        self._start, self._seconds = time.monotonic(), 0
        self._has_told_board, self._line = False, ""

    def __call__(self, known: Outcome) -> None:
        if not self._has_told_board:
            self._has_told_board = True
            under = f" (under the title {self._title[:60]!r})" if self._title else ""
            remark(f"Read{under}: {board_in_words(known.tiling.board)}")
        seconds = int(time.monotonic() - self._start)
        if seconds > self._seconds and sys.stderr and sys.stderr.isatty():
            self._seconds = seconds
            line = f"{'Counting' if known.tileable else 'Searching'}: {seconds} s"
            line += f" of at most {self._time_limit:g}"
            if known.tiling.tiles and not known.tileable:
                line += f"; the best cover so far has {counted(len(known.tiling.tiles), 'tile')}"
            self._show(line)

    def close(self) -> None:
        if self._line:
            self._show("")

    def _show(self, line: str) -> None:
        click.echo(f"\r{' ' * len(self._line)}\r{line}", nl=False, err=True)
        self._line = line
