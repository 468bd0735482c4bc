"""Figures of other boards, rendered by other people's renderers and read back."""

import random

import pytest

import tromino
from support.covers import FORMS, rectangle, tiles_at
from support.pixels import Picture, file_image, svg_image
from tromino import export
from tromino.draw.geometry import borders
from tromino.draw.look import Look
from tromino.draw.scene import Disc, Label
from tromino.model import Board
from tromino.solver.pictures import colours as solver_colours
from tromino.solver.pictures.colouring import colour_numbers
from tromino.solver.pictures.maps import heat_map

WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def rgb(colour):
    return tuple(bytes.fromhex(colour[1:]))


def colours(scene):
    """Each cell's colour near its top edge, clear of labels and crosses."""
    image, view = svg_image(export.render(scene, "svg"), 600), scene.view
    scale = image.width / view.width

    def at(row, col):
        return image.getpixel(((col + 0.5 - view.left) * scale, (row + 0.15 - view.top) * scale))

    return at


def labels(scene):
    return [element.text for element in scene.elements if isinstance(element, Label)]


@pytest.mark.parametrize("shape", FORMS)
def test_touching_tiles_differ_on_random_packings(shape):
    chance, used = random.Random(5), set()
    for _ in range(12):
        free, tiles = set(rectangle(24, 24)), []
        for cell in sorted(free):
            if fits := [tile for tile in tiles_at(cell, shape) if tile <= free]:
                tiles.append(tuple(sorted(chance.choice(fits))))
                free -= set(tiles[-1])
        numbers = colour_numbers(tiles)
        owner = {cell: index for index, tile in enumerate(tiles) for cell in tile}
        for (r, c), one in owner.items():
            for other in {owner.get((r + 1, c)), owner.get((r, c + 1))} - {None, one}:
                assert numbers[one] != numbers[other]
        used.update(numbers)
    assert {0, 1, 2, 3} <= used <= set(range(len(solver_colours.TILES)))


@pytest.mark.parametrize("extension", ["svg", "png", "pdf"])
@pytest.mark.parametrize(("shape", "holes"), [("l", [(1, 5), (4, 0)]), ("domino", [(2, 4)])])
def test_the_picture_is_the_tiling(tmp_path, extension, shape, holes):
    solution = tromino.solve("5x7", tile=shape, holes=holes)
    (file,) = solution.save(tmp_path / f"f.{extension}", width=700)
    picture = Picture(file_image(file, 700), 5, 7)
    assert picture.tiles() == set(map(frozenset, solution.tiles))
    assert picture.holes() == holes


def test_the_outside_is_paper_and_holes_are_black():
    drawing = ["...###", "...###", "...###", "######", "#.####", "#####."]
    at = colours(tromino.solve(drawing, cell="#", holes=[(3, 0)])._scene(Look()))
    assert {at(r, c) for r, c in rectangle(3, 3)} == {WHITE}
    assert {at(4, 1), at(5, 5), at(3, 0)} == {BLACK}
    assert {at(0, 3), at(5, 0)}.isdisjoint({WHITE, BLACK})


def test_borders_go_round_gaps_and_through_pinches():
    cells = rectangle(3, 3, (1, 1), (0, 0))
    length = sum(
        abs(a[0] - b[0]) + abs(a[1] - b[1])
        for ring in borders(cells)
        for a, b in zip(ring, ring[1:] + ring[:1], strict=True)
    )
    assert length == 12 + 4


def test_uncovered_cells_are_crossed(tmp_path):
    solution = tromino.solve("4x4", tile="domino", holes=[(2, 2)], most=True)
    picture = Picture(svg_image(solution.svg(), 600), 4)
    assert (
        tuple(cell for cell in picture.cells() if picture.is_labelled(*cell)) == solution.uncovered
    )
    assert len(solution.uncovered) == 1


def test_the_chessboard_proof():
    scene = tromino.solve("6x6", tile="domino", holes=[(0, 0), (5, 5)])._scene(Look())
    at = colours(scene)
    for r, c in rectangle(6, 6, (0, 0), (5, 5)):
        assert at(r, c) == rgb(solver_colours.CHESSBOARD[(r + c) % 2])
    assert labels(scene) == ["16", "18"]


def test_the_diagonal_proof():
    scene = tromino.solve("4x4", tile="straight", holes=[(1, 2)])._scene(Look())
    at = colours(scene)
    for r, c in rectangle(4, 4, (1, 2)):
        assert at(r, c) == rgb(solver_colours.DIAGONALS[(r - c) % 3])
    assert labels(scene)[-6:] == ["A", "6", "B", "5", "C", "4"]


@pytest.mark.parametrize(
    ("size", "holes", "marked", "dots"),
    [
        ((3, 5), [], {(r, c) for r in (0, 2) for c in (0, 2, 4)}, 6),
        ((4, 5), [(0, 3), (1, 4)], {(0, 4)}, 0),
        ((2, 7), [(0, 2), (1, 2)], rectangle(2, 2), 0),
        ((2, 5), [(0, 2)], set(), 0),
    ],
)
def test_proofs_mark_their_cells(size, holes, marked, dots):
    scene = tromino.solve(size, holes=holes)._scene(Look())
    at = colours(scene)
    assert {cell for cell in rectangle(*size) if at(*cell) == rgb(solver_colours.MARKED)} == marked
    discs = [element for element in scene.elements if isinstance(element, Disc)]
    in_key = [disc for disc in discs if disc.y > size[0]]
    assert (len(discs) - len(in_key), len(in_key)) == (dots, 1 if dots else 0)


def test_heat_darkens_with_the_number():
    scene = heat_map(Board(1, 9), {(0, col): 100 + col for col in range(9)})
    at = colours(scene)
    brightness = [sum(at(0, col)) for col in range(9)]
    assert brightness == sorted(set(brightness), reverse=True)
    assert labels(scene)[:9] == [str(100 + col) for col in range(9)]


def test_no_tilings_is_grey_and_off_the_scale():
    at = colours(heat_map(Board(1, 3), {(0, 0): 0, (0, 1): 8, (0, 2): 32}))
    assert len(set(at(0, 0))) == 1
    assert [at(0, 1), at(0, 2)] == [rgb(solver_colours.heat(share)) for share in (0, 1)]
