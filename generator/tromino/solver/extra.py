"""OR-Tools, which only wide boards need."""

from importlib import import_module
from typing import Any

from tromino.errors import TrominoError
from tromino.model import Region
from tromino.solver.regions import width_of


def ortools(module: str, cells: Region) -> Any:
    """One of its modules, or else an error that says why these cells need it."""
    try:
        return import_module(f"ortools.{module}")
    except ImportError:
        raise TrominoError(
            f"at {width_of(cells)} cells wide, this board needs OR-Tools, the 'solver' extra; "
            "install it with: pip install ortools"
        ) from None
