"""One Quarto project, set up as the manual says, in each format."""

import re
import shutil

import pytest

from support import pixels
from support.commands import PROJECT, need, succeed
from support.notes import (
    LOOK,
    SCRIPTS,
    assert_is_the_board,
    drawing_of,
    office_parts,
    office_text,
    page_of,
    printed,
    words_of,
    write,
)

PAGE = """
## References

See @fig-a, @fig-b, @fig-c and @fig-d.

## On the fence

```{.tromino #fig-a caption="A $2^k$ board" width=50%}
k: 3
hole: [1, 5]
```

## In a div

::: {#fig-b}
```tromino
k: 1
hole: [0, 1]
animate: steps
```

Watch
:::

## As a cell

```tromino
#| label: fig-c
#| fig-cap: Play
k: 2
hole: [0, 1]
interactive: true
```

## Plain

```{.tromino #fig-d width=200px}
k: 1
hole: [0, 1]
caption: Only $x$ *y*
```

## Bare

```tromino
k: 1
hole: [1, 1]
```
"""
FORMATS = """
format:
  html: {minimal: true}
  revealjs: {output-file: slides.html}
  typst: default
  docx: default
  pptx: default
"""
REFERENCES = "See Figure 1, Figure 2, Figure 3 and Figure 4."
CAPTIONS = "Figure 1: A", "Figure 2: Watch", "Figure 3: Play", "Figure 4: Only $x$ *y*"


def set_up(folder, more=""):
    manual = (PROJECT / "site/manual/notes.md").read_text("utf-8")
    files = dict(re.findall(r"<!-- file: quarto/(\S+) -->\n```\w*\n(.*?)```", manual, re.S))
    files["_quarto.yml"] += f"tromino-look: look.yml\n{more}"
    write(folder, files | {"look.yml": LOOK, "week/one.qmd": PAGE})


def render(folder, *arguments):
    quarto = need(shutil.which("quarto"), "no Quarto; see .ci/run")
    done = succeed("render", *arguments, command=[quarto], cwd=folder, env=SCRIPTS)
    assert "warn" not in done.stderr.lower(), done.stderr


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    set_up(folder := tmp_path_factory.mktemp("quarto"), FORMATS)
    render(folder, "week/one.qmd")
    return folder / "week"


@pytest.mark.parametrize("name", ["one.html", "slides.html"])
def test_on_the_web(week, name):
    page = page_of(week / name)
    assert all(words in words_of(page.body) for words in (REFERENCES, *CAPTIONS))
    assert page.select_one(".math").text in ("2k", r"\(2^k\)")
    images = page.select("img")
    assert_is_the_board(pixels.svg_image(drawing_of(images[0], week), 400))
    assert [image["alt"][:3] for image in images] == ["8×8", "2×2", "4×4", "2×2", "2×2"]
    assert "board with the hole" not in words_of(page.body)
    assert page.select_one("#fig-c iframe")["srcdoc"].startswith("<!doctype html>")
    assert f"reduced-motion:reduce){{img.{images[1]['class'][0]}" in str(page)


def test_typst(week):
    text = printed((week / "one.pdf").read_bytes())
    assert all("".join(words.split()) in text for words in (REFERENCES, *CAPTIONS))
    assert "2𝑘board" in text and "boardwiththehole" not in text


@pytest.mark.parametrize("name", ["one.docx", "one.pptx"])
def test_word_and_powerpoint(week, name):
    source = b"".join(office_parts(week / name, r"word/document.xml$|slides/slide\d"))
    assert all(words in office_text(source) for words in (REFERENCES, *CAPTIONS))
    assert "board with the hole" not in office_text(source)
    assert b"<m:sSup>" in source and '="8×8 board with the hole' in source.decode()
    assert_is_the_board(pixels.png_image(office_parts(week / name, "media/.*png")[0]))


def test_a_book_finds_the_figures_of_a_chapter_in_a_folder(tmp_path):
    set_up(tmp_path, "project: {type: book}\nbook: {title: B, chapters: [index.qmd, week/one.qmd]}")
    write(tmp_path, {"index.qmd": "# Preface"})
    render(tmp_path, "--to", "docx")
    (source,) = office_parts(tmp_path / "_book/B.docx", "word/document.xml$")
    assert source.count(b"<pic:pic>") == 5
