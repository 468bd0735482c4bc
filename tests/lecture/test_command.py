"""`tromino lecture`, and the decks and figures that the site takes from it."""

import pickle

import pptx
import pytest
from bs4 import BeautifulSoup

from support.commands import assert_refused, run, succeed
from tromino.gallery import teaching


def test_the_default_decks_are_the_published_ones(tmp_path):
    decks = pickle.loads(pickle.dumps(teaching.decks(["en", "zh"], ())))
    for path, options in [
        ("lecture/lecture.pptx", ""),
        ("lecture/lecture-dark.pptx", "3 1 5 --code python --background #0b1f3a"),
        ("zh/lecture/lecture.tex", "--language zh"),
        ("lecture/proof.pptx", "--parts problem,idea,proof,end"),
        ("zh/lecture/proof.tex", "--language zh --parts END，proof、idea,problem,proof"),
    ]:
        file = tmp_path / path.rpartition("/")[2]
        succeed("lecture", *options.split(), "-o", file)
        assert file.read_bytes() == decks[path]()


@pytest.mark.parametrize("name", ["a.tex", "a.pptx"])
def test_an_edited_deck_is_kept_and_an_untouched_one_is_not(tmp_path, name):
    file = tmp_path / name
    for _ in range(2):
        succeed("lecture", "--parts", "end", "-o", file)
    assert [*tmp_path.iterdir()] == [file]
    file.write_bytes(b"edited")
    assert file.with_stem("a.1").name in succeed("lecture", "--parts", "end", "-o", file).stderr
    assert file.with_stem("a.1").read_bytes() == b"edited" != file.read_bytes()


def test_a_look_sets_the_defaults_and_a_flag_outranks_it(tmp_path):
    look = "language: zh\ncolors: [red, lime, blue]\nbackground: navy\n"
    (tmp_path / "look.yml").write_text(look, "utf-8")
    flags = ["--look", "look.yml", "--background", "none", "--code", "java"]
    succeed("lecture", 2, 3, 1, *flags, "-o", "a.tex", cwd=tmp_path)
    source = (tmp_path / "a.tex").read_text("utf-8")
    for words in "{tileB}{HTML}{00FF00}", "{paper}{HTML}{FFFFFF}", "棋盘覆盖", "static":
        assert words in source
    succeed("lecture", 2, 3, 1, *flags, "--language", "en", "-o", "A.PPTX", cwd=tmp_path)
    assert pptx.Presentation(tmp_path / "A.PPTX").slides[0].shapes.title.text.startswith("Tiling")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("1 0 0 -o a.pptx", ["from 2 to 4"]),
        ("8 1 5 -o a.pptx", ["from 2 to 4", "8x8"]),
        ("3 -o a.pptx", ["all three"]),
        ("3 1 8 -o a.pptx", ["off the 8x8 board"]),
        ("3 -1 5 -o a.pptx", ["(-1, 5)"]),
        ("--parts proof,profs -o a.tex", ["profs", "proof"]),
        ("--parts , -o a.tex", ["part", "problem"]),
        (f"--author {'a' * 81} -o a.tex", ["author", "80"]),
        (f"--course {'课' * 41} -o a.pptx", ["course", "40 in Chinese"]),
        ("--course a\uffff -o a.pptx", ["U+FFFF"]),
        ("-o a.pdf", [".pptx", ".tex"]),
        ("--code rust -o a.tex", ["rust", "javascript"]),
        ("--language fr -o a.tex", ["fr", "zh"]),
        ("--look none.yml -o a.tex", ["none.yml"]),
        ("-o missing/a.tex", ["folder"]),
        ("", ["--out"]),
    ],
)
def test_refusals(tmp_path, arguments, words):
    assert_refused(run("lecture", *arguments.split(), cwd=tmp_path), *words)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("home", ["", "zh"])
def test_the_lecturers_page_starts_with_the_decks_and_has_the_slides_words(site, home):
    page = BeautifulSoup((site / home / "teach.html").read_text("utf-8"), "html.parser")
    decks = [(site / home / link["href"]).resolve() for link in page.select("a[download]")[:5]]
    assert decks == [site.resolve() / path for path in teaching.decks([home or "en"], ())]
    titles = ["".join(s.shapes.title.text.split()) for s in pptx.Presentation(decks[0]).slides]
    cards = page.select(".slides li")
    places = [titles.index("".join(card.strong.text.split())) for card in cards]
    assert len(places) == 18 and places == sorted(places)
    for card in cards:
        assert [link.text for link in card.select("a[download]")] == ["SVG", "PNG", "PDF"]
    assert len(page.select('.slides a[href*="viewer.html?k="]')) == 15
