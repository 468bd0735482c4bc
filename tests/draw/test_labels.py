"""Superscripts, Greek and Chinese in labels, and labels that would hide each other."""

import itertools
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops

import tromino
from support import pixels
from support.commands import assert_refused, need, run, succeed
from support.figures import FORMATS, drawn
from support.latex import compile_latex
from tromino import TrominoError
from tromino.draw import lettering
from tromino.draw.picture import checked_picture
from tromino.draw.scene import Label
from tromino.draw.views import picture_scene
from tromino.export import fonts, typeset

TILING = tromino.tile(3, (1, 5))
SCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴷᴺᵝ₀₁₂₉₊₋ᵢⱼₖₙ"


@pytest.fixture
def no_installed_font(monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", list)
    typeset._typeface.cache_clear()
    yield
    typeset._typeface.cache_clear()


def chinese_font():
    found = [file for file in fonts.system_fonts() if file.name == "wqy-microhei.ttc"]
    return need(found, "no Chinese font; install fonts-wqy-microhei")[0]


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("text", "way"), [("Hᴴᴴ", -1), ("H₀₀", 1)])
def test_a_superscript_is_small_and_raised(tmp_path, format, text, way, no_installed_font):
    at = drawn(tmp_path, TILING, format, style="blank", label=f"4,0:7,3={text}")
    spots = itertools.product(range(567, 634), range(145, 256))
    ink = [(y, x) for y, x in spots if max(at(y / 100, x / 100)) < 90]
    left, right = min(x for _, x in ink), max(x for _, x in ink)
    base, script = ([y for y, x in ink if abs(x - end) < 18] for end in (left, right))
    assert max(script) - min(script) < 0.85 * (max(base) - min(base))
    assert way * (max(script) - max(base)) > 4


def test_greek_signs_and_scripts_need_no_installed_font(tmp_path, no_installed_font):
    text = "".join(sorted(lettering.BORROWED)) + SCRIPTS
    labels = [f"{n},0:{n},15={text[16 * n : 16 * n + 16]}" for n in range(16)]
    assert len(text) <= 256 and set("→Łź") <= set(text)
    tiling = tromino.tile(4, (1, 5))
    (file,) = tiling.save(tmp_path / "f.pdf", label=labels)
    ordinary = "".join(run.text for run in lettering.runs(text))
    assert squeezed(pixels.pdf_text(file.read_bytes())) == ordinary
    assert not set(tiling.svg(label=labels).partition("</desc>")[2]) & set(SCRIPTS)
    tiling.save(tmp_path / "f.tex", label=labels)
    compile_latex(tmp_path, "article", r"\usepackage{tikz}", r"\input{f}")
    assert "Missing character" not in (tmp_path / "main.log").read_text("latin-1")


@pytest.mark.parametrize("text", ["αΘω 2ᵏ⁻¹", "左上 A"])
def test_the_png_has_the_pdfs_letters(tmp_path, text):
    options = {"style": "blank", "label": f"4,0:7,7={text}", "width": 1600, "font": chinese_font()}
    png, pdf = (
        pixels.file_image(TILING.save(tmp_path / f"f.{format}", **options)[0], 1600)
        .resize((100, 100), Image.BOX)
        .crop((25, 68, 75, 82))
        for format in ("png", "pdf")
    )
    assert png.convert("L").getextrema()[0] < 120
    assert ImageChops.difference(png, pdf).convert("L").getextrema()[1] < 70


def test_a_script_is_not_interpreted():
    assert ">2^k_1<" in TILING.svg(label="0,0:3,3=2^k_1")


def test_chinese_through_an_installed_font(tmp_path):
    chinese_font()
    (file,) = TILING.save(tmp_path / "f.pdf", label="0,0:3,3=左上（A）")
    assert squeezed(pixels.pdf_text(file.read_bytes())) == "左上（A）"


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_chinese_with_no_font(tmp_path, format, no_installed_font):
    file, label = tmp_path / f"f.{format}", "0,0:3,3=左上"
    assert ">左上<" in TILING.svg(label=label) and "左上" in TILING.html(label=label)
    with pytest.raises(TrominoError, match=r"no installed .* '左' .* --font"):
        TILING.save(file, label=label)
    assert not file.exists()


def test_a_chosen_font(tmp_path, request):
    font = chinese_font()
    request.getfixturevalue("no_installed_font")
    (file,) = tromino.solve("2x3").save(tmp_path / "f.pdf", label="0,0=甲", font=font)
    assert b"WenQuanYi" in file.read_bytes()
    flags = "draw", 3, 1, 5, "--label", "0,0=甲", "-o", tmp_path / "f.png", "--font"
    assert_refused(run(*flags, pixels.VERA), "Vera.ttf lacks", "甲")
    assert_refused(run(*flags, "gone.ttf"), "no font file gone.ttf")


def test_chinese_in_tikz(tmp_path):
    said = succeed("draw", 3, 1, 5, "--label", "0,0:3,3=左上", "-o", tmp_path / "f.tex").stderr
    assert "XeLaTeX" in said and "ctex" in said
    need(shutil.which("xelatex"), "no xelatex; install TeX Live with XeLaTeX and ctex")
    source = r"\documentclass{article}\usepackage{ctex,tikz}\begin{document}\input{f}\end{document}"
    (tmp_path / "main.tex").write_text(source)
    command = ["xelatex", "-interaction=nonstopmode", "-halt-on-error", "main.tex"]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert "左上" in pixels.pdf_text((tmp_path / "main.pdf").read_bytes())


def placed(*labels):
    elements = picture_scene(checked_picture(3, (1, 5), label=labels)).elements
    return {each.text: each for each in elements if isinstance(each, Label)}


def test_two_labels_on_one_cell_take_a_line_each():
    first, second = placed("2,3=A", "2,3=B").values()
    assert (first.text, first.x, second.x) == ("A", 3.5, 3.5)
    reach = 0.65 * first.size
    assert 2 <= first.y - reach < first.y + reach <= second.y - reach < second.y + reach <= 3


def test_a_rectangles_label_makes_way_for_a_cells():
    labels = placed("4,4:6,6=big", "5,5=x")
    assert labels["x"] == placed("5,5=x")["x"]
    assert 0.65 * (labels["big"].size + labels["x"].size) <= abs(labels["big"].y - 5.5) < 1.2


def test_a_rows_label_moves_along_it_or_gives_a_warning():
    row = placed("5,4:5,6=row", "5,5=x")["row"]
    assert row.y == 5.5 and 4.3 < row.x < 4.8
    with pytest.warns(UserWarning, match="'row' overlaps 'y'"):
        placed("5,4:5,6=row", "5,4=x", "5,5=y", "5,6=z")
