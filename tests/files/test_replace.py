import errno
import os

import pytest

from tromino import TrominoError
from tromino.files.replace import discard_drafts, replace_file, replace_files, replace_keeping_edits


def test_a_failure_part_way_changes_nothing(tmp_path):
    (tmp_path / "a").write_bytes(b"old")

    def files():
        yield tmp_path / "a", b"new"
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.raises(TrominoError, match="free some space"):
        replace_files(files())
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("a", b"old")]


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_links_and_modes_survive(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o640)
    link.symlink_to(real)
    replace_file(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o640,
    )


def test_ctrl_c_as_a_draft_is_created_leaves_no_draft(tmp_path, monkeypatch):
    def interrupted(path, *_, **__):
        os.close(os.open(path, os.O_CREAT))
        raise KeyboardInterrupt

    monkeypatch.setattr(type(tmp_path), "open", interrupted)
    with pytest.raises(KeyboardInterrupt):
        replace_file(tmp_path / "a", b"new")
    assert not list(tmp_path.iterdir())


def test_a_folder_is_not_replaced(tmp_path):
    with pytest.raises(TrominoError, match="not a file"):
        replace_file(tmp_path, b"new")


def test_a_file_open_in_another_program_is_to_be_closed(tmp_path, monkeypatch):
    def refused(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    (tmp_path / "marks.csv").write_bytes(b"old")
    monkeypatch.setattr(os, "replace", refused)
    monkeypatch.setattr("time.sleep", lambda _: None)
    with pytest.raises(TrominoError, match=r"marks\.csv.*close it"):
        replace_file(tmp_path / "marks.csv", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_only_drafts_are_discarded(tmp_path):
    for name in ".tromino-0123456789ab.tmp", ".tromino-worksheets", "notes.tmp":
        (tmp_path / name).touch()
    discard_drafts(tmp_path)
    assert {file.name for file in tmp_path.iterdir()} == {".tromino-worksheets", "notes.tmp"}


@pytest.mark.skipif(os.name == "nt", reason="needs modes")
def test_the_copy_of_a_private_file_is_private(tmp_path):
    marks = tmp_path / "marks.csv"
    marks.write_bytes(b"edited")
    marks.chmod(0o600)
    assert replace_keeping_edits(marks, b"new").stat().st_mode & 0o777 == 0o600


def test_each_edit_is_kept_once(tmp_path):
    deck = tmp_path / "deck.tex"
    assert replace_keeping_edits(deck, b"ours") is None
    assert replace_keeping_edits(deck, b"ours") is None
    for edit, name in (b"one", "deck.1.tex"), (b"two", "deck.2.tex"), (b"one", "deck.1.tex"):
        deck.write_bytes(edit)
        assert replace_keeping_edits(deck, b"ours") == tmp_path / name
    found = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert found == {"deck.tex": b"ours", "deck.1.tex": b"one", "deck.2.tex": b"two"}
