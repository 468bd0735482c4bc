"""The Beamer file, compiled."""

import re

import pypdfium2
import pytest

from support import pixels, referee
from support.latex import compile_document
from tromino.lecture import deck
from tromino.lecture.outline import outline


def source_and_pages(*board, **options):
    lecture = deck.checked_lecture(*board, **options)
    pages = [page for part in outline(lecture) for slide in part.slides for page in slide.pages]
    return deck.render(lecture, "tex").decode(), pages


def compiled(folder, source):
    """With the program that the file names. Nothing may stick out, or be missing from a font."""
    pdf = compile_document(folder, source, re.match(r"% !TeX program = (\w+)", source)[1])
    log = (folder / "main.log").read_text("utf-8", "replace")
    assert not re.findall(r"(?:Overfull|Missing character).*", log)
    return pdf


def letters(text):
    return re.sub(r"\W", "", text)


def test_english_has_a_page_for_each_click_in_the_colours_named_at_the_top(tmp_path):
    source, pages = source_and_pages(2, (0, 2), hole_label="%#}^\\")
    assert source.startswith("% !TeX program = pdflatex\n")
    assert not re.search(r"\\(input|include)", source)
    assert source.rindex(r"\definecolor") < source.index(r"\usepackage{tikz}")
    pdf = compiled(tmp_path, source.replace("{tileC}{HTML}{C8551B}", "{tileC}{HTML}{008000}"))
    assert len(pypdfium2.PdfDocument(pdf)) == len(pages)
    for number, page in enumerate(pages):
        assert letters(page.title) in letters(pixels.pdf_text(pdf, number))
    names = [page.name for page in pages]
    assert "%#}" in pixels.pdf_text(pdf, names.index("matrix"))
    image = pixels.pdf_image(pdf, 960, names.index("answer")).crop((490, 70, 960, 500))
    board, tiles = pixels.Picture(image, 4), referee.textbook_tiles(2, (0, 2))
    assert pixels.colour_regions(board) >= {frozenset(tile) for tile in tiles}
    assert {board.colour(*cell) for cell in tiles[0]} == {(0, 0x80, 0)}


def test_a_dark_chinese_lecture_prints_as_a_short_handout_on_white(tmp_path):
    source, pages = source_and_pages(language="zh", code="java", background="#0b1f3a")
    assert source.startswith("% !TeX program = xelatex\n")
    pdf = compiled(tmp_path, source.replace("]{beamer}", ",handout]{beamer}"))
    printed = [page for page in pages if page.in_handout]
    assert len(pypdfium2.PdfDocument(pdf)) == -(-len(printed) // 4) <= 8
    for number, page in enumerate(printed):
        assert letters(page.title) in letters(pixels.pdf_text(pdf, number // 4))
    colours = pixels.pdf_image(pdf, 300).getcolors(100_000)
    assert max(colours)[1] == (255, 255, 255) and (0x0B, 0x1F, 0x3A) not in dict(
        map(reversed, colours)
    )


def test_the_notes_fit_on_their_pages(tmp_path):
    source, pages = source_and_pages(2, (0, 2))
    pdf = compiled(
        tmp_path, source.replace(r"% \setbeameroption{show only", r"\setbeameroption{show only")
    )
    document = pypdfium2.PdfDocument(pdf)
    for sheet, page in zip(document, pages, strict=True):
        on_the_page = sheet.get_textpage().get_text_bounded(0, 0, *sheet.get_size())
        assert letters(on_the_page).endswith(letters(page.notes[-1])[-8:]), page.name


@pytest.mark.parametrize(("label", "program"), [("洞", "xelatex"), ("α", "pdflatex")])
def test_a_holes_label_may_call_for_xelatex(label, program):
    source, _ = source_and_pages(2, (0, 2), hole_label=label)
    assert source.startswith(f"% !TeX program = {program}\n")
    assert ("{ctex}" in source) == (program == "xelatex")
