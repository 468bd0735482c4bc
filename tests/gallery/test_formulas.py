import pytest
from bs4 import BeautifulSoup
from markdown import markdown
from mkdocs.exceptions import PluginError

from tromino.gallery.formulas import Formulas


def rendered(text):
    html = markdown(text, extensions=["fenced_code", "tables", "attr_list", Formulas()])
    return BeautifulSoup(html, "html.parser")


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        ("$a_1 * b_2 * c$ and *$n$*th", ["a1*b2*c", "n"]),
        ("边长为$2^k$的棋盘", ["2k"]),
        (r"$a<b$ or $\text{<b>} \{x\}$", ["a<b", "<b>{x}"]),
        ("It is $5, or $x$.", ["x"]),
        ("| a |\n|---|\n| $4^{k}$ |", ["4k"]),
        ("$$\n\\frac{4^k - 1}{3}\n$$", ["4k−13"]),
        (r"$$\begin{aligned} a &= b \\ &= c \end{aligned}$$", ["a=b=c"]),
    ],
)
def test_formulas(text, formulas):
    page = rendered(text)
    assert [math.text for math in page("math")] == formulas
    assert (page.math["display"] == "block") == text.startswith("$$")
    assert not page("b")


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $6",
        "from $5-$6, US$7",
        "8$ and 9$",
        "`$x$` and $HOME or `a`$",
        "```sh\n$ echo $A$B\n```",
        "    echo $A$B",
        r"\$x$",
    ],
)
def test_other_dollars_stay_text(text):
    page = rendered(text)
    assert not page.math and page.text.count("$") == text.count("$") and "\\" not in page.text


@pytest.mark.parametrize(
    ("text", "cause"), [(r"$\frak{1$", "brace"), ("$x^$", "incomplete"), (r"$\tims$", "unknown")]
)
def test_a_faulty_formula_is_named(text, cause):
    with pytest.raises(PluginError, match=cause) as refusal:
        rendered(text)
    assert text in str(refusal.value)


@pytest.mark.parametrize(
    ("latex", "letters"),
    [(r"\mathbf{ab+1}", "𝐚𝐛+𝟏"), (r"\mathbb{NK}", "ℕ𝕂"), (r"\boldsymbol{\alpha x}", "𝜶𝒙")],
)
def test_alphabets_need_no_attribute_that_chromium_ignores(latex, letters):
    page = rendered(f"${latex}$")
    assert page.math.text == letters and not page.select("[mathvariant]")


def test_a_box_is_a_border():
    page = rendered(r"$\boxed{x}$")
    assert not page.menclose and "border" in page.select_one("mrow[style]")["style"]
