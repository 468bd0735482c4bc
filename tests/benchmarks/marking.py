"""Marking a class's answers, the largest board, and programs that never stop."""

from collections.abc import Iterator
from pathlib import Path

from measure import Row, command, within

import tromino

LOOPS = {
    "20,000 rows": "0 0 0 0 0 0 0 0\n" * 20_000,
    "20,000 numbers": "".join(f"{number}\n" for number in range(20_000)),
    "400,000 prompts on one line": "Enter k: " * 400_000,
}


def rows(folder: Path) -> Iterator[Row]:
    answers = folder / "answers"
    answers.mkdir(parents=True)
    for number in range(300):
        board = tromino.tile(3, divmod(number % 64, 8))
        text = f"k = 3\n{board}\nelapsed {number} ms\n"
        (answers / f"student-{number:03}.txt").write_text(text, "utf-8")
    run = command("check", answers, "--csv", folder / "marks.csv")
    yield within("Mark 300 answers of 8×8, with a CSV", run.seconds, 2)

    largest = folder / "largest-answer.txt"
    largest.write_text(str(tromino.tile(10, (1, 5))), "utf-8")
    run = command("check", largest, "--require", "textbook", repeats=3)
    yield within("Mark one answer of k = 10", run.seconds, 10)

    for name, text in LOOPS.items():
        (folder / "loop.txt").write_text(text, "utf-8")
        run = command("check", folder / "loop.txt", repeats=3, code=1 if "rows" in name else 2)
        yield within(f"Mark a program stuck in a loop: {name}", run.seconds, 2)
