"""Compiling the Beamer deck from nothing, against one pass over a deck of one frame."""

import resource
import shutil
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import Row

from tromino.lecture import deck

ONE_FRAME = r"""\documentclass{beamer}%s
\begin{document}\begin{frame}{Title}Words\end{frame}\end{document}
"""
DECKS = [("en", "pdflatex", ""), ("zh", "xelatex", r"\usepackage[scheme=plain]{ctex}")]
READ_BACK = ".aux", ".nav", ".out", ".toc"


def one_pass(program: str, file: Path) -> float:
    """In seconds of processor time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [program, "-interaction=batchmode", file.name]
    subprocess.run(command, cwd=file.parent, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def all_passes(program: str, file: Path) -> list[float]:
    """As latexmk does: until a pass changes none of the files that it reads back."""
    for ending in READ_BACK:
        file.with_suffix(ending).unlink(missing_ok=True)
    times: list[float] = []
    written: list[list[bytes]] = []
    while len(written) < 2 or written[-1] != written[-2]:
        times.append(one_pass(program, file))
        written.append([file.with_suffix(ending).read_bytes() for ending in READ_BACK])
    return times


def rows(folder: Path) -> Iterator[Row]:
    small, whole = folder / "small.tex", folder / "whole.tex"
    for language, program, preamble in DECKS:
        work = f"Compile the whole `{language}` Beamer deck with {program}, all passes"
        if not shutil.which(program):
            yield Row(work, f"no {program}", "10 times one frame's pass", False)
            continue
        small.write_text(ONE_FRAME % preamble, "utf-8")
        whole.write_bytes(deck.render(deck.checked_lecture(language=language), "tex"))
        # By turns, so that a busy moment slows both alike.
        runs = [(one_pass(program, small), all_passes(program, whole)) for _ in range(5)]
        one = statistics.median(one for one, _ in runs)
        total = statistics.median(sum(passes) for _, passes in runs)
        measured = f"{total:.1f} s in {len(runs[0][1])} passes, {total / one:.1f} times {one:.2f} s"
        yield Row(work, measured, "10 times one frame's pass", total <= 10 * one)
