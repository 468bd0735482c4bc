"""Every style and frame, in every format, read back from someone else's rendering."""

import pytest

import tromino
from support import pixels, referee
from tromino.draw.picture import Picture
from tromino.draw.views import picture_scene

FORMATS = ["svg", "png", "pdf"]


@pytest.fixture
def look(tmp_path):
    def look(k, hole, format="svg", **options):
        width = max(600, 40 * 2**k)
        (file,) = tromino.tile(k, hole).save(tmp_path / f"f.{format}", width=width, **options)
        return pixels.Picture(pixels.file_image(file, width), 2**k)

    return look


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("style", ["color", "numbered", "outline", "depth"])
@pytest.mark.parametrize(
    ("k", "hole"),
    [(1, (0, 1)), (2, (3, 0)), (3, (1, 5)), pytest.param(4, (5, 9), marks=pytest.mark.slow)],
)
def test_finished_boards(look, k, hole, style, format):
    picture = look(k, hole, format, style=style)
    assert picture.holes() == [hole]
    assert picture.tiles() == set(referee.textbook_tiles(k, hole))
    assert {picture.is_labelled(*cell) for cell in picture.cells()} == {style == "numbered"}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("k", "hole"), [(5, (30, 3)), (6, (12, 40))])
@pytest.mark.slow
def test_large_boards_in_colour(tmp_path, k, hole, format):
    (file,) = tromino.tile(k, hole).save(tmp_path / f"f.{format}", width=28 * 2**k)
    picture = pixels.Picture(pixels.file_image(file, 28 * 2**k), 2**k)
    assert picture.holes() == [hole]
    assert pixels.colour_regions(picture) == {*referee.textbook_tiles(k, hole), frozenset([hole])}


@pytest.mark.parametrize("format", FORMATS)
def test_a_blank_has_only_its_grid_and_hole(look, format):
    picture = look(3, (1, 5), format, style="blank")
    assert picture.holes() == [(1, 5)]
    assert picture.tiles() == set()


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("frame", "numbers"),
    [
        ({"step": 0}, []),
        ({"step": 1}, [1]),
        ({"step": 7}, range(1, 8)),
        ({"step": 21}, range(1, 22)),
        ({"level": 0}, []),
        ({"level": 2}, [1, 2, 7, 12, 17]),
        ({"level": 3}, range(1, 22)),
    ],
)
def test_frames(look, frame, numbers, format):
    picture = look(3, (1, 5), format, **frame)
    tiles = referee.textbook_tiles(3, (1, 5))
    assert pixels.painted_cells(picture) == {cell for n in numbers for cell in tiles[n - 1]}
    assert picture.holes() == [(1, 5)]


def test_a_step_marks_its_sub_board_and_its_tile(look):
    picture = look(3, (1, 5), step=7)
    washed = {cell for cell in picture.cells() if picture.colour(*cell) == (0xEC, 0xE6, 0xFB)}
    quadrant = {(r, c) for r in range(4) for c in range(4, 8)}
    assert washed == quadrant - {(1, 5), (1, 6), (2, 5), (2, 6)}
    # Just inside the top edge of the newest tile there is ink; inside an older tile there is none.
    assert max(picture.at(1.04, 6.5)) < 100 < max(picture.at(1.04, 1.5))


@pytest.mark.parametrize(("step", "ringed"), [(2, [(3, 3)]), (7, []), (9, [(1, 6)])])
def test_a_stand_in_hole_is_ringed(look, step, ringed):
    picture = look(3, (1, 5), step=step)
    covered = pixels.painted_cells(picture)
    assert [(r, c) for r, c in covered if min(picture.at(r + 0.5, c + 0.13)) > 240] == ringed


@pytest.mark.parametrize("style", ["color", "numbered"])
def test_frames_overlay(style):
    whole = Picture(3, (1, 5), style)
    frames = [whole, *whole.sequence("steps"), *whole.sequence("levels")]
    assert len({picture_scene(frame).view for frame in frames}) == 1


def test_touching_tiles_differ_even_in_grey(look):
    picture = look(4, (5, 9))
    matrix = referee.textbook_matrix(4, (5, 9))
    grey = {
        cell: sum(w * v for w, v in zip((0.3, 0.59, 0.11), picture.colour(*cell), strict=True))
        for cell in picture.cells()
    }
    for (r, c), shade in grey.items():
        for r2, c2 in (r + 1, c), (r, c + 1):
            if (r2, c2) in grey and matrix[r][c] != matrix[r2][c2]:
                assert abs(shade - grey[r2, c2]) > 45


@pytest.mark.parametrize("format", ["svg", "png"])
@pytest.mark.slow
def test_huge_outlines_stay_light(tmp_path, format):
    (file,) = tromino.tile(8, (70, 190)).save(tmp_path / f"f.{format}", style="outline")
    greys = pixels.file_image(file, 1600).convert("L").tobytes()
    assert sum(greys) / len(greys) > 190
