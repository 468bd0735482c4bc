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
from support.browser import back, choose_picture, download, leaving
from support.commands import succeed
from support.hosts import each_theme  # noqa: F401
from support.latex import compile_latex
from support.sites import BASE_URL

VIEWER = "viewer.html?k=3&row=1&col=5"
KINDS = "shown", "split", "quadrants", "tree", "chain", "animation"
UNPUBLISHED_KINDS = "cut", "general", "cost"


def take_snippet(page, dialect, folder):
    """The snippet, with the file that it needs saved in `folder`."""
    page.check(f"[value={dialect}]")
    text = page.text_content("#snippet")
    file = download(page, "#get-named, #make-named", folder)
    assert any(file.name in line and BASE_URL in line for line in text.splitlines()[:3]), text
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
@pytest.mark.parametrize("theme", ["tromino"])
def test_from_disk_a_download_is_what_the_screen_shows(visit, query, tmp_path):
    page = visit(f"viewer.html?{query}", "file")
    shown = page.evaluate("new XMLSerializer().serializeToString(board.firstChild)")
    saved = download(page, "#make-svg", tmp_path).read_text("utf-8")
    assert saved == re.sub(' style=".*?"', "", shown) and len(page.context.pages) == 1


def pictures_in(pdf):
    """How many pages have something in colour. None has a bitmap."""
    pages = pypdfium2.PdfDocument(pdf)
    assert not any(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])) for page in pages)
    images = (pixels.pdf_image(pdf, 900, n) for n in range(len(pages)))
    return sum(image.convert("HSV").getextrema()[1][1] > 100 for image in images)


@pytest.mark.parametrize("theme", ["tromino"])
def test_every_snippet_compiles(visit, roots, scheme, tmp_path):
    page = visit(VIEWER, scheme)
    cases = [(query, "shown") for query in ("k=3", "k=3&step=7", "k=4", "k=5", "k=6&step=700")]
    cases += [("k=2", "split"), ("k=6&step=2", "quadrants")]
    cases += [
        ("k=2", "tree"),
        ("k=5", "tree"),
        ("k=5", "chain"),
        ("k=3", "general"),
        ("k=3", "cost"),
    ]
    snippets = {"latex": [], "beamer": [], "typst": []}
    for query, kind in cases:
        folder = "zh/" * (kind == "split")
        page.goto(f"{roots[scheme]}{folder}viewer.html?{query}")
        choose_picture(page, kind)
        for dialect, taken in snippets.items():
            taken.append(take_snippet(page, dialect, tmp_path))

    body = "\n\\clearpage\n".join(snippets["latex"])
    notes = compile_latex(tmp_path, "article", r"\usepackage{graphicx,tikz}", body)
    assert pictures_in(notes) == len(cases)
    slides = compile_latex(tmp_path, "beamer", r"\usepackage{tikz}", "\n".join(snippets["beamer"]))
    assert "Overfull" not in (tmp_path / "main.log").read_text("latin-1")
    overlays = 21 if scheme == "http" else 0
    assert len(pypdfium2.PdfDocument(slides)) == len(cases) + overlays
    (tmp_path / "main.typ").write_text("\n#pagebreak()\n".join(snippets["typst"]), "utf-8")
    assert len(pypdfium2.PdfDocument(typst.compile(str(tmp_path / "main.typ")))) == len(cases)


@pytest.mark.parametrize("document", ["article", "beamer"])
def test_pasted_tikz_shows_the_tiles_in_the_colours_chosen(visit, scheme, document, tmp_path):
    page = visit("viewer.html?k=4&row=5&col=9&colors=pink,aaffcc,gold", scheme)
    page.check("[value=tikz]")
    code = page.text_content("#snippet")
    assert download(page, "#make-tex", tmp_path).read_text("utf-8") == code
    preamble = r"\usepackage{tikz}\pagestyle{empty}"
    if document == "beamer":
        preamble += r"\beamertemplatenavigationsymbolsempty"
        code = f"\\begin{{frame}}\n{code}\\end{{frame}}"
    pdf = compile_latex(tmp_path, document, preamble, code)
    picture = pixels.Picture(pixels.pdf_image(pdf, 3000), 16)
    assert (picture.holes(), picture.tiles()) == ([(5, 9)], set(referee.textbook_tiles(4, (5, 9))))
    assert picture.colour(0, 0) == (255, 192, 203) and picture.colour(8, 8) == (255, 215, 0)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["tromino"])
def test_the_largest_tikz_compiles_and_a_larger_gives_way(visit, roots, tmp_path):
    page = visit(VIEWER)
    for query in "k=8&background=ivory", "k=8&step=6300", "k=3&line=57", "k=3&line=3":
        page.goto(f"{roots['http']}viewer.html?{query}")
        code = take_snippet(page, "latex", tmp_path)
        assert "\\input{" in code
        assert pictures_in(compile_latex(tmp_path, "article", r"\usepackage{tikz}", code)) == 1
    page.goto(f"{roots['http']}viewer.html?k=8&step=6700")
    assert ".png}" in take_snippet(page, "tikz", tmp_path) and page.is_hidden("#make-tex")
    command = shlex.split(page.inner_text("#snippet-file").partition("PDF: ")[2])
    succeed(*command[1:], cwd=tmp_path)
    assert (tmp_path / "k8-r1-c5-step6700.pdf").exists()


@pytest.mark.parametrize("theme", ["tromino"])
def test_a_file_on_this_computer_is_not_called_permanent(visit, roots):
    page = visit(VIEWER, "file")
    assert "Permanent" in page.inner_text("#permanent") and page.is_hidden("#local")
    page.add_init_script("""Object.defineProperty(window, "Tromino", {
        set(value) { value.data.baseUrl = null; this.kept = value },
        get() { return this.kept },
    })""")
    page.reload()
    assert page.inner_text("#figure-link") == f"{roots['file']}figures/k3/r1-c5.svg"
    assert "Permanent" not in page.inner_text("#share") and page.is_visible("#local")


def test_the_views_for_any_size_are_loaded_only_when_chosen(browser, roots):
    with browser.new_page() as page:
        asked = []
        page.route("**/any-size-*.js", lambda route: route.fallback() if asked else route.abort())
        page.on("requestfailed", asked.append)
        page.goto(roots["http"] + VIEWER)
        assert not asked
        page.check("#kind-cost")
        expect(page.locator("#loading")).to_contain_text("could not be loaded")
        assert page.is_hidden("#command")
        choose_picture(page, "general")
        assert "--view general" in page.inner_text("#command")


def test_a_linking_snippet_names_a_file_of_the_site_or_a_download(visit, site, tmp_path):
    page = visit(VIEWER)
    for kind in KINDS:
        choose_picture(page, kind)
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
    choose_picture(page, kind)
    name, source = re.search(r"Download (\S+) from (\S+)", page.text_content("#snippet")).groups()
    assert download(visit(source.removeprefix(BASE_URL)), "#make-svg", tmp_path).name == name


@pytest.mark.parametrize("theme", ["tromino"])
def test_the_command_draws_what_the_site_lacks(visit, tmp_path):
    page = visit("viewer.html?k=6&row=12&col=40&step=9&style=depth")
    for kind in KINDS + UNPUBLISHED_KINDS:
        choose_picture(page, kind)
        words = shlex.split(page.inner_text("#command"))
        succeed(*words[1:], cwd=tmp_path)
        assert (tmp_path / words[-1]).exists()
        assert page.is_visible("#snippet") and page.is_visible("#make-svg")


def test_going_back_copies_the_language_that_is_selected(visit, scheme):
    page = visit(VIEWER, scheme)
    page.check("[value=latex]")
    with leaving(page):
        page.click("#to-puzzle")
    page.wait_for_url("**/puzzle.html?k=3&row=1&col=5")
    back(page)
    assert page.is_checked("[value=latex]") == ("includegraphics" in page.inner_text("#snippet"))


def test_the_embed_code_plays_this_view(visit, roots):
    page = visit(f"zh/{VIEWER}&step=7&by=split")
    code = page.inner_text("#embed").replace(BASE_URL, roots["http"])
    page.set_content(code)
    expect(page.frame_locator("iframe").locator("#told")).to_contain_text("7 号骨牌在其余三部分")
