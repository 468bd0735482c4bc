"""Whose a file is."""

from pathlib import Path

import pytest

from tromino.classroom.marking import Question
from tromino.classroom.register import Register
from tromino.classroom.roster import Assigned
from tromino.files.text import TextReader

NAMES = ["Given Family", "Élève, B", "student-03", "Twin", "Twin"]


def mark(file):
    students = [Assigned(name, str(n), 2, (0, 1)) for n, name in enumerate(NAMES, 1)]
    return Register(students, Question()).mark(Path(file), TextReader())


@pytest.mark.parametrize(
    ("file", "sheet"),
    [
        ("s/sheet1.txt", "1"),
        ("s/Sheet 02/out.txt", "2"),
        ("s/2/2.txt", "2"),
        ("s/Given Family/2.txt", "1"),
        ("s/Given Family_12345_assignsubmission_file_/out.txt", "1"),
        ("s/Given Family_12345_assignsubmission_file_/lab/out.txt", "1"),
        ("s/B Élève_7_assignsubmission_file/1.txt", "2"),
        ("s/familygiven_123_456_out.txt", "1"),
        ("s/eleveb_LATE_123_456_1.txt", "2"),
        ("s/student_03_123_456_out.txt", "3"),
        ("s/Twin/5.txt", "5"),
    ],
)
def test_a_file_that_points_to_one_student(file, sheet):
    assert mark(file)[0].sheet == sheet


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("s/2/1.txt", "its name points to Given Family and its folder's to Élève, B"),
        ("s/sheet2/1.txt", "rename one"),
        ("s/student-03/Given Family.txt", "rename one"),
        ("s/twin_123_456_out.txt", "several students"),
        ("s/family_123_456_out.txt", "no student"),
        ("s/1_123_456_out.txt", "no student"),
    ],
)
def test_any_other_is_credited_to_nobody(file, words):
    student, [marks] = mark(file)
    assert student is marks.valid is None and words in marks.problems[0]
