"""Sheets and keys on paper. Lengths are in points, and y runs up from the foot of the page."""

import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth

from tromino.classroom.pictures.exercises import exercise_scene
from tromino.classroom.sheets import Exercise, Sheet
from tromino.draw import palette
from tromino.errors import TrominoError, one_of
from tromino.export.fonts import Typeface
from tromino.export.pdf import new_canvas, paint
from tromino.model import tile_count
from tromino.phrases import say

PAPERS = {"a4": (210 * mm, 297 * mm), "letter": (612.0, 792.0)}
_MARGIN = 16 * mm
_GAP = 5 * mm
_TITLE, _HEADING, _BODY, _SMALL, _SMALLEST = 17, 13, 10, 8.5, 6
_LEADING = 1.5
_LARGEST_CELL = 17 * mm
_MAX_K_SHARING_A_PAGE = 3
# A line may break after a space or a Chinese character, but not before a closing mark.
_UNBROKEN = re.compile(r"（?(?:[^\s\u2e80-\uffef]+型?|\S)[，。、：；）]*\s*")


class Layout(NamedTuple):
    paper: str
    language: str
    title: str | None
    typeface: Typeface


def sheets_pdf(sheets: Sequence[Sheet], layout: Layout) -> bytes:
    return _Printer(layout, None).print(sheets)


def keys_pdf(sheets: Sequence[Sheet], layout: Layout, seed: str) -> bytes:
    """The same pages, solved. Only these show the seed, from which the keys can be made."""
    return _Printer(layout, seed).print(sheets)


class _Printer:
    def __init__(self, layout: Layout, seed: str | None) -> None:
        one_of("paper", layout.paper, PAPERS)
        self.layout, self.seed, self.solved = layout, seed, seed is not None
        self.title = layout.title or self._say("title")
        if self.solved:
            self.title = self._say("key_title", title=self.title)
        layout.typeface.font_for(self.title)
        self.stream = io.BytesIO()
        self.canvas = new_canvas(self.stream, self.title)
        self.canvas.setPageSize(PAPERS[layout.paper])
        self.right, self.top = (length - _MARGIN for length in PAPERS[layout.paper])
        self.width = self.right - _MARGIN

    def print(self, sheets: Sequence[Sheet]) -> bytes:
        for sheet in sheets:
            numbered = list(enumerate(sheet.exercises, 1))
            together = sheet.exercises[0].k <= _MAX_K_SHARING_A_PAGE
            pages = [numbered] if together else [[exercise] for exercise in numbered]
            for page, exercises in enumerate(pages, 1):
                top = self._head(sheet)
                share = (top - _MARGIN) / len(exercises)
                place = self._side_by_side if len(exercises) > 1 else self._whole_page
                for at, (number, exercise) in enumerate(exercises):
                    label = f"{number}. " if len(numbered) > 1 else ""
                    place(exercise, label, top - at * share, share)
                self._foot(sheet, page, len(pages))
                self.canvas.showPage()
        self.canvas.save()
        return self.stream.getvalue()

    def _head(self, sheet: Sheet) -> float:
        """The title, the name and the conventions. Returns the height at which they end."""
        y = self.top - 0.75 * _TITLE
        split = _MARGIN + 0.56 * self.width
        self._fitted(self.title, _MARGIN, y, _TITLE, split - _GAP - _MARGIN)
        start = self._write(self._say("name"), split, y, _SMALL, palette.INDEX) + 2 * mm
        name, student_id = sheet.student.name, sheet.student.id or sheet.student.username
        self._fitted(name, start + mm, y, 12, self.right - start - mm)
        if student_id:
            words = self._say("id", id=student_id)
            self._fitted(words, start + mm, y + 14, _SMALL, self.right - start - mm)
        self._rule(start, y - 4, palette.INK)
        convention = self._say("convention")
        return self._paragraph(convention, y - 12, self.width, _SMALL, palette.INDEX) - 9

    def _foot(self, sheet: Sheet, page: int, pages: int) -> None:
        y = _MARGIN - 6
        key = "page" if pages > 1 else "sheet"
        text = self._say(key, number=sheet.number, page=page, pages=pages)
        self._write(text, self.right - self._length(text, _SMALL), y, _SMALL, palette.INDEX)
        if self.solved:
            self._fitted(self._say("seed", seed=self.seed), _MARGIN, y, _SMALL, self.width / 2)

    def _side_by_side(self, exercise: Exercise, label: str, top: float, height: float) -> None:
        scene = exercise_scene(exercise, self.solved)
        size = min(height - _GAP, 0.58 * self.width, _LARGEST_CELL * scene.view.width)
        self._rule(_MARGIN, top, palette.GRID)
        self._task(exercise, label, top - _GAP / 2, self.width - size - 2 * _GAP)
        paint(self.canvas, scene, self.right - size, top - _GAP / 3, size)

    def _whole_page(self, exercise: Exercise, label: str, top: float, height: float) -> None:
        self._rule(_MARGIN, top, palette.GRID)
        end = self._task(exercise, label, top - _GAP / 2, self.width) - _GAP
        scene = exercise_scene(exercise, self.solved)
        size = min(self.width, end - (top - height) - _GAP, _LARGEST_CELL * scene.view.width)
        paint(self.canvas, scene, _MARGIN + (self.width - size) / 2, end, size)

    def _task(self, exercise: Exercise, label: str, y: float, width: float) -> float:
        task, k, (row, col) = exercise
        board = self._say("board", side=1 << k, row=row, col=col)
        steps = {"count": tile_count(k), "step": exercise.given, "next": exercise.given + 1}
        words = self._say(f"{task}_key" if self.solved else f"{task}_task", **steps)
        y = self._paragraph(label + self._say(task), y, width, _HEADING)
        y = self._paragraph(board, y, width, _BODY, palette.INDEX)
        return self._paragraph(words, y - 6, width, _BODY)

    def _say(self, key: str, **fields: object) -> str:
        return say(f"worksheet.{key}", self.layout.language, **fields)

    def _rule(self, left: float, y: float, colour: str) -> None:
        self.canvas.setStrokeColor(HexColor(colour))
        self.canvas.setLineWidth(0.5)
        self.canvas.line(left, y, self.right, y)

    def _paragraph(
        self, text: str, y: float, width: float, size: float, colour: str = palette.INK
    ) -> float:
        font = self.layout.typeface.font_for(text)
        for line in self._wrapped(text, width, size, font):
            y -= _LEADING * size
            self._write(line, _MARGIN, y, size, colour, font)
        return y

    def _wrapped(self, text: str, width: float, size: float, font: str | None) -> Iterator[str]:
        line = ""
        for word in _UNBROKEN.findall(text):
            if line and self._length((line + word).rstrip(), size, font) > width:
                yield line.rstrip()
                line = ""
            line += word
        yield line

    def _fitted(self, text: str, x: float, y: float, size: float, width: float) -> None:
        """One line, made smaller if it would be too long."""
        fitting = size * min(1, width / max(1, self._length(text, size)))
        if fitting < _SMALLEST:
            raise TrominoError(f"{text[:40]!r}... is too long for its line; shorten it")
        self._write(text, x, y, fitting)

    def _length(self, text: str, size: float, font: str | None = None) -> float:
        runs = self.layout.typeface.runs(text, font)
        return sum(stringWidth(run, name, size) for name, run in runs)

    def _write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str = palette.INK,
        font: str | None = None,
    ) -> float:
        self.canvas.setFillColor(HexColor(colour))
        for name, run in self.layout.typeface.runs(text, font):
            self.canvas.setFont(name, size)
            self.canvas.drawString(x, y, run)
            x += stringWidth(run, name, size)
        return x
