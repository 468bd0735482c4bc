import csv
import hashlib
import os
import shutil
from pathlib import Path

import pypdfium2
import pytest

from support.commands import PROJECT, assert_refused, run, succeed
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


def test_nothing_is_written_into_a_site(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("site_name: Notes\n")
    assert_refused(run("worksheet", "--out", "docs/keys", cwd=tmp_path), "docs_dir", "outside")
    assert list(contents(tmp_path)) == ["mkdocs.yml"]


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


def test_the_encoding_of_a_class_list(tmp_path):
    (tmp_path / "class.txt").write_bytes("山田太郎\n".encode("shift_jis"))
    guessed = succeed("worksheet", "--out", "a", "--names", "class.txt", cwd=tmp_path).stderr
    assert "class.txt as cp1252" in guessed and "--encoding" in guessed
    options = ["--names", "class.txt", "--encoding", "shift_jis"]
    told = succeed("worksheet", "--out", "b", *options, cwd=tmp_path).stderr
    assert "山田太郎" in told and "--encoding" not in told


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
    assert (f"as {taken}, reading '{name}'" in said) == ("delete sheets.pdf" in said) == bool(taken)


def test_starting_afresh_after_a_wrong_encoding(tmp_path):
    (tmp_path / "class.txt").write_bytes("山田太郎\n".encode("shift_jis"))
    options = "worksheet", "--out", tmp_path / "w", "--names", tmp_path / "class.txt"
    succeed(*options)
    mend = "delete sheets.pdf, keys.pdf and holes.csv"
    assert_refused(run(*options, "--encoding", "shift_jis"), mend)
    for name in "sheets.pdf", "keys.pdf", "holes.csv":
        (tmp_path / "w" / name).unlink()
    assert "山田太郎" in succeed(*options, "--encoding", "shift_jis").stderr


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
    assert "away" not in succeed(*options, "--hole", "0,2", "--task", "tile").stderr
    rows = (tmp_path / "holes.csv").read_text("utf-8-sig").splitlines()[1:]
    assert rows == [f"{sheet},,2,0,2" for sheet in (1, 2, 3)]
    assert "gives another away" in succeed(*options, "--hole", "0,2").stderr
    assert pdf_text((tmp_path / "sheets.pdf").read_bytes(), 2).count("hole at (0, 2)") == 3
    assert_refused(run(*options, "--hole", "0,2", "--task", "tile"), "other tasks")


def test_what_a_killed_run_left_is_swept(tmp_path):
    (tmp_path / ".tromino-0123456789ab.tmp").write_bytes(b"%PDF")
    succeed("worksheet", "--out", tmp_path)
    assert not list(tmp_path.glob("*.tmp"))


@pytest.mark.parametrize("out", ["Docs/week4", "SITE/week4"])
def test_a_site_is_known_by_any_spelling_where_names_ignore_case(tmp_path, monkeypatch, out):
    (tmp_path / "docs").mkdir()
    (tmp_path / "mkdocs.yml").write_text("site_name: Notes\n")
    stat = Path.stat
    # As on macOS, where realpath keeps the spelling that it was given.
    monkeypatch.setattr(
        Path, "stat", lambda path, **how: stat(Path(str(path).replace("Docs", "docs")), **how)
    )
    with pytest.raises(TrominoError, match="must not be published"):
        check_private(tmp_path / out)
