"""Each snippet goes through its language's own processor."""

import shlex
from xml.etree import ElementTree

import docutils.core
import docutils.nodes
import markdown
import pypdfium2
import pytest
import typst

import tromino
from support import pixels, referee
from support.commands import assert_refused, run, succeed
from support.latex import compile_latex
from tromino.cli.arguments import flag_of
from tromino.draw.picture import Picture
from tromino.notes.snippets import snippet

FIGURE = Picture(3, (1, 5))
BASE = "https://example.edu/my notes"
URL = "https://example.edu/my%20notes/figures/k3/r1-c5.svg"
TEXTS = [
    r'1. <b>"x"</b> & *y* _z_ `c` [a](b) {d} \input{e} $f$ #g 5% ~h^ |i| @j :k: l_ \ ',
    "- a list?\n\n# or a heading::",
]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("dialect", ["markdown", "html"])
def test_web_snippets(dialect, text):
    html = snippet(dialect, FIGURE, BASE, caption=text, alt=text)
    if dialect == "markdown":
        html = markdown.markdown(html, extensions=["extra"])
    root = ElementTree.fromstring("<div>" + html.replace('100%">', '100%"/>') + "</div>")
    plain = " ".join(text.split())
    assert (root.find(".//img").get("src"), root.find(".//img").get("alt")) == (URL, plain)
    assert "".join(root.itertext()).strip() == plain


@pytest.mark.parametrize("text", TEXTS)
def test_restructuredtext(text):
    source = snippet("rst", FIGURE, BASE, caption=text, alt=text)
    tree = docutils.core.publish_doctree(source, settings_overrides={"halt_level": 2})
    image, caption = tree.next_node(docutils.nodes.figure).children
    plain = " ".join(text.split())
    assert (image["uri"], image["alt"], caption.astext()) == (URL, plain, plain)


@pytest.mark.parametrize("text", TEXTS)
def test_typst(tmp_path, text):
    tromino.tile(3, (1, 5)).save(tmp_path / "k3-r1-c5.svg")
    (tmp_path / "main.typ").write_text(
        snippet("typst", FIGURE, BASE, caption=text, alt=text), "utf-8"
    )
    pdf = typst.compile(str(tmp_path / "main.typ"))
    assert "".join(text.split()) in "".join(pixels.pdf_text(pdf).split())


def test_latex(tmp_path):
    tromino.tile(3, (1, 5)).save(tmp_path / "k3-r1-c5.pdf")
    body = "\n".join(snippet("latex", FIGURE, BASE, caption=text, alt=text) for text in TEXTS)
    pdf = compile_latex(tmp_path, "article", r"\usepackage{graphicx}", body)
    pages = range(len(pypdfium2.PdfDocument(pdf)))
    printed = "".join(word for page in pages for word in pixels.pdf_text(pdf, page).split())
    for words in "<b>", "&*y*", "[a](b){d}", r"\input{e}", "$f$#g5%", "#oraheading::":
        assert words in printed


def test_beamer_has_an_overlay_for_each_step(tmp_path):
    done = succeed("snippet", 3, 1, 5, "--for", "beamer", "--caption", TEXTS[0], "--lang", "zh")
    succeed(*done.stderr.partition("tromino ")[2].split(), cwd=tmp_path)
    pdf = compile_latex(tmp_path, "beamer", r"\beamertemplatenavigationsymbolsempty", done.stdout)
    assert len(pypdfium2.PdfDocument(pdf)) == 22
    picture = pixels.Picture(pixels.pdf_image(pdf, 1200, 7), 8)
    assert pixels.painted_cells(picture) == set().union(*referee.textbook_tiles(3, (1, 5))[:7])
    handout = compile_latex(tmp_path, "beamer", "", done.stdout, "handout")
    assert len(pypdfium2.PdfDocument(handout)) == 1
    assert len(pixels.painted_cells(pixels.Picture(pixels.pdf_image(handout, 1200), 8))) == 63


@pytest.mark.parametrize(
    ("gallery", "figure", "is_linked"),
    [
        (None, "3 1 5", True),
        (None, "6 9 20", True),
        (None, "6 9 20 --format png", False),
        (None, "8 1 5 --level 0", False),
        ("{also: [[6, 9, 20]]}", "6 9 20 --format png", True),
        ("{also: [[6, 9, 20]]}\nsite_url: https://example.org/", "6 9 20 --format png", False),
        ("{max_k: 2}", "3 0 0", False),
        ("{max_k: 2}", "3 1 5 --view split --for latex", True),
        ("{max_k: !ENV [K, 2]}", "3 0 0", False),
    ],
)
def test_only_a_published_figure_is_linked(tmp_path, gallery, figure, is_linked):
    if gallery:
        (tmp_path / "mkdocs.yml").write_text(
            f"plugins:\n  - search\n  - tromino-gallery: {gallery}"
        )
    done = succeed("snippet", *figure.split(), cwd=tmp_path, env={"TROMINO_BASE_URL": BASE})
    assert ("example.edu" in done.stdout) == (done.stderr == "") == is_linked
    if not is_linked:
        made(done, tmp_path)
        assert (tmp_path / done.stdout.rpartition("(")[2].strip(")\n")).exists()


def test_no_two_figures_have_one_default_file():
    figures = ["2 1 3", "3 1 3", "3 1 3 --frame-color red", "3 1 3 --frame-color blue"]
    figures += ["3 1 3 --view cost", "3 1 3 --view cost --lang zh"]
    names = [succeed("snippet", *each.split()).stderr.split()[-1] for each in figures]
    assert names[:2] == ["k2-r1-c3.svg", "k3-r1-c3.svg"] and len(set(names)) == len(figures)


def test_a_redirected_snippet_is_utf_8_whatever_the_code_page():
    done = succeed("snippet", 3, 1, 5, "--for", "typst", env={"PYTHONIOENCODING": "cp1252"})
    assert "8×8" in done.stdout


def test_a_caption_with_signs_and_quotes_compiles_and_one_that_cannot_warns(tmp_path):
    caption = "n ≥ 2, \"q\", 'r', it's 5\" Θ(4ᵏ) é"
    done = succeed("snippet", 3, 1, 5, "--for", "latex", "--caption", caption)
    assert "Warning" not in done.stderr
    tromino.tile(3, (1, 5)).save(tmp_path / "k3-r1-c5.pdf")
    text = pixels.pdf_text(
        compile_latex(tmp_path, "article", r"\usepackage{graphicx}", done.stdout)
    )
    assert 'n≥2,“q”,‘r’,it’s5"Θ(4' in "".join(text.split())
    assert "棋盘" in succeed("snippet", 3, 1, 5, "--for", "latex", "--caption", "a 棋盘").stderr


def test_two_sizes_get_files_of_their_own(tmp_path):
    (tmp_path / "my figs").mkdir()
    body = ""
    for k in 2, 3:
        done = succeed("snippet", k, 1, 1, "--for", "latex", "--file", f"my figs/k{k}_a.png")
        succeed(*shlex.split(done.stderr.partition("tromino ")[2]), cwd=tmp_path)
        body += done.stdout + r"\clearpage"
    pdf = compile_latex(tmp_path, "article", r"\usepackage{graphicx}\pagestyle{empty}", body)
    for page, k in enumerate([2, 3]):
        assert pixels.Picture(pixels.pdf_image(pdf, 1200, page), 2**k).holes() == [(1, 1)]
    assert "(a%20b.svg)" in snippet("markdown", FIGURE, BASE, file="a b.svg")
    tree = docutils.core.publish_doctree(snippet("rst", FIGURE, file="a b.svg"))
    assert tree.next_node(docutils.nodes.image)["uri"] == "a b.svg"
    assert_refused(run("snippet", 3, 1, 5, "--for", "latex", "--file", "a}%.pdf"), "'}'")
    assert_refused(run("snippet", 3, 1, 5, "--for", "latex", "--file", "a.svg"), "pdf, tex, png")


def made(done, folder):
    """Run the command that a snippet says will make its file."""
    succeed(*shlex.split(done.stderr.partition("with: tromino ")[2]), cwd=folder)


def test_a_step_gives_beamer_a_still_frame(tmp_path):
    arguments = "snippet", 3, 6, 2, "--for", "beamer", "--view", "split", "--file", "split.pdf"
    done = succeed(*arguments)
    assert r"\only<1-21>" in done.stdout and "add --step N" in done.stderr
    made(done := succeed(*arguments, "--step", 1), tmp_path)
    assert len(pypdfium2.PdfDocument(tmp_path / "split.pdf")) == 1
    pdf = compile_latex(tmp_path, "beamer", r"\beamertemplatenavigationsymbolsempty", done.stdout)
    assert len(pypdfium2.PdfDocument(pdf)) == 1
    assert pixels.Picture(pixels.pdf_image(pdf, 1200), 8).holes() == [(6, 2)]


@pytest.mark.parametrize("option", ["--view=general", "--view=cost", "--style=blank", "--level=1"])
def test_a_picture_with_no_steps_is_a_still_frame(option):
    done = succeed("snippet", 3, 1, 5, "--for", "beamer", option)
    assert r"\only" not in done.stdout and "--frames" not in done.stderr


@pytest.mark.parametrize("still", [[], ["--step", 1]])
def test_a_wide_figure_fits_its_slide(tmp_path, still):
    made(done := succeed("snippet", 3, 1, 3, "--for", "beamer", "--view", "tree", *still), tmp_path)
    compile_latex(tmp_path, "beamer", "", done.stdout)
    assert "Overfull" not in (tmp_path / "main.log").read_text("latin-1")


@pytest.mark.parametrize(("dialect", "kind"), [("latex", "article"), ("beamer", "beamer")])
def test_a_tikz_figure_is_input(tmp_path, dialect, kind):
    options = "--for", dialect, "--format", "tex", "--level", 3, "--base-url", BASE
    made(done := succeed("snippet", 3, 6, 2, *options), tmp_path)
    preamble = r"\usepackage{tikz}\pagestyle{empty}"
    pdf = compile_latex(tmp_path, kind, preamble, done.stdout)
    assert pixels.Picture(pixels.pdf_image(pdf, 1200), 8).holes() == [(6, 2)]


def test_a_snippet_is_written_in_utf_8_and_never_over_a_picture(tmp_path):
    arguments = "snippet", 3, 1, 5, "--lang", "zh"
    assert succeed(*arguments, "-o", tmp_path / "a.md").stdout == ""
    assert (tmp_path / "a.md").read_bytes() == succeed(*arguments).stdout.encode()
    (tmp_path / "a.md").write_text("edited")
    for _ in range(2):
        succeed(*arguments, "-o", tmp_path / "a.md")
    assert [file.read_text() for file in tmp_path.glob("a.*.md")] == ["edited"]
    assert_refused(run(*arguments, "-o", "a.svg", cwd=tmp_path), "--file a.svg")
    assert not (tmp_path / "a.svg").exists()


def test_a_figure_in_its_own_look_is_a_file_and_not_the_gallerys(tmp_path):
    (tmp_path / "my look.yml").write_text("indices: 1")
    options = {"style": "numbered", "step": 2, "hole_label": "$x", "frame_color": "#008080"}
    flags = [part for name, value in options.items() for part in (flag_of(name), value)]
    done = succeed(
        "snippet", 3, 1, 5, *flags, "--look", "my look.yml", "--base-url", BASE, cwd=tmp_path
    )
    assert "row 2, column 6" in done.stdout and "example.edu" not in done.stdout
    made(done, tmp_path)
    expected = tromino.tile(3, (1, 5)).svg(indices=1, **options)
    [file] = tmp_path.glob("k3-r1-c5-numbered-step2-look-*.svg")
    assert file.name in done.stdout and file.read_text("utf-8") == expected
