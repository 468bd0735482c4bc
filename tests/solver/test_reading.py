from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tromino.errors import TrominoError
from tromino.model import Board
from tromino.solver.reading.drawings import drawn_board
from tromino.solver.reading.sources import read_board


def plan(board):
    """A board as rows of # and . between slashes."""
    rows = (["#" if (r, c) in board else "." for c in range(board.cols)] for r in range(board.rows))
    return "/".join(map("".join, rows))


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("# #\n###\n##", None),
        ("# #  \r\n###\r\n## \r\n\r\n", None),
        ("#   #\n# # #\n# #", None),
        (" #   #\n # # #\n # #", None),
        ("#,,#\n#,#,#\n#,#,", None),
        ("#\t\t#\n#\t#\t#\n#\t#", None),
        ("＃\u3000＃\n＃＃＃\n＃＃", None),
        ("⬜🚫⬜\n⬜⬜⬜\n⬜⬜🚫", None),
        ("⬜\ufe0f 🚫 ⬜\ufe0f\n⬜\ufe0f ⬜ ⬜\n⬜ ⬜ 🚫", None),
        ("#.#\n###\n##.", "#"),
        ("#.#\n###\n##", "#"),
        (".#.\n...\n..#", "."),
        ("    .X.\n    ...\n    ..X", "."),
        ("\n\n.X.\n\n...\n\n..X\n", "."),
        ("0 1 0\n0 0 0\n0 0 1", "0"),
        ("1, 0, 1\n1, 1, 1\n1, 1, 0,", "1"),
        ("1，0，1\n1，1，1\n1，1，0", "１"),
        ('"1";"0";"1"\n"1";"1";"1"\n"1";"1";"0"', "1"),
        ("[[1, 0, 1], [1, 1, 1], [1, 1, 0]]", "1"),
        ("array([[ 0., -1.,  0.],\n       [ 0.,  0.,  0.],\n       [ 0.,  0., -1.]])", "0"),
        ('[["1", "0", "1"], ["1", "1", "1"], ["1", "1", "0"]]', "1"),
        ("array([[1, 0, 1],\n       [1, 1, 1],\n       [1, 1, 0]], dtype=int8)", "1"),
        ("[1 0 1\n 1 1 1\n 1 1 0];", "1"),
        ("[[1 0 1]\n [1 1 1]\n [1 1 0]]", "1"),
        ("[1, 0, 1]\n[1, 1, 1]\n[1, 1, 0]", "1"),
        ("int b[3][3] = {{1,0,1},\n{1,1,1},{1,1,0}};", "1"),
        ("1.0,0.0,1.0\n1.0,1.0,1.0\n1.0,1.0,0.0", "1"),
        ("1.0,,1.0\n1.0,1.0,1.0\n1.0,1.0,", "1.0"),
        ("1,00;0,00;1,00\n1,00;1,00;1,00\n1,00;1,00;0,00", "1"),
        ("1E+00,0,1\n1E+00,1,1\n1E+00,1,0", "1"),
        ("1.000e+00 0.000e+00 1.000e+00\n1 1 1\n1 1 0", "1"),
        ("3 3\n 0 -1  0\n 0  0  0\n 0  0 -1", "0"),
        ("-1 0 -1\n-1 -1 -1\n-1 -1 0", "-1"),
        ("[3, 3]\n#.#\n###\n##.", "#"),
        ("[\n [\n  1,\n  0,\n  1\n ],\n [1, 1, 1],\n [1, 1, 0]\n]", "1"),
        ("1.1\n111\n11.", "1"),
        ("1-1\n111\n11-", "1"),
        ("□■□\n□□□\n□□■", "□"),
        ("My board\n# #\n###\n##", None),
        ("# Board 1\nby me, today\n\n# #\n###\n##", None),
        ("Board\n-----\n#.#\n###\n##.", "#"),
        ("棋盘\n# #\n###\n##", None),
        ("### Board ###\n# #\n###\n##", None),
        ("```text\n# #\n###\n##\n```\n", None),
        ("3x3\n# #\n###\n##", None),
        ("3 3\n1 0 1\n1 1 1\n1 1 0", "1"),
        ("Board 10,,\n,,\n1,0,1\n1,1,1\n1,1,0\n,,", "1"),
    ],
)
def test_forms_of_one_board(text, cell):
    assert plan(drawn_board(text, cell=cell).board) == "#.#/###/##."


@pytest.mark.parametrize(
    ("text", "cell", "expected"),
    [
        ("\n\n  ##\n  #", None, "..../..../..##/..#."),
        ("...\n.##\n.#.", "#", ".../.##/.#."),
        (",,\n,#,#\n,#,", None, ".../.##/.#."),
        ("##\n\n##", None, "##/../##"),
        (" #\n #", None, ".#/.#"),
        ("## ##\n## ##", None, "##.##/##.##"),
        ("XX\n..\n..", ".", "../##/##"),
        ("Board\n--\n##", "#", "../##"),
        ("ab\nba", "a", "#./.#"),
        ("#", None, "#"),
    ],
)
def test_cells_keep_their_coordinates(text, cell, expected):
    assert plan(drawn_board(text, cell=cell).board) == expected


def test_the_title_is_reported():
    assert drawn_board("My board\n##").title == "My board"
    assert drawn_board("##\n##").title == ""


@pytest.mark.parametrize("text", ["#.\n##", ".X\n..", "0 1\n1 1", "XX\nX", "Board\n01\n11"])
def test_other_symbols_are_never_guessed(text):
    with pytest.raises(TrominoError, match=r"b\.txt is drawn in .*--cell"):
        drawn_board(text, "b.txt")


@pytest.mark.parametrize(
    ("text", "cell", "words"),
    [
        (" \n\n", None, "no board"),
        ("##x#\n#..#\n####", "#", "line 1: 'x' is a third symbol"),
        ("1101\n1001\n1O11", "1", "line 3: 'O' is a third symbol"),
        ("n/a,1,0\n1,1,1\n1,1,0", "1", "line 1: .* is a third symbol"),
        ("##ab##\n######", None, "line 1: 'b' is a third symbol"),
        ("[[1, 1], [1, x], [1, 0]]", "1", "'x' is a third symbol"),
        ("[[null, 1, 0], [1, 1, 0]]", "1", "'n' is a third symbol"),
        ("[[1, 1], [1, 0], [1, 1", "1", "third symbol"),
        ("NaN,1.0,1.0\n1.0,0.0,1.0\n1.0,1.0,0.0", "1", "line 1: 'N' is a third symbol"),
        ("[1 1; 1 0]", "1", "third symbol"),
        ("1.0,0.5\n1.0,1.0\n1.0,0.0", "1", "line 1"),
        ("1.0 1.0 1.0\n1.0     1.0", "1", "third symbol"),
        ("#.\n##", "X", "not 'X'"),
        ("##,##\n#,#,#,#", None, "line 1: '##' is not one cell"),
        ("\t##\n####", None, "tabs"),
        ("1 0 1\n111", "1", "line 1: a blank"),
        ("#.\n##\n\n##", "#", "line 3: a blank line"),
        ("#" * 1025, None, "past the limit"),
    ],
)
def test_unclear_drawings_are_refused(text, cell, words):
    with pytest.raises(TrominoError, match=words):
        drawn_board(text, cell=cell)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_encodings(tmp_path, encoding):
    file = tmp_path / "board.txt"
    file.write_bytes("我的棋盘\r\n□■\r\n□□\r\n".encode(encoding))
    assert read_board(file, "□") == (Board(2, 2, frozenset({(0, 1)})), "我的棋盘")
    assert read_board(str(file), "■").board.area == 1


@pytest.mark.parametrize(
    "source", ["2x3", "2X3", " 2 × 3", (2, 3), [2, 3], ["###"] * 2, "###\n###"]
)
def test_sources(source):
    assert read_board(source).board == Board(2, 3)


@pytest.mark.parametrize("source", [[[1, 1], [1, 0]], "[[1, 1], [1, 0]]"])
def test_a_matrix_as_the_source(source):
    assert plan(read_board(source, "1").board) == "##/#."


@pytest.mark.parametrize(
    ("source", "cell", "words"),
    [
        ("8", None, "ROWSxCOLS"),
        ("8,8", None, "ROWSxCOLS"),
        ("0x3", None, "no cells"),
        ((2.5, 3), None, "whole number"),
        (8, None, "not a board"),
        ([[1, 0], [1, 1]], None, "not a board"),
        (Path("no such file"), None, "cannot read"),
        ("2x3", "#", "leave it out"),
        (["10", "11"], 1, "in quotes"),
    ],
)
def test_bad_sources(source, cell, words):
    with pytest.raises(TrominoError, match=words):
        read_board(source, cell)


@given(
    st.lists(st.lists(st.booleans(), min_size=4, max_size=4), min_size=1, max_size=5),
    st.sampled_from(["#.", ".X", "01", "10", "⬜🚫", "ox"]),
    st.sampled_from(["", " ", ",", ", ", "\t", ";"]),
    st.sampled_from(["", "The board\n", "第一题\n\n"]),
)
def test_any_drawing_reads_back(grid, symbols, between, title):
    grid[-1][0] = True
    text = title + "\n".join(between.join(symbols[not on] for on in row) for row in grid)
    expected = "/".join("".join(".#"[on] for on in row) for row in grid)
    assert plan(drawn_board(text, cell=symbols[0]).board) == expected


@given(st.text(' #.01,;"\t\n\rab⬜\0'), st.sampled_from([None, "#", "1", "", " "]))
def test_any_text_gives_a_board_or_one_line(text, cell):
    try:
        assert drawn_board(text, cell=cell).board.area > 0
    except TrominoError as error:
        assert len(str(error).splitlines()) == 1


@pytest.mark.parametrize(
    "title",
    ["8", "A", "L", "4", "图", "8 8", "8x8", "8\n8", "IV", "Board\n=====", "Board\n---", "A\n="],
)
@pytest.mark.parametrize(
    ("row", "cell"), [("########", None), ("########", "#"), ("1 1 1 1 1 1 1 1", "1")]
)
def test_a_short_title_over_a_full_board_is_no_row(title, row, cell):
    drawing = drawn_board(title + f"\n{row}" * 8, cell=cell)
    assert drawing == (Board(8, 8), title.replace("\n", " "))


@pytest.mark.parametrize(
    ("text", "cell", "expected"),
    [
        ("Board\n=====\n###\n###", "#", "###/###"),
        ("Board\n===\n###\n###", None, "###/###"),
        ("Board\n*****\n#.#\n###", "#", "#.#/###"),
        ("2 2\n1 1\n1 1", "1", "##/##"),
        ("10" + "\n1111111110" * 10, "1", "/".join(["#########."] * 10)),
        ("2 10" + "\n1111111110" * 2, "1", "/".join(["#########."] * 2)),
        ("A\n#.\n##", "#", "#./##"),
        ("A\n..", "A", "#./.."),
        ("000\n111\n111", "1", ".../###/###"),
        (".\n###", "#", ".../###"),
        ("Board\n---\n#-#\n###", "#", ".../#.#/###"),
        ("CHC\nCCC", "C", "#.#/###"),
    ],
)
def test_titles_are_told_from_rows(text, cell, expected):
    assert plan(drawn_board(text, cell=cell).board) == expected


@pytest.mark.parametrize(
    "shape",
    [
        "#.#.#/#.#.#/#####",
        "#####/#.#.#/#.#.#/#.#.#",
        "###/#.#/###",
        "####/#..#/####",
        "#.#/#.#/###/#.#/#.#",
        "#.#.#.#/###.###",
        "#.##/#.##/#.##",
        "#....#/##...#",
        "#../.#./..#",
    ],
)
def test_shapes_drawn_with_blanks(shape):
    assert plan(drawn_board(shape.replace(".", " ").replace("/", "\n")).board) == shape


@pytest.mark.parametrize(
    "text",
    [
        "⬜⬜⬜\n⬜ ⬜\n⬜⬜⬜",
        "⬜⬜⬜\n⬜\u3000⬜\n⬜⬜⬜",
        "  ⬜⬜⬜\n  ⬜🚫⬜\n  ⬜⬜⬜",
    ],
)
def test_a_ring_of_wide_symbols(text):
    assert plan(drawn_board(text).board) == "###/#.#/###"


@pytest.mark.parametrize(
    ("text", "cell", "words"),
    [
        ("1  1  1\n1  1  1", "1", "line 1: the blanks"),
        ("#   #   #\n#   #   #", None, "line 1: the blanks"),
        ("# # #\n # # #", None, "line 1: the blanks"),
        ("# # #\n# # #\n# ##", None, "line 3: the blanks"),
        ("# # #\n###\n# # #", None, "line 2: the blanks"),
        ("⬜⬜⬜\n⬜  ⬜\n⬜⬜⬜", None, "line 2: beside a wide symbol"),
        ("  ⬜\n⬜⬜", None, "line 1: beside a wide symbol"),
        ("＃＃＃\n＃  ＃\n＃＃＃", None, "line 2: beside a wide symbol"),
        ("□□□\n□  □\n□□□", "□", "line 2: beside a wide symbol"),
        ("XXXX\nx..x\nxxxx", "x", "line 1: 'X' is a third symbol"),
        ("XOOX\n#..#\n####", "#", "line 1: 'X' is a third symbol"),
        ("Board\nOOO\n010\n000", "0", "line 2: 'O' is a third symbol"),
        ("XXXX\nxxxx\nxxxx", "x", "line 1: 'XXXX' may not be a row"),
        ("0\n111\n111", "1", "line 1: '0' may not be a row"),
        ("0\n101\n111", "1", "line 1: '0' may not be a row"),
        ("Q1\n111\n111", "1", "line 1: 'Q1' may not be a row"),
        ("#1\n###\n###", "#", "line 1: '#1' may not be a row"),
        ("A\n#\n#", "#", "line 1: 'A' may not be a row"),
        ("###\n###\n8", "#", "line 3: '8' may not be a row"),
        ("-----\n###\n###\n-----", "#", "line 1: '-----' may not be a row"),
        ("Board\n---\n###\n###", "#", "line 2: this could be the title's underline"),
        ("Board\n-----\n#-#\n###", "#", "line 2: this could be the title's underline"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(text, cell, words):
    with pytest.raises(TrominoError, match=words):
        drawn_board(text, cell=cell)


@pytest.mark.parametrize("source", ["x" * 300, "8" * 300, "a" * 300, Path("x" * 300)])
def test_a_name_too_long_for_a_file(source):
    with pytest.raises(TrominoError, match=r"not a size or a file|cannot read"):
        read_board(source)
