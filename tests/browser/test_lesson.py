"""The lesson's tabs, and the lecturer's page."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import back, leaving
from support.hosts import each_theme  # noqa: F401
from support.sites import BASE_URL
from tromino.lesson import listing


def test_the_tabs_remember_copy_and_download(visit, site, scheme):
    page = visit("zh/algorithm.html", scheme, permissions=["clipboard-read", "clipboard-write"])
    shown = page.locator("#programs [role=tabpanel]:visible")
    for program in listing.PROGRAMS:
        page.get_by_role("tab", name=program.name, exact=True).click()
        published = (site / "zh/code" / program.file).read_text("utf-8")
        shown.get_by_role("button").click()
        shown.get_by_text("已复制").wait_for()
        assert page.evaluate("navigator.clipboard.readText()") == published
        with page.expect_download() as saved:
            shown.get_by_role("link").click()
        assert saved.value.suggested_filename == program.file
        assert saved.value.path().read_text("utf-8") == published
    page.get_by_role("tab", selected=True).press("ArrowLeft")
    with leaving(page):
        page.click("a.switch")
    assert shown.get_attribute("aria-label") == "Java"


def test_a_phone_shows_each_line_of_a_program_to_its_end(visit):
    page = visit("zh/algorithm.html", width=360)
    for program in listing.PROGRAMS:
        page.click(f"#tab-{program.lexer}")
        code = page.locator(f"#program-{program.lexer} pre").first
        assert code.evaluate("code => code.scrollWidth - code.clientWidth") == 0


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_lectures_animation_can_be_stopped_and_started(visit, motion):
    page = visit("teach.html", reduced_motion=motion)
    states = [("Stop", "r1-c5-steps.svg"), ("Play", "r1-c5.svg")] * 2
    for name, file in states[motion == "reduce" :]:
        image = page.locator("picture img").element_handle()
        page.wait_for_function(f"image => image.currentSrc.endsWith('{file}')", arg=image)
        page.get_by_role("button", name=name).click()


def test_without_scripts_every_program_shows(visit):
    page = visit("algorithm.html", java_script_enabled=False)
    assert page.locator("#programs section:visible").count() == len(listing.PROGRAMS)


@pytest.mark.parametrize("home", ["", "zh/"])
def test_the_lecture_has_every_format_and_a_player_to_embed(visit, roots, home):
    page = visit(f"{home}teach.html")
    slides = page.locator(".slides li").all()
    assert len(slides) == 18
    for slide in slides:
        stem = slide.locator("img").get_attribute("src").removesuffix("svg")
        links = [link.get_attribute("href") for link in slide.locator(".formats a").all()]
        assert links == [stem + format for format in ("svg", "png", "pdf")]
    code = page.inner_text("#embed-code")
    assert re.match(rf'<iframe src="\w+://[^"]*/course/tromino/{home}embed.html\?k=3&', code)
    page = visit("404.html")
    page.set_content(code.replace(BASE_URL, roots["http"]))
    player = page.frame_locator("iframe")
    player.locator("#forward").click()
    expect(player.locator("#position")).to_have_value("1")


@pytest.mark.parametrize("home", ["", "zh/"])
def test_the_chains_passage_and_exercise_lead_to_the_gallery(visit, home):
    page = visit(f"{home}algorithm.html")
    with leaving(page):
        page.click("a[href$='gallery/k4.html?view=chain']")
    expect(page.locator("#chain li")).to_have_count(4)
    back(page)
    page.locator("details summary").last.click()
    with leaving(page):
        page.locator("details").last.locator("a[href*=gallery]").click()
    gaps = ["左下", "右上", "左上"] if home else ["bottom-left", "top-right", "top-left"]
    for at, gap in enumerate(gaps):
        expect(page.locator("#chain svg").nth(at)).to_have_accessible_name(re.compile(gap))
