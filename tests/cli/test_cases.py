"""`tromino cases`, and `check --cases`."""

import csv
import json

import pytest

from support.commands import assert_refused, run, succeed
from support.referee import textbook_matrix
from support.sites import snapshot
from tromino.classroom.cases import choose_cases


@pytest.mark.parametrize("max_k", [2, 3, 5, 7])
@pytest.mark.parametrize("seed", "1234")
def test_every_set_has_every_kind_of_board(max_k, seed):
    cases = choose_cases(max_k, seed)
    assert len({case[1:] for case in cases}) == 10
    assert {case.k for case in cases} == set(range(1, max_k + 1))
    boards = [(1 << k, row, col) for _, k, (row, col) in cases if k > 1]
    corners = {(r > 0, c > 0) for n, r, c in boards if {r, c} <= {0, n - 1}}
    inside = {(2 * r // n, 2 * c // n) for n, r, c in boards if c not in (r, n - 1 - r)}
    assert len(corners) == len(inside) == 4
    assert any({r, c} == {n // 2 - 1, n // 2} for n, r, c in boards)


def test_a_seed_gives_one_set_and_no_other_replaces_it(tmp_path):
    for _ in range(2):
        succeed("cases", "--out", tmp_path)
    before = snapshot(tmp_path)
    inputs = [(tmp_path / f"{n}.in").read_text() for n in range(1, 11)]
    assert (inputs[0], inputs[6], len(before)) == ("1 0 1\n", "4 6 5\n", 20)
    for number, line in enumerate(inputs, 1):
        k, *hole = map(int, line.split())
        rows = (tmp_path / f"{number}.out").read_text().splitlines()
        assert [list(map(int, row.split())) for row in rows] == textbook_matrix(k, tuple(hole))
    assert_refused(run("cases", "--out", tmp_path, "--seed", 2), "another test set")
    assert_refused(run("cases", "--out", tmp_path, "--max-k", 1), "2 or more")
    assert snapshot(tmp_path) == before


PROGRAMS = {
    "=right": textbook_matrix,
    "fixed": lambda k, hole: textbook_matrix(k, hole) if k <= 3 else "Segmentation fault",
    "late": lambda k, hole: textbook_matrix(k, hole) if k == 1 else None,
    "swapped": lambda k, hole: textbook_matrix(k, hole[::-1]),
}


@pytest.fixture
def course(tmp_path):
    succeed("cases", "--out", tmp_path / "cases")
    for student, program in PROGRAMS.items():
        (folder := tmp_path / "in" / student).mkdir(parents=True)
        for name, k, hole in choose_cases(5, "1"):
            if output := program(k, hole):
                (folder / f"{name}.out").write_text(str(output))
    (tmp_path / "in/1.out").write_text("Whose is this?")
    return tmp_path


def test_a_row_and_a_score_for_each_student(course):
    for _ in range(2):  # The second run must not take the first one's output for a student.
        options = "--csv", "in/marks.csv", "--draw", "in/faults"
        done = run("check", "in", "--cases", "cases", *options, cwd=course)
        assert [line for line in done.stdout.splitlines() if line[0] != " "] == [
            "=right: 10 of 10",
            "fixed: 6 of 10; unreadable 7, 8, 9, 10",
            "late: 1 of 10; no output for 2, 3, 4, 5, 6, 7, 8, 9, 10",
            "swapped: 2 of 10; failed 1, 3, 4, 5, 6, 7, 8, 9",
            "4 students: 1 with full marks, 1 with unreadable output",
        ]
        assert done.returncode == 2 and done.stderr.splitlines()[0].endswith("1.out")
    with (course / "in/marks.csv").open(encoding="utf-8-sig", newline="") as stream:
        right, fixed, late, swapped = csv.DictReader(stream)
    assert list(right.values()) == ["'=right", "10", "10", *["pass"] * 10, ""]
    assert "up to 8x8 passes" in fixed["problems"] and late["case 2"] == "missing"
    assert "(input 1 0 1)" in swapped["problems"] and "swapped" in swapped["problems"]
    assert len(list(course.glob("in/faults/swapped-*-faults.png"))) == 8


def test_one_students_folder_and_a_case_of_the_teachers(course):
    (course / "cases/mine.in").write_bytes(b"\xef\xbb\xbf2\r\n1 3\r\n")
    done = run("check", ".", "--cases", "../../cases", "--json", cwd=course / "in/=right")
    score = json.loads(done.stdout)
    assert (score["student"], score["score"], score["out_of"]) == ("=right", 10, 11)
    assert score["cases"][0]["hole"] == [0, 1] and done.returncode == 1
    assert score["cases"][-1] == {"case": "mine", "result": "missing"}


def test_refusals(course):
    def check(*arguments):
        return run("check", *arguments, cwd=course)

    assert_refused(check("in", "--cases", "cases", "--k", 3), "leave out")
    assert_refused(check("in", "--cases", "in"), "no .in files")
    assert_refused(check("in/1.out", "--cases", "cases"), "no folder")
    (course / "empty").mkdir()
    assert_refused(check("empty", "--cases", "cases"), "no outputs", "STUDENT")
    (course / "cases/11.in").write_text("2 4 0")
    assert_refused(check("in", "--cases", "cases"), "11.in", "off the 4x4 board")
