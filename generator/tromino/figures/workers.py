"""Share tasks between this process and some others."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any, Generic, TypeVar

from tromino.errors import BuildError, TrominoError
from tromino.model import whole_number

_Result = TypeVar("_Result")
MAX_JOBS = 61
"""The most processes that Windows can wait for."""
_DEFAULT_LIMIT = 8


def checked_jobs(jobs: Any) -> int:
    """How many processes to use: by default one a core, up to a few."""
    if jobs is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, _DEFAULT_LIMIT)
    count = whole_number(jobs, "jobs")
    if not 1 <= count <= MAX_JOBS:
        raise TrominoError(f"jobs = {count} is out of range; give a number from 1 to {MAX_JOBS}")
    return count


class Workers(Generic[_Result]):
    """Other processes start on each task as it is added. This one joins in for the results."""

    def __init__(self, jobs: int) -> None:
        self._tasks: list[tuple[Callable[[], _Result], Future[_Result]]] = []
        # Spawn is what macOS and Windows use, so every system runs the same code.
        spawn = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(jobs - 1, spawn, _start_worker) if jobs > 1 else None

    def __len__(self) -> int:
        return len(self._tasks)

    def add(self, tasks: Iterable[Callable[[], _Result]]) -> None:
        with _deaths_told(), _interrupts_held():
            for task in tasks:
                self._tasks.append((task, self._pool.submit(task) if self._pool else Future()))

    def results(self) -> Iterator[tuple[int, _Result]]:
        """Each task's index and result, in any order."""
        # Under `pool.map` this process would idle while the workers start, which costs `figures`
        # a fifth of its time. It takes tasks from the back until it meets them.
        first, last = 0, len(self._tasks) - 1
        with _deaths_told():
            while first <= last:
                next_up, (task, future) = self._tasks[first][1], self._tasks[last]
                if not next_up.done() and future.cancel():
                    yield last, task()
                    last -= 1
                else:
                    yield first, next_up.result()
                    first += 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


@contextmanager
def _deaths_told() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        raise BuildError("a worker process died; try again with fewer jobs") from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the hold, so that Ctrl-C gives no traceback from one that is starting."""
    with ExitStack() as undo:
        if hasattr(signal, "pthread_sigmask"):
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _start_worker() -> None:
    gc.set_threshold(50_000)  # Figures are many small objects, and few of them are in cycles.
    atexit.register(gc.freeze)  # Or the parent would wait while every object is searched for them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """An orphan would write into the next build."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
