"""The manual's pages: their lists, their tables on a phone, and the one page in Chinese."""

import pytest
from bs4 import BeautifulSoup

from support.accessibility import OVERFLOW, assert_accessible
from support.commands import PROJECT

ENGLISH = sorted(f"manual/{page.stem}.html" for page in (PROJECT / "site/manual").glob("*.md"))
CHINESE = "zh/manual/index.html"
# The width of the narrowest cell that has a sentence in it, and how far any table scrolls sideways.
TABLES = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const sentences = all("td").filter((cell) => cell.textContent.length > 60);
  return [
    Math.min(innerWidth, ...sentences.map((cell) => cell.offsetWidth)),
    Math.max(0, ...all(".table").map((table) => table.scrollWidth - table.clientWidth)),
  ];
}"""


def read(site, path):
    return BeautifulSoup((site / path).read_bytes(), "html.parser")


def test_a_laptop_shows_the_contents_and_the_other_pages(visit):
    page = visit("manual/commands.html", "file", 1024, 500)
    contents = page.get_by_role("navigation", name="On this page").get_by_role("link")
    assert contents.all_inner_texts() == page.locator("article h2").all_inner_texts()
    contents.last.click()
    assert page.evaluate("scrollY") > 0
    # The two lists are taller than this window, and the last link must still be within reach.
    page.locator(".pages a").last.click()
    page.wait_for_url(lambda address: "commands" not in address)


def test_no_table_is_cramped_on_a_phone(visit, roots):
    page = visit(CHINESE, "file", 375)
    for path in [*ENGLISH, CHINESE]:
        page.goto(roots["file"] + path)
        narrowest, sideways = page.evaluate(TABLES)
        assert narrowest > 250 and sideways == 0, path


@pytest.mark.parametrize("path", ENGLISH)
def test_the_switch_leads_to_the_chinese_page(site, path):
    page = read(site, path)
    assert page.select_one(".switch")["href"] == f"../{CHINESE}"
    assert page.article["lang"] == "en" and "The rest of the manual" not in page.text


def test_the_chinese_page_leads_to_the_english_ones(site):
    page = read(site, CHINESE)
    assert page.html["lang"] == "zh-Hans" and not page.article.has_attr("lang")
    note = page.h1.find_next_sibling()
    assert "其余部分为英文" in note.text and note.a["href"] == "../../manual/index.html"
    links = page.select(".pages a")
    assert sorted(link["href"].removeprefix("../../") for link in links) == ENGLISH
    assert {link["lang"] for link in [note.a, *links]} == {"en"}


def test_the_chinese_page_is_accessible(visit):
    page = visit(CHINESE)
    for width, colours in (320, "dark"), (1024, "light"):
        page.set_viewport_size({"width": width, "height": 500})
        page.emulate_media(color_scheme=colours)
        assert page.evaluate(OVERFLOW) == 0
        assert_accessible(page)
