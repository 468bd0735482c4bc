"""The filter, run by pandoc 2, by pandoc 3, and before pandoc-crossref."""

import io
import os
import shutil
import zipfile
from functools import cache
from xml.sax.saxutils import escape

import pytest
from PIL import Image

from support import pixels
from support.commands import need, run, succeed
from support.latex import compile_latex
from support.notes import (
    BLOCK,
    CAPTION,
    LOOK,
    SCRIPTS,
    WRONG,
    assert_is_the_board,
    drawing_of,
    figure_in,
    office_parts,
    office_text,
    page_of,
    printed,
    words_of,
    write,
)

BOARD = "k: 3\nhole: [1, 5]\n"
FIGURES = f"""
```{{.tromino #fig:a .framed caption="1. A $2^k$ *board*" width=50%}}
{BOARD}```

```{{.tromino #fig:b caption="Play"}}
{BOARD}interactive: true
```

```{{.tromino #fig:c caption="Watch"}}
{BOARD}animate: levels
```
"""


@cache
def pandoc_of(major):
    """The first on the PATH. The two versions have different figures."""
    found = filter(None, (shutil.which("pandoc", path=folder) for folder in os.get_exec_path()))
    versions = ((each, succeed("--version", command=[each]).stdout.split()[1]) for each in found)
    return next((each for each, version in versions if version.startswith(f"{major}.")), None)


@pytest.fixture(params=[2, 3])
def pandoc(tmp_path, request):
    program = need(pandoc_of(request.param), f"no pandoc {request.param} on the PATH; see .ci/run")
    command = [program, "--filter", "pandoc-tromino"]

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


@pytest.mark.parametrize("board", ["k: 5\nhole: [1, 5]", "board: 40x3"])
def test_no_default_size_runs_off_the_paper(pandoc, tmp_path, board):
    body = pandoc("-t", "latex", text=f"```tromino\n{board}\ncaption: Large\n```").stdout
    compile_latex(tmp_path, "article", r"\usepackage{graphicx}\setkeys{Gin}{keepaspectratio}", body)
    log = (tmp_path / "main.log").read_text("latin-1")
    assert "Overfull" not in log and "too large" not in log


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


def test_the_fence_gives_a_caption_in_markdown_a_size_and_a_class(pandoc, tmp_path):
    write(tmp_path, {"my_course look.yml": LOOK})
    done = pandoc("-o", "a.html", text=f"---\ntromino-look: my_course look.yml\n---\n{FIGURES}")
    board, player, moving = (page := page_of(tmp_path / "a.html")).select("figure")
    assert done.stderr == "" and all(page.find(id=f"fig:{name}") for name in "abc")
    assert_is_the_board(pixels.svg_image(drawing_of(board.img, tmp_path), 400))
    assert (board.img["class"], board.img["style"]) == (["framed"], "width:50.0%")
    assert words_of(board.figcaption) == "1. A 2k board" and board.select_one(".math sup")
    assert "8×8" in board.img["alt"]
    assert player.iframe and words_of(player.figcaption) == "Play"
    assert f"reduced-motion:reduce){{img.{moving.img['class'][0]}" in str(page)


@pytest.mark.parametrize(("said", "words"), [("caption=Other", "keep one"), ("step=7", "inside")])
def test_what_the_fence_says_is_never_dropped(pandoc, said, words):
    done = pandoc(text=BLOCK.replace("tromino", f"{{.tromino {said}}}"), how=run)
    assert done.returncode and words in done.stderr


def test_a_block_copied_from_a_web_page(pandoc):
    assert pandoc(text=BLOCK.replace(": ", ":\xa0")).stdout == pandoc().stdout


def test_a_mistake_in_the_look_names_its_line(pandoc, tmp_path):
    write(tmp_path, {"look.yml": LOOK + "background: nvy"})
    done = pandoc("-M", "tromino-look=look.yml", how=run)
    assert done.returncode and "look.yml, line 2: 'nvy'" in done.stderr


def test_the_looks_path_may_have_a_backslash_as_on_windows(pandoc, tmp_path):
    write(tmp_path, {"looks\\course.yml": "indices: 1"})
    done = pandoc("--wrap=none", text=f"---\ntromino-look: looks\\course.yml\n---\n{BLOCK}")
    assert "row 2, column 6" in done.stdout


def test_a_slide_shows_the_caption_and_never_the_alt_text(pandoc, tmp_path):
    pandoc("-o", "a.pptx", text=f"# One\n\n{BLOCK}\n# Two\n\n```tromino\n{BOARD}```")
    slides = office_parts(tmp_path / "a.pptx", r"slides/slide\d")
    assert [*map(office_text, slides)] == [f"One{escape(CAPTION)}", "Two"]
    assert all('descr="8×8 board' in slide.decode() for slide in slides)


def test_a_large_board_leaves_room_for_its_caption_in_beamer(pandoc, tmp_path):
    source = pandoc("-s", "-t", "beamer", text=f"# One\n\n{BLOCK.replace('k: 3', 'k: 4')}").stdout
    preamble, _, body = source.partition("{beamer}")[2].partition(r"\begin{document}")
    pdf = compile_latex(tmp_path, "beamer", preamble, body.replace(r"\end{document}", ""))
    assert "*Not*" in printed(pdf)
    assert r"Overfull \vbox" not in (tmp_path / "main.log").read_text("latin-1")


@pytest.mark.parametrize("pandoc", [3], indirect=True)
def test_pandoc_crossref_numbers_the_figures(pandoc, tmp_path):
    crossref = need(shutil.which("pandoc-crossref"), "no pandoc-crossref; see .ci/run")
    pandoc("--filter", crossref, "-o", "a.html", text=f"See @fig:a, @fig:b, @fig:c.\n{FIGURES}")
    page = page_of(tmp_path / "a.html")
    assert words_of(page.p) == "See fig. 1, fig. 2, fig. 3."
    captions = [*map(words_of, page.select("figcaption"))]
    assert captions == ["Figure 1: 1. A 2k board", "Figure 2: Play", "Figure 3: Watch"]
    assert page.find(id="fig:b").iframe
