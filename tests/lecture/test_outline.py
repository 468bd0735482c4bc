"""The lecture's source, and the facts that its words state."""

import re

import pytest

import tromino
from support import referee
from tromino.draw.picture import Picture
from tromino.draw.scene import Label
from tromino.lecture import colours
from tromino.lecture.boards import scene_of
from tromino.lecture.deck import checked_lecture
from tromino.lecture.outline import outline
from tromino.phrases import LANGUAGES

BOARDS = [(2, (0, 1)), (3, (1, 5)), (4, (14, 3))]


def slides_of(*board, **options):
    return [slide for part in outline(checked_lecture(*board, **options)) for slide in part.slides]


def pages_of(*board, **options):
    return {page.name: page for slide in slides_of(*board, **options) for page in slide.pages}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("k", "hole"), BOARDS)
def test_every_slide_has_few_words_and_notes_that_add_up_to_50_minutes(k, hole, language):
    say, ask = {"en": ("Say: ", "Ask: "), "zh": ("讲解：", "提问：")}[language]
    minute = 0
    for slide in slides_of(k, hole, language=language):
        time, *notes = slide.pages[0].notes
        assert re.findall(r"\d+", time)[-2:] == [str(minute), str(minute + slide.minutes)]
        assert notes[0].startswith(say) and any(note.startswith(ask) for note in notes)
        assert any(page.in_handout for page in slide.pages)
        for page in slide.pages:
            assert page.title and len(page.notes) >= 2
            assert len(re.findall(r"[A-Za-z]{2,}", " ".join(page.points))) <= 36
        minute += slide.minutes
    assert minute == 50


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
    ("k", "steps"), [(2, [*range(1, 6)]), (3, [*range(1, 22)]), (4, [*range(1, 23), 43, 64, 85])]
)
def test_the_run_takes_a_click_for_each_tile_and_then_for_each_quadrant(k, steps):
    run = [page for name, page in pages_of(k, (0, 1)).items() if name.startswith("run-")]
    assert [page.figure.step for page in run] == steps


def test_a_look_reaches_the_matrix_but_not_what_the_program_prints():
    def labels(page):
        return {each.text for each in scene_of(page.figure).elements if isinstance(each, Label)}

    pages = pages_of(2, (0, 1), hole_label="X", indices=1)
    assert labels(pages["matrix"]) == {"X", *"12345"}
    assert labels(pages["problem"]) == {*"1234"}
    assert labels(pages["mend"]) == {"-1", *"012345"}
    assert labels(pages["arguments"]) == {*"0123"}


def test_the_small_case_has_one_tiling_as_the_notes_say_and_gives_no_answer_away():
    assert {tromino.solve("4x4", holes=[hole], count=True).count for hole in referee.holes(2)} == {
        1
    }
    for k, hole in BOARDS:
        small, whole = (pages_of(k, hole)[name].figure for name in ("try", "problem"))
        assert small != whole and small.home == whole.home


def test_the_answer_to_the_first_question_is_the_first_tile():
    page = pages_of()["questions"]
    first, second, third = tromino.tile(page.figure.k, page.figure.hole).tiles[0]
    assert f"1. {first}, {second} and {third}," in " ".join(page.notes)


@pytest.mark.parametrize(
    ("hole", "numbers"), [((1, 5), "1, 11, 16"), ((0, 0), "6, 11, 16"), ((7, 7), "1, 6, 11")]
)
def test_the_bugs_title_reads_the_centre_tile(hole, numbers):
    bug = pages_of(3, hole)["bug"]
    assert bug.title.endswith(f"reads {numbers}")
    assert sum("] = tile" in line.text for line in bug.code) == 1


def test_the_weak_claim_fails_on_its_board_even_in_a_small_lecture():
    figure = pages_of(2, (0, 1))["anywhere"].figure
    assert isinstance(figure, Picture) and set(figure.hole) <= {
        figure.side // 2 - 1,
        figure.side // 2,
    }
    calls = tromino.tile(figure.k, figure.hole).calls
    quadrants = [call for call in calls if call.size == figure.side // 2]
    for top, left, size, (row, col) in quadrants:
        assert not {row - top, col - left} <= {size // 2 - 1, size // 2}
    assert len(quadrants) == 4
