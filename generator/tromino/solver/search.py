"""Boards too wide to sweep, through OR-Tools' CP-SAT: one yes-or-no variable for each placement."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from tromino.model import Cell, Region, Tile
from tromino.solver.bands import better_covers
from tromino.solver.deadline import Deadline, OutOfTime
from tromino.solver.extra import ortools
from tromino.solver.proofs import most_tiles
from tromino.solver.regions import placements

_CP_MODEL = "sat.python.cp_model"
_WORKERS = 8
"""CP-SAT runs a different strategy on each, and needs the mix even where cores are fewer."""


def find_tiling(cells: Region, shape: str, deadline: Deadline) -> list[Tile] | None:
    """A tiling, or None when the search has proved that there is none."""
    cp_model = ortools(_CP_MODEL, cells)
    deadline.remaining()
    model = cp_model.CpModel()
    laid = _variables(model, cells, shape, each_cell=model.add_exactly_one)
    status, tiles = _solve(cp_model, model, laid, deadline)
    if status == cp_model.UNKNOWN:
        raise OutOfTime
    return None if status == cp_model.INFEASIBLE else tiles


def covers(cells: Region, shape: str, deadline: Deadline) -> Iterator[list[Tile]]:
    """Ever larger covers. The last is proved best, unless OutOfTime follows it."""
    cp_model = ortools(_CP_MODEL, cells)
    bound = most_tiles(cells, shape)
    start: list[Tile] = []
    for start in better_covers(cells, shape, deadline):
        yield start
        if len(start) == bound:
            return
    model = cp_model.CpModel()
    laid = _variables(model, cells, shape, each_cell=model.add_at_most_one)
    hinted = set(start)
    for tile, variable in laid.items():
        model.add_hint(variable, tile in hinted)
    total = cp_model.LinearExpr.sum(list(laid.values()))
    # The colourings give at once a bound that the solver can take minutes to find.
    model.add(total <= bound)
    model.maximize(total)
    status, tiles = _solve(cp_model, model, laid, deadline)
    if len(tiles) > len(start):
        yield tiles
    if status != cp_model.OPTIMAL:
        raise OutOfTime


def _variables(model: Any, cells: Region, shape: str, each_cell: Any) -> dict[Tile, Any]:
    """A variable for each placement. `each_cell` constrains those that cover one cell."""
    laid = {tile: model.new_bool_var("") for tile in placements(cells, shape)}
    over: dict[Cell, list[Any]] = {cell: [] for cell in sorted(cells)}
    for tile, variable in laid.items():
        for cell in tile:
            over[cell].append(variable)
    for choices in over.values():
        each_cell(choices)
    return laid


def _solve(
    cp_model: Any, model: Any, laid: dict[Tile, Any], deadline: Deadline
) -> tuple[Any, list[Tile]]:
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = deadline.remaining()
    solver.parameters.num_workers = _WORKERS
    # Left to itself, CP-SAT takes Ctrl-C from Python, and reports it as time running out.
    solver.parameters.catch_sigint_signal = False
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(solver.solve, model)
        try:
            while wait([running], timeout=0.1).not_done:
                deadline.on_work()
        finally:
            # A stop is lost if it comes before the search has started.
            while wait([running], timeout=0.01).not_done:
                solver.stop_search()
    status = running.result()
    assert status != cp_model.MODEL_INVALID, model.validate()
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return status, []
    return status, [tile for tile, variable in laid.items() if solver.boolean_value(variable)]
