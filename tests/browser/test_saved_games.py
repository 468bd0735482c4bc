"""The puzzle's saved games, against Back, links, other tabs and storage that fails."""

import json

import pytest

from support.browser import back, forward
from support.commands import PROJECT
from support.puzzle import SMALL, click_cell, follow_hints, placed, search, told

NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw 0; } })"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw 0; }"


def pick_hole(page, row, col):
    page.click("#pick")
    click_cell(page, row, col)


def test_the_games_that_1_1_0_saved_open_whole(visit, roots):
    """1.2.0 saved them in the same way."""
    stored = json.loads((PROJECT / "tests/release/1.1.0/saved-games.json").read_bytes())
    page = visit("index.html")
    page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    page.goto(roots["http"] + "puzzle.html")
    assert page.inner_text("#tally") == "22 of 85 tiles"
    for k, row, col in (4, 5, 9), (3, 1, 5), (3, 6, 2), (2, 0, 1):
        page.goto(f"{roots['http']}puzzle.html?k={k}&row={row}&col={col}")
        page.check("#with-tiles")
        for tiles in reversed(stored[f"tromino-puzzle:{k},{row},{col}"].split(" ")):
            assert page.inner_text("#link").partition("&tiles=")[2] == tiles
            page.dispatch_event("#undo", "click")


def test_back_shows_the_newest_game(visit, roots, scheme):
    page = visit(SMALL, scheme)
    follow_hints(page, 1)
    page.click(".switch")
    page.wait_for_url("**/zh/puzzle.html?*")
    page.goto(roots[scheme] + "puzzle.html")
    follow_hints(page, 2)
    back(page)
    assert "3 / 5" in page.inner_text("#tally") and "已恢复" in told(page)
    back(page)
    assert placed(page) == 3 and "as you left it" in told(page)
    assert search(page).endswith("&tiles=20.1.10")
    follow_hints(page, 1)
    forward(page)
    assert "4 / 5" in page.inner_text("#tally")


def test_back_does_not_bring_back_tiles_that_were_undone(visit, roots):
    page = visit(SMALL)
    follow_hints(page, 1)
    page.goto(roots["http"] + "puzzle.html")
    page.click("#undo")
    back(page)
    assert placed(page) == 0 and "tiles" not in search(page)


def test_back_within_the_page_leaves_no_old_tiles_in_the_address(visit):
    page = visit(SMALL)
    follow_hints(page, 1)
    page.press(".skip", "Enter")
    follow_hints(page, 2)
    page.go_back()
    page.wait_for_url("**&tiles=20.1.10")
    assert "&tiles=20.1.10" in page.get_attribute(".switch", "href")


def test_back_to_a_link_shows_the_link(visit, roots):
    page = visit(f"{SMALL}&tiles=40")
    page.goto(roots["http"] + SMALL)
    follow_hints(page, 3)
    back(page)
    assert placed(page) == 1 and "the link's tiles" in told(page)
    page.click("#undo")
    assert placed(page) == 3


def test_word_of_a_move_that_the_page_already_has_leaves_the_link_shown(visit, roots):
    page = visit(SMALL)
    follow_hints(page, 3)
    page.goto(f"{roots['http']}{SMALL}&tiles=40")
    page.evaluate("dispatchEvent(new StorageEvent('storage', { key: 'tromino-puzzle:2,0,1' }))")
    assert placed(page) == 1 and search(page).endswith("&tiles=40")


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: pick_hole(page, 3, 3),
        lambda page: page.click("#new-hole"),
        lambda page: page.fill("#row", "2"),
        lambda page: page.select_option("#k", "3"),
    ],
    ids=["pick", "new hole", "typed", "size"],
)
def test_a_links_tiles_are_kept_when_the_board_is_left(visit, roots, leave):
    page = visit(f"{SMALL}&tiles=20.1")
    leave(page)
    assert placed(page) == 0
    page.goto(roots["http"] + SMALL)
    assert placed(page) == 2 and "as you left it" in told(page)


def test_a_link_replaces_the_players_own_game_only_by_a_move(visit, roots):
    page = visit(SMALL)
    follow_hints(page, 3)
    page.goto(f"{roots['http']}{SMALL}&tiles=40")
    page.click("#pick")
    assert "keep your own game, in place of the link's tiles" in told(page)
    click_cell(page, 3, 3)
    page.click("#undo")
    assert search(page).endswith("&tiles=40")
    page.goto(roots["http"] + SMALL)
    assert placed(page) == 3

    page.goto(f"{roots['http']}{SMALL}&tiles=40")
    follow_hints(page, 1)
    page.reload()
    for tiles in 2, 1, 3:
        assert placed(page) == tiles
        page.click("#undo")


def test_undo_goes_back_through_the_boards_before_a_reload(visit, scheme):
    page = visit(SMALL, scheme)
    follow_hints(page, 2)
    pick_hole(page, 3, 3)
    follow_hints(page, 1)
    pick_hole(page, 2, 0)
    for hole, tiles in ("row=3&col=3", 1), ("row=3&col=3", 0), ("row=0&col=1", 2):
        page.reload()
        page.click("#undo")
        assert hole in search(page) and placed(page) == tiles


def test_undo_leads_to_a_link_and_then_the_players_own_game_across_reloads(visit, roots):
    page = visit(SMALL)
    follow_hints(page, 3)
    page.goto(f"{roots['http']}{SMALL}&tiles=40")
    pick_hole(page, 3, 3)
    for tiles in 1, 3:
        page.reload()
        page.click("#undo")
        assert placed(page) == tiles


def test_the_players_own_game_outlasts_a_long_game_from_a_link(visit, roots):
    board = "puzzle.html?k=4&row=5&col=9"
    page = visit(board)
    follow_hints(page, 3)
    own = search(page)
    page.goto(f"{roots['http']}{board}&tiles=477")
    follow_hints(page, 25)
    page.reload()
    for tiles in range(26, 0, -1):
        assert placed(page) == tiles
        page.dispatch_event("#undo", "click")
    assert search(page) == own


def test_a_link_does_not_cost_a_game_that_was_cleared(visit, roots):
    page = visit(SMALL)
    follow_hints(page, 3)
    page.click("#clear")
    page.goto(f"{roots['http']}{SMALL}&tiles=40")
    for tiles in 0, 3:
        page.click("#undo")
        assert placed(page) == tiles


def test_another_board_starts_with_nothing_to_undo(visit, roots):
    page = visit(SMALL)
    pick_hole(page, 3, 3)
    for address in "puzzle.html?k=3&row=6&col=2", "puzzle.html?k=2&row=3&col=3":
        page.goto(roots["http"] + address)
        assert page.get_attribute("#undo", "aria-disabled") == "true"


def test_a_theme_may_overwrite_the_state_of_the_history(visit, roots):
    page = visit(SMALL)
    follow_hints(page, 1)
    page.evaluate("history.replaceState({ x: 0, y: 0 }, '')")
    page.goto(roots["http"] + "puzzle.html")
    follow_hints(page, 2)
    back(page)
    assert placed(page) == 3


def test_a_link_to_where_this_tab_once_was_is_still_a_link(visit, roots):
    page = visit(SMALL)
    follow_hints(page, 1)
    link = page.url
    page.goto(roots["http"] + "puzzle.html")
    follow_hints(page, 2)
    page.goto(link)
    page.reload()
    assert placed(page) == 1 and "the link's tiles" in told(page)


def test_undo_returns_to_a_board_as_another_tab_left_it(visit):
    page = visit(SMALL)
    follow_hints(page, 1)
    other = page.context.new_page()
    other.goto(page.url)
    pick_hole(page, 3, 3)
    follow_hints(other, 2)
    page.wait_for_function("localStorage['tromino-puzzle:2,0,1'].endsWith('20.1.10')")
    page.click("#undo")
    assert placed(page) == 3


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["forbidden", "full"])
def test_a_game_that_cannot_be_stored_lasts_for_the_visit_and_in_the_address(visit, script):
    page = visit(SMALL)
    page.add_init_script(script)
    page.reload()
    follow_hints(page, 2)
    pick_hole(page, 3, 3)
    pick_hole(page, 0, 1)
    assert placed(page) == 2
    page.reload()
    assert placed(page) == 2


def test_back_in_firefox(firefox, roots, scheme):
    for address in "puzzle.html?k=3&row=7&col=0", "puzzle.html":
        firefox.goto(roots[scheme] + address)
        firefox.click("#hint")
        firefox.evaluate("document.querySelector('#board').focus()")
        firefox.press("Enter")
    firefox.driver.go_back()
    firefox.wait_for("document.querySelector('#tally').textContent === '2 of 21 tiles'")
    assert "as you left it" in firefox.inner_text("#told")
