"""The gallery beside the usual plugins of a Material site."""

import json

import pytest

from support.commands import succeed
from support.hosts import POST, assert_links_lead_to_files, host_site, page
from support.sites import MKDOCS

PLAIN = {"index.md": "# Home\n\n[Lesson](tromino/algorithm.md)\n"}


def built(folder, plugins, pages=PLAIN, env=None, **settings):
    host_site(folder, "material", plugins, None, pages, **settings)
    succeed("build", "--strict", command=MKDOCS, cwd=folder, env=env)
    return folder / "site"


def menu(site):
    links = page(site / "index.html").select(".md-nav--primary :is(a, label).md-nav__link")
    return [link.text.strip() for link in links]


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    (folder / "part.txt").write_text("![A board](tromino/figures/k6/r1-c2-depth.png)")
    (folder / "sub/docs").mkdir(parents=True)
    (folder / "sub/mkdocs.yml").write_text("site_name: sub\nnav: [index.md]")
    (folder / "sub/docs/index.md").write_text("# Sub")
    pages = {
        **PLAIN,
        "more.md": "---\ntags: [tiling]\n---\n# More\n\n--8<-- 'part.txt'\n\n::: tromino.tile\n\n"
        "<img alt='' src=\"{{ '../tromino/figures/k7/r%d-c2.svg' % (6 * 7) }}\">",
        "blog/index.md": "# Blog",
        "blog/posts/a.md": POST,
    }
    moved = {"old/lesson.md": "tromino/algorithm.md#code", "start.md": "index.md"}
    plugins = ["mike", "monorepo", "blog", "tags", "macros", "mkdocstrings", "section-index"]
    plugins += [{"redirects": {"redirect_maps": moved}}, {"minify": {"minify_html": True}}]
    nav = ["index.md", "more.md", "weeks/1.md", "blog/index.md", {"Sub": "!include sub/mkdocs.yml"}]
    nav += [{"Tiling": "tromino"}, {"Proofs": ["tromino/algorithm.md", "tromino/puzzle.md"]}]
    settings = {"nav": nav, "markdown_extensions": ["pymdownx.snippets"]}
    return built(folder, plugins, pages, {"MIKE_DOCS_VERSION": "2026"}, **settings)


def test_mikes_version_is_a_folder_of_our_addresses(crowded):
    data = (crowded / "tromino/assets/data.js").read_text("utf-8")
    assert '"https://example.edu/cs201/2026/tromino/"' in data


def test_section_index_keeps_the_sections_titles(crowded):
    titles = menu(crowded)
    assert {"Tiling", "Proofs"} <= set(titles) and not {"Tromino Gallery", "Algorithm"} & set(
        titles
    )


def test_a_redirect_leads_to_our_page(crowded):
    assert page(crowded / "old/lesson/index.html").a["href"] == "../../tromino/algorithm.html#code"
    assert page(crowded / "start/index.html").a["href"] == "../"


def test_a_figure_from_a_snippet_or_a_macro_is_published(crowded):
    assert_links_lead_to_files(crowded / "more/index.html", "tromino")
    for name in "k6/r1-c2-depth.png", "k7/r42-c2.svg":
        assert (crowded / "tromino/figures" / name).exists()


def test_awesome_pages_places_our_section_and_offline_searches_it(tmp_path):
    pages = {**PLAIN, ".pages": "nav:\n  - Tiling: tromino\n  - ...\n"}
    site = built(tmp_path, ["awesome-pages", "offline"], pages)
    assert menu(site)[:2] == ["Tiling", "Tromino Gallery"]
    assert "Golomb" in (site / "search/search_index.js").read_text("utf-8")


def test_static_i18n_gives_each_language_its_own_pages(tmp_path):
    languages = [{"locale": "en", "name": "English", "default": True}]
    languages += [{"locale": "zh", "name": "中文"}, {"locale": "fr", "name": "Français"}]
    site = built(tmp_path, [{"i18n": {"languages": languages}}], {**PLAIN, "index.zh.md": "# 首页"})
    assert "算法" in menu(site / "zh") and "Algorithm" in menu(site)
    for path, language in ("tromino/algorithm.html", "en"), ("tromino/zh/algorithm.html", "zh"):
        assert page(site / path).html["lang"] == language
    assert_links_lead_to_files(site / "fr/index.html", "tromino")
    found = json.loads((site / "search/search_index.json").read_bytes())["docs"]
    assert {"tromino/algorithm.html", "tromino/zh/algorithm.html"} <= {e["location"] for e in found}
