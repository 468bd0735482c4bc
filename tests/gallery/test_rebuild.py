"""A rebuild reuses files of the last site, and still equals a first build."""

import random
import shutil
from unittest import mock

import pytest
import yaml

from support.commands import succeed
from support.sites import new_course, snapshot
from tromino.figures import batch, cache
from tromino.gallery import content

OPTIONS = {
    "colors": [["#aaffcc", "pink", "gold"], ["navy", "teal", "tan"]],
    "languages": [["en"], ["zh"], ["en", "zh"]],
    "max_k": [1, 2],
    "also": [[], [[4, 2, 9]]],
    "accent": ["navy", "gold"],
}
SETTINGS = {
    "site_url": ["https://example.edu/a/", "https://example.edu/b/"],
    "site_name": ["One", "Two"],
    "exclude_docs": ["/manual/", "manual/\npuzzle.md", "manual/\nviewer.md"],
}


def change_a_setting(course, chance):
    config = yaml.safe_load((course / "mkdocs.yml").read_bytes())
    name, values = chance.choice([*OPTIONS.items(), *SETTINGS.items()])
    place = config if name in SETTINGS else config["plugins"][-1]["tromino-gallery"]
    place[name] = chance.choice([value for value in values if value != place.get(name)])
    (course / "mkdocs.yml").write_text(yaml.safe_dump(config))


def damage(gallery, chance):
    files = [gallery / name for name in sorted(snapshot(gallery, ".tromino"))]
    for file in chance.sample(files, 30):
        data = file.read_bytes()
        file.write_bytes(chance.choice([b"", data[:-1], data[:9] + b"?" + data[10:]]))
    chance.choice(files).unlink()


@pytest.mark.parametrize(("seed", "theme"), [(1, "tromino"), (2, "material")])
def test_a_rebuild_equals_a_first_build_that_keeps_the_same(tmp_path, seed, theme):
    chance, course = random.Random(seed), new_course(tmp_path / "course", {}, {}, theme=theme)
    site, gallery = course / "public", course / "public" / ("" if theme == "tromino" else "tromino")
    succeed("build", cwd=course)
    for step in range(3):
        shutil.copy(gallery / "figures/manifest.json", tmp_path / "last.json")
        for _ in range(step):
            change_a_setting(course, chance)
        (course / "docs/course.md").write_text(f"# Course {step}\n")
        damage(gallery, chance)
        succeed("build", cwd=course)
        first = tmp_path / f"first-{step}"
        succeed("build", "--out", first, "--keep", tmp_path / "last.json", cwd=course)
        assert snapshot(site, ".tromino") == snapshot(first, ".tromino")


def test_only_what_changed_is_made_again(tmp_path):
    course = new_course(tmp_path, {}, {"languages": ["en"]})
    succeed("build", cwd=course)
    first = snapshot(course / "public")

    def remade():
        with (
            mock.patch.object(batch, "content", wraps=batch.content) as drawn,
            mock.patch.object(content, "_converted", wraps=content._converted) as converted,
        ):
            succeed("build", cwd=course)
        return {call.args[0].path for call in drawn.call_args_list}, converted.call_count

    assert remade() == (set(), 0)
    (course / "public/figures/k3/r1-c5-steps.gif").write_bytes(b"GIF")
    assert remade() == ({"k3/r1-c5-steps.gif"}, 0)
    assert snapshot(course / "public") == first
    with mock.patch.object(cache, "version", return_value="99"):
        assert all(remade())
    (course / "public" / cache.PATH).write_bytes(b"\x1f\x8b")
    assert all(remade()) and snapshot(course / "public") == first
