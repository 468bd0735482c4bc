"""What release 1.2.0 added. It wrote the files in `1.2.0/`, which never change."""

import json
import shutil
from importlib.metadata import entry_points
from pathlib import Path

import numpy
import pytest

from support import pixels
from support.commands import succeed

STORED = Path(__file__).parent / "1.2.0"
CONTRACT = json.loads((STORED / "contract.json").read_bytes())


@pytest.mark.parametrize(("name", "promised"), CONTRACT["plugins"].items())
def test_plugin_settings(name, promised):
    plugin = entry_points(group="mkdocs.plugins")[name].load()
    assert set(promised) <= set(plugin.config_class())


def test_a_look_gives_the_same_picture(tmp_path):
    options = "--look", STORED / "look.yml", "--view", "split"
    succeed("draw", 2, 0, 1, *options, "-o", tmp_path / "look.svg")
    assert numpy.array_equal(
        *(pixels.file_image(at / "look.svg", 400) for at in (tmp_path, STORED))
    )


def test_a_folder_for_one_hole_grows_with_the_three_tasks_that_it_recorded(tmp_path):
    out = shutil.copytree(STORED / "one-hole", tmp_path / "week")
    succeed("worksheet", "--out", out, "--k", 2, "--hole", "1,2", "--count", 2)
    sheet = [[task, 2, [1, 2]] for task in ("tile", "finish", "number")]
    assert [sheet, sheet] in json.loads((out / ".tromino-exercises.json").read_bytes())[
        "pdfs"
    ].values()
