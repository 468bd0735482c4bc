"""The scripts' copies of the recursion, the pictures and the names, held to Python's."""

import json
import random
import re
from dataclasses import asdict, replace

import pytest
from PIL import ImageChops

from support import pixels, referee
from support.browser import board_picture
from support.sites import BASE_URL
from tromino import tile
from tromino.draw.picture import Picture, checked_picture
from tromino.draw.views import picture_scene
from tromino.export import render
from tromino.figures.catalogue import Figure
from tromino.notes.snippets import DIALECTS, snippet
from tromino.player.page import player_html

BOARD = Picture(3, (1, 5))
FIGURES = [
    Picture(1, (0, 1)),
    *(replace(BOARD, style=style) for style in ("color", "numbered", "outline", "depth", "blank")),
    *(replace(BOARD, step=step) for step in (0, 7, 9)),
    *(replace(BOARD, level=level) for level in (0, 1, 2)),
    Picture(4, (5, 9), "numbered", step=30),
    Picture(4, (5, 9), "outline", level=3),
    Picture(6, (12, 40), "depth"),
    *(
        replace(BOARD, view=view, step=step)
        for view in ("split", "quadrants")
        for step in (None, 2, 9)
    ),
    *(Picture(4, (5, 9), "numbered", view, step=23) for view in ("split", "quadrants")),
    *(Picture(6, (12, 40), view=view) for view in ("split", "quadrants")),
]
LOOKS = [
    checked_picture(3, (1, 5), step=9, colors="navy,teal,gold", background="#1e1e2e", indices=1),
    checked_picture(4, (5, 9), view="split", step=2, background="none"),
    checked_picture(5, (9, 20), background="black"),
    checked_picture(3, (1, 5), style="outline", level=2, background="black"),
    checked_picture(3, (1, 5), step=9, highlight="0,4:3,7", label="4,0:7,3=</script>"),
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


def assert_same_picture(theirs, figure):
    ours = render(picture_scene(figure), "svg").decode()
    difference = ImageChops.difference(pixels.svg_image(theirs, 900), pixels.svg_image(ours, 900))
    # An edge that is drawn twice is smoothed a little darker. Nothing else may differ.
    assert difference.convert("L").getextrema()[1] < 100, figure


def test_the_pictures_match_pythons(visit):
    page = visit("viewer.html")
    script = "f => new XMLSerializer().serializeToString(Tromino.picture(f).svg)"
    for figure in FIGURES:
        assert_same_picture(page.evaluate(script, as_js(figure)), figure)


def test_a_player_has_its_pictures_look(visit):
    page = visit("embed.html")
    for figure in LOOKS:
        page.set_content(player_html(figure))
        assert_same_picture(
            page.evaluate("new XMLSerializer().serializeToString(board.firstChild)"), figure
        )


@pytest.mark.parametrize(("folder", "language"), [("", "en"), ("zh/", "zh")])
def test_names_and_snippets(visit, folder, language):
    page = visit(f"{folder}viewer.html")
    for figure in [*FIGURES, replace(BOARD, view="tree"), replace(BOARD, animate="steps")]:
        names = page.evaluate("f => [Tromino.path(f, 'png'), Tromino.alt(f)]", as_js(figure))
        assert names == [Figure(figure, "png").path, figure.alt(language)]
    for dialect in DIALECTS:
        page.check(f"[value={dialect}]")
        ours = snippet(dialect, BOARD, BASE_URL, language=language)
        # The page's files have k in their names.
        assert page.text_content("#snippet") == re.sub(r"(?<!/)r1-c5", "k3-r1-c5", ours)


def test_the_viewer_offers_exactly_what_was_published(visit, site):
    page = visit("viewer.html")
    boards = [Picture(k, (0, 1)) for k in range(1, 9)] + [Picture(7, (70, 19)), BOARD]
    kinds = [{}, {"animate": "steps"}, {"step": 1}, {"level": 1}, {"view": "split", "step": 2}]
    files = [
        (replace(board, style=style, **kind), format)
        for board in boards
        for style in ("color", "numbered", "outline", "depth", "blank")
        for kind in kinds + [{"view": view} for view in ("split", "quadrants", "tree")]
        for format in ("svg", "png", "pdf", "gif")
    ]
    script = "all => all.map(file => Tromino.isPublished(...file))"
    offered = page.evaluate(script, [[as_js(figure), format] for figure, format in files])
    assert offered == [(site / "figures" / Figure(*file).path).exists() for file in files]
