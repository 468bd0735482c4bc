"""The gallery's pages.

Every tile and number that a page shows is held to the referee's textbook program.
"""

import itertools
import re
from contextlib import nullcontext
from functools import cache

import pytest
from playwright.sync_api import expect

from support import pixels, referee
from support.accessibility import OVERFLOW, assert_accessible
from support.browser import back, click_cell, leaving, scroll_to
from support.hosts import each_theme  # noqa: F401

PHONE = {"width": 375, "height": 667, "is_mobile": True, "has_touch": True}
# The cells whose middles some paths cover.
COVERED = """(paths, side) => [...Array(side * side).keys()]
  .map((at) => [Math.floor(at / side), at % side])
  .filter(([r, c]) => paths.some((path) => path.isPointInFill(new DOMPoint(c + 0.5, r + 0.5))))"""
# The chain's tiles, which alone keep this colour.
CHAIN = "path[fill='#c8551b']"
# What the page says of a hole and each second hole in turn.
EVERY_COUNT = """(side) => [...Array(side * side).keys()].map((at) => {
  document.getElementById("other-row").value = Math.floor(at / side);
  document.getElementById("other-col").value = at % side;
  document.getElementById("other-col").dispatchEvent(new Event("change"));
  return document.getElementById("differing").textContent;
})"""


def marked(page, paths, side):
    page.wait_for_selector(paths, state="attached")
    return set(map(tuple, page.locator(paths).evaluate_all(COVERED, side)))


def hole_of(page, prefix=""):
    return int(page.input_value(f"#{prefix}row")), int(page.input_value(f"#{prefix}col"))


def holes_in(text):
    return [(int(row), int(col)) for row, col in re.findall(r"\((\d+), (\d+)\)", text)]


def ask(page, question):
    page.click(f"#about-{question} summary")
    page.wait_for_url(re.compile(question))


@cache
def tiling(k, hole):
    return frozenset(referee.textbook_tiles(k, hole))


def chain_of(k, hole):
    """The cells of the textbook's tile at the centre of each sub-board that holds the hole."""
    cells = set()
    for size in (2**n for n in range(1, k + 1)):
        row, col = (at - at % size + size // 2 for at in hole)
        centre = {(row - r, col - c) for r in (0, 1) for c in (0, 1)}
        cells |= next(tile for tile in tiling(k, hole) if tile < centre)
    return cells


def moves(k):
    """The eight ways to turn or mirror a cell, in the order that the page shows them."""
    last = 2**k - 1
    return [
        lambda r, c: (r, c),
        lambda r, c: (c, last - r),
        lambda r, c: (last - r, last - c),
        lambda r, c: (last - c, r),
        lambda r, c: (r, last - c),
        lambda r, c: (last - r, c),
        lambda r, c: (c, r),
        lambda r, c: (last - c, last - r),
    ]


def moved(tiles, move):
    return frozenset(frozenset(move(*cell) for cell in tile) for tile in tiles)


@cache
def families(k):
    """The holes, grouped by whether their whole tilings are turns or mirror images."""
    hole_with = {tiling(k, hole): hole for hole in referee.holes(k)}
    found, seen = [], set()
    for tiles, hole in hole_with.items():
        if hole not in seen:
            found.append({hole_with[moved(tiles, move)] for move in moves(k)})
            seen |= found[-1]
    return found


def test_a_chosen_cell_gives_its_board_and_links_and_back_returns_to_it(visit, scheme, roots):
    page = visit("gallery/k6.html", scheme)
    assert page.locator("details[open]").count() == 0
    click_cell(page, 64, 37, 20, board="#board")
    ask(page, "chain")
    page.select_option("#style", "outline")
    assert page.get_attribute("#file", "href") == f"{roots[scheme]}figures/k6/r37-c20.svg"
    for link, address in {
        "#watch": "viewer.html?k=6&row=37&col=20&style=outline&step=0",
        "#use": "viewer.html?k=6&row=37&col=20&style=outline&view=chain#use",
        "#its-row": "gallery/k6-r37.html?style=outline#c20",
        "#sizes a[href*=k2]": "gallery/k2.html?style=outline&view=chain",
        ".switch": "zh/gallery/k6.html?row=37&col=20&style=outline&view=chain",
    }.items():
        with leaving(page):
            page.click(link)
        page.wait_for_url(roots[scheme] + address)
        page.wait_for_selector("#board svg, .thumbs svg", state="attached")
        assert page.inner_text("#notice") == ""
        back(page)
        page.wait_for_selector("#chain li")
        assert hole_of(page) == (37, 20) and page.input_value("#style") == "outline"


def test_back_within_the_page_returns_to_the_state_of_that_time(visit, theme):
    page = visit("gallery/k3.html?row=2&col=6")
    # Material fetches the page anew at the first change of its address.
    with leaving(page) if theme == "material" else nullcontext():
        page.goto(page.url + "#finder")
    page.wait_for_selector("#board svg")
    click_cell(page, 8, 7, 1, board="#board")
    ask(page, "compare")
    page.go_back()
    expect(page.locator("#row")).to_have_value("2")
    assert page.locator("details[open]").count() == 0


@pytest.mark.parametrize(("k", "hole"), [(1, (0, 1)), (3, (6, 1)), (4, (0, 2)), (6, (37, 20))])
def test_the_chain_is_on_the_large_board_and_the_thumbnails(visit, k, hole):
    page = visit(f"gallery/k{k}.html?row={hole[0]}&col={hole[1]}&view=chain")
    assert marked(page, f"#board {CHAIN}", 2**k) == chain_of(k, hole)
    assert page.locator("#chain li").all_inner_texts() == [
        f"{2**n}×{2**n}" for n in range(k, 0, -1)
    ]
    if k > 1:
        rest = len(tiling(k, hole)) - len(chain_of(k, hole)) // 3
        assert re.search(f"just {k} of.*other {rest:,} ", page.inner_text("#about-chain"))
    thumbnail = ".thumbs .chosen"
    if k > 4:
        page.click("#its-row")
        thumbnail = ":target"
    page.locator(thumbnail).scroll_into_view_if_needed()
    assert holes_in(page.inner_text(f"{thumbnail} > a")) == [hole]
    assert marked(page, f"{thumbnail} {CHAIN}", 2**k) == chain_of(k, hole)


def test_one_switch_changes_every_board_and_its_links(visit, roots):
    page = visit("gallery/k3.html?row=1&col=5")
    page.select_option("#style", "outline")
    for board, hole in ("#board", (1, 5)), (".thumbs li:nth-child(59) div", (7, 2)):
        page.locator(board).scroll_into_view_if_needed()
        page.wait_for_selector(f"{board} svg")
        page.locator(board).evaluate("(board) => board.style = 'position: relative; width: 400px'")
        picture = pixels.Picture(pixels.png_image(page.locator(board).screenshot()), 8)
        assert (picture.holes(), pixels.painted_cells(picture)) == ([hole], set())
        assert picture.tiles() == tiling(3, hole)
    page.get_by_text("(0, 3)", exact=True).click()
    page.wait_for_url(f"{roots['http']}figures/k3/r0-c3-outline.svg")
    page.go_back()
    page.select_option("#style", "color")
    page.wait_for_selector(".thumbs li:first-child img[src$='k3/r0-c0.svg']")


def test_paper_has_every_thumbnail_in_the_chosen_style(visit):
    page = visit("gallery/k4.html?style=outline")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator(".thumbs svg").count() == 256


@pytest.mark.parametrize(("k", "hole", "other"), [(3, (1, 5), (6, 2)), (5, (20, 3), (21, 30))])
def test_compare_marks_the_tiles_that_differ_on_both_boards(visit, k, hole, other):
    page = visit(f"gallery/k{k}.html?row={hole[0]}&col={hole[1]}&style=depth")
    ask(page, "compare")
    click_cell(page, 2**k, *other, board="#other-board")
    page.wait_for_url(f"**?row={hole[0]}&col={hole[1]}&style=depth&compare={other[0]},{other[1]}")
    page.reload()
    assert (hole_of(page), hole_of(page, "other-")) == (hole, other)
    for board, one, two in ("#board", hole, other), ("#other-board", other, hole):
        differing = tiling(k, one) - tiling(k, two)
        assert marked(page, f"{board} .differing", 2**k) == set().union(*differing)
    count = f"{len(differing)} of the {len(tiling(k, hole))} tiles differ."
    assert page.inner_text("#differing") == count


def test_a_thumbnail_is_compared_with_the_large_board(visit):
    page = visit("gallery/k2.html?row=0&col=0&compare=1,1")
    click_cell(page, 4, 3, 1, board="#board")
    page.locator(".thumbs").scroll_into_view_if_needed()
    differing = tiling(2, (0, 2)) - tiling(2, (3, 1))
    assert marked(page, ".thumbs li:nth-child(3) .differing", 4) == set().union(*differing)


@pytest.mark.parametrize(("k", "hole"), [(1, (0, 1)), (2, (2, 1)), (3, (1, 5)), (4, (0, 15))])
def test_the_count_is_right_for_every_second_hole(visit, k, hole):
    page = visit(f"gallery/k{k}.html?row={hole[0]}&col={hole[1]}&compare=0,0")
    said = [text.split()[0] for text in page.evaluate(EVERY_COUNT, 2**k)]
    counts = [len(tiling(k, hole) - tiling(k, other)) for other in referee.holes(k)]
    assert said == [{0: "No", 1: "One"}.get(count, str(count)) for count in counts]


@pytest.mark.parametrize("k", range(1, 5))
def test_the_bound_is_the_most_that_any_pair_differs_by(visit, k):
    pairs = itertools.combinations([tiling(k, hole) for hole in referee.holes(k)], 2)
    most = max(len(one - other) for one, other in pairs)
    for home in "", "zh/":
        page = visit(f"{home}gallery/k{k}.html?compare=0,0")
        bound, terms = re.search(r"=\s(\d+)\D+([\d\s+]+)", page.inner_text("#bound")).groups()
        assert int(bound) == sum(map(int, terms.split("+"))) == most


def test_the_tiles_that_differ_do_form_a_path_between_the_holes():
    for hole, other in itertools.permutations(referee.holes(3), 2):
        ours, theirs = (tiling(3, a) - tiling(3, b) for a, b in [(hole, other), (other, hole)])
        free, walked = hole, 0
        while free != other:
            # Their tile covers the free cell. It is one of ours, turned, which frees another cell.
            new = next(tile for tile in theirs if free in tile)
            [free] = next(tile for tile in ours if len(tile & new) == 2) - new
            walked += 1
        assert walked == len(ours)


@pytest.mark.parametrize("k", range(1, 5))
def test_the_boards_that_really_differ_are_one_of_each_family(visit, k):
    page = visit(f"gallery/k{k}.html?view=symmetry")
    assert f"Only {len(families(k))} of the {4**k:,}." in page.inner_text("#about-symmetry")
    triangle = marked(page, "#board .triangle", 2**k)
    page.click("#see-distinct")
    assert page.is_checked("#distinct") and 0 < page.locator("#distinct").bounding_box()["y"] < 800
    listed = holes_in(page.inner_text("#shelf"))
    assert sorted(triangle) == listed
    assert [len(family & triangle) for family in families(k)] == [1] * len(listed)


@pytest.mark.parametrize("k", [5, 6])
def test_a_large_size_lists_the_boards_that_really_differ_by_row(visit, k):
    count = len({frozenset(move(*hole) for move in moves(k)) for hole in referee.holes(k)})
    half = 2 ** (k - 1)
    page = visit(f"zh/gallery/k{k}.html")
    page.get_by_label(f"只看本质不同的 {count} 个").check()
    assert page.locator(".rows a:visible").count() == half
    page.get_by_text(f"第 {half - 2} 行", exact=True).click()
    for row in range(half - 2, half + 1):
        page.wait_for_url(f"**/k{k}-r{row}.html?distinct=1")
        assert page.locator("h1").count() == 1
        assert holes_in(page.inner_text("#shelf")) == [(row, col) for col in range(row, half)]
        assert (f"第 0 至 {half - 1} 行" in page.inner_text("#shelf")) == (row == half)
        page.click("[rel=next]")


@pytest.mark.parametrize(("hole", "count"), [((1, 5), 8), ((2, 2), 4), ((6, 1), 4)])
def test_the_twins_are_the_boards_turns_and_mirror_images(visit, hole, count):
    page = visit(f"gallery/k3.html?row={hole[0]}&col={hole[1]}&view=symmetry")
    twins = holes_in(page.inner_text("#twins"))
    assert len(twins) == count and set(twins) in families(3)
    for at, (twin, move) in enumerate(zip(twins, moves(3), strict=False), 1):
        assert tiling(3, twin) == moved(tiling(3, hole), move)
        assert marked(page, f"#twins li:nth-child({at}) {CHAIN}", 8) == chain_of(3, twin)
    page.press("#twins li:nth-child(2) button", "Enter")
    assert hole_of(page) == twins[1] and page.is_visible("#twins :focus")


def test_any_cell_of_the_largest_board_is_easy_to_tap(visit):
    page = visit("gallery/k6.html", **PHONE)
    # A finger misses (20, 37) by three cells each way.
    click_cell(page, 64, 23, 34, tap=True, board="#board")
    for control in page.locator("#picker .steppers :is(button, input)").all():
        expect(control).to_be_in_viewport(ratio=1)
        assert min(control.bounding_box()[side] for side in ("width", "height")) >= 40
    row, col = hole_of(page)
    page.tap("#picker .zoom")
    # The close-up is 12 cells across, round the hole, and stays still under the finger.
    for wanted in (20, 37), (21, 36):
        click_cell(page, 12, wanted[0] - row + 6, wanted[1] - col + 6, tap=True, board="#board")
        assert hole_of(page) == wanted
    for name in "Up one row", "Right one column":
        page.get_by_role("button", name=name).tap()
    page.wait_for_url("**?row=20&col=37&zoom=1")


def test_the_next_question_stays_on_a_phones_screen(visit):
    page = visit("gallery/k6.html?compare=3,3", **PHONE)
    page.locator("#about-symmetry").evaluate(
        "(it) => scrollBy(0, it.getBoundingClientRect().y - 200)"
    )
    ask(page, "symmetry")
    expect(page.locator("#about-symmetry summary")).to_be_in_viewport(ratio=0.9)


def test_the_keyboard_reaches_any_cell_and_stops_at_the_edge(visit):
    page = visit("zh/gallery/k5.html?row=40&col=3")
    assert "row=40" in page.inner_text("#notice")
    page.fill("#row", "30")
    for key in "ArrowDown", "ArrowDown", "ArrowRight":
        page.press("#board", key)
    page.get_by_role("button", name="下移一行").press("Enter")
    assert page.inner_text("#found") == "特殊方格在第 31 行第 4 列"
    page.fill("#col", "32")
    assert "0 到 31" in page.inner_text("#field-notice")
    page.press("#about-compare summary", "Enter")
    page.wait_for_url("**compare=*")  # The browser tells of an opened question a moment later.
    page.fill("#other-row", "99")
    assert "0 到 31" in page.inner_text("#other-field-notice")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("k3.html?compare=8,2", "a row and a column from 0 to 7"),
        ("k3.html?compare=<b>", "“compare=<b”|“compare=<b>”"),
        ("k3.html?compare=6,2&view=chain", "a view of its own"),
        ("k6.html?style=numbered", "one of color, outline, depth, blank"),
        ("k5-r3.html?compare=1,1", "no such setting"),
    ],
)
def test_a_bad_address_names_its_fault_and_still_shows_boards(visit, address, cause):
    page = visit(f"gallery/{address}")
    assert re.search(cause, page.inner_text("#notice"))
    page.wait_for_selector("#board svg, .thumbs svg")


@pytest.mark.parametrize("query", ["view=chain", "compare=6,2&zoom=1", "view=symmetry&distinct=1"])
def test_each_answer_is_accessible_and_fits(visit, query):
    page = visit(f"gallery/k5.html?{query}")
    for width, colours in (320, "dark"), (700, "light"):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=colours)
        assert page.evaluate(OVERFLOW) == 0
        assert_accessible(page)


def test_without_scripts_there_are_links_and_answers_and_no_controls(visit):
    page = visit("gallery/k4.html#r9", java_script_enabled=False)
    expect(page.get_by_text("(9, 0)")).to_be_in_viewport()
    for question in "chain", "compare", "symmetry":
        page.click(f"#about-{question} summary")
    assert "Only 36 of the 256." in page.inner_text("#finder") and page.is_visible("#board img")
    assert page.locator("main :is(button, input, select):visible").count() == 0


@pytest.mark.parametrize("theme", ["tromino"])
def test_the_large_board_in_firefox(firefox, roots):
    firefox.goto(roots["file"] + "gallery/k5.html?compare=19,2")
    firefox.click_cell(20, 3)
    firefox.press("ArrowUp")
    assert firefox.inner_text("#found") == "Hole at row 19, column 3"
    assert firefox.inner_text("#differing") == "One tile differs."


@pytest.mark.parametrize(
    ("path", "cell"),
    [
        ("k4.html", "(11, 6)"),
        ("k4.html?compare=2,2&distinct=1", "(5, 6)"),
        ("k6-r12.html", "(12, 40)"),
    ],
)
def test_back_and_reload_keep_the_place_on_a_phone(visit, theme, path, cell):
    page = visit(f"gallery/{path}", width=375, is_mobile=True)
    link = page.get_by_text(cell, exact=True)
    height = page.evaluate("document.documentElement.scrollHeight")
    scroll_to(page, link)
    link.click(trial=True)
    assert page.evaluate("document.documentElement.scrollHeight") == height
    place = page.evaluate("scrollY")
    # Material notes the place in the history a tenth of a second after the last scroll.
    is_there = (
        "(place) => [scrollY, history.state?.y ?? place].every((y) => Math.abs(y - place) < 2)"
    )
    page.wait_for_function(is_there, arg=place)
    with leaving(page):
        link.locator("xpath=../div/a").click()
    page.wait_for_url("**/viewer.html?*")
    if theme == "material":  # Sooner than a person could, Back would get the viewer's place noted.
        page.wait_for_function("history.state?.y === 0")
    for come_back in lambda: back(page), page.reload:
        come_back()
        page.wait_for_selector("#shelf")
        page.wait_for_load_state("networkidle")
        page.wait_for_function(is_there, arg=place)
        assert 0 < link.bounding_box()["y"] < 800


@pytest.mark.parametrize("path", ["index.html", "gallery/k6.html", "gallery/k5-r3.html"])
def test_a_board_fits_a_phone_on_its_side(visit, path):
    page = visit(path, width=844, height=340)
    height = page.locator(".board, .thumbs div").first.bounding_box()["height"]
    # Material's header stays on the screen, and takes its room from the board.
    header = page.evaluate("document.querySelector('.md-header')?.offsetHeight ?? 0")
    assert 250 - header < height <= 340
