"""The README's and the manual's examples, run as they are written."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.commands import PROJECT, need, succeed
from support.slide_pictures import slide_svg

BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?(`{3,})(\w*)\n(.*?)^\2$", re.M | re.S)
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "site").glob("**/manual/*.md"))]
RUNNABLE = re.compile("^```(sh|console|pycon)$", re.M)


def shell(script):
    bash = need(shutil.which("bash"), "no bash; install it to run the manual's examples")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = {**os.environ, "PATH": path, "PYTHONUTF8": "1"}
    command = [bash, "-eo", "pipefail", "-c", script]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8")


@pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if RUNNABLE.search(p.read_text("utf-8"))],
    ids=lambda page: page.relative_to(PROJECT).as_posix(),
)
def test_the_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for file, _, kind, text in BLOCK.findall(page.read_text("utf-8")):
        if file:
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            Path(file).write_text(text, "utf-8")
        elif kind == "sh":
            done = shell(text)
            assert done.returncode == 0, text + done.stderr
        elif kind == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
                assert shell(f"{command} 2>&1").stdout == shown
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs


def test_the_readmes_board_is_current():
    """To renew it: tromino draw 3 1 5 OPTIONS -o .github/board.svg"""
    options = "--animate steps --seconds 0.5 --loop 3"
    drawn = succeed("draw", 3, 1, 5, *options.split()).stdout
    assert (PROJECT / ".github/board.svg").read_text("utf-8") == drawn
    assert ".github/board.svg" in (PROJECT / "README.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "slide"), [("step", "step"), ("trace", "trace-20"), ("cost", "cost")]
)
def test_the_readmes_slides_are_current(name, slide):
    """To renew, in tests/: python -m support.slide_pictures SLIDE > ../.github/slide-NAME.svg"""
    assert (PROJECT / f".github/slide-{name}.svg").read_text("utf-8") == slide_svg(slide)
    assert f".github/slide-{name}.svg" in (PROJECT / "README.md").read_text("utf-8")


@pytest.mark.parametrize("name", ["README.md", "CHANGELOG.md", "CONTRIBUTING.md"])
def test_links_lead_somewhere(name):
    links = re.findall(r"\]\(([^)]+)\)", (PROJECT / name).read_text("utf-8"))
    assert links and all((PROJECT / link.partition("#")[0]).exists() for link in links)
