"""Whose a file is. Sheet n has its hole at (0, n) or (1, n - 8), but for the last."""

from pathlib import Path

import pytest

from support.referee import textbook_matrix
from tromino.classroom.marking import Question
from tromino.classroom.register import Register
from tromino.classroom.roster import Assigned
from tromino.files.text import TextReader

NAMES = ["Given Family", "Élève, B", "student-03", "Twin", "Twin", "张三", "", "One Two", "Two One"]
NAMES += ["student-1", "student-11", "student-12", "student-13"]
IDS = {2: "1", 4: "2023004", 5: "2023005", 6: "B2023006"}
CLASS = [
    Assigned(name, str(n), 3, divmod(min(n, 12), 8), IDS.get(n, ""))
    for n, name in enumerate(NAMES, 1)
]


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def mark(name, board=None, source="in"):
        """A file with the right answer to a sheet, or else with no board."""
        file = Path("in", name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(str(textbook_matrix(3, CLASS[board - 1].hole)) if board else "oops")
        student, [marks] = Register(CLASS, Question(), [Path(source)]).mark(file, TextReader())
        return (int(student.sheet) if student else None), marks

    return mark


@pytest.mark.parametrize(
    ("file", "sheet"),
    [
        ("3.txt", 3),
        ("sheet1.txt", 1),
        ("Sheet 02/out.txt", 2),
        ("2/2.txt", 2),
        ("Given Family/2.txt", 1),
        ("Élève, B/output/1.txt", 2),
        ("Given Family (1).txt", 1),
        ("student-1 (1).txt", 10),
        ("3/Given Family.txt", 1),
        ("One Two.txt", 8),
        ("Given Family_12345_assignsubmission_file_/lab/out.txt", 1),
        ("Given Family_2023004_assignsubmission_file/out.txt", 1),  # Not sheet 4's ID.
        ("Twin_2023004_assignsubmission_file_2023005.txt", 5),
        ("B Élève_7_assignsubmission_file/1.txt", 2),
        ("三 张_7_assignsubmission_file/1.txt", 6),
        ("familygiven_11_501_sheet1.txt", 1),
        ("eleveb_LATE_11_501_sheet1.txt", 2),
        ("lastfirst_11_501_sheet7.txt", 7),
        ("student_03_123_456_out.txt", 3),
        ("2023005_Twin.txt", 5),
        ("b2023006/hw.txt", 6),
        ("5/Twin.txt", 5),
    ],
)
def test_sure_clues_hold_whatever_is_in_the_file(mark, file, sheet):
    assert [mark(file, board)[0] for board in (None, 1, 11)] == [sheet] * 3


@pytest.mark.parametrize(
    ("file", "sheet"),
    [
        ("1 (1).txt", 1),
        ("1.txt", 1),  # It is also the ID of sheet 2's student.
        ("stranger/output/3.txt", 3),
        ("2/3.txt", 3),
        ("lastfirst_99_501_sheet1.txt", 1),
        ("Twin/5.txt", 5),
        ("twin_123_456_sheet4.txt", 4),
        ("Other Given Family_99_assignsubmission_file/out.txt", 1),
        ("3/Given Family final.txt", 1),
    ],
)
def test_a_hint_counts_only_with_that_students_hole(mark, file, sheet):
    assert [mark(file, board)[0] for board in (None, 11, sheet)] == [None, None, sheet]


@pytest.mark.parametrize(
    ("file", "board", "words"),
    [
        ("student-03/Given Family.txt", 1, "points to: Given Family; student-03)"),
        ("2023004_张三.txt", 4, "points to: Twin (2023004); 张三 (B2023006))"),
        ("twin_123_456_out.txt", 4, "points to: Twin (2023004); Twin (2023005))"),
        ("onetwo_123_456_out.txt", 8, "points to: One Two; Two One)"),
        ("stranger/12.txt", 12, "points to: student-12)"),  # Two sheets have this hole.
        ("Stranger_2023004_assignsubmission_file/out.txt", 4, "no student"),
        ("family_123_456_out.txt", 1, "no student"),
        ("张三丰.txt", 6, "no student"),
    ],
)
def test_any_other_is_nobodys(mark, file, board, words):
    sheet, marks = mark(file, board)
    assert sheet is marks.valid is None and words in marks.problems[0]


def test_a_file_that_is_given_by_itself(mark):
    assert mark("3.txt", source="in/3.txt")[0] == 3
    assert mark("student-03/output/4.txt", source="in/student-03/output/4.txt")[0] == 3
    assert mark("3/4.txt", source="in/3")[0] is None
