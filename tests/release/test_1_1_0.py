"""What release 1.1.0 added. It wrote the files in `1.1.0/`, which never change.

The tests of the browser open its saved games, and those of `--keep` its manifest.
"""

import inspect
import json
import shutil
from importlib.metadata import entry_points
from operator import attrgetter
from pathlib import Path

import pytest

import tromino
from support.commands import succeed

STORED = Path(__file__).parent / "1.1.0"
CONTRACT = json.loads((STORED / "contract.json").read_bytes())


@pytest.mark.parametrize(("function", "promised"), CONTRACT["parameters"].items())
def test_parameters_keep_their_names_and_order(function, promised):
    names = [*inspect.signature(attrgetter(function)(tromino)).parameters]
    assert [name for name in names if name != "self"][: len(promised)] == promised


@pytest.mark.parametrize(("name", "promised"), CONTRACT["plugins"].items())
def test_plugin_settings(name, promised):
    plugin = entry_points(group="mkdocs.plugins")[name].load()
    assert set(promised) <= set(plugin.config_class())


def test_a_course_project_builds(tmp_path):
    course = shutil.copytree(STORED / "course", tmp_path / "course")
    succeed("build", "--max-k", 1, cwd=course)
    page = (course / "public/course.html").read_text("utf-8")
    assert "My course" in page and "<math" in page and "Where does the seventh go?" in page
    assert (course / "public/zh/algorithm.html").exists()
    assert not (course / "public/manual").exists()
