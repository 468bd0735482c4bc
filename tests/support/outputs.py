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
    holes: list
    """The hole of each answer in it, or None for one that is wrong or broken."""
    ks: list
    several: bool
    """Whether it shows more than one board, empty ones included."""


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
            nothing = chance.choice([each for each in (".", -1, "_") if each != mark])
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


def an_output(seed) -> Output:
    """One to three cases, printed by one program. About one case in three is wrong."""
    chance = random.Random(seed)
    name = chance.choice(list(LAYOUTS))
    above, below = chance.choice(ABOVE), chance.choice(BELOW)
    mark = chance.choice([-1, -1, 0, "X", "*", " "])
    style = chance.choice(["numbers", "numbers", "letters", "few letters"])
    filler = chance.choice([None] * 9 + [each for each in (0, "X", ".") if each != mark])
    base = chance.choice([0, 0, 1])
    ks = [chance.choice([1, 1, 2, 2, 2, 3, 3, 3, 4]) for _ in range(chance.choice([1, 1, 2, 3]))]
    ks = chance.choice([ks, ks[:1] * len(ks)])
    text, found = "", []
    for n, k in enumerate(ks, 1):
        hole = chance.choice(holes(k))
        tiles = textbook_tiles(k, hole) if k > 3 else shuffled_tiles(k, hole, chance)
        labels = range(1, len(tiles) + 1) if style == "numbers" else fewest_letters(tiles)
        labels = string.ascii_uppercase if style == "letters" and k < 4 else labels
        matrix = labelled(k, tiles, labels, mark)
        spoilt = _spoilt(matrix, tiles, mark, chance) if chance.random() < 1 / 3 else None
        shown = [spoilt or matrix]
        if filler is not None:
            empty = labelled(k, [], [], filler), labelled(k, tiles, [filler] * len(tiles), mark)
            shown[:0] = chance.choice([empty, empty[:1], empty[1:]])
        fields = {"n": n, "k": k, "side": 2**k, "tiles": len(tiles)}
        fields |= {"row": hole[0] + base, "col": hole[1] + base}
        boards = [LAYOUTS[name](rows).rstrip("\n") + "\n" for rows in shown]
        text += above.format(**fields) + "\n".join(boards) + below.format(**fields)
        found.append(None if spoilt else hole)
    k = ks[0] if len({*ks}) == 1 and chance.random() < 0.5 else None
    return Output(text, k, found, ks, len(ks) > 1 or filler is not None)


def misjudged(output: Output, mark: str) -> str | None:
    """What is untrue in a whole output's mark: "pass", "wrong" or "unreadable"."""
    spoilt = {k for k, hole in zip(output.ks, output.holes, strict=True) if not hole}
    if not spoilt:
        return "a right answer is marked wrong" if mark == "wrong" else None
    # Beside other boards, a spoilt 2x2 such as "1" over "1" is the same text as echoed input.
    is_hidden = spoilt == {1} and output.several
    return "a wrong answer passes" if mark == "pass" and not is_hidden else None
