"""The `tromino` command: finds the subcommand, and turns errors into messages and exit codes."""

import gc
import glob
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from tromino.cli.terminal import BAD_INPUT, INTERRUPTED, NO, prepare_streams, remark
from tromino.errors import BuildError, TrominoError, one_of

# Each command, and the module that defines it. Only the one that runs is imported.
_COMMANDS = {
    "build": "gallery",
    "init": "course",
    "serve": "gallery",
    "figures": "gallery",
    "lecture": "lecture",
    "draw": "figure",
    "matrix": "figure",
    "snippet": "snippet",
    "solve": "solve",
    "check": "check",
    "cases": "cases",
    "worksheet": "worksheet",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        module = import_module(f"{__name__}.{_COMMANDS[one_of('command', cmd_name, _COMMANDS)]}")
        command: click.Command = getattr(module, cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tromino-gallery", prog_name="tromino")
def _tromino() -> None:
    """Cover a 2^k x 2^k board, less one cell, with L-shaped trominoes.

    Cells are ROW COL, counted from 0 at the top left. Try: tromino matrix 3 1 5
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command. What it returns, if anything, is the exit code."""
    arguments = _typed_arguments() if arguments is None else arguments
    prepare_streams()
    if arguments and arguments[0] in ("draw", "matrix", "check", "solve"):
        # A large board makes a million small objects and no cycles, so collecting often is wasted.
        gc.set_threshold(1_000_000)
    elif arguments and arguments[0] in ("build", "figures", "lecture"):
        gc.set_threshold(50_000)  # These do make cycles, and run for longer.
    try:
        with warnings.catch_warnings():
            # Without the file and the line of our code, which Python would print.
            warnings.showwarning = lambda message, *_, **__: remark(f"Warning: {message}")
            code = _tromino.main(arguments or ["--help"], "tromino", standalone_mode=False)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "tromino"
        _fail(f"{error.format_message().rstrip('.')}; see '{command} --help'", BAD_INPUT)
    except TrominoError as error:
        _fail(str(error), NO if isinstance(error, BuildError) else BAD_INPUT)
    except (click.Abort, KeyboardInterrupt):
        _fail("stopped before the end; run the command again to finish", INTERRUPTED)
    except OSError as error:
        _fail(f"{error}; check the path, its permissions and the free space", BAD_INPUT)
    gc.freeze()  # Or Python would search every object for cycles on its way out.
    sys.exit(code or 0)


def _typed_arguments() -> list[str]:
    """The command line, with `~/notes` and `answers/*.txt` expanded, as Windows' shells don't.

    click would expand every argument, and so make `--cell *` into a list of files.
    """
    typed = sys.argv[1:]
    if os.name != "nt":
        return typed
    typed = [str(Path(each).expanduser()) if each[:2] in ("~/", "~\\") else each for each in typed]
    if typed[:1] != ["check"]:
        return typed
    return [name for each in typed for name in _files_matching(each) or [each]]


def _files_matching(pattern: str) -> list[str]:
    # Windows has no * or ? in a name, but it has brackets: "answers [late]/*.txt".
    is_pattern = "*" in pattern or "?" in pattern
    return sorted(glob.glob(pattern.replace("[", "[[]"))) if is_pattern else []  # noqa: PTH207


def _fail(message: str, code: int) -> NoReturn:
    with suppress(OSError):
        remark(f"tromino: {' '.join(message.splitlines())}")
    for stream in filter(None, [sys.stdout, sys.stderr]):
        try:
            stream.flush()
        except OSError:
            # Or Python would try again as it exits, complain, and change the exit code.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(code)
