"""Our pages as a Material site's own, with its search, dark switch and instant navigation."""

import pytest
from playwright.sync_api import expect

from support import pixels
from support.accessibility import OVERFLOW
from support.browser import forward, leaving, scroll_to
from support.puzzle import follow_hints, placed
from support.sites import wait_for

pytestmark = pytest.mark.parametrize("theme", ["material"])
PAGES = (
    "index algorithm viewer puzzle check teach gallery/k3 gallery/k6-r2 variants/counting zh/teach"
)


def go_by_the_menu(page, name):
    link = page.locator(f".md-nav--primary a[href$='tromino/{name}']").first
    with leaving(page):
        link.dispatch_event("click")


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


@pytest.mark.parametrize("last", ["hosted.css", "programs.js"])
def test_a_search_for_the_proof_lands_on_it_whatever_arrives_last(visit, last):
    page = visit("../index.html", width=390, has_touch=True)
    held = []
    page.route(f"**/{last}", lambda route: held.append(route))
    page.tap(".md-header label[for=__search]")
    page.locator(".md-search__input").press_sequentially("proof")
    with page.expect_request(f"**/{last}"):
        page.tap(".md-search-result a[href$='algorithm.html#proof']")
    page.wait_for_selector("body:not([data-md-scrolllock]) #proof")
    held[0].continue_()
    page.wait_for_function("document.querySelector('#tromino-page > link').sheet")
    expect(page.locator("#program-cpp")).to_be_hidden()
    expect(page.locator("#proof")).to_be_in_viewport()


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
    assert wait_for(lambda: is_dark(page.locator(part).first))  # A dark figure must arrive first.


@pytest.mark.parametrize("name", PAGES.split())
def test_no_sideways_scroll(visit, name):
    page = visit(f"{name}.html")
    for width in 320, 740, 1280:
        page.set_viewport_size({"width": width, "height": 800})
        page.wait_for_function(f"{OVERFLOW} === 0")  # The menu slides away.


def test_back_from_the_puzzle_leaves_the_gallery_and_the_game_as_they_were(visit):
    page = visit("gallery/k3.html?row=6&col=1&style=depth&compare=0,3")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.neverReloaded = true")
    gallery = page.url
    go_by_the_menu(page, "puzzle.html")
    follow_hints(page, 2)
    page.click("#new-hole")
    page.go_back()
    expect(page.locator("#other-col")).to_have_value("3")
    assert page.url == gallery and page.inner_text("#notice") == ""
    forward(page)
    expect(page.locator("#told")).not_to_be_empty()
    page.click("#undo")
    assert placed(page) == 2 and page.evaluate("window.neverReloaded")


def test_the_gallery_keeps_its_state_from_size_to_size_and_back(visit):
    page = visit("gallery/k2.html")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.neverReloaded = true")
    page.select_option("#style", "outline")
    page.click("#about-chain summary")
    page.wait_for_url("**view=chain")
    page.click("#sizes a[href*=k5]")
    expect(page.locator("#chain li")).to_have_count(5)
    assert page.evaluate("window.neverReloaded")
    page.fill("#row", "20")
    page.click("#its-row")
    page.wait_for_selector(".thumbs svg")
    expect(page.locator("#c21")).to_be_in_viewport()
    for tiles, row in (5, "20"), (2, "0"):
        page.go_back()
        expect(page.locator("#chain li")).to_have_count(tiles)
        assert (page.input_value("#row"), page.input_value("#style")) == (row, "outline")
        assert page.locator("#board > *").count() == 1


def test_the_language_switch_keeps_the_subject(visit):
    page = visit("manual/lecture.html#beamer")
    page.wait_for_load_state("networkidle")
    for address, anchor in ("zh/manual/index.html", "#lecture"), ("manual/lecture.html", "#beamer"):
        with leaving(page):
            page.click(".switch")
        page.wait_for_url(f"**/tromino/{address}{anchor}")
        expect(page.locator(anchor)).to_be_in_viewport()


def test_back_keeps_the_place_when_the_page_comes_late(visit):
    page, held = visit("gallery/k6-r12.html", width=375, is_mobile=True), []
    link = page.get_by_text("(12, 40)", exact=True)
    scroll_to(page, link)
    with leaving(page):
        link.locator("xpath=../div/a").click()
    page.wait_for_function("history.state?.y === 0")
    page.route("**/k6-r12.html*", lambda route: held.append(route))
    with leaving(page):
        page.go_back()
        # Meanwhile Material scrolls the viewer, which is shorter, and notes that place instead.
        page.wait_for_timeout(500)
        held[0].continue_()
    expect(link).to_be_in_viewport()
