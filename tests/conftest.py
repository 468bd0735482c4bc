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
def shared(tmp_path_factory, worker_id):
    """A folder for the sites that are built once for all the workers.

    TROMINO_TEST_SITE names one that keeps them between runs, until you delete it.
    """
    from support.commands import not_quick

    not_quick()
    folder = tmp_path_factory.getbasetemp()
    folder = folder if worker_id == "master" else folder.parent
    folder = Path(os.environ.get("TROMINO_TEST_SITE", folder))
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def site(shared):
    """The default site and one more board."""
    from support.commands import succeed
    from support.sites import BASE_URL

    out = shared / "www" / "course" / "tromino"
    with FileLock(shared / "site.lock"):
        if not (out / "index.html").exists():
            succeed("build", "--out", out, "--base-url", BASE_URL, "--also", "7,70,19", cwd=shared)
    return out
