"""The site in Chromium."""

import statistics

from measure import Row, command, within
from playwright.sync_api import sync_playwright

from support.browser import launch, serving

# From the start of navigation until every picture on the screen is decoded and a frame is drawn.
USABLE = """async () => {
  const onScreen = (image) => image.offsetWidth && image.getBoundingClientRect().top < innerHeight;
  const images = () => [...document.images].filter(onScreen);
  // An image with no file holds the place of a board that the script is about to draw.
  while (images().some((image) => !image.src)) await new Promise(requestAnimationFrame);
  await Promise.all(images().map((image) => image.decode()));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() / 1000;
}"""
# From a click until the next frame is drawn.
STEP = """async () => {
  const start = performance.now();
  document.getElementById("forward").click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""
GALLERY = ["index", "k1", "k2", "k3", "k4", "k5", "k6", "k5-r12", "k6-r12"]


def rows(folder):
    command("build", "--out", folder / "site", repeats=1)
    with (
        sync_playwright() as playwright,
        launch(playwright) as browser,
        serving(folder / "site") as root,
    ):

        def usable(name):
            with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
                page = context.new_page()
                page.goto(f"{root}gallery/{name}.html", wait_until="domcontentloaded")
                return page.evaluate(USABLE)

        slowest, name = max((statistics.median(usable(n) for _ in range(5)), n) for n in GALLERY)
        yield within(f"The slowest gallery page, `{name}.html`, is usable", slowest, 1)

        page = browser.new_page(viewport={"width": 1280, "height": 800})

        def stepping(by):
            page.goto(f"{root}viewer.html?k=6&row=12&col=40&step=1300&by={by}")
            return statistics.median(page.evaluate(STEP) for _ in range(51))

        step = max(map(stepping, ["step", "split"]))
        yield Row("A step of the viewer at k = 6", f"{step:.0f} ms", "50 ms", step < 50)
