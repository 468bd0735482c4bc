import sys

import pytest

import tromino
from support import pixels
from support.commands import PROJECT, succeed


def test_the_public_names():
    assert tromino.__all__ == [
        "Solution",
        "Tiling",
        "TrominoError",
        "Verdict",
        "check",
        "solve",
        "tile",
    ]
    assert all(getattr(tromino, name).__doc__ for name in tromino.__all__)


def test_importing_and_drawing_svg_loads_no_heavy_library():
    code = "import sys; from tromino import *; tile(3, (1, 5)).svg(); print(*sys.modules)"
    loaded = set(succeed("-c", code, command=[sys.executable]).stdout.split())
    assert not loaded & {"mkdocs", "PIL", "reportlab", "ortools"}


def test_a_notebook_gets_a_picture():
    image = pixels.svg_image(tromino.tile(3, (1, 5))._repr_svg_(), 400)
    assert pixels.Picture(image, 8).holes() == [(1, 5)]


def test_a_tiling_is_a_value():
    tiling = tromino.tile(2, [0, 1])
    tiling.matrix[0][0] = 99
    assert tiling.matrix[0][0] == 2
    assert tiling == tromino.tile(2, (0, 1)) != tromino.tile(2, (1, 0))


@pytest.mark.parametrize(
    ("k", "hole"),
    [
        (2.0, (0, 1)),
        ("2", (0, 1)),
        (True, (0, 1)),
        (2, (0.5, 1)),
        (2, "01"),
        (2, {0, 1}),
        (2, 1),
        (2, (-1, 0)),
    ],
)
def test_nothing_is_coerced(k, hole):
    with pytest.raises(tromino.TrominoError):
        tromino.tile(k, hole)


@pytest.mark.parametrize(("k", "hole"), [(0, (0, 0)), (1, (0, 1)), (3, (1, 5)), (4, (14, 3))])
def test_the_calls_are_those_of_the_published_program(k, hole):
    made = []

    def note(frame, event, _):
        if event == "call" and frame.f_code.co_name == "ChessBoard":
            tr, tc, dr, dc, size = (frame.f_locals[n] for n in ("tr", "tc", "dr", "dc", "size"))
            made.extend([(tr, tc, size, (dr, dc))] * (size > 1))

    source = (PROJECT / "templates/programs/chessboard.py").read_text("utf-8")
    sys.setprofile(note)
    try:
        exec(source, {"input": lambda: f"{k} {hole[0]} {hole[1]}"})
    finally:
        sys.setprofile(None)
    calls = tromino.tile(k, hole).calls
    assert [(call.top, call.left, call.size, call.hole) for call in calls] == made
