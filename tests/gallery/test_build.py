"""Whole builds, small ones, by `tromino build` and by plain MkDocs."""

import os
import signal
import subprocess
import sys
import time

import pytest

from support import pixels
from support.commands import TROMINO, assert_refused, run, succeed
from support.sites import MKDOCS, Preview, small_checkout, snapshot, wait_for


@pytest.fixture
def checkout(tmp_path):
    return small_checkout(tmp_path / "checkout")


def test_builds_are_identical_and_the_title_stays_text(tmp_path):
    title = '<script>alert("棋")</script> & {{ 7 * 7 }}'
    options = ["build", "--max-k", 1, "--title", title, "--base-url", "https://example.edu/a b"]
    odd = tmp_path / "课程 notes"
    odd.mkdir()
    first = succeed(*options, "--jobs", 1, cwd=tmp_path, env={"PYTHONHASHSEED": "1"})
    other = {"PYTHONHASHSEED": "2", "LC_ALL": "C", "SOURCE_DATE_EPOCH": "86400", "TZ": "UTC-8"}
    succeed(*options, "--jobs", 2, cwd=odd, env=other)
    assert snapshot(tmp_path / "public") == snapshot(odd / "public")
    assert "packaged" in first.stderr and "verifying" in first.stderr
    assert "4 boards" in first.stdout and "index.html" in first.stdout
    for page in (odd / "public").rglob("*.html"):
        html = page.read_text("utf-8")
        assert "<script>alert" not in html
        is_player = page.name == "embed.html" or "assets" in page.relative_to(odd).parts
        assert is_player or "&amp; {{ 7 * 7 }}" in html


@pytest.mark.slow
def test_the_number_of_jobs_changes_nothing(tmp_path):
    for jobs in 1, 3:
        succeed("figures", "--out", tmp_path / str(jobs), "--max-k", 5, "--jobs", jobs)
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "3")


def test_plain_mkdocs_builds_the_same_site_with_the_same_guards(checkout):
    public = checkout / "public"
    assert "./mkdocs.yml" in succeed("build", cwd=checkout).stderr
    (public / "CNAME").write_text("example.edu")
    built = snapshot(public)
    succeed("build", "--strict", command=MKDOCS, cwd=checkout)
    assert snapshot(public) == built

    (public / "thesis.tex").write_text("mine")
    built = snapshot(public)
    refused = run("build", command=MKDOCS, cwd=checkout)
    assert (
        refused.returncode and "thesis.tex" in refused.stderr and "Traceback" not in refused.stderr
    )
    assert snapshot(public) == built


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ([*TROMINO, "build"], '<img src="gone.svg" alt="">'),
        ([*MKDOCS, "build", "-q"], "[x](gone.md)"),
    ],
)
def test_a_broken_link_fails_the_build_and_publishes_nothing(checkout, command, text):
    (checkout / "site" / "extra.md").write_text(f"# Extra\n\n{text}\n")
    done = run(command=command, cwd=checkout)
    assert done.returncode == 1 and "gone." in done.stderr and "extra.html" in done.stderr
    assert snapshot(checkout / "public", ".tromino") == {}


def test_a_missing_phrase_fails_the_build(checkout):
    (checkout / "site" / "zh" / "extra.md").write_text('# Extra\n\n{{ t("site.unheard_of") }}\n')
    assert_refused(run("build", cwd=checkout), "unheard_of", "zh", code=1)


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
@pytest.mark.slow
def test_a_stopped_batch_leaves_the_last_one(tmp_path, stop):
    succeed("figures", "--out", tmp_path, "--max-k", 1)
    before = snapshot(tmp_path, ".tromino")
    command = [*TROMINO, "figures", "--out", tmp_path, "--max-k", "7", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        wait_for((tmp_path / ".tromino/new/k1/r0-c0.svg").exists)
        process.send_signal(getattr(signal, stop))
        # The pipe closes only when the workers have gone too.
        assert "Traceback" not in process.stderr.read()
    assert snapshot(tmp_path, ".tromino") == before
    succeed("figures", "--out", tmp_path, "--max-k", 2)
    assert len(snapshot(tmp_path, ".tromino")) == 21


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.slow
def test_ctrl_c_while_the_workers_start_gives_no_traceback(tmp_path):
    command = [*TROMINO, "figures", "--out", tmp_path, "--max-k", "7", "--jobs", "2"]
    for delay in 0.02, 0.05, 0.1, 0.2:
        with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
            process.stderr.readline()
            time.sleep(delay)
            os.killpg(process.pid, signal.SIGINT)
            assert b"Traceback" not in process.stderr.read()
        assert process.returncode == 130


def test_properdocs_has_the_same_guards(checkout):
    config = (checkout / "mkdocs.yml").rename(checkout / "properdocs.yml")
    assert_refused(run("worksheet", "--out", "site/week4", cwd=checkout), "properdocs.yml")
    (checkout / "site" / "extra.md").write_text("# Extra\n")
    assert "./properdocs.yml" in succeed("build", cwd=checkout).stderr
    built = snapshot(checkout / "public")
    assert "extra.html" in built
    hook = "import logging\ndef on_env(env, **_): logging.getLogger('properdocs.x').warning('odd')"
    (checkout / "hook.py").write_text(hook)
    config.write_text(config.read_text("utf-8") + "hooks: [hook.py]\n", "utf-8")
    (checkout / "site" / "extra.md").write_text("# Changed\n")
    done = run("build", "--strict", command=[sys.executable, "-m", "properdocs"], cwd=checkout)
    assert done.returncode and "strict" in done.stderr
    assert snapshot(checkout / "public") == built


def test_a_hosts_dotfiles_among_the_pages_are_published(checkout):
    (checkout / "site" / ".well-known").mkdir()
    for name in ".htaccess", ".well-known/security.txt", ".env":
        (checkout / "site" / name).write_text(name)
    succeed("build", cwd=checkout)
    hidden = {name for name in snapshot(checkout / "public", ".tromino") if name.startswith(".")}
    assert hidden == {".htaccess", ".well-known/security.txt"}
    (checkout / "public/.well-known/token").write_text("the host's")
    assert "token" in run("build", cwd=checkout).stderr
    assert (checkout / "public/.well-known/token").exists()


@pytest.mark.parametrize("reloads", [True, False])
@pytest.mark.slow
def test_serve_has_every_figure_and_page(checkout, reloads):
    preview = Preview()
    port, get = preview.port, preview.get
    still = [*MKDOCS, "serve", "--no-livereload", "-a", f"127.0.0.1:{port}"]
    command = [*TROMINO, "serve", "--port", str(port)] if reloads else still
    with subprocess.Popen(command, cwd=checkout) as server:
        try:
            wait_for(lambda: get("index.html"))
            picture = pixels.Picture(pixels.png_image(get("figures/k1/r0-c1.png")), 2)
            assert picture.holes() == [(0, 1)]
            assert b"k1/r0-c1.png" in get("figures/manifest.json")
            assert b"k1/r0-c1.svg" in get("zh/gallery/k1.html")
            assert get("zh/lecture/lecture.pptx").startswith(b"PK")
            assert get("figures/k1/r9-c9.svg") == b""
            if reloads:
                lesson = get("algorithm.html")
                with (checkout / "site" / "check.md").open("a") as page:
                    page.write("\nFreshly added\n")
                wait_for(lambda: b"Freshly added" in get("check.html"))
                # The pages that were not converted again are whole. The reload's stamp differs.
                assert get("algorithm.html").split(b"</footer>")[0] == lesson.split(b"</footer>")[0]
                (checkout / "site" / "extra.md").write_text("# Freshly written\n")
                wait_for(lambda: b"Freshly written" in get("extra.html"))
        finally:
            server.terminate()
    assert not (checkout / "public").exists()
