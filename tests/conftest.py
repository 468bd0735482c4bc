import os
import signal
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

pytest.register_assert_rewrite("support")

# Seeded, so that a failure repeats; no deadline, since speed belongs to the benchmark.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The default site and one more board, built once for all the workers.

    TROMINO_TEST_SITE names a folder that keeps it between runs, until you delete that.
    """
    from support.commands import not_quick, succeed
    from support.sites import BASE_URL

    not_quick()
    shared = tmp_path_factory.getbasetemp()
    shared = shared if worker_id == "master" else shared.parent
    shared = Path(os.environ.get("TROMINO_TEST_SITE", shared))
    shared.mkdir(exist_ok=True)
    out = shared / "www" / "course" / "tromino"
    with FileLock(shared / "site.lock"):
        if not (out / "index.html").exists():
            succeed("build", "--out", out, "--base-url", BASE_URL, "--also", "7,70,19", cwd=shared)
    return out
