"""What commands print and how they end. Results go to stdout, and the rest to stderr."""

import io
import sys
from pathlib import Path

import click

from tromino.errors import TrominoError
from tromino.files.replace import cannot_write, replace_keeping_edits
from tromino.phrases import SOURCE_LANGUAGE, say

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


def write_editable(file: Path, content: bytes, language: str = SOURCE_LANGUAGE) -> None:
    """Write a file that its user may edit, and say so, and where any earlier one is kept."""
    if backup := replace_keeping_edits(file, content):
        remark(say("report.kept", language, file=file, backup=backup))
    remark(say("report.wrote", language, file=file))
