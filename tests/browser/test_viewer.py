import re
from urllib.parse import parse_qs, quote

import pytest
from playwright.sync_api import expect

from support import pixels, referee
from support.browser import back, board_picture, choose_picture, click_cell, leaving
from support.hosts import each_theme  # noqa: F401

VIEWER = "viewer.html?k=3&row=1&col=5"


def state(page):
    return {
        name: value for name, (value,) in parse_qs(page.evaluate("location.search")[1:]).items()
    }


def roles(page, selector):
    return page.locator(selector).evaluate_all("lines => lines.map(line => line.dataset.role)")


@pytest.mark.parametrize("width", [375, 1280])
def test_choosing_the_hole_and_stepping(visit, scheme, width):
    page = visit("viewer.html", scheme, width)
    click_cell(page, 8, 6, 2)
    page.keyboard.press("ArrowLeft")
    page.fill("#row", "5")
    assert state(page) == {"k": "3", "row": "5", "col": "1"}
    for button in "first", "forward", "forward", "forward", "back":
        page.click(f"#{button}")
    assert state(page)["step"] == "2"
    page.reload()
    assert pixels.painted_cells(board_picture(page, 8)) == set().union(
        *referee.textbook_tiles(3, (5, 1))[:2]
    )


def test_in_firefox(firefox, roots, scheme):
    firefox.goto(roots[scheme] + VIEWER)
    firefox.click_cell(6, 2)
    firefox.press("ArrowLeft")
    firefox.click("#first")
    firefox.click("#forward")
    assert firefox.evaluate("location.search") == "?k=3&row=6&col=1&step=1"
    assert "bottom-left quadrant" in firefox.inner_text("#told")


def test_a_step_is_explained(visit):
    page = visit(f"{VIEWER}&step=9")
    assert page.locator("#calls code").all_inner_texts() == [
        "ChessBoard(0, 0, 1, 5, 8)",
        "ChessBoard(0, 4, 1, 5, 4)",
        "ChessBoard(0, 6, 1, 6, 2)",
    ]
    assert roles(page, ".running") == ["place", "cover0", "cover1", "cover3"]
    assert roles(page, ".caller") == ["call1"]
    assert "(ringed) at its bottom-left, so tile 9" in page.inner_text("#told")
    matrix = [n if n <= 9 else 0 for row in referee.textbook_matrix(3, (1, 5)) for n in row]
    assert page.locator(".matrix td").all_inner_texts() == list(map(str, matrix))


def test_play_pause_scrub_and_levels(visit, scheme):
    page = visit(VIEWER, scheme)
    page.clock.install(time=0)
    page.clock.pause_at(10)
    page.click("#play")
    page.clock.run_for(3100)
    page.click("#play")
    page.clock.run_for(5000)
    assert state(page)["step"] == "3"
    page.locator("#position").fill("12")
    assert state(page)["step"] == "12"
    page.select_option("#speed", "4")
    page.click("#play")
    page.clock.run_for(2600)
    assert "step" not in state(page) and page.inner_text("#play") == "Play"
    page.select_option("#by", "level")
    page.click("#back")
    page.select_option("#style", "depth")
    assert state(page) == {
        "k": "3",
        "row": "1",
        "col": "5",
        "style": "depth",
        "level": "3",
        "speed": "4",
    }


def test_the_divide_comes_before_the_tile(visit):
    page = visit(f"{VIEWER}&step=6&by=split")
    tiles = referee.textbook_tiles(3, (1, 5))
    for placed, rings, words in (6, 0, "cut this 4×4"), (7, 3, "Tile 7 covers"):
        page.click("#forward")
        page.reload()
        assert words in page.inner_text("#told")
        assert (
            page.locator(".board circle").count()
            == page.locator(".tree circle[fill=none]").count()
            == rings
        )
        assert pixels.painted_cells(board_picture(page, 8)) == set().union(*tiles[:placed])
    assert "whole board → top-right." in page.get_attribute(".tree svg", "aria-label")
    assert roles(page, ".caller") == ["home1"]


def test_on_a_large_board_a_stand_in_is_named_by_its_cell(visit):
    told = visit("viewer.html?k=5&row=30&col=30&step=2").inner_text("#told")
    assert "(15,\N{NO-BREAK SPACE}15)" in told and "ringed" not in told


@pytest.mark.parametrize(
    ("by", "last"), [("step", "Tile 21"), ("split", "Tile 21"), ("level", "Level 3")]
)
def test_the_last_frame_comes_before_finished(visit, by, last):
    page = visit(f"{VIEWER}&by={by}")
    page.click("#back")
    assert page.inner_text("#counter").startswith(last)
    page.click("#forward")
    assert page.inner_text("#counter") == "Finished"


def test_changing_advance_keeps_the_place(visit):
    page = visit(f"{VIEWER}&step=17")
    for by, place in ("level", "2"), ("split", "17"), ("level", "2"), ("step", "17"):
        page.select_option("#by", by)
        assert state(page)["level" if by == "level" else "step"] == place
    page.select_option("#by", "level")
    page.click("#forward")
    page.select_option("#by", "step")
    assert state(page)["step"] == "3"


def test_typing_while_it_plays(visit):
    page = visit("viewer.html?k=4&row=1&col=5")
    page.clock.install(time=0)
    page.clock.pause_at(10)
    page.click("#play")
    page.locator("#row").select_text()
    for key in "-3":
        page.keyboard.type(key)
        page.clock.run_for(1100)
    assert (page.input_value("#row"), state(page)["row"], state(page)["step"]) == ("-3", "1", "2")
    assert "0 to 15" in page.inner_text("#field-notice")
    click_cell(page, 16, 1, 5)
    assert (page.input_value("#row"), page.inner_text("#field-notice")) == ("1", "")


def test_playing_stays_under_webkits_limit_on_history(visit):
    page = visit("viewer.html?k=6&row=1&col=5&speed=16")
    page.clock.install(time=0)
    page.clock.pause_at(10)
    page.evaluate("""() => {
        const write = history.replaceState.bind(history);
        window.writes = 0;
        history.replaceState = (...all) => (writes++, write(...all));
    }""")
    page.click("#play")
    page.clock.run_for(30_000)
    assert page.evaluate("writes") < 100
    page.click("#play")
    page.clock.run_for(600)
    assert page.inner_text("#counter") == f"Tile {state(page)['step']} of 1365"


@pytest.mark.parametrize("path", ["viewer.html", "algorithm.html"])
@pytest.mark.parametrize(("width", "height"), [(844, 340), (568, 320)])
def test_the_board_its_buttons_and_its_sentence_fit_a_phone_on_its_side(visit, path, width, height):
    page = visit(f"{path}?step=7", width=width, height=height)
    boxes = [page.locator(part).bounding_box() for part in ("#board", "#play", "#told")]
    assert max(b["y"] + b["height"] for b in boxes) - min(b["y"] for b in boxes) <= height


def test_the_code_leads_to_the_whole_program(visit):
    page = visit("zh/viewer.html")
    page.click(".source a")
    page.wait_for_url("**/zh/algorithm.html#code")


def test_play_is_on_a_laptops_first_screen(visit):
    page = visit(VIEWER)
    for height in 650, 720, 800:
        page.set_viewport_size({"width": 1280, "height": height})
        box = page.locator("#play").bounding_box()
        assert box["y"] + box["height"] <= height


def test_by_keyboard_alone(visit):
    page = visit(VIEWER)

    def tab_to(id):
        while page.evaluate("document.activeElement.id") != id:
            assert next(presses), f"{id} is out of the keyboard's reach"
            page.keyboard.press("Tab")

    presses = iter(range(40, -1, -1))
    for id, key in (
        ("board", "ArrowDown"),
        ("first", "Enter"),
        ("forward", "Space"),
        ("style", "ArrowDown"),
    ):
        tab_to(id)
        page.keyboard.press(key)
    assert state(page) == {"k": "3", "row": "2", "col": "5", "style": "numbered", "step": "1"}


def test_a_hole_is_never_silently_moved(visit):
    page = visit(VIEWER)
    page.fill("#col", "")
    page.locator("#col").press_sequentially("29")
    assert "0 to 7" in page.inner_text("#field-notice") and state(page)["col"] == "5"
    page.select_option("#k", "2")
    assert "moved" in page.inner_text("#field-notice") and state(page) == {
        "k": "2",
        "row": "0",
        "col": "2",
    }


def test_a_hole_that_was_typed_first_is_taken_when_a_size_has_it(visit):
    page = visit(VIEWER)
    for name, text in ("row", "20"), ("col", "30"):
        page.locator(f"#{name}").select_text()
        page.keyboard.type(text)
    page.select_option("#k", "4")
    assert "0 to 15" in page.inner_text("#field-notice") and page.input_value("#row") == "20"
    page.select_option("#k", "5")
    assert state(page) == {"k": "5", "row": "20", "col": "30"}
    assert page.inner_text("#field-notice") == ""
    page.select_option("#style", "numbered")
    page.fill("#row", "40")
    page.select_option("#k", "6")
    assert state(page)["row"] == "40" and page.inner_text("#field-notice") != ""


@pytest.mark.parametrize("anchor", ["", "#use", "#pass-on", "#kind-tree"])
@pytest.mark.parametrize("width", [375, 1280])
def test_a_fault_of_the_address_is_told_where_the_link_leads(visit, anchor, width):
    page = visit(f"viewer.html?k=3&row=9&col=5{anchor}", width=width)
    expect(page.locator("#notice")).to_contain_text("Shown instead")
    expect(page.locator("#notice")).to_be_in_viewport(ratio=1)


def test_an_address_keeps_its_good_parts(visit, roots):
    page = visit(VIEWER)
    for query, board, ignored in [
        ("k=4&hole=9,9", "4 9 9 Finished", ""),
        ("K=4&Row=2&Col=3", "4 2 3 Finished", ""),
        ("k=4&amp;row=2&amp;col=3", "4 2 3 Finished", ""),
        ("k=4&row=2&col=3&step=7.", "4 2 3 Tile 7", ""),
        ("k=4&row=２&col=3&step=7。", "4 2 3 Tile 7", ""),
        ("k=4&row=2&col=3&view=split", "4 2 3 Tile 1", ""),
        ("utm_source=mail", "3 1 5 Finished", ""),
        ("k=4&row=2&col=3&step=seven", "4 2 3 Finished", "step=seven"),
        ("k=4&row=16&col=3&level=2", "4 1 3 Level 2", "row=16"),
        ("k=4&row=2&col=3&row=6", "4 2 3 Finished", "row=6"),
        ("k=4&r=2", "4 1 5 Finished", "r=2"),
        ("style=blank&step=3", "3 1 5 Tile 0", "step=3"),
    ]:
        page.goto(f"{roots['http']}viewer.html?{query}")
        fields = [page.input_value(f"#{name}") for name in ("k", "row", "col")]
        assert " ".join([*fields, page.inner_text("#counter")]).startswith(board), query
        assert re.findall("“(.*?)”", page.inner_text("#notice")) == ignored.split()


def test_a_bad_address_gets_a_message_as_text(visit, roots):
    page = visit(VIEWER)
    markup = "<img src=x onerror=alert(1)>"
    for query, shown in [
        ("k=9", "k=9"),
        ("k=3&row=8&col=0", "row=8"),
        ("k=3&row=1", "col="),
        ("step=22", "step=22"),
        ("step=1.5", "step=1.5"),
        ("step=1&level=1", "level=1"),
        ("k=6&style=numbered", "style=numbered"),
        ("style=constructor", "style=constructor"),
        (f"style={quote(markup)}", markup),
    ]:
        page.goto(f"{roots['http']}viewer.html?{query}")
        assert shown in page.inner_text("#notice")
        assert page.locator("#notice *").count() == 0 and page.locator(".board svg").is_visible()


def test_one_fields_message_outlasts_the_others_change(visit):
    page = visit(VIEWER)
    page.locator("#row").select_text()
    for key in "8", "Tab", "2", "Tab":
        page.keyboard.press(key)
    page.select_option("#style", "depth")
    page.click("#back")
    assert re.search(r"0 to 7.*\(1,\s5\)", page.inner_text("#field-notice"))
    assert (page.input_value("#row"), state(page)["row"], state(page)["col"]) == ("8", "1", "5")
    assert page.locator("[aria-invalid=true]").evaluate_all("all => all.map(e => e.id)") == ["row"]
    page.fill("#row", "7")
    assert (state(page)["row"], state(page)["col"]) == ("7", "2")
    assert page.inner_text("#field-notice") == ""


@pytest.mark.parametrize("path", [VIEWER, "puzzle.html?k=3&row=1&col=5"])
def test_a_bad_number_that_replaces_a_good_one_leaves_the_hole_there(visit, path):
    page = visit(path)
    for key in "68":
        page.locator("#row").select_text()
        page.keyboard.press(key)
    assert state(page)["row"] == "6" and "(6,\xa05)" in page.inner_text("#field-notice")


@pytest.mark.parametrize("path", ["viewer.html", "embed.html", "puzzle.html"])
def test_an_address_with_no_such_board_says_which_it_drew(visit, path):
    notice = visit(f"{path}?k=3&row=8&col=2").inner_text("#notice")
    assert notice.endswith("Shown instead: the 8×8 board with the hole at row 1, column 2.")


def test_the_home_board_keeps_its_hole(visit, scheme):
    page = visit("index.html", scheme)
    click_cell(page, 16, 12, 3)
    with leaving(page):
        page.click("#hero figcaption a")
    back(page)
    expect(page.locator("#hero-hole")).to_contain_text("row 12, column 3")
    page.click(".switch")
    expect(page.locator("#hero-hole")).to_contain_text("第 12 行第 3 列")


@pytest.mark.parametrize("theme", ["material"])
def test_under_instant_navigation(visit):
    page = visit("../index.html")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.neverReloaded = true")
    # The script that the others need comes last.
    held = []
    page.route("**/assets/data.js", lambda route: held.append(route), times=1)
    with page.expect_response("**/assets/viewer.js"):
        page.click("article a:text('viewer')")
    held[0].continue_()
    expect(page.locator("#counter")).to_have_text("Finished")
    choose_picture(page, "general")
    assert "--view general" in page.inner_text("#command")

    page.click("#full-screen")
    for key in "PageDown", ".", "n", "s", "PageDown":
        page.keyboard.press(key)
    expect(page.locator("#counter")).to_have_text("Tile 1 of 5")
    page.go_back()
    expect(page.locator("#player")).to_have_count(0)
    assert page.locator("[inert]").count() == 0 and page.evaluate("window.neverReloaded")
