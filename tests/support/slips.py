"""One-line slips of the lesson's real Python program, each with the causes that are true of it."""

from functools import cache
from typing import NamedTuple

import tromino
from support.referee import holes, textbook_matrix
from tromino.lesson import bugs, listing
from tromino.phrases import say, table

INPUTS = [(k, hole) for k in (1, 2, 3) for hole in holes(k)]


class Slip(NamedTuple):
    right: str
    wrong: str
    causes: str = ""
    """The keys of the phrases that describe it, if any do."""
    is_usual: bool = True
    """Whether its first cause must be named on some board."""


_TESTS = [f"dr {r} tr + s and dc {c} tc + s" for r in ("<", ">=") for c in ("<", ">=")]
_CORNERS = ["tr, tc", "tr, tc + s", "tr + s, tc", "tr + s, tc + s"]
_CENTRES = [(r, c) for r in ("tr + s - 1", "tr + s") for c in ("tc + s - 1", "tc + s")]
_OFF_BY_ONE = {"<": "<=", ">=": ">"}
_REVERSED = {"<": ">=", ">=": "<"}


def _in_each_case():
    for test, corner, (row, col) in zip(_TESTS, _CORNERS, _CENTRES, strict=True):
        _, down, _, _, _, _, _, across, *_ = test.split()
        for name, sign in ("dr", down), ("dc", across):
            was = f"{name} {sign}"
            yield Slip(test, test.replace(was, f"{name} {_OFF_BY_ONE[sign]}"), "edge test")
            yield Slip(test, test.replace(was, f"{name} {_REVERSED[sign]}"), "test")
        yield Slip(test, test.replace("tr + s", "s"), "offset test")
        yield Slip(test, test.replace("tc + s", "tr + s"), "offset test")
        yield Slip(test, test.replace(" and ", " or "), "test")
        yield Slip(test, test.split(" and ")[0], "test")
        yield Slip(test, test.replace("dc", "dr"), "test", False)
        own, other = (f"ChessBoard({corner}, {hole}, s)" for hole in ("dr, dc", f"{row}, {col}"))
        yield Slip(own, "pass", "call")
        yield Slip(other, "pass", "call")
        yield Slip(own, other, "passed")
        yield Slip(other, own, "passed")
        yield Slip(own, own.replace("dr, dc", "dc, dr"), "passed swapped", False)
        yield Slip(other, f"ChessBoard({corner}, {corner}, s)", "passed", False)
        yield Slip(other, other.replace(corner, "0, 0", 1), "", False)
        write = f"board[{row}][{col}] = t\n"
        yield Slip(write, "pass\n", "write")
        yield Slip(write, f"board[{col}][{row}] = t\n", "write swapped", False)
        yield Slip(write, write.replace("= t", "= tile"), "counter", corner != "tr, tc")


SLIPS = [
    *_in_each_case(),
    Slip("] = t\n", "] = tile\n", "counter"),
    Slip("global tile", "global tile, t", "counter"),
    Slip(" < t", " <= t", "edge test"),
    Slip(" >= t", " > t", "edge test"),
    Slip("tile += 1", "pass", "untouched"),
    Slip("tile += 1", "tile = 1", "constant"),
    Slip("t = tile", "t = 1", "constant"),
    Slip("ChessBoard(0, 0, row, col, n)", "pass", "untouched"),
    Slip("size == 1", "size >= 1", "untouched"),
    Slip("size == 1", "size == 2", "base"),
    Slip("size == 1", "size <= 2", "base"),
    Slip("(0, 0, row, col, n)", "(0, 0, row, col, k)", "size untouched"),
    Slip("(0, 0, row, col, n)", "(0, 0, row, col, n // 2)", "size untouched"),
    Slip("(0, 0, row, col, n)", "(0, 0, col, row, n)", "swapped"),
    Slip("(0, 0, row, col, n)", "(0, 0, row - 1, col - 1, n)", "from_one"),
    Slip("k, row, col =", "k, col, row =", "swapped"),
    Slip("board[row][col] = -1", "board[row][col] = 1", "label"),
    Slip("board[row][col] = -1\ntile = 0", "tile = -1", "label"),
    Slip("[[0] * n for _ in range(n)]", "[[0] * n] * n", "rows"),
]


@cache
def outputs(slip):
    """What the program prints with a slip, for each input on which it doesn't crash."""
    source = listing.PYTHON.source()
    assert slip.right in source, slip
    code = compile(source.replace(slip.right, slip.wrong), "slip", "exec")
    found = {}
    for k, hole in INPUTS:
        try:
            found[k, hole] = [list(row) for row in bugs.printed.__wrapped__(code, k, hole)]
        except (IndexError, RecursionError):
            continue
    return found


def is_broken(matrix, k, hole):
    """Whether it differs from the right board, other than in the hole's mark and the numbering."""
    right = textbook_matrix(k, hole)
    pairs = {pair for a, b in zip(right, matrix, strict=True) for pair in zip(a, b, strict=True)}
    is_renamed = len(pairs) == len({a for a, _ in pairs}) == len({b for _, b in pairs})
    return not is_renamed or any(a > 0 and b == 0 for a, b in pairs)


CAUSES = {
    say("check.possibility", "en", cause=phrase): key.removeprefix("slip_")
    for key, phrase in table("check").items()
    if key.startswith("slip_")
}


def causes_in(sentences):
    return {CAUSES[sentence] for sentence in sentences if sentence in CAUSES}


@cache
def verdict_on(text, hole):
    [verdict] = tromino.check(text, hole=hole)
    return verdict
