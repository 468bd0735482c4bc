"""Dominoes on a wide board. Each pairs a light cell with a dark one, so a best cover is a largest
matching: a maximum flow from the light cells to the dark, which OR-Tools finds."""

from tromino.model import Region, Tile, neighbours
from tromino.solver.deadline import Deadline
from tromino.solver.extra import ortools
from tromino.solver.proofs import chessboard


def best_cover(cells: Region, deadline: Deadline) -> list[Tile]:
    """As many dominoes as fit."""
    network = ortools("graph.python.max_flow", cells).SimpleMaxFlow()
    deadline.remaining()
    light, dark = map(sorted, chessboard(cells))
    node = {cell: number for number, cell in enumerate(light + dark)}
    source, sink = len(node), len(node) + 1
    pairs = [(cell, other) for cell in light for other in neighbours(cell) if other in node]
    tails = [node[cell] for cell, _ in pairs] + [source] * len(light) + [node[c] for c in dark]
    heads = [node[cell] for _, cell in pairs] + [node[c] for c in light] + [sink] * len(dark)
    arcs = network.add_arcs_with_capacity(tails, heads, [1] * len(tails))
    status = network.solve(source, sink)
    assert status == network.OPTIMAL, status
    flows = network.flows(arcs).tolist()
    return sorted((min(pair), max(pair)) for pair, flow in zip(pairs, flows, strict=False) if flow)
