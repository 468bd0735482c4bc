from urllib.parse import parse_qs, quote

import pytest
from playwright.sync_api import expect

from support import pixels, referee
from support.browser import board_picture, click_cell
from support.sites import BASE_URL

VIEWER = "viewer.html?k=3&row=1&col=5"


def state(page):
    return {
        name: value for name, (value,) in parse_qs(page.evaluate("location.search")[1:]).items()
    }


@pytest.mark.parametrize("width", [375, 1280])
def test_choosing_the_hole_and_stepping(visit, scheme, width):
    page = visit("viewer.html", scheme, width)
    click_cell(page, 8, 6, 2)
    page.keyboard.press("ArrowLeft")
    page.fill("#row", "5")
    assert state(page) == {"k": "3", "row": "5", "col": "1"}
    for button in "first", "forward", "forward", "forward", "back":
        page.click(f"#{button}")
    assert state(page)["step"] == "2"
    page.reload()
    assert pixels.painted_cells(board_picture(page, 8)) == set().union(
        *referee.textbook_tiles(3, (5, 1))[:2]
    )


def test_in_firefox(firefox, roots, scheme):
    firefox.goto(roots[scheme] + VIEWER)
    firefox.click_cell(6, 2)
    firefox.press("ArrowLeft")
    firefox.click("#first")
    firefox.click("#forward")
    assert firefox.evaluate("location.search") == "?k=3&row=6&col=1&step=1"
    assert "bottom-left quadrant" in firefox.inner_text("#told")


def test_a_step_is_explained(visit):
    page = visit(f"{VIEWER}&step=9")
    assert page.locator("#calls code").all_inner_texts() == [
        "cover(tiles, 0, 0, 8, (1, 5))",
        "cover(tiles, 0, 4, 4, (1, 5))",
        "cover(tiles, 0, 6, 2, (1, 6))",
    ]
    assert "tiles.append" in page.inner_text(".running")
    assert "holes[1]" in page.inner_text(".caller")
    assert "(ringed) at its bottom-left, so tile 9" in page.inner_text("#told")
    matrix = [n if n <= 9 else 0 for row in referee.textbook_matrix(3, (1, 5)) for n in row]
    assert page.locator(".matrix td").all_inner_texts() == list(map(str, matrix))


def test_play_pause_scrub_and_levels(visit, scheme):
    page = visit(VIEWER, scheme)
    page.clock.install(time=0)
    page.clock.pause_at(10)
    page.click("#play")
    page.clock.run_for(3100)
    page.click("#play")
    page.clock.run_for(5000)
    assert state(page)["step"] == "3"
    page.locator("#position").fill("12")
    assert state(page)["step"] == "12"
    page.select_option("#speed", "4")
    page.click("#play")
    page.clock.run_for(2600)
    assert "step" not in state(page) and page.inner_text("#play") == "Play"
    page.select_option("#by", "level")
    page.click("#back")
    page.select_option("#style", "depth")
    assert state(page) == {
        "k": "3",
        "row": "1",
        "col": "5",
        "style": "depth",
        "level": "2",
        "speed": "4",
    }


def test_changing_from_tiles_to_levels_keeps_the_depth(visit):
    page = visit(f"{VIEWER}&step=7")
    page.select_option("#by", "level")
    assert state(page)["level"] == "2"


def test_play_is_on_a_laptops_first_screen(visit):
    page = visit(VIEWER)
    for height in 650, 720, 800:
        page.set_viewport_size({"width": 1280, "height": height})
        box = page.locator("#play").bounding_box()
        assert box["y"] + box["height"] <= height


def test_by_keyboard_alone(visit):
    page = visit(VIEWER)

    def tab_to(id):
        while page.evaluate("document.activeElement.id") != id:
            assert next(presses), f"{id} is out of the keyboard's reach"
            page.keyboard.press("Tab")

    presses = iter(range(40, -1, -1))
    for id, key in (
        ("board", "ArrowDown"),
        ("first", "Enter"),
        ("forward", "Space"),
        ("style", "ArrowDown"),
    ):
        tab_to(id)
        page.keyboard.press(key)
    assert state(page) == {"k": "3", "row": "2", "col": "5", "style": "numbered", "step": "1"}


def test_a_hole_is_never_silently_moved(visit):
    page = visit(VIEWER)
    page.fill("#col", "")
    page.locator("#col").press_sequentially("29")
    assert "0 to 7" in page.inner_text("#field-notice") and state(page)["col"] == "5"
    page.select_option("#k", "2")
    assert "moved" in page.inner_text("#field-notice") and state(page) == {
        "k": "2",
        "row": "0",
        "col": "2",
    }


def test_a_bad_address_gets_a_message_as_text(visit, roots):
    page = visit(VIEWER)
    markup = "<img src=x onerror=alert(1)>"
    for query, shown in [
        ("k=9", "k=9"),
        ("k=3&row=8&col=0", "row=8"),
        ("k=3&row=1", "col="),
        ("step=22", "step=22"),
        ("step=1.5", "step=1.5"),
        ("step=1&level=1", "level=1"),
        ("k=6&style=numbered", "style=numbered"),
        ("style=constructor", "style=constructor"),
        (f"style={quote(markup)}", markup),
    ]:
        page.goto(f"{roots['http']}viewer.html?{query}")
        assert shown in page.inner_text("#notice")
        assert page.locator("#notice *").count() == 0 and page.locator(".board svg").is_visible()


def test_a_published_figure_is_offered_and_copied(visit, site):
    page = visit(VIEWER, permissions=["clipboard-read", "clipboard-write"])
    page.click("[data-copies=figure-link]")
    expect(page.locator("[data-copies=figure-link]")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{BASE_URL}figures/k3/r1-c5.svg"
    assert page.inner_text("#view-link") == BASE_URL + VIEWER
    with page.expect_download() as download:
        page.click("#get-steps")
    assert download.value.path().read_bytes() == (site / "figures/k3/r1-c5-steps.pdf").read_bytes()


@pytest.mark.parametrize("format", ["svg", "png"])
def test_any_other_figure_is_made_in_the_browser(visit, scheme, format, tmp_path):
    page = visit("viewer.html?k=4&row=5&col=9&step=30", scheme)
    assert page.locator("#share a[href]").count() == 0 and "http" not in page.inner_text("#snippet")
    assert page.inner_text("#command") == "tromino draw 4 5 9 --step 30 -o r5-c9-step30.svg"
    with page.expect_download() as download:
        page.click(f"#make-{format}")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert file.name == f"r5-c9-step30.{format}"
    saved = pixels.Picture(pixels.file_image(file, 800), 16)
    assert pixels.painted_cells(saved) == set().union(*referee.textbook_tiles(4, (5, 9))[:30])
