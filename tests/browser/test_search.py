"""The search: what students type, what comes first, and where it lands."""

import re

import pytest
from playwright.sync_api import expect

from support.accessibility import assert_accessible

# Each section, and the queries for which it must come first.
ENGLISH = {
    "algorithm.html#problem": ["What is a tromino?", "problem statement", "triomino orientations"],
    "algorithm.html#divide-and-conquer": ["divide & conquer", "Divide-and-Conquer", "quadrants"],
    "algorithm.html#idea": ["center tile", "main idea"],
    "algorithm.html#matrix": ["matrix", "what do tr and tc mean", "parameters", "subboard"],
    "algorithm.html#code": ["code", "pseudo code", "implementation"],
    "algorithm.html#program-cpp": ["C++", "c++ code", "cpp"],
    "algorithm.html#program-c": ["C program"],
    "algorithm.html#program-java": ["java", "tromino tiling in Java"],
    "algorithm.html#program-python": ["python code"],
    "algorithm.html#example": ["example", "8x8 example"],
    "algorithm.html#bugs": ["common mistakes", "bugs"],
    "algorithm.html#bug-counter": ["global counter"],
    "algorithm.html#bug-swapped": ["rows and columns swapped"],
    "algorithm.html#proof": [
        "proof by induction",
        "base case",
        "why does it work?",
        "correctness",
        "Golomb",
        "prove every 2^n x 2^n board can be tiled",
    ],
    "algorithm.html#hypothesis": ["induction hypothesis"],
    "algorithm.html#cost": [
        "time complexity",
        "What's the time complexity of tromino tiling?",
        "big-O",
        "space complexity",
        "complexi",
        "compelxity",
        "时间复杂度",
        "recursion depth",
    ],
    "algorithm.html#tree": ["recursion tree", "depth-first", "recurssion trees"],
    "algorithm.html#count": ["recurrence relation"],
    "algorithm.html#master-theorem": ["master theorem?", '"master method"', "T(n)=4T(n/2)+O(1)"],
    "algorithm.html#exercises": ["exercises", "practice problems"],
    "check.html": ["check my answer"],
    "check.html#inputs": ["test cases"],
    "puzzle.html": ["game", "play"],
    "viewer.html": ["visualisation", "visualizer"],
    "variants/straight.html#colour-the-diagonals": ["coloring", "colouring"],
    "variants/dominoes.html#the-mutilated-chessboard": ["mutilated checkerboard"],
    "variants/dominoes.html#gomorys-theorem": ["Gomory’s theorem"],
    "variants/rectangles.html#55-9-holes-work": ["5 x 5 board"],
    "variants/counting.html#how-to-count-without-listing": ["DP"],
    "gallery/index.html": ["gallery"],
    "gallery/k3.html": ["8x8"],
    "gallery/k4.html": ["16x16"],
    "gallery/k4.html#about-chain": ["why do the boards look alike"],
    "gallery/k4.html#about-symmetry": ["symmetry"],
    "teach.html#figures": ["svg"],
    "teach.html#licence": ["license", "licence", "copyright"],
    "viewer.html#use": ["download"],
    "manual/classroom.html": ["grading"],
    "manual/index.html#install": ["installation"],
}
CHINESE = {
    "zh/algorithm.html#problem": ["棋盘覆盖", "什么是L型骨牌", "特殊方格"],
    "zh/algorithm.html#divide-and-conquer": ["分治算法", "分治法的基本思想"],
    "zh/algorithm.html#idea": ["第一块骨牌放哪里"],
    "zh/algorithm.html#matrix": ["二维数组", "tr tc dr dc是什么意思"],
    "zh/algorithm.html#code": ["伪代码", "源码"],
    "zh/algorithm.html#program-cpp": ["C++代码", "Ｃ＋＋"],
    "zh/algorithm.html#program-c": ["C语言实现"],
    "zh/algorithm.html#program-java": ["棋盘覆盖java"],
    "zh/algorithm.html#bugs": ["常见错误"],
    "zh/algorithm.html#bug-swapped": ["行列反了"],
    "zh/algorithm.html#proof": ["数学归纳法证明", "正确性", "归纳步骤怎么写"],
    "zh/algorithm.html#cost": [
        "时间复杂度",
        "棋盘覆盖问题的时间复杂度是多少？",
        "分治算法的时间复杂度",
        "空间复杂度",
        "需要多少块骨牌",
        "time complexity",
        "递归深度",
    ],
    "zh/algorithm.html#tree": ["递归树"],
    "zh/algorithm.html#count": ["递归方程"],
    "zh/algorithm.html#master-theorem": ["主定理", "master定理"],
    "zh/algorithm.html#exercises": ["练习题"],
    "zh/gallery/k5.html": ["32×32 棋盘"],
    "zh/teach.html#licence": ["版权"],
    "manual/classroom.html": ["评分"],
    "zh/viewer.html": ["可视化", "单步演示"],
    "zh/check.html#inputs": ["测试用例"],
    "zh/variants/straight.html#colour-the-diagonals": ["染色法"],
    "zh/variants/counting.html#how-to-count-without-listing": ["轮廓线dp"],
}
FIRST_RESULTS = """(queries) => queries.map((query) => {
  const field = document.querySelector(".search input");
  field.value = query;
  field.dispatchEvent(new Event("input"));
  return document.querySelector(".search a")?.href ?? "";
})"""


def look_for(page, query):
    page.click(".find")
    page.fill(".search input", query)
    expect(page.locator(".search p")).to_have_text(re.compile("found|找到"), timeout=20_000)


@pytest.mark.parametrize(("home", "wanted"), [("index.html", ENGLISH), ("zh/index.html", CHINESE)])
def test_the_right_section_comes_first(visit, roots, home, wanted):
    page = visit(home)
    look_for(page, "tromino")
    first = {query: roots["http"] + place for place, queries in wanted.items() for query in queries}
    assert dict(zip(first, page.evaluate(FIRST_RESULTS, list(first)), strict=True)) == first


@pytest.mark.parametrize(
    "forms",
    [
        "colour color coloring coloured",
        "centre center centres centered",
        "tile tiles tiled tiling tilings",
        "recursion recursive recursively",
        "copy copies copied copying",
        "swap swapped swapping",
        "label labelled labeled",
        "domino dominoes dominos",
        "grey gray",
        "rectangle rectangular",
        "licence license licensed",
        "8x8 8×8 8*8 ８Ｘ８",
    ],
)
def test_a_words_forms_find_the_same(visit, forms):
    page = visit("index.html")
    look_for(page, "tromino")
    found = set()
    for form in forms.split():
        page.fill(".search input", form)
        found.add(page.inner_html(".search ol"))
    assert len(found) == 1 and "<mark>" in found.pop()


@pytest.mark.parametrize(
    ("path", "query"),
    [("index.html", q) for q in ("recursion", "hole", "row and column", "size", "tile number")]
    + [("zh/index.html", q) for q in ("递归", "子棋盘", "编号")],
)
def test_a_plain_word_leads_to_no_bug_note_or_answer(visit, path, query):
    page = visit(path)
    look_for(page, query)
    first = page.get_attribute(".search a", "href")
    assert "#bug-" not in first and "#fold-" not in first and "manual/" not in first


@pytest.mark.parametrize(
    ("path", "query", "shown"),
    [
        ("index.html", "remainder divided by 3", "leaves remainder 1"),
        ("algorithm.html", "remainder divided by 3", "leaves remainder 1"),
        ("zh/check.html", "必要条件 充分", "只是必要条件"),
        ("index.html", "C++", "chessboard.cpp"),
        ("zh/algorithm.html", "java", "ChessBoard.java"),
    ],
)
def test_what_was_found_is_in_sight_on_arrival(visit, scheme, path, query, shown):
    page = visit(path, scheme, 375)
    look_for(page, query)
    page.keyboard.press("Enter")
    page.wait_for_url("**/algorithm.html*#*")
    expect(page.locator("main").get_by_text(shown).first).to_be_in_viewport()
    assert page.locator("details[open] > summary:text-is('Answer')").count() <= 1


def test_an_answer_that_was_folded_again_opens_again(visit):
    page = visit("algorithm.html")
    answer = page.locator("details", has_text="leaves remainder 1")
    for _ in range(2):
        look_for(page, "remainder divided by 3")
        page.keyboard.press("Enter")
        expect(answer.locator("p")).to_be_in_viewport()
        answer.locator("summary").click()


@pytest.mark.parametrize(
    ("path", "query", "said"),
    [
        ("index.html", "master theorem giraffe", "Without: giraffe"),
        ("zh/index.html", "主定理 长颈鹿", "不含：长颈鹿"),
    ],
)
def test_a_result_names_the_words_that_it_lacks(visit, path, query, said):
    page = visit(path)
    look_for(page, query)
    assert page.inner_text(".search a small") == said


@pytest.mark.parametrize(
    ("path", "query"), [("index.html", "greyscale"), ("zh/index.html", "黑白")]
)
def test_a_lecturers_word_leads_to_the_manuals_own(visit, path, query):
    page = visit(path)
    look_for(page, query)
    assert "manual/" in page.get_attribute(".search a", "href")


def test_an_unknown_chinese_word_is_not_sought_a_character_at_a_time(visit):
    page = visit("zh/index.html")
    look_for(page, "分")
    assert page.locator(".search a").count() > 5
    for query in "扣分", "加分", "递归扣分":
        page.fill(".search input", query)
        assert "分" not in page.locator(".search mark").all_inner_texts()


def test_a_word_that_only_a_listing_has_is_found_and_shown(visit):
    page = visit("index.html")
    look_for(page, "javac")
    assert "javac -encoding" in page.inner_text(".search a span")


def test_a_result_shows_a_program_without_choosing_its_language(visit, roots):
    page = visit("algorithm.html")
    page.click("#tab-c")
    for query, tab in ("java", "#tab-java"), ("C++", "#tab-cpp"):
        look_for(page, query)
        page.keyboard.press("Enter")
        expect(page.locator(tab)).to_have_attribute("aria-selected", "true")
    page.goto(roots["http"] + "algorithm.html")
    assert page.get_attribute("#tab-c", "aria-selected") == "true"


def test_a_gallery_answer_opens_and_gives_way_to_the_next(visit):
    page = visit("index.html")
    look_for(page, "symmetry")
    page.keyboard.press("Enter")
    page.wait_for_selector("#twins")
    page.click("#about-chain summary")
    page.wait_for_url("**&view=chain")
    page.reload()
    assert page.is_visible("#chain")


def test_enter_waits_for_a_slow_index(visit):
    page = visit("index.html")
    held = []
    page.route("**/search/en.js", lambda route: held.append(route))
    page.click(".find")
    page.keyboard.type("master theorem")
    page.keyboard.press("Enter")
    assert page.inner_text(".search p") == "Loading the search…"
    held[0].continue_()
    page.wait_for_url("**/algorithm.html#master-theorem")


@pytest.mark.parametrize("path", ["puzzle.html", "algorithm.html"])
def test_back_returns_to_the_results_until_they_are_closed(visit, scheme, path):
    page = visit(path, scheme)
    look_for(page, "master theorem")
    page.keyboard.press("Enter")
    page.wait_for_url("**#master-theorem")
    assert not page.is_visible(".search")
    page.go_back()
    expect(page.locator(".search a").first).to_contain_text("master theorem")
    assert page.input_value(".search input") == "master theorem"
    page.keyboard.press("Escape")
    page.reload()
    assert not page.is_visible(".search")


def test_a_widgets_unseen_messages_are_not_found(visit):
    page = visit("index.html")
    look_for(page, "these links will not work for anyone else")
    assert "anyone else" not in page.inner_text(".search ol")


@pytest.mark.parametrize(
    ("path", "typed", "reached"),
    [
        ("gallery/k2.html", "GOMORY path", "variants/dominoes.html#*"),
        ("zh/viewer.html", "多米诺骨牌染色", "zh/variants/*"),
        ("zh/variants/index.html", "gitlab pages", "manual/publishing.html#gitlab-pages"),
    ],
)
def test_the_search_loads_when_used_and_leads_to_the_section(visit, scheme, path, typed, reached):
    page = visit(path, scheme, 375)
    assert page.locator("script[src*=search]").count() == 0
    page.keyboard.press("/")
    assert not page.is_visible(".search"), "WCAG 2.1.4 allows a page no shortcut of one character"
    page.keyboard.press("Control+k")
    page.keyboard.type(typed)
    page.wait_for_selector(".search mark")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/{reached}")


def test_the_search_takes_any_text_and_closes(visit):
    page = visit("index.html")
    page.get_by_role("button", name="Search").click()
    page.fill(".search input", "8x8 <img src=x onerror=$&>")
    page.wait_for_selector(".search small")
    assert page.locator(".search img").count() == 0
    page.fill(".search input", "8x8 giraffe")
    page.wait_for_selector(".search mark:text-is('8×8')")
    assert_accessible(page)
    for nonsense in "[(\\*", "<giraffe>", "长颈鹿":
        page.fill(".search input", nonsense)
        assert "Nothing found" in page.inner_text(".search p")
    page.keyboard.press("Escape")
    assert not page.is_visible(".search")


def test_in_firefox(firefox, roots, scheme):
    firefox.goto(roots[scheme] + "zh/index.html")
    firefox.click(".find")
    firefox.find(".search input").send_keys("棋盘覆盖的C++代码")
    firefox.wait_for("document.querySelector('.search mark')")
    firefox.press("Enter")
    firefox.wait_for("document.querySelector('#tab-cpp')?.ariaSelected === 'true'")
