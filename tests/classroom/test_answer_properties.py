"""Any valid tiling passes in any form, and none survives a change of one label."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tromino
from support.answers import FORMS, fewest_letters, judge_lines, labelled, shuffled_tiles
from support.referee import holes, textbook_tiles

MARKS = [-1, 0, "X", "*", " "]
SURROUNDINGS = [("", ""), ("请输入k: 3\n特殊方格: 1 5\n", "elapsed 3 ms\n"), ("3\n\n", "\nDone\n")]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "gbk"]


def an_answer(chance):
    k = chance.choice([1, 2, 2, 3, 3, 3, 4])
    hole = chance.choice(holes(k))
    tiles = shuffled_tiles(k, hole, chance)
    labels = fewest_letters(tiles) if chance.random() < 0.4 else range(1, len(tiles) + 1)
    return k, hole, tiles, labelled(k, tiles, labels, chance.choice(MARKS))


def saved(form, matrix, chance):
    before, after = chance.choice(SURROUNDINGS)
    text = before + FORMS[form](matrix).rstrip("\n") + "\n" + after
    return text.replace("\n", chance.choice(["\n", "\r\n"])).encode(chance.choice(ENCODINGS))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.slow
def test_any_valid_tiling_passes_and_any_changed_label_fails(form):
    for seed in range(30):
        chance = random.Random(f"{form} {seed}")
        k, hole, tiles, matrix = an_answer(chance)
        answer = saved(form, matrix, chance)
        # Without a k, "11" over "10" is two numbers, and a 2x2 with a 0 may be echoed input.
        needs_k = k == 1 and (form == "run together" or matrix[hole[0]][hole[1]] == 0)
        assert all(verdict.valid is not False for verdict in tromino.check(answer)), answer
        [verdict] = tromino.check(answer, k=k if needs_k else None)
        assert (verdict.valid, verdict.hole) == (True, hole), (answer, verdict.problems)
        assert verdict.recursive == (set(tiles) == set(textbook_tiles(k, hole)))

        row, col = chance.choice([cell for cell in holes(k) if cell != hole])
        others = {str(label): label for line in matrix for label in line} | {"Z": "Z"}
        del others[str(matrix[row][col])]
        matrix[row][col] = chance.choice(list(others.values()))
        answer = saved(form, matrix, chance)
        assert not any(tromino.check(answer)), answer


@pytest.mark.parametrize("reuse", [False, True])
@pytest.mark.slow
def test_every_change_of_one_label_is_wrong_and_names_a_cell_of_its_tile(reuse):
    tiles = shuffled_tiles(3, (1, 5), random.Random(1))
    labels = fewest_letters(tiles) if reuse else range(1, 22)
    for tile, own in zip(tiles, labels, strict=True):
        for row, col in tile:
            for label in {*labels, -1, 99} - {own}:
                matrix = labelled(3, tiles, labels, -1)
                matrix[row][col] = label
                [verdict] = tromino.check(matrix)
                assert verdict.valid is False
                assert any(str(cell) in str(verdict) for cell in tile)


def test_any_valid_list_of_tiles_passes_and_any_changed_number_fails():
    for seed in range(150):
        chance = random.Random(seed)
        k, hole, tiles, _ = an_answer(chance)
        lines = judge_lines(tiles)
        [verdict] = tromino.check("\n".join(lines), judge=k)
        assert (verdict.valid, verdict.hole) == (True, hole)
        at, which = chance.randrange(len(lines)), chance.randrange(3)
        numbers = [int(number) for number in lines[at].split()]
        numbers[which] = numbers[which] % (4 if which == 2 else 2**k) + 1
        lines[at] = " ".join(map(str, numbers))
        assert tromino.check("\n".join(lines), judge=k, hole=hole)[0].valid is False


PIECES = [*"0112-.,;:|[](){}'\" \t\nXa*甲\x1b", "-1", "1 1", "2 1 2\n", "1 1 2 2\n", "...", "\n\n"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join), st.sampled_from([None, 0, 1]))
def test_any_text_gets_a_verdict_or_a_reason(text, judge):
    verdicts = tromino.check(text, judge=judge)
    assert verdicts and all(verdict or verdict.problems for verdict in verdicts)
