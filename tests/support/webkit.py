"""WebKit, the engine of Safari, as Debian's webkit2gtk-driver has it. It speaks W3C WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

from support.commands import need

_KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue007",
    "Space": "\ue00d",
    "PageUp": "\ue00e",
    "PageDown": "\ue00f",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}


def _until(found):
    deadline = time.monotonic() + 60
    while not found():
        assert time.monotonic() < deadline, "WebKit did not get there in a minute"
        time.sleep(0.1)


class WebKit:
    """One tab, with the verbs of support.firefox.Firefox."""

    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/session"
        self.address += "/" + self.send("", {"capabilities": {}})["sessionId"]
        self.send("/window/rect", {"width": 1280, "height": 900})

    def send(self, path, body=None, method="POST"):
        request = Request(self.address + path, json.dumps(body or {}).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as reply:
            return json.load(reply)["value"]

    def goto(self, address):
        self.send("/url", {"url": address})
        self.wait_for("document.readyState === 'complete'")

    def evaluate(self, expression):
        return self.send("/execute/sync", {"script": f"return {expression}", "args": []})

    def wait_for(self, expression):
        _until(lambda: self.evaluate(expression))

    def inner_text(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)}).innerText")

    def click(self, selector):
        (element,) = self.send("/element", {"using": "css selector", "value": selector}).values()
        self.send(f"/element/{element}/click")

    def press(self, key):
        presses = [{"type": way, "value": _KEYS.get(key, key)} for way in ("keyDown", "keyUp")]
        self.send("/actions", {"actions": [{"type": "key", "id": "keys", "actions": presses}]})

    def enter_frame(self, index):
        self.send("/frame", {"id": index})


@contextmanager
def running_webkit(folder):
    """A WebKit on a screen of its own, with its files and its log in `folder`."""
    how = "no WebKit; install Debian's webkit2gtk-driver, xvfb and xauth"
    programs = [need(shutil.which(name), how) for name in ("xvfb-run", "WebKitWebDriver")]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    screen = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    with (folder / "webkit.log").open("wb") as log:
        driver = subprocess.Popen(
            [programs[0], *screen, programs[1], f"--port={port}"],
            env={**os.environ, "HOME": str(folder), "TMPDIR": str(folder)},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        _until(is_listening)
        yield WebKit(port)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
