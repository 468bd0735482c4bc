"""What commands print and how they end. Results go to stdout, and the rest to stderr."""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import click

from tromino.errors import TrominoError
from tromino.files.replace import cannot_write

NO = 1
BAD_INPUT = 2
UNDECIDED = 3
INTERRUPTED = 130


def prepare_streams() -> None:
    """What goes to a file or a pipe is UTF-8, whatever code page the system has."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # A file name that the terminal can't show must not stop the work.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def result(content: str | bytes) -> None:
    """Print a line of text, or bytes as they are."""
    try:
        if sys.stdout is None:
            raise BrokenPipeError
        if isinstance(content, str):
            content = _encoded(f"{content}\n", sys.stdout.encoding or "utf-8")
        # A pipe that closes part-way shows as a short write; only the next write fails.
        rest = memoryview(content)
        while rest:
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise TrominoError(
            "the pipe closed before the output ended; send it to a file to keep it all"
        ) from None
    except OSError as error:
        raise cannot_write("the output", error) from error


def _encoded(text: str, encoding: str) -> bytes:
    try:
        # A file name that the locale could not decode goes out as the bytes that came in.
        return text.encode(encoding, "surrogateescape")
    except UnicodeEncodeError:
        return text.encode(encoding, "backslashreplace")


def remark(text: str) -> None:
    click.echo(text, err=True)


@contextmanager
def warnings_as_remarks() -> Iterator[None]:
    """Without the file and the line of our code, which Python would print."""
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: remark(f"Warning: {message}")
        yield
