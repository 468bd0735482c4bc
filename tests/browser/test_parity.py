"""The scripts' copies of the recursion, the pictures and the names, held to Python's."""

import json
import random
import shlex
import unicodedata
from dataclasses import asdict, replace
from itertools import combinations
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from PIL import ImageChops, ImageFilter

from support import pixels, referee
from support.browser import board_picture
from support.commands import succeed
from support.latex import compile_latex
from support.sites import BASE_URL
from tromino import TrominoError, tile
from tromino.draw import lettering
from tromino.draw.options import options_of
from tromino.draw.picture import BOARD as WHOLE_BOARD
from tromino.draw.picture import CUT, SEQUENCES, SPLIT, VIEWS, Picture, checked_picture
from tromino.draw.styles import STYLES
from tromino.draw.views import picture_scene
from tromino.export import render
from tromino.figures.catalogue import Figure
from tromino.notes.blocks import read_block
from tromino.notes.snippets import DIALECTS, snippet
from tromino.player.page import player_html

BOARD = Picture(3, (1, 5))
# Each declared option has its values here, or its reason below.
VALUES = {
    "style": list(STYLES),
    "view": list(VIEWS),
    "step": [0, 2, 9],
    "level": [0, 2],
    "animate": list(SEQUENCES),
    "colors": ["navy,#AFC,gold", "#222222,#113355,#ffeeaa,tomato"],
    "background": ["#1e1e2e", "none", "ivory"],
    "frame_color": ["teal"],
    "indices": [0, 1, "none"],
    "hole_label": ["0", "hole."],
    "highlight": [["0,4:3,7", "1,5"]],
    "label": [
        [
            "0,4:3,7=2ᵏ⁻¹ Θ(n²)",
            "1,5=洞",
            "4,0:7,3=$a & 'b'!",
            "4,0:7,3=</i>.",
            "5,1=x₁",
            "6,4:7,7=Ł → ź",
        ]
    ],
}
NOT_IN_THE_BROWSER = {
    "width": "an SVG has every width, and a PNG the default",
    "frames": "only the site's own PDFs have pages",
    "seconds": "an animation has the default pace",
    "loop": "an animation plays once",
    "language": "it is the page's",
    "font": "the browser has the reader's fonts",
}
FRAMES = "view", "step", "level", "animate"


def accepted(cases):
    """The cases that Python can draw, each with its picture."""
    for k, hole, options in cases:
        try:
            picture = checked_picture(k, hole, **options)
            picture_scene(picture)
        except TrominoError:
            continue
        yield urlencode({"k": k, "row": hole[0], "col": hole[1], **options}, doseq=True), picture


def dressed(subject, turn):
    """A subject with a value of each other option that it takes, by turns."""
    for name, values in VALUES.items():
        more = subject | {name: values[turn % len(values)]}
        if name not in ("style", *FRAMES) and any(accepted([(3, (1, 5), more)])):
            subject, turn = more, turn + turn // len(values)
    return subject


SETTINGS = [{name: value} for name, values in VALUES.items() for value in values]
SUBJECTS = [each for each in SETTINGS if each.keys() & {"style", *FRAMES}]
# Every value alone; every two that say what to draw, in a whole look; and the corners of the rules.
CASES = [(3, (1, 5), each) for each in SETTINGS]
CASES += [
    (3, (1, 5), dressed(a | b, turn))
    for turn, (a, b) in enumerate(combinations(SUBJECTS, 2))
    # The viewer animates only the whole board.
    if a.keys() != b.keys() and (a | b).keys() != {"view", "animate"}
]
CASES += [
    (k, hole, {"view": view, "background": "black"} | frame)
    for k, hole in [(1, (1, 0)), (2, (3, 3)), (4, (5, 2)), (6, (12, 40))]
    for view, traits in VIEWS.items()
    for frame in [{"step": 23} if k > 3 and traits.has_steps else {}]
]
CASES += [
    (8, (200, 9), {"view": "tree", "style": "depth", "step": 21000}),
    (5, (9, 20), {"animate": "levels", "highlight": ["3,3"]}),
    (4, (5, 9), {"style": "numbered", "view": "quadrants", "step": 23, "hole_label": "X"}),
    (3, (1, 5), {"view": "general", "style": "outline", "background": "none"}),
    (3, (1, 5), {"view": "general", "label": ["0,0:3,3=A", "3,3=B"], "highlight": ["3,3:4,4"]}),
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


def words_in(svg):
    root = ElementTree.fromstring(svg)
    return root.findtext("{*}title"), root.findtext("{*}desc"), root.get("width")


def assert_same_picture(theirs, picture):
    scene = picture_scene(picture)
    ours = render(scene, "svg").decode()
    assert words_in(theirs) == words_in(ours)
    width = scene.view.pixels()[0]
    # The page behind, which shows through a clear background.
    page = '<rect width="100%" height="100%" fill="#2f6f4f"/><title'
    image, other = (pixels.svg_image(svg.replace("<title", page), width) for svg in (ours, theirs))
    if picture.view in (WHOLE_BOARD, CUT, SPLIT) and not picture.label:
        scale, view = width / scene.view.width, scene.view
        middles = [int((at + 0.5 - view.left) * scale) for at in range(picture.side)]
        centres = [(x, y) for x in middles for y in middles]
        assert [*map(other.getpixel, centres)] == [*map(image.getpixel, centres)], picture
    assert_alike(image, other, picture)


def assert_alike(image, other, picture):
    """An edge that is drawn twice is smoothed a little darker. No wider patch differs."""
    assert image.size == other.size, picture
    difference = ImageChops.difference(image, other)
    assert difference.convert("L").getextrema()[1] < 100, picture
    differs = difference.point(lambda value: 255 * (value > 5)).convert("L")
    patches = differs.point(lambda value: 255 * (value > 0)).filter(ImageFilter.BoxBlur(1))
    assert patches.getextrema()[1] < 255, picture


def offered(page, queries):
    return page.evaluate("all => Promise.all(all.map(Tromino.offeredAt))", list(queries))


def test_every_declared_option_has_its_cases():
    assert {*VALUES, *NOT_IN_THE_BROWSER} == set(options_of(Picture))


@pytest.mark.parametrize("part", range(2))
def test_an_address_gives_pythons_picture_and_a_block_for_it(visit, part):
    page = visit("viewer.html")
    queries, pictures = zip(*accepted(CASES[part::2]), strict=True)
    offers = offered(page, queries)
    for offer, picture in zip(offers, pictures, strict=True):
        assert offer["notice"] == "", picture
        assert_same_picture(offer["svg"], picture)
        block = read_block(offer["block"].strip("`").removeprefix("tromino"))
        assert block.content("svg") == render(picture_scene(picture), "svg"), offer["block"]
    again = offered(page, (offer["search"] for offer in offers))
    assert [each["svg"] for each in again] == [each["svg"] for each in offers]


def typeset(folder, pictures):
    """Each TikZ picture as pdflatex sets it, on a page of just its size."""
    ship = r"\setbox0\hbox{%s}\pdfpagewidth\wd0\pdfpageheight\ht0\shipout\box0"
    preamble = r"\usepackage{tikz}\hoffset=-1in\voffset=-1in"
    pdf = compile_latex(folder, "article", preamble, "\n".join(ship % each for each in pictures))
    return [pixels.pdf_image(pdf, 900, page) for page in range(len(pictures))]


def test_the_browsers_tikz_is_the_commands(visit, tmp_path):
    # The tests of labels have Chinese, which needs another engine.
    latin = [each for each in VALUES["label"][0] if "洞" not in each] + ["0,0:3,3=a--b'' 5%"]
    stills = [case for case in CASES[::2] + CASES[-5:] if "animate" not in case[2]]
    cases = [(k, hole, o | {"label": latin} if "label" in o else o) for k, hole, o in stills]
    queries, pictures = zip(*accepted(cases), strict=True)
    assert {picture.view for picture in pictures} == set(VIEWS)
    theirs = [offer["tikz"] for offer in offered(visit("viewer.html"), queries)]
    ours = [render(picture_scene(picture), "tex").decode() for picture in pictures]
    images = typeset(tmp_path, theirs), typeset(tmp_path, ours)
    for picture, their_text, our_text, one, other in zip(
        pictures, theirs, ours, *images, strict=True
    ):
        assert their_text.splitlines()[:2] == our_text.splitlines()[:2]
        assert_alike(one, other, picture)


def test_the_command_draws_it_too(visit, tmp_path):
    numbered = [(3, (1, 5), {"style": "numbered", "step": 2} | each) for each in SETTINGS]
    queries, pictures = zip(*accepted(CASES[: len(SETTINGS)] + numbered), strict=True)
    for offer, picture in zip(offered(visit("viewer.html"), queries), pictures, strict=True):
        words = shlex.split(offer["command"])
        succeed(*words[1:], cwd=tmp_path)
        assert (tmp_path / words[-1]).read_bytes() == render(picture_scene(picture), "svg")


def test_the_comparison_notices_swapped_checker_colours():
    swapped = checked_picture(3, (1, 5), colors="#7fb8e6,#fff3b0,#c8551b")
    with pytest.raises(AssertionError):
        assert_same_picture(render(picture_scene(swapped), "svg").decode(), BOARD)


def test_the_views_for_any_size_have_the_pages_language(visit):
    page = visit("zh/viewer.html")
    for view in "general", "cost":
        (offer,) = offered(page, [f"view={view}"])
        assert_same_picture(offer["svg"], replace(BOARD, view=view, language="zh"))
    assert offer["command"].endswith("--language zh -o k3-r1-c5-cost-zh.svg")


def test_a_label_takes_the_same_characters(visit):
    characters = [chr(code) for code in range(0x21, 0x10000) if not 0xD800 <= code < 0xE000]
    taken = visit("viewer.html").evaluate(
        "all => [...all].filter(Tromino.canSet)", "".join(characters)
    )
    # The browser may know characters that are newer than Python's tables.
    known = [char for char in taken if unicodedata.category(char) != "Cn"]
    assert [char for char in known if not lettering.can_set(char)] == []
    assert set("2ᵏ⁻¹x₁Θé×→Łź棋盘，（）") <= set(taken)


def test_a_player_has_its_pictures_look(visit):
    page = visit("embed.html")
    look = {name: values[0] for name, values in VALUES.items() if name not in FRAMES}
    look["style"] = "numbered"
    for frame in {}, {"step": 9}, {"level": 2}, {"view": "cut", "step": 7}, {"view": "split"}:
        picture = checked_picture(3, (1, 5), **look | frame)
        page.set_content(player_html(picture))
        shown = page.evaluate("new XMLSerializer().serializeToString(board.firstChild)")
        assert_same_picture(shown, picture)


@pytest.mark.parametrize(("folder", "language"), [("", "en"), ("zh/", "zh")])
def test_names_and_snippets(visit, folder, language):
    page = visit(f"{folder}viewer.html")
    for figure in (picture for _, picture in accepted(CASES[: len(SETTINGS)])):
        names = page.evaluate("f => [Tromino.path(f, 'png'), Tromino.alt(f)]", as_js(figure))
        assert names == [Figure(figure, "png").path, figure.alt(language)]
    for dialect in DIALECTS:
        page.check(f"[value={dialect}]")
        ours = snippet(dialect, replace(BOARD, language=language), BASE_URL)
        assert page.text_content("#snippet") == ours


def test_the_viewer_offers_exactly_what_was_published(visit, site):
    page = visit("viewer.html")
    boards = [Picture(k, (0, 1)) for k in range(1, 9)] + [Picture(7, (70, 19)), BOARD]
    kinds = [{}, {"animate": "steps"}, {"step": 1}, {"level": 1}, {"view": "split", "step": 2}]
    files = [
        (replace(board, style=style, **kind), format)
        for board in boards
        for style in ("color", "numbered", "outline", "depth", "blank")
        for kind in kinds + [{"view": view} for view in VIEWS]
        for format in ("svg", "png", "pdf", "gif")
    ]
    script = "all => all.map(file => Tromino.isPublished(...file))"
    offered = page.evaluate(script, [[as_js(figure), format] for figure, format in files])
    assert offered == [(site / "figures" / Figure(*file).path).exists() for file in files]
