"""The player and the figure's look, briefly, in the two engines that the other tests do not use."""

import json
from urllib.parse import quote

import markdown
import pytest
from PIL import ImageChops

from support import pixels
from support.browser import host
from support.sites import BASE_URL
from tromino import tile


@pytest.fixture(params=["firefox", "webkit"])
def tab(request):
    return request.getfixturevalue(request.param)


def test_line_by_line(tab, roots, scheme):
    tab.goto(f"{roots[scheme]}zh/viewer.html?k=3&row=6&col=2&by=line&line=3&code=cpp")
    tab.click("#forward")
    assert tab.inner_text(".running").strip() == "board[tr + s - 1][tc + s - 1] = t;"
    tab.click("#step-over")
    tab.wait_for("location.search === '?k=3&row=6&col=2&by=line&line=86&code=cpp'")
    assert tab.inner_text(".variables caption") == "tile = 6"


def test_a_figure_with_a_look(tab, roots):
    label = "0,0:3,3=2ᵏ⁻¹ 左上"
    query = f"view=tree&colors=navy,teal,gold&background=ivory&label={quote(label)}&frame_color=no"
    tab.goto(f"{roots['file']}viewer.html?{query}")
    assert tab.inner_text("#notice").count("“") == 1 and "frame_color=no" in tab.inner_text(
        "#notice"
    )
    tab.click("#look summary")
    tab.wait_for("document.querySelector('#pointing svg') !== null")
    tab.click("#cells")
    for key in "6,1":
        tab.press(key)
    tab.click("#add-highlight")
    tab.wait_for("location.search.includes('highlight=6,1')")
    # Each file is caught on its way to the download, which these drivers cannot follow.
    tab.evaluate(
        """void (HTMLAnchorElement.prototype.click = async function () {
            const blob = await (await fetch(this.href)).blob();
            window[blob.type] = [...new Uint8Array(await blob.arrayBuffer())];
        })"""
    )
    saved = {}
    for format, kind in ("svg", "image/svg+xml"), ("png", "image/png"):
        tab.click(f"#make-{format}")
        tab.wait_for(f"{json.dumps(kind)} in window")
        saved[format] = bytes(tab.evaluate(f"window[{json.dumps(kind)}]"))
    look = {"colors": "navy,teal,gold", "background": "ivory", "label": label, "highlight": "6,1"}
    ours = pixels.svg_image(tile(3, (1, 5)).svg(view="tree", **look), 1600)
    difference = ImageChops.difference(pixels.svg_image(saved["svg"].decode(), 1600), ours)
    assert difference.convert("L").getextrema()[1] < 100
    # Letters differ from one renderer to another, so the PNG is compared small.
    small = [image.resize((80, 40)) for image in (pixels.png_image(saved["png"]), ours)]
    assert ImageChops.difference(*small).convert("L").getextrema()[1] < 40


def test_the_embed_code_in_a_page(tab, roots, tmp_path):
    tab.goto(f"{roots['http']}viewer.html?k=3&row=1&col=5&by=line&line=0")
    tab.goto(host(tmp_path, tab.inner_text("#embed").replace(BASE_URL, roots["http"])))
    tab.enter_frame(0)
    tab.wait_for("document.querySelector('#board svg') !== null")
    assert tab.evaluate("document.querySelector('#full-screen').offsetWidth") > 0
    tab.click("#board")
    assert "board[1][5] = -1" in tab.inner_text("#told")
    tab.press("PageDown")
    tab.wait_for("document.querySelector('.running')?.offsetWidth > 300")
    assert tab.evaluate("document.querySelector('.matrix').offsetWidth") > 200
    tab.click("#board")
    tab.wait_for("!document.querySelector('#hole-back').hidden")


def test_a_blocks_player_follows_a_dark_page(tab, tmp_path):
    block = "```tromino\nk: 2\nhole: [0, 1]\ninteractive: true\n```"
    dark = "<style>html { color: #eee; background: #111 }</style>"
    tab.goto(host(tmp_path, dark, markdown.markdown(block, extensions=["tromino"])))
    tab.enter_frame(0)
    tab.wait_for("getComputedStyle(document.documentElement).backgroundColor === 'rgb(26, 24, 22)'")
    assert tab.evaluate("document.querySelector('#full-screen').offsetWidth") > 0
