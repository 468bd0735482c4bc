import os
import subprocess
import sys
from importlib.metadata import version

import pypdfium2
import pytest

from support import pixels, referee
from support.commands import TROMINO, assert_refused, run, succeed


def test_svg_goes_to_standard_output():
    picture = pixels.Picture(pixels.svg_image(succeed("draw", 3, 1, 5).stdout, 800), 8)
    assert picture.holes() == [(1, 5)]
    assert picture.tiles() == set(referee.textbook_tiles(3, (1, 5)))


def test_version_and_help():
    assert version("tromino-gallery") in succeed("--version").stdout
    assert "worksheet" in succeed().stdout


def test_frames_are_numbered_files_or_pages(tmp_path):
    succeed("draw", 3, 1, 5, "--frames", "steps", "-o", tmp_path / "f.svg")
    assert sorted(file.name for file in tmp_path.iterdir()) == [f"f-{n:02}.svg" for n in range(22)]
    assert (
        "f-00.svg"
        in succeed("draw", 3, 1, 5, "--frames", "levels", "-o", tmp_path / "f.svg").stderr
    )
    succeed("draw", 3, 1, 5, "--frames", "levels", "-o", tmp_path / "f.PDF")
    assert len(pypdfium2.PdfDocument((tmp_path / "f.PDF").read_bytes())) == 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("draw 3 8 0", ["(8, 0)", "0 to 7"]),
        ("draw 3 -1 0", ["(-1, 0)", "0 to 7"]),
        ("matrix 3 0 -1", ["(0, -1)"]),
        ("draw -2 0 0", ["negative", "0 to 10"]),
        ("draw 2.5 0 0", ["2.5", "whole number"]),
        ("draw 11 0 0", ["limit", "10"]),
        ("matrix 64 0 0", ["64x64", "give 6"]),
        ("draw 3 1", ["COL"]),
        ("draw 3 1 5 --styel x", ["--styel"]),
        ("draw 3 1 5 --style colour", ["color, numbered, outline, depth, blank"]),
        ("draw 6 1 5 --style numbered", ["too small", "outline"]),
        ("draw 3 1 5 -o f.jpg", [".svg, .png, .pdf, .tex"]),
        ("draw 3 1 5 --step 22", ["0 to 21"]),
        ("draw 3 1 5 --step -1", ["0 to 21"]),
        ("draw 3 1 5 --level 4", ["0 to 3"]),
        ("draw 3 1 5 --step 1 --level 1", ["not both"]),
        ("draw 3 1 5 --style blank --step 1", ["no tiles"]),
        ("draw 3 1 5 --frames steps", ["-o"]),
        ("draw 3 1 5 --frames tiles -o f.pdf", ["steps, levels"]),
        ("draw 9 1 5 --frames steps -o f.pdf", ["too many"]),
        ("draw 3 1 5 --width 0 -o f.png", ["16"]),
        ("draw 9 1 5 -o f.tex", ["TeX", ".pdf"]),
        ("draw 3 1 5 -o nowhere/f.svg", ["nowhere", "folder"]),
        ("paint", ["draw"]),
        ("figures --out x --max-k 8", ["0 to 7"]),
        ("figures --out x --jobs 0", ["jobs"]),
        ("build --min-k 4 --max-k 2", ["min-k", "max-k"]),
        ("build --also 3,9,9", ["(9, 9)"]),
        ("build --also 3,1", ["K,ROW,COL"]),
        ("build --base-url example.edu", ["https://"]),
        ("snippet 6 1 5 --for beamer", ["up to 5", "latex"]),
        ("snippet 3 1 5 --base-url https://example.edu/index.html", ["folder"]),
        ("snippet 3 1 5 --for word", ["markdown", "typst"]),
        ("snippet 3 1 5 --for latex --format svg", ["pdf, tex, png"]),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(arguments, words, tmp_path):
    assert_refused(run(*arguments.split(), cwd=tmp_path), *words)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name == "nt", reason="Windows words a closed pipe differently")
def test_a_closed_pipe():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*TROMINO, "matrix", "8", "0", "1"], **pipes) as process:
        process.stdout.read(10)
        process.stdout.close()
        (line,) = process.stderr.read().splitlines()
    assert "pipe closed" in line
    assert process.returncode == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk():
    done = run("draw", 3, 1, 5, command=["sh", "-c", '"$@" > /dev/full', "sh", *TROMINO])
    assert_refused(done, "no space left", "free some space")


def test_labels_that_have_no_room_are_drawn_with_a_warning():
    labels = [f"--label={each}" for each in ("5,4:5,6=row", "5,4=x", "5,5=y", "5,6=z")]
    done = succeed("draw", 3, 1, 5, *labels)
    assert done.stderr.startswith("Warning: the label 'row' overlaps 'y'")
    assert ">row<" in done.stdout and len(done.stderr.splitlines()) == 1


def test_a_file_with_no_name_is_refused(tmp_path):
    """As `-o $NAME.svg` gives when NAME is not set."""
    assert_refused(run("draw", 1, 0, 0, "-o", ".svg", cwd=tmp_path), "only an extension")
