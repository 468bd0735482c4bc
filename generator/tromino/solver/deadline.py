"""The one time limit that every engine shares."""

import math
import sys
import time
from collections.abc import Callable

from tromino.errors import TrominoError

DEFAULT_TIME_LIMIT = 60


class OutOfTime(Exception):
    """An engine stopped before it knew the answer."""


class Deadline:
    """Engines ask for the time often, so `on_work` is called often while one of them runs."""

    def __init__(self, seconds: float = math.inf, on_work: Callable[[], None] = lambda: None):
        self.on_work = on_work
        self._end = time.monotonic() + seconds

    def remaining(self) -> float:
        """The seconds left. It raises OutOfTime when there are none, so a bare call is a check."""
        self.on_work()
        left = self._end - time.monotonic()
        if left <= 0:
            raise OutOfTime
        return left


def checked_seconds(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not value > 0:
        raise TrominoError(f"the time limit must be a number of seconds above 0, not {value!r}")
    return float(min(value, sys.float_info.max))
