"""Line by line, held to the published program as Python itself runs it."""

import json
from functools import cache
from itertools import chain
from typing import NamedTuple

import pytest

from support import pixels, referee
from support.accessibility import assert_accessible
from support.browser import board_picture, click_cell
from support.hosts import each_theme  # noqa: F401
from support.running import moments
from tromino.lesson import listing

VIEWER = "viewer.html?k=3&row=6&col=2"
KINDS = {"de": "call", "t ": "number", "if": "test", "bo": "write", "re": "return"}
# Clicks a cell, and then a button.
BEGIN = """([[row, col], button]) => {
    const { x, y } = new DOMPoint(col + 0.5, row + 0.5)
        .matrixTransform(board.querySelector("g").getScreenCTM());
    board.dispatchEvent(new MouseEvent("click", { clientX: x, clientY: y }));
    document.getElementById(button).click();
}"""
# Presses a button until the board is finished, and reads the screen after each press.
WALK = """(button) => {
    const texts = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => each.textContent.trim());
    const seen = [];
    for (;;) {
        document.getElementById(button).click();
        if (texts("#counter")[0] === "Finished") return JSON.stringify(seen);
        const tested = document.querySelector("[data-result]");
        seen.push({
            line: texts(".running").at(-1),
            result: tested && [tested.textContent.trim(), tested.dataset.result],
            calls: texts(".variables td").filter(Boolean).join(" "),
            tile: texts(".variables caption")[0],
            board: texts(".matrix td").join(" "),
            unwritten: [...document.querySelectorAll(".matrix td")]
                .map((cell) => cell.matches(".unwritten")),
        });
        const isAtStart = texts("#counter")[0].startsWith("Event 0 ");
        if (button === "back" && isAtStart) return JSON.stringify(seen);
    }
}"""


class Event(NamedTuple):
    kind: str
    line: str
    result: list | None
    calls: list
    tile: int
    board: list


@cache
def traced(k, hole):
    """What there is to see after each event of the published program, under sys.settrace."""
    seen, events = moments(k, hole), []
    source = [line.strip() for line in listing.PYTHON.source().splitlines()]
    for now, after in zip(seen, [*seen[1:], None], strict=True):
        kind = KINDS[now.line[:2]]
        line, result, stack = now.line, None, now.stack
        if kind == "number":  # The player runs the next line with it.
            line, result, stack = "s = size // 2", ["if size == 1:", "false"], after.stack
        elif kind == "test":
            result = [line, "false" if after.line.startswith("board[") else "true"]
        elif kind == "write":
            result = events[-1].result
        elif kind == "return" and stack[-1][4] == 1:
            result = ["if size == 1:", "true"]
        elif kind == "return":  # From the last case's call: the line after its test, or its write.
            last = next(
                e for e in events[::-1] if e.kind != "return" and len(e.calls) == len(stack)
            )
            line = source[source.index(last.line) + 1]
        events.append(Event(kind, line, result, stack, now.tile, [*chain(*now.board)]))
    return events


@pytest.fixture
def walk(visit, roots):
    """What the player alone shows after each press of a button, from the start or from the end."""
    page = visit("embed.html")

    def walk(k, hole, query="line=0", button="forward"):
        if page.url != (address := f"{roots['http']}embed.html?k={k}&{query}"):
            page.goto(address)
        page.evaluate(BEGIN, [hole, "last" if button == "back" else "first"])
        return json.loads(page.evaluate(WALK, button))

    return walk


def as_shown(events):
    def spaced(values):
        return " ".join(str(value) for value in values if value is not None)

    return [
        [line, result, spaced(chain(*calls)), f"tile = {tile}", spaced(board)]
        for _, line, result, calls, tile, board in events
    ]


def on_screen(seen):
    return [
        [each.get(key) for key in ("line", "result", "calls", "tile", "board")] for each in seen
    ]


@pytest.mark.parametrize("k", [1, 2, 3])
@pytest.mark.parametrize("theme", ["tromino"])
def test_every_event_of_every_hole_is_the_programs(walk, k):
    for hole in referee.holes(k):
        assert on_screen(walk(k, hole)) == as_shown(traced(k, hole)), hole


def test_backwards_and_whatever_the_look(walk):
    *seen, start = walk(2, (3, 1), "by=line&style=numbered&hole_label=0", "back")
    assert on_screen(seen) == as_shown(traced(2, (3, 1)))[::-1]
    assert start["board"].split() == ["0"] * 13 + ["-1", "0", "0"]


def test_with_indices_from_one_it_is_the_program_on_a_board_that_starts_at_one(visit, walk):
    events = traced(2, (3, 1))
    from_one = [
        each._replace(calls=[[*(at + 1 for at in call[:4]), *call[4:]] for call in each.calls])
        for each in events
    ]
    assert on_screen(walk(2, (3, 1), "line=0&indices=1")) == as_shown(from_one)
    page = visit(f"{VIEWER}&line=0&indices=1")
    for words in (
        "board[7][3]",
        "ChessBoard(1, 1, 7, 3, 8)",
        "t = 1",
        "7 < 5 and 3 < 5",
        "board[4][4]",
    ):
        assert words in page.inner_text("#told").replace("\xa0", " ")
        page.click("#forward")
    page.select_option("#by", "step")
    assert page.locator("#calls code").all_inner_texts() == ["ChessBoard(1, 1, 7, 3, 8)"]


def test_putting_the_hole_back_returns_to_the_place_in_its_run(visit):
    page = visit("embed.html?line=57")
    page.click("#forward")
    click_cell(page, 8, 6, 2)
    assert page.inner_text("#counter").startswith("Event 0 ")
    page.click("#hole-back")
    assert page.inner_text("#counter").startswith("Event 58 ")


@pytest.mark.parametrize("path", ["viewer.html", "embed.html"])
def test_the_largest_boards_variables_stay_apart(visit, path):
    page = visit(f"{path}?k=8&row=255&col=255&line=349500")
    least_gap = """cells => Math.min(...cells.filter(cell => cell.offsetWidth).map(cell => {
        const text = new Range();
        text.selectNodeContents(cell);
        return cell.getBoundingClientRect().width - text.getBoundingClientRect().width;
    }), 99)"""
    for width, height in (320, 640), (700, 500), (960, 600), (1280, 720), (1920, 1080):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".variables td").evaluate_all(least_gap) >= 3, width


@pytest.mark.parametrize("k", [2, 3])
@pytest.mark.parametrize("theme", ["tromino"])
def test_tile_by_tile_sets_apart_what_the_program_has_not_written(walk, k):
    for hole in referee.holes(k):
        events = traced(k, hole)
        final = events[-1][-1]
        for step, seen in enumerate(walk(k, hole, "step=0"), 1):
            # From the taking of the number, until the program leaves this call for another tile's.
            board = next(
                each.board
                for each in events
                if each.tile == step and each.kind in ("call", "return") and each.calls[-1][4] > 1
            )
            assert seen["board"].split() == [str(n if n <= step else 0) for n in final]
            assert seen["unwritten"] == [
                0 < due <= step and not now for due, now in zip(final, board, strict=True)
            ], (hole, step)


def test_a_sentence_says_why_cells_are_set_apart(visit):
    page = visit(f"{VIEWER}&step=9")
    assert page.locator(".unwritten").all_inner_texts() == ["7", "1"]
    assert "still 0 in the program" in page.inner_text("#matrix-note")
    page.select_option("#by", "line")
    assert page.locator(".matrix td").nth(4 * 8 + 4).inner_text() == "0"
    assert page.inner_text(".variables caption") == "tile = 9"
    page.select_option("#by", "level")
    page.click("#back")
    assert "never holds" in page.inner_text("#matrix-note")
    page.click("#last")
    assert page.inner_text("#matrix-note") == ""


def test_the_board_has_the_cells_written_so_far(visit):
    for line in 4, 57, 200:
        board = traced(3, (6, 2))[line - 1][-1]
        written = {divmod(at, 8) for at, value in enumerate(board) if value > 0}
        page = visit(f"{VIEWER}&by=line&line={line}")
        assert pixels.painted_cells(board_picture(page, 8)) == written


def test_stepping_over_a_call_and_out_of_one(visit):
    page = visit(f"{VIEWER}&line=1")
    events = traced(3, (6, 2))
    # The root's own events, and the return of each call that it makes.
    expected = [
        each
        for each in events[1:]
        if len(each.calls) == 1 + (each.kind == "return" and each != events[-1])
    ]
    assert on_screen(json.loads(page.evaluate(WALK, "step-over"))) == as_shown(expected)
    page.locator("#position").fill("9")
    seen = json.loads(page.evaluate(WALK, "step-out"))
    assert [len(each["calls"].split()) // 7 for each in seen] == [3, 2, 1]


def test_a_test_is_told_with_its_values(visit):
    page = visit(f"{VIEWER}&line=3&code=c")
    told = page.inner_text("#told").replace("\xa0", " ")
    assert "top-left quadrant? 6 < 4 && 2 < 4 is false" in told
    click_cell(page, 8, 0, 3)
    assert page.inner_text("#counter").startswith("Event 0 ")
    page.locator("#position").fill("3")
    assert "0 < 4 && 3 < 4 is true" in page.inner_text("#told").replace("\xa0", " ")


@pytest.mark.parametrize("program", listing.PROGRAMS[1:], ids=lambda each: each.name)
@pytest.mark.parametrize("theme", ["tromino"])
def test_each_language_has_the_same_events(walk, program):
    python, other = (walk(2, (1, 2), f"line=0&code={code}") for code in ("python", program.lexer))
    said = {"def": "ChessBoard(", "s =": "s = size / 2;", "ret": "return;", "Che": "}"}
    for ours, theirs in zip(python, other, strict=True):
        line = ours["line"].removeprefix("if ").rstrip(":").replace(" and ", " && ")
        assert said.get(ours["line"][:3], line) in theirs["line"]
        assert (ours["calls"], ours["board"]) == (theirs["calls"], theirs["board"])
        assert (ours["result"] or " ")[-1] == (theirs["result"] or " ")[-1]


def test_the_language_is_the_one_chosen_in_the_lesson(visit, roots):
    page = visit("algorithm.html")
    page.click("#tab-java")
    assert page.locator("#player .listing:visible").inner_text().startswith("static void")
    page.select_option("#program", "c")
    assert page.is_visible("#program-c")
    page.goto(roots["http"] + "viewer.html")
    assert page.input_value("#program") == "c" and "code=c" in page.inner_text("#embed")
    page.goto(roots["http"] + "viewer.html?code=python")
    page.click("#first")
    page.reload()
    assert page.input_value("#program") == "python"


def test_the_largest_board_runs_to_its_end(visit):
    page = visit("viewer.html?k=8&row=200&col=9&line=349522")
    assert page.inner_text(".variables caption") == "tile = 21845"
    assert "(0, 0, 200, 9, 256) returns" in page.inner_text("#told").replace("\xa0", " ")
    assert "0 to 349522" in visit("viewer.html?k=8&line=349523").inner_text("#notice")


@pytest.mark.parametrize(
    ("path", "width", "height"),
    [("viewer.html", 1280, 720), ("algorithm.html", 1024, 768), ("zh/viewer.html", 390, 844)],
)
def test_the_running_line_is_in_view_with_the_buttons(visit, path, width, height):
    page = visit(f"{path}?line=330", width=width, height=height)
    page.evaluate("new Promise(requestAnimationFrame)")
    line, code = (
        page.locator(f"{part}:visible").bounding_box() for part in (".running", ".listing")
    )
    assert code["y"] <= line["y"] <= code["y"] + code["height"] - line["height"]
    boxes = [line, *(page.locator(part).bounding_box() for part in ("#board", "#step-over"))]
    assert max(b["y"] + b["height"] for b in boxes) - min(b["y"] for b in boxes) <= height
    assert_accessible(page, ours="#player")  # Links in prose are styled by the host.
