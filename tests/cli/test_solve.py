import importlib.util
import json
import os
import subprocess
import sys

import pytest

from support.commands import assert_refused, need, run, succeed
from support.covers import left_by, rectangle
from support.referee import groups

MUTILATED = "8x8", "--tile", "domino", "--hole", "0,0", "--hole", "7,7"
WITHOUT_ORTOOLS = [
    sys.executable,
    "-c",
    "import sys; sys.modules['ortools'] = None; from tromino.cli import main; main()",
]


def matrix_of(done):
    return [[int(word) for word in line.split()] for line in done.stdout.splitlines()]


def test_a_tiling_is_a_matrix_and_the_board_is_reported():
    done = succeed("solve", "7x7", "--hole", "1,5")
    tiles = groups(matrix_of(done))
    assert tiles.pop(-1) == {(1, 5)}
    assert not left_by(tiles.values(), rectangle(7, 7, (1, 5)), "l")
    assert "7x7 board with 1 hole: (1, 5)" in done.stderr


def test_golombs_board_prints_and_draws_as_the_recursion_does(tmp_path):
    assert succeed("solve", "8x8", "--hole", "1,5").stdout == succeed("matrix", 3, 1, 5).stdout
    assert succeed("solve", "8x8", "--hole", "1,5", "-o", tmp_path / "f.svg").stdout == ""
    assert (tmp_path / "f.svg").read_text("utf-8") == succeed("draw", 3, 1, 5).stdout


def test_no_tiling_exits_1_with_the_reason_and_its_figure(tmp_path):
    done = run("solve", *MUTILATED, "-o", tmp_path / "why.tex")
    assert done.returncode == 1
    assert done.stdout.startswith("No tiling: coloured like a chessboard")
    assert "30 light cells and 32 dark" in (tmp_path / "why.tex").read_text("utf-8")


def test_most_marks_what_is_left():
    done = succeed("solve", "4x4", "--tile", "domino", "--hole", "2,2", "--most")
    tiles = groups(matrix_of(done))
    assert tiles.pop(-1) == {(2, 2)}
    assert tiles.pop(0) == left_by(tiles.values(), rectangle(4, 4, (2, 2)), "domino")
    assert "7 dominoes, with 1 cell over" in done.stderr


def test_count_prints_the_number_alone():
    assert succeed("solve", "8x8", "--hole", "0,0", "--count").stdout == "30355\n"
    none = run("solve", *MUTILATED, "--count")
    assert (none.returncode, none.stdout) == (1, "0\n")


def test_json():
    found = json.loads(succeed("solve", "12x12", "--tile", "domino", "--count", "--json").stdout)
    assert not left_by(found.pop("tiles"), rectangle(12, 12), "domino")
    assert found == {
        "size": [12, 12],
        "holes": [],
        "tileable": True,
        "finished": True,
        "reason": None,
        "uncovered": [],
        "count": "53060477521960000",
    }
    best = json.loads(succeed("solve", *MUTILATED, "--most", "--json").stdout)
    assert (best["tileable"], best["reason"]["code"]) == (False, "colouring")
    assert (len(best["tiles"]), len(best["uncovered"]), "count" in best) == (30, 2, False)


def test_undecided_exits_3():
    done = run("solve", "12x63", "--json", "--time-limit", "1e-9")
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["tileable"], answer["reason"]["code"]) == (3, None, "timeout")
    assert "--time-limit" in done.stderr


def test_standard_input_keeps_its_coordinates():
    done = succeed("solve", "-", "--cell", "#", "--hole", "1,2", stdin="Mine\n...\n.##\n.##\n")
    assert matrix_of(done) == [[-1, -1, -1], [-1, 1, -1], [-1, 1, 1]]
    assert "'Mine'" in done.stderr


def test_the_same_tiling_under_any_hash_seed():
    arguments = "solve", "9x11", "--hole", "1,5", "--most", "--json"
    assert len({succeed(*arguments, env={"PYTHONHASHSEED": seed}).stdout for seed in "12"}) == 1


def test_a_wide_board_goes_to_the_search():
    need(importlib.util.find_spec("ortools"), 'pip install ".[solver]"')
    found = json.loads(succeed("solve", "20x20", "--hole", "3,11", "--json").stdout)
    assert not left_by(found["tiles"], rectangle(20, 20, (3, 11)), "l")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
def test_the_board_is_reported_at_once_and_progress_only_on_a_terminal():
    # Each look at this clock takes a second, so the output does not depend on the machine.
    slow = "import itertools, time; time.monotonic = itertools.count().__next__; "
    command = [sys.executable, "-c", slow + "from tromino.cli import main; main()"]
    arguments = "solve", "2x3", "--time-limit", "500"
    assert "Searching" not in succeed(*arguments, command=command).stderr
    terminal, stderr = os.openpty()
    subprocess.run([*command, *arguments], stderr=stderr, stdout=subprocess.DEVNULL, check=True)
    shown = b""
    while not shown.endswith(b"L-trominoes.\r\n"):
        shown += os.read(terminal, 4096)
    os.close(terminal), os.close(stderr)
    assert shown.startswith(b"Read: 2x3 board") and b"s of at most 500\r " in shown
    assert shown.endswith(b" \rTiled with 2 L-trominoes.\r\n")


def test_without_the_extra():
    assert_refused(run("solve", "15x15", command=WITHOUT_ORTOOLS), "solver", "pip install ortools")
    assert run("solve", "20x20", command=WITHOUT_ORTOOLS).returncode == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("65x3", "64x64"),
        ("13x15 --count", "12x64"),
        ("6x6 --tile square", "domino"),
        ("5x8 --hole 5,0", "off the 5x8 board"),
        ("5x8 --hole 5", "ROW,COL"),
        ("6x6 -o f.gif", ".svg"),
        ("6x6 -o missing/f.svg", "create its folder"),
        ("6x6 --width 300", "-o"),
        ("6x6 --time-limit 0", "above 0"),
        ("missing.txt", "cannot read missing.txt"),
        ("-", "--cell '#' or --cell '.'"),
    ],
)
def test_refusals(tmp_path, arguments, words):
    assert_refused(run("solve", *arguments.split(), cwd=tmp_path, stdin="#.\n##"), words)


def test_colours_for_a_figure_with_no_tiles_get_a_warning(tmp_path):
    flags = "--colors", "red,blue,green", "-o", tmp_path / "b.svg"
    assert "--colors is for tiles" in run("solve", "3x3", *flags).stderr
    assert "Warning" not in run("solve", "3x3", "--most", *flags).stderr
    assert "#ff0000" in (tmp_path / "b.svg").read_text("utf-8")
