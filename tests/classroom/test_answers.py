"""The forms in which programs print a board, and what is said of those that can't be read."""

import io

import numpy
import pytest

import tromino
from support.referee import textbook_matrix
from tromino.classroom.reading.answers import read_answers


def boards_in(text):
    return [getattr(answer, "rows", None) for answer in read_answers(text)]


# Each with (valid, hole, recursive, textbook numbering), or None if it is wrong.
SAMPLES = {
    "tabs, with one after each row": (
        "3\t3\t4\t4\t8\t8\t9\t9\t\n3\t2\t2\t4\t8\t-1\t7\t9\t\n"
        "5\t2\t6\t6\t10\t7\t7\t11\t\n5\t5\t6\t1\t10\t10\t11\t11\t\n"
        "13\t13\t14\t1\t1\t18\t19\t19\t\n13\t12\t14\t14\t18\t18\t17\t19\t\n"
        "15\t12\t12\t16\t20\t17\t17\t21\t\n15\t15\t16\t16\t20\t20\t21\t21\t\n",
        (True, (1, 5), True, True),
    ),
    "hole as 0, fixed width": (
        "   3   3   4   4   8   8   9   9\n   3   2   2   4   8   0   7   9\n"
        "   5   2   6   6  10   7   7  11\n   5   5   6   1  10  10  11  11\n"
        "  13  13  14   1   1  18  19  19\n  13  12  14  14  18  18  17  19\n"
        "  15  12  12  16  20  17  17  21\n  15  15  16  16  20  20  21  21\n",
        (True, (1, 5), True, True),
    ),
    "a Python list on one line": (
        "[[2, -1, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]\n",
        (True, (0, 1), True, True),
    ),
    "a NumPy array of floats": (
        "[[ 2. -1.  3.  3.]\n [ 2.  2.  1.  3.]\n [ 4.  1.  1.  5.]\n [ 4.  4.  5.  5.]]\n",
        (True, (0, 1), True, True),
    ),
    "prompts above, a timing below": (
        "请输入k: 2\n特殊方格: 0 1\n\n2 -1 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n\nelapsed 3 ms\n",
        (True, (0, 1), True, True),
    ),
    "semicolons, a byte-order mark, CRLF": (
        "\ufeff2;-1;3;3\r\n2;2;1;3\r\n4;1;1;5\r\n4;4;5;5\r\n",
        (True, (0, 1), True, True),
    ),
    "numbered after the recursive calls, hole as X": (
        "1 X 2 2\n1 1 5 2\n3 5 5 4\n3 3 4 4\n",
        (True, (0, 1), True, False),
    ),
    "letters with no separator, a blank as the hole": (
        "P QQ\nPPRQ\nSRRT\nSSTT\n",
        (True, (0, 1), True, False),
    ),
    "labels used again by tiles that do not touch": (
        "a * b b\na a c b\nb c c a\nb b a a\n",
        (True, (0, 1), True, False),
    ),
    "valid, but not the recursion's tiling": (
        "-1 1 1 2 2 3 3 4\n5 1 6 2 7 3 4 4\n"
        "5 5 6 6 7 7 8 8\n9 9 10 10 11 11 8 12\n"
        "9 13 10 14 11 15 12 12\n13 13 14 14 15 15 16 16\n"
        "17 17 18 19 19 20 16 21\n17 18 18 19 20 20 21 21\n",
        (True, (0, 0), False, False),
    ),
    "two cells exchanged": (
        "21 3 4 4 8 8 9 9\n3 2 2 4 8 -1 7 9\n"
        "5 2 6 6 10 7 7 11\n5 5 6 1 10 10 11 11\n"
        "13 13 14 1 1 18 19 19\n13 12 14 14 18 18 17 19\n"
        "15 12 12 16 20 17 17 21\n15 15 16 16 20 20 21 3\n",
        None,
    ),
    "the counter starts at 0 on a board of zeros": (
        "1 1 2 2\n0 1 0 2\n3 0 0 4\n3 3 4 4\n",
        None,
    ),
    "2x2 squares for tiles": (
        "1 1 2 2\n1 1 2 2\n3 3 -1 4\n3 3 4 4\n",
        None,
    ),
    "straight pieces": (
        "1 1 1 2\n3 3 3 2\n4 4 4 2\n5 5 5 -1\n",
        None,
    ),
}
FOUR = "2 -1 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"
CELLS = [line.split() for line in FOUR.splitlines()]


@pytest.mark.parametrize("name", SAMPLES)
def test_samples_from_courses(name):
    text, expected = SAMPLES[name]
    [verdict] = tromino.check(text)
    if expected is None:
        assert verdict.valid is False and verdict.problems
    else:
        found = verdict.valid, verdict.hole, verdict.recursive, verdict.textbook_numbering
        assert (found, verdict.problems) == (expected, ())


@pytest.mark.parametrize(
    "text",
    [
        "2\n0 1\n" + FOUR + "0.003\n",
        "2 0 1\n" + FOUR,
        "k: 2\nx: 0\ny: 1\n" + FOUR,
        "x 0\ny 1\n" + FOUR,
        "Hole 2 0 1\n" + FOUR + "time = 3 ms\n",
        "请输入k：请输入特殊方格：" + FOUR,
        "Enter the hole " + FOUR,
        "k? hole? " + FOUR + "Process finished with exit code 0",
        "0 1 2 3\n" + FOUR,
        "0 1 2 3\n-------\n" + FOUR,
        "   0  1  2  3\n0  2 -1  3  3\n1  2  2  1  3\n2  4  1  1  5\n3  4  4  5  5\n",
        ",0,1,2,3\n0,2,-1,3,3\n1,2,2,1,3\n2,4,1,1,5\n3,4,4,5,5\n",
        "r\\c 1 2 3 4\n1 2 -1 3 3\n2 2 2 1 3\n3 4 1 1 5\n4 4 4 5 5\n",
        "".join(f"Row {n}: {line}\n" for n, line in enumerate(FOUR.splitlines())),
        "| 2 | -1 | 3 | 3 |\n|---|---|---|---|\n| 2 | 2 | 1 | 3 |\n|4|1|1|5|\n|4|4|5|5|\n",
        "2 -1 | 3 3\n2 2 | 1 3\n----+----\n4 1 | 1 5\n4 4 | 5 5\n",
        "Board,,,,\n,,,,\n" + "".join(f",{','.join(row)},,\n" for row in CELLS) + ",,,,\n",
        FOUR.replace(" ", "\t\t"),
        FOUR.replace("2 -1 3", "2E+00 -1.00E+00 3e0"),
        FOUR.replace(" ", "，").replace("2", "２").replace("-", "−"),
        FOUR.replace(" ", "\N{NO-BREAK SPACE}"),
        FOUR.replace("3", "\x1b[31m3\x1b[0m"),
        FOUR.replace("\n", "\r\r\n"),
        "".join(";".join(f"{cell},0" for cell in row) + "\n" for row in CELLS),
        "".join("".join(f"[{cell:0>2}]" for cell in row) + "\n" for row in CELLS),
        "```\n" + FOUR + "```\n",
        "hole = (0, 1)\nboard = " + str([list(row) for row in numpy.array(CELLS, dtype=int)]),
        FOUR + "\nk n ms\n1 2 0.1\n2 4 0.3\n3 8 0.9\n",
    ],
)
def test_what_surrounds_and_separates_the_cells_is_passed_over(text):
    assert boards_in(text.replace("\r", "\n")) == [CELLS]


@pytest.mark.parametrize(
    "text",
    [
        "k: hole:    2       3   3\n   2   2   1   3\n   4   1   1   5\n   4   4   5   5\n",
        "k? 2-1 3 3\n 2 2 1 3\n 4 1 1 5\n 4 4 5 5\n",
        "请输入k：P QQ\nPPRQ\nSRRT\nSSTT\n",
    ],
)
def test_a_prompt_before_a_board_that_only_its_layout_shows(text):
    assert [(v.recursive, v.hole) for v in tromino.check(text)] == [(True, (0, 1))]


def test_labels_that_run_together_are_not_taken_for_a_smaller_board():
    text = (
        "16161010 414 5 5\n 71610 4 41414 5\n 7 715151818 2 2\n121215 6 318 211\n"
        "1221 6 6 3 31111\n2121 9 920201717\n 81919 91320 117\n 8 8191313 1 1-1\n"
    )
    assert [(v.valid, v.hole) for v in tromino.check(text)] == [(True, (7, 7))]


def test_numpy_wraps_long_rows_and_savetxt_uses_exponents():
    board = numpy.array(textbook_matrix(5, (3, 20)), dtype=float)
    saved = io.StringIO()
    numpy.savetxt(saved, board)
    for text in "\n".join(map(str, board)), saved.getvalue():
        [verdict] = tromino.check(text)
        assert (verdict.hole, verdict.textbook_numbering) == ((3, 20), True)


@pytest.mark.parametrize("between", ["", "\n", "Case 2:\n", "=====\n", "2 3 0\n"])
@pytest.mark.parametrize("mark", ["-1", "  "])
def test_several_boards_in_a_file(between, mark):
    holes = [(0, 1), (3, 0), (2, 3)]
    boards = [
        "".join("".join(f"{cell:3}" for cell in row) + "\n" for row in textbook_matrix(2, hole))
        for hole in holes
    ]
    verdicts = tromino.check(between.join(boards).replace("-1", mark))
    assert [(v.board, v.valid, v.hole) for v in verdicts] == [
        (index, True, hole) for index, hole in enumerate(holes)
    ]


def test_boards_of_several_sizes():
    text = "\n".join(str(tromino.tile(k, (0, 1))) for k in (1, 2, 3, 1))
    assert [verdict.textbook_numbering for verdict in tromino.check(text)] == [True] * 4
    assert tromino.check(str(tromino.tile(0, (0, 0))), k=0)[0].hole == (0, 0)


def test_a_broken_board_is_reported_beside_a_good_one():
    verdicts = tromino.check(f"{FOUR}\n{FOUR[:-8]}\n{FOUR}")
    assert [verdict.valid for verdict in verdicts] == [True, None, True]
    assert "lines 6 to 8 make 3x4" in verdicts[1].problems[0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("Segmentation fault\n", "no board"),
        ("Test\nDone\nOkay\nExit\n", "no board"),
        ("3 4\n1 5\nSegmentation fault\n", "too few labels"),
        ("11\n10\nSegmentation fault\n", "may be a board or other output"),
        ("hole: 0 1\n1 1\n", "may be a board or other output"),
        (FOUR[:-8], "3x4"),
        (FOUR[:-8] + "time = 3 ms\n", "3x4"),
        (FOUR + "4 4 5 5\n", "5x4"),
        (FOUR[:-3], "line 4 is a cell short"),
        (FOUR.replace("2 2 1 3", "2 2 1 3 3"), "line 2 has 5 cells"),
        (FOUR.replace("-1 ", ""), "line 1 is a cell short"),
        ("P QQ\nPPRQ\nSRRT\nSSTT\nSSTT\n", "makes no square"),
        ("a 7\n1 -1\n1 1\n", "3x2"),
        ("-1\n", "a single cell"),
        ("Enter k: 1\n1 1\n", "no board"),
        ("3\n3 3\n", "no board"),
        (str(numpy.array(textbook_matrix(5, (0, 1)))), "tolist()"),
        ("3 3 1\n2 1 2\n1 4 3\n4 1 2\n4 4 1\n", "--judge"),
        ("1\n" * 200_002, "200,000 lines"),
        (("1 " * 2048 + "\n") * 2, "1024x1024"),
    ],
    ids=lambda value: value[:24],
)
def test_unreadable_is_not_wrong_and_says_why(text, reason):
    [verdict] = tromino.check(text)
    assert (verdict.valid, verdict.recursive, verdict.textbook_numbering) == (None, None, None)
    assert reason in verdict.problems[0]
    assert not verdict


def test_echoed_input_that_may_be_a_board_is_settled_by_k():
    assert valid("4 4\n0 1\n\n" + FOUR) == [True]
    text = "2 2\n1 0\n\n" + FOUR
    assert [verdict.valid for verdict in tromino.check(text)] == [None, True]
    assert [verdict.valid for verdict in tromino.check(text, k=2)] == [True]


def valid(text, **options):
    return [verdict.valid for verdict in tromino.check(text, **options)]


def printed(hole, between=" ", end="\n"):
    return "".join(between.join(map(str, row)) + end for row in textbook_matrix(3, hole))


EIGHT = printed((1, 5))


@pytest.mark.parametrize("k", [None, 1, 3])
@pytest.mark.parametrize(
    "text",
    [
        "for dr, dc in [(0, 0), (0, 1), (1, 0), (1, 1)]:",
        "int corner[4][2] = {{0,0},{0,1},{1,0},{1,1}};",
        "[[0, 0], [0, -1], [-1, 0], [0, 0]]",
        str([*CELLS, *CELLS]),
    ],
)
def test_one_array_is_never_several_boards(text, k):
    assert valid(text, k=k) == [None]


def test_a_2x2_needs_a_sure_hole_or_its_k_or_to_stand_alone():
    crash = "2\n1 1\n1 2\nSegmentation fault\n"
    assert valid(crash) == valid(crash, k=2) == [None]
    assert valid("1 1\n1 2\n") == valid("k = 1\n1 1\n1 X\n") == [True]
    assert valid("k = 1\n1 1\n1 0\n", k=1) == [True]


@pytest.mark.parametrize(
    "noise", ["1 1\n3 1\n", "offsets [(0, 0), (0, 1), (1, 0), (1, 1)]\n", "3 1 1\n", "8 8 1 5\n"]
)
def test_echoed_input_and_debugging_do_not_fail_right_work(noise):
    assert valid(noise + EIGHT, k=3) == valid(EIGHT + noise, k=3) == [True]


@pytest.mark.parametrize("prompt", ["请输入k值", "Enter k", "Enter a size", "k", "Enter k."])
@pytest.mark.parametrize("hole", [(1, 5), (0, 0), (0, 1)])
def test_a_prompt_stuck_to_the_first_cell(prompt, hole):
    [verdict] = tromino.check(prompt + printed(hole))
    assert (verdict.hole, verdict.textbook_numbering) == (hole, True)
    assert not any(tromino.check(prompt + "7" + EIGHT[1:]))
    assert valid(prompt + EIGHT.replace("21", "20", 1)) == [False]
    assert valid(prompt + "A * B B\nA A C B\nD C C E\nD D E E\n") == [True]


def test_a_number_stuck_to_the_first_cell_is_not_guessed_at():
    assert valid("k = 3" + EIGHT) == [None]
    assert valid("Enter k5,5, ,1\n5,3,1,1\n2,3,3,4\n2,2,4,4\n", hole=(0, 2)) == [True]
    assert valid("3" + EIGHT) == [False]
    assert valid("hole e a a\ne e b a\nc b b d\nc c d d") == [True]


@pytest.mark.parametrize("k", [None, 3])
@pytest.mark.parametrize(
    "second",
    [
        EIGHT.splitlines()[0] + "\nSegmentation fault\n",
        "Result: " + EIGHT.splitlines()[0],
        printed((1, 5), between=""),
        "".join(line.rsplit(" ", 1)[0] + "\n" for line in EIGHT.splitlines()),
    ],
    ids=range(4),
)
def test_a_broken_second_board_does_not_vanish(second, k):
    assert valid(printed((0, 1)) + "Case 2\n" + second, k=k) == [True, None]


def test_a_second_board_of_letters_that_stops():
    assert valid("P QQ\nPPRQ\nSRRT\nSSTT\n\nPPQQ\nPR Q\n") == [True, None]
    assert valid("P QQ\nPPRQ\nSRRT\nSSTT\n\nDone\n") == [True]


@pytest.mark.parametrize("first_row", ["0 0 0 0\n", "0 -1 0 0\n"])
def test_the_empty_board_before_the_result_is_passed_over(first_row):
    empty = "Initial board:\n" + first_row + "0 0 0 0\n" * 3
    assert valid(empty + "Result:\n" + FOUR) == valid(empty + FOUR, k=2) == [True]
    assert valid(empty) == [False]
    assert valid(FOUR + empty) == [True, False]
    assert valid(empty + empty) == [False]


def test_an_unfilled_board_with_another_hole_is_a_case_of_its_own():
    assert valid("-1 0 0 0\n" + "0 0 0 0\n" * 3 + "\n" + FOUR) == [False, True]


def test_a_2x2_under_its_echoed_hole():
    assert [v.hole for v in tromino.check("1\n0 1\n1 -1\n1 1\n", k=1)] == [(0, 1)]
    assert valid("1 2\n1 -1\n1 1\n2 1\n1 1\n-1 1\n", k=1) == [None, True]
    assert valid("1 -1\n1 1\n0 1\n", k=1) == [None]


@pytest.mark.parametrize("between", [" ", ",", "\t", ";"])
def test_minus_one_in_accounting_format(between):
    assert boards_in(FOUR.replace("-1", "(1)").replace(" ", between)) == [CELLS]
    assert boards_in("(1) (1)\n(1) (-1)") == [[["1", "1"], ["1", "-1"]]]


def test_a_prompt_in_another_code_page(tmp_path):
    data = b"Board 4 \xd7 4\r\n" + FOUR.encode()
    (tmp_path / "a.txt").write_bytes(data)
    assert valid(data) == valid(tmp_path / "a.txt") == [True]
    assert valid(FOUR.encode().replace(b"-1", b"\xb3")) == [True]


def test_output_as_a_list_of_lines():
    text = "k = 3\n" + EIGHT
    for lines in text.splitlines(), text.splitlines(keepends=True), text.encode().splitlines():
        assert [(v.passed, v.hole) for v in tromino.check(lines)] == [(True, (1, 5))]
