"""The PowerPoint file round the pictures of `draw`."""

import time
import zipfile

import tromino


def test_the_file_is_the_same_at_any_time(tmp_path, monkeypatch):
    tiling = tromino.tile(2, (0, 1))
    (first,) = tiling.save(tmp_path / "first.pptx", frames="steps", width=200)
    tomorrow = time.time() + 100_000
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    (second,) = tiling.save(tmp_path / "second.pptx", frames="steps", width=200)
    assert first.read_bytes() == second.read_bytes()


def test_no_part_of_a_wide_file_says_that_it_is_4_by_3(tmp_path):
    (file,) = tromino.tile(1, (0, 1)).save(tmp_path / "f.pptx", width=200)
    with zipfile.ZipFile(file) as package:
        parts = [package.read(name) for name in package.namelist() if name.endswith(".xml")]
    assert any(b'<p:sldSz cx="12192000" cy="6858000"/>' in part for part in parts)
    assert not any(b"4x3" in part or b"4:3" in part for part in parts)
