"""An animated SVG, played by a real browser."""

import base64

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
