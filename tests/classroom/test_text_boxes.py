"""Answers as Moodle, Canvas and Blackboard save what was typed into their editors."""

import pytest

import tromino
from support.referee import textbook_matrix
from tromino.classroom.text_boxes import as_typed

PAGES = {
    "onlinetext.html": '<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>{}</body>',
    "pupila_11_text.html": "<html>\n<head>\n<title>Lab 4: Pupil A</title>\n</head>\n<body>\n"
    '<h1>Lab 4: Pupil A</h1>\n<div style="width: 600px; margin: 20px auto">\n  {}\n</div></body>',
    "Lab_s1_attempt_2026-03-01-10-22-33.txt": "Name: Pupil A (s1)\nAssignment: Lab 4\n\n"
    "Submission Field:\n{}\n\nComments:\nNone.\n",
}
# For each editor: a cell, a row, what stands between two rows, and the whole.
EDITORS = {
    "paragraphs": ("&nbsp;{} ", '<p dir="ltr">{}</p>', "\r\n", "{}"),
    "breaks": ("{} ", "{}", "<br />\n", "<p>{}</p>"),
    "pasted": ('<span style="color: #000">{}</span>&nbsp;', "<div>{}<br></div>", "", "{}"),
    "code": ("{:3}", "{}", "\n", "<pre><code>{}</code></pre>"),
    "boxed": ("<b>{}</b> ", "{}", "<br>", "<table><tr><td>{}</td></tr></table>"),
    "table": ("<td>\n<p>{}</p>\n</td>\n", "<tr>\n{}</tr>", "\n", "<table>{}</table>"),
}


def test_only_what_shows_is_read_however_long():
    assert as_typed("<head><title>4</title><style>p{}</style></head><p>1 &lt; 2</p>") == "1 < 2"
    assert len(as_typed(f"<pre>{'1' * 11_000_000}</pre>")) == 11_000_000


def test_control_characters_and_tables_in_tables():
    assert as_typed("<p>\x1b[31m1\x1b[0m 2</p>") == "\x1b[31m1\x1b[0m 2"
    assert as_typed("<table><tr><td><table><tr><td>1<td>2</table></table>").split() == ["1", "2"]


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize("editor", EDITORS)
def test_a_typed_answer_is_marked_as_its_text(tmp_path, name, editor):
    cell, row, between, whole = EDITORS[editor]
    right, wrong = textbook_matrix(3, (1, 5)), textbook_matrix(3, (1, 5))
    wrong[0][0] = wrong[7][7]
    for matrix, is_valid in (right, True), (wrong, False):
        typed = between.join(row.format("".join(map(cell.format, each))) for each in matrix)
        (tmp_path / name).write_text(PAGES[name].format(whole.format(typed)))
        assert [each.valid for each in tromino.check(tmp_path / name, k=3)] == [is_valid]
