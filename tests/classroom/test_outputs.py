"""Whole outputs, with prompts, echoes, rules and indices round the boards.

The long run, on seeds of your own: TROMINO_FUZZ=500000:600000 pytest -s -k fuzz tests/classroom
"""

import os
from collections import Counter
from unittest import mock

import pytest

import tromino
from support.cases import CASES
from support.outputs import UNTRUE, an_output, outcome_of
from support.referee import holes, textbook_matrix
from tromino.classroom.reading import tables


def printed(matrix, between=" "):
    return "".join(between.join(map(str, row)) + "\n" for row in matrix)


def marked(text, **options):
    return [(verdict.valid, verdict.hole) for verdict in tromino.check(text, **options)]


@pytest.mark.slow
def test_fuzz_no_right_answer_is_wrong_and_no_wrong_one_passes():
    tally, untrue = Counter(), {}
    for seed in range(*map(int, os.environ.get("TROMINO_FUZZ", "0:1000").split(":"))):
        output = an_output(seed)
        outcome = outcome_of(tromino.check(output.text, k=output.k, hole=output.hole))
        # A faulty 2x2 may be typed input, so it may always need a look.
        kind = "wrong 2x2" if output.has_2x2 and output.truth == "wrong" else output.truth
        tally["debugging" if output.debugging else kind, outcome] += 1
        if outcome in UNTRUE[output.truth]:
            untrue[seed] = output.truth, outcome
    print(sorted(tally.items()))
    assert untrue == {}
    # Calling everything unreadable would be true, and useless.
    assert tally["right", "pass"] > 100 * tally["right", "look"]
    assert tally["wrong", "wrong"] > 20 * tally["wrong", "look"]


def test_a_verdict_says_which_size_and_hole_it_read():
    [verdict] = tromino.check(printed(textbook_matrix(2, (0, 1))))
    assert verdict.k == 2 and str(verdict).endswith("(4x4, hole at (0, 1))")
    assert tromino.check("Segmentation fault")[0].k is None


def test_a_long_table_is_cut_only_a_few_times(monkeypatch):
    """Each of these lines could be a table's last, and cutting it from each would be quadratic."""
    cut = mock.Mock(wraps=tables.row_of)
    monkeypatch.setattr(tables, "row_of", cut)
    tromino.check("ab cd Hello ef gh ij\n" * 500)
    assert 500 < cut.call_count < 500 * 50


@pytest.mark.parametrize("name", CASES)
def test_the_outcome_of_a_whole_output(name):
    text, question, allowed = CASES[name]
    assert outcome_of(tromino.check(text, **question)) in allowed


@pytest.mark.parametrize(
    "text",
    [
        "Enter k  .\n\n. .\nStep 1\n  1\n\n1 1\n",
        "Enter the hole   1   \n  1  1\n0.003\n",
        "   0   X   X\n   1   X   X\n\n   0   a   a\n   1       a\n",
        "2 1\n. .\n---\n. .\n---\n\na a\n---\n  a\n---\n",
        "Case #2\n0 0\n\n0 0\n-- after tile 1 --\nX 1\n\n1 1\n",
        "Enter the hole: 1 2\nRow 0: . 0\nRow 1: . .\n\nRow 0: 1 0\nRow 1: 1 1\n1\n",
        "1 1\n-1 0\n---\n0 0\n---\n\n-1 a\n---\na a\n---\n",
    ],
)
def test_lines_round_a_right_2x2_make_no_wrong_board(text):
    assert False not in [valid for valid, _ in marked(text, k=1)]


def test_an_echo_makes_no_wrong_2x2_right():
    assert not all(tromino.check("1\n1 0\n1 1\n\n1 1\n", k=1))


@pytest.mark.parametrize("k", [3, None])
def test_the_echo_of_every_hole(k):
    for hole in holes(3):
        text = f"3\n{hole[0]} {hole[1]}\n" + printed(textbook_matrix(3, hole))
        assert marked(text, k=k, hole=hole) == [(True, hole)]


@pytest.mark.parametrize(
    "board",
    [" A 0\n A A\n", "array([[1, -1],\n       [1, 1]])\n", "    0 1\n  0 a X\n  1 a a\n"],
)
def test_an_echo_that_looks_like_column_numbers_or_is_above_an_array(board):
    assert marked(f"1 \n1 2 \n{board}") == [(True, (0, 1))]


@pytest.mark.parametrize(
    "text",
    [
        "1 -1\n1 1\n  \n",
        "  \n1 -1\n1 1\n",
        "1 -1\n  \n1 1\n",
        "1,-1\n1,1\n,,\n",
        "Enter k:  \n1\n1 -1\n1 1\nTime:  \n12\n",
        "Chessboard\nEnter k: 1\n1 -1\n1 1\n",
    ],
)
def test_stray_spaces_and_a_title_leave_a_plain_2x2_readable(text):
    assert marked(text) == [(True, (0, 1))]


def test_an_echo_between_2x2s_is_no_row_if_they_have_other_separators():
    assert marked("0 1\nA;*\nA;A\n0 0\n*;A\nA;A\n", k=1) == [(True, (0, 1)), (True, (0, 0))]


def test_labels_that_touch_are_not_taken_for_a_smaller_board():
    rows = [
        *("2121121111 2 1 1", "21121211 2 2 114", "2020 7 3 3151414", " 620 7 7 3151513"),
        *(" 6 6171719191313", " 5 517181819 4 4", " 8 5   9181610 4", " 8 8 9 916161010"),
    ]
    assert marked("\n".join(rows)) == [(True, (6, 2))]


def test_spaces_after_every_line_leave_an_echo_harmless():
    text = "3\n1 5\n" + printed(textbook_matrix(3, (1, 5)))
    assert marked(text.replace("\n", "  \n")) == [(True, (1, 5))]


def test_a_prompts_space_is_no_hole_if_the_row_ends_in_a_blank():
    rows = [
        *("Enter k: 13 13 4 18 18 14 14  ", "13 4 4 18 19 19 14 3", "16 6 6 8 19 9 3 3"),
        *("16 16 6 8 8 9 9 15", "7 1 1 17 17 10 15 15", "7 7 1 17 10 10 5 5"),
        *("21 21 20 12 12 11 5 2", "21 20 20 12 11 11 2 2"),
    ]
    assert marked("\n".join(rows), k=3, hole=(0, 7)) == [(True, (0, 7))]


def test_a_board_of_x_then_with_its_hole_then_the_answer():
    empty = [["X"] * 4 for _ in range(4)]
    holed = [["X", -1, "X", "X"], *empty[1:]]
    text = "\n".join(map(printed, (empty, holed, textbook_matrix(2, (0, 1)))))
    assert marked(text) == [(True, (0, 1))]


@pytest.mark.parametrize("k", [3, 4, 5])
@pytest.mark.parametrize("copies", [1, 2])
def test_unspaced_zeros_are_not_cut_into_wrong_boards(k, copies):
    zeros = printed([[0] * 2**k] * 2**k, "")
    text = "Enter k" + (zeros + "\n") * copies + printed(textbook_matrix(k, (7, 1)))
    assert False not in [valid for valid, _ in marked(text)]
    assert (True, (7, 1)) in marked(text)


def test_an_unfilled_board_straight_after_a_right_one_is_wrong():
    text = printed(textbook_matrix(2, (0, 1)) + [[0] * 4] * 4)
    assert marked(text) == [(True, (0, 1)), (False, None)]


def test_a_2x2_case_before_larger_ones():
    larger = (f"Case {k}:\n" + printed(textbook_matrix(k, (1, 2))) for k in (2, 3))
    text = "Case 1:\n1 0\n1 1\n" + "".join(larger)
    for output in text, text.replace("-1", "0"):
        assert marked(output) == [(True, (0, 1)), (True, (1, 2)), (True, (1, 2))]


@pytest.mark.parametrize("mark", ["-1", " 0"])
def test_an_echo_above_a_ruled_2x2(mark):
    rule = "+----+----+\n"
    text = f"1\n0 1\n{rule}|  1 | {mark} |\n{rule}|  1 |  1 |\n{rule}"
    assert marked(text, k=1) == [(True, (0, 1))]


@pytest.mark.parametrize(
    ("text", "hole"),
    [
        ("Enter k|  A  |  A  |\n|  A  |     |\n", (1, 1)),
        ("k? hole? a  \na a\n", (0, 1)),
        ("k? hole?   a\na a\n", (0, 0)),
    ],
)
def test_after_a_prompt_the_next_rows_length_shows_on_which_side_a_blank_is(text, hole):
    assert marked(text) == [(True, hole)]


@pytest.mark.parametrize("second", ["1,1\n-1,1\n1\n", "1 1\n-1 1\n1\n"])
def test_a_last_row_is_not_lost_as_the_next_boards_echo(second):
    assert marked("1 -1\n1 1\n1\n" + second, k=1) == [(True, (0, 1)), (True, (1, 0))]


@pytest.mark.parametrize(
    "broken",
    [
        " 4 41010 2 21616\n" * 8,
        "0 b b a a\n1 b -1 b a\n",
        "A Z\nX A\n",
        "abbc0\nccba0\nXcaa0\n",
        "|  5  |  5  |  3  |     |\n" * 4,
        "22110\n25510\n35440\n334*0\n",
        "2;2;1;1\n2;4;4;1\n3;3;4;5\n ;3;5;5\n ;3;5;5\n",
    ],
)
def test_a_broken_board_never_hides_behind_a_right_one(broken):
    assert not all(tromino.check(printed(textbook_matrix(2, (0, 1))) + "Next\n" + broken))


@pytest.mark.parametrize(
    "text",
    [
        "0 0\n0 X\n\n1 1\nX X\n-----\nX 0\n0 0\n\nX 1\n1 1\n",
        "k: AABB\nAEEB\nCCED\nC0DD\nk: BBDD\n0BAD\n",
        "-- after tile 1 --\nRow 0: 1 1\nRow 1:    \n",
        "-- after tile 1 --\n1 1\n",
        "Step 1\n11\n",
        "Result:\n *77\n 1 1\n1\nResult:\n 1 1\n * 1\n",
        "Enter the hole: 1 2\n   \n\n1 1\n",
        "Hole: 1 0\n1 1\n---\n1 1\n---\nHole: 0 0\n-1 1\n---\n1 1\n---\n",
        "  A  A\n      \n\n     A\n     A\n",
        "Enter the hole 0A\n0A\nEnter the hole A0\nAA\n",
        "DDBB\n DEB\nCEEA\nCCAA\nNext\nEEDD0\nEAAD0\nBAC 0\nBBCC0\n",
        "2,2,1,1\n2,5,5,1\n4,4,5,3\n ,4,3,3\n ,4,3,3\nNext\n3,3,4,4\n3,2,2,4\n1,2, ,5\n1,1,5,5\n",
    ],
)
def test_what_little_shows_of_a_spoilt_board_needs_a_look(text):
    assert not all(tromino.check(text))


@pytest.mark.parametrize(
    "seed",
    [
        *(6086410, 6093109, 8000697, 8022291, 8032732, 8037748, 8048717),
        *(8058763, 10003272, 10067299, 14010833, 46489),
    ],
)
def test_outputs_of_the_fuzz_that_are_easily_misread(seed):
    output = an_output(seed)
    verdicts = tromino.check(output.text, k=output.k, hole=output.hole)
    assert outcome_of(verdicts) not in UNTRUE[output.truth]


def test_the_next_echo_is_no_row_of_a_wrong_2x2():
    text = "1 \n1 2 \na0\naa\n2 \n4 1 \nbbaa\nbcca\naacb\n0abb\n"
    assert False not in [valid for valid, _ in marked(text)]


def test_a_matrix_is_never_printed_and_parsed_again():
    assert marked([[1, 2], [3, 4]]) == [(False, None)]
    assert marked([["a b", "a b"], ["a b", "k: 1"]]) == [(True, (1, 1))]
    assert "row 1 of the matrix has 1 cells" in str(tromino.check([[1, 1], [1]])[0])
