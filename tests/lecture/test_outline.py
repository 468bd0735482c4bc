"""The lecture's source, and the facts that its words state."""

import re
from itertools import pairwise, product

import pytest

import tromino
from support import referee
from tromino.draw import palette
from tromino.draw.geometry import outline as outline_of
from tromino.draw.scene import Disc, Label
from tromino.lecture import colours
from tromino.lecture.boards import scene_of
from tromino.lecture.deck import checked_lecture
from tromino.lecture.outline import outline
from tromino.lecture.slides import Layout
from tromino.phrases import LANGUAGES

BOARDS = [(2, (0, 1)), (3, (1, 5)), (4, (14, 3))]


def slides_of(*board, **options):
    return [slide for part in outline(checked_lecture(*board, **options)) for slide in part.slides]


def pages_of(*board, **options):
    return {page.name: page for slide in slides_of(*board, **options) for page in slide.pages}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("k", "hole"), BOARDS)
def test_every_slide_has_few_words_and_notes_that_leave_2_of_50_minutes_spare(k, hole, language):
    say, ask = {
        "en": ("Say: ", ("Ask: ", "If there is time, ask: ")),
        "zh": ("讲解：", ("提问：", "时间充裕时提问：")),
    }[language]
    minute = 0
    for slide in slides_of(k, hole, language=language):
        time, *notes = slide.pages[0].notes
        assert re.findall(r"\d+", time)[-2:] == [str(minute), str(minute + slide.minutes)]
        assert notes[0].startswith(say)
        assert any(note.startswith(ask) for page in slide.pages for note in page.notes)
        assert any(page.in_handout for page in slide.pages)
        for page in slide.pages:
            assert page.title and len(page.notes) >= 2
            assert len(re.findall(r"[A-Za-z]{2,}", " ".join(page.points))) <= 36
        minute += slide.minutes
    assert minute == 48


@pytest.mark.parametrize(("k", "hole"), BOARDS)
def test_every_figure_has_alt_text_and_only_colours_that_have_a_role(k, hole):
    look = {"colors": "red,green,blue,gold,navy,pink", "background": "black", "frame_color": "lime"}
    named = colours.colours_of(checked_lecture(k, hole, **look).look)
    for page in pages_of(k, hole, **look).values():
        if page.figure:
            scene = scene_of(page.figure)
            used = {
                getattr(each, part, None) for each in scene.elements for part in ("fill", "stroke")
            }
            roles = {colours.PAINTS[colour].role for colour in used - {None, *colours.FIXED}}
            assert len(scene.description) > 20 and roles and roles <= named.keys(), page.name


@pytest.mark.parametrize(
    ("k", "steps"),
    [(2, [*range(1, 6)]), (3, [*range(1, 8), 11, 16, 21]), (4, [*range(1, 9), 22, 43, 64, 85])],
)
def test_the_run_takes_a_click_for_each_tile_and_then_for_each_quadrant(k, steps):
    run = [page for name, page in pages_of(k, (0, 1)).items() if name.startswith("run-")]
    assert [page.twin.step for page in run] == steps
    tiles = tromino.tile(k, (0, 1)).tiles
    for before, page in zip([0, *steps], run, strict=False):
        drawn = {True: set(), False: set()}
        for shape in page.figure.elements:
            if (paint := colours.PAINTS.get(shape.fill)) and paint.role in colours.TILES:
                drawn[paint.pale].update(line for path in shape.paths for line in path.lines)
        assert drawn[True] == set(map(outline_of, tiles[:before]))
        assert drawn[False] == set(map(outline_of, tiles[before : page.twin.step]))


def test_the_runs_notes_say_where_the_next_tile_goes():
    notes = {name: page.notes[-1] for name, page in pages_of().items()}
    assert notes["run-1"].endswith("top left of its 8×8, with its gap to the bottom right.")
    assert notes["run-3"].endswith("top right of its 4×4, with its gap to the bottom left.")
    assert "quadrant at the top right" in notes["run-7"]


def test_a_look_reaches_every_board_that_has_numbers():
    def labels(page):
        return {each.text for each in scene_of(page.figure).elements if isinstance(each, Label)}

    pages = pages_of(2, (0, 1), hole_label="X", indices=1)
    assert labels(pages["matrix"]) == labels(pages["mend"]) == {"X", *"12345"}
    assert labels(pages["problem"]) == labels(pages["arguments"]) == {*"1234"}
    assert "X" in labels(pages["bug"]) and not labels(pages["bug"]) & {"0", "-1"}
    assert re.findall(r"\d+", " ".join(pages["arguments"].points)) == [*"111122"]


def test_the_small_case_has_one_tiling_as_the_notes_say_and_gives_no_answer_away():
    assert {tromino.solve("4x4", holes=[hole], count=True).count for hole in referee.holes(2)} == {
        1
    }
    for k, hole in BOARDS:
        small, whole = (pages_of(k, hole)[name].figure for name in ("try", "problem"))
        assert small != whole and small.home == whole.home


@pytest.mark.parametrize(
    ("hole", "numbers"), [((1, 5), "1, 11, 16"), ((0, 0), "6, 11, 16"), ((7, 7), "1, 6, 11")]
)
def test_the_bugs_title_reads_the_centre_tile(hole, numbers):
    bug = pages_of(3, hole)["bug"]
    assert bug.title.endswith(f"reads {numbers}")
    assert sum("] = tile" in line.text for line in bug.code) == 1
    red = [each for each in bug.figure.elements if colours.FIXED.get(each.fill) == "fault"]
    tiling = tromino.tile(3, hole)
    upper = [tile for tile, call in zip(tiling.tiles, tiling.calls, strict=True) if call.size > 2]
    assert {*red[0].paths[0].lines} == set(map(outline_of, upper))


def test_the_weak_claim_fails_on_its_board_even_in_a_small_lecture():
    def cells(page, fill):
        shapes = (each for each in page.figure.elements if each.fill == fill)
        corners = [line for shape in shapes for path in shape.paths for line in path.lines]
        spans = ((range(box[0][1], box[2][1]), range(box[0][0], box[2][0])) for box in corners)
        return {cell for rows, cols in spans for cell in product(rows, cols)}

    pages = pages_of(2, (0, 1))
    (hole,) = cells(pages["weak"], palette.HOLE)
    assert hole in cells(pages["weak-1"], palette.WASH) == {*product((3, 4), repeat=2)}
    wanted = cells(pages["weak"], palette.WASH)
    assert wanted == {*product((1, 2, 5, 6), repeat=2)}
    holes = {call.hole for call in tromino.tile(3, hole).calls if call.size == 4}
    assert len(holes) == 4 and not holes & wanted


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_click_of_an_argument_adds_one_sentence_and_changes_the_figure(language):
    built = [slide for slide in slides_of(language=language) if slide.layout is Layout.BUILT]
    assert [len(slide.pages) for slide in built] == [2, 3, 4]
    for slide in built:
        for count, page in enumerate(slide.pages, 1):
            assert page.points == slide.pages[-1].points[:count] and len(page.points) == count
        assert len({page.figure.elements for page in slide.pages}) == len(slide.pages)
    for before, after in pairwise(built[-1].pages):
        assert {*before.figure.elements} < {*after.figure.elements}


def test_the_5x5_has_no_tiling_unless_its_hole_is_on_a_dot():
    elements = pages_of()["five"].figure.elements
    dots = {(int(each.y), int(each.x)) for each in elements if isinstance(each, Disc)}
    (shape,) = (each for each in elements if each.fill == palette.HOLE)
    holes = product(range(5), repeat=2)
    assert dots == {hole for hole in holes if tromino.solve("5x5", holes=[hole], count=True).count}
    assert len(dots) == 9 and shape.paths[0].lines[0][0][::-1] not in dots
