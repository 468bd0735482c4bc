"""The home page's board, under each theme."""

from support.browser import click_cell
from support.hosts import each_theme  # noqa: F401


def test_the_home_board_names_its_hole(visit):
    page = visit("index.html")
    assert "row 5, column 9, counting from 0" in page.inner_text("#hero")
    click_cell(page, 16, 12, 3)
    assert "row 12, column 3," in page.inner_text("#hero")
