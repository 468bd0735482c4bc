"""The package as others install it: in a clean environment, far from the checkout."""

import os
import shutil
import sys
import tarfile
import zipfile

from support.commands import PROJECT, need, succeed
from support.sites import BASE_URL

PYTHON = [sys.executable]


def test_installed_from_a_wheel_and_from_git(tmp_path):
    # With no flag, `build` makes the wheel from the sdist, so this proves both.
    succeed("-m", "build", "--outdir", tmp_path / "dist", PROJECT, command=PYTHON)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert "tromino/py.typed" in archive.namelist()

    # The environment gets the package as a course's workflow does.
    env, course = tmp_path / "env", tmp_path / "course"
    succeed("init", course, "--source", wheel)
    succeed("-m", "venv", "--without-pip", env, command=PYTHON)
    install = [*PYTHON, "-m", "pip", "--python", env, "install", "--no-compile"]
    succeed("-r", "requirements.txt", command=install, cwd=course)
    tromino = [env / ("Scripts" if os.name == "nt" else "bin") / "tromino"]

    builds_the_packaged_site(tromino, tmp_path / "notes")
    builds_a_course(tromino, tmp_path / "fresh")
    assert not list(env.rglob("public"))

    repository, commit = committed(*(tmp_path / "dist").glob("*.tar.gz"))
    succeed("--no-deps", "--force-reinstall", f"git+{repository.as_uri()}", command=install)
    succeed("init", tmp_path / "pinned", command=tromino)
    line = (tmp_path / "pinned/requirements.txt").read_text().splitlines()[-1]
    assert line == f"tromino-gallery @ git+{repository.as_uri()}@{commit}"


def builds_the_packaged_site(tromino, folder):
    folder.mkdir()
    (folder / "mkdocs.yml").write_text("site_name: Mine\n# - tromino-gallery\nplugins: [tromino]\n")
    assert "packaged" in succeed("build", "--max-k", 1, command=tromino, cwd=folder).stderr
    for path in "zh/algorithm.html", "assets/viewer.js", "figures/k1/r0-c1.pdf":
        assert (folder / "public" / path).stat().st_size > 0


def builds_a_course(tromino, folder):
    assert "fill in line" in succeed("init", folder, command=tromino).stderr
    (folder / "docs/week-4.md").write_text("# Week 4\n")
    succeed("build", "--max-k", 1, "--base-url", BASE_URL, command=tromino, cwd=folder)
    gallery = (folder / "public/gallery/k1.html").read_text("utf-8")
    assert f"{BASE_URL}gallery/k1.html" in gallery
    assert 'href="../course.html"' in gallery and 'href="../week-4.html"' in gallery
    assert "<mfrac>" in (folder / "public/course.html").read_text("utf-8")


def committed(sdist):
    """A git repository of the sources, and its commit."""
    with tarfile.open(sdist) as archive:
        archive.extractall(sdist.parent, filter="data")
    folder = sdist.with_name(sdist.name.removesuffix(".tar.gz"))
    git = [need(shutil.which("git"), "no git; install it"), "-C", folder]
    git += ["-c", "user.name=test", "-c", "user.email=test@example.edu", "-c", "commit.gpgsign=no"]
    for step in ["init"], ["add", "."], ["commit", "-m", "Sources"]:
        succeed(*step, command=git)
    return folder, succeed("rev-parse", "HEAD", command=git).stdout.strip()
