"""Run `tromino` as a user does, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
TROMINO = [sys.executable, "-m", "tromino"]


def run(*arguments, cwd=None, env=None, stdin=None, command=TROMINO):
    """With the code page that Windows gives a pipe, which the commands must not use."""
    return subprocess.run(
        [*command, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "PYTHONIOENCODING": "cp1252", **(env or {})},
        input=stdin or "",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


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


def need(found, how):
    """Skip for want of a program, saying how to get it. With TROMINO_NO_SKIP set, fail."""
    if not found:
        (pytest.fail if os.environ.get("TROMINO_NO_SKIP") else pytest.skip)(how)
    return found
