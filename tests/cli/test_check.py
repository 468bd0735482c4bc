import csv
import json
import os
import re
from pathlib import Path

import pytest

import tromino
from support.commands import assert_refused, run, succeed
from support.referee import textbook_matrix
from support.sites import snapshot

RIGHT = "2 -1 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"
LETTERS = "P QQ\nPPRQ\nSRRT\nSSTT\n"
WRONG = "1 1 2 2\n0 1 0 2\n3 0 0 4\n3 3 4 4\n"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


@pytest.mark.parametrize(
    ("text", "options", "code"),
    [
        (LETTERS, [], 0),
        (LETTERS, ["--require", "textbook"], 1),
        (RIGHT, ["--hole", "1,0"], 1),
        (RIGHT, ["--k", "3"], 1),
        ("2 1 2", ["--judge", "1", "--hole", "0,1"], 0),
        (f"{WRONG}\n{RIGHT[:-8]}", [], 2),
    ],
)
def test_exit_codes(text, options, code):
    done = run("check", "-", *options, stdin=text)
    assert (done.returncode, done.stderr) == (code, "")


def test_json_is_one_object_a_board(tmp_path):
    write(tmp_path, {"a.txt": f"{LETTERS}\n{WRONG}", "b.txt": "oops"})
    done = run("check", "a.txt", "b.txt", "missing.txt", "--json", cwd=tmp_path)
    first, second, third, fourth = map(json.loads, done.stdout.splitlines())
    assert first == {
        **{"file": "a.txt", "board": 0, "valid": True, "k": 2, "hole": [0, 1]},
        **{"recursive": True, "textbook_numbering": False, "passed": True, "problems": []},
        "notes": [],
    }
    assert (second["board"], second["valid"], len(second["problems"])) == (1, False, 2)
    assert third["valid"] is third["hole"] is third["recursive"] is fourth["valid"] is None
    assert done.returncode == 2


def test_a_folder_of_300_with_bad_files_among_them(tmp_path):
    files = {f"in/{n}.txt": str(textbook_matrix(3, divmod(n % 64, 8))) for n in range(296)}
    files |= {"in/296.docx": b"PK\3\4\0\0", "in/297/out.txt": WRONG, "in/298.txt": ""}
    files |= {"in/学生甲.txt": f"棋盘\r\n{LETTERS}".encode("gbk")}
    write(tmp_path, files | {"in/.DS_Store": b"\0", "in/__MACOSX/1.txt": b"\0"})
    for _ in range(2):  # The second run must not mark the first one's output.
        done = run("check", "in", "--csv", "in/marks.csv", "--draw", "in/faults", cwd=tmp_path)
        assert done.stdout.splitlines()[-1] == (
            "300 answers in 300 files: 297 valid (297 the recursion's, 296 in textbook numbering), "
            "1 wrong, 2 unreadable"
        )
    assert (tmp_path / "in/marks.csv").read_bytes().startswith(b"\xef\xbb\xbffile,board,result,")
    rows = rows_of(tmp_path / "in/marks.csv")
    assert [row["file"] for row in rows] == [os.path.normpath(name) for name in files]
    assert [row["result"] for row in rows[-5:]] == [
        "pass",
        "unreadable",
        "fail",
        "unreadable",
        "pass",
    ]
    assert (rows[13]["hole_row"], rows[13]["hole_col"], rows[13]["side"]) == ("1", "5", "8")
    assert [file.name for file in (tmp_path / "in/faults").iterdir()] == ["297-out-faults.png"]


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids these file names")
def test_names_and_labels_stay_text(tmp_path):
    names = ["=1+1.txt", "+1.txt", "@SUM(1).txt", " -2.txt", "a;=1+1.txt", "007", "\x1b[2J\n=1"]
    write(tmp_path, dict.fromkeys(names, RIGHT.replace("4 1 1", "4 =A1\x07 1")))
    done = run("check", "--csv", "marks.csv", "--", *names, cwd=tmp_path)
    assert done.returncode == 1 and not set(done.stdout) & {"\x1b", "\x07"}
    rows = rows_of(tmp_path / "marks.csv")
    assert [row["file"] for row in rows] == [
        *("'=1+1.txt", "'+1.txt", "'@SUM(1).txt", "' -2.txt", "a;'=1+1.txt", "'007", r"\x1b[2J\n=1")
    ]
    assert all("=A1" in row["problems"] and row["problems"][0] not in "=+-@" for row in rows)


def test_marks_never_replace_another_file(tmp_path):
    write(tmp_path, {"a.csv": RIGHT, "b.csv": RIGHT})
    assert_refused(run("check", "--csv", "a.csv", "b.csv", cwd=tmp_path), "did not write a.csv")
    assert (tmp_path / "a.csv").read_text() == RIGHT


def test_marks_that_differ_are_kept_as_numbered_backups(tmp_path):
    write(tmp_path, {"a.txt": RIGHT})
    marks = tmp_path / "marks.csv"
    for _ in range(2):
        assert succeed("check", ".", "--csv", marks, cwd=tmp_path).stderr == f"Wrote {marks}\n"
    fresh = marks.read_bytes()
    edits = [fresh.replace(b"pass", b"late"), b"bonus;" + fresh[3:].replace(b",", b";")]
    for number, edited in enumerate(edits, 1):
        marks.write_bytes(edited)
        assert f"marks.{number}.csv" in succeed("check", ".", "--csv", marks, cwd=tmp_path).stderr
        assert marks.read_bytes() == fresh
    assert [file.read_bytes() for file in sorted(tmp_path.glob("marks.?.csv"))] == edits


def test_namesakes_are_told_apart_by_id(tmp_path):
    table = "sheet,name,row,col,id\n1,张伟,1,0,2023001\n2,张伟,0,1,2023002\n3,张伟,2,0,2023003\n"
    write(tmp_path, {"holes.csv": table, "in/2023001_张伟.txt": RIGHT, "in/张伟2023002.txt": RIGHT})
    done = run("check", "in", "--holes", "holes.csv", "--csv", "marks.csv", cwd=tmp_path)
    assert "Nothing from: 张伟 (2023003)\n" in done.stderr
    assert [(row["result"], row.popitem()) for row in rows_of(tmp_path / "marks.csv")] == [
        (result, ("id", f"202300{n}")) for n, result in enumerate(["fail", "pass", "absent"], 1)
    ]


def test_a_file_past_the_limit_is_refused_and_the_rest_are_marked(tmp_path):
    write(tmp_path, {"b.txt": RIGHT})
    with (tmp_path / "a.txt").open("wb") as stream:
        stream.truncate(10**9)
    done = run("check", ".", cwd=tmp_path)
    assert done.returncode == 2
    assert "past the limit of 32 MB" in done.stdout and "b.txt: valid" in done.stdout


def test_each_student_is_marked_against_their_own_hole(tmp_path):
    table = "sheet,name,k,row,col\n1,Élève A,2,0,1\n2,student-02,2,1,0\n3,学生甲,2,0,1\n4,,2,0,1\n"
    names = "in/élève_a/2.txt", "in/student-02.txt", "in/04.txt", "in/other.txt"
    write(tmp_path, {"holes.csv": table, **dict.fromkeys(names, RIGHT)})
    done = run("check", *names, "--holes", "holes.csv", "--json", cwd=tmp_path)
    verdicts = [json.loads(line)["valid"] for line in done.stdout.splitlines()]
    assert verdicts == [True, False, True, None]
    assert "Nothing from: 学生甲\n" in done.stderr


def test_feedback_in_chinese(tmp_path):
    table = "name,row,col\n学生甲,0,1\n学生乙,1,0\n学生丙,0,1\n学生丁,0,1\n"
    files = {"学生甲": RIGHT + "\n" + LETTERS, "学生乙": RIGHT, "学生丙": WRONG, "别人": RIGHT}
    write(tmp_path, {"h.csv": table, **{f"作业/{name}": text for name, text in files.items()}})
    options = "--holes", "h.csv", "--language", "zh", "--csv", "m.csv", "--draw", "图"
    done = run("check", "作业", *options, cwd=tmp_path)
    assert "未提交：学生丁" in done.stderr and "不计入任何人" in done.stdout
    assert set(re.findall("[a-z]{3,}", done.stdout + done.stderr)) == {"csv"}
    results = [row["result"] for row in rows_of(tmp_path / "m.csv")]
    assert sorted(results) == ["absent", "fail", "fail", "pass", "pass", "unreadable"]


def test_a_note_on_a_passing_board_is_in_every_report(tmp_path):
    unfilled = "2 X 3 3\n2 2 1 3\n4 1 1 0\n4 4 0 0\n"
    note, cause = json.loads(succeed("check", "-", "--json", stdin=unfilled).stdout)["notes"]
    assert cause.startswith("one possibility: a recursive call is missing")
    assert note in succeed("check", "-", "--csv", tmp_path / "m.csv", stdin=unfilled).stdout
    assert rows_of(tmp_path / "m.csv")[0]["problems"] == f"{note} | {cause}"


def test_an_empty_answer_gets_one_reason():
    done = run("check", "-")
    assert "it is empty" in done.stdout and done.stderr == ""


def test_python_passes_over_the_figures_in_a_folder_as_the_command_does(tmp_path):
    write(tmp_path, {"answers/a.txt": WRONG})
    run("check", "answers", "--draw", "answers/faults", cwd=tmp_path)
    assert list(tmp_path.glob("answers/faults/*.png"))
    assert [Path(each.file).name for each in tromino.check(tmp_path / "answers")] == ["a.txt"]


def test_one_figure_goes_to_a_file(tmp_path):
    assert run("check", "-", "--draw", "f.svg", stdin=WRONG, cwd=tmp_path).returncode == 1
    assert "first tile" in (tmp_path / "f.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["."], "no files"),
        (["-", "--hole", "1"], "ROW,COL"),
        (["-", "--hole", "0,1", "--holes", "h.csv"], "leave one out"),
        (["-", "--csv", "marks.xlsx"], ".csv"),
        (["-", "--language", "fr"], "en, zh"),
        (["-", "--draw", "f.jpg"], ".png"),
    ],
)
def test_refusals(tmp_path, options, words):
    assert_refused(run("check", *options, cwd=tmp_path, stdin=RIGHT), words)


def test_help_does_not_load_the_pdf_library():
    done = succeed("worksheet", "--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    done.stderr += succeed("check", "--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "classroom" in done.stderr and "reportlab" not in done.stderr


def test_the_summary_and_the_json_say_what_fails_a_requirement(tmp_path):
    write(tmp_path, {"a.txt": RIGHT, "b.txt": LETTERS})
    done = run("check", ".", "--require", "textbook", "--json", cwd=tmp_path)
    assert [json.loads(line)["passed"] for line in done.stdout.splitlines()] == [True, False]
    assert done.stderr.endswith("0 unreadable; --require textbook fails 1 valid answer\n")


def test_a_figure_from_an_earlier_run_is_named(tmp_path):
    write(tmp_path, {"in/a.txt": WRONG, "in/b.txt": WRONG})
    assert "earlier" not in run("check", "in", "--draw", "figs", cwd=tmp_path).stderr
    for name, left in ("a", ["a"]), ("b", ["a", "b"]):
        write(tmp_path, {f"in/{name}.txt": RIGHT})
        last = run("check", "in", "--draw", "figs", cwd=tmp_path).stderr.splitlines()[-1]
        assert last.split("out of date: ")[1].split(", ") == [
            os.path.normpath(f"figs/in-{each}-faults.png") for each in left
        ]


def test_the_spreadsheet_names_each_student_and_those_who_are_absent(tmp_path):
    table = "sheet,name,row,col\n1,student-01,0,1\n2,=1+1,0,1\n"
    write(tmp_path, {"holes.csv": table, "in/1.txt": RIGHT, "in/other.txt": RIGHT})
    for _ in range(2):
        run("check", "in", "--holes", "holes.csv", "--csv", "in/marks.csv", cwd=tmp_path)
        assert [
            (r["name"], r["sheet"], r["result"]) for r in rows_of(tmp_path / "in/marks.csv")
        ] == [
            ("student-01", "1", "pass"),
            ("", "", "unreadable"),
            ("'=1+1", "2", "absent"),
        ]


def test_blackboards_downloads(tmp_path):
    roster = "Last Name,First Name,Username,Student ID\n"
    roster += "A,Student,s2300022,9001\nB,Student,b_student,9002\nC,Student,cs,9003\n"
    options = "--names", "-", "--k", 2, "--hole", "0,1", "--task", "tile"
    succeed("worksheet", "--out", tmp_path / "w", *options, stdin=roster)
    receipt = "Name: Student\nAssignment: Tiling\n\nSubmission Field:\n{}\nFiles:\n"
    name = "in/Tiling 1_{}_attempt_2026-03-01-10-02-03{}.txt".format
    other_hole = "2 2 3 3\n2 1 -1 3\n4 1 1 5\n4 4 5 5\n"
    files = {name("s2300022", ""): receipt.format(""), name("s2300022", "_out"): other_hole}
    files |= {name("b_student", ""): receipt.format(""), name("b_student", "_3"): RIGHT}
    write(tmp_path, files | {name("cs", ""): receipt.format(RIGHT)})
    run("check", "in", "--holes", "w/holes.csv", "--csv", "m.csv", cwd=tmp_path)
    assert [(row["id"], row["username"], row["result"]) for row in rows_of(tmp_path / "m.csv")] == [
        ("9002", "b_student", "pass"),
        ("9003", "cs", "pass"),
        ("9001", "s2300022", "fail"),
    ]


def test_a_long_id_is_sure_among_other_words(tmp_path):
    table = "id,row,col\ns2300022,1,0\ns2300023,0,1\n"
    write(tmp_path, {"holes.csv": table, "in/Tiling_s2300022_final.txt": RIGHT})
    done = run("check", "in", "--holes", "holes.csv", cwd=tmp_path)
    assert "should be at (1, 0)" in done.stdout and "Nothing from: s2300023\n" in done.stderr


@pytest.mark.parametrize(
    "page",
    [
        f"<pre>{RIGHT.strip()}</pre>",
        "".join(f"<p>{row}</p>\n" for row in RIGHT.splitlines()),
        f"<!DOCTYPE html><html><body>{RIGHT.replace(chr(10), '<br />')}</body></html>",
    ],
)
def test_an_answer_saved_as_html_is_read(page):
    assert "textbook numbering" in succeed("check", "-", stdin=page).stdout


def test_marks_that_are_open_in_excel_stay_and_get_no_backup(tmp_path, monkeypatch):
    write(tmp_path, {"a.txt": RIGHT})
    succeed("check", "a.txt", "--csv", "marks.csv", cwd=tmp_path)
    write(tmp_path, {"a.txt": WRONG})
    before, replace = snapshot(tmp_path), Path.replace

    def as_on_windows(draft, target):
        if Path(target).name == "marks.csv":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    done = run("check", "a.txt", "--csv", "marks.csv", cwd=tmp_path)
    assert done.returncode == 2 and "close it" in done.stderr
    assert snapshot(tmp_path) == before
