import pytest
from playwright.sync_api import expect

from support import referee
from support.browser import board_picture, leaving
from support.hosts import each_theme  # noqa: F401
from support.puzzle import SMALL, click_cell, follow_hints, placed, point_of, search, told
from support.sites import BASE_URL

# A tiling of the 8x8 board that the recursion does not find. The hole is at (0, 0).
OTHER = """.aabbccd eafbgcdd eeffgghh iijjkkhl imjnkoll mmnnoopp qqrsstpu qrrsttuu"""


def place(page, cells, tap=False):
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    box = [(top + r, left + c) for r in (0, 1) for c in (0, 1)]
    missing = next(n for n, cell in enumerate(box) if cell not in cells)
    page.check(f"[name=piece][value='{missing}']")
    click_cell(page, *box[3 - missing], tap=tap)


@pytest.mark.parametrize("tap", [False, True])
def test_winning_by_mouse_and_by_touch(visit, scheme, tap):
    page = visit(SMALL, scheme, 375 if tap else 1280, has_touch=tap)
    tiles = referee.textbook_tiles(2, (0, 1))
    for cells in reversed(tiles):
        assert "Solved" not in told(page)
        place(page, cells, tap)
    assert "Solved" in told(page)
    page.reload()
    assert board_picture(page, 4).tiles() == set(tiles)


def test_any_tiling_wins_and_the_hint_follows_the_players_way(visit):
    page = visit("puzzle.html?k=3&row=0&col=0")
    *most, last = [cells for label, cells in referee.groups(OTHER.split()).items() if label != "."]
    for cells in most:
        place(page, cells)
    page.click("#hint")
    assert "Your way can be finished. Only one tile fits" in told(page)
    place(page, last)
    assert "of your own" in told(page)


def test_a_walled_in_cell_gets_no_false_hope_and_a_new_hole_can_be_undone(visit):
    page = visit("puzzle.html?k=3&row=1&col=5&tiles=0")
    page.focus("#board")
    page.keyboard.press("h")
    assert "can't be finished" in told(page)
    page.click("#new-hole")
    assert placed(page) == 0 and "Undo goes back" in told(page)
    page.click("#undo")
    assert page.evaluate("location.search") == "?k=3&row=1&col=5&tiles=0"


def test_hints_solve_the_largest_board_by_keyboard(visit):
    page = visit("puzzle.html?k=4&row=5&col=9")
    follow_hints(page, 85)
    assert "the recursion finds" in told(page)


def test_rotate_misfit_take_back_and_undo_by_keyboard(visit):
    page = visit(SMALL)
    page.focus("#board")
    for keys, tally, words in [
        (["r", "ArrowUp", "Enter"], 0, "doesn't fit"),
        (["ArrowDown", "Enter"], 1, "Placed"),
        (["Space"], 0, "taken back"),
        (["u"], 1, "Undone"),
        (["Control+z"], 0, "Undone"),
    ]:
        for key in keys:
            page.keyboard.press(key)
        assert placed(page) == tally and words in told(page)


def test_a_game_survives_the_language_switch_and_a_bad_one_is_refused(visit):
    page = visit(SMALL)
    page.click("#hint")
    click_cell(page, 2, 1)
    page.click(".switch")
    page.wait_for_url("**/zh/puzzle.html?*")
    expect(page.locator("#tally")).to_contain_text("1 / 5")
    assert "overlapping" in visit(f"{SMALL}&tiles=20.20").inner_text("#notice")


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "cheer")])
def test_reduced_motion(visit, motion, animation):
    page = visit(f"{SMALL}&tiles=20.1.10.33.40", reduced_motion=motion)
    assert "Solved" in told(page)
    assert page.eval_on_selector(".board", "b => getComputedStyle(b).animationName") == animation


def test_a_dead_end_with_no_walled_in_cell_is_found(visit):
    page = visit("puzzle.html")
    place(page, [(0, 0), (1, 0), (1, 1)])
    page.click("#hint")
    assert "can't be finished" in told(page) and "row 1, column 0" in told(page)


def test_hints_finish_a_board_from_the_players_own_tiles(visit):
    page = visit("puzzle.html?tiles=110")
    follow_hints(page, 20)
    assert "of your own" in told(page)
    page.check("#with-tiles")
    assert "&tiles=110." in page.inner_text("#link")


def test_the_crosses_stay_until_each_tile_is_taken_back(visit):
    page = visit("puzzle.html?tiles=0.108.219")
    page.click("#hint")
    assert "the 2 crossed tiles" in told(page)
    click_cell(page, 6, 6)
    assert "Take back one tile" in told(page) and page.locator(".crosses").count() == 1
    click_cell(page, 1, 1)
    assert "Now the board can be finished" in told(page) and search(page).endswith("tiles=108")


def test_a_hint_explains_its_ring_on_a_board_with_indices(visit):
    page = visit("puzzle.html")
    follow_hints(page, 1)
    page.click("#hint")
    assert "ringed cell" in told(page) and "row 1, column 1" in told(page)
    assert sorted(page.locator("#board text").all_text_contents()) == sorted("01234567" * 2)


@pytest.mark.parametrize("cell", [(3, 3), (4, 3), (4, 4), (6, 1)])
@pytest.mark.parametrize("keys", ["h", "hr"])
def test_a_click_places_the_tile_that_is_previewed(visit, cell, keys):
    page = visit("puzzle.html")
    page.focus("#new-hole")
    page.mouse.move(*point_of(page, *cell))
    page.keyboard.type(keys)
    outline = page.get_attribute(".preview", "d")
    page.mouse.down()
    page.mouse.up()
    assert placed(page) == 1 and page.locator(f'#board path[d="{outline}"]').count() == 1


def test_a_letter_acts_only_where_the_puzzle_has_the_focus(visit):
    page = visit(f"{SMALL}&tiles=20.1")
    for focus, tiles in (".switch", 2), ("#row", 2), ("#hint", 1):
        page.focus(focus)
        page.hover("#board")
        page.keyboard.press("u")
        assert placed(page) == tiles


def test_the_lessons_link_opens_its_own_board(visit, roots):
    page = visit(SMALL)
    follow_hints(page, 1)
    page.goto(roots["http"] + "algorithm.html")
    page.get_by_role("link", name="Try an 8×8 board").click()
    expect(page.locator("#tally")).to_have_text("0 of 21 tiles")


def test_a_double_tap_counts_once(visit):
    page = visit("puzzle.html", width=375, has_touch=True, is_mobile=True)
    touch, (x, y) = page.context.new_cdp_session(page), point_of(page, 4, 3)
    start = page.evaluate("Date.now() / 1000")
    # The taps carry their own times, so a busy machine cannot pull a pair apart.
    for seconds, tiles in (0, 1), (0.2, 1), (2, 0), (2.2, 0):
        for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
            touch.send("Input.dispatchTouchEvent", event)
        page.evaluate("new Promise(requestAnimationFrame)")
        assert placed(page) == tiles
    help = page.inner_text(".panel")
    assert "Tap a tile" in help and "Right-click" not in help


def test_ctrl_z_works_after_any_button(visit):
    page = visit(f"{SMALL}&tiles=20.1")
    page.click("#hint")
    page.keyboard.press("Control+Shift+z")
    page.keyboard.press("Control+z")
    assert placed(page) == 1
    page.click("#clear")
    assert placed(page) == 0 and "Undo puts your tiles back" in told(page)
    page.keyboard.press("Control+z")
    assert placed(page) == 1


def test_each_boards_game_is_kept(visit, roots, scheme):
    page = visit(SMALL, scheme)
    follow_hints(page, 2)
    page.goto(roots[scheme] + "puzzle.html?k=3&row=6&col=2")
    follow_hints(page, 3)
    with leaving(page):
        page.get_by_role("link", name="Puzzle", exact=True).click()
    page.wait_for_url("**/puzzle.html")
    assert placed(page) == 3 and page.input_value("#row") == "6"
    page.select_option("#k", "2")
    assert placed(page) == 2
    page.click("#clear")
    page.goto(roots[scheme] + SMALL)
    page.click("#undo")
    page.goto(roots[scheme] + SMALL)
    assert placed(page) == 2 and "as you left it" in told(page)


def test_a_link_with_tiles_does_not_cost_the_players_own(visit, roots):
    page = visit(SMALL)
    follow_hints(page, 3)
    for _ in range(2):
        page.goto(f"{roots['http']}{SMALL}&tiles=40")
        assert placed(page) == 1 and "Undo brings back your own" in told(page)
    page.click("#undo")
    assert placed(page) == 3


def test_two_tabs_play_one_game(visit):
    page = visit(SMALL)
    other = page.context.new_page()
    other.goto(page.url)
    follow_hints(other, 2)
    page.get_by_text("2 of 5 tiles").last.wait_for()


@pytest.mark.parametrize(("latest", "tiles"), [("2,0,1", 2), ("9,0,1 2,7,7 junk", 0)])
def test_stored_games_open_and_damage_is_passed_over(visit, latest, tiles):
    page = visit("puzzle.html")
    stored = {"tromino-puzzle:latest": latest, "tromino-puzzle:2,0,1": " 20 x 20.1 20.20"}
    page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    page.reload()
    assert placed(page) == tiles


@pytest.mark.parametrize("theme", ["tromino"])  # Material's own script fails there.
def test_it_plays_where_storage_is_forbidden(visit):
    page = visit(SMALL)
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 0; } })")
    page.reload()
    follow_hints(page, 2)
    page.reload()
    assert placed(page) == 2 and "kept in this browser" not in page.inner_text(".panel")


def test_a_hole_typed_off_the_board_is_taken_with_a_size_that_has_it(visit):
    page = visit("puzzle.html?k=3&row=1&col=5")
    page.fill("#row", "12")
    page.select_option("#k", "4")
    assert search(page) == "?k=4&row=12&col=5" and page.inner_text("#field-notice") == ""


def test_the_hole_is_picked_or_typed_and_the_link_copied(visit):
    page = visit("puzzle.html?k=4&row=5&col=9&tiles=200", permissions=["clipboard-read"])
    page.click("#pick")
    click_cell(page, 14, 3)
    assert search(page) == "?k=4&row=14&col=3"
    page.fill("#col", "")
    page.type("#col", "12")
    follow_hints(page, 1)
    page.click("[data-copies]")
    page.get_by_text("Copied").wait_for()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{BASE_URL}puzzle.html?k=4&row=14&col=12"
    for address in "row=14&col=12", "row=14&col=3", "row=5&col=9&tiles=200":
        page.click("#undo")
        assert search(page) == f"?k=4&{address}"


@pytest.mark.parametrize(
    ("query", "ignored"),
    [
        ("K=4&amp;Row=9&Col=2.", ""),
        ("k=4&hole=9,2&tiles=7.x", "tiles=7.x"),
        ("k=4&hole=9,2&step=3", "step=3"),
    ],
)
def test_a_bad_part_of_the_address_leaves_the_board(visit, query, ignored):
    page = visit(f"puzzle.html?{query}")
    assert page.inner_text("#link").endswith("?k=4&row=9&col=2")
    notice = page.inner_text("#notice")
    assert ignored in notice and bool(notice) == bool(ignored)


@pytest.mark.parametrize(("width", "height"), [(844, 340), (320, 568), (1280, 600)])
def test_the_board_and_its_buttons_fit_the_window(visit, width, height):
    page = visit("puzzle.html", width=width, height=height)
    board, button = (page.locator(name).bounding_box() for name in ("#board", "#hint"))
    assert max(box["y"] + box["height"] for box in (board, button)) - board["y"] <= height


@pytest.mark.parametrize("theme", ["tromino"])
def test_in_firefox(firefox, roots, scheme):
    firefox.goto(roots[scheme] + "puzzle.html?k=3&row=1&col=5")
    firefox.click_cell(1, 0)
    firefox.click("#hint")
    assert "can't be finished" in firefox.inner_text("#told")
    firefox.press("Control+z")
    firefox.click("#hint")
    firefox.click_cell(4, 4)
    firefox.press("h")
    firefox.press("Enter")
    firefox.goto(roots[scheme] + "puzzle.html")
    assert firefox.inner_text("#tally") == "2 of 21 tiles"
