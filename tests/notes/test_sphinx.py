"""The directive, built by Sphinx itself."""

import re
import shutil
import subprocess
from contextlib import chdir, redirect_stderr, redirect_stdout
from io import StringIO
from xml.etree import ElementTree

import pytest
from babel.messages.pofile import read_po
from sphinx.cmd.build import main as sphinx_build

from support import pixels
from support.commands import need, run, succeed
from support.notes import (
    BLOCK,
    CAPTION,
    LOOK,
    assert_is_the_board,
    drawing_of,
    figure_in,
    module,
    page_of,
    printed,
    words_of,
    write,
)

pytestmark = pytest.mark.slow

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


def sphinx(folder, *arguments):
    """sphinx-build, in this process."""
    with chdir(folder), redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as errors:
        code = sphinx_build([*arguments, "--no-color"])
    return subprocess.CompletedProcess(arguments, code, out.getvalue(), errors.getvalue())


@pytest.mark.parametrize(
    ("name", "text"), [("index.rst", RST), ("index.md", MYST), ("index.md", f"# Notes\n\n{BLOCK}")]
)
def test_sphinx(tmp_path, name, text):
    write(tmp_path, {"notes/conf.py": SPHINX, f"notes/{name}": text})
    for builder in "html", "latex":
        assert sphinx(tmp_path, "-M", builder, "notes", "out", "-W").returncode == 0
    assert ".svg" in figure_in(tmp_path / "out/html/index.html")
    (pdf,) = (tmp_path / "out/latex").glob("*.pdf")
    assert pdf.stem in next((tmp_path / "out/latex").glob("*.tex")).read_text("utf-8")
    assert_is_the_board(pixels.pdf_image(pdf.read_bytes(), 400))
    assert pixels.pdf_text(pdf.read_bytes()).split() == ["A", "B"] * (text == RST)


PROJECT = {
    "conf.py": SPHINX
    + """
myst_enable_extensions = ["dollarmath"]
project, version, copyright, numfig = "Notes", "1", "CC0", True
tromino_look = "look.yml"
""",
    "look.yml": LOOK,
    "index.rst": """Notes
=====

See :numref:`board`, :numref:`moving`, :numref:`player` and :numref:`myst`.

.. tromino::
   :k: 3
   :hole: 1,5
   :name: board
   :width: 50%
   :align: right
   :class: framed

   A :math:`2^k` *board*

.. tromino::
   :name: moving
   :width: 300px
   :scale: 50

   # Settings, as a fenced block has them.
   k: 1
   hole: [0, 1]
   animate: steps
   caption: Plain $x$ *y*

.. tromino::
   :k: 2
   :hole: 0,1
   :interactive:
   :name: player

   Step 1: play

.. toctree::

   week/two
""",
    "week/two.md": """# Two

```{tromino}
:k: 1
:hole: 1,1
:name: myst

All $4^k$ cells
```
""",
}


def build(folder, builder):
    done = sphinx(folder, "-M", builder, "my notes", "the output", "-W")
    assert done.returncode == 0, done.stderr
    return folder / "the output" / builder


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    write((folder := tmp_path_factory.mktemp("sphinx")) / "my notes", PROJECT)
    return folder


def test_figures_are_numbered_sized_and_referred_to(project):
    out = build(project, "html")
    page = page_of(out / "index.html")
    links = [(link["href"], link.text) for link in page.select("a:has(.std-numref)")]
    places = "#board", "#moving", "#player", "week/two.html#myst"
    assert links == [(place, f"Fig. {n}") for n, place in enumerate(places, 1)]
    board, moving, player = (page.select_one(f"figure{place}") for place in places[:3])
    assert_is_the_board(pixels.svg_image(drawing_of(board.img, out), 400))
    assert board["class"] == ["tromino", "align-right"]
    assert (board.img["class"], board.img["style"]) == (["framed"], "width: 50%;")
    assert (board.select_one(".math").text, board.em.text) == (r"\(2^k\)", "board")
    assert re.fullmatch(r"width: 150(\.0)?px;.*", moving.img["style"])
    assert "Fig. 2 Plain $x$ *y*" in words_of(moving)
    assert f"reduced-motion:reduce){{img.{moving.img['class'][0]}" in moving.style.string
    assert "Fig. 3 Step 1: play" in words_of(player.figcaption)
    assert player.iframe["srcdoc"].startswith("<!doctype html>")
    assert page_of(out / "week/two.html").select_one("#myst .math").text == r"\(4^k\)"


def test_an_epub_is_well_formed_and_has_the_players_picture(project):
    chapter = ElementTree.parse(build(project, "epub") / "index.xhtml")
    assert chapter.find(".//{*}iframe") is None
    assert "4×4" in chapter.find(".//{*}figure[@id='player']//{*}img").get("alt")


def test_captions_are_offered_for_translation(project):
    with (build(project, "gettext") / "index.pot").open("rb") as file:
        messages = {message.id for message in read_po(file)}
    assert {"A :math:`2^k` *board*", "Plain $x$ *y*", "Step 1: play"} <= messages


def test_the_latex_compiles(project):
    pdflatex = need(shutil.which("pdflatex"), "no pdflatex; install TeX Live")
    found = subprocess.run(["kpsewhich", "fncychap.sty", "tgtermes.sty"], capture_output=True)
    need(found.returncode == 0, "install texlive-latex-extra and tex-gyre, which Sphinx needs")
    out = build(project, "latex")
    for _ in "labels", "references":
        succeed("-interaction=nonstopmode", "notes.tex", command=[pdflatex], cwd=out)
    text = printed((out / "notes.pdf").read_bytes())
    for words in "SeeFig.1,Fig.2,Fig.3andFig.1.1.", "Fig.1:A2𝑘board", "Fig.2:Plain$x$*y*":
        assert words in text


def test_a_change_of_look_is_the_only_thing_that_redraws(tmp_path):
    pages = dict.fromkeys(("index.md", "b.md"), "# Page\n\n```tromino\nk: 3\nhole: [1, 5]\n```\n")
    pages["b.md"] = "---\norphan: true\n---\n" + pages["b.md"]
    settings = {"conf.py": PROJECT["conf.py"], "look.yml": "colors: [red, lime, blue]"}
    write(tmp_path / "my notes", pages | settings)
    build(tmp_path, "html")
    again = sphinx(tmp_path, "-M", "html", "my notes", "the output")
    assert "0 added, 0 changed" in again.stdout
    write(tmp_path / "my notes", {"look.yml": LOOK})
    out = build(tmp_path, "html")
    assert_is_the_board(pixels.svg_image(drawing_of(page_of(out / "b.html").figure.img, out), 400))


MISTAKES = {
    "a.rst": (RST.replace("1,5", "1,55"), 6, "(1, 55)"),
    "b.rst": (RST.replace(":colors:", ":colours:"), 7, "'colours'"),
    "c.rst": (RST + "   :align: middle\n", 12, '"left", "center", or "right"'),
    "d.rst": (RST + "   :width: wide\n", 12, "'wide'"),
    "e.rst": (RST + "\n   Another caption\n", 11, "keep one"),
    "f.rst": (RST + "\n   step: 1\n   style: colour\n", 14, "numbered"),
    "g.md": (MYST.replace("1,5", "1,55"), 5, "(1, 55)"),
    "h.md": ("# Notes\n\n" + BLOCK.replace("[1, 5]", "[1, 55]"), 5, "(1, 55)"),
    "i.md": ("# Notes\n\n```tromino\nhoel: [1, 5]\nk: 3\n```\n", 4, "'hoel'"),
}


def test_each_mistake_is_an_error_at_its_line_and_fails_every_build(tmp_path):
    pages = {name: text for name, (text, _, _) in MISTAKES.items()}
    write(tmp_path, {"conf.py": SPHINX, "index.rst": RST} | pages)
    for _ in "fresh", "incremental":
        done = sphinx(tmp_path, ".", "out")
        assert done.returncode == 1 and "Traceback" not in done.stderr
        for name, (_, line, words) in MISTAKES.items():
            assert re.search(rf"{name}:{line}: ERROR: .*{re.escape(words)}", done.stderr)
    figure_in(tmp_path / "out/index.html")


def test_a_missing_font_stops_only_the_builder_that_needs_it(tmp_path):
    no_fonts = "from tromino.export import fonts\nfonts.system_fonts = list"
    write(tmp_path, {"conf.py": SPHINX + no_fonts, "index.rst": RST.replace("7,0=A", "7,0=左")})
    succeed("-M", "html", ".", "out", "-W", command=module("sphinx"), cwd=tmp_path)
    done = run("-M", "latex", ".", "out", command=module("sphinx"), cwd=tmp_path)
    assert done.returncode and re.search(r"index.rst:4: ERROR: .*font has .*U.5DE6", done.stderr)
