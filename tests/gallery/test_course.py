"""A course's own site: what `tromino init` writes, and what its configuration changes."""

import gzip
import re
import shutil

import pytest
import yaml
from bs4 import BeautifulSoup

from support.commands import assert_refused, run, succeed
from support.sites import BASE_URL, MKDOCS, new_course, snapshot
from tromino import starter
from tromino.draw import palette
from tromino.errors import TrominoError
from tromino.gallery.accent import checked_accent

URL = "https://example.edu/cs/tromino.git"


def page(course, path):
    return BeautifulSoup((course / "public" / path).read_bytes(), "html.parser")


def menu(course, path):
    return {link.text: link["href"] for link in page(course, path).select(".masthead nav a")}


@pytest.mark.parametrize(
    ("source", "address"),
    [
        (f"git+{URL}@v1.1", f"git+{URL}@v1.1"),
        (URL, f"git+{URL}"),
        (f"tromino-gallery @ git+{URL}", f"git+{URL}"),
        ("https://example.edu/t.whl#sha256=00", "https://example.edu/t.whl#sha256=00"),
        ("https://u:${TOKEN}@example.edu/t", "git+https://u:${TOKEN}@example.edu/t"),
    ],
)
def test_the_source_is_an_address(source, address):
    files, _ = starter.project(source)
    assert files["requirements.txt"].decode().splitlines()[-1] == f"tromino-gallery @ {address}"


@pytest.mark.parametrize(
    "source",
    [
        *("tromino-gallery", "tromino-gallery==1.0", "", ".", f"{URL}\nother", "other-1.whl"),
        *("tromino_gallery-9-py3-none-any.whl", "https://me:secret@example.edu/t.git"),
    ],
)
def test_any_other_source_is_refused(source):
    with pytest.raises(TrominoError):
        starter.project(source)


def test_with_no_source_init_names_the_line_to_fill_in(tmp_path):
    (tmp_path / ".git").mkdir()
    assert "line 3 of requirements.txt" in succeed("init", ".", cwd=tmp_path).stderr
    assert "FILL-IN" in (tmp_path / "requirements.txt").read_text().splitlines()[2]
    github = yaml.safe_load((tmp_path / ".github/workflows/pages.yml").read_bytes())
    gitlab = yaml.safe_load((tmp_path / ".gitlab-ci.yml").read_bytes())
    steps = [step["run"] for step in github["jobs"]["publish"]["steps"] if "run" in step]
    for install, *_ in steps, gitlab["publish"]["script"]:
        assert install.endswith("pip install --system -r requirements.txt")


def test_init_refuses_a_folder_with_other_files(tmp_path):
    (tmp_path / "thesis.tex").write_text("mine")
    before = snapshot(tmp_path)
    assert_refused(run("init", tmp_path), "thesis.tex")
    assert_refused(run("init", tmp_path / "thesis.tex"), "is a file")
    assert_refused(run("init", tmp_path / "new", "--source", "tromino"), "URL")
    assert snapshot(tmp_path) == before and not (tmp_path / "new").exists()


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """A course as `init` leaves it, with more pages, colours of its own and k = 2 alone."""
    pages = {
        "zh/course.md": "# 课程\n",
        "weeks/1.md": "# One & <em>only</em>\n\n`int a[2][2] = {{0}};` $x^{{2}}$ {{ 6 * 7 }}\n"
        "b = {{1,2}}\n",
        "weeks/2.md": "---\nsearch: false\n---\n# Two\n\n[Back](1.md) to the giraffe\n",
        "algorithm.md": "# Our lesson\n",
        "gallery/index.md": "# Our gallery\n",
        "own.css": "",
        "lecture/lecture.tex": "% ours",
        "figures/algorithm/induction.svg": "<svg>ours</svg>",
    }
    options = {"min_k": 2, "max_k": 2, "accent": "gold", "colors": ["#aaffcc", "pink", "gold"]}
    folder = new_course(tmp_path_factory.mktemp("course"), pages, options, extra_css=["own.css"])
    succeed("build", "--base-url", BASE_URL, cwd=folder)
    return folder


def test_own_pages_join_the_menu_and_the_manual_leaves_it(course):
    english, chinese = menu(course, "gallery/k2.html"), menu(course, "zh/viewer.html")
    assert list(english)[:4] == ["Course", "Weeks", "Gallery", "Algorithm"]
    assert (english["Course"], english["Weeks"]) == ("../course.html", "../weeks/1.html")
    assert (chinese["课程"], chinese["Weeks"]) == ("../zh/course.html", "../weeks/1.html")
    assert "Manual" not in english and not list((course / "public").rglob("manual"))
    week = page(course, "weeks/2.html")
    assert [link.text for link in week.select(".pages a")] == ["One & only", "Two"]
    assert [link.text for link in week.select("[aria-current]")] == ["Weeks", "Two"]


def test_a_page_of_the_same_name_replaces_ours(course):
    assert page(course, "algorithm.html").h1.text == "Our lesson"
    assert page(course, "gallery/index.html").h1.text == "Our gallery"
    assert "Golomb" in page(course, "zh/algorithm.html").text
    assert (course / "public/figures/algorithm/induction.svg").read_text() == "<svg>ours</svg>"
    assert (course / "public/lecture/lecture.tex").read_text() == "% ours"


def test_jinja_stays_out_of_code_and_formulas(course):
    week = page(course, "weeks/1.html").article
    assert week.code.text == "int a[2][2] = {{0}};" and week.msup.text == "x2" and "42" in week.text
    assert "b = {{1,2}}" in week.text


def test_the_look_reaches_generated_pages_and_figures(course):
    gallery = page(course, "zh/gallery/k2.html")
    assert gallery.select_one(".brand").text == "My course"
    assert gallery.find("link", href="../../own.css")
    assert checked_accent("gold").on_light in str(gallery.head)
    for path in "figures/k2/r0-c1.svg", "404.html", page(course, "course.html").figure.img["src"]:
        text = (course / "public" / path).read_text("utf-8")
        assert "#aaffcc" in text and f'fill="{palette.STRONG}"' not in text
    assert not (course / "public/gallery/k1.html").exists()


def test_the_search_has_each_page_once(course):
    text = (course / "public/search/zh.js").read_text("utf-8-sig")
    paths = re.findall(r'"path":"([^"]*)"', text)
    assert {"zh/course.html", "weeks/1.html"} <= set(paths)
    assert "course.html" not in paths and "giraffe" not in text


@pytest.mark.parametrize("colour", ["gold", "white", "black", "#777", "navy"])
def test_any_accent_can_be_read(colour):
    light, dark = checked_accent(colour)
    assert min(palette.contrast(light, "#fbf9f4"), palette.contrast(dark, "#1a1816")) >= 4.5


def test_an_english_course_with_a_menu_of_its_own(tmp_path):
    nav = ["index.md", {"Lesson": "algorithm.md"}, "gallery/index.html", "manual/index.md"]
    nav.append({"Library": "https://example.edu/?a=1&b=2"})
    course = new_course(
        tmp_path, {}, {"languages": ["en"]}, nav=nav, exclude_docs="puzzle.md\nteach.md"
    )
    succeed("build", "--strict", command=MKDOCS, cwd=course)
    assert menu(course, "variants/index.html") == {
        "Home": "../index.html",
        "Lesson": "../algorithm.html",
        "Gallery": "../gallery/index.html",
        "Manual": "../manual/index.html",
        "Library": "https://example.edu/?a=1&b=2",
    }
    for name in "split.png", "steps.gif", "tree.pdf":
        assert (course / f"public/figures/k3/r1-c5-{name}").exists()
    assert len(page(course, "manual/notes.html").select(".pages a")) > 5
    assert not page(course, "index.html").select(".switch")
    assert not {"zh", "puzzle.html"} & {entry.name for entry in (course / "public").iterdir()}


def test_a_chinese_course_keeps_the_permanent_paths(tmp_path):
    course = new_course(tmp_path, {"puzzle.md": "# 我们的练习\n"}, {"languages": ["zh"]})
    succeed("build", cwd=course)
    assert page(course, "index.html").a["href"] == "zh/index.html"
    assert page(course, "zh/puzzle.html").a["href"] == "../puzzle.html"
    assert page(course, "course.html").html["lang"] == "zh-Hans"
    links = menu(course, "course.html")
    assert (links["算法"], links["动手试试"]) == ("zh/algorithm.html", "puzzle.html")
    assert not {"gallery", "algorithm.html"} & {e.name for e in (course / "public").iterdir()}


def bytes_of(site):
    files = [file for file in site.rglob("*") if file.is_file()]
    read = (gzip.decompress(f.read_bytes()) if f.suffix == ".gz" else f.read_bytes() for f in files)
    return b"".join([*read, *(str(file).encode() for file in files)])


def test_what_is_left_out_is_left_out_in_every_language(tmp_path):
    hidden = ["solutions.md", "private/marks.md", "private/answer.svg", "later/week.md"]
    pages = {folder + name: "# Quagga\n\nquagga\n" for name in hidden for folder in ("", "zh/")}
    course = new_course(tmp_path, pages, {}, exclude_docs="/manual/")
    succeed("build", cwd=course)
    assert b"quagga" in bytes_of(course / "public")
    config = yaml.safe_load((course / "mkdocs.yml").read_bytes())
    config |= {"exclude_docs": "/solutions.md\n/private/\n/teach.md", "draft_docs": "/later/"}
    (course / "mkdocs.yml").write_text(yaml.safe_dump(config))
    succeed("build", cwd=course)
    everything = bytes_of(course / "public")
    for word in b"quagga", b"Quagga", b"solutions.html", b"answer.svg":
        assert word not in everything
    assert not list((course / "public").rglob("teach.html"))


def test_the_gallerys_pages_are_left_out_like_any_other_and_its_figures_stay(tmp_path):
    course = new_course(tmp_path, {}, {}, exclude_docs="/manual/\n/gallery/")
    succeed("build", cwd=course)
    assert not list((course / "public").rglob("gallery"))
    assert "Gallery" not in menu(course, "index.html")
    assert (course / "public/figures/k1/r0-c1.svg").exists()


@pytest.mark.parametrize("theme", ["tromino", "material"])
def test_a_worksheet_folder_among_the_pages_is_left_out(tmp_path, theme):
    course = new_course(tmp_path / "course", {"zh/notes.md": "# Notes"}, {}, theme=theme)
    (tmp_path / "class.txt").write_text("student-01\n")
    succeed("worksheet", "--out", "week4", "--names", "class.txt", "--k", 2, cwd=tmp_path)
    (tmp_path / "week4/marks.csv").write_text("student-01,9")
    docs = course / "docs"
    shutil.copytree(tmp_path / "week4", docs / "a/week4", ignore=shutil.ignore_patterns(".*"))
    shutil.copy(tmp_path / "week4/sheets.pdf", docs / "a")
    told = succeed("build", cwd=course).stderr
    assert told.count("Left out") == 1 and "a/week4" in told
    assert snapshot(course / "public/a").keys() == {"sheets.pdf"}


def test_a_page_that_is_not_utf_8_is_named(tmp_path):
    course = new_course(tmp_path, {}, {})
    (course / "docs/week.md").write_text("# 第四周", "gbk")
    assert_refused(run("build", cwd=course), "week.md", "UTF-8", code=1)


@pytest.mark.parametrize(
    ("pages", "options", "settings", "words"),
    [
        ({}, {"languages": ["fr"]}, {}, ["'fr'", "en, zh"]),
        ({}, {"languages": []}, {}, ["empty"]),
        ({}, {"accent": "bleu"}, {}, ["'bleu'"]),
        ({}, {"accent": None}, {}, ["accent", "quotes"]),
        ({}, {"colors": ["red"]}, {}, ["3 to"]),
        ({}, {"keep": ["gone.json"]}, {}, ["gone.json", "no such file"]),
        (
            {"a.md": "---\ntitle: A\n---\n\n# A\n\nint a[2][2] = {{1,2},{3,4}};\n"},
            {},
            {},
            ["a.md:7", "backticks"],
        ),
        ({"a.md": "# A\n`{{1}`\n{{ student.name }}\nEnd"}, {}, {}, ["a.md:3", "student", "raw"]),
        ({"a.md": "# A\n\n{{ board(3, (9, 9)) }}"}, {}, {}, ["a.md:3", "(9, 9)"]),
        ({"assets/data.js": ""}, {}, {}, ["assets/data.js", "rename"]),
        ({"a.md": "$\\tims$"}, {}, {}, ["a.md", "\\tims"]),
        ({"a.md": "---\nwidget: plyer\n---\n"}, {}, {}, ["a.md", "plyer"]),
        ({"a.md": "[x](manual/notes.md)"}, {}, {}, ["manual/notes.html in a.html"]),
    ],
)
def test_faults_are_named(tmp_path, pages, options, settings, words):
    done = run("build", cwd=new_course(tmp_path, pages, options, **settings))
    assert done.returncode and "Traceback" not in done.stderr
    assert all(word in done.stderr.splitlines()[-1] for word in words), done.stderr


def test_a_course_fills_the_blocks_head_and_footer(tmp_path):
    course = new_course(tmp_path, {}, {}, theme={"name": "tromino", "custom_dir": "look"})
    (course / "look").mkdir()
    (course / "look/main.html").write_text(
        '{% extends "base.html" %}{% block head %}<meta name="course">{% endblock %}'
        "{% block footer %}Room 12{% endblock %}"
    )
    succeed("build", cwd=course)
    for path in "course.html", "algorithm.html", "zh/gallery/k1.html":
        built = page(course, path)
        assert built.h1 and built.select("meta[name=course]") and built.footer.text == "Room 12"
