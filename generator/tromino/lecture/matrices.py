"""The boards about the program: its matrix, and the sub-board of a call."""

from collections.abc import Mapping, Sequence
from itertools import product

from tromino.draw import board, geometry, palette
from tromino.draw.printed import FAULTY
from tromino.draw.scene import Element, Scene
from tromino.lecture.colours import PLAIN, stand_in_style
from tromino.lecture.slides import Lecture
from tromino.model import UNCOVERED, Tile, regions_of
from tromino.recursion import Call, tile_board

Matrix = Sequence[Sequence[int]]


def sub_board(lecture: Lecture, call: Call) -> Scene:
    """The empty board, with a call's sub-board framed."""
    side = 1 << lecture.k
    hole = geometry.hole_elements(lecture.hole, side, crossed=True)
    alt = lecture.say("arguments_alt", side=side, **lecture.arguments(call))
    return _indexed(lecture, _framed(call, side, hole), alt)


def held(lecture: Lecture, matrix: Matrix, call: Call) -> Scene:
    """The matrix as the program holds it part-way, with the sub-board of the call in hand."""
    side = len(matrix)
    pieces = {
        tuple(sorted(piece)): fill
        for tile, fill in _fills(lecture).items()
        for piece in regions_of((row, col) for row, col in tile if matrix[row][col] != UNCOVERED)
    }
    counts = {"side": side, "written": sum(map(len, pieces)), "cells": side**2 - 1}
    alt = lecture.say("trace_alt", **counts, **lecture.arguments(call))
    return _indexed(lecture, _framed(call, side, _numbered(lecture, matrix, pieces)), alt)


def faulty(lecture: Lecture, matrix: Matrix, alt: str) -> Scene:
    """Wrong numbers on the right tiles. A tile whose three cells disagree is red."""
    fills = _fills(lecture)
    fills |= {tile: FAULTY for tile in fills if len({matrix[row][col] for row, col in tile}) > 1}
    return _indexed(lecture, _numbered(lecture, matrix, fills), alt)


def _fills(lecture: Lecture) -> dict[Tile, str]:
    style = stand_in_style("numbered", lecture.look.colors)
    return {tile: style.fill(tile, lecture.k) for tile in tile_board(lecture.k, lecture.hole).tiles}


def _numbered(lecture: Lecture, matrix: Matrix, pieces: Mapping[Tile, str]) -> list[Element]:
    """Tiles or parts of tiles in their colours, the hole, and every cell's number."""
    side = len(matrix)
    fills = {cell: fill for piece, fill in pieces.items() for cell in piece}
    elements: list[Element] = [*geometry.tile_shapes(pieces.items(), geometry.line_weight(side))]
    elements += geometry.hole_elements(lecture.hole, side, ringed=False, crossed=True)
    elements.append(board.hole_label(lecture.hole, lecture.picture(style="numbered")))
    for row, col in product(range(side), repeat=2):
        if (cell := (row, col)) != lecture.hole:
            label = board.number(cell, matrix[row][col], fills.get(cell, palette.PAPER), lecture.k)
            elements.append(label if cell in fills else label._replace(fill=PLAIN.quiet))
    return elements


def _framed(call: Call, side: int, contents: list[Element]) -> list[Element]:
    """A board with a sub-board tinted under its contents, and framed over them."""
    weight = geometry.line_weight(side)
    under = *board.wash(call, PLAIN), *geometry.empty_board(side, weight, PLAIN)
    return [*under, *contents, board.frame(call, PLAIN, board.BOLD * weight)]


def _indexed(lecture: Lecture, elements: list[Element], alt: str) -> Scene:
    side = 1 << lecture.k
    view = geometry.board_view(side, side, indexed=True)
    return Scene(view, None, (*elements, *geometry.indices(side, side, lecture.first)), alt, alt)
