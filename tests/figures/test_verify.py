import re
from dataclasses import replace

import pytest

from tromino import export
from tromino.draw.picture import Picture
from tromino.draw.views import picture_scene
from tromino.errors import BuildError
from tromino.figures import batch
from tromino.figures.catalogue import checked_catalogue
from tromino.figures.verify import verify

BOARD = Picture(3, (1, 5))
CUT, CHAIN, GENERAL, COST = (replace(BOARD, view=v) for v in ("cut", "chain", "general", "cost"))
MOVING = {"animate": "steps"}
HOLE, SWAPPED = "M5 1h1v1h-1z", "M1 5h1v1h-1z"


def svg(figure):
    return export.render(picture_scene(figure), "svg").decode()


@pytest.mark.parametrize(
    ("figure", "drawn", "old", "new", "fault"),
    [
        (BOARD, Picture(3, (5, 1)), "", "", "hole"),
        (BOARD, Picture(3, (5, 1)), SWAPPED, HOLE, "overlap"),
        (BOARD, BOARD, "h1v1h1v1h-2z", "h2v1h-1v1h-1z", "overlap"),
        (BOARD, BOARD, "h1v1h1v1h-2z", "h1v1h1v2h-2z", "not an L"),
        (BOARD, BOARD, "M0 2h8", "M0 4h8", "checker"),
        (replace(BOARD, step=7), replace(BOARD, step=8), "", "", "frame"),
        *(
            (replace(BOARD, **view), replace(BOARD, hole=(5, 1), **view), "", "", "misplaced")
            for view in ({"view": "split"}, {"view": "quadrants"}, {"view": "tree"}, MOVING)
        ),
        (
            replace(BOARD, view="tree"),
            replace(BOARD, view="tree"),
            "h1v1h1v1h-2z",
            "h2v1h-1v1h-1z",
            "misplaced",
        ),
        (
            replace(BOARD, **MOVING),
            replace(BOARD, **MOVING),
            "h1v1h1v1h-2z",
            "h2v1h-1v1h-1z",
            "frame",
        ),
        (
            replace(BOARD, view="split", **MOVING),
            replace(BOARD, view="split", **MOVING),
            "h1v1h1v1h-2z",
            "h2v1h-1v1h-1z",
            "frame",
        ),
        (CHAIN, replace(CHAIN, hole=(5, 1)), "", "", "hole"),
        (CHAIN, CHAIN, 'd="M6 1h1v2h-2v-1h1z"', 'd="M1 1h2v1h-1v1h-1z"', "not the chain"),
        (CHAIN, CHAIN, 'd="M4 0h4v4h-4z"', 'd="M0 4h4v4h-4z"', "frame"),
        (CHAIN, CHAIN, "h1v1h1v1h-2z", "h2v1h-1v1h-1z", "overlap"),
        (CUT, replace(BOARD, view="split"), "", "", "frame"),
        (replace(CUT, step=8), replace(CUT, step=7, style="numbered"), "", "", "frame"),
        (replace(CUT, **MOVING), replace(CUT, hole=(5, 1), **MOVING), "", "", "misplaced"),
        *(
            (GENERAL, replace(GENERAL, hole=h), "", "", "wrong quadrant")
            for h in [(3, 3), (4, 3), (4, 4)]
        ),
        (GENERAL, GENERAL, "h1v1h1v1h-2z", "h2v1h-1v1h-1z", "each other quadrant"),
        (GENERAL, GENERAL, ">k−1<", ">k<", "length"),
        (COST, COST, ">16c<", ">8c<", "number"),
        (COST, replace(COST, language="zh"), ">k−2<", ">k−1<", "number"),
        (COST, COST, 'h2.1v2.1h-2.1z" fill="none"', 'h2.1v2.1h-2.1z" fill="red"', "four under"),
        (COST, COST, "h0.3v0.3h0.3v0.3h-0.6z", "h0.3v0.3h0.3v0.6h-0.6z", "centre"),
        (replace(BOARD, level=1), replace(BOARD, level=2), "", "", "frame"),
        (replace(BOARD, style="blank"), BOARD, "", "", "frame"),
        (
            replace(BOARD, style="numbered"),
            replace(BOARD, style="numbered"),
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


@pytest.mark.parametrize("picture", [BOARD, replace(BOARD, style="numbered", step=7)])
def test_colours_and_the_order_of_attributes_do_not_matter(picture):
    black = re.sub("#[0-9a-f]{6}", "#000000", svg(picture))
    turned = re.sub(r'<(path|text) (\w+="[^"]*") ([^>]*")', r"<\1 \3 \2", black)
    assert turned != black != svg(picture)
    verify(picture, turned)
    with pytest.raises(BuildError, match="hole"):
        verify(replace(picture, hole=(5, 1)), turned)


@pytest.mark.parametrize("style", ["color", "numbered", "outline", "depth", "blank"])
@pytest.mark.parametrize("background", ["#ffffff", "#0b1f3a", "none"])
@pytest.mark.parametrize(("k", "hole"), [(1, (0, 1)), (2, (3, 0)), (5, (9, 20))])
def test_a_right_chain_passes(k, hole, style, background):
    picture = Picture(k, hole, style, "chain", background=background)
    verify(picture, svg(picture))
    with pytest.raises(BuildError, match="hole"):
        verify(replace(picture, hole=hole[::-1]), svg(picture))


def test_the_batch_stops_at_a_transposed_figure(tmp_path, monkeypatch):
    monkeypatch.setattr(
        batch, "picture_scene", lambda f: picture_scene(replace(f, hole=f.hole[::-1]))
    )
    batch._drawn.cache_clear()
    running = batch.Batch(checked_catalogue(1, 1), batch.Target(tmp_path), jobs=1)
    running.start(unlisted={})
    with pytest.raises(BuildError, match="k1/r1-c0"):
        running.finish()
