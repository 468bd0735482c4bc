"""Bytes to text, in the encodings that editors, shells and spreadsheets save."""

import codecs
import sys
from pathlib import Path

from tromino.errors import TrominoError, cause_of

STANDARD_INPUT = Path("-")

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)
_UNMARKED = "utf-8", "gb18030"  # GB 18030 includes GBK.
_STRAY_BYTES = {0xDC00 + byte: 0xE000 + byte for byte in range(128, 256)}


def decode(data: bytes, name: str) -> str:
    r"""The text of the file `name`, with "\n" between its lines.

    >>> decode("棋盘\r\n".encode("gbk"), "board.txt")
    '棋盘\n'
    """
    marked = next(((encoding,) for marks, encoding in _MARKS if data.startswith(marks)), None)
    for encoding in marked or _UNMARKED:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return normalised(text)
    if b"\0" in data and not marked:
        raise TrominoError(f"{name} is not plain text; save it as a text file in UTF-8")
    raise TrominoError(f"{name} is not in UTF-8, UTF-16 or GBK; save it as a text file in UTF-8")


def decode_output(data: bytes, name: str) -> str:
    r"""As `decode`, but a program's prompts may be in any code page: its board is ASCII.

    A stray byte becomes a private character of its own, never a guess that might be a digit.

    >>> decode_output(b"4 \xd7 4", "out.txt")
    '4 \ue0d7 4'
    """
    try:
        return decode(data, name)
    except TrominoError:
        if b"\0" in data:
            raise
        return normalised(data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES))


def normalised(text: str) -> str:
    """Text with one kind of line end, and no byte-order marks: joined files keep one each."""
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def name_of(source: Path) -> str:
    """What messages call a source."""
    return "standard input" if source == STANDARD_INPUT else str(source)


def read_text(source: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, or of standard input for Path("-")."""
    return decode(read_bytes(source, limit), name_of(source))


def read_bytes(source: Path, limit: int) -> bytes:
    name = name_of(source)
    try:
        data = _first_bytes(source, limit + 1)
    except OSError as error:
        is_folder = isinstance(error, IsADirectoryError)
        mend = "name a file in it" if is_folder else "check its name and its permissions"
        raise TrominoError(f"cannot read {name}: {cause_of(error)}; {mend}") from error
    if len(data) > limit:
        size = f"{limit / 1e6:.3g} MB" if limit >= 1e6 else f"{limit:,} bytes"
        raise TrominoError(f"{name} is past the limit of {size}; give a smaller file")
    return data


def _first_bytes(source: Path, count: int) -> bytes:
    if source == STANDARD_INPUT:
        return sys.stdin.buffer.read(count) if sys.stdin else b""
    with source.open("rb") as stream:
        return stream.read(count)
