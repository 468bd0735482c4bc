"""Making a figure in the viewer: its look, its marks, and its files."""

import re
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from PIL import Image, ImageChops

from support import pixels
from support.browser import WCAG_AA, choose_picture, download
from support.latex import compile_document
from support.sites import BASE_URL
from tromino import tile
from tromino.draw import palette
from tromino.player.data import PALETTES

VIEWER = "viewer.html?k=3&row=1&col=5"


def unfolded(visit, path=VIEWER, *scheme, **options):
    page = visit(path, *scheme, **options)
    page.click("#look summary")
    page.wait_for_selector("#pointing svg")
    return page


def point(page, row, col, tap=False):
    page.locator("#pointing").scroll_into_view_if_needed()
    x, y = page.evaluate(
        f"""(({{x, y}}) => [x, y])(new DOMPoint({col + 0.5}, {row + 0.5})
            .matrixTransform(document.querySelector('#pointing g').getScreenCTM()))"""
    )
    (page.touchscreen.tap if tap else page.mouse.click)(x, y)


def link(page):
    return page.inner_text("#view-link").partition("?")[2]


def test_it_is_folded_away_even_when_a_link_has_a_look(visit):
    page = visit(f"{VIEWER}&background=navy")
    assert page.is_hidden("#palettes") and page.is_visible("#look summary")


@pytest.mark.parametrize("touch", [False, True])
def test_a_lecturer_makes_a_figure(visit, scheme, touch, tmp_path):
    phone = {"width": 375, "height": 700, "has_touch": True, "is_mobile": True} if touch else {}
    page = unfolded(visit, VIEWER, scheme, **phone)
    page.select_option("#style", "numbered")
    page.check("#palette-night")
    page.check("#background-dark")
    page.select_option("#indices", "1")
    page.fill("#hole-label", "0")
    point(page, 3, 7, touch)
    point(page, 0, 4, touch)
    assert page.input_value("#cells") == "1,5:4,8"
    page.click("#add-highlight")
    point(page, 6, 1, touch)
    page.fill("#label-text", "A.")
    page.click("#add-label")
    look = "background=0b1f3a&indices=1&hole_label=0&highlight=0,4:3,7&label=6,1=A."
    assert link(page) == f"k=3&row=1&col=5&style=numbered&colors=33456b,5f86b8,ffc857&{look}"
    assert look in page.inner_text("#embed").replace("&amp;", "&")
    assert page.is_hidden("#permanent") and page.locator("#share .actions a[href]").count() == 0

    page.wait_for_url(re.compile("label=6"))
    page.reload()
    marks = {"highlight": "0,4:3,7", "label": "6,1=A.", "hole_label": "0", "indices": 1}
    ours = tile(3, (1, 5)).svg(
        style="numbered", colors=PALETTES["night"], background=palette.DARK_PAPER, **marks
    )
    saved = download(page, "#make-svg", tmp_path)
    assert re.fullmatch(r"k3-r1-c5-numbered-look-\w+\.svg", saved.name)
    images = pixels.file_image(saved, 856), pixels.svg_image(ours, 856)
    assert ImageChops.difference(*images).convert("L").getextrema()[1] < 100


def test_a_label_takes_an_arrow_and_a_polish_name(visit):
    page = visit(f"{VIEWER}&label=0,0:3,3={quote('A → B')}&label=4,4:7,7={quote('Łódź')}")
    assert page.locator("#board text").all_text_contents() == ["A → B", "Łódź"]


def test_marks_by_keyboard(visit):
    page = unfolded(visit)
    for key in "Tab", "ArrowDown", "Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowDown":
        page.keyboard.press(key)
    assert page.text_content("#pointed-at") == "(2, 3) to (3, 5)"
    page.press("#add-highlight", "Enter")
    page.fill("#label-text", "左上")
    page.keyboard.press("Enter")
    assert page.locator("#marks li").count() == 2
    page.get_by_role("button", name="Remove Highlighted").press("Enter")
    assert link(page).endswith(f"col=5&label=2,3:3,5={quote('左上')}")
    page.keyboard.press("Enter")
    assert link(page) == "k=3&row=1&col=5"


def test_a_mark_that_cannot_be_added_says_why_and_keeps_the_text(visit):
    page = unfolded(visit, "viewer.html?k=5")
    for cells, text, why in [
        ("", "A", "from 0 to 31"),
        ("32,0", "A", "from 0 to 31"),
        ("1,1", "🙂", "character 🙂 (U+1F642)"),
        ("1，1", "too long for a cell", "too small to read"),
    ]:
        page.fill("#cells", cells)
        page.fill("#label-text", text)
        page.click("#add-label")
        assert why in page.inner_text("#mark-notice") and page.input_value("#label-text") == text
    page.fill("#hole-label", "a b")
    assert "no space" in page.inner_text("#look-notice") and page.inner_text("#mark-notice")
    assert "label" not in link(page)


def test_what_a_picture_cannot_show_is_named_and_kept_for_the_next(visit):
    page = visit(f"{VIEWER}&indices=1&highlight=0,0&hole_label=X")
    choose_picture(page, "general")
    said = page.inner_text("#left-out")
    assert all(words in said for words in ("indices", "hole's label", "Highlights"))
    assert page.inner_text("#command").endswith("--view general -o k3-r1-c5-general.svg")
    page.check("#kind-tree")
    assert '--indices 1 --highlight "0,0"' in page.inner_text("#command")


@pytest.mark.parametrize(
    ("query", "points", "cells"),
    [
        ("view=general", [(8, 2)], "4,0:7,3"),
        ("view=general", [(1, 9)], "1,5"),
        ("view=general", [(1, 9), (5, 5), (6, 6)], "3,3:4,4"),
        ("view=quadrants&step=7", [(0, 0), (3.6, 3.6)], "0,4:3,7"),
        ("view=tree", [(6, -2)], "6,2"),
        ("view=chain", [(6, 2)], "6,2"),
    ],
)
def test_the_picture_beside_the_controls_is_the_chosen_one(visit, query, points, cells, tmp_path):
    page = unfolded(visit, f"{VIEWER}&{query}")
    shown = page.evaluate("new XMLSerializer().serializeToString(pointing.firstChild)")
    saved = download(page, "#make-png, #get-png", tmp_path)
    images = pixels.svg_image(shown, 1600), pixels.file_image(saved, 1600)
    one, other = (image.resize((40, 40), Image.BOX) for image in images)
    assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 40
    assert page.locator("#preview img").count() == 0
    for each in points:
        point(page, *each)
    page.click("#add-highlight")
    assert f'--highlight "{cells}"' in page.inner_text("#command")


def test_why_the_holes_label_does_not_show_is_beside_its_field(visit):
    page = unfolded(visit, width=375)
    page.fill("#hole-label", "0")
    field, reason = (page.locator(f"#{id}") for id in ("hole-label", "left-out-hole_label"))
    assert "Numbered style" in reason.inner_text()
    assert 0 < reason.bounding_box()["y"] - field.bounding_box()["y"] < 80


def test_a_smaller_board_says_that_it_dropped_marks(visit):
    page = visit("viewer.html?k=3&row=0&col=0&highlight=7,7&highlight=1,1")
    page.select_option("#k", "2")
    assert "removed" in page.inner_text("#field-notice")
    assert link(page).endswith("col=0&highlight=1,1")


def test_indices_from_one_count_from_one_everywhere_but_the_address(visit):
    page = visit(f"{VIEWER}&indices=1&step=0")
    assert (page.input_value("#row"), page.input_value("#col")) == ("2", "6")
    assert "(2,\xa06)" in page.inner_text("#told") and "count from 1" in page.inner_text(".lead")
    page.fill("#row", "8")
    assert "row=7&col=5" in link(page) and "draw 3 7 5" in page.inner_text("#command")
    page.fill("#col", "0")
    assert re.search(r"1 to 8\..*\(8,\s6\)", page.inner_text("#field-notice"))


@pytest.mark.parametrize("path", ["viewer.html", "zh/embed.html"])
def test_a_bad_part_of_a_look_is_named_and_ignored(visit, roots, path):
    page = visit(path)
    plain = page.inner_html("#board")
    for part in [
        *("background=blurple", "frame_color=url(x)", "colors=red,blue", "colors=red,blue,nope"),
        *("indices=2", "hole_label=toolong", "highlight=8,8", "highlight=1", "label=1,1"),
        *("label=1,1=🙂", "label=9,9=A", "background=currentcolor", f"label=1,1={'W' * 24}"),
    ]:
        page.goto(f"{roots['http']}{path}?{quote(part, safe='=')}")
        assert f"“{part}”" in page.inner_text("#notice")
        assert page.inner_html("#board") == plain


def test_a_label_stays_text_and_a_colour_may_keep_its_hash(visit):
    markup = "<img src=x onerror=f()>"
    page = unfolded(
        visit, f"viewer.html?label=0,0:7,7={quote(markup)}&background=#0B1F3A&step=3#use"
    )
    assert page.inner_text("#notice") == "" and page.locator("[src=x]").count() == 0
    assert page.locator("#board text").text_content() == markup
    assert page.get_attribute("#board rect", "fill") == "#0b1f3a"
    assert page.inner_text("#counter") == "Tile 3 of 21" and page.url.endswith("%3E#use")


def test_a_latex_snippet_with_labels_compiles(visit, tmp_path):
    label = quote("0,0:3,7=5% & $x_1 {#} \\ ^~")
    page = visit(f"{VIEWER}&label={label}&label={quote('4,0:7,7=2ᵏ Θ 左上')}")
    page.check("[value=latex]")
    download(page, "#make-named", tmp_path)
    assert "XeLaTeX" in page.inner_text("#snippet-file")
    head = r"\documentclass{article}\usepackage{ctex,tikz}\begin{document}"
    source = f"{head}\n{page.text_content('#snippet')}\n\\end{{document}}"
    printed = "".join(pixels.pdf_text(compile_document(tmp_path, source, "xelatex")).split())
    assert printed.startswith("5%&$x_1{#}\\^~2kΘ左上")


@pytest.mark.parametrize("k", [1, 4, 8])
def test_every_picture_is_saved_as_its_preview_shows_it(visit, k, tmp_path):
    page = visit(f"viewer.html?k={k}&row=1&col=0&step=1&style=depth&background=none", "file")
    for kind in "cut", "split", "quadrants", "tree", "chain", "general", "cost", "animation":
        choose_picture(page, kind)
        preview = page.evaluate("decodeURIComponent(document.querySelector('#preview img').src)")
        svg = download(page, "#make-svg", tmp_path).read_text("utf-8")
        assert preview.partition(",")[2] == svg
        if kind != "animation":
            png = Image.open(download(page, "#make-png", tmp_path))
            _, _, width, height = map(float, ElementTree.fromstring(svg).get("viewBox").split())
            assert png.width == 1600 and abs(png.height - 1600 * height / width) <= 1
            assert png.getextrema()[3] == (0, 255)
    assert ("-steps-" if k <= 4 else "-levels-") in page.inner_text("#command")
    assert page.is_visible("#for-slides a")


@pytest.mark.parametrize(
    ("animate", "moments"),
    [
        ("steps", {0: {"step": 0}, 9: {"step": 9}, 21: {"step": 21}, 22: {}, 999: {}}),
        ("levels", {0: {"level": 0}, 2: {"level": 2}, 4: {}}),
    ],
)
def test_each_moment_of_the_animation_is_its_frame(visit, animate, moments, tmp_path):
    look = {"style": "numbered", "background": "ivory", "highlight": "0,0:3,3", "label": "1,1=A"}
    query = "&".join(f"{name}={value}" for name, value in look.items())
    page = visit(f"{VIEWER}&animate={animate}&{query}")
    moving = download(page, "#make-svg", tmp_path).read_text("utf-8")
    page.goto("about:blank")

    def shot(svg, frame=0):
        page.set_content(svg)
        script = "(svg, time) => { svg.pauseAnimations(); svg.setCurrentTime(time) }"
        page.locator("svg").evaluate(script, 0.75 * (frame + 0.5))
        return pixels.png_image(page.locator("svg").screenshot())

    for moment, frame in moments.items():
        still = shot(tile(3, (1, 5)).svg(**look, **frame))
        difference = ImageChops.difference(shot(moving, moment), still)
        assert difference.convert("L").getextrema()[1] < 100, moment


def test_the_preview_is_still_for_a_reader_who_asks_for_less_motion(visit):
    page = visit(f"{VIEWER}&animate=steps", reduced_motion="reduce")
    page.wait_for_function("document.querySelector('#preview img').currentSrc")
    assert "%3Cset" not in page.eval_on_selector("#preview img", "image => image.currentSrc")


def test_the_chosen_picture_is_in_the_address(visit):
    page = visit(f"{VIEWER}&step=7")
    for kind in "tree", "split", "cut", "cost", "animation", "shown":
        choose_picture(page, kind)
        page.reload()
        assert page.is_checked(f"#kind-{kind}") and page.inner_text("#counter") == "Tile 7 of 21"
        assert page.input_value("#by") == "step" and page.inner_text("#notice") == ""
    page.check("#kind-tree")
    page.click(".switch")
    page.wait_for_url("**/zh/viewer.html?k=3&row=1&col=5&step=7&view=tree")


def test_a_link_in_a_snippet_of_1_1_0_still_chooses_its_picture(visit):
    page = visit(f"{VIEWER}#kind-tree")
    page.wait_for_url("**&view=tree#use")
    assert page.inner_text("#figure-link") == f"{BASE_URL}figures/k3/r1-c5-tree.svg"


@pytest.mark.parametrize("folder", ["", "zh/"])
def test_the_lecturers_links_open_their_figures(visit, site, roots, folder):
    html = BeautifulSoup((site / folder / "teach.html").read_bytes(), "html.parser")
    links = html.select(".slides a[href*='viewer.html?']")
    assert len(links) > 5
    page = visit("viewer.html")
    for each in links:
        page.goto(roots["http"] + folder + each["href"].rpartition("/")[2])
        assert page.inner_text("#notice") == ""
        image = each.find_parent("li").img
        if "/figures/k" in f"/{image['src']}":
            assert page.inner_text("#figure-link").endswith(image["src"].lstrip("./"))


@pytest.mark.parametrize("colours", PALETTES.values())
def test_a_ready_made_palette_survives_printing(colours):
    first, second, third = colours
    assert min(palette.contrast(*pair) for pair in [(first, second), (second, third)]) > 1.25
    assert palette.contrast(first, third) > 2


@pytest.mark.parametrize(
    ("folder", "width", "colours"), [("", 320, "dark"), ("zh/", 1280, "light")]
)
def test_it_is_accessible(visit, folder, width, colours):
    path = f"{folder}{VIEWER}&step=9&highlight=1,1&label=2,2=A&view=cost"
    page = unfolded(visit, path, width=width, color_scheme=colours)
    page.click("#add-label")
    found = Axe().run(page, options=WCAG_AA)
    assert found.violations_count == 0, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("path", ["zh/viewer.html", "zh/algorithm.html", "zh/embed.html"])
def test_a_page_has_under_150_kb_of_script_with_its_data(site, path):
    page = site / path
    scripts = BeautifulSoup(page.read_bytes(), "html.parser").find_all("script")
    loaded = [(page.parent / each["src"]).read_bytes() for each in scripts if each.get("src")]
    assert len(b"".join(loaded) + "".join(each.text for each in scripts).encode()) < 150_000
