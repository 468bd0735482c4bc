"""Finding a board in the gallery, the home page's board, and the 404 page."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import pixels, referee
from support.commands import succeed
from support.sites import BASE_URL

# The cells whose middles a path covers.
COVERED = """(path, side) => [...Array(side * side).keys()]
  .map((at) => [Math.floor(at / side), at % side])
  .filter(([row, col]) => path.isPointInFill(new DOMPoint(col + 0.5, row + 0.5)))"""


def click_cell(page, board, side, row, col):
    size = page.locator(board).bounding_box()["width"] / side
    page.click(board, position={"x": (col + 0.5) * size, "y": (row + 0.5) * size})


def marked(chain, side):
    return set(map(tuple, chain.evaluate(COVERED, side)))


def chain_of(k, hole):
    """The cells of the textbook's tile at the centre of each sub-board that holds the hole."""
    tiles, cells = referee.textbook_tiles(k, hole), set()
    for size in (2**n for n in range(1, k + 1)):
        row, col = (at - at % size + size // 2 for at in hole)
        centre = {(row - r, col - c) for r in (0, 1) for c in (0, 1)}
        cells |= next(tile for tile in tiles if tile < centre)
    return cells


def test_pointing_at_a_cell_gives_its_board_and_links(visit, scheme, roots):
    page = visit("gallery/k6.html", scheme)
    click_cell(page, "#board", 64, 37, 20)
    assert page.inner_text("#found") == "Hole at row 37, column 20"
    assert marked(page.locator("#board .chain"), 64) == chain_of(6, (37, 20))
    assert page.inner_text("#link") == f"{BASE_URL}figures/k6/r37-c20.svg"
    assert page.get_attribute("#file", "href") == f"{roots[scheme]}figures/k6/r37-c20.svg"
    for link, address in {
        "#watch": "viewer.html?k=6&row=37&col=20&step=0",
        "#use": "viewer.html?k=6&row=37&col=20#use",
        "#its-row": "gallery/k6-r37.html#c20",
    }.items():
        page.click(link)
        page.wait_for_url(roots[scheme] + address)
        if link == "#its-row":
            assert page.inner_text(":target") == "(37, 20)"
            assert marked(page.locator(":target .chain"), 64) == chain_of(6, (37, 20))
        page.go_back()


def test_a_cell_is_typed_and_then_moved_in_the_close_up(visit):
    page = visit("zh/gallery/k5.html?row=40&col=3")
    assert "row=40" in page.inner_text("#notice")
    page.fill("#row", "29")
    click_cell(page, "#close-up", 16, 2, 7)
    page.keyboard.press("ArrowRight")
    assert page.inner_text("#found") == "特殊方格在第 18 行第 8 列"
    page.uncheck("#show-chain")
    close_up = pixels.Picture(pixels.png_image(page.locator("#close-up").screenshot()), 16)
    assert close_up.holes() == [(2, 8)]
    page.fill("#col", "32")
    assert "0 到 31" in page.inner_text("#field-notice")


def test_the_finder_in_firefox(firefox, roots):
    firefox.goto(roots["file"] + "gallery/k5.html")
    firefox.click_cell(20, 3)
    firefox.press("ArrowUp")
    assert firefox.inner_text("#found") == "Hole at row 19, column 3"


@pytest.mark.parametrize(("path", "cell"), [("k4", "(11, 6)"), ("k6-r12", "(12, 40)")])
def test_back_and_reload_keep_the_place_on_a_phone(visit, path, cell):
    page = visit(f"gallery/{path}.html", width=375, is_mobile=True)
    link = page.get_by_text(cell, exact=True)
    height = page.evaluate("document.documentElement.scrollHeight")
    link.evaluate("(link) => link.scrollIntoView({ block: 'center' })")
    link.click(trial=True)
    assert page.evaluate("document.documentElement.scrollHeight") == height
    place = page.evaluate("scrollY")
    link.locator("xpath=../a[1]").click()
    page.wait_for_url("**/viewer.html?*")
    for come_back in page.go_back, page.reload:
        come_back()
        page.wait_for_function("(place) => Math.abs(scrollY - place) < 2", arg=place)
        assert 0 < link.bounding_box()["y"] < 800


def test_the_home_board_names_its_hole(visit):
    page = visit("index.html")
    assert "row 5, column 9, counting from 0" in page.inner_text("#hero")
    click_cell(page, ".board", 16, 12, 3)
    assert "row 12, column 3," in page.inner_text("#hero")


@pytest.mark.parametrize("path", ["index.html", "gallery/k6.html", "gallery/k5-r3.html"])
def test_a_board_fits_a_phone_on_its_side(visit, path):
    page = visit(path, width=844, height=340)
    assert 250 < page.locator(".board, .thumbs img").first.bounding_box()["height"] <= 340


class Host(SimpleHTTPRequestHandler):
    """Answers every missing address with the site's 404 page, as static hosts do."""

    def __init__(self, *arguments, not_found, **options):
        self.error_message_format = not_found.read_text("utf-8").replace("%", "%%")
        super().__init__(*arguments, **options)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site_with_no_base_url(tmp_path_factory):
    out = tmp_path_factory.mktemp("host") / "course"
    succeed("build", "--max-k", 1, "--jobs", 1, "--out", out, cwd=out.parent)
    return out


@pytest.mark.parametrize(("folder", "script"), [("", True), ("", False), ("course/", True)])
def test_the_404_page_finds_home_with_no_base_url(browser, site_with_no_base_url, folder, script):
    site = site_with_no_base_url
    host = partial(Host, directory=site.parent if folder else site, not_found=site / "404.html")
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), host) as server,
        browser.new_context(java_script_enabled=script) as context,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        root, page = f"http://127.0.0.1:{server.server_port}/{folder}", context.new_page()
        for lost, button, home in [
            ("figures/k3/r9-c9.svg", 0, "index.html"),
            ("zh/nope.html", 1, "zh/index.html"),
            ("no/such/folder/", 0, "index.html"),
        ]:
            page.goto(root + lost, wait_until="networkidle")
            page.locator("main a").nth(button).click()
            page.wait_for_url(root + home)
            assert page.locator("#hero").is_visible()
        server.shutdown()
