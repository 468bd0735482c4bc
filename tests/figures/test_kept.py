"""A published figure stays published."""

import json

import pytest

from support.commands import PROJECT, assert_refused, run, succeed
from support.sites import new_course, snapshot
from tromino.figures import kept

RELEASED = PROJECT / "tests" / "release"


def listed(manifest):
    content = json.loads(manifest.read_bytes())
    paths = [item["path"] for item in content["figures"] + content.get("views", [])]
    assert len(set(paths)) == len(paths)
    return set(paths)


def manifest_of(*paths):
    return json.dumps({"version": 1, "figures": [{"path": path} for path in paths]})


def test_the_chain_goes_on_through_narrower_ranges(tmp_path):
    out = tmp_path / "out"
    succeed("figures", "--out", out, "--max-k", 3)
    first = snapshot(out, ".tromino")
    (out / "k3/r1-c5.svg").unlink()
    for max_k in 2, 1:
        assert "Kept" in succeed("figures", "--out", out, "--max-k", max_k).stderr
        assert snapshot(out, ".tromino") == first
    succeed("figures", "--out", out, "--max-k", 1, "--prune", "--keep", out / "manifest.json")
    assert snapshot(out, ".tromino") == first
    for folder, *flags in (out, "--prune"), (tmp_path / "new",):
        assert "Kept" not in succeed("figures", "--out", folder, "--max-k", 1, *flags).stderr
    assert snapshot(out, ".tromino") == snapshot(tmp_path / "new", ".tromino")


def test_a_site_keeps_both_releases_figures_in_todays_colours(tmp_path):
    names = "1.0.0/manifest.json", "1.0.0/output/manifest.json", "1.1.0/manifest.json"
    course = new_course(tmp_path, {}, {"keep": ["old.json"], "colors": ["#aaffcc", "pink", "gold"]})
    # As Windows PowerShell saves it.
    (course / "old.json").write_text(manifest_of("k5/r9-c20-outline.pdf", "k7/r1-c2.svg"), "utf-16")
    flags = [word for name in names for word in ("--keep", RELEASED / name)]
    succeed("build", "--min-k", 2, "--max-k", 2, *flags, cwd=course)
    figures = course / "public/figures"
    expected = {"k5/r9-c20-outline.pdf", "k7/r1-c2.svg"}.union(
        *(listed(RELEASED / n) for n in names)
    )
    assert (
        expected <= listed(figures / "manifest.json") == snapshot(figures, "manifest.json").keys()
    )
    assert "#aaffcc" in (figures / "k7/r1-c2.svg").read_text("utf-8")
    assert not (course / "public/gallery/k1.html").exists()

    before = snapshot(figures, "manifest.json")
    assert "k = 0, 2" in succeed("build", "--max-k", 1, cwd=course).stderr
    assert before.items() <= snapshot(figures).items()
    assert (course / "public/zh/gallery/k2.html").exists()
    assert "k2.html" not in (course / "public/gallery/index.html").read_text("utf-8")


def test_figures_keeps_a_sites_illustrations(tmp_path):
    (tmp_path / "old.json").write_text(manifest_of("variants/5x9.png", "k2/r0-c1-steps.gif"))
    succeed(
        "figures", "--out", "out", "--min-k", 0, "--max-k", 0, "--keep", "old.json", cwd=tmp_path
    )
    files = snapshot(tmp_path / "out", ".tromino", "manifest.json").keys()
    assert files == listed(tmp_path / "out/manifest.json")
    assert files == {"k0/r0-c0.svg", "variants/5x9.png", "k2/r0-c1-steps.gif"}


@pytest.mark.parametrize("command", ["figures", "build"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (None, "no such file"),
        ("", "no manifest"),
        ("<!doctype html>", "no manifest"),
        pytest.param("[" * 100_000, "no manifest", id="deep"),
        ('{"name": "An app", "icons": []}', "no manifest"),
        ('{"version": 1, "figures": ["k1/r0-c0.svg"]}', "no manifest"),
        ('{"version": 2, "figures": []}', "newer"),
        *((manifest_of(p), repr(p)) for p in ["../x.svg", "k3/r8-c0.svg", "k11/r0-c0.svg"]),
        *((manifest_of(p), repr(p)) for p in ["k03/r1-c1.svg", "k1/r0-c0.exe", "algorithm/x.svg"]),
        pytest.param(manifest_of(*["k1/r0-c0.svg"] * (kept.MAX_FIGURES + 1)), "100,000", id="long"),
        pytest.param(manifest_of(*(f"k10/r0-c{n}.png" for n in range(999))), "400", id="costly"),
    ],
)
def test_a_bad_manifest_is_refused_by_name(tmp_path, command, text, words):
    if text is not None:
        (tmp_path / "old.json").write_text(text)
    done = run(command, "--out", "out", "--keep", "old.json", cwd=tmp_path)
    assert_refused(done, "old.json", words)
    assert not (tmp_path / "out").exists()


def test_an_address_is_not_fetched(tmp_path):
    address = "https://example.edu/figures/manifest.json"
    assert_refused(run("figures", "--out", tmp_path, "--keep", address), "download it")
