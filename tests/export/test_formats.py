from xml.etree import ElementTree

import pypdfium2
import pytest

import tromino
from support import pixels, referee
from support.latex import compile_latex

TILING = tromino.tile(3, (1, 5))
MATRIX = referee.textbook_matrix(3, (1, 5))
LABELS = sorted([str(n) for row in MATRIX for n in row] + [str(n) for n in range(8)] * 2)


@pytest.mark.parametrize("style", ["color", "numbered", "outline", "depth", "blank"])
def test_svg_uses_only_what_every_renderer_draws(style):
    root = ElementTree.fromstring(tromino.tile(5, (1, 5)).svg(style=style))
    tags = {element.tag.rpartition("}")[2] for element in root.iter()}
    assert (
        {"title", "desc"} <= tags <= {"svg", "title", "desc", "rect", "g", "path", "circle", "text"}
    )
    attributes = {name for element in root.iter() for name in element.attrib}
    assert not attributes & {"id", "class", "style", "dy", "dominant-baseline", "vector-effect"}
    assert int(root.get("width")) == int(root.get("height")) > 300
    assert root.get("viewBox")


def test_a_k6_svg_is_small():
    assert len(tromino.tile(6, (12, 40)).svg().encode()) < 10_000


def test_png_is_sharp_by_default_and_takes_a_width(tmp_path):
    assert pixels.file_image(TILING.save(tmp_path / "f.png")[0], None).size == (1600, 1600)
    assert pixels.file_image(TILING.save(tmp_path / "f.png", width=333)[0], None).size == (333, 333)


def test_pdf_is_vector_and_its_numbers_are_in_their_cells(tmp_path):
    content = TILING.save(tmp_path / "f.pdf", style="numbered")[0].read_bytes()
    page = pypdfium2.PdfDocument(content)[0]
    assert pypdfium2.raw.FPDF_PAGEOBJ_IMAGE not in {thing.type for thing in page.get_objects()}
    picture = pixels.Picture(pixels.pdf_image(content, 900), 8)
    scale, text = page.get_width() / 900, page.get_textpage()
    for r, c in picture.cells():
        left = (picture.left + c * picture.cell) * scale
        top = page.get_height() - (picture.top + r * picture.cell) * scale
        size = picture.cell * scale
        assert text.get_text_bounded(left, top - size, left + size, top).strip() == str(
            MATRIX[r][c]
        )


def test_a_pdf_of_steps_has_a_page_for_each(tmp_path):
    content = TILING.save(tmp_path / "f.pdf", frames="steps")[0].read_bytes()
    tiles = referee.textbook_tiles(3, (1, 5))
    for step in range(22):
        picture = pixels.Picture(pixels.pdf_image(content, 500, step), 8)
        assert pixels.painted_cells(picture) == set().union(*tiles[:step])


def test_tikz_fits_a_slide(tmp_path):
    TILING.save(tmp_path / "a.tex", style="numbered")
    compile_latex(tmp_path, "beamer", r"\usepackage{tikz}", r"\begin{frame}{A}\input{a}\end{frame}")
    assert b"Overfull" not in (tmp_path / "main.log").read_bytes()


def test_tikz_compiles_to_the_same_board(tmp_path):
    TILING.save(tmp_path / "a.tex", style="numbered")
    TILING.save(tmp_path / "b.tex", step=7)
    tromino.tile(6, (12, 40)).save(tmp_path / "c.tex")
    body = r"\input{a}\newpage\input{b}\newpage\input{c}"
    pdf = compile_latex(tmp_path, "article", r"\usepackage{tikz}\pagestyle{empty}", body)
    numbered, step = (pixels.Picture(pixels.pdf_image(pdf, 2600, page), 8) for page in (0, 1))
    tiles = referee.textbook_tiles(3, (1, 5))
    assert (numbered.tiles(), numbered.holes()) == (set(tiles), [(1, 5)])
    assert sorted(pixels.pdf_text(pdf).split()) == LABELS
    assert pixels.painted_cells(step) == set().union(*tiles[:7])
    assert pixels.Picture(pixels.pdf_image(pdf, 3000, 2), 64).holes() == [(12, 40)]


def test_what_is_added_above_a_tikz_board_shows(tmp_path):
    (file,) = TILING.save(tmp_path / "a.tex")
    dot = r"\fill[green] (4,-1) circle[radius=0.5];\end{tikzpicture}"
    file.write_text(file.read_text("utf-8").replace(r"\end{tikzpicture}", dot), "utf-8")
    image = pixels.pdf_image(
        compile_latex(tmp_path, "article", r"\usepackage{tikz}", r"\input{a}"), 600
    )
    assert (0, 255, 0) in {colour for _, colour in image.getcolors(1 << 20)}
