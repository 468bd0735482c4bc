import csv
import hashlib
import os
import shutil
import subprocess

import pypdfium2
import pytest

from support.commands import PROJECT, assert_refused, need, run, succeed
from support.notes import write
from support.pixels import VERA, pdf_text
from support.referee import textbook_matrix
from tromino import TrominoError
from tromino.classroom.sites import check_private


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_from_handout_to_marks(tmp_path):
    (tmp_path / "names.txt").write_text("student-01\nÉlève A\n=1+1\n", "utf-8")
    succeed("worksheet", "--out", "week/1", "--names", "names.txt", "--seed", "7", cwd=tmp_path)
    files = contents(tmp_path / "week/1")
    assert len(pypdfium2.PdfDocument(files["keys.pdf"])) == 3
    assert "Élève A" in pdf_text(files["sheets.pdf"], 1)
    rows = list(csv.DictReader(files["holes.csv"].decode("utf-8-sig").splitlines()))
    assert rows[2]["name"] == "'=1+1"
    (tmp_path / "in").mkdir()
    for page, row in enumerate(rows):
        hole = int(row["row"]), int(row["col"])
        assert f"hole at {hole}" in pdf_text(files["sheets.pdf"], page)
        (tmp_path / f"in/{row['sheet']}.txt").write_text(str(textbook_matrix(3, hole)))
    assert "3 valid" in succeed("check", "in", "--holes", "week/1/holes.csv", cwd=tmp_path).stdout


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes_and_our_own_files_are_replaced(tmp_path):
    def make(out, seed, hashes):
        options = "--out", out, "--count", 2, "--seed", seed
        succeed("worksheet", *options, cwd=tmp_path, env={"PYTHONHASHSEED": hashes})
        return [contents(tmp_path / out)[name] for name in ("sheets.pdf", "keys.pdf", "holes.csv")]

    first, other = make("a", "x", "1"), make("b", "y", "1")
    assert first[0] != other[0]
    assert make("c", "x", "2") == make("a", "x", "2") == first


def test_a_second_set_may_add_sheets_but_not_replace_their_keys(tmp_path):
    for count in 2, 3:
        succeed("worksheet", "--out", tmp_path, "--count", count)
    before = contents(tmp_path)
    assert len(pypdfium2.PdfDocument(before["keys.pdf"])) == 3
    for options in ["--count", 2], ["--count", 3, "--seed", 2]:
        assert_refused(run("worksheet", "--out", tmp_path, *options), "choose another folder")
    assert contents(tmp_path) == before
    (tmp_path / "holes.csv").unlink()
    assert_refused(run("worksheet", "--out", tmp_path, "--seed", 2), "choose another folder")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.slow
def test_no_exercise_loses_its_key(tmp_path, language):
    options = "worksheet", "--out", tmp_path, "--language", language, "--k", 4, "--task", "tile"
    succeed(*options)
    succeed(*options, "--task", "number", "--count", 2)
    before = contents(tmp_path)
    for tasks in [], ["--task", "finish"]:
        assert_refused(run(*options, *tasks, "--count", 9), "other tasks", "another folder")
    assert contents(tmp_path) == before


def test_a_released_folder_takes_ids_and_keeps_its_keys(tmp_path):
    out = shutil.copytree(PROJECT / "tests/release/1.0.0/worksheet", tmp_path / "week")
    options = "worksheet", "--out", out, "--names", "-", "--k", 2, "--seed", "autumn"
    roster = "ID,Name\n2023001,student-01\n007,student-02\n2023003,student-03\n"
    assert_refused(run(*options, "--task", "tile", stdin=roster), "other tasks")
    assert "from 'student-01 (2023001)'" in succeed(*options, stdin=roster).stderr
    assert (out / "holes.csv").read_text("utf-8-sig").splitlines()[:3] == [
        *("sheet,name,k,row,col,id", "1,student-01,2,0,2,2023001", "2,student-02,2,3,3,'007")
    ]
    assert "ID 007" in pdf_text((out / "sheets.pdf").read_bytes(), 1)
    roster += "2023004,student-04\n"
    succeed(*options, stdin=roster)
    assert_refused(run(*options, stdin=roster.replace("007", "8")), "2 was for student-02 (007)")


def test_the_names_read_are_echoed_and_repeats_pointed_out(tmp_path):
    (tmp_path / "names.txt").write_text("student-01\nstudent-01\nstudent-02\n")
    done = succeed("worksheet", "--out", "w", "--names", "names.txt", cwd=tmp_path)
    assert done.stderr.splitlines()[:2] == [
        "Read 3 names, from 'student-01' to 'student-02'",
        "Listed more than once, with a sheet each time: student-01",
    ]


def test_a_file_that_is_not_ours_is_kept(tmp_path):
    succeed("worksheet", "--out", tmp_path)
    with (tmp_path / "keys.pdf").open("ab") as stream:
        stream.write(b"% the teacher's notes")
    before = contents(tmp_path)
    assert_refused(run("worksheet", "--out", tmp_path, "--seed", 2), "keys.pdf", "changed")
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("config", "text", "place"),
    [
        ("mkdocs.yml", "site_name: Notes", "docs"),
        ("zensical.toml", "[project]", "docs"),
        ("zensical.toml", "[project]\nsite_dir = 'www'", "www"),
        ("zensical.toml", "project = 'notes'", "docs"),
        ("conf.py", "", "_static"),
        ("conf.py", "html_extra_path = [\n    'a',\n    'files',\n]", "files"),
        ("built/.buildinfo", "", "built"),
        ("_quarto.yml", "project: {type: website}", "_site"),
        ("_quarto.yml", "project: {output-dir: docs}", "docs"),
        ("_quarto.yml", "project: {resources: handouts/**}", "handouts"),
        ("_quarto.yml", "project: {resources: ['week/*.csv', 'week/**/*.png']}", "week"),
    ],
)
def test_nothing_is_written_into_a_site(tmp_path, config, text, place):
    write(tmp_path, {config: text, "answer.txt": "1 1\n1 1"})
    before = set(tmp_path.rglob("*"))
    for command in (
        ["worksheet", "--out", place],
        ["check", "answer.txt", "--csv", f"{place}/marks.csv"],
        ["check", "answer.txt", "--draw", place],
    ):
        assert_refused(run(*command, cwd=tmp_path), "must not be published")
    assert set(tmp_path.rglob("*")) == before
    check_private(tmp_path / "private/marks.csv")


@pytest.mark.parametrize(
    ("config", "out"),
    [
        ("", "notes/site"),
        ("docs_dir: pages\nx: !!python/name:some.module", "notes/pages/a/b"),
        ("docs_dir: pages", "notes/other/../pages"),
        ("site_dir: ../www", "www/keys"),
        ("site_dir: !ENV [TROMINO_UNSET, out]", "notes/out"),
        ("INHERIT: base.yml", "notes/inherited"),
        ("theme: {name: mkdocs, custom_dir: look}", "notes/look"),
        ("", "built/deep/keys"),
        pytest.param("", "link/keys", marks=pytest.mark.skipif(os.name == "nt", reason="a link")),
    ],
)
def test_every_way_into_a_site_is_refused(tmp_path, monkeypatch, config, out):
    for folder in "notes/docs", "built/.tromino":
        (tmp_path / folder).mkdir(parents=True)
    if out.startswith("link"):
        (tmp_path / "link").symlink_to(tmp_path / "notes/docs")
    (tmp_path / "notes/mkdocs.yml").write_text(config)
    (tmp_path / "notes/base.yml").write_text("docs_dir: inherited")
    monkeypatch.chdir(tmp_path / "notes" if out.startswith("www") else tmp_path)
    check_private(tmp_path / "notes/handouts")
    with pytest.raises(TrominoError, match="must not be published"):
        check_private(tmp_path / out)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--language", "zh", "--font", VERA], ["Vera.ttf lacks", "'棋' (U+68CB)"]),
        (["--font", __file__], ["not a TrueType font"]),
        (["--count", "0"], ["1 to 2,000"]),
        (["--count", "2", "--names", "n.txt"], ["leave out --count"]),
        (["--k", "6"], ["2 to 5"]),
        (["--task", "colour"], ["tile, finish, number"]),
        (["--paper", "a3"], ["a4, letter"]),
    ],
)
def test_refusals_leave_nothing_behind(tmp_path, options, words):
    assert_refused(run("worksheet", "--out", "w", *options, cwd=tmp_path), *words)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(
    ("name", "encoding", "taken"),
    [
        ("Jürgen Müller", "cp1252", "cp1252"),
        ("Åsa Sjöström", "cp1252", "cp1252"),
        ("学生甲", "gbk", "gb18030"),
        ("Jürgen Müller", "utf-16", None),
        ("Jürgen Müller", "utf-8-sig", None),
    ],
)
def test_a_class_list_from_excel_and_a_name_that_shows_the_guess(tmp_path, name, encoding, taken):
    (tmp_path / "class.csv").write_bytes(f"Name\r\nFirst\r\n{name}\r\nLast\r\n".encode(encoding))
    said = succeed("worksheet", "--out", "w", "--names", "class.csv", cwd=tmp_path).stderr
    assert f"2,{name},3," in (tmp_path / "w/holes.csv").read_text("utf-8-sig")
    assert (f"as {taken}, reading '{name}'" in said) == bool(taken)


@pytest.mark.parametrize(
    ("names", "right", "wrong"),
    [
        (["Öğrenci A", "Öğrenci Ş"], "cp1254", "cp1252"),
        (["山田\u3000太郎", "山田\u3000花子"], "cp932", "gb18030"),
    ],
)
def test_the_right_encoding_mends_a_folder_and_moves_no_student(tmp_path, names, right, wrong):
    def make(names, *encoding):
        (tmp_path / "class.txt").write_bytes("\n".join(names).encode(right))
        return run("worksheet", "--out", "w", "--names", "class.txt", *encoding, cwd=tmp_path)

    assert make(names, "--encoding", wrong).returncode == 0
    assert_refused(make(names[::-1], "--encoding", right), "sheet 1 was for")
    assert make([*names, "Late"], "--encoding", right).returncode == 0
    rows = (tmp_path / "w/holes.csv").read_text("utf-8-sig").splitlines()[1:]
    assert [row.split(",")[1].split() for row in rows] == [*map(str.split, names), ["Late"]]
    assert names[0].split()[0] in pdf_text((tmp_path / "w/sheets.pdf").read_bytes())


def test_a_folder_that_gave_canvass_test_student_a_sheet_still_grows(tmp_path, monkeypatch):
    options = "worksheet", "--out", tmp_path, "--names", "-"
    roster = "Last name,First name\nA,Pupil\nStudent,Test\n"
    with monkeypatch.context() as as_released:
        as_released.setattr("tromino.classroom.roster.TEST_STUDENT", ())
        assert "Wrote 2 sheets" in succeed(*options, stdin=roster).stderr
    (tmp_path / ".tromino-exercises.json").unlink()
    assert "Wrote 1 sheet" in succeed(*options, stdin=roster).stderr


def test_git_passes_over_the_sheets_and_nothing_else(tmp_path):
    git = need(shutil.which("git"), "no git")
    (tmp_path / "notes.md").touch()
    (tmp_path / "draft.md").touch()
    (tmp_path / ".gitignore").write_text("draft.md")
    for _ in range(2):
        succeed("worksheet", "--out", tmp_path)
    subprocess.run([git, "init", "-q", tmp_path], check=True)
    added = subprocess.check_output([git, "ls-files", "-o", "--exclude-standard"], cwd=tmp_path)
    assert added.split() == [b".gitignore", b"notes.md"]
    assert (tmp_path / ".gitignore").read_text().count("keys.pdf") == 1


@pytest.mark.parametrize("ascii85", [0, 1])
@pytest.mark.parametrize("has_data", [False, True], ids=["old folder", "new folder"])
def test_printed_tasks_are_kept_however_the_pdf_was_encoded(
    tmp_path, monkeypatch, ascii85, has_data
):
    monkeypatch.setattr("reportlab.rl_config.useA85", ascii85)
    options = "worksheet", "--out", tmp_path, "--task", "tile"
    succeed(*options, "--task", "number")
    assert (b"ASCII85" in (tmp_path / "keys.pdf").read_bytes()) == bool(ascii85)
    if not has_data:
        (tmp_path / ".tromino-exercises.json").unlink()
    assert_refused(run(*options), "other tasks")
    succeed(*options, "--task", "number", "--count", 2)


def test_an_old_folder_whose_tasks_cannot_be_told_is_refused(tmp_path):
    succeed("worksheet", "--out", tmp_path)
    (tmp_path / ".tromino-exercises.json").unlink()
    (tmp_path / "keys.pdf").write_bytes(b"%PDF-1.4")
    with (tmp_path / ".tromino-worksheets").open("a") as record:
        record.write(hashlib.sha256(b"%PDF-1.4").hexdigest())
    assert_refused(run("worksheet", "--out", tmp_path), "can't be told")


def test_one_board_for_a_whole_exam(tmp_path):
    options = "worksheet", "--out", tmp_path, "--count", 3, "--k", 2
    assert_refused(run(*options, "--hole", "4,0"), "off the 4x4 board")
    assert "away" not in succeed(*options, "--hole", "0,2").stderr
    assert pdf_text((tmp_path / "sheets.pdf").read_bytes(), 2).count("hole at (0, 2)") == 1
    rows = (tmp_path / "holes.csv").read_text("utf-8-sig").splitlines()[1:]
    assert rows == [f"{sheet},,2,0,2" for sheet in (1, 2, 3)]


def test_an_exams_folder_grows_with_the_tasks_that_it_has(tmp_path):
    options = "worksheet", "--out", tmp_path, "--hole", "0,2"
    succeed(*options, "--task", "finish", "--task", "tile", "--task", "number")
    assert "gives another away" in succeed(*options, "--count", 2).stderr
    assert pdf_text((tmp_path / "sheets.pdf").read_bytes(), 1).count("hole at (0, 2)") == 3
    assert_refused(run(*options, "--count", 2, "--task", "tile"), "other tasks")


def test_what_a_killed_run_left_is_swept(tmp_path):
    (tmp_path / ".tromino-0123456789ab.tmp").write_bytes(b"%PDF")
    succeed("worksheet", "--out", tmp_path)
    assert not list(tmp_path.glob("*.tmp"))


@pytest.mark.parametrize("out", ["Docs/week4", "SITE/week4"])
def test_a_site_is_known_by_any_spelling(tmp_path, out):
    (tmp_path / "docs").mkdir()
    (tmp_path / "mkdocs.yml").write_text("site_name: Notes\n")
    with pytest.raises(TrominoError, match="must not be published"):
        check_private(tmp_path / out)
