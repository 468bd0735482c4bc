"""What each release promised alike. Each wrote the files in its folder, which never change."""

import json
import re
import shutil
from pathlib import Path

import pytest

import tromino
from support.commands import succeed

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/contract.json"))
pytestmark = pytest.mark.parametrize("stored", RELEASES, ids=lambda folder: folder.name)


def promised(stored, part):
    return json.loads((stored / "contract.json").read_bytes())[part]


def test_options(stored):
    for command, options in promised(stored, "options").items():
        listed = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", succeed(command, "--help").stdout))
        assert {option for option in options if option.startswith("-")} <= listed, command


def test_python_names(stored):
    classes = promised(stored, "attributes")
    assert {"tile", "solve", "check", "TrominoError", *classes} <= set(tromino.__all__)
    for name, attributes in classes.items():
        kind = getattr(tromino, name)
        assert set(attributes) <= {*dir(kind), *kind.__annotations__}


def test_a_worksheet_folder_takes_more_students_and_marks_them(stored, tmp_path):
    out = shutil.copytree(stored / "worksheet", tmp_path / "week")
    (tmp_path / "class.txt").write_text((stored / "class.txt").read_text() + "student-03\n")
    options = ["--names", "class.txt", "--k", 2, "--seed", "autumn"]
    succeed("worksheet", "--out", out, *options, cwd=tmp_path)
    old, new = (
        [line.split(",")[:5] for line in (at / "holes.csv").read_text("utf-8-sig").splitlines()]
        for at in (stored / "worksheet", out)
    )
    assert (new[:3], len(new)) == (old, 4)
    (tmp_path / "student-01.txt").write_text(str(tromino.tile(2, (0, 2))))
    succeed("check", "student-01.txt", "--holes", stored / "worksheet/holes.csv", cwd=tmp_path)
