import markdown
import pytest
from bs4 import BeautifulSoup

from tromino.gallery.tables import stackable

SENTENCE = "The top menu. Name a page once for both languages, or it is listed twice."


def table(*rows):
    return markdown.markdown("\n".join([rows[0], "---|---:", *rows[1:]]), extensions=["tables"])


@pytest.mark.parametrize("cell", [SENTENCE, "字" * 26])
def test_a_table_of_sentences_gives_each_cell_its_header(cell):
    marked = stackable(table('Setting | `<b>` & "so"', f"nav | {cell}", "k | 3"))
    cells = BeautifulSoup(marked, "html.parser").select("table.wordy td")
    assert [each["data-header"] for each in cells] == ["Setting", '<b> & "so"'] * 2
    assert [each.text for each in cells] == ["nav", cell, "k", "3"]


@pytest.mark.parametrize(
    "html",
    [
        table(f"k | {SENTENCE}", "12×12 | 53,060,477,521,960,000"),
        table("A | B", f"{SENTENCE} | x").replace('<td style="text-align: right;">x</td>', ""),
        f"<table><tr><td>{SENTENCE}</td></tr></table>",
    ],
    ids=["numbers", "a cell short", "no headers"],
)
def test_other_tables_stay_in_columns(html):
    assert stackable(html) == html
