import errno
import itertools
import json
import os
import sys
from pathlib import Path

import pytest

from support.commands import assert_refused, run, succeed
from support.sites import snapshot
from tromino import TrominoError
from tromino.files import bundled
from tromino.files.output import replacing


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def publish(out, files, kind="build"):
    with replacing(out, kind) as draft:
        write(draft, files)


def contents(out):
    return {name: (out / name).read_text() for name in snapshot(out, ".tromino")}


HOSTS = {".git/HEAD": "ref", "CNAME": "example.edu", ".nojekyll": ""}
OLD = {"index.html": "old", "k1/a.svg": "old", "k2/a.svg": "old"}
NEW = {"index.html": "new", "k1/b.svg": "new", "k3/a.svg": "new"}


def test_a_rebuild_replaces_ours_and_keeps_the_hosts(tmp_path):
    write(tmp_path, HOSTS)
    publish(tmp_path, OLD)
    write(tmp_path, {"k1/.DS_Store": "", "k1/._a.svg": ""})
    publish(tmp_path, {**NEW, "CNAME": "other"})
    assert contents(tmp_path) == HOSTS | NEW
    assert not (tmp_path / "k2").exists()


@pytest.mark.parametrize("built", [False, True])
@pytest.mark.parametrize("stranger", ["thesis.tex", "k1/mine.svg", ".bashrc"])
def test_someone_elses_file_gets_a_refusal(tmp_path, built, stranger):
    if built:
        publish(tmp_path, OLD)
    write(tmp_path, {stranger: "mine"})
    before = snapshot(tmp_path)
    with pytest.raises(TrominoError, match="did not write"):
        publish(tmp_path, NEW)
    assert snapshot(tmp_path) == before
    assert (tmp_path / ".tromino").exists() == built


def test_a_file_saved_during_the_build_is_not_lost(tmp_path):
    publish(tmp_path, OLD)
    with pytest.raises(TrominoError, match=r"k1[/\\]mine\.svg"), replacing(tmp_path, "build"):
        write(tmp_path, {"k1/mine.svg": "mine"})
    assert contents(tmp_path) == OLD | {"k1/mine.svg": "mine"}


@pytest.mark.parametrize("command", ["build", "figures"])
def test_precious_folders_are_refused_even_when_empty(tmp_path, command):
    here, home = tmp_path / "here", tmp_path / "home"
    here.mkdir()
    home.mkdir()
    env = {"HOME": str(home), "USERPROFILE": str(home)}
    for out, words in (".", "current"), (home, "home"), (bundled.ROOT / "site" / "new", "sources"):
        assert_refused(run(command, "--out", out, cwd=here, env=env), words)
    assert sorted(tmp_path.rglob("*")) == [here, home]


def test_one_command_does_not_retire_the_others_work(tmp_path):
    publish(tmp_path, OLD)
    with pytest.raises(TrominoError, match="tromino build"):
        publish(tmp_path, NEW, "figures")
    assert contents(tmp_path) == OLD


def test_a_second_build_is_refused(tmp_path):
    with replacing(tmp_path, "figures") as draft:
        write(draft, NEW)
        assert_refused(run("figures", "--out", tmp_path), "another build")
    assert contents(tmp_path) == NEW


def test_a_full_disk_leaves_the_old_site(tmp_path):
    publish(tmp_path, OLD)
    with (
        pytest.raises(TrominoError, match="free some space"),
        replacing(tmp_path, "build") as draft,
    ):
        write(draft, NEW)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    assert contents(tmp_path) == OLD
    assert not draft.exists()


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    assert_refused(run("figures", "--out", tmp_path / "file" / "out"), "cannot write")


def test_a_version_1_folder_opens(tmp_path):
    record = {"version": 1, "kind": "build", "files": list(OLD)}
    write(tmp_path, OLD | {".tromino/record.json": json.dumps(record)})
    publish(tmp_path, NEW)
    assert contents(tmp_path) == NEW


@pytest.mark.parametrize("record", ["{", '{"version":1,"kind":"build","files":["../x"]}'])
def test_a_damaged_record_gets_a_refusal(tmp_path, record):
    write(tmp_path, {".tromino/record.json": record})
    with pytest.raises(TrominoError, match="damaged"):
        publish(tmp_path, NEW)


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_linked_folder_stays_a_link(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to("real")
    publish(tmp_path / "link", NEW)
    assert (tmp_path / "link").readlink() == Path("real")
    assert contents(tmp_path / "real") == NEW


# Dies with no clean-up, as under kill -9, just before its Nth change to the disk.
DYING_BUILD = f"""
import os, pathlib, sys
from tromino.files import bundled
from tromino.files.output import replacing
left = [int(sys.argv[2])]
def die(event, arguments):
    if event in ("os.rename", "os.mkdir", "os.rmdir", "os.remove"):
        left[0] -= 1
        if left[0] == 0:
            os._exit(9)
with replacing(pathlib.Path(sys.argv[1]), "build") as draft:
    for name, text in {NEW}.items():
        (draft / name).parent.mkdir(exist_ok=True)
        (draft / name).write_text(text)
    sys.addaudithook(die)
"""


def test_a_build_killed_at_any_point_leaves_a_whole_site_after_the_next_start(tmp_path):
    outcomes = []
    for point in itertools.count(1):
        out = tmp_path / str(point)
        write(out, HOSTS)
        publish(out, OLD)
        done = run("-c", DYING_BUILD, out, point, command=[sys.executable])
        with pytest.raises(KeyboardInterrupt), replacing(out, "build"):
            raise KeyboardInterrupt
        outcomes.append(contents(out))
        if done.returncode != 9:
            break
    assert (done.returncode, point > 8) == (0, True)
    assert outcomes == [HOSTS | OLD] + [HOSTS | NEW] * (point - 1)


def test_a_smaller_pruned_batch_leaves_no_stale_figure(tmp_path):
    succeed("figures", "--out", tmp_path, "--max-k", 2)
    succeed("figures", "--out", tmp_path, "--max-k", 1, "--prune")
    expected = {f"k1/r{r}-c{c}.svg" for r in (0, 1) for c in (0, 1)} | {"manifest.json"}
    assert set(snapshot(tmp_path, ".tromino")) == expected


@pytest.fixture
def refuse(monkeypatch):
    """Refuses the renames that a function picks, as Windows does for an open file."""
    monkeypatch.setattr("time.sleep", lambda _: None)
    replace = os.replace

    def refuse(is_refused):
        def guarded(source, target):
            if is_refused(Path(source)):
                raise PermissionError(errno.EACCES, "Access is denied")
            replace(source, target)

        monkeypatch.setattr(os, "replace", guarded)

    return refuse


@pytest.mark.parametrize(
    "held", [*OLD, ".tromino/ready/k1/b.svg", ".tromino/ready/k3/a.svg", ".tromino/next.json"]
)
def test_a_file_held_open_is_named_and_the_last_site_stays_whole(tmp_path, refuse, held):
    publish(tmp_path, OLD)
    before = snapshot(tmp_path)
    refuse((tmp_path / held).is_relative_to)
    with pytest.raises(TrominoError, match="close it") as refusal:
        publish(tmp_path, NEW)
    assert str(tmp_path / held) in str(refusal.value)
    assert snapshot(tmp_path) == before
    refuse(lambda _: False)
    publish(tmp_path, NEW)
    assert contents(tmp_path) == NEW


def test_a_file_held_for_a_moment_is_waited_for(tmp_path, refuse):
    publish(tmp_path, OLD)
    tries = itertools.count(1)
    refuse(lambda _: next(tries) % 3)
    publish(tmp_path, NEW)
    assert contents(tmp_path) == NEW
