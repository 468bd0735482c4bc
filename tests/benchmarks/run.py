"""`make bench`: measure everything in one run, and print a Markdown table.

`make bench ONLY=solver` runs one part.
"""

import compileall
import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path

import tromino

PARTS = ["figures", "building", "pages", "lecture", "solver", "marking"]


def main():
    sys.path.append(str(Path(__file__).parent.parent))
    # As pip does when it installs a wheel.
    compileall.compile_dir(Path(tromino.__file__).parent, quiet=1)
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Work | Measured | Target | Met |\n|---|---|---|---|")
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            for row in importlib.import_module(part).rows(Path(folder)):
                met = "yes" if row.met else "**no**"
                print(f"| {row.work} | {row.measured} | {row.target} | {met} |", flush=True)


if __name__ == "__main__":
    main()
