"""Small sets of notes for the writing tools to build, and ways to read what they make."""

import base64
import os
import re
import sys
import zipfile
from pathlib import Path

import pypdfium2
from bs4 import BeautifulSoup

from support import pixels

CAPTION = "<b>*Not*</b> 5% & $x$"
BODY = f"k: 3\nhole: [1, 5]\ncolors: ['#aaffcc', pink, gold]\ncaption: '{CAPTION}'\n"
BLOCK = f"```tromino\n{BODY}```\n"
WRONG = BLOCK.replace("[1, 5]", "[1, 55]")
ESCAPED = "&lt;b&gt;*Not*&lt;/b&gt; 5% &amp; $x$"
LOOK = "colors: ['#aaffcc', pink, gold]\n"
SCRIPTS = {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def module(name):
    return [sys.executable, "-m", name]


def assert_is_the_board(image):
    picture = pixels.Picture(image, 8)
    assert (picture.holes(), picture.colour(3, 3)) == ([(1, 5)], (255, 215, 0))


def figure_in(page):
    """The tag of a page's one figure, which must show the board."""
    html = page.read_text("utf-8")
    (tag,) = re.findall(r"<img[^>]*8×8[^>]*>", html)
    source = re.search(r'src="([^"]*)"', tag)[1]
    data = source.partition(";base64,")[2]
    svg = base64.b64decode(data) if data else (page.parent / source).read_bytes()
    assert_is_the_board(pixels.svg_image(svg, 400))
    assert "trominoblock" not in html and ESCAPED in " ".join(html.split())
    return tag


def page_of(file):
    return BeautifulSoup(file.read_text("utf-8"), "html.parser")


def words_of(element):
    return " ".join(element.get_text().split())


def drawing_of(image, folder):
    """The SVG that an <img> shows."""
    source = image.get("src") or image["data-src"]
    data = source.partition(";base64,")[2]
    return base64.b64decode(data) if data else (folder / source).read_bytes()


def printed(pdf):
    """The text of all the pages, with no spaces."""
    pages = range(len(pypdfium2.PdfDocument(pdf)))
    return "".join(word for page in pages for word in pixels.pdf_text(pdf, page).split())


def office_parts(file, pattern):
    """The parts of a Word or PowerPoint file whose names match."""
    with zipfile.ZipFile(file) as parts:
        return [parts.read(name) for name in sorted(parts.namelist()) if re.search(pattern, name)]


def office_text(part):
    """What a part of a Word or PowerPoint file shows, less its formulas."""
    return " ".join("".join(re.findall(r"<[aw]:t(?: [^>]*)?>([^<]*)", part.decode())).split())
