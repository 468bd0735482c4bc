import pytest

from tromino.errors import BuildError
from tromino.gallery.links import Pages, check_links, without_links

BASE = "https://example.edu/t/"


@pytest.fixture
def check(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "index.html").write_text('<h1 id="title">')
    (tmp_path / "a b.svg").touch()

    def check(html):
        (tmp_path / "sub" / "page.html").write_text(html)
        return check_links(Pages(tmp_path), BASE)

    return check


@pytest.mark.parametrize(
    "link",
    [
        "../",
        "../index.html?k=1#title",
        "../a%20b.svg",
        "#top",
        BASE,
        "https://example.org/x",
        "mailto:a@example.org",
    ],
)
def test_good_links_pass(check, link):
    assert check(f'<a href="{link}">') is None


@pytest.mark.parametrize(
    "html",
    [
        "<img src=missing.svg>",
        '<a href="../INDEX.html">',
        '<a href="../index.html#nowhere">',
        '<a href="../../index.html">',
        '<a href="/index.html">',
        '<a href="/t/index.html">',
        f'<a href="{BASE}missing.html">',
        '<img srcset="../a%20b.svg 1x, missing.svg 2x">',
        '<p style="background: url(missing.png)">',
    ],
)
def test_broken_links_fail(check, html):
    with pytest.raises(BuildError, match=r"broken link: \S+ in sub/page\.html;"):
        check(html)


@pytest.mark.parametrize(
    ("html", "left"),
    [
        ('<a href="../gone.html#x"><b>words</b></a>', "<b>words</b>"),
        (
            '<a id="try" href="../gone.html?k=1">Try</a>',
            '<a id="try" style="display: none">Try</a>',
        ),
        ('<a href="gone.html">kept</a>', '<a href="gone.html">kept</a>'),
    ],
)
def test_links_to_a_page_that_is_left_out(html, left):
    assert without_links(html, "sub/page.html", {"gone.html"}) == left
