"""What release 1.0.0 promised. It wrote the files in `1.0.0/`, which never change.

The published paths are pinned in `gallery/test_published.py`.
"""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import ImageChops

import tromino
from support import pixels
from support.commands import PROJECT, run, succeed
from support.sites import MKDOCS

STORED = Path(__file__).parent / "1.0.0"
CONTRACT = json.loads((STORED / "contract.json").read_bytes())


def test_python_keywords(tmp_path):
    tiling = tromino.tile(k=2, hole=(0, 1))
    assert tiling == tromino.Tiling(k=2, hole=(0, 1))
    assert 'width="99"' in tiling.svg(style="depth", step=2, level=None, width=99)
    options = {"style": "outline", "step": None, "level": None, "frames": "levels", "width": None}
    assert len(tiling.save(path=tmp_path / "f.svg", **options)) == 3
    options = {"tile": "domino", "holes": [(0, 0)], "count": True, "most": True, "time_limit": 9}
    solution = tromino.solve(board=["111", "110"], cell="1", **options)
    assert (solution.count, 'width="99"' in solution.svg(width=99)) == (1, True)
    assert solution.save(path=tmp_path / "s.svg", width=99) == [tmp_path / "s.svg"]
    [verdict] = tromino.check(answer="2 1 2", hole=(0, 1), k=1, judge=1, require="textbook")
    verdict.save(path=tmp_path / "v.svg", width=99)
    assert verdict and (tmp_path / "v.svg").exists()


def test_json_keys():
    solved = json.loads(run("solve", "1x3", "--tile", "domino", "--count", "--json").stdout)
    keys = {"size", "holes", "tileable", "finished", "reason", "tiles", "uncovered", "count"}
    assert keys <= set(solved) and {"code", "message"} <= set(solved["reason"])
    marked = json.loads(succeed("check", "-", "--json", stdin="1 -1\n1 1\n").stdout)
    verdicts = dict.fromkeys(["valid", "recursive", "textbook_numbering", "passed"], True)
    expected = {"file": "-", "board": 0, "hole": [0, 1], "problems": [], **verdicts}
    assert {key: marked[key] for key in expected} == expected


def test_heading_ids(site):
    for page, anchors in CONTRACT["anchors"].items():
        ids = re.findall(r' id="([^"]*)"', (site / page).read_text("utf-8"))
        assert set(anchors.split()) <= set(ids), page


def looks_the_same(one, other):
    """By resvg's rendering, so the writer is free to spell a picture in another way."""
    if one == other:
        return True
    images = [pixels.svg_image(svg, 600) for svg in (one, other)]
    is_same_size = images[0].size == images[1].size
    return is_same_size and ImageChops.difference(*images).convert("L").getextrema()[1] < 32


def test_published_svgs_keep_their_pictures(site):
    """The archive has every illustration, and every SVG of one board of each size."""
    with zipfile.ZipFile(STORED / "figures.zip") as archive:
        released = {name: archive.read(name) for name in archive.namelist()}
    now = {name: (site / "figures" / name).read_bytes() for name in released}
    assert [name for name in released if not looks_the_same(released[name], now[name])] == []
    assert not looks_the_same(released["k3/r6-c2-step7.svg"], now["k3/r6-c2-step8.svg"])


def test_an_output_folder_is_rebuilt(tmp_path):
    out = shutil.copytree(STORED / "output", tmp_path / "out")
    succeed("figures", "--out", out, "--max-k", 2)
    for file in (STORED / "output" / "k1").iterdir():
        assert looks_the_same(file.read_bytes(), (out / "k1" / file.name).read_bytes())
    old, new = (json.loads((at / "manifest.json").read_bytes()) for at in (STORED / "output", out))
    assert (new["version"], new["figures"][:4]) == (old["version"], old["figures"])


def test_the_configuration_builds(tmp_path):
    for name in "site", "templates":
        shutil.copytree(PROJECT / name, tmp_path / name)
    shutil.copy(STORED / "mkdocs.yml", tmp_path)
    assert "./mkdocs.yml" in succeed("build", "--max-k", 1, cwd=tmp_path).stderr
    assert "Golomb" in (tmp_path / "public/zh/algorithm.html").read_text("utf-8")


def test_blocks_give_the_same_figures(tmp_path):
    (tmp_path / "docs").mkdir()
    shutil.copy(STORED / "blocks.md", tmp_path / "docs" / "index.md")
    (tmp_path / "mkdocs.yml").write_text("site_name: Notes\nplugins: [tromino: {language: zh}]\n")
    succeed("build", "--strict", command=MKDOCS, cwd=tmp_path)
    html = (tmp_path / "site" / "index.html").read_text("utf-8")
    drawn = {
        "k3/r1-c5-numbered-step7": tromino.tile(3, (1, 5)).svg(style="numbered", step=7),
        "k2/r0-c1-level1": tromino.tile(2, (0, 1)).svg(level=1),
        "k1/r1-c0": tromino.tile(1, (1, 0)).svg(),
    }
    for name, svg in drawn.items():
        assert f'<figure class="tromino"><img src="assets/tromino/{name}.svg"' in html
        assert (tmp_path / f"site/assets/tromino/{name}.svg").read_text("utf-8") == svg
    assert 'alt="Seven tiles" width="300"' in html and "第 1 行第 0 列" in html
    assert "<figcaption>Tile #7: the second quadrant</figcaption>" in html


@pytest.mark.parametrize("file", sorted((STORED / "boards").iterdir()), ids=lambda file: file.stem)
def test_board_files(file):
    solution = tromino.solve(file, cell="□")
    assert (solution.size, solution.holes) == ((4, 4), ((0, 1),))
