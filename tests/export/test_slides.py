"""The PowerPoint file round the pictures of `draw`."""

import io
import time
import zipfile

import pptx

import tromino
from support import pixels, referee
from tromino import export
from tromino.draw.scene import Scene, View
from tromino.draw.styles import Style
from tromino.export.powerpoint import writer


def test_the_file_is_the_same_at_any_time(tmp_path, monkeypatch):
    tiling = tromino.tile(2, (0, 1))
    (first,) = tiling.save(tmp_path / "first.pptx", frames="steps", width=200)
    tomorrow = time.time() + 100_000
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    (second,) = tiling.save(tmp_path / "second.pptx", frames="steps", width=200)
    assert first.read_bytes() == second.read_bytes()


def test_no_part_of_a_wide_file_says_that_it_is_4_by_3(tmp_path):
    (file,) = tromino.tile(1, (0, 1)).save(tmp_path / "f.pptx", width=200)
    with zipfile.ZipFile(file) as package:
        parts = [package.read(name) for name in package.namelist() if name.endswith(".xml")]
    assert any(b'<p:sldSz cx="12192000" cy="6858000"/>' in part for part in parts)
    assert not any(b"4x3" in part or b"4:3" in part for part in parts)


def test_each_slide_has_a_title_and_the_footers_that_a_template_fills(tmp_path):
    (file,) = tromino.tile(1, (0, 1)).save(tmp_path / "f.pptx", frames="steps", width=200)
    slides = pptx.Presentation(file).slides
    assert [slide.shapes.title.text for slide in slides] == [
        "2×2 board with the hole at row 0, column 1"
    ] * 2
    for slide in slides:
        kinds = {shape.placeholder_format.type.name for shape in slide.placeholders}
        assert kinds == {"TITLE", "FOOTER", "DATE", "SLIDE_NUMBER"}


def test_every_text_that_the_writer_is_given_stays_text():
    text = '<a b="c">&amp;'
    scene = Scene(View(0, 0, 1, 1, 16), None, (), text, text)
    (slide,) = pptx.Presentation(io.BytesIO(export.render(scene, "pptx"))).slides
    assert slide.shapes.title.text == text and slide.element.xpath(".//@descr") == [text]

    sheets = [writer.Sheet("obj", "", notes=(text,), section=name) for name in (text, "other")]
    start = writer.unthemed(sheets, writer.About(text, text, text))
    file = pptx.Presentation(io.BytesIO(writer.themed(start, Style())))
    assert file.core_properties.title == file.core_properties.author == text
    assert file.element.xpath(".//@name") == [text, "other"]
    slide = file.slides[0]
    assert slide.placeholders[11].text == slide.notes_slide.notes_text_frame.text == text


def test_slides_have_a_frame_each_with_alt_text_on_the_figures_background(tmp_path):
    tiling = tromino.tile(3, (1, 5))
    (file,) = tiling.save(tmp_path / "f.pptx", frames="levels", background="#1e1e2e", width=200)
    with zipfile.ZipFile(file) as package:
        assert b'bg1="dk1"' in package.read("ppt/slideMasters/slideMaster1.xml")
        assert b'<a:dk1><a:srgbClr val="1E1E2E"/>' in package.read("ppt/theme/theme1.xml")
    deck = pptx.Presentation(file)
    for level, slide in zip(range(4), deck.slides, strict=True):
        title, picture, *_ = slide.shapes
        assert f"after level {level} of 3" in picture.element.nvPicPr.cNvPr.get("descr")
        assert picture.width == picture.height and picture.top > title.top + title.height
    title = deck.slides.add_slide(deck.slide_layouts[1]).shapes.title
    assert 2 * title.left + title.width == deck.slide_width
    (file,) = tiling.save(tmp_path / "f.pptx", step=7)
    image = pixels.png_image(pptx.Presentation(file).slides[0].shapes[1].image.blob)
    tiles = referee.textbook_tiles(3, (1, 5))
    assert pixels.painted_cells(pixels.Picture(image, 8)) == set().union(*tiles[:7])
