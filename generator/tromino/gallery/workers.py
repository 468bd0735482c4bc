"""Share tasks between this process and some others."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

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


def share(
    tasks: Sequence[Callable[[], _Result]], jobs: int | None
) -> Iterator[tuple[int, _Result]]:
    """Each task's index and result, in any order."""
    others = checked_jobs(jobs) - 1
    if not others:
        yield from enumerate(task() for task in tasks)
        return
    # Spawn is what macOS and Windows use, so every system runs the same code.
    pool = ProcessPoolExecutor(others, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        with _interrupts_held():
            futures = [pool.submit(task) for task in tasks]
        # Under `pool.map` this process would idle while the workers start, which costs `figures`
        # a fifth of its time. It takes tasks from the back until it meets them.
        first, last = 0, len(tasks) - 1
        while first <= last:
            if not futures[first].done() and futures[last].cancel():
                yield last, tasks[last]()
                last -= 1
            else:
                yield first, futures[first].result()
                first += 1
    except BrokenExecutor:
        raise BuildError("a worker process died; try again with fewer jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the hold, so that Ctrl-C gives no traceback from one that is starting."""
    with ExitStack() as undo:
        if hasattr(signal, "pthread_sigmask"):
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and die with it: an orphan would write into the next build."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
