"""People's text: from bytes, and into the forms in which it is compared and shown."""

import codecs
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from tromino.errors import TrominoError, cause_of

STANDARD_INPUT = Path("-")
SEPARATORS = ",;\t|"

# GB 18030 includes GBK. Any bytes at all are Latin-1, so no detector gets a turn.
_ENCODINGS = "utf-8", "gb18030", "cp1252", "latin-1"
_NAME_ENCODINGS = ["utf-8", "gb18030", "cp1252"]
"""With more to choose from, Chinese class lists are misread."""
_INVISIBLE = re.compile(
    r"[\x1a\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe0e\ufe0f\ufeff]"
)
_LOOKALIKES = str.maketrans("−–‘’“”│┃║、", "--''\"\"|||,")


class TextReader:
    r"""Reads a command's files, and remembers which were not Unicode.

    >>> reader = TextReader()
    >>> reader.decode("棋盘\r\n".encode("gbk"), "board.txt")
    '棋盘\n'
    >>> print(reader.notice())
    Not Unicode: took board.txt as gb18030. If that is wrong, give --encoding
    """

    def __init__(self, encoding: str | None = None) -> None:
        try:
            "".encode(encoding or "utf-8")
        except (LookupError, TypeError, ValueError):
            raise TrominoError(
                f"unknown encoding {encoding!r}; give one such as gbk, big5, shift_jis or cp1252"
            ) from None
        self._asked = [codecs.lookup(encoding).name] if encoding else []
        self._guessed: dict[str, list[str]] = {}
        self._examples: dict[str, str] = {}

    def read(self, source: Path, limit: int) -> str:
        """The text of a file of at most `limit` bytes, or of standard input for Path("-")."""
        return self.decode(_read_bytes(source, limit), name_of(source))

    def read_names(self, source: Path, limit: int) -> str:
        """As `read`, for a class list. There "Müller" is likelier than its bytes in Chinese."""
        import chardet

        data = _read_bytes(source, limit)
        likely = chardet.detect(data, include_encodings=_NAME_ENCODINGS)["encoding"]
        return self.decode(data, name_of(source), likely and codecs.lookup(likely).name)

    def note_names(self, source: Path, names: Iterable[str]) -> None:
        """Keep a name for the notice, by which a wrong guess of the encoding shows."""
        if example := next((name for name in names if not name.isascii()), None):
            self._examples[name_of(source)] = example

    def decode(self, data: bytes, name: str, likely: str | None = None) -> str:
        import logging

        from bs4 import UnicodeDammit

        # Or it would warn, of an empty file, that some characters could not be decoded.
        logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
        encodings = [*self._asked, *filter(None, [likely]), *_ENCODINGS]
        decoded = UnicodeDammit(data, user_encodings=encodings)
        text, taken = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
        if "\0" in text:
            raise TrominoError(f"{name} is not plain text; save it as a text file in UTF-8")
        if not (text.isascii() or taken.startswith("utf") or taken in self._asked):
            self._guessed.setdefault(taken, []).append(name)
        return unix_lines(text)

    def notice(self) -> str:
        """One line on the encodings that had to be guessed, or nothing."""
        guesses = ", and ".join(
            f"{first}{f' and {len(rest):,} more' if rest else ''} as {encoding}"
            + "".join(
                f", reading '{self._examples[n]}'" for n in (first, *rest) if n in self._examples
            )
            for encoding, (first, *rest) in self._guessed.items()
        )
        return guesses and f"Not Unicode: took {guesses}. If that is wrong, give --encoding"


def unix_lines(text: str) -> str:
    """Text with one kind of line end, and no byte-order marks: joined files keep one each."""
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def plain(text: str) -> str:
    """Text to parse or compare: full-width and typographic signs in ASCII, and nothing invisible.

    >>> plain("－１，２ ³")
    '-1,2 ³'
    """
    text = visible(text)
    if text.isascii():
        return text
    # Latin-1 stays: its ³ may be some other code page's rule, and must not become a digit.
    text = re.sub(r"[^\xa1-\xff]+", lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return text.translate(_LOOKALIKES)


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def one_line(text: str) -> str:
    """Text to show: one space between words, and accents joined to their letters."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", unicodedata.normalize("NFC", text)).split())


def separator_of(text: str, among: str = SEPARATORS) -> str:
    """What stands between a table's fields: the commonest candidate, or else the first."""
    return max(among, key=text.count)


def name_of(source: Path) -> str:
    """What messages call a source."""
    return "standard input" if source == STANDARD_INPUT else str(source)


def _read_bytes(source: Path, limit: int) -> bytes:
    try:
        if source == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with source.open("rb") as stream:
                data = stream.read(limit + 1)
    except OSError as error:
        is_folder = isinstance(error, IsADirectoryError)
        mend = "name a file in it" if is_folder else "check its name and its permissions"
        raise TrominoError(f"cannot read {name_of(source)}: {cause_of(error)}; {mend}") from error
    if len(data) > limit:
        size = f"{limit / 1e6:.3g} MB" if limit >= 1e6 else f"{limit:,} bytes"
        raise TrominoError(f"{name_of(source)} is past the limit of {size}; give a smaller file")
    return data
