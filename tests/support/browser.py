"""A real Chromium, and a server for the built site."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from support import pixels

HOW_TO_GET_ONE = "no Chromium; install one, or run '.venv/bin/playwright install chromium'"
WCAG_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find_chromium(playwright):
    # The headless shell draws no browser round each page, and takes a third of the time.
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = first, "chromium", "chromium-browser", "google-chrome"
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=_QUIET)


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        """Material navigates without a reload only to the addresses in the sitemap."""
        if not self.path.endswith("/sitemap.xml"):
            return super().do_GET()
        sitemap = Path(self.translate_path(self.path)).read_bytes()
        self.send_response(200)
        self.end_headers()
        here = f"http://{self.headers['Host']}/".encode()
        self.wfile.write(sitemap.replace(b"https://example.edu/", here))

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, handler=_Handler):
    """The address of a server of `folder`, on this machine."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def leaving(page):
    """Wait for the next page's content, which instant navigation brings after its address."""
    page.evaluate("document.querySelector('h1').id = 'left-behind'")
    yield
    page.wait_for_selector("h1:not(#left-behind)", state="attached")
    page.wait_for_load_state()
    page.wait_for_function(
        "[...document.querySelectorAll('[rel=stylesheet]')].every((e) => e.sheet)"
    )
    # Scripts that are not async run in order, so this empty one runs after the page's own.
    page.evaluate("""new Promise((onload) => document.head.append(Object.assign(
        document.createElement("script"), { src: "data:text/javascript,", async: false, onload }
    ))).then(() => {})""")


def scroll_to(page, link):
    """Material notes the place 0.1 s after a scroll; a quicker click gives it to the next page."""
    link.evaluate("(link) => link.scrollIntoView({ block: 'center', behavior: 'instant' })")
    page.wait_for_function("!window.document$ || Math.abs((history.state?.y ?? 0) - scrollY) < 2")


def back(page):
    """Go back to another page.

    `page.go_back()` alone returns at any change of address, even the old page's `replaceState`.
    """
    with leaving(page):
        page.go_back()


def forward(page):
    with leaving(page):
        page.go_forward()


def board_picture(page, side):
    return pixels.Picture(pixels.png_image(page.locator(".board").screenshot()), side)


def click_cell(page, side, row, col, tap=False, board=".board", **options):
    board = page.locator(board)
    size = board.bounding_box()["width"] / side
    position = {"x": (col + 0.5) * size, "y": (row + 0.5) * size}
    (board.tap if tap else board.click)(position=position, **options)


def choose_picture(page, kind):
    """Choose it under "Use this figure", and wait for a drawing that is loaded on demand."""
    page.check(f"#kind-{kind}")
    page.wait_for_selector("#share:not(.waiting)")


def download(page, selector, folder):
    page.wait_for_timeout(110)  # Chromium drops the eleventh download within a second.
    with page.expect_download() as started:
        page.locator(selector).locator("visible=true").click()
    file = folder / started.value.suggested_filename
    started.value.save_as(file)
    return file


def host(folder, *frames):
    """A long page with some frames at its top."""
    page = folder / "host.html"
    head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
    page.write_text(f'{head}{"".join(frames)}<div style="height: 400vh"></div>', "utf-8")
    return page.as_uri()
