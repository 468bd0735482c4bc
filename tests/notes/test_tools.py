"""One block in each writing tool, run for real."""

import base64
import io
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from IPython.core.formatters import DisplayFormatter
from PIL import Image

import tromino
from support import pixels
from support.commands import need, run, succeed
from support.latex import compile_latex
from support.sites import MKDOCS

CAPTION = "<b>*Not*</b> 5% & $x$"
BODY = f"k: 3\nhole: [1, 5]\ncolors: ['#aaffcc', pink, gold]\ncaption: '{CAPTION}'\n"
BLOCK = f"```tromino\n{BODY}```\n"
WRONG = BLOCK.replace("[1, 5]", "[1, 55]")
ESCAPED = "&lt;b&gt;*Not*&lt;/b&gt; 5% &amp; $x$"
SCRIPTS = {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def module(name):
    return [sys.executable, "-m", name]


def assert_is_the_board(image):
    picture = pixels.Picture(image, 8)
    assert (picture.holes(), picture.colour(3, 3)) == ([(1, 5)], (255, 215, 0))


def figure_in(page):
    """The tag of a page's one figure, which must show the board."""
    html = page.read_text("utf-8")
    (tag,) = re.findall(r"<img[^>]*8×8[^>]*>", html)
    source = re.search(r'src="([^"]*)"', tag)[1]
    data = source.partition(";base64,")[2]
    svg = base64.b64decode(data) if data else (page.parent / source).read_bytes()
    assert_is_the_board(pixels.svg_image(svg, 400))
    assert "trominoblock" not in html and ESCAPED in " ".join(html.split())
    return tag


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


RST = f"""Notes
=====

.. tromino::
   :k: 3
   :hole: 1,5
   :colors: #aaffcc,pink,gold
   :label:
      7,0=A
      7,7=B
   :caption: {CAPTION}
"""
MYST = f"""# Notes

```{{tromino}}
:k: 3
:hole: 1,5
:colors: '#afc,pink,gold'
:caption: '{CAPTION}'
```
"""
SPHINX = "extensions = ['myst_parser', 'tromino.sphinx']\nmyst_fence_as_directive = ['tromino']\n"


@pytest.mark.parametrize(
    ("name", "text"), [("index.rst", RST), ("index.md", MYST), ("index.md", f"# Notes\n\n{BLOCK}")]
)
def test_sphinx(tmp_path, name, text):
    write(tmp_path, {"notes/conf.py": SPHINX, f"notes/{name}": text})
    for builder in "html", "latex":
        succeed("-M", builder, "notes", "out", "-W", command=module("sphinx"), cwd=tmp_path)
    assert ".svg" in figure_in(tmp_path / "out/html/index.html")
    (pdf,) = (tmp_path / "out/latex").glob("*.pdf")
    assert pdf.stem in next((tmp_path / "out/latex").glob("*.tex")).read_text("utf-8")
    assert_is_the_board(pixels.pdf_image(pdf.read_bytes(), 400))
    assert pixels.pdf_text(pdf.read_bytes()).split() == ["A", "B"] * (text == RST)


@pytest.mark.parametrize(("old", "new"), [("1,5", "1,55"), (":colors:", ":colours:")])
def test_a_mistake_fails_sphinx_with_its_line(tmp_path, old, new):
    write(tmp_path, {"conf.py": SPHINX, "index.rst": RST.replace(old, new)})
    done = run(".", "out", command=module("sphinx"), cwd=tmp_path)
    assert done.returncode and "index.rst:4: " in done.stderr and new.strip("1,:") in done.stderr


@pytest.fixture
def pandoc(tmp_path):
    command = [need(shutil.which("pandoc"), "no pandoc; install it"), "--filter", "pandoc-tromino"]

    def pandoc(*options, text=BLOCK, how=succeed):
        write(tmp_path, {"notes.md": text})
        return how("notes.md", *options, command=command, cwd=tmp_path, env=SCRIPTS)

    return pandoc


def test_pandoc_to_html(pandoc, tmp_path):
    pandoc(
        "-o",
        "a.html",
        text=f"---\nlang: zh-CN\n---\n- Item\n\n  {BLOCK.replace(chr(10), chr(10) + '  ')}",
    )
    assert "第 1 行" in figure_in(tmp_path / "a.html")


def test_pandoc_to_latex(pandoc, tmp_path):
    body = pandoc("-t", "latex").stdout
    # As pandoc's own template has it.
    preamble = r"\usepackage{graphicx}\setkeys{Gin}{keepaspectratio}\pagestyle{empty}"
    pdf = compile_latex(tmp_path, "article", preamble, body)
    assert_is_the_board(pixels.pdf_image(pdf, 1600))
    assert "*Not*" in pixels.pdf_text(pdf)


def test_pandoc_to_word_and_powerpoint(pandoc, tmp_path):
    pandoc("-o", "a.docx")
    with zipfile.ZipFile(tmp_path / "a.docx") as word:
        (name,) = (name for name in word.namelist() if "media/" in name)
        assert_is_the_board(pixels.png_image(word.read(name)))
    pandoc("-o", "a.pptx", text="# One\n\n```tromino\nk: 1\nhole: [0, 1]\nanimate: steps\n```")
    with zipfile.ZipFile(tmp_path / "a.pptx") as deck:
        assert Image.open(io.BytesIO(deck.read("ppt/media/image1.gif"))).n_frames == 3
        assert 'descr="2×2 board' in deck.read("ppt/slides/slide1.xml").decode()


def test_a_mistake_fails_pandoc(pandoc):
    done = pandoc(text=WRONG, how=run)
    assert done.returncode and "hole: [1, 55]" in done.stderr and "Traceback" not in done.stderr
    done = pandoc("-f", "commonmark+sourcepos", text=f"Text\n\n{WRONG}", how=run)
    assert "notes.md:5: " in done.stderr


def test_a_notebook_shows_a_picture_with_options():
    for svg in tromino.tile(3, (1, 5)).svg(step=7), tromino.solve("3x5").svg(indices=1):
        assert DisplayFormatter().format(svg)[0]["image/svg+xml"] == svg
    shown = DisplayFormatter().format(tromino.tile(3, (1, 5)).html())[0]["text/html"]
    assert shown.startswith('<iframe srcdoc="&lt;!doctype') and 'sandbox="allow-scripts"' in shown
