"""The workflows' steps, run as written against a local stand-in for each host."""

import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml

from support.commands import PROJECT, need
from support.sites import git, new_course, repository

WORKFLOWS = {"github": ".github/workflows/pages.yml", "gitlab": ".gitlab-ci.yml"}
MANIFEST = b'{"version": 1, "figures": [{"path": "k5/r1-c5.svg"}]}'
OLD_WORKFLOW = "- tromino build --out public --base-url URL --keep live.json\n"


class Host(BaseHTTPRequestHandler):
    """The first folder of an address says how to answer. `api` is GitLab's package registry."""

    def do_GET(self):
        _, answer, rest = self.path.split("/", 2)
        if answer == "api":
            stored = self.server.packages.get(rest) if self.headers["Authorization"] else None
            self.reply(200 if stored else 404, stored or b"", {})
        elif answer == "silent":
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

    def do_PUT(self):
        content = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.packages[self.path.split("/", 2)[2]] = content
        self.reply(201 if self.headers["Authorization"] else 401, b"", {})

    def reply(self, status, body, headers):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def steps_of(workflow):
    """The steps that find what is published, build, and store the manifest."""
    content = yaml.safe_load(workflow.read_bytes())
    if "jobs" in content:
        return [step for step in content["jobs"]["publish"]["steps"] if "run" in step][1:]
    return [{"run": script} for script in content["publish"]["script"][1:]]


class Project:
    """A course on a host. Each job starts from a fresh clone."""

    def __init__(self, folder, kind, address):
        self.kind, self.address, self.clone = kind, address, folder / "job"
        self.course = new_course(folder / "course", {}, {"languages": ["en"]})
        self.remote = repository(self.course)

    def commit(self, name, text):
        (self.course / name).write_text(text, "utf-8")
        git("add", "-A", cwd=self.course)
        git("commit", "-m", "Change", cwd=self.course)
        git("push", "origin", "HEAD", cwd=self.course)

    def replace(self, name, old, new):
        self.commit(name, (self.course / name).read_text("utf-8").replace(old, new))

    def once_had_the_old_workflow(self):
        name = WORKFLOWS[self.kind]
        new = (self.course / name).read_text("utf-8")
        self.commit(name, OLD_WORKFLOW)
        self.commit(name, new)

    def job(self, answer, steps=3, api="api"):
        shutil.rmtree(self.clone, ignore_errors=True)
        git("clone", self.remote, self.clone, cwd=self.course)
        pages = f"{self.address}/{answer}"
        env = {
            **os.environ,
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "no_proxy": "*",
            "FETCH_SECONDS": "0.3" if answer == "silent" else "60",
        }
        chosen = steps_of(self.clone / WORKFLOWS[self.kind])[:steps]
        if self.kind == "gitlab":  # Its steps share one shell.
            env |= {"CI_PAGES_URL": pages, "CI_API_V4_URL": f"{self.address}/{api}"}
            env |= {"CI_PROJECT_ID": "7", "CI_JOB_TOKEN": "token"}
            chosen = [{"run": "\n".join(step["run"] for step in chosen)}]
        for step in chosen:
            given = {
                n: pages for n, value in step.get("env", {}).items() if "base_url" in str(value)
            }
            command = ["bash", "-eo", "pipefail", "-c", step["run"]]
            done = subprocess.run(command, cwd=self.clone, env=env | given, capture_output=True)
            if done.returncode:
                break
        return done

    def found(self, answer):
        done = self.job(answer, steps=1)
        assert done.returncode == 0, done.stderr
        return [
            item["path"] for item in json.loads((self.clone / "last.json").read_bytes())["figures"]
        ]

    def deployed(self, answer):
        done = self.job(answer)
        assert done.returncode == 0, done.stderr
        return self.clone / "public"


@pytest.fixture(params=WORKFLOWS)
def project(request, tmp_path):
    need(shutil.which("curl") and shutil.which("bash"), "no curl or bash; install them")
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        server.packages = {}
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield Project(tmp_path, request.param, f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


def test_our_own_workflow_has_the_same_steps_and_our_one_list_of_programs():
    ours = PROJECT / WORKFLOWS["github"]
    assert steps_of(ours) == steps_of(PROJECT / "templates/course/github.yml")
    jobs = yaml.safe_load(ours.read_bytes())["jobs"]
    assert jobs[jobs["publish"]["needs"]]["steps"][-1] == {"run": "bash .ci/run"}


def test_a_first_deployment_needs_no_extra_step(project):
    for answer in "404", "401", "403", "private":
        assert project.found(answer) == []


def test_a_site_of_the_old_workflow_loses_nothing(project):
    project.once_had_the_old_workflow()
    for answer in "live", "live/", "moved":
        assert project.found(answer) == ["k5/r1-c5.svg"]
    for answer in "403", "private":
        done = project.job(answer, steps=1)
        assert done.returncode and b"published.json" in done.stderr
    project.commit("published.json", MANIFEST.decode())
    assert project.found("private") == ["k5/r1-c5.svg"]


def test_an_answer_that_tells_nothing_stops_the_job(project):
    for answer in "500", "429", "silent", "cut":
        done = project.job(answer)
        assert done.returncode and done.stderr and not (project.clone / "public").exists()
    if project.kind == "gitlab":
        assert b"registry answered 403" in project.job("404", api="403").stderr


def test_a_private_site_keeps_its_figures_until_it_is_pruned(project):
    project.replace("mkdocs.yml", "max_k: 1", "max_k: 2")
    public = project.deployed("private")
    assert f"{project.address}/private/" in (public / "sitemap.xml").read_text()
    assert not (public / ".tromino").exists()
    picture = (public / "figures/k2/r3-c0-depth.png").read_bytes()

    project.replace("mkdocs.yml", "max_k: 2", "max_k: 1")
    project.replace("mkdocs.yml", "site_dir:", "site_url: https://example.edu/cs/\nsite_dir:")
    public = project.deployed("503")
    assert (public / "figures/k2/r3-c0-depth.png").read_bytes() == picture
    assert "https://example.edu/cs/gallery/k2.html" in (public / "sitemap.xml").read_text()

    project.replace("mkdocs.yml", "max_k: 1", "max_k: 1\n    prune: true")
    assert not (project.deployed("private") / "gallery/k2.html").exists()
    assert "k2/r3-c0-depth.png" not in project.found("private")
