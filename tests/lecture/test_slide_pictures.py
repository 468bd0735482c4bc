"""The small pictures of slides that the README shows."""

import re
from xml.etree import ElementTree

import pytest

from support import pixels
from support.slide_pictures import PAGES, slide_svg


@pytest.mark.parametrize("name", ["step", "trace-20"])
def test_a_picture_has_its_slides_words_and_figure(name):
    svg, (_, page) = slide_svg(name), PAGES[name]
    text = "".join("".join(ElementTree.fromstring(svg).itertext()).split())
    for words in page.title, page.points[-1], *(line.text for line in page.code):
        assert "".join(re.sub("[`$]", "", words).split()) in text.replace("•", "")
    colours = {colour for _, colour in pixels.svg_image(svg, 960).getcolors(100_000)}
    assert (0, 0, 0) in colours and len(svg) < 20_000
