"""A cause is named only when it is true: slips put into the lesson's program, on every hole."""

import json
from collections import Counter

import pytest

from support.commands import PROJECT, run, succeed
from support.referee import textbook_matrix
from support.slips import CAUSES, SLIPS, causes_in, is_broken, outputs, verdict_on
from tromino.classroom.cases import choose_cases
from tromino.lesson import bugs, listing, page_tables, slips
from tromino.model import matrix_text


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: f"{slip.right} -> {slip.wrong}")
@pytest.mark.slow
def test_no_broken_output_is_right_and_no_cause_is_false(slip):
    named = Counter()
    for (k, hole), matrix in outputs(slip).items():
        if is_broken(matrix, k, hole):
            verdict = verdict_on(matrix_text(matrix), hole)
            assert not verdict or verdict.notes, (k, hole)
            unasked = verdict_on(matrix_text(matrix), None) if k < 3 else verdict
            for causes in causes_in(verdict.problems), causes_in(unasked.problems):
                assert not causes or causes & {*slip.causes.split()}, (k, hole)
                named.update(causes)
    # Naming nothing would be true, and useless.
    assert not slip.is_usual or named[slip.causes.split()[0]]


def test_every_cause_has_its_phrase():
    causes = {each.cause for each in (*slips.SLIPS, *slips.MISREADINGS)}
    assert {*CAUSES.values()} == causes | {"rows"}


def test_the_pages_tables_are_up_to_date():
    written = (PROJECT / "templates/scripts/self-check/tables.js").read_text("utf-8")
    assert written == page_tables.module(), "write it again, as its first lines say"


def score_of(tmp_path, program):
    """`program` gives the output for a k and a hole."""
    succeed("cases", "--out", tmp_path / "cases", "--max-k", 4)
    (tmp_path / "student").mkdir()
    for name, k, hole in choose_cases(4, "1"):
        (tmp_path / "student" / f"{name}.out").write_text(program(k, hole))
    return json.loads(run("check", "student", "--cases", "cases", "--json", cwd=tmp_path).stdout)


def edited(*edits):
    source = listing.PYTHON.source()
    for right, wrong in edits:
        assert right in source
        source = source.replace(right, wrong)
    return lambda k, hole: matrix_text(list(map(list, bugs.printed(source, k, hole))))


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ([("size == 1", "size == 2"), ("board[row][col] = -1", "pass")], "base"),
        ([("dr < tr + s and dc < tc", "dr <= tr + s and dc < tc")], "edge"),
        ([("k, row, col =", "k, col, row =")], "swapped"),
    ],
)
def test_a_test_set_gives_the_cause_that_fits_all_the_boards(tmp_path, edits, cause):
    cases = score_of(tmp_path, edited(*edits))["cases"]
    failed = [case for case in cases if case["result"] == "fail"]
    assert failed and all(causes_in(case["problems"]) == {cause} for case in failed)


def test_a_program_that_shows_the_board_after_each_tile_gets_full_marks(tmp_path):
    def program(k, hole):
        board = textbook_matrix(k, hole)
        steps = range(len(board) ** 2 // 3 + 1)
        states = ([[cell * (cell <= step) for cell in row] for row in board] for step in steps)
        return "".join(f"After tile {n}:\n{matrix_text(rows)}\n" for n, rows in enumerate(states))

    assert score_of(tmp_path, program)["score"] == 10


def without_tile(number_of, ks):
    def program(k, hole):
        lost = number_of(k) if k in ks else None
        return matrix_text([[n * (n != lost) for n in row] for row in textbook_matrix(k, hole)])

    return program


def test_a_tile_that_is_never_written_fails_the_test_set(tmp_path):
    assert score_of(tmp_path, without_tile(lambda k: 2, (2, 3, 4)))["score"] == 1


@pytest.mark.parametrize("crashes", [False, True])
def test_a_tile_of_0_passes_a_test_set_only_if_every_other_board_does(tmp_path, crashes):
    program = without_tile(lambda k: 4**k // 3, (2,))
    score = score_of(tmp_path, lambda k, hole: "" if crashes and k == 4 else program(k, hole))
    noted = [case for case in score["cases"] if case["notes"]]
    assert noted and {case["result"] for case in noted} == {"fail" if crashes else "pass"}
