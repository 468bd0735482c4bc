"""The solver's answer as one picture: the tiles if there are any to show, or else the reason."""

from dataclasses import fields

from tromino.draw.look import Look
from tromino.draw.picture import Picture
from tromino.draw.scene import Scene
from tromino.draw.views import picture_scene
from tromino.model import Board, k_of
from tromino.solver.pictures.boards import BoardPainter, outside_of, tiling_scene
from tromino.solver.pictures.reasons import reason_scene
from tromino.solver.solve import Outcome, is_golombs


def answer_scene(outcome: Outcome, drawn: Board, look: Look) -> Scene:
    """`drawn` is the board before any holes were added. Only the recursion's scene has words."""
    board = outcome.tiling.board
    k = k_of(board.rows)
    if k is not None and is_golombs(board, outcome.shape):
        options = {each.name: getattr(look, each.name) for each in fields(Look)}
        return picture_scene(Picture(k, min(board.holes), **options))
    painter = BoardPainter(board, outside_of(drawn), look)
    if outcome.reason and not outcome.most:
        return reason_scene(painter, outcome.reason)
    return tiling_scene(painter, outcome.tiling.tiles)
