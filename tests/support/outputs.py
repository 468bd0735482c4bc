"""Whole outputs of students' programs, right and wrong, each with the truth about it."""

import random
import string
from collections import Counter
from typing import NamedTuple

from support.answers import FORMS, fewest_letters, labelled, shuffled_tiles
from support.referee import holes, textbook_tiles


class Output(NamedTuple):
    text: str
    k: int | None
    """What the teacher gives as --k."""
    hole: tuple | None
    """What the teacher gives as --hole."""
    truth: str
    """One of TRUTHS: that of its worst board."""
    debugging: bool
    """Whether a table that is no answer stands beside the board."""
    has_2x2: bool


def _numbered(base, heading):
    def form(rows):
        lines = [[base + at, *row] for at, row in enumerate(rows)]
        top = [[heading, *range(base, base + len(rows))]] * (heading is not None)
        return "".join("".join(f"{cell!s:>4}" for cell in line) + "\n" for line in top + lines)

    return form


def _ruled(rule):
    return lambda rows: "".join(" ".join(map(str, row)) + f"\n{rule}\n" for row in rows)


LAYOUTS = FORMS | {
    "indices": _numbered(0, ""),
    "indices from 1": _numbered(1, "r\\c"),
    "row numbers": _numbered(0, None),
    "row headings": lambda rows: "".join(
        f"Row {at}: {' '.join(map(str, row))}\n" for at, row in enumerate(rows)
    ),
    "ruled": _ruled("-------"),
    "double-spaced": _ruled(""),
    "width 2": lambda rows: "".join("".join(f"{c!s:>2}" for c in row) + "\n" for row in rows),
    "indented": lambda rows: "".join(
        "    " + " ".join(f"{cell!s:>2}" for cell in row) + "\n" for row in rows
    ),
    "centred between bars": lambda rows: "".join(
        "|" + "|".join(f"{cell!s:^5}" for cell in row) + "|\n" for row in rows
    ),
}
ABOVE = [
    *[""] * 3,
    *["\n", "Case {n}:\n", "Case #{n}\n", "=====\n", "Result:\n", "Board {side}x{side}\n"],
    *["{k}\n{row} {col}\n", "{k} {row} {col}\n", "{row} {col}\n{k}\n", "{side}\n{row} {col}\n\n"],
    *["{k}\n{row}\n{col}\n", "{k} \n{row} {col} \n", "{k}\t{row}\t{col}\n", "{row} {col}\n"],
    *["k: {k}\n{row} {col}\n", "Enter k: {k}\nEnter the hole: {row} {col}\n", "x {row}\ny {col}\n"],
    *["k = {k}, hole = ({row}, {col})\n", "请输入k：{k}\n请输入特殊方格：{row} {col}\n"],
    *["k? hole? ", "请输入k：", "Enter k", "Enter the hole ", "$ ./a.out\n", "{k}\n{k} {k}\nOK\n"],
    *[
        "Enter k: ",
        "k = Enter row and column: ",
        "请输入棋盘大小和特殊方格的位置",
        "Input k, x, y>",
    ],
]
BELOW = [
    *[""] * 3,
    *["\n", "Done\n", "elapsed 3 ms\n", "0.003\n", "{tiles}\n", "Tiles used: {tiles}\n", "-----\n"],
    *["\nk n ms\n1 2 0.1\n2 4 0.3\n", "Process finished with exit code 0\n", "用时 1100\n"],
]


def is_tiling(matrix):
    """One cell with a label of its own, and each other cell in an L of its label."""
    at = {(r, c): label for r, row in enumerate(matrix) for c, label in enumerate(row)}
    counts = Counter(at.values())
    if [*counts.values()].count(1) != 1:
        return False
    for cell, label in at.items():
        piece = [cell]
        for r, c in piece:
            beside = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            piece += [other for other in beside if at.get(other) == label and other not in piece]
        is_l = len(piece) == 3 and all(len({*line}) == 2 for line in zip(*piece, strict=True))
        if counts[label] > 1 and not is_l:
            return False
    return True


def _spoilt(matrix, tiles, mark, chance):
    """The matrix as a buggy program leaves it, or None if this try left it right."""
    rows = [row[:] for row in matrix]
    side = len(rows)
    (a, b), (c, d) = chance.sample([(r, c) for r in range(side) for c in range(side)], 2)
    match chance.randrange(8 if side > 2 else 2):
        case 0:
            rows[a][b] = rows[c][d]
        case 1:
            rows[a][b] = 77 if isinstance(rows[c][d], int) else "Z"
        case 2:
            rows[a][b], rows[c][d] = rows[c][d], rows[a][b]
        case 3:
            nothing = chance.choice([each for each in (".", -1, "_", 0) if each != mark])
            for row, col in chance.choice(tiles):
                rows[row][col] = nothing
            return rows
        case 4:
            rows = [rows[-1]] * side
        case 5:
            return rows[: chance.randrange(2, side)]
        case 6:
            return [*rows, chance.choice([rows[-1], [0] * side])]
        case 7:
            return [[*row, 0] for row in rows]
    return None if is_tiling(rows) else rows


def _states(k, tiles, labels, mark, filler, chance):
    """What a program shows before its board: the empty one, or the board after each tile."""
    blank = labelled(k, [], [], filler)
    holed = labelled(k, tiles, [filler] * len(tiles), mark)
    steps = range(1, len(tiles) + 1) if k < 3 else sorted(chance.sample(range(1, 22), 3))
    each = [labelled(k, tiles, [*labels[:n], *[filler] * len(tiles)], mark) for n in steps]
    return chance.choice([[blank, holed], [blank], [holed], each, [holed, *each]])


def _debugging(k, hole, tiles, chance):
    """A table that a program prints beside its board, to see what it did."""
    recursion = textbook_tiles(k, hole)
    depths = [k + 1 - (max(tile)[0] & -max(tile)[0]).bit_length() for tile in recursion]
    covered = labelled(k, tiles, ["#"] * len(tiles), "X")
    visits = labelled(k, tiles, [1] * len(tiles), 0)
    return chance.choice([labelled(k, recursion, depths, 0), covered, visits])


def _is_state_of(rows, later):
    """Whether a board only lacks some of a later one's cells. It is then no answer of its own."""
    if [*map(len, rows)] != [*map(len, later)]:
        return False
    changed = {
        a for x, y in zip(rows, later, strict=True) for a, b in zip(x, y, strict=True) if a != b
    }
    return len(changed) == 1 and changed <= {0, -1, ".", "_", "X", "*", " "}


def an_output(seed) -> Output:
    """One to three cases, printed by one program. About one case in three is wrong."""
    chance = random.Random(seed)
    layout = LAYOUTS[chance.choice(list(LAYOUTS))]
    above, below = chance.choice(ABOVE), chance.choice(BELOW)
    mark = chance.choice([-1, -1, 0, "X", "*", " "])
    style = chance.choice(["numbers", "numbers", "letters", "few letters"])
    filler = chance.choice([None] * 9 + [each for each in (0, "X", ".") if each != mark])
    between = chance.choice(["\n", "\n", "Step {}\n", "-- after tile {} --\n"])
    lists_tiles = chance.random() < 0.05
    base = chance.choice([0, 0, 1])
    ks = [chance.choice([1, 1, 2, 2, 2, 3, 3, 3, 4]) for _ in range(chance.choice([1, 1, 2, 3]))]
    ks = chance.choice([ks, ks[:1] * len(ks)])
    given_k = ks[0] if len({*ks}) == 1 and chance.random() < 0.5 else None
    debugging = len(ks) == 1 and given_k is not None and chance.random() < 0.02
    text, truths, last = "", set(), None
    for n, k in enumerate(ks, 1):
        while True:
            hole = chance.choice(holes(k))
            tiles = textbook_tiles(k, hole) if k > 3 else shuffled_tiles(k, hole, chance)
            labels = range(1, len(tiles) + 1) if style == "numbers" else fewest_letters(tiles)
            labels = string.ascii_uppercase if style == "letters" and k < 4 else labels
            matrix = labelled(k, tiles, labels, mark)
            spoilt = _spoilt(matrix, tiles, mark, chance) if chance.random() < 1 / 3 else None
            if not (last and _is_state_of(last, spoilt or matrix)):
                break
        last = spoilt
        shown = [] if filler is None else _states(k, tiles, labels, mark, filler, chance)
        # Once the last tile is placed, the board is finished: a fault must show there too.
        shown = [rows for rows in shown if not spoilt or rows != matrix] + [spoilt or matrix]
        if debugging and not spoilt:
            shown.insert(chance.choice([0, len(shown)]), _debugging(k, hole, tiles, chance))
        fields = {"n": n, "k": k, "side": 2**k, "tiles": len(tiles)}
        fields |= {"row": hole[0] + base, "col": hole[1] + base}
        text += above.format(**fields)
        for step, rows in enumerate(shown):
            text += between.format(step) * (step > 0) + layout(rows).rstrip("\n") + "\n"
        if lists_tiles:
            text += "".join(" ".join(map(str, sorted(tile))) + "\n" for tile in tiles)
        text += below.format(**fields)
        if spoilt:
            is_zero = sum(row.count(0) for row in spoilt) == 3 and mark != 0
            truths.add("broken" if not _is_square(spoilt) else "zero" if is_zero else "wrong")
    truth = min(truths, key=TRUTHS.index, default="right")
    hole = hole if len(ks) == 1 else None
    return Output(text, given_k, hole, truth, debugging and not truths, 1 in ks)


def _is_square(rows):
    return all(len(row) == len(rows) for row in rows)


def outcome_of(verdicts) -> str:
    """A file's worst outcome: "wrong", "look", "noted" for a pass with a note, or "pass"."""
    found = {verdict.valid for verdict in verdicts}
    if found == {True}:
        return "noted" if any(getattr(verdict, "notes", ()) for verdict in verdicts) else "pass"
    return "wrong" if False in found else "look"


TRUTHS = "wrong", "broken", "zero", "right"
"""A faulty square, rows that make no square, a single tile of 0, and no fault at all."""
UNTRUE = {
    "wrong": {"pass", "noted"},
    "broken": {"pass", "noted"},
    "zero": {"pass"},
    "right": {"wrong"},
}
"""The outcomes that an output must never get."""
