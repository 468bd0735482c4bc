"""Our pages as a Material site's own, with its search, dark switch and instant navigation."""

import pytest
from playwright.sync_api import expect

from support import pixels
from support.accessibility import OVERFLOW

pytestmark = pytest.mark.parametrize("theme", ["material"])
PAGES = (
    "index algorithm viewer puzzle check teach gallery/k3 gallery/k6-r2 variants/counting zh/teach"
)


def go_by_the_menu(page, name):
    page.locator(f".md-nav--primary a[href$='tromino/{name}']").first.dispatch_event("click")
    page.wait_for_url(f"**/tromino/{name}*")
    page.wait_for_load_state("networkidle")


def is_dark(locator):
    """At its left edge, inside any border."""
    return max(pixels.png_image(locator.screenshot()).getpixel((1, 20))[:3]) < 90


def test_a_student_finds_the_proof_and_plays_the_viewer_on_a_phone(visit):
    page = visit("../index.html", width=390, has_touch=True)
    page.tap(".md-header label[for=__search]")
    page.locator(".md-search__input").press_sequentially("induction")
    page.locator(".md-search-result a[href*='tromino/algorithm.html']:visible").first.tap()
    expect(page.get_by_role("heading", name="Why it always works")).to_be_visible()
    go_by_the_menu(page, "viewer.html")
    page.tap("#play")
    page.wait_for_url("**step=2*")
    assert page.evaluate(OVERFLOW) == 0


def test_widgets_work_on_each_visit_with_no_reload(visit):
    page = visit("index.html")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.neverReloaded = true")
    for _ in range(2):
        go_by_the_menu(page, "check.html")
        page.select_option("#example", "right")
        expect(page.locator("#tromino-page")).to_contain_text("Right")
        go_by_the_menu(page, "puzzle.html")
        page.click("#hint")
        go_by_the_menu(page, "algorithm.html")
        page.get_by_role("tab", name="C++").first.click()
        expect(page.locator("#program-cpp")).to_be_visible()
    page.go_back()
    expect(page.locator("#hint")).to_be_visible()
    assert page.evaluate("window.neverReloaded")


@pytest.mark.parametrize(
    ("path", "part"), [("check.html", "textarea"), ("../block/", "figure.tromino img")]
)
def test_the_sites_switch_outranks_the_system(visit, path, part):
    page = visit(path, color_scheme="light")
    assert not is_dark(page.locator(part).first)
    page.click("label[title='Leave light mode']")
    page.wait_for_load_state("networkidle")
    assert is_dark(page.locator(part).first)


@pytest.mark.parametrize("name", PAGES.split())
def test_no_sideways_scroll(visit, name):
    page = visit(f"{name}.html")
    for width in 320, 740, 1280:
        page.set_viewport_size({"width": width, "height": 800})
        page.wait_for_function(f"{OVERFLOW} === 0")  # The menu slides away.
