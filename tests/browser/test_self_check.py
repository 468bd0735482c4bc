"""The page that checks a student's output, held to `tromino check`."""

import os
import random

import pytest

import tromino
from support import referee, slips
from support.cases import CASES
from support.outputs import an_output, outcome_of
from support.self_check import RIGHT, printed, spaced
from tromino.lesson import bugs
from tromino.model import matrix_text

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


def test_the_checker_in_firefox(firefox, roots):
    firefox.goto(roots["file"] + "check.html")
    firefox.find("#output").send_keys(spaced(printed("counter", 2, (0, 1))))
    assert "counter" in firefox.inner_text("#slip")
    firefox.click("#departure a")
    firefox.wait_for("document.getElementById('counter')?.textContent === 'Tile 1 of 5'")


def test_one_stray_cell_is_not_blamed_on_the_counter(visit):
    rows = [list(row) for row in RIGHT]
    rows[3][3] = 99
    [verdict] = visit("check.html").evaluate(JUDGE, [[spaced(rows), ""]])
    assert (verdict["causes"], verdict["step"]) == ([], 1)
