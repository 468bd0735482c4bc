"""The player alone: in a frame, in a file of its own, and on the full screen."""

from html import escape

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tromino.draw.picture import Picture, checked_picture
from tromino.player.page import player_html

FRAMES = [(320, 360), (360, 640), (320, 1080), (480, 360), (500, 500), (560, 430), (600, 600)]
FRAMES += [(700, 500), (844, 360), (1024, 768), (1920, 360), (1920, 1080)]
CLICKS = [("PageDown", 1), ("ArrowRight", 2), ("Space", 3), ("ArrowDown", 4)]
CLICKS += [("PageUp", 3), ("ArrowLeft", 2), ("ArrowUp", 1)]
# What sticks out of the window or overlaps another part, and the board's side.
LAYOUT = """(() => {
    const parts = [...document.querySelectorAll(
        '.board, .told, .tree, .calls, #counter, button, select, input'
    )].map(part => [part.id, part.getBoundingClientRect()]).filter(([, box]) => box.width > 1);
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


def host(folder, *frames):
    """A long page with some frames at its top."""
    page = folder / "host.html"
    head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
    page.write_text(f'{head}{"".join(frames)}<div style="height: 400vh"></div>', "utf-8")
    return page.as_uri()


@pytest.mark.parametrize("folder", ["", "zh/"])
@pytest.mark.parametrize("query", ["k=8&step=21000", "k=6&step=700&by=split&cut=1"])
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
            frame.click("#first", force=True)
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


@pytest.mark.parametrize("path", ["embed.html?step=7&by=split", "zh/embed.html?step=99"])
def test_it_is_accessible(visit, path):
    page = visit(path)
    rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    for width, height, colours in (320, 360, "light"), (700, 500, "dark"), (1920, 1080, "light"):
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=colours)
        found = Axe().run(page, options={"runOnly": rules, "resultTypes": ["violations"]})
        assert found.violations_count == 0, found.generate_report()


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
