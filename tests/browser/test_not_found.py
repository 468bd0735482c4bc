"""The 404 page."""

from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from support.browser import serving
from support.commands import succeed


class Host(SimpleHTTPRequestHandler):
    """Answers every missing address with the site's 404 page, as static hosts do."""

    def __init__(self, *arguments, not_found, **options):
        self.error_message_format = not_found.read_text("utf-8").replace("%", "%%")
        super().__init__(*arguments, **options)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site_with_no_base_url(tmp_path_factory):
    out = tmp_path_factory.mktemp("host") / "course"
    succeed("build", "--max-k", 1, "--jobs", 1, "--out", out, cwd=out.parent)
    return out


@pytest.mark.parametrize(("folder", "script"), [("", True), ("", False), ("course/", True)])
def test_the_404_page_finds_home_with_no_base_url(browser, site_with_no_base_url, folder, script):
    site = site_with_no_base_url
    host = partial(Host, not_found=site / "404.html")
    with (
        serving(site.parent if folder else site, host) as address,
        browser.new_context(java_script_enabled=script) as context,
    ):
        root, page = address + folder, context.new_page()
        for lost, button, home in [
            ("figures/k3/r9-c9.svg", 0, "index.html"),
            ("zh/nope.html", 1, "zh/index.html"),
            ("no/such/folder/", 0, "index.html"),
        ]:
            page.goto(root + lost, wait_until="networkidle")
            page.locator("main a").nth(button).click()
            page.wait_for_url(root + home)
            assert page.locator("#hero").is_visible()
