"""The cut, the general step and the recurrence's tree."""

import pytest

import tromino
from support import pixels, referee
from support.figures import FORMATS, cells, drawn
from tromino import TrominoError
from tromino.draw.picture import checked_picture
from tromino.draw.scene import Label
from tromino.draw.views import picture_scene

TILING = tromino.tile(3, (1, 5))
LIGHT, MIDDLE, STRONG = (0xFF, 0xF3, 0xB0), (0x7F, 0xB8, 0xE6), (0xC8, 0x55, 0x1B)
ACCENT, HIGHLIGHT = (0x5B, 0x21, 0xB6), (0xE6, 0x00, 0x7E)


def texts(**options):
    elements = picture_scene(checked_picture(3, (1, 5), **options)).elements
    return [element.text for element in elements if isinstance(element, Label)]


@pytest.mark.parametrize(
    ("format", "step", "centre"), [("svg", 1, (4, 4)), *((f, 12, (6, 2)) for f in FORMATS)]
)
def test_a_cut_has_its_lines_and_only_the_earlier_tiles(tmp_path, format, step, centre):
    at = drawn(tmp_path, TILING, format, view="cut", step=step)
    painted = {(r, c) for r, c in cells(8) if at(r + 0.2, c + 0.5) in (LIGHT, MIDDLE, STRONG)}
    assert painted == set().union(*referee.textbook_tiles(3, (1, 5))[: step - 1])
    assert at(centre[0], centre[1] - 0.5) == at(centre[0] + 0.5, centre[1]) == ACCENT


@pytest.mark.parametrize(
    ("format", "k", "hole", "home"),
    [
        ("svg", 1, (0, 1), (0, 1)),
        ("svg", 10, (511, 511), (0, 0)),
        ("png", 2, (2, 1), (1, 0)),
        ("pdf", 3, (4, 7), (1, 1)),
        ("tex", 3, (1, 5), (0, 1)),
    ],
)
def test_the_general_step_leaves_each_quadrant_one_cell_short(tmp_path, format, k, hole, home):
    at = drawn(tmp_path, tromino.tile(k, hole), format, view="general")
    holes = [(r, c) for r, c in cells(12) if max(at(r + 0.5, c + 0.5)) < 9]
    tile = [(r, c) for r, c in cells(12) if at(r + 0.5, c + 0.5) == STRONG]
    assert [(r // 6, c // 6) for r, c in holes] == [home]
    assert tile == [(5 + down, 5 + across) for down, across in cells(2) if (down, across) != home]
    for down, across in cells(2):
        # On a corner of cells, where a grid would show.
        assert at(6 * down + 5 - 4 * down, 6 * across + 3) == (
            MIDDLE if (down, across) == home else LIGHT
        )


def test_the_general_step_says_nothing_of_one_size():
    assert tromino.tile(8, (3, 200)).svg(view="general") == TILING.svg(view="general")
    assert set(texts(view="general")) == {"2ᵏ", "2ᵏ⁻¹", "2ᵏ⁻¹×2ᵏ⁻¹"}
    assert "右上子棋盘" in TILING.svg(view="general", language="zh")


def test_marks_on_the_general_step_follow_what_they_name(tmp_path):
    at = drawn(tmp_path, TILING, "svg", view="general", highlight=["1,5", "4,0:7,3", "4,4"])
    assert at(1.1, 9.5) == at(11.9, 3) == at(6.9, 6.5) == HIGHLIGHT
    labelled = texts(view="general", label=["0,0:3,3=A"])
    assert labelled.count("2ᵏ⁻¹×2ᵏ⁻¹") == 3 and "A" in labelled


def test_the_costs_rows_are_true_of_the_recursion():
    """Each formula is worked out at k = 5, and set against the calls that are really made."""
    calls = tromino.tile(5, (9, 20)).calls
    formulas = {"2ᵏ": 32, "2ᵏ⁻¹": 16, "2ᵏ⁻²": 8, "4ᵏ⁻¹": 256, "4ᵏ": 1024}
    shown = texts(view="cost")
    counts, sides, work = shown[1:6], shown[7:12], shown[13:18]
    real = [
        sum(call.size == int(formulas.get(side, side)) for call in calls) for side in sides[:-1]
    ]
    assert [int(formulas.get(count, count)) for count in counts] == [*real, 4 * real[-1]]
    assert work == ["c", *(f"{count}c" for count in counts[1:])]


@pytest.mark.parametrize("format", ["png", "pdf", "tex"])
def test_the_cost_is_the_same_in_every_format(tmp_path, format):
    at, reference = (drawn(tmp_path, TILING, each, view="cost") for each in (format, "svg"))
    # In the root's tile and beside it, in a 2×2 board's tile, between boards, and under "work".
    spots = [(2.25, -0.15), (1.95, 0.15), (13.15, -8.85), (6.6, 0), (4, 18)]
    assert [at(*spot) for spot in spots] == [reference(*spot) for spot in spots]
    assert [at(*spot) == STRONG for spot in spots] == [True, False, True, False, False]


def test_the_costs_heads_are_in_its_language():
    assert {"调用", "边长", "耗时"} <= set(texts(view="cost", language="zh"))


@pytest.mark.parametrize("view", ["cut", "general", "cost"])
def test_they_take_a_look(view, tmp_path):
    (tmp_path / "look.yml").write_text("background: navy\nframe_color: lime\nindices: 1\n")
    svg = TILING.svg(view=view, look=tmp_path / "look.yml")
    image = pixels.svg_image(svg, 1500)
    colours = {colour for _, colour in image.getcolors(1 << 20)}
    assert (
        image.getpixel((1, 1)) == (0, 0, 128) and (0, 255, 0) in colours and ACCENT not in colours
    )


@pytest.mark.parametrize(
    ("k", "options", "words"),
    [
        (0, {"view": "cut"}, "no quadrants"),
        (0, {"view": "general"}, "no quadrants"),
        (3, {"view": "cut", "step": 0}, "from 1 to 21"),
        (3, {"view": "general", "step": 2}, "no steps"),
        (3, {"view": "general", "level": 2}, "no steps or levels"),
        (3, {"view": "cost", "animate": "steps"}, "no steps"),
        (3, {"view": "general", "indices": 0}, "no rows"),
        (3, {"view": "general", "highlight": "0,1"}, 'whole quadrants, such as "0,0:3,3"'),
        (3, {"view": "cost", "label": "0,0=A"}, "no cells"),
    ],
)
def test_refusals(k, options, words):
    with pytest.raises(TrominoError, match=words):
        tromino.tile(k, (0, 0)).svg(**options)
