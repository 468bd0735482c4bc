from pathlib import Path

import pytest

from tromino import TrominoError
from tromino.files.text import TextReader, plain

decode, read_text = TextReader().decode, TextReader().read


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "gbk"])
def test_encodings_and_line_ends(encoding, end):
    assert decode(f"棋盘{end}1 -1{end}".encode(encoding), "a.txt") == "棋盘\n1 -1\n"


def test_big_endian_and_joined_files():
    assert decode("\ufeff1\n\ufeff2".encode("utf-16-be"), "a.txt") == "1\n2"


@pytest.mark.parametrize(
    "data", [b"PK\3\4\0\0", b"\xff\xfe1\0\n", b"\x89PNG\r\n\x1a\n\0", b"1\0 \0"]
)
def test_other_bytes_are_refused_by_name(data):
    with pytest.raises(TrominoError, match=r"a\.txt is not .*; save it as a text file in UTF-8"):
        decode(data, "a.txt")


def test_a_guess_is_told_and_can_be_overruled():
    guessing, told = TextReader(), TextReader("Shift-JIS")
    assert (guessing.decode("é".encode(), "a"), guessing.notice()) == ("é", "")
    assert guessing.decode(b"caf\xe9\n", "b") == "café\n"
    assert guessing.decode("山田太郎".encode("sjis"), "c") == "嶳揷懢榊"
    assert "b as cp1252, and c as gb18030" in guessing.notice()
    assert told.decode("山田太郎".encode("sjis"), "c") == "山田太郎"
    assert (told.decode("甲".encode("utf-16"), "d"), told.notice()) == ("甲", "")


@pytest.mark.parametrize("name", ["klingon", "base64", 7])
def test_an_unknown_encoding(name):
    with pytest.raises(TrominoError, match="unknown encoding"):
        TextReader(name)


def test_no_stray_byte_becomes_a_digit():
    for byte in range(128, 256):
        assert not set(plain(decode(bytes([byte, 32]), "a"))) & set("0123456789")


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
