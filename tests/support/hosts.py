"""Sites of another theme that have the gallery in one folder."""

import pytest
import yaml
from bs4 import BeautifulSoup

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


def material_course(folder):
    """A site with a blog, instant navigation and a dark palette, and the default gallery."""
    palette = [
        {
            "media": f"(prefers-color-scheme: {colours})",
            "scheme": scheme,
            "toggle": {"icon": "material/brightness-4", "name": f"Leave {colours} mode"},
        }
        for colours, scheme in [("light", "default"), ("dark", "slate")]
    ]
    theme = {"name": "material", "font": False, "features": ["navigation.instant"]}
    block = "# Block\n\n```tromino\nk: 2\nhole: [0, 1]\n```\n"
    return host_site(
        folder,
        theme | {"palette": palette},
        ["blog", "tromino"],
        {"max_k": 6, "jobs": 2, "also": [[7, 70, 19]]},
        {"blog/index.md": "# Blog", "blog/posts/a.md": POST, "block.md": block},
        site_url="https://example.edu/course/",
        site_dir="www/course",
        hooks=[],
    )


@pytest.fixture(name="theme", params=["tromino", "material"])
def each_theme(request):
    return request.param


def page(file):
    return BeautifulSoup(file.read_bytes(), "html.parser")


def assert_links_lead_to_files(file, folder):
    links = [tag.get("href") or tag["src"] for tag in page(file).select("a[href], img")]
    ours = [link.partition("#")[0].partition("?")[0] for link in links if f"{folder}/" in link]
    assert ours and all((file.parent / link).exists() for link in ours), ours
