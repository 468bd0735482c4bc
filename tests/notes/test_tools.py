"""One block in each tool that is built on Python-Markdown, run for real, and in a notebook."""

import socket
import subprocess
import time
from contextlib import suppress
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest
from IPython.core.formatters import DisplayFormatter

import tromino
from support.commands import run, succeed
from support.notes import BLOCK, LOOK, WRONG, figure_in, module, write
from support.sites import MKDOCS


def test_a_material_blogs_excerpts(tmp_path):
    config = "site_name: Blog\ntheme: material\nplugins: [tromino, blog]\n"
    post = f"---\ndate: 2026-01-05\n---\n# Post\n\n{BLOCK}\n<!-- more -->\n\nRest\n"
    write(tmp_path, {"mkdocs.yml": config, "docs/index.md": "# Home", "docs/blog/posts/a.md": post})
    succeed("build", "--strict", command=MKDOCS, cwd=tmp_path)
    for page in "", "archive/2026", "2026/01/05/post":
        assert "assets/tromino/" in figure_in(tmp_path / "site/blog" / page / "index.html")


def test_a_fallback_page_under_zh_has_chinese_alt_text(tmp_path):
    languages = "[{locale: en, name: English, default: true}, {locale: zh, name: Chinese}]"
    config = f"site_name: Two\nplugins: [tromino, i18n: {{languages: {languages}}}]\n"
    write(tmp_path, {"mkdocs.yml": config, "docs/index.md": "# Home", "docs/one.md": BLOCK})
    succeed("build", command=MKDOCS, cwd=tmp_path)
    assert "row 1, column 5" in figure_in(tmp_path / "site/one/index.html")
    assert "第 1 行第 5 列" in figure_in(tmp_path / "site/zh/one/index.html")


@pytest.mark.slow
def test_mkdocs_serve_redraws_when_the_look_changes(tmp_path):
    config = "site_name: Notes\nplugins: [tromino: {look: look.yml}]\n"
    page = "```tromino\nk: 3\nhole: [1, 5]\n```"
    write(tmp_path, {"mkdocs.yml": config, "look.yml": LOOK, "docs/index.md": page})
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def comes_to_show(words):
        for _ in range(600):
            with (
                suppress(URLError),
                build_opener(ProxyHandler({})).open(f"http://{address}") as got,
            ):
                if words in got.read():
                    return True
            time.sleep(0.1)
        return False

    with subprocess.Popen(
        [*MKDOCS, "serve", "--livereload", "-a", address], cwd=tmp_path
    ) as server:
        try:
            assert comes_to_show(b"row 1, column 5")
            write(tmp_path, {"look.yml": "indices: 1"})
            assert comes_to_show(b"row 2, column 6")
        finally:
            server.terminate()


def test_zensical(tmp_path):
    config = "site_name: Notes\nmarkdown_extensions: [tromino, pymdownx.superfences]\n"
    write(tmp_path, {"mkdocs.yml": config, "docs/index.md": "# Home", "docs/week/one.md": BLOCK})
    succeed("build", command=module("zensical"), cwd=tmp_path)
    figure_in(tmp_path / "site/week/one/index.html")
    write(tmp_path, {"docs/week/one.md": WRONG})
    done = run("build", command=module("zensical"), cwd=tmp_path)
    assert done.returncode and "hole: [1, 55]" in done.stdout + done.stderr


def test_pelican(tmp_path):
    config = "MARKDOWN = {'extension_configs': {'extra': {}, 'tromino': {'language': 'zh'}}}\n"
    head = "Title: One\nDate: 2026-01-05\n\n"
    write(tmp_path, {"pelicanconf.py": config + "TIMEZONE = 'UTC'", "content/one.md": head + BLOCK})
    succeed("content", "--fatal", "errors", command=module("pelican"), cwd=tmp_path)
    assert "第 1 行" in figure_in(tmp_path / "output/one.html")
    write(tmp_path, {"content/one.md": head + WRONG})
    done = run("content", "--fatal", "errors", command=module("pelican"), cwd=tmp_path)
    assert done.returncode and "55" in done.stdout + done.stderr


def test_a_notebook_shows_a_picture_with_options():
    for svg in tromino.tile(3, (1, 5)).svg(step=7), tromino.solve("3x5").svg(indices=1):
        assert DisplayFormatter().format(svg)[0]["image/svg+xml"] == svg
    shown = DisplayFormatter().format(tromino.tile(3, (1, 5)).html())[0]["text/html"]
    assert shown.startswith('<iframe srcdoc="&lt;!doctype') and 'sandbox="allow-scripts"' in shown
