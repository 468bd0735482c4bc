from pathlib import Path

import pytest

from tromino import TrominoError
from tromino.files.text import decode, read_text


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "gbk"])
def test_encodings_and_line_ends(encoding, end):
    assert decode(f"棋盘{end}1 -1{end}".encode(encoding), "a.txt") == "棋盘\n1 -1\n"


def test_big_endian_and_joined_files():
    assert decode("\ufeff1\n\ufeff2".encode("utf-16-be"), "a.txt") == "1\n2"


@pytest.mark.parametrize("data", [b"PK\3\4\0\0", b"\xff\xfe1", b"caf\xe9\n", b"1\0 \0"])
def test_other_bytes_are_refused_by_name(data):
    with pytest.raises(TrominoError, match=r"a\.txt is not .*; save it as a text file in UTF-8"):
        decode(data, "a.txt")


def test_the_limit_is_in_bytes_and_inclusive(tmp_path):
    file = tmp_path / "a.txt"
    file.write_bytes("甲乙".encode())
    assert read_text(file, 6) == "甲乙"
    with pytest.raises(TrominoError, match="past the limit of 5 bytes"):
        read_text(file, 5)


def test_a_missing_file_and_a_folder(tmp_path):
    for path in Path(tmp_path, "none.txt"), tmp_path:
        with pytest.raises(TrominoError, match="cannot read"):
            read_text(path, 10)
