"""Animations and slides."""

import io

import pptx
import pytest
from PIL import Image, ImageChops, ImageSequence

import tromino
from support import pixels, referee
from support.commands import assert_refused, run

TILING = tromino.tile(3, (1, 5))
TILES = referee.textbook_tiles(3, (1, 5))


def differ(one, other):
    """Edges that are drawn twice are smoothed a little darker. Nothing else may differ."""
    return ImageChops.difference(one, other).convert("L").getextrema()[1] >= 100


@pytest.mark.slow
def test_a_gif_plays_each_step_once_and_ends_on_the_clean_board(tmp_path):
    (file,) = TILING.save(tmp_path / "f.gif", seconds=0.5)
    gif = Image.open(file)
    assert "loop" not in gif.info and file.stat().st_size < 300_000
    frames = [
        (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)
    ]
    assert [time for _, time in frames] == [500] * 22 + [5000]
    for step, (frame, _) in enumerate(frames):
        assert pixels.painted_cells(pixels.Picture(frame, 8)) == set().union(*TILES[:step])
    clean = pixels.file_image(TILING.save(tmp_path / "f.png", width=800)[0], None)
    assert ImageChops.difference(frames[-1][0], clean).getbbox() is None


def test_a_clear_gif_leaves_nothing_behind(tmp_path):
    gif = Image.open(TILING.save(tmp_path / "f.gif", background="none", loop=2, width=400)[0])
    frames = [frame.convert("RGBA") for frame in ImageSequence.Iterator(gif)]
    assert (gif.info["loop"], gif.info["duration"]) == (0, 2000)
    # Step 1 frames the whole board, and step 2 no longer does.
    assert [frames[n].getpixel((330, 393))[3] for n in (0, 1, 2)] == [0, 255, 0]


@pytest.mark.parametrize("loop", [None, 3])
@pytest.mark.parametrize(
    "options", [{"animate": "levels"}, {"animate": "steps"}, {"animate": "steps", "view": "split"}]
)
def test_where_nothing_plays_an_svg_is_the_finished_board(options, loop):
    moving = TILING.svg(style="numbered", loop=loop, **options)
    assert not differ(
        *(pixels.svg_image(svg, 600) for svg in (moving, TILING.svg(style="numbered")))
    )
    assert not any(word in moving for word in (" id=", "<style", "<script"))


def test_a_wide_png_of_a_small_board_goes_into_a_slide_small(tmp_path):
    (file,) = tromino.tile(1, (0, 1)).save(tmp_path / "f.png", width=2400)
    deck = pptx.Presentation()
    picture = deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_picture(
        io.BytesIO(file.read_bytes()), 0, 0
    )
    assert picture.width.inches < 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("3 1 5 --animate steps -o f.png", [".svg or .gif"]),
        ("3 1 5 --step 2 -o f.gif", ["leave out step"]),
        ("6 1 5 -o f.gif", ["1,366", "up to 5"]),
        ("5 1 5 -o f.gif --width 2000", ["250 million", "smaller width"]),
    ],
)
def test_refusals(tmp_path, arguments, words):
    assert_refused(run("draw", *arguments.split(), cwd=tmp_path), *words)
    assert not list(tmp_path.iterdir())
