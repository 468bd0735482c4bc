"""No secret goes into the requirements.txt that `init` writes."""

import json
from types import SimpleNamespace

import pytest

from support.commands import assert_refused, run
from tromino import starter

SECRETS = [
    "https://SECRET@example.edu/t.git",
    "https://SECRET:@example.edu/t.git",
    "https://me:SECRET@example.edu/t.git",
    "ssh://me:SECRET@example.edu/t.git",
    "https://example.edu/t.tar.gz?ref=main&private_token=SECRET",
    "https://example.edu/t.tar.gz?SECRET",
]


@pytest.mark.parametrize("url", SECRETS)
def test_a_source_with_a_secret_is_refused(tmp_path, url):
    done = run("init", tmp_path / "course", "--source", url)
    assert_refused(done, "${NAME}")
    assert "SECRET" not in done.stderr and not (tmp_path / "course").exists()


@pytest.mark.parametrize(
    "url",
    [
        "git+ssh://git@example.edu/t.git@main",
        "git+https://${TOKEN}@example.edu/t.git@main",
        "https://example.edu/t.tar.gz?ref=main&private_token=${TOKEN}",
    ],
)
def test_one_without_is_written_as_it_is(url):
    assert starter.project(url)[1] == f"tromino-gallery @ {url}"


@pytest.mark.parametrize("url", [*SECRETS, "https://example.edu/t.git"])
def test_what_pip_recorded_is_used_only_without_a_secret(monkeypatch, url):
    record = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc"}})
    installed = SimpleNamespace(read_text=lambda _: record)
    monkeypatch.setattr(starter.metadata, "distribution", lambda _: installed)
    expected = starter.BLANK if "SECRET" in url else f"tromino-gallery @ git+{url}@abc"
    assert starter.project(None)[1] == expected
