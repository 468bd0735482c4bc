"""Every selection of parts makes a lecture that stands alone."""

import re
from itertools import combinations

import pytest

from tromino.lecture.deck import checked_lecture
from tromino.lecture.outline import outline
from tromino.phrases import LANGUAGES, say, table

PARTS = ["problem", "idea", "proof", "run", "program", "trace", "bug", "cost", "end"]
MENTIONS = {
    "problem": "squared paper|方格纸",
    "idea": "chain|of our tiles|链|本课的覆盖方案",
    "proof": r"proof|proved|hypothesis|claim|by induction that|[PW]\(|试证|证明了|归纳[法假]|命题",
    "run": "we watched|刚才看到",
    "program": "we write later|will be these|saw before|five numbers|后面的程序|前面见过|五个参数",
    "trace": "trace|跟踪",
    "bug": "bug|faulty|错误|有错的",
    "cost": r"Θ|T\(k|tree|复杂度|递归树",
    "end": "take home|课后",
    "program trace bug": r"`t`|`board`|\bprogram\b|matrix|程序|矩阵",
}
"""Words that belong to some parts, and so are out of place in a lecture with none of them."""


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_selection_has_its_own_minutes_sections_and_end_and_no_loose_reference(language):
    method, program = (say(f"lecture.about_{each}", language) for each in ("method", "program"))
    whole = checked_lecture(language=language)
    for parts in (each for count in range(1, 10) for each in combinations(PARTS, count)):
        made = outline(whole._replace(parts=parts))
        assert [part.name for part in made] == [say(f"lecture.part_{p}", language) for p in parts]
        slides = [slide for part in made for slide in part.slides]
        minute = 0
        for slide in slides:
            span = re.findall(r"\d+", slide.pages[0].notes[0])[-2:]
            assert span == [str(minute), str(minute := minute + slide.minutes)]
        assert minute <= 48
        pages = [page for slide in slides for page in slide.pages]
        assert pages[0].name == "cover" and len(pages[0].points) == 1
        lines = [line for page in pages for line in (page.title, *page.points, *page.notes)]
        assert not any(line.startswith("[") for line in lines)
        text = "\n".join(lines)
        for owners, words in MENTIONS.items():
            if not {*owners.split()} & {*parts}:
                assert not re.search(words, text, re.IGNORECASE), (parts, owners)
        # What a later part builds on is recalled once, if the part that teaches it is left out.
        lacks_method = not {"idea", "proof"} & {*parts} and bool({*PARTS[3:8]} & {*parts})
        lacks_program = "program" not in parts and bool({"trace", "bug"} & {*parts})
        assert (lines.count(method), lines.count(program)) == (lacks_method, lacks_program)
        if "end" in parts:
            questions, summary = pages[-2:]
            answers = [note for note in questions.notes if re.match(r"\d\. ", note)]
            assert 1 <= len(questions.points) == len(answers) == len(summary.points) <= 3


def test_each_word_that_gives_a_part_away_is_one_that_the_lecture_uses():
    text = "\n".join(words for each in LANGUAGES for words in table("lecture", each).values())
    for words in "|".join(MENTIONS.values()).split("|"):
        assert re.search(words, text, re.IGNORECASE), words


def test_both_languages_put_the_same_conditions_on_their_lines():
    for key, english in table("lecture").items():
        phrases = english, table("lecture", "zh")[key]
        ours, theirs = (re.findall(r"(?m)^\[(.*?)\] ", each) for each in phrases)
        assert ours == theirs and {*re.findall(r"\w+", " ".join(ours))} <= {*PARTS}, key


def test_the_lecture_on_induction_fills_a_class_and_gives_the_proof_more_time():
    def minutes(**options):
        parts = outline(checked_lecture(**options))
        return [sum(slide.minutes for slide in part.slides) for part in parts]

    assert minutes() == [7, 7, 13, 2, 6, 4, 3, 4, 2]
    assert minutes(parts="problem,idea,proof,end") == [10, 12, 20, 4]
