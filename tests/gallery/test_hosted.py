"""Our pages as some of those of a site with another theme."""

import json
import os
import posixpath
import re
import shutil
import subprocess
import sys
import sysconfig
from urllib.parse import urlsplit

import pytest
import yaml

from support.commands import assert_refused, run, succeed
from support.hosts import POST, assert_links_lead_to_files, host_site, page
from support.sites import MKDOCS, Preview, git, name_the_committer, repository, snapshot, wait_for


@pytest.fixture(scope="module")
def material(tmp_path_factory):
    nav = ["index.md", "weeks/1.md", "blog/index.md", "tromino/algorithm.md"]
    nav += ["tromino/gallery/index.html", {"Four": "tromino/viewer.html?k=4"}, {"L": "tromino/"}]
    pages = {
        "blog/index.md": "# Blog",
        "blog/posts/a.md": POST,
        "tromino/assets/icon.svg": "<svg/>",
    }
    folder = host_site(tmp_path_factory.mktemp("host"), "material", ["blog"], None, pages, nav=nav)
    succeed("build", "--strict", command=MKDOCS, cwd=folder)
    return folder


def menu_of(file):
    return [link.text.strip() for link in page(file).select(".md-nav--primary a[href^=tromino]")]


def searched(site):
    """The text of each page in the host's search."""
    texts = {}
    for entry in json.loads((site / "search/search_index.json").read_bytes())["docs"]:
        path = entry["location"].partition("#")[0]
        texts[path] = texts.get(path, "") + entry["text"]
    return texts


def test_the_students_pages_join_the_search_and_the_sitemap(material):
    texts = searched(material / "site")
    assert "induction" in texts["tromino/algorithm.html"] and "tromino/gallery/k1.html" in texts
    assert not [path for path in texts if re.search("/zh/|/manual/|teach", path)]
    assert "#include" not in texts["tromino/algorithm.html"]
    assert (
        "https://example.edu/cs201/tromino/puzzle.html"
        in (material / "site/sitemap.xml").read_text()
    )


def test_links_within_the_pages_reach_every_other(material):
    ours, reached, waiting = material / "site/tromino", set(), ["index.html"]
    while waiting:
        reached.add(name := waiting.pop())
        for tag in page(ours / name).select("#tromino-page :is([href], [src])"):
            address = urlsplit(tag.get("href") or tag["src"])
            if address.path and not address.scheme:
                target = posixpath.normpath(posixpath.join(posixpath.dirname(name), address.path))
                assert (ours / target).exists(), (name, target)
                if target.endswith(".html") and target not in (*reached, *waiting):
                    waiting.append(target)
    pages = {name for name in snapshot(ours) if name.endswith(".html")}
    assert pages - reached <= {"404.html", "embed.html", "zh/embed.html"}


def test_the_hosts_pages_and_menu_link_to_ours(material):
    for name in "index.html", "weeks/1/index.html", "blog/index.html":
        assert_links_lead_to_files(material / "site" / name, "tromino")
    titles = menu_of(material / "site/index.html")
    assert titles[:5] == ["Algorithm", "Gallery", "Four", "Tromino Gallery", "2×2 boards"]
    assert titles[5:9] == ["Viewer", "Puzzle", "Check", "Variants"]
    assert not {"Teach", "Manual", "算法"} & set(titles)


def test_the_hosts_own_site_is_as_it_would_be_without_us(material, tmp_path):
    plain = shutil.copytree(material, tmp_path / "plain", ignore=shutil.ignore_patterns("site"))
    config = yaml.safe_load((plain / "mkdocs.yml").read_bytes())
    config |= {"plugins": ["search", "blog"], "nav": config["nav"][:3]}
    (plain / "mkdocs.yml").write_text(yaml.safe_dump(config))
    succeed("build", command=MKDOCS, cwd=plain)
    with_us, without = (snapshot(each / "site", "tromino") for each in (material, plain))
    assert with_us.keys() == without.keys()
    # The pages differ in their menus.
    changed = {name for name in with_us if with_us[name] != without[name] and ".html" not in name}
    assert changed == {"search/search_index.json", "sitemap.xml", "sitemap.xml.gz"}
    home = page(material / "site/index.html").article.text
    assert home == page(plain / "site/index.html").article.text
    assert "{{1,2},{3,4}}; costs $5 or $x$" in home and "hooked" in home


def test_our_pages_have_the_hosts_frame(material):
    ours = material / "site/tromino"
    lesson = page(ours / "zh/algorithm.html")
    assert (
        "CS <201> & more" in str(lesson.header.text) + lesson.title.text and "hooked" in lesson.text
    )
    assert lesson.select_one(".md-nav--secondary a[href='#code']")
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
    assert not list((tmp_path / "site").rglob("manual"))
    texts = searched(tmp_path / "site")
    assert "Golomb" in texts["topics/tiling/algorithm.html"]
    assert not [path for path in texts if re.search("/zh/|teach", path)]


def test_a_chinese_site_with_no_nav_gets_the_chinese_pages_and_framed_rows(tmp_path):
    theme = {"name": "material", "language": "zh"}
    host_site(tmp_path, theme, options={"min_k": 5, "max_k": 5})
    succeed("build", cwd=tmp_path)
    assert menu_of(tmp_path / "site/index.html")[3:5] == ["算法", "演示"]
    assert not [p for p in searched(tmp_path / "site") if re.match("tromino/(?!zh/)|.*-r\\d", p)]
    row = page(tmp_path / "site/tromino/gallery/k5-r17.html")
    assert row.header and row.h1.text in row.title.text and "17" in row.h1.text
    assert row.find("link", rel="canonical")["href"].endswith("/k5-r17.html")
    assert row.select_one("a.switch")["href"] == "../zh/gallery/k5-r17.html"
    assert row.find("img", src="../figures/k5/r17-c31.svg")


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
    assert "k = 2" in succeed("build", "--out", "public", cwd=tmp_path).stderr
    assert (tmp_path / "public/tromino/gallery/k2.html").exists()


@pytest.mark.parametrize("failure", ["raise ValueError", "os._exit(9)"])
def test_a_build_that_fails_or_is_killed_forgets_nothing(tmp_path, failure):
    host_site(tmp_path, "mkdocs", options={"max_k": 2})
    succeed("build", command=MKDOCS, cwd=tmp_path)
    first = snapshot(tmp_path / "site/tromino/figures")
    host_site(tmp_path, "mkdocs", pages={"weeks/1.md": "# No figure"})
    (tmp_path / "hook.py").write_text(f"import os\ndef on_env(env, **_): {failure}")
    for _ in range(2):
        assert run("build", command=MKDOCS, cwd=tmp_path).returncode
    (tmp_path / "hook.py").write_text("")
    succeed("build", command=MKDOCS, cwd=tmp_path)
    assert snapshot(tmp_path / "site/tromino/figures") == first
    assert not list((tmp_path / "site").glob(".*"))


@pytest.mark.parametrize(("theme", "folder"), [("material", "tromino/"), ("tromino", "")])
def test_deployments_from_fresh_clones_keep_every_address(tmp_path, theme, folder):
    pages = {"index.md": "# Home", "weeks/1.md": f"![](../{folder}figures/k5/r9-c20.png)"}
    remote = repository(host_site(tmp_path / "course", theme, (), {"max_k": 2}, pages))

    def deploy(name, options, *flags, command=MKDOCS):
        git("clone", "--depth=1", remote, name, cwd=tmp_path)
        name_the_committer(clone := tmp_path / name)
        if options is not None:
            host_site(clone, theme, (), options, pages | {"weeks/1.md": "# No figure"})
        succeed("gh-deploy", "--strict", *flags, command=command, cwd=clone)
        tree = git("ls-tree", "-r", "gh-pages", cwd=tmp_path / "remote.git")
        assert ".tromino" not in tree and (f"{folder}gallery/k2.html" in tree) != (name == "pruned")
        return {line for line in tree.splitlines() if f"\t{folder}figures/" in line}

    first = deploy("first", None)
    assert deploy("shallow", {}) == first
    assert deploy("forced", {}, "--force", command=[sys.executable, "-m", "properdocs"]) == first
    assert len(deploy("pruned", {"prune": True})) < len(first)
    git("remote", "set-url", "origin", tmp_path / "gone.git", cwd=tmp_path / "first")
    done = run("gh-deploy", "--force", command=MKDOCS, cwd=tmp_path / "first")
    assert done.returncode and "cannot tell what is published" in done.stderr


def test_mike_from_a_fresh_clone_keeps_its_versions_addresses(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    remote = repository(host_site(tmp_path / "course", "material", options={"max_k": 2}))

    def deploy(name, version):
        git("clone", remote, name, cwd=tmp_path)
        name_the_committer(clone := tmp_path / name)
        if name != "first":
            host_site(clone, "material", pages={"weeks/1.md": "# No figure"})
        flags = "--push", "--branch=web", "--deploy-prefix=years"
        succeed("deploy", *flags, version, command=["mike"], cwd=clone)
        tree = git("ls-tree", "-r", "web", cwd=tmp_path / "remote.git")
        return {line for line in tree.splitlines() if f"/{version}/tromino/figures/" in line}

    first = deploy("first", "2026")
    assert "k5/r9-c20-split.png" in str(first) and deploy("narrower", "2026") == first
    assert "k5/r9-c20-split.png" not in str(deploy("another", "26"))


@pytest.mark.slow
def test_the_preview_has_our_pages_and_follows_an_edit(tmp_path):
    moved = {"redirects": {"redirect_maps": {"old.md": "tromino/algorithm.md"}}}
    host_site(tmp_path, "material", [moved], options={"max_k": 3})
    preview, log = Preview("cs201/"), tmp_path / "log"
    command = [*MKDOCS, "serve", "--livereload", "-a", f"127.0.0.1:{preview.port}"]
    with log.open("w") as out, subprocess.Popen(command, cwd=tmp_path, stderr=out) as server:
        try:
            wait_for(lambda: preview.get("tromino/algorithm.html"))
            assert b"k3/r1-c5.svg" in preview.get("tromino/gallery/k3.html")
            assert preview.get("tromino/figures/k3/r1-c5.png").startswith(b"\x89PNG")
            assert preview.get("figures/k3/r1-c5.png") == b""
            assert b"../tromino/algorithm.html" in preview.get("old/")
            (tmp_path / "docs/new.md").write_text("# Fresh\n\n![](tromino/figures/k6/r1-c2.svg)")
            wait_for(lambda: b"Fresh" in preview.get("new/"))
            assert b"<svg" in preview.get("tromino/figures/k6/r1-c2.svg")
            assert preview.get("tromino/zh/algorithm.html")
        finally:
            server.terminate()
    assert all("code 404" in line for line in log.read_text().splitlines() if "WARNING -" in line)
