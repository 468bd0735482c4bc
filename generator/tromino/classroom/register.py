"""Marking where each student was given a board of their own. A file in doubt is nobody's."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from tromino.classroom.clues import Index
from tromino.classroom.marking import Marks, Question, checked_question, unreadable
from tromino.classroom.roster import Assigned
from tromino.classroom.submissions import mark_file
from tromino.errors import TrominoError
from tromino.files.text import TextReader
from tromino.phrases import say


class Register:
    def __init__(
        self, students: Sequence[Assigned], question: Question, sources: Iterable[Path]
    ) -> None:
        self._question, self._language = question, question.language
        self._questions = {student: _own(question, student) for student in students}
        self._index = Index(self._questions, sources)
        self._dealt = Counter(student.hole for student in self._questions)
        self._seen: set[Assigned] = set()

    def mark(self, file: Path, reader: TextReader) -> tuple[Assigned | None, list[Marks]]:
        """Whose a file is, and its marks against that student's board."""
        sure, hinted = self._index.clues(file)
        owners = sure if len(sure) == 1 else {s for s in hinted if self._bears_out(s, file, reader)}
        if len(owners) != 1:
            return None, [unreadable(self._doubt(sure or hinted), self._question)]
        [owner] = owners
        self._seen.add(owner)
        return owner, mark_file(file, self._questions[owner], reader)

    def absent(self) -> list[Assigned]:
        """Those from whom no file has been marked."""
        return [student for student in self._questions if student not in self._seen]

    def called(self, students: Iterable[Assigned]) -> str:
        names = (
            str(each.student) or say("report.sheet", self._language, number=each.sheet)
            for each in students
        )
        return say("report.between", self._language).join(names)

    def _bears_out(self, student: Assigned, file: Path, reader: TextReader) -> bool:
        """Whether a file shows, unprompted, a hole that only this student was given."""
        question = self._questions[student]._replace(hole=None)
        return self._dealt[student.hole] == 1 and all(
            marks.hole == student.hole for marks in mark_file(file, question, reader)
        )

    def _doubt(self, suspects: set[Assigned]) -> str:
        names = self.called(student for student in self._questions if student in suspects)
        return say("report.in_doubt" if names else "report.nobodys", self._language, names=names)


def _own(question: Question, student: Assigned) -> Question:
    k = question.k if student.k is None else student.k
    if question.k not in (None, k):
        raise TrominoError(f"the table of holes has k = {k}, not {question.k}; give the same k")
    checked_question(k, student.hole, None, question.require)
    return question._replace(k=k, hole=student.hole)
