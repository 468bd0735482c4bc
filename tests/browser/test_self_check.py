"""The page that checks a student's output, held to `tromino check`."""

import json
import os
import random

import numpy
import pytest
from playwright.sync_api import expect

import tromino
from support import referee, slips
from support.browser import back, leaving
from support.cases import CASES
from support.outputs import an_output, outcome_of
from tromino.lesson import bugs
from tromino.model import matrix_text

RIGHT = tromino.tile(3, (1, 5)).matrix
JUDGE = """(cases) => cases.map(([text, input]) => {
    const { verdict, guess } = Tromino.findingIn(text, Tromino.readInput(input).asked);
    if (!verdict || verdict.hidesTiles) return { outcome: 'look', causes: [] };
    const { valid, recursive, textbook, hole, side, causes, faults, missing } = verdict;
    // The command makes no guess at the input, so a hole that is not the guessed one is no fault.
    const isRight = valid || (guess && !verdict.misfits.length && hole);
    const outcome = verdict.doubtful.length ? 'noted' : isRight ? 'pass' : 'wrong';
    const step = missing?.number;
    return { valid, recursive, textbook, hole, side, causes, faults, outcome, step };
})"""


def spaced(rows):
    return "\n".join(" ".join(map(str, row)) for row in rows)


def printed(bug, k, hole):
    return bugs.printed(bugs.buggy_source(bug), k, hole)


def answers(chance):
    """Right answers in several labellings, damaged ones, and the bugs, each with a k and a hole."""
    for _ in range(300):
        k = chance.choice([1, 2, 2, 3, 3, 4])
        hole = chance.choice(referee.holes(k))
        mark = chance.choice(["-1", "-1", "0", "X", "*", "#", ".", "None"])
        name = chance.choice([str, str, lambda n: str(n - 1), lambda n: f"t{n}", lambda n: n % 7])
        rows = [[name(n) if n > 0 else mark for n in row] for row in tromino.tile(k, hole).matrix]
        (a, b), (c, d) = chance.sample(referee.holes(k), 2)
        match chance.randrange(7):
            case 0:
                rows[a][b], rows[c][d] = rows[c][d], rows[a][b]
            case 1:
                rows[a][b] = rows[c][d]
            case 2:
                lost, blank = rows[a][b], chance.choice(["0", "-1", *"_?*#-x."])
                rows = [[blank if label == lost else label for label in row] for row in rows]
            case 3:
                rows = printed(chance.choice(list(bugs.BUGS)), k, hole)
        yield rows, chance.choice([None, (k, hole), (k, hole), (k, hole[::-1]), (k + 1, hole)])
    for size in "5x5", "7x7", "8x8":
        yield tromino.solve(size, holes=[(2, 4)]).matrix, None
    yield tromino.tile(6, (40, 7)).matrix, (6, (40, 7))


def test_the_verdicts_are_those_of_the_command(visit):
    cases = list(answers(random.Random(1)))
    typed = [[spaced(rows), f"{a[0]} {a[1][0]} {a[1][1]}" if a else ""] for rows, a in cases]
    seen = set()
    for (rows, asked), ours in zip(cases, visit("check.html").evaluate(JUDGE, typed), strict=True):
        k, hole = asked or (None, None)
        [theirs] = tromino.check(rows, k=k, hole=hole)
        assert ours["outcome"] == outcome_of([theirs]), (spaced(rows), asked)
        assert {*ours["causes"]} == slips.causes_in(theirs.problems + theirs.notes), (
            spaced(rows),
            asked,
        )
        if theirs.valid is None:
            continue
        verdicts = ours["valid"], ours["recursive"], ours["textbook"]
        due = theirs.valid, theirs.recursive, theirs.textbook_numbering
        assert verdicts == due, (spaced(rows), asked)
        assert tuple(ours["hole"]) == theirs.hole if theirs.valid else ours["faults"]
        seen.add(verdicts)
    assert len(seen) == 4


@pytest.mark.parametrize("bug", bugs.BUGS)
def test_each_bug_is_named_wherever_the_hole_is(visit, bug):
    holes = [(row, col) for row, col in referee.holes(3) if row != col]
    typed = [[spaced(printed(bug, 3, hole)), f"3 {hole[0]} {hole[1]}"] for hole in holes]
    assert all(bug in verdict["causes"] for verdict in visit("check.html").evaluate(JUDGE, typed))


def test_the_slips_get_the_commands_outcomes_and_causes(visit):
    boards = {
        (matrix_text(matrix), k, hole)
        for slip in slips.SLIPS
        for (k, hole), matrix in slips.outputs(slip).items()
        if slips.is_broken(matrix, k, hole)
    }
    typed = [[text, f"{k} {row} {col}"] for text, k, (row, col) in boards]
    for (text, _, hole), ours in zip(
        boards, visit("check.html").evaluate(JUDGE, typed), strict=True
    ):
        theirs = slips.verdict_on(text, hole)
        assert ours["outcome"] == outcome_of([theirs]) != "pass", (text, hole)
        assert {*ours["causes"]} == slips.causes_in(theirs.problems + theirs.notes), (text, hole)


def assert_readers_agree(page, texts):
    """Each text comes with its k and hole. The page takes both or neither."""
    typed = [[text, f"{k} {hole[0]} {hole[1]}" if hole else ""] for text, k, hole in texts]
    for (text, k, hole), ours in zip(texts, page.evaluate(JUDGE, typed), strict=True):
        theirs = tromino.check(text, k=k, hole=hole)
        if len(theirs) > 1 and all(theirs):  # The page shows the last of them.
            theirs = theirs[-1:]
        assert ours["outcome"].replace("noted", "pass") == outcome_of(theirs).replace(
            "noted", "pass"
        ), (text, k, hole)
        if all(theirs):
            assert (ours["side"], tuple(ours["hole"])) == (2 ** theirs[0].k, theirs[0].hole), text


def test_both_readers_agree_on_the_shared_cases(visit):
    texts = [(text, None, None) for text, _, _ in CASES.values()]
    texts += [(text, q["k"], q["hole"]) for text, q, _ in CASES.values() if "hole" in q]
    assert_readers_agree(visit("check.html"), texts)


def test_both_readers_agree_on_the_fuzz(visit):
    outputs = [
        *map(an_output, range(*map(int, os.environ.get("TROMINO_FUZZ", "0:400").split(":"))))
    ]
    texts = [(o.text, *((o.k, o.hole) if o.k and o.hole else (None, None))) for o in outputs]
    assert_readers_agree(visit("check.html"), texts)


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


def test_the_checker_in_firefox(firefox, roots):
    firefox.goto(roots["file"] + "check.html")
    firefox.find("#output").send_keys(spaced(printed("counter", 2, (0, 1))))
    assert "counter" in firefox.inner_text("#slip")
    firefox.click("#departure a")
    firefox.wait_for("document.getElementById('counter')?.textContent === 'Tile 1 of 5'")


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
    page.click("a.switch")
    expect(page.locator("#output")).to_have_value(spaced(rows))
    page.select_option("#example", "rows")
    page.click("#slip a")
    assert page.locator("h3:target").inner_text() == "各行是同一个列表"


def test_one_stray_cell_is_not_blamed_on_the_counter(visit):
    rows = [list(row) for row in RIGHT]
    rows[3][3] = 99
    [verdict] = visit("check.html").evaluate(JUDGE, [[spaced(rows), ""]])
    assert (verdict["causes"], verdict["step"]) == ([], 1)


def test_the_hole_is_inferred_when_no_cell_is_marked(visit):
    page = visit("check.html")
    page.fill("#output", spaced(printed("label", 3, (6, 1))))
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
