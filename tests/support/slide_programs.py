"""The program that a lecture shows, typed in from its slides, and run."""

import shlex
import shutil
import sys

from support.commands import need, succeed
from tromino.lecture.outline import outline

_GIVEN = "k = {k}, row = {row}, col = {col}"
_EACH_CELL = (
    "for (int r = {first}; r < {first} + n; r++) for (int c = {first}; c < {first} + n; c++)"
)
_IN_C = (
    "#include <stdio.h>\n{globals}\n{function}\nint main(void) {{ int " + _GIVEN + ";\n{start}\n"
    + _EACH_CELL + ' printf("%d ", board[r][c]); }}'
)  # fmt: skip
_AROUND = {
    "python": "{function}\nk, row, col = {k}, {row}, {col}\n{start}\n"
    "print(*(cell for line in board[{first}:] for cell in line[{first}:]))",
    "c": _IN_C,
    "cpp": "#include <vector>\n" + _IN_C,
    "java": "public class ChessBoard {{\n{globals}\n{function}\n"
    "public static void main(String[] args) {{ int " + _GIVEN + ", n = 1 << k;\n{start}\n"
    + _EACH_CELL + ' System.out.print(board[r][c] + " "); }} }}',
    "javascript": "{globals}\n{function}\nconst " + _GIVEN + ", n = 2 ** k;\n{start}\n"
    "console.log(board.slice({first}).flatMap((line) => line.slice({first})).join(' '));",
}  # fmt: skip
"""What the slides leave out: the input, and printing every cell on one line."""


def on_the_slides(lecture):
    """The source, for the hole that the slide on the arguments gives."""
    pages = {p.name: p for part in outline(lecture) for slide in part.slides for p in slide.pages}

    def typed(*names):
        return "\n".join(line.text for name in names for line in pages[name].code)

    declared, _, start = typed("start").rpartition("// ...\n")
    row, col = (int(words.split("`")[0]) for words in pages["arguments"].points[2].split("= ")[1:])
    return _AROUND[lecture.program.lexer].format(
        globals=declared,
        function=typed("code", "cases", "fourth"),
        start=start,
        k=lecture.k,
        row=row,
        col=col,
        first=int(start.partition("ChessBoard(")[2][0]),
    )


def output(program, source, folder):
    """The matrix that it prints, as text."""
    (folder / program.file).write_text(source, "utf-8")
    for line in program.commands:
        name, *rest = shlex.split(line.rpartition("|")[2])
        found = {"python3": sys.executable, "./chessboard": folder / name}.get(name, name)
        need(shutil.which(found), f"no {name}; install it to test the lesson's programs")
        cells = succeed(command=[str(found), *rest], cwd=folder).stdout.split()
    side = round(len(cells) ** 0.5)
    return [cells[start : start + side] for start in range(0, len(cells), side)]
