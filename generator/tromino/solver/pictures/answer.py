"""The solver's answer as one picture: the tiles, or else the proof that there is no tiling.

Under a proof, a key counts the cells.
"""

from collections.abc import Sequence

from tromino.draw import geometry, palette
from tromino.draw.look import Look
from tromino.draw.options import options_of
from tromino.draw.picture import Picture
from tromino.draw.scene import Disc, Element, Label, Scene
from tromino.draw.views import picture_scene
from tromino.model import Region
from tromino.solver.pictures import colours
from tromino.solver.pictures.boards import MAX_SIDE_FOR_LABELS, BoardPainter, outside_of
from tromino.solver.proofs import Reason
from tromino.solver.solve import Outcome, recursion_k

_LETTERS = "ABC"
_DOT_RADIUS = 0.17
_KEY_ENTRY = 2.2
"""The width of one entry of a key, in its own units: a swatch, and up to four digits."""


def answer_scene(outcome: Outcome, look: Look) -> Scene:
    """Only the recursion's scene has a title and a description."""
    board, tiles = outcome.tiling.board, outcome.tiling.tiles
    if (k := recursion_k(board, outcome.shape)) is not None:
        options = {name: getattr(look, name) for name in options_of(Look)}
        return picture_scene(Picture(k, min(board.holes), **options))
    painter = BoardPainter(board, outside_of(outcome.drawn), look)
    if outcome.reason and not outcome.most:
        return reason_scene(painter, outcome.reason)
    return painter.scene(painter.tiles(tiles), over=painter.crosses(outcome.tiling.uncovered()))


def reason_scene(painter: BoardPainter, reason: Reason) -> Scene:
    """The board with the argument drawn on it, or bare if the argument has no picture."""
    if reason.code == "colouring":
        return colouring_scene(painter, reason.groups)
    indexed = painter.side <= MAX_SIDE_FOR_LABELS
    if reason.code == "unreachable":
        (cells,) = reason.groups
        marked = painter.painted(cells, colours.MARKED)
        return painter.scene([marked], indexed, over=painter.crosses(cells))
    if reason.code == "region":
        (cells,) = reason.groups
        rim = geometry.polygons(geometry.borders(cells), None, palette.ACCENT, 2 * painter.weight)
        scene = painter.scene([painter.painted(cells, colours.MARKED)], indexed, over=[rim])
        return _with_key(scene, painter, [(colours.MARKED, "", len(cells))])
    scene = painter.scene([], indexed)
    if reason.code == "area":
        return _with_key(scene, painter, [(colours.CELL, "", painter.board.area)])
    return scene


def colouring_scene(painter: BoardPainter, groups: Sequence[Region]) -> Scene:
    """One group of marked cells, a chessboard's two, or the diagonals' three."""
    fills = ((colours.MARKED,), colours.CHESSBOARD, colours.DIAGONALS)
    letters = _LETTERS if len(groups) == 3 and painter.side <= MAX_SIDE_FOR_LABELS else ("", "", "")
    coloured = list(zip(groups, fills[len(groups) - 1], letters, strict=False))
    elements: list[Element] = [painter.painted(cells, fill) for cells, fill, _ in coloured]
    for cells, fill, letter in coloured:
        if letter:
            elements += [geometry.cell_label(cell, letter, 0.4, fill) for cell in sorted(cells)]
    if len(groups) == 1:
        elements += [
            Disc(c + 0.5, r + 0.5, _DOT_RADIUS, palette.ACCENT) for r, c in sorted(groups[0])
        ]
    key = [(fill, letter, len(cells)) for cells, fill, letter in coloured]
    return _with_key(painter.scene(elements), painter, key, dotted=len(groups) == 1)


def _with_key(
    scene: Scene,
    painter: BoardPainter,
    entries: Sequence[tuple[str, str, int]],
    dotted: bool = False,
) -> Scene:
    """Add swatches below the board, each with its letter or dot and a count of cells."""
    rows, cols = painter.board.rows, painter.board.cols
    unit = max(1, painter.side / 12)
    pitch = _KEY_ENTRY + 0.3 * max(0, len(str(max(count for *_, count in entries))) - 4)
    across = len(entries) * pitch * unit
    start, y = max(0, (cols - across) / 2), rows + 0.65 * unit
    elements = list(scene.elements)
    for index, (fill, letter, number) in enumerate(entries):
        x = start + (index * pitch + 0.55) * unit
        swatch = geometry.rectangle(y - 0.3 * unit, x - 0.3 * unit, 0.6 * unit, 0.6 * unit)
        elements.append(geometry.polygons([swatch], fill, palette.INK, 0.03 * unit))
        if letter:
            elements.append(Label(x, y, letter, 0.36 * unit, palette.ink_on(fill)))
        if dotted:
            elements.append(Disc(x, y, 0.7 * _DOT_RADIUS * unit, palette.ACCENT))
        middle = x + (0.45 + 0.145 * len(str(number))) * unit
        elements.append(Label(middle, y, str(number), 0.44 * unit, painter.inks.line))
    view = scene.view
    view = view._replace(width=view.width + max(0, across - cols), height=view.height + 1.1 * unit)
    return scene._replace(view=view, elements=tuple(elements))
