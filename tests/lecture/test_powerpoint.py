"""The .pptx, as python-pptx reads it and as LibreOffice draws it."""

import io
import posixpath
import re
import shutil
import subprocess
import time
import zipfile
from collections import Counter
from functools import cache
from itertools import combinations

import pptx
import pypdfium2
import pytest
from pptx.enum.shapes import MSO_SHAPE_TYPE, PP_PLACEHOLDER

from support import pixels, referee
from support.commands import need
from tromino.draw import palette
from tromino.export.powerpoint import masters
from tromino.lecture import deck
from tromino.lecture.outline import outline
from tromino.lecture.spans import of_words

THEME, MASTER = "ppt/theme/theme1.xml", "ppt/slideMasters/slideMaster1.xml"


@cache
def made(*board, **options):
    return deck.render(deck.checked_lecture(*board, **options), "pptx")


def parts_of(file):
    with zipfile.ZipFile(io.BytesIO(file)) as package:
        return {name: package.read(name) for name in package.namelist()}


def slides_of(file):
    return list(pptx.Presentation(io.BytesIO(file)).slides)


def pages_of(*board, **options):
    parts = outline(deck.checked_lecture(*board, **options))
    return [page for part in parts for slide in part.slides for page in slide.pages]


def test_words_are_in_placeholders_and_boards_are_shapes_with_alt_text():
    for slide, page in zip(slides_of(made()), pages_of(), strict=True):
        assert (
            slide.shapes.title.text.split() == "".join(s.text for s in of_words(page.title)).split()
        )
        assert slide.notes_slide.notes_text_frame.text.startswith("Time: ")
        offered = {each.placeholder_format.idx for each in slide.slide_layout.placeholders}
        for shape in slide.shapes:
            if shape.is_placeholder:
                assert shape.placeholder_format.idx in offered
                assert shape.text_frame.text or shape.name in ("Footer", "Date")
            else:
                assert shape.element.xpath("./*/p:cNvPr/@descr")[0]
                assert shape.shape_type in (MSO_SHAPE_TYPE.GROUP, MSO_SHAPE_TYPE.AUTO_SHAPE)
        assert slide.element.xpath(".//text()") == slide.element.xpath(".//a:t/text()")
        ids = slide.element.xpath(".//p:cNvPr/@id")
        assert len(ids) == len(set(ids))


def test_a_dark_deck_in_other_colours_differs_only_in_its_theme_and_master():
    look = {"background": "#0b1f3a", "colors": "#111111,#222222,#333333", "frame_color": "gold"}
    usual, dark = parts_of(made(2, (0, 1))), parts_of(made(2, (0, 1), **look))
    assert {name for name in usual if usual[name] != dark[name]} == {THEME, MASTER}
    slots = dict(re.findall(r'<a:(\w+)><a:srgbClr val="(\w+)"', dark[THEME].decode()))
    used = dict(re.findall(r' (bg1|tx1|tx2)="(\w+)"', dark[MASTER].decode()))
    assert [slots[used[role]] for role in ("bg1", "tx1", "tx2")] == ["0B1F3A", "FFFFFF", "FFD700"]
    assert [slots[f"accent{n}"] for n in (2, 3, 1)] == ["111111", "222222", "333333"]


@pytest.mark.parametrize(("board", "code"), [((2, (0, 1)), "c"), ((4, (14, 3)), "java")])
@pytest.mark.slow
def test_nothing_overlaps_or_leaves_the_slide_and_no_word_is_small(board, code):
    file = made(*board, code=code)
    assert len(file) < 1_000_000
    for slide in slides_of(file):
        shapes = [shape for shape in slide.shapes if shape.name != "Marked line"]
        boxes = [(s.left, s.top, s.left + s.width, s.top + s.height) for s in shapes]
        for left, top, right, bottom in boxes:
            assert 0 < left < right < 12_192_000 and 0 < top < bottom < 6_858_000
        for one, other in combinations(boxes, 2):
            assert min(one[2], other[2]) <= max(one[0], other[0]) or min(one[3], other[3]) <= max(
                one[1], other[1]
            ), slide.shapes.title.text
        small = ".//a:r[a:rPr/@sz<1800]/a:t/text()"
        assert re.fullmatch(r"[-\d]*", "".join(slide.element.xpath(small)))


def test_the_file_is_the_same_at_any_time(monkeypatch):
    first, tomorrow = made(2, (0, 1)), time.time() + 100_000
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    made.__wrapped__(2, (1, 1))  # The writer remembers its last deck.
    assert made.__wrapped__(2, (0, 1)) == first


def test_every_link_of_the_package_leads_to_a_member_with_a_type():
    parts = parts_of(made())
    typed = set(re.findall(r'PartName="/([^"]+)"', parts.pop("[Content_Types].xml").decode()))
    linked = {
        posixpath.normpath(posixpath.join(name.rpartition("_rels/")[0], target))
        for name, xml in parts.items()
        for target in re.findall(r'Target="([^"]+)"', xml.decode())
    }
    assert linked == typed == {name for name in parts if not name.endswith(".rels")}


def test_exponents_in_the_notes_survive_as_plain_text():
    notes = " ".join(slide.notes_slide.notes_text_frame.text for slide in slides_of(made()))
    assert "n = 2^k," in notes and "`" not in notes


def test_a_holes_label_stays_text():
    matrix = next(
        s for s in slides_of(made(2, (0, 1), hole_label="<`&`>")) if "matrix" in s.shapes.title.text
    )
    assert "<`&`>" in matrix.element.xpath(".//a:t/text()")


def test_the_author_and_the_course_are_text_on_the_title_slide_and_in_every_footer():
    author, course = "`A` & <b>$B$</b>", "[proof] {{ 2ᵏ }}"
    file = pptx.Presentation(io.BytesIO(made(parts="bug,end", author=author, course=course)))
    cover, *others = file.slides
    assert cover.placeholders[1].text.splitlines()[1:] == [course, author]
    assert file.core_properties.author == author
    footers = {PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.SLIDE_NUMBER}
    for each in file.slide_master, *file.slide_layouts, *others:
        assert footers <= {shape.placeholder_format.type for shape in each.placeholders}
    assert {slide.placeholders[11].text for slide in others} == {f"{course} · {author}"}


def with_accents(file, *accents):
    """As if a theme with these colours had been applied."""
    parts, stream = parts_of(file), io.BytesIO()
    for n, colour in enumerate(accents, 1):
        parts[THEME] = re.sub(
            rf'(?<=<a:accent{n}><a:srgbClr val=")\w+'.encode(), colour, parts[THEME]
        )
    with zipfile.ZipFile(stream, "w") as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return stream.getvalue()


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    """LibreOffice's PDFs of a small deck: under a theme of dark accents, and on a dark slide."""
    soffice = need(shutil.which("soffice"), "no soffice; install LibreOffice Impress and Carlito")
    folder = tmp_path_factory.mktemp("decks")
    decks = {
        "themed": with_accents(made(2, (0, 2)), b"002147", b"303030", b"8C1515"),
        "dark": made(2, (0, 2), background="#0b1f3a", language="zh", code="java"),
    }
    for name, file in decks.items():
        (folder / f"{name}.pptx").write_bytes(file)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [soffice, profile, "--headless", "--convert-to", "pdf", *(f"{n}.pptx" for n in decks)]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return {name: (folder / f"{name}.pdf").read_bytes() for name in decks}


class Board:
    """The board on one of the small deck's slides. It is found by its hole, at (0, 2)."""

    def __init__(self, pdf, name):
        number = [page.name for page in pages_of(2, (0, 2))].index(name)
        (figure,) = (s for s in slides_of(made(2, (0, 2)))[number].shapes if s.name == "Figure")
        hole = next(s for s in figure.shapes if s.element.xpath("./*/*/a:srgbClr[@val='000000']"))
        self.cell = hole.width.pt
        self.left, self.top = hole.left.pt - 2 * self.cell, hole.top.pt
        self.image = pixels.pdf_image(pdf, masters.WIDTH, number)

    def at(self, row, col):
        return round(self.left + col * self.cell), round(self.top + row * self.cell)

    def contrast(self, row, col, reach):
        """Between the darkest and the lightest pixels near a place."""
        box = *self.at(row - reach, col - reach), *self.at(row + reach, col + reach)
        greys = self.image.crop(box).convert("L").getextrema()
        return palette.contrast(*(f"#{bytes([grey] * 3).hex()}" for grey in greys))


def test_the_tiles_take_a_themes_colours(rendered):
    board = Board(rendered["themed"], "answer")
    colours = [
        {bytes(board.image.getpixel(board.at(row + 0.5, col + 0.5))).hex() for row, col in tile}
        for tile in referee.textbook_tiles(2, (0, 2))
    ]
    assert colours == [{"002147"}, {"303030"}, {"8c1515"}, {"8c1515"}, {"303030"}]


@pytest.mark.parametrize("theme", ["themed", "dark"])
def test_numbers_lines_and_the_hole_show_under_any_theme(rendered, theme):
    numbers, tiles = Board(rendered[theme], "matrix"), Board(rendered[theme], "answer")
    assert min(numbers.contrast(row + 0.5, col + 0.5, 0.3) for row, col in referee.holes(2)) >= 4.5
    assert tiles.contrast(0.5, 2.5, 0.3) > 7
    matrix = referee.textbook_matrix(2, (0, 2))
    edges = [(r + 0.5, c) for r in range(4) for c in (1, 2, 3) if matrix[r][c - 1] != matrix[r][c]]
    assert min(tiles.contrast(*edge, 0.1) for edge in edges) >= 3


@pytest.mark.parametrize(
    ("theme", "options"), [("themed", {}), ("dark", {"language": "zh", "code": "java"})]
)
def test_no_text_runs_out_of_its_placeholder(rendered, theme, options):
    document = pypdfium2.PdfDocument(rendered[theme])
    for sheet, slide in zip(document, slides_of(made(2, (0, 2), **options)), strict=True):
        text = sheet.get_textpage()
        for shape in slide.placeholders:
            left, top = shape.left.pt, masters.HEIGHT - shape.top.pt
            inside = text.get_text_bounded(left, top - shape.height.pt, left + shape.width.pt, top)
            assert not Counter("".join(shape.text_frame.text.split())) - Counter(inside), inside
            if shape.placeholder_format.type == PP_PLACEHOLDER.TITLE:
                boxes = map(text.get_rect, range(text.count_rects()))
                heights = [y for box in boxes for y in box[1::2] if box[1] > top - shape.height.pt]
                assert max(heights) - min(heights) < 1.5 * masters.TITLE_SIZE, inside
            if shape.name == "Code":
                assert len(inside.splitlines()) == len(shape.text_frame.paragraphs), inside
