"""The tables of labels and slips, as a module for the page "Check my program"."""

import json

from tromino.lesson import labels, slips

_HEAD = """\
// GENERATED from lesson/labels.py and lesson/slips.py. To write it again, before `make scripts`:
// python -m tromino.lesson.page_tables > templates/scripts/self-check/tables.js
"""


def module() -> str:
    tables = {
        "sureMarks": labels.SURE_MARKS,
        "holeMarks": labels.HOLE_MARKS,
        "unfilled": labels.UNFILLED,
        "fillers": labels.FILLERS,
        "mostCauses": slips.MOST_CAUSES,
        "misreadings": [each._asdict() for each in slips.MISREADINGS],
        "slips": [{"cause": cause, "cases": [*map(sorted, cases)]} for cause, cases in slips.SLIPS],
    }
    lines = "".join(f"  {name}: {json.dumps(table)},\n" for name, table in tables.items())
    return f"{_HEAD}export const tables = {{\n{lines}}};\n"


if __name__ == "__main__":
    print(module(), end="")
