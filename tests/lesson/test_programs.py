"""The lesson's programs, compiled and run as a student would."""

import re
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from itertools import groupby
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

import tromino
from support import referee
from support.commands import need, run, succeed
from tromino.lesson import bugs, listing
from tromino.model import matrix_text

STRICT = {
    "gcc": "-std=c99 -pedantic -Wall -Wextra -Wshadow -Wconversion -Werror",
    "g++": "-std=c++11 -pedantic -Wall -Wextra -Wshadow -Werror",
    "javac": "-Xlint:all -Werror",
    "python3": "-W error",
    "node": "--throw-deprecation",
}
UTF_8 = {"LC_ALL": "C.UTF-8", "PYTHONIOENCODING": "utf-8"}
each_program = pytest.mark.parametrize("program", listing.PROGRAMS, ids=lambda p: p.name)


def strictly(line, folder):
    """A command of the page, with warnings as errors."""
    name, *rest = shlex.split(line.rpartition("|")[2])
    found = {"python3": sys.executable, "./chessboard": folder / name}.get(name, name)
    need(shutil.which(found), f"no {name}; install it to test the lesson's programs")
    return [str(found), *STRICT.get(name, "").split(), *rest]


def compiled(program, language, site, folder):
    """A function from a program's input to its finished process."""
    shutil.copy(site / language / "code" / program.file, folder)
    *steps, last = program.commands
    for step in steps:
        assert succeed(command=strictly(step, folder), cwd=folder).stderr == ""
    command = strictly(last, folder)
    return lambda text: run(command=command, cwd=folder, stdin=text, env=UTF_8)


def assert_prints_the_tiling(answer, k, hole):
    done = answer(f"{k} {hole[0]} {hole[1]}\n")
    assert (done.returncode, done.stderr) == (0, "")
    right = done.stdout == matrix_text(tromino.tile(k, hole).matrix) + "\n"
    assert right, (k, hole)


def shown_code(html):
    return unescape(re.sub("<[^>]*>", "", html))


@each_program
def test_a_program_prints_the_tiling_of_every_small_board_and_a_huge_one(program, site, tmp_path):
    answer = compiled(program, "", site, tmp_path)
    boards = [(k, hole) for k in range(4) for hole in referee.holes(k)] + [(10, (700, 19))]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda board: assert_prints_the_tiling(answer, *board), boards))
    for wrong in "11 0 0", "3 8 0", "3 0 -1", "-1 0 0":
        done = answer(wrong + "\n")
        assert (done.returncode, done.stdout) == (1, "") and "0 <= k <= 10" in done.stderr


@each_program
def test_the_chinese_program_differs_only_in_its_words(program, site, tmp_path):
    answer = compiled(program, "zh", site, tmp_path)
    assert_prints_the_tiling(answer, 3, (1, 5))
    assert answer("11 0 0\n").stderr.startswith("输入应满足 0 <= k <= 10")
    comment = re.compile(r"(?m)^ *(?:#|//|/\*) (.*)\n")
    english, chinese = program.source("en"), program.source("zh")
    assert comment.sub("", english) == comment.sub("", chinese).replace("输入应满足", "need")
    assert not any(words.isascii() for words in comment.findall(chinese))


@pytest.mark.parametrize("page", ["algorithm.html", "zh/viewer.html", "embed.html"])
def test_the_player_follows_the_published_programs(site, page):
    html = BeautifulSoup((site / page).read_bytes(), "html.parser")
    for program in listing.PROGRAMS:
        lines = html.select(f"[data-program={program.lexer}] [data-role]")
        source = (site / "code" / program.file).read_text("utf-8")
        code = [line.strip() for line in source.splitlines() if re.match(r" *[^ #/]", line)]
        assert len(lines) > 20
        assert "\n".join(line.text.strip() for line in lines) in "\n".join(code)


def test_the_whole_listing_is_the_program():
    lines = [shown_code(line.html) for line in listing.recursion_lines("zh")]
    assert lines == listing.PYTHON.source("zh").splitlines()


@each_program
def test_each_role_names_its_line(program):
    roles = [(line.role, shown_code(line.html)) for line in listing.function_lines(program)]
    lines = {role: code.strip().rstrip(";") for role, code in roles if role}
    cases = {f"{role}{n}" for role in ("test", "home", "cover", "call") for n in range(4)}
    own = {"leave", "count"} if program == listing.PYTHON else {"end"}
    assert sorted(role for role, _ in roles if role) == sorted(
        {"start", "base", "place", "half"} | cases | own
    )
    assert re.search(r"ChessBoard\((int )?tr", lines["start"]) and "size" in lines["start"]
    assert "t = " in lines["place"] and "s = size" in lines["half"] and "== 1" in lines["base"]
    assert "dr >= tr + s" in lines["test2"] and "dc < tc + s" in lines["test2"]
    assert lines["home0"] == "ChessBoard(tr, tc, dr, dc, s)"
    assert lines["cover1"] == "board[tr + s - 1][tc + s] = t"
    assert lines["call3"] == "ChessBoard(tr + s, tc + s, tr + s, tc + s, s)"


@pytest.mark.parametrize("bug", bugs.BUGS)
def test_a_bug_s_picture_shows_what_the_buggy_program_prints(bug, site):
    done = succeed("-c", bugs.buggy_source(bug), command=[sys.executable], stdin="3 1 5\n")
    assert not all(tromino.check(done.stdout, hole=(1, 5)))
    svg = ElementTree.parse(site / f"figures/algorithm/bug-{bug}.svg")
    texts = sorted(
        (float(t.get("y")), float(t.get("x")), t.text) for t in svg.findall(".//{*}text")
    )
    _, *rows = ([text for *_, text in row] for _, row in groupby(texts, lambda t: round(t[0] / 20)))
    assert [row[-8:] for row in rows if len(row) >= 8] == list(
        map(str.split, done.stdout.splitlines())
    )


def test_what_the_lesson_says_of_the_bugs():
    def printed(bug, k, hole):
        return list(map(list, bugs.printed(bugs.buggy_source(bug), k, hole)))

    counter = printed("counter", 3, (1, 5))
    assert (counter[3][3], counter[4][3], counter[4][4]) == (1, 11, 16)
    assert printed("counter", 1, (0, 1)) == tromino.tile(1, (0, 1)).matrix
    assert printed("swapped", 3, (1, 5)) == tromino.tile(3, (5, 1)).matrix
    assert printed("rows", 3, (1, 5)) == [[15, 15, 16, 16, 20, 20, 21, 21]] * 8
    offset = printed("offset", 3, (1, 5))
    assert offset[1][5] == 7 and sum(row.count(0) for row in offset) == 11
