"""A block's player and its moving picture, in someone else's page."""

import markdown
import pytest

from support import pixels

BOARD = "k: 2\nhole: [0, 1]\n"
DARKEN = "document.body.style.cssText = 'color: #eee; background: #111'"


@pytest.fixture
def page_with(browser):
    contexts = []

    def page_with(settings, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_content(
            markdown.markdown(f"```tromino\n{BOARD}{settings}\n```", extensions=["tromino"])
        )
        return page

    yield page_with
    for context in contexts:
        context.close()


@pytest.mark.parametrize("system", ["light", "dark"])
def test_a_player_follows_its_page_and_not_the_system(page_with, system):
    page = page_with("interactive: true", color_scheme=system)
    frame = page.main_frame.child_frames[0]
    red = "Number(getComputedStyle(document.documentElement).backgroundColor.match(/\\d+/)[0])"
    frame.wait_for_function(f"{red} > 200")
    page.evaluate(DARKEN)
    frame.wait_for_function(f"{red} < 60")
    assert frame.evaluate("document.fullscreenEnabled")


def test_a_player_prints_as_its_picture(page_with):
    page = page_with("interactive: true")
    assert page.is_visible("iframe") and not page.is_visible("img")
    page.emulate_media(media="print")
    assert page.is_visible("img") and not page.is_visible("iframe")


@pytest.mark.parametrize(("motion", "cells"), [("no-preference", 0), ("reduce", 15)])
def test_a_moving_picture_is_finished_for_those_who_ask_for_less_motion(page_with, motion, cells):
    page = page_with("animate: steps\nseconds: 60\nwidth: 400", reduced_motion=motion)
    picture = pixels.Picture(pixels.png_image(page.locator("img").screenshot()), 4)
    assert len(pixels.painted_cells(picture)) == cells
