"""The viewer's "Use this figure", used with nothing but what the page offers."""

import re
import shlex

import docutils.core
import docutils.nodes
import pypdfium2
import pytest
import typst
from playwright.sync_api import expect

from support import pixels, referee
from support.browser import download
from support.commands import succeed
from support.latex import compile_latex
from support.sites import BASE_URL

VIEWER = "viewer.html?k=3&row=1&col=5"
KINDS = "shown", "split", "quadrants", "tree", "animation"
UNPUBLISHED_KINDS = "cut", "general", "cost"


def take_snippet(page, dialect, folder):
    """The snippet, with the file that it needs saved in `folder`."""
    page.check(f"[value={dialect}]")
    text = page.text_content("#snippet")
    file = download(page, "#get-named, #make-named", folder)
    assert any(file.name in line and BASE_URL in line for line in text.splitlines()[:2]), text
    return text


def test_a_published_figure_is_offered_and_copied(visit, site, tmp_path):
    page = visit(VIEWER, permissions=["clipboard-read", "clipboard-write"])
    page.click("[data-copies=figure-link]")
    expect(page.locator("[data-copies=figure-link]")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{BASE_URL}figures/k3/r1-c5.svg"
    assert page.inner_text("#view-link") == BASE_URL + VIEWER
    file = download(page, "#get-steps", tmp_path)
    assert file.name == "k3-r1-c5-steps.pdf"
    assert file.read_bytes() == (site / "figures/k3/r1-c5-steps.pdf").read_bytes()


@pytest.mark.parametrize("format", ["svg", "png"])
def test_any_other_figure_is_made_in_the_browser(visit, scheme, format, tmp_path):
    page = visit("viewer.html?k=4&row=5&col=9&step=30", scheme)
    assert page.locator("#share .actions a[href]").count() == 0
    assert page.inner_text("#command") == "tromino draw 4 5 9 --step 30 -o k4-r5-c9-step30.svg"
    file = download(page, f"#make-{format}", tmp_path)
    assert file.name == f"k4-r5-c9-step30.{format}"
    saved = pixels.Picture(pixels.file_image(file, 800), 16)
    assert pixels.painted_cells(saved) == set().union(*referee.textbook_tiles(4, (5, 9))[:30])


@pytest.mark.parametrize("query", ["k=6&step=700", "k=3&step=7&by=split&cut=1", "k=3"])
def test_from_disk_a_download_is_what_the_screen_shows(visit, query, tmp_path):
    page = visit(f"viewer.html?{query}", "file")
    shown = page.evaluate("new XMLSerializer().serializeToString(board.firstChild)")
    saved = download(page, "#make-svg", tmp_path).read_text("utf-8")
    assert saved == re.sub(' style=".*?"', "", shown) and len(page.context.pages) == 1


def test_every_snippet_compiles(visit, roots, scheme, tmp_path):
    page = visit(VIEWER, scheme)
    cases = [(query, "shown") for query in ("k=3", "k=3&step=7", "k=4", "k=5", "k=6&step=700")]
    cases += [("k=2", "split"), ("k=6&step=2", "quadrants")]
    cases += [("k=2", "tree"), ("k=5", "tree"), ("k=3", "general"), ("k=3", "cost")]
    snippets = {"latex": [], "beamer": [], "typst": []}
    for query, kind in cases:
        folder = "zh/" * (kind == "split")
        page.goto(f"{roots[scheme]}{folder}viewer.html?{query}")
        page.check(f"#kinds [value={kind}]")
        for dialect, taken in snippets.items():
            taken.append(take_snippet(page, dialect, tmp_path))

    def pictures(pdf):
        drawn = pypdfium2.raw.FPDF_PAGEOBJ_IMAGE, pypdfium2.raw.FPDF_PAGEOBJ_FORM
        pages = pypdfium2.PdfDocument(pdf)
        return sum(len(list(each.get_objects(drawn, max_depth=1))) for each in pages)

    body = "\n\\clearpage\n".join(snippets["latex"])
    assert pictures(compile_latex(tmp_path, "article", r"\usepackage{graphicx}", body)) == len(
        cases
    )
    slides = compile_latex(tmp_path, "beamer", "", "\n".join(snippets["beamer"]))
    overlays = 21 if scheme == "http" else 0
    assert len(pypdfium2.PdfDocument(slides)) == len(cases) + overlays
    (tmp_path / "main.typ").write_text("\n#pagebreak()\n".join(snippets["typst"]), "utf-8")
    assert len(pypdfium2.PdfDocument(typst.compile(str(tmp_path / "main.typ")))) == len(cases)


def test_a_linking_snippet_names_a_file_of_the_site_or_a_download(visit, site, tmp_path):
    page = visit(VIEWER)
    for kind in KINDS:
        page.check(f"#kinds [value={kind}]")
        address = re.search(r"\((http.*)\)", page.text_content("#snippet"))[1]
        assert (site / address.removeprefix(BASE_URL)).exists()
    page.check("[value=shown]")
    page.select_option("#k", "8")
    tree = docutils.core.publish_doctree(
        take_snippet(page, "rst", tmp_path), settings_overrides={"halt_level": 2}
    )
    assert (tmp_path / tree.next_node(docutils.nodes.image)["uri"]).exists()


@pytest.mark.parametrize("kind", ["shown", "split", "quadrants"])
def test_a_snippets_source_offers_the_file_that_it_names(visit, kind, tmp_path):
    page = visit("viewer.html?k=5&row=9&col=20&step=7")
    page.check(f"#kinds [value={kind}]")
    name, source = re.search(r"Download (\S+) from (\S+)", page.text_content("#snippet")).groups()
    assert download(visit(source.removeprefix(BASE_URL)), "#make-svg", tmp_path).name == name


def test_the_command_draws_what_the_site_lacks(visit, tmp_path):
    page = visit("viewer.html?k=6&row=12&col=40&step=9&style=depth")
    for kind in KINDS + UNPUBLISHED_KINDS:
        page.check(f"#kinds [value={kind}]")
        words = shlex.split(page.inner_text("#command"))
        succeed(*words[1:], cwd=tmp_path)
        assert (tmp_path / words[-1]).exists()
        assert page.is_visible("#snippet") and page.is_visible("#make-svg")


def test_going_back_copies_the_language_that_is_selected(visit, scheme):
    page = visit(VIEWER, scheme)
    page.check("[value=latex]")
    page.click("#to-puzzle")
    page.wait_for_url("**/puzzle.html?k=3&row=1&col=5")
    page.go_back()
    assert page.is_checked("[value=latex]") == ("includegraphics" in page.inner_text("#snippet"))


def test_the_embed_code_plays_this_view(visit, roots):
    page = visit(f"zh/{VIEWER}&step=7&by=split")
    code = page.inner_text("#embed").replace(BASE_URL, roots["http"])
    page.set_content(code)
    expect(page.frame_locator("iframe").locator("#told")).to_contain_text("7 号骨牌在其余三部分")
