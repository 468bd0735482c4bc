"""A course that copied templates from 1.1.0, and has scripts, styles and a widget of its own."""

import shutil

import pytest

from support.browser import click_cell
from support.commands import PROJECT, succeed
from support.sites import new_course

COPIED = PROJECT / "tests" / "release" / "1.1.0" / "overrides"
OWN_WIDGET = """{% set sheets = [] %}
{% set scripts = ["figure", "recursion", "picture", "board", "mine"] %}"""
PAGES = {
    "week1.md": "---\nwidget: player mine\n---\n# Week 1\n\n{{ player(2, (1, 2)) }}\n",
    # The name of a script of 1.1.0 that is no more.
    "assets/hint.js": "document.body.dataset.tiles = window.Tromino?.tileCount(3);",
    "assets/mine.js": """const scene = Tromino.picture(Tromino.figure({k: 1, row: 0, col: 1}));
        document.querySelector("h1").append(scene.svg);""",
    "extra.css": "h1 { color: rgb(1, 2, 3); }",
}


@pytest.fixture(scope="module", params=["base.html main.html", "."])
def roots(request, tmp_path_factory):
    settings = {
        "theme": {"name": "tromino", "custom_dir": "overrides"},
        "extra_css": ["extra.css"],
        "extra_javascript": ["assets/hint.js"],
    }
    course = new_course(tmp_path_factory.mktemp("course"), PAGES, {"languages": ["en"]}, **settings)
    (course / "overrides" / "widgets").mkdir(parents=True)
    (course / "overrides" / "widgets" / "mine.html").write_text(OWN_WIDGET, "utf-8")
    for name in request.param.split():
        if (COPIED / name).is_dir():
            shutil.copytree(COPIED / name, course / "overrides" / name, dirs_exist_ok=True)
        else:
            shutil.copy(COPIED / name, course / "overrides")
    succeed("build", cwd=course)
    return {"file": f"{(course / 'public').as_uri()}/"}


def test_every_widget_works(visit, roots):
    page = visit("week1.html", "file")
    page.click("#forward")
    assert page.inner_text("#counter") == "Tile 1 of 5"
    assert page.locator("h1 svg").count() == 1
    assert page.get_attribute("body", "data-tiles") == "21"
    assert page.eval_on_selector("h1", "h1 => getComputedStyle(h1).color") == "rgb(1, 2, 3)"

    page.goto(roots["file"] + "viewer.html?k=2&row=0&col=3&step=2")
    page.fill("#row", "2")
    assert "tromino draw 2 2 3 --step 2" in page.inner_text("#command")
    page.goto(roots["file"] + "index.html")
    click_cell(page, 16, 12, 3)
    assert "row 12, column 3" in page.inner_text("#hero-hole")
    page.goto(roots["file"] + "puzzle.html")
    before = page.inner_text("#told")
    page.click("#hint")
    assert page.inner_text("#told") != before
    page.goto(roots["file"] + "check.html")
    page.fill("#output", "1 -1\n1 1")
    assert page.get_attribute("#outcome", "data-outcome") == "textbook"
    page.goto(roots["file"] + "algorithm.html")
    page.click("#tab-java")
    assert page.is_visible("#program-java")
    page.goto(roots["file"] + "teach.html")
    assert roots["file"] in page.inner_text("#embed-code")
    page.click(".find")
    page.keyboard.type("tromino")
    page.wait_for_selector("dialog.search li")
