"""From a Picture to its Scene, still or moving."""

from dataclasses import replace
from functools import lru_cache
from importlib import import_module

from tromino.draw import board
from tromino.draw.annotations import annotations
from tromino.draw.picture import BOARD, CUT, DEFAULT_SECONDS, SPLIT, VIEWS, Picture
from tromino.draw.scene import Motion, Scene, Shot
from tromino.draw.styles import Style
from tromino.errors import TrominoError
from tromino.model import Tile


def picture_scene(picture: Picture) -> Scene:
    if not picture.animate and (picture.seconds or picture.loop):
        raise TrominoError("seconds and loop time an animation; add animate, or leave them out")
    shown = at_rest(picture) if picture.animate else picture
    view, elements = import_module(f"tromino.draw.{VIEWS[shown.view].module}").draw(shown)
    words = picture.title(), picture.alt()
    scene = Scene(view, picture.inks.paper, tuple(elements), *words, font=picture.font)
    if not picture.animate:
        return scene
    if picture.view == BOARD and picture.animate == "steps":
        shots = _tile_by_tile(picture)
    else:
        frames = [*map(picture_scene, picture.sequence(picture.animate))]
        shots = [Shot(frame.elements, at, at + 1) for at, frame in enumerate(frames)]
        shots.append(Shot(scene.elements, len(frames)))
    count = 1 + max(shot.stop or shot.start for shot in shots)
    motion = Motion(tuple(shots), count, picture.seconds or DEFAULT_SECONDS, picture.loop)
    return scene._replace(motion=motion)


def at_rest(picture: Picture) -> Picture:
    """Where an animation ends: on the clean board, or the whole tree."""
    is_split = picture.animate and picture.view in (CUT, SPLIT)
    return replace(picture.still(), view=BOARD) if is_split else picture.still()


def _tile_by_tile(picture: Picture) -> list[Shot]:
    """The steps with each tile drawn once, where whole frames would grow quadratically."""
    style, tiles = picture.inks, board.shown_tiles(picture)
    under, over = [], []
    for step in tiles:
        wash, frame = board.in_hand(picture, step)
        under.append(Shot(wash, step, step + 1))
        over.append(Shot(frame, step, step + 1))
    placed = [Shot(_alone(tile, picture.k, style), step) for step, tile in tiles.items()]
    if style.numbered:
        over += [Shot(tuple(board.numbers({n: tile}, picture)), n) for n, tile in tiles.items()]
    on_top = *board.on_top(picture, {}), *annotations(picture, picture.side)
    return [*under, Shot(board.empty(picture)), *placed, *over, Shot(on_top)]


@lru_cache(maxsize=1024)
def _alone(tile: Tile, k: int, style: Style) -> board.Elements:
    return board.painted([tile], k, style)
