"""The lesson's tabs, the lecturer's page, and the page that checks a student's output."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

import tromino
from support import referee
from support.sites import BASE_URL
from tromino.lesson import bugs, listing
from tromino.model import matrix_text

RIGHT = tromino.tile(3, (1, 5)).matrix
JUDGE = """(cases) => cases.map(([text, input]) => {
    const { rows } = Tromino.readMatrix(text);
    const verdict = Tromino.verdict(rows, Tromino.readInput(input).asked);
    const { valid, recursive, textbook, hole, slip, faults, missing } = verdict;
    return { valid, recursive, textbook, hole, slip, faults, step: missing?.number };
})"""


def spaced(rows):
    return "\n".join(" ".join(map(str, row)) for row in rows)


def printed(bug, k, hole):
    return bugs.printed(bugs.buggy_source(bug), k, hole)


def test_the_tabs_remember_copy_and_download(visit, site, scheme):
    page = visit("zh/algorithm.html", scheme, permissions=["clipboard-read", "clipboard-write"])
    shown = page.locator("#programs [role=tabpanel]:visible")
    for program in listing.PROGRAMS:
        page.get_by_role("tab", name=program.name, exact=True).click()
        published = (site / "zh/code" / program.file).read_text("utf-8")
        shown.get_by_role("button").click()
        shown.get_by_text("已复制").wait_for()
        assert page.evaluate("navigator.clipboard.readText()") == published
        with page.expect_download() as saved:
            shown.get_by_role("link").click()
        assert saved.value.suggested_filename == program.file
        assert saved.value.path().read_text("utf-8") == published
    page.get_by_role("tab", selected=True).press("ArrowLeft")
    page.click("a.switch")
    assert shown.get_attribute("aria-label") == "Java"


def test_a_phone_shows_each_line_of_a_program_to_its_end(visit):
    page = visit("zh/algorithm.html", width=360)
    for program in listing.PROGRAMS:
        page.click(f"#tab-{program.lexer}")
        code = page.locator(f"#program-{program.lexer} pre").first
        assert code.evaluate("code => code.scrollWidth - code.clientWidth") == 0


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_lectures_animation_can_be_stopped_and_started(visit, motion):
    page = visit("teach.html", reduced_motion=motion)
    states = [("Stop", "r1-c5-steps.svg"), ("Play", "r1-c5.svg")] * 2
    for name, file in states[motion == "reduce" :]:
        image = page.locator("picture img").element_handle()
        page.wait_for_function(f"image => image.currentSrc.endsWith('{file}')", arg=image)
        page.get_by_role("button", name=name).click()


def test_without_scripts_every_program_shows(visit):
    page = visit("algorithm.html", java_script_enabled=False)
    assert page.locator("#programs section:visible").count() == len(listing.PROGRAMS)


@pytest.mark.parametrize("home", ["", "zh/"])
def test_the_lecture_has_every_format_and_a_player_to_embed(visit, roots, home):
    page = visit(f"{home}teach.html")
    slides = page.locator(".slides li").all()
    assert len(slides) == 18
    for slide in slides:
        stem = slide.locator("img").get_attribute("src").removesuffix("svg")
        links = [link.get_attribute("href") for link in slide.locator(".formats a").all()]
        assert links == [stem + format for format in ("svg", "png", "pdf")]
    code = page.inner_text("#embed-code")
    assert re.match(rf'<iframe src="\w+://[^"]*/course/tromino/{home}embed.html\?k=3&', code)
    page.set_content(code.replace(BASE_URL, roots["http"]))
    player = page.frame_locator("iframe")
    player.locator("#forward").click()
    expect(player.locator("#position")).to_have_value("1")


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
                lost, blank = rows[a][b], chance.choice(["0", "-1"])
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
    assert {verdict["slip"] for verdict in visit("check.html").evaluate(JUDGE, typed)} == {bug}


def edited(*edits):
    source = listing.PYTHON.source()
    for right, wrong in edits:
        assert right in source
        source = source.replace(right, wrong)
    return source


WRONG_CELL = "board[tr + s][tc + s - 1] = t", "board[tr + s - 1][tc + s] = t"
OTHER_BUGS = {
    "wrong cell": ("cases", [WRONG_CELL]),
    "cell never written": ("cases", [("board[tr + s][tc + s] = t", "pass")]),
    "<= for <": ("cases", [("dr < tr + s and dc < tc + s", "dr <= tr + s and dc <= tc + s")]),
    "> for >=": ("cases", [(">= tr + s", "> tr + s"), (">= tc + s", "> tc + s")]),
    "exclusive or": ("side", [("n = 2**k", "n = 2 ^ k"), ("board[row][col] = -1", "")]),
    "swapped, from 1": ("swapped_from_one", [("n = 2**k", "n, row, col = 2**k, col - 1, row - 1")]),
}


@pytest.mark.parametrize(("slip", "edits"), OTHER_BUGS.values(), ids=OTHER_BUGS)
def test_another_bug_is_not_taken_for_one_of_the_lessons(visit, slip, edits):
    holes = [(1, 5), (3, 4), (6, 1), (5, 7), (1, 2)]
    typed = [[spaced(bugs.printed(edited(*edits), 3, h)), f"3 {h[0]} {h[1]}"] for h in holes]
    assert {verdict["slip"] for verdict in visit("check.html").evaluate(JUDGE, typed)} == {slip}


def test_a_wrong_cell_is_traced_to_its_case(visit):
    page = visit("zh/check.html", width=375)
    page.fill("#output", spaced(bugs.printed(edited(WRONG_CELL), 3, (1, 5))))
    assert "“左下”这一情形写入的 (4,\u00a03)" in page.inner_text("#departure")
    page.click("#slip a")
    page.wait_for_url("**/zh/algorithm.html#code")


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
    page.click("#departure a")
    assert {"k=3", "row=1", "col=5", "step=14"} <= set(page.url.partition("?")[2].split("&"))
    page.go_back()
    page.click("a.switch")
    expect(page.locator("#output")).to_have_value(spaced(rows))
    page.select_option("#example", "rows")
    page.click("#slip a")
    assert page.locator("h3:target").inner_text() == "各行是同一个列表"


def test_one_stray_cell_is_not_blamed_on_the_counter(visit):
    rows = [list(row) for row in RIGHT]
    rows[3][3] = 99
    [verdict] = visit("check.html").evaluate(JUDGE, [[spaced(rows), ""]])
    assert (verdict["slip"], verdict["step"]) == ("cases", 1)


def test_the_hole_is_inferred_when_no_cell_is_marked(visit):
    page = visit("check.html")
    page.fill("#output", spaced(printed("label", 3, (6, 1))))
    assert "row=6&col=1" in page.get_attribute("#departure a", "href")
    assert page.locator(".faulty").all_inner_texts() == ["0"] * 4


def test_it_reads_a_plain_square_and_names_what_else_it_was_given(visit):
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
    ]
    indexed = [["x", *range(8)], *([n, *row] for n, row in enumerate(RIGHT))]
    refused = {
        "Segmentation fault": "Segmentation",
        "<img src=x onerror=alert(1)>": "“<img”",
        f"3 1 5\n{plain}": "line 1 has a length of 3",
        f"{plain}\n\n{plain}": "16 high and 8 wide",
        plain.replace(" ", " | "): "“|”",
        f"board = {RIGHT}": "“board”",
        "error": "single label",
        spaced(indexed): "row and column numbers",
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
