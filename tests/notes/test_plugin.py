import re
import textwrap
from html import unescape

import markdown
import pytest
import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

import tromino
from support import pixels
from support.notes import LOOK, assert_is_the_board, drawing_of, page_of, words_of

pytestmark = pytest.mark.slow

BLOCK = "```tromino\nk: 3\nhole: [1, 5]\n```\n"
FIGURE = r'<figure class="tromino"><img src="([^"]*)" alt="([^"]*)"'
SUPERFENCES = ["admonition", "pymdownx.superfences", "pymdownx.highlight"]


@pytest.fixture
def notes(tmp_path):
    def notes(text, **settings):
        (tmp_path / "docs" / "week").mkdir(parents=True, exist_ok=True)
        (tmp_path / "docs" / "week" / "one.md").write_text(text, "utf-8")
        config = {
            "site_name": "Notes",
            "plugins": ["tromino"],
            "markdown_extensions": ["admonition"],
        }
        (tmp_path / "mkdocs.yml").write_text(yaml.dump(config | settings))
        build(load_config(str(tmp_path / "mkdocs.yml"), strict=True))
        (page,) = (tmp_path / "site" / "week").rglob("*.html")
        return page, page.read_text("utf-8")

    return notes


@pytest.mark.parametrize("theme", ["mkdocs", "readthedocs", "material"])
@pytest.mark.parametrize("directory_urls", [True, False])
def test_a_block_becomes_a_figure(notes, theme, directory_urls):
    page, html = notes(
        f"# One\n\nBefore\n{BLOCK}After\n", theme=theme, use_directory_urls=directory_urls
    )
    ((source, alt),) = re.findall(FIGURE, html)
    assert pixels.Picture(pixels.file_image(page.parent / source, 400), 8).holes() == [(1, 5)]
    assert "row 1, column 5" in alt
    assert re.search(r"<p>Before</p>\s*<figure.*</figure>\s*<p>After</p>", html)


@pytest.mark.parametrize("extensions", [["admonition"], SUPERFENCES])
@pytest.mark.parametrize(
    ("text", "container"),
    [
        ("1. First\n\n" + textwrap.indent(BLOCK, "    ") + "\n2. Second", "<ol>.*?</ol>"),
        ("- First\n" + textwrap.indent(BLOCK, "  ") + "- Second", "<ul>\n<li>First.*?</ul>"),
        ("- " + textwrap.indent(BLOCK, "  ").lstrip(), "<ul>\n<li><fig.*?</ul>"),
        (
            "!!! note\n    Text\n" + textwrap.indent(BLOCK, "    ") + "    More",
            '<div class="admonition.*?</div>',
        ),
        (textwrap.indent(BLOCK, "> "), "<blockquote>.*?</blockquote>"),
        (textwrap.indent(BLOCK + "---", "> "), r"<blockquote>\s*<figure.*?<hr"),
        (BLOCK.replace("```", "~~~~").replace("\n", "\r\n"), "<body.*"),
    ],
)
def test_blocks_inside_other_things(notes, text, container, extensions):
    _, html = notes(f"# One\n\n{text}\n", markdown_extensions=extensions)
    assert len(re.findall(FIGURE, re.search(container, html, re.S)[0])) == 1
    assert not re.search(r"<p>(?:(?!</p>).)*<figure", html, re.S)


@pytest.mark.parametrize("extensions", [[], SUPERFENCES])
@pytest.mark.parametrize(
    "text",
    [
        f"````markdown\n{BLOCK}````",
        f"~~~\n{BLOCK}~~~",
        "Example:\n\n" + textwrap.indent(BLOCK, "    "),
        "- Item\n\n" + textwrap.indent(BLOCK, "        "),
        "k: 99\n\n    ```\n\nis a fence.",
        f"<!--\n{BLOCK}-->",
        f"<pre>\n{BLOCK}</pre>",
    ],
)
def test_a_quoted_block_is_left_alone(notes, text, extensions):
    _, html = notes(
        f"# One\n\n{text.replace('k: 3', 'k: 99')}\n\n{BLOCK}", markdown_extensions=extensions
    )
    assert len(re.findall(FIGURE, html)) == 1
    assert "k: 99" in html and "trominoblock" not in html


def test_settings_on_the_fence_are_not_ignored(notes, caplog):
    with pytest.raises(Abort):
        notes(BLOCK.replace("tromino", 'tromino title="x"'))
    assert "week/one.md:1: " in caplog.text and "title" in caplog.text


def test_captions_stay_text_and_alt_text_follows_the_theme(notes):
    block = BLOCK.replace("k: 3", 'k: 3\nstep: 7\ncaption: "<b>*No*</b> & {{ x }}"')
    _, html = notes(block, theme={"name": "material", "language": "zh"})
    assert "<figcaption>&lt;b&gt;*No*&lt;/b&gt; &amp; {{ x }}</figcaption>" in html
    assert "第 7 步" in re.search(FIGURE, html)[2]


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("k: 3\nhole: [1, 8]\n```", 8, "0 to 7"),
        ("k: 3\nhole: [1, 010]\n```", 8, "(1, 10)"),
        ("k: 3\nhole: [1, 5]\nstyle: colour\n```", 9, "numbered"),
        ("k: 3\nhole: [1, 5]\nsteps: 2\n```", 9, "step, level"),
        ("k: 3\nk: 2\nhole: [1, 5]\n```", 8, "twice"),
        ("k: 2.5\nhole: [1, 5]\n```", 7, "whole number"),
        ("k: 3\nhole: [1, 5]\ncaption: One: two\n```", 9, "quotes"),
        ("k: 3\nhole: [1, 5]\ncaption: Tile #7\n```", 9, "quotes"),
        ('k: 3\nhole: [1, 5]\ncaption: "2 \\times 2"\n```', 9, "single quotes"),
        ("k: 3\nhole: [1, 5]\ncaption: !Important board\n```", 9, "single quotes"),
        ("k: 3\nhole: [1, 5]\nbackground: #222\n```", 9, "quotes"),
        ("k: 3\nhole: [1, 5]\ncolors: [#afc, pink, gold]\nstep: 1\n```", 9, "quotes"),
        ("k: 3\nhole: [1, 5]\ncolors: pink, #afc, gold\n```", 9, "quotes"),
        ("k: 3\nhole: [1, 5]\nhighlight: [0,4:3,7]\n```", 9, "quotes"),
        ("k: 3\nhole: [1, 5]\nlabel: ['9,9=A']\n```", 9, "0 to 7"),
        ("k: 3\nhole: [1, 5]\nframes: steps\n```", 9, "unknown key"),
        ("k: 3\nhole: [1, 5]\ninteractive: maybe\n```", 9, "true, false"),
        ("board: 8x8\ntile: square\n```", 8, "domino"),
        ("board: 8x8\nholes: [[8, 0]]\n```", 8, "off the 8x8"),
        ("board: 8x8\nstep: 2\n```", 8, "unknown key"),
        ("board: mkdocs.yml\n```", 7, "symbol"),
        ("k: 3\n```", 6, "no hole"),
        ("```", 6, "key: value"),
        ("k: 3\nhole: [1, 5]", 6, "never ends"),
    ],
)
def test_a_mistake_names_the_page_and_line(notes, caplog, body, line, words):
    with pytest.raises(Abort):
        notes(f"---\ntitle: One\n---\n\nText\n```tromino\n{body}\n")
    assert f"week/one.md:{line}: " in caplog.text and words in caplog.text


@pytest.mark.parametrize("extensions", [["fenced_code"], SUPERFENCES, ["extra", "codehilite"]])
@pytest.mark.parametrize("lead", ["    ", "        ", ">     "])
def test_a_quoted_block_reads_as_it_would_without_the_extension(extensions, lead):
    block = BLOCK.replace("k: 3", "k: 3\ncaption: a < b & c")
    text = f"Example:\n\n{textwrap.indent(block, lead)}\nAfter\n\n<!--\n{block}-->\n"
    ours, theirs = (markdown.markdown(text, extensions=extensions + x) for x in (["tromino"], []))
    shown = [unescape(re.sub(r"(?s)<!--.*-->|<[^>]*>", "", page)) for page in (ours, theirs)]
    assert shown[0] == shown[1]
    assert f"<!--\n{block}-->" in ours


def test_blocks_that_differ_only_in_their_look_get_their_own_files(notes):
    looks = "", "background: black", "colors: ['#afc', pink, gold]", "label: '0,0=A'", "width: 99"
    page, html = notes("\n".join(BLOCK.replace("k: 3", f"k: 3\n{look}") for look in looks))
    files = [page.parent / source for source, _ in re.findall(FIGURE, html)]
    assert (len(set(files)), files[-1]) == (4, files[0])
    assert "#ffd700" in files[2].read_text("utf-8") and ">A<" in files[3].read_text("utf-8")


@pytest.mark.parametrize(
    "board", ["8x8\nholes: [[0, 0], [7, 7]]", str([" " + "#" * 7, *["#" * 8] * 6, "#" * 7])]
)
def test_the_mutilated_chessboard(notes, board):
    page, html = notes(f"```tromino\nboard: {board}\ntile: domino\n```")
    ((source, alt),) = re.findall(FIGURE, html)
    assert "no tiling by dominoes" in alt and "30 light cells and 32 dark" in alt
    assert re.findall(">(\\d+)</text>", (page.parent / source).read_text("utf-8")) == ["30", "32"]


def test_an_included_block(notes, tmp_path, caplog):
    extensions = ["pymdownx.superfences", {"pymdownx.snippets": {"base_path": str(tmp_path)}}]
    (tmp_path / "part.md").write_text(BLOCK)
    assert (
        len(re.findall(FIGURE, notes('--8<-- "part.md"', markdown_extensions=extensions)[1])) == 1
    )
    (tmp_path / "part.md").write_text(BLOCK.replace("k: 3", "k: 99"))
    with pytest.raises(Abort):
        notes('--8<-- "part.md"', markdown_extensions=extensions)
    assert "week/one.md" in caplog.text and "k: 99" in caplog.text


def test_the_sites_colours_are_for_blocks_that_name_none(notes):
    looks = "", "colors: [red, lime, blue]", "style: outline"
    text = "\n".join(BLOCK.replace("k: 3", f"k: 3\n{look}") for look in looks)
    page, html = notes(text, plugins=[{"tromino": {"colors": ["#afc", "pink", "gold"]}}])
    svgs = [(page.parent / source).read_text("utf-8") for source, _ in re.findall(FIGURE, html)]
    assert ["#ffd700" in svg for svg in svgs] == [True, False, False]


MATERIAL = {
    "theme": "material",
    "validation": {"anchors": "warn"},
    "markdown_extensions": [*SUPERFENCES, "pymdownx.blocks.caption", "pymdownx.arithmatex"],
}


def test_material_numbers_a_block_and_sets_its_caption(notes):
    player = BLOCK.replace("k: 3", "k: 3\ninteractive: true")
    text = f"""See [one](#a) and [two](#b).

{BLOCK.replace("tromino", "{.tromino #a .framed width=50%}")}/// figure-caption
A $2^k$ board
///

{player}
/// figure-caption | < #b
Play
///
"""
    page = page_of(notes(text, **MATERIAL)[0])
    one, two = page.select("figure")
    assert words_of(one.figcaption).startswith("Figure 1. A") and one.select(".arithmatex")
    assert one.select_one("#a.framed > img")["style"].startswith("width:50%;")
    assert (two["id"], words_of(two.figcaption)) == ("b", "Figure 2. Play") and two.iframe


@pytest.mark.parametrize(
    "info", ["{.tromino #a}", "{ #a .tromino }", "tromino {#a}", "tromino {: #a }", "tromino #a"]
)
def test_an_id_on_the_fence_is_an_anchor(notes, info):
    _, html = notes(
        f"[See](#a)\n\n{BLOCK.replace('tromino', info)}", validation={"anchors": "warn"}
    )
    assert '<figure class="tromino" id="a"><img' in html


def test_a_look_is_outranked_by_the_block_the_plugin_and_the_page(notes, tmp_path):
    look = f"{LOOK}background: navy\nhole_label: X\nlanguage: zh"
    (tmp_path / "look.yml").write_text(look)
    keys = "style: numbered", "background: black\ncolors: [red, lime, blue]"
    blocks = [BLOCK.replace("k: 3", f"k: 3\n{key}") for key in keys]
    text = "\n".join([*blocks, "```tromino\nboard: 2x3\n```"])

    def drawn(**settings):
        page, html = notes(text, plugins=[{"tromino": {"look": "look.yml", **settings}}])
        assert "row 1, column 5" in html
        return [(page.parent / each).read_text("utf-8") for each, _ in re.findall(FIGURE, html)]

    numbered, own, solved = drawn()
    assert all(part in numbered for part in ("#ffd700", "#000080", ">X<"))
    assert "#ffd700" not in own and "#000080" not in own
    assert "#aaffcc" in solved and "#000080" in solved
    numbered = drawn(colors="red,lime,blue")[0]
    assert "#ffd700" not in numbered and "#000080" in numbered


def test_the_extension_takes_a_look(tmp_path):
    (tmp_path / "look.yml").write_text(f"{LOOK}language: zh")
    settings = {"tromino": {"look": str(tmp_path / "look.yml")}}
    html = markdown.markdown(BLOCK, extensions=["tromino"], extension_configs=settings)
    ((source, alt),) = re.findall(FIGURE, html)
    assert_is_the_board(pixels.svg_image(drawing_of({"src": source}, tmp_path), 400))
    assert "第 1 行" in alt


def test_a_mistake_in_the_look_names_its_line(notes, tmp_path, caplog):
    (tmp_path / "look.yml").write_text(f"{LOOK}colour: red")
    with pytest.raises(Abort):
        notes("No block yet", plugins=[{"tromino": {"look": "look.yml"}}])
    assert "look.yml, line 2: unknown key 'colour'" in caplog.text


def test_the_views_of_the_proof_and_words_in_the_pages_language(notes):
    views = "cut", "general", "cost"
    text = "\n".join(BLOCK.replace("k: 3", f"k: 3\nview: {view}") for view in views)
    page, html = notes(text, theme={"name": "material", "language": "zh"})
    for (source, _), view in zip(re.findall(FIGURE, html), views, strict=True):
        expected = tromino.tile(3, (1, 5)).svg(view=view, language="zh" if view == "cost" else "en")
        assert (page.parent / source).read_text("utf-8") == expected
