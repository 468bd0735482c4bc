import re
import shlex

import pytest

from support.commands import PROJECT, run
from support.pixels import Picture, pdf_image, png_image, svg_image
from support.referee import is_l
from tromino import export, phrases
from tromino.figures.variants import ILLUSTRATIONS, facts
from tromino.model import Board
from tromino.solver.constructions import l_board, t_board
from tromino.solver.pictures.colours import CHESSBOARD
from tromino.solver.proofs import chessboard
from tromino.solver.solve import solve_board

FOLDERS = PROJECT / "site" / "variants", PROJECT / "site" / "zh" / "variants"


def used(pattern, folder):
    pages = folder.glob("*.md")
    return {page.name: set(re.findall(pattern, page.read_text("utf-8"))) for page in pages}


@pytest.mark.parametrize(
    ("pattern", "offered"),
    [(r'figure\("variants/([^"]+)"', lambda: ILLUSTRATIONS), (r"facts\.(\w+)", facts)],
)
def test_both_languages_use_every_figure_and_every_fact(pattern, offered):
    english, chinese = (used(pattern, folder) for folder in FOLDERS)
    assert english == chinese
    assert set().union(*english.values()) == set(offered())


@pytest.mark.parametrize("language", phrases.LANGUAGES)
def test_every_figure_has_alt_text(language):
    assert set(phrases.table("variants", language)) == set(ILLUSTRATIONS)


@pytest.mark.parametrize("name", ILLUSTRATIONS)
@pytest.mark.slow
def test_every_format_draws_the_same_figure(name):
    scene = ILLUSTRATIONS[name]()
    images = [
        svg_image(export.render(scene, "svg"), 800),
        png_image(export.render(scene, "png", 800)),
        pdf_image(export.render(scene, "pdf"), 800),
    ]
    first, *others = (image.resize((8, 8)).tobytes() for image in images)
    assert min(first) < 235
    for other in others:
        assert max(abs(a - b) for a, b in zip(first, other, strict=True)) < 24
    assert export.render(scene, "tex").rstrip().endswith(rb"\end{tikzpicture}%")


def test_the_atlas_puts_each_board_where_its_hole_is():
    image = svg_image(export.render(ILLUSTRATIONS["5x5-every-hole"](), "svg"), 1500)
    pitch, size = 1500 * 6 / 29.3, 1500 * 5.3 / 29.3
    for row in range(5):
        for col in range(5):
            box = col * pitch, row * pitch, col * pitch + size, row * pitch + size
            picture = Picture(image.crop(box), 5)
            assert picture.holes() == [(row, col)]
            tiles = [tile for tile in picture.tiles() if is_l(tile)]
            assert len(tiles) == (0 if row % 2 or col % 2 else 8)


def test_the_facts_are_the_published_ones():
    known = facts()
    assert [square["total"] for square in known["squares"]] == [4, 16, 128, 34528, 943096]
    assert [board["tilings"] for board in known["l_boards"][:3]] == [1, 1, 4]
    assert [square["tilings"] for square in known["domino_squares"][:4]] == [2, 36, 6728, 12988816]
    expected = {
        "five_working": 9,
        "seven_working": 49,
        "five_by_eight_failing": [(2, 1), (2, 6)],
        "eight_most": 30355,
        "eight_fewest": 5853,
        "eight_fewest_hole": (1, 2),
        "straight_holes": [(2, 2), (2, 5), (5, 2), (5, 5)],
        "straight_tilings": 356,
        "t_large_tilings": 64,
        "domino_4x4_most": 7,
        "mutilated_colours": [30, 32],
        "mutilated_most": 30,
    }
    assert {key: known[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("name", "side"), [("domino-5x5-holes", 5), ("gomory-tour", 8), ("gomory-tiling", 8)]
)
def test_figures_about_light_and_dark_cells_show_them(name, side):
    scene = ILLUSTRATIONS[name]()
    image, view = svg_image(export.render(scene, "svg"), 800), scene.view
    scale = image.width / view.width
    for row, col in set(Board(side, side).cells()) - {(1, 5), (5, 2)}:
        # Just beside the path, where a halo would be.
        point = (col + 0.42 - view.left) * scale, (row + 0.18 - view.top) * scale
        assert f"#{bytes(image.getpixel(point)).hex()}" == CHESSBOARD[(row + col) % 2]


@pytest.mark.parametrize("folder", FOLDERS)
def test_formulas_do_not_break_across_lines(folder):
    assert not any(used(r"\s[×+−≡≠≤≥]|[×+−≡≠≤≥]\s|\w = |\smod\b|\(\d, \d\)", folder).values())


def test_chinese_is_spaced_from_latin_letters_and_digits():
    unspaced = r"[一-鿿][A-Za-z\d]|[A-Za-z\d](?!型骨牌)[一-鿿]"
    assert not any(used(unspaced, FOLDERS[1]).values())
    assert not re.findall(unspaced, "\n".join(phrases.table("variants", "zh").values()))


@pytest.mark.parametrize("n", range(1, 10))
@pytest.mark.slow
def test_which_l_and_t_boards_have_a_tiling(n):
    def tiled(board, shape):
        return solve_board(board, shape).tiling.fault(shape) is None

    assert tiled(l_board(n), "l")
    assert tiled(t_board(n), "l") == (n % 3 == 0)
    assert tiled(t_board(n), "domino") == (n % 2 == 0)
    light, dark = map(len, chessboard(frozenset(t_board(n).cells())))
    assert abs(light - dark) == 2 * (n % 2)


def test_switching_language_keeps_the_section(site):
    variants = (f"variants/{page.stem}" for page in FOLDERS[0].glob("*.md"))
    for page in "index", "algorithm", "check", "teach", *variants:
        english, chinese = (
            re.findall(r'<h\d id="([^"]*)"', (folder / f"{page}.html").read_text("utf-8"))
            for folder in (site, site / "zh")
        )
        assert english and english == chinese, page


def test_the_pages_commands_run_as_pasted(tmp_path):
    english, chinese = (used(r"(?m)^tromino (.*)", folder) for folder in FOLDERS)
    assert english == chinese
    for command in set().union(*english.values()):
        done = run(*shlex.split(command), cwd=tmp_path)
        assert done.returncode == ("why-not" in command), done.stderr
