"""Checks that every page must pass."""

from axe_playwright_python.sync_playwright import Axe

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def assert_accessible(page, ours="#tromino-page"):
    """Of a page in another theme, only the content is ours."""
    ours = ours if page.locator("#tromino-page").count() else None
    found = Axe().run(page, ours, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    assert found.violations_count == 0, found.generate_report()
