"""The three verdicts, the faults named, and the slips suggested."""

import io
import random
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy
import pytest
from bs4 import BeautifulSoup

import tromino
from support.answers import judge_lines, labelled, shuffled_tiles
from support.pixels import Picture, file_image
from support.referee import holes, textbook_matrix, textbook_tiles
from tromino.lesson import bugs


def only(answer, **options):
    [verdict] = tromino.check(answer, **options)
    return verdict


def test_every_textbook_board_gets_all_three_verdicts():
    for k in range(4):
        for hole in holes(k):
            verdict = only(textbook_matrix(k, hole), hole=hole, k=k, require="textbook")
            assert verdict and verdict.valid and verdict.recursive and verdict.textbook_numbering


def test_only_validity_decides_unless_more_is_required():
    other = labelled(3, shuffled_tiles(3, (1, 5), random.Random(2)), range(1, 22), -1)
    from_zero = labelled(3, textbook_tiles(3, (1, 5)), range(21), -1)
    demands = "valid", "recursive", "textbook"
    assert [bool(only(other, require=demand)) for demand in demands] == [True, False, False]
    assert [bool(only(from_zero, require=demand)) for demand in demands] == [True, True, False]
    assert only(other, require="recursive").valid
    assert "the recursion places no tile on" in only(other, require="recursive").problems[0]
    assert only(from_zero, require="textbook").problems[0] == (
        "the tile on (3, 3), (4, 3) and (4, 4) is labelled 0, not 1"
    )


def test_a_square_of_another_side_can_be_valid():
    spoilt = "* a a b b\nc c a d b\nc e d d f\ng e e f f\ng g h h h"
    assert "tile h is straight" in str(only(spoilt))
    five = "a a b b c\na d b c c\nd d * e e\nf f g e h\nf g g h h"
    assert (only(five).valid, only(five).recursive) == (True, False)
    assert only(five, k=2).problems == ("the board is 5x5, not 4x4",)


@pytest.mark.parametrize(
    ("found", "slip"),
    [
        ((5, 1), "swapped"),
        ((0, 4), "counted from 1"),
        ((2, 6), "counted from 1"),
        ((4, 0), "swapped and counted from 1"),
        ((6, 5), "bottom left"),
        ((2, 1), "bottom left"),
        ((7, 7), None),
    ],
)
def test_a_misplaced_hole_and_its_likely_slip(found, slip):
    verdict = only(textbook_matrix(3, found), hole=(1, 5))
    assert (verdict.valid, verdict.hole) == (False, found)
    fault, *slips = verdict.problems
    assert fault == f"the hole is at {found}, but should be at (1, 5)"
    assert [slip in text for text in slips] == ([True] if slip else [])


@pytest.mark.parametrize("hole", holes(2))
def test_the_hole_sharing_the_first_tiles_label(hole):
    verdict = only(labelled(2, textbook_tiles(2, hole), range(5), 0))
    assert verdict.valid is False
    assert str(hole) in verdict.problems[0]
    assert "shares its label with the first tile" in verdict.problems[1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("5 -1 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 2", "(0, 0) is cut off from the rest of tile 5"),
        ("5 -1 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 2", "(3, 3) is cut off from the rest of tile 2"),
        ("1 1 2 2\n1 1 2 2\n3 3 -1 4\n3 3 4 4", "tile 2 has 4 cells, not 3: (0, 2), (0, 3), (1"),
        ("1 1 1 2\n3 3 3 2\n4 4 4 2\n5 5 5 -1", "tile 2 is straight, not an L: (0, 3), (1, 3)"),
        ("2 -1 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 -1", "must occur once, but is at (0, 1) and (3, 3)"),
        ("a c b b\na a d b\nc d d a\nc c a a", "no label occurs just once to mark the hole: c"),
        ("2 -1 0 0\n2 2 1 0\n0 1 1 0\n0 0 0 0", "no tile covers (0, 2), (0, 3), (1, 3)"),
    ],
)
def test_faults_are_named_with_their_cells(text, words):
    assert only(text).valid is False
    assert words in str(only(text))


def test_two_cells_exchanged_are_the_only_ones_blamed():
    board = textbook_matrix(3, (1, 5))
    board[0][0], board[7][7] = board[7][7], board[0][0]
    assert only(board).problems == (
        "(0, 0) is cut off from the rest of tile 21",
        "(7, 7) is cut off from the rest of tile 3",
    )


def test_a_board_of_faults_gets_a_short_message():
    problems = only([[row * 16 + col for col in range(16)] for row in range(16)]).problems
    assert (len(problems), problems[-1]) == (9, "and 247 more")


def test_a_hole_off_the_board_is_wrong():
    assert "off this 2x2 board" in only("1 -1\n1 1", hole=(1, 5)).problems[0]


LINES = judge_lines(textbook_tiles(2, (0, 1)))


def test_a_judges_list():
    assert only("2 1 2", judge=1, hole=(0, 1)).textbook_numbering
    assert only("k? " + "\r\n".join(LINES) + "\n3 ms", judge=2).textbook_numbering
    backwards = only("\n".join(reversed(LINES)), judge=2)
    assert (backwards.recursive, backwards.textbook_numbering) == (True, False)
    assert [v.hole for v in tromino.check("2 1 2\n\n1 1 4\n", judge=1)] == [(0, 1), (1, 1)]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda r, c, m: (r - 1, c - 1, m), "counted from 0"),
        (lambda r, c, m: (c, r, m), "swapped"),
        (lambda r, c, m: (5 - r, c, m), "bottom left"),
        (lambda r, c, m: (r, c, 5 - m), "the elbow's corner"),
    ],
)
def test_slips_in_a_list(slip, words):
    text = "\n".join(" ".join(map(str, slip(*map(int, line.split())))) for line in LINES)
    verdict = only(text, judge=2, hole=(0, 1))
    assert verdict.valid is False and words in verdict.problems[-1]


@pytest.mark.parametrize(
    ("lines", "valid", "words"),
    [
        (LINES[:-1], False, "no tile covers (2, 3), (3, 2) and (3, 3)"),
        ([*LINES, LINES[0]], False, "of line 6 lies on that of line 1 at (1, 2)"),
        ([*LINES[:-1], "4 4 4"], False, "'4 4 4' of line 5 leaves the board"),
        ([*LINES[:-1], "4 4 0"], None, "line 5 has c = 0"),
        ([*LINES[:-1], "4 4"], None, "line 5 is not three whole numbers"),
        (["3 3 nan", *LINES[1:]], None, "line 1 is not three whole numbers"),
        (["2 1 2", *LINES], None, "line 1 may be the input"),
        (["2 -1 3 3", "2 2 1 3"], None, "no list of tiles"),
    ],
)
def test_wrong_and_unreadable_lists(lines, valid, words):
    verdict = only("\n".join(lines), judge=2, hole=(0, 1))
    assert verdict.valid is valid and words in str(verdict)


def test_python_takes_arrays_bytes_and_paths(tmp_path):
    board = textbook_matrix(5, (3, 20))
    (tmp_path / "a.txt").write_text(str(board))
    for answer in numpy.array(board), str(board).encode("utf-16"), tmp_path / "a.txt", tmp_path:
        assert only(answer).hole == (3, 20)
    assert only(tmp_path).file == str(tmp_path / "a.txt")
    assert only(["P QQ", "PPRQ", "SRRT", "SSTT"]).hole == only([[1, None], [1, 1]]).hole == (0, 1)
    assert only(b"\0\1").valid is None
    assert "pathlib.Path" in only(str(tmp_path / "a.txt")).problems[0]


@pytest.mark.parametrize(
    ("answer", "options", "words"),
    [
        (7, {}, "cannot mark this int"),
        (io.StringIO("1"), {}, "cannot mark this StringIO"),
        ("", {"hole": (-1, 0)}, "off the"),
        ("", {"hole": (4, 0), "k": 2}, "off the 4x4"),
        ("", {"judge": 11}, "past the limit"),
        ("", {"judge": 2, "k": 3}, "differs"),
        ("", {"require": "all"}, "valid, recursive, textbook"),
    ],
)
def test_bad_arguments(answer, options, words):
    with pytest.raises(tromino.TrominoError, match=words):
        tromino.check(answer, **options)


def red_cells(picture):
    return {
        cell
        for cell in picture.cells()
        if picture.colour(*cell)[0] > 150 > picture.colour(*cell)[1]
    }


@pytest.mark.parametrize("format", ["svg", "png", "pdf"])
def test_the_figure_marks_the_faulty_cells_and_no_others(tmp_path, format):
    board = textbook_matrix(3, (1, 5))
    board[0][0] = 21
    only(board).save(tmp_path / f"faults.{format}")
    picture = Picture(file_image(tmp_path / f"faults.{format}", 800), 8)
    assert red_cells(picture) == {(0, 0), (0, 1), (1, 0)}
    assert picture.holes() == [(1, 5)]


def test_a_large_boards_figure_shows_the_part_round_the_fault(tmp_path):
    board = textbook_matrix(7, (1, 5))
    board[100][60] = "甲"
    verdict = only(board)
    verdict.save(tmp_path / "faults.png")
    assert (8, 8) in red_cells(Picture(file_image(tmp_path / "faults.png", 1600), 16))
    assert ">100<" in verdict._repr_svg_()


def test_there_is_no_figure_of_an_unreadable_answer(tmp_path):
    with pytest.raises(tromino.TrominoError, match="no board to draw"):
        only("oops").save(tmp_path / "faults.svg")
    assert only("oops")._repr_svg_() is None


@pytest.mark.parametrize("nothing", [-1, None, float("nan"), "NaN", "null", " "])
def test_three_cells_that_were_never_filled_are_no_tile(nothing):
    tiles = textbook_tiles(2, (0, 1))
    verdict = only(labelled(2, tiles, [1, 2, 3, 4, nothing], "X"))
    assert (verdict.valid, verdict.hole) == (False, (0, 1))
    assert verdict.problems[0].startswith("no tile covers (2, 3), (3, 2) and (3, 3)")
    assert only(labelled(2, tiles, [1, 2, 3, 4, 0], nothing)).valid


def test_among_numbers_a_dot_is_no_tile_and_a_zero_gets_a_note():
    text = "2 X 3 3\n2 2 1 3\n4 1 1 .\n4 4 . .\n"
    assert only(text).problems[0].startswith("no tile covers (2, 3), (3, 2) and (3, 3)")
    zeros = only(text.replace(".", "0"))
    assert zeros.passed and "(2, 3), (3, 2) and (3, 3)" in zeros.notes[0]
    assert only(labelled(2, textbook_tiles(2, (0, 1)), range(5), -1)).notes == ()


@pytest.mark.parametrize(
    ("bug", "english", "chinese"),
    [
        ("counter", "global tile counter", "计数器"),
        ("swapped", "swapped", "行列颠倒"),
        ("rows", "[[0] * n] * n", "同一个列表"),
        ("label", "with the first tile", "第一块骨牌"),
        ("base", "stops too soon", "过早结束"),
        ("offset", "tr + s", "tr + s"),
    ],
)
def test_each_bug_of_the_lesson_is_named(bug, english, chinese):
    matrix = bugs.printed(bugs.buggy_source(bug), 3, (1, 5))
    for language, words in ("en", english), ("zh", chinese):
        assert words in only(matrix, hole=(1, 5), language=language).problems[-1]


def test_an_overwritten_hole_is_named():
    board = textbook_matrix(3, (1, 5))
    board[1][5] = board[1][6]
    assert only(board, hole=(1, 5)).problems[0].startswith("the hole at (1, 5) was overwritten")
    assert only(board).problems == (
        "no label occurs just once to mark the hole: 7 is at (1, 5), (1, 6), (2, 5) and (2, 6)",
    )


def test_the_list_of_verdicts_displays_itself(tmp_path):
    (tmp_path / "<b>.txt").write_text("1 -1\n1 2\n")
    (tmp_path / "empty.txt").write_text("")
    page = BeautifulSoup(tromino.check(tmp_path)._repr_html_(), "html.parser")
    assert [each.text for each in page("b")] == ["wrong (2x2, hole at (0, 1))", "unreadable"]
    assert page.code.text.endswith("<b>.txt")
    [image] = page("img")
    assert ElementTree.fromstring(unquote(image["src"].partition(",")[2])).tag.endswith("svg")
