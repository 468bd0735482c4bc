"""Whom a file's path points to, by one rule for every upload system.

Sure clues are a long ID, a name that stands apart from other words and, where those leave a choice,
a sheet's number as the whole name of what was handed in. Any other number or name is only a hint:
it may be an exercise's, a copy's, or part of a longer name.
"""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from tromino.classroom.roster import Assigned, is_east_asian
from tromino.classroom.submissions import BLACKBOARD_UPLOAD, absolute
from tromino.files.text import plain

_SHORTEST_SURE_ID = 5
"""A shorter one could be a year or an exercise, so it counts as a sheet's number does."""

_Students = set[Assigned]


class Clues(NamedTuple):
    sure: _Students
    """The owner, if it is just one. Several are namesakes, or clues that disagree."""
    hinted: _Students


class Index:
    """The students, by what a path may call them. `sources` are the paths given to be marked."""

    def __init__(self, students: Iterable[Assigned], sources: Iterable[Path]) -> None:
        self._inbox = _shared_folder(sources)
        self._as_listed: dict[str, _Students] = defaultdict(set)
        self._names: dict[str, _Students] = defaultdict(set)
        self._numbers: dict[str, _Students] = defaultdict(set)
        self._ids: set[str] = set()
        self._usernames: dict[str, _Students] = defaultdict(set)
        for student in students:
            sheets = {_key(student.sheet), _key(f"sheet {student.sheet}")} - {"", "sheet"}
            # A sheet without a name is called "sheet 3".
            name = student.name or (student.sheet and f"sheet {student.sheet}")
            self._as_listed[_key(name, accents=True)].add(student)
            codes = {_key(student.id), _key(student.username)} - {""}
            self._ids |= {key for key in codes if len(re.findall(r"\d", key)) >= _SHORTEST_SURE_ID}
            self._usernames[(student.username or student.id).casefold()].add(student)
            for key in {*_spellings(name), *codes, *sheets} - {""}:
                is_short = len(key) < _SHORTEST_SURE_ID and re.search(r"\d", key)
                is_number = is_short or (key in sheets and student.name)
                (self._numbers if is_number else self._names)[key].add(student)

    def clues(self, file: Path) -> Clues:
        path = file.with_name(file.stem) if file.name else file
        handed_in = absolute(path).parts[len(self._inbox.parts) :]
        parts = self._inbox.name, *handed_in
        runs = [run for part in parts for run in _runs(part)]
        among_words = {s for key, apart in runs if not apart for s in self._names.get(key, ())}
        hinted = among_words.union(*(self._numbers.get(key, ()) for key, _ in runs))
        numbered = [self._numbers.get(_key(part), set()) for part in parts]
        # In 2/1.txt, or 2/NAME_final.txt, the 2 may be the exercise's.
        is_alone = handed_in and numbered[1] == among_words.union(*numbered)
        by_number = numbered[1] if is_alone else set()
        named = [each for part in _without_home(path).parts for each in self._named(part)]
        if not named:
            return Clues(by_number, hinted)
        agreed = set.intersection(*named)
        return Clues(agreed & by_number or agreed or set.union(*named), agreed & hinted)

    def _named(self, part: str) -> list[_Students]:
        # Blackboard puts the username between words of the teacher's and of the student's.
        if upload := BLACKBOARD_UPLOAD.match(part):
            words = upload[1].casefold().split("_")
            endings = ("_".join(words[at:]) for at in range(len(words)))
            if owners := next(filter(None, map(self._usernames.get, filter(None, endings))), None):
                return [owners]
        # Spelt just as in the list, it is not the student whose names are the other way round.
        if _key(part) in self._names and (exact := self._as_listed.get(_key(part, accents=True))):
            return [exact]
        sure = (key for key, apart in _runs(part) if apart or key in self._ids)
        return [self._names[key] for key in sure if key in self._names]


def _shared_folder(sources: Iterable[Path]) -> Path:
    first, *others = (absolute(at if os.path.isdir(at) else at.parent) for at in sources)  # noqa: PTH112
    shared = (at for at in (first, *first.parents) if all(o.is_relative_to(at) for o in others))
    return next(shared, Path(first.anchor))


def _without_home(path: Path) -> Path:
    """The teacher's own account may be called what a student is."""
    home = os.path.expanduser("~")  # noqa: PTH111 (Path.home raises without a home)
    return path.relative_to(home) if path.is_relative_to(home) else path


def _words(text: str, accents: bool = False) -> list[str]:
    """Runs of letters or digits, without what file names lose: case, accents and leading zeros."""
    text = plain(text).casefold()
    if not accents:
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(char for char in letters if not unicodedata.combining(char))
    # The number in Moodle's NAME_12345_assignsubmission is its own count, and nobody's ID.
    text = re.sub(r"_\d+_assignsubmission", "_0_assignsubmission", text)
    # Canvas puts LATE between a name and its numbers.
    words = re.findall(r"\d+|[^\W\d_]+", re.sub(r"_late_(?=\d)", "_", text))
    return [word.lstrip("0") or "0" for word in words]


def _joined(words: Sequence[str]) -> str:
    """Words run together, as in a file's name. Two numbers stay two: 1 (1) is not 11."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def _key(text: str, accents: bool = False) -> str:
    return _joined(_words(text, accents))


def _runs(text: str) -> Iterator[tuple[str, bool]]:
    """Each run of words, and whether it stands apart: with a number or nothing at each end.

    >>> [key for key, apart in _runs("Given Family_07") if apart]
    ['givenfamily', 'givenfamily7', '7']
    """
    words = _words(text)
    padded = ["0", *words, "0"]
    breaks = [padded[at].isdigit() or padded[at + 1].isdigit() for at in range(len(words) + 1)]
    for start, end in combinations(range(len(words) + 1), 2):
        yield _joined(words[start:end]), breaks[start] and breaks[end]


def _spellings(name: str) -> set[str]:
    """A name with the family name at either end.

    >>> sorted(_spellings("Family, Gíven")), "生甲学" in _spellings("学生甲")
    (['familygiven', 'givenfamily'], True)
    """
    words = name.replace(",", " ").split()
    if len(words) == 1 and is_east_asian(name) and name.isalpha():
        words = list(name)
    return {_key(" ".join(words[at:] + words[:at])) for at in range(len(words))}
