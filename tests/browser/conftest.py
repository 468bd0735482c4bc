from urllib.parse import urljoin

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from support.browser import HOW_TO_GET_ONE, find_chromium, launch, serving
from support.commands import need, succeed
from support.hosts import material_course
from support.sites import MKDOCS
from support.webkit import running_webkit


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        need(find_chromium(playwright), HOW_TO_GET_ONE)
        with launch(playwright) as browser:
            yield browser


@pytest.fixture(scope="session")
def firefox_window(tmp_path_factory):
    from support.firefox import running_firefox

    with running_firefox(tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


@pytest.fixture(scope="session")
def webkit_window(tmp_path_factory):
    with running_webkit(tmp_path_factory.mktemp("webkit")) as tab:
        yield tab


def with_nothing_stored(window, roots):
    """One window serves every test, so what an earlier one chose must not reach the next."""
    for root in roots.values():
        window.goto(f"{root}gallery/k1.html")
        window.evaluate("localStorage.clear()")
    return window


@pytest.fixture
def firefox(firefox_window, roots):
    return with_nothing_stored(firefox_window, roots)


@pytest.fixture
def webkit(webkit_window, roots):
    return with_nothing_stored(webkit_window, roots)


@pytest.fixture(scope="session")
def tromino_roots(site):
    with serving(site.parents[1]) as address:
        yield {"http": f"{address}course/tromino/", "file": f"{site.as_uri()}/"}


@pytest.fixture(scope="session")
def material_roots(shared):
    """The same gallery in a Material site. Material's own scripts need a server."""
    host = shared / "material"
    with FileLock(shared / "material.lock"):
        if not (host / "www/course/tromino/figures/manifest.json").exists():
            succeed("build", "--strict", command=MKDOCS, cwd=material_course(host))
    with serving(host / "www") as address:
        yield dict.fromkeys(["http", "file"], f"{address}course/tromino/")


@pytest.fixture
def theme():
    """A module that imports `each_theme` runs under Material too."""
    return "tromino"


@pytest.fixture
def roots(theme, request):
    return request.getfixturevalue(f"{theme}_roots")


@pytest.fixture(params=["http", "file"])
def scheme(request):
    return request.param


def is_fault(message, page):
    """A figure opened by itself can name no icon, so the browser asks the host for its own."""
    is_hosts_icon = page.url.endswith(".svg") and message.location["url"].endswith("/favicon.ico")
    return message.type in ("error", "warning") and not is_hosts_icon


@pytest.fixture
def visit(browser, roots, theme):
    """Open a page. Any error, failed request or request outside the site fails the test."""
    contexts, faults = [], []

    def visit(path, scheme="http", width=1280, height=800, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        whole_site = roots[scheme] if theme == "tromino" else urljoin(roots[scheme], "..")
        ours = whole_site, "blob:", "data:"
        page.on("console", lambda m: is_fault(m, page) and faults.append(m.text))
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
        page.goto(roots[scheme] + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
