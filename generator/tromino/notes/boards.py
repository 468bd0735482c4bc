"""A solver's board in a block."""

import re
from collections.abc import Mapping
from typing import Any

from tromino.draw.options import OptionError, blaming
from tromino.draw.scene import Scene
from tromino.model import Board, typed_decimal
from tromino.phrases import SOURCE_LANGUAGE, say
from tromino.solver.deadline import DEFAULT_TIME_LIMIT, checked_seconds
from tromino.solver.pictures.answer import answer_scene
from tromino.solver.pictures.boards import checked_look
from tromino.solver.reading.sources import read_board
from tromino.solver.solve import Outcome, solve_board


def solved_figure(
    values: Mapping[str, Any], options: Mapping[str, Any], language: str
) -> tuple[Scene, str]:
    """The figure, and its alt text."""
    with blaming("board"):
        drawn = _board(values["board"], values.get("cell"))
    look = checked_look(drawn, options)
    with blaming("time_limit"):
        seconds = checked_seconds(typed_decimal(str(values.get("time_limit", DEFAULT_TIME_LIMIT))))
    asked = {key: values[key] for key in ("tile", "holes", "count", "most") if key in values}
    with blaming("board"):
        outcome = solve_board(drawn, seconds=seconds, **asked)
    if not outcome.finished:
        raise OptionError(f"undecided after {seconds:g} s; raise time_limit, or simplify the board")
    scene = answer_scene(outcome, look)
    words, alt = (
        _in_words(outcome, each) + look.marks(each) for each in (SOURCE_LANGUAGE, language)
    )
    return scene._replace(title=words.partition(",")[0], description=words), alt


def _board(source: Any, cell: str | None) -> Board:
    """A size or some rows. A block never names a file: the notes would break without it."""
    text = source if isinstance(source, str) else "\n".join(map(str, source))
    size = cell is None and re.fullmatch(r"\s*(\d+)\s*[xX×*,\n]\s*(\d+)\s*", text)
    return read_board(f"{size[1]}x{size[2]}" if size else text.splitlines(), cell).board


def _in_words(outcome: Outcome, language: str) -> str:
    board = outcome.tiling.board
    sizes = {"rows": board.rows, "cols": board.cols, "holes": len(board.holes)}
    title = say("figure.board_less" if board.holes else "figure.board", language, **sizes)
    state = "tiled" if outcome.tileable else "most" if outcome.most else "none"
    tiles = say(f"figure.tiles_{outcome.shape}", language)
    words = say(f"figure.board_{state}", language, title=title, tiles=tiles)
    if state == "none" and outcome.reason and language == SOURCE_LANGUAGE:
        words = f"{words.rstrip('.')}: {outcome.reason.message}."
    return words + (
        "" if outcome.count is None else say("figure.board_count", language, count=outcome.count)
    )
