"""`tromino solve`, timed as a whole process."""

import random
from collections.abc import Iterator
from pathlib import Path

from measure import Row, command, within


def _holes(side: int) -> str:
    cells = random.Random(1).sample(range(side * side), 300)
    return " ".join(f"--hole {cell // side},{cell % side}" for cell in cells)


# The work, its arguments, its exit code, and its target in seconds.
CASES = [
    ("Refute the mutilated 8×8 board", "8x8 --tile domino --hole 0,0 --hole 7,7", 1, 1),
    ("Refute the mutilated 64×64 board", "64x64 --tile domino --hole 0,0 --hole 63,63", 1, 1),
    ("Count 8×8 less one cell", "8x8 --hole 1,5 --count", 0, 0.5),
    ("Count 12×64, L-trominoes", "12x64 --count", 0, 2),
    ("Count 12×64, dominoes", "12x64 --tile domino --count", 0, 2),
    ("Count 12×64, straight trominoes", "12x64 --tile straight --count", 0, 2),
    ("Best cover of 12×64 less one cell", "12x64 --hole 1,5 --most", 0, 2),
    ("Tile 50×50 less one cell", "50x50 --hole 17,31", 0, 5),
    *(
        (
            f"Best domino cover of {n}×{n} less 300 cells",
            f"{n}x{n} --tile domino --most {_holes(n)}",
            0,
            2,
        )
        for n in (64, 256)
    ),
]


def rows(folder: Path) -> Iterator[Row]:
    for work, arguments, code, target in CASES:
        yield within(work, command("solve", *arguments.split(), code=code).seconds, target)
