"""People's text: from bytes, and into the forms in which it is compared and shown."""

import codecs
import re
import sys
import unicodedata
from pathlib import Path

from tromino.errors import TrominoError, cause_of

STANDARD_INPUT = Path("-")
SEPARATORS = ",;\t|"

# GB 18030 includes GBK. Any bytes at all are Latin-1, so no detector gets a turn.
_ENCODINGS = "utf-8", "gb18030", "cp1252", "latin-1"
NAME_ENCODINGS = ("gb18030", "big5", "cp932", "cp949", *(f"cp{n}" for n in range(1250, 1255)))
"""What Excel saves a class list in. With more to choose from, a lone "Müller" is misread."""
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
        self.asked = [codecs.lookup(encoding).name] if encoding else []
        self._guessed: dict[str, list[str]] = {}
        self._examples: dict[str, str] = {}

    def read(self, source: Path, limit: int) -> str:
        """The text of a file of at most `limit` bytes, or of standard input for Path("-")."""
        return self.decode(read_bytes(source, limit), name_of(source))

    def decode(self, data: bytes, name: str) -> str:
        import logging

        from bs4 import UnicodeDammit

        # Or it would warn, of an empty file, that some characters could not be decoded.
        logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
        decoded = UnicodeDammit(data, user_encodings=[*self.asked, *_ENCODINGS])
        return self._noted(decoded.unicode_markup or "", name, decoded.original_encoding or "utf-8")

    def decode_names(self, data: bytes, name: str) -> str:
        """As `decode`, for a class list, whose language shows in the spelling of its names."""
        import chardet

        offered = "utf-8", "utf-16", "utf-32", *NAME_ENCODINGS
        found = chardet.detect(data, include_encodings=offered, max_bytes=len(data) + 1)
        taken = codecs.lookup(found["encoding"] or "utf-8").name
        if self.asked and not taken.startswith("utf"):
            [taken] = self.asked
        try:
            text = data.decode(taken)
        except UnicodeError:
            raise TrominoError(f"{name} is not text in {taken}; save it as CSV in UTF-8") from None
        self._examples[name] = _telling_names(text)
        return self._noted(text, name, taken)

    def _noted(self, text: str, name: str, taken: str) -> str:
        if "\0" in text:
            raise TrominoError(f"{name} is not plain text; save it as a text file in UTF-8")
        if not (text.isascii() or taken.startswith("utf") or taken in self.asked):
            self._guessed.setdefault(taken, []).append(name)
        return unix_lines(text)

    def notice(self) -> str:
        """One line on the encodings that had to be guessed, or nothing."""
        guesses = ", and ".join(
            f"{first}{f' and {len(rest):,} more' if rest else ''} as {encoding}"
            + "".join(
                f", reading {self._examples[n]}" for n in (first, *rest) if n in self._examples
            )
            for encoding, (first, *rest) in self._guessed.items()
        )
        return guesses and f"Not Unicode: took {guesses}. If that is wrong, give --encoding"


def _telling_names(text: str) -> str:
    """Each name that has a new letter, since a wrong guess may spoil only some of them.

    Here Turkish was taken for Western European. In Chinese, one name tells.

    >>> _telling_names("Gül,Ünal\\nGüler,Þahin\\n")
    "'Gül', 'Þahin'"
    """
    names, seen = [], set[str]()
    for field in re.split(r'[,;|"\t\r\n]', text):
        # From U+3000 on, all count as one letter.
        letters = {min(char, "\u3000") for char in field.lower() if not char.isascii()}
        if letters - seen:
            names.append(repr(one_line(field)))
            seen |= letters
    return ", ".join(names)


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


def printable(text: str) -> str:
    r"""Text that can't move a terminal's cursor or start a line.

    >>> print(printable("甲\x1b[2J\n"))
    甲\x1b[2J\n
    """
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def separator_of(text: str, among: str = SEPARATORS) -> str:
    """What stands between a table's fields: the commonest candidate, or else the first."""
    return max(among, key=text.count)


def name_of(source: Path) -> str:
    """What messages call a source."""
    return "standard input" if source == STANDARD_INPUT else str(source)


def read_bytes(source: Path, limit: int) -> bytes:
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
