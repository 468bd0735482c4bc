"""The workflows' step that fetches the live manifest, run as written against each answer."""

import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml

from support.commands import PROJECT, need
from tromino.figures.kept import kept_by

WORKFLOWS = [
    ".github/workflows/pages.yml",
    *(f"templates/course/{n}.yml" for n in ("github", "gitlab")),
]
MANIFEST = b'{"version": 1, "figures": [{"path": "k3/r1-c5.svg"}]}'


class Host(BaseHTTPRequestHandler):
    """The first folder of an address says how to answer."""

    def do_GET(self):
        _, answer, rest = self.path.split("/", 2)
        if answer == "silent":
            self.rfile.read()  # Until the client gives up.
        elif answer == "live" and rest == "figures/manifest.json":
            self.reply(200, MANIFEST, {"Content-Type": "application/json"})
        elif answer == "cut":
            self.reply(200, MANIFEST[:9], {"Content-Length": len(MANIFEST)})
        elif answer in ("moved", "private"):
            target = f"/live/{rest}" if answer == "moved" else f"/200/sign_in?to=/{rest}"
            self.reply(302, b"", {"Location": target})
        else:
            self.reply(int(answer), b"<html>", {"Content-Type": "text/html; charset=utf-8"})

    def reply(self, status, body, headers):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def host():
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(params=WORKFLOWS)
def fetch(request, host, tmp_path):
    workflow = yaml.safe_load((PROJECT / request.param).read_bytes())
    if "jobs" in workflow:
        steps = [step for step in workflow["jobs"]["publish"]["steps"] if "run" in step]
        (_, script, build), names, address = [s["run"] for s in steps], steps[1]["env"], "BASE_URL"
        assert address in names
    else:
        job = workflow["publish"]
        (_, script, build), names, address = job["script"], job["variables"], "CI_PAGES_URL"
    assert build.endswith("--keep live.json") and "FETCH_SECONDS" in names
    need(shutil.which("curl") and shutil.which("bash"), "no curl or bash; install them")

    def fetch(answer):
        seconds = 0.3 if answer == "silent" else 60
        variables = [f"{address}={host}/{answer}", f"FETCH_SECONDS={seconds}", "no_proxy=*"]
        command = ["env", *variables, "bash", "-e", "-c", script]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return fetch


@pytest.mark.parametrize("answer", ["live", "live/", "moved"])
def test_the_live_manifest_is_fetched(fetch, tmp_path, answer):
    done = fetch(answer)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")
    assert (tmp_path / "live.json").read_bytes() == MANIFEST


@pytest.mark.parametrize("answer", ["404", "401", "403", "private"])
def test_a_new_or_private_site_gets_one_line(fetch, tmp_path, answer):
    done = fetch(answer)
    assert (done.returncode, len((done.stdout + done.stderr).splitlines())) == (0, 1)
    assert kept_by([tmp_path / "live.json"]).figures == set()


@pytest.mark.parametrize("answer", ["500", "503", "429", "silent", "cut"])
def test_any_other_answer_stops_the_job(fetch, answer):
    done = fetch(answer)
    assert done.returncode == 1 and done.stderr
