"""Built sites, and copies of the project to build them from."""

import hashlib
import shutil
import socket
import sys
import time
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest
import yaml

from support.commands import PROJECT, need, succeed
from tromino import starter

MKDOCS = [sys.executable, "-m", "mkdocs"]
BASE_URL = "https://example.edu/course/tromino/"


def snapshot(folder, *ignored):
    """Each file's digest, by its path."""
    return {
        file.relative_to(folder).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in folder.rglob("*")
        if file.is_file() and file.relative_to(folder).parts[0] not in ignored
    }


def small_checkout(folder):
    """The site's sources, set to build only k = 1."""
    shutil.copytree(PROJECT / "site", folder / "site")
    shutil.copytree(PROJECT / "templates", folder / "templates")
    config = (PROJECT / "mkdocs.yml").read_text("utf-8")
    (folder / "mkdocs.yml").write_text(config.replace("max_k: 6", "max_k: 1"), "utf-8")
    return folder


def new_course(folder, pages, options, **settings):
    """What `tromino init` writes, with more pages and settings, set to build only k = 1."""
    starter.write(folder, starter.project(None)[0])
    for name, text in pages.items():
        (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / name).write_text(text, "utf-8")
    config = yaml.safe_load((folder / "mkdocs.yml").read_bytes()) | settings
    config["plugins"][-1]["tromino-gallery"] |= {"max_k": 1, "jobs": 1, **options}
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config), "utf-8")
    return folder


def wait_for(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.05)
    pytest.fail("it never happened")


class Preview:
    """A free port for a preview, and what is then served there."""

    def __init__(self, folder=""):
        with socket.socket() as taken:
            taken.bind(("127.0.0.1", 0))
            self.port = taken.getsockname()[1]
        self._root = f"http://127.0.0.1:{self.port}/{folder}"

    def get(self, path):
        try:
            with build_opener(ProxyHandler({})).open(self._root + path) as reply:
                return reply.read()
        except (URLError, ConnectionError):
            return b""


def git(*arguments, cwd):
    program = need(shutil.which("git"), "no git; install it")
    return succeed(*arguments, command=[program], cwd=cwd).stdout


def name_the_committer(clone):
    git("config", "user.name", "Test", cwd=clone)
    git("config", "user.email", "test@example.edu", cwd=clone)


def repository(folder):
    """Commit a folder, push it to a bare repository beside it, and return that one's address."""
    remote = folder.with_name("remote.git")
    git("init", "--bare", "--initial-branch=main", remote, cwd=folder)
    git("init", "--initial-branch=main", cwd=folder)
    name_the_committer(folder)
    git("remote", "add", "origin", remote.as_uri(), cwd=folder)
    for step in "add -A", "commit -m Start", "push origin main":
        git(*step.split(), cwd=folder)
    return remote.as_uri()
