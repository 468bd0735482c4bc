"""What a student pastes into the page "Check my program"."""

import tromino
from tromino.lesson import bugs

RIGHT = tromino.tile(3, (1, 5)).matrix


def spaced(rows):
    return "\n".join(" ".join(map(str, row)) for row in rows)


def printed(bug, k, hole):
    return bugs.printed(bugs.buggy_source(bug), k, hole)
