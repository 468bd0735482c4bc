"""The hole's label, the frames' colour, and a course's look."""

import pytest

import tromino
from support import pixels
from support.commands import assert_refused, run, succeed
from tromino import TrominoError

TILING = tromino.tile(3, (1, 5))
COURSE = """\
# Our slides are navy.
colors: ["#aaffcc", pink, gold]
background: "#0b1f3a"
frame_color: orange
indices: 1
hole_label: 0
language: zh
"""
COLORS = {"colors": "#afc,pink,gold"}
PAPER = {"background": "#0b1f3a", "language": "zh"}
FRAME = {"frame_color": "orange"}
WHOLE = COLORS | PAPER | FRAME | {"indices": 1, "hole_label": 0}


@pytest.fixture
def course(tmp_path):
    (tmp_path / "look.yml").write_text(COURSE, "utf-8")
    return tmp_path / "look.yml"


@pytest.mark.parametrize("view", ["board", "split", "quadrants"])
def test_the_hole_shows_its_label_in_place_of_minus_one(view):
    usual, own = (TILING.svg(style="numbered", view=view, hole_label=t) for t in (None, "X"))
    assert own == usual.replace(">-1<", ">X<") != usual


def test_a_long_label_stays_in_the_hole():
    svg = TILING.svg(style="numbered", hole_label="WWWWWW")
    picture = pixels.Picture(pixels.svg_image(svg, 1600), 8)
    edges = [picture.at(1.4 + n / 100, col) for n in range(20) for col in (5.05, 5.95)]
    assert picture.is_labelled(1, 5) and set(edges) == {(0, 0, 0)}


@pytest.mark.parametrize(
    "options",
    [{"step": 7}, {"level": 2}, {"view": "split", "step": 2}, {"view": "tree", "step": 9}],
)
def test_frames_take_their_colour_and_nothing_purple_is_left(options):
    svg = TILING.svg(frame_color="teal", **options)
    assert "#008080" in svg and "#5b21b6" not in svg and "#ece6fb" not in svg


@pytest.mark.parametrize(
    ("k", "given", "used"),
    [
        (3, {"style": "numbered", "step": 7}, WHOLE),
        (3, {"style": "numbered", "step": 7, "background": "white", "hole_label": -1}, WHOLE),
        (3, {"step": 7, "indices": 0, "language": "en"}, COLORS | PAPER | FRAME),
        (3, {"style": "outline", "step": 7}, PAPER | {"indices": 1}),
        (3, {"style": "depth", "step": 7}, PAPER | FRAME | {"indices": 1}),
        (4, {"view": "tree", "style": "numbered"}, COLORS | PAPER | FRAME),
        (6, {}, COLORS | PAPER),
    ],
)
def test_a_look_fills_in_what_is_not_given_and_can_be_used(course, k, given, used):
    tiling = tromino.tile(k, (1, 5))
    assert tiling.svg(look=course, **given) == tiling.svg(**used | given)


def test_none_cancels_the_indices(course):
    assert TILING.svg(look=course, indices="none") == TILING.svg(**COLORS, **PAPER)
    assert TILING.svg(look=course, indices="none", style="numbered").count("<text") == 64


def test_the_commands_take_a_look(course, tmp_path):
    drawn = succeed("draw", 3, 1, 5, "--style", "numbered", "--look", course).stdout
    assert drawn == TILING.svg(style="numbered", **WHOLE)
    assert succeed("matrix", 1, 0, 1, "--look", course).stdout == "1 0\n1 1\n"
    assert succeed("matrix", 1, 0, 1, "--look", course, "--hole-label", "-1").stdout[:5] == " 1 -1"
    succeed("solve", "2x3", "--look", course, "-o", tmp_path / "f.svg")
    expected = tromino.solve("2x3").svg(**COLORS, background="#0b1f3a", indices=1)
    assert (tmp_path / "f.svg").read_text("utf-8") == expected


@pytest.mark.parametrize(
    "saved",
    [
        COURSE.replace("\n", "\r\n").encode("utf-8-sig"),
        COURSE.encode("utf-16"),
        COURSE.replace(": ", "：").replace(", ", "，").replace("gold", "ｇｏｌｄ").encode(),
        COURSE.replace('"#0b1f3a"', "“#0b1f3a”").replace(": ", ":\xa0").encode(),
        COURSE.replace(": ", ":\t").encode(),
        COURSE.replace("Our slides", "幻灯片").encode("gbk"),
        f"---\n{COURSE}".replace("frame_color", "Frame-Color").encode(),
        COURSE.replace('["#aaffcc", pink, gold]', "\n  - '#AFC'\n  - Pink\n  - gold").encode(),
        COURSE.replace('["#aaffcc", pink, gold]', '"#afc, pink, gold"  # ours').encode(),
    ],
)
def test_a_look_as_people_save_it(course, saved):
    course.write_bytes(saved)
    assert TILING.svg(style="numbered", step=2, look=course) == TILING.svg(
        style="numbered", step=2, **WHOLE
    )


def test_a_look_of_comments_changes_nothing(course):
    course.write_text("# background: navy\n")
    assert TILING.svg(look=course) == TILING.svg()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("colours: [red, lime, blue]", "unknown key 'colours'; use one of: colors, background"),
        ("colors: [red, gren, blue]", "'gren' is not a colour"),
        ("colors: [#f00, #0f0, #00f]", "quotes"),
        ("background: #0b1f3a", "quotes"),
        ("background:", "no value"),
        ("indices: [0, 1]", "one value"),
        ("indices: yes", "give 0, 1 or none"),
        ("hole_label: no cell", "no space"),
        ("language: fr", "en, zh"),
        ("frame-color: red", "twice"),
    ],
)
def test_a_mistake_in_a_look_names_its_file_and_line(course, line, words):
    course.write_text(f"frame_color: teal\n\n{line}\n", "utf-8")
    with pytest.raises(TrominoError) as error:
        TILING.svg(look=course)
    assert str(error.value).startswith(f"{course}, line 3: ") and words in str(error.value)


def test_refusals(tmp_path):
    assert_refused(run("draw", 3, 1, 5, "--look", tmp_path / "gone.yml"), "gone.yml")
    assert_refused(run("draw", 3, 1, 5, "--hole-label", "0"), "numbered style")
    assert_refused(run("matrix", 3, 1, 5, "--hole-label", ""), "1 to 6")


def test_the_single_quotes_that_cmd_exe_keeps():
    values = {
        "background": "#1e1e2e",
        "colors": "#afc,red,tan",
        "highlight": "0,0",
        "label": "1,1=A",
    }
    flags = [part for name, value in values.items() for part in (f"--{name}", f"'{value}'")]
    assert succeed("draw", 3, 1, 5, *flags).stdout == TILING.svg(**values)


@pytest.mark.parametrize("name", ["background", "highlight", "label"])
def test_an_error_recommends_the_quotes_of_every_shell(name):
    with pytest.raises(TrominoError, match="double quotes") as error:
        TILING.svg(**{name: "x"})
    assert "'" not in str(error.value).partition(";")[2]
