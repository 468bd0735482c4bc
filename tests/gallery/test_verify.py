import pytest

from tromino import export
from tromino.draw.board import figure_scene
from tromino.draw.figure import Figure
from tromino.errors import BuildError
from tromino.gallery import batch
from tromino.gallery.catalogue import checked_catalogue
from tromino.gallery.verify import verify

BOARD = Figure(3, (1, 5))
HOLE, SWAPPED = "M5 1h1v1h-1z", "M1 5h1v1h-1z"


def svg(figure):
    return export.render(figure_scene(figure), "svg").decode()


@pytest.mark.parametrize(
    ("figure", "drawn", "old", "new", "fault"),
    [
        (BOARD, Figure(3, (5, 1)), "", "", "hole"),
        (BOARD, Figure(3, (5, 1)), SWAPPED, HOLE, "overlap"),
        (BOARD, BOARD, "h1v1h1v1h-2z", "h2v1h-1v1h-1z", "overlap"),
        (BOARD, BOARD, "h1v1h1v1h-2z", "h1v1h1v2h-2z", "not an L"),
        (BOARD, BOARD, "M0 2h8", "M0 4h8", "checker"),
        (BOARD._replace(step=7), BOARD._replace(step=8), "", "", "frame"),
        (BOARD._replace(level=1), BOARD._replace(level=2), "", "", "frame"),
        (BOARD._replace(style="blank"), BOARD, "", "", "frame"),
        (
            BOARD._replace(style="numbered"),
            BOARD._replace(style="numbered"),
            ">21<",
            ">12<",
            "number",
        ),
    ],
)
def test_a_wrong_figure_is_caught(figure, drawn, old, new, fault):
    verify(drawn, svg(drawn))
    with pytest.raises(BuildError, match=fault):
        verify(figure, svg(drawn).replace(old, new, 1))


def test_the_batch_stops_at_a_transposed_figure(tmp_path, monkeypatch):
    monkeypatch.setattr(
        batch, "figure_scene", lambda f: figure_scene(f._replace(hole=f.hole[::-1]))
    )
    batch._drawn.cache_clear()
    with pytest.raises(BuildError, match="k1/r0-c1"):
        batch.write_figures(checked_catalogue(1, 1), tmp_path)
