"""What a program may do with a figure."""

import pickle

import pytest

import tromino

THINGS = tromino.tile(2, (0, 1)), tromino.solve("2x3")


@pytest.mark.parametrize("thing", THINGS)
def test_an_svg_is_stored_as_plain_text_and_still_shows_in_a_notebook(thing):
    svg = thing.svg()
    assert pickle.loads(pickle.dumps(svg)) == svg == svg._repr_svg_()


@pytest.mark.parametrize("thing", THINGS)
def test_an_unknown_keyword_is_bad_input(thing, tmp_path):
    with pytest.raises(tromino.TrominoError, match="colour"):
        thing.svg(colour="red")
    with pytest.raises(tromino.TrominoError, match="colour"):
        thing.save(tmp_path / "f.svg", colour="red")
