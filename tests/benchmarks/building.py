"""Whole builds, and the preview's reload."""

import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from measure import TROMINO, Row, command, seconds

from support.sites import new_course

PROJECT = Path(__file__).resolve().parents[2]
ROUNDS = 5


def built(out, *options):
    run = command("build", "--out", out, *options, repeats=1)
    sizes = [file.stat().st_size for file in out.rglob("*") if file.is_file()]
    return run, sum(sizes) / 1e6, len(sizes)


def reload_seconds(folder):
    """From saving a page until the server sends the new text."""
    for name in "site", "templates":
        shutil.copytree(PROJECT / name, folder / name)
    shutil.copy(PROJECT / "mkdocs.yml", folder)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def edit():
        mark = f"Edit{time.time_ns()}"
        with (folder / "site" / "algorithm.md").open("a") as page:
            page.write(f"\n{mark}\n")
        wait_for(mark)

    def wait_for(mark):
        for _ in range(1500):
            try:
                with build_opener(ProxyHandler({})).open(
                    f"http://{address}/algorithm.html"
                ) as reply:
                    if mark.encode() in reply.read():
                        return
            except OSError:
                pass
            time.sleep(0.02)
        raise TimeoutError(mark)

    serve = [sys.executable, "-m", "mkdocs", "serve", "-q", "--livereload", "-a", address]
    with subprocess.Popen(serve, cwd=folder) as server:
        try:
            wait_for("Golomb")
            times = []
            for n in range(10):
                # MkDocs looks for changes twice a second. The edits fall evenly between two looks.
                time.sleep(1 + n * 0.05)
                times.append(seconds(edit, 1))
            return statistics.median(times)
        finally:
            server.terminate()


def against_a_copy(folder):
    ours, copies = [], []
    for n in range(ROUNDS):
        out, copy = folder / f"ours{n}", folder / f"copy{n}"
        ours.append(command("build", "--out", out, repeats=1).seconds)
        copies.append(seconds(partial(shutil.copytree, out, copy), 1))
    build, floor = statistics.median(ours), statistics.median(copies)
    measured = f"{build:.1f} s against {floor:.2f} s: {build / floor:.0f} times"
    return Row("`build`, against `copytree`", measured, "25 times", build <= 25 * floor)


def against_another_version(folder, other, *options):
    """The two take turns, each into a new folder."""
    times = {TROMINO: [], other: []}
    for _ in range(ROUNDS):
        for program, taken in times.items():
            out = tempfile.mkdtemp(dir=folder)
            taken.append(
                command("build", "--out", out, *options, repeats=1, program=program).seconds
            )
    build, before = map(statistics.median, times.values())
    measured = f"{build:.1f} s against {before:.1f} s: {build / before:.2f} of its time"
    work = f"`{' '.join(['build', *options])}`, against another version"
    return Row(work, measured, "no slower", build <= before)


def rebuilds(folder, theme):
    """A first build, the same again, and again after an edit of one page."""
    course = new_course(folder / theme, {}, {"max_k": 6, "jobs": None}, theme=theme)
    mkdocs = ["build", "--quiet", "--config-file", course / "mkdocs.yml"]
    build = partial(command, *mkdocs, repeats=1, program=TROMINO.with_name("mkdocs"))
    rounds = []
    for n in range(ROUNDS):
        if n:
            # Deleting so many files would keep the disk busy during the next round.
            (course / "public").rename(course / f"earlier{n}")
        first, same = build(), build()
        (course / "docs/course.md").write_text(f"# Edit {n}")
        rounds.append((first, same, build()))
    first, same, edited = (
        statistics.median(run.seconds for run in runs) for runs in zip(*rounds, strict=True)
    )
    memory = max(run.megabytes for runs in rounds for run in runs)
    measured = (
        f"{same:.1f} s, and {edited:.1f} s after an edit, against {first:.1f} s: "
        f"{same / first:.2f} and {edited / first:.2f}; {memory:.0f} MB"
    )
    met = max(same, edited) <= 0.3 * first and memory <= 150
    return Row(f"A course's rebuild, theme `{theme}`", measured, "0.3, and 150 MB", met)


def rows(folder):
    yield against_a_copy(folder)
    yield from (rebuilds(folder, theme) for theme in ("tromino", "material"))
    if other := os.environ.get("AGAINST"):
        yield against_another_version(folder, other)
        yield against_another_version(folder, other, "--max-k", "2")
    run, size, files = built(folder / "default")
    measured = (
        f"{run.seconds:.1f} s, {run.megabytes:.0f} MB of memory, {size:.0f} MB in {files:,} files"
    )
    met = run.seconds <= 30 and run.megabytes <= 150 and size <= 100 and files <= 20_000
    yield Row("The default `build`", measured, "30 s, 150 MB, 100 MB, 20,000 files", met)

    large, large_size, _ = built(folder / "large", "--max-k", "7")
    slower, larger = large.seconds / run.seconds, large_size / size
    measured = (
        f"{slower:.1f} times the time for {larger:.1f} times the bytes; {large.megabytes:.0f} MB"
    )
    met = slower <= larger and large.megabytes <= 1.5 * run.megabytes
    yield Row("`build --max-k 7`", measured, "time within bytes; memory within 1.5 times", met)

    elapsed = reload_seconds(folder)
    yield Row("`mkdocs serve` reloads an edit", f"{elapsed:.2f} s", "0.94 s", elapsed <= 0.94)
