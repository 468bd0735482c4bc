"""Timing, and the rows that the benchmark prints."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

TROMINO = Path(sys.executable).with_name("tromino")


class Row(NamedTuple):
    work: str
    measured: str
    target: str
    met: bool


class Run(NamedTuple):
    seconds: float
    megabytes: float


def seconds(work, repeats=5):
    """The median time of a call."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


# A child's peak memory starts from its parent's, so a small process stands in between.
_METER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


def command(*arguments, repeats=5, code=0, program=TROMINO):
    """The median time of a whole `tromino` process, and the peak memory of its largest process."""
    runs = []
    for _ in range(repeats):
        line = [sys.executable, "-c", _METER, program, *arguments]
        done = subprocess.run(
            list(map(os.fspath, line)), capture_output=True, text=True, cwd=gettempdir()
        )
        elapsed, peak, ended = done.stdout.split()
        assert int(ended) == code, done.stderr
        runs.append(Run(float(elapsed), int(peak) / (1e6 if sys.platform == "darwin" else 1e3)))
    return Run(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs))


def within(work, elapsed, limit):
    return Row(work, f"{elapsed:.2f} s", f"{limit:g} s", elapsed <= limit)
