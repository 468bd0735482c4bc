"""`check`, and the Verdict that it returns for each board."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tromino import export
from tromino.classroom.marking import (
    Marks,
    Question,
    checked_question,
    mark_matrix,
    mark_text,
    unreadable,
)
from tromino.classroom.remarks import remark
from tromino.classroom.report import findings
from tromino.classroom.submissions import MAX_BYTES, answer_files, mark_file
from tromino.errors import TrominoError
from tromino.files.bundled import TEMPLATES
from tromino.files.text import TextReader, unix_lines
from tromino.model import Cell

_MOST_PICTURES = 12


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Verdict:
    """The marks of one board. It is true if the board passed; a notebook shows its faults.

    >>> [verdict] = check([[1, -1], [1, 1]], hole=(1, 0))
    >>> bool(verdict)
    False
    >>> print(verdict)
    wrong (2x2, hole at (0, 1))
      the hole is at (0, 1), but should be at (1, 0)
      one possibility: row and column are swapped; the row comes first
    """

    file: str | None
    """The file that the board is in, or None if it was given directly."""
    board: int
    """The board's index in its file, from 0."""
    _marks: Marks
    valid: bool | None
    """Whether L-trominoes cover the board asked for, less one hole. None if unreadable."""
    recursive: bool | None
    """Whether it is valid, with the same tiles as the recursion. None if unreadable."""
    textbook_numbering: bool | None
    """Whether those tiles are also numbered from 1 in call order. None if unreadable."""
    passed: bool
    """Whether it is valid and has whatever else was required: the verdict's truth value."""
    k: int | None
    """The board that was read has the side 2^k. None if it has another side, or is unreadable."""
    hole: Cell | None
    """Where the answer has its hole, if that is clear."""
    problems: tuple[str, ...]
    """Why the board did not pass, and then the likely slips, in words for people."""
    notes: tuple[str, ...]
    """What to look at in a valid board, such as a tile of 0 that may be cells never filled."""

    def save(self, path: str | os.PathLike[str], *, width: int | None = None) -> list[Path]:
        """Draw the board with its faults marked, as .svg, .png, .pdf or .tex.

        >>> import tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     [file.name for file in check([[1, -1], [1, 2]])[0].save(f"{folder}/faults.svg")]
        ['faults.svg']
        """
        return export.save(self._marks.scene(), Path(path), width)

    def _repr_svg_(self) -> str | None:
        return None if self.valid is None else export.render(self._marks.scene(), "svg").decode()

    def __bool__(self) -> bool:
        return self._marks.passed

    def __str__(self) -> str:
        return "\n  ".join([self._marks.outcome, *self.problems, *self.notes])

    def __repr__(self) -> str:
        return f"<Verdict: {self._marks.outcome}>"


class Verdicts(list[Verdict]):
    """A list that a notebook shows as sentences and pictures."""

    def _repr_html_(self) -> str:
        import jinja2

        # A class's folder has hundreds of boards, and those that failed are the ones to look at.
        boards = sorted((each for each in self if each.valid is not None), key=bool)
        pictures = {each: each._repr_svg_() for each in boards[:_MOST_PICTURES]}
        source = (TEMPLATES / "snippets" / "verdicts.html").read_text("utf-8")
        template: jinja2.Template = jinja2.Template(source, autoescape=True)
        return template.render(verdicts=self, pictures=pictures)


def check(
    answer: str | bytes | os.PathLike[str] | Iterable[Iterable[object]],
    *,
    hole: Cell | None = None,
    k: int | None = None,
    judge: int | None = None,
    require: str = "valid",
    encoding: str | None = None,
    language: str = "en",
) -> list[Verdict]:
    r"""Mark an answer, and return a Verdict for each board in it: always at least one.

    The list itself is therefore always true: write `if all(check(...))`, not `if check(...)`.

    `answer` is a program's output, whole or as lines, a `pathlib.Path` to a file or a folder, or a
    matrix. A string is always output, never a file's name. With `hole` or `k`, the board must have
    that hole or the side 2^k. `judge=K` reads a list of tiles on a 2^K board. A board passes if it
    is valid, unless `require` is "recursive" or "textbook". `encoding` is that of files and bytes
    that are not Unicode. `language` is that of the sentences: "en" or "zh".

    >>> check("k = 1\nA *\nA A\n")
    [<Verdict: valid, the recursion's tiling, not in textbook numbering (2x2, hole at (0, 1))>]
    >>> all(check("2 1 2", judge=1, hole=(0, 1)))
    True
    """
    question = checked_question(k, hole, judge, require, language)
    reader = TextReader(encoding)
    found: dict[str | None, list[Marks]]
    if isinstance(answer, os.PathLike):
        files = answer_files([Path(answer)])
        found = {str(file): mark_file(file, question, reader) for file in files}
    elif isinstance(answer, str | bytes):
        found = {None: _mark_output(answer, question, reader)}
    else:
        found = {None: _mark_rows(answer, question, reader)}
    return Verdicts(
        Verdict(file, board, marks, **findings(marks))
        for file, boards in found.items()
        for board, marks in enumerate(boards)
    )


def _mark_output(output: str | bytes, question: Question, reader: TextReader) -> list[Marks]:
    if len(output) > MAX_BYTES:
        return [unreadable(remark("too_many_bytes", limit=MAX_BYTES // 10**6), question)]
    try:
        found = mark_text(_text(output, reader), question)
    except TrominoError as error:
        return [unreadable(str(error), question)]
    if isinstance(output, str) and found[0].valid is None and os.path.lexists(output):
        return [unreadable(remark("not_a_path"), question)]
    return found


def _mark_rows(answer: Any, question: Question, reader: TextReader) -> list[Marks]:
    """Lines of output, or else the rows of a matrix."""
    if isinstance(answer, Iterable) and not hasattr(answer, "read"):
        rows = list(answer)
        if rows and all(isinstance(row, str | bytes) for row in rows):
            return mark_text("\n".join(_text(row, reader).rstrip("\n") for row in rows), question)
        if all(isinstance(row, Iterable) for row in rows):
            return [mark_matrix(rows, question)]
    raise TrominoError(
        f"cannot mark this {type(answer).__name__}; give text, a pathlib.Path or a list of rows"
    )


def _text(output: str | bytes, reader: TextReader) -> str:
    return unix_lines(output) if isinstance(output, str) else reader.decode(output, "the answer")
