"""Who gets which holes, and what the printed pages really show."""

import pypdfium2
import pytest
from PIL import ImageOps

from support.commands import need
from support.pixels import Picture, pdf_image, pdf_text
from support.referee import holes, textbook_matrix, textbook_tiles
from tromino import TrominoError
from tromino.classroom.pages import Layout, keys_pdf, sheets_pdf
from tromino.classroom.roster import Student
from tromino.classroom.sheets import TASKS
from tromino.classroom.sheets import deal as deal_to
from tromino.export import fonts


def deal(names, *options):
    return deal_to(list(map(Student, names)), *options)


def layout(paper="a4", language="en", font=None):
    return Layout(paper, language, None, fonts.Typeface(font))


def system_font(name, package):
    found = [file for file in fonts.system_fonts() if file.name == name]
    return need(found, f"install {package}")[0]


@pytest.mark.parametrize("k", [2, 3, 4])
def test_no_hole_comes_twice_until_all_are_used(k):
    sheets = deal([""] * 4**k, k, TASKS, "spring")
    for task in range(3):
        assert sorted(sheet.exercises[task].hole for sheet in sheets) == holes(k)
    for sheet in sheets:
        assert len({(e.hole[0] >> k - 1, e.hole[1] >> k - 1) for e in sheet.exercises}) == 3


def test_a_large_class_still_gets_different_sheets():
    assert len({sheet.exercises for sheet in deal([""] * 300, 3, TASKS, "1")}) == 300


def test_a_late_student_changes_nobody_elses_sheet_and_another_seed_does():
    assert deal(["a", "b", "c"], 3, TASKS, "7")[:2] == deal(["a", "b"], 3, TASKS, "7")
    assert deal(["a", "b"], 3, TASKS, "8") != deal(["a", "b"], 3, TASKS, "7")


def test_a_seed_gives_the_holes_that_it_gave_in_release_1_0_0():
    holes = [[each.hole for each in sheet.exercises] for sheet in deal([""] * 70, 3, TASKS, "1")]
    assert (holes[0], holes[69]) == ([(7, 4), (1, 2), (2, 7)], [(1, 4), (7, 3), (6, 7)])


def board_on(pdf):
    """The lone board on a page, read from its pixels."""
    page = pdf_image(pdf, 1400)
    return Picture(page.crop((0, page.height // 5, page.width, page.height * 9 // 10)), 8)


@pytest.mark.parametrize("task", TASKS)
def test_a_sheet_shows_the_question_and_its_key_the_answer(task):
    sheets = deal(["student-01"], 3, [task], "1")
    hole = sheets[0].exercises[0].hole
    tiles = textbook_tiles(3, hole)
    sheet_pdf, key_pdf = sheets_pdf(sheets, layout()), keys_pdf(sheets, layout(), "1")
    sheet, key = board_on(sheet_pdf), board_on(key_pdf)
    assert sheet.holes() == key.holes() == [hole]
    assert f"hole at {hole}" in pdf_text(sheet_pdf)
    assert sheet.tiles() == set({"tile": [], "finish": tiles[:7], "number": tiles}[task])
    labelled = {cell for cell in sheet.cells() if sheet.is_labelled(*cell)}
    assert labelled == set().union(*tiles[:7] if task == "finish" else [])
    assert key.tiles() == set(tiles)
    assert numbers_on(key_pdf, key) == textbook_matrix(3, hole)
    assert "Seed" in pdf_text(key_pdf) and "Seed" not in pdf_text(sheet_pdf)


def numbers_on(pdf, picture):
    page = pypdfium2.PdfDocument(pdf)[0]
    text, scale = page.get_textpage(), page.get_width() / 1400
    cell, top = picture.cell * scale, page.get_height() * 0.8 - picture.top * scale

    def number(row, col):
        x, y = picture.left * scale + col * cell, top - row * cell
        return int(text.get_text_bounded(x, y - cell, x + cell, y) or -1)

    return [[number(row, col) for col in range(8)] for row in range(8)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize(("k", "pages"), [(2, 1), (3, 1), (4, 3), (5, 3)])
def test_pages_keep_within_a_printers_margins(paper, size, k, pages):
    pdf = sheets_pdf(deal(["student " * 7], k, TASKS, "1"), layout(paper))
    document = pypdfium2.PdfDocument(pdf)
    assert [tuple(map(round, page.get_size())) for page in document] == [size] * pages
    for page in range(pages):
        left, top, right, bottom = ImageOps.invert(pdf_image(pdf, size[0], page)).getbbox()
        assert min(left, top, size[0] - right, size[1] - bottom) >= 34  # 12 mm


def test_chinese_and_accented_names_are_embedded_from_system_fonts():
    system_font("wqy-microhei.ttc", "fonts-wqy-microhei")
    system_font("DejaVuSans.ttf", "fonts-dejavu-core")
    names = ["学生甲", "Élève Ő", "Học sinh Ł", "学生 Ǻ Ա"]
    pdf = sheets_pdf(deal(names, 3, TASKS, "1"), layout(language="zh"))
    for page, name in enumerate(names):
        assert name in pdf_text(pdf, page) and "特殊方格" in pdf_text(pdf, page)
    assert pdf.count(b"/FontFile2") == pdf.count(b"/BaseFont") > 1


def test_a_chosen_font_is_used():
    font = system_font("wqy-microhei.ttc", "fonts-wqy-microhei")
    assert b"WenQuanYi" in sheets_pdf(deal([""], 2, TASKS, "1"), layout(font=font))


def test_a_missing_character_is_named(monkeypatch, tmp_path):
    (tmp_path / "broken.ttf").write_bytes(b"\0\1\0\0 not a font")
    monkeypatch.setattr(fonts, "system_fonts", lambda: [tmp_path / "broken.ttf"])
    with pytest.raises(TrominoError, match=r"no installed .* '学' \(U\+5B66\).* --font"):
        sheets_pdf(deal(["学生甲"], 2, TASKS, "1"), layout())


@pytest.mark.parametrize(("name", "words"), [("תלמיד", "cannot lay out"), ("x" * 200, "too long")])
def test_a_name_that_would_print_wrongly_is_refused(name, words):
    with pytest.raises(TrominoError, match=words):
        sheets_pdf(deal([name], 2, TASKS, "1"), layout())


def test_markup_in_a_name_stays_text():
    name = r"<b>a</b> (b) \c {d} %s"
    assert name in pdf_text(sheets_pdf(deal([name], 2, TASKS, "1"), layout()))
