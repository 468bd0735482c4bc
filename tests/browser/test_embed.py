"""The player alone: in a frame, in a file of its own, and on the full screen."""

from html import escape

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support import pixels
from support.browser import WCAG_AA, click_cell, host
from tromino.draw.picture import Picture, checked_picture
from tromino.player.page import player_html

FRAMES = [(320, 360), (360, 640), (320, 1080), (480, 360), (500, 500), (560, 430), (600, 600)]
FRAMES += [(700, 500), (844, 360), (1024, 768), (1920, 360), (1920, 1080)]
CLICKS = [("PageDown", 1), ("ArrowRight", 2), ("Space", 3), ("ArrowDown", 4)]
CLICKS += [("PageUp", 3), ("ArrowLeft", 2), ("ArrowUp", 1)]
# What sticks out of the window or overlaps another part, and the board's side.
LAYOUT = """(() => {
    const parts = [...document.querySelectorAll(
        '.board, .told, .tree, .calls, .variables, .matrix, .aside, .listing, #counter, '
        + 'button, select, input'
    )].map(part => [part.id || part.className, part.getBoundingClientRect()])
        .filter(([, box]) => box.width > 1);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isOut = box =>
        Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -0.5;
    const faults = parts.filter(([id, box]) =>
        isOut(box) || parts.some(([other, its]) => other !== id && meet(box, its)));
    return [faults.map(([id]) => id), document.getElementById('board').offsetWidth];
})()"""


def framed(source):
    return f'<iframe sandbox="allow-scripts" width="500" height="400" {source}></iframe>'


@pytest.mark.parametrize("folder", ["", "zh/"])
@pytest.mark.parametrize(
    "query", ["k=8&step=21000", "k=6&step=700&by=split&cut=1", "line=9&show=board"]
)
def test_it_fits_any_frame(visit, folder, query):
    page = visit(f"{folder}embed.html?{query}")
    for width, height in FRAMES:
        page.set_viewport_size({"width": width, "height": height})
        faults, side = page.evaluate(LAYOUT)
        assert faults == [] and side > 0.65 * min(width, height), (width, height)
    assert side > 1040


def test_several_share_a_page_and_leave_it_alone(browser, roots, scheme, tmp_path):
    address = host(
        tmp_path,
        framed(f'src="{roots[scheme]}embed.html?k=2&amp;step=0"'),
        framed(f'srcdoc="{escape(player_html(Picture(4, (5, 9), step=0)))}"'),
    )
    with browser.new_context() as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.is_navigation_request() or faults.append(r.url))
        page.goto(address)
        assert page.evaluate("document.activeElement.tagName") == "BODY"
        history = page.evaluate("history.length")
        for frame, count in zip(page.frames[1:], (5, 85), strict=True):
            assert frame.inner_text("#counter") == f"Tile 0 of {count}"
            # A forced click waits for nothing, and the frame runs in a process of its own.
            frame.locator("#first").screenshot()
            frame.click("#first", force=True)
            expect(frame.locator("#first")).to_be_focused()
            frame.wait_for_function("document.hasFocus()")
            for key, step in CLICKS:
                page.keyboard.press(key)
                expect(frame.locator("#counter")).to_have_text(f"Tile {step} of {count}")
        assert page.evaluate("[scrollY, history.length, location.href]") == [0, history, address]
        assert faults == []


def test_the_keyboard_still_reaches_the_hole_and_the_buttons(visit):
    page = visit("embed.html?step=0")
    for key in "Tab", "Shift+ArrowDown":
        page.keyboard.press(key)
    assert "(2,\N{NO-BREAK SPACE}5)" in page.inner_text("#told")
    for key in *["Tab"] * 6, "Space":
        page.keyboard.press(key)
    assert page.inner_text("#counter") == "Finished"


def test_opened_by_itself_it_keeps_its_state(visit, scheme):
    page = visit("embed.html?k=4&step=0&background=navy", scheme)
    click_cell(page, 16, 6, 2)
    page.select_option("#by", "split")
    for button in "forward", "show-code":
        page.click(f"#{button}")
    board, words = page.inner_html("#board"), page.inner_text("#player")
    page.reload()
    assert (page.inner_html("#board"), page.inner_text("#player")) == (board, words)
    assert "Cut 1 of 85" in words and "def ChessBoard" in words


def test_by_touch(visit):
    page = visit("embed.html?step=0", width=320, height=360, has_touch=True, is_mobile=True)
    page.tap("#board", position={"x": 10, "y": 10})
    page.tap("#forward")
    assert "top-left quadrant" in page.text_content("#told")


@pytest.mark.parametrize("path", ["viewer.html", "algorithm.html"])
@pytest.mark.parametrize("has_full_screen", [True, False])
def test_full_screen(visit, path, has_full_screen):
    page = visit(path, width=1920, height=1080)
    if not has_full_screen:
        page.evaluate("delete Element.prototype.requestFullscreen")
    page.locator("#full-screen").scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    page.click("#full-screen")
    page.wait_for_function(f"Boolean(document.fullscreenElement) == {int(has_full_screen)}")
    assert page.locator("#board").bounding_box()["width"] > 1040
    # The viewer opens on the finished board, where the first press starts the talk.
    for key, step in [("PageDown", 0)] * (path == "viewer.html") + CLICKS:
        page.keyboard.press(key)
        assert page.inner_text("#counter") == f"Tile {step} of 21"
    for key in "End", "PageDown", "Escape":
        page.keyboard.press(key)
    expect(page.locator("#full-screen")).to_have_attribute("aria-pressed", "false")
    assert page.inner_text("#counter") == "Finished" and page.locator("[inert]").count() == 0
    page.wait_for_function(f"!document.fullscreenElement && scrollY == {place}")


def test_an_animated_player_starts_by_itself_at_its_own_pace(visit):
    page = visit("embed.html")
    page.clock.install(time=0)
    page.clock.pause_at(10)
    page.set_content(player_html(checked_picture(4, (5, 9), animate="levels", seconds=3)))
    page.clock.run_for(6500)
    assert page.inner_text("#counter") == "Level 2 of 4"


@pytest.mark.parametrize(
    "path",
    [
        *("embed.html?step=7&by=split", "zh/embed.html?step=99", "embed.html?line=59"),
        *(f"embed.html?step=9&show=code&background={each}" for each in ("0b1f3a", "777", "gold")),
    ],
)
def test_it_is_accessible(visit, path):
    page = visit(path)
    for width, height, colours in (320, 360, "light"), (700, 500, "dark"), (1920, 1080, "light"):
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=colours)
        found = Axe().run(page, options=WCAG_AA)
        assert found.violations_count == 0, found.generate_report()


@pytest.mark.parametrize("folder", ["", "zh/"])
@pytest.mark.parametrize(
    "query", ["line=54&code=java", "step=9&by=split", "k=4&step=30", "k=8&line=30"]
)
def test_with_the_code_it_fits_any_frame_and_a_projector(visit, folder, query):
    page = visit(f"{folder}embed.html?{query}&show=code")
    for width, height in [*FRAMES[:-1], (960, 600), (1280, 720), FRAMES[-1]]:
        page.set_viewport_size({"width": width, "height": height})
        faults, side = page.evaluate(LAYOUT)
        assert faults == [] and side >= 80, (width, height)
    size = "part => parseFloat(getComputedStyle(part).fontSize)"
    assert page.locator(".listing:visible").evaluate(size) > 22
    assert page.locator(".calls:visible, .variables:visible").evaluate(size) > 22
    assert page.locator(".matrix").evaluate(size) > 22 or "k=" in query


@pytest.mark.parametrize("path", ["viewer.html", "algorithm.html", None])
def test_the_code_can_be_shown_on_the_full_screen_and_in_one_file(visit, path):
    page = visit(path or "embed.html")
    if path:
        page.click("#full-screen")
    else:
        page.set_content(player_html(Picture(3, (1, 5))))
    parts = ".listing:visible, .matrix:visible, .calls:visible, .variables:visible"
    assert page.locator(f"#player :is({parts.replace(':visible', '')}):visible").count() <= 1
    page.click("#show-code")
    assert page.locator("#player").locator(parts).count() == 3
    page.click("#show-code")
    page.select_option("#by", "line")
    for key in "Home", "PageDown", "PageDown":
        page.keyboard.press(key)
    assert page.locator("#player").locator(parts).count() == 3
    assert page.inner_text(".variables caption") == "tile = 1"


@pytest.mark.parametrize("touch", [False, True])
def test_the_first_click_in_a_frame_only_brings_the_keyboard(browser, roots, tmp_path, touch):
    with browser.new_context(has_touch=touch) as context:
        page = context.new_page()
        page.goto(host(tmp_path, "<input>", framed(f'src="{roots["file"]}embed.html?step=0"')))
        frame = page.frames[1]
        for hole in "(1,\xa05)", "(6,\xa02)":
            click_cell(frame, 8, 6, 2, touch)
            assert hole in frame.text_content("#told")
        page.click("input")
        click_cell(frame, 8, 0, 0, touch)
        assert hole in frame.text_content("#told")
        frame.click("#hole-back")
        assert "(1,\xa05)" in frame.text_content("#told") and frame.is_hidden("#hole-back")
        page.keyboard.press("PageDown")
        assert frame.inner_text("#counter") == "Tile 1 of 21"


def test_the_controls_follow_a_pictures_own_background(visit):
    page = visit("embed.html")
    page.set_content(player_html(checked_picture(3, (1, 5), background="#0b1f3a")))
    assert pixels.png_image(page.screenshot()).getpixel((1275, 400)) == (0x0B, 0x1F, 0x3A)
    assert max(pixels.png_image(page.locator("#back").screenshot()).getpixel((8, 20))) < 90


def test_nothing_starts_by_itself_for_a_reader_who_asks_for_less_motion(visit):
    page = visit("embed.html", reduced_motion="reduce")
    page.set_content(player_html(checked_picture(3, (1, 5), animate="steps")))
    assert (page.text_content("#play"), page.inner_text("#counter")) == ("Play", "Finished")


def test_full_screen_in_firefox(firefox, roots):
    firefox.goto(f"{roots['file']}viewer.html?step=0")
    firefox.click("#full-screen")
    firefox.wait_for("document.fullscreenElement !== null")
    for key, step in CLICKS:
        firefox.press(key)
        assert firefox.inner_text("#counter") == f"Tile {step} of 21"
    assert firefox.evaluate(LAYOUT)[1] > 0.9 * firefox.evaluate("innerHeight")
    firefox.click("#full-screen")
    firefox.wait_for("document.fullscreenElement === null")


def test_in_firefox(firefox, roots, scheme, tmp_path):
    firefox.goto(host(tmp_path, framed(f'src="{roots[scheme]}embed.html?step=0"')))
    firefox.driver.switch_to_frame(0)
    assert firefox.evaluate(LAYOUT)[0] == []
    firefox.click("#back")
    for key, step in CLICKS:
        firefox.press(key)
        assert firefox.inner_text("#counter") == f"Tile {step} of 21"
    firefox.driver.switch_to_frame()
    assert firefox.evaluate("scrollY") == 0
