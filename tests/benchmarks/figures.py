"""The batch and single figures, beside the plain ways of making them."""

import io
import random
import shutil
import statistics

import svgwrite
from matplotlib.figure import Figure
from measure import Row, command, seconds, within

import tromino
from support.referee import holes, textbook_matrix

COLOURS = ["#fff3b0", "#7fb8e6", "#c8551b"]
SAMPLE = 4
ROUNDS = 5


def plain_figure(k, hole, folder):
    """The textbook recursion, and one <rect> a cell."""
    drawing = svgwrite.Drawing(folder / "plain.svg", size=(10 * 2**k, 10 * 2**k), debug=False)
    for r, row in enumerate(textbook_matrix(k, hole)):
        for c, number in enumerate(row):
            fill = "#000" if number < 0 else COLOURS[number % 3]
            drawing.add(drawing.rect((10 * c, 10 * r), (10, 10), fill=fill))
    drawing.save()


def plain_batch_seconds(folder, chance):
    total = 0
    for k in range(1, 7):
        sample = iter(chance.sample(holes(k), SAMPLE))
        total += 4**k * seconds(lambda k=k, s=sample: plain_figure(k, next(s), folder), SAMPLE)
    return total


def matplotlib_figure(hole):
    figure, stream = Figure(figsize=(8, 8)), io.BytesIO()
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    axes.pcolormesh(textbook_matrix(6, hole))
    figure.savefig(stream, format="svg")
    return stream.getvalue()


def rows(folder):
    chance = random.Random(1)
    # The three take turns, so that a change in the machine's speed touches them alike.
    rounds = []
    for n in range(ROUNDS):
        out, copy = folder / f"out{n}", folder / f"copy{n}"
        ours = command("figures", "--out", out, repeats=1).seconds
        floor = seconds(lambda a=out, b=copy: shutil.copytree(a, b), 1)
        rounds.append((ours, floor, plain_batch_seconds(folder, chance)))
    ours, floor, plain = map(statistics.median, zip(*rounds, strict=True))
    measured = f"{ours:.2f} s against {plain:.0f} s: {plain / ours:.0f} times faster"
    yield Row("`figures`, against the plain way", measured, "250 times", plain >= 250 * ours)
    measured = f"{ours:.2f} s against {floor:.2f} s: {ours / floor:.1f} times"
    yield Row("`figures`, against `copytree`", measured, "within 2.5 times", ours <= 2.5 * floor)

    fresh = iter(chance.sample(holes(6), 60))
    ours = seconds(lambda: tromino.tile(6, next(fresh)).svg(), 51)
    theirs = seconds(lambda: matplotlib_figure(next(fresh)))
    measured = (
        f"{ours * 1e3:.2f} ms against {theirs * 1e3:.0f} ms: {theirs / ours:.0f} times faster"
    )
    yield Row("One k = 6 SVG, against matplotlib", measured, "50 times", theirs >= 50 * ours)
    ours = max(file.stat().st_size for file in (out / "k6").iterdir())
    theirs = len(matplotlib_figure((12, 40)))
    measured = (
        f"{ours / 1e3:.1f} KB against {theirs / 1e3:.0f} KB: {theirs / ours:.0f} times smaller"
    )
    met = ours < 10_000 and theirs >= 20 * ours
    yield Row("Its size, at most", measured, "10 KB, 20 times", met)

    yield within("`draw 3 1 5`", command("draw", "3", "1", "5", repeats=11).seconds, 0.25)
    elapsed = command("draw", "3", "1", "5", "-o", folder / "f.gif").seconds
    size = (folder / "f.gif").stat().st_size / 1e3
    met = elapsed < 1 and size < 300
    yield Row("An 8×8 GIF", f"{elapsed:.2f} s, {size:.0f} KB", "1 s, 300 KB", met)
    for name in "draw", "matrix":
        run = command(name, "10", "0", "1")
        met = run.seconds <= 2 and run.megabytes <= 300
        yield Row(
            f"`{name} 10 0 1`", f"{run.seconds:.2f} s, {run.megabytes:.0f} MB", "2 s, 300 MB", met
        )
