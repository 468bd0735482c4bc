"""Kinds of argument that several commands take."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from tromino.cli.terminal import remark
from tromino.draw.options import options_of
from tromino.files.text import TextReader, printable
from tromino.model import typed_number

_Command = TypeVar("_Command", bound=Callable[..., Any])
_MINUS = "\N{MINUS SIGN}"

PATH = click.Path(path_type=Path, readable=False)


def whole(text: str | int) -> int:
    """A whole number, as an option's `type`. Its range is for the model to check."""
    plain = str(text).replace(_MINUS, "-").strip()
    if isinstance(number := typed_number(plain), str):
        raise click.BadParameter(f"{plain!r} is not a whole number")
    return number


def _numbers(form: str, text: str) -> tuple[int, ...]:
    """Whole numbers between commas, in a form such as "ROW,COL"."""
    parts = re.split("[,，]", text.strip("()[] "))
    if len(parts) != len(form.split(",")):
        raise click.BadParameter(f"{text!r} is not of the form {form}")
    return tuple(map(whole, parts))


_TYPES: dict[str, Any] = {
    **dict.fromkeys(("FILE", "DIR", "PATH", "MANIFEST"), PATH),
    **dict.fromkeys(("K", "N"), whole),
    "ROW,COL": lambda text: _numbers("ROW,COL", text),
    "K,ROW,COL": lambda text: _numbers("K,ROW,COL", text),
    "SECONDS": float,
}
"""How a value is read, by what the help calls it. Any other value is text."""


def option(usage: str, help: str = "", **settings: Any) -> Callable[[_Command], _Command]:
    """An option as the help shows it, such as "-o --out FILE". The `settings` are click's.

    A word with no dashes names the parameter: "--hole holes ROW,COL".
    """
    *names, value = usage.split()
    settings.setdefault("type", _TYPES.get(value, str))
    return click.option(*names, metavar=value, help=help, **settings)


class BoardCommand(click.Command):
    """A command of K ROW COL, where -1 is a wrong number and not an unknown option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        disguised = [
            _MINUS + arg[1:] if re.fullmatch(r"-[\d.]+", arg) and not _is_option(before) else arg
            for before, arg in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, disguised)


def _is_option(arg: str) -> bool:
    return re.fullmatch(r"--?[a-z-]+", arg) is not None and arg != "--"


def together(*decorators: Callable[[Any], Any]) -> Callable[[_Command], _Command]:
    """Several of click's decorators as one."""

    def decorate(command: _Command) -> _Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _reader(context: click.Context, _option: object, encoding: str | None) -> TextReader:
    """Any guess is told when the command ends, also if a wrong one is why it failed."""
    reader = TextReader(encoding)

    @context.call_on_close
    def tell() -> None:
        if notice := reader.notice():
            remark(printable(notice))

    return reader


board_arguments = together(*(click.argument(name, type=whole) for name in ("k", "row", "col")))
encoding_option = option(
    "--encoding reader NAME", "Of files that are not Unicode, such as shift_jis.", callback=_reader
)
look_option = option(
    "--look FILE", "A YAML file of your course's colours and other defaults. A flag outranks it."
)


def flag_of(name: str) -> str:
    """An option's flag: `--hole-label` for `hole_label`."""
    return f"--{name.replace('_', '-')}"


def _unquoted(from_text: Callable[[str], Any]) -> Callable[[str], Any]:
    """Read a value as other shells pass it on: cmd.exe keeps the quotes of '#1e1e2e'."""
    return lambda text: from_text(re.sub(r"^'(.+)'$", r"\1", text))


def picture_options(kind: type, *names: str) -> Callable[[_Command], _Command]:
    """A flag for each of these options of a kind of picture, or for all of them."""
    return together(
        *(
            option(
                f"{flag_of(name)} {each.metavar}",
                each.help + " May be repeated." * each.repeatable,
                type=_unquoted(each.from_text),
                multiple=each.repeatable,
            )
            for name, each in options_of(kind).items()
            if name in names or not names
        )
    )
