"""Every kind of page, at both widths, light and dark."""

import re

import pypdfium2
import pytest

from support import pixels
from support.accessibility import OVERFLOW, assert_accessible
from support.browser import board_picture, click_cell

PAGES = [
    "index.html",
    "algorithm.html",
    "viewer.html?k=4&row=5&col=9&step=30",
    "puzzle.html",
    "check.html",
    "gallery/index.html",
    "gallery/k3.html",
    "gallery/k6.html",
    "gallery/k5-r12.html",
    "variants/index.html",
    "variants/counting.html",
    "manual/notes.html",
    "manual/classroom.html",
    "404.html",
    "zh/index.html",
    "zh/algorithm.html",
    "zh/viewer.html?k=99",
    "zh/puzzle.html",
    "zh/teach.html",
]


@pytest.mark.parametrize("path", PAGES)
def test_accessible_with_no_sideways_scroll(visit, path):
    page = visit(path)
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    for width in 320, 1280:
        for colours in "light", "dark":
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(color_scheme=colours)
            assert page.evaluate(OVERFLOW) == 0
            assert_accessible(page)


@pytest.mark.parametrize(
    ("path", "act"),
    [
        ("check.html", lambda page: page.select_option("#example", "offset")),
        ("zh/check.html", lambda page: page.select_option("#example", "right")),
        ("puzzle.html?tiles=0.108.219", lambda page: page.click("#hint")),
        ("viewer.html?step=7&by=split#kind-animation", lambda page: page.fill("#row", "99")),
    ],
    ids=["faults", "right", "hint", "divide"],
)
def test_accessible_in_use(visit, path, act):
    page = visit(path)
    act(page)
    for width, colours in (320, "dark"), (1280, "light"):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=colours)
        assert page.evaluate(OVERFLOW) == 0
        assert_accessible(page)


@pytest.mark.parametrize("path", ["algorithm.html", "check.html", "variants/dominoes.html"])
def test_no_picture_is_taller_than_a_phone_on_its_side(visit, path):
    page = visit(path, width=844, height=340)
    if path == "check.html":
        page.select_option("#example", "right")
    pictures = page.locator("figure img, .board, .printed")
    assert 250 < max(pictures.evaluate_all("all => all.map(each => each.offsetHeight)")) <= 340


def test_the_other_pages_fit_a_phone_and_load_from_disk(visit, site):
    page = visit("index.html", "file", 375)
    for file in sorted(site.rglob("*.html")):
        if "-r" not in file.stem:
            page.goto(file.as_uri())
            assert page.evaluate(OVERFLOW) == 0, file


def test_the_gallery_works_without_javascript(visit, scheme):
    page = visit("index.html", scheme, java_script_enabled=False)
    assert page.locator("#hero img").is_visible()
    for name in "Browse the gallery", "64×64", "Row 12", "(12, 40)":
        page.get_by_text(name, exact=True).click()
    page.wait_for_url("**/figures/k6/r12-c40.svg")


def test_the_home_pages_board_can_be_touched(visit):
    page = visit("index.html")
    click_cell(page, 16, 12, 3)
    assert board_picture(page, 16).holes() == [(12, 3)]
    page.get_by_role("link", name="Watch this board").click()
    page.wait_for_url("**/viewer.html?k=4&row=12&col=3&step=0")


def test_the_language_switch_keeps_the_place(visit, scheme):
    page = visit("algorithm.html#example", scheme)
    page.click("#forward")
    page.click(".switch")
    page.wait_for_url("**/zh/algorithm.html?k=3&row=1&col=5&step=1#example")
    assert "1 号骨牌" in page.inner_text("#told")


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("manual/lecture.html#beamer", "zh/manual/index.html#lecture"),
        ("manual/index.html#install", "zh/manual/index.html#install"),
        ("manual/performance.html#method", "zh/manual/index.html"),
        ("index.html#go-further", "zh/index.html#go-further"),
    ],
)
def test_the_language_switch_keeps_the_subject_there_and_back(
    visit, roots, scheme, english, chinese
):
    page = visit(english, scheme)
    for address in chinese, english, chinese:
        page.click(".switch")
        page.wait_for_url(roots[scheme] + address)
        assert page.locator(":target").count() == ("#" in address)
    page.go_back()
    page.wait_for_url(roots[scheme] + english)


@pytest.mark.parametrize(
    ("chinese", "english"),
    [
        ("zh/manual/index.html#lecture", "manual/lecture.html"),
        ("zh/variants/straight.html#_2", "variants/straight.html#colour-the-diagonals"),
    ],
)
def test_a_chinese_section_switches_to_its_own_subject(visit, roots, chinese, english):
    page = visit(chinese)
    page.click(".switch")
    page.wait_for_url(roots["http"] + english)


@pytest.mark.parametrize(("program", "paper"), [("python", "A4"), ("java", "Letter"), ("c", "A4")])
def test_printing_parts_no_function_and_no_exercise(visit, program, paper):
    pdf = visit(f"algorithm.html#program-{program}").pdf(format=paper)
    sheets = [pixels.pdf_text(pdf, n) for n in range(len(pypdfium2.PdfDocument(pdf)))]
    # The function calls itself twice in each of its four cases.
    [function] = [sheet for sheet in sheets if "size == 1" in sheet and "dr >= tr" in sheet]
    assert len(re.findall(r"ChessBoard\(tr[^()]*, s\)", function)) == 8
    exercises = "\f".join(sheets).rpartition("Exercises")[2].split("\f")
    counts = [(len(re.findall(r"(?m)^\d\. ", each)), each.count("Answer")) for each in exercises]
    assert all(asked == answered for asked, answered in counts) and sum(n for n, _ in counts) >= 6


# The signs of the page's prose that have the start or end of a line beside them.
PARTED_SIGNS = """() => {
  const texts = document.createTreeWalker(document.querySelector(".prose"), NodeFilter.SHOW_TEXT);
  const parted = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest("pre, code, script")) continue;
    for (const { index, 0: found } of text.data.matchAll(/\\S?\\s[=+−×≥]\\s\\S?|\\d×\\d/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + found.length);
      if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) parted.push(found);
    }
  }
  return parted;
}"""


@pytest.mark.parametrize("path", ["algorithm.html", "zh/algorithm.html", "variants/shapes.html"])
def test_no_line_ends_inside_a_formula(visit, path):
    page = visit(path)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    for width in 320, 375, 414, 680:
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(PARTED_SIGNS) == [], width


def test_printing_drops_the_controls_and_unfolds_the_answers(visit):
    pdf = visit("algorithm.html", color_scheme="dark").pdf(print_background=True)
    text = " ".join(pixels.pdf_text(pdf, n) for n in range(len(pypdfium2.PdfDocument(pdf))))
    assert "leaves remainder 1" in text and "Tile by tile" not in text and "Variants" not in text
    assert pixels.pdf_image(pdf, 200).getpixel((100, 30)) != (0x1A, 0x18, 0x16)


def test_a_phone_has_the_lessons_contents(visit):
    page = visit("algorithm.html", width=375, java_script_enabled=False)
    page.click(".folded summary")
    page.click(".folded a[href='#example']")
    page.wait_for_url("**#example")
    assert not page.is_visible(".find")


def test_the_missing_part_of_a_board_is_the_page(visit):
    page = visit("variants/shapes.html", color_scheme="dark")
    for name, gap, cell in ("l-board-6", (3, 1), (1, 3)), ("t-board-6x9", (0.5, 3), (2, 3)):
        shot = pixels.png_image(page.locator(f"img[src$='{name}.svg']").first.screenshot())
        missing, tiled = (
            shot.getpixel((shot.width * x / 4 + 9, shot.height * y / 4 + 9))[:3]
            for x, y in (gap, cell)
        )
        assert missing == (0x1A, 0x18, 0x16) != tiled


CAPTION_LINES = """() => [...document.querySelectorAll("figcaption")].flatMap((caption) => {
  const tops = [...caption.childNodes].filter((node) => node instanceof Text).flatMap((node) =>
    node.data.split("").map((sign, at) => {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      return [sign, range.getBoundingClientRect().bottom];
    }));
  return tops.map(([sign, top], n) => (n && top - tops[n - 1][1] > 9 ? "|" : "") + sign).join("");
})"""


@pytest.mark.parametrize("path", ["zh/algorithm.html", "zh/variants/rectangles.html"])
def test_chinese_captions_break_between_words(visit, path):
    captions = " ".join(visit(path, width=340).evaluate(CAPTION_LINES))
    assert "|" in captions
    for word in "子棋盘", "骨牌", "特殊方格", "覆盖", "位置":
        assert captions.count(word) == captions.replace("|", "").count(word)
