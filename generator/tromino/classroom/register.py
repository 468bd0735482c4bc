"""Which student a file is from, where each was given a board of their own."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from tromino.classroom.marking import Marks, Question, checked_question
from tromino.classroom.roster import Assigned
from tromino.classroom.submissions import mark_file
from tromino.errors import TrominoError
from tromino.files.text import TextReader, plain

# Moodle and Canvas follow a student's name with numbers of their own.
_UPLOAD_NUMBER = re.compile(r"_(?:late_)?[0-9]+_", re.IGNORECASE)


class Register:
    """A file is a student's if it, or its folder, is named after them or their sheet."""

    def __init__(self, students: Sequence[Assigned], question: Question) -> None:
        self._questions = {student: _own(question, student) for student in students}
        self._exact: dict[str, set[Assigned]] = defaultdict(set)
        self._loose: dict[str, set[Assigned]] = defaultdict(set)
        for student in self._questions:
            sheet = _key(student.sheet)
            for key in {_key(student.name), sheet, sheet and f"sheet{sheet}"} - {""}:
                self._exact[key].add(student)
            for key in _spellings(student.name):
                self._loose[key].add(student)
        self._seen: set[Assigned] = set()

    def mark(self, file: Path, reader: TextReader) -> tuple[Assigned | None, list[Marks]]:
        """Whose a file is, and its marks against that student's board."""
        try:
            student = self._owner(file)
        except TrominoError as error:
            return None, [Marks((str(error),))]
        self._seen.add(student)
        return student, mark_file(file, self._questions[student], reader)

    def absent(self) -> list[Assigned]:
        """Those from whom no file has been marked."""
        return [student for student in self._questions if student not in self._seen]

    def _owner(self, file: Path) -> Assigned:
        by_file, by_folder = self._named(file.stem), self._named(file.parent.name)
        if not by_folder:  # An unpacked upload may have folders of its own.
            uploads = (self._uploaded(folder.name) for folder in file.parents)
            by_folder = next(filter(None, uploads), set())
        students = by_file & by_folder if by_file and by_folder else by_file | by_folder
        if by_folder and not students:
            # 1.txt under a student's name is their first exercise, not sheet 1.
            if not file.stem.isdigit() or _key(file.parent.name).removeprefix("sheet").isdigit():
                one, other = min(by_file, key=str).called, min(by_folder, key=str).called
                raise TrominoError(
                    f"its name points to {one} and its folder's to {other}; rename one of them"
                )
            students = by_folder
        if len(students) != 1:
            cause = "several students have its name" if students else "it is named after no student"
            raise TrominoError(f"{cause} in the table of holes; name it after its sheet's number")
        return next(iter(students))

    def _named(self, name: str) -> set[Assigned]:
        exact = self._exact.get(_key(name))
        return exact or self._loose.get(_unaccented(name)) or self._uploaded(name)

    def _uploaded(self, name: str) -> set[Assigned]:
        ends = [at for at in range(len(name)) if _UPLOAD_NUMBER.match(name, at)]
        return {each for at in ends for each in self._loose.get(_unaccented(name[:at]), ())}


def _own(question: Question, student: Assigned) -> Question:
    k = question.k if student.k is None else student.k
    if question.k not in (None, k):
        raise TrominoError(f"the table of holes has k = {k}, not {question.k}; give the same k")
    return checked_question(k, student.hole, k if question.judge else None, question.require)


def _key(name: str) -> str:
    """A name without what file names lose or gain: case, spaces, punctuation and leading zeros."""
    key = re.sub(r"[\W_]", "", plain(name).casefold())
    return re.sub("^(sheet)?0+", r"\1", key)


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    return _key("".join(char for char in letters if not unicodedata.combining(char)))


def _spellings(name: str) -> set[str]:
    """A name with the family name at either end.

    >>> sorted(_spellings("Family, Gíven"))
    ['familygiven', 'givenfamily']
    """
    words = name.replace(",", " ").split()
    return {_unaccented("".join(words[at:] + words[:at])) for at in range(len(words))} - {""}
