"""The split, the quadrants and the tree, and what users may change about any picture."""

import itertools

import pytest
from PIL import Image

import tromino
from support import pixels, referee
from support.figures import FORMATS, cells, drawn
from support.latex import compile_latex
from tromino import TrominoError
from tromino.draw import lettering, palette
from tromino.draw.picture import checked_picture
from tromino.draw.scene import Label
from tromino.draw.views import picture_scene
from tromino.recursion import calls_to, chain_of

TILING = tromino.tile(3, (1, 5))
TILES = referee.textbook_tiles(3, (1, 5))
STRONG, ACCENT, HIGHLIGHT = (0xC8, 0x55, 0x1B), (0x5B, 0x21, 0xB6), (0xE6, 0x00, 0x7E)


@pytest.fixture
def look(tmp_path):
    return lambda format="svg", **options: drawn(tmp_path, TILING, format, **options)


def is_ringed(at, y, x, cell=1):
    return (
        at(y + 0.5 * cell, x + 0.5 * cell) == STRONG
        and min(at(y + 0.5 * cell, x + 0.13 * cell)) > 200
    )


def contrast(one, other):
    return palette.contrast(*(f"#{bytes(colour).hex()}" for colour in (one, other)))


def test_the_calls_of_each_step_place_its_tile():
    tiles = referee.textbook_tiles(4, (5, 9))
    assert [set(calls_to(4, (5, 9), n)[-1].divide()[0]) for n in range(1, 86)] == [*map(set, tiles)]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("step", "centre"), [(None, (4, 4)), (12, (6, 2))])
def test_a_split_rings_its_tile_and_cuts_its_sub_board(look, format, step, centre):
    at = look(format, view="split", step=step)
    assert {cell for cell in cells(8) if is_ringed(at, *cell)} == TILES[(step or 1) - 1]
    assert at(centre[0], centre[1] - 1.5) == at(centre[0] + 1.5, centre[1]) == ACCENT
    assert [cell for cell in cells(8) if max(at(cell[0] + 0.5, cell[1] + 0.5)) < 9] == [(1, 5)]


@pytest.mark.parametrize("format", FORMATS)
def test_quadrants_stand_apart_each_with_its_hole(look, format):
    at = look(format, view="quadrants", highlight="7,7")
    places = {(r, c): (r + 0.6 * (r > 3), c + 0.6 * (c > 3)) for r, c in cells(8)}
    assert {cell for cell, place in places.items() if is_ringed(at, *place)} == TILES[0]
    assert [c for c, (y, x) in places.items() if max(at(y + 0.5, x + 0.5)) < 9] == [(1, 5)]
    assert (at(2, 4.3), at(7.7, 8.1)) == ((255, 255, 255), HIGHLIGHT)


@pytest.mark.parametrize("format", FORMATS)
def test_the_tree_has_each_call_and_frames_those_in_progress(look, format):
    at = look(format, view="tree", step=9)
    matrix = referee.textbook_matrix(3, (1, 5))
    for n, (top, left) in enumerate([(0, 0), (0, 4), (4, 0), (4, 4)]):
        x = (n - 1.5) * 10.4 - 2
        shown = {(r, c) for r, c in cells(4) if at(11.5 + r, x + c + 0.5) == STRONG}
        placed = {(r, c) for r, c in cells(4) if matrix[top + r][left + c] in (1, 2, 7)}
        assert shown == (placed if n < 2 else set())
        assert (at(13, x) == ACCENT) == (n == 1)
    assert max(at(1.5, 1.5)) < 9


@pytest.mark.parametrize("format", FORMATS)
def test_the_chain_picks_out_the_tiles_that_the_hole_decides(look, format):
    at = look(format, view="chain")
    picked = {cell for cell in cells(8) if at(cell[0] + 0.5, cell[1] + 0.5) == STRONG}
    assert picked == TILES[0] | TILES[6] | TILES[7]
    assert [cell for cell in cells(8) if max(at(cell[0] + 0.5, cell[1] + 0.5)) < 9] == [(1, 5)]
    assert at(8, 2.5) == at(4, 6.5) == at(2.04, 4.5) == at(0.5, 6.04) == ACCENT != at(4, 1.5)
    # The other tiles are all there, but pale.
    assert len({at(0.5, 0.5), at(0.5, 2.5), at(1.5, 1.5)}) == 3 and min(at(1.5, 1.5)) > 180


def test_the_chain_is_the_tiles_whose_sub_boards_hold_the_hole():
    for hole in referee.holes(4):
        tiling = tromino.tile(4, hole)
        assert chain_of(4, hole) == [call for call in tiling.calls if call.hole == hole]
    assert "row 1, column 5, with its chain" in TILING.svg(view="chain")
    assert "共 3 块" in TILING.svg(view="chain", language="zh")


def test_the_trees_numbers_are_the_textbooks():
    labels = [
        e
        for e in picture_scene(checked_picture(4, (5, 9), view="tree")).elements
        if isinstance(e, Label)
    ]
    tiles = enumerate(referee.textbook_tiles(4, (5, 9)), 1)
    upper = [str(n) for n, tile in tiles if max(tile)[0] % 2 == 0]
    assert [label.text for label in labels] == [*upper, "16×16", "8×8", "4×4"]


@pytest.mark.parametrize("k", [1, 2, 5, 7, 10])
@pytest.mark.parametrize("view", ["split", "quadrants", "tree"])
@pytest.mark.slow
def test_every_size_has_every_view(view, k):
    image = pixels.svg_image(tromino.tile(k, (0, 2**k - 1)).svg(view=view), 2200)
    assert {(0, 0, 0), (255, 255, 255)} <= {colour for _, colour in image.getcolors(1 << 20)}


@pytest.mark.parametrize("k", [1, 2, 5, 7, 10])
@pytest.mark.slow
def test_every_size_has_a_chain_with_its_hole_and_frames(k):
    """It covers all the paper, and at k = 10 its hole is two pixels wide, with blurred edges."""
    image = pixels.svg_image(tromino.tile(k, (0, 2**k - 1)).svg(view="chain"), 2200)
    colours = {colour for _, colour in image.getcolors(1 << 20)}
    assert max(min(colours)) < 8 and (0x5B, 0x21, 0xB6) in colours


@pytest.mark.parametrize("format", FORMATS)
def test_own_colours_and_marks(look, format):
    at = look(
        format,
        colors="#afc, Pink, gold",
        background="#1e1e2e",
        highlight=["4,4:7,7"],
        label={(0, 0): "A"},
        indices=1,
    )
    assert [at(0.5, 1.5), at(0.5, 2.5), at(1.5, 1.5)] == [
        (170, 255, 204),
        (255, 192, 203),
        (255, 215, 0),
    ]
    assert (at(-0.6, -0.6), at(4.1, 6.5), at(0.24, 0.5)) == (
        (30, 30, 46),
        HIGHLIGHT,
        (255, 255, 255),
    )


@pytest.mark.parametrize("background", ["white", "black", "#777", "#5b21b6", "lime"])
@pytest.mark.parametrize(
    "colors", [None, "black,black,black", "white,white,white", "#222,navy,#fff"]
)
@pytest.mark.slow
def test_outlines_and_the_hole_show_on_whatever_is_chosen(look, colors, background):
    at = look(colors=colors, background=background, step=6)
    # Between two tiles, either the fills differ or a line shows on both.
    for (y, x), one, other in [
        ((0.5, 2), (0.5, 1.5), (0.5, 2.5)),
        ((1, 1.5), (0.5, 1.5), (1.5, 1.5)),
    ]:
        line, one, other = at(y, x), at(*one), at(*other)
        assert contrast(one, other) > 1.4 or min(contrast(line, one), contrast(line, other)) >= 2
    paper = at(6.5, 6.5)
    assert contrast(at(8, 6.5), paper) >= 3 and contrast(at(7, 6.5), paper) > 1.3
    assert contrast(at(1.15, 5.5), paper) >= 3 or contrast(at(1.5, 5.5), at(1.15, 5.5)) >= 3


def test_a_label_shows_on_any_fill():
    for levels in itertools.product(range(0, 256, 15), repeat=3):
        fill = f"#{bytes(levels).hex()}"
        assert palette.contrast(palette.ink_on(fill), fill) >= 3.75


def test_no_background(tmp_path):
    for thing in TILING, tromino.solve(["#.", "##"] * 1, cell="#"):
        image = Image.open(thing.save(tmp_path / "f.png", background="none", indices=0)[0])
        assert (image.getpixel((3, 3))[3], image.getpixel((800, 1400))[3]) == (0, 255)
        assert "<rect" not in thing.svg(background="none")


def test_indices_start_where_they_are_asked_to(tmp_path):
    (file,) = TILING.save(tmp_path / "f.pdf", view="quadrants", step=17, indices=1)
    assert pixels.pdf_text(file.read_bytes()).split().count("8") == 2
    assert "row 2, column 6 (counted from 1)" in TILING.svg(indices=1)


def test_a_label_stays_text_in_every_format(tmp_path):
    text = r"<a>&\b{c}$d%--''" + '"'
    options = {"label": f"0,0:1,7={text}"}
    assert r"&lt;a&gt;&amp;\b{c}$d%--" in TILING.svg(**options)
    assert pixels.pdf_text(TILING.save(tmp_path / "f.pdf", **options)[0].read_bytes()) == text
    TILING.save(tmp_path / "f.tex", **options)
    printed = pixels.pdf_text(
        compile_latex(tmp_path, "article", r"\usepackage{tikz}", r"\input{f}")
    )
    assert "".join(printed.split()).startswith(text)


def test_every_format_can_set_every_character_that_a_label_may_have(tmp_path):
    from reportlab.pdfbase.ttfonts import TTFont

    assert set(map(ord, lettering.CHARACTERS)) <= set(
        TTFont("x", lettering.label_font()).face.charToGlyph
    )
    text = "".join(sorted(lettering.CHARACTERS))
    TILING.save(tmp_path / "f.tex", label=[f"{n},0:{n},7=x{text[n::8]}" for n in range(8)])
    compile_latex(tmp_path, "article", r"\usepackage{tikz}", r"\input{f}")


def test_the_solvers_boards_take_colours_and_marks():
    svg = tromino.solve("6x6").svg(colors=["red", "lime", "blue"], label=["0,0:5,5=A"], indices=1)
    assert all(part in svg for part in ("#ff0000", "#00ff00", ">A<", ">6<"))
    with pytest.raises(TrominoError, match="off the 2x3 board"):
        tromino.solve("2x3").svg(highlight=[(2, 0)])


@pytest.mark.parametrize(
    ("k", "options", "words"),
    [
        (3, {"colors": "red,gren,blue"}, "'gren' is not a colour"),
        (3, {"colors": "red,blue"}, "3 to 12"),
        (3, {"background": "#12345"}, "3 or 6 hex"),
        (3, {"background": 5}, "not a colour"),
        (3, {"colors": "red,lime,blue", "style": "outline"}, "no colours"),
        (3, {"highlight": ["8,0"]}, r"\(8, 0\) is off the 8x8"),
        (3, {"highlight": ["-1,0:2,2"]}, r"\(-1, 0\)"),
        (3, {"highlight": ["1"]}, "not a cell"),
        (3, {"label": ["1,1"]}, "not a label"),
        (3, {"label": ["1,1=😀"]}, r"U\+1F600"),
        (3, {"label": ["1,1=Ж"]}, r"U\+0416"),
        (3, {"label": ["1,1=" + "x" * 25]}, "1 to 24"),
        (7, {"label": ["1,1=A"]}, "too small to read"),
        (6, {"indices": 0}, "past 32"),
        (3, {"indices": 2}, "0 or at 1"),
        (3, {"view": "split", "step": 0}, "from 1 to 21"),
        (0, {"view": "split"}, "no quadrants"),
        (0, {"view": "chain"}, "no quadrants"),
        (3, {"view": "chain", "step": 2}, "no steps"),
        (3, {"view": "tree", "level": 1}, "not by levels"),
        (3, {"view": "quadrants", "step": 2, "highlight": "7,7"}, r"only \(0, 0\) to \(3, 3\)"),
        (3, {"view": "quadrants", "animate": "steps"}, "change size"),
        (6, {"animate": "steps"}, "up to 5"),
        (9, {"animate": "levels"}, "k = 8"),
        (3, {"animate": "steps", "seconds": 0}, "0.02 to 60"),
        (3, {"seconds": 1}, "add animate"),
        (3, {"colour": "red"}, "unknown option"),
    ],
)
def test_refusals(k, options, words):
    with pytest.raises(TrominoError, match=words):
        tromino.tile(k, (0, 0)).svg(**options)
