"""The default site: what is in it, at which paths, and whether it is right."""

import json
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from support import pixels, referee
from support.sites import BASE_URL
from tromino.recursion import tile_board

STYLES = ["numbered", "outline", "depth", "blank"]
ALGORITHM = """orientations sub-board induction quadrants centre-hole
case-top-left case-top-right case-bottom-left case-bottom-right
bug-counter bug-swapped bug-rows bug-label bug-base bug-offset
cut general-step cost-tree"""
VARIANTS = """
2x8-holes 3x5-proof 5x5-counts 5x5-every-hole 5x5-holes 5x5-r0-c2 5x5-r0-c4 5x5-r1-c2-proof
5x5-r2-c2 5x8-holes 5x9 7x7-counts 7x7-every-hole 7x7-holes 7x7-r1-c5 8x8-counts domino-4x4-most
domino-5x5-holes gomory-tiling gomory-tour l-board-16 l-board-4 l-board-6 l-board-8
l-board-8-pieces mutilated-most mutilated-proof straight-falling straight-holes straight-r2-c5
straight-rising t-board-4x6-dominoes t-board-4x6-most t-board-6x9 t-board-6x9-dominoes-proof
"""


def promised_figures():
    """People link to these. Add to this list; never take from it."""
    for k in range(1, 7):
        endings = [".svg"]
        if k <= 4:
            endings += [".png", ".pdf", *(f"-{style}.svg" for style in STYLES)]
            endings += ["-split.svg", "-quadrants.svg", "-chain.svg", "-steps.svg"]
            endings += [f"-level{level}.svg" for level in range(k + 1)]
        if k <= 3:
            endings += [f"-{style}.{format}" for style in STYLES for format in ("png", "pdf")]
            endings += [
                "-tree.svg",
                "-steps.pdf",
                *(f"-step{n}.svg" for n in range((4**k - 1) // 3 + 1)),
            ]
        yield from (f"k{k}/r{r}-c{c}{ending}" for r, c in referee.holes(k) for ending in endings)
    for view in "split", "quadrants", "tree", "chain", "level2", "step7":
        yield from (f"k3/r1-c5-{view}.{format}" for format in ("png", "pdf"))
    yield "k3/r1-c5-steps.gif"
    for style in "", "-outline", "-depth", "-blank":
        yield from (f"k7/r70-c19{style}.{format}" for format in ("svg", "png", "pdf"))
    for format in "svg", "png", "pdf":
        yield from (f"algorithm/{name}.{format}" for name in ALGORITHM.split())
        yield from (f"variants/{name}.{format}" for name in VARIANTS.split())


def below(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def test_the_published_figures_are_pinned(site):
    assert below(site / "figures") == {*promised_figures(), "manifest.json"}


def test_the_published_pages_are_pinned(site):
    pages = ["index", "algorithm", "viewer", "puzzle", "check", "teach", "embed", "gallery/index"]
    pages += [
        f"variants/{n}"
        for n in ("index", "shapes", "rectangles", "straight", "dominoes", "counting")
    ]
    pages += [f"gallery/k{k}" for k in range(1, 7)]
    pages += [f"gallery/k{k}-r{row}" for k in (5, 6) for row in range(2**k)]
    manual = (
        "index lecture figures notes commands python solve classroom publishing paths performance"
    )
    pages += [f"zh/{page}" for page in pages] + [f"manual/{n}" for n in manual.split()] + ["404"]
    pages.append("zh/manual/index")
    # The manual's blocks put their players in assets/, under names that nobody is promised.
    found = {path for path in below(site) if not path.startswith("assets/tromino/")}
    assert {path for path in found if path.endswith(".html")} == {f"{p}.html" for p in pages}


@pytest.mark.parametrize("home", ["", "zh"])
def test_the_published_programs_are_pinned(site, home):
    programs = {f"chessboard.{ending}" for ending in ("py", "c", "cpp", "js")}
    assert below(site / home / "code") == {*programs, "ChessBoard.java"}


@pytest.mark.parametrize("home", ["", "zh"])
def test_the_published_decks_are_pinned(site, home):
    decks = {"lecture.pptx", "lecture-dark.pptx", "lecture.tex", "proof.pptx", "proof.tex"}
    assert below(site / home / "lecture") == decks


def test_no_page_repeats_an_id(site):
    for page in site.glob("**/*.html"):
        ids = Counter(re.findall(r'<[^<>]* id="([^"]*)"', page.read_text("utf-8")))
        assert [name for name, count in ids.items() if count > 1] == [], page


def test_the_manifest_lists_every_figure_once(site):
    manifest = json.loads((site / "figures" / "manifest.json").read_bytes())
    items = {item["path"]: item for item in manifest["figures"]}
    assert (manifest["version"], len(items)) == (1, len(manifest["figures"]))
    views = {item["path"]: item for item in manifest["views"]}
    assert sorted([*items, *views, "manifest.json"]) == sorted(below(site / "figures"))
    assert len({tuple(item) for item in items.values()}) == 1
    # Scripts pick a board's file by these keys.
    boards = [
        {**item, "path": 0, "alt": 0}
        for path, item in items.items()
        if item["k"] and "-steps" not in path
    ]
    assert len(set(map(str, boards))) == len(boards)
    assert (views["k3/r1-c5-tree.svg"]["view"], views["k3/r1-c5-steps.svg"]["animate"]) == (
        "tree",
        "steps",
    )
    assert items["k3/r1-c5-step7.svg"] == {
        "path": "k3/r1-c5-step7.svg",
        "k": 3,
        "hole": [1, 5],
        "style": "color",
        "step": 7,
        "level": None,
        "format": "svg",
        "alt": "8×8 board with the hole at row 1, column 5, after step 7 of 21.",
    }


def polygons(data):
    """Where each polygon of an SVG path starts, and its sides."""
    x = y = 0
    for move, a, b, rest in re.findall(r"([Mm])(-?\d+) (-?\d+)([^z]*)z", data):
        x, y = (int(a), int(b)) if move == "M" else (x + int(a), y + int(b))
        yield x, y, rest


def cells_of(x, y, rest):
    corners = {(y, x)}
    for axis, length in re.findall(r"([hv])(-?\d+)", rest):
        x, y = (x + int(length), y) if axis == "h" else (x, y + int(length))
        corners.add((y, x))
    top, left = min(y for y, _ in corners), min(x for _, x in corners)
    return [
        (top + r, left + c)
        for r in (0, 1)
        for c in (0, 1)
        if (top + 2 * r, left + 2 * c) in corners
    ]


@pytest.mark.parametrize("k", range(1, 7))
def test_every_board_is_the_plain_recursions(site, k):
    """The upper tiles and the hole are painted; the rest of each block is its tile."""
    shapes = {}
    for hole in referee.holes(k):
        root = ElementTree.parse(site / f"figures/k{k}/r{hole[0]}-c{hole[1]}.svg").getroot()
        paths = {element.get("fill"): element.get("d") for element in root.iterfind(".//{*}path")}
        assert list(polygons(paths["#000000"])) == [(hole[1], hole[0], "h1v1h-1")]
        drawn = []
        for polygon in polygons(paths.get("#c8551b", "")):
            if polygon not in shapes:
                shapes[polygon] = tuple(cells_of(*polygon))
            drawn.append(shapes[polygon])
        tiles = tile_board(k, hole).tiles
        assert sorted(drawn) == sorted(tile for tile in tiles if tile[2][0] % 2 == 0)


@pytest.mark.parametrize("name", ["r1-c5.svg", "r1-c5.png", "r1-c5.pdf", "r1-c5-outline.pdf"])
def test_a_published_file_shows_its_board(site, name):
    picture = pixels.Picture(pixels.file_image(site / "figures" / "k3" / name, 800), 8)
    assert (picture.holes(), picture.tiles()) == ([(1, 5)], set(referee.textbook_tiles(3, (1, 5))))


@pytest.mark.parametrize(
    ("folder", "alt"), [("", "row {}, column {}"), ("zh/", "第 {} 行第 {} 列")]
)
@pytest.mark.parametrize("k", range(1, 7))
def test_every_hole_is_reached_by_links_alone(site, folder, alt, k):
    gallery = site / f"{folder}gallery"
    assert f'gallery/k{k}.html"' in (site / f"{folder}index.html").read_text("utf-8")
    html = (gallery / f"k{k}.html").read_text("utf-8")
    html += "".join(
        (gallery / page).read_text("utf-8") for page in re.findall(r"k\d-r\d+\.html", html)
    )
    thumbnails = re.findall(
        rf'viewer\.html\?k={k}&amp;row=(\d+)&amp;col=(\d+)">'
        rf'<img src="[./]*figures/k{k}/r\1-c\2\.svg"'
        r' alt="([^"]*)"[^>]* loading="lazy"',
        html,
    )
    assert [(int(r), int(c)) for r, c, _ in thumbnails] == referee.holes(k)
    assert all(alt.format(r, c) in text and f"{2**k}×{2**k}" in text for r, c, text in thumbnails)


def test_the_site_fits_its_hosts(site):
    sizes = [(site / path).stat().st_size for path in below(site)]
    assert len(sizes) < 20_000 and sum(sizes) < 100e6
    for page in site.glob("**/*.html"):
        scripts = re.findall(r'<script[^>]* src="([^"]*)"', page.read_text("utf-8"))
        assert sum((page.parent / script).stat().st_size for script in scripts) < 150_000, page


def test_the_base_url_reaches_the_sitemap_and_the_404_page(site):
    assert f"<loc>{BASE_URL}zh/gallery/k6-r12.html</loc>" in (site / "sitemap.xml").read_text(
        "utf-8"
    )
    assert 'href="/course/tromino/index.html"' in (site / "404.html").read_text("utf-8")
