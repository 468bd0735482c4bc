"""A student at the page that checks their output, under each theme."""

import json

import numpy
from playwright.sync_api import expect

import tromino
from support import slips
from support.browser import back, leaving, scroll_to
from support.hosts import each_theme  # noqa: F401
from support.self_check import RIGHT, printed, spaced
from tromino.model import matrix_text


def test_a_missing_call_is_drawn_in_doubt_and_named(visit):
    page = visit("check.html")
    page.fill("#input", "3 1 5")
    slip = slips.Slip("ChessBoard(tr + s, tc + s, dr, dc, s)", "pass")
    page.fill("#output", spaced(slips.outputs(slip)[3, (1, 5)]))
    assert page.inner_text("#outcome").startswith("Can't tell. This is a tiling only if the 0")
    assert page.locator(".cells .doubtful").all_inner_texts() == ["0"] * 3
    assert "One possibility: a recursive call is missing" in page.inner_text("#slip")


def test_a_cause_in_chinese_leads_to_the_programs(visit):
    page = visit("zh/check.html", width=375)
    slip = next(slip for slip in slips.SLIPS if slip.causes == "write")
    page.fill("#output", spaced(slips.outputs(slip)[3, (1, 5)]))
    assert "没有填写中央骨牌的那一格" in page.inner_text("#slip")
    page.click("#slip a")
    page.wait_for_url("**/zh/algorithm.html#code")


def test_an_example_neither_lends_its_input_nor_loses_a_paste(visit):
    page, own = visit("check.html"), spaced(tromino.tile(2, (0, 1)).matrix)
    page.select_option("#example", "swapped")
    page.fill("#output", own)
    assert (page.input_value("#input"), page.get_attribute("#outcome", "data-outcome")) == (
        "",
        "textbook",
    )
    page.fill("#input", "2 0 1")
    for name in "base", "right":
        page.select_option("#example", name)
    page.reload()
    assert page.input_value("#input") == "3 1 5"
    page.select_option("#example", label="Back to my own output")
    assert (page.input_value("#input"), page.input_value("#output")) == ("2 0 1", own)


def test_what_a_student_typed_stays(visit):
    page = visit("check.html")
    page.select_option("#example", "swapped")
    swapped = page.input_value("#output")
    page.fill("#output", swapped + "\n")
    assert page.get_attribute("#outcome", "data-outcome") == "wrong"
    page.select_option("#example", "right")
    page.fill("#input", "3 1 5")
    page.fill("#output", swapped)
    assert page.input_value("#input") == "3 1 5"
    assert page.get_attribute("#outcome", "data-outcome") == "wrong"
    page.fill("#input", "")
    assert page.inner_text("#outcome").startswith("The hole was not checked.")


def test_a_student_follows_the_lessons_program_on_their_own_input(visit):
    page = visit("check.html")
    page.fill("#output", spaced(RIGHT))
    page.fill("#input", "3 6 1")
    with leaving(page):
        page.click("#line-by-line")
    expect(page.locator("#by")).to_have_value("line")
    expect(page.locator("#position")).to_have_value("0")
    assert (page.input_value("#row"), page.input_value("#col")) == ("6", "1")


def test_numbers_above_the_board_are_a_guess_that_the_input_outranks(visit):
    page = visit("check.html")
    guesses = {
        "3 1 5": ("textbook", "as k = 3 and the hole (1,\u00a05)"),
        "Side: 8\nHole: 1 5": ("textbook", "as a side of 8"),
        "3\n2 6": ("textbook", "row 2 and column 6, counted from 1"),
        "3 5 1": ("other_hole", "the hole (5,\u00a01)"),
    }
    for above, (outcome, words) in guesses.items():
        page.fill("#output", f"{above}\n{spaced(RIGHT)}")
        assert page.get_attribute("#outcome", "data-outcome") == outcome
        assert words in page.inner_text("#input-notice")
    assert "row and column are swapped" in page.inner_text("#slip")
    assert page.is_hidden("#departure") and not page.locator(".faulty").count()
    page.fill("#input", "3 1 5")
    assert page.inner_text("#outcome").startswith("Right") and not page.inner_text("#input-notice")


def test_a_student_finds_the_step_and_comes_back(visit, scheme):
    page = visit("check.html", scheme)
    rows = [list(row) for row in RIGHT]
    rows[5][2] = 99
    page.fill("#output", spaced(rows))
    assert page.locator(".faulty").all_inner_texts() == ["14", "99", "14"]
    assert page.locator(".cells .hole").get_attribute("title") == "(1,\u00a05): -1"
    with leaving(page):
        page.click("#departure a")
    assert {"k=3", "row=1", "col=5", "step=14"} <= set(page.url.partition("?")[2].split("&"))
    back(page)
    with leaving(page):
        page.click("a.switch")
    expect(page.locator("#output")).to_have_value(spaced(rows))
    page.select_option("#example", "rows")
    scroll_to(page, page.locator("#slip a"))
    with leaving(page):
        page.click("#slip a")
    heading = page.locator("h3#" + page.url.partition("#")[2])
    expect(heading).to_have_text("各行是同一个列表")
    expect(heading).to_be_in_viewport()


def test_the_hole_is_inferred_when_no_cell_is_marked(visit):
    page = visit("check.html")
    page.fill("#output", spaced(printed("label", 3, (6, 1))))
    assert page.inner_text("#departure").startswith("Suppose that the hole is at (6,\u00a01).")
    assert "row=6&col=1" in page.get_attribute("#departure a", "href")
    assert page.locator(".faulty").all_inner_texts() == ["0"] * 4


def test_it_reads_the_usual_layouts_and_says_why_it_finds_no_board(visit):
    plain = spaced(RIGHT)
    layouts = [
        matrix_text(RIGHT),
        f"\ufeff\n{plain}\n\n".replace(" ", "\t").replace("\n", "\t\r\n"),
        plain.replace(" ", ","),
        plain.replace(" ", "，").replace("-", "−").replace("1", "１"),
        "\n".join(";".join(f"{n:e}" for n in row) for row in RIGHT),
        str(RIGHT),
        json.dumps([list(map(str, row)) for row in RIGHT], indent=2),
        "\n".join(map(str, RIGHT)),
        str(RIGHT).replace("[", "{").replace("]", "}") + ";",
        str(RIGHT).replace(",", ".").replace("].", "]\n"),
        f"3 1 5\n{plain}",
        f"3\r\n1 5\r\n{numpy.array(RIGHT)}",
        repr(numpy.array(RIGHT)),
        repr(numpy.array(RIGHT, dtype="int8")),
        repr(numpy.array(RIGHT, dtype=float)),
        str([list(row) for row in numpy.array(RIGHT)]),
        f"1 5\n{plain}\n\n{plain}\nProcess finished with exit code 0",
        plain.replace(" ", " | "),
        f"board = {RIGHT}",
        spaced([["x", *range(8)], *([n, *row] for n, row in enumerate(RIGHT))]),
    ]
    refused = {
        "Segmentation fault": "No board",
        "<img src=x onerror=alert(1)>": "No board",
        "-1": "No board",
        plain + "\n" + plain.splitlines()[-1]: "no clear square",
        str(numpy.array(tromino.tile(5, (0, 1)).matrix)): "tolist()",
        spaced(tromino.tile(7, (0, 1)).matrix): "up to 64×64",
    }
    page = visit("check.html")
    for text in layouts:
        page.fill("#output", text)
        assert page.get_attribute("#outcome", "data-outcome") == "textbook", text
    page.fill("#input", "3 8 0")
    assert "from 0 to 7" in page.inner_text("#input-notice")
    for text, words in refused.items():
        page.fill("#output", text)
        assert words in page.inner_text("#outcome") and page.is_hidden("#printed")
