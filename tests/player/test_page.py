import pytest

from tromino.draw.picture import checked_picture
from tromino.errors import TrominoError
from tromino.phrases import LANGUAGES
from tromino.player.page import player_html


@pytest.mark.parametrize(
    ("k", "options", "words"),
    [
        (0, {}, "from 1 to 8"),
        (9, {}, "from 1 to 8"),
        (3, {"view": "tree"}, "no tree view"),
        (3, {"frames": "steps"}, "leave out frames"),
        (5, {"label": "1,1=too long for a cell"}, "too small"),
        (3, {"width": 300}, "leave out width"),
    ],
)
def test_what_it_cannot_play_is_refused(k, options, words):
    with pytest.raises(TrominoError, match=words):
        player_html(checked_picture(k, (0, 0), **options))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_page_is_small(language):
    assert len(player_html(checked_picture(8, (0, 1)), language).encode()) < 150_000
