"""Playing the puzzle in a browser."""

SMALL = "puzzle.html?k=2&row=0&col=1"


def point_of(page, row, col):
    page.locator("#board").scroll_into_view_if_needed()
    return page.eval_on_selector(
        "#board svg g",
        """(marks, [row, col]) => {
          const { x, y } = new DOMPoint(col + 0.5, row + 0.5).matrixTransform(marks.getScreenCTM());
          return [x, y];
        }""",
        [row, col],
    )


def click_cell(page, row, col, tap=False):
    (page.touchscreen.tap if tap else page.mouse.click)(*point_of(page, row, col))


def search(page):
    return page.evaluate("location.search")


def placed(page):
    return int(page.inner_text("#tally").split()[0])


def told(page):
    return page.inner_text("#told")


def follow_hints(page, count):
    page.focus("#board")
    for _ in range(count):
        page.keyboard.press("h")
        page.keyboard.press("Enter")
