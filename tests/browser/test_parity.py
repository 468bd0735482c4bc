"""The scripts' copies of the recursion, the pictures and the names, held to Python's."""

import json
import random
from dataclasses import asdict, replace

import pytest
from PIL import ImageChops

from support import pixels, referee
from support.browser import board_picture
from support.sites import BASE_URL
from tromino import tile
from tromino.draw.picture import Picture
from tromino.gallery.catalogue import Figure
from tromino.notes.snippets import DIALECTS, snippet

BOARD = Picture(3, (1, 5))
FIGURES = [
    Picture(1, (0, 1)),
    *(replace(BOARD, style=style) for style in ("color", "numbered", "outline", "depth", "blank")),
    *(replace(BOARD, step=step) for step in (0, 7, 9)),
    *(replace(BOARD, level=level) for level in (0, 1, 2)),
    Picture(4, (5, 9), "numbered", step=30),
    Picture(4, (5, 9), "outline", level=3),
    Picture(6, (12, 40), "depth"),
]


def as_js(figure):
    return {**asdict(figure), "row": figure.hole[0], "col": figure.hole[1]}


def test_the_recursion(visit):
    page = visit("viewer.html")
    chance = random.Random(8)
    boards = [(k, hole) for k in range(1, 5) for hole in referee.holes(k)]
    boards += [(8, (chance.randrange(256), chance.randrange(256))) for _ in range(4)]
    script = """all => all.map(([k, [row, col]]) =>
        JSON.stringify(Tromino.tiles({k, row, col}).map(Tromino.cellsOf)))"""
    for (k, hole), tiles in zip(
        boards, page.evaluate(script, json.loads(json.dumps(boards))), strict=True
    ):
        assert tiles == json.dumps(tile(k, hole).tiles, separators=(",", ":"))


@pytest.mark.parametrize("style", ["color", "numbered", "outline", "depth"])
def test_the_picture_on_the_screen(visit, style):
    page = visit(f"viewer.html?k=4&row=5&col=9&style={style}", device_scale_factor=2)
    picture = board_picture(page, 16)
    assert (picture.holes(), picture.tiles()) == ([(5, 9)], set(referee.textbook_tiles(4, (5, 9))))


def test_the_pictures_match_pythons(visit):
    page = visit("viewer.html")
    for figure in FIGURES:
        script = "f => new XMLSerializer().serializeToString(Tromino.picture(f).svg)"
        theirs = page.evaluate(script, as_js(figure))
        ours = tile(figure.k, figure.hole).svg(
            style=figure.style, step=figure.step, level=figure.level
        )
        difference = ImageChops.difference(
            pixels.svg_image(theirs, 900), pixels.svg_image(ours, 900)
        )
        # An edge that is drawn twice is smoothed a little darker. Nothing else may differ.
        assert difference.convert("L").getextrema()[1] < 100, figure


@pytest.mark.parametrize(("folder", "language"), [("", "en"), ("zh/", "zh")])
def test_names_and_snippets(visit, folder, language):
    page = visit(f"{folder}viewer.html")
    for figure in FIGURES:
        names = page.evaluate("f => [Tromino.path(f, 'png'), Tromino.alt(f)]", as_js(figure))
        assert names == [Figure(figure, "png").path, figure.alt(language)]
    for dialect in DIALECTS:
        for figure, base in (BOARD, BASE_URL), (Picture(5, (9, 20), "depth"), None):
            text = page.evaluate("([d, f]) => Tromino.snippet(d, f)", [dialect, as_js(figure)])
            assert text == snippet(dialect, figure, base, language=language)


def test_the_viewer_offers_exactly_what_was_published(visit, site):
    page = visit("viewer.html")
    boards = [Picture(k, (0, 1)) for k in range(1, 9)] + [Picture(7, (70, 19))]
    files = [
        (replace(board, style=style, **frame), format, all_steps)
        for board in boards
        for style in ("color", "numbered", "outline", "depth", "blank")
        for frame, all_steps in (
            ({}, False),
            ({}, True),
            ({"step": 1}, False),
            ({"level": 1}, False),
        )
        for format in ("svg", "png", "pdf")
    ]
    script = "all => all.map(file => Tromino.isPublished(...file))"
    offered = page.evaluate(script, [[as_js(figure), *rest] for figure, *rest in files])
    paths = [
        Figure(replace(figure, frames="steps" if all_steps else None), format).path
        for figure, format, all_steps in files
    ]
    assert offered == [(site / "figures" / path).exists() for path in paths]
