"""The Beamer file, compiled."""

import re
import shutil
import subprocess

import pypdfium2
import pytest

from support import pixels, referee
from support.commands import need
from support.latex import compile_document
from tromino.lecture import deck
from tromino.lecture.outline import outline
from tromino.lecture.spans import flat

AUTHOR, COURSE = r"Ann \and Bo_b {&} O'Neil--Ré", "[CS~1] 100% $x^2$ #1 <<a>>"


def source_and_pages(*board, **options):
    lecture = deck.checked_lecture(*board, **options)
    pages = [page for part in outline(lecture) for slide in part.slides for page in slide.pages]
    return deck.render(lecture, "tex").decode(), pages


def compiled(folder, source, passes=1):
    """With the program that the file names. Nothing may stick out, or be missing from a font."""
    for _ in range(passes):
        pdf = compile_document(folder, source, re.match(r"% !TeX program = (\w+)", source)[1])
    log = (folder / "main.log").read_text("utf-8", "replace")
    assert not re.findall(r"(?:Overfull|Missing character).*", log)
    return pdf


def letters(text):
    return re.sub(r"\W", "", text)


def test_english_has_a_page_for_each_click_in_the_colours_named_at_the_top(tmp_path):
    source, pages = source_and_pages(2, (0, 2), hole_label="%#}^\\", author=AUTHOR, course=COURSE)
    assert source.startswith("% !TeX program = pdflatex\n")
    assert not re.search(r"\\(input|include)", source)
    assert source.rindex(r"\definecolor") < source.index(r"\begin{document}")
    pdf = compiled(tmp_path, source.replace("{tileC}{HTML}{C8551B}", "{tileC}{HTML}{008000}"))
    assert len(pypdfium2.PdfDocument(pdf)) == len(pages)
    for number, page in enumerate(pages):
        text = "".join(pixels.pdf_text(pdf, number).split())
        assert letters(flat(page.title)) in letters(text)
        # A font may give its own form of an accent or a quotation mark.
        assert "Ann\\andBo_b{&}O" in text and "Neil--R" in text and "#1<<a>>" in text
        assert "[CS" in text and "1]100%$x" in text
    names = [page.name for page in pages]
    assert "%#}" in pixels.pdf_text(pdf, names.index("matrix"))
    image = pixels.pdf_image(pdf, 960, names.index("answer")).crop((510, 60, 960, 500))
    board, tiles = pixels.Picture(image, 4), referee.textbook_tiles(2, (0, 2))
    assert pixels.colour_regions(board) >= {frozenset(tile) for tile in tiles}
    assert {board.colour(*cell) for cell in tiles[0]} == {(0, 0x80, 0)}


def test_a_dark_chinese_lecture_prints_as_a_short_handout_on_white(tmp_path):
    source, pages = source_and_pages(language="zh", code="java", background="#0b1f3a")
    assert source.startswith("% !TeX program = xelatex\n")
    pdf = compiled(tmp_path, source.replace("]{beamer}", ",handout]{beamer}"))
    printed = [page for page in pages if page.in_handout]
    assert len(pypdfium2.PdfDocument(pdf)) == -(-len(printed) // 4) <= 9
    for number, page in enumerate(printed):
        assert letters(flat(page.title)) in letters(pixels.pdf_text(pdf, number // 4))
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
        assert letters(on_the_page).endswith(letters(flat(page.notes[-1]))[-8:]), page.name


@pytest.mark.parametrize("ratio", [43, 169])
@pytest.mark.parametrize("theme", ["Warsaw", "Madrid", "Berkeley"])
@pytest.mark.slow
def test_nothing_sticks_out_under_another_theme_or_shape(tmp_path, theme, ratio):
    source, _ = source_and_pages(2, (0, 2), code="java", indices=1, author="Ann", course="CS 1")
    source = source.replace("usetheme{default}", f"usetheme{{{theme}}}")
    # The handout's frames have every layout, and are fewer.
    source = re.sub(r"(?s)\\begin\{frame\}<handout:0>.*?\\end\{frame\}", "", source)
    # Warsaw's head lists the sections, and so has its height only at the second pass.
    passes = 2 if theme == "Warsaw" else 1
    pdf = compiled(tmp_path, source.replace("aspectratio=169", f"aspectratio={ratio}"), passes)
    width, height = pypdfium2.PdfDocument(pdf)[1].get_size()
    assert width / height == pytest.approx({43: 4 / 3, 169: 16 / 9}[ratio])


def test_the_frames_come_soon_and_their_formulas_are_mathematics():
    source, _ = source_and_pages()
    assert source.count("\n", 0, source.index(r"\begin{frame}")) < 100
    assert r"\item The board is $2^{k} \times 2^{k}$. Here $k = 3$." in source
    assert r"\item<4-> By $P(k - 1)$, each" in source and "{$2^{k-1}$}" in source
    frames = re.sub(r"% .*|\\codeline.*", "", source.partition(r"\begin{document}")[2])
    words = re.sub(r"\$.*?\$", "", frames)
    assert not re.search(r"textsuperscript|\\times|\\Theta|\b[kc]\b|\b[PTW]\(", words)


@pytest.mark.parametrize(
    ("options", "program"),
    [
        ({"hole_label": "洞"}, "xelatex"),
        ({"hole_label": "α"}, "pdflatex"),
        ({"author": "张三"}, "xelatex"),
        ({"course": "Matemática"}, "pdflatex"),
    ],
)
def test_a_lecturers_own_text_may_call_for_xelatex(options, program):
    source, _ = source_and_pages(2, (0, 2), parts="bug", **options)
    assert source.startswith(f"% !TeX program = {program}\n")
    assert ("{ctex}" in source) == (program == "xelatex")


@pytest.mark.parametrize("options", [{"language": "zh"}, {"author": "张三"}])
def test_pdflatex_stops_at_once_with_the_sentence_that_opens_the_file(tmp_path, options):
    source, _ = source_and_pages(parts="end", **options)
    (tmp_path / "main.tex").write_text(source, "utf-8")
    pdflatex = need(shutil.which("pdflatex"), "no pdflatex; install TeX Live")
    command = [pdflatex, "-interaction=nonstopmode", "main.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    sentence = source.splitlines()[1].removeprefix("% ").rstrip(".")
    (error,) = re.findall(r"(?m)^! (.*?)\.*$", done.stdout.decode(errors="replace"))
    assert done.returncode and error == sentence and "XeLaTeX" in sentence
