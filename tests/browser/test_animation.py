"""Animations and the player in someone's notes, played by a real browser."""

import base64

import markdown
import pytest
from PIL import ImageChops

import tromino
from support import pixels

TILING = tromino.tile(3, (1, 5))


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        yield page


def shot(page, svg, seconds=0):
    page.set_content(svg)
    script = "(svg, time) => { svg.pauseAnimations(); svg.setCurrentTime(time) }"
    page.locator("svg").evaluate(script, seconds)
    return pixels.png_image(page.locator("svg").screenshot())


@pytest.mark.parametrize(
    ("options", "moments"),
    [
        ({"animate": "steps"}, {0.5: {"step": 0}, 9.5: {"step": 9}, 22.5: {}, 999: {}}),
        ({"animate": "steps", "loop": 3}, {9.5: {"step": 9}, 24.5: {}, 27.5: {"step": 2}}),
        ({"animate": "levels"}, {2.5: {"level": 2}, 4.5: {}}),
    ],
)
def test_each_moment_is_its_frame(page, options, moments):
    moving = TILING.svg(style="numbered", seconds=1, **options)
    for moment, frame in moments.items():
        still = shot(page, TILING.svg(style="numbered", **frame))
        difference = ImageChops.difference(shot(page, moving, moment), still)
        assert difference.convert("L").getextrema()[1] < 100, moment


def test_it_plays_inside_an_img(page):
    data = base64.b64encode(TILING.svg(animate="steps", seconds=60).encode()).decode()
    page.set_content(f'<img src="data:image/svg+xml;base64,{data}">')
    picture = pixels.Picture(pixels.png_image(page.locator("img").screenshot()), 8)
    # Still, it would show the finished board.
    assert (picture.holes(), pixels.painted_cells(picture)) == ([(1, 5)], set())


def test_an_interactive_block_plays_and_prints_as_its_picture(page):
    block = "```tromino\nk: 3\nhole: [1, 5]\nstep: 6\ninteractive: true\n```"
    page.set_content(markdown.markdown(block, extensions=["tromino"]))
    player = page.frame_locator("iframe")
    player.locator("#forward").click()
    assert "7" in player.locator("#counter").inner_text() and page.locator("img").is_hidden()
    page.emulate_media(media="print")
    assert page.locator("iframe").is_hidden()
    assert (
        len(
            pixels.painted_cells(
                pixels.Picture(pixels.png_image(page.locator("img").screenshot()), 8)
            )
        )
        == 18
    )


def test_the_players_file_opens_from_disk(page, tmp_path):
    page.goto(TILING.save(tmp_path / "board.html", step=7, language="zh")[0].as_uri())
    page.keyboard.press("PageDown")
    assert "第 8 / 21 块" in page.inner_text("#counter")
