"""The gallery as one folder of a site with another theme."""

import json
import shutil
import subprocess
import sys

import pytest
import yaml
from bs4 import BeautifulSoup

from support.commands import assert_refused, need, run, succeed
from support.sites import MKDOCS, Preview, snapshot, wait_for

HOME = """# Home

int a[2][2] = {{1,2},{3,4}}; costs $5 or $x$

[Lesson](FOLDER/algorithm.md#code), [viewer](FOLDER/viewer.html?k=2), [中文](FOLDER/zh/index.html)
"""
WEEK = "# Week\n\n![A board](../FOLDER/figures/k5/r9-c20-split.png)\n"
POST = (
    "---\ndate: 2026-09-01\n---\n# Post\n\n[Try](../../FOLDER/puzzle.html)\n<!-- more -->\nMore\n"
)
HOOK = "def on_page_content(html, **_): return html + '<p>hooked</p>'"


def host_site(folder, theme, plugins=(), options=None, pages=None, **settings):
    options = {"max_k": 1, "jobs": 1, **(options or {})}
    path = options.get("path", "tromino")
    for name, text in {"index.md": HOME, "weeks/1.md": WEEK, **(pages or {})}.items():
        (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / name).write_text(text.replace("FOLDER", path), "utf-8")
    (folder / "hook.py").write_text(HOOK)
    config = {
        "site_name": "CS <201> & more",
        "site_url": "https://example.edu/cs201/",
        "theme": theme,
        "hooks": ["hook.py"],
        "plugins": ["search", {"tromino-gallery": options}, *plugins],
        **settings,
    }
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config), "utf-8")
    return folder


def page(file):
    return BeautifulSoup(file.read_bytes(), "html.parser")


def assert_links_lead_to_files(file, folder):
    links = [tag.get("href") or tag["src"] for tag in page(file).select("a[href], img")]
    ours = [link.partition("#")[0].partition("?")[0] for link in links if f"{folder}/" in link]
    assert ours and all((file.parent / link).exists() for link in ours), ours


@pytest.fixture(scope="module")
def material(tmp_path_factory):
    nav = ["index.md", "weeks/1.md", "blog/index.md", "tromino/", "tromino/algorithm.md"]
    nav += ["tromino/gallery/index.html", {"Four": "tromino/viewer.html?k=4"}]
    pages = {
        "blog/index.md": "# Blog",
        "blog/posts/a.md": POST,
        "tromino/assets/icon.svg": "<svg/>",
    }
    folder = host_site(tmp_path_factory.mktemp("host"), "material", ["blog"], None, pages, nav=nav)
    succeed("build", "--strict", command=MKDOCS, cwd=folder)
    return folder


def test_the_hosts_pages_and_menu_link_to_ours(material):
    for name in "index.html", "weeks/1/index.html", "blog/index.html":
        assert_links_lead_to_files(material / "site" / name, "tromino")
    menu = page(material / "site/index.html").select(".md-nav--primary a[href^=tromino]")
    titles = [link.text.strip() for link in menu]
    assert titles == ["Tromino Gallery", "Algorithm", "Gallery", "Four"]


def test_the_hosts_own_site_is_as_it_would_be_without_us(material, tmp_path):
    plain = shutil.copytree(material, tmp_path / "plain", ignore=shutil.ignore_patterns("site"))
    config = yaml.safe_load((plain / "mkdocs.yml").read_bytes())
    config |= {"plugins": ["search", "blog"], "nav": config["nav"][:3]}
    (plain / "mkdocs.yml").write_text(yaml.safe_dump(config))
    succeed("build", command=MKDOCS, cwd=plain)
    with_us, without = (snapshot(each / "site", "tromino") for each in (material, plain))
    assert with_us.keys() == without.keys()
    # The pages differ in their menus.
    assert all(name.endswith(".html") for name in with_us if with_us[name] != without[name])
    home = page(material / "site/index.html").article.text
    assert home == page(plain / "site/index.html").article.text
    assert "{{1,2},{3,4}}; costs $5 or $x$" in home and "hooked" in home


def test_ours_has_our_look_and_a_link_back(material):
    ours = material / "site/tromino"
    lesson = page(ours / "zh/algorithm.html")
    assert lesson.find("link", href="../assets/theme.css") and "hooked" not in lesson.text
    assert "CS <201> & more" in lesson.find("a", href="../../index.html").text
    canonical = lesson.find("link", rel="canonical")["href"]
    assert canonical == "https://example.edu/cs201/tromino/zh/algorithm.html"
    assert (ours / "assets/icon.svg").read_text() == "<svg/>"
    assert b"k5/r9-c20-split.png" in (ours / "figures/manifest.json").read_bytes()
    assert not (ours / ".tromino").exists()


@pytest.mark.parametrize("theme", ["mkdocs", "readthedocs"])
def test_other_themes_in_a_deeper_folder_with_no_directory_urls(tmp_path, theme):
    nav = ["index.md", "weeks/1.md", {"Boards": "topics/tiling/gallery/index.html"}]
    settings = {"nav": nav, "use_directory_urls": False, "exclude_docs": "/topics/tiling/manual/"}
    host_site(tmp_path, theme, options={"path": "topics/tiling"}, **settings)
    assert str(tmp_path / "site/topics/tiling/index.html") in succeed("build", cwd=tmp_path).stdout
    for name in "index.html", "weeks/1.html":
        assert_links_lead_to_files(tmp_path / "site" / name, "topics/tiling")
    assert page(tmp_path / "site/topics/tiling/index.html").find("a", href="../../index.html")
    assert not (tmp_path / "site/topics/tiling/manual").exists()


def test_a_link_to_what_we_lack_fails_a_strict_build(tmp_path):
    host_site(tmp_path, "mkdocs", pages={"a.md": "[x](tromino/gallery/k6.html)"})
    done = run("build", cwd=tmp_path)
    assert (
        done.returncode == 1 and "'a.md' contains a link 'tromino/gallery/k6.html'" in done.stderr
    )


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("tromino/notes.md", {}, ["tromino/notes.md", "'path'"]),
        ("Tromino.md", {}, ["Tromino.md", "'path'"]),
        ("a.md", {"path": "../up"}, ["'../up'"]),
        ("a.md", {"path": "/"}, ["'/'"]),
        ("a.md", {"max_k": 9}, ["max-k"]),
        ("a.md", {"keep": "gone.json"}, ["gone.json"]),
    ],
)
def test_a_fault_is_named_before_the_last_site_is_touched(tmp_path, name, options, words):
    host_site(tmp_path, "mkdocs", options=options, pages={name: "# Mine"})
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("last")
    assert_refused(run("build", cwd=tmp_path), *words)
    assert (tmp_path / "site/index.html").read_text() == "last"


def test_another_output_folder_is_guarded(tmp_path):
    host_site(tmp_path, "mkdocs")
    assert_refused(run("build", "--out", "docs", cwd=tmp_path), "sources")
    (tmp_path / "thesis").mkdir()
    (tmp_path / "thesis/main.tex").touch()
    assert_refused(run("build", "--out", "thesis", cwd=tmp_path), "main.tex")
    succeed("build", "--out", "public", "--max-k", 2, cwd=tmp_path)
    notice = succeed("build", "--out", "public", cwd=tmp_path).stderr
    assert "such as figures/k2/" in notice and (tmp_path / "public/tromino/index.html").exists()


def test_two_deployments_keep_every_address(tmp_path):
    git = [need(shutil.which("git"), "no git; install it")]
    remote, site = tmp_path / "remote.git", tmp_path / "course"
    host_site(site, "material", ["blog"], {"max_k": 2})
    succeed("init", "--bare", remote, command=git)
    for step in "init", f"remote add origin {remote.as_uri()}", "config user.name Test":
        succeed(*step.split(), command=git, cwd=site)
    succeed("config", "user.email", "test@example.edu", command=git, cwd=site)

    def deploy(command):
        succeed("gh-deploy", "--strict", command=command, cwd=site)
        tree = succeed("ls-tree", "-r", "gh-pages:tromino/figures", command=git, cwd=remote).stdout
        return {line for line in tree.splitlines() if "manifest" not in line}

    first = deploy(MKDOCS)
    live = succeed("show", "gh-pages:tromino/figures/manifest.json", command=git, cwd=remote).stdout
    (site / "live.json").write_text(live)
    assert len(first) == sum(len(json.loads(live)[kind]) for kind in ("figures", "views"))
    host_site(
        site, "material", ["blog"], {"max_k": 1, "keep": ["live.json"]}, {"weeks/1.md": "# W"}
    )
    assert deploy([sys.executable, "-m", "properdocs"]) == first


@pytest.mark.slow
def test_an_edit_under_serve_does_not_build_the_gallery_again(tmp_path):
    host_site(tmp_path, "material", options={"max_k": 3})
    preview, log = Preview("cs201/"), tmp_path / "log"
    command = [*MKDOCS, "serve", "--livereload", "-a", f"127.0.0.1:{preview.port}"]
    with log.open("w") as out, subprocess.Popen(command, cwd=tmp_path, stderr=out) as server:
        try:
            wait_for(lambda: preview.get("tromino/algorithm.html"))
            assert b"k3/r1-c5.svg" in preview.get("tromino/gallery/k3.html")
            assert preview.get("tromino/figures/k3/r1-c5.png").startswith(b"\x89PNG")
            assert preview.get("figures/k3/r1-c5.png") == b""
            (tmp_path / "docs/new.md").write_text("# Fresh\n\n![](tromino/figures/k6/r1-c2.svg)")
            wait_for(lambda: b"Fresh" in preview.get("new/"))
            assert b"<svg" in preview.get("tromino/figures/k6/r1-c2.svg")
            assert preview.get("tromino/zh/algorithm.html")
        finally:
            server.terminate()
    assert log.read_text().count("Built the tromino gallery") == 1
    assert all("code 404" in line for line in log.read_text().splitlines() if "WARNING -" in line)
