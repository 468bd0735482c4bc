"""Run `tromino` as a user does."""

import contextlib
import gc
import io
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from tromino import cli

PROJECT = Path(__file__).resolve().parents[2]
TROMINO = [sys.executable, "-m", "tromino"]
_PIPE_ENCODING = "cp1252"
"""The code page that Windows gives a pipe, which the commands must not use."""


def run(*arguments, cwd=None, env=None, stdin=None, command=None):
    """In this process, which is far quicker, unless there is an `env` or another `command`."""
    arguments = list(map(str, arguments))
    if command or arguments[:1] in (["build"], ["serve"]):
        not_quick()
    if env is None and command is None:
        return _run_here(arguments, cwd or Path(), stdin or "")
    return subprocess.run(
        [*(command or TROMINO), *arguments],
        cwd=cwd,
        env={**os.environ, "PYTHONIOENCODING": _PIPE_ENCODING, **(env or {})},
        input=stdin or "",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def _run_here(arguments, cwd, stdin):
    contents = {"stdin": stdin.encode(), "stdout": b"", "stderr": b""}
    pipes = {n: io.TextIOWrapper(io.BytesIO(each), _PIPE_ENCODING) for n, each in contents.items()}
    with (
        contextlib.chdir(cwd),
        mock.patch.multiple(sys, **pipes),
        # These suit a process that is about to end.
        mock.patch.multiple(gc, freeze=mock.DEFAULT, set_threshold=mock.DEFAULT),
        pytest.raises(SystemExit) as ended,
    ):
        cli.main(arguments)
    printed = [_text_in(pipes[name]) for name in ("stdout", "stderr")]
    return subprocess.CompletedProcess(arguments, ended.value.code, *printed)


def _text_in(pipe):
    pipe.flush()
    return pipe.buffer.getvalue().decode("utf-8", "replace").replace("\r\n", "\n")


def succeed(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def assert_refused(done, *words, code=2):
    """One line on stderr that has all the words, and nothing on stdout."""
    assert done.returncode == code, done.stderr
    assert done.stdout == ""
    assert len(done.stderr.splitlines()) == 1, done.stderr
    for word in words:
        assert word in done.stderr


def not_quick():
    """`make quick` leaves out a test as soon as it asks for another program or a whole site."""
    if os.environ.get("TROMINO_QUICK"):
        pytest.skip("left to make test")


def need(found, how):
    """Skip for want of a program, saying how to get it. With TROMINO_NO_SKIP set, fail."""
    not_quick()
    if not found:
        (pytest.fail if os.environ.get("TROMINO_NO_SKIP") else pytest.skip)(how)
    return found
